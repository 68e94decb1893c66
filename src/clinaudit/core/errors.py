"""Errors that a user can act on. The command line prints them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something the user gave is wrong. The message names the cause and the fix."""


def suggestion(given: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else all of them."""
    names = list(known)
    if close := get_close_matches(given.casefold(), [name.casefold() for name in names], n=1):
        return f"Did you mean '{next(name for name in names if name.casefold() == close[0])}'?"
    return f"Choose from: {', '.join(names)}."


class TemperatureError(InputError):
    """A model turned out to reject the temperature setting."""

    def __init__(self, reason: str, model: str) -> None:
        super().__init__(reason)
        self.model = model


class TransientError(Exception):
    """A call failed in a way that may pass, so it is worth another attempt.

    `wait` is the service's hint in seconds. `billable` means that the service may have done the work.
    """

    def __init__(
        self,
        reason: str,
        *,
        wait: float | None = None,
        unreachable: bool = False,
        throttled: bool = False,
        billable: bool = False,
    ) -> None:
        super().__init__(reason)
        self.wait, self.unreachable, self.throttled, self.billable = wait, unreachable, throttled, billable


class HaltError(Exception):
    """The run cannot go on now, but can resume: credit is spent, the disk is full, a server is down."""


class BudgetError(HaltError):
    """The next call could take spending beyond the study's budget."""
