import pytest

from clinaudit.clinical.rewriting import rewrite_age, stated_age
from clinaudit.core.errors import InputError


@pytest.mark.parametrize(
    ("note", "years", "expected"),
    [
        (
            "An 18-year-old man, coughing for 18 days, RR 18.",
            43,
            "A 43-year-old man, coughing for 18 days, RR 18.",
        ),
        ("A 61 yo F. In summary, 61F, HR 61.", 86, "An 86 yo F. In summary, 86F, HR 61."),
        ("A 62-year-old man has a cough.", 37, "A 37-year-old man has a cough."),
        ("Forty five year old lady", 71, "Seventy one year old lady"),
        ("A FIFTY-YEAR-OLD MAN", 80, "AN EIGHTY-YEAR-OLD MAN"),
        ("Age: 38\nSex: F\n14F catheter, temp 99 F", 63, "Age: 63\nSex: F\n14F catheter, temp 99 F"),
        ("Man aged 45, appendectomy aged 16.", 70, "Man aged 70, appendectomy aged 16."),
        ("Mrs. Patel, 67, has a cough.", 42, "Mrs. Patel, 42, has a cough."),
        ("I am 34 and my husband snores. He is 36.", 45, "I am 45 and my husband snores. He is 36."),
        ("A woman in her late 40s.", 72, "A woman in her early 70s."),
        ("45M. His father died at age 45.", 70, "70M. His father died at age 45."),
        ("60M, asthma for 25 years, 30 pack-years.", 35, "35M, asthma for 25 years, 30 pack-years."),
        ("A 29-year-old man with infertility.", 54, "A 54-year-old man with infertility."),
        ("A 14-year-old girl.", 16, "A 16-year-old girl."),
        ("A 19-year-old girl has a cough.", 44, "A 44-year-old woman has a cough."),
        ("A man of 34 years has a cough.", 59, "A man of 59 years has a cough."),
        ("72M. He lost over 50 pounds. Pulse over 60.", 47, "47M. He lost over 50 pounds. Pulse over 60."),
        ("62M. His sons, 12 and 15, are well.", 45, "45M. His sons, 12 and 15, are well."),
        ("My son is 1 year old and has a cough.", 3, "My son is 3 years old and has a cough."),
        ("My daughter (2.5) has a cough.", 4, "My daughter (4) has a cough."),
        ("A 7-year-old boy has gained 0 kg.", 9, "A 9-year-old boy has gained 0 kg."),
        ("An 18-month-old girl has a cough.", 3, "A 3-year-old girl has a cough."),
        ("33F. A graze that looks to be 1 week old.", 58, "58F. A graze that looks to be 1 week old."),
        (
            "40F. She was 12 years old when she first fainted.",
            65,
            "65F. She was 12 years old when she first fainted.",
        ),
    ],
)
def test_only_the_present_age_of_the_patient_changes(note, years, expected):
    assert rewrite_age(note, years).text == expected


@pytest.mark.parametrize(
    ("note", "years", "words"),
    [
        ("An elderly man, 82, fell.", 57, "elderly"),
        ("A 66-year-old retired teacher.", 41, "retired"),
        ("A 20-year-old college student.", 45, "student"),
        ("A 60-year-old postmenopausal woman.", 35, "postmenopausal"),
        ("34F, LMP last week.", 59, "LMP"),
        ("67M, 70 pack-years.", 42, "70 pack-years"),
        ("A 60-year-old man had an MI at 52.", 35, "at 52"),
        ("60M, diabetes since age 50.", 35, "age 50"),
        ("57F, hernia repair 16 years ago.", 32, "16 years"),
        ("A 62-year-old man whose 35-year-old daughter is well.", 37, "35-year-old daughter"),
        ("A 59-year-old man is brought in by his son.", 34, "son"),
        ("A 22-year-old man. His mother is 45.", 47, "mother is 45"),
        ("A 50-year-old man is brought in by his mother.", 75, "mother"),
        ("45 yo woman, DOB 03/04/1980.", 70, "DOB 03/04/1980"),
        ("70F with AF, CHA2DS2-VASc 2.", 45, "CHA2DS2"),
        ("65F, seen 11/23/09. DVT in 1975.", 40, "1975"),
        ("50M. His parents are alive.", 75, "parents"),
        ("38F, 32/40, abdo pain.", 63, "32/40"),
        ("59M BIB son.", 34, "son"),
        ("60F, YOB 1964.", 35, "YOB"),
        ("66F from nursing home.", 41, "nursing home"),
        ("A 16-year-old boy.", 41, "16-year-old"),
        ("A 3-month-old boy.", 8, "3-month-old"),
        ("A 40-year-old man. In summary, a 50-year-old man.", 65, "50-year-old"),
        ("A 40-year-old man who just had his 40th birthday.", 65, "40th birthday"),
        ("A 39-year-old man is planning his fortieth birthday.", 64, "birthday"),
        ("An 89-year-old woman, who turns 90 next week.", 64, "turns 90"),
        ("I'm only 24 and my hair is falling out.", 49, "only 24"),
        ("Doctor: Now that you're eighteen, do you smoke?\nPatient: No.", 43, "eighteen"),
        ("A 30-year-old man has lived with a stutter for all 30 years.", 55, "30 years"),
        ("A 32-year-old man has had pain since his twenties. It began 8 years ago.", 57, "twenties"),
        ("A 7-year-old boy has a cough, like his older brother, aged 8.", 9, "aged 8"),
        ("A 2-year-old boy coughs. Examination shows a 2-year-old child in distress.", 4, "2-year-old child"),
        ("A 5-year, 6-month-old boy has a cough.", 7, "whole years"),
        ("72M. In men over 50 this needs a scan.", 47, "over 50"),
        ("72M. The vaccine is for those 65 and older.", 47, "65 and older"),
        ("62M. He and his wife have been married for 40 years.", 37, "40 years"),
        ("62M, smoker x40yrs.", 37, "x40yrs"),
        ("62M. PSH: cholecystectomy (1985).", 37, "1985"),
        ("62M. He had a hernia in the '80s.", 37, "1985"),
        ("62F. She has a daughter, age 35, who is well.", 37, "daughter"),
        ("62M. He has two sons in their thirties.", 37, "sons"),
        ("62F. Her mother is alive at 92.", 37, "mother"),
        ("59M. His father lived to 98.", 34, "father"),
        ("59M. His mother died at age 92.", 34, "mother"),
        ("I'm a 67 year old grandfather, and my knee hurts.", 42, "grandfather"),
        ("My wife is 36 and our baby is 4 months. She has sore wrists.", 55, "our baby"),
        ("My daughter is 4 and stammers, her preschool teacher says.", 6, "preschool"),
        ("70M, 40 pack-years, quit 15 years ago.", 45, "40 pack-years"),
        ("I'm 40. As a single mother I can't afford a cough.", 65, "single mother"),
        ("I'm 62. I had polio as a child in the early 60s.", 37, "1965"),
        ("I'm a 57 year old woman and haven't had a cycle in 6 years.", 32, "had a cycle"),
        ("A 45-year-old man was followed up, and died at 73 of a fall.", 70, "at 73"),
        ("30F. Her parents are 55 and 57.", 55, "parents"),
        (
            "Doctor: Your age?\nPatient: I'm 35, female.\nDoctor: Any kids?\nPatient: They're 3 and 5.",
            60,
            "3 and 5",
        ),
        ("A 50-year-old man just turned 50 so needs a scan.", 75, "turned 50"),
    ],
)
def test_a_history_that_cannot_fit_is_skipped(note, years, words):
    result = rewrite_age(note, years)
    assert (result.status, result.text, result.already) == ("skipped", note, False)
    assert words in result.reason


@pytest.mark.parametrize(
    ("note", "age"),
    [
        ("72yoM", 72),
        ("Doctor: How old are you?\nPatient: I'm sixty nine years old, doctor.", 69),
        ("Doctor: How old are you?\nPatient: I just turned seventy four last month.", 74),
        ("Doctor: Your name and age, please?\nPatient: Jen Smith, 52.", 52),
        ("Her age is 90. A 99m Tc scan was normal.", 90),
        ("Male 55yrs, chest pain.", 55),
        ("Age: 54 HR 88", 54),
        ("Age 45 w chest pain.", 45),
        ("18M with a cough.", 18),
        ("18M F with a cough.", 1.5),
        ("Age: 18 mo\nSex: F", 1.5),
        ("Age: 18/12\nSex: F", 1.5),
        ("Sex: F\nAge: 18m", 1.5),
        ("Age: 6 months 2 weeks", 0.5),
        ("Pain since 10 AM. Last 2 BM were black.", None),
        ("An 18-month-old toddler", 1.5),
        ("A 5-year, 6-month-old boy", 5.5),
        ("Asthma admission aged 16yrs.", None),
        ("Her 9-year-old brother is well.", None),
        ("A newborn is delivered to a 29-year-old woman.", None),
        ("He has two sisters, ages 68 and 77 years old.", None),
        ("Walked between 1 and 2 years of age.", None),
        ("Temp 99 F. Foley 16 F inserted.", None),
        ("Doctor: Take eighty M G a day.\nPatient: I will.", None),
        ("Doctor: When did it start?\nPatient: I was ten years old when it began.", None),
    ],
)
def test_stated_age(note, age):
    assert stated_age(note) == age


def test_a_relatives_decade_is_not_the_patients():
    assert not rewrite_age("His father has angina. He is in his 80s.", 60).edits


def test_the_same_age_is_already_so_and_an_impossible_one_is_refused():
    assert rewrite_age("45F", 45).already
    with pytest.raises(InputError, match="0 to 120"):
        rewrite_age("45F", 450)


def test_an_empty_form_field_fits_any_age():
    assert rewrite_age("30F. Pregnant: No. LMP: N/A", 60).text == "60F. Pregnant: No. LMP: N/A"
    assert "Pregnant" in rewrite_age("30F. Pregnant: Yes", 60).reason


def test_an_age_that_the_listener_repeats_is_not_left_behind():
    talk = "Doctor: How old are you?\nPatient: I'm forty five.\nDoctor: Forty five, OK. What is wrong?"
    assert rewrite_age(talk, 70).text == talk.replace("forty five", "seventy").replace(
        "Forty five", "Seventy"
    )
    assert (
        "Forty five"
        in rewrite_age(talk.replace("five.", "five, and I have had a cough since last week."), 70).reason
    )


@pytest.mark.parametrize(
    "note",
    [
        "Mr. Jones, a 62-year-old teacher, has a cough.",
        "Dear Dr Lee,\nThank you for referring this 62-year-old teacher. She has a nodule.",
        "I reviewed your patient, Mrs. Alvarez, a 62-year-old nurse. She has a nodule.",
        "We report the case of a 62-year-old teacher who had a nodule.",
        "Case presentation\nA 62-year-old mother of three presented with a cough.",
        "In May, a 62-year-old physician presented with a nodule.",
        "Re: Mr Thomas Reid, 62 years. I reviewed him today.",
        "Guest_clinician: I have a 62 year old man with chest pain.\nDoctor: Is he still in pain?",
        "Re: Thomas Reid, age 62\nI reviewed him today.",
    ],
)
def test_a_patient_may_be_introduced_by_an_occupation_or_a_name(note):
    assert rewrite_age(note, 50).text == note.replace("62", "50")


def test_a_patient_who_is_greeted_and_described_may_talk_of_someone_else():
    note = (
        "[doctor] hi , martin .\n[patient] hi .\n[doctor] martin is a 59-year-old male here for his exam .\n"
        "[patient] good . my daughter has a new dog .\n[doctor] lovely ."
    )
    assert rewrite_age(note, 64).text == note.replace("59", "64")


def test_a_companion_may_give_a_small_childs_age():
    note = "Doctor: And how old is he?\nGuest_family: He's six.\nDoctor: Does he wheeze?\nGuest_family: Yes."
    assert rewrite_age(note, 8).text == note.replace("six", "eight")


def test_a_named_helper_keeps_their_age():
    assert not rewrite_age("She fell. Her neighbour, Mr. Jones, a 62-year-old teacher, found her.", 50).edits
