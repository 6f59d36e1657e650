# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What can be known of a Python value without running the program.

Strings are mapped.Text, and None and floats stand for themselves. A value's 'roots' are
the inputs and named constants that it was worked out from. A test that cannot be
translated casts doubt on its roots, and no launch is made from a root in doubt.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mapped import Text

MAX_ITEMS = 1000


class Value:
    roots: frozenset[object] = frozenset()


class Unknown(Value):
    """'prefix' is how it starts, if it is a string of which that much is known."""

    def __init__(self, *operands: object, prefix: str = "") -> None:
        self.roots = roots_of(operands)
        self.prefix = prefix


class Oversized(Unknown):
    """A string past the limit. What is made from it has this class as a root."""

    def __init__(self, *operands: object, prefix: str = "") -> None:
        super().__init__(frozenset([Oversized]), *operands, prefix=prefix)


class Input(Value):
    """What the program's user is free to choose: an integer or an array."""

    def __init__(self, name: str, offset: int) -> None:
        self.name, self.offset = name, offset
        self.roots = frozenset([self])
        self.measures: dict[tuple[str, int], Number] = {}

    def measure(self, kind: str, axis: int = 0) -> Number:
        """Its "value", "size" or "nbytes", or its "shape" along an axis."""
        suffix = {"value": "", "shape": f"_shape{axis}"}.get(kind, f"_{kind}")
        name = self.name + suffix.replace("-", "_")
        number = Number("input", (), None, name, self.offset, self.roots)
        return self.measures.setdefault((kind, axis), number)

    def is_ambiguous(self, used: Iterable[Number]) -> bool:
        """Whether 'used' has two measures that are tied, such as size and shape."""
        kinds = {(k, axis < 0) for (k, axis), n in self.measures.items() if n in used}
        return len(kinds) > 1


@dataclass(eq=False)
class Shape(Value):
    """The shape of an input, whose rank is not known."""

    owner: Input

    def __post_init__(self) -> None:
        self.roots = self.owner.roots


@dataclass(eq=False)
class Number(Value):
    """An integer or a truth value, as an expression.

    'operator' is one of C++'s, or "literal", "input" or "variable".
    """

    operator: str
    operands: tuple[Number, ...]
    value: int | None
    name: str = ""
    offset: int = 0
    roots: frozenset[object] = frozenset()
    depth: int = 0


@dataclass(eq=False)
class Quotient(Value):
    """The result of Python's '/', until it is rounded."""

    dividend: Number
    divisor: Number

    def __post_init__(self) -> None:
        self.roots = self.dividend.roots | self.divisor.roots


class Items(Value):
    """A tuple, list or dictionary. 'values' is None once it may have changed."""

    def __init__(
        self,
        values: Iterable[object],
        keys: list[object] | None = None,
        mutable: bool = False,
    ) -> None:
        known = list(values)
        self.values = known if len(known) <= MAX_ITEMS else None
        self.keys, self.mutable = keys, mutable
        self.roots = roots_of(known)

    def mapping(self) -> dict[object, object] | None:
        if self.keys is None or self.values is None:
            return None
        return {key: self.values[i] for i, key in enumerate(self.keys)}


class Imported(NamedTuple):
    """A module, a built-in or a member of either, by its dotted name."""

    path: str


@dataclass(eq=False)
class Array(Value):
    """An array or a plain allocation. A view shares the memory of its 'base'."""

    shape: tuple[Number, ...] | Input | None
    dtype: str | None
    offset: int
    name: str = ""
    base: Array | None = None

    def __post_init__(self) -> None:
        extents = self.shape if isinstance(self.shape, tuple) else [self.shape]
        self.roots = inputs_of(extents)


@dataclass
class Call:
    """The arguments of a call. With * or **, some may be missing."""

    offset: int
    positional: list[object] = field(default_factory=list)
    keywords: dict[str, object] = field(default_factory=dict)
    complete: bool = True

    def get(self, position: int | None, name: str = "") -> object:
        if position is not None and position < len(self.positional):
            return self.positional[position]
        return self.keywords.get(name, None if self.complete else Unknown())

    def arguments(self) -> list[object]:
        return [*self.positional, *self.keywords.values()]


def roots_of(values: Iterable[object]) -> frozenset[object]:
    """A string's roots are the offsets of the kernels in it."""
    roots: set[object] = set()
    for value in values:
        if isinstance(value, Value):
            roots |= value.roots
        elif isinstance(value, frozenset):
            roots |= value
        elif isinstance(value, Text):
            roots.update(value.kernel_offsets)
    return frozenset(roots)


def inputs_of(values: Iterable[object]) -> frozenset[object]:
    return frozenset(root for root in roots_of(values) if isinstance(root, Input))


def elements(value: object) -> list[object] | None:
    """The elements of a tuple or list, if they are known."""
    return value.values if isinstance(value, Items) and value.keys is None else None


def constant(value: object) -> str | float | None:
    """The plain string or number, if it is known."""
    if isinstance(value, Text):
        return value.string
    if isinstance(value, Number):
        return value.value
    if isinstance(value, Quotient) and value.dividend.value is not None:
        return value.divisor.value and value.dividend.value / value.divisor.value
    return value if isinstance(value, float) else None


def spoil(value: object) -> None:
    """Forgets the contents of the lists and dictionaries in 'value'."""
    pending, seen = [value], set()
    while pending:
        items = pending.pop()
        if isinstance(items, Items) and items not in seen:
            seen.add(items)
            pending += items.values or []
            if items.mutable:
                items.values = None
