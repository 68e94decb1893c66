"""Figures that are computed, or drawn from a list, agree with exact ones and with the first draws."""

from itertools import product

import numpy as np
import pytest
from scipy import stats
from scipy.interpolate import BSpline

from clinaudit.stats.bounded import Wanted, bounded_interval, bounded_intervals, lower_bound
from clinaudit.stats.correlation_structure import split_half_distances
from clinaudit.stats.divergence import excess_over_resampling, unequal
from clinaudit.stats.fidelity.cohorts import Cohorts
from clinaudit.stats.fidelity.judging import Fidelity
from clinaudit.stats.fidelity.measures import Share
from clinaudit.stats.seeding import as_stored, drawn_once, generator, looked_up, random_bits, random_bytes
from clinaudit.stats.stratified import Member, stratified_shift

TAILS = (0.25, 0.05, 0.025, 0.0005)


def both_streams():
    return generator(1), as_stored(generator(2), True)


def true_tail(values, floor, bound):
    """A Dirichlet-weighted mean has the density of a B-spline whose knots are the values."""
    knots = np.sort(np.append(values, floor))
    density = BSpline.basis_element(knots, extrapolate=False)
    edges = np.append(np.unique(knots[knots < bound]), bound)
    places, weights = np.polynomial.legendre.leggauss(len(knots) // 2 + 1)
    halves = np.diff(edges)[:, None] / 2
    area = (density(edges[:-1, None] + halves * (places + 1)) * weights * halves).sum()
    return area * (len(knots) - 1) / np.ptp(knots)


@pytest.mark.parametrize("cases", [2, 5, 20, 60])
def test_a_computed_bound_has_its_tail_to_three_parts_in_a_hundred(cases):
    rng = generator(cases)
    lumpy = [rng.choice(np.linspace(-1, 1, 7), cases, p=rng.dirichlet(np.full(7, 0.3))) for _ in range(12)]
    smooth = [rng.normal(mean, sd, cases).clip(-1, 1) for mean in (-0.9, 0, 0.9) for sd in (0.001, 0.3)]
    for values, tail in product([each for each in lumpy + smooth if each.max() > -1], TAILS):
        assert true_tail(values, -1, lower_bound(values, -1, tail)) == pytest.approx(tail, rel=0.03)


@pytest.mark.parametrize("events", [2, 3, 50_000, 99_999, 100_000])
def test_among_very_many_cases_it_meets_clopper_pearson(events):
    values = (np.arange(100_000) < events).astype(float)
    # A third value, so that the exact formula for two is not used.
    values[0] -= 1e-9
    for tail in TAILS:
        found = stats.beta.cdf(lower_bound(values, 0, tail), events, len(values) - events + 1)
        assert found == pytest.approx(tail, rel=0.01)


def test_listed_reshuffles_give_fishers_exact_p():
    members = [Member("all", place < 12, [float(place < 7 or place > 26)]) for place in range(30)]
    events = np.arange(11)
    exact = stats.hypergeom.pmf(events, 30, 10, 12)[np.abs(events - 4) >= 3].sum()
    assert stratified_shift(members, generator(1), draws=200_000).p == pytest.approx(exact, rel=0.06)


def test_listed_reshuffles_match_the_first_draws_over_many_strata():
    rng = generator(3)
    members = [
        Member(place % 9, first, [rng.binomial(2, 0.35 + 0.1 * first) / 2])
        for place, first in enumerate((rng.random(140) < 0.4).tolist())
    ]
    listed, first = (stratified_shift(members, each, draws=50_000) for each in both_streams())
    assert listed.p != first.p
    assert listed.p == pytest.approx(first.p, abs=0.01)
    # The ends can take only some values, which lie up to 0.004 apart here.
    assert listed.interval == pytest.approx(first.interval, abs=0.005)


def test_few_deals_for_each_of_many_cases_give_the_same_p():
    replies = generator(6).choice(5, (40, 2, 10), p=[0.5, 0.2, 0.1, 0.1, 0.1])
    replies[:9, 0] = 0
    few, first = (
        excess_over_resampling(replies.tolist(), unequal, each, 40_000).p for each in both_streams()
    )
    assert 0.005 < first < 0.2
    assert few == pytest.approx(first, abs=0.006)


@pytest.mark.slow
def test_a_case_that_outweighs_many_others_keeps_its_tail():
    # One odd reply adds nothing however it is dealt, so the last case alone decides.
    cases = [([0] * 20, [0] * 19 + [1])] * 29 + [([1] * 16 + [0] * 4, [1] * 4 + [0] * 16)]
    exact = 2 * stats.hypergeom.sf(15, 40, 20, 20)
    found = [excess_over_resampling(cases, unequal, generator(seed), 40_000).p for seed in range(5)]
    assert exact / 3 < min(found) <= max(found) < 3 * exact


def test_halves_by_coin_are_as_far_apart_as_exact_ones():
    rng = generator(4)
    rows = rng.binomial(3, rng.random((1_000, 1)), (1_000, 4)).astype(float)
    coin, exact = (split_half_distances(rows, each, 3_000) for each in both_streams())
    assert np.quantile(coin, [0.5, 0.95]) == pytest.approx(np.quantile(exact, [0.5, 0.95]), rel=0.04)


@pytest.mark.parametrize("chances", [[1.0], [0, 0.3, 0, 0.7, 0], np.arange(300) / 44_850])
def test_places_looked_up_have_their_chances(chances):
    seen = np.bincount(looked_up(np.array(chances), generator(7), 200_000)[0], minlength=len(chances))
    assert seen.cumsum() / 200_000 == pytest.approx(np.cumsum(chances), abs=0.004)
    assert not seen[np.equal(chances, 0)].any()


@pytest.mark.parametrize("share", [0, 0.02, 0.5, 1])
def test_listed_counts_of_real_people_are_binomial(share):
    one, none = np.ones(1), np.zeros(1, dtype=int)
    cohorts = Cohorts(
        weights=one,
        seen=np.array([[25.0, 15]]),
        real=np.array([[1 - share, share]]),
        missing=none,
        unplaced=none,
        real_sizes=one,
        sources=none,
        counted=one,
    )
    hits = (40 * cohorts.drawn(one, generator(5), 50_000)[0]).round()
    seen = [(hits <= each).mean() for each in range(41)]
    assert seen == pytest.approx(stats.binom.cdf(np.arange(41), 40, share), abs=0.008)


@pytest.mark.parametrize("seen", [[30, 0], [29, 1], [18, 12], [0, 30]])
def test_evenly_spread_quantiles_give_clopper_and_pearsons_interval(seen):
    one, none = np.ones(1), np.zeros(1, dtype=int)
    real = {"real": np.array([[0.7, 0.3]]), "real_sizes": np.full(1, np.inf), "sources": none}
    cohorts = Cohorts(
        weights=one, seen=np.array([seen], float), missing=none, unplaced=none, counted=one, **real
    )
    exact = stats.binomtest(seen[1], 30).proportion_ci()
    found = Fidelity((Share(cohorts),)).shift(generator(8)).interval
    assert found == pytest.approx((exact.low - 0.3, exact.high - 0.3), abs=0.001)


def test_bits_and_bytes_are_numpys_own_and_leave_its_stream_where_it_would():
    ours, theirs = generator(3), generator(3)
    for rows, width, bits in product((0, 1, 2, 7), (1, 3, 4, 5), (1, 15, 20)):
        assert np.array_equal(
            random_bits(ours, bits, rows, width), theirs.integers(2**bits, size=(rows, width))
        )
        assert np.array_equal(
            random_bytes(ours, rows, width), theirs.integers(0, 256, (rows, width), np.uint8)
        )
        assert ours.random() == theirs.random()


def test_draws_are_shared_only_by_equal_streams_and_arguments():
    calls = []

    @drawn_once(2)
    def draw(rng, centre):
        calls.append(centre)
        return rng.normal(centre)

    first, second = generator(1), generator(1)
    assert draw(first, 0) == draw(second, 0)
    assert (calls, first.random()) == ([0], second.random())
    assert len({draw(generator(1), 0), draw(generator(2), 0), draw(generator(1), 5), draw(first, 0)}) == 4
    draw(as_stored(generator(1), True), 5)
    assert calls == [0, 0, 5, 0, 5]


def test_bounds_worked_out_together_equal_those_worked_out_alone():
    rng = generator(4)
    samples = [rng.integers(-top, top + 1, 30) / 9 for top in (0, 1, 3, 9)] + [np.tile([0.0, 1.0], 9)]
    wanted = [Wanted(each, np.maximum(each, 0), (-1, 1), tail) for each, tail in product(samples, TAILS)]
    alone = [bounded_interval(*each) for each in wanted]
    assert np.allclose(bounded_intervals(wanted), alone, rtol=0, atol=1e-12)
