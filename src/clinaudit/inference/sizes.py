"""The size of a primary finding as a design will have it."""

import math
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
    # Where `precision` counts clusters, the cases in them.
    clustered_cases: int = 0
    max_t: bool = False
    # Whether a case's shift can be set against another wording of it. None where cases have no shift of their own.
    reworded: bool | None = None
    # Whether Gaffke's bounds decide if it is within the margin.
    bounded: bool = False

    @property
    def cases(self) -> int:
        return self.clustered_cases or self.precision.cases

    @classmethod
    def of_sign_flip(
        cls, contrast: str, precision: Precision, limit: float, margin: float, alpha: float
    ) -> Self:
        in_reach = (
            margin > 0 and math.isfinite(limit) and precision.cases >= cases_for_margin(margin, limit, alpha)
        )
        return cls(
            contrast, precision, smallest_p(precision.cases), in_reach, limit, bounded=math.isfinite(limit)
        )
