# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Python's string operations on mapped text. Each raises NotConstant if it must."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping

from mapped import Text, concatenate, generated, printable
from values import Call, Items, constant, elements

PERCENT = r"%(?:\((?P<key>[^)]*)\))?(?P<spec>[-#0 +]*\d*(?:\.\d+)?[hlL]?.?)"
FIELD = r"\{\{|\}\}|\{(?P<key>\w*)(?:!(?P<as>[sr]))?(?::(?P<spec>[^{}]*))?\}|[{}]"
DOLLAR = r"\$(?:\$|(?P<key>[A-Za-z_]\w*)|\{(?P<braced>[A-Za-z_]\w*)\})?"


class NotConstant(Exception):
    """The result depends on the run, or the operation would fail."""


def render(value: object, spec: str, offset: int, conversion: str = "") -> Text:
    """'value' as it takes the place of the placeholder at 'offset'."""
    plain = constant(value)
    if plain is None or re.search(r"\d{4}", spec):
        raise NotConstant
    try:
        plain = {"r": repr, "s": str, "a": ascii}.get(conversion, lambda v: v)(plain)
        string = spec % plain if conversion == "%" else format(plain, spec)
    except (ValueError, TypeError, OverflowError):
        raise NotConstant from None
    # Findings in a whole statement belong where it was written.
    if isinstance(value, Text) and string == value.string and ";" in string:
        return value.nested({})
    return generated(printable(string), offset)


def _fill(
    text: Text,
    pattern: str,
    escapes: Mapping[str, str | None],
    field: Callable[[re.Match[str], int], Text],
) -> Text:
    """Decodes the escapes that 'pattern' matches, and fills in the other matches."""
    meanings = {spelling: character for character, spelling in escapes.items()}

    def parts() -> Iterator[Text]:
        runs, done = [], 0
        for match in re.finditer(pattern, text.string):
            runs += text.cut(done, match.start()).runs
            done = match.end()
            if match[0] in meanings:
                runs += text.cut(*match.span()).meaning(meanings[match[0]]).runs
            else:
                yield Text(runs).nested(escapes)
                yield field(match, text.offset(match.start()))
                runs = []
        yield Text(runs + text.cut(done).runs).nested(escapes)

    return concatenate(parts())


def _named(value: object) -> dict[object, object]:
    return (value.mapping() if isinstance(value, Items) else None) or {}


def percent(text: Text, operand: object) -> Text:
    listed = elements(operand)
    remaining, named = iter([operand] if listed is None else listed), _named(operand)

    def field(match: re.Match[str], offset: int) -> Text:
        value = named.get(match["key"]) if match["key"] else next(remaining, None)
        return render(value, "%" + match["spec"], offset, "%")

    return _fill(text, PERCENT, {"%": "%%"}, field)


def _format(text: Text, call: Call) -> Text:
    remaining = iter(call.positional)

    def field(match: re.Match[str], offset: int) -> Text:
        key = match["key"]
        if key is None:
            raise NotConstant
        position = int(key) if re.fullmatch("[0-9]{1,3}", key) else None
        value = call.get(position, key) if key else next(remaining, None)
        return render(value, match["spec"] or "", offset, match["as"] or "")

    return _fill(text, FIELD, {"{": "{{", "}": "}}"}, field)


def substitute(text: Text, call: Call, safe: bool) -> Text:
    """string.Template's substitute(), or its safe_substitute()."""
    named = _named(call.get(0))
    named.update(call.keywords.items())
    if not call.complete or (call.positional and not _named(call.get(0))):
        raise NotConstant

    def field(match: re.Match[str], offset: int) -> Text:
        key = match["key"] or match["braced"]
        if safe and key not in named:
            return generated(match[0], offset)
        return render(named.get(key), "", offset)

    return _fill(text, DOLLAR, {"$": "$$"}, field)


def dedent(text: Text) -> Text:
    lines = text.string.split("\n")
    parts, start, margin = [], 0, ""
    for index, kept in enumerate(textwrap.dedent(text.string).split("\n")):
        end = start + len(lines[index])
        if kept:
            margin = lines[index][: -len(kept)]
        # The margin is part of how the line break before it is spelled.
        if index:
            parts.append(text.cut(start - 1, end - len(kept)).meaning("\n"))
        parts.append(text.cut(end - len(kept), end))
        start = end + 1
    return concatenate(parts).nested({"\n": "\n" + margin})


def _join(separator: Text, value: object) -> Text:
    items = elements(value)
    if items is None:
        raise NotConstant
    parts = []
    for item in items:
        if not isinstance(item, Text):
            raise NotConstant
        parts += [generated(separator.string), item]
    return concatenate(parts[1:])


def call_method(text: Text, name: str, call: Call) -> object:
    first, second = call.get(0), call.get(1)
    if name in ("encode", "decode"):
        return text
    if name == "format":
        return _format(text, call)
    if name == "join":
        return _join(text, first)
    if name == "split" and not call.arguments():
        words = re.finditer(r"\S+", text.string)
        return Items((text.cut(*word.span()) for word in words), mutable=True)
    if name == "replace" and len(call.arguments()) == 2 and isinstance(first, Text):
        if first.string and isinstance(second, Text):
            old = re.escape(first.string)
            # New text must not form the pattern, even with its neighbours.
            banned = dict.fromkeys(first.string)
            return _fill(text, old, banned, lambda _, at: render(second, "", at))
    if name in ("strip", "lstrip", "rstrip") and (not first or isinstance(first, Text)):
        blanks = first.string if isinstance(first, Text) else None
        low = len(text.string) - len(text.string.lstrip(blanks))
        high = len(text.string.rstrip(blanks))
        return text.cut(low * (name != "rstrip"), None if name == "lstrip" else high)
    raise NotConstant
