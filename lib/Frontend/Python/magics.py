# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Sorts a notebook's cells into CUDA files and Python, by their IPython magics."""

from __future__ import annotations

import re
import shlex
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from compilers import INCLUDE, Skip, known_flags
from mapped import InputError, Text, generated, unify_newlines
from notebook import Cell
from script import Script, decode_script
from sources import Results, Source, parsing_flags
from values import Unknown

CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
PYTHON_MAGICS = {"time", "timeit", "capture", "prun"}
CUDA_MAGICS = {"cuda", "cu", "cuda_group_save"}
HEADERS = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")
HOLDS_CUDA = re.compile(
    r"__global__|__device__|>>>\(|\bcuda[A-Z]\w*\("
    r"|RawKernel|RawModule|SourceModule|load_inline"
)
INCLUDED_NAME = re.compile(INCLUDE + r'[<"](?:[^>"\n]*/)?([^>"\n]+)')
# The working folders of Colab and Kaggle.
WORKING_FOLDER = re.compile(r"^(-I)?/(?:content|kaggle/working)(?=/|$)")
# What IPython or the shell fills in.
EXPANSION = re.compile(r"\$?\{[^{}]*\}|\$\([^()]*\)|`[^`]*`")
OTHER_OPTION = re.compile(r"(?<!\S)(?:-[olL]|--?(?:arch|code|gencode|ccbin)) +\S+")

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


def read_script(data: bytes) -> Script:
    """A file that was exported from a notebook may still hold IPython's lines."""
    text = decode_script(data)
    try:
        return Script(text)
    except InputError:
        return Script(text, _mask_magics(text.string))


def _unindent(text: Text) -> Text:
    """IPython takes the first line's indentation off all lines, even in strings."""
    first = re.search(r"(?m)^([ \t]*)[^\s#]", text.string)
    if not first or not first[1]:
        return text
    newline = "\n" + first[1]
    return text.cut(first.end(1)).sub(newline, lambda _: "\n").nested({"\n": newline})


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:
        return line.split()


def _option(words: list[str], *names: str) -> str:
    return next((words[i + 1] for i, w in enumerate(words[:-1]) if w in names), "")


def _relative(name: str) -> str:
    """A name that stays inside the folder in which the driver lays the files."""
    path = PurePosixPath(WORKING_FOLDER.sub(".", name))
    return path.name if path.is_absolute() or ".." in path.parts else name and str(path)


def _arguments(command: str) -> list[str]:
    """The words of an nvcc command, with a '$' where one is filled in at run time."""
    command = re.split(r"[;&|]", EXPANSION.sub("$", command))[0]
    return _words(OTHER_OPTION.sub("", command))


def _flags(code: str, words: list[str]) -> list[str]:
    options: list[object] = [
        Unknown(prefix=w.partition("$")[0]) if "$" in w else generated(w) for w in words
    ]
    return [WORKING_FOLDER.sub(r"\1.", flag) for flag in known_flags(code, options)]


def _with_includes(source: Source, files: list[Source]) -> list[Source]:
    unit = [source]
    for file in unit:
        names = INCLUDED_NAME.findall(file.text.string)
        unit += [f for f in files if f.name.split("/")[-1] in names and f not in unit]
    return unit


def _matches(name: str, word: str) -> bool:
    pattern = _relative(word)
    return name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)


class CellSorter:
    """Adds the CUDA cells to 'results', and collects the Python ones."""

    def __init__(self, results: Results) -> None:
        self.results = results
        # Text stands for a cell that may bind names, but could not be parsed.
        self.session: list[Script | Text] = []
        self.programs = [self.session]
        self._files: dict[str, Source] = {}
        # Each file that a cell holds, with the nvcc commands that compile it.
        self._commands: dict[Source, list[list[str]]] = {}
        self._included: set[str] = set()

    def add(self, cell: Cell) -> None:
        text = unify_newlines(cell.text)
        self._included.update(INCLUDED_NAME.findall(text.string))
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
            source = self._add_file(_option(words, "-n", "--name"), offset, body)
            options = _option(words, "-c", "--compiler-args")
            self._commands[source].append(_arguments(options))
        elif magic[1] in ("writefile", "file"):
            self._write(words, offset, body)
        else:
            if magic[1] in ("bash", "sh", "shell"):
                self._read_commands(body.string, r"\bnvcc (.*)")
            if HOLDS_CUDA.search(body.string):
                self.results.skipped[offset] = f"%%{magic[1]} cells are not read"

    def finish(self) -> None:
        """Adds the files that are CUDA, now that their text and flags are known."""
        files = [source for source in self._commands if self._is_cuda(source)]
        needed: set[Source] = set()
        dropped: set[Source] = set()
        for source in (file for file in files if not file.is_header):
            unit = _with_includes(source, files)
            code = "\n".join(file.text.string for file in unit)
            try:
                for words in self._commands[source]:
                    source.flags = source.flags or _flags(code, words)
                needed.update(unit)
            except Skip as reason:
                self.results.skipped[source.offset] = str(reason)
                dropped.update(unit)
        self.results.sources += [f for f in files if f in needed or f not in dropped]

    def _is_cuda(self, source: Source) -> bool:
        name = PurePosixPath(source.name).name
        if not name or name.endswith(".cu"):
            return True
        source.is_header = name.endswith(HEADERS) or name in self._included
        if source.is_header or not HOLDS_CUDA.search(source.text.string):
            return source.is_header
        if name.endswith((".cpp", ".cc", ".cxx")):
            return True
        self.results.skipped[source.offset] = "its file is not named as CUDA or C++"
        return False

    def _write(self, words: list[str], offset: int, body: Text) -> None:
        name = _relative(next((w for w in words if not w.startswith("-")), ""))
        earlier = self._files.get(name)
        if earlier and {"-a", "--append"} & set(words):
            # IPython ends each cell with a newline.
            end = generated("\n")
            gap = [] if earlier.text.string.endswith("\n") else end.runs
            earlier.text = Text(earlier.text.runs + gap + body.runs)
        elif name.endswith(".py"):
            self.programs.append([])
            self._add_python(body, self.programs[-1])
        elif name:
            self._add_file(name, offset, body)

    def _add_file(self, name: str, offset: int, body: Text) -> Source:
        source = Source(body, offset, _relative(name))
        self._files[source.name] = source
        self._commands[source] = []
        return source

    def _read_commands(self, code: str, pattern: str) -> None:
        for command in re.findall(pattern, code.replace("\\\n", " "), re.MULTILINE):
            words = _arguments(command)
            names = [n for n in self._files if any(_matches(n, w) for w in words)]
            # A command that names its file at run time may compile any of them.
            if not names and parsing_flags(words) and any(w[:1] == "$" for w in words):
                names = list(self._files)
            for name in names:
                self._commands[self._files[name]].append(words)

    def _add_python(self, text: Text, program: list[Script | Text]) -> None:
        text = _unindent(text)
        try:
            program.append(Script(text, _mask_magics(text.string)))
        except InputError as error:
            program.append(text)
            if HOLDS_CUDA.search(text.string):
                self.results.skipped[error.offset] = f"its cell is {error}"
