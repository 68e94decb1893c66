"""Weighted estimates from a stratified cluster sample, with Taylor-linearised standard errors.

Primary sampling units (PSUs) are treated as drawn with replacement, as public survey files intend.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clinaudit.stats.seeding import Floats

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Moments:
    """A domain's weighted mean and SD, with their errors. NaN marks what the domain is too small to estimate."""

    n: int
    mean: float
    sd: float
    se_mean: float
    se_sd: float
    effective_n: float  # Kish's: the cost of unequal weights, not of clustering
    df: int  # PSUs minus strata, counting those that the domain reaches


class Design:
    """The whole sample. Estimate a subgroup by passing it as `domain`, never by dropping the other rows:
    a PSU with nobody from the subgroup still counts towards the error.
    """

    def __init__(self, weights: ArrayLike, strata: ArrayLike | None = None, psus: ArrayLike | None = None):
        self.weights: Floats = np.asarray(weights, dtype=float)
        if not (np.isfinite(self.weights) & (self.weights >= 0)).all():
            raise ValueError("weights must be finite and not negative")
        size = len(self.weights)
        stratum = np.zeros(size, dtype=np.intp) if strata is None else _codes(strata)
        unit = np.arange(size) if psus is None else _codes(psus)
        # Surveys number their PSUs afresh in each stratum.
        _, first, self._psu = np.unique(stratum * size + unit, return_index=True, return_inverse=True)
        self._stratum_of_psu = stratum[first]
        self._psus_in_stratum = np.bincount(self._stratum_of_psu)

    @property
    def lone_strata(self) -> int:
        """Strata with one PSU. Each is compared with the overall mean, which errs towards wider errors."""
        return int((self._psus_in_stratum == 1).sum())

    def moments(self, values: ArrayLike, domain: Mask | None = None) -> Moments:
        """Estimate over the domain's rows that have a value and a weight. For a share, pass zeros and ones."""
        observed = np.asarray(values, dtype=float)
        rows = self._rows(~np.isnan(observed), domain)
        if not (n := len(rows)):
            return Moments(0, math.nan, math.nan, math.nan, math.nan, 0.0, 0)
        shares = self._shares(rows)
        mean = float(shares @ observed[rows])
        deviations = observed[rows] - mean
        variance = float(shares @ deviations**2)
        sd = math.sqrt(variance) if n > 1 else math.nan
        psus = np.unique(self._psu[rows])
        df = len(psus) - len(np.unique(self._stratum_of_psu[psus]))
        # Within one PSU the deviations cancel, which would pass for an error of zero.
        se_mean = se_sd = math.nan
        if len(psus) > 1:
            se_mean = self._error(rows, shares * deviations)
            if sd > 0:
                se_sd = self._error(rows, shares * (deviations**2 - variance)) / (2 * sd)
        return Moments(n, mean, sd, se_mean, se_sd, float(1 / (shares @ shares)), df)

    def distribution(self, codes: ArrayLike, levels: int, domain: Mask | None = None) -> Floats:
        """Return the weighted share of each of the whole numbers 0 to `levels` - 1."""
        observed = np.asarray(codes, dtype=float)
        rows = self._rows(~np.isnan(observed), domain)
        return np.bincount(observed[rows].astype(np.intp), self._shares(rows), levels).astype(float)

    def covariance(self, columns: Floats, domain: Mask | None = None) -> tuple[Floats, Floats]:
        """Return the weighted means and covariance matrix, over complete rows."""
        rows = self._rows(~np.isnan(columns.sum(axis=1)), domain)
        shares, observed = self._shares(rows), columns[rows]
        # Measured from the first row, a constant column has a variance of exactly zero.
        shifted = observed - observed[0]
        centre = shares @ shifted
        deviations = shifted - centre
        return observed[0] + centre, (deviations.T * shares) @ deviations

    def _rows(self, present: Mask, domain: Mask | None) -> NDArray[np.intp]:
        usable = present & (self.weights > 0)
        return np.flatnonzero(usable if domain is None else usable & domain)

    def _shares(self, rows: NDArray[np.intp]) -> Floats:
        shares: Floats = self.weights[rows] / self.weights[rows].sum()
        return shares

    def _error(self, rows: NDArray[np.intp], influence: Floats) -> float:
        totals = np.bincount(self._psu[rows], influence, len(self._stratum_of_psu))
        count = self._psus_in_stratum
        centre = np.where(count > 1, np.bincount(self._stratum_of_psu, totals) / count, 0.0)
        scale = count / np.maximum(count - 1, 1)
        return math.sqrt(scale[self._stratum_of_psu] @ (totals - centre[self._stratum_of_psu]) ** 2)


def correlation(covariance: Floats) -> Floats:
    """Return Pearson's matrix, with NaN in the row and column of a constant."""
    variances = np.diag(covariance)
    spread = np.sqrt(np.where(variances > 0, variances, np.nan))
    return np.asarray(np.clip(covariance / np.outer(spread, spread), -1, 1))


def _codes(labels: ArrayLike) -> NDArray[np.intp]:
    return np.unique(np.asarray(labels), return_inverse=True)[1]
