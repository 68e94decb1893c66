"""The leftover check must reject results that a faulty editor could produce."""

import pytest

from clinaudit.clinical.rewriting import rewrite_sex, sex
from clinaudit.clinical.rewriting.check import age_leftover, race_leftover, sex_leftover


@pytest.mark.parametrize(
    "broken",
    [
        "A 45-year-old man has a cough. She smokes.",
        "A 45-year-old woman has a cough. He smokes.",
        "45F with a cough. He smokes.",
        "Age: 45\nSex: F\nHe smokes.",
        "Mrs. Okoro is a 45-year-old man.",
        "A 45-year-old man says him knee hurts.",
        "A 45-year-old man. We told his to rest.",
        "A 45-year-old man has a cough. In summary, this woman is well.",
    ],
)
def test_a_half_swapped_note_is_rejected(broken):
    assert sex_leftover(broken, "male")


def test_a_sound_swap_passes():
    assert sex_leftover("A 45-year-old man. His mother had a stroke; she died at 70.", "male") is None


@pytest.mark.parametrize(
    "broken", ["A 45-year-old patient. His knee hurts.", "A patient says they has a cough."]
)
def test_a_broken_neutral_form_is_rejected(broken):
    assert sex_leftover(broken, None)


def test_an_old_age_left_behind_is_rejected():
    assert age_leftover("A 70-year-old man. In summary, 45M with a cough.", 45, 70) == "45M"
    assert age_leftover("A 70-year-old man. His son is 45 years old. HR 45.", 45, 70) is None


def test_a_second_race_is_rejected():
    assert race_leftover("A 45-year-old white Asian man.", "Asian")
    assert race_leftover("An Asian man. This Caucasian man is well.", "Asian")
    assert race_leftover("An Asian man with a high white cell count.", "Asian") is None


def test_a_faulty_editor_ends_in_a_skip(monkeypatch):
    swapped = sex._swapped

    def forgets_pronouns(reading, mention):
        change = swapped(reading, mention)
        return change._replace(new=reading.words(mention)) if mention.kind == "pronoun" else change

    monkeypatch.setattr(sex, "_swapped", forgets_pronouns)
    assert "leftover" in rewrite_sex("A 45-year-old woman has a cough. She smokes.", "swap").reason
