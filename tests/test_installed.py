"""The package as users get it. Its dependencies are borrowed from this environment, so no index is asked."""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import urllib.request
import venv
from http.client import HTTPException
from socket import create_server

import pytest

from acme import ROOT


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a package is made from, as a git repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("ext", "gates"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *arguments, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_outside_the_checkout(repository, origin, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    source = f"git+{repository.as_uri()}"
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "-o", "dist", repository, check=True)
        (source,) = tmp_path.glob("dist/*.whl")
    venv.create("env")
    python, gates = tmp_path / "env/bin/python", tmp_path / "env/bin/gates"
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))  # its own .pth files stay unread
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    run(python, "-m", "pip", "install", *offline, source, check=True)
    assert run(python, "-c", "import gatetables; print(gatetables.load().root)").stdout.startswith(str(packages))

    asked = run(gates, "ask", "--gpu", "B200", "--engine", "vllm", "--format", "int8", "--layer", "dense", "--json")
    assert {answer["mode"] for answer in json.loads(asked.stdout)} == {"crashes"}
    asked = run(gates, "ask", "--gpu", "RTX 4090", "--engine", "vllm", "--model", "Qwen/Qwen3-32B-FP8", "--json")
    assert [answer["mode"] for answer in json.loads(asked.stdout)] == ["weight-only", "native"]
    log = "INFO vllm: Tesla V100\nRuntimeError: CUDA error: no kernel image is available for execution on the device\n"
    (tmp_path / "serve.log").write_text(log)
    assert json.loads(run(gates, "why", "serve.log", "--json").stdout)[0]["severity"] == "error"
    run(gates, "init", "my site", check=True)
    build = (python, "-m", "sphinx", "-q", "-c", "my site", "my site/docs", "out")
    assert ((built := run(*build)).returncode, built.stderr) == (0, "")
    assert "Fp8Gemm" in (tmp_path / "out/catalog/engines/example.html").read_text("utf-8")
    page = tmp_path / "my site/docs/index.md"
    page.write_text(page.read_text().replace("\nTrue\n", "\nFalse\n"))
    assert ((built := run(*build)).returncode, "assertion failed" in built.stderr) == (1, True)


def test_make_serve_rebuilds_on_a_change(tmp_path, run_gates, monkeypatch):
    run_gates("init", tmp_path)
    with create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / ".venv").symlink_to(sys.prefix)
    recipe = run("make", "-ns", "serve", f"PORT={port}", "READY=", cwd=ROOT)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "ext"))

    def served(address, text):
        for _ in range(600):
            try:
                with urllib.request.urlopen(f"http://127.0.0.1:{port}/{address}") as response:
                    if text in response.read().decode():
                        return True
            except (OSError, HTTPException):  # not yet listening, or the page is being written
                pass
            time.sleep(0.1)
        return False

    options = {"shell": True, "cwd": tmp_path, "stdout": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(f"exec {recipe.stdout}", **options) as server:
        try:
            assert served("catalog/gates/example/fp8.html", "FP8 GEMM")
            for name, old, address in (
                ("gates/example/fp8.yaml", "FP8 GEMM", "catalog/gates/example/fp8.html"),
                ("docs/index.md", "## Gates", "index.html"),
            ):
                (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, f"{old} edited here"))
                assert served(address, f"{old.lstrip('# ')} edited here")
        finally:
            os.killpg(server.pid, signal.SIGKILL)  # with its workers
