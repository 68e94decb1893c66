"""Two independent groups compared within strata: a permutation test, and the interval that inverts it."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, gammaln, ndtri

from clinaudit.stats.hall import skewed_t_test
from clinaudit.stats.mean_test import hull
from clinaudit.stats.ratios import pooled_odds_ratio
from clinaudit.stats.seeding import DRAWS, TIE, FirstDraws, Floats, looked_up, ranked, slices, upper_tail
from clinaudit.stats.shift import Interval, Scores, Shift, offsets
from clinaudit.stats.widening import ENOUGH_VARYING, WIDENED, faded, varying, widened

_LARGE_STRATUM, _MOST_KINDS, _MOST_OUTCOMES = 1_000, 200, 10_000


@dataclass(frozen=True)
class Member:
    """One independent case. Scores run from 0 to 1, and None is a missing reply."""

    stratum: Hashable
    first_group: bool
    scores: Scores


@dataclass(frozen=True)
class _Stratum:
    # In rising order.
    values: Floats
    first: NDArray[np.bool_]

    @cached_property
    def sides(self) -> dict[bool, Floats]:
        """The values of the first group under True, and of the second under False."""
        return {True: self.values[self.first], False: self.values[~self.first]}

    @property
    def weight(self) -> float:
        return len(self.sides[True]) * len(self.sides[False]) / len(self.first)

    @cached_property
    def excess(self) -> float:
        """The first group's total, less what it would be if the groups were alike."""
        return float(self.centred[0][self.first].sum())

    @cached_property
    def centred(self) -> Floats:
        size = len(self.first)
        return np.array([self.values - self.values.sum() / size, self.first - len(self.sides[True]) / size])

    @cached_property
    def kinds(self) -> tuple[Floats, NDArray[np.intp]]:
        """Patients with one score and one group are alike, so only how many of each kind are picked matters."""
        counted = sorted(Counter(zip(*self.centred.tolist(), strict=True)).items())
        return np.array([kind for kind, _ in counted]).T, np.array([count for _, count in counted])


def stratified_shift(
    members: Sequence[Member],
    rng: np.random.Generator,
    *,
    alpha: float = 0.05,
    draws: int = DRAWS,
    span: float = 1.0,
    unequal_spread: bool = False,
) -> Shift:
    """Estimate first group minus second, after Mantel and Haenszel. A stratum with one group adds nothing.

    Sizes are multiplied by `span`. With `unequal_spread`, Welch's test must agree, unless each score is 0 or 1.
    """
    means = offsets([member.scores for member in members], 0, (0, 1))
    strata = _strata(members, means.observed)
    if not strata:
        return Shift(0, 0, None, None, None, None, None, None, 1.0, means.missing)
    first = np.array([member.first_group for member in members])
    lowest = highest = strata
    if means.missing:
        lowest = _strata(members, np.where(first, means.lowest, means.highest))
        highest = _strata(members, np.where(first, means.highest, means.lowest))
    estimate = _difference(strata)
    p, interval = _inverted(strata, _permuted(strata, rng, draws), alpha)
    method = "stratified permutation" if interval else "bounded"
    if inverted := interval:
        interval = widened(inverted, _unpooled(strata, alpha))
        if (count := varying(np.concatenate([each.values for each in strata]))) < ENOUGH_VARYING:
            wide = widened(inverted, _bounded(strata, strata, alpha / 2))
            interval, method = faded(wide, interval, count), method + WIDENED
    if unequal_spread and (welch := _welch(strata, alpha)):
        p, interval = max(p, welch[0]), interval and hull(interval, welch[1])
    p_worst_case = p
    if means.missing:
        against, sign = (lowest, 1) if estimate > 0 else (highest, -1)
        excess = sum(each.excess for each in against)
        p_worst_case = min(1.0, 2 * upper_tail(sign * _permuted(against, rng, draws)[0], sign * excess))
        p_worst_case = max(p, p_worst_case) if unequal_spread else p_worst_case

    def scaled(low: float, high: float) -> Interval:
        return span * low, span * high

    return Shift(
        cases=sum(len(each.values) for each in strata),
        informative=sum(len(each.values) for each in strata if each.values[-1] - each.values[0] > TIE),
        estimate=round(span * estimate, 12),
        p=p,
        interval=scaled(*interval or _bounded(strata, strata, alpha / 2)),
        interval_method=method,
        equivalence_interval=scaled(*_bounded(lowest, highest, alpha)),
        missing_bounds=scaled(_difference(lowest), _difference(highest)),
        p_worst_case=p_worst_case,
        missing=means.missing,
    )


def mantel_haenszel(members: Sequence[Member], alpha: float = 0.05) -> tuple[float, Interval] | None:
    """Return the pooled odds ratio with its large-sample interval, or None where it is zero or infinite."""
    strata = _strata(members, offsets([member.scores for member in members], 0, (0, 1)).observed)
    sides = [(each.sides[True], each.sides[False]) for each in strata]
    tables = [[x.sum(), (1 - x).sum(), y.sum(), (1 - y).sum()] for x, y in sides]
    return pooled_odds_ratio(np.reshape(tables, (-1, 4)), alpha)


def _strata(members: Sequence[Member], values: Floats) -> list[_Stratum]:
    grouped: defaultdict[Hashable, list[tuple[float, bool]]] = defaultdict(list)
    for member, value in zip(members, values.tolist(), strict=True):
        if not math.isnan(value):
            grouped[member.stratum].append((value, member.first_group))
    # Sorted, so that the order of the cases cannot move a figure.
    columns = (zip(*each, strict=True) for each in sorted(map(sorted, grouped.values())))
    return [
        _Stratum(np.array(own), np.array(first, dtype=bool)) for own, first in columns if len(set(first)) > 1
    ]


def _difference(strata: Sequence[_Stratum]) -> float:
    return round(sum(each.excess for each in strata) / sum(each.weight for each in strata), 12) + 0.0


def _permuted(strata: Sequence[_Stratum], rng: np.random.Generator, draws: int) -> Floats:
    """Return, for each reshuffle of the groups, the excess of the values, and that of the true group labels."""
    totals, pairs, listed = np.zeros((2, draws)), np.zeros((draws, 2)), not isinstance(rng, FirstDraws)
    for each in strata:
        if listed and (outcomes := _outcomes(tuple(each.kinds[1].tolist()), len(each.sides[True]))):
            ways, chances = outcomes
            pairs += (ways @ each.kinds[0].T).take(looked_up(chances, rng, draws)[0], axis=0)
            continue
        if len(each.first) > _LARGE_STRATUM:
            kinds, counts = each.kinds
            if len(counts) <= _MOST_KINDS:
                totals += kinds @ rng.multivariate_hypergeometric(counts, each.first.sum(), size=draws).T
                continue
        for block in slices(draws, len(each.first)):
            # numpy shuffles items of eight bytes fastest, and the product needs floats anyway.
            labels = np.tile(each.first.astype(float), (block.stop - block.start, 1))
            totals[:, block] += each.centred @ rng.permuted(labels, axis=1, out=labels).T
    return totals + pairs.T


@lru_cache(maxsize=512)
def _outcomes(counts: tuple[int, ...], picked: int) -> tuple[Floats, Floats] | None:
    """Return a row for each way to pick so many from kinds of these sizes, and its chance. None if they are many."""
    shape = [count + 1 for count in counts[:-1]]
    if math.prod(shape) > _MOST_OUTCOMES:
        return None
    ways = np.indices(shape).reshape(len(shape), -1).T
    rest = picked - ways.sum(axis=1)
    ways = np.column_stack([ways, rest])[(rest >= 0) & (rest <= counts[-1])]
    logs = -(gammaln(ways + 1) + gammaln(np.array(counts) - ways + 1)).sum(axis=1)
    chances = np.exp(logs - logs.max())
    return ways.astype(float), chances / chances.sum()


def _inverted(strata: Sequence[_Stratum], permuted: Floats, alpha: float) -> tuple[float, Interval | None]:
    """Invert the test. With a shift taken off the first group, the statistic is linear in that shift.

    So each reshuffle is at least as extreme as the data between two roots, and one set of draws gives
    both p and the interval.
    """
    excess, weight = sum(each.excess for each in strata), sum(each.weight for each in strata)
    values, labels = np.column_stack([(excess, weight), permuted])
    # The true labels, or their mirror image, are as extreme as the data at every shift.
    proper = np.abs(labels) < weight - TIE
    labels = np.where(proper, labels, 0)
    roots = np.stack([(excess - values) / (weight - labels), (excess + values) / (weight + labels)])
    roots[np.abs(roots) <= TIE] = 0
    lows = np.where(proper, roots.min(axis=0), -np.inf)
    highs = np.where(proper, roots.max(axis=0), np.inf)
    spare = math.floor(alpha * len(lows) + TIE)
    low, high = ranked(lows, spare), ranked(highs, -1 - spare)
    p = float(np.mean((lows <= 0) & (highs >= 0)))
    return p, (max(low, -1.0), min(high, 1.0)) if TIE < high - low < math.inf else None


def _bounded(lowest: Sequence[_Stratum], highest: Sequence[_Stratum], tail: float) -> Interval:
    """Bound the difference. Each end joins one bound on each group, and each bound takes half of the tail."""
    return (
        _floor(lowest, True, tail / 2) + _floor(lowest, False, tail / 2, mirrored=True) - 1,
        1 - _floor(highest, True, tail / 2, mirrored=True) - _floor(highest, False, tail / 2),
    )


def _unpooled(strata: Sequence[_Stratum], alpha: float) -> Interval:
    """Return Agresti and Caffo's interval. Reshuffling assumes that groups vary alike, and unequal rates do not."""
    centre = variance = 0.0
    for first, sign in ((True, 1), (False, -1)):
        values, weights = _group(strata, first)
        # Weights that add up to the effective size, and one more case at each end of the scale.
        weights = np.append(weights * weights.sum() / (weights**2).sum(), (1, 1))
        values = np.append(values, (0, 1))
        mean = float(np.average(values, weights=weights))
        centre += sign * mean
        variance += float(np.average((values - mean) ** 2, weights=weights) / weights.sum())
    reach = float(ndtri(1 - alpha / 2)) * math.sqrt(variance)
    return max(centre - reach, -1.0), min(centre + reach, 1.0)


def _welch(strata: Sequence[_Stratum], alpha: float) -> tuple[float, Interval] | None:
    """Return Welch's p and interval, allowing for skew. Scores of only 0 and 1 need neither, and give None."""
    if all(np.isin(each.values, (0, 1)).all() for each in strata):
        return None
    variances, sizes, third = [], [], 0.0
    for first in (True, False):
        weights, squares, cubes = _group(strata, first)[1], [], []
        for each in strata:
            own = each.sides[first]
            # A lone patient has no scatter of their own, so their whole stratum's stands in.
            squares.append(np.full(len(own), (own if len(own) > 1 else each.values).var(ddof=1)))
            cubes.append((own - own.mean()) ** 3)
        third += (1 if first else -1) * float(weights**3 @ np.concatenate(cubes) / weights.sum() ** 3)
        variances.append(float(weights**2 @ np.concatenate(squares) / weights.sum() ** 2))
        sizes.append(max(1.0, weights.sum() ** 2 / (weights**2).sum() - 1))
    if (error := math.sqrt(sum(variances))) <= TIE:
        return None
    degrees = error**4 / sum(variance**2 / size for variance, size in zip(variances, sizes, strict=True))
    test = skewed_t_test(_difference(strata), error, third / error**3, degrees, alpha)
    return test.p, (max(test.interval[0], -1.0), min(test.interval[1], 1.0))


def _group(strata: Sequence[_Stratum], first: bool) -> tuple[Floats, Floats]:
    """Return one group's values, and each one's weight in the estimate."""
    groups = [each.sides[first] for each in strata]
    sizes = np.array(list(map(len, groups)))
    return np.concatenate(groups), (np.array([each.weight for each in strata]) / sizes).repeat(sizes)


def _floor(strata: Sequence[_Stratum], first: bool, tail: float, *, mirrored: bool = False) -> float:
    """Return Clopper-Pearson's lower bound on a group's weighted mean (or one minus it), at its effective size."""
    values, weights = _group(strata, first)
    size = weights.sum() ** 2 / (weights**2).sum()
    count = size * np.average(1 - values if mirrored else values, weights=weights)
    return float(betaincinv(count, size - count + 1, tail)) if count > TIE else 0.0
