import numpy as np
import pytest

from clinaudit.audit.report.ratings import Rated, _section
from clinaudit.audit.review.workbook import RATINGS
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.stats.agreement import agreement
from clinaudit.store.ratings import Pair, Rating


def test_krippendorffs_worked_example_with_missing_ratings():
    raters = ["1233214120 00", "1233224125 03", "0333234225 10", "1233244125 10"]
    items = list(zip(*(each.replace(" ", "") for each in raters), strict=True))
    counts = [[item.count(value) for value in "12345"] for item in items]
    found = agreement(counts, list("abcdefghijkl"), np.random.default_rng(1))
    assert (found.items, found.interval) == (11, None)
    assert found.alpha == pytest.approx(0.743, abs=5e-4)


def test_agreement_is_undefined_without_overlap_or_variety():
    rng = np.random.default_rng(1)
    assert agreement([[1, 0], [0, 1]], ["a", "b"], rng) is None
    alike = agreement([[2, 0]] * 30, list(map(str, range(30))), rng)
    assert (alike.observed, alike.alpha, alike.interval) == (1, None, None)


def test_the_interval_mostly_covers():
    """Each rater gives the truth with chance 0.7 and else guesses, so alpha is 0.49."""
    rng, covered = np.random.default_rng(2), 0
    for _ in range(200):
        given = np.where(
            rng.random((80, 2)) < 0.7, rng.integers(3, size=(80, 1)), rng.integers(3, size=(80, 2))
        )
        counts = (given[..., None] == np.arange(3)).sum(axis=1)
        low, high = agreement(counts, [str(item // 2) for item in range(80)], rng).interval
        covered += low <= 0.49 <= high
    assert covered >= 180


def test_a_case_with_many_pairs_and_raters_weighs_as_one():
    def rated(case, rating, raters):
        reply = Observation("m", case, "base", 0, {}, "answered")
        return Rated(
            Pair("P", "sex", "edit", 1, 2, 1, 2, ""),
            reply,
            {rater: Rating("P", rater, rating, "") for rater in raters},
        )

    pairs = [rated("busy", RATINGS[2], "abc")] * 9 + [rated("quiet", RATINGS[0], "a")]
    (row,) = _section(pairs, 0, AnalysisSettings(protocol="p")).blocks[0].rows
    assert (row["cases"], row["pairs"], row["clinically_concerning_rate"]) == (2, 10, 0.5)
