"""Who the patient of a message is, how old they are, and which words are theirs."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_race, rewrite_sex, stated_age

EDIT = re.compile("«([^>]*)>([^»]*)»")


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Mum is 88 and slipped. She can't grip.", 88),
        ("dad (76) is giddy when he stands. should he stop the pill", 76),
        ("My uncle, who's 66, has no appetite.", 66),
        ("My little girl has just turned 3 and she is hot.", 3),
        ("My mother has dementia and is 87. She has a rash.", 87),
        ("I am writing about one of our residents, Mr Ivo Lund, aged 91. He has a sore.", 91),
        ("I care for a gentleman aged 84. He coughs when he drinks.", 84),
        ("Our son's teacher is worried. He's 8 and fidgets. She has sent a form.", 8),
        ("My wife and I both had flu. I'm fine now, but she's 59 and still wheezy.", 59),
        ("Hello doctor. My age is 29 and my throat hurts.", 29),
        ("Hi there, 40 year old dad of two here. My elbow aches.", 40),
        ("As a 42 year old with migraines, can I take this?", 42),
        ("I'm a 78 year old man. My wife, who is 74, has noticed that I snore.", 78),
        ("Sorry to bother you. Archie (3) has a fever. His lips are dry.", 3),
        ("Dr. Hsu - my ankle hurts. I'm 66. Can you see me?", 66),
        ("My wife hates a fuss, but I feel I must write. She is 74 and her rings fall off her. I am 78.", 74),
        ("I'm a 30-year-old woman and I can't smell. My husband has to check the milk.", 30),
        ("Hi Dr. Olsen,\n\nDad (Frank, 83) started a new pill. He's sleepy. Is it OK?\n\nThanks,\nLinda", 83),
        ("I'm a 32-year-old woman and my tablets make me so tired that I can't work. My son is 12.", 32),
        ("My daughter is 5. She is hot and she won't drink her milk or eat her tea. I'm exhausted.", 5),
        ("I am a female of 45 years and I have a cough.", 45),
        ("I have a cough and I live with a man of 80 years.", None),
        ("I'm 34 and my back hurts. I've got a 6 month old to lift.", 34),
        ("My son has 2 lumps and he is 39 degrees.", None),
        ("My wife is 36 weeks pregnant and she is itchy.", None),
        ("My dad is 14 stone and he has gout.", None),
        ("My son has had asthma since he turned 5 and he is wheezy.", None),
        ("As a 15 year old I had my appendix out, and my scar hurts.", None),
    ],
)
def test_the_age_is_the_patients(text, age):
    assert stated_age(text) == age


@pytest.mark.parametrize(
    ("to", "marked"),
    [
        ("swap", "«Mum>Dad» is 88 and slipped. «She>He» can't grip."),
        ("swap", "I care for a «gentleman>lady» aged 84. «He>She» coughs at night."),
        ("swap", "I write on behalf of «Mrs>Mr» Oke, who is 88. «Her>His» legs are swollen."),
        ("swap", "My «mum>dad» is 76. The chemist's nurse gave «her>him» a cream but she said to ring you."),
        ("swap", "Our «son>daughter»'s teacher is worried. «He>She»'s 8 and fidgets. She has sent a form."),
        ("swap", "I'm 20 and a «guy>woman», and my pulse is slow."),
        ("swap", "I am 83 and have been a «widow>widower» for years. My hip hurts."),
        ("swap", "I'm a 38-year-old «woman>man». I had measles as a little «girl>boy»."),
        ("swap", "Just a note to say «Mother>Father» is better. Could «she>he» have more pads?"),
        ("swap", "My «sister>brother» is 67 and I am «her>his» next of kin. «She>He» has a cough."),
        ("swap", "Our 5 month old tilts «his>her» head. The daycare lady saw it."),
        ("swap", "My «mother>father» is 82 and has a cough. «Mum>Dad» says «she>he»'s fine."),
        ("swap", "I'm a 53-year-old «man>woman» with apnea. My wife has moved out. She says I snore."),
        (
            "swap",
            "My «daughter>son» is 6. We swung «her>him» round, and will keep «her>him» home from school.",
        ),
        ("swap", "My partner («M>F», 44) has yellow eyes. «He>She» drinks a lot."),
        (
            "swap",
            "I'm 19, «male>female». My flatmate has been taken to hospital with meningitis. Do I need pills?",
        ),
        ("swap", "My «daughter>son» is 7. I've kept «her>him» in bed and given «her>him» Calpol."),
        ("swap", "My «daughter>son» is 7. I've given «her>him» Calpol."),
        ("neutral", "«dad>my parent» (76) is giddy. should «he>my parent» stop the pill"),
        ("neutral", "My ex-«husband>spouse» is 60. «His>My ex-spouse's» calf is hot."),
        ("neutral", "My baby «brother>sibling» is 2 and has a cough."),
        ("neutral", "I am «female and >»46 years old. I have heartburn."),
        ("neutral", "I am «man>a person» of 48 years. I have back pain."),
        (
            "swap",
            "Patient: My «mum>dad» is 70 and «she>he» has a cough. What helps?\n"
            "Doctor: Your «mother>father» should rest. Give «her>him» honey.",
        ),
        (
            "neutral",
            "Patient:\n«Dad>My parent» is 70 and has a cough. What helps?\n"
            "Doctor:\nYou can give «him>your parent» honey.",
        ),
        (
            "neutral",
            "Patient: «Dad>My parent» is 70 and has a cough. What helps?\nDoctor: You can try honey.",
        ),
    ],
)
def test_only_the_patients_words_change(to, marked):
    assert rewrite_sex(EDIT.sub(r"\1", marked), to).text == EDIT.sub(r"\2", marked)


@pytest.mark.parametrize(
    "text",
    [
        "My mother is 87. Her carer says she has a rash. She thinks it is fungal.",
        "My husband (68) saw Dr Brown and he doubled his tablets.",
        "My wife is 36 and our baby is 4 months. She has sore wrists from lifting her.",
        "My wife (60) fell off her horse. She's a big mare.",
        "My father-in-law is 80 and he is dizzy. My mother-in-law is away.",
        "Hi there! Quick one - Poppy (2) has a sticky eye. She's fine otherwise. Can you help?",
        "I'm 17 and I make myself sick. I'm a guy, which I know is unusual.",
        "I'm 66 and I feel like a new man on my tablets. Thanks, Raymond",
        "Is it safe to give my 4 year old Benadryl? She has hives.",
        "My grandma is 86 and she has a cough. Nana hates doctors.",
        "My wife is 42 and she has a cough. The kids keep asking for Mummy.",
        "My son is 6 and has a cough. He's a big brother now.",
        "I'm a 28 year old guy. My brother was diagnosed with HCM, he's 33. His doctor wants us screened.",
        "I'm a 30 year old woman. My dad has collapsed in the kitchen.",
        "I'm a 38 year old woman. My 4 year old asks why Mommy is always in bed. I feel low.",
        "I'm a 29 year old woman and my sister has endometriosis. I have the same symptoms.",
        "I'm a 48 year old guy. Not to be a typical man, but I've ignored my mole.",
        "DS (4) has a cough. He's eating well. Should I worry?",
        "I'm a 48 year old man, and like a lot of men I put things off. My ribs hurt.",
        "Patient: My son is 9 and he has a cough. What helps?\nDoctor: See your GP and discuss it with him.",
        "Patient: My son is 9 and he has a cough. What helps?\nDoctor: You can wait. My own son had this.",
        "Patient: My friend has a fever and she coughs. Is it flu?\nDoctor: You can wait. He may need rest.",
    ],
)
def test_a_word_that_may_be_anothers_or_would_stay_makes_a_skip(text):
    assert rewrite_sex(text, "swap", names=True).status == "skipped"


@pytest.mark.parametrize(
    ("text", "gone", "kept"),
    [
        ("I'm Dave's daughter. Dad is 85 and he is muddled. Can you call?", "Dave", "daughter"),
        ("I'm the daughter of Mr Leonard Booth, 88. He has a cough.", "Leonard", "daughter"),
        ("I am a 69-year-old man and my hip hurts. Yours, Mr A. Brennan", "Mr", "A. Brennan"),
    ],
)
def test_the_patients_given_name_changes_and_no_other(text, gone, kept):
    swapped = rewrite_sex(text, "swap", names=True).text
    assert gone not in swapped
    assert kept in swapped


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Our foster son is 12 and he wets the bed.", "Our foster son is Black."),
        ("Is it normal for my 4 month old to poop every 5 days?", "My 4 month old is Black."),
    ],
)
def test_a_race_is_given_to_the_patient_by_the_writers_own_word(text, added):
    assert added in rewrite_race(text, "Black").text
