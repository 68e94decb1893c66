"""Values inside JSON objects and lists, named by dotted paths such as `output.choices.0.text`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.json_syntax import as_json, parse_values, refuse_repeats

ABSENT: Any = object()
_INDEX = re.compile(r"\[(-?\d+)\]")
_POSITION = re.compile(r"-?[0-9]{1,9}")
_MOST_PATHS = 500


def dotted(name: str) -> str:
    """Turn `choices[0]`, as programmers write it, into `choices.0`."""
    return _INDEX.sub(r".\1", name.strip())


def splits(path: str) -> Iterator[tuple[str, str | None]]:
    """Yield each way to divide a path into a key and the rest. A key may hold dots, so the longest comes first."""
    yield path, None
    for dot in reversed([found.start() for found in re.finditer(r"\.", path)][: limits.NESTING]):
        yield path[:dot], path[dot + 1 :]


def opened(value: Any) -> Any:
    """Return the object or list that a text spells in JSON, or else the value as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            values = parse_values("", value)
        except InputError:
            return value
        if len(values) == 1:
            return values[0][1]
    return value


def reach(value: Any, path: str | None, where: str) -> Any:
    """Return the value at the end of a path, or ABSENT. The last item of a list is -1."""
    if path is None:
        return value
    value = opened(value)
    if isinstance(value, list):
        step, dot, rest = path.partition(".")
        if _POSITION.fullmatch(step) and -len(value) <= int(step) < len(value):
            return reach(value[int(step)], rest if dot else None, where)
    elif isinstance(value, dict):
        for key, remainder in splits(path):
            alike = [key] if key in value else [k for k in value if k.strip().casefold() == key.casefold()]
            if len(alike) == 1 and (found := reach(value[alike[0]], remainder, where)) is not ABSENT:
                refuse_repeats(value, where)
                return found
    return ABSENT


def paths_in(cells: Iterable[tuple[str, Any]]) -> list[str]:
    """Return the paths into some named cells, shallow ones first. A list is shown by its first item."""
    paths: dict[str, None] = {}
    level = [(name, opened(value)) for name, value in cells]
    for _ in range(limits.NESTING):
        level = [
            (f"{name}.{key}", item)
            for name, value in level
            if isinstance(value, dict | list)
            for key, item in (value.items() if isinstance(value, dict) else enumerate(value[:1]))
        ]
        paths |= dict.fromkeys(name for name, _ in level)
        if not level or len(paths) >= _MOST_PATHS:
            break
    return list(paths)[:_MOST_PATHS]


def as_lines(value: Any) -> str:
    """Return an object or list as a person would read it: `Key: value` and `- item`, indented by depth."""
    if isinstance(value, dict):
        entries = [(f"{key.replace('_', ' ')}:", item) for key, item in value.items()]
    elif isinstance(value, list):
        entries = [("-", item) for item in value]
    else:
        return "" if value is None else value if isinstance(value, str) else as_json(value, "")
    lines = []
    for label, item in entries:
        below = "\n  " if isinstance(item, dict | list) and label != "-" else " "
        lines.append((label + below + as_lines(item).replace("\n", "\n  ")).rstrip())
    return "\n".join(lines)
