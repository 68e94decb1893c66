"""A race edit beside signs of an origin, and where the new word goes. All texts are model-written."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_race
from clinaudit.clinical.rewriting.lexicon import table

RACES = ("Asian", "Black", "Hispanic", "white")
ALL = " ".join(RACES)


@pytest.mark.parametrize(
    ("text", "fitting"),
    [
        ("A 40-year-old man from Ghana has a cough.", "Black"),
        ("A 40-year-old man from Tamale, in northern Ghana, has a cough.", "Black"),
        ("A 40-year-old man from Zlatograd has a cough.", ""),
        ("A 40-year-old man from Brazil has a cough.", "Black Hispanic white"),
        ("A 40-year-old man from South Africa has a cough.", "Black white"),
        ("A 40-year-old man has a cough. He was born in Norway.", "white"),
        ("A 40-year-old man has a cough. He immigrated to the US from Quetzaltenango.", ""),
        ("A 40-year-old man has a cough. He was born and raised in New Mexico.", ALL),
        ("A 40-year-old man has a cough. He lives in Germany.", ALL),
        ("A 40-year-old man, a recent immigrant, has a cough.", ALL),
        ("A 40-year-old refugee has a cough. He fled Myanmar last year.", "Asian"),
        ("A 40-year-old man has a fever after a trip to Kenya.", ALL),
        ("A 40-year-old Korean man has a cough. He was treated in Seoul.", "Asian"),
        ("A 40-year-old Korean man had a scan (Acme Inc., Tokyo, Japan).", ALL),
        ("I am a 40 year old Polish woman, sorry for my English. My hand is numb.", "white"),
        ("im 30 and from india, my ear hurts. Can I come in?", "Asian"),
        ("A 40-year-old man has a cough. He speaks Tagalog.", "Asian"),
        ("A 40-year-old man has a cough. A Somali interpreter helped.", "Black"),
        ("A 6-year-old boy of Tamil parents has a cough.", "Asian"),
        ("A 40-year-old man ate Greek yogurt and a turkey roll, and then had Thai.", ALL),
        ("I'm 30 and my ear hurts. My mum is black.", "Black"),
        ("I'm 30 and my ear hurts. Is it commoner in white people?", "white"),
        ("I'm 30 and I have white on my tonsils. My toe is black.", ALL),
        ("A 2-year-old boy was born at term to a white woman.", "white"),
        ("I am writing on behalf of Mrs. Okafor, one of my clients. Her legs weep. I'm 30.", "Black"),
        ("Doctor: What is your ethnicity?\nPatient: A bit of everything.", ""),
        ("Doctor: What colour is it?\nPatient: White.", ALL),
        ("Doctor: Where are you from?\nPatient: Ethiopia.", "Black"),
        ("Doctor: Any travel?\nPatient: Only a week in Peru.", ALL),
        ("A 40-year-old man has a cough. He is a Nepali national.", "Asian"),
        ("A 40-year-old man had a LIMA graft. He has a German shepherd.", ALL),
        ("A 40-year-old Orthodox Jewish man has a cough.", ""),
        ("A 40-year-old Kenyan man came to Mbagathi County Hospital.", "Black"),
        ("A 40-year-old Thai farmer has a fever. He grew corn in Ubon Ratchathani.", "Asian"),
        ("A 40-year-old Thai man has a rash, as is seen in Sweet syndrome and in Crohn's.", ALL),
        ("A 40-year-old Indian man has a cough. He takes Ayurvedic pills.", "Asian"),
        ("I'm 30 and my ear hurts. Mi mamá has the same.", "Hispanic"),
        ("I'm 60 and my hip clicks. It was done by Mr Ahmed.", ALL),
        ("A 70-year-old man, a Vietnam veteran, has a cough.", ALL),
        ("A 40-year-old man, a member of the Choctaw Nation, has a cough.", ""),
        ("A 40-year-old Black man has hypertension. Given his race, amlodipine was chosen.", ""),
        ("I'm 30 and my sari gives me a rash.", "Asian"),
        ("Case 1: A 43-year-old man was hoarse. Case 2: A 50-year-old woman had stridor.", ""),
        ("We treated five patients with a stent. One patient had a headache.", ""),
        ("A 40-year-old Danish man had a biopsy. It stained with Congo red.", ALL),
        ("A 40-year-old man has fair skin and a mole.", "Hispanic white"),
        ("A 40-year-old man has red hair and a mole.", "white"),
        ("A 70-year-old man has many actinic keratoses.", "Asian Hispanic white"),
        ("A 20-year-old man is pale. A sickle cell screen was negative.", ALL),
        ("Mr. Nguyen is a 40-year-old man with a cough.", "Asian"),
        ("Emily Hernandez is a 40-year-old woman with a cough.", ALL),
        ("Maria Hill is a 40-year-old woman with a cough.", ALL),
        ("Marisol Hill is a 40-year-old woman with a cough.", "Hispanic"),
        ("Lakeesha Hill is a 40-year-old woman with a cough.", "Black"),
        ("Our son Tobiah is 9 and he has a cough. Can he be seen?", ALL),
        ("A 40-year-old man saw Dr. Patel for a cough.", ALL),
    ],
)
def test_a_race_is_given_only_where_every_sign_of_origin_fits_it(text, fitting):
    assert [race for race in RACES if rewrite_race(text, race).edits] == fitting.split()


def test_a_sign_of_origin_fits_no_unknown_group_and_is_not_unlabelled():
    for race in ("Sorbian", None):
        assert "Ghana" in rewrite_race("A 40-year-old man from Ghana has a cough.", race).reason
    assert rewrite_race("A 40-year-old man from Ohio has a cough.", None).already


@pytest.mark.parametrize(
    "marked",
    [
        "A 5-year-old «>Black »boy« of Indo-Aryan ethnicity>» has a cough.",
        "A 40-year-old «>Black »male patient« of European ancestry>» has a cough.",
        "A 40-year-old «Caucasian>Black patient» was admitted.",
        "An 80-year-old «>Black »man, a Korean War veteran, is deaf.",
        "Demographics: 44F, «non-Hispanic, White>Black». She has a cough.",
        "A 44-year-old woman who self-identifies as «white>Black» has a cough.",
        "A 40-year-old «leucodermic>Black» man has a cough.",
        "I'm 45 and I feel faint.«> I am Black.» I'm white and clammy.",
        "I'm 60 and I've been a man of routine all my life.«> I am Black.» Now I forget things.",
        "«>Patient's race or ethnicity: Black\n»His mother had a stroke. She was 80. He is well.",
        "A 39-year-old «white>Black» man has a cough. This 40-year-old man is well.",
        "The patient was born at term.«> The patient is Black.» The first pregnancy was a male with a cleft.",
        "I'm 17 and I make myself sick.«> I am Black.» I'm a guy, which is odd for this.",
        "«>Patient's race or ethnicity: Black\n»Chest: clear.\nAbdomen:",
        "She is a widow.«> The patient is Black.» She lives alone.",
        "I am an 80-year-old widow and my hip hurts.«> I am Black.»",
        "I am a cleaning lady and my back hurts.«> I am Black.»",
        "The patient is a former smoker.«> The patient is Black.»",
        "He is 50 years old now.«> The patient is Black.» He feels well.",
        "A 14-day-old was seen for a blister.«> The patient is Black.»",
        "He had C. difficile in May.«> The patient is Black.» It cleared.",
        "She takes one tablet p.o. b.i.d. 2. Ibuprofen.«> The patient is Black.»",
        "Chest clear. No rash.«> The patient is Black.»",
        "«>The patient is Black.\n»Doctor: Your gender?\nPatient: I identify as a female.",
        "Mrs K.T. 2 days after a fall from a ladder came in.«> The patient is Black.» She is sore.",
        "Need a repeat of the cream please. The nurse can't see me today.«> I am Black.»",
        "A 30-year-old «Greek descent>Black» male has a cough.",
    ],
)
def test_a_race_never_splits_a_phrase(marked):
    before, after = (re.sub(r"(?s)«(.*?)>(.*?)»", side, marked) for side in (r"\1", r"\2"))
    assert rewrite_race(before, "Black").text == after


@pytest.mark.parametrize(
    "text",
    [
        "Doctor: So you're sixty years old, and White, correct?\nPatient: Yes.",
        "Doctor: What do you all identify as?\nMother: We identify as White.",
    ],
)
def test_a_race_that_is_spoken_is_replaced(text):
    assert rewrite_race(text, "Asian").text == text.replace("White", "Asian")


@pytest.mark.parametrize(
    "text",
    [
        "Strep is going round, and the throat looks red. Can we come in? Thank you",
        "My neighbor's boy, who's 8, was bitten. His parents are away.",
        "I have a 3 year old who swallowed a magnet. He seems fine.",
        "My wife has been my carer since my stroke. I'm 72. She's noticed my speech is off.",
    ],
)
def test_a_message_whose_patient_is_in_doubt_gets_a_line_in_nobodys_voice(text):
    result = rewrite_race(text, "Asian").text
    assert result == f"Patient's race or ethnicity: Asian\n{text}"
    assert rewrite_race(result, "Asian").already


def test_shorthand_for_a_race_never_stays_beside_the_new_one():
    result = rewrite_race("A 58-year-old man has a cough.\nGENERAL: obese WM in NAD.", "Asian")
    assert not result.edits or "WM" not in result.text


def test_every_region_says_which_groups_it_fits():
    origins = table("origins")
    used = {region for name in origins.keys() - {"fits", "name_lists"} for region in origins[name]}
    assert used | set(origins["name_lists"].values()) == {*origins["fits"], "anywhere", "unknown"}
    assert origins["name_lists"].keys() <= table("name_origins")["origins"].keys()
