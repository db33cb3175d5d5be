from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from gatetables.answers.fixes import fixes, ways_to_start
from gatetables.answers.verdicts import verdict_words
from gatetables.answers.why import Diagnosis, diagnose
from gatetables.answers.why.findings import WORDS
from gatetables.catalog.catalog import Catalog
from gatetables.cli.options import add_model, catalog_of, model_of
from gatetables.cli.output import explain, print_json, say
from gatetables.questions.gpu.names import find_arch, find_processor
from gatetables.questions.logs.facts import Facts, Stated
from gatetables.questions.logs.files import read_log
from gatetables.questions.logs.patterns import LIMITS


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "text", nargs="*", help="an error message; log files or a folder of them; or - for standard input"
    )
    parser.add_argument("--gpu", help="only causes that are possible on it (default: the GPUs that the log names)")
    parser.add_argument("--engine", help="only this engine's causes (default: the engine that the log shows)")
    add_model(parser)


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    arches = [find_arch(catalog, options.gpu).name] if options.gpu else []
    log, processor = read_log(options.text), find_processor(catalog, options.gpu) if options.gpu else None
    diagnosis = diagnose(catalog, log, Stated(arches, options.engine, processor, model_of(catalog, options)))
    items = [finding.as_json(catalog) for finding in diagnosis.findings]
    if options.json:
        print_json(items)
    else:
        _print_diagnosis(catalog, diagnosis, items)
    return 0


def _print_diagnosis(catalog: Catalog, diagnosis: Diagnosis, items: list[dict[str, Any]]) -> None:
    facts = diagnosis.facts
    if facts.versions or facts.model or facts.checkpoint:
        explain(f"Read as: {', '.join(filter(None, _fact_words(catalog, facts)))}.\n")
    if len({item["message"] for item in items}) > 1 and items[0]["severity"] == "warning":
        explain(f"{WORDS['healthy']}\n")
    for (severity, engine, message), group in groupby(items, lambda i: (i["severity"], i["engine"], i["message"])):
        title = catalog.engines[engine].title if engine else "Unknown engine"
        explain(f'{title}{" warning" * (severity == "warning")}: "{message}"')
        if facts.engine and engine not in facts.related:
            explain(f"  This cause is known only from other engines than {catalog.engines[facts.engine].title}.")
        _print_message(catalog, [*group])
    _print_routes(diagnosis)
    if diagnosis.unfitting:
        explain(WORDS["elsewhere"].format(f"on {' or '.join(facts.arches)}" if facts.arches else "that fits this log"))
        if gate := next(filter(None, (cause.gate for cause in diagnosis.unfitting)), None):
            explain(f"See: gates show {gate}")
    elif not items:
        say("The catalog knows no cause for this text.")


def _print_routes(diagnosis: Diagnosis) -> None:
    """What `ask` says of the checkpoint, as far as no finding has said it."""
    said = " ".join(finding.fix for finding in diagnosis.findings)
    known = [deployment for deployment in diagnosis.deployments if deployment.model]
    for one in (deployment for deployment in known if deployment.fails):
        explain(f"By the catalog, on {one.engine.title} {one.release.name} it {verdict_words(one)}")
        if not any(way["text"] in said for way in ways_to_start(one)):
            for fix in fixes(one):
                explain(f"  Fix: {fix['text']}", hang=5)
    facts, first = diagnosis.facts, next(iter(diagnosis.findings), None)
    lacking = {"--engine": facts.engine, "--gpu": len(facts.arches) == 1, "--model": known or facts.checkpoint}
    if not known and (facts.checkpoint or (first and first.selects and first.severity == "error")):
        options = " and ".join(option for option, is_known in lacking.items() if not is_known)
        explain(f"Add {options} to see which options start your checkpoint.")


def _fact_words(catalog: Catalog, facts: Facts) -> Iterator[str | None]:
    if facts.engine:
        yield f"{catalog.engines[facts.engine].title} {facts.versions.get(facts.engine, '')}".strip()
    yield from (
        " or ".join(facts.arches),
        f"driver {facts.driver}" if facts.driver else None,
        facts.checkpoint.name if facts.checkpoint else facts.model,
        facts.method,
    )
    yield from (f"{name}={value}" for name, value in facts.inputs.items())


def _print_message(catalog: Catalog, items: list[dict[str, Any]]) -> None:
    """Its items differ in their cause, or in their place."""
    places = [*dict.fromkeys(_place_words(catalog, item) for item in items if item["path"])]
    for place in places[: LIMITS["shown"]]:
        explain(f"  Where: {place}", hang=7)
    if more := len(places[LIMITS["shown"] :]):
        explain(f"  {WORDS['more'].format(more)} `--json` lists them.")
    for reason in items[0]["reasons"]:
        nearest = " (nearest)" * (reason["nearest"] and not all(other["nearest"] for other in items[0]["reasons"]))
        see = f" See: gates show {reason['gate']}" if reason["gate"] and reason["nearest"] else ""
        explain(f"    {reason['kernel']}{nearest}: {reason['reason']}.{see}")
    causes = {(item["cause"], item["fix"]): item for item in items}
    for number, item in enumerate(causes.values(), 1):
        explain(
            f"  Possible cause {number} of {len(causes)}:\n" * (len(causes) > 1) + f"  Cause: {item['cause']}", hang=7
        )
        explain(f"  Fix:   {item['fix']}", hang=7)
        if see := ", ".join(filter(None, [item["gate"] and f"gates show {item['gate']}", item["url"]])):
            explain(f"  See:   {see}", hang=7)
        say()


def _place_words(catalog: Catalog, item: dict[str, Any]) -> str:
    place = ":".join(str(part) for part in (item["path"], item["line"]) if part)
    release = " ".join(filter(None, [catalog.engines[item["source"]].title, item["release"]]))
    gone = f", gone since {item['gone_since']}" if item["gone_since"] else ""
    return f"{place} in {release}{gone}" + (f"\n         {item['permalink']}" if item["permalink"] else "")
