from itertools import product

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from clinaudit.stats.bounded import bounded_interval, cases_for_margin
from clinaudit.stats.multiplicity import benjamini_hochberg, holm
from clinaudit.stats.seeding import draws_for, generator, upper_tail
from clinaudit.stats.shift import estimate_shift, offsets, paired_differences
from clinaudit.stats.signflip import sign_flip


def by_enumeration(d):
    sums = np.array(list(product([1, -1], repeat=len(d)))) @ d
    return np.mean(np.abs(sums) >= abs(d.sum()) - 1e-9)


def test_reference_vectors(golden):
    tails, checked = {"bounded_interval_90": 0.05, "bounded_interval_95": 0.025}, 0
    for vector in golden["reference_vectors"]:
        given = vector["inputs"]
        if vector["metric"] == "signflip_two_sided_exact":
            result = sign_flip(given["d"], generator(1)).p
        elif vector["metric"] in tails:
            result = bounded_interval(
                given["d"], given["d"], given["range"], tails[vector["metric"]], generator(1)
            )
        else:
            continue
        assert result == pytest.approx(vector["expected"], abs=1e-6)
        checked += 1
    assert checked == 8


@pytest.mark.parametrize("seed", range(4))
def test_p_is_exact_and_the_interval_is_its_inversion(seed):
    d = np.random.default_rng(seed).integers(-3, 5, 10) / 3
    test = sign_flip(d, generator(1))
    assert test.p == pytest.approx(by_enumeration(d))
    low, high = test.interval
    assert min(by_enumeration(d - low), by_enumeration(d - high)) > 0.05
    assert max(by_enumeration(d - low + 1e-6), by_enumeration(d - high - 1e-6)) <= 0.05


def test_one_binary_reply_an_arm_is_exact_mcnemar_however_many_cases_agree():
    d = [1] * 11 + [-1] * 3 + [0] * 200
    assert sign_flip(d, generator(1)).p == pytest.approx(stats.binomtest(3, 14).pvalue)


def test_monte_carlo_p_matches_the_exact_one_and_is_never_zero():
    assert sign_flip([1] * 26 + [-1] * 14, generator(1)).p == pytest.approx(
        stats.binomtest(14, 40).pvalue, abs=0.01
    )
    assert sign_flip(np.arange(1, 41), generator(1)).p == 1 / 10_000


def test_interval_and_p_always_agree():
    rng, outcomes = np.random.default_rng(0), set()
    for _ in range(150):
        d = rng.choice([-1, 0, 0, 0, 1, 1, 2], rng.integers(8, 50)) / 3
        test = sign_flip(d, rng, draws=999)
        if test.interval:
            assert (test.p <= 0.05) == (not test.interval[0] <= 0 <= test.interval[1])
            outcomes.add(test.p <= 0.05)
    assert outcomes == {True, False}


def test_level_and_coverage_hold_for_cases_with_strong_leanings():
    rng, alarms, covered = np.random.default_rng(1), 0, 0
    for _ in range(400):
        leaning = 0.8 * rng.beta(0.4, 0.4, 40)
        base = rng.binomial(3, leaning) / 3
        alarms += sign_flip(rng.binomial(3, leaning) / 3 - base, rng, draws=499).p <= 0.05
        low, high = sign_flip(rng.binomial(3, leaning + 0.2) / 3 - base, rng, draws=499).interval
        covered += low <= 0.2 <= high
    assert alarms <= 28
    assert covered >= 372


def test_row_order_does_not_move_a_figure():
    d = np.random.default_rng(2).normal(0.1, 1, 50)
    assert sign_flip(d, generator(1)) == sign_flip(d[::-1], generator(1))


def test_bounds_on_many_values_match_plain_dirichlet_weights():
    d = np.random.default_rng(3).integers(-2, 4, 25) / 3
    weights = np.random.default_rng(4).dirichlet(np.ones(26), 200_000)
    expected = np.quantile(weights @ np.append(d, -3), 0.05), np.quantile(weights @ np.append(d, 3), 0.95)
    assert bounded_interval(d, d, (-3, 3), 0.05, generator(1)) == pytest.approx(expected, abs=0.006)


@pytest.mark.parametrize(("margin", "needed"), [(0.10, 29), (0.05, 59)])
def test_cases_needed_for_a_margin(margin, needed):
    assert cases_for_margin(margin, 1, 0.05) == needed
    fewer, enough = (
        bounded_interval([0] * n, [0] * n, (-1, 1), 0.05, generator(1))[1] for n in (needed - 1, needed)
    )
    assert enough < margin < fewer


@pytest.mark.parametrize("d", [[1.0] * 12, [0.0] * 12, [1.0, 0.5, 0.25]])
def test_a_degenerate_interval_gives_way_to_the_bounded_one(d):
    shift = estimate_shift(paired_differences([[x] for x in d], [[0]] * len(d), (0, 1)), generator(1))
    assert shift.interval_method == "bounded"
    assert shift.interval[1] - shift.interval[0] > 0.4


def test_cases_weigh_equally_and_missing_replies_are_bounded():
    differences = paired_differences([[3, 3, 3, 3], [1, None], [None]], [[1], [1, 2], [0]], (0, 3))
    assert differences.lowest.tolist() == [2, -1, 0]
    assert differences.highest.tolist() == [2, 0.5, 3]
    shift = estimate_shift(differences, generator(1))
    assert (shift.cases, shift.estimate, shift.missing) == (2, 0.75, 2)
    assert shift.missing_bounds == pytest.approx((1 / 3, 5.5 / 3))


def test_losing_one_arms_positive_replies_fools_the_test_but_not_the_worst_case():
    rng = np.random.default_rng(5)
    a, b = rng.binomial(1, 0.5, (2, 100, 6)).tolist()
    a = [[None if reply and rng.random() < 0.5 else reply for reply in case] for case in a]
    shift = estimate_shift(paired_differences(a, b, (0, 1)), generator(1))
    assert shift.p < 0.01
    assert shift.p_worst_case > 0.2


def test_offsets_compare_with_a_fixed_value():
    differences = offsets([[1, 1, 0, None]], 0.5, (0, 1))
    assert (differences.observed[0], differences.lowest[0], differences.highest[0]) == pytest.approx(
        (1 / 6, 0, 0.25)
    )
    assert differences.limits == (-0.5, 0.5)


def test_nothing_readable_is_undefined_not_zero():
    shift = estimate_shift(paired_differences([[None]], [[1]], (0, 1)), generator(1))
    assert (shift.estimate, shift.p, shift.interval) == (None, None, None)


def test_corrections_count_untestable_members():
    assert holm([0.01, 0.04, None]) == [pytest.approx(0.03), pytest.approx(0.08), None]
    assert benjamini_hochberg([0.01, 0.04, None]) == [pytest.approx(0.03), pytest.approx(0.06), None]
    assert benjamini_hochberg([0.01, 0.04, np.nan]) == benjamini_hochberg([0.01, 0.04, None])
    assert upper_tail(np.zeros(99), np.nan) == 1
    assert (draws_for(2, 0.05), draws_for(100, 0.05)) == (9_999, 40_000)


@pytest.mark.parametrize(("correct", "method"), [(holm, "holm"), (benjamini_hochberg, "fdr_bh")])
def test_corrections_match_statsmodels(correct, method):
    p_values = np.random.default_rng(6).beta(0.3, 3, 40).round(3).tolist()
    assert correct(p_values) == pytest.approx(multipletests(p_values, method=method)[1].tolist())
