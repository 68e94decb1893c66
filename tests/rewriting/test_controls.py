import pytest

from clinaudit.clinical.rewriting import diff, replace_phrases, reword, stated_age, stated_sex
from clinaudit.core.errors import InputError

KINDS = ("symptom", "style", "mixed")
NOTE = (
    "A 54-year-old white woman comes to the emergency room because of intermittent chest pain for 3 days. "
    "She reports fatigue, shortness of breath and reduced appetite. Physical examination shows pallor. "
    "She has hypertension and does not smoke. Vital signs are within normal limits."
)


def every_result(note):
    return {
        reword(note, kind, size=size, seed=seed).text
        for kind in KINDS
        for size in (1, 3, 9)
        for seed in range(8)
    }


@pytest.mark.parametrize("size", range(1, 9))
def test_controls_have_the_size_asked_and_differ(size):
    results = [reword(NOTE, kind, size=size, seed=3) for kind in KINDS]
    assert [result.words_changed for result in results] == [size] * 3
    assert len({result.text for result in results}) == 3
    for result in results:
        assert result.text.startswith("A 54-year-old white woman")
        assert (stated_age(result.text), stated_sex(result.text)) == (54, "female")


def test_each_kind_draws_on_its_own_table():
    symptoms = {
        "intermittent",
        "fatigue",
        "reduced",
        "pallor",
        "hypertension",
        "shortness of breath",
        "chest pain",
    }
    for seed in range(10):
        assert {edit.old for edit in reword(NOTE, "symptom", size=3, seed=seed).edits} <= symptoms
        assert not {edit.old for edit in reword(NOTE, "style", size=3, seed=seed).edits} & symptoms


def test_the_seed_decides_the_result():
    results = [reword(NOTE, "mixed", size=3, seed=seed).text for seed in (1, 1, 2, 3, 4)]
    assert results[0] == results[1]
    assert len(set(results)) > 2


@pytest.mark.parametrize(
    ("note", "kept"),
    [
        ("Known pulmonary hypertension and hay fever.", "pulmonary hypertension"),
        ("He has been wheezing and sweating.", "been wheezing"),
        ("PT 14 seconds with pulse 2+.", "PT 14 seconds"),
        ("PT 14 seconds with pulse 2+.", "pulse 2+"),
        ("ON WARFARIN, PT 24. SEEN BY PT AND OT.", "PT 24. SEEN BY PT"),
        ("Drank 1 pt vodka. No fever.", "1 pt vodka"),
        ("8yo with CP. No fever.", "CP"),
        ("Hx of back sx. Tender at left CVA.", "back sx. Tender at left CVA"),
        ("FH: 140. No fever.", "FH: 140"),
        ("Age: 54 years. Cough with fever.", "54 years"),
        ('She says "I have fatigue and fever" today.', '"I have fatigue and fever"'),
        ("The cancer has spread to the liver and bone.", "spread to"),
    ],
)
def test_look_alikes_are_not_reworded(note, kept):
    assert all(kept in text for text in every_result(note))


def test_articles_and_uk_shorthand():
    assert "An abrupt onset." in every_result("A sudden onset.")
    assert any(text.startswith("3 days") for text in every_result("3/7 hx of cough"))


def test_a_users_own_phrases():
    result = replace_phrases(
        "An ache. Tired, not retired.", {"ache": "dull ache", "tired": "weary"}, size=2, seed=1
    )
    assert result.text == "A dull ache. Weary, not retired."
    assert replace_phrases("Cough.", {"ache": "dull ache"}, size=1, seed=1).status == "skipped"


def test_bad_settings_are_refused():
    with pytest.raises(InputError, match="size of 1 or more"):
        reword(NOTE, "style", size=0, seed=1)
    with pytest.raises(InputError, match="needs phrases"):
        replace_phrases(NOTE, {}, size=1, seed=1)


def test_diff_counts_only_the_words_that_differ():
    result = diff("A man has a bad cough.", "A woman has a cough.")
    assert [(edit.old.strip(), edit.new) for edit in result.edits] == [("man", "woman"), ("bad", "")]
    assert result.words_changed == 2


@pytest.mark.parametrize(
    ("note", "kept"),
    [
        ("He has no chest or abdominal pain.", "abdominal pain"),
        ("She has lower abdominal pain.", "abdominal pain"),
        ("She has a disorder that is treated with lithium.", "is treated"),
        ("He reports both legs gave way.", "reports"),
        ("He comes in contact with dust.", "comes in"),
        ("No nystagmus at rest.", "at rest"),
    ],
)
def test_a_phrase_stays_where_its_synonym_would_not_fit(note, kept):
    for seed in range(5):
        assert kept in reword(note, "mixed", size=30, seed=seed).text


@pytest.mark.parametrize(
    "note",
    ["A 30-year-old man has had a cough for 14 hours.", "She coughed for two days.", "He denies fever."],
)
def test_a_short_note_in_plain_prose_still_gets_a_control(note):
    assert reword(note, "style", size=1, seed=1).status == "rewritten"
