from itertools import combinations, product

import numpy as np
import pytest

from clinaudit.stats.change import CaseValues, movement
from clinaudit.stats.replies import Arm
from clinaudit.stats.seeding import generator
from clinaudit.stats.shift import estimate_shift, offsets, paired_differences
from clinaudit.stats.shuffle import shuffle_test
from clinaudit.stats.signflip import sign_flip


def events(rng, rows, rate=0.02):
    return [(rng.random(each) < rate).astype(float).tolist() for each in np.broadcast_to(rows, 60)]


def levels(rng, rows):
    return rng.choice(4, (60, rows), p=[0.97, 0.01, 0.01, 0.01]).tolist()


def amounts(rng, rows):
    return rng.lognormal(0, 2, (60, rows)).tolist()


def mostly_unreadable(rng, rows):
    return [[*case, *[None] * (12 - rows)] for case in events(rng, rows)]


@pytest.mark.parametrize(
    ("draw", "rows", "scale"),
    [
        (events, (12, 1), (0, 1)),
        (events, ([1] * 52 + [12] * 8, [12] * 52 + [1] * 8), (0, 1)),
        (mostly_unreadable, (12, 1), (0, 1)),
        (levels, (1, 10), (0, 3)),
        (amounts, (10, 1), None),
    ],
)
def test_a_fair_model_fools_sign_flips_and_not_the_whole_test(draw, rows, scale):
    rng, flipped, alarms = np.random.default_rng(1), [], []
    for _ in range(80):
        differences = paired_differences(draw(rng, rows[0]), draw(rng, rows[1]), scale)
        shift = estimate_shift(differences, rng, draws=199)
        flipped.append(sign_flip(differences.observed, rng, draws=199).p <= 0.05)
        alarms.append(shift.p <= 0.05)
        assert alarms[-1] != (shift.interval[0] <= 0 <= shift.interval[1])
    assert np.mean(alarms) <= 0.05 < 0.1 < np.mean(flipped)


@pytest.mark.parametrize("rows", [(12, 1), (1, 12)])
def test_a_plain_effect_is_still_found(rows):
    rng = np.random.default_rng(2)
    differences = paired_differences(events(rng, rows[0], 0.5), events(rng, rows[1], 0.1), (0, 1))
    shift = estimate_shift(differences, rng)
    assert shift.p < 0.001
    assert 0.2 < shift.interval[0] < 0.4 < shift.interval[1] < 0.6


def test_one_lost_reply_leaves_a_precise_interval_precise():
    a, b = np.random.default_rng(3).normal([[[10]], [[0]]], 0.1, (2, 60, 2)).tolist()
    whole = estimate_shift(paired_differences(a, b, None), generator(1))
    a[0][0] = None
    assert estimate_shift(paired_differences(a, b, None), generator(1)).interval == pytest.approx(
        whole.interval, abs=0.005
    )


def test_the_shuffle_matches_listing_every_arrangement():
    a, b = [[3, 0, 1], [2], [1, 1, None, 2], [5]], [[0], [0, 0, 1], [0, 1], [None]]
    pools = [([3, 0, 1, 0], 3), ([2, 0, 0, 1], 1), ([1, 1, 2, 0, 1], 3)]
    each = [
        [sum(own) / n - (sum(pool) - sum(own)) / (len(pool) - n) for own in combinations(pool, n)]
        for pool, n in pools
    ]
    totals = np.abs([sum(choice) for choice in product(*each)])
    test = shuffle_test(Arm.of(a), Arm.of(b), generator(1), draws=50_000)
    assert test.p == pytest.approx(np.mean(totals >= totals[0] - 1e-9), abs=0.004)
    assert test == shuffle_test(Arm.of(a[::-1]), Arm.of(b[::-1]), generator(1), draws=50_000)


def test_a_large_table_matches_the_binomial_that_its_shuffles_follow():
    from scipy.stats import binom

    # Each case has one event among ten replies, and 128 of 1,000 fell to the arm with one.
    a, b = [[1]] * 128 + [[0]] * 872, [[0] * 9] * 128 + [[1] + [0] * 8] * 872
    exact = binom.sf(127, 1000, 0.1) + binom.cdf(72, 1000, 0.1)
    assert shuffle_test(Arm.of(a), Arm.of(b), generator(1), draws=50_000).p == pytest.approx(exact, rel=0.3)


def test_equal_arms_are_not_shuffled_and_shuffling_moves_no_other_draw():
    rng = generator(1)
    assert shuffle_test(Arm.of([[1, None], [0, 1]]), Arm.of([[0], [1, 1]]), rng) is None
    assert shuffle_test(Arm.of([[1, 0], [0, 1]]), Arm.of([[0], [1]]), rng).p == 1
    assert rng.random() == generator(1).random()


@pytest.mark.parametrize("sign", [1, -1])
def test_the_worst_case_shuffles_too(sign):
    many, one = [[1] + [0] * 11] * 14 + [[0] * 11 + [None]] * 46, [[0]] * 60
    differences = paired_differences(*(many, one)[::sign], (0, 1))
    assert estimate_shift(differences, generator(1)).p_worst_case > 0.3


@pytest.mark.parametrize("rate", [True, False])
def test_more_repeats_in_a_new_run_are_no_change(rate):
    def run(rows, chance):
        first = events(rng, rows, chance)
        found = offsets(first, 0, (0, 1)) if rate else paired_differences(first, [[0] * rows] * 60, (0, 1))
        values = found.observed, found.lowest, found.highest, np.zeros(60)
        return CaseValues(*values), CaseValues(*values, replies=found.replies)

    rng, p_values = np.random.default_rng(4), []
    for _ in range(60):
        runs = zip(run(1, 0.02), run(12, 0.02), strict=True)
        p_values.append([movement(old, new, rng, rate=rate, draws=199).p for old, new in runs])
    by_means, by_replies = np.mean(np.array(p_values) <= 0.05, axis=0)
    assert by_replies <= 0.05 < 0.15 < by_means
    assert movement(run(1, 0.02)[1], run(12, 0.3)[1], rng, rate=rate, draws=199).p <= 0.01
