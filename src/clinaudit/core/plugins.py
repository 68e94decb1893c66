"""Protocols and model adapters, found through entry points and loaded only when named."""

from importlib.metadata import entry_points
from typing import Any, Literal

from clinaudit.core.errors import InputError, suggestion

Group = Literal["protocols", "models"]


def plugin_names(group: Group) -> list[str]:
    return sorted(entry_points(group=f"clinaudit.{group}").names)


def load_plugin(group: Group, name: str) -> Any:
    for entry in entry_points(group=f"clinaudit.{group}", name=name):
        return entry.load()
    what = "protocol" if group == "protocols" else "kind of model"
    raise InputError(f"There is no {what} called '{name}'. {suggestion(name, plugin_names(group))}")
