# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads enough of a kernel's parameters to launch it without a compile error."""

from __future__ import annotations

import re
from enum import Enum, auto

INTEGER = re.compile(
    r"(?:\s*\b(?:const|(?:un)?signed|short|int|long|bool|uint|size_t|ptrdiff_t"
    r"|u?int(?:16|32|64)_t)\b)+\s*\w*\s*"
)
ATTRIBUTE = r"(?:__launch_bounds__\s*\((?:[^()]|\([^()]*\))*\)|__global__|void|static)"
# A kernel may share its name with these, and then has no one type.
OVERLOADED = set(
    "abs ceil cos exp floor log max min norm pow round sin sqrt tanh".split()
)


class Kind(Enum):
    POINTER = auto()
    INTEGER = auto()
    OTHER = auto()


def _split(parameters: str) -> list[str]:
    parts, depth = [""], 0
    for character in parameters:
        depth += (character in "<[") - (character in ">]")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [] if parameters.strip() in ("", "void") else parts


def _kind(code: str, parameter: str) -> Kind:
    for word in re.findall(r"\w+", parameter)[:-1]:
        alias = rf"typedef\s+([\w\s*]+?)\s*\b{word}\s*;|#\s*define\s+{word}[ \t]+(.*)"
        meanings = re.findall(rf"{alias}|using\s+{word}\s*=([^;]*)", code)
        if len(meanings) == 1:
            parameter = parameter.replace(word, "".join(meanings[0]), 1)
    if re.search(r"[*\[]", re.sub("<.*>", "", parameter)):
        return Kind.POINTER
    return Kind.INTEGER if INTEGER.fullmatch(parameter) else Kind.OTHER


def _namespaces(before: str) -> list[str]:
    """The namespaces that are still open at the end of 'before'."""
    scopes = []
    for brace in re.finditer(r"(?:namespace\s+([\w:]+)\s*)?\{|\}", before):
        if brace[0] != "}":
            scopes.append(brace[1])
        elif scopes:
            scopes.pop()
    return list(filter(None, scopes))


def find_kernel(code: str, name: str) -> tuple[str, list[Kind]] | None:
    """The full name and the parameters of the one kernel so named. No comments."""
    parts = re.fullmatch(r"&?(?:\w*::)*(\w+)(<.*>)?", name.strip())
    if not parts or parts[1] in OVERLOADED:
        return None
    pattern = rf"(?:\b{ATTRIBUTE}\s*){{2,4}}\b{parts[1]}\s*\(([^()]*)\)\s*\{{"
    found = [m for m in re.finditer(pattern, code) if "__global__" in m[0]]
    if len(found) != 1 or re.search(r"#|\.\.\.|&", found[0][1]):
        return None
    before = code[: found[0].start()]
    if before.rstrip().endswith(">") and not parts[2]:
        if re.search(r"template\s*<[^;{}]*$", before):
            return None
    full = "::".join([*_namespaces(before), parts[1]]) + (parts[2] or "")
    return full, [_kind(code, parameter) for parameter in _split(found[0][1])]
