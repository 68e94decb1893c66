"""A reply's shape as a grammar, so that a small model can write nothing else."""

import json
from typing import Any

from llguidance import LLMatcher

from clinaudit.core.shapes import Shape, Slot

_COMPACT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


def grammar_for(shape: Shape, max_chars: int, max_items: int) -> str:
    """Texts and lists are bounded, since a small model otherwise runs on to the token limit."""
    if shape.style == "json":
        properties = {slot.key: _bounded(slot, max_chars, max_items) for slot in shape.slots}
        return LLMatcher.grammar_from_lark(
            f"start: {_json(shape.json_schema() | {'properties': properties})}"
        )
    lines = [
        (f"{json.dumps(f'{slot.key}: ', ensure_ascii=False)} " if shape.style == "lines" else "")
        + _value(slot, max_chars, max_items)
        for slot in shape.slots
    ]
    return LLMatcher.grammar_from_lark("start: " + ' "\\n" '.join(lines))


def _value(slot: Slot, max_chars: int, max_items: int) -> str:
    if slot.kind == "labels":
        return f"({' | '.join(json.dumps(level, ensure_ascii=False) for level in slot.levels)})"
    if slot.kind == "text":
        return f"/[^\\n]{{1,{max_chars}}}/"
    return _json(_bounded(slot, max_chars, max_items))


def _bounded(slot: Slot, max_chars: int, max_items: int) -> dict[str, Any]:
    schema, text = slot.json_schema_part(), {"type": "string", "minLength": 1, "maxLength": max_chars}
    if slot.kind == "text":
        return text
    if slot.kind == "number":
        return schema if slot.whole else schema | {"multipleOf": 0.001}
    return schema if slot.kind == "labels" else {"maxItems": max_items, **schema, "items": text}


def _json(schema: dict[str, Any]) -> str:
    return f"%json {json.dumps(schema | {'x-guidance': _COMPACT})}"
