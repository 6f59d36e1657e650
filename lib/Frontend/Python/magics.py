# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Sorts a notebook's cells into CUDA files and Python, by their IPython magics."""

from __future__ import annotations

import re
import shlex
from pathlib import PurePosixPath

from mapped import InputError, Text, generated, unify_newlines
from notebook import Cell
from script import Script
from sources import Results, Source, parsing_flags

CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
PYTHON_MAGICS = {"time", "timeit", "capture", "prun"}
CUDA_MAGICS = {"cuda", "cu", "cuda_group_save"}
HEADERS = (".cuh", ".h", ".hpp")
HOLDS_CUDA = re.compile(r"__global__|RawKernel|RawModule|SourceModule|load_inline")

TIMED_LINE = re.compile(r"([ \t]*)%time(?:it)?(?: +-[nrp] *\d+| +-[oqtc])* +(?=\w)")
MAGIC_LINE = re.compile(
    r"([ \t]*(?:[\w.]+(?: *, *[\w.]+)* *= *)?)"
    r"((?:[!%?]|(?:pip|conda|cd|ls|cat|mkdir|rm) +[-\w./~])(?:.*\\\n)*.*"
    r"|[\w.]+\?\??[ \t]*$)",
    re.MULTILINE,
)
PYTHON_TOKEN = re.compile(
    r"""'''(?:\\.|[^\\])*?'''|\"\"\"(?:\\.|[^\\])*?\"\"\""""
    r"""|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|#[^\n]*|\\\n|[][(){}\n]""",
    re.DOTALL,
)


def _line_end(code: str, start: int) -> int:
    """The end of the logical line, which goes on inside strings and brackets."""
    depth = 0
    for token in PYTHON_TOKEN.finditer(code, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(code)


def _mask_magics(code: str) -> str:
    """Puts Python of the same length in the place of IPython's own lines."""
    parts, at = [], 0
    while at < len(code):
        if timed := TIMED_LINE.match(code, at):
            end = _line_end(code, timed.end())
            parts.append((timed[1] + "_;").ljust(len(timed[0])))
            parts.append(code[timed.end() : end])
        elif magic := MAGIC_LINE.match(code, at):
            end = magic.end()
            parts.append((magic[1] + "_").ljust(len(magic[0])))
        else:
            end = _line_end(code, at)
            parts.append(code[at:end])
        at = end
    return "".join(parts)


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:
        return line.split()


def _option(words: list[str], *names: str) -> str:
    return next((words[i + 1] for i, w in enumerate(words[:-1]) if w in names), "")


def _relative(name: str) -> str:
    """A name that stays inside the folder in which the driver lays the files."""
    path = PurePosixPath(name)
    return path.name if path.is_absolute() or ".." in path.parts else name and str(path)


class CellSorter:
    """Adds the CUDA cells to 'results', and collects the Python ones."""

    def __init__(self, results: Results) -> None:
        self.results = results
        # Text stands for a cell that may bind names, but could not be parsed.
        self.session: list[Script | Text] = []
        self.programs = [self.session]
        self._files: dict[str, Source] = {}

    def add(self, cell: Cell) -> None:
        text = unify_newlines(cell.text)
        magic = CELL_MAGIC.match(text.string)
        if magic and magic[1] in PYTHON_MAGICS:
            text = text.cut(magic.end())
            magic = CELL_MAGIC.match(text.string)
        if not magic:
            self._add_python(text, self.session)
            self._read_commands(text.string, r"^[ \t]*!.*?\bnvcc (.*)")
            return
        words, body = _words(magic[2]), text.cut(magic.end())
        offset = text.offset(magic.start(1) - len("%%"))
        if magic[1] in CUDA_MAGICS:
            flags = parsing_flags(_words(_option(words, "-c", "--compiler-args")))
            self._add_file(_option(words, "-n", "--name"), offset, body).flags = flags
        elif magic[1] in ("writefile", "file"):
            self._write(words, offset, body)
        elif magic[1] in ("bash", "sh", "shell"):
            self._read_commands(body.string, r"\bnvcc (.*)")

    def _write(self, words: list[str], offset: int, body: Text) -> None:
        name = _relative(next((w for w in words if not w.startswith("-")), ""))
        earlier = self._files.get(name)
        if earlier and {"-a", "--append"} & set(words):
            # IPython ends each cell with a newline.
            end = generated("\n")
            gap = [] if earlier.text.string.endswith("\n") else end.runs
            earlier.text = Text(earlier.text.runs + gap + body.runs)
        elif name.endswith((".cu", *HEADERS)):
            self._add_file(name, offset, body)
        elif name.endswith(".py"):
            self.programs.append([])
            self._add_python(body, self.programs[-1])

    def _add_file(self, name: str, offset: int, body: Text) -> Source:
        source = Source(body, offset, _relative(name), name.endswith(HEADERS))
        self._files[source.name] = source
        self.results.sources.append(source)
        return source

    def _read_commands(self, code: str, pattern: str) -> None:
        """Gives a file the flags of the first nvcc command that names it."""
        for command in re.findall(pattern, code.replace("\\\n", " "), re.MULTILINE):
            words = _words(re.split(r"[;&|]", command)[0])
            flags = [f for f in parsing_flags(words) if not re.search(r"[${]", f)]
            for source in filter(None, map(self._files.get, map(_relative, words))):
                source.flags = source.flags or flags

    def _add_python(self, text: Text, program: list[Script | Text]) -> None:
        try:
            program.append(Script(text, _mask_magics(text.string)))
        except InputError as error:
            program.append(text)
            if HOLDS_CUDA.search(text.string):
                self.results.skipped[error.offset] = f"its cell is {error}"
