"""One model behind several addresses: calls go to the least busy, and a failing one rests."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from clinaudit.core.errors import TransientError

_T = TypeVar("_T")
_FIRST_REST, _LONGEST_REST = 0.5, 60.0


@dataclass
class _Replica:
    url: str
    busy: int = 0
    calls: int = 0
    rest: float = 0.0
    rests_until: float = 0.0


class Replicas:
    def __init__(self, urls: Sequence[str]) -> None:
        self._replicas = [_Replica(url) for url in urls]

    def call(self, attempt: Callable[[str], Awaitable[_T]]) -> Awaitable[_T]:
        return attempt(self._replicas[0].url) if len(self._replicas) == 1 else self._least_busy(attempt)

    async def _least_busy(self, attempt: Callable[[str], Awaitable[_T]]) -> _T:
        """Call the least busy address. One that cannot be reached got nothing, so try another at once."""
        untried = list(self._replicas)
        while True:
            now = time.monotonic()
            replica = min(untried, key=lambda each: (max(now, each.rests_until), each.busy, each.calls))
            untried.remove(replica)
            replica.busy += 1
            replica.calls += 1
            try:
                result = await attempt(replica.url)
            except TransientError as error:
                if time.monotonic() >= replica.rests_until:
                    replica.rest = min(_LONGEST_REST, 2 * replica.rest or _FIRST_REST)
                    replica.rests_until = time.monotonic() + replica.rest
                if not (error.unreachable and untried):
                    raise
            else:
                replica.rest = 0.0
                return result
            finally:
                replica.busy -= 1
