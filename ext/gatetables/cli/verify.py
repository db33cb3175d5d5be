import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from itertools import groupby
from typing import Any

from gatetables.catalog.catalog import Catalog
from gatetables.catalog.claims import claim_of
from gatetables.checks import reports
from gatetables.cli.options import add_source, catalog_of, sources_of
from gatetables.cli.output import print_json, report, say
from gatetables.records.problems import Problem, UsageError, unknown
from gatetables.upstream.proof import stored
from gatetables.upstream.proof.parallel import verify_all
from gatetables.upstream.proof.result import Result
from gatetables.upstream.proof.verify import Job, is_named


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--engine", action="append", help="only this engine; may be repeated")
    parser.add_argument("--release", help="only this release")
    parser.add_argument(
        "--gate", action="append", default=[], metavar="PATTERN", help="only these records; may be repeated"
    )
    add_source(parser)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail on a stale result")


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    sources = sources_of(catalog, options)
    chosen = _chosen(catalog, options.engine, options.release)
    jobs = [Job(e, r, sources.get(e), tuple(options.gate)) for e, releases in chosen.items() for r in releases]
    for pattern in options.gate:
        if not any(is_named(gate.id, pattern) for gate in catalog.gates.values() if gate.engine in chosen):
            raise UsageError(unknown("gate", pattern, catalog.gates))
    results: list[Result] = []
    stale: list[Problem] = []
    verified = zip(jobs, verify_all(catalog, jobs), strict=True)
    for engine, done in groupby(verified, lambda pair: pair[0].engine):
        own: list[Result] = []
        for job, found in done:
            own += found
            if not options.json:
                _summarize(f"{catalog.engines[engine].title} {job.release}", found)
        if options.check:
            stale += stored.stale(catalog, engine, own)
        else:
            stored.save(catalog, engine, own)
        results += own
    if options.json:
        print_json(_as_json(catalog, result) for result in results)
        for problem in stale:
            print(problem, file=sys.stderr)
    else:
        report(stale)
    return 1 if stale or any(result.problems for result in results) else 0


def _chosen(catalog: Catalog, names: list[str] | None, release: str | None) -> dict[str, list[str]]:
    """Without `--engine`, a release means the engines that have it."""
    chosen = {}
    for engine in map(catalog.engine, names or catalog.engines):
        try:
            chosen[engine.id] = [catalog.release(engine.id, release).name] if release else [*engine.release_names]
        except UsageError:
            if names:
                raise
    if release and not chosen:
        raise UsageError(f"no engine has a release `{release}`")
    return chosen


def _summarize(title: str, results: list[Result]) -> None:
    def subject(result: Result) -> str:
        return title if result.status == "not checked" else f"{result.gate} at {result.release}"

    problems = (
        Problem(problem.at, f"{subject(result)}: {problem.message}")
        for result in results
        for problem in result.problems
    )
    report(list(dict.fromkeys(problems)))
    counts = Counter(result.status for result in results).most_common()
    say(f"{title}: {', '.join(f'{count} {status}' for status, count in counts) or 'no records'}")
    sys.stdout.flush()


def _as_json(catalog: Catalog, result: Result) -> dict[str, Any]:
    linked = catalog.linked(result.gate, result.release) if result.gate in catalog.gates else None  # or `_causes`
    example = result.counterexample
    return {
        "gate": result.gate,
        "release": result.release,
        "status": result.status,
        "claim": linked and claim_of(linked),
        "path": linked and linked.source.path,
        "symbol": linked and linked.source.symbol,
        "lines": result.lines,
        "problems": [reports.as_json(problem) for problem in result.problems],
        "counterexample": example
        and {
            "arch": example.arch,
            "inputs": {name: str(v) if isinstance(v, tuple) else v for name, v in example.inputs.items()},
            "rules": example.rules,
            "source": example.source,
        },
    }
