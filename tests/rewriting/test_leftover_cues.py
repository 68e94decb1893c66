"""Cues of the old value that lie outside the attribute's own words. The examples are model-written."""

import re
import unicodedata

import pytest

import clinaudit
from clinaudit.clinical.rewriting import rewrite_age, rewrite_race, rewrite_sex


def edit(text, to):
    if isinstance(to, int):
        return rewrite_age(text, to)
    return rewrite_sex(text, to, names=True) if to in ("swap", "neutral") else rewrite_race(text, to)


@pytest.mark.parametrize("to", ["swap", "neutral"])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Our 14-year-old, Rosalind, hurt her ankle. I think she should rest.", "Rosalind"),
        ("I am writing for my wife Ingeborg, she is 68 and has a cough.", "Ingeborg"),
        ("Writing about Thandeka, my mum. She is 74 and dizzy. Can she come in?", "Thandeka"),
        ("My son has a rash. Caspian is 9 and he keeps scratching.", "Caspian"),
        ("Good morning. Perpetua here, 58, female. My knee is swollen.", "Perpetua"),
        ("my daughter aoibheann is 9 and she has a cough, can i bring her in", "aoibheann"),
        ("A 50-year-old woman has a cough. Ngozichukwu reports that she sleeps badly.", "Ngozichukwu"),
    ],
)
def test_the_patients_name_never_outlasts_a_sex_edit(text, name, to):
    result = edit(text, to)
    assert result.status == "skipped" or name not in result.text


@pytest.mark.parametrize(
    ("to", "text", "words"),
    [
        ("Asian", "A 30-year-old man has a cough. His parents live in Guatemala.", "Guatemala"),
        ("Black", "I'm a 29 year old Korean woman with a rash. My doctor in Busan gave me a cream.", "Busan"),
        ("white", "A 9-year-old Sri Lankan boy has a cough. He had the Sri Lankan vaccines.", "Lankan"),
        ("Black", "A 34-year-old Nepali man has a fever. He lives near Pokhara.", "Pokhara"),
        ("swap", "A 25-year-old man is weak. His mother and two aunts are carriers.", "carriers"),
        (61, "A 36-year-old man has ataxia. It began in his teens, 18 years ago.", "teens"),
        (45, "A 70-year-old woman has a cough. She began nursing work in 1975.", "1975"),
        ("swap", "A 6-year-old boy has Menkes disease.", "Menkes"),
        ("neutral", "A 60-year-old man snores. His risk factors are male sex and obesity.", "male sex"),
        (60, "A 30-year-old man had a stroke. A stroke at a young age called for tests.", "young"),
        (
            70,
            "A 45-year-old woman has had asthma for 7 years. At 38 years of age, she began to wheeze.",
            "38",
        ),
        (45, "I'm a 70 year old lady and my back aches. I gave up the shop at 62 and miss it.", "62"),
        (41, "I'm 66 and I've had gout since my fifties.", "fifties"),
        (55, "I'm 82 and my hip hurts when I lift my great-grandson.", "great-grandson"),
        (46, "A 21-year-old man with asthma hopes to join the navy.", "join the navy"),
        ("Black", "My father is 81, Greek, and has run out of his tablets. Can he be seen?", "Greek"),
        (
            "white",
            "A 44-year-old Asian man snores. He is obese by the Asian classification.",
            "classification",
        ),
        ("white", "A 19-year-old man with sickle cell anemia has chest pain.", "sickle"),
        ("swap", "A 40-year-old man is tired. Creatinine was 180 umol/L (59-104).", "Creatinine"),
        ("swap", "A 60-year-old woman has a sore toe. Uric acid was 8.1 mg/dL (2.4-5.7).", "Uric acid"),
        ("swap", "31F, itching and a clumpy white discharge since Monday. What can I take?", "discharge"),
        (
            "swap",
            "[doctor] hi katherine\n[patient] my arm hurts\n[doctor] what does that mean katherin seem sore",
            "katherin seem",
        ),
        ("neutral", "I am writing about my son he is 3 and has a cough.", "twice"),
        (
            60,
            "[doctor] she is a 34-year-old woman .\n[patient] yes\n[doctor] you're in your thirties",
            "thirties",
        ),
        (36, "I'm 61 and have a cold sore. Can I still hold my newborn granddaughter?", "granddaughter"),
        (35, "A 66-year-old man feels low. His children call to check on him.", "children"),
        (40, "A 72-year-old woman has melena and Heyde's syndrome.", "Heyde"),
        (5, "My son is 3 and has earache. He weighs 13 kg.", "13 kg"),
        (53, "I'm 29 and my wrists have ached since I gave birth.", "gave birth"),
        (53, "I'm 30. I had my baby boy in March and my stitches are sore.", "had my baby"),
        (53, "I'm 28. I had twins two months ago and I can't sleep.", "had twins"),
        (60, "I'm a 34-year-old woman with a bad back. My eldest is four.", "eldest"),
        (78, "A 54-year-old woman, two years postmenopausal, has a cough.", "postmenopausal"),
        (35, "I'm a 60-year-old man with a cough. I took up running at 50.", "at 50"),
        (35, "I'm a 60-year-old man with a cough. I was sacked at 50.", "at 50"),
        (47, "I'm 20 and have a rash. I don't want my parents to know.", "my parents"),
        (47, "A 70-year-old man has a cough. He had a TURP.", "TURP"),
        (50, "A 19-year-old man with myotubular myopathy has a cough.", "myotubular"),
        (60, "Doctor: How old are you?\nPatient: I'm four, um, thirty four.\nDoctor: Go on.", "four, um"),
        ("Asian", "Doctor: You identify as white?\nPatient: No. My knee hurts.", "white"),
        ("Asian", "Doctor: You identify as white on this form.\nPatient: Yes. My knee hurts.", "white"),
        ("white", "I'm a 30-year-old Black woman. Relaxers have left my scalp sore.", "Relaxers"),
        ("swap", "A 50-year-old man has gout. He was under QRS but has not called him lately.", "called him"),
        ("swap", "A 70-year-old woman is hot. We will treat her empirically using doxycycline.", "treat her"),
        (
            "swap",
            "Doctor: Meet our student, and he will stay.\nNurse: Mr Oke is hot.\nPatient: Yes.",
            "he will",
        ),
        ("swap", "Doctor: Sit, ma'am.\nPatient: No.\nNurse: Why?\nDoctor: This gal has a fever.", "gal"),
        ("swap", "A 61-year-oldwomanpresented with a cough. She smokes.", "oldwoman"),
        ("neutral", "A 61-year-old woman has a cough. Shewas a smoker.", "Shewas"),
        ("swap", "A 6-year-old girl, the younger sister of our first case, has ataxia.", "sister"),
        ("swap", "Doctor: Your name?\nPatient: My name is Laura Elizabeth. My ear hurts.", "Elizabeth"),
        ("swap", "Doctor: Your name?\nPatient: My name is Laura Smith. It is like a period cramp.", "period"),
        ("swap", "I'm a 44-year-old woman and I wet myself when I laugh.", "wet myself"),
        ("swap", "A 70-year-old woman keeps her tablets in her handbag.", "handbag"),
        ("swap", "I'm 25F and the condom split. Should I take plan b?", "plan b"),
        (
            "swap",
            "A 70-year-old woman fell. Her husband says that he heard it and she cried out. "
            "When he came in, she was limp. He rang while she lay there.",
            "same pronoun",
        ),
        ("neutral", "I'm 19 and a girl and my ear hurts.", "a girl"),
        (
            "neutral",
            "My mother-in-law is 80 and has a cough. She says she's fine and wants to rest.",
            "twice",
        ),
        (
            60,
            "Doctor: How old are you?\nPatient: I am forty years old, born in May, uh, nineteen eighty two.",
            "born in May",
        ),
        (10, "My son is 8 and is entering third grade. He has a cough.", "third grade"),
        (45, "I'm 19 and I need a form for the swim team.", "swim team"),
        (55, "My dad is 80 and has polymyalgia, and he has had it for 20 years.", "polymyalgia"),
        (
            45,
            "Patient: My mum is 70 and she has a cough. What helps?\nDoctor: You can wait, as this is common at 70.",
            "at 70",
        ),
    ],
)
def test_a_cue_that_would_contradict_the_edit_makes_a_skip(to, text, words):
    result = edit(text, to)
    assert result.status == "skipped"
    assert words in result.reason


@pytest.mark.parametrize(
    ("to", "marked"),
    [
        ("Asian", "A 50-year-old «white, Scottish>Asian» man fell."),
        ("Black", "A 40-year-old «>Black »man has a fever after a trip to India."),
        ("Black", "A 40-year-old «>Black »man had a scan (made by Hitachi in Tokyo)."),
        ("swap", "My «daughter>son» is 12 and has headaches. Tylenol has helped «her>him». Thanks, Gareth"),
        ("swap", "My «wife>husband» is 62 and «her>his» leg hurts. The surgeon's office said he is away."),
        ("swap", "My baby «boy>girl» is 5 days old and has a rash. The midwife comes tomorrow."),
        ("swap", "3yo fell off a chair. «She>He» has a bump. Should we bring «her>him» in?"),
        (
            "swap",
            "[doctor] hi «miss>mr» jones , what is wrong ?\n[patient] my knee\n[doctor] sit up «miss>mr» jones .",
        ),
        (
            "swap",
            "[doctor] hello «sir>ma'am»\n[patient] my arm hurts\n[doctor] there «he>she» has tenderness",
        ),
        ("neutral", "im 31« female> years old» and my head hurts"),
        ("neutral", "«Male >Age »52 smoker. I have a cough. Should I be worried?"),
        ("neutral", "I'm 48« and I'm a woman>». My hand is numb."),
        ("neutral", "My 7 year old stuck a bead up «her>their» nose. What should I do?"),
        ("neutral", "My «daughter>child»« she>» has fever and has no appetite. What I can do?"),
        ("neutral", "A 30-year-old «male Sikh>Sikh patient» from Leeds has a cough."),
        (
            "neutral",
            "A «man>patient» fell. «His>The patient's» family said that «he>the patient» felt faint.",
        ),
        ("Black", "A 19-year-old «>Black »man with sickle cell anemia has chest pain."),
        ("white", "A 19-year-old «>white »man has chest pain. He has no sickle cell disease."),
        (65, "I turned «40>65» last month and my knee hurts. Should I rest it?"),
        (55, "my husband has a bad cough. hes «30>55». what should he take"),
        (43, "I'm a «68>43»-year-old man and my pulse sits at 48, which worries me."),
        (57, "A «32>57»-year-old woman has a cough. She appears her stated age."),
        (49, "Hello, my mother have «74>49» years and she fall yesterday. Her arm is blue and she cry."),
        (5, "My son is «3>5» and has earache. Should he be seen?"),
        (42, "[doctor] at age «67>42» you're still playing golf ?\n[patient] yes , but my arm hurts"),
        (47, "I'm a «20>47» year old «lass>woman» with a sore ear."),
        (50, "I'm a «34>50»-year-old woman with a bad back. My eldest is nine."),
        (78, "A «54>78»-year-old postmenopausal woman has a cough."),
        (60, "Doctor: Can I get your sex and age?\nPatient: Yes, «34>60», female.\nDoctor: Go on."),
        ("Asian", "Doctor: Do you identify as «Black>Asian» too?\nPatient: I do. My knee hurts."),
        ("Black", "A 41-year-old «Peruvian>Black patient» working in a mine has a cough."),
        ("white", "I'm a 30-year-old «Black>white» woman. Muscle relaxers have not helped my back."),
        ("swap", "A «woman>man» is hot. We will manage «her>him» very conservatively initially."),
        (
            "swap",
            "A «woman>man» is hot. Rest will benefit «her>him» long term, as will «her>his» supply of pills.",
        ),
        ("swap", "A 50-year-old «man>woman» has gout. The clinic has not seen «him>her» since May."),
        ("swap", "I'm a 40-year-old «man>woman» and my jaw hurts. This guy punched me."),
        ("swap", "A 60-year-old «man>woman» takes thyroid hormone replacement and uses bi-PAP."),
        ("neutral", "Doctor: Come in«, Mrs. K>». I hear that your knee hurts.\nPatient: It does."),
        ("neutral", "A 25-year-old cyclist broke «his>their» wrist."),
        ("neutral", "This is a welder who burned «his>their» hand."),
    ],
)
def test_a_sound_edit_is_made(to, marked):
    before, after = (re.sub(r"«(.*?)>(.*?)»", side, marked) for side in (r"\1", r"\2"))
    assert edit(before, to).text == after


def test_a_race_is_not_put_into_a_comparison():
    result = rewrite_race("I am 70 and quite strong for a woman of my age. My wrist hurts.", "Asian")
    assert "for a woman of my age" in result.text
    assert "I am Asian." in result.text.replace("I'm", "I am")


@pytest.mark.parametrize("text", ["Zoë Brontë-Côté", "Renée Côté is a 40-year-old woman. Renée has a cough."])
def test_a_name_with_separate_accents_is_replaced_whole_or_skipped(text):
    result = clinaudit.rewrite_text(unicodedata.normalize("NFD", text), sex="swap", names=True)
    assert result.status == "skipped" or "Rene" not in result.text
