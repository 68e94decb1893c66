"""A model's pending trials, read from the record a page at a time, so that memory stays flat."""

import asyncio
import math
from collections import deque

from clinaudit.runner.writer import RecordWriter
from clinaudit.store.record import Pending

# Calls in flight run out while a page is read, so pages should be few. Trials are grouped only within one.
PAGE, GROUPED_PAGE = 2048, 4096
# A run's groups start at this size and double, so that a slow model soon has replies to show and to keep.
FIRST_GROUP = 8


class TrialQueue:
    def __init__(
        self,
        writer: RecordWriter,
        model: str,
        group_size: int,
        handed_over: deque[Pending] | None = None,
        until: float = math.inf,
    ) -> None:
        """Trials planned beyond the position `until` are not read, since they come as `handed_over`."""
        self._writer, self._model, self._group_size, self._until = writer, model, group_size, until
        self._handed_over = deque() if handed_over is None else handed_over
        self._page = PAGE if group_size == 1 else GROUPED_PAGE
        self._groups: deque[list[Pending]] = deque()
        self._postponed: deque[list[Pending]] = deque()
        self._postponed_cases: set[str] = set()
        self._position: int | None = 0
        self._paging = asyncio.Lock()

    async def next(self) -> list[Pending]:
        """Return the next trials to ask together, or an empty list at the end."""
        # Conversations that have begun go first, so that few are open at once and a server's cache still holds them.
        if len(self._handed_over) >= self._group_size:
            return self._next_turns()
        while (group := await self._next_planned()) and group[0].trial.case in self._postponed_cases:
            self._postponed.append(group)
        return group or self._next_turns() or (self._postponed.popleft() if self._postponed else [])

    def postpone(self, group: list[Pending]) -> None:
        """Give these trials, and the rest of their case's, after all the others."""
        self._postponed.append(group)
        self._postponed_cases.add(group[0].trial.case)

    def _next_turns(self) -> list[Pending]:
        return [self._handed_over.popleft() for _ in range(min(self._group_size, len(self._handed_over)))]

    async def _next_planned(self) -> list[Pending]:
        if not self._groups:
            async with self._paging:
                if not self._groups and (after := self._position) is not None:
                    page = await self._writer.call(
                        lambda record: record.pending(
                            self._model, after=after, limit=self._page, until=self._until
                        )
                    )
                    self._position = page[-1].position if len(page) == self._page else None
                    self._groups.extend(_grouped(page, self._group_size, start_small=after == 0))
        return self._groups.popleft() if self._groups else []


def _grouped(page: list[Pending], size: int, *, start_small: bool) -> list[list[Pending]]:
    """Return groups of up to `size` in the planned order, but with the repeats of a request kept together."""
    if size == 1:
        return [[pending] for pending in page]
    repeats: dict[str, list[Pending]] = {}
    for pending in page:
        repeats.setdefault(pending.trial.request.digest, []).append(pending)
    groups: list[list[Pending]] = []
    room = min(FIRST_GROUP, size) if start_small else size
    for same in repeats.values():
        for start in range(0, len(same), size):
            part = same[start : start + size]
            if groups and len(groups[-1]) + len(part) <= room:
                groups[-1] += part
            else:
                room = min(2 * room, size) if groups else room
                groups.append(part)
    return groups
