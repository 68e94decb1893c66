"""Fixed cohorts, each with its simulated scores and the distribution of its real people's."""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

from clinaudit.stats.seeding import FirstDraws, Floats, drawn_once, generator, looked_up

Whole = NDArray[np.intp]

# Each cohort is drawn this often, once for all findings and models. Studies are put together from these at random.
_POOL = 5_000
# Up to so many people for each score, drawing them one by one is quicker than drawing their counts.
_PEOPLE_A_SCORE = 5


@dataclass(frozen=True, kw_only=True)
class Cohorts:
    """Every field has a row a cohort. A score is a column's number, from 0."""

    weights: Floats
    # How many replies have each score, and real people's share at each.
    seen: Floats
    real: Floats
    # Replies with no readable score, and readable ones that the reference cannot place. Bounds allow for both.
    missing: Whole
    unplaced: Whole
    # The size of a simple random sample as precise as the survey. Infinite where its figures are taken as exact.
    real_sizes: Floats
    # Cohorts with one source stand for the same real people, and so share their error.
    sources: Whole
    # The share of real people whom the measure counts.
    counted: Floats

    @cached_property
    def counts(self) -> Whole:
        return np.asarray(self.seen.sum(axis=1).round(), dtype=np.intp)

    @cached_property
    def shares(self) -> Floats:
        return np.asarray(self.seen / np.maximum(self.counts, 1)[:, None])

    @property
    def scores(self) -> Floats:
        return np.arange(self.seen.shape[1], dtype=float)

    @property
    def unknown(self) -> Whole:
        return self.missing + self.unplaced

    def take(self, places: list[int]) -> Self:
        return replace(self, **{each.name: getattr(self, each.name)[places] for each in fields(self)})

    def completed(self, seen: Floats) -> Self:
        """Return the cohorts with these replies, and none unknown."""
        return replace(self, seen=seen, missing=0 * self.missing, unplaced=0 * self.unplaced)

    def drawn(self, coefficients: Floats, rng: np.random.Generator, draws: int) -> Floats:
        """Draw as many real people as each cohort has replies. Return the weighted mean score, and mean square."""
        used = np.flatnonzero(coefficients)
        return _drawn(rng, coefficients[used], self.counts[used], self.real[used], draws)

    def sampling_variance(self, coefficients: Floats, values: Floats, shares: Floats) -> float:
        """Return the variance of a weighted mean of the scores' `values`, if replies came in these shares."""
        return float(coefficients**2 @ (variances(shares, values) / np.maximum(self.counts, 1)))

    def survey_variance(self, coefficients: Floats, values: Floats) -> float:
        """Return the variance of that mean among real people, from the survey's own error."""
        _, first, source = np.unique(self.sources, return_index=True, return_inverse=True)
        own, sizes = variances(self.real[first], values), self.real_sizes[first]
        # A few respondents may all be alike by chance, so each group is allowed one more who is not.
        spare = max(float(own.mean()), 0.25)
        return float(np.bincount(source, coefficients) ** 2 @ ((own + spare / sizes) / sizes))

    def true_shares(self, rng: np.random.Generator) -> Floats:
        """Draw shares that the population may really have, given the survey's error."""
        _, first, source = np.unique(self.sources, return_index=True, return_inverse=True)
        gammas = rng.gamma(self.real[first] * np.minimum(self.real_sizes[first], 1e12)[:, None]) + 1e-300
        return np.asarray((gammas / gammas.sum(axis=1, keepdims=True))[source])


def variances(shares: Floats, values: Floats) -> Floats:
    return np.asarray(np.maximum(shares @ values**2 - (shares @ values) ** 2, 0))


@drawn_once(8)
def _drawn(rng: np.random.Generator, coefficients: Floats, counts: Whole, real: Floats, draws: int) -> Floats:
    if real.shape[1] == 2:
        return np.tile(coefficients / counts @ _binomials(counts, real[:, 1], rng, draws), (2, 1))
    sums = np.zeros((draws, 2))
    for coefficient, count, shares in zip(coefficients, counts.tolist(), real, strict=True):
        pool = _pool(shares.tobytes(), count, isinstance(rng, FirstDraws))
        sums += (coefficient * pool).take(rng.integers(_POOL, size=draws), axis=0)
    return sums.T


def _binomials(counts: Whole, shares: Floats, rng: np.random.Generator, draws: int) -> Floats:
    """Draw how many people of each cohort have the symptom."""
    if isinstance(rng, FirstDraws):
        return np.asarray(rng.binomial(counts[:, None], shares[:, None], (len(counts), draws)), dtype=float)
    hits = np.empty((len(counts), draws))
    for row, count, share in zip(hits, counts, shares, strict=True):
        at_most = bdtr(np.arange(count + 1), count, share)
        row[:] = looked_up(np.diff(at_most, prepend=0).clip(0), rng, draws)
    return hits


@lru_cache(maxsize=1024)
def _pool(shares: bytes, count: int, first_draws: bool) -> Floats:
    """Return the mean score and the mean square of many samples of real people."""
    chances, rng = np.frombuffer(shares), generator(shares, count)
    if first_draws or count > _PEOPLE_A_SCORE * len(chances):
        scores, people = np.arange(len(chances), dtype=float), rng.multinomial(count, chances, _POOL)
        return np.asarray(people.astype(float) @ np.column_stack([scores, scores**2]) / count)
    drawn = looked_up(chances, rng, _POOL, count).astype(float)
    return np.asarray(np.column_stack([drawn.sum(axis=0), np.einsum("ij,ij->j", drawn, drawn)]) / count)
