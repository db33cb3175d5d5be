"""Spares Python's garbage collector the objects that live as long as a build."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from sphinx.application import Sphinx

atexit.register(gc.freeze)  # nothing is worth collecting as the process ends


@contextmanager
def lasting_objects() -> Iterator[None]:
    """What exists by the end of the block is not looked at again during the build."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def setup(app: Sphinx) -> None:
    usual = gc.get_threshold()
    gc.set_threshold(50_000)  # a build makes many small objects and frees few
    app.connect("build-finished", lambda *_: gc.set_threshold(*usual))
    app.connect("build-finished", lambda *_: gc.unfreeze())
