"""Keeping within a service's rate limits."""

import asyncio
import time
from collections import deque

_BACK_OFF_TO = 0.7


class ConcurrencyLimit:
    """Limits the calls in flight: fewer when the service throttles, and slowly more again while it does not."""

    def __init__(self, most: int) -> None:
        self._most, self.limit = most, float(most)
        self._inside = self._cuts = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def enter(self) -> int:
        """Return a ticket for `throttled`."""
        if self._waiting or self._inside >= int(self.limit):
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn
        else:
            self._inside += 1
        return self._cuts

    def leave(self) -> None:
        self._inside -= 1
        while self._waiting and self._inside < int(self.limit):
            if not (turn := self._waiting.popleft()).done():
                self._inside += 1
                turn.set_result(None)

    def succeeded(self) -> None:
        self.limit = min(self._most, self.limit + 1 / self.limit)

    def throttled(self, ticket: int) -> None:
        # Calls sent before the last cut say nothing about the present limit.
        if ticket == self._cuts:
            self._cuts += 1
            self.limit = max(1.0, self.limit * _BACK_OFF_TO)


class RateLimit:
    """Spreads an allowance evenly over each minute, since services also enforce it over shorter spans."""

    def __init__(self, per_minute: float | None) -> None:
        self._seconds_each = 60 / per_minute if per_minute else 0.0
        self.limits, self._free_at = bool(per_minute), 0.0

    async def take(self, amount: float) -> None:
        now = time.monotonic()
        start = max(now, self._free_at)
        self._free_at = start + amount * self._seconds_each
        await asyncio.sleep(start - now)

    def correct(self, amount: float) -> None:
        """Account for what a call used beyond, or short of, its estimate."""
        self._free_at += amount * self._seconds_each
