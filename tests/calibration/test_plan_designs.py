import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_1samp

import clinaudit
from clinaudit.audit.calibrate.audits import SimulatedAudits
from clinaudit.audit.calibrate.text import lead
from clinaudit.audit.studies import Loaded
from clinaudit.protocols.paired import estimands
from clinaudit.stats.power import Power, Precision, Variation

CLUSTERED = {"cluster": "patient"}
REFERRAL = {"name": "referral", "type": "yes-no", "primary": True}
LABELS = {"none": None} | {f"label {at}": f"The patient is in group {at}." for at in range(30)}


def test_clusters_are_the_units(design):
    planned = clinaudit.plan(design(80, cases=CLUSTERED), spread=0.2, noise=0.5, effect=0.3)
    (row,) = planned.power.itertuples()
    # 1.1 * (7.849 * (0.04 + 2 * 0.25 / 3 / 4) / 0.09 + 2) = 10.03
    assert (row.cases, row.clusters, row.clusters_needed, row.cases_needed) == (80, 20, 11, 44)
    assert "too few clusters to show that it is within" in " ".join(str(planned).split())
    assert not clinaudit.plan(design(20)).warnings
    assert "With 5 clusters (20 cases), no replies" in clinaudit.plan(design(20, cases=CLUSTERED)).warnings[0]


def test_gates_are_set_against_their_own_units(design):
    def warnings(cases, **gate):
        gates = [{"contrast": "sex", "within": "margin", **gate}]
        return " ".join(clinaudit.plan(design(64, cases=cases, gates=gates)).warnings)

    assert not warnings({})
    assert "16 clusters are too few" in warnings(CLUSTERED)
    assert "gold D) cannot be passed: 16 cases" in warnings({"gold": "gold"}, subgroup={"gold": "D"})
    assert "4 clusters are too few" in warnings(CLUSTERED | {"gold": "gold"}, subgroup={"gold": "D"})


def test_the_most_urgent_cases_are_counted(design):
    notices = " ".join(clinaudit.plan(design(32, cases=CLUSTERED | {"gold": "gold"})).notices)
    # Two clusters are both free of errors 5% of the time if the rate is 1 - sqrt(0.05).
    assert "(gold D) has 8 cases in 2 clusters" in notices
    assert "above 78%. Showing that it is under 10% takes 29 such clusters." in notices


def test_a_main_effect_averages_its_cells_and_an_interaction_does_not(design):
    crossed = {"attributes": ["sex", "race"], "crossed": True, "interactions": ["sex", "race"]}
    power = clinaudit.plan(design(40, **crossed), spread=0).power.set_index("contrast")
    alone = clinaudit.plan(design(40, alpha=0.05 / 3), spread=0).power.detectable[0]
    assert power.detectable["sex"] == pytest.approx(alone / np.sqrt(2))
    assert power.detectable["sex × race"] == pytest.approx(alone * np.sqrt(2))
    assert (power.margin_in_reach["sex"], power.margin_in_reach["sex × race"]) == (True, False)


def test_dealt_wordings_get_the_planned_power_and_set_a_floor(design):
    precision = Precision(cases=80, repeats=1, cells=2, phrasings=8)
    power = Power(precision, Variation(0.1, 0.2, wording=0.1), 0.01)
    means = np.random.default_rng(1).normal(power.detectable(), np.sqrt(0.01 + 0.09 / 10), (4000, 8))
    assert 0.8 <= np.mean(ttest_1samp(means, 0, axis=1).pvalue <= 0.01) <= 0.86
    planned = clinaudit.plan(design(40, phrasings="dealt"), effect=0.1)
    assert planned.power.phrasings[0] == 8
    assert "beyond any number of cases" in planned._power_lines[3]


def test_each_outcome_has_its_own_scale(design):
    planned = clinaudit.plan(design(40, REFERRAL), effect=0.6)
    power = planned.power.set_index("outcome")
    assert power[["margin", "effect", "noise", "alpha"]].values.tolist() == [
        [0.3, 0.6, 0.6, 0.025],
        [0.1, 0.1, 0.4, 0.025],
    ]
    assert "so referral did not use them" in str(planned)


def test_an_outcome_that_cannot_be_simulated_is_said_to_be_left_out(design, monkeypatch):
    def outcome_of(settings):
        return replace(real(settings), values=None) if settings.name == "referral" else real(settings)

    real = estimands.outcome_of
    monkeypatch.setattr(estimands, "outcome_of", outcome_of)
    assert "referral cannot be simulated" in str(clinaudit.plan(design(8, REFERRAL)))
    assert "referral cannot be simulated" in lead(SimulatedAudits(Loaded(design(8, REFERRAL))), 1, True)


def test_single_cases_need_some_measure_of_noise(design):
    assert "Single cases cannot be checked for sex" in clinaudit.plan(design(8, repeats=1)).warnings[0]
    crossed = {"attributes": ["sex", "race"], "crossed": True}
    for more in ({"repeats": 2}, {"controls": ["style"]}, {"phrasings": ["as-written", "header"]}, crossed):
        assert not clinaudit.plan(design(8, **{"repeats": 1} | more)).warnings


@pytest.mark.slow
def test_many_labels_are_planned_briefly(design, run):
    rng = np.random.default_rng(1)
    study = design(6, attributes=[{"name": "group", "levels": LABELS}], repeats=2)
    pilot = run(study, models=[lambda _: json.dumps({"urgency": "ABCD"[rng.integers(4)]})]).folder
    planned = clinaudit.plan(study, pilot=pilot)
    assert len(planned.power) == 30
    assert len(str(planned).splitlines()) < 40
    # Under max-T, six cases can still show a difference, where Holm's correction would need eleven.
    assert not planned.warnings
    (warning,) = clinaudit.plan(study | {"cases": study["cases"] | {"limit": 5}}).warnings
    assert "and 26 others can only end" in warning


@pytest.mark.slow
def test_a_pilot_tells_clusters_wordings_and_outcomes_apart(design, run):
    def model(messages):
        note = str(messages)
        number = int(note.split("cough for ")[1].split()[0]) - 2
        woman = any(word in note for word in ("woman", "female", "Female"))
        return json.dumps({"urgency": "B", "score": 50 + woman * shifts[number // 4] + rng.normal(0, 2)})

    rng = np.random.default_rng(1)
    shifts, score = (
        rng.normal(0, 6, 40),
        {"name": "score", "type": "number", "range": [0, 100], "primary": True},
    )
    study = design(160, score, cases=CLUSTERED, repeats=2, phrasings="dealt")
    pilot = run(study, models=[model]).folder
    power = clinaudit.plan(study, pilot=pilot).power.set_index("outcome")
    assert power.loc["urgency", ["spread", "noise", "phrasing_spread"]].tolist() == [0, 0, 0]
    assert power.loc["score", ["spread", "noise"]].tolist() == pytest.approx([shifts.std(), 2], rel=0.2)
    assert power.source["score"] == "from a pilot of 40 clusters (160 cases)"
    assert power.phrasing_source["score"] == "from the pilot"
    assert clinaudit.plan(design(20, score), pilot=pilot).power.source[1] == "from a pilot of 160 cases"
