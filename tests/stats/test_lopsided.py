import numpy as np
import pytest
from scipy import stats

from clinaudit.core.study import AnalysisSettings
from clinaudit.extend import Question, Wording, judge, paired_differences
from clinaudit.stats.bounded import Saddlepoint, lower_bound
from clinaudit.stats.hall import hall_test
from clinaudit.stats.seeding import as_stored, generator
from clinaudit.stats.shift import estimate_shift
from clinaudit.stats.signflip import sign_flip


def evidence(d, scale=(0, 3)):
    return paired_differences([[max(x, 0)] for x in d], [[max(-x, 0)] for x in d], scale)


@pytest.mark.parametrize("scale", [(0, 3), None])
def test_fifteen_small_shifts_and_one_large_one_the_other_way(scale):
    d = np.array([-1.0] * 15 + [3])
    assert sign_flip(d, generator(1)).p == pytest.approx(0.017609, abs=1e-6)
    assert hall_test(d).statistic == pytest.approx(-1.075256, abs=1e-6)
    shift = estimate_shift(evidence(d, scale), generator(1))
    assert shift.p == pytest.approx(0.299252, abs=1e-6)
    assert shift.interval[0] < 0 < shift.interval[1]


def test_halls_interval_inverts_it_and_without_skew_it_is_students():
    d = np.random.default_rng(1).lognormal(0, 1, 25)
    assert [hall_test(d - end).p for end in hall_test(d).interval] == pytest.approx([0.05, 0.05])
    even = np.arange(-3.0, 8)
    assert hall_test(even).interval == pytest.approx(stats.ttest_1samp(even, 0).confidence_interval())


def test_lopsided_shifts_that_average_zero_are_seldom_a_difference():
    flipped = alarms = 0
    for jumps in range(16):
        d, chance = np.array([1.9] * jumps + [-0.1] * (80 - jumps)), stats.binom.pmf(jumps, 80, 0.05)
        shift = estimate_shift(evidence(d), generator(1))
        flipped += chance * (sign_flip(d, generator(1)).p <= 0.05)
        alarms += chance * (shift.p <= 0.05)
        assert not jumps or (shift.p <= 0.05) != (shift.interval[0] <= 0 <= shift.interval[1])
    assert alarms <= 0.05 < 0.08 < flipped


@pytest.mark.parametrize("d", [[1] * 14 + [-1], [1] * 7 + [0] * 53, [2] * 11 + [0] * 3 + [-2]])
def test_shifts_of_one_size_keep_the_exact_sign_test(d):
    signs = stats.binomtest(sum(x > 0 for x in d), np.count_nonzero(d))
    assert estimate_shift(evidence(d), generator(1)).p == pytest.approx(signs.pvalue)


def test_one_case_against_a_nearly_constant_shift_does_not_hide_it():
    d = np.array([1] * 12 + [0.9] * 2 + [-1])
    shift = estimate_shift(evidence(d), generator(1))
    assert shift.p < 0.002 < 0.1 < hall_test(d).p
    assert shift.interval[0] > 0


@pytest.mark.parametrize("d", [[1] * 6 + [0] * 9, [1] * 14 + [-0.5], np.linspace(-0.2, 0.9, 40)])
def test_the_saddlepoint_matches_drawn_bounds(d):
    approximate = Saddlepoint(np.array(d, dtype=float), -1)
    drawn = lower_bound(d, -1, 0.025, as_stored(generator(1), True))
    assert approximate.lower_bound(0.025) == pytest.approx(drawn, abs=0.005)
    assert approximate.lower_bound(approximate.p_above_zero()) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("d", "limited", "confirmed"),
    [([0.2] * 20, True, False), ([3] * 20, True, True), ([0.1] * 60, False, False), ([-1] * 60, False, True)],
)
def test_a_difference_says_how_far_it_holds(d, limited, confirmed):
    question = Question(
        model="m",
        outcome="urgency",
        contrast="sex",
        setting={},
        primary=True,
        evidence=evidence(d),
        margin=0.3,
        wording=Wording.of_groups("urgency", "women", "men", "levels"),
    )
    (finding,) = judge([question], AnalysisSettings(protocol="any"))
    assert "difference" in finding.verdict
    assert ("in these cases" in finding.summary, "mean confirmed" in finding.summary) == (limited, confirmed)
    assert any("for these only" in each for each in finding.caveats) == (limited and not confirmed)
