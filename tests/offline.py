"""A fixture that keeps a test from every index and repository but its own."""

import os

import pytest


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    """An empty cache, an empty local index, and a git that speaks only to local repositories."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "index").as_uri())
    monkeypatch.setenv("GATETABLES_CACHE", str(tmp_path / "the cache"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
