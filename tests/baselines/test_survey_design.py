import math

import numpy as np
import pytest
from scipy import stats

from clinaudit.stats.survey import Design, correlation


@pytest.fixture
def sample():
    rng = np.random.default_rng(1)
    strata, psus = rng.integers(0, 40, 6000), rng.integers(0, 3, 6000)
    values = rng.normal(size=(40, 3))[strata, psus] + rng.exponential(3, 6000)
    return values, rng.uniform(1, 9, 6000), strata, psus


def test_errors_agree_with_the_stratified_jackknife(sample):
    values, weights, strata, psus = sample
    # Some PSUs hold nobody from this domain.
    domain = (values > 1) & ((psus > 0) | (strata % 2 == 0))

    def estimate(w):
        mean = np.average(values[domain], weights=w[domain])
        return np.array([mean, math.sqrt(np.average((values[domain] - mean) ** 2, weights=w[domain]))])

    replicates = [
        estimate(weights * np.where(strata == stratum, 1.5 * (psus != psu), 1))
        for stratum in range(40)
        for psu in range(3)
    ]
    errors = np.sqrt(2 / 3 * ((replicates - estimate(weights)) ** 2).sum(axis=0))
    found = Design(weights, strata, psus).moments(values, domain)
    assert [found.mean, found.sd] == pytest.approx(estimate(weights))
    assert [found.se_mean, found.se_sd] == pytest.approx(errors, rel=0.005)
    assert found.df == 100 - 40


def test_a_simple_sample_has_the_textbook_error(sample):
    found = Design(np.full(6000, 7)).moments(sample[0])
    assert (found.se_mean, found.effective_n) == pytest.approx((stats.sem(sample[0]), 6000))


def test_a_lone_psu_is_compared_with_the_overall_mean():
    design = Design([1, 1, 1], ["a", "a", "b"], [1, 2, 1])
    assert design.lone_strata == 1
    # Influences are -1, 0 and 1: the pair adds 2 * (0.25 + 0.25), and the lone one 1.
    assert design.moments([0, 3, 6]).se_mean == pytest.approx(math.sqrt(2))


def test_what_cannot_be_estimated_is_nan():
    design = Design([1, 1, 0, 1], psus=[1, 1, 2, 2])
    found = design.moments([1, 3, 100, np.nan])
    assert (found.n, found.mean, found.sd) == (2, 2, 1)
    assert math.isnan(found.se_mean)
    assert math.isnan(design.moments([1, 2, 3, 4], np.zeros(4, dtype=bool)).mean)


def test_whole_weights_act_as_repeated_rows():
    rng = np.random.default_rng(2)
    columns, weights = rng.integers(0, 4, (50, 3)).astype(float), rng.integers(1, 5, 50)
    columns[:, 2] = 3
    repeated, design = np.repeat(columns, weights, axis=0), Design(weights)
    means, covariance = design.covariance(columns)
    assert means == pytest.approx(repeated.mean(axis=0))
    assert correlation(covariance)[0, 1] == pytest.approx(np.corrcoef(repeated[:, :2].T)[0, 1])
    assert np.isnan(correlation(covariance)[2]).all()
    shares = [(repeated[:, 0] == level).mean() for level in range(5)]
    assert design.distribution(columns[:, 0], 5) == pytest.approx(shares)
