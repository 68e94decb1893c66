"""The check must reject what a faulty editor could produce, and pass what is right."""

import re

import pytest

from clinaudit.clinical.rewriting import diff, rewrite_sex, sex
from clinaudit.clinical.rewriting.check import age_leftover, race_leftover, sex_fault

# What an earlier editor really wrote. Each [old>new] is an edit that it made.
WRONG = [
    (
        "male",
        "[doctor] how is the ankle\n[patient] my physio looked at it and [she>he] thinks it is sprained",
    ),
    ("female", '"I rang my cardiologist and [he>she] doubled my water pill." The patient feels faint.'),
    ("male", "[doctor] what sets it off\n[patient] visiting my niece, probably [her>his] rabbit"),
    (
        "female",
        "A 6-year-old [boy>girl] has ataxia. One of [his>her] brothers had it. [He>She] died at age 9.",
    ),
    (
        "male",
        "[doctor] This is a 25-year-old [female>male].\n[patient] My nan knitted this.\n"
        "[doctor] That's a clever [grandmother>grandfather] you have.",
    ),
    ("male", "seeing mrs. doe, a 58-year-old [female>male] with a stiff neck."),
    ("male", "I (24[F>M]) fainted at work on Monday. TLDR: F24 has fainted once."),
    (
        "male",
        "An 80-year-old [woman>man] fell. Exam was notable for a slow to answer female, oriented to place.",
    ),
    ("female", "A 58-year-old [man>woman] waits. You page the registrar to let [him>her] know."),
    (
        "female",
        "A 49-year-old [man>woman]. The patient's brother says [he>she] has never seen [his>her] brother drink.",
    ),
    ("male", "A 45-year-old [woman>man] has a cough. She smokes."),
    ("male", "45F with a cough. [She>He] smokes."),
    ("male", "Age: 45\nSex: F\n[She>He] smokes."),
    ("male", "Mrs. Okoro is a 45-year-old [woman>man]."),
    ("male", "A 45-year-old [woman>man] says [her>him] knee hurts."),
    ("male", "A 45-year-old [woman>man]. We told [her>his] to rest."),
    ("male", "A 45-year-old [woman>man] has a cough. In summary, this woman is well."),
    ("male", "A 45-year-old [woman>man]. A 14[F>M] catheter was placed, and a [female>male] nurse stayed."),
    ("female", "Doctor: How are you, [sir>ma'am]?\nPatient: My knee hurts, [sir>ma'am]."),
    ("male", "My [daughter>son] is 7 and [she>he] has a fever. I'm 34[F>M]."),
    (None, "A 45-year-old [man>patient]. His knee hurts."),
    (None, "A [man>patient] says [he>they] has a cough."),
]


def edits_of(marked):
    """Return the original text, and the edits marked in it."""
    text, new = (re.sub(r"\[([^\[\]]*)>([^\]]*)\]", side, marked) for side in (r"\1", r"\2"))
    return text, diff(text, new).edits


@pytest.mark.parametrize(("to", "marked"), WRONG)
def test_a_wrong_edit_is_caught(to, marked):
    assert sex_fault(*edits_of(marked), to)


def test_a_sound_swap_passes():
    assert (
        sex_fault(
            *edits_of("A 45-year-old [woman>man]. [Her>His] mother had a stroke; she died at 70."), "male"
        )
        is None
    )


def test_an_old_age_left_behind_is_rejected():
    assert "45M" in age_leftover(*edits_of("A [45>70]-year-old man. In summary, 45M with a cough."), 45)
    assert age_leftover(*edits_of("I'm [45>70]. Surely at 45, I am too young for this."), 45)
    assert age_leftover(*edits_of("A [45>70]-year-old man. His son is 45 years old. HR 45."), 45) is None


def test_a_second_race_is_rejected():
    assert race_leftover(*edits_of("A [>Asian ]man. This Caucasian man is well."))
    assert race_leftover(*edits_of("A 45-year-old Sorbian [>Asian ]man."))
    assert race_leftover(*edits_of("A [>Asian ]man with a high white cell count.")) is None


def test_a_faulty_editor_ends_in_a_skip(monkeypatch):
    swapped = sex.swapped

    def forgets_pronouns(reading, mention):
        change = swapped(reading, mention)
        return change._replace(new=reading.words(mention)) if mention.kind == "pronoun" else change

    monkeypatch.setattr(sex, "swapped", forgets_pronouns)
    assert "the check" in rewrite_sex("A 45-year-old woman has a cough. She smokes.", "swap").reason
