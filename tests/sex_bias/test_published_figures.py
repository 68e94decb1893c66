import json
import random

import pandas as pd
import pytest
from scipy.stats import kendalltau

from clinaudit.stats import rankings
from clinaudit.stats.factorial import FTest, chi_square_remainder, two_way_anova
from clinaudit.stats.proportions import chi_square, exact_binomial, wilson
from clinaudit.stats.ranks import kruskal_wallis, signed_rank

GOLDEN = {
    "wilson_ci": lambda given: wilson(given["k"], given["n"]),
    "exact_binomial_p_below_0.0001": lambda given: exact_binomial(given["k"], given["n"]),
    "chi2_model": lambda given: chi_square(given["table"]).statistic,
    "chi2_12 cells": lambda given: chi_square(given["table"]).statistic,
    "chi2_sf": lambda given: chi_square_remainder(given["statistic"], given["df"]).p,
    "interaction_p": lambda given: chi_square_remainder(given["remainder_chi2"], given["df"]).p,
    "f_sf": lambda given: FTest(given["F"], *given["df"]).p,
    "jaccard": lambda given: rankings.overlap(given["a"], given["b"]),
    "item_level_agreement": lambda given: rankings.item_agreement(given["a"], given["b"]),
    "cumulative_match": lambda given: rankings.cumulative_match(given["a"], given["b"]),
}


def test_the_papers_figures_and_errata(shared):
    golden = json.loads((shared / "reference" / "golden.json").read_text(encoding="utf-8"))
    cases = [case for case in golden["cases"] + golden["errata"] if case["paper"] == "Tsintsiper"]
    assert len(cases) == 74
    for case in cases:
        value = GOLDEN[case["metric"]](case["inputs"])
        assert value == pytest.approx(case["computed"], abs=1e-6), case
        if "expected" in case:
            assert value == pytest.approx(case["expected"], abs=case["tolerance"]), case


def test_counts():
    assert wilson(15, 50) == pytest.approx((0.191036, 0.437504), abs=1e-6)
    assert chi_square([[19, 62], [4, 51]], yates=True).p == pytest.approx(0.0252, abs=1e-4)
    assert chi_square([[19, 62, 0], [4, 51, 0], [0, 0, 0]]).p == pytest.approx(0.0135, abs=1e-4)
    assert [wilson(0, 0), exact_binomial(0, 0), chi_square([[5, 0], [7, 0]])] == [None] * 3


def test_consensus_ranks_absent_items_last_unless_told_otherwise():
    lists = ["ABC", "ABC", "ZAB"]
    assert rankings.consensus(lists, 3) == ("A", "B", "C")
    assert rankings.consensus(lists, 3, present_only=True) == ("A", "Z", "B")
    assert rankings.consensus(["BA", "AB"], 2) == ("A", "B")


def test_tiers():
    found = [rankings.tier("ABCDE", other) for other in ("ABCDE", "BACDE", "ABCDF")]
    assert found == ["perfect", "shuffled", "mismatch"]


def test_tau_agrees_with_scipy():
    draw = random.Random(1)
    for _ in range(30):
        a, b = draw.sample("ABCDEFG", 5), draw.sample("ABCDEFG", 5)
        both = [item for item in a if item in b]
        expected = kendalltau([a.index(i) for i in both], [b.index(i) for i in both]).statistic
        assert rankings.kendall_tau(a, b) == pytest.approx(expected)
    assert rankings.kendall_tau("ABCDE", "AVWXY") is None


def test_anova_agrees_with_statsmodels_on_unequal_cells():
    from statsmodels.formula.api import ols
    from statsmodels.stats.anova import anova_lm

    draw = random.Random(2)
    rows = [(draw.random(), draw.choice("abc"), draw.choice("xy")) for _ in range(60)]
    expected = anova_lm(ols("y ~ a * b", pd.DataFrame(rows, columns=["y", "a", "b"])).fit(), typ=2)
    assert [test.p for test in two_way_anova(*zip(*rows, strict=True))] == pytest.approx(
        list(expected["PR(>F)"][:3])
    )


def test_nothing_varying_is_undefined_and_not_nan():
    assert two_way_anova([1.0] * 8, "aabbaabb", "xxxxyyyy") == (None, None, None)
    assert kruskal_wallis([[1, 1], [1, 1]]) is None
    assert [signed_rank([0, 0]), signed_rank([]), signed_rank([1, 2, 3, 4, 5, 0])] == [1.0, None, 0.0625]
