"""Finding JSON anywhere in a reply, and what it gives for a key."""

import json
import re
from functools import cache
from typing import Any, NamedTuple

from clinaudit.scoring.repairing import Pairs, repaired
from clinaudit.scoring.text import spelled_loosely, squashed

_START = re.compile(
    r"""\{\s*+(?:(?://|#)[^\n]{0,200}+\s++){0,3}(?:(?P<quoted>["'“])|[\w-]{1,80}+["']? ?:)|\[\s*+["'“{\d]"""
)
_BRACKET = re.compile(r"[{}\[\]]")
_REST_OF_OBJECT = re.compile(r""".*+(?:\n[ \t]*+(?:["'“}\]]|(?<=[ \t])[{\w]).*+)*+""")
_WHOLE_VALUE_LAST = re.compile(r"""(?s:(.*(?:[\w.]["']|[\]}])))\s*+(?:```)?""")
_WORDS_AMONG_NUMBERS = re.compile(r"\[\s*\d[^#/]*?[^\W\d]")
_SURROGATE_ESCAPE = re.compile(
    r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\u[dD][89a-fA-F][0-9a-fA-F]{2}"
)
_DRAFT = re.compile(
    "draft|think|thought|scratch|^reasoning|^initial$|^previous|^example|^alternative|^rejected"
)
_KEY_SIGNS = ("{", '":', "':", '" :', "' :")
_DECODER = json.JSONDecoder(object_pairs_hook=Pairs, strict=False)
# A failed start costs a pass over the text, and a repair more than that, so a reply gets only so much of each.
_MOST_FAILED_STARTS = 200
_MOST_REPAIRED = 12_000
_DEEPEST_REPAIRED = 8


class Parts(NamedTuple):
    """A text's JSON objects and arrays, the prose around them, and the objects that could not be wholly read."""

    values: list[Any]
    prose: str
    broken: str


def split_json(text: str) -> Parts:
    """Separate a text's JSON from its prose. An array also stays in the prose, since it may follow a label."""
    if "{" not in text and "[" not in text:
        return Parts([], text, "")
    if "\\" in text:
        text = _SURROGATE_ESCAPE.sub(_character, text)
    values: list[Any] = []
    prose: list[str] = []
    broken: list[str] = []
    kept_to, position, failures, allowance = 0, 0, 0, _MOST_REPAIRED
    while opening := _START.search(text, position):
        start = opening.start()
        is_object = text[start] == "{"
        try:
            value, position = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            if (failures := failures + 1) > _MOST_FAILED_STARTS:
                return Parts(
                    values, "\n".join([*prose, text[kept_to:start]]), "\n".join([*broken, text[start:]])
                )
            source, end = _to_repair(text, start, allowance)
            value, sure = repaired(source) if source else (None, False)
            allowance -= len(source)
            position = end if value is not None or (is_object and source) else _past(opening, error)
            # Braces around lines of `key: value` hide nothing, so those are read as lines.
            if value is None and source and not opening["quoted"] and "\n" in opening[0]:
                is_object = False
            if not sure:
                broken.append(text[start:position])
        if value is not None:
            values.append(value)
        if is_object:
            prose.append(text[kept_to:start])
            kept_to = position
    return Parts(values, "\n".join([*prose, text[kept_to:]]), "\n".join(broken))


def _character(escape: re.Match[str]) -> str:
    """Decode a surrogate escape. Half a pair could never be saved, and json-repair leaves a whole one in halves."""
    if escape[1]:
        return str(json.loads(f'"{escape[1]}"'))
    return escape[0] if escape[0] == "\\\\" else "\ufffd"


def _to_repair(text: str, start: int, allowance: int) -> tuple[str, int]:
    """Return the source up to its closing bracket, and where that ends. What was cut off is not repaired."""
    depths, kind = {"{": 0, "[": 0}, text[start]
    for bracket in _BRACKET.finditer(text, start, start + allowance):
        depths["{" if bracket[0] in "{}" else "["] += 1 if bracket[0] in "{[" else -1
        if max(depths.values()) > _DEEPEST_REPAIRED:
            return "", start
        if not depths[kind]:
            source = text[start : bracket.end()]
            return ("", start) if _WORDS_AMONG_NUMBERS.match(source) else (source, bracket.end())
    # Some models leave out only the last brace.
    fits = kind == "{" and depths == {"{": 1, "[": 0} and len(text) - start < allowance
    if fits and (whole := _WHOLE_VALUE_LAST.fullmatch(text, start)):
        return whole[1] + "}", len(text)
    return "", start


def _past(opening: re.Match[str], error: Exception) -> int:
    """Return where to look next. What stands inside a broken object, perhaps in one of its strings, is no answer."""
    text = opening.string
    stopped = error.pos if isinstance(error, json.JSONDecodeError) else opening.end()
    if opening[0].startswith("["):
        return opening.start() + 1 if opening[0].endswith("{") else max(stopped, opening.start() + 1)
    if str(error).startswith("Unterminated string"):
        return len(text)
    rest = _REST_OF_OBJECT.match(text, stopped)
    return rest.end() if rest and not text.startswith("{", stopped) else stopped


def in_json(values: list[Any], key: str, depth: int = 3) -> list[Any]:
    """Return the key's values at the outermost level that has it, and never those of a draft."""
    objects = [value for value in values if isinstance(value, Pairs)]
    sought = squashed(key)
    found = [value for pairs in objects for name, value in pairs if squashed(name) == sought]
    if found or not depth:
        return found
    named = [(squashed(name), value) for pairs in objects for name, value in pairs]
    inner = [value for name, value in named if name in ("final", "finalanswer", f"final{sought}")]
    inner = inner or [value for name, value in named if not _DRAFT.search(name)]
    inner += [item for value in values if isinstance(value, list) for item in value]
    return in_json(inner, key, depth - 1) if inner else []


def in_broken_json(parts: Parts, key: str) -> list[str]:
    """Return the key's values in JSON that does not parse. They are never an answer, but can contradict one."""
    texts = [
        text for text in (parts.prose, parts.broken) if text and any(sign in text for sign in _KEY_SIGNS)
    ]
    return [value for text in texts for value in _broken_pattern(key).findall(text)]


@cache
def _broken_pattern(key: str) -> re.Pattern[str]:
    name = spelled_loosely(key)
    return re.compile(
        rf"""(?:["']{name}["']|[{{,] ?{name})\s*+:\s*+["']?([^"',}}\n]*+)(?!["']\s*\|)""", re.IGNORECASE
    )
