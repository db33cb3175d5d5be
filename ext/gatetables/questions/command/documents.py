"""What a script's commands do with their here-documents: run them, or write them to a file."""

from collections.abc import Iterable
from os.path import normpath
from pathlib import PurePath

from gatetables.questions.command.shell import Simple

_SHELLS = {"sh", "bash", "sbatch"}


def is_script(command: Simple) -> bool:
    """A shell reads the document, now or from the file that it is written to."""
    names = {PurePath(word).name for word in command.words}
    return bool(names & _SHELLS) or _file(command).endswith((".sh", ".sbatch", ".slurm"))


def written_files(commands: Iterable[Simple]) -> dict[str, str]:
    """The text of each, by its normal path."""
    files: dict[str, str] = {}
    for command in commands:
        if command.document is not None and (path := _file(command)):
            appends = ">>" in command.outputs or "-a" in command.words
            files[path] = (files.get(path, "") if appends else "") + command.document
    return files


def _file(command: Simple) -> str:
    if "tee" in command.words:
        return normpath(command.words[-1])
    file = command.outputs.get(">") or command.outputs.get(">>")
    return normpath(file) if file and "cat" in command.words else ""
