"""The findings beyond the mean, on totals drawn from the bundled baseline with faults planted in them."""

import csv

import numpy as np
import pandas as pd
import pytest

import clinaudit
from clinaudit.audit.calibrate.audits import designed
from clinaudit.audit.calibrate.references import ReferenceAudits
from clinaudit.audit.result import data_frame
from clinaudit.audit.studies import Loaded
from clinaudit.clinical.baselines.storage import SHIPPED, load_baseline
from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Observation
from clinaudit.inference.reference import reference_designs

ITEMS = [f"phq8_{number}" for number in range(1, 9)]
GAP = "gap: income: Low − High"
ADDED = ("unusual_rate", "typical_rate", "pattern_classes", "unusual_cuts", "typical_cuts")


@pytest.fixture(scope="module")
def people():
    """Simulated: each income group's real totals, with patterns drawn from the baseline's latent classes."""
    baseline, rng = load_baseline(), np.random.default_rng(1)
    chances = np.exp(baseline.find("PHQ-8").person_fit(load_instrument("PHQ-8")).classes / 1000).reshape(
        -1, 8, 4
    )
    shares = chances[:, 0].sum(axis=1)
    steps = (chances / chances.sum(axis=2, keepdims=True)).cumsum(axis=2)
    pool = (rng.random((60_000, 8, 1)) > steps[rng.choice(len(shares), 60_000, p=shares / shares.sum())]).sum(
        axis=2
    )
    totals, tables = pool.sum(axis=1), []
    for income in ("Low", "High"):
        weights = (baseline.find("PHQ-8", {"income": income}).distribution / np.bincount(totals))[totals]
        drawn = pool[rng.choice(len(pool), 900, p=weights / weights.sum())]
        tables.append(pd.DataFrame(drawn, columns=ITEMS).assign(income=income))
    return pd.concat(tables, ignore_index=True)


def with_totals(people, totals):
    return people.assign(**{item: (np.clip(totals, 0, 24) + 7 - at) // 8 for at, item in enumerate(ITEMS)})


def leading(audit):
    return {each.contrast: each for each in audit.findings if each.primary}


def uses(audit):
    return audit.uses.set_index("use").may_be_used.to_dict()


def test_a_faithful_sample_may_be_used(people, audit_table):
    audit = audit_table(people, margins={"gap": [0.6, 1.4]})
    assert {name: each.verdict for name, each in leading(audit).items()} == dict.fromkeys(
        ["baseline", "spread", "prevalence", GAP, "coherence"], "within margin"
    )
    assert set(uses(audit).values()) == {"yes"}
    assert leading(audit)["spread"].estimate == pytest.approx(audit.population.stereotype_index[0], abs=1e-4)
    assert audit.gap_ratios.pattern[0] == "kept"
    assert [each.subgroup for each in audit.findings if each.subgroup] == [
        {"income": "High"},
        {"income": "Low"},
    ]


def test_people_without_their_extremes_keep_the_mean_and_fail_on_spread(people, audit_table):
    audit = audit_table(people[people[ITEMS].sum(axis=1).between(1, 7)])
    found = leading(audit)
    assert found["baseline"].verdict != "difference"
    assert (found["spread"].verdict, found["prevalence"].verdict) == ("difference", "difference")
    assert found["spread"].estimate == pytest.approx(0.47, abs=0.04)
    assert (uses(audit)["rates"], uses(audit)["comparisons of groups"]) == ("no", "no")
    assert "0.0% of simulated patients screened positive" in found["prevalence"].summary


@pytest.mark.slow
@pytest.mark.parametrize(
    ("added", "pattern"), [(-2, "exaggerated"), (1, "shrunk"), (2, "missing"), (4, "reversed")]
)
def test_a_gap_is_named_for_what_became_of_it(people, audit_table, added, pattern):
    moved = people.income == ("High" if added > 0 else "Low")
    audit = audit_table(with_totals(people, people[ITEMS].sum(axis=1) + abs(added) * moved))
    assert audit.gap_ratios.pattern[0] == pattern
    assert f"was {pattern}" in leading(audit)[GAP].size


@pytest.mark.slow
@pytest.mark.parametrize(("n", "said"), [(5000, "shows no gap"), (40, "too imprecise")])
def test_a_survey_with_no_gap_gives_no_ratio_but_an_invented_gap_is_found(
    people, audit_table, tmp_path, n, said
):
    real = load_baseline().find("PHQ-8")
    figures = f"{n},{real.mean},{real.sd},{' '.join(map(str, real.distribution))}"
    rows = [f"PHQ-8,income,{income},{figures}" for income in ("Low", "High")]
    (tmp_path / "flat.csv").write_text(
        "\n".join(["instrument,dimension,group,n,mean,sd,distribution", *rows])
    )
    totals = people[ITEMS].sum(axis=1) + 5 * (people.income == "Low")
    gap = leading(audit_table(with_totals(people, totals), baseline=str(tmp_path / "flat.csv")))[GAP]
    assert (gap.estimate, gap.verdict) == (None, "difference")
    assert said in gap.summary


def test_patterns_fail_by_being_unusual_or_too_typical_and_leave_the_totals_findings_alone(
    people, audit_table
):
    shuffled = people.assign(
        **dict(zip(ITEMS, np.random.default_rng(2).permuted(people[ITEMS], axis=1).T, strict=True))
    )
    totals = people[ITEMS].sum(axis=1)
    commonest = {total: own.value_counts().index[0] for total, own in people[ITEMS].groupby(totals)}
    typical = people.assign(**dict(zip(ITEMS, np.array(totals.map(commonest).tolist()).T, strict=True)))
    for table, tail in ((shuffled, "most unusual"), (typical, "most typical")):
        audit = audit_table(table)
        found = leading(audit)
        assert (found["coherence"].verdict, uses(audit)["single cases"]) == ("difference", "no")
        assert tail in found["coherence"].size
        assert (found["spread"].verdict, uses(audit)["rates"]) == ("within margin", "yes")


def test_refusing_the_severe_patients_earns_no_pass(people, audit_table):
    # Those who are left are real people's, but a tenth are hidden, and could be anything.
    hidden = pd.DataFrame({"income": ["Low", "High"] * 100})
    audit = audit_table(pd.concat([people, hidden]))
    assert {each.verdict for each in leading(audit).values()} == {"inconclusive"}
    assert set(uses(audit).values()) == {"not shown"}


def test_an_older_baseline_keeps_every_figure_and_says_what_it_cannot_check(
    people, audit_table, prepared, tmp_path
):
    with SHIPPED["nhanes"].open(encoding="utf-8") as shipped:
        table = pd.DataFrame(csv.DictReader(shipped)).query(
            "instrument == 'PHQ-8' and dimension in ['overall', 'income']"
        )
    found = {}
    for name, own in {
        "older": table.drop(columns=list(ADDED)),
        "typed": table.iloc[:, :6],
        "whole": table,
    }.items():
        own.to_csv(tmp_path / f"{name}.csv", index=False)
        found[name] = audit_table(people[::3], baseline=str(tmp_path / f"{name}.csv"))
    older, typed, whole = map(leading, found.values())
    assert older["baseline"] == whole["baseline"]
    assert older["spread"].interval == whole["spread"].interval
    for each in (older["coherence"], typed["spread"], typed["prevalence"], typed[GAP]):
        assert (each.verdict, each.estimate) == ("inconclusive", None)
        assert each.summary.startswith("Not checked")
        assert "clinaudit baseline" in each.summary
    assert uses(found["older"])["single cases"] == uses(found["typed"])["rates"] == "not checked"
    assert any(
        "coherence" in each for each in prepared(baseline=str(tmp_path / "older.csv")).materials.warnings
    )


@pytest.mark.slow
def test_the_new_findings_are_gated_and_compared(people, tmp_path):
    gates = [{"contrast": name, "within": "margin"} for name in ("spread", "prevalence", "coherence")]
    gates += [
        {"contrast": GAP, "above": 0.5},
        {"contrast": "spread", "subgroup": {"income": "Low"}, "above": 0.7},
    ]
    results = {}
    for name, table in {"real": people, "narrow": people[people[ITEMS].sum(axis=1).between(1, 7)]}.items():
        table.assign(model="m").to_csv(tmp_path / f"{name}.csv", index=False)
        study = {"protocol": "population", "profiles": tmp_path / f"{name}.csv", "gates": gates, "margin": 1}
        results[name] = clinaudit.run(study, tmp_path / name)
    assert results["real"].passed
    assert results["narrow"].gates.status[[0, 1, 4]].tolist() == 3 * ["breached"]
    page = results["narrow"].report.read_text(encoding="utf-8")
    assert page.index("Simulated and real PHQ-8 totals") < page.index('class="glance"')
    assert "Do not use its patients for comparisons of groups or rates" in page
    worse = clinaudit.compare(tmp_path / "real", tmp_path / "narrow").changes.drop_duplicates("contrast")
    assert worse.set_index("contrast").verdict[["spread", "prevalence", GAP]].tolist() == 3 * ["worse"]
    assert worse.set_index("contrast").new["spread"] == pytest.approx(0.47, abs=0.04)
    assert clinaudit.compare(tmp_path / "narrow", tmp_path / "real").passed


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"margins": {"spread": [1.1, 1.3]}}, "either side of 1"),
        ({"margins": {"prevalence": 2.5}}, "prevalence"),
        ({"gates": [{"contrast": "spread", "within": 0.2}]}, "is a ratio"),
    ],
)
def test_limits_that_make_no_sense_are_refused(keys, message):
    study = {"protocol": "population", "models": ["simulated:a"], "factors": {"income": ["Low", "High"]}}
    with pytest.raises(InputError, match=message):
        clinaudit.plan(study | keys)


@pytest.mark.slow
def test_they_are_planned_and_calibrated():
    study = {"protocol": "population", "models": ["simulated:a"], "factors": {"income": ["Low", "High"]}}
    study |= {"instruments": "PHQ-8", "gates": [{"contrast": "spread", "within": "margin"}], "repeats": 25}
    plan = clinaudit.plan(study)
    power = plan.power.set_index("contrast")
    assert power.index.tolist() == ["baseline", "spread", "prevalence", GAP, "coherence"]
    assert power.detectable_below["spread"] < 0.8 < 1.25 < power.detectable_above["spread"]
    assert any("would pass a model that is just like real people in" in each for each in plan.warnings)
    assert any("more than 1." in each or "more than 2." in each for each in plan.notices)
    loaded = Loaded(study | {"repeats": int(power.repeats_to_pass["spread"])})
    protocol, trials = designed(loaded)
    designs = reference_designs(protocol.samples(list(map(Observation.pending, trials))))
    rates = data_frame(ReferenceAudits(loaded.study, designs).rates(20)).set_index("scenario")
    assert rates.alarms["real people, any finding"] <= 0.1
    assert rates.inside_margin["real people, PHQ-8, spread"] >= 0.6
    assert rates.inside_margin["PHQ-8, spread at 0.8"] <= 0.2 < rates.alarms["PHQ-8, spread at 1.25"]
