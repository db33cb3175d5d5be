"""A tree in a git repository. From a remote, only one commit's folders and the files read are fetched."""

import hashlib
import io
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from gatetables.catalog.cache import cache_path
from gatetables.upstream.sources.cache import cached, lock
from gatetables.upstream.sources.tree import Tree, Unavailable

COMMIT = re.compile(r"[0-9a-f]{7,40}")
# Neither an option nor a refspec: a name, perhaps followed by steps to an ancestor.
_REF = re.compile(r"\w[\w./+-]*([~^]\d*)*", re.ASCII)
_GIVE_UP = {"GIT_HTTP_LOW_SPEED_LIMIT": "1", "GIT_HTTP_LOW_SPEED_TIME": "120"}  # on a transfer that stalls


class Repository:
    """A git directory of the user's. It is only read."""

    def __init__(self, git_dir: Path, name: str = "") -> None:
        self.git_dir, self.name = git_dir, name or str(git_dir)

    def git(self, *arguments: str, lines: Iterable[str] = ()) -> bytes:
        done = subprocess.run(
            ["git", f"--git-dir={self.git_dir}", *arguments],
            input="".join(f"{line}\n" for line in lines).encode(),
            capture_output=True,
            env=_GIVE_UP | dict(os.environ) | {"GIT_TERMINAL_PROMPT": "0", "GIT_NO_REPLACE_OBJECTS": "1"},
        )
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise Unavailable(f"{self.name}: {said.removeprefix('fatal: ') or 'git failed'}")
        return done.stdout

    def resolve(self, refs: Sequence[str]) -> str:
        """The commit of the first ref that exists."""
        for ref in refs:
            if not _REF.fullmatch(ref) or ".." in ref:
                raise Unavailable(f"{ref!r} is not the name of a release, branch, tag or commit")
        for ref in refs:
            if commit := self._commit(ref):
                return commit
        raise Unavailable(f"{self.name} has no {' or '.join(refs)}")

    def _commit(self, ref: str) -> str | None:
        answer = self.git("cat-file", "--batch-check", lines=[f"{ref}^{{commit}}"]).decode().split()
        return answer[0] if answer[1] == "commit" else None

    def prefetch(self, commit: str, blobs: Sequence[str]) -> None:
        """Make sure that the blobs are here."""


class Mirror(Repository):
    """A partial clone in the cache."""

    def __init__(self, url: str) -> None:
        def create(scratch: Path) -> Path:
            new = Repository(scratch / "git")
            new.git("init", "--quiet", "--bare")
            new.git("remote", "add", "--", "origin", url)
            new.git("config", "gc.auto", "0")
            return new.git_dir

        super().__init__(cached(cache_path("git", hashlib.sha256(url.encode()).hexdigest()[:16]), create), url)

    def _commit(self, ref: str) -> str | None:
        """A commit is looked up once. A branch or tag can move, so the remote is asked each time."""
        name = re.split(r"[~^]", ref)[0]
        if not COMMIT.fullmatch(name):
            listed = dict(line.split()[::-1] for line in self.git("ls-remote", "origin").decode().splitlines())
            spellings = (f"refs/tags/{name}^{{}}", f"refs/tags/{name}", f"refs/heads/{name}", name)
            tip = next((listed[spelling] for spelling in spellings if spelling in listed), None)
            return tip and self._commit(tip + ref.removeprefix(name))
        pins = self.git_dir / "pins"
        pin = pins / ref
        with lock(self.git_dir):
            if pin.exists() and len(known := pin.read_text()) == 40:
                return known
            print(f"Fetching {ref} from {self.name}", file=sys.stderr)
            commit: str | None = ref
            if len(name) < 40 or name != ref:
                # A server takes only whole commit ids, so this one is looked up in the history.
                self._fetch(
                    "--filter=tree:0",
                    "--depth=2147483647",
                    wanted=["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"],
                )
                commit = super()._commit(ref)
            if commit:
                self._fetch("--filter=blob:none", "--depth=1", wanted=[commit])
                pins.mkdir(exist_ok=True)
                pin.write_text(commit)
            return commit

    def prefetch(self, commit: str, blobs: Sequence[str]) -> None:
        """One request for all absent blobs; left to itself git would make one for each."""
        with lock(self.git_dir):
            listed = self.git("rev-list", "--objects", "--missing=print", f"{commit}^{{tree}}").decode(errors="replace")
            if absent := {line[1:] for line in listed.splitlines() if line.startswith("?")}.intersection(blobs):
                self._fetch("--filter=blob:none", wanted=sorted(absent))

    def _fetch(self, *options: str, wanted: Sequence[str]) -> None:
        for stale in self.git_dir.rglob("*.lock"):  # left by a killed git: we hold the only real lock
            stale.unlink()
        fetch = (
            "-c",
            "fetch.negotiationAlgorithm=noop",
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-write-fetch-head",
        )
        self.git(*fetch, *options, "--stdin", "origin", lines=wanted)


class GitTree(Tree):
    commit: str

    def __init__(self, repository: Repository, refs: Sequence[str], directory: str | None = None) -> None:
        super().__init__()
        self._repository = repository
        self.commit = repository.resolve(refs)
        prefix = f"{directory.rstrip('/')}/" if directory else ""
        self._blobs: dict[str, str] = {}
        for entry in repository.git("ls-tree", "-r", "-z", "--full-tree", self.commit).split(b"\0")[:-1]:
            about, _, path = entry.decode(errors="replace").partition("\t")
            if about.startswith("100") and path.startswith(prefix):  # not a link or a submodule
                self._blobs[path.removeprefix(prefix)] = about.split()[2]

    def _list(self) -> Iterable[str]:
        return self._blobs

    def _load(self, paths: Sequence[str]) -> Iterator[bytes]:
        blobs = [self._blobs[path] for path in paths]
        self._repository.prefetch(self.commit, blobs)
        stream = io.BytesIO(self._repository.git("cat-file", "--batch", lines=blobs))
        for path in paths:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise Unavailable(f"{self._repository.name} lacks the contents of {path}")
            yield stream.read(int(size) + 1)[:-1]
