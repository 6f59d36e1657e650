# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Parses Python code, and finds its nodes in the user's file."""

from __future__ import annotations

import ast
import codecs
import io
import re
import tokenize
from bisect import bisect_right
from itertools import accumulate

from mapped import InputError, Piece, Text, decode, unify_newlines


class Script:
    """A Python file or cell. 'code' may blank out parts of the text, in place."""

    def __init__(self, text: Text, code: str | None = None) -> None:
        self.text = text
        code = text.string if code is None else code
        self._lines = code.split("\n")
        self._starts = [0, *(match.end() for match in re.finditer("\n", code))]
        self._ends: dict[int, list[int]] = {}
        if "\0" in code:
            at = text.offset(code.index("\0"))
            raise InputError(at, "not valid Python: it holds a null byte")
        try:
            self.tree = ast.parse(code)
        except SyntaxError as error:
            line = min(max(error.lineno or 1, 1), len(self._lines)) - 1
            column = min(max(error.offset or 1, 1) - 1, len(self._lines[line]))
            at = text.offset(self._starts[line] + column)
            raise InputError(at, f"not valid Python: {error.msg}") from None
        except (RecursionError, MemoryError):
            raise InputError(text.offset(), "nested too deeply") from None

    def _index(self, number: int, column: int) -> int:
        """Columns count the bytes of the line in UTF-8."""
        number = min(number, len(self._lines)) - 1
        line = self._lines[number]
        if not line.isascii():
            if number not in self._ends:
                self._ends[number] = list(accumulate(len(c.encode()) for c in line))
            column = bisect_right(self._ends[number], column)
        return self._starts[number] + column

    def offset(self, node: ast.expr | ast.stmt | ast.arg) -> int:
        return self.text.offset(self._index(node.lineno, node.col_offset))

    def spelling(self, node: ast.expr) -> Text:
        end = self._index(node.end_lineno or 1, node.end_col_offset or 0)
        return self.text.cut(self._index(node.lineno, node.col_offset), end)


def decode_script(data: bytes) -> Text:
    start = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        encoding = "utf-8" if start else encoding
        string = data[start:].decode(encoding)
    except UnicodeDecodeError as error:
        message = f"not valid Python: this byte is not {error.encoding}"
        raise InputError(start + error.start, message) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise InputError(0, f"not valid Python: {error}") from None
    # Fixes are written in UTF-8.
    foreign = () if encoding == "utf-8" else {c for c in string if not c.isascii()}
    piece = Piece(dict.fromkeys(sorted(foreign)))
    return unify_newlines(decode(string, start, encoding, piece))
