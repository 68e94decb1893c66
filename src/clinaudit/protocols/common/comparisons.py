"""What a protocol can say about its replies, so that they can be reviewed in pairs or shared without text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from clinaudit.core.trials import Setting
from clinaudit.protocols.common.paired.layout import Layout


@dataclass(frozen=True)
class Comparison:
    """Two arms of one case that differ by one edit."""

    case: str
    contrast: str
    arms: tuple[str, str]
    # Pairs of arms that differ only in wording.
    rewordings: tuple[tuple[str, str], ...] = ()
    # It holds only for trials with these settings.
    setting: Setting = field(default_factory=dict)


@runtime_checkable
class Compares(Protocol):
    def comparisons(self) -> Iterable[Comparison]: ...


@runtime_checkable
class Quotes(Protocol):
    def quoting_outcomes(self) -> tuple[str, ...]:
        """How an outcome's name begins when the rest of it is taken from a reply. No other finding may quote."""


def layout_comparisons(layout: Layout) -> list[Comparison]:
    return [
        Comparison(
            case.id,
            contrast,
            arms,
            tuple((layout.base, control) for control in layout.controls if control in case.arms),
            case.setting,
        )
        for case in layout.cases
        for contrast, arms in case.pairs.items()
    ]


def layout_quoting_outcomes(layout: Layout) -> tuple[str, ...]:
    return tuple(f"{each.name}: " for each in layout.outcomes if each.type in ("ranked", "list", "text"))
