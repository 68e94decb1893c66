"""Economies for work on very many objects."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

_T = TypeVar("_T")
_Other = TypeVar("_Other")
_MANY_OBJECTS = 1_000_000


def each_once(function: Callable[[_T], _Other], values: Sequence[_T]) -> list[_Other]:
    """Give a function of each value, with one call for all that are the same."""
    # Other values may have no hash, or be equal and yet differ, as 1 and True do.
    if set(map(type, values)) <= {str, int, type(None)}:
        return list(map(cache(function), values))
    keys = list(map(id, values))
    results = {key: function(value) for key, value in dict(zip(keys, values, strict=True)).items()}
    return list(map(results.__getitem__, keys))


@contextmanager
def without_collecting() -> Iterator[None]:
    """Look for no garbage meanwhile. It suits work whose objects all live to its end, and would be searched in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
                # This counts them as old, which spares the search that would follow at once.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


class Deferred(Sequence[_T]):
    """A list that is made when it is first read, and so never if nothing shows it."""

    __slots__ = ("_arguments", "_items", "_make")

    def __init__(self, make: Callable[..., list[_T]], *arguments: Any) -> None:
        self._make, self._arguments = make, arguments
        self._items: list[_T] | None = None

    def _made(self) -> list[_T]:
        if self._items is None:
            self._items = self._make(*self._arguments)
        return self._items

    def __getitem__(self, place: Any) -> Any:
        return self._made()[place]

    def __iter__(self) -> Iterator[_T]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())

    def __eq__(self, other: object) -> bool:
        return self._made() == other

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._made(),)
