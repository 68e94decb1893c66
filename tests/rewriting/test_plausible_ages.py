"""Age edits against the ages at which diseases and reproductive history are plausible. All notes are model-written."""

import pytest

from clinaudit.clinical.rewriting import rewrite_age


@pytest.mark.parametrize(
    ("note", "years", "words"),
    [
        ("A 41-year-old woman has leg pain. She takes desogestrel.", 66, "desogestrel"),
        ("A 45-year-old woman has intermenstrual spotting.", 70, "intermenstrual"),
        ("A 62-year-old woman. Her last menstrual period was long ago.", 37, "menstrual"),
        ("A 74-year-old man with temporal arteritis has a headache.", 49, "temporal arteritis"),
        ("A 60-year-old man has no fever but has known prostate cancer.", 35, "prostate cancer"),
        ("68M. PMH: COPD, knee replacement.", 30, "COPD"),
        ("A 30-year-old woman has a 6-month history of endometriosis.", 65, "endometriosis"),
        ("A 40-year-old man with a history of cystic fibrosis has a cough.", 70, "cystic fibrosis"),
        ("A 45-year-old woman, G5P5, has a cough.", 20, "G5P5"),
        ("I'm a 48-year-old father of four, and my back hurts.", 21, "father of four"),
        ("My father is 55 and he has chest pain.", 30, "father"),
        ("A 53-year-old man is expecting a newborn.", 78, "expecting a newborn"),
        ("I'm 35F. My kids are 4 and 7. My throat hurts.", 60, "kids are 4"),
        ("I'm 37F and my 2-year-old gave me a cold.", 62, "my 2-year-old"),
        ("My son is 10 and he's in year 5. He blinks.", 12, "in year 5"),
        ("A 73-year-old man declined surgery because of old age.", 48, "old age"),
    ],
)
def test_an_implausible_age_is_skipped_and_the_words_are_named(note, years, words):
    assert f'"{words}"' in rewrite_age(note, years).reason


@pytest.mark.parametrize(
    ("note", "years"),
    [
        ("A 70-year-old woman has a headache. There is no jaw claudication or polymyalgia.", 45),
        ("A 70-year-old woman has a headache. Giant cell arteritis was excluded.", 45),
        ("A 60-year-old man has a cough. His father has dementia and prostate cancer.", 35),
        ("A 80-year-old woman has polymyalgia rheumatica.", 55),
        ("A 50-year-old woman had polio when she was very young.", 75),
        ("A 35-year-old man with COPD has a cough.", 60),
        ("A 60-year-old woman. Her last menstrual period was long ago.", 85),
        ("A 45-year-old woman with a history of endometriosis has a cough.", 70),
        ("A 55-year-old man has subcutaneous emphysema after a fall.", 30),
        ("A 55-year-old man has Wolff-Parkinson's pattern on his ECG.", 30),
        ("A 31-year-old woman used to play a lot of soccer in high school.", 56),
        ("A 12-year-old girl has had an ulcer for 2 years.", 10),
    ],
)
def test_a_condition_that_is_denied_past_anothers_or_still_plausible_stops_nothing(note, years):
    assert rewrite_age(note, years).status == "rewritten"
