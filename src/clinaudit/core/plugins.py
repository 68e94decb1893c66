"""Protocols and model adapters, found through entry points and loaded only when named."""

import sys
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any, Literal

from clinaudit.core.errors import InputError, suggestion

Group = Literal["protocols", "models"]


def plugin_names(group: Group) -> list[str]:
    return sorted(_installed(group, *sys.path).names)


def load_plugin(group: Group, name: str) -> Any:
    for entry in _installed(group, *sys.path).select(name=name):
        return entry.load()
    what = "protocol" if group == "protocols" else "kind of model"
    raise InputError(f"There is no {what} called '{name}'. {suggestion(name, plugin_names(group))}")


@cache
def _installed(group: Group, *search_path: str) -> EntryPoints:
    """Scan the installed packages once for each search path, since a scan takes a tenth of a small run."""
    return entry_points(group=f"clinaudit.{group}")
