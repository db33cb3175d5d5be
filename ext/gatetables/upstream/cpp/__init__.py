"""Interprets C++ and CUDA gates without compiling them.

`files` indexes a source file and `unit` follows its includes. `preprocessor` turns one definition into a
syntax tree, deciding only the `#if`s that bear on it. `expressions`, `variables`, `statements` and `calls`
walk that tree, each building on the one before.
"""

from gatetables.upstream.cpp.interpreter import CppInterpreter

__all__ = ["CppInterpreter"]
