"""Reading the token counts that a service reports."""

import json
from typing import Any

# Far above any model's context. A larger count is a fault, and would overflow the record's sums.
MOST_TOKENS = 100_000_000
_APART = ("cache_read_input_tokens", "cache_creation_input_tokens")


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MOST_TOKENS


def count(usage: Any, *keys: str) -> int | None:
    """Sum the counts under these keys. Return None if there is none, or if one cannot be a count."""
    total = None
    for key in keys if isinstance(usage, dict) else ():
        if (value := usage.get(key)) is not None:
            if not is_count(value):
                return None
            total = value + (total or 0)
    return total


def cached_tokens(usage: Any) -> int:
    """Return how many tokens a Chat Completions reply says were read from a cache."""
    details = usage.get("prompt_tokens_details") if isinstance(usage, dict) else None
    return count(details, "cached_tokens") or count(usage, "prompt_cache_hit_tokens", _APART[0]) or 0


def prompt_tokens(usage: Any) -> int | None:
    """Return the size of the whole prompt, cached or not, from usage in any of the common formats."""
    if (counted := count(usage, "prompt_tokens")) is not None:
        # Some gateways leave out what was cached, as Anthropic does.
        cached = max(cached_tokens(usage), count(usage, *_APART) or 0)
        return counted + cached if cached > counted else counted
    for keys in (("input_tokens", *_APART), ("promptTokenCount",), ("prompt_eval_count",), ("promptTokens",)):
        if (counted := count(usage, *keys)) is not None:
            return counted
    return count(usage, "inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")


def prompt_tokens_in(raw: str | bytes) -> int | None:
    """Find the prompt's size in a whole reply: at its top, or in a block of usage at most two deep."""
    try:
        level = [json.loads(raw)]
    except (ValueError, RecursionError):
        return None
    for _ in range(3):
        blocks = [each for each in level if isinstance(each, dict)]
        if counts := [tokens for each in blocks if (tokens := prompt_tokens(each))]:
            # An application may report several steps, of which one read the note.
            return max(counts)
        level = [part for each in blocks for part in each.values()]
    return None
