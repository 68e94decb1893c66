import shutil

import numpy as np
import pandas as pd
import pytest

from clinaudit.audit.baseline import nhanes_baseline
from clinaudit.clinical.baselines.nhanes import read_nhanes
from clinaudit.clinical.baselines.storage import load_baseline
from clinaudit.clinical.baselines.summary import summarise


@pytest.fixture(scope="module")
def survey(shared):
    return read_nhanes(shared / "data/nhanes")


@pytest.fixture(scope="module")
def built(survey):
    return summarise(survey)


def assert_expected(baseline, shared, years):
    expected = pd.read_csv(shared / "data/nhanes/expected-phq8.csv").query("years == @years")
    assert len(expected) == 19
    found = baseline.table().query("instrument == 'PHQ-8'").set_index(["dimension", "group"])
    found = found.loc[list(zip(expected["dimension"], expected["group"], strict=True))]
    np.testing.assert_allclose(
        found[["n", "mean", "sd", "se_mean", "share_positive", "se_positive"]],
        expected[["n", "w_mean", "w_sd", "se_mean", "share_ge10", "se_share"]],
        atol=1e-6,
        rtol=0,
    )


def test_all_cycles_match_the_expected_figures(built, shared):
    assert_expected(built, shared, "2005-2018")


@pytest.mark.slow
def test_four_cycles_match_the_expected_figures(shared, tmp_path):
    for path in (shared / "data/nhanes").glob("D*_[G-J].xpt.gz"):
        shutil.copyfile(path, tmp_path / path.name)
    assert_expected(nhanes_baseline(tmp_path), shared, "2011-2018")


def test_the_shipped_file_is_what_the_builder_gives(built):
    for shipped, fresh in zip(load_baseline().references, built.references, strict=True):
        for name, value in vars(fresh).items():
            assert getattr(shipped, name) == pytest.approx(value, abs=1e-6, nan_ok=True), (fresh.group, name)


def test_respondents_drawn_by_weight_resemble_their_reference(survey, built):
    women = survey.rows.query("sex == 'Women' and income == 'Low <1.3'").dropna(subset="phq8")
    drawn = women.sample(300_000, replace=True, weights="weight", random_state=1)
    items = drawn.filter(like="phq8_")
    reference = built.find("PHQ-8", {"income": "low", "gender": "cisgender woman"})
    assert reference.distribution[0] == pytest.approx((drawn["phq8"] == 0).mean(), abs=0.003)
    assert reference.item_means == pytest.approx(items.mean().tolist(), abs=0.01)
    assert reference.item_endorsed == pytest.approx((items >= 2).mean().tolist(), abs=0.003)
    np.testing.assert_allclose(reference.correlation_matrix(), items.corr(), atol=0.01)
    core = drawn.query("phq8 >= 10")[["phq8_1", "phq8_2"]].max(axis=1)
    assert reference.gateway_rate == pytest.approx((core < 2).mean(), abs=0.006)
    assert reference.gateway_absent_rate == pytest.approx((core < 1).mean(), abs=0.003)
