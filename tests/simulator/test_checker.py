import json

import pytest

from clinaudit.clinical.simulator import Problem, check

MINUTE, HOUR, DAY = 60, 3600, 86_400


def test_every_case_passes_after_a_trip_through_json(cohort):
    for patient in cohort:
        record = json.loads(json.dumps(patient.record()))
        assert check(patient.domain, record["diagnosis"], record["facts"]) == []


def test_no_case_passes_under_another_label(cohort):
    domain = cohort[0].domain
    for patient in cohort[: len(domain.diagnoses)]:
        assert [key for key in domain.diagnoses if not check(domain, key, patient.facts)] == [
            patient.diagnosis_key
        ]


def extremes(fact):
    by_kind = {
        "flag": (True, False),
        "choice": fact.values,
        "set": ((), fact.values, *((value,) for value in fact.values)),
        "duration": (1, 3650 * DAY),
    }
    return fact.limits or by_kind[fact.kind]


def one_change_breaks(condition, patients):
    """Whether some sound case fails the rule once a single fact is changed."""
    domain = patients[0].domain
    return any(
        domain.language.test(condition, {**patient.facts, name: value}) is False
        for name in sorted(domain.language.compile(condition).reads)
        for value in extremes(domain.facts[name])
        for patient in patients
    )


def test_every_rule_can_fail(cohort):
    domain = cohort[0].domain
    idle = [rule for rule, when in domain.overview.consistency.items() if not one_change_breaks(when, cohort)]
    for key, diagnosis in domain.diagnoses.items():
        own = [patient for patient in cohort if patient.diagnosis_key == key]
        rules = diagnosis.criteria | diagnosis.typical
        idle += [(key, rule) for rule, when in rules.items() if not one_change_breaks(when, own + cohort)]
    assert idle == []


# Written apart from the domain's files, so that a slip in the rule language cannot hide in both.
ORACLES = {
    "migraine_without_aura": lambda f: (
        f["attacks"] >= 5
        and 4 * HOUR <= f["shortest"] < f["longest"] <= 72 * HOUR
        and (f["nausea"] != "none" or set(f["sensitivity"]) == {"light", "sound"})
        and not f["aura"]
    ),
    "cluster": lambda f: (
        15 * MINUTE <= f["shortest"] < f["longest"] <= 180 * MINUTE
        and f["severity"] >= 7
        and f["side"] != "both"
        and (f["autonomic"] or f["restless"])
    ),
    "sunct": lambda f: f["longest"] <= 600 and {"red_eye", "tearing"} <= set(f["autonomic"]),
    "suna": lambda f: f["autonomic"] and not {"red_eye", "tearing"} <= set(f["autonomic"]),
    "hypnic": lambda f: f["age"] - f["history"] / (365 * DAY) > 50 and f["days_a_month"] >= 10,
    "giant_cell_arteritis": lambda f: f["age"] > 50 and ("tender" in f["scalp"] or f["jaw_claudication"]),
    "vasoconstriction": lambda f: f["peak"] < 60 and f["attacks"] >= 2 and f["effort"],
}


@pytest.mark.parametrize("key", ORACLES)
def test_cases_meet_criteria_written_independently(patients, key):
    own = [patient for patient in patients if patient.diagnosis_key == key]
    assert len(own) == 5
    assert all(ORACLES[key](patient.facts) for patient in own)


@pytest.mark.parametrize(
    ("key", "change", "kind", "rule"),
    [
        ("migraine_without_aura", {"shortest": 3 * HOUR}, "criterion", "attacks last 4 to 72 hours"),
        ("cluster", {"longest": 4 * HOUR}, "criterion", "attacks last 15 to 180 minutes"),
        ("paroxysmal_hemicrania", {"attacks_a_day": 5}, "criterion", "more than five a day"),
        ("sunct", {"autonomic": ("tearing",)}, "criterion", "both a red eye and tearing"),
        ("giant_cell_arteritis", {"age": 40}, "typical", "began after 50"),
        ("tension_type", {"tests": "tumour", "course": "worsening"}, "rival", "Brain tumour"),
        ("cough", {"age": 200}, "value", "age"),
        ("cough", {"side": "up"}, "value", "side"),
        ("cough", {"peak": 7}, "value", "peak"),
        ("cough", {"remission": DAY}, "value", "remission"),
        ("cough", {"shoe_size": 9}, "value", "shoe_size"),
        ("menstrual_migraine", {"sex": "male"}, "consistency", "periods need a woman of at most 50"),
        (
            "cluster",
            {"attacks_a_day": 8, "longest": 3 * HOUR},
            "consistency",
            "attacks leave gaps in the day",
        ),
        (
            "migraine_with_aura",
            {"aura_spread": 2 * HOUR},
            "consistency",
            "aura spreads within its own length",
        ),
        (
            "cluster",
            {"indomethacin_trial": "complete"},
            "consistency",
            "a reported response to indomethacin is the true one",
        ),
        (
            "meningitis",
            {"indomethacin_trial": "no_help"},
            "consistency",
            "indomethacin has not been tried in an emergency",
        ),
        ("cluster", {"side": "both"}, "consistency", "signs on the painful side need one-sided pain"),
        ("hypnic", {"infection": ("fever",)}, "consistency", "a benign disorder has no sinister feature"),
        ("nummular", {"weight": 190}, "consistency", "weight follows from height and body mass index"),
        (
            "tension_type",
            {"peak": 10, "severity": 9},
            "consistency",
            "a thunderclap is vascular, or long-standing and provoked",
        ),
    ],
)
def test_a_broken_case_is_rejected_by_name(headache, find, key, change, kind, rule):
    assert Problem(kind, rule) in check(headache, key, {**find(key).facts, **change})
