# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What calls of built-ins, of libraries and of kernels come to."""

from __future__ import annotations

import re
from typing import NamedTuple

import arithmetic
import arrays
import formatting
from compilers import Compilations, Kernel, Module, find_compiler, program_options
from mapped import Text
from scopes import State
from sources import Launch
from values import Array, Call, Input, Items, Quotient, constant, elements

# These neither test their arguments' sizes nor change lists.
HARMLESS = re.compile(r"(?!.*assert)(builtins|numpy|cupy|pycuda|math|time|logging)\.")
INPUTS = re.compile(r"builtins\.input|(cv2|imageio|.*\.pyplot|skimage\.io).*\.imread")
ROUNDINGS = re.compile(r"(?:math|numpy|cupy)\.(ceil|floor)|builtins\.(int)")


class Template(NamedTuple):
    text: Text


def _call_builtin(name: str, call: Call) -> object:
    first, listed = call.get(0), elements(call.get(0))
    if name == "dict" and not call.positional:
        return Items(call.keywords.values(), list(call.keywords), mutable=True)
    if name in ("bytes", "str") and isinstance(first, Text):
        return first
    if call.keywords:
        return None
    if name in ("min", "max"):
        return arithmetic.extreme(
            "<" if name == "min" else ">", listed or call.positional
        )
    if name == "str" and constant(first) is not None:
        return formatting.render(first, "", call.offset)
    if name in ("tuple", "list") and listed is not None:
        return Items(listed, mutable=name == "list")
    if name == "float" and (number := arithmetic.as_number(first)):
        return Quotient(number, arithmetic.literal(1))
    return arrays.length(first) if name == "len" else None


def call_function(path: str, call: Call, compilations: Compilations) -> object:
    """None if nothing is known of the result."""
    first, name = call.get(0), path.rpartition(".")[2]
    if compiler := find_compiler(path):
        return compilations.compile(compiler, call)
    if path.startswith("cuda."):
        compilations.call_nvrtc(name, call)
        return program_options(call) if name == "ProgramOptions" else None
    if not call.complete:
        return None
    if rounding := ROUNDINGS.fullmatch(path):
        is_plain = len(call.arguments()) == 1
        return arithmetic.to_integer(rounding[1] or "int", first) if is_plain else None
    if INPUTS.fullmatch(path):
        return Input("input", call.offset)
    if path == "triton.cdiv":
        return arithmetic.to_integer("ceil", arithmetic.binary("/", first, call.get(1)))
    if isinstance(first, Text):
        if path == "string.Template":
            return Template(first)
        if path == "textwrap.dedent":
            return formatting.dedent(first)
        if path == "builtins.str.encode":
            return first
    if path == f"builtins.{name}":
        return _call_builtin(name, call)
    return arrays.call_function(path, call)


def call_method(
    value: object, name: str, call: Call, compilations: Compilations
) -> object:
    """None if nothing is known of the result."""
    if isinstance(value, Text):
        return formatting.call_method(value, name, call)
    if isinstance(value, Template) and name in ("substitute", "safe_substitute"):
        return formatting.substitute(value.text, call, name != "substitute")
    if isinstance(value, Module):
        return compilations.call_method(value, name, call)
    if isinstance(value, (Array, Input)):
        return arrays.call_method(value, name, call)
    return None


def make_launch(kernel: Kernel, method: str, call: Call, state: State) -> Launch:
    """A launch whose shape is not known has no grid."""
    arguments: list[object] | None
    if method.startswith("prepared"):
        grid, block, shared = call.get(0), call.get(1), call.get(None, "shared_size")
        arguments = call.positional[3 if "async" in method else 2 :]
    elif kernel.module.library == "pycuda":
        grid = call.keywords.get("grid", Items([arithmetic.literal(1)]))
        block, shared = call.get(None, "block"), call.get(None, "shared")
        arguments = call.positional
    else:
        grid, block = call.get(0, "grid"), call.get(1, "block")
        shared, arguments = call.get(None, "shared_mem"), elements(call.get(2, "args"))
    launch = Launch(
        kernel.name, call.offset, arguments or [], state.facts, state.doubts
    )
    extents = [arithmetic.as_numbers(elements(value)) or () for value in (grid, block)]
    launch.shared = arithmetic.as_number(shared)
    is_known = call.complete and arguments is not None and (not shared or launch.shared)
    if is_known and state.live and all(1 <= len(extent) <= 3 for extent in extents):
        launch.grid, launch.block = extents
    return launch
