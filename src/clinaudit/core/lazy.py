"""A package's names, each imported when it is first used."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any


def imported(package: str, homes: Mapping[str, str], name: str) -> Any:
    """Give a name from the package's module that `homes` lists for it, as the package's `__getattr__` should."""
    if name not in homes:
        raise AttributeError(f"module '{package}' has no attribute '{name}'")
    return getattr(import_module(f"{package}.{homes[name]}"), name)
