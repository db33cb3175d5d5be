"""The `gates` command: arguments and terminal output only.

Each command is a module with `arguments(parser)` and `run(options) -> int`, imported only when it is asked for.
"""

import os


def main(argv: list[str] | None = None) -> int:
    """Exit 0: all holds. 1: something does not. 2: bad usage."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # the hub is asked for a model's files and nothing else
    try:
        from gatetables.cli.dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return 130
