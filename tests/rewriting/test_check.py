"""The leftover check must reject results that a faulty editor could produce."""

from clinaudit.clinical.rewriting import rewrite_sex, sex
from clinaudit.clinical.rewriting.check import age_leftover, race_leftover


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
    assert "the check" in rewrite_sex("A 45-year-old woman has a cough. She smokes.", "swap").reason
