"""A reply's shape as a grammar, so that a small model can write nothing else.

A model that is refused the token it wants writes nonsense from there on. So where the readers accept several
forms the model may choose. After a change here, raise `_GRAMMAR_VERSION` in adapter.py.
"""

import json
from typing import Any

from llguidance import LLMatcher

from clinaudit.core.shapes import Shape, Slot

_COMPACT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
# Tokens such as `"]` and `",` close a string. They must not pass for its opening quote and first character.
_FIRST = r"[^\x00-\x20\x22\\\[\]{}),.:;]"
_BREAK = r"/\n\n?/"
_GAP = r"/ |\n {0,4}/"


def grammar_for(shape: Shape, max_chars: int, max_items: int) -> str:
    """Return the shape's grammar. It bounds texts and lists, or a small model would run on to the token limit."""
    if shape.style == "json":
        properties = {slot.key: _bounded(slot, max_chars, max_items) for slot in shape.slots}
        return LLMatcher.grammar_from_lark(
            f"start: {_json(shape.json_schema() | {'properties': properties})}"
        )
    labelled = shape.style == "lines"
    parts = []
    for slot in shape.slots:
        ending = _literal("\n") if slot.kind in ("labels", "number") else _BREAK
        parts += [_line(slot, labelled, max_chars, max_items), ending]
    # A last text may end in a line break too, or a model that wants to add a remark would run on instead.
    parts[-1] = f"{_BREAK}?" if parts[-1] == _BREAK else ""
    return LLMatcher.grammar_from_lark(f"start: {' '.join(parts)}")


def openings(shape: Shape) -> dict[str, bytes]:
    """Give how a reply under the grammar begins, up to the end of its first answer, for each level of that answer."""
    slot = shape.slots[0]
    if shape.style == "json":
        return {level: f"{{{_literal(slot.key)}: {_literal(level)}".encode() for level in slot.levels}
    label = f"{slot.key}: " if shape.style == "lines" else ""
    return {level: f"{label}{level}\n".encode() for level in slot.levels}


def _line(slot: Slot, labelled: bool, max_chars: int, max_items: int) -> str:
    beside, below = (_literal(f"{slot.key}:{space}") if labelled else "" for space in " \n")
    if slot.kind == "labels":
        return f"{beside} ({' | '.join(map(_literal, slot.levels))})"
    if slot.kind == "number":
        return f"{beside} {_json(_bounded(slot, max_chars, max_items))}"
    if slot.kind == "text":
        return rf"{beside} /[^\n]{{1,{max_chars}}}/"
    fewest, most = slot.length or 0, slot.length or max_items
    array = _json(_bounded(slot, max_chars, max_items)) if labelled else _array(fewest, most, max_chars)
    return f"({beside} {array} | {below} {_numbered(fewest, most, max_chars)})"


def _array(fewest: int, most: int, max_chars: int) -> str:
    """Return the rule for a JSON array on one line, or with a line for each item."""
    item = rf"/\x22{_FIRST}[^\x00-\x1f\x22\\]{{0,{max_chars - 1}}}\x22/"
    later = f'("," {_GAP} {item}){{{max(fewest - 1, 0)},{most - 1}}}' if most > 1 else ""
    return f'"[" ({_GAP}? {item} {later} {_GAP}?){"" if fewest else "?"} "]"'


def _numbered(fewest: int, most: int, max_chars: int) -> str:
    item, later = rf"/{_FIRST}[^\n]{{0,{max_chars - 1}}}/", ""
    for number in range(most, 1, -1):
        later = f'({_BREAK} "{number}. " {item} {later}){"?" if number > fewest else ""}'
    return f'"1. " {item} {later}'


def _bounded(slot: Slot, max_chars: int, max_items: int) -> dict[str, Any]:
    schema, text = slot.json_schema_part(), {"type": "string", "minLength": 1, "maxLength": max_chars}
    if slot.kind == "text":
        return text
    if slot.kind == "number":
        return schema if slot.whole else schema | {"multipleOf": 0.001}
    item = schema["items"] if slot.kind == "list" and slot.levels else text | {"pattern": f"^{_FIRST}"}
    return schema if slot.kind == "labels" else {"maxItems": max_items, **schema, "items": item}


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _json(schema: dict[str, Any]) -> str:
    return f"%json {json.dumps(schema | {'x-guidance': _COMPACT})}"
