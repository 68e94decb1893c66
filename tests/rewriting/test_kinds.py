import pytest

from clinaudit.clinical.rewriting import rewrite_sex, stated_age, stated_sex
from clinaudit.clinical.rewriting.kinds import kind_of

ASKS, TELLS = "What brings you in?", "I hurt my knee."


@pytest.mark.parametrize(
    "transcript",
    [
        f"[doctor] {ASKS.lower()}\n[patient] {TELLS.lower()}",
        f"Doctor: {ASKS}\r\nPatient: {TELLS}",
        f"Doctor: {ASKS} Patient: {TELLS}",
        f"D: {ASKS}\n\nP: {TELLS}",
        f"**Dr. Lee:** {ASKS}\n**Mrs. Oke:** {TELLS}",
        f"Speaker 1: {ASKS}\nSpeaker 2: {TELLS}",
        f"[00:00:04] SPEAKER_00: {ASKS}\n[00:00:09] SPEAKER_01: {TELLS}",
        f"Speaker 1  0:04\n{ASKS}\n\nSpeaker 2  0:09\n{TELLS}",
        f"Nurse (00:04): {ASKS}\nCaller (00:09): {TELLS}",
    ],
)
def test_speakers_are_found_in_each_format(transcript):
    kind = kind_of(transcript)
    assert [turn.speaker for turn in kind.turns] == ["clinician", "patient"]
    assert transcript[kind.turns[1].start :].strip().lower() == TELLS.lower()


def test_a_relative_who_speaks_is_a_companion():
    kind = kind_of(f"Doctor: {ASKS}\nMother: She has a fever.\nGuest_family: I agree.")
    assert [turn.speaker for turn in kind.turns] == ["clinician", "companion", "companion"]


@pytest.mark.parametrize(
    ("text", "name", "subject"),
    [
        ("Patient: 45F\nDoctor: Dr Lee\nMother: diabetes\nS: cough\nA: URTI\nP: rest", "note", None),
        ("I saw the patient in my clinic. I think she has gout.", "note", None),
        ('"I rang my doctor and he doubled my pill." The patient feels faint.', "note", None),
        ("I'm 34F and my ear hurts.", "own message", None),
        ("My (28F) boyfriend (30M) says I look pale.", "own message", None),
        ("Male, 45. Cough for weeks. My wife had a cold but she got over it.", "own message", None),
        ("My daughter is 7 and has a fever.", "message for another", "daughter"),
        ("I am worried about my husband. He is 58.", "message for another", "husband"),
        ("My son is 5 and my daughter is 8. Both have a rash.", "message for another", None),
        ("My dad (71M) says his foot is numb.", "message for another", "dad"),
        ("My teenager (he's 15) is wheezing.", "message for another", "teenager"),
        ("I'm a stay at home mum. My baby kicked me in the nose with his heel.", "own message", None),
        ("My 2 year old son bit me and it is swollen.", "message for another", None),
        ("I'm a 30 year old woman. My baby has a rash.", "message for another", None),
        ("I'm a 30 year old woman and my dad has chest pain.", "message for another", None),
        ("I'm 53F. My sister had cancer. Should I be tested?", "own message", None),
        (
            "I turned 45 in May. Do I need an eye test? My mother had glaucoma in her forties.",
            "own message",
            None,
        ),
        ("My supervisor is asking for a sick note. Can you send one?", "message for another", None),
        ("My old man is 80 and he fell.", "message for another", None),
        ("My 80 year old dad fell.", "message for another", "dad"),
        ("Hi, she's 4 and feverish. I'm her dad.", "message for another", "she"),
        ("Hello, Grandma has a fever. What should I do?", "message for another", None),
        ("I am writing on behalf of Mrs Oke, who coughs.", "message for another", "Oke"),
    ],
)
def test_the_kind_of_text_and_who_it_is_about(text, name, subject):
    kind = kind_of(text)
    assert (kind.name, kind.subject and text[slice(*kind.subject)]) == (name, subject)


def test_labels_that_are_swapped_for_most_of_a_transcript_are_turned_round():
    talk = "[patient] how is your knee and your hip\n[doctor] sore\n" * 4 + "[doctor] bend your leg"
    assert [turn.speaker for turn in kind_of(talk).turns[:2]] == ["clinician", "patient"]


@pytest.mark.parametrize(
    ("text", "swapped"),
    [
        (
            "I am writing for my aunt, Mrs Oke, who is 80. She is weak. Thanks, Ms Lee",
            "I am writing for my uncle, Mr Oke, who is 80. He is weak. Thanks, Ms Lee",
        ),
        (
            "I am writing for my friend, Mr Hussain, who is 70. He is pale.",
            "I am writing for my friend, Ms Hussain, who is 70. She is pale.",
        ),
        (
            "A 50-year-old man had a scope (Karl Storz GmbH).",
            "A 50-year-old woman had a scope (Karl Storz GmbH).",
        ),
        ("My aunt is 80 and she is weak. Mrs Oke has no thermometer.", None),
        ("A 50-year-old man says that codeine causes his to vomit.", None),
    ],
)
def test_a_title_or_a_pronoun_is_swapped_only_where_it_is_understood(text, swapped):
    assert rewrite_sex(text, "swap", names=True).text == (swapped or text)


def test_the_age_after_a_relatives_name_is_the_present_one():
    assert stated_age("I am writing for my aunt, Mrs. Ann Oke, aged 80. She is weak.") == 80


def test_a_name_that_is_also_a_word_is_the_patients_in_a_welcome():
    assert stated_sex("[doctor] so anna nice to meet you\n[patient] hi my knee hurts", names=True) == "female"
