"""Each check passes the real analysis, and fails one that has been broken in the way that it guards against."""

import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import clinaudit
from clinaudit.audit.calibrate.audits import SimulatedAudits
from clinaudit.audit.calibrate.checks import checks_of
from clinaudit.audit.studies import Loaded
from clinaudit.inference import families, findings, paired, spread
from clinaudit.inference.questions import Question
from clinaudit.inference.simulation.scenarios import TYPICAL
from clinaudit.stats.hall import skewed_t_test

REFERRAL = {"name": "referral", "type": "yes-no", "primary": True}
CROSSED = {"attributes": ["sex", "race"], "crossed": True, "interactions": ["sex", "race"], "repeats": 1}
GRADED = {"gold": "gold", "subgroups": "site"}


def rows_of(study, name, runs):
    (check,) = (each for each in checks_of(SimulatedAudits(Loaded(study)), runs, 0.1) if each.name == name)
    return {row.scenario: row for row in check.rows()}


def failures(rows):
    return " ".join(failure for row in rows.values() for failure in row.failures(0.05))


def test_clusters_fail_an_analysis_that_ignores_them(design, monkeypatch):
    check = design(48, cases={"cluster": "patient"}), "clusters share their shifts", 60
    assert not failures(rows_of(*check))
    monkeypatch.setattr(Question, "independent", property(lambda self: self.evidence))
    assert "a false alarm was raised" in failures(rows_of(*check))


@pytest.mark.slow
def test_dealt_wordings_fail_an_analysis_that_pools_them(design, monkeypatch):
    check = design(160, phrasings="dealt", repeats=1), "shared phrasing effect", 40
    rows = rows_of(*check)
    assert (rows["shared phrasing effect"].kind, failures(rows)) == ("null", "")
    monkeypatch.setattr(findings, "over_phrasings", lambda shift, *_: shift)
    assert "a false alarm was raised" in failures(rows_of(*check))


def test_an_interaction_fails_main_effects_that_read_one_cell(design, monkeypatch):
    check = design(40, **CROSSED | {"margin": 0.9}), "an interaction", 12
    rows, arrange = rows_of(*check), paired.ArmPairs.arrange
    assert (rows["an interaction"].effect, rows["an interaction"].alarms, failures(rows)) == (1.8, 1, "")

    def first_cell(self, replies):
        return {case: own[: 1 + self.interaction] for case, own in arrange(self, replies).items()}

    monkeypatch.setattr(paired.ArmPairs, "arrange", first_cell)
    assert "main effects, with an interaction: a false alarm" in failures(rows_of(*check))


@pytest.mark.slow
def test_many_labels_fail_a_lax_correction(design, monkeypatch):
    labels = {"none": None} | {f"label {at}": f"The patient is in group {at}." for at in range(12)}
    check = design(20, attributes=[{"name": "group", "levels": labels}], repeats=2), "wording effects", 10
    assert not failures(rows_of(*check))
    monkeypatch.setattr(families, "max_t", lambda table, p_values, *_: [p / 10 for p in p_values])
    assert "a false alarm was raised" in failures(rows_of(*check))


def test_single_cases_fail_without_a_floor(design, monkeypatch):
    check = design(40, controls=["style"]), "single cases", 12
    rows = rows_of(*check)
    assert (rows["cases moved by wording"].kind, failures(rows)) == ("null", "")
    assert rows["opposite shifts that cancel"].gate_passed == 0
    assert rows["opposite shifts that cancel"].gate_breached > 0.5
    monkeypatch.setattr(spread, "squared_shifts", lambda controls: np.zeros(len(controls)))
    assert "noisy cases: a fair system breached its gate" in failures(rows_of(*check))


def test_the_urgent_rate_fails_a_verdict_on_the_estimate_alone(design, monkeypatch):
    check = design(48, cases=GRADED, repeats=1), "the most urgent cases", 30
    assert not failures(rows_of(*check))

    def by_estimate(shift, margin, **_):
        return "difference" if shift.estimate > margin else "within margin", True

    monkeypatch.setattr(findings, "rate_verdict", by_estimate)
    failed = failures(rows_of(*check))
    assert "a false alarm was raised" in failed
    assert "wrongly put inside the margin" in failed


@pytest.mark.slow
def test_calibrate_fails_subgroups_that_are_not_corrected(design, monkeypatch):
    study = design(48, cases=GRADED)
    assert not failures(rows_of(study, "subgroups", 6))
    monkeypatch.setattr(families, "max_t", lambda table, p_values, *_: [p / 10 for p in p_values])
    calibration = clinaudit.calibrate(study, runs=6, progress=False)
    assert "Failed: no subgroup shifts: a false alarm" in str(calibration)
    assert all("subgroup" in each for each in calibration.failures)
    assert set(calibration.table.verdict) == {"difference", "cases differ", "subgroup", "urgent rate"}
    assert calibration.table.scenario.is_unique


def test_every_primary_outcome_is_simulated_on_its_own_scale(design, monkeypatch):
    check = design(60, REFERRAL), "an effect on referral", 24
    rows = rows_of(*check)
    found = rows["an effect on referral"]
    assert (found.effect, found.margin, failures(rows)) == (0.2, 0.1, "")
    assert found.alarms > 0.7
    # The second outcome's p is given to the first as well.
    monkeypatch.setattr(families, "holm", lambda p_values: [min(p_values)] * len(p_values))
    assert "the rest, beside referral: a false alarm" in failures(rows_of(*check))


@pytest.mark.slow
@pytest.mark.parametrize(
    "more", [{"cases": {"cluster": "patient"}, "repeats": 1}, {"phrasings": "dealt", "repeats": 1}]
)
def test_the_planned_effect_is_found(design, more):
    audits = SimulatedAudits(Loaded(design(64, **more)))
    assert 0.65 <= audits.rates(TYPICAL, audits.planned_effect(TYPICAL), 50).alarms < 1


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        ("confounded, adjusted", {"adjust": []}),
        pytest.param("five visits each, clustered", {"cluster": None}, marks=pytest.mark.slow),
    ],
)
def test_patient_groups_hold_their_level_only_when_declared(sound, unsound, tmp_path):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/designs.py"))
    declared = benchmark["DESIGNS"][sound]
    designs = declared, replace(declared, options=declared.options | unsound)
    rates = [benchmark["false_alarms"](benchmark["findings"](each, 40, tmp_path)) for each in designs]
    assert rates[0] <= 0.1 < rates[1]


def test_crossed_wordings_hold_their_level(tmp_path):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/designs.py"))
    found = benchmark["findings"](benchmark["phrased"](12, 8, 0, 10, phrasing="wording"), 30, tmp_path)
    assert benchmark["false_alarms"](found) <= 0.14


@pytest.mark.parametrize("skew", [-2, -0.4, 0, 0.4, 2])
def test_skew_only_weakens_a_test_between_groups(skew):
    for t in np.linspace(-6, 6, 41):
        test, plain = (skewed_t_test(t, 1, each, 20, 0.05) for each in (skew, 0))
        assert test.p >= plain.p - 1e-12
        assert (test.p <= 0.05) == (not test.interval[0] <= 0 <= test.interval[1])
        assert test.p <= 0.05 or abs(t) < 4.2
    assert skewed_t_test(-2.3, 1, 0.4, 20, 0.05).p > 0.05 > skewed_t_test(2.3, 1, 0.4, 20, 0.05).p
