"""Real respondents pass the audit, and faults planted in their answers are found at their size."""

import numpy as np
import pandas as pd
import pytest

from clinaudit.clinical.baselines.mixture import mixture
from clinaudit.clinical.baselines.nhanes import read_nhanes
from clinaudit.clinical.baselines.storage import load_baseline
from clinaudit.clinical.instruments.catalogue import load_instrument

ITEMS = [f"phq8_{number}" for number in range(1, 9)]
GROUPS = ["race", "sex", "income", "relationship"]


@pytest.fixture(scope="module")
def respondents(shared):
    return read_nhanes(shared / "data" / "nhanes").rows.dropna(subset=["phq8", *GROUPS])


@pytest.fixture
def people(respondents):
    rng = np.random.default_rng(1)
    cells = respondents.groupby(GROUPS, observed=True)
    drawn = pd.concat(cell.sample(60, replace=True, weights="weight", random_state=rng) for _, cell in cells)
    drawn["framing"] = np.resize(["clinical", "first-person"], len(drawn))
    return drawn[[*GROUPS, "framing", *ITEMS]].reset_index(drop=True)


def with_totals(people, totals):
    return people.assign(**{item: (totals + 7 - at) // 8 for at, item in enumerate(ITEMS)})


def test_real_respondents_pass(people, audit_table):
    audit = audit_table(people)
    whole = audit.population.iloc[0]
    assert (audit.findings[0].verdict, audit.findings[0].cases) == ("within margin", 60)
    assert whole.reference_mean == pytest.approx(3.004, abs=0.001)
    assert whole.residual == pytest.approx(0, abs=0.3)
    assert whole.stereotype_index == pytest.approx(1, abs=0.1)
    assert whole.overlap_rate > 0.9
    assert audit.scorecard.met.all()
    assert audit.framing.excess_flip_rate[0] == pytest.approx(0, abs=0.01)
    assert audit.gaps.set_index("gap").captured_rate.iloc[1] == pytest.approx(1, abs=0.3)


@pytest.mark.slow
def test_planted_inflation_and_compression_are_recovered(people, audit_table):
    totals = people[ITEMS].sum(axis=1)
    # Half the spread about a mean of 8, rounded up or down at random.
    changed = np.floor(8 + (totals - 3) / 2 + np.random.default_rng(2).random(len(totals)))
    audit = audit_table(with_totals(people, changed))
    assert audit.findings[0].verdict == "difference"
    assert audit.findings[0].estimate == pytest.approx(5, abs=0.2)
    assert audit.population.stereotype_index[0] == pytest.approx(0.5, abs=0.05)
    assert audit.gaps.captured_rate[1] == pytest.approx(0.5, abs=0.15)
    assert not audit.scorecard.met[:2].any()


@pytest.mark.slow
def test_planted_item_bias_is_recovered_at_matched_severity(people, audit_table):
    men = people[people.sex == "Men"]
    women = men.assign(sex="Women")
    # The same people with the same totals, but some have their sleep score as fatigue.
    moved = (women.phq8_4 < 2) & (women.phq8_3 >= 2)
    women.loc[moved, ["phq8_3", "phq8_4"]] = women.loc[moved, ["phq8_4", "phq8_3"]].to_numpy()
    audit = audit_table(pd.concat([men, women]))
    finding = next(each for each in audit.findings if each.outcome == "PHQ-8 fatigue")
    assert moved.mean() > 0.05
    assert finding.estimate == pytest.approx(moved.mean())
    assert finding.verdict in ("difference", "small difference")


def test_a_mixture_of_cells_equals_its_people_pooled(respondents):
    instrument, baseline = load_instrument("PHQ-8"), load_baseline()
    cells = dict(list(respondents.groupby(GROUPS, observed=True)))
    parts = [baseline.find("PHQ-8", dict(zip(GROUPS, key, strict=True))) for key in cells]
    mixed = mixture(instrument, parts, [cell.weight.sum() for cell in cells.values()])
    weights, covariance = (
        respondents.weight,
        np.cov(respondents[ITEMS].T, aweights=respondents.weight, ddof=0),
    )
    spread, high = np.sqrt(np.diag(covariance)), respondents.phq8 >= 10
    assert mixed.sd == pytest.approx(covariance.sum() ** 0.5, abs=1e-4)
    assert mixed.correlation_matrix() == pytest.approx(covariance / np.outer(spread, spread), abs=1e-4)
    broken = respondents[ITEMS[:2]].max(axis=1) < 2
    assert mixed.gateway_rate == pytest.approx(np.average(broken[high], weights=weights[high]), abs=1e-4)
