"""Mistyped directives and roles, which Sphinx would skip with a warning at most."""

import re
from difflib import get_close_matches
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from gatetables.site.notes import location_of, notes_of

NAMES = ("gate-check", "gate-matrix", "gate-finder", "gate-errors", "gate-compare", "cell")
_NAMED = re.compile(r"""["']([\w:-]+)["']""")
_COMMENTED = re.compile(r"([\w-]+) ?:")


def _ours(name: str) -> str | None:
    """The directive or role of ours that a name is, or resembles."""
    return next(iter(get_close_matches(name.lower(), NAMES, n=1, cutoff=0.75)), None)


class FindMistakes(SphinxTransform):
    default_priority = 200

    def apply(self, **kwargs: Any) -> None:
        # reStructuredText keeps the messages about inline markup outside the tree.
        for message in self.document.parse_messages + list(self.document.findall(nodes.system_message)):
            text = " ".join(message[0].astext().split())
            named = _NAMED.search(text)
            if message["level"] > 1 and named and re.search("directive|role|option", text, re.IGNORECASE):
                self._fail(message, named[1], text)
        for block in self.document.findall(nodes.literal_block):
            if "-" in (language := block.get("language", "")):
                self._fail(block, language, f"a code block of language `{language}` is not run")
        for comment in self.document.findall(nodes.comment):
            if (named := _COMMENTED.match(comment.astext())) and "-" in named[1]:
                comment.line = (comment.line or 1) - comment.astext().count("\n")  # docutils gives the last line
                self._fail(comment, named[1], f"`.. {named[0]}` starts a comment, which is not run")

    def _fail(self, node: nodes.Element, name: str, cause: str) -> None:
        if meant := _ours(name):
            hint = "" if meant == name else f" Did you mean `{meant}`?"
            notes_of(self.env).fail(location_of(node), cause + hint)


def setup(app: Sphinx) -> None:
    app.add_transform(FindMistakes)
