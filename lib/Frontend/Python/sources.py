# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The CUDA sources found in a file, with their flags and launches."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from mapped import Text
from values import Number

FLAG = re.compile(r"(-[DUI]|--(?:define-macro|undefine-macro|include-path|std)\b|-std)")
SHORT_FLAGS = {
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--include-path": "-I",
    "--std": "-std=",
    "-std": "-std=",
}


@dataclass(eq=False)
class Launch:
    """A call of a kernel. It is reached if all 'facts' hold.

    Launches with the same 'entry' belong to one run of the program.
    """

    kernel: str
    offset: int
    arguments: list[object]
    facts: tuple[Number, ...]
    doubts: frozenset[object]
    grid: tuple[Number, ...] = ()
    block: tuple[Number, ...] = ()
    shared: Number | None = None
    entry: object = None


@dataclass(eq=False)
class Source:
    text: Text
    offset: int
    name: str = ""
    is_header: bool = False
    flags: list[str] = field(default_factory=list)
    instantiations: dict[str, int] = field(default_factory=dict)
    launches: list[Launch] = field(default_factory=list)


@dataclass
class Results:
    sources: list[Source] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)
    # The roots of remainders, and the arrays stored to in part: with these, the host
    # may see to the elements that a grid leaves out.
    remainders: set[object] = field(default_factory=set)


def parsing_flags(options: list[str]) -> list[str]:
    """The compiler options that bear on parsing, each as one word."""
    flags, words = [], iter(options)
    for word in words:
        if flag := FLAG.match(word.strip()):
            value = word.strip()[flag.end() :].lstrip(" =") or next(words, "")
            if value:
                flags.append(SHORT_FLAGS.get(flag[0], flag[0]) + value)
    return flags


def strip_comments(code: str) -> str:
    """C++ without its comments. Strings are left empty, but for the C of extern "C"."""
    pattern = r'//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"'
    return re.sub(
        pattern, lambda m: m[0] if m[0] == '"C"' else " ", code, flags=re.DOTALL
    )
