"""Text to a syntax tree of bounded size, in which every literal is a constant."""

import ast
import re
import warnings

from gatetables.rules.operators import LARGEST_NUMBER
from gatetables.rules.values import UNKNOWN, Value, Version

MAX_LENGTH = 2000
MAX_DEPTH = 40
KEYWORDS: dict[str, Value] = {"true": True, "false": False, UNKNOWN: UNKNOWN}


class ExpressionError(ValueError):
    """Text that is not in the language."""


def parse_tree(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"an expression has at most {MAX_LENGTH} characters")
    try:
        with warnings.catch_warnings(action="error"):
            return ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError) as error:
        like_c = re.search(r"&&|\|\||!(?!=)|(?<![=!<>]) = ", source)
        hint = "; write `and`, `or`, `not` and `==` as in Python" if like_c else ""
        raise ExpressionError(f"cannot read `{source}`: {getattr(error, 'msg', error)}{hint}") from None
    except (RecursionError, MemoryError):
        raise ExpressionError(f"an expression nests at most {MAX_DEPTH} deep") from None


def literal(node: ast.expr, source: str) -> Value | None:
    """The value of a node that is a single constant."""
    match node:
        case ast.Name(name):
            return KEYWORDS.get(name)
        case ast.Constant(float()):  # as typed, since 12.10 is not 12.1
            try:
                return Version.parse(ast.get_source_segment(source, node) or "")
            except ValueError as error:
                raise ExpressionError(str(error)) from None
        case ast.Constant(int() as number) if number > LARGEST_NUMBER:
            raise ExpressionError("a number is too large")
        case ast.Constant(int() | str() as value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant() as inner) if type(size := literal(inner, source)) is int:
            return -size
    return None
