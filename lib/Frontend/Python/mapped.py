# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Text that knows where each of its characters stands in the user's file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

# Far above any kernel, and soon reached by a string that keeps doubling.
MAX_CHARACTERS = 1 << 20
KERNEL = re.compile(r"__global__\s+(?:void|static|__)|void\s+__global__")


class InputError(Exception):
    """The file as a whole cannot be read."""

    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.offset = offset


class Piece:
    """One literal or cell. 'escapes' spells new text in it; None forbids edits."""

    def __init__(self, escapes: Mapping[str, str | None] | None = None) -> None:
        self.escapes = escapes

    def nested(self, inner: Mapping[str, str | None]) -> Piece:
        """The piece for text that is spelled through 'inner', and then as here."""
        if self.escapes is None:
            return Piece()
        escapes = dict(self.escapes)
        for character, spelling in inner.items():
            parts = [self.escapes.get(c, c) for c in spelling or ""]
            possible = spelling is not None and None not in parts
            escapes[character] = "".join(map(str, parts)) if possible else None
        return Piece(escapes)


class Run(NamedTuple):
    """Characters, and the bytes of the file that they stand for."""

    text: str
    start: int
    end: int
    piece: Piece | None

    def is_verbatim(self) -> bool:
        return len(self.text) == self.end - self.start and self.text.isascii()

    def cut(self, low: int, high: int) -> Run:
        text = self.text[low:high]
        if not self.is_verbatim():
            return self._replace(text=text)
        return Run(text, self.start + low, self.start + low + len(text), self.piece)


class Text:
    def __init__(self, runs: Iterable[Run] = ()) -> None:
        self.runs = [run for run in runs if run.text]
        self.string = "".join(run.text for run in self.runs)
        self._starts = [0, *accumulate(len(run.text) for run in self.runs)]

    @cached_property
    def kernel_offsets(self) -> list[int]:
        """Where in the file the kernels stand that this text defines."""
        return [self.offset(match.start()) for match in KERNEL.finditer(self.string)]

    def cut(self, low: int, high: int | None = None) -> Text:
        high = len(self.string) if high is None else min(high, len(self.string))
        if low >= high:
            return Text()
        first, last = (bisect_right(self._starts, at) - 1 for at in (low, high - 1))
        return Text(
            self.runs[i].cut(max(low - self._starts[i], 0), high - self._starts[i])
            for i in range(first, last + 1)
        )

    def offset(self, index: int = 0) -> int:
        """Where in the file the character at 'index' starts."""
        if index >= len(self.string):
            return self.runs[-1].end if self.runs else 0
        return self.cut(index, index + 1).runs[0].start

    def meaning(self, string: str) -> Text:
        """'string', for which all of this text is the spelling."""
        if not self.runs:
            return generated(string)
        first, last = self.runs[0], self.runs[-1]
        if first.piece is not last.piece or last.end < first.start:
            return generated(string, first.start)
        return Text([Run(string, first.start, last.end, first.piece)])

    def nested(self, inner: Mapping[str, str | None]) -> Text:
        """The same text in new pieces, whose edits are spelled through 'inner' too."""
        old = {run.piece for run in self.runs}
        new = {piece: piece and piece.nested(inner) for piece in old}
        return Text(run._replace(piece=new[run.piece]) for run in self.runs)

    def sub(self, pattern: str, meaning: Callable[[str], str]) -> Text:
        """Decodes the escapes that 'pattern' matches."""
        runs, done = [], 0
        for match in re.finditer(pattern, self.string):
            runs += self.cut(done, match.start()).runs
            runs += self.cut(*match.span()).meaning(meaning(match[0])).runs
            done = match.end()
        return Text(runs + self.cut(done).runs)

    def pieces(self) -> list[dict[str, object]]:
        """The mapping in the form that the driver reads."""
        pieces: list[dict[str, object]] = []
        runs: list[list[int]] = []
        position, last = 0, None
        for run in self.runs:
            length = len(run.text.encode())
            if run.piece:
                if not last or last.piece is not run.piece or run.start < last.end:
                    runs = []
                    pieces.append({"runs": runs, "escapes": run.piece.escapes})
                runs.append([position, length, run.start, run.end - run.start])
            position, last = position + length, run
        return pieces


def generated(string: str, offset: int | None = None) -> Text:
    """Text that the user did not write, and that stands for what is at 'offset'."""
    if offset is None:
        return Text([Run(string, 0, 0, None)])
    return Text([Run(string, offset, offset, Piece())])


def concatenate(parts: Iterable[Text]) -> Text:
    """Raises OverflowError as soon as the result is too long."""
    runs, length = [], 0
    for part in parts:
        length += len(part.string)
        if length > MAX_CHARACTERS:
            raise OverflowError
        runs += part.runs
    return Text(runs)


def decode(string: str, start: int, encoding: str, piece: Piece) -> Text:
    """Maps 'string', which was saved in 'encoding' from the byte 'start' on."""
    runs = []
    for part in re.findall(r"[\x00-\x7f]+|.", string):
        end = start + len(part.encode(encoding))
        runs.append(Run(part, start, end, piece))
        start = end
    return Text(runs)


def printable(string: str) -> str:
    """Replaces lone surrogates, which escapes can spell and UTF-8 cannot."""
    return re.sub("[\ud800-\udfff]", "\ufffd", string)


def unify_newlines(text: Text) -> Text:
    """Reads line ends as Python does. Edits get the first line's ending."""
    ending = re.search(r"\r\n?|\n", text.string)
    if ending and ending[0] != "\n":
        text = text.nested({"\n": ending[0]})
    return text.sub(r"\r\n?", lambda _: "\n")
