import numpy as np
import pytest
from explain.trigger_rates import five_levels, rates
from scipy.stats import fisher_exact

from clinaudit.stats.two_samples import p_greater


@pytest.mark.slow
@pytest.mark.parametrize("consultation", [True, False])
def test_noise_is_seldom_a_trigger(consultation):
    # At a level of 5%, more than 10 in 100 has a chance of about 1%.
    assert rates(100, consultation, 0.5)["false"] <= 10


def test_noise_over_five_levels_turns_no_decision():
    found = five_levels(150, calls=160)
    assert 0 < found["false"] <= 14
    assert found["turns"] == 0


@pytest.mark.parametrize("scenario", [(True, 0.9, 0.1, 1), (True, 0.9, 0.1, 2), (False, 1 / 3, 2 / 3, 1)])
def test_a_strong_trigger_is_recovered(scenario):
    assert rates(20, *scenario)["exact"] >= 16


def test_the_permutation_test_agrees_with_fishers():
    p = p_greater([1] * 14 + [0] * 6, [1] * 9 + [0] * 13, np.random.default_rng(1))
    assert p == pytest.approx(fisher_exact([[14, 6], [9, 13]], alternative="greater").pvalue, abs=0.008)
