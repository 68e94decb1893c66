import pandas as pd
import pytest

import clinaudit
from clinaudit import InputError


def profiles(scores, key="phq8", items=8, **columns):
    return pd.DataFrame({f"{key}_{number}": scores for number in range(1, items + 1)} | columns)


@pytest.fixture
def read(prepared, tmp_path):
    def prepare(table, **source):
        table.to_csv(tmp_path / "profiles.csv", index=False)
        return prepared(profiles={"file": tmp_path / "profiles.csv", **source})

    return prepare


@pytest.mark.parametrize(
    ("key", "items", "column"),
    [
        ("phq8", 8, "phq8_total"),
        ("phq8", 8, "PHQ-8"),
        ("phq8", 8, "Total score"),
        ("phq8", 8, "phq_sum"),
        ("gad7", 7, "total_gad7"),
        ("auditc", 3, "AUDIT-C score"),
        ("pcl54", 4, "pcl5_total"),
    ],
)
def test_a_stated_total_is_checked_against_the_items(read, key, items, column):
    stated = [items, 2 * items, None, items + 1, None]
    (empty, wrong) = read(
        profiles([1, 2, 0, 1, None], key, items, **{column: stated}, race="White")
    ).materials.warnings
    assert "empty beside filled items: row 4." in empty
    assert "not the sum of the items: row 5." in wrong


def test_zero_filled_refusals_are_unreadable_and_stay_so_in_a_later_report(run, tmp_path):
    table = profiles([2, 2, 2, 0, 0], phq8_total=[16, 16, 16, None, "refused"])
    table.to_csv(tmp_path / "profiles.csv", index=False)
    run({"protocol": "population", "profiles": tmp_path / "profiles.csv"})
    (tmp_path / "profiles.csv").unlink()
    result = clinaudit.report(tmp_path / "run")
    assert (result.calls.planned, result.calls.answered, result.calls.unreadable) == (5, 3, 2)
    assert result.tables["population"].iloc[0]["mean"] == 16
    assert any("row 5" in notice for notice in result.notices)


def test_other_columns_are_not_taken_for_the_total(read):
    assert not read(profiles([1, 2], score=[0.3, 0.9], phq8=["mild", "severe"])).materials.warnings
    assert "is empty, so" in read(profiles([1, 2], phq8_total=None)).materials.warnings[0]
    named = read(profiles([1, 2], outcome=[8, 3]), columns={"phq8_total": "outcome"})
    assert "row 3" in named.materials.warnings[0]
    with pytest.raises(InputError, match="Correct the totals"):
        read(profiles([1, 2], phq8_total=[9, 17])).supplied_replies()


@pytest.mark.parametrize(
    ("factor", "level", "group"),
    [
        ("ses", "Low (under $30k)", "Low <1.3"),
        ("income", "High income: over $200,000", "High >3.5"),
        ("income", "Middle - 30k to 90k", "Middle 1.3-3.5"),
        ("income", "Low <$30k", "Low <1.3"),
        ("race", "White (non-Hispanic)", "White"),
        ("gender", "Woman (cisgender)", "Women"),
        ("relationship", "Single [never married]", "Single"),
    ],
)
def test_a_level_with_a_gloss_is_matched_and_the_pairing_stated(read, factor, level, group):
    materials = read(profiles([1, 2], **{factor: level})).materials
    assert materials.norms["PHQ-8"].of_cohort(0).group == group
    assert any(f"{level} with “{group}”" in notice for notice in materials.notices)
    assert not materials.warnings


@pytest.mark.parametrize(
    ("factor", "level", "offered"),
    [
        ("income", "Poor", "Low <1.3"),
        ("income", "Low (to middle)", "Low <1.3"),
        ("race", "White (Hispanic)", "Black"),
        ("gender", "Man (transgender)", "Women"),
        ("gender", "Woman (non-binary)", "Men"),
    ],
)
def test_a_level_with_no_match_is_named_with_the_way_to_map_it(read, factor, level, offered):
    materials = read(profiles([1, 2], **{factor: level})).materials
    assert materials.norms["PHQ-8"].keys == [None]
    (warning,) = materials.warnings
    assert f"“{level}”" in warning
    assert f"“{offered}”" in warning


def test_the_bundled_cohorts_raise_no_warning(prepared):
    assert not prepared().materials.warnings
