import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from gatetables.answers.ask import deployments
from gatetables.answers.items import items
from gatetables.cli.answers import print_idle_inputs, print_model
from gatetables.cli.options import add_gpu, add_inputs, catalog_of, gpu_of, inputs_of
from gatetables.cli.output import announce, print_json, say
from gatetables.questions.checkpoint import read_model
from gatetables.questions.command.settings import installed_version, read_settings
from gatetables.questions.command.words import read_words
from gatetables.questions.versions import nearest_release
from gatetables.records.problems import UsageError

_STATUS = {"starts": 0, "refused": 1, "crashes": 1, "unknown": 3}


def arguments(parser: ArgumentParser) -> None:
    add_gpu(parser, "this machine's GPU")
    parser.add_argument("--release", help="default: the installed package's version, or else the newest")
    add_inputs(parser, deployment=True)
    parser.add_argument("command", nargs="*", metavar="-- COMMAND", help="the serving command, which is never run")
    parser.epilog = "Exit 0: it starts. 1: it is refused or crashes. 2: bad usage. 3: unknown."


def run(options: Namespace) -> int:
    catalog = catalog_of(options)
    words = read_words(catalog.records.commands, options.command, os.environ)
    engine = catalog.engine(words.engine)
    if not words.model:
        raise UsageError(
            f"the command names no model; give it right after `{catalog.records.commands[engine.id].starts[0]}`"
        )
    gpu = gpu_of(catalog, options, words.variables)
    model = read_model(catalog, words.model, announce)
    given = inputs_of(options)
    settings = read_settings(engine, catalog.records.commands[engine.id], words, given)
    version = options.release or installed_version(engine, words)
    inputs = gpu.inputs | settings.inputs | given
    (deployment,) = deployments(catalog, gpu.arch, engine=engine.id, release=version, model=model, inputs=inputs)
    deployment = replace(deployment, unmodelled={**deployment.unmodelled, **settings.unmodelled})
    if version is None:
        note = f"The version of {engine.title} was not found, so the newest answers. Give yours with --release."
        deployment = replace(deployment, release_note=note)
    if options.json:
        print_json(items(deployment))
    else:
        say(f"{model.name} on {gpu}")
        print_idle_inputs(gpu.arch, inputs)
        print_model(deployment)
    return _STATUS[deployment.verdict if nearest_release(engine, version).covered else "unknown"]
