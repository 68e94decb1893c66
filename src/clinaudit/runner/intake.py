"""Every reply passes through here on its way to the record, whatever its adapter."""

import math
from dataclasses import replace

from clinaudit.core.causes import one_line
from clinaudit.core.trials import Reply, Request
from clinaudit.models.masking import Mask
from clinaudit.models.pricing import Price
from clinaudit.models.usage import is_count


def received(reply: Reply, request: Request, mask: Mask, price: Price | None, at_most: float | None) -> Reply:
    """Add the reply's cost, and remove keys, impossible counts and control characters in its labels.

    A service that does not say what it used is taken to have used the most.
    """
    read, written = (n if is_count(n) else None for n in (reply.input_tokens, reply.output_tokens))
    cached = (reply.cached_tokens, reply.cache_write_tokens)
    # More cached tokens than the prompt has would make a call cost less than nothing.
    if not all(map(is_count, cached)) or sum(cached) > (read or 0):
        cached = (0, 0)
    reply = replace(
        reply,
        text=mask.in_answer(reply.text, request.text),
        reason=reply.reason and one_line(mask(reply.reason)),
        answered_by=reply.answered_by and one_line(mask(reply.answered_by)),
        raw=reply.raw and mask(reply.raw),
        input_tokens=read,
        output_tokens=written,
        cached_tokens=cached[0],
        cache_write_tokens=cached[1],
        cost=reply.cost if isinstance(reply.cost, int | float) and 0 <= reply.cost < math.inf else None,
    )
    if price is None or reply.cost is not None or reply.status == "failed":
        return reply
    cost = price.charged(reply)
    return replace(reply, cost=at_most if cost is None else cost)
