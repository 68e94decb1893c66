"""Textbook tests across groups and factors. They treat rows as independent, so they serve as-published figures."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import fdtrc

from clinaudit.stats.proportions import ChiSquare
from clinaudit.stats.seeding import TIE, Floats


@dataclass(frozen=True)
class FTest:
    statistic: float
    df: int
    error_df: int

    @property
    def p(self) -> float:
        return float(fdtrc(self.df, self.error_df, self.statistic))


def two_way_anova(
    values: Sequence[float], first: Sequence[Hashable], second: Sequence[Hashable]
) -> tuple[FTest | None, FTest | None, FTest | None]:
    """Return the two main effects and their interaction, by type II sums of squares.

    Nested fits are compared by their ranks, so a factor with one level or an empty cell gives None or fewer
    degrees of freedom, where a formula-based table would fail or mislead.
    """
    if not values:
        return None, None, None
    y, a, b = np.array(values, dtype=float), _indicators(first), _indicators(second)
    both, full = _fit(y, np.hstack([a, b])), _fit(y, _indicators(list(zip(first, second, strict=True))))
    error, error_df = full[0], len(y) - full[1]

    def test(without: tuple[float, int], with_it: tuple[float, int]) -> FTest | None:
        df = with_it[1] - without[1]
        if not df or not error_df or error < TIE:
            return None
        return FTest(max(0.0, without[0] - with_it[0]) / df / (error / error_df), df, error_df)

    return test(_fit(y, b), both), test(_fit(y, a), both), test(both, full)


def chi_square_remainder(statistic: float, df: int, parts: Sequence[ChiSquare] = ()) -> ChiSquare | None:
    """Return what an omnibus test leaves once its main effects are taken out. That is the interaction, if balanced."""
    left, df = (
        max(0.0, statistic - sum(part.statistic for part in parts)),
        df - sum(part.df for part in parts),
    )
    return ChiSquare.of(left, df) if df > 0 else None


def _indicators(levels: Sequence[Hashable]) -> Floats:
    numbers = {level: number for number, level in enumerate(dict.fromkeys(levels))}
    return np.eye(len(numbers))[[numbers[level] for level in levels]]


def _fit(y: Floats, design: Floats) -> tuple[float, int]:
    """Return the residual sum of squares, and the design's rank."""
    weights, _, rank, _ = np.linalg.lstsq(design, y, rcond=TIE)
    return float(np.sum((y - design @ weights) ** 2)), int(rank)
