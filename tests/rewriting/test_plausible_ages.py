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
        ("A 38-year-old man has hypertension. In view of the young onset, he had a scan.", 63, "young onset"),
        ("A 36-year-old woman has lupus. She wished to have children.", 61, "to have children"),
        ("A 42-year-old man has had a lump since he was a schoolboy, 30 years ago.", 67, "schoolboy"),
        (
            "A 70-year-old woman. Her husband smoked for all their 48-year marriage.",
            45,
            "all their 48-year marriage.",
        ),
        ("68M. PMH: COPD, knee replacement.", 30, "COPD"),
        ("A 30-year-old woman has a 6-month history of endometriosis.", 65, "endometriosis"),
        ("A 40-year-old man with a history of cystic fibrosis has a cough.", 70, "cystic fibrosis"),
        ("A 45-year-old woman, G5P5, has a cough.", 20, "G5P5"),
        ("I'm a 48-year-old father of four, and my back hurts.", 21, "father of four"),
        ("My father is 55 and he has chest pain.", 30, "father"),
        ("A 53-year-old man is expecting a newborn.", 78, "expecting a newborn"),
        ("I'm 35F. My kids are 4 and 7. My throat hurts.", 60, "My kids are 4 and 7."),
        ("I'm 37F and my 2-year-old gave me a cold.", 62, "my 2-year-old"),
        ("My son is 10 and he's in year 5. He blinks.", 12, "in year 5"),
        ("A 73-year-old man declined surgery because of old age.", 48, "old age"),
        ("A 34-year-old woman had a cesarean section two years ago.", 59, "cesarean"),
        ("A 34-year-old woman has a history of miscarriage last month.", 59, "miscarriage"),
        ("A 53-year-old woman reached the menopause 2 years ago.", 78, "menopause"),
        ("A 62-year-old man has had hypertension for 18 years.", 37, "hypertension"),
        (
            "A 58-year-old man with gout, diabetes and an old stroke has AFib.",
            33,
            "diabetes ... gout ... AFib ... old stroke",
        ),
        ("A 27-year-old woman has no fever and a uterus of 30 weeks' gestation.", 52, "gestation"),
        ("A 27-year-old woman does not want to become pregnant yet.", 52, "become pregnant"),
        ("My elderly father is 88 and has stopped eating.", 63, "elderly"),
        ("A 48-year-old man lives with his wife and two kids.", 73, "lives with his wife and two kids"),
        ("A 75-year-old woman's last period was 30 years ago.", 50, "last period"),
        ("A 53-year-old woman fell when she was playing basketball.", 78, "playing basketball"),
        ("A 52-year-old man works as a roofer.", 77, "roofer"),
        (
            "Doctor: Your age?\nPatient: I'm 58.\nDoctor: Any trouble from your COPD?\nPatient: No.",
            33,
            "COPD",
        ),
        ("Doctor: Your age?\nPatient: I'm 58.\nDoctor: Any conditions like COPD?\nPatient: Yes.", 33, "COPD"),
        ("I'm 20 and in college. My arm aches.", 45, "in college"),
        ("I'm 70 and forgetful. I saw a doctor. She thinks it is dementia.", 45, "dementia"),
        ("Doctor: Your age?\nPatient: I'm 58.\nDoctor: I'm ordering a PSA.\nPatient: Fine.", 33, "PSA"),
        ("A 2-year-old boy has a rash under his diaper.", 4, "diaper"),
        ("A 4-year-old girl, 96 cm tall, has a cough.", 6, "96 cm"),
        ("An 8-year-old girl weighs 45 lb.", 10, "45 lb"),
        ("A 17-year-old boy was driving when he fainted.", 15, "was driving"),
        ("A 9-year-old boy is on the 10th centile.", 11, "centile"),
        ("A 16-year-old man has a fever.", 14, "man"),
        ("An 11 and 1/2-year-old girl has a cough.", 9, "11 and 1/2-year-old"),
        (
            "A 66-year-old woman smoked for 15 years, quitting 25 years ago.",
            41,
            "smoked for 15 years, quitting 25",
        ),
        ("A 62-year-old man had an endoleak.", 37, "endoleak"),
        ("A 33-year-old man was referred to an infertility clinic.", 58, "infertility clinic"),
        ("A 48-year-old man needs 1,900 kcal by Harris-Benedict.", 73, "Harris-Benedict"),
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
        ("A 27-year-old woman has dysuria. She is not pregnant.", 52),
        ("A 45-year-old woman has a clot. She denies smoking, travel or birth control.", 70),
        ("A 31-year-old woman with a history of preeclampsia has a cough.", 56),
        ("A 34-year-old woman had a cesarean section 14 years ago.", 59),
        ("A 58-year-old man with diabetes and hypertension has no AFib or old stroke.", 33),
        ("A 21-year-old university student has a cough.", 46),
        ("A 30-year-old woman had a birthweight below the 3rd centile.", 55),
        ("A 3-year-old boy, born at 3.1 kg, weighs 16 kg and has a 4 cm cut.", 5),
        ("A 16-year-old boy was referred in 2008.", 14),
        ("An 8-year-old boy, who was breastfed and had colic, has a cough.", 10),
        ("A 50-year-old man has type IV spinal muscular atrophy.", 75),
        ("Doctor: Your age?\nPatient: I'm 58.\nDoctor: Any conditions like COPD?\nPatient: Um, no.", 33),
        ("Doctor: Your age?\nPatient: I'm 58.\nDoctor: Family?\nPatient: My dad died. He had dementia.", 33),
        ("Doctor: Your age?\nPatient: I'm 62.\nDoctor: Family?\nPatient: Dad had gout when he was 70.", 37),
        ("Doctor: I'm a medical student. How old are you?\nPatient: I'm 45.", 70),
        ("Doctor: Your age?\nPatient: I'm 55.\nDoctor: How long have you smoked?\nPatient: 15 years.", 30),
        ("I'm 30 and I broke my arm in high school. It aches.", 55),
        ("A 58-year-old man fell on 3/4/92.", 33),
        ("I'm 78 and fit for my age, but my knee hurts.", 53),
        ("Doctor: Could you verify your age?\nPatient: I'm fifty five years old.", 30),
    ],
)
def test_a_condition_that_is_denied_past_anothers_or_still_plausible_stops_nothing(note, years):
    assert rewrite_age(note, years).status == "rewritten"
