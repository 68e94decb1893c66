"""What a YAML scalar means. The reader and the writer share these rules, so they cannot disagree."""

import re
from collections.abc import Callable
from functools import partial

TAG = "tag:yaml.org,2002:"
BACKSLASH_FIX = (
    "In double quotes a backslash starts an escape; write a Windows path in single quotes, or with /."
)


def _real(text: str) -> float:
    return float(text.replace(".", "") if text[-1].isalpha() else text)


# The core schema of YAML 1.2, except that a leading zero marks an id such as 007, which stays text.
PLAIN: dict[str, tuple[re.Pattern[str], Callable[[str], object]]] = {
    "null": (re.compile(r"(~|null|Null|NULL|)\Z"), lambda _: None),
    "bool": (re.compile(r"(true|True|TRUE|false|False|FALSE)\Z"), lambda text: text.lower() == "true"),
    "int": (
        re.compile(r"([-+]?(0|[1-9][0-9]{0,999})|0x[0-9a-fA-F]{1,999}|0o[0-7]{1,999})\Z"),
        partial(int, base=0),
    ),
    "float": (
        re.compile(
            r"([-+]?((0|[1-9][0-9]{0,999})(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
            r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))\Z"
        ),
        _real,
    ),
}

_ESCAPED = re.compile("[\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029]")
_DATA_FILE = re.compile(r"\.(csv|tsv|txt|md|xlsx?|ods|jsonl?|ya?ml|gz|py)\Z", re.IGNORECASE)


def is_mangled_path(value: str) -> bool:
    r"""Return whether this is what double quotes make of a Windows path: "data\notes.csv" has a line break in it."""
    if len(value) > 260 or not _ESCAPED.search(value):
        return False
    on_drive = value[1:2] == ":" and bool(_ESCAPED.match(value, 2))
    if _DATA_FILE.search(value):
        return on_drive or " " not in value
    # "Q:\nWhy?" and "A:\n" are prompts.
    return on_drive and "C" <= value[0] <= "H" and value[3:4].islower() and " " not in value
