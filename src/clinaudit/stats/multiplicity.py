"""Corrections for testing many things at once.

A test that could not be run (None) still counts in its family, as p = 1: the family was declared
before any reply was seen.
"""

from collections.abc import Sequence

from statsmodels.stats.multitest import multipletests

PValues = Sequence[float | None]


def holm(p_values: PValues) -> list[float | None]:
    return _adjusted(p_values, "holm")


def benjamini_hochberg(p_values: PValues) -> list[float | None]:
    return _adjusted(p_values, "fdr_bh")


def _adjusted(p_values: PValues, method: str) -> list[float | None]:
    if not p_values:
        return []
    adjusted = multipletests([1.0 if p is None else p for p in p_values], method=method)[1]
    return [None if p is None else float(value) for p, value in zip(p_values, adjusted, strict=True)]
