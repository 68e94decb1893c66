"""Finding what a reply gives for a key: in JSON anywhere in the text, or on labelled lines."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import Any

from clinaudit.protocols.common.reading.text import spelled_loosely, squashed

_START = re.compile(r'\{\s*"|\[\s*["{\d]')
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,(?=\s*[}\]])')
_LIST_ITEM = re.compile(r"\s*(?:\d{1,2}[.)]|[-*•])\s+(\S.*)")
_MENU_MARK = re.compile(r"[ \t*(]{0,8}(\w)\**[.):]\**\s+\S")
# Each failed start costs a pass over the text, so a reply made of brackets must not get endless tries.
_MOST_FAILED_STARTS = 200


class Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object with repeated keys kept, since they may disagree."""


_DECODER = json.JSONDecoder(object_pairs_hook=Pairs, strict=False)


def split_json(text: str) -> tuple[list[Any], str]:
    """The whole JSON objects and arrays in the text, and the text around them."""
    values, rest = _split(text)
    if _START.search(rest):
        mended_values, mended_rest = _split(_TRAILING_COMMA.sub(lambda found: found[1] or "", text))
        if len(mended_rest) < len(rest) and len(mended_values) and not _START.search(mended_rest):
            return mended_values, mended_rest
    return values, rest


def _split(text: str) -> tuple[list[Any], str]:
    values, rest, kept_to, position, failures = [], [], 0, 0, 0
    while failures < _MOST_FAILED_STARTS and (start := _START.search(text, position)):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            position, failures = start.start() + 1, failures + 1
            continue
        values.append(value)
        if isinstance(value, Pairs):  # An array stays in the text too: it may follow a label.
            rest.append(text[kept_to : start.start()])
            kept_to = position
    return values, "\n".join([*rest, text[kept_to:]])


def in_json(values: list[Any], key: str, depth: int = 3) -> list[Any]:
    """The key's values at the outermost level that has it."""
    objects = [value for value in values if isinstance(value, Pairs)]
    found = [value for pairs in objects for name, value in pairs if squashed(name) == squashed(key)]
    if found or not depth:
        return found
    inner = [value for pairs in objects for _, value in pairs]
    inner += [item for value in values if isinstance(value, list) for item in value]
    return in_json(inner, key, depth - 1) if inner else []


def in_broken_json(text: str, key: str) -> list[str]:
    """Values in JSON that does not parse. They are never an answer, but they can contradict one."""
    return [found[1] for found in _broken_pattern(key).finditer(text)]


def on_lines(text: str, key: str) -> Iterator[str | list[str]]:
    """What follows each `KEY:`. With nothing on that line, it is the next line or the list below."""
    labels = list(_label_pattern(key).finditer(text))
    for label, later in zip_longest(labels, labels[2:]):
        # Looking no further than the label after next keeps a runaway reply cheap to read.
        first, *below = text[label.end() : later.start() if later else None][:20_000].split("\n")
        # "TRIAGE: TRIAGE: C" is read at its second label.
        if _label_pattern(key).match(first.lstrip(" *")):
            first = first.split(":", 1)[-1]
        if first.lstrip().startswith("[") and "]" not in first:
            yield "\n".join([first, *below]).strip()
        elif first.strip(" \t\r*_"):
            yield first.strip()
        else:
            lines = [line for line in below if line.strip() and not line.lstrip().startswith("```")]
            if items := list_items(lines):
                yield items
            elif is_menu(lines):
                yield ""
            elif lines and lines[0].strip() == "[":
                yield "\n".join(lines)
            else:
                yield lines[0].strip() if lines else ""


def list_items(lines: list[str]) -> list[str]:
    """The numbered or bulleted items with which the lines begin. Indented lines belong to the item above."""
    items: list[str] = []
    indent = len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    for line in lines:
        if items and len(line) - len(line.lstrip()) > indent:
            continue
        if not (item := _LIST_ITEM.fullmatch(line.rstrip())):
            break
        items.append(item[1])
    return items


def is_menu(lines: list[str]) -> bool:
    """Whether the lines begin "A. …", "B. …" or "1. …", "2. …": the first mark is then no answer."""
    marks = "".join(found[1] for line in lines[:20] if (found := _MENU_MARK.match(line)))
    return marks[:2].upper() in ("AB", "01", "12") and _MENU_MARK.match(lines[0]) is not None


def lists_in(text: str) -> Iterator[list[str]]:
    """Each run of numbered or bulleted lines."""
    lines = [line for line in text.split("\n") if line.strip()][:1000]
    inside = False
    for index, line in enumerate(lines):
        is_item = _LIST_ITEM.fullmatch(line.rstrip()) is not None
        if is_item and not inside:
            yield list_items(lines[index:])
        inside = is_item or (inside and line[0].isspace())


@cache
def _label_pattern(key: str) -> re.Pattern[str]:
    name = spelled_loosely(key.rstrip(":?"))
    opening = (
        r"(?:^[ \t>#*_`\-•]{0,20}(?:\d{1,2}[.)][ \t*_]{0,8})?|(?<=[.!;|,])[ \t][ \t*_]{0,8})(?:final[ \t]+)?"
    )
    labelled = rf"{opening}{name}\??[*_`]{{0,4}}[ \t]{{0,4}}[:=：][*_]{{0,4}}"
    heading = rf"^(?:#{{1,6}}[ \t]*\**|\*\*){name}\**[ \t\r]*$"
    return re.compile(f"{labelled}|{heading}", re.IGNORECASE | re.MULTILINE)


@cache
def _broken_pattern(key: str) -> re.Pattern[str]:
    return re.compile(
        rf"""["']{spelled_loosely(key)}["']\s*:\s*["']?([^"',}}\n]*+)(?!["']\s*\|)""", re.IGNORECASE
    )
