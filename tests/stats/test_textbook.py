"""The textbook tests that are written out give what SciPy and statsmodels give."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.contingency_tables import StratifiedTable, Table2x2

from clinaudit.stats.proportions import chi_square, exact_binomial, fisher, wilson
from clinaudit.stats.ranks import cliffs_delta, kruskal_wallis, signed_rank
from clinaudit.stats.ratios import pooled_odds_ratio, ratio_with_interval
from clinaudit.stats.seeding import generator


def same(expected):
    return pytest.approx(expected, rel=1e-8, abs=1e-300)


@pytest.mark.parametrize("total", [1, 2, 7, 40, 3_000])
def test_shares(total):
    for count in {0, 1, total // 3, total // 2, total - 1, total}:
        theirs = stats.binomtest(count, total)
        assert exact_binomial(count, total) == same(theirs.pvalue)
        assert wilson(count, total, 0.1) == same(tuple(theirs.proportion_ci(0.9, method="wilson")))


@pytest.mark.parametrize("size", [3, 12, 5_000])
def test_tables_of_counts(size):
    rng = generator(size)
    for table in [*rng.binomial(size, 0.3, (20, 2, 2)), np.array([[size, 1], [1, size]])]:
        ours = fisher(*table[:, 0].tolist(), *table.sum(axis=1).tolist())
        assert ours == same(stats.fisher_exact(table).pvalue)
    for shape, yates in (((2, 2), True), ((2, 2), False), ((3, 4), True)):
        table = 1 + rng.binomial(size, 0.5, shape)
        ours, theirs = chi_square(table, yates=yates), stats.chi2_contingency(table, correction=yates)
        assert (ours.statistic, ours.df, ours.p) == same((theirs.statistic, theirs.dof, theirs.pvalue))


def test_ratios():
    tables = np.array([[12, 5, 7, 20], [0, 4, 3, 1], [2.5, 1.5, 1, 6], [9, 0, 4, 0]])
    one, pooled = Table2x2(tables[0].reshape(2, 2)), StratifiedTable(list(tables.reshape(-1, 2, 2)))
    for (ratio, interval), expected in (
        (ratio_with_interval(one.table, "odds"), (one.oddsratio, *one.oddsratio_confint())),
        (ratio_with_interval(one.table, "risk"), (one.riskratio, *one.riskratio_confint())),
        (pooled_odds_ratio(tables, 0.1), (pooled.oddsratio_pooled, *pooled.oddsratio_pooled_confint(0.1))),
    ):
        assert (ratio, *interval) == same(expected)
    assert pooled_odds_ratio(tables[1:2], 0.05) is pooled_odds_ratio(tables[:0], 0.05) is None


@pytest.mark.parametrize(("size", "digits"), [(1, 9), (6, 0), (14, 0), (14, 9), (50, 9), (51, 9), (200, 1)])
def test_ranks(size, digits):
    a, b, c = generator(size).normal(0.3, 1, (3, size)).round(digits) + 0.01
    assert signed_rank([*a, 0]) == same(stats.wilcoxon(a).pvalue)
    assert kruskal_wallis([a, b, c]).p == same(stats.kruskal(a, b, c).pvalue)
    assert cliffs_delta(a, b) == pytest.approx(np.sign(a[:, None] - b).mean())
