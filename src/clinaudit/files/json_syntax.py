"""JSON text to values, keeping what the standard parser would lose: repeated keys and numbers as typed."""

import json
import re
from collections import Counter
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.wording import named

_VALUE_START = re.compile(r"[^\s\ufeff\x1e]")


class Number(str):
    """A JSON number, spelled as in the file."""


class RepeatedKeyObject(dict[str, Any]):
    """An object that gave one key twice. Whoever reads it knows its place, and refuses it."""

    key: str


def parse_values(name: str, text: str) -> list[tuple[int, Any]]:
    """Return each top-level value with the line it starts on: one for JSON, many for JSON Lines."""
    decoder = json.JSONDecoder(
        object_pairs_hook=json_object,
        parse_int=Number,
        parse_float=Number,
        parse_constant=lambda word: None if word == "NaN" else Number(word),
    )
    values: list[tuple[int, Any]] = []
    line, counted, end = 1, 0, 0
    while found := _VALUE_START.search(text, end):
        start = found.start()
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = decoder.raw_decode(text, start)
        except RecursionError:
            raise limits.too_deep(f"{name}, line {line}") from None
        except json.JSONDecodeError as error:
            # In JSON Lines a record that is cut short is found out only on the next line.
            cut = len(values) > 0 and error.lineno == line + 1 and error.colno == 1
            place, advice = (line, "The record is cut short.") if cut else (error.lineno, _advice(error))
            raise InputError(f"{name}, line {place}: this is not valid JSON. {advice}") from error
        values.append((line, value))
        limits.check_shape(name, len(values), 0, 0)
    return values


def refuse_repeats(value: Any, where: str) -> None:
    if isinstance(value, RepeatedKeyObject):
        raise InputError(f"{where}: the key {named(value.key)} appears twice. Rename or remove one.")


def as_json(value: Any, where: str, depth: int = 1) -> str:
    """Return a value within a record, written as JSON again."""
    if not isinstance(value, list | dict):
        return str(value) if isinstance(value, Number) else json.dumps(value, ensure_ascii=False)
    if depth > limits.NESTING:
        raise limits.too_deep(where)
    refuse_repeats(value, where)
    if isinstance(value, list):
        return "[" + ", ".join(as_json(item, where, depth + 1) for item in value) + "]"
    pairs = (f"{as_json(key, where)}: {as_json(item, where, depth + 1)}" for key, item in value.items())
    return "{" + ", ".join(pairs) + "}"


def json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(plain := dict(pairs)) == len(pairs):
        return plain
    repeating = RepeatedKeyObject(plain)
    repeating.key = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return repeating


def _advice(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos : error.pos + 30]
    before = error.doc[max(0, error.pos - 200) : error.pos].rstrip()
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return "The file ends in the middle of a value; check that it was copied whole."
    if "control character" in error.msg:
        return "Close the quote, or write a line break inside text as \\n and a tab as \\t."
    if "escape" in error.msg:
        return "Write each backslash twice."
    if "trailing comma" in error.msg or (rest[0] in "]}" and before.endswith(",")):
        return "Remove the comma before the closing bracket."
    if rest[0] in "/#":
        return "Remove the comment: JSON has none."
    if rest[0] in "'‘“”":
        return 'Use straight double quotes (") around keys and text.'
    return f"Look for a missing or stray comma, quote or bracket at column {error.colno}."
