# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes the launches that Python makes as host code in C++.

What is not known comes from a function with no body, which the checks presume valid.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from arithmetic import as_number, walk
from arrays import DTYPES
from mapped import Text, generated
from signatures import Kind, find_kernel
from sources import Launch, Results, Source, strip_comments
from values import Array, Input, Number, Unknown, roots_of

PRELUDE = """
template <int Index_, class Kernel_> struct PythonParameter_;
template <class First_, class... Rest_>
struct PythonParameter_<0, void (*)(First_, Rest_...)> { typedef First_ Type_; };
template <int Index_, class First_, class... Rest_>
struct PythonParameter_<Index_, void (*)(First_, Rest_...)>
    : PythonParameter_<Index_ - 1, void (*)(Rest_...)> {};
template <class Type_> Type_ pythonValue_(int);
void pythonFill_(void *);
"""
MAX_LAUNCHES = 64
LARGEST_INPUT = (1 << 31) - 1
# From the loosest to the tightest.
LEVELS = ["?", "||", "&&", "|", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %", "!"]
PRECEDENCE = {s: level for level, group in enumerate(LEVELS) for s in group.split()}
RESERVED = set(
    """alignas alignof asm auto bitand bitor bool case catch char compl concept const
    constexpr decltype default defined delete dim3 do double double2 enum explicit
    export extern false float float2 friend goto inline int long mutable namespace new
    noexcept nullptr operator private protected public register requires short signed
    sizeof static struct switch template this throw true typedef typeid typename typeof
    union unsigned using virtual void volatile xor
    blockDim blockIdx cudaMalloc gridDim threadIdx warpSize""".split()
)


class Resolved(NamedTuple):
    """A launch of a kernel that was found, with the integers that it needs."""

    launch: Launch
    name: str
    kinds: list[Kind]
    numbers: list[Number]


def _memory(value: object) -> object:
    return value.base or value if isinstance(value, Array) else value


def _is_usable(numbers: list[Number], doubts: frozenset[object]) -> bool:
    roots, used = roots_of(numbers), set(walk(numbers))
    inputs = [root for root in roots if isinstance(root, Input)]
    return not roots & doubts and not any(i.is_ambiguous(used) for i in inputs)


def _resolve(code: str, launch: Launch) -> Resolved | None:
    kernel = find_kernel(code, launch.kernel)
    if not kernel or not launch.grid or len(kernel[1]) != len(launch.arguments):
        return None
    numbers = [*launch.grid, *launch.block, *filter(None, [launch.shared])]
    for index, kind in enumerate(kernel[1]):
        if kind is Kind.INTEGER and (number := as_number(launch.arguments[index])):
            numbers.append(number)
    if not _is_usable(numbers, launch.doubts):
        return None
    # Tests that have nothing to do with the launch only decide whether it happens.
    for _ in launch.facts:
        roots = roots_of(numbers)
        numbers += [f for f in launch.facts if f.roots & roots and f not in numbers]
    return (
        Resolved(launch, *kernel, numbers)
        if _is_usable(numbers, launch.doubts)
        else None
    )


def _may_be_completed(launch: Launch, others: list[Launch], results: Results) -> bool:
    """Whether what this grid leaves out may be done out of the checks' sight."""
    arrays = {_memory(a) for a in launch.arguments if isinstance(a, (Array, Input))}
    unseen = set(map(_memory, results.remainders))
    for other in others:
        if other.entry is not launch.entry:
            continue
        is_single = all(extent.value == 1 for extent in launch.grid)
        if is_single and other.kernel == launch.kernel and not other.grid:
            return True  # A warm-up.
        unseen.update(
            _memory(a) for a in other.arguments if isinstance(a, (Array, Input))
        )
    return any(
        number.operator in ("/", ">>")
        and number.operands[0].operator not in ("+", "-")
        and (number.operands[0].roots | arrays) & unseen
        for number in walk(launch.grid)
    )


def _lower_bound(number: Number, known: dict[Number, int | None]) -> int | None:
    """A bound that is not negative, if one is plain. Inputs are at least 1."""
    if number.value is not None or number.operator == "input":
        least = 1 if number.value is None else number.value
        return least if least >= 0 else None
    bounds = [known[operand] for operand in number.operands]
    if None in bounds:
        return None
    first, last = bounds[0] or 0, bounds[-1] or 0
    if number.operator == "-":
        is_constant = number.operands[1].value is not None
        return first - last if is_constant and first >= last else None
    return {"variable": first, "+": first + last, "*": min(first, last)}.get(
        number.operator, 0
    )


class HostFunction:
    """One function, for the launches of one run."""

    def __init__(self, launches: list[Resolved]) -> None:
        self.lines: list[tuple[str, int]] = []
        self.parameters: list[str] = []
        self.names: dict[object, str] = {}
        self.unknowns: dict[object, int] = {}
        self.taken = RESERVED.union(*(re.findall(r"\w+", r.name) for r in launches))
        for resolved in launches:
            self._add_launch(resolved)

    def text(self, name: str) -> list[Text]:
        # The source's macros often have the same names as Python's variables.
        names = list(self.names.values())
        head = "".join(f'#pragma push_macro("{n}")\n#undef {n}\n' for n in names)
        head += f"void {name}({', '.join(self.parameters)}) {{\n"
        tail = "}\n" + "".join(f'#pragma pop_macro("{n}")\n' for n in names)
        body = [generated(f"  {line}\n", offset) for line, offset in self.lines]
        return [generated(head, self.lines[-1][1]), *body, generated(tail)]

    def _declare(self, key: object, name: str) -> str:
        name = name if name.isascii() and not name.startswith("__") else "value"
        while name in self.taken:
            name += "_"
        self.taken.add(name)
        return self.names.setdefault(key, name)

    def _unknown(self, value: object, type_name: str) -> str:
        """Calls with the same argument are taken to give the same value."""
        key = value if isinstance(value, Unknown) else object()
        index = self.unknowns.setdefault(key, len(self.unknowns))
        return f"pythonValue_<{type_name}>({index})"

    def _spell(self, number: Number, context: int = 0) -> str:
        if number.operator == "literal":
            return str(int(number.value or 0))
        if number.operator in ("input", "variable"):
            return self.names.get(number) or self._define(number)
        level, operands = PRECEDENCE[number.operator], number.operands
        tighter = [self._spell(operand, level + 1) for operand in operands]
        if number.operator == "!":
            code = f"!{tighter[0]}"
        elif number.operator == "?":
            code = "{} ? {} : {}".format(*tighter)
        else:
            left = self._spell(operands[0], level)
            left += "L" * (number.operator == "<<" and left.isdigit())
            code = f"{left} {number.operator} {tighter[1]}"
        return f"({code})" if level < context else code

    def _define(self, number: Number) -> str:
        name = self._declare(number, number.name)
        if number.operator == "input":
            self.parameters.append(f"long {name}")
            line = f"if ({name} < 1 || {name} > {LARGEST_INPUT}) return;"
        else:
            line = f"const long {name} = {self._spell(number.operands[0])};"
        self.lines.append((line, number.offset))
        return name

    def _size(self, array: Array, resolved: Resolved) -> str | None:
        """The size in bytes, if it depends on no inputs but those of the launch."""
        shape, launch = array.shape, resolved.launch
        extents = [shape.measure("size")] if isinstance(shape, Input) else shape
        if extents is None or not array.dtype or roots_of(extents) & launch.doubts:
            return None
        inputs = {n for n in walk(extents) if n.operator == "input"}
        if not inputs.issubset(walk(resolved.numbers)):
            return None
        factors = [
            self._spell(n, PRECEDENCE["*"] + bool(i)) for i, n in enumerate(extents)
        ]
        if all(factor.isdigit() for factor in factors[:2]) and len(factors) > 1:
            factors[0] += "L"
        if array.dtype != "bytes":
            factors.append(f"sizeof({DTYPES[array.dtype][0]})")
        return " * ".join(factors)

    def _buffer(self, memory: Array | Input, resolved: Resolved) -> str:
        if memory in self.names:
            return self.names[memory]
        size = self._size(memory, resolved) if isinstance(memory, Array) else None
        name = self._declare(memory, memory.name or "buffer")
        if size:
            line = f"void *{name}; cudaMalloc(&{name}, {size}); pythonFill_({name});"
            self.lines.append((line, memory.offset))
        elif isinstance(memory, Input) or isinstance(memory.shape, Input):
            self.parameters.append(f"void *{name}")
        else:
            line = f"void *{name} = {self._unknown(memory, 'void *')};"
            self.lines.append((line, memory.offset))
        return name

    def _argument(self, resolved: Resolved, index: int) -> str:
        value, kind = _memory(resolved.launch.arguments[index]), resolved.kinds[index]
        type_name = f"PythonParameter_<{index}, decltype(&{resolved.name})>::Type_"
        if kind is Kind.POINTER and isinstance(value, (Array, Input)):
            return f"({type_name}){self._buffer(value, resolved)}"
        if kind is Kind.INTEGER and (number := as_number(value)):
            return self._spell(number)
        return self._unknown(value, type_name)

    def _dimensions(self, extents: Iterable[Number]) -> str:
        spelled = [self._spell(extent) for extent in extents]
        while spelled[1:] and spelled[-1] == "1":
            spelled.pop()
        return f"dim3({', '.join(spelled)})"

    def _conditions(self, resolved: Resolved) -> list[str]:
        facts = [fact for fact in resolved.launch.facts if fact in resolved.numbers]
        conditions = [self._spell(fact, PRECEDENCE["&&"]) for fact in facts]
        # C++ divides as Python does only where nothing is negative.
        bounds: dict[Number, int | None] = {}
        for number in walk(resolved.numbers):
            bounds[number] = _lower_bound(number, bounds)
            for operand in number.operands if number.operator in ("/", "%") else ():
                if bounds[operand] is None:
                    conditions.append(f"{self._spell(operand, PRECEDENCE['+'])} >= 0")
        return list(dict.fromkeys(conditions))

    def _add_launch(self, resolved: Resolved) -> None:
        launch = resolved.launch
        shape = [self._dimensions(launch.grid), self._dimensions(launch.block)]
        shape += [self._spell(launch.shared)] if launch.shared else []
        arguments = [self._argument(resolved, i) for i in range(len(resolved.kinds))]
        line = f"{resolved.name}<<<{', '.join(shape)}>>>({', '.join(arguments)});"
        if conditions := self._conditions(resolved):
            line = f"if ({' && '.join(conditions)}) {line}"
        entry = (f"{line} cudaDeviceSynchronize();", launch.offset)
        if entry not in self.lines:
            self.lines.append(entry)


def with_host_code(source: Source, results: Results) -> Text:
    """The source, followed by its instantiations and launches."""
    if not source.launches and not source.instantiations:
        return source.text
    code = strip_comments(source.text.string)
    resolved = [_resolve(code, launch) for launch in source.launches[:MAX_LAUNCHES]]
    written = {r.launch for r in resolved if r}
    others = [x for s in results.sources for x in s.launches if x not in written]
    runs: dict[object, list[Resolved]] = {}
    for r in resolved:
        if r and not _may_be_completed(r.launch, others, results):
            runs.setdefault(r.launch.entry, []).append(r)

    parts = [source.text, generated("\n\n")]
    for index, (name, offset) in enumerate(source.instantiations.items()):
        parts.append(generated(f"auto *pythonInstance{index}_ = &{name};\n", offset))
    parts += [generated(PRELUDE)] if runs else []
    for index, launches in enumerate(runs.values()):
        parts += HostFunction(launches).text(f"pythonLaunch{index}_")
    return Text(run for part in parts for run in part.runs)
