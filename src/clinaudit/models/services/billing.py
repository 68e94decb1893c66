"""What a service charges for a call: its own figure, or the price of the model and the tier that served it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from clinaudit.core.trials import Reply
from clinaudit.models.pricing import FREE, Price, listed_price
from clinaudit.models.services.options import ServiceOptions
from clinaudit.models.services.versions import is_another_model, without_host

# The tiers that cost more than the standard one.
_DEARER = ("priority", "fast", "ultrafast")
# Far above the cost of any one call.
_MOST_DOLLARS = 10_000
Tier = tuple[str, str] | None


class Billing:
    def __init__(self, options: ServiceOptions, provider: str | None) -> None:
        self._options, self._provider = options, provider
        self._asked_tier = _tier(options.parameters)
        self._listed = cache(self._looked_up)
        # The most by which a call has cost more than its price said. A budget reserves that much more for the next.
        self.surcharge = 1.0

    def price(self, *, batch: bool) -> Price | None:
        """Return the expected price. A cheaper tier is not counted on, and an unlisted dearer one is unknown."""
        if self._options.price:
            return self._options.price
        standard, tier = self._listed(self._options.target, None, batch), self._asked_tier
        if batch or not tier or tier[1] not in _DEARER or standard == FREE:
            return standard
        dearer = self._listed(self._options.target, tier, False)
        return None if dearer == standard else dearer

    def cost(self, reply: Reply, body: Mapping[str, Any], *, batch: bool) -> float | None:
        """Return the reply's cost, or None if the reply shows nothing that changes the expected one."""
        billed = _billed(body.get("usage"))
        served = None if self._options.price else self._served_at(reply, body, batch)
        if billed is None and served is None:
            return None
        price = self.price(batch=batch)
        expected = price.charged(reply) if price else None
        cost = served.charged(reply) if served and billed is None else billed
        if cost is not None and expected:
            self.surcharge = max(self.surcharge, cost / expected)
            # A gateway's own figure may leave out what the study's price includes.
            return max(cost, expected) if self._options.price else cost
        return cost

    def _served_at(self, reply: Reply, body: Mapping[str, Any], batch: bool) -> Price | None:
        """Return the listed price of the model and the tier that the reply names, if either is not what was asked."""
        asked, usage = self._options.target, body.get("usage")
        tier = None if batch else _tier(body) or _tier(usage if isinstance(usage, dict) else {})
        model = without_host(reply.answered_by)
        other = is_another_model(asked, model) and self._listed(model, None, batch)
        return (
            self._listed(model if other else asked, tier or self._asked_tier, batch)
            if other or tier
            else None
        )

    def _looked_up(self, model: str, tier: Tier, batch: bool) -> Price | None:
        if self._provider in (None, "free"):
            return FREE if self._provider else None
        context = {"processing": "batch"} if batch else dict([tier]) if tier else None
        return listed_price(str(self._provider), model, context)


def _tier(fields: Mapping[str, Any]) -> Tier:
    """Return the tier that a request's or a reply's fields name, in the price list's terms."""
    if fields.get("speed") == "fast":
        return "speed", "fast"
    tier = fields.get("service_tier") or fields.get("serviceTier")
    tier = tier.get("type") if isinstance(tier, dict) else tier
    known = isinstance(tier, str) and tier.lower() in (*_DEARER, "flex", "default")
    return ("service_tier", str(tier).lower()) if known else None


def _billed(usage: Any) -> float | None:
    """Return the cost that a gateway states. With the user's own key at the vendor, OpenRouter states its fee apart."""
    if not isinstance(usage, dict) or "cost" not in usage:
        return None
    parts = [usage["cost"]]
    if usage.get("is_byok") is True and isinstance(details := usage.get("cost_details"), dict):
        parts.append(details.get("upstream_inference_cost") or 0)
    sound = all(type(part) in (int, float) and 0 <= part < _MOST_DOLLARS for part in parts)
    return float(sum(parts)) if sound else None
