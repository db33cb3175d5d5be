"""The page of a gate or route, and the page of all corrections."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from gatetables.answers.evidence import evidence, permalink
from gatetables.answers.matrix import plain_cells, verdict
from gatetables.answers.why.symptoms import general_fix
from gatetables.answers.words import value_word
from gatetables.catalog.inputs import Setting
from gatetables.catalog.linked import LinkedGate
from gatetables.records.gate import Gate, Rule, qualified
from gatetables.site.views import rows
from gatetables.site.views.page import Page, code
from gatetables.site.views.site import Site
from gatetables.site.views.tables import Row, by_arch
from gatetables.site.views.tiles import colour
from gatetables.site.views.view import View

_CALLED = re.compile(r"""(?<=gate\(["'])([\w/-]+)""")
_BADGE = Markup('<span class="gt-badge gt-{}">{}</span>')


class GatePage(View, frozen=True):
    gate: str

    def inputs(self, site: Site) -> object:
        return site.digests.of_gate(self.gate)

    def keywords(self, site: Site) -> str:
        linked = site.catalog.linked(self.gate)
        gate, revisions = linked.gate, linked.gate.revisions
        sources = [revision.source for revision in revisions if revision.source]
        words = [
            gate.id.replace("/", " "),
            linked.engine.title,
            gate.summary,
            gate.route.switch if gate.route else None,
        ]
        words += [text for m in gate.messages for text in (*m.text, general_fix(site.catalog, gate.engine, m))]
        words += [source.symbol for source in sources]
        words += [place.symbol for source in sources for place in source.also or ()]
        words += [revision.name for revision in revisions]
        words += [rule.switch for rule in linked.rules]
        words += [*linked.kernels, *linked.kernels.values(), *linked.free_inputs]
        if gate.messages:  # the part of a message that varies is mostly the arch
            words += [arch.name for arch in linked.arches]
        return " ".join(filter(None, words))

    def html(self, page: Page) -> str:
        catalog = page.catalog
        linked = catalog.linked(self.gate)
        official = rows.of_gate(page, linked)
        return page.render(
            "gate",
            gate=linked.gate,
            linked=linked,
            releases=catalog.linked_gates[self.gate],
            orders=_orders(linked),
            history=_history(page, linked.gate),
            record=page.site.repository.place(page.site.digests.file_names[self.gate]),
            target=partial(_target, page),
            condition=partial(_expression, page),
            conclusion=partial(_conclusion, page),
            evidence=partial(evidence, catalog),
            permalink=partial(permalink, catalog),
            fix=partial(general_fix, catalog, linked.gate.engine),
            **(_of_route if linked.gate.route else _of_gate)(page, linked, official),
        )


class Run(NamedTuple):
    """Releases in a row that differ in nothing. `last` is None where the record is removed."""

    names: list[str]
    last: LinkedGate | None
    level: str | None
    changes: list[str]


def _history(page: Page, gate: Gate) -> list[Run]:
    """Newest first."""
    catalog, revised, runs = page.catalog, page.site.revised(gate), list[Run]()
    for name in catalog.engines[gate.engine].release_names:
        linked = catalog.linked_gates[gate.id].get(name)
        if linked or name in revised:
            run = Run([name], linked, evidence(catalog, linked) if linked else None, revised.get(name, []))
            if runs and not run.changes and run.level == runs[-1].level:
                run = runs.pop()._replace(last=linked)
                run.names.append(name)
            runs.append(run)
    return runs[::-1]


def _orders(linked: LinkedGate) -> list[LinkedGate]:
    """The lists of kernels that it can come to for its formats and methods, vendor by vendor."""
    settings = ({**linked.open_setting(), "vendor": vendor} for vendor in linked.vendors if not linked.kernel)
    return [*dict.fromkeys(order for setting in settings for order in _orders_in(linked, setting))]


def _orders_in(linked: LinkedGate, setting: Setting) -> Iterator[LinkedGate]:
    yield from [linked] * bool(linked.tried)
    for clause in (clause for clause in linked.clauses if clause[0].include):
        conjuncts = clause[1].conjuncts if clause[1] else ()
        holds = [None if test.calls else linked.test(test, setting) for test in conjuncts]
        if False not in holds:
            order, inner = linked.hand_over(clause, setting)
            yield from _orders_in(order, inner)
            if {*holds} <= {True} and any(not (rule.when or rule.target) for rule in order.rules):  # it always decides
                return


def _expression(page: Page, expression: object, linked: LinkedGate) -> Markup:
    """As written, with a link on each gate that it calls."""
    pieces = _CALLED.split(str(expression))
    pieces[1::2] = [page.link(qualified(name, linked.engine.id), name) for name in pieces[1::2]]
    return code(Markup().join(pieces))


def _target(page: Page, rule: Rule, linked: LinkedGate) -> LinkedGate:
    """The kernel or order of an entry, which may be absent from this release."""
    return linked.find(str(rule.target)) or page.catalog.linked(qualified(str(rule.target), linked.engine.id))


def _conclusion(page: Page, rule: Rule, linked: LinkedGate) -> Markup:
    then = linked.gate.conclusion(rule)
    if rule.target:
        return _BADGE.format(rule.then, rule.then)
    if then.names or then.calls:
        return _expression(page, then, linked)
    value = then.evaluate({})
    return _BADGE.format(colour(linked, value), value_word(value))


def _of_gate(page: Page, linked: LinkedGate, official: list[Row]) -> dict[str, object]:
    return {
        "verdicts": [("", verdict(linked, plain_cells(linked, linked.setting())))],
        "matrix": by_arch(page, official + rows.of_releases(page, linked), linked.gate.title),
        "variations": "",
    }


def _of_route(page: Page, linked: LinkedGate, official: list[Row]) -> dict[str, object]:
    verdicts: dict[str, list[str]] = {}
    varied = []
    for cases in rows.alike_cases(page, page.site.answers_of(linked)):
        first, formats = cases[0][0].case, dict.fromkeys(case[0].case.format for case in cases)
        methods = dict.fromkeys(case[0].case.method or "" for case in cases)
        entry = page.catalog.formats[first.format]
        name = entry.title if len(formats) == 1 else f"{entry.title} and {len(formats) - 1} more"
        label = f"{name} ({rows.methods_label([*methods])})" if first.method else name
        sentence = verdict(linked, plain_cells(linked, linked.setting(None, **first.inputs)))
        verdicts.setdefault(sentence, []).append(label)
        varied += rows.of_variations(page, linked, first.inputs, label)
    return {
        "verdicts": [("; ".join(labels) if len(verdicts) > 1 else "", text) for text, labels in verdicts.items()],
        "matrix": by_arch(page, official, linked.gate.title),
        "variations": varied and by_arch(page, varied, "Inputs that change the answer"),
    }


class CorrectionsPage(View, frozen=True):
    def inputs(self, site: Site) -> object:
        return [(gate, sketch.corrections) for gate, sketch in site.catalog.sketches.items()]

    def html(self, page: Page) -> str:
        entries = [(gate, entry) for gate in page.catalog.gates.values() for entry in gate.corrections]
        entries.sort(key=lambda pair: pair[1].date, reverse=True)
        return page.render("corrections", entries=entries)
