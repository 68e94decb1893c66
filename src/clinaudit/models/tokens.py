"""Keeping a short-lived token fresh through a long run, with one renewal for all workers."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from clinaudit.core.errors import HaltError, InputError
from clinaudit.models.faults import with_words, words_of
from clinaudit.models.masking import Mask

# A token is renewed this many seconds before it expires, or halfway through a short life.
RENEW_EARLY = 300.0
# A library may hand back the token that it already has, so it is not asked more often than this.
SHORTEST_GAP = 5.0


@dataclass(frozen=True, eq=False)
class Token:
    # Gives the headers for a request, from its method, address and body.
    headers: Callable[[str, str, bytes], Mapping[str, str]] = field(repr=False)
    secrets: Sequence[str] = field(repr=False)
    # In seconds since 1970. A token with no stated end is used until the service refuses it.
    expires: float | None = None

    @classmethod
    def bearer(cls, value: str, expires: float | None, further: Mapping[str, str] | None = None) -> Self:
        headers = {"Authorization": f"Bearer {value}", **(further or {})}
        return cls(lambda *_: headers, [value], expires)


class Tokens:
    """`fetch` gets a new token, or raises InputError. Each token joins `mask` before it is used."""

    def __init__(self, fetch: Callable[[], Awaitable[Token]], mask: Mask) -> None:
        self._fetch, self._mask = fetch, mask
        self._token: Token | None = None
        self._renew_at = self._usable_until = 0.0
        self._renewal: asyncio.Task[InputError | None] | None = None

    async def current(self) -> Token:
        """Return a usable token. Calls go on with the old one while the next is fetched."""
        now = time.time()
        if now >= self._renew_at and not self._renewal:
            self._renewal = asyncio.create_task(self._renew())
        # One worker's cancellation must not cancel the renewal that the others wait for.
        if now >= self._usable_until and self._renewal and (error := await asyncio.shield(self._renewal)):
            # Once a run is under way, what it has paid for is kept, and it can resume.
            raise with_words(HaltError(str(error)), words_of(error)) if self._token else error
        assert self._token
        return self._token

    def refused(self, token: Token) -> None:
        """Note that the service refused a token. Those who held the same one share its replacement."""
        if token is self._token:
            self._renew_at = self._usable_until = 0.0

    async def close(self) -> None:
        if renewal := self._renewal:
            renewal.cancel()
            await asyncio.wait([renewal])

    async def _renew(self) -> InputError | None:
        try:
            token = await self._fetch()
        except InputError as error:
            self._renew_at = min(time.time() + SHORTEST_GAP, self._usable_until)
            return error
        finally:
            self._renewal = None
        self._mask.add(token.secrets)
        now = time.time()
        # A token that looks expired on arrival means that a clock is wrong, so the service is left to judge it.
        life = token.expires - now if token.expires and token.expires > now else float("inf")
        self._token, self._usable_until = token, now + life
        self._renew_at = now + min(life, max(life - RENEW_EARLY, life / 2, SHORTEST_GAP))
        return None
