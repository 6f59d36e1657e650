# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads string literals, so that each character keeps its place in the file."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from mapped import Text, generated, printable
from script import Script

OPENING = re.compile(r"""(?:\s|\\\n|#.*\n)*([a-zA-Z]{0,2})('''|\"\"\"|'|")""")
BYTE_ESCAPE = r"""\\(?:[\n\\'"abfnrtv]|[0-7]{1,3}|x[0-9a-fA-F]{2})"""
ESCAPE = BYTE_ESCAPE + r"|\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|N\{[^}]*\})"
FIELD_TOKEN = re.compile(r"""[{}]|'[^'\n]*'|"[^"\n]*\"""")


def _decode(body: Text, prefix: str, quote: str) -> Text:
    escapes: dict[str, str | None]
    if "r" in prefix:
        escapes = {"\\": None, quote[0]: None}
    else:
        escapes = {"\\": "\\\\", quote[0]: "\\" + quote[0]}
    if len(quote) == 1:
        escapes["\n"] = None if "r" in prefix else "\\n"
    if "f" in prefix:
        escapes.update({"{": "{{", "}": "}}"})
    patterns = [] if "r" in prefix else [BYTE_ESCAPE if "b" in prefix else ESCAPE]
    patterns += [r"\{\{|\}\}"] if "f" in prefix else []

    def meaning(escape: str) -> str:
        if escape[0] != "\\":
            return escape[0]
        return printable(escape.encode().decode("unicode_escape"))

    body = body.nested(escapes)
    return body.sub("|".join(patterns), meaning) if patterns else body


def _field_end(string: str, start: int) -> int:
    depth = 0
    for token in FIELD_TOKEN.finditer(string, start):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    return len(string)


def _scan(spelling: Text) -> Iterator[Text | int]:
    """The text of adjacent literals, with the offset of each f-string field."""
    string, at = spelling.string, 0
    while opening := OPENING.match(string, at):
        prefix, quote = opening[1].lower(), opening[2]
        named = "" if "r" in prefix else r"\\N\{[^}]*\}|"
        fields = named + r"\{\{?|" if "f" in prefix else ""
        stops = re.compile(rf"{fields}\\[^{{]|{quote}")
        start = at = opening.end()
        while stop := stops.search(string, at):
            at = stop.end()
            if stop[0] in (quote, "{"):
                yield _decode(spelling.cut(start, stop.start()), prefix, quote)
            if stop[0] == quote:
                break
            if stop[0] == "{":
                yield spelling.offset(stop.start())
                start = at = _field_end(string, stop.start())


def read_literal(script: Script, node: ast.expr) -> tuple[list[Text], list[int]]:
    """The texts around the fields of a literal, and the offsets of those fields."""
    expected = [""]
    for part in node.values if isinstance(node, ast.JoinedStr) else [node]:
        if not isinstance(part, ast.Constant):
            expected.append("")
        elif isinstance(part.value, bytes):
            expected[-1] += part.value.decode("latin-1")
        else:
            expected[-1] += printable(str(part.value))
    groups: list[list[Text]] = [[]]
    fields = []
    for item in _scan(script.spelling(node)):
        if isinstance(item, Text):
            groups[-1].append(item)
        else:
            fields.append(item)
            groups.append([])
    texts = [Text(run for text in group for run in text.runs) for group in groups]
    if [text.string for text in texts] == expected:
        return texts, fields
    # Before Python 3.12, a literal inside a field has no reliable position.
    at = script.offset(node)
    return [generated(string, at) for string in expected], [at] * (len(expected) - 1)
