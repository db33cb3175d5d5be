"""Git repositories that tests make for themselves."""

import os
import subprocess


def git(folder, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout.strip()


def write(folder, files):
    """Write each file, or delete it if its text is None."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink() if text is None else path.write_text(text, encoding="utf-8")
    return folder


def commit(folder, files, tag=None):
    """Commit a change, starting the repository if need be, and return the commit."""
    if not (write(folder, files) / ".git").exists():
        git(folder, "init", "--initial-branch=main")
        git(folder, "config", "uploadpack.allowFilter", "true")
        git(folder, "config", "uploadpack.allowAnySHA1InWant", "true")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=change")
    if tag:
        git(folder, "tag", "--annotate", "--message=release", tag)
    return git(folder, "rev-parse", "HEAD")
