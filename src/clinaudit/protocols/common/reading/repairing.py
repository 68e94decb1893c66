"""Reading JSON that does not parse. json-repair proposes a reading, which counts only if it guessed nothing."""

import json
import re
from collections.abc import Iterator
from typing import Any

import json_repair

# Quotation marks, backslashes and spaces are all that a repair may add or remove freely.
_TOKEN = re.compile(r"\w+(?:\.\d+)?|[!#-&(-/:-@\[\]^`{-~−–—≤≥]")
_COMMENT = re.compile(r"(?://|#).*|/\*(?s:.*?)\*/")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|([bfnrt])|\\)")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")
_PLAIN_KEY = re.compile(r"""[^"“”,:\n]+""")
_COMMA_OR_NONE = ",?"


def repaired(source: str) -> tuple[Any, bool]:
    """The object or array that the source means, or None, and whether every field of it is beyond doubt.

    The repair must keep every word, number and bracket in order, so nothing was completed, dropped or
    repeated. A field that a stray quotation mark leaves in doubt is None.
    """
    try:
        value = json_repair.loads(source, skip_json_loads=True)
        if not isinstance(value, dict | list) or not _says_the_same(source, value):
            return None, False
        doubts: list[str] = []
        return _without_doubts(value, source, doubts), not doubts
    except Exception:  # The library promises no kind of error, and reading a reply must not fail.
        return None, False


def _says_the_same(source: str, value: Any) -> bool:
    source = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", source)
    position = 0
    for expected in _tokens(value):
        wanted = "," if expected == _COMMA_OR_NONE else _spelling(expected)
        token = _TOKEN.search(source, position)
        while token and _spelling(token[0]) != wanted and (comment := _COMMENT.match(source, token.start())):
            position = comment.end()
            token = _TOKEN.search(source, position)
        if token and _spelling(token[0]) == wanted:
            position = token.end()
        elif expected != _COMMA_OR_NONE:
            return False
    return not _TOKEN.search(source, position)


def _spelling(token: str) -> str:
    if _DECIMAL.fullmatch(token):
        return token.rstrip("0")
    return "null" if token == "None" else token.lower()


def _tokens(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for key, inner in value.items():
            if not _PLAIN_KEY.fullmatch(key):
                raise ValueError("Part of a value was taken for a key.")
            yield from (*_tokens(key), ":", *_tokens(inner), _COMMA_OR_NONE)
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
    if isinstance(value, list):
        return [_without_doubts(inner, source, doubts) for inner in value]
    if isinstance(value, str) and _has_stray_quote(value, source):
        doubts.append(value)
        return None
    return value


def _has_stray_quote(value: str, source: str) -> bool:
    if re.search(r"'\s*[|/:,]\s*'|' or '", value) and f'"{value}"' not in source:
        return True
    return '"' in value and f"'{value}'" not in source and json.dumps(value, ensure_ascii=False) not in source


class Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object with repeated keys kept, since they may disagree."""
