# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Follows a program's statements in order, and its calls of its own functions."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from arithmetic import build, literal, variable
from arrays import subscript
from compilers import BUILT_AT_RUN_TIME
from expressions import MAX_WORK, Evaluator
from mapped import Text
from scopes import (
    Class,
    Function,
    Instance,
    Scope,
    State,
    bindings,
    either,
    merge,
    own_nodes,
)
from script import Script
from sources import Results
from values import (
    Array,
    Call,
    Imported,
    Input,
    Items,
    Number,
    Shape,
    Unknown,
    elements,
    inputs_of,
    roots_of,
    spoil,
)

MAX_CALL_DEPTH = 8
MAX_UNROLLED = 8
# Past this much work, calls are no longer followed and loops no longer unrolled.
AMPLE_WORK = MAX_WORK // 10
PLAIN_DECORATOR = re.compile(r"cache|memoize|staticmethod|no_grad|inference_mode")
MAY_HOLD_CUDA = re.compile(r"cupy|cuda|nvrtc|load_inline|__global__")
SHARED_MEMORY_OPT_IN = re.compile(r"(?i)max_dynamic_shared_size")


def _parameters(function: Function) -> list[ast.arg]:
    arguments = function.node.args
    return [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]


def _body(function: Function) -> Sequence[ast.AST]:
    node = function.node
    return [node.body] if isinstance(node, ast.Lambda) else node.body


def _decorators(function: Function) -> list[str]:
    return [ast.dump(d) for d in getattr(function.node, "decorator_list", [])]


def _is_plain(function: Function) -> bool:
    """Whether a call runs the body at once, with the arguments as given."""
    return (
        all(map(PLAIN_DECORATOR.search, _decorators(function)))
        and not isinstance(function.node, ast.AsyncFunctionDef)
        and not any(
            isinstance(n, (ast.Yield, ast.YieldFrom))
            for n in own_nodes(*_body(function))
        )
    )


class Interpreter(Evaluator):
    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._functions: list[Function] = []
        self._entered: set[ast.AST] = set()
        self._stack: list[ast.AST] = []
        self._mentions: set[str] = set()

    def run(self, program: list[Script | Text]) -> None:
        """Text stands for a cell that could not be parsed."""
        scripts = [part for part in program if isinstance(part, Script)]
        if not any(MAY_HOLD_CUDA.search(script.text.string) for script in scripts):
            return
        for node in (node for script in scripts for node in ast.walk(script.tree)):
            if isinstance(node, (ast.Global, ast.Nonlocal)):
                self.volatile.update(node.names)
            elif isinstance(node, (ast.Name, ast.Attribute)):
                self._mentions.add(node.id if isinstance(node, ast.Name) else node.attr)
        names = bindings(*(script.tree for script in scripts))
        self.scope = module = Scope(scripts[0], State(), None, names)
        for part in program:
            if isinstance(part, Script):
                module.script, self.state.live = part, True
                self._block(part.tree.body)
            else:
                known = self.state.variables
                words = known.keys() & set(re.findall(r"\w+", part.string))
                self.state.forget(
                    w for w in words if not isinstance(known[w], Imported)
                )
        module.finished = True
        for function in self._functions:
            if function.node not in self._entered:
                self._run_uncalled(function)
        self._finish(any(SHARED_MEMORY_OPT_IN.search(s.text.string) for s in scripts))

    def _finish(self, may_opt_in: bool) -> None:
        # The opt-in is not followed, so a launch that may need it would look refused.
        for source in self.results.sources if may_opt_in else []:
            for launch in source.launches:
                if launch.shared:
                    launch.grid = ()
        # A source that is built at run time may be made of these kernels.
        if BUILT_AT_RUN_TIME in self.results.skipped.values():
            return
        for offset in self.kernels - self.compilations.reached:
            self.results.skipped[offset] = (
                "it reaches no call that is known to compile it"
            )

    # Functions and classes.

    def define(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    ) -> Function:
        arguments = node.args
        positional = [*arguments.posonlyargs, *arguments.args]
        missing = [None] * (len(positional) - len(arguments.defaults))
        given = [*missing, *arguments.defaults, *arguments.kw_defaults]
        context = replace(self.state, variables={})
        function = Function(node, self.scope, self.scope.script, {}, context)
        for index, parameter in enumerate(_parameters(function)):
            if default := given[index]:
                function.defaults[parameter.arg] = self.evaluate(default)
        self._functions.append(function)
        return function

    def invoke(self, callee: Function | Class, call: Call) -> object:
        if isinstance(callee, Class):
            instance = Instance(callee)
            initializer = self.member(instance, "__init__")
            if isinstance(initializer, Function):
                self.invoke(initializer, call)
            return instance
        is_deep = len(self._stack) >= MAX_CALL_DEPTH or callee.node in self._stack
        if is_deep or self.work > AMPLE_WORK or not _is_plain(callee):
            return self.escape(*call.arguments())
        if callee.receiver and "staticmethod" not in "".join(_decorators(callee)):
            call = replace(call, positional=[callee.receiver, *call.positional])
        values = {}
        count = len(_parameters(callee)) - len(callee.node.args.kwonlyargs)
        for index, parameter in enumerate(_parameters(callee)):
            name = parameter.arg
            is_given = index < min(count, len(call.positional)) or name in call.keywords
            if is_given or not call.complete:
                values[name] = call.get(index if index < count else None, name)
            else:
                values[name] = callee.defaults.get(name, Unknown())
        if (rest := callee.node.args.vararg) and call.complete:
            values[rest.arg] = Items(call.positional[count:])
        if (rest := callee.node.args.kwarg) and call.complete:
            named = {k: v for k, v in call.keywords.items() if k not in values}
            values[rest.arg] = Items(named.values(), list(named), mutable=True)
        return self._enter(callee, values)

    def _enter(self, function: Function, values: dict[str, object]) -> object:
        node, caller, before = function.node, self.scope, self.state
        rest = [a.arg for a in (node.args.vararg, node.args.kwarg) if a]
        names = bindings(*_body(function)) + Counter({*values, *rest})
        self.scope = Scope(
            function.script, replace(before, variables={}), function.scope, names
        )
        for name, value in values.items():
            self._bind(name, value, self.offset(node))
        self._entered.add(node)
        self._stack.append(node)
        result = None
        if isinstance(node, ast.Lambda):
            result = self.evaluate(node.body)
        else:
            self._block(node.body)
        self._stack.pop()
        ends = [*self.scope.returns, (self.state, result)]
        ends = [end for end in ends if end[0].live] or ends[:1]
        self.scope.state = after = merge(before, [state for state, _ in ends])
        self.scope.finished = True
        self.scope = caller
        result = ends[0][1]
        for _, other in ends[1:]:
            result = either(result, other)
        before.facts, before.doubts = after.facts, after.doubts
        if not after.live:
            before.kill()
        return result

    def _run_uncalled(self, function: Function) -> None:
        """Only a function that the file never names can be given any arguments."""
        self.entry = object()
        doubts = function.context.doubts | frozenset(self.inputs.values())
        self.scope = Scope(function.script, replace(function.context, doubts=doubts))
        instance = Instance(function.owner) if function.owner else None
        initializer = function.owner and function.owner.members.get("__init__")
        if isinstance(initializer, Function) and initializer is not function:
            self._enter(initializer, self._any_arguments(initializer, instance))
            self.state.live = function.context.live
        self._enter(function, self._any_arguments(function, instance))

    def _any_arguments(
        self, function: Function, instance: Instance | None
    ) -> dict[str, object]:
        name = getattr(function.node, "name", "_")
        is_free = name not in self._mentions and not _decorators(function)
        is_free = is_free and not re.match(r"_(?!_init__|_call__)|test", name)
        values: dict[str, object] = {}
        for parameter in _parameters(function):
            value: object = Unknown()
            if instance and not values and parameter.arg in ("self", "cls"):
                value = instance
            elif is_free and function.defaults.get(parameter.arg) is not None:
                value = function.defaults[parameter.arg]
            elif is_free and parameter.arg not in function.defaults:
                value = Input(parameter.arg, function.script.offset(parameter))
                self.inputs[value] = value
            values[parameter.arg] = value
        return values

    def _FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.state.variables[node.name] = self.define(node)

    _AsyncFunctionDef = _FunctionDef

    def _ClassDef(self, node: ast.ClassDef) -> None:
        outer = self.scope
        stores = bindings(*node.body) + Counter(
            child.attr
            for child in ast.walk(node)
            if isinstance(child, ast.Attribute) and not isinstance(child.ctx, ast.Load)
        )
        self.scope = Scope(outer.script, replace(outer.state, variables={}), outer)
        self._block(node.body)
        made = Class(self.state.variables, stores)
        for member in made.members.values():
            if isinstance(member, Function) and member.scope is self.scope:
                member.scope, member.owner = outer, made
        self.scope = outer
        self.state.variables[node.name] = made

    def _Return(self, node: ast.Return) -> None:
        value = node.value and self.evaluate(node.value)
        self.scope.returns.append((self.state.copy(), value))
        self.state.kill()

    # Assignments.

    def _bind(self, name: str, value: object, offset: int) -> object:
        if isinstance(value, Number):
            value = variable(name, offset, value)
        elif isinstance(value, Array) and not value.name:
            value.name = name
        elif isinstance(value, Input) and value.name in ("input", "argv"):
            value.name = name
        self.state.variables[name] = value
        return value

    def assign(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self._bind(target.id, value, self.offset(target))
        elif isinstance(target, (ast.Tuple, ast.List)):
            is_plain = not any(isinstance(part, ast.Starred) for part in target.elts)
            is_plain = is_plain and isinstance(value, (Items, Shape))
            parts = [subscript(value, literal(i)) for i in range(len(target.elts))]
            for index, part in enumerate(target.elts):
                self.assign(part, parts[index] if is_plain else Unknown(value))
        elif isinstance(target, ast.Starred):
            self.assign(target.value, value)
        elif isinstance(target, (ast.Attribute, ast.Subscript)):
            self._store(target, self.evaluate(target.value), value)

    def _store(
        self, target: ast.Attribute | ast.Subscript, base: object, value: object
    ) -> None:
        if isinstance(base, Instance) and isinstance(target, ast.Attribute):
            name = target.attr
            if isinstance(value, Number):
                value = variable(name, self.offset(target), value)
            is_only = base.of.stores[name] == 1 and name not in {
                *base.attributes,
                *base.of.members,
            }
            base.attributes[name] = value if is_only else Unknown(value)
            base.roots |= inputs_of([value])
            return
        if isinstance(base, Class) and isinstance(target, ast.Attribute):
            base.stores[target.attr] += 2
        if isinstance(base, Array) and isinstance(target, ast.Attribute):
            base.shape = None
        elif isinstance(base, (Array, Input)):
            self.results.remainders.add(base)
        spoil(Items([base, value]))

    def _Assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def _AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.evaluate(node.value))

    def _AugAssign(self, node: ast.AugAssign) -> None:
        old, operand = self.evaluate(node.target), self.evaluate(node.value)
        value = old if isinstance(old, Array) else self.operate(node, old, operand)
        spoil(old)
        self.assign(node.target, value)

    def _Delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            self.assign(target, Unknown())

    def _Import(self, node: ast.Import) -> None:
        for alias in node.names:
            path = alias.name if alias.asname else alias.name.partition(".")[0]
            self.state.variables[alias.asname or path] = Imported(path)

    def _ImportFrom(self, node: ast.ImportFrom) -> None:
        module = "." * node.level + (node.module or "")
        for alias in node.names:
            if alias.name == "*":
                self.star_imports.append(module)
            path = f"{module}.{alias.name}"
            self.state.variables[alias.asname or alias.name] = Imported(path)

    # Control flow.

    def _block(self, body: list[ast.stmt]) -> None:
        for node in body:
            self.spend(1, node)
            getattr(self, f"_{type(node).__name__}", self._any_statement)(node)

    def _path(self, start: State, body: list[ast.stmt], test: object = None) -> State:
        self.work += len(start.variables) // 50
        self.scope.state = start.copy()
        self.state.assume(test)
        self._block(body)
        return self.state

    def _any_statement(self, node: ast.stmt) -> None:
        """Of the statements left, only 'match' has bodies."""
        subject = self._other(node)
        self.state.forget(bindings(node))
        before = self.state
        ends = [self._path(before, c.body, subject) for c in getattr(node, "cases", [])]
        if ends:
            self.scope.state = merge(before, [*ends, before])

    def _Expr(self, node: ast.Expr) -> None:
        if not isinstance(node.value, ast.Constant):
            self.evaluate(node.value)

    def _Assert(self, node: ast.Assert) -> None:
        is_and = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
        for test in getattr(node.test, "values", []) if is_and else [node.test]:
            self.state.assume(self.test(test))

    def _Raise(self, _: ast.stmt) -> None:
        self.state.kill()

    _Break = _Continue = _Raise

    def _If(self, node: ast.If) -> None:
        test, before = self.test(node.test), self.state
        escapes = self.escapes
        taken = self._path(before, node.body, test)
        other = self._path(before, node.orelse, build("!", test))
        self.scope.state = merge(before, [taken, other], test)
        # A call out of sight that ends a branch may not return, as parser.error().
        last = node.body[-1:] + node.orelse[-1:]
        if self.escapes > escapes and any(isinstance(n, ast.Expr) for n in last):
            self.state.doubts |= roots_of([test])

    def _With(self, node: ast.With | ast.AsyncWith) -> None:
        expects_failure = False
        for item in node.items:
            value = self.evaluate(item.context_expr)
            expects_failure |= "raises" in ast.dump(item.context_expr).lower()
            if item.optional_vars:
                self.assign(item.optional_vars, Unknown(value))
        if expects_failure:
            self.state.forget(bindings(*node.body))
        else:
            self._block(node.body)

    _AsyncWith = _With

    def _Try(self, node: ast.Try) -> None:
        before = self.state
        ends = [self._path(before, node.body + node.orelse)]
        imports = {
            n: v for n, v in ends[0].variables.items() if isinstance(v, Imported)
        }
        before.forget(bindings(*node.body, *node.handlers))
        before.variables.update(imports)
        ends += [self._path(before, handler.body) for handler in node.handlers]
        self.scope.state = merge(before, ends)
        # What a failed import is replaced with is not the library.
        self.state.variables.update(imports)
        self._block(node.finalbody)

    _TryStar = _Try

    def _forget_changes(self, loop: ast.stmt) -> None:
        """Leaves what holds in every iteration."""
        self.state.forget(bindings(loop))
        for node in own_nodes(loop):
            self.spend(1, loop)
            is_store = isinstance(node, ast.Subscript) and not isinstance(
                node.ctx, ast.Load
            )
            base = getattr(node, "value", None)
            if (is_store or isinstance(node, ast.Attribute)) and isinstance(
                base, ast.Name
            ):
                spoil(self.evaluate(base))

    def _For(self, node: ast.For | ast.AsyncFor) -> None:
        sequence = self.evaluate(node.iter)
        listed = elements(sequence) or []
        jumps = any(
            isinstance(n, (ast.Break, ast.Continue)) for n in own_nodes(*node.body)
        )
        if 0 < len(listed) <= MAX_UNROLLED and not jumps and self.work < AMPLE_WORK:
            for value in listed:
                self.assign(node.target, value)
                self._block(node.body)
            self._block(node.orelse)
            return
        self._forget_changes(node)
        self.assign(node.target, Unknown(roots_of([sequence]) - _constants(sequence)))
        self._loop(node, Unknown(inputs_of([sequence])))

    _AsyncFor = _For

    def _While(self, node: ast.While) -> None:
        self._forget_changes(node)
        self._loop(node, self.test(node.test))

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While, test: object) -> None:
        before = self.state
        end = self._path(before, node.body, test)
        self.scope.state = before
        # A loop can rule inputs out, but its tests of constants are about its counter.
        before.doubts |= inputs_of([test if isinstance(node, ast.While) else None])
        before.doubts |= inputs_of(
            [end.doubts - roots_of([test]), *end.facts[len(before.facts) :]]
        )
        for name in bindings(node):
            value = end.variables.get(name)
            before.variables[name] = (
                value if isinstance(value, Imported) else Unknown(value)
            )
        self._block(node.orelse)


def _constants(value: object) -> frozenset[object]:
    """The roots that are neither inputs nor kernels."""
    return frozenset(root for root in roots_of([value]) if type(root) is object)
