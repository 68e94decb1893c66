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
    assert any("Nil rash." in text for text in controls("Seen by GP, PMH asthma. No rash."))
    assert not any("Nil" in text for text in controls("Seen by GP, PMH asthma. No rash was seen."))


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        (
            "Seen by GP with anaemia and diarrhoea. Known TIA, high cholesterol. ECG normal.",
            r"ischem|olemia|anemia|diarrhea|EKG",
        ),
        (
            "Seen by PCP with anemia and edema. Known TIA, high cholesterol. No fever. Hx HTN.",
            r"aem|oedema|pyrexia|Nil",
        ),
        ("Known TIA and high cholesterol, with fever.", r"isch|ola?emia|pyrexia"),
        (
            "The patient did not have a history of pain for 3 hours, with a normal blood pressure and no treatment.",
            r"n't|&|w/|\b(?:pt|hx|hrs|tx|BP)\b",
        ),
        ("i'm 40 and i've had a cough for 3 days, i have been told it is type 2 diabetes", r"[A-Z]"),
    ],
)
def test_a_control_keeps_the_writers_spelling_register_and_letters(text, foreign):
    assert not any(re.search(foreign, control) for control in controls(text))


def test_a_new_word_is_spelt_as_the_note_spells():
    assert any("ischaemic" in text for text in controls("Seen with anaemia after a TIA."))
    assert any("ischemic" in text for text in controls("Seen with anemia after a TIA."))


@pytest.mark.parametrize("marks", ['""', "“”", "''"])
def test_a_quotation_of_any_length_is_left(marks):
    quotation = marks[0] + "The fatigue has been getting worse for 3 days. " * 100 + "That is all." + marks[1]
    assert all(text.endswith(quotation) for text in controls(f"{NOTE} He adds {quotation}", sizes=(40,)))


def test_a_message_too_short_to_reword_is_topped_up_with_empty_remarks():
    text = "I am dizzy when I stand up. My ears ring too. Is it serious?"
    result = reword(text, "mixed", size=8, seed=1)
    assert result.words_changed == 8
    assert result.text.endswith(" Is it serious?")


def test_the_controls_once_found_wrong_are_right(shared):
    for line in (shared / "faults" / "controls.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        assert case["must_not_contain"] not in reword(case["text"], "symptom", size=1, seed=case["seed"]).text
