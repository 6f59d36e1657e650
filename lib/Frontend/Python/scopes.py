# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Variables, and what is known at one point of the program."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from arithmetic import build
from compilers import Kernel, Module
from script import Script
from values import Imported, Number, Unknown, Value, inputs_of, roots_of

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass
class State:
    """'facts' hold here, and tests that are not understood may have limited 'doubts'.

    Code that is not 'live' cannot be reached. It is read for its sources alone.
    """

    variables: dict[str, object] = field(default_factory=dict)
    facts: tuple[Number, ...] = ()
    doubts: frozenset[object] = frozenset()
    live: bool = True

    def copy(self) -> State:
        return replace(self, variables=dict(self.variables))

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            self.variables[name] = Unknown(self.variables.get(name))

    def assume(self, test: object) -> None:
        if not isinstance(test, Number):
            self.doubts |= roots_of([test])
        elif test.value is None:
            self.facts += (test,)
        elif not test.value:
            self.kill()

    def kill(self) -> None:
        """Forgets the numbers too, which would make sources that are never built."""
        if self.live:
            self.forget([n for n, v in self.variables.items() if isinstance(v, Number)])
        self.live = False


@dataclass(eq=False)
class Scope:
    """A module, a class's body or one call of a function."""

    script: Script
    state: State
    parent: Scope | None = None
    # How often the code binds each of the scope's names.
    bindings: Counter[str] = field(default_factory=Counter)
    returns: list[tuple[State, object]] = field(default_factory=list)
    finished: bool = False

    def lookup(self, name: str) -> object:
        """Raises KeyError for a name that no scope binds."""
        if name in self.state.variables:
            # Code that is called later could see any of the values.
            value = self.state.variables[name]
            is_stale = self.finished and self.bindings[name] > 1
            return (
                Unknown(value)
                if is_stale and not isinstance(value, Imported)
                else value
            )
        if name in self.bindings and self.parent:
            return Unknown()
        if self.parent:
            return self.parent.lookup(name)
        raise KeyError(name)


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    scope: Scope
    script: Script
    defaults: dict[str, object]
    # The state at the definition, without its variables.
    context: State
    owner: Class | None = None
    receiver: Instance | None = None


@dataclass(eq=False)
class Class:
    members: dict[str, object]
    # How often the class assigns each attribute.
    stores: Counter[str]


@dataclass(eq=False)
class Instance(Value):
    of: Class
    attributes: dict[str, object] = field(default_factory=dict)


@lru_cache(maxsize=None)
def own_nodes(*nodes: ast.AST) -> list[ast.AST]:
    """All that is in 'nodes', but not in the functions and classes that they define."""
    found = list(nodes)
    for node in found:
        if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            found += ast.iter_child_nodes(node)
    return found


@lru_cache(maxsize=None)
def bindings(*nodes: ast.AST) -> Counter[str]:
    """How often 'nodes' bind each name. In a loop, once counts as twice."""
    names: Counter[str] = Counter()
    for node in own_nodes(*nodes):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names[node.id] += 1
        elif isinstance(node, ast.alias):
            names[node.asname or node.name.partition(".")[0]] += 1
        elif isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
            names.update(bindings(*ast.iter_child_nodes(node)).keys())
        elif isinstance(name := getattr(node, "name", None), str):
            names[name] += 1
    return names


def either(first: object, second: object, test: object = None) -> object:
    """The value that is 'first' if 'test' holds, and otherwise 'second'."""
    if first is second or (isinstance(first, (Imported, Kernel)) and first == second):
        return first
    # A use of None would fail, so this is an optional import or a lazy compilation.
    for one, other in ((first, second), (second, first)):
        if other is None and isinstance(one, (Imported, Module, Kernel, Function)):
            return one
    if all(isinstance(value, Number) for value in (first, second, test)):
        return build("?", test, first, second)
    return Unknown(first, second, test)


def merge(before: State, ends: list[State], test: object = None) -> State:
    """The state where paths meet. 'test' chose between two of them."""
    live = [end for end in ends if end.live]
    if len(live) == 1:
        return live[0]
    ends = live or ends
    variables = dict(ends[0].variables)
    for end in ends[1:]:
        for name, other in end.variables.items():
            if variables.setdefault(name, other) is not other:
                variables[name] = either(variables[name], other, test)
    # What only some paths bind is used only where their tests hold.
    for name in variables.keys() - before.variables.keys():
        if inputs_of([variables[name]]) and any(name not in e.variables for e in ends):
            variables[name] = Unknown(variables[name])
    # Each path assumed the test or its negation. What else they assumed is lost.
    known = len(before.facts) + isinstance(test, Number)
    lost = roots_of(fact for end in ends for fact in end.facts[known:])
    doubts = frozenset().union(*(end.doubts for end in ends)) - before.doubts
    if not lost and doubts <= roots_of([test]) and not isinstance(test, Number):
        doubts = frozenset()
    return State(variables, before.facts, before.doubts | doubts | lost, bool(live))
