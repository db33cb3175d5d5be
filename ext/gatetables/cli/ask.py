from argparse import ArgumentParser, Namespace
from itertools import groupby
from pathlib import Path
from typing import get_args

from gatetables.answers.ask import ask
from gatetables.answers.gpus import find_arch, local_gpu
from gatetables.answers.routes import Answer
from gatetables.cli.options import add_inputs, catalog_of, inputs_of
from gatetables.cli.output import print_json, print_table, say
from gatetables.records.catalog import Case, Catalog
from gatetables.records.hardware import Arch, Layer
from gatetables.records.links import plain
from gatetables.records.problems import UsageError

_HEADER = ("layer", "format", "method", "mode", "kernel", "runs", "evidence")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--gpu", help="a product, an arch or a compute capability (default: this machine's GPU)")
    parser.add_argument("--engine")
    parser.add_argument("--release", help="default: each engine's newest")
    parser.add_argument("--format", help="such as nvfp4, fp8-block or gguf-q4-k; also prints the reasons")
    parser.add_argument("--method", help="the checkpoint's quant_method")
    parser.add_argument("--layer", type=str.lower, choices=get_args(Layer))
    parser.add_argument("--config", type=Path, metavar="config.json", help="read these three from a checkpoint")
    add_inputs(parser)


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    if (gpu := local_gpu() if options.gpu is None else options.gpu) is None:
        raise UsageError("found no GPU on this machine; name one with --gpu")
    arch = find_arch(catalog, gpu)
    answers = _answers(catalog, arch, options)
    if options.json:
        print_json(answer.as_json() for answer in answers)
        return 0
    explained = bool(options.format or options.config)
    say(f"{gpu}: {arch.name}, {arch.family}")
    for (engine, release), group in groupby(answers, key=lambda answer: (answer.engine, answer.release)):
        say(f"\n{engine.title} {release.name}")
        _print_engine([*group], explained)
    if not answers:
        say("The catalog has no route that fits all of these filters.")
    elif not explained:
        say("\nAdd --format to see the reasons, known issues and assumptions.")
    return 0


def _answers(catalog: Catalog, arch: Arch, options: Namespace) -> list[Answer]:
    questions = [(options.format, options.method, [options.layer] if options.layer else [])]
    if options.config:
        from gatetables.answers.checkpoint import read_checkpoint

        if options.format or options.method:
            raise UsageError("--config gives the format and the method; leave out --format and --method")
        checkpoint = read_checkpoint(options.config)
        declared = [Case(layer, checkpoint.format, checkpoint.method) for layer in checkpoint.layers]
        declared += [Case("kv", checkpoint.kv_format, None)] if checkpoint.kv_format else []
        questions = [(name, method, [layer]) for layer, name, method in declared if options.layer in (None, layer)]
        if not questions:
            raise UsageError(f"{options.config} declares no quantized {options.layer} layer")
    filters = {"engine": options.engine, "release": options.release, "inputs": inputs_of(options)}
    found = [a for f, m, layers in questions for a in ask(catalog, arch, format=f, method=m, layers=layers, **filters)]
    return sorted(found, key=lambda answer: [*catalog.engines].index(answer.engine.id))


def _print_engine(answers: list[Answer], explained: bool) -> None:
    if not any(answer.program for answer in answers):
        say(f"unknown. {answers[0].reason}")
        return
    print_table(_HEADER, ((*a.case, a.mode, a.kernel, a.runs, a.evidence if a.program else None) for a in answers))
    if not explained:
        return
    alike: dict[tuple[str, ...], list[str]] = {}
    for answer in answers:
        alike.setdefault(_explanation(answer), []).append(" ".join(filter(None, answer.case[::2])))
    for lines, names in alike.items():
        say(f"  {', '.join(names)}: " + "\n    ".join(lines))
    say(f"  Assumes: {' '.join(dict.fromkeys(text for answer in answers for text in answer.assumptions))}")


def _explanation(answer: Answer) -> tuple[str, ...]:
    return (
        answer.reason,
        *(f"Passed over {candidate.kernel}: {candidate.reason}" for candidate in answer.passed_over),
        *([f"To change it: {answer.switch}"] if answer.switch else []),
        *(f"Reported: {plain(issue.summary)} {plain(issue.fix)} {issue.url}" for issue in answer.issues),
    )
