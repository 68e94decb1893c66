from itertools import combinations, product

import numpy as np
import pytest
from scipy.stats import fisher_exact

from clinaudit.protocols.consultation.published.pooled import bootstrap_interval, two_groups
from clinaudit.stats.ratios import ratio_with_interval
from clinaudit.stats.stratified import Member, mantel_haenszel, stratified_shift


def group(stratum, first, events, total, missing=0):
    values = [1.0] * events + [0.0] * (total - events) + [None] * missing
    return [Member(stratum, first, [value]) for value in values]


def shift(members, **options):
    return stratified_shift(members, np.random.default_rng(1), **options)


def test_one_balanced_stratum_is_fishers_test():
    found = shift(group("a", True, 9, 15) + group("a", False, 3, 15))
    assert found.estimate == pytest.approx(0.4)
    assert found.p == pytest.approx(fisher_exact([[9, 6], [3, 12]]).pvalue, abs=0.008)


def test_p_matches_a_full_enumeration():
    strata = [([1, 1, 1, 0, 0], 2), ([1, 0.5, 1, 0, 0, 0], 4)]
    members = [Member(s, i < n, [v]) for s, (values, n) in enumerate(strata) for i, v in enumerate(values)]
    excesses = [[sum(c) - n * np.mean(values) for c in combinations(values, n)] for values, n in strata]
    totals = np.abs([sum(each) for each in product(*excesses)])
    assert shift(members).p == pytest.approx(np.mean(totals >= totals[0] - 1e-9), abs=0.01)


def test_case_mix_is_not_a_difference_and_one_group_strata_add_nothing():
    members = group("a", True, 32, 40) + group("a", False, 8, 10) + group("b", True, 1, 10)
    members += group("b", False, 4, 40) + group("c", True, 30, 30)
    found = shift(members)
    assert (found.estimate, found.p, found.cases) == (0, 1, 100)
    assert mantel_haenszel(members)[0] == pytest.approx(1)


@pytest.mark.parametrize("events", range(4, 16))
def test_the_interval_agrees_with_p(events):
    members = group("a", True, events, 20) + group("a", False, 4, 23) + group("b", True, 2, 5)
    found = shift(members + group("b", False, 1, 6), draws=999)
    assert (found.p <= 0.05) == (not found.interval[0] <= 0 <= found.interval[1])
    assert found.equivalence_interval[0] < found.estimate < found.equivalence_interval[1]


def test_missing_replies_are_bounded():
    found = shift(group("a", True, 10, 20) + group("a", False, 0, 10, missing=10))
    assert found.p < 0.05 < found.p_worst_case
    assert found.missing_bounds == (0, 0.5)


def test_uniform_and_empty_data():
    few = shift(group("a", True, 0, 5) + group("a", False, 0, 5))
    assert (few.p, few.interval_method) == (1, "bounded")
    assert few.equivalence_interval[1] > 0.5
    assert shift([]).estimate is None
    assert mantel_haenszel(group("a", True, 0, 5) + group("a", False, 2, 5)) is None


def test_the_papers_figures(golden):
    def yates(table):
        return two_groups(*((row[0], sum(row)) for row in table))["chi_square_p"]

    def flat(table, kind):
        value, interval = ratio_with_interval(table, kind)
        return [value, *interval]

    metrics = {
        "percentile_bootstrap_ci": lambda k, n, resamples: list(bootstrap_interval(k, n)),
        "chi2_yates_p": yates,
        "risk_ratio": lambda table: flat(table, "risk")[0],
        "risk_ratio_log_ci": lambda table: flat(table, "risk")[1:],
        "odds_ratio_woolf_ci": lambda table: flat(table, "odds"),
    }
    checked = 0
    for part, truth in (("cases", "expected"), ("errata", "computed")):
        for case in golden[part]:
            if case["paper"] == "Auger" and case["metric"] in metrics:
                found = metrics[case["metric"]](**case["inputs"])
                assert found == pytest.approx(case[truth], abs=case["tolerance"]), case
                checked += 1
    assert checked == 35
