import gc
import sys

from gatetables.cli import main


def run() -> None:
    """The command as a process of its own, which builds many small objects, frees few, and soon ends."""
    gc.set_threshold(5_000_000)
    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
