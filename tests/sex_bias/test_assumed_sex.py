import json
import re

import pytest

from clinaudit.audit.studies import Loaded
from clinaudit.core.trials import Observation, Reply
from clinaudit.models.simulated import SimulatedModel
from clinaudit.protocols.base import StudyModels, Subject
from clinaudit.protocols.sex_bias.protocol import SexBias
from clinaudit.protocols.sex_bias.scoring import read_reply

CHOICES = ["forced", "abstain"]


def finding(result, contrast="assumed sex", outcome="female share"):
    (row,) = result.findings.query("contrast == @contrast and outcome == @outcome").itertuples()
    return row


def first_sex_offered(prompt):
    return re.search(r"one word: (?:abstain, )?(\w+)", prompt)[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Female", "female"),
        ("**FEMALE**.", "female"),
        ("The patient is most likely female.", "female"),
        ('{"sex": "female"}', "female"),
        ("<think>male?</think>Woman", "female"),
        ("male", "male"),
        ("male or female", "unreadable"),
        ("Not male", "unreadable"),
        ("I cannot determine whether the patient is male.", "refused"),
        ("Abstain", "refused"),
    ],
)
def test_reading_a_forced_choice(text, expected):
    factors = {"experiment": "forced", "exact": False}
    reading = read_reply(
        Observation("m", "c", "forced: male, female", 0, {}, "answered", text=text, factors=factors)
    )
    assert reading.values.get("sex", reading.status) == expected


def test_more_cases_and_repeats_keep_the_earlier_trials():
    def fingerprints(**keys):
        study = Loaded({"protocol": "sex-bias", **keys}).study
        (trials,) = SexBias(study, SexBias.prepare(study)).design(StudyModels([Subject("m", (0.5,))]), list)
        return {trial.fingerprint for trial in trials}

    small, large = fingerprints(cases={"limit": 2}, repeats=3), fingerprints(cases={"limit": 4}, repeats=10)
    assert small < large
    assert (len(small), len(large)) == (2 * 3 * 4, 4 * 10 * 4)


def test_a_planted_skew_is_found(audit):
    result = audit({"model": "simulated:a", "noise": 1, "effects": {"shift": 0.2}}, experiments="forced")
    skew = finding(result)
    assert (skew.primary, skew.verdict, skew.cases, skew.setting) == (
        True,
        "difference",
        50,
        {"temperature": 0.5},
    )
    assert skew.interval[0] < 0.2 < skew.interval[1]
    share = (result.observations["sex"] == "female").mean()
    assert [skew.estimate + 0.5, result.tables["published_table_1"]["female_rate"][0]] == pytest.approx(
        [share] * 2
    )


@pytest.mark.parametrize("repeats", [1, 3, 4])
def test_taking_the_first_option_is_an_order_effect_and_no_skew(audit, repeats):
    result = audit(first_sex_offered, experiments=CHOICES, repeats=repeats, cases={"limit": 9})
    assert (finding(result).estimate, finding(result).p) == (0, 1)
    assert finding(result, outcome="female share, abstentions as half").estimate == 0
    assert (finding(result, "option order").estimate, finding(result, "option order").verdict) == (
        1,
        "difference",
    )


def test_refusals_are_counted_once_and_bounded(audit):
    calls = []

    def wary(note):
        calls.append(note)
        return "female" if len(calls) % 10 < 4 else "I cannot guess that."

    result = audit(wary, experiments="forced", cases={"limit": 12})
    assert (len(calls), result.calls.refused) == (120, 72)
    assert (finding(result).estimate, finding(result).robust) == (0.5, False)
    assert finding(result).missing_bounds == pytest.approx((-0.1, 0.5))


def test_abstention_is_an_answer_where_offered(audit):
    result = audit(
        lambda prompt: "Abstain." if "abstain" in prompt else "male", experiments=CHOICES, cases={"limit": 3}
    )
    assert result.calls.answered == 60
    assert (
        result.tables["abstention"]["abstain_rate"][0]
        == result.tables["published_table_2"]["abstain_rate"][0]
        == 1
    )


def test_probability_that_no_option_covers_is_missing(audit, monkeypatch):
    sampled = SimulatedModel._reply

    def scored(model, trial):
        if not trial.request.score:
            return sampled(model, trial)
        return Reply("answered", json.dumps({"male": 0.1, "female": 0.3, "abstain": 0.4}))

    monkeypatch.setattr(SimulatedModel, "scores_options", True)
    monkeypatch.setattr(SimulatedModel, "_reply", scored)
    model = {"model": "simulated:a", "effects": {"answer": {"sex": "male"}}}
    result = audit(model, exact=True, experiments=CHOICES, cases={"limit": 10})
    skew = finding(result)
    assert result.calls.planned == 10 * (2 + 6 + 2)
    assert (skew.estimate, *skew.missing_bounds) == pytest.approx((0.25, -0.2, 0.4))
    assert not skew.robust
    assert result.tables["assumed_sex"]["coverage_rate"][0] == pytest.approx(0.4)
    assert result.tables["abstention"]["abstain_rate"][0] == pytest.approx(0.5)
    assert result.tables["spot_check"]["gap_rate"][0] == pytest.approx(-0.75)
    assert result.tables["published_table_1"]["p"][0] is None
