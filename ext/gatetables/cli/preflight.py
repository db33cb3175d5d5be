import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gatetables.answers.ask import deployments
from gatetables.answers.deployment import Deployment
from gatetables.answers.items import items
from gatetables.cli.answers import print_idle_inputs, print_model
from gatetables.cli.options import add_gpu, add_inputs, catalog_of, gpu_of, inputs_of
from gatetables.cli.output import announce, explain, print_json, say
from gatetables.questions.checkpoint.finding import read_model
from gatetables.questions.checkpoint.model import ConfiguredModel
from gatetables.questions.command.images import Image
from gatetables.questions.command.installed import installed_version
from gatetables.questions.command.settings import Mistake, in_effect, read_settings, rejected_by
from gatetables.questions.command.words import read_words
from gatetables.questions.versions import nearest_release
from gatetables.records.command import Command
from gatetables.records.engine import Engine
from gatetables.records.problems import UsageError

_STATUS = {"starts": 0, "refused": 1, "crashes": 1, "unknown": 3}
_METHOD = "quantization"  # an engine's option that names the checkpoint's method


def arguments(parser: ArgumentParser) -> None:
    add_gpu(parser, "this machine's GPU")
    parser.add_argument("--release", help="default: the installed package's version, or else the newest")
    add_inputs(parser, deployment=True)
    parser.add_argument("command", nargs="*", metavar="-- COMMAND", help="the serving command, which is never run")
    parser.epilog = "Exit 0: it starts. 1: it is refused or crashes. 2: bad usage. 3: unknown."


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    words = read_words(catalog.records.commands, options.command, os.environ)
    engine, command = catalog.engine(words.engine), catalog.records.commands[words.engine]
    if not words.model:
        raise UsageError(f"the command names no model; give it right after `{command.starts[0]}`")
    if words.is_remote and not options.gpu:
        raise UsageError("`ssh` starts the server on another machine; name that machine's GPU with --gpu")
    gpu, model = gpu_of(catalog, options, words.variables), read_model(catalog, words.model, announce)
    version = options.release or words.version
    if not version and engine.package and words.program:
        version = installed_version(engine.package.name, words.program)
    release, _, is_covered = nearest_release(engine, version)

    own_inputs = inputs_of(options)
    given = in_effect(engine, command, words.variables, words.options, own_inputs)
    rejected = rejected_by(engine, command, release, given) if is_covered else {}
    kept = {name: value for name, value in given.items() if name not in rejected or rejected[name].remedy}
    settings = read_settings(engine, command, kept)
    inputs = gpu.inputs | _inputs_of_image(engine, command, words.image) | settings.inputs | own_inputs
    (deployment,) = deployments(
        catalog, gpu.arch, engine=engine.id, release=version, model=model, inputs=inputs, processor=gpu.processor
    )
    deployment = replace(deployment, unmodelled={**deployment.unmodelled, **settings.unmodelled})
    if version is None:
        note = f"The version of {engine.title} was not found, so the newest answers. Give yours with --release."
        deployment = replace(deployment, release_note=note)

    mistakes = [*_mistakes(deployment, words.image, rejected.values())]
    if options.json:
        fixes = [{"kind": "option", "text": text, "change": {}} for text in mistakes]
        print_json({**item, "verdict": "refused", "fixes": fixes} if fixes else item for item in items(deployment))
    else:
        say(f"{model.name} on {gpu}")
        print_idle_inputs(gpu.arch, inputs)
        if mistakes:
            say()
            explain(f"The command does not start. {' '.join(mistakes)} After that change:")
        print_model(deployment)
    return _STATUS["refused" if mistakes else deployment.verdict if is_covered else "unknown"]


def _inputs_of_image(engine: Engine, command: Command, image: Image | None) -> dict[str, str]:
    if not image or not image.is_official or image.vendor != "nvidia":
        return {}
    cuda = image.cuda if "cuda" in engine.inputs else None
    return dict.fromkeys(command.cuda_image_has, "true") | ({"cuda": cuda} if cuda else {})


def _mistakes(deployment: Deployment, image: Image | None, rejected: Iterable[Mistake]) -> Iterator[str]:
    """What stops the command whichever kernels it would select, each with its remedy."""
    engine, model, is_amd = deployment.engine, deployment.model, deployment.arch.vendor == "amd"
    if image and image.vendor != deployment.arch.vendor:
        yield f"The image is built for another vendor's GPUs: use the one for {'ROCm' if is_amd else 'CUDA'}."
    elif image and not image.targets_include(deployment.arch):
        yield f"The image is built only for `{'`, `'.join(image.targets)}`: use one for {deployment.arch.name}."
    for option, remedy in rejected:
        yield f"{engine.title} {deployment.release.name} does not accept `{option}`: {remedy or 'leave it out'}."
    method = model.configs.hidden_method if isinstance(model, ConfiguredModel) else ""
    if method and _METHOD in engine.inputs and _METHOD not in deployment.given:
        yield f"`config.json` does not say that the weights are quantized: add `{engine.option_of(_METHOD)} {method}`."
