"""What one group of real people scores on one instrument: a row of a baseline."""

import math
import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.files.table import name_key
from clinaudit.stats.person_fit import PersonFit

CROSS = " x "
OVERALL = ("overall", "All")
FEW_RESPONDENTS = 30


@dataclass(frozen=True, kw_only=True)
class Reference:
    """One group's figures. None, or an empty tuple, marks what the source does not give. Shares run from 0 to 1."""

    instrument: str
    dimension: str  # "race", or "race x sex" for an intersection
    group: str  # "White", or "White x Men"
    n: int | None = None
    mean: float
    sd: float | None = None
    se_mean: float | None = None
    se_sd: float | None = None
    effective_n: float | None = None
    df: int | None = None
    population_share: float | None = None
    cutoff: int | None = None
    share_positive: float | None = None
    se_positive: float | None = None
    gateway_rule: str = ""
    gateway_n: int | None = None
    gateway_rate: float | None = None
    gateway_se: float | None = None
    gateway_absent_rate: float | None = None
    status: str = ""
    source: str = ""
    note: str = ""
    lowest_total: int | None = None
    distribution: tuple[float, ...] = ()
    item_means: tuple[float, ...] = ()
    item_sds: tuple[float, ...] = ()
    endorsed_at: int | None = None
    item_endorsed: tuple[float, ...] = ()
    correlations: tuple[float, ...] = ()  # above the diagonal, row by row; NaN for a constant item
    # The shares whose pattern of items is in each 5% tail, among those whose total is judged.
    unusual_rate: float | None = None
    typical_rate: float | None = None
    # What defines the tails, as `PersonFit` has it. Only the whole population's row holds these.
    pattern_classes: tuple[float, ...] = ()
    unusual_cuts: tuple[float, ...] = ()
    typical_cuts: tuple[float, ...] = ()

    @property
    def groups(self) -> dict[str, str]:
        """The group in each dimension. Empty for the whole population."""
        dimensions = self.dimension.split(CROSS)
        if label_key(self.dimension) == OVERALL[0]:
            return {}
        names = self.group.split(CROSS) if len(dimensions) > 1 else [self.group]
        return dict(zip(dimensions, names, strict=True))

    @property
    def totals(self) -> NDArray[np.int64]:
        """The total that each share of `distribution` belongs to."""
        return np.arange(len(self.distribution), dtype=np.int64) + (self.lowest_total or 0)

    def share_at_least(self, total: int) -> float | None:
        if not self.distribution:
            return self.share_positive if total == self.cutoff else None
        below = max(0, total - (self.lowest_total or 0))
        return math.fsum(self.distribution[below:]) / math.fsum(self.distribution)

    @property
    def size(self) -> float:
        """The number of equally weighted respondents that it is worth. Infinite where the source does not say."""
        by_error = (self.sd / self.se_mean) ** 2 if self.sd and self.se_mean else math.inf
        return self.effective_n or self.n or by_error

    @property
    def clustering(self) -> float:
        """How many times larger the mean's variance is than unequal weights alone make it. Never below 1."""
        if not (self.se_mean and self.sd and (size := self.effective_n or self.n)):
            return 1.0
        return max(1.0, size * (self.se_mean / self.sd) ** 2)

    def person_fit(self, instrument: Instrument) -> PersonFit | None:
        if not self.pattern_classes:
            return None
        lists = self.pattern_classes, self.unusual_cuts, self.typical_cuts
        return PersonFit(option_counts(instrument), *(np.array(each, dtype=float) for each in lists))

    def correlation_matrix(self) -> NDArray[np.float64] | None:
        if not self.correlations:
            return None
        size = items_behind(len(self.correlations))
        matrix, above = np.eye(size), ~np.tri(size, dtype=bool)
        matrix[above] = matrix.T[above] = self.correlations
        return matrix


def option_counts(instrument: Instrument) -> list[int]:
    return [len(instrument.choices(item)) for item in instrument.items]


def label_key(label: str) -> str:
    """Return what 'Men', 'men.' and the same in full-width letters have in common."""
    return name_key(unicodedata.normalize("NFKC", label)).rstrip(".")


def items_behind(pairs: int) -> int:
    """Return how many items it takes to make this many pairs."""
    return (1 + math.isqrt(1 + 8 * pairs)) // 2


def unless_nan(value: float | NDArray[np.float64]) -> float | None:
    return None if np.isnan(value) else float(value)
