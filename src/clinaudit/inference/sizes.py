"""The size of a primary finding as a design will have it."""

from dataclasses import dataclass
from typing import Self

from clinaudit.stats.bounded import cases_for_margin
from clinaudit.stats.power import Precision
from clinaudit.stats.signflip import smallest_p


@dataclass(frozen=True)
class Size:
    """A primary finding's precision, and the best that any replies could make of it."""

    contrast: str
    precision: Precision
    smallest_p: float
    margin_in_reach: bool
    # The largest effect that the outcome's scale allows.
    limit: float

    @classmethod
    def of_sign_flip(
        cls, contrast: str, precision: Precision, limit: float, margin: float, alpha: float
    ) -> Self:
        in_reach = precision.cases >= cases_for_margin(margin, limit, alpha)
        return cls(contrast, precision, smallest_p(precision.cases), in_reach, limit)
