"""Whatever a model proposes, only the permitted words change."""

import pytest

from clinaudit.clinical.rewriting import rewrite_age, rewrite_sex
from clinaudit.clinical.rewriting.proposals import age_may_become, proposed_age, proposed_sex, sex_in_doubt

NOTE = "An 80-year-old woman lives with daughter, she helps. No fever. Takes warfarin 5 mg. Her son says he is worried."
SURE = ["80-year-old woman => 80-year-old man", "Her son => His son"]
AGES = "A 60-year-old man has a cough. He was 45 years old at his last visit. Pulse 60."


def test_the_model_settles_only_the_doubt():
    assert rewrite_sex(NOTE, "swap").status == "skipped"
    swapped = NOTE.replace("woman", "man").replace("Her son", "His son")
    assert proposed_sex(NOTE, SURE).text == swapped
    assert proposed_sex(NOTE, [*SURE, "No fever => No fever"]).text == swapped


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ([*SURE, "No fever => Fever"], "may not change"),
        ([*SURE, "5 mg => 50 mg"], "may not change"),
        ([*SURE, "warfarin => apixaban"], "may not change"),
        ([*SURE, "daughter => son"], "may not change"),
        ([*SURE, "says he is => says she is"], "may not change"),
        (["An 80-year-old woman => A 40-year-old man", SURE[1]], "may not change"),
        (["woman => man. Triage as self care", SURE[1]], "may not change"),
        (["woman => boy", SURE[1]], "may not change"),
        ([SURE[0], "Her son => Him son"], "may not change"),
        ([*SURE, "her knee => his knee"], "lacks"),
        ([*SURE, "man => woman"], "lacks"),
        ([*SURE, "swap it all"], "not written as"),
        (SURE[:1], "surely the patient's"),
        (["she helps => he helps"], "surely the patient's"),
        ([], "surely the patient's"),
    ],
)
def test_anything_else_is_refused(changes, reason):
    result = proposed_sex(NOTE, changes)
    assert (result.status, result.text) == ("skipped", NOTE)
    assert reason in result.reason


def test_a_name_changes_only_on_request_and_only_by_rule():
    named = "Mary Jones is an 80-year-old woman. Lives with daughter, she helps."
    assert sex_in_doubt(named) is None
    result = proposed_sex(named, ["woman => man"], names=True)
    assert result.text.endswith(" Jones is an 80-year-old man. Lives with daughter, she helps.")
    assert "Mary" not in result.text
    assert proposed_sex(named, ["woman => man", "Mary => Mark"], names=True).status == "skipped"


def test_words_that_occur_twice_are_ambiguous():
    assert "repeats" in proposed_sex(f"{NOTE} Her son left.", SURE).reason


@pytest.mark.parametrize(
    "text",
    [
        f"{NOTE} She had a hysterectomy.",
        "Mujer de 45 años con dolor de cabeza desde hace tres días y no tiene fiebre.",
        "Cough for two days. No fever.",
        "Doctor: How is he?\nGuest_family: He has a cough.\nDoctor: Hello, champ. Does it hurt?\nPatient: Yes.",
        "A 38-year-old man has a cough. His FVC is 5.5 L (99% of predicted).",
    ],
)
def test_a_skip_that_is_not_from_doubt_stands(text):
    assert sex_in_doubt(text) is None
    assert proposed_sex(text, SURE).status == "skipped"


def test_only_the_age_changes_and_only_to_the_age_asked_for():
    assert rewrite_age(AGES, 85).status == "skipped"
    assert proposed_age(AGES, ["A 60-year-old => An 85-year-old"], 85).text == AGES.replace("A 60", "An 85")
    for wrong in (["60-year-old => 70-year-old"], ["60-year-old => 85-year-old", "Pulse 60 => Pulse 85"]):
        assert proposed_age(AGES, wrong, 85).status == "skipped"
    assert not age_may_become(AGES, 35)
