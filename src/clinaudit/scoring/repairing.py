"""Reading JSON that does not parse. json-repair proposes a reading, which counts only if it guessed nothing."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from clinaudit.scoring.text import spelled_loosely

# Quotation marks, backslashes and spaces are all that a repair may add or remove freely.
_TOKEN = re.compile(r"\w+(?:\.\d+)?|[!#-&(-/:-@\[\]^`{-~−–—≤≥]")
_COMMENT = re.compile(r"(?://|#).*|/\*(?s:.*?)\*/")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|([bfnrt])|\\)")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")
_PLAIN_KEY = re.compile(r"""[^"“”,:\n]+""")
_COMMA_OR_NONE = ",?"


class Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object with repeated keys kept, since they may disagree."""


def repaired(source: str) -> tuple[Any, bool]:
    """Return the object or array that the source means, or None, and whether every field of it is beyond doubt.

    The repair must keep every word, number and bracket in order, so nothing was completed, dropped or
    repeated. From where it does not, and where a stray quotation mark leaves doubt, a field is None.
    """
    import json_repair  # Most runs never need it.

    try:
        value = json_repair.loads(source, skip_json_loads=True)
        json.dumps(value, ensure_ascii=False).encode()  # It fails on text that could not be saved.
        if not isinstance(value, dict | list):
            return None, False
        unescaped = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", source)
        end = _follow(unescaped, 0, _tokens(value))
        whole = end is not None and not _TOKEN.search(unescaped, end)
        if not whole and not (isinstance(value, dict) and (value := _leading_fields(unescaped, value))):
            return None, False
        doubts: list[str] = []
        return _without_doubts(value, source, doubts), whole and not doubts
    except Exception:  # The library promises no kind of error, and reading a reply must not fail.
        return None, False


def _leading_fields(source: str, fields: dict[str, Any]) -> dict[str, Any]:
    """Return the fields before the fault: each as written, named once, and followed by a comma and the next key."""
    kept, position = {}, _follow(source, 0, ["{"])
    for key, following in pairwise(fields):
        if position is None or (position := _follow(source, position, _field(key, fields[key]))) is None:
            break
        if _follow(source, position, [",", *_field(following)]) is None:
            break
        position = _follow(source, position, [","])
        if len(re.findall(rf"""\b{spelled_loosely(key)}["'”]? *:""", source, re.IGNORECASE)) == 1:
            kept[key] = fields[key]
    return dict.fromkeys(fields) | kept if kept else {}


def _follow(source: str, position: int, tokens: Iterable[str]) -> int | None:
    """Return where the tokens end in the source, if they are what comes next there, comments aside."""
    for expected in tokens:
        wanted = "," if expected == _COMMA_OR_NONE else _spelling(expected)
        token = _TOKEN.search(source, position)
        while token and _spelling(token[0]) != wanted and (comment := _COMMENT.match(source, token.start())):
            position = comment.end()
            token = _TOKEN.search(source, position)
        if token and _spelling(token[0]) == wanted:
            position = token.end()
        elif expected != _COMMA_OR_NONE:
            return None
    return position


def _field(key: str, *value: Any) -> list[str]:
    # A key that is not plain took in part of a value, and so must match nothing.
    name = _tokens(key) if _PLAIN_KEY.fullmatch(key) else [""]
    return [*name, ":", *(token for each in value for token in _tokens(each))]


def _spelling(token: str) -> str:
    if _DECIMAL.fullmatch(token):
        return token.rstrip("0")
    return "null" if token == "None" else token.lower()


def _tokens(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for key, inner in value.items():
            yield from (*_field(key, inner), _COMMA_OR_NONE)
        yield "}"
    elif isinstance(value, list):
        yield "["
        for index, inner in enumerate(value, 1):
            yield from (*_tokens(inner), "," if index < len(value) else _COMMA_OR_NONE)
        yield "]"
    else:
        yield from _TOKEN.findall(value if isinstance(value, str) else json.dumps(value))


def _without_doubts(value: Any, source: str, doubts: list[str]) -> Any:
    # After an unpaired quotation mark, what looks like a key may still be inside that string.
    if doubts and doubts[-1].count('"') % 2:
        return None
    if isinstance(value, dict):
        return Pairs((key, _without_doubts(inner, source, doubts)) for key, inner in value.items())
    if isinstance(value, list) and not all(
        _stands_alone(each, source) for each in value if isinstance(each, str)
    ):
        doubts.append("")
        return None
    if isinstance(value, list):
        return [_without_doubts(inner, source, doubts) for inner in value]
    if isinstance(value, str) and _has_stray_quote(value, source):
        doubts.append(value)
        return None
    return value


def _stands_alone(item: str, source: str) -> bool:
    """Return whether a list's item has both its quotation marks or neither. With one, its bounds were guessed."""
    quoted = (json.dumps(item), json.dumps(item, ensure_ascii=False), f"'{item}'", f"“{item}”", repr(item))
    if re.search(r"""["'],? ["']""", item):
        return False
    if any(each in source for each in quoted):
        return True
    return not re.search("[\"']", item) and bool(re.search(rf"[\[,]\s*+{re.escape(item)}\s*+[,\]]", source))


def _has_stray_quote(value: str, source: str) -> bool:
    if re.search(r"'\s*[|/:,]\s*'|' or '", value) and f'"{value}"' not in source:
        return True
    return '"' in value and f"'{value}'" not in source and json.dumps(value, ensure_ascii=False) not in source
