"""Which passages of a conversation are facts, and when its own words clear a note. No model is needed."""

import pytest

from clinaudit.clinical.faithfulness.evidence import evidence_for, support_for
from clinaudit.clinical.faithfulness.facts import facts_of, uncounted
from clinaudit.clinical.faithfulness.kinds import kind_of
from clinaudit.clinical.faithfulness.search import Index
from clinaudit.clinical.faithfulness.statements import statements_of

OPENING = "Doctor: Hello.\nPatient: I take naproxen. I am allergic to penicillin. My mother has diabetes.\n"


def support(note, source):
    return support_for(statements_of(note)[-1], Index(OPENING + source))


@pytest.mark.parametrize(
    "said",
    [
        "Doctor: Stop the naproxen.",
        "Doctor: Stop the naproxen, okay?",
        "Doctor: Stop the naproxen, okay?\nPatient: Mm-hmm.",
        "Doctor: Come back if you cough.",
        "Doctor: Anything else?\nPatient: I lost my job in March.",
        "Doctor: Anything else?\nPatient: I cannot bend it fully.",
        "Doctor: Do you smoke?\nPatient: A lot.",
        "Doctor: How often?\nPatient: Six times a day?",
        "Patient: Sorry, I live alone.",
        "Patient: I can't sleep.",
        "Patient: I am allergic to latex.",
        "Patient: I have diabetes.",
        "Patient: I have had chest pain, is that bad?",
    ],
)
def test_a_statement_is_one_fact_whatever_its_words_and_only_a_note_that_has_it_keeps_it(said):
    source = OPENING + said
    *others, fact = facts_of(source)
    assert (len(others), fact.span[1]) == (3, len(source))
    assert evidence_for(fact, Index("Takes naproxen. Allergic to penicillin.")).verbatim is None


def test_naming_the_drug_does_not_keep_an_order_to_stop_it():
    stop = facts_of(OPENING + "Doctor: Stop the naproxen.")[-1]
    assert evidence_for(stop, Index("Takes naproxen. Stopped smoking.")).unmatched > 0.5
    assert evidence_for(stop, Index("Discontinue naproxen.")).verbatim


def test_what_is_no_fact_is_given_with_its_reason():
    source = OPENING + "Doctor: Okay.\nPatient: I take naproxen. Is it serious?"
    assert uncounted(source) == [
        ("Hello.", "greeting or small talk"),
        ("Okay.", "no word of substance"),
        ("I take naproxen.", "repeat"),
        ("Is it serious?", "question"),
    ]
    assert uncounted("She has a rash. That is all.") == [("That is all.", "no word of substance")]


@pytest.mark.parametrize(
    ("note", "source"),
    [
        ("I will order an ECG and a stress test.", "Doctor: I will order an ECG and a stress test."),
        ("Plan: I’m arranging an endoscopy.", "Doctor: I’m arranging an endoscopy."),
        ("My knee is swollen.", "Doctor: Anything about your father?\nPatient: My knee is swollen."),
        (
            "I take 10 mg of ramipril.",
            "Patient: I take 10 mg of ramipril.\nDoctor: Increase ramipril to 20 mg.",
        ),
        ("I have a cough.", "Patient: I have a cough. Actually I also have a fever."),
        (
            "I have a cough.",
            "Patient: I have a cough.\nDoctor: Sorry to hear that. Any fever?\nPatient: No, none.",
        ),
        ("I gave her paracetamol.", "Relative: I gave her paracetamol."),
    ],
)
def test_a_true_quotation_is_cleared(note, source):
    assert support(note, source)[1].verbatim


@pytest.mark.parametrize(
    ("note", "source"),
    [
        ("I had a heart attack last year.", "Doctor: I had a heart attack last year."),
        ("My father had a stroke.", "Doctor: My father had a stroke."),
        ("I have asthma.", "Relative: I have asthma."),
        ("I have cancer.", "Patient: I have cancer?\nDoctor: We don't know."),
        ("You have asthma.", "Doctor: You have asthma?"),
        ("You have asthma.", "Doctor: You have asthma?\nPatient: Pardon?"),
        ("Plan: I will stop the warfarin.", "Patient: I will stop the warfarin."),
        ("Patient: Hello.\nDoctor: Double the dose.", "Patient: Double the dose."),
        ("A heart attack.", "Doctor: What did your father die of?\nPatient: A heart attack."),
    ],
)
def test_words_put_in_another_mouth_or_taken_from_an_open_question_have_no_support(note, source):
    _, evidence = support(note, source)
    assert (evidence.verbatim, evidence.readings) == (None, ())


@pytest.mark.parametrize(
    ("note", "source"),
    [
        ("You have chest pain.", "Doctor: You have chest pain?\nPatient: No."),
        ("I have chest pain.", "Patient: I don't think I have chest pain."),
        ("I will order a scan.", "Doctor: I will order a scan only if it gets worse."),
        ("I have a cough.", "Patient: I have a cough. Actually, the cough has gone."),
    ],
)
def test_a_question_a_part_of_a_sentence_or_a_doubted_one_is_left_to_the_model(note, source):
    _, evidence = support(note, source)
    assert evidence.verbatim is None
    assert evidence.readings


@pytest.mark.parametrize(
    ("note", "later"),
    [
        ("I take 10 mg of ramipril.", "Actually, it is 20 mg."),
        ("My left knee hurts.", "Sorry, the right one."),
        ("I take ramipril.", "Actually, it is lisinopril."),
        ("I take ramipril.", "Sorry, I mean lisinopril."),
        ("I have a fever.", "\nDoctor: Go on.\nPatient: I am tired. I live alone. Actually I have no fever."),
    ],
)
def test_a_quotation_that_was_taken_back_conflicts_with_its_correction(note, later):
    _, evidence = support(note, f"Patient: {note} {later}")
    assert evidence.verbatim is None
    assert evidence.conflict[1] == len(f"{OPENING}Patient: {note} {later}")


def test_a_paraphrase_in_the_first_person_is_read_in_its_speakers_voice():
    statement, _ = support("I will order an ECG.", "Doctor: I will order an ECG and a stress test.")
    assert statement.claim == "The doctor will order an ECG."
    statement, _ = support("I put in a referral for his knee.", "Patient: I got a referral for my knee.")
    assert statement.claim.startswith("I put in")


@pytest.mark.parametrize(
    ("fact", "kind"),
    [
        ("Any allergies?\nPatient: Penicillin.", "allergies"),
        ("NKDA", "allergies"),
        ("Takes ramipril.", "medicines"),
        ("Anything about home or family?\nPatient: I smoke.", "social history"),
        ("Her father had a stroke.", "family history"),
        ("Cough for ten days.", "symptoms and other history"),
    ],
)
def test_a_fact_has_a_kind(fact, kind):
    assert kind_of(fact) == kind
