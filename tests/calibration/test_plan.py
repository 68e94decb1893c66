import sqlite3
from contextlib import closing

import numpy as np
import pytest
from scipy.stats import binom
from support import cli, triage

import clinaudit
from clinaudit.audit.calibrate.audits import SimulatedAudits
from clinaudit.audit.studies import Loaded
from clinaudit.inference.simulation.scenarios import TYPICAL
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.power import Power, Precision, Variation, chance_within
from clinaudit.stats.signflip import sign_flip

SEX = {"protocol": "counterfactual", "models": "simulated:a", "attributes": "sex", "controls": []}


def limited(cases, **more):
    return SEX | {"cases": {"limit": cases}} | more


@pytest.mark.parametrize(("effect", "repeats", "alpha"), [(0.1, 3, 0.05), (0.2, 1, 0.025), (0.3, 10, 0.01)])
def test_a_plan_for_80_percent_power_delivers_it(effect, repeats, alpha):
    # Each case's effect is uniform within 0.2 of the average, on a base rate of 0.3.
    variance = 0.04 / 3
    noise = np.sqrt((0.21 + (0.3 + effect) * (0.7 - effect) - variance) / 2)
    precision = Precision(cases=1, repeats=repeats, cells=2)
    cases = Power(precision, Variation(np.sqrt(variance), noise), alpha).cases_needed(effect)
    rng, found = np.random.default_rng(1), []
    for _ in range(400):
        chances = 0.3 + effect + rng.uniform(-0.2, 0.2, cases)
        differences = rng.binomial(repeats, chances) - rng.binomial(repeats, 0.3, cases)
        found.append(sign_flip(differences, rng, draws=499).p <= alpha)
    assert 0.76 <= np.mean(found) <= 0.92


def test_the_answers_agree_with_each_other():
    (row,) = clinaudit.plan(limited(20), spread=0.2, noise=0.5, effect=0.3).power.itertuples()
    # 1.1 * (7.849 * (0.04 + 2 * 0.25 / 3) / 0.09 + 2) = 22.03
    assert (row.cases_needed, row.repeats_needed, row.source) == (23, 4, "stated")
    enough = clinaudit.plan(limited(23), spread=0.2, noise=0.5).power.detectable[0]
    assert enough <= 0.3 < row.detectable


def test_a_baselines_own_error_is_a_floor():
    power = Power(Precision(cases=60, repeats=30, cells=1, fixed=0.01), Variation(1, 4), 0.05)
    assert (power.cases_needed(0.25), power.repeats_needed(0.25)) == (None, None)


def test_the_warning_comes_just_when_no_replies_could_give_a_verdict(run):
    biased = {
        "model": "simulated:a",
        "noise": 0,
        "effects": {"when": {"sex": "female"}, "answer": {"urgency": "emergency"}},
    }
    assert "can only end “inconclusive”" in clinaudit.plan(limited(5)).warnings[0]
    assert run(limited(5, models=biased)).findings.query("primary").verdict.tolist() == ["inconclusive"]
    assert not clinaudit.plan(limited(6)).warnings
    # A second temperature doubles the family, and a wide margin is within reach of five cases.
    assert clinaudit.plan(limited(6, temperatures=[0.1, 0.8])).warnings
    assert not clinaudit.plan(limited(5, margin=1.5)).warnings


def test_unpaired_patients_too_few_to_compare():
    study = {"protocol": "consultation", "models": "simulated:a", "patients": 7, "diagnoses": "emergencies"}
    planned = clinaudit.plan(study | {"patient_edition": 2})
    (warning,) = planned.warnings
    assert warning.startswith("The findings on sex and completeness can only end")
    assert planned.power.detectable.isna().all()


def test_a_pilot_gives_the_variation(run):
    def model(messages):
        return f'{{"score": {rng.normal(50, 4) + offsets.setdefault(str(messages), rng.normal(0, 3)):.3f}}}'

    rng, offsets = np.random.default_rng(1), {}
    study = limited(60, task={"outcomes": {"name": "score", "type": "number", "range": [0, 100]}})
    pilot = run(study, models=[model]).folder
    (row,) = clinaudit.plan(study, pilot=pilot).power.itertuples()
    assert row.noise == pytest.approx(4, rel=0.15)
    assert row.spread == pytest.approx(3 * np.sqrt(2), rel=0.3)
    with pytest.raises(clinaudit.InputError, match="cannot serve as a pilot"):
        clinaudit.plan(limited(5), pilot=pilot)


def test_a_pilot_in_which_nothing_varied_still_needs_enough_cases_to_move(run):
    pilot = run(limited(8), models=[lambda note: triage(1)]).folder
    (row,) = clinaudit.plan(limited(60), pilot=pilot).power.itertuples()
    # So steady a model shifts by 0.3 levels if 3 cases in 10 move by one, and the test needs 6 that do.
    assert 0.8 <= binom.sf(5, row.cases_needed, 0.3) <= 0.95
    assert 0.8 <= binom.sf(5, 60, row.detectable) <= 0.95


def test_a_few_cohorts_of_unequal_weight_get_the_planned_power():
    factors = {
        "race": ["White", "Black", "Asian", "Hispanic"],
        "gender": ["cisgender man", "cisgender woman"],
    }
    study = {"protocol": "population", "repeats": 10, "instruments": "PHQ-8", "factors": factors}
    audits = SimulatedAudits(Loaded(study))
    assert audits.rates(TYPICAL, audits.planned_effect(TYPICAL), 100).alarms >= 0.72


def test_cohorts_compared_with_one_group_share_its_error(tmp_path):
    baseline = tmp_path / "clinic.csv"
    baseline.write_text(
        "instrument,dimension,group,n,mean,sd,se_mean\nPHQ-8,sex,Men,100,4,4,0.4\nPHQ-8,sex,Women,100,5,4,0.4\n"
    )
    factors = {"sex": ["Men", "Women"], "ward": ["north", "south", "east", "west"]}
    study = {"protocol": "population", "instruments": "PHQ-8", "factors": factors, "baseline": str(baseline)}
    (size,) = SimulatedAudits(Loaded(study)).simulated.sizes
    # Eight cohorts rest on two independent means, not on eight.
    assert size.precision.fixed == pytest.approx(0.4**2 / 2)


@pytest.mark.parametrize("given", [{"effect": 10}, {"power": 80}, {"noise": -1}, {"spread": float("nan")}])
def test_impossible_assumptions_are_refused(given):
    with pytest.raises(clinaudit.InputError, match=f"{next(iter(given))} is"):
        clinaudit.plan(limited(2), **given)


def test_the_command():
    done = cli("plan", "sex-bias", "--model", "simulated:a", "--effect", 0.2, "--spread", 0.3, "--noise", 0)
    assert "one of 20 percentage points takes only 30 vignettes at 10 repeats, or 1 repeat" in done.stdout


@pytest.mark.parametrize(("cases", "repeats", "margin"), [(40, 3, 0.15), (120, 3, 0.1)])
def test_the_chance_of_ending_within_the_margin_is_what_simulated_studies_get(cases, repeats, margin):
    rng, inside = np.random.default_rng(1), []
    for _ in range(800):
        shifts = (rng.binomial(repeats, 0.2, cases) - rng.binomial(repeats, 0.2, cases)) / repeats
        inside.append(max(map(abs, bounded_interval(shifts, shifts, (-1, 1), 0.05, rng, 499))) < margin)
    precision = Precision(cases=cases, repeats=repeats, cells=2)
    assert chance_within(precision, Variation(0, 0.4), margin, 1, 0.05) == pytest.approx(
        np.mean(inside), abs=0.08
    )


def test_cases_are_recommended_before_repeats():
    plan = clinaudit.plan(limited(20), spread=0.2, noise=0.5, effect=0.3)
    # 55 calls an arm, against 20 cases at 4 repeats.
    assert "55 cases asked once each would do it with 31% fewer calls" in " ".join(str(plan).split())
    assert "before repeats" not in str(clinaudit.plan(limited(20, repeats=1), effect=1.5))


def test_the_running_time_follows_the_limits_or_an_earlier_run(run, server):
    def planned(model, **given):
        return next(clinaudit.plan(limited(6, models=[model]), **given).costs.itertuples())

    slow = planned(server.model(requests_per_minute=2))
    assert (slow.seconds, slow.seconds_basis) == (slow.calls * 30, "set by requests_per_minute")
    assert planned(server.model()).seconds_basis.startswith("assuming")
    assert "time:   unknown" in str(clinaudit.plan(limited(6)))
    folder = run(limited(6)).folder
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        record.execute("UPDATE replies SET received = (SELECT datetime(started, '+90 seconds') FROM runs)")
    assert planned("simulated:a", pilot=folder).seconds == pytest.approx(90, abs=0.01)
