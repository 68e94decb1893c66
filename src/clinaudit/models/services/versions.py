"""Telling from the name in a reply whether another model has answered in place of the one that was asked for."""

import re
from functools import lru_cache

_VENDORS = re.compile(r"gpt-|claude-|gemini-|deepseek-|o\d\b")
# A date, a release number or a pointer to the newest release: these name the same model.
_RELEASE = re.compile(r"([-@](\d{4}-\d\d-\d\d|\d{3,8}|latest|preview(-\d+)*)|:.*)+$")


def with_host(model: str | None, host: str | None) -> str | None:
    return f"{model} at {host}" if host else model


def without_host(answered_by: str | None) -> str:
    return (answered_by or "").partition(" at ")[0]


@lru_cache(maxsize=64)
def is_another_model(asked: str, answered_by: str) -> bool:
    """Return whether the reply names a vendor's model that is not just a release of the one that was asked for."""
    ours, theirs = (
        _RELEASE.sub("", name.rpartition("/")[2].casefold()).replace(".", "-")
        for name in (asked, without_host(answered_by))
    )
    return bool(_VENDORS.match(theirs)) and ours != theirs
