# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Works out what Python expressions stand for, without running them."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from dataclasses import replace

import arithmetic
import arrays
import formatting
import library
from arithmetic import as_number, build, literal
from compilers import Compilations, Kernel, find_compiler
from literals import read_literal
from mapped import MAX_CHARACTERS, InputError, Text, concatenate, generated
from scopes import Class, Function, Instance, Scope, State, either
from sources import Results
from values import (
    MAX_ITEMS,
    Array,
    Call,
    Imported,
    Input,
    Items,
    Number,
    Oversized,
    Shape,
    Unknown,
    constant,
    elements,
    inputs_of,
    roots_of,
    spoil,
)

# Expressions, plus the runs of the strings that they build: some seconds of work.
MAX_WORK = 1_000_000
LITERAL_WORK = 10
SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
BUILTINS = set(
    "bool bytes dict exit float input int isinstance len list max min print quit range "
    "str tuple".split()
)
EXITS = {"sys.exit", "os._exit", "builtins.exit", "builtins.quit"}
LAUNCH_METHODS = {"prepared_call", "prepared_async_call", "prepared_timed_call"}


def truth(value: object) -> object:
    if value is None or isinstance(value, Text):
        return literal(bool(value and value.string))
    return as_number(value) or Unknown(value)


def _compare(operator: ast.cmpop, left: object, right: object) -> object:
    if isinstance(operator, (ast.Is, ast.IsNot)):
        if right is None and not isinstance(left, (Unknown, Input, Imported)):
            return literal((left is None) == isinstance(operator, ast.Is))
        return Unknown()
    symbol = SYMBOLS.get(type(operator))
    if symbol and isinstance(left, Text) and isinstance(right, Text):
        return literal(arithmetic.OPERATORS[symbol](left.string, right.string))
    return build(symbol, left, right) if symbol else Unknown(left, right)


def _prefix(value: object) -> str:
    if isinstance(value, Text):
        return value.string[:100].partition("%")[0].partition("{")[0]
    return value.prefix if isinstance(value, Unknown) else ""


def _failure(error: Exception, first: object, *others: object) -> Unknown:
    """The string that an operation on 'first' could not build."""
    kind = Oversized if isinstance(error, OverflowError) else Unknown
    return kind(first, *others, prefix=_prefix(first))


class Evaluator(ABC):
    scope: Scope

    def __init__(self, results: Results) -> None:
        self.results = results
        self.compilations = Compilations(results)
        self.entry = object()
        self.work = 0
        self.escapes = 0
        self.star_imports: list[str] = []
        # Names that a 'global' or 'nonlocal' statement lets any call change.
        self.volatile: set[str] = set()
        self.inputs: dict[object, Input] = {}
        self.kernels: set[int] = set()
        self._literals: dict[ast.expr, tuple[list[Text], list[int]]] = {}
        self._is_testing = False

    @property
    def state(self) -> State:
        return self.scope.state

    @abstractmethod
    def define(self, node: ast.Lambda) -> Function: ...

    @abstractmethod
    def invoke(self, callee: Function | Class, call: Call) -> object: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: object) -> None: ...

    def offset(self, node: ast.expr | ast.stmt | ast.arg) -> int:
        return self.scope.script.offset(node)

    def evaluate(self, node: ast.expr) -> object:
        value = getattr(self, f"_{type(node).__name__}", self._other)(node)
        if isinstance(value, Text) and not isinstance(node, ast.Name):
            self.work += len(value.runs) // 4 + len(value.string) // 1000
        self.spend(1, node)
        return value

    def spend(self, work: int, node: ast.expr | ast.stmt) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise InputError(self.offset(node), "too much Python to follow")

    def test(self, node: ast.expr) -> object:
        was_testing, self._is_testing = self._is_testing, True
        value = truth(self.evaluate(node))
        self._is_testing = was_testing
        return value

    def escape(self, *values: object) -> Unknown:
        """Hands values to code out of sight, which may test or change them."""
        self.escapes += 1
        spoil(Items(values))
        self.state.doubts |= inputs_of(values)
        return Unknown(*values)

    def _other(self, node: ast.AST) -> object:
        children = ast.iter_child_nodes(node)
        return Unknown(*(self.evaluate(c) for c in children if isinstance(c, ast.expr)))

    def _read_literal(self, node: ast.expr) -> tuple[list[Text], list[int]]:
        if node not in self._literals:
            self.spend(LITERAL_WORK, node)
            self._literals[node] = read_literal(self.scope.script, node)
            texts = self._literals[node][0]
            self.kernels.update([at for t in texts for at in t.kernel_offsets][:1])
        return self._literals[node]

    def _Constant(self, node: ast.Constant) -> object:
        value = node.value
        if isinstance(value, (str, bytes)):
            is_long = len(value) > MAX_CHARACTERS
            return Oversized() if is_long else self._read_literal(node)[0][0]
        if isinstance(value, int):
            return arithmetic.integer(value)
        return value if value is None or isinstance(value, float) else Unknown()

    def _JoinedStr(self, node: ast.JoinedStr) -> object:
        texts, offsets = self._read_literal(node)
        fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
        values = [self.evaluate(field.value) for field in fields]
        parts = texts[:1]
        try:
            for i, field in enumerate(fields):
                spec = field.format_spec and constant(self.evaluate(field.format_spec))
                if field.format_spec and spec is None:
                    raise formatting.NotConstant
                conversion = chr(field.conversion) if field.conversion > 0 else ""
                text = formatting.render(
                    values[i], str(spec or ""), offsets[i], conversion
                )
                parts += [text, texts[i + 1]]
            return concatenate(parts)
        except (formatting.NotConstant, OverflowError) as error:
            return _failure(error, *texts, *values)

    def _Name(self, node: ast.Name) -> object:
        name = node.id
        if name in self.volatile:
            return Unknown()
        try:
            return self.scope.lookup(name)
        except KeyError:
            pass
        if name == "__name__":
            return generated("__main__")
        if name in BUILTINS:
            return Imported(f"builtins.{name}")
        paths = [f"{module}.{name}" for module in self.star_imports]
        return next((Imported(p) for p in paths if find_compiler(p)), Unknown())

    def _NamedExpr(self, node: ast.NamedExpr) -> object:
        value = self.evaluate(node.value)
        self.assign(node.target, Unknown(value))
        return value

    def _Lambda(self, node: ast.Lambda) -> object:
        return self.define(node)

    def _spread(self, nodes: list[ast.expr]) -> tuple[list[object], bool]:
        """The values up to the first *x that is not known, and whether that is all."""
        values: list[object] = []
        complete = True
        for node in nodes:
            if isinstance(node, ast.Starred):
                value = self.evaluate(node.value)
                more = elements(value)
            else:
                more = [value := self.evaluate(node)]
            complete = complete and more is not None and len(values) <= MAX_ITEMS
            if complete:
                values += more or []
            else:
                self.escape(value)
        return values, complete

    def _Tuple(self, node: ast.Tuple | ast.List) -> object:
        values, complete = self._spread(node.elts)
        items = Items(values, mutable=isinstance(node, ast.List))
        return items if complete else Unknown(items)

    _List = _Tuple

    def _Dict(self, node: ast.Dict) -> object:
        keys: list[object] = [key and constant(self.evaluate(key)) for key in node.keys]
        items = Items(map(self.evaluate, node.values), keys, mutable=True)
        return self.escape(items) if None in keys else items

    def _ListComp(self, node: ast.ListComp) -> object:
        before, values = self.state, []
        self.scope.state = before.copy()
        for loop in node.generators:
            values.append(self.evaluate(loop.iter))
            self.assign(loop.target, Unknown(*values))
            for test in loop.ifs:
                self.state.assume(self.test(test))
        values.append(self._other(node))
        before.doubts |= inputs_of([self.state.doubts])
        self.scope.state = before
        return Unknown(*values)

    _SetComp = _DictComp = _GeneratorExp = _ListComp

    def operate(self, node: ast.BinOp | ast.AugAssign, a: object, b: object) -> object:
        symbol = SYMBOLS.get(type(node.op), "")
        try:
            if symbol == "%" and isinstance(a, Text):
                return formatting.percent(a, b)
            if symbol == "+" and isinstance(a, Text) and isinstance(b, Text):
                return concatenate([a, b])
            if _prefix(a):
                raise formatting.NotConstant
        except (formatting.NotConstant, OverflowError) as error:
            return _failure(error, a, b)
        first, second = elements(a), elements(b)
        if symbol == "+" and first is not None and second is not None:
            return Items(first + second, mutable=isinstance(a, Items) and a.mutable)
        for array, factor in ((a, b), (b, a)):
            if isinstance(array, Array) and symbol:
                return arrays.scale(array, factor, self.offset(node))
        if symbol == "%" and not self._is_testing:
            self.results.remainders |= roots_of([a])
        return arithmetic.binary(symbol, a, b)

    def _BinOp(self, node: ast.BinOp) -> object:
        return self.operate(node, self.evaluate(node.left), self.evaluate(node.right))

    def _UnaryOp(self, node: ast.UnaryOp) -> object:
        value = self.evaluate(node.operand)
        if isinstance(node.op, ast.Not):
            return build("!", truth(value))
        return (
            arithmetic.negate(value)
            if isinstance(node.op, ast.USub)
            else Unknown(value)
        )

    def _BoolOp(self, node: ast.BoolOp) -> object:
        is_and = isinstance(node.op, ast.And)
        value = self.evaluate(node.values[0])
        before = replace(self.state)
        for operand in node.values[1:]:
            test = truth(value)
            if isinstance(test, Number) and test.value is not None:
                if bool(test.value) != is_and:
                    break
                value = self.evaluate(operand)
                continue
            self.state.assume(test if is_and else build("!", test))
            other = self.evaluate(operand)
            symbol = "&&" if is_and else "||"
            value = (
                build(symbol, test, other) if self._is_testing else Unknown(test, other)
            )
        self.state.facts, self.state.doubts = before.facts, before.doubts
        return value

    def _Compare(self, node: ast.Compare) -> object:
        values = [self.evaluate(operand) for operand in [node.left, *node.comparators]]
        result = _compare(node.ops[0], *values[:2])
        for i, operator in enumerate(node.ops[1:], 1):
            result = build("&&", result, _compare(operator, values[i], values[i + 1]))
        return result

    def _IfExp(self, node: ast.IfExp) -> object:
        test = self.test(node.test)
        if isinstance(test, Number) and test.value is not None:
            return self.evaluate(node.body if test.value else node.orelse)
        before, values = self.state, []
        for branch, condition in ((node.body, test), (node.orelse, build("!", test))):
            self.scope.state = before.copy()
            self.state.assume(condition)
            values.append(self.evaluate(branch))
        self.scope.state = before
        return either(values[0], values[1], test)

    def _Subscript(self, node: ast.Subscript) -> object:
        value, index = self.evaluate(node.value), node.slice
        if type(index).__name__ == "Index":  # Python 3.8
            index = next(
                c for c in ast.iter_child_nodes(index) if isinstance(c, ast.expr)
            )
        if not isinstance(index, ast.Slice):
            key = self.evaluate(index)
            if value == Imported("sys.argv") and constant(key) is not None:
                return self.inputs.setdefault(
                    constant(key), Input("argv", self.offset(node))
                )
            return arrays.subscript(value, key)
        bounds = [
            b and self.evaluate(b) for b in (index.lower, index.upper, index.step)
        ]
        low, high = (b.value if isinstance(b, Number) else None for b in bounds[:2])
        if isinstance(value, (Array, Input)) and bounds[0] and (low is None or low > 0):
            self.results.remainders.add(value)
        if [low, high, None].count(None) == bounds.count(None):
            if isinstance(value, Shape) and not low and high in (1, 2, 3):
                return Items(value.owner.measure("shape", i) for i in range(high))
            if isinstance(value, Items) and (listed := elements(value)) is not None:
                return Items(listed[low:high], mutable=value.mutable)
        return Unknown(value, *bounds)

    def member(self, value: object, name: str) -> object:
        if isinstance(value, Imported):
            return Imported(f"{value.path}.{name}")
        if isinstance(value, (Array, Input)):
            return arrays.attribute(value, name)
        if isinstance(value, Instance) and name in value.attributes:
            return value.attributes[name]
        owner = value.of if isinstance(value, Instance) else value
        if isinstance(owner, Class) and owner.stores[name] == 1:
            found = owner.members.get(name, Unknown())
            if isinstance(found, Function) and isinstance(value, Instance):
                return replace(found, receiver=value)
            return found
        return Unknown(value)

    def _Attribute(self, node: ast.Attribute) -> object:
        return self.member(self.evaluate(node.value), node.attr)

    def _arguments(self, node: ast.Call) -> Call:
        positional, complete = self._spread(node.args)
        call = Call(self.offset(node), positional, {}, complete)
        for keyword in node.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                call.keywords[keyword.arg] = value
            elif isinstance(value, Items) and (named := value.mapping()) is not None:
                call.keywords.update({str(key): named[key] for key in named})
            else:
                call.complete = False
        return call

    def _Call(self, node: ast.Call) -> object:
        receiver, method = None, ""
        if isinstance(node.func, ast.Attribute):
            receiver, method = self.evaluate(node.func.value), node.func.attr
            is_member = isinstance(receiver, (Imported, Instance, Class))
            callee = self.member(receiver, method) if is_member else None
        else:
            callee = self.evaluate(node.func)
        call = self._arguments(node)
        if isinstance(callee, (Function, Class)):
            return self.invoke(callee, call)
        if isinstance(receiver, Kernel):
            if method not in LAUNCH_METHODS:
                return receiver if method == "prepare" else Unknown()
            callee = receiver
        if isinstance(callee, Kernel):
            launch = library.make_launch(
                callee, method * (callee is receiver), call, self.state
            )
            launch.entry = self.entry
            callee.module.source.launches.append(launch)
            return Unknown()
        try:
            return self._call_library(callee, receiver, method, call)
        except (formatting.NotConstant, OverflowError) as error:
            text = receiver.text if isinstance(receiver, library.Template) else receiver
            return _failure(error, text, *call.arguments())

    def _call_library(
        self, callee: object, receiver: object, method: str, call: Call
    ) -> object:
        # An input can be reshaped only if its size allows.
        if method == "reshape" and not isinstance(getattr(receiver, "shape", 0), tuple):
            self.escape(receiver, *call.arguments())
        if not isinstance(callee, Imported):
            result = library.call_method(receiver, method, call, self.compilations)
            return result or self.escape(receiver, *call.arguments())
        if callee.path in EXITS:
            self.state.kill()
        result = library.call_function(callee.path, call, self.compilations)
        if isinstance(result, Input):
            self.inputs[result] = result
        if result is None and not library.HARMLESS.match(callee.path):
            return self.escape(*call.arguments())
        return result or Unknown(*call.arguments())
