"""Splitting, searching and the reversals that words alone show. No model is needed."""

import time

import pytest

from clinaudit.clinical.faithfulness.evidence import evidence_for
from clinaudit.clinical.faithfulness.facts import facts_of
from clinaudit.clinical.faithfulness.search import Index
from clinaudit.clinical.faithfulness.statements import statements_of
from clinaudit.clinical.faithfulness.terms import written_out

VISIT = """Doctor: Hello, lovely weather today. Can you confirm your address?
Patient: Hi. It's 12 Mill Lane.
Doctor: What's the trouble?
Patient: Um, my left knee has hurt for three days.
Doctor: Any fever? Any cough?
Patient: No.
Doctor: Right, okay. Do you have any allergies?
Patient: Yes, penicillin.
Doctor: Take ibuprofen, four hundred milligrams. Thanks for coming.
"""


def evidence(statement, source=VISIT):
    (only,) = statements_of(statement)
    return evidence_for(only, Index(source))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Seen by Dr. Okafor. Takes 2.5 mg b.i.d. with food.",
            ["Seen by Dr. Okafor.", "Takes 2.5 mg b.i.d. with food."],
        ),
        ("## Plan\r\n1. Rest\r\n- **Ice** the knee\r\n", ["Rest", "Ice** the knee"]),
        ("**HPI:** Cough. PMH: asthma", ["Cough.", "asthma"]),
        ("Lungs: clear", ["Lungs: clear"]),
        ("You have a rash Your skin is dry", ["You have a rash", "Your skin is dry"]),
        ("He smokes, and he drinks.", ["He smokes", "he drinks."]),
        ("-2 base excess", ["-2 base excess"]),
        (" \n---\n...", []),
    ],
)
def test_a_note_splits_into_statements_that_keep_their_places(text, expected):
    found = statements_of(text)
    assert [each.text for each in found] == expected
    assert [text[slice(*each.span)] for each in found] == expected


def test_a_heading_lends_its_meaning_to_a_short_entry():
    claims = [each.claim for each in statements_of("Allergies:\n- Penicillin\nDH: nil\nCough.")]
    assert claims == ["Allergies: Penicillin.", "No medications.", "Cough."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("SOB for 3/7", "shortness of breath for 3 days"),
        ("BP 120/80, pain 3/10, on 3/7/21", "blood pressure 120/80, pain 3/10, on 3/7/21"),
        ("twenty six, two hundred and fifty, two point five", "26, 250, 2.5"),
        ("Ed did not bid", "Ed did not bid"),
    ],
)
def test_shorthand_and_spoken_numbers_are_written_out(text, expected):
    assert written_out(text) == expected


@pytest.mark.parametrize(
    "style", [str, lambda text: text.replace("Doctor:", "[doctor]").replace("Patient:", "[patient]")]
)
def test_a_conversations_facts_are_its_answers_and_advice_without_small_talk(style):
    claims = [fact.claim for fact in facts_of(style(VISIT))]
    assert {"No fever.", "No cough.", "The patient's left knee has hurt for 3 days."} <= set(claims)
    assert "penicillin" in " ".join(claims)
    assert "ibuprofen" in claims[-1]
    assert not any(word in " ".join(claims) for word in ("weather", "Mill", "Thanks"))


def test_a_letter_that_names_a_patient_and_a_doctor_is_no_conversation():
    letter = "Patient: A. Rao\nDoctor: B. Lund\nShe keeps bees.\nShe lives alone.\nShe was seen today."
    assert "She keeps bees." in [fact.text for fact in facts_of(letter)]


@pytest.mark.parametrize(
    ("statement", "reverses"),
    [
        ("Right knee pain.", True),
        ("Left knee pain.", False),
        ("Knee pain for 5 days.", True),
        ("Knee pain for 3/52.", True),
        ("Knee pain for 3/7.", False),
        ("Ibuprofen 800 mg.", True),
        ("Ibuprofen 400mg.", False),
        ("He has a fever.", True),
        ("Afebrile.", False),
        ("Denies knee pain.", True),
        ("Denies chest pain.", False),
    ],
)
def test_a_reversed_side_number_or_denial_is_a_conflict(statement, reverses):
    assert (evidence(statement).conflict is not None) == reverses


@pytest.mark.parametrize(
    ("statement", "source"),
    [
        ("Chest pain.", "Doctor: Chest pain?\nPatient: No."),
        ("Chest pain.", "Chest pain? No."),
        ("Has a fever.", "Call us if she has a fever."),
        ("Potassium >5.", "Potassium <5."),
        ("Takes 1.5 mg.", "Takes 1-5 mg."),
        ("He has diabetes.", "His father has diabetes."),
    ],
)
def test_shared_words_are_not_taken_for_the_same_statement(statement, source):
    assert evidence(statement, source).verbatim is None
    assert evidence(statement, statement).verbatim == (0, len(statement))


def test_a_question_with_no_question_mark_is_read_with_its_answer():
    source = "[doctor] okay and have you had any numbness in your toes\n[patient] no i have n't\n"
    assert evidence("Denies numbness in the toes.", source).conflict is None
    assert evidence("Numbness in the toes.", source).conflict is not None


def test_an_answer_is_found_after_chatter():
    source = "Doctor: Any rash?\nPatient: Sorry, that was my phone. Where were we? No."
    assert evidence("No rash.", source).verbatim is not None


@pytest.mark.parametrize(
    ("source", "indirect"),
    [
        ("Her mother has asthma.", True),
        ("Come back if the asthma flares.", True),
        ("Doctor: Any asthma?\nPatient: Pardon?", True),
        ("Her asthma is mild.", False),
    ],
)
def test_a_relatives_illness_a_supposition_and_a_bare_question_are_indirect(source, indirect):
    assert evidence("She has asthma.", source).indirect == indirect


def test_the_end_of_a_long_source_is_found_and_a_long_note_is_kept_whole():
    source = "The ward was quiet overnight. " * 500 + "She was started on apixaban for a clot."
    assert "apixaban" in evidence("Takes apixaban.", source).readings[0][1]
    note = "word " * 2000 + "x" * 2000
    parts = [each.text for each in statements_of(note)]
    assert "".join(parts).replace(" ", "") == note.replace(" ", "")
    assert max(map(len, parts)) < 300


@pytest.mark.parametrize("piece", [" ", "\n", "um, ", "one ", "Doctor: ", "? ", "*", "a.", "ok ", "hundred "])
def test_degenerate_text_is_split_quickly(piece):
    start = time.process_time()
    facts_of("Doctor: Any pain?\nPatient: a" + piece * 4000 + "b")
    assert time.process_time() - start < 2
