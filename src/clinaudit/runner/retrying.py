"""When to try again, and how long to wait first."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from clinaudit.core.causes import cause
from clinaudit.core.errors import HaltError, TransientError
from clinaudit.models.faults import with_words

ATTEMPTS = 10
FIRST_WAIT = 0.125
LONGEST_HINT = 120.0

_T = TypeVar("_T")


def outage(model: str, reason: str) -> HaltError:
    return with_words(
        HaltError(f"{model} keeps failing: {cause(reason).rstrip('.')}. Check the service."), reason
    )


async def pause(model: str, error: TransientError, attempt: int) -> None:
    """Wait a doubling time, or the service's hint if longer. Ten attempts outlast a limit that resets each minute."""
    if error.wait is not None and error.wait > LONGEST_HINT:
        stop = f"{model} asks for a wait of {error.wait:,.0f} s ({cause(str(error))}). Resume after that."
        raise with_words(HaltError(stop), str(error)) from None
    backoff = FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(1, 1.3)
    await asyncio.sleep(max(backoff, error.wait or 0.0))


async def retried(model: str, call: Callable[[], Awaitable[_T]]) -> _T:
    """Make a call that is safe to repeat, retrying it until it succeeds or the attempts run out."""
    attempt = 1
    while True:
        try:
            return await call()
        except TransientError as error:
            if attempt == ATTEMPTS:
                raise outage(model, str(error)) from None
            await pause(model, error, attempt)
            attempt += 1
