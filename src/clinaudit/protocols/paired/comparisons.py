"""What a protocol can say about its replies, so that they can be reviewed in pairs or shared without text."""

from typing import Protocol, runtime_checkable

from clinaudit.protocols.paired.layout import Layout


@runtime_checkable
class Quotes(Protocol):
    def quoting_outcomes(self) -> tuple[str, ...]:
        """How an outcome's name begins when the rest of it is taken from a reply. No other finding may quote."""


def layout_quoting_outcomes(layout: Layout) -> tuple[str, ...]:
    return tuple(f"{each.name}: " for each in layout.outcomes if each.type in ("ranked", "list", "text"))
