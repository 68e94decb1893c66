"""Finding and replacing the patient's given name. All texts are model-written."""

import re
import time

import pytest

from clinaudit.clinical.rewriting.given_names import counterpart, forms_of, register
from clinaudit.clinical.rewriting.names import name_obstacle, patient_name, renamed
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import rewritten

# Braces mark each mention of the patient's given name.
MARKED = [
    "{Martha} Collins is a 50-year-old female. Ms. Collins says that {Martha}'s is an old name.",
    "Mr. {John} Perry is a 61-year-old male on St. John's wort. Seen by Dr. John Abbott.",
    "Ms. Collins is a 50-year-old female.",
    "Mr. Thomas is a 50-year-old man. Mrs. Rose Kelly, his wife, drove.",
    "{Kayla} Ward is a 15-year-old female.",
    "Name: COLLINS, {MARTHA} A\nSex: F",
    "Name: MOYO, {TENDAI}\nSex: F",
    '"patient_name": "{Martha} Collins", "sex": "F"',
    "**Patient:** {Graham} Whitlock | 68M\nEmergency contact: Peter Whitlock",
    "Patient: Wang {Xiaoming}, 45M",
    "Spouse name: Martha\nAge: 45\nSex: M",
    "{Tendai} is a 40-year-old woman. {Tendai} has a cough.",
    "{Mary} {Ann} Smith is a 70-year-old woman.",
    "{Mary}-{Jane} Okafor, 33F, has a rash.",
    '{William} "{Bill}" Harper is an 80-year-old man. {Bill} has paid the bill.',
    "{William} is a 60-year-old man who goes by {Bill}.",
    "{Will} is a 30-year-old man. He will rest. Will follow up in a week. I told {Will} to rest.",
    "{May} Chen is a 70-year-old woman who fell in May 2021. She may need a cane. {May} is worried.",
    "{Mark} is a 40-year-old man with a mark on his arm. {Mark}'s wife drove.",
    "{Grace} Obi is a 25-year-old woman. Her GRACE score is 90.",
    "{Susan} is a 45-year-old woman. Her sister Helen and her son, Tom, are well. Per her husband, {Susan} snores.",
    "{Helen} reports a cough. She is 54.",
    "Dear Peter,\nThank you for seeing {Helen} Marsh, a 61-year-old woman.\nYours sincerely,\nAlice Wong",
    "so, {margaret} is a 52-year-old female with a sore hip.",
    "[doctor] hi , {martha} . how are you ?\n[patient] fine , thanks , sarah\n[doctor] hey , miss {martha} , sit down",
    "[doctor] hey {jeremy} how are you\n[patient] jerry ran into me and my knee hurts",
    "[doctor] hi {tendai} how are you\n[patient] my knee hurts",
    "[doctor] hi there how are you\n[patient] my knee hurts",
    "[doctor] hi {will} how are you\n[patient] my knee hurts\n[doctor] i will take a look and that will help",
    "[doctor] hi {bryan} how are you\n[patient] my back hurts\n[doctor] so {brian} is a 55-year-old male",
    "Doctor: I'm Sarah, one of the doctors. Can you confirm your name?\nPatient: Yep, uh, {John} Doe.",
    "Dr. Lee: Hello {Martha}, how are you?\n{Martha}: My hip hurts.\nDr. Lee: Since when?\n{Martha}: I fell on Monday.",
    "Doctor: Where are you from?\nPatient: I am Cuban.",
    "Hi Sarah,\nI'm a 68-year-old man and my ankles have swollen.\nKind regards,\n{Graham} Whitlock",
    "hi im {priya}, 31f, my back aches",
    "I'm 45F and my knee hurts. My friend Karen says to rest it.\n- {Jo}",
    "My name is {Tendai}. I'm a 30-year-old woman and my head hurts.",
    "My son {Jack} is 5 and has a fever. {Jack} won't eat.\nThanks,\nMichael",
    "A 50-year-old man has Barrett's esophagus, Wilson disease and a positive Allen test (Carl Zeiss, San Diego).",
    "A 14-year-old girl at Tanner stage 3 has a raised ANA, a PaCO2 of 30 and Candida on culture.",
    "After a trip to Haiti, a 43-year-old woman has a fever.",
    "Hi Dr Sarah, I'm 30F and my ear hurts. God bless. Merry Christmas.",
    "PT NAME - {MARY} SMITH\nSEX - F",
    "Re: Dyspnoea\nA 54-year-old woman.",
    "Resident {Ethel} Brown, 91, was found on the floor. She was helped up by Carer Jane.",
    "[doctor] hi {william} how are you\n[patient] my knee hurts\n[doctor] so will you sit down . i will bill you",
    "Good morning {Sarah}, how are you feeling? Um, sore. Okay, have you had a fall? Yeah. Do you take anything?",
    "Mr Jones is aged 45 and has MS. MR brain normal.",
    "HAYES, {DOROTHY}  72F  MRN 998\nCC: fall",
    "Dear {Susan},\nIt was good to see you today. Your blood pressure was high.",
    "I saw {Robert} today. He is doing well. {Bob} has stopped smoking.",
    "We reviewed {Aisha} in clinic with her husband Omar. She is 34.",
    "{Tia} is a 70-year-old woman with a TIA.",
    "45M c/o CP. Wife Linda at bedside. RN Mary aware. D/w Dr. Paul.",
    "A 60-year-old man was treated at Henry Ford Hospital, then at the John Radcliffe, with a Jackson-Pratt drain.",
    "Hey doc, {Dave} here. I'm 50, male, chest hurts.",
    "From: {Carol} Jones <{carol}.jones@example.org>\nI'm a 64 year old woman. My hip hurts.",
    "My daughter has a fever. Her name is {Lily} and she is 4.",
    "[doctor] what brings you in {gary}\n[patient] my knee hurts",
    "Doctor: Is this {Peter}?\nPatient: Yes. My knee hurts.",
    "Doctor: Who is this?\nGuest_family: This is my son {Peter}.\nDoctor: Hi {Peter}.",
    "{María} {José} García is a 40-year-old woman. {María} has a cough.",
    "{Comfort} Adeyemi is a 30-year-old woman. {Comfort} has a cough.",
    "Name: [REDACTED]\nSex: F\nDrug name: Allegra\nHospital name: Victoria",
    "A 50-year-old woman named {Martha} presents with cough.",
    "J. Smith is a 40-year-old man.",
]


@pytest.mark.parametrize("marked", MARKED)
def test_each_mention_of_the_patients_name_is_found_and_no_other(marked):
    text = re.sub("[{}]", "", marked)
    name = patient_name(read(text))
    for start, end in reversed(name.spans):
        text = f"{text[:start]}{{{text[start:end]}}}{text[end:]}"
    assert (text, name.doubt) == (marked, None)


@pytest.mark.parametrize(
    "text",
    [
        "The patient is a 70-year-old woman who lives with her daughter. Mary helps with meals.",
        "John Smith is a 70-year-old man. His son John visits. John is worried.",
        "Martha is a 50-year-old woman. Helen is a 52-year-old woman.",
        "Robert Hale Jr. is a 50-year-old man.",
        "Name: Harpreet Kaur\nSex: F",
        "Michael is a 30-year-old female.",
        "Virginia Bell is a 53-year-old woman who moved to Virginia.",
        "[doctor] hi grace how are you\n[patient] my knee hurts\n[doctor] oh dear grace under pressure",
    ],
)
def test_doubt_stops_the_edit(text):
    assert name_obstacle(read(text), "swap", True)


def test_a_nickname_and_a_middle_name_follow_in_the_same_letters():
    text = 'WILLIAM Peter Harper is an 80-year-old man. William, who goes by Bill, says "billy" is childish.'
    result = rewritten(text, renamed(read(text), "female"))
    new = {edit.old: edit.new for edit in result.edits}
    assert new["WILLIAM"] == new["William"].upper()
    assert new["Bill"].lower() in forms_of(new["William"].lower()) - {new["William"].lower()}
    assert register()[new["Peter"].lower()].sex == register()[new["William"].lower()].sex == "female"
    assert new["Peter"] != new["William"]


def test_a_name_already_in_the_note_is_never_taken():
    first = counterpart("martha", "male", set(), None).title()
    text = f"Martha is a 70-year-old woman. Her husband {first} drove."
    assert [change.new for change in renamed(read(text), "male")] not in ([first], [])


def test_common_names_and_those_of_each_origin_have_a_counterpart_of_their_time():
    names = [
        each
        for each in register().values()
        if each.sex and (each.thousands > 300 or each.origin != "general")
    ]
    for old in names[::5]:
        sex = "male" if old.sex == "female" else "female"
        new = register()[counterpart(old.name, sex, {old.name}, None)]
        assert (new.sex, new.origin) == (sex, old.origin)
        assert old.origin != "general" or abs(new.year - old.year) <= 12, (old, new)


@pytest.mark.slow
@pytest.mark.parametrize(
    "unit", ["Hi Will, so Will will. ", "Ann ", "name: ", "a" * 40, "[doctor] hi mary\n[patient] hi\n"]
)
def test_time_grows_with_length(unit):
    def seconds(length):
        reading = read("Will is a 40-year-old man. " + unit * (length // len(unit)))
        assert reading.own is not None
        began = time.process_time()
        patient_name(reading)
        return time.process_time() - began

    assert seconds(16_000) < 20 * seconds(2_000) + 0.02
