"""Makes text from outside, such as a reply, an error or a file's name, safe to store and to show."""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

_T = TypeVar("_T")

_SPACING = re.compile(r"[\t\r\v\f\u2028\u2029]")
# C0 and C1 controls, the marks that reorder text, and what XML and UTF-8 cannot hold.
_UNSAFE = re.compile(
    r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no file can, so this spells it out as an escape."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def printable(text: str) -> str:
    """Spells out, as escapes, the characters that could drive a terminal or reorder a line. Newlines stay."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", _SPACING.sub(" ", text))


def throughout(value: _T, change: Callable[[str], str]) -> _T:
    """Returns a copy of nested lists, tuples, dicts and dataclasses with `change` applied to every string."""

    def changed(part: Any) -> Any:
        if isinstance(part, str):
            return change(part)
        if part is None or type(part) in (int, float, bool):
            return part
        if isinstance(part, dict):
            return {changed(key): changed(each) for key, each in part.items()}
        if type(part) in (list, tuple):
            return type(part)(map(changed, part))
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{f.name: changed(getattr(part, f.name)) for f in fields(part) if f.init})
        return part

    result: _T = changed(value)
    return result
