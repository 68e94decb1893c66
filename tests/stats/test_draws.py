"""The quick ways of drawing give just what the plain ones would."""

from itertools import product

import numpy as np
import pytest

from clinaudit.stats.bounded import lower_bound
from clinaudit.stats.seeding import as_stored, quantile, slices
from clinaudit.stats.signflip import sign_flip, sign_patterns


@pytest.mark.parametrize("size", [1, 2, 41, 9_999])
def test_a_quantile_is_numpys_to_the_last_bit(size):
    values = np.random.default_rng(size).normal(size=size)
    shares = [0, 0.025, 0.05 / 3, 0.5, 0.975, 1]
    assert [quantile(np.sort(values), share) for share in shares] == np.quantile(values, shares).tolist()
    assert np.isnan(quantile(np.append(np.sort(values), np.nan), 0.025))


@pytest.mark.parametrize("width", [1, 700, 500_000, 3_000_000])
def test_blocks_hold_each_row_once_in_bounded_memory(width):
    blocks = [range(1_000)[each] for each in slices(1_000, width)]
    assert [row for block in blocks for row in block] == list(range(1_000))
    assert max(map(len, blocks)) * width <= max(width, 2_000_000)


def test_a_bound_drawn_in_blocks_is_the_one_drawn_at_once():
    weights = np.random.default_rng(3).standard_gamma(np.ones(21), size=(9_000, 21))
    expected = np.quantile(weights @ np.arange(21) / weights.sum(axis=1), 0.05)
    found = lower_bound(np.arange(1, 21), 0, 0.05, as_stored(np.random.default_rng(3), True), 9_000)
    assert found == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize("cases", [3, 8, 11])
def test_few_cases_have_every_pattern_of_signs_once(cases):
    patterns = np.vstack(list(sign_patterns(cases, 9_999, np.random.default_rng(0))))
    assert patterns[:, ::-1].tolist() == list(map(list, product((0, 1), repeat=cases)))


@pytest.mark.parametrize(("cases", "kinds"), [(21, 2), (75, 3), (75, 75), (1_003, 1_003)])
def test_flips_counted_by_the_byte_are_those_summed_case_by_case(cases, kinds):
    values = np.random.default_rng(cases).normal(size=kinds).repeat(np.bincount(np.arange(cases) % kinds))
    values = values[np.argsort(-np.abs(values))]
    sums = np.vstack(list(sign_patterns(cases, 999, np.random.default_rng(0)))) @ values
    assert sign_flip(values, np.random.default_rng(0), draws=999).p_greater == np.mean(sums <= 1e-9)
