# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Finds the CUDA in a Python file or a notebook, and never runs the file.

usage: python3 -I -B THIS_FOLDER INPUT OUTPUT [--notebook]

OUTPUT gets JSON, in which all offsets count bytes, and file offsets are into INPUT:

    {"error": {"offset", "message"}}, or
    {"sources": [{"name", "isHeader", "offset", "text", "flags", "pieces"}],
     "skipped": [{"offset", "reason"}],
     "cells": [{"number", "text", "pieces"}]}

A piece is {"runs": [[textOffset, textLength, fileOffset, fileLength]], "escapes"}.
A run of equal lengths maps byte for byte, and any other as a whole. "escapes" spells
the characters of new text: one that is absent stands for itself, and null cannot be
spelled. A piece whose "escapes" is null cannot be edited.
"""

from __future__ import annotations

import argparse
import json
import sys
import warnings
from pathlib import Path

from hostcode import with_host_code
from interpreter import Interpreter
from magics import CellSorter, read_script
from mapped import InputError, Text
from notebook import read_cells
from script import Script
from sources import Results

# Notebooks are mostly output, which is cheap to pass over.
MAX_SCRIPT_MEGABYTES = 4
MAX_NOTEBOOK_MEGABYTES = 256
# Room for a sum of some hundreds of strings.
RECURSION_LIMIT = 4000


def describe(text: Text) -> dict[str, object]:
    return {"text": text.string, "pieces": text.pieces()}


def extract(path: Path, is_notebook: bool) -> dict[str, object]:
    limit = MAX_NOTEBOOK_MEGABYTES if is_notebook else MAX_SCRIPT_MEGABYTES
    with path.open("rb") as file:
        data = file.read((limit << 20) + 1)
    if len(data) > limit << 20:
        raise InputError(0, f"the file is larger than {limit} MB")
    results = Results()
    cells = read_cells(data) if is_notebook else []
    sorter = CellSorter(results)
    for cell in cells:
        sorter.add(cell)
    sorter.finish()
    programs: list[list[Script | Text]]
    programs = sorter.programs if is_notebook else [[read_script(data)]]
    for program in programs:
        Interpreter(results).run(program)
    return {
        "sources": [
            {
                "name": source.name,
                "isHeader": source.is_header,
                "offset": source.offset,
                "flags": source.flags,
                **describe(with_host_code(source, results)),
            }
            for source in sorted(results.sources, key=lambda source: source.offset)
        ],
        "skipped": [
            {"offset": offset, "reason": reason}
            for offset, reason in sorted(results.skipped.items())
        ],
        "cells": [{"number": cell.number, **describe(cell.text)} for cell in cells],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Finds the CUDA in Python code.")
    parser.add_argument("input", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--notebook", action="store_true")
    arguments = parser.parse_args()
    # Python's remarks on the user's code, such as on "\d", are not ours to make.
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        answer = extract(arguments.input, arguments.notebook)
    except InputError as error:
        answer = {"error": {"offset": error.offset, "message": str(error)}}
    except OSError as error:
        answer = {"error": {"offset": 0, "message": f"cannot read: {error.strerror}"}}
    except (RecursionError, MemoryError):
        answer = {"error": {"offset": 0, "message": "too large, or nested too deeply"}}
    arguments.output.write_text(json.dumps(answer), encoding="ascii")


if __name__ == "__main__":
    main()
