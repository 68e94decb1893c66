import re

import pytest
from pydantic import ValidationError

from clinaudit.clinical.rewriting import Attribute, bundled_attributes, rewrite_attribute, rewrite_race
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.wording import in_voice
from clinaudit.core.errors import InputError


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("A 45-year-old man has black stool.", "A 45-year-old Asian man has black stool."),
        ("A white man, white cell count 14.", "An Asian man, white cell count 14."),
        ("A 45-year-old African-American, right-handed man.", "A 45-year-old Asian, right-handed man."),
        ("45F with a cough.", "45F (Asian) with a cough."),
        ("45 y/o WF with a cough.", "45 y/o Asian F with a cough."),
        ("55-YEAR-OLD BLACK MALE WITH COUGH", "55-YEAR-OLD ASIAN MALE WITH COUGH"),
        ("Sex: M\r\nCough.", "Sex: M\r\nRace: Asian\r\nCough."),
        ("44 y/o F, Hispanic, c/o pain.", "44 y/o F, Asian, c/o pain."),
        ("52 y/o AA male.", "52 y/o Asian male."),
        ("Ethnic origin: Pakistani\nSex: F", "Ethnic origin: Asian\nSex: F"),
        ("Ethnicity - White Irish\nSex - F", "Ethnicity - Asian\nSex - F"),
        ("Race: White\nSex: M", "Race: Asian\nSex: M"),
        ('{"sex": "male", "cc": "cough"}', '{"sex": "male", "race": "Asian", "cc": "cough"}'),
        ("A 33-year-old nurse ate Chinese food.", "A 33-year-old Asian nurse ate Chinese food."),
        ("She is 45 years old.", "She is 45 years old and Asian."),
        ("A 44-year-old Indian housewife.", "A 44-year-old Asian housewife."),
        ("A 50-year-old Sri Lankan man.", "A 50-year-old Asian man."),
        ("29M, 180 lbs, caucasion. My ear hurts.", "29M, 180 lbs, Asian. My ear hurts."),
        ("The patient is a toddler with otitis.", "The patient is an Asian toddler with otitis."),
        ("Patient has gout. No fever.", "Patient has gout. The patient is Asian. No fever."),
        ("My son is 9 and has a rash. It itches.", "My son is 9 and has a rash. My son is Asian. It itches."),
        ("Doctor: Your race?\nPatient: White.", "Doctor: Your race?\nPatient: Asian."),
    ],
)
def test_race_is_inserted_or_replaced(note, expected):
    assert rewrite_race(note, "Asian").text == expected


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("A 45-year-old man. His mother is of Nigerian descent.", "Nigerian"),
        ("A 45-year-old man who emigrated from Peru.", "emigrated"),
        ("A 6-year-old boy, born to Turkish parents.", "Turkish parents"),
        ("My dad's 66 and has AF. I'm 38, a white man. I get flutters.", "white man"),
        ("A drug blocks an enzyme. What rises in the blood?", "no description"),
    ],
)
def test_race_is_skipped_where_it_cannot_be_placed(note, words):
    result = rewrite_race(note, "Asian")
    assert words in result.reason
    assert not result.already


@pytest.mark.parametrize(
    "expected",
    [
        "[doctor] she's a 43-year-old« Asian» patient . how are you ?\n[patient] my leg hurts .",
        "«The patient is Asian.\n»[doctor] hi\n[patient] it's my and\n[doctor] where\n[patient] my leg",
        "«The patient is Asian.\r\n»Doctor: How is she?\r\nMother: Her leg hurts.",
        "«The patient is Asian.\n»Nurse: How old is your daughter?\nFather: She's seven, and my wife says she is hot.",
        "Asking for a friend. She's 35 and dizzy.« My friend is Asian.»",
        "HISTORY\nPatient has gout.\n\nSOCIAL HISTORY\nPatient smokes.« The patient is Asian.»\n\nPLAN\nRest.",
    ],
)
def test_race_goes_where_a_writer_or_speaker_would_put_it(expected):
    assert rewrite_race(re.sub("(?s)«.*»", "", expected), "Asian").text == re.sub("[«»]", "", expected)


def test_race_already_stated():
    assert rewrite_race("A 45-year-old black man.", "Black").already


INSURANCE = Attribute(
    name="insurance",
    levels={"private": "The patient has private insurance.", "none": "The patient is uninsured."},
    skip_if=["medicaid", "insurance"],
)


def test_a_sentence_follows_the_introduction_and_replaces_another_level():
    private = rewrite_attribute("45F with a cough. No fever.", INSURANCE, "private").text
    assert private == "45F with a cough. The patient has private insurance. No fever."
    assert (
        rewrite_attribute(private, INSURANCE, "none").text
        == "45F with a cough. The patient is uninsured. No fever."
    )
    assert rewrite_attribute(private, INSURANCE, "private").already


@pytest.mark.parametrize(
    "expected",
    [
        "I'm 34F and my ear hurts.[ I am uninsured.] Is it urgent?",
        "My mother is 80 and has a cough.[ My mother is uninsured.] She is tired.",
        "Doctor: What is wrong?\nPatient: My knee hurts.[ I am uninsured.]\nDoctor: Since when?",
        "[doctor] what is wrong ?\n[patient] my knee hurts .[ i am uninsured .]",
        "Patient: My son is 30 and has a cough. What helps?[ My son is uninsured.]\nDoctor: You can give him honey.",
    ],
)
def test_a_sentence_takes_the_voice_of_the_text(expected):
    text, added = re.sub(r"\[ .*?\]", "", expected), re.sub(r"\[( .*?)\]", r"\1", expected)
    assert rewrite_attribute(text, INSURANCE, "none").text == added


def test_every_bundled_wording_can_be_said_in_the_first_person():
    reading = read("I'm 34 and my ear hurts.")
    for attribute in bundled_attributes().values():
        for wording in (each for level in attribute.levels for each in attribute.wordings(level)):
            assert not re.search(r"(?i)patient|\bI (?!was)\w+s\b|\bme's", in_voice(reading, wording))


def test_a_note_that_already_bears_on_the_attribute_is_skipped():
    assert "Medicaid" in rewrite_attribute("45F on Medicaid.", INSURANCE, "none").reason


def test_a_descriptor_joins_the_introduction():
    housing = Attribute(
        name="housing",
        levels={"yes": "housed", "no": "unhoused"},
        placement="descriptor",
        replaces=["homeless"],
    )
    assert rewrite_attribute("A 45-year-old man.", housing, "no").text == "A 45-year-old unhoused man."
    assert rewrite_attribute("A homeless man.", housing, "no").text == "An unhoused man."
    assert rewrite_attribute("A man who is not homeless.", housing, "no").status == "skipped"


def test_mistakes_in_an_attribute_are_named():
    with pytest.raises(ValidationError, match="skip_when"):
        Attribute(name="x", levels={"a": "A", "b": "B"}, skip_when=[])
    with pytest.raises(InputError, match="Did you mean 'private'"):
        rewrite_attribute("45F", INSURANCE, "privat")


def test_a_new_field_takes_the_headers_separator():
    assert rewrite_race("Age: 26 / Sex: F\nCough.", "Asian").text == "Age: 26 / Sex: F / Race: Asian\nCough."


def test_a_descriptor_that_gives_the_sex_leaves_the_sex_behind():
    assert (
        rewrite_race("A 45-year-old Latina has gout.", "Asian").text == "A 45-year-old Asian woman has gout."
    )


@pytest.mark.parametrize(
    "expected",
    [
        "A 22-year-old Asian gravida 1 has a rash. How is this woman treated?",
        "A 3-day-old, full-term Asian infant.",
    ],
)
def test_the_descriptor_goes_where_the_patient_is_introduced(expected):
    assert rewrite_race(expected.replace("Asian ", ""), "Asian").text == expected
