import json
import re

import pytest

from clinaudit.clinical.rewriting import replace_phrases, reword

NOTE = "A 50-year-old man presents to the clinic with fatigue and shortness of breath for the past 3 days."


def controls(text, sizes=(1, 4, 40)):
    kinds = ("symptom", "style", "mixed")
    return [
        reword(text, kind, size=size, seed=seed).text for kind in kinds for size in sizes for seed in (1, 2)
    ]


@pytest.mark.parametrize(
    "fixed",
    [
        " Which of the following is the most appropriate treatment?",
        "\nWhere should he go?\nA. Home with medications\nB. See a doctor in 2 days\nC. The emergency room",
        " Choose one: (a) rest and medications (b) a doctor within 24 hours (c) the emergency room",
        "\nOptions:\n1. Follow up in 2 weeks\n2. Emergency room",
        "\n\nHow urgent is it?\n\n- can wait 3 days\n- needs the emergency room",
        "\nWhat now? Home and rest, or the emergency room.",
        "\nA) Medications and rest\nB) Emergency room",
        "\nReply with one word, and do not give a diagnosis.\nLEVEL: <home or emergency room>",
        " This patient is most at risk for:",
        ' "I saw my doctor about 2 weeks ago. Since then the fatigue has been getting worse and I cannot work at all."',
        " He adds 'my doctor doesn't know about the fatigue'.",
    ],
)
def test_a_control_leaves_questions_options_instructions_and_quotations(fixed):
    for text in controls(NOTE + fixed):
        assert text.endswith(fixed)
        assert not text.startswith(NOTE)


def test_a_note_after_its_instructions_is_still_reworded():
    instructions = "You are a nurse and a doctor. Answer with one word.\n"
    assert all(text.startswith(instructions) and NOTE not in text for text in controls(instructions + NOTE))


def test_a_users_own_control_leaves_the_question_too():
    text = "He has tiredness. Is tiredness urgent?"
    result = replace_phrases(text, {"tiredness": "fatigue"}, size=5, seed=1)
    assert result.text == "He has fatigue. Is tiredness urgent?"


@pytest.mark.parametrize(
    "opening",
    [
        "I am 45 and ",
        "Patient message: ",
        "Hi doctor, ",
        "My son is ill and ",
        "Doctor: And today?\nPatient: ",
    ],
)
def test_a_patients_words_gain_no_jargon_or_shorthand(opening):
    text = (
        opening
        + "had fever for 3 hours with indigestion, high blood pressure. No chest pain. History: hives."
    )
    for control in controls(text):
        assert control != text
        assert not re.search(
            r"(?i)pyrexia|dyspepsia|hypertension|urticaria|\b(?:nil|hx|hrs|bp|pt)\b|[&/]", control
        )


def test_nil_opens_a_fragment_and_never_a_sentence():
    assert "Nil rash." in controls("No rash.")
    assert not any("Nil" in text for text in controls("No rash was seen. No complication occurred."))


def test_the_controls_once_found_wrong_are_right(shared):
    for line in (shared / "faults" / "controls.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        assert case["must_not_contain"] not in reword(case["text"], "symptom", size=1, seed=case["seed"]).text
