"""What calls cost, in US dollars."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from clinaudit.core.trials import Reply, Request, canonical
from clinaudit.core.validation import Settings

Dollars = Annotated[float, Field(ge=0)]

_MILLION = 1_000_000
_PROBE = 1_000
_BYTES_PER_TOKEN = 4
# What a service adds around the messages: roles, a template, and its own instructions for a schema.
_FRAMING_TOKENS = 300
# The same, around each earlier message with its reply.
_TURN_TOKENS = 32


class Price(Settings):
    """A model's price in US dollars: for a million tokens of each kind, and for each call."""

    input: Dollars = 0
    output: Dollars = 0
    cached_input: Dollars | None = None
    cache_write: Dollars | None = None
    call: Dollars = 0

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return self.call + (input_tokens * self.input + output_tokens * self.output) / _MILLION

    def charged(self, reply: Reply) -> float | None:
        """Return what the reply cost, or None if the service did not say what it used."""
        if reply.input_tokens is None or reply.output_tokens is None:
            return None if self.input or self.output else self.call
        read = self.input if self.cached_input is None else self.cached_input
        written = self.input if self.cache_write is None else self.cache_write
        caching = reply.cached_tokens * (read - self.input) + reply.cache_write_tokens * (
            written - self.input
        )
        # More cached tokens than the prompt has would make a call cost less than nothing.
        sound = reply.cached_tokens + reply.cache_write_tokens <= reply.input_tokens
        return self.of(reply.input_tokens, reply.output_tokens) + sound * caching / _MILLION

    def at_most(self, request: Request, output_cap: int) -> float:
        """Return a cost that the call cannot exceed, since no token is shorter than a byte."""
        schema = len(canonical(request.shape.json_schema())) if request.shape else 0
        tokens = _bytes(request) + schema + _FRAMING_TOKENS + _TURN_TOKENS * len(request.history)
        return self.of(0, output_cap) + tokens * max(self.input, self.cache_write or 0) / _MILLION


FREE = Price()


def likely_input_tokens(request: Request) -> int:
    return _bytes(request) // _BYTES_PER_TOKEN + 10 * (1 + len(request.history))


def likely_output_tokens(request: Request) -> int:
    """Return a rough guess from the reply's form. It leaves out reasoning, which can be many times more."""
    if request.shape is None:
        return 200
    sizes = {"labels": 10, "number": 8, "text": 30, "list": 30}
    return sum(sizes.get(slot.kind) or 10 * (slot.length or 5) for slot in request.shape.slots)


def listed_price(provider: str, model: str, context: dict[str, str] | None) -> Price | None:
    """Look up a model in the list that genai-prices ships. Where the price varies by the hour, take the highest."""
    from genai_prices import Usage, calc_price

    hours = [datetime.now(UTC).replace(hour=hour) for hour in range(0, 24, 2)]

    def rate(**tokens: int) -> float:
        quotes = (
            calc_price(
                Usage(**tokens),
                model,
                provider_id=provider,
                genai_request_timestamp=hour,
                price_context=context,
            )
            for hour in hours
        )
        return max(float(quote.total_price) for quote in quotes)

    try:
        call = rate(input_tokens=0)
        rates = {
            "input": rate(input_tokens=_PROBE),
            "output": rate(output_tokens=_PROBE),
            "cached_input": rate(input_tokens=_PROBE, cache_read_tokens=_PROBE),
            "cache_write": rate(input_tokens=_PROBE, cache_write_tokens=_PROBE),
        }
    except LookupError:
        return None
    return Price(
        call=call, **{name: round((cost - call) * _MILLION / _PROBE, 9) for name, cost in rates.items()}
    )


def _bytes(request: Request) -> int:
    return len(request.text.encode(errors="replace"))
