# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Python's integer arithmetic, as expressions that mean the same in C++."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from functools import reduce

from values import Input, Number, Quotient, Unknown, Value, constant, roots_of

# Both keep the C++ small, and within 'long'.
MAX_DEPTH = 40
MAX_BITS = 62

OPERATORS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "<<": lambda a, b: a << min(b, MAX_BITS + 1),
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": lambda a, b: bool(a and b),
    "||": lambda a, b: bool(a or b),
    "!": operator.not_,
    "?": lambda test, a, b: a if test else b,
}
ROUNDINGS: dict[str, Callable[[float], int]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "int": math.trunc,
}


def literal(value: int) -> Number:
    return Number("literal", (), value)


def integer(value: int) -> Value:
    return literal(value) if value.bit_length() <= MAX_BITS else Unknown()


def as_number(value: object) -> Number | None:
    if isinstance(value, Input):
        return value.measure("value")
    return value if isinstance(value, Number) else None


def as_numbers(values: Iterable[object] | None) -> tuple[Number, ...] | None:
    numbers = [as_number(value) for value in ([None] if values is None else values)]
    return None if None in numbers else tuple(filter(None, numbers))


def variable(name: str, offset: int, number: Number) -> Number:
    """'number' under the name that an assignment gives it."""
    if number.operator == "input" and not number.depth:
        number.name, number.offset, number.depth = name, offset, 1
    if number.operator in ("input", "variable"):
        return number
    roots = number.roots or frozenset([object()])
    return Number(
        "variable", (number,), number.value, name, offset, roots, number.depth
    )


def build(symbol: str, *arguments: object) -> Value:
    """Applies a C++ operator, where "/" and "%" round down as in Python."""
    operands = as_numbers(arguments)
    if operands is None:
        return Unknown(*arguments)
    values = [operand.value for operand in operands]
    roots, depth = roots_of(operands), 1 + max(operand.depth for operand in operands)
    if None in values:
        if depth > MAX_DEPTH or (symbol in "/%" and (values[1] or 0) < 0):
            return Unknown(*arguments)
        return Number(symbol, operands, None, roots=roots, depth=depth)
    try:
        value = OPERATORS[symbol](*values)
    except (ZeroDivisionError, ValueError):
        return Unknown(*arguments)
    if value.bit_length() > MAX_BITS:
        return Unknown(*arguments)
    # C++ rounds and shifts negative numbers in another way, and its literals are 'int'.
    if depth > MAX_DEPTH or any((v or 0) < 0 for v in values) or value >= 1 << 31:
        return Number("literal", (), value, roots=roots)
    return Number(symbol, operands, value, roots=roots, depth=depth)


def product(factors: Iterable[object]) -> object:
    return reduce(lambda a, b: build("*", a, b), list(factors) or [literal(1)])


def negate(value: object) -> object:
    if isinstance(value, float):
        return -value
    if isinstance(value, Number) and value.operator == "literal":
        return Number("literal", (), -(value.value or 0), roots=value.roots)
    if isinstance(value, Number) and value.operator == "-":
        if value.operands[0].operator == "literal" and value.operands[0].value == 0:
            return value.operands[1]
    return build("-", literal(0), value)


def _divide_up(dividend: object, divisor: object) -> Value:
    return build("/", build("-", build("+", dividend, divisor), literal(1)), divisor)


def _whole(value: object) -> object:
    """Sees through float(n) and 256.0, which only serve to make '/' exact."""
    if isinstance(value, Quotient) and value.divisor.value == 1:
        return value.dividend
    if isinstance(value, float) and value.is_integer():
        return integer(int(value))
    return value


def binary(symbol: str, left: object, right: object) -> object:
    """Applies a Python operator."""
    a, b = as_number(left), as_number(right)
    if symbol == "/":
        a, b = as_number(_whole(left)), as_number(_whole(right))
        return Quotient(a, b) if a and b and b.value != 0 else Unknown(left, right)
    if symbol == "**" and a and b:
        if a.value is not None and b.value is not None and 0 <= b.value <= MAX_BITS:
            power = integer(a.value**b.value)
            power.roots = a.roots | b.roots
            return power
        return build("*", a, a) if b.value == 2 else Unknown(a, b)
    if symbol == "+" and isinstance(left, Quotient) and b:
        dividend = build("+", left.dividend, build("*", b, left.divisor))
        return binary("/", dividend, left.divisor)
    if symbol == "//" and a and a.operator == "-" and a.operands[0].value == 0:
        if b and (b.value is None or b.value > 0):
            # -n // b, as in -(-n // b).
            return negate(_divide_up(a.operands[1], b))
    symbol = "/" if symbol == "//" else symbol
    return build(symbol, left, right) if symbol in OPERATORS else Unknown(left, right)


def to_integer(rounding: str, value: object) -> object:
    if isinstance(value, Quotient):
        if rounding == "ceil" and (value.divisor.value or 1) > 0:
            return _divide_up(value.dividend, value.divisor)
        known = constant(value)
        if rounding == "floor" or not isinstance(known, float) or known >= 0:
            return build("/", value.dividend, value.divisor)
    if isinstance(value, float) and math.isfinite(value):
        return integer(ROUNDINGS[rounding](value))
    return as_number(value) or Unknown(value)


def extreme(comparison: str, values: list[object]) -> object:
    """min() for "<", and max() for ">"."""
    if len(values) != 2:
        return Unknown(*values)
    return build("?", build(comparison, *values), *values)


def walk(numbers: Iterable[Number]) -> list[Number]:
    """All the subexpressions, each once, and after its operands."""
    found: dict[Number, None] = {}

    def visit(number: Number) -> None:
        if number not in found:
            for operand in number.operands:
                visit(operand)
            found[number] = None

    for number in numbers:
        visit(number)
    return list(found)
