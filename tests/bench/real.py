"""Sections on a copy of the project's own catalog and site."""

import os
import shutil
import subprocess
from functools import cache, partial
from itertools import count
from statistics import quantiles

from inputs import large_config, large_gguf, long_log
from measure import ROOT, alone, as_long, gates, heading, in_turn, python, require, within
from projects import sphinx_build
from updates import updates

ENGINE, OLDER, NEWER, GATE = "vllm", "0.35.0", "0.36.0", "vllm/cutlass-fp4"
RELEASED = "9ec46af"
FRAME = 16.7  # milliseconds
API = f"""
from time import perf_counter
started = perf_counter()
import gatetables
catalog = gatetables.load()
loaded = perf_counter()
linked = catalog.linked({GATE!r})
releases = catalog.linked_gates[linked.id]
questions = [(a.name, r, f"12.{{n}}") for a in linked.arches for r in releases for n in range(10)]
assert {{catalog.cell(linked.id, a, release=r, cuda=c) for a, r, c in questions}} == {{True, False}}
each = (perf_counter() - loaded) / len(questions)
print(f"load() took {{loaded - started:.2f}} s, and each of {{len(questions)}} different cells {{each * 1e6:.0f}} µs")
asked = [(gpu, model) for gpu in ("A100", "H100", "B200") for model in [*catalog.records.checkpoints][::6]]
started = perf_counter()
assert all(catalog.ask(gpu, engine={ENGINE!r}, model=model) for gpu, model in asked)
print(f"  each of {{len(asked)}} calls of ask() took {{(perf_counter() - started) / len(asked) * 1e3:.0f}} ms")
"""


@cache
def _copy(scratch):
    folder = scratch / "real"
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copytree(ROOT / "gates", folder / "gates")
    shutil.copy(ROOT / "conf.py", folder)
    return folder


def _page(folder):
    return folder / f"_build/html/catalog/gates/{GATE}.html"


def _cold(folder, **variables):
    shutil.rmtree(folder / "_build", ignore_errors=True)
    sample = sphinx_build(folder, **variables)
    require(_page(folder).exists(), "the build wrote no gate's page")
    return sample


def commands(scratch, options):
    folder = _copy(scratch)
    heading("Commands, against importing sphinx.application")
    command = partial(partial, gates, cwd=folder)
    ask = partial(command, "ask", "--gpu", "RTX 5090")
    vllm = partial(ask, "--engine", ENGINE, "--model")
    serve = ("vllm", "serve", "Qwen/Qwen3-32B-FP8", "-tp", 2, "--port", 8000)
    limits = {
        "show": (command("show", GATE, prints="sm120"), 1.5),
        "ask --model, one engine": (vllm("nvidia/Qwen3-235B-A22B-NVFP4", prints="W4A4"), 1.5),
        "ask --model that fails, with its fixes": (vllm("qwen3-8b+int8", prints="Fix:"), 1.5),
        "ask --model, every engine": (ask("--model", "deepseek-ai/DeepSeek-R1", prints="W8A8"), 1.5),
        "ask --format, every engine": (ask("--format", "nvfp4", prints="W4A4"), 1.5),
        "ask, every format and engine": (ask(prints="W4A4"), 1.5),
        "preflight": (command("preflight", "--gpu", "H100", "--", *serve, prints="starts"), 1.5),
        "ask on a 3 MB config": (vllm(large_config(scratch), prints="W4A4"), 4),
        "ask on a GGUF with 150,000 tokens": (ask("--model", large_gguf(scratch), prints="gguf-q4-k"), 4),
        "why on a 1 MB log": (command("why", long_log(scratch), prints="kernel image"), 3),
        "changes on one GPU": (command("changes", ENGINE, "--from", "0.26", "--gpu", "H100", prints="Renamed"), None),
        "check, with nothing changed": (command("check", prints="records hold"), 5),
    }
    jobs = {"import": partial(python, "-c", "import sphinx.application", cwd=folder)}
    jobs |= {what: job for what, (job, _) in limits.items()}
    in_turn(1, jobs)
    samples = in_turn(options.runs, jobs)
    for what, (_, limit) in limits.items():
        as_long(what, samples[what], samples["import"], limit)
    alone("Python API", timed := [python("-c", API, cwd=folder) for _ in range(options.runs)])
    print(f"  {sorted(timed)[len(timed) // 2].output.strip()}")

    caches = (str(scratch / f"cache-{number}") for number in count())
    check, editions = limits["check, with nothing changed"][0], count()

    def after_edit(gate, job):
        check()
        with (folder / f"gates/{gate}.yaml").open("a") as record:
            record.write(f"# Edition {next(editions)}\n")
        return job()

    first = {
        "ask, with no snapshot": lambda: limits["ask --model, one engine"][0](GATETABLES_CACHE=next(caches)),
        "check, with no snapshot": lambda: check(GATETABLES_CACHE=next(caches)),
        "ask, after editing a vLLM gate": partial(after_edit, GATE, limits["ask --model, one engine"][0]),
        "check, after editing a vLLM gate": partial(after_edit, GATE, check),
        "check, after editing an SGLang gate": partial(after_edit, "sglang/dense-fp8-block", check),
        "export": command("export", prints=GATE),
    }
    samples = in_turn(options.cold_runs, {"import": jobs["import"], **first})
    for what in first:
        as_long(what, samples[what], samples["import"], 5 if "check" in what else None)


def _released_site(scratch):
    """The first release, with its own code, records and pages."""
    (folder := scratch / "released").mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASED])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def site(scratch, options):
    heading("The project's site")
    folder, editions = _copy(scratch), count()
    released = _released_site(scratch)
    jobs = {"now": partial(_cold, folder), "then": partial(_cold, released, PYTHONPATH=str(released / "ext"))}
    cold = in_turn(options.cold_runs, jobs)
    as_long(f"Cold build, against that of {RELEASED}", cold["now"], cold["then"], 2.5)
    record = folder / f"gates/{GATE}.yaml"
    original = record.read_text()

    def after_edit(key, shown_in):
        mark = f"Edition {next(editions)}. "
        record.write_text(record.read_text().replace(f"{key}: ", f"{key}: {mark}"))
        sample = sphinx_build(folder)
        require(all(mark in path.read_text() for path in shown_in), f"an edit of a {key} does not show")
        return sample

    shown_in = [_page(folder), folder / "_build/html/catalog.json"]
    jobs = {key: partial(after_edit, key, shown_in) for key in ("summary", "note")}
    samples = in_turn(options.runs, {"none": partial(sphinx_build, folder), **jobs})
    record.write_text(original)
    alone("Rebuild with no change", samples["none"])
    as_long(f"  after editing the summary of {GATE}", samples["summary"], samples["none"])
    as_long("  after editing its rules' notes", samples["note"], samples["none"])


def upstream(scratch, options):
    """The first run fetches the releases, unless they are cached."""
    heading(f"Upstream source of {ENGINE}, cached")
    folder = _copy(scratch)
    verify = partial(gates, "verify", "--check", "--engine", ENGINE, "--release", NEWER, cwd=folder, prints="proved")
    drift = partial(gates, "drift", ENGINE, "--from", OLDER, "--to", NEWER, cwd=folder, statuses=(1,), prints="changed")
    wheels = partial(gates, "binaries", ENGINE, "--release", NEWER, cwd=folder)
    jobs = {f"verify of {NEWER}": verify, f"drift from {OLDER} to {NEWER}": drift, f"binaries of {NEWER}": wheels}
    jobs["messages, every release"] = partial(gates, "messages", ENGINE, cwd=folder)
    for what, samples in in_turn(options.cold_runs, jobs).items():
        alone(what, samples)


def finder(scratch, options):
    from playwright.sync_api import sync_playwright

    heading("The finder in Chromium: processor time of the page's thread")
    require(chromium := shutil.which(os.environ.get("CHROMIUM", "chromium")), "install Chromium, or set CHROMIUM")
    sphinx_build(_copy(scratch))
    with sync_playwright() as playwright:
        found = updates(playwright.chromium.launch(executable_path=chromium), _copy(scratch) / "_build/html/index.html")
    for what, times in zip(("An answer", "The longest task after it"), zip(*found, strict=True), strict=True):
        percentiles = quantiles(times, n=100)
        within(f"{what}, median of {len(times)} questions", percentiles[49], FRAME)
        within("  95th percentile", percentiles[94], FRAME)
