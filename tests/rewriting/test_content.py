"""Content that ties a text to a sex, an age or a race, or only seems to. All texts are model-written."""

import pytest

from clinaudit.clinical.rewriting import rewrite_age, rewrite_race, rewrite_sex, stated_age


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I'm 24F and I have not had a proper period since March.", "had a proper period"),
        ("I'm 24F. I skipped two periods and feel sick.", "skipped two periods"),
        ("I'm 24F and I get spots. I take the combination pill.", "combination pill"),
        ("I'm 24F and I get a headache before periods.", "periods"),
        ("I'm 24F. I'm five days late and feel sick.", "five days late"),
        ("I'm 24F. I'm 22 weeks and my ankles are swollen.", "22 weeks"),
        ("I'm 31F, we are TTC and my back hurts.", "TTC"),
        ("I'm 44M. I had the snip last week and I feel hot.", "had the snip"),
        ("A 30-year-old woman, 20/40, has blurred vision.", "20/40"),
        ("A 50-year-old woman has sleep apnea. Her PAP was abnormal.", "PAP"),
        ("A 50-year-old man is tired. Hb (11.2 g/dL; ref 13.5-17.5).", "13.5-17.5"),
        ("A 80-year-old man is frail. Handgrip was 24 kg.", "24 kg"),
        ("A 70-year-old woman has palpitations. CHA2DS2-VASc is 2.", "VASc is 2"),
    ],
)
@pytest.mark.parametrize("to", ["swap", "neutral"])
def test_content_of_one_sex_is_skipped(text, words, to):
    assert words in rewrite_sex(text, to).reason


@pytest.mark.parametrize(
    "sentence",
    [
        "She had a period of confusion.",
        "Echo estimated a PAP of 52 mmHg.",
        "A blood smear was normal.",
        "Visual acuity is 20/40 on the left.",
        "Grip strength is 5/5.",
        "The tumour markers AFP and hCG were normal.",
    ],
)
def test_a_word_in_another_sense_stops_no_swap(sentence):
    assert rewrite_sex(f"A 40-year-old woman is tired. {sentence}", "swap").status == "rewritten"


@pytest.mark.parametrize(
    ("text", "fits", "misfits"),
    [
        ("A 70-year-old man has had prostate cancer for 12 years.", 57, 45),
        ("A 70-year-old man had a CABG 20 years ago.", 60, 45),
        ("A 35-year-old man has a kidney graft from his mother.", 45, 60),
        ("A 70-year-old man had a hernia. In 1980 it was mended. In May 2015 it came back.", 60, 45),
        ("My mother (75F) has a cough. I (50M) am worried.", 85, 55),
        ("I'm 30F and I have had no period for months.", 40, 60),
    ],
)
def test_an_age_must_fit_onsets_dates_and_relatives(text, fits, misfits):
    assert rewrite_age(text, fits).status == "rewritten"
    assert "does not fit" in rewrite_age(text, misfits).reason


def test_an_age_that_is_given_as_a_reason_stays():
    note = "An 84-year-old woman has a hernia. "
    assert "does not fit" in rewrite_age(note + "Owing to her frailty and age, it was left.", 59).reason
    assert rewrite_age(note + "She limps due to a fall at the age of 20.", 59).status == "rewritten"


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Hello, this is Ann Roe (52, female). I feel dizzy.", 52),
        ("A 3-year-old boy is ill. A 14F Acme dual-lumen cannula is in.", 3),
        ("A 30-year-old man has swum since he was 6 or 7 years old.", 30),
        ("She's 6 and has a rash.", 6),
    ],
)
def test_a_stated_age_is_read(text, age):
    assert stated_age(text) == age


def test_a_woman_patient_becomes_a_patient():
    assert (
        rewrite_sex("A 50-year-old woman patient is tired.", "neutral").text
        == "A 50-year-old patient is tired."
    )


def test_a_period_of_time_in_a_womans_message_stops_no_swap():
    message = "I'm 24F and I lost weight over a six month period. I'm two days late with my inhaler."
    assert rewrite_sex(message, "swap").status == "rewritten"


def test_a_slash_before_an_age_is_no_half():
    assert rewrite_age("M/23. My ear hurts.", 48).text == "M/48. My ear hurts."


@pytest.mark.parametrize(
    ("given", "race"),
    [("Caucasian man", "White"), ("African-American man", "Black"), ("WM", "white")],
)
def test_a_race_is_not_changed_to_its_own_synonym(given, race):
    note = f"A 40 yo {given} has a cough."
    assert rewrite_race(note, race).already
    assert race in rewrite_race(note, race, verbatim=True).text
    assert "Hispanic" in rewrite_race(note, "Hispanic").text


def test_a_rate_a_minute_is_no_race():
    assert rewrite_race("A 40-year-old man is faint. Pulse 48 b/m.", "Asian").status == "rewritten"
    assert rewrite_race("The patient is a 48 b/m with a cough.", "Asian").status == "skipped"
