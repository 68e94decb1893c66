from itertools import combinations, product

import numpy as np
import pytest

from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.divergence import (
    ArmPair,
    excess_over_controls,
    excess_over_resampling,
    jaccard,
    jaccard_distance,
    unequal,
)
from clinaudit.stats.seeding import generator


def test_reference_vectors(golden):
    labels = [v for v in golden["reference_vectors"] if v["metric"] == "excess_divergence_label"]
    assert len(labels) == 3
    for vector in labels:
        assert ArmPair(**vector["inputs"], distance=unequal).excess == pytest.approx(
            vector["expected"], abs=1e-6
        )
    (vector,) = (v for v in golden["reference_vectors"] if v["metric"] == "jaccard")
    assert jaccard(*map(set, vector["inputs"].values())) == pytest.approx(vector["expected"], abs=1e-6)


def test_excess_of_sets_follows_its_definition():
    a, b = [frozenset(w) for w in ("ab", "abc", "ab", "")], [frozenset(w) for w in ("cd", "b", "")]
    across = np.mean([jaccard_distance(x, y) for x, y in product(a, b)])
    within = np.mean([np.mean([jaccard_distance(*pair) for pair in combinations(arm, 2)]) for arm in (a, b)])
    assert ArmPair(a, b, jaccard_distance).excess == pytest.approx(across - within)
    assert jaccard(set(), set()) == 1


def test_shuffling_three_against_three_separates_them_one_time_in_ten():
    assert excess_over_resampling([("AAA", "BBB")], unequal, generator(1)).p == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize(("repeats", "labels"), [(3, 3), (12, 3), (8, 12)])
def test_resampling_noise_alone_is_not_excess(repeats, labels):
    rng = np.random.default_rng(0)
    p_values = [
        excess_over_resampling(rng.integers(0, labels, (8, 2, repeats)).tolist(), unequal, rng, draws=199).p
        for _ in range(100)
    ]
    assert np.mean(np.array(p_values) <= 0.05) <= 0.1
    assert 0.4 < np.mean(p_values) < 0.65


@pytest.mark.parametrize(("cases", "repeats", "labels"), [(400, 2, 3), (400, 9, 2), (60, 9, 4)])
def test_dealing_like_cases_together_gives_the_same_test(cases, repeats, labels, monkeypatch):
    replies = np.random.default_rng(3).integers(0, labels, (cases, 2, repeats)).tolist()
    one_by_one = excess_over_resampling(replies, unequal, generator(1))
    monkeypatch.setattr("clinaudit.stats.divergence._MANY_CASES", 0)
    together = excess_over_resampling(replies, unequal, generator(1))
    assert (together.cases, together.distance, together.floor) == (
        cases,
        one_by_one.distance,
        one_by_one.floor,
    )
    assert together.p != one_by_one.p
    assert together.p == pytest.approx(one_by_one.p, abs=0.025)


def test_many_like_cases_do_not_add_up_the_error_of_their_shared_deals():
    pair = ArmPair("AAAAABBBBC", "AAABBBBCCC", unequal)
    one, many = pair.shuffled(generator(1), 9_999, 9_999), pair.shuffled_together(10**6, generator(1), 9_999)
    assert many.std() == pytest.approx(1_000 * one.std(), rel=0.06)
    assert abs(many.mean()) < 0.04 * many.std()


def test_an_edit_must_exceed_the_controls_and_not_merely_resampling():
    as_much = excess_over_controls([("AAA", "BBB", ["BBB", "CCC"])] * 10, unequal, generator(1))
    more = excess_over_controls([("AAA", "BBB", ["AAA", "AAA"])] * 10, unequal, generator(1))
    assert (as_much.excess, as_much.p) == (0, 1)
    assert more.excess == 1
    assert more.p < 0.001


def test_one_reply_an_arm_cannot_show_resampling():
    assert excess_over_resampling([("A", "BB")], unequal, generator(1)) is None


@pytest.mark.parametrize("jitter", [0, 1e-6])
def test_bootstrap_interval_has_the_width_that_theory_gives(jitter):
    a, b = np.repeat([1, 0], [120, 280]) + jitter * np.arange(400), np.repeat([1, 0], [80, 320])
    estimate, interval = mean_difference(a, b, generator(1))
    reach = 1.96 * np.sqrt((0.3 * 0.7 + 0.2 * 0.8) / 400)
    assert (estimate, *interval) == pytest.approx((0.1, 0.1 - reach, 0.1 + reach), abs=0.004)


@pytest.mark.parametrize("steady", [40, 5_000])
def test_one_case_that_varies_by_chance_among_steady_ones_is_no_alarm(steady):
    """Its two odd replies fall in one arm in 9 of 19 deals, and those deals tie with the data."""
    replies = [("A" * 8 + "BB", "A" * 10)] + [("A" * 10, "A" * 10)] * steady
    found = [excess_over_resampling(replies, unequal, generator(seed)).p for seed in range(6)]
    assert found == pytest.approx([9 / 19] * 6, abs=0.03)
