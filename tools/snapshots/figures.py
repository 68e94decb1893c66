"""Drawing takes most of a small run's time, so a figure can be written as the list of its calls to matplotlib."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.figure import Figure

# What the drawing code reads back. These answers affect only line breaks and the colour of text.
_ANSWERS = {"get_yticklabels": [], "get_xlabel": "", "norm": 0, "cmap": (1, 1, 1, 1)}
_drawing = False


class Trace:
    """Stands for a matplotlib figure or any part of one, and notes each call with its arguments."""

    def __init__(self, calls: list[str], name: str) -> None:
        self._calls, self._name = calls, name

    def __getattr__(self, name: str) -> "Trace":
        if name.startswith("_"):
            raise AttributeError(name)
        return Trace(self._calls, f"{self._name}.{name}")

    def __getitem__(self, key: object) -> "Trace":
        return Trace(self._calls, f"{self._name}[{key!r}]")

    def __iter__(self) -> Iterator["Trace"]:
        return iter((self[0], self[1]))

    def __call__(self, *values: Any, **named: Any) -> Any:
        if (method := self._name.rpartition(".")[2]) in _ANSWERS:
            return _ANSWERS[method]
        with np.printoptions(threshold=sys.maxsize, floatmode="unique"):
            shown = [*map(repr, values), *(f"{key}={value!r}" for key, value in named.items())]
        self._calls.append(f"{self._name}({', '.join(shown)})")
        return Trace(self._calls, method)

    def __ge__(self, other: object) -> bool:
        """The drawing code asks whether its bars start at zero, to set an axis's limit."""
        return True

    def __repr__(self) -> str:
        return self._name

    def savefig(self, file: Any, **options: Any) -> None:
        file.write("\n".join([*self._calls, f"savefig({options})", ""]).encode())


def trace() -> None:
    """From now on, each new matplotlib figure is a Trace, except within `drawn`."""

    def new(cls: type, *values: Any, **named: Any) -> object:
        return object.__new__(cls) if _drawing else Trace([], "Figure")(*values, **named)

    Figure.__new__ = staticmethod(new)


@contextmanager
def drawn(really: bool) -> Iterator[None]:
    global _drawing
    _drawing = really
    try:
        yield
    finally:
        _drawing = False
