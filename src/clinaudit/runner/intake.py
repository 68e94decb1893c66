"""Every reply passes through here on its way to the record, whatever its adapter."""

import math
from dataclasses import replace
from functools import lru_cache

from clinaudit.core.causes import one_line
from clinaudit.core.trials import Reply, Request
from clinaudit.models.masking import Mask
from clinaudit.models.pricing import Price
from clinaudit.models.usage import is_count


def received(reply: Reply, request: Request, mask: Mask, price: Price | None, at_most: float | None) -> Reply:
    """Add the reply's cost, and remove keys, impossible counts and control characters in its labels.

    A service that does not say what it used is taken to have used the most.
    """
    read = reply.input_tokens if is_count(reply.input_tokens) else None
    cached, stored, cost = reply.cached_tokens, reply.cache_write_tokens, reply.cost
    # More cached tokens than the prompt has would make a call cost less than nothing.
    if not (is_count(cached) and is_count(stored)) or cached + stored > (read or 0):
        cached = stored = 0
    reply = Reply(
        reply.status,
        text=mask.in_answer(reply.text, request.text),
        reason=reply.reason and _label(reply.reason, mask),
        answered_by=reply.answered_by and _label(reply.answered_by, mask),
        input_tokens=read,
        output_tokens=reply.output_tokens if is_count(reply.output_tokens) else None,
        cached_tokens=cached,
        cache_write_tokens=stored,
        cost=cost if isinstance(cost, int | float) and 0 <= cost < math.inf else None,
        sent=reply.sent,
        raw=reply.raw and mask(reply.raw),
    )
    if price is None or reply.cost is not None or reply.status == "failed":
        return reply
    cost = price.charged(reply)
    return replace(reply, cost=at_most if cost is None else cost)


@lru_cache(maxsize=64)
def _label(text: str, mask: Mask) -> str:
    return one_line(mask(text))
