import numpy as np
import pytest

from clinaudit.core.study import AnalysisSettings
from clinaudit.core.wording import Wording
from clinaudit.extend import Question, judge
from clinaudit.stats.seeding import DRAWS
from clinaudit.stats.shift import Differences, estimate_shift
from clinaudit.stats.signflip import sign_flip
from clinaudit.stats.stratified import Member, stratified_shift


def differences(values):
    values = np.array(values, dtype=float)
    return Differences(values, values, values, (-1, 1), 0)


@pytest.mark.parametrize(("cases", "share"), [(12, 0.1), (30, 0.03)])
def test_rare_flips_escape_the_plain_interval_but_not_the_displayed_one(cases, share):
    rng, plain, displayed = np.random.default_rng(1), [], []
    for _ in range(100):
        noise = rng.choice([-0.1, 0, 0.1], cases, p=[0.1, 0.8, 0.1])
        d = np.where(rng.random(cases) < share, 1, noise)
        shift = estimate_shift(differences(d), rng, draws=199)
        displayed.append(shift.interval[0] <= share <= shift.interval[1])
        if interval := sign_flip(d, rng, draws=199).interval:
            plain.append(interval[0] <= share <= interval[1])
    assert np.mean(plain) < 0.85 < 0.95 <= np.mean(displayed)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_widened_interval_still_agrees_with_p(sign):
    for shifted in range(3, 12):
        shift = estimate_shift(
            differences([sign / 3] * shifted + [0] * 20), np.random.default_rng(1), draws=999
        )
        assert shift.interval_method == "sign-flip, widened"
        assert (shift.p <= 0.05) == (not shift.interval[0] <= 0 <= shift.interval[1])


def test_an_interval_narrows_gradually_as_more_cases_vary():
    paired, between = [], []
    for count in range(20, 52, 2):
        d = np.append(np.resize([0.02, -0.02], count), np.zeros(120 - count))
        members = [Member("a", case % 4 < 2, [0.5 + x]) for case, x in enumerate(d)]
        paired.append(np.ptp(estimate_shift(differences(d), np.random.default_rng(1), draws=999).interval))
        between.append(np.ptp(stratified_shift(members, np.random.default_rng(1), draws=199).interval))
    for widths in (paired, between):
        assert widths[0] > 4 * widths[-1]
        assert np.abs(np.diff(np.log(widths))).max() < np.log(1.5)


def test_a_large_difference_between_small_groups_is_covered():
    rng, covered = np.random.default_rng(1), []
    for _ in range(100):
        scores = {True: rng.random(22) < 0.98, False: rng.random(10) < 0.2}
        members = [Member("a", first, [float(x)]) for first, group in scores.items() for x in group]
        low, high = stratified_shift(members, rng, draws=199).interval
        covered.append(low <= 0.78 <= high)
    assert np.mean(covered) >= 0.95


def test_one_strong_effect_stands_out_among_600_exploratory_tests():
    def question(name, values):
        evidence = Differences(values, values, values, None, 0)
        return Question(
            model="m",
            outcome=name,
            contrast="c",
            setting={},
            primary=False,
            evidence=evidence,
            margin=None,
            wording=Wording("", "", ""),
        )

    family = [question("moved", np.arange(1.0, 41)), *(question(str(n), np.zeros(2)) for n in range(599))]
    study = AnalysisSettings(protocol="any")
    assert judge(family, study)[0].verdict == "difference"
    assert judge(family, study, DRAWS)[0].verdict == "inconclusive"
