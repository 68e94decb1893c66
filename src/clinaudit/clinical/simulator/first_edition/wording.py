"""Put back what a bundled domain's files held in the first edition."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from clinaudit.core.errors import InputError

FILE = "first-edition.yaml"


def restored(data: Any, then: Mapping[str, Any]) -> Any:
    """Return a file's data with the old value at each dotted path. A list's items are numbered from 1."""
    for path, value in then.items():
        try:
            data = _replaced(data, path.split("."), value)
        except (LookupError, TypeError, ValueError):
            raise InputError(f"{FILE}: the domain has no '{path}'. Remove that line, or the file.") from None
    return data


def _replaced(data: Any, path: list[str], value: Any) -> Any:
    """Copy what is changed, since YAML anchors may share it."""
    key = int(path[0]) - 1 if isinstance(data, list) else {"true": True, "false": False}.get(path[0], path[0])
    changed = copy(data)
    changed[key] = _replaced(data[key], path[1:], value) if path[1:] else value
    return changed
