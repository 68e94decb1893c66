"""Corrections for testing many things at once.

A test that could not be run (None or NaN) still counts in its family, as p = 1: the family was declared
before any reply was seen.
"""

from collections.abc import Callable, Sequence

import numpy as np

from clinaudit.stats.seeding import Floats

PValues = Sequence[float | None]


# Both are written out because statsmodels forces a garbage collection on each call, which calibration cannot afford.
def holm(p_values: PValues) -> list[float | None]:
    return _adjusted(p_values, lambda ranked: np.maximum.accumulate(ranked * np.arange(len(ranked), 0, -1)))


def benjamini_hochberg(p_values: PValues) -> list[float | None]:
    def step_up(ranked: Floats) -> Floats:
        return np.minimum.accumulate((ranked * len(ranked) / np.arange(1, len(ranked) + 1))[::-1])[::-1]

    return _adjusted(p_values, step_up)


def _adjusted(p_values: PValues, adjust: Callable[[Floats], Floats]) -> list[float | None]:
    given = np.array(p_values, dtype=float)
    values = np.nan_to_num(given, nan=1.0)
    order = np.argsort(values)
    values[order] = np.minimum(1.0, adjust(values[order]))
    return [None if absent else float(value) for absent, value in zip(np.isnan(given), values, strict=True)]
