import numpy as np
import pytest
from scipy import stats

from clinaudit.stats.correlation_structure import correlations, frobenius, split_half_distances, swap_test
from clinaudit.stats.dispersion import levene, variance_ratio_p
from clinaudit.stats.ranks import cliffs_delta, dunn
from clinaudit.stats.transitions import disagreement
from clinaudit.stats.weighted_shift import WeightedCells, weighted_upper_bound


def cells_of(scores, weights, centre=3.0):
    cells = np.repeat(np.arange(len(scores)), scores.shape[1])
    return WeightedCells(scores.ravel(), cells, weights, np.full(len(scores), centre), 0.0, (0, 24))


def test_equal_weights_give_the_t_test_on_cell_means():
    rng = np.random.default_rng(1)
    scores = rng.normal(4, 2, (12, 1)) + rng.normal(0, 0.1, (12, 5))
    shift, expected = cells_of(scores, np.ones(12)).shift(rng), stats.ttest_1samp(scores.mean(axis=1) - 3, 0)
    assert shift.p == pytest.approx(expected.pvalue)
    assert shift.interval == pytest.approx(tuple(expected.confidence_interval()))


@pytest.mark.parametrize("lean", [0, 1.5])
def test_unequal_weights_hold_the_false_alarm_rate(lean):
    rng, weights = np.random.default_rng(2), 1 / np.arange(2, 62)
    audits = (rng.exponential(3, (60, 20)) + rng.normal(0, lean, (60, 1)) for _ in range(600))
    estimates = [cells_of(scores, weights).estimate() for scores in audits]
    assert np.mean([each.p <= 0.05 for each in estimates]) < 0.07
    # Nor is the error overstated by much.
    assert np.mean([each.se for each in estimates]) < 1.3 * np.std([each.value for each in estimates])


def test_missing_scores_bound_the_estimate_and_the_verdict():
    scores = np.full((10, 10), 2.0)
    scores[:, 0] = np.nan
    scores[::2, 1] = 3
    shift = cells_of(scores, np.ones(10)).shift(None)
    assert shift.p < 0.001
    assert shift.missing_bounds == pytest.approx((-1.15, 1.25))
    assert shift.p_worst_case == 1
    assert shift.equivalence_interval[1] > 1.25


def test_identical_scores_do_not_certify_a_margin_when_few():
    few, many = (cells_of(np.full((4, n), 3.0), np.ones(4)).shift(None) for n in (3, 100))
    assert few.equivalence_interval[1] > 1 > many.equivalence_interval[1] > 0


@pytest.mark.parametrize("ones", [0, 7, 49])
def test_the_bound_is_clopper_pearson_for_binary_data(ones):
    bound = weighted_upper_bound((np.arange(50) < ones).astype(float), np.ones(50), 0.025)
    assert bound == pytest.approx(stats.binomtest(ones, 50).proportion_ci().high)


def test_spread_tests_agree_with_scipy():
    rng = np.random.default_rng(3)
    ours, theirs = rng.poisson(6, 80).astype(float), rng.poisson(3, 201)
    shares = np.bincount(theirs) / 201
    assert levene(ours, np.arange(len(shares)), shares, 201) == pytest.approx(
        tuple(stats.levene(ours, theirs))
    )
    assert variance_ratio_p(2, 30, 3, 50) == pytest.approx(2 * stats.f.cdf(4 / 9, 29, 49))
    assert variance_ratio_p(8, 500, 4, 9000) == pytest.approx(2 * stats.f.sf(4, 499, 8999), abs=0)
    halved = stats.levene(ours, np.repeat([0, 1, 2, 3], [3, 2, 2, 3]))
    assert levene(ours, np.arange(4.0), np.array([0.3, 0.2, 0.2, 0.3]), 10) == pytest.approx(tuple(halved))
    assert variance_ratio_p(2, 30, 3, None) == pytest.approx(variance_ratio_p(2, 30, 3, 1e8), rel=1e-4)


def test_rank_comparisons_agree_with_scipy():
    rng = np.random.default_rng(4)
    a, b = rng.poisson(3, 40), rng.poisson(4, 55)
    ((_, _, z, p),) = dunn([a, b])
    assert (z**2, p) == pytest.approx(tuple(stats.kruskal(a, b)))
    assert cliffs_delta(a, b) == pytest.approx(np.sign(a[:, None] - b).mean())
    assert disagreement([2, 1]) == pytest.approx(2 / 3)


def test_the_swap_test_ignores_cohort_means_and_finds_a_changed_link():
    rng = np.random.default_rng(5)

    def strata(link):
        def cell(link):
            rows = rng.normal(size=(30, 4))
            rows[:, 1] += link * rows[:, 0]
            return rows + rng.normal(0, 3, 4)

        return [[(cell(link), cell(0)[:25])] for _ in range(12)]

    assert np.mean([swap_test(strata(0), rng, 199)[2] <= 0.05 for _ in range(150)]) < 0.1
    assert swap_test(strata(0.6), rng, 999)[2] < 0.01
    assert swap_test([[(np.ones((5, 3)), np.ones((5, 3)))]] * 3, rng) is None
    assert swap_test(strata(0.6)[:1], rng) is None


def test_the_split_half_floor_matches_plain_halving():
    rng = np.random.default_rng(6)
    rows = rng.poisson(2, (101, 5)).astype(float)
    halves = (np.split(rng.permutation(rows), [50]) for _ in range(400))
    plain = np.mean([frobenius(correlations(a), correlations(b)) for a, b in halves])
    assert split_half_distances(rows, rng, 450).mean() == pytest.approx(plain, rel=0.05)
