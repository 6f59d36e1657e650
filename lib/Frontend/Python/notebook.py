# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Finds the code cells in the JSON of a Jupyter notebook."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mapped import InputError, Piece, Text, decode, printable

SEPARATOR = re.compile(r"[\s,:]*")
ESCAPE = r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\."
SPELLINGS = {c: json.dumps(c)[1:-1] for c in '"\\\n\r\t\f'}


class Cell(NamedTuple):
    number: int
    text: Text


def _children(document: str, start: int) -> Iterator[tuple[object, int, int]]:
    """The keys and values in the array or object at 'start', with their spans."""
    decoder, at = json.JSONDecoder(), start + 1
    while (gap := SEPARATOR.match(document, at)) and document[gap.end()] not in "]}":
        value, at = decoder.raw_decode(document, gap.end())
        yield value, gap.end(), at


def _members(document: str, start: int) -> dict[object, tuple[object, int, int]]:
    children = _children(document, start)
    return {key: next(children) for key, _, _ in children}


def _validate(data: bytes) -> str:
    try:
        document = data.decode()
        notebook = json.loads(re.sub("^\ufeff", " ", document))
    except UnicodeDecodeError as error:
        raise InputError(error.start, "not a notebook: it is not UTF-8") from None
    except json.JSONDecodeError as error:
        at = len(document[: error.pos].encode())
        raise InputError(at, f"not a notebook: invalid JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError(0, "not a notebook: its JSON is too deep or large") from None
    if isinstance(notebook, dict) and "worksheets" in notebook:
        raise InputError(0, "the notebook is older than nbformat 4; save it again")
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise InputError(0, "not a notebook: it has no list of cells")
    return document


def read_cells(data: bytes) -> list[Cell]:
    document = _validate(data)
    index = position = 0

    def offset(to: int) -> int:
        """The byte offset of a character. Calls must come in ascending order."""
        nonlocal index, position
        index, position = to, position + len(document[index:to].encode())
        return position

    cells = []
    _, first, _ = _members(document, document.index("{"))["cells"]
    for number, (cell, start, _) in enumerate(_children(document, first), 1):
        if not isinstance(cell, dict):
            raise InputError(offset(start), f"not a notebook: cell {number} is no cell")
        if cell.get("cell_type") != "code" or "source" not in cell:
            continue
        source = _members(document, start)["source"]
        is_list = isinstance(source[0], list)
        piece, runs = Piece(SPELLINGS), []
        for line, low, high in _children(document, source[1]) if is_list else [source]:
            if not isinstance(line, str):
                message = f"not a notebook: the source of cell {number} is not text"
                raise InputError(offset(low), message)
            raw = decode(document[low + 1 : high - 1], offset(low + 1), "utf-8", piece)
            runs += raw.sub(ESCAPE, lambda e: printable(json.loads(f'"{e}"'))).runs
        cells.append(Cell(number, Text(runs)))
    return cells
