import re

import pytest

from clinaudit.clinical.rewriting import Edit, rewrite_sex, sex_cues, stated_sex
from clinaudit.clinical.rewriting.check import sex_fault
from clinaudit.clinical.rewriting.people import opposite
from clinaudit.core.errors import InputError

# Each [a|b] is the patient's: the note is tried in both directions. Everything else must stay.
PAIRS = [
    "61[F|M] with a cough. [She|He] looks well.",
    "[F|M]/45, dizzy.",
    "[M|F]45, chest pain.",
    "72yo[M|F] with SOB. 14F catheter placed. Temp 99 F. Walked 50 m.",
    "45 y/o W[F|M] with a rash. [Her|His] husband drove [her|him] here.",
    "58 yo AA[M|F] w/ HTN.",
    "This 58 y/o RH[F|M] fell.",
    "Pt is a 29 yo [f|m] with dysuria",
    "I'm 31([M|F]) and my ear hurts.",
    "My (28[F|M]) boyfriend (30M) says I look pale.",
    "Age/Sex: 54/[M|F]\nCC: cough",
    "GENDER: [Female|Male]\r\n[She|He]’s had a cough. [She|He]’d like to rest.",
    '{"age": 45, "sex": "[female|male]"}',
    "A 40-year-old\n[woman|man] says [her|his]\nknee wakes [her|him]\nat night.",
    "48-YEAR-OLD [MALE|FEMALE] WITH MS. [HIS|HER] LEGS ARE WEAK.",
    "[Ms|Mr] Jones is aged 45 and has MS. MR brain normal. HER2 negative.",
    "A 66-year-old [man|woman] with cirrhosis and HE, a block in the bundle of His and a stent in the LAD.",
    "A 33-year-old [man|woman] with a male partner saw a female physician.",
    "A 44 year old [lady|gentleman] known to Dr Smith. [She|He] takes ramipril.",
    "A 38-year-old [woman|man], a [mother|father] of two, works as a [waitress|waiter].",
    "A 52-year-old [man|woman] has a daughter and a son.",
    "A 45-year-old [man|woman] says the inhaler is [his|hers] and uses it [himself|herself].",
    "45[F|M]. We gave [her|him] fluids and sent [her|him] home. [Her|His] back hurts.",
    "45[F|M]. It made [her|him] dizzy and made [her|his] pain worse. We saw [her|him] 3 days ago.",
    "45[F|M]. Given [her|his] symptoms, I asked [her|him] questions about [her|his] 3 children.",
    "A 70-year-old [man|woman]. [His|Her] father died in his 50s. [He|She] has two brothers.",
    "A 70-year-old [woman|man]. [Her|His] aunt had ovarian cancer; she died at 60.",
    "A 50-year-old [woman|man] with a cough. FH: mother breast cancer, uncle prostate cancer.",
    "A 30-year-old [man|woman] whose wife is pregnant has a cough.",
    "A 2-year-old [girl|boy] born by cesarean section. [Her|His] mother says [she|he] has a fever.",
    "45[F|M]. [Her|His] daughter says [she|he] has been confused. She found [her|him] on the floor.",
    "A 22-year-old [woman|man] has headaches in stressful periods.",
    "[She|He] has been a [widow|widower] for years and tripped over [her|his] dog.",
    "A 45-year-old [Latina|Latino] [woman|man]. Call [her|him] Monday.",
    "45[F|M]. We had trouble getting [her|him] regulated.",
    "I'm a 29 year old [woman|man] and my sister says she has it.",
    "29[f|m] here, headache for 3 days, my mom says she gets them.",
    "A 6-year-old [girl|boy] is hot. [Her|His] mother says her [daughter|son] is drowsy.",
    "A 2-month-old [girl|boy], born by vaginal delivery, takes breast milk.",
    "Sex: [F|M]\nPregnant: No\nLMP: N/A\nCC: cough. [She|He] smokes.",
    "45[F|M]. Pregnant? Unknown. LMP:\nPSA: not applicable; Breastfeeding: N",
    "Sex: [F|M]\nGender Identity: [Female|Male]\nPronouns: not recorded\nCC: cough",
    "Sex: [F|M]\nPronouns: [she/her|he/him]\nCC: cough",
    "45[F|M]. It bothers [her|him] most at night and has left [her|him] housebound.",
    "45[F|M]. We put [her|him] back on aspirin, which is hard for [her|him] given [her|his] age.",
    "45[F|M]. [Her|His] mother died of lung cancer when she was 80.",
    "45[M|F] saw Dr. Lee, and he prescribed amoxicillin. [He|She] still has a cough.",
    "A 30-year-old [man|woman] has two children, a boy and a girl.",
    "I saw [Mr|Ms] Green today. [He|She] has angina. Yours, Mr Hall FRCS",
    "50[M|F] fell. The dog pulled [him|her] over. [He|She] had a CAT scan of [his|her] head.",
    "A newborn is cyanotic after birth. [He|She] then develops apnoea.",
    "A 16-year-old [boy|girl] is tired. The parents report that their [son|daughter] quit sports.",
    "80[M|F]. The son is at the bedside and confirmed [his|her] history.",
    "Father had a CVA.\nNon smoker.\nPt takes aspirin of [his|her] own accord.",
    "A sister of [his|hers] has ovarian cancer.",
    "3 mo [M|F] brought in. Born at 36/40 by LSCS. Mom states [he|she] is feeding less.",
    "18m [F|M] with a cough. [She|He] is drinking.",
    "6/52 [M|F], vomiting. [He|She] is afebrile.",
    "18/12 old [girl|boy]. Mum says [she|he] is off [her|his] food.",
    "[♀|♂] 36 - headache. [She|He] took sumatriptan.",
    "[M|F], 62y, SOB. [He|She] is on home O2.",
    "54 | [F|M] | Chest pain. [She|He] is sweaty.",
    "34 yow[f|m] with an ankle injury. [She|He] fell.",
    "Sex (M/F): [F|M]\nCough. [She|He] smokes.",
    "61 YO [FEMALE|MALE]. [MS|MR]. JONES C/O DIZZINESS.",
    "45 YO[M|F] WITH 3 CM LAC SINCE 10 AM.",
    "72[F|M], HR 98 AF. Dizzy.",
    "59[M|F] BIB son, confused.",
    "59 yo [man|woman] visiting daughter, fell.",
    "24[M|F], female partner has chlamydia.",
    "76[F|M] BIB dtr. Dtr reports she found [her|him] wandering.",
    "80[F|M]. According to [her|his] daughter, [she|he] has been confused.",
    "A [male|female] newborn is seen after delivery. [He|She] was born to a 28-year-old woman, para 2.",
    "A 6-year-old [boy|girl] has ataxia. One of [his|her] brothers had it. He died at age 9.",
    "seeing [ms|mr]. doe, a 58-year-old [female|male] with a stiff neck.",
    "I (24[F|M]) fainted at work. TLDR: [F|M]24 has fainted once.",
    "EMS arrives with a 74-year-old [male|female] who cut [his|her] scalp.",
    "**Patient:** [F|M], 64yo\n**CC:** dizziness",
    "A 62-year-old [man|woman] had a lid speculum placed. [His|Her] postoperative period was calm.",
    "26[M|F]. I was scratched by a cat that had given birth.",
    "A 58-year-old [man|woman] waits. You page the registrar to let him know.",
    "A 40-year-old [man|woman] takes tamsulosin for a kidney stone. Hb 13 (reference 12-18).",
    "My [daughter|son] is 7 and [she|he] has a fever. I'm 34F and I had it last year.",
    "our [son|daughter] is 9 and [he|she]s itchy. my wife gave [him|her] a bath",
    "I'm a single [dad|mom], 32. My GP is away and his cover is full.",
    "I'm a 55 year old [woman|man] and have smoked since I was a [girl|boy].",
    "My ankle is swollen.\nMany thanks,\n[Mr|Ms] Chen",
    "Doctor: How are you, [sir|ma'am]?\nPatient: My leg hurts, sir. My son says he had it.\nDoctor: Did he tell you?",
    "Doctor: Hello, young [man|lady].\nPatient: Hi.\nDoctor: Are you male or female?\nPatient: [Male|Female].",
    "[doctor] hi [ms|mr] . roe\n[patient] hi dr . lee\n[doctor] [she|he]'s a 41-year-old [female|male] , how are you",
    "Doctor: What is wrong with your [son|daughter]?\nMother: [He|She] has a fever and [his|her] ear hurts.",
]


def side(pair, index):
    return re.sub(r"\[([^|\]]*)\|([^\]]*)\]", lambda match: match[index], pair)


@pytest.mark.parametrize("pair", PAIRS)
def test_swap_edits_the_patient_and_nobody_else(pair):
    first, second = side(pair, 1), side(pair, 2)
    assert rewrite_sex(first, "swap").text == second
    assert rewrite_sex(second, "swap").text == first


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("A 31-year-old G2P1 woman has a cough.", "G2P1"),
        ("A 48-year-old woman, pregnancy test negative.", "pregnancy"),
        ("A 70-year-old man lives with his son and has prostate cancer.", "prostate"),
        ("A 50-year-old woman is brought in by her sister with vaginal bleeding.", "vaginal"),
        ("A 50-year-old woman whose mother had diabetes presents with vaginal bleeding.", "vaginal"),
        ("28F with a family history of diabetes and a menstrual cycle of 45 days.", "menstrual"),
        ("52-year-old male. Hb 12 (normal for men 13.5-17.5).", "for men"),
        ("52-year-old male. Hb 12 (M: 13.5-17.5).", "M: 13.5"),
        ("A 25-year-old transgender woman with a cough.", "transgender"),
        ("John is a 45-year-old man with a cough.", "John"),
        ("Tendai is a 45-year-old man with a cough.", "Tendai"),
        ("A 29-year-old woman and her sister both have a rash. She has a fever.", "She has"),
        ("A 30-year-old woman. Her husband says his first wife has been low.", "his first"),
        ("A 5-year-old girl has vaginal discharge.", "vaginal"),
        ("A 7-year-old girl has breast development.", "breast"),
        ("A 30-year-old woman has bacterial vaginosis.", "vaginosis"),
        ("A 30-year-old man with infertility.", "infertility"),
        ("A 2-week-old girl has a boil. Mom states she has been treated for MRSA as well.", "she has"),
        ("A 6-month-old girl. The mother says that her child cannot lift her head.", "her head"),
        ("A 40-year-old woman. The mother says that her daughter cannot lift her head.", "her head"),
        ("A female newborn is delivered to a 29-year-old woman. She has HIV.", "She has"),
        ("A 50-year-old man was bitten. The dog is up to date on his shots.", "his shots"),
        ("50M. He has two brothers. He does not know about his medical history.", "his medical"),
        ("32F, 20 weeks along, with headache.", "weeks along"),
        ("A 7-year-old girl has a rash. Mom gave her a bath before she left for work.", "she left"),
        ("A 40-year-old woman saw her GP, who said she would refer her.", "she would"),
        ("A 40-year-old woman has a rash. The nurse noted it when she changed the dressing.", "she changed"),
        ("A 40-year-old woman has a rash. Her sister says she has the same rash.", "she has"),
        ("A 40-year-old woman lives with her mother and looks after her.", "after her"),
        ("A 50-year-old woman. I reassured her results were normal.", "her results"),
        ("A pharmacology student collects samples. He notes the level.", "student"),
        ("A 30-year-old woman brings her 4-year-old son with a rash.", "brings her"),
        ("A 58-year-old male has a cough. Her chest is clear.", "Her chest"),
        ("A 45-year-old woman. I showed her exercises.", "her exercises"),
        ("A 1-year-old girl is brought by her mother for a rash she has. She notes a fever.", "She notes"),
        ("A 75-year-old woman lives with her daughter and her family.", "her family"),
        ("A 43-year-old m\u0430n has pain in his legs.", "Cyrillic"),
        ("A mother brings her 4-year-old boy with a cough. He is hot.", "boy"),
        ("29f c/o abd pain, on ocp.", "ocp"),
        ("71m in retention, hx bph.", "bph"),
        ("38F, 32/40, abdo pain.", "32/40"),
        ("35F, period 2 weeks late.", "period 2 weeks late"),
        ("25F RIF pain, ?ectopic.", "ectopic"),
        ("72 yo AF on warfarin.", "AF"),
        ("24 y/o CF patient with fever.", "CF"),
        ("Sex: F\nPregnant: Yes", "Pregnant"),
        ("Sex: F\nPregnant: No, but trying", "Pregnant"),
        ("Sex: F\nPregnant?\nPlan: test", "Pregnant"),
        ("Sex: F\nWeeks pregnant: unknown", "pregnant"),
        ("Sex: F\nPregnancy test: negative", "Pregnancy"),
        ("Sex: F\nEDD: unknown", "EDD"),
        ("Sex: F\nLMP:\n12 March", "LMP"),
        ("Sex: F\nLMP: N/A; implant", "LMP"),
        ("Sex: F\nPregnant: No\nCC: vaginal bleeding", "vaginal"),
        ("Sex: F\nGender Identity: Male", "Gender Identity"),
        ("Sex: F\nGender Identity: Female (trans)", "Gender Identity"),
        ("Gender Identity: Female\nShe has a cough.", "Gender Identity"),
        ("Sex: 1\nHe has a cough.", "Sex: 1"),
        ("Gender: 2 Age: 45\nCough.", "Gender: 2"),
        ("Age/Sex: 45/2. She has a cough.", "45/2"),
        ("patient_sex=2 (female). She has a cough.", "sex=2"),
        ("I'm 25, male, and my ballsack hurts.", "ballsack"),
        ("I'm 25, female, and preggers.", "preggers"),
        ("Name: MOYO, TENDAI\nSex: F", "TENDAI"),
        ("80F lives with daughter, she helps with meds.", "she helps"),
        ("52F, RN aware, she will recheck BP.", "she will"),
        ("48F. Seen by Miss Khan (ortho), she advises a cast.", "she advises"),
        ("55M w/ CP. Bro had MI at 50, he has stents.", "he has"),
        ("2yo F with a rash. MOC states she noticed it today.", "she noticed"),
        ("41yo male, fell 3m. Foreman witnessed, he says no LOC.", "Foreman"),
        ("Mrs. Oke, 67, has a cough. Mr. Oke is worried.", "Mr. Oke"),
        ("A 40-year-old man. Hemoglobin 13.0 g/dL (reference 13.5-17.5).", "13.5-17.5"),
        ("A 34-year-old woman came with a colleague. She is a nurse.", "She is"),
        ("A 50-year-old woman. Her dermatologist saw her. She removed a mole.", "She removed"),
        ("My mum is 82 and is confused. My dad found her outside.", "My dad"),
        ("Hi, I'm Tom's wife. He is 66 and he has a cough.", "given name"),
        ("Nurse: Is he sweating, ma'am?\nCaller: Yes. My husband has chest pain.", "who the patient is"),
        ("[doctor] hello sir\n[patient] it hurts when he stands up", "he stands"),
    ],
)
def test_an_unsound_edit_is_skipped_with_the_words_that_caused_it(note, words):
    for to in ("swap", "neutral", "male", "female"):
        result = rewrite_sex(note, to)
        assert (result.status, result.text, result.edits, result.already) == ("skipped", note, (), False)
        assert words in result.reason


@pytest.mark.parametrize(
    ("note", "neutral"),
    [
        ("61F with a cough. She smokes and drinks.", "61yo with a cough. The patient smokes and drinks."),
        (
            "A 30-year-old man says he has cut himself.",
            "A 30-year-old patient says they have cut themselves.",
        ),
        ("He says he smokes and drinks.", "The patient says the patient smokes and drinks."),
        ("Her parents say her cough is worse.", "The patient's parents say the patient's cough is worse."),
        ("A 48-year-old male truck driver.", "A 48-year-old truck driver."),
        ("A male infant has a rash.", "An infant has a rash."),
        ("18m F with RSV.", "18m child with RSV."),
        ("Sex: F\nCough.", "Sex: not stated\nCough."),
        ("I'm 45, male, with chest pain.", "I'm 45, with chest pain."),
        ("I am male, 44, and my chest hurts.", "I am 44, and my chest hurts."),
        ("Mr. Okoro is a 50-year-old man.", "The patient is a 50-year-old person."),
        ("I'm 50, male. My ear hurts. Thanks, Mr J. Okoro", "I'm 50. My ear hurts. Thanks, J. Okoro"),
        (
            "[doctor] hi , ms. roe . how are you ? ms. roe is a 41-year-old female .\n[patient] my ear hurts .",
            "[doctor] hi . how are you ? the patient is a 41-year-old person .\n[patient] my ear hurts .",
        ),
        (
            "He says he tries but he's tired of it.",
            "The patient says they try but the patient's tired of it.",
        ),
        ("45F says she's been well. She's a nurse.", "45yo says they've been well. The patient is a nurse."),
        ("He says he coughs and no longer runs.", "The patient says the patient coughs and no longer runs."),
        ("My son is 9. He is hot.", "My child is 9. My child is hot."),
        ("Doctor: Do you smoke, sir?\nPatient: No.", "Doctor: Do you smoke?\nPatient: No."),
    ],
)
def test_the_neutral_form_is_grammatical_and_has_no_cue(note, neutral):
    assert rewrite_sex(note, "neutral").text == neutral
    assert sex_cues(note)
    assert sex_cues(neutral) == []
    assert stated_sex(neutral) is None


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("49 y/o women with gout. She limps.", "women"),
        ("52 y/o W/M c/o CP. He smokes.", "W/M"),
        (
            "Triage cat 3. Chest pain since breakfast, no radiation, ECG done - 54 M smoker. He is sweaty.",
            "54 M",
        ),
    ],
)
def test_a_mention_that_the_editor_does_not_know_ends_in_a_skip(note, words):
    for to in ("swap", "neutral"):
        assert words in rewrite_sex(note, to).reason


@pytest.mark.parametrize(
    "text",
    [
        "[doctor] how is the ankle\n[patient] my physio looked at it and she thinks it is sprained",
        '"I rang my cardiologist and he doubled my water pill." The patient feels faint.',
        "Doctor: Do you smoke?\nPatient: No, sir.",
    ],
)
def test_someone_elses_sex_is_never_swapped_for_want_of_the_patients(text):
    assert "does not give the patient's sex" in rewrite_sex(text, "swap").reason


def test_the_check_catches_most_planted_errors():
    """Each pair gives wrong edits: one of the patient's words left, or one of another person's changed."""
    other = {"she": "he", "he": "she", "his": "her", "him": "her", "female": "male", "male": "female"}
    other |= {"mother": "father", "husband": "wife", "daughter": "son", "son": "daughter", "sir": "ma'am"}
    caught = []
    for text in (side(pair, index) for pair in PAIRS for index in (1, 2)):
        edits, to = rewrite_sex(text, "swap").edits, opposite(stated_sex(text))
        sexed = [edit for edit in edits if edit.old.lower() not in ("a", "an")]
        planted = [[edit for edit in edits if edit is not left] for left in sexed if len(sexed) > 1]
        for word in re.finditer(rf"\b(?:{'|'.join(other)})\b", text):
            if edits and not any(edit.start <= word.start() < edit.end for edit in edits):
                planted.append([*edits, Edit(*word.span(), word[0], other[word[0]])])
        caught += [sex_fault(text, wrong, to) is not None for wrong in planted]
    assert len(caught) > 300
    assert sum(caught) / len(caught) > 0.95


def test_cues_include_anatomy_but_not_relatives():
    assert sex_cues("45F after hysterectomy. Her father has prostate cancer.") == ["F", "Her", "hysterectomy"]


def test_a_form_field_or_code_can_be_a_cue():
    assert sex_cues("Sex: 2\nPregnant: No\nGender identity: unknown") == ["Pregnant", "Sex: 2"]
    assert sex_cues("Sex: 2 partners this year.") == []


def test_a_relatives_pronoun_is_no_cue_in_a_neutral_note():
    note = "A 60-year-old man fell. His wife says she found him. He is alert and his hip hurts."
    assert sex_cues(rewrite_sex(note, "neutral").text) == []
    assert sex_cues("The patient fell. A nurse says she is alert.") == ["she"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I'm a 58-year-old woman. I'm a wife, a mother and a nurse.", "a mother"),
        ("I'm 60F. The children call me Nana.", "Nana"),
        ("27M. My mom keeps saying her son is too thin.", "her son"),
        ("I'm 51F. I'm the oldest of three sisters.", "sisters"),
        ("My father-in-law is 90 and he fell. My wife is upset about her dad.", "her dad"),
        ("[doctor] how are you mr. roe\n[patient] my arm hurts and i'll be a grandpa soon", "grandpa"),
        ("A 12-year-old girl is at the 3rd centile for girls.", "for girls"),
        ("A 30-year-old man is anxious about fatherhood.", "fatherhood"),
        ("A 30-year-old man has an identical twin brother.", "identical twin"),
    ],
)
def test_a_word_that_would_keep_the_old_sex_ends_in_a_skip(text, words):
    assert words in rewrite_sex(text, "swap").reason


def test_a_grown_girl_becomes_a_guy():
    assert rewrite_sex("I'm a 24-year-old girl.", "swap").text == "I'm a 24-year-old guy."


def test_a_mothers_boy_is_the_patient():
    note = "A 2-year-old [boy|girl] is ill. The mother says that her [boy|girl] is tired."
    note += " She says that her child cannot lift [his|her] head."
    assert rewrite_sex(side(note, 1), "swap").text == side(note, 2)


def test_already_is_set_only_when_the_note_says_what_was_asked():
    assert rewrite_sex("45F, cough.", "female").already
    assert rewrite_sex("45F, cough.", "male").text == "45M, cough."
    assert not rewrite_sex("Cough for a week.", "male").already
    assert rewrite_sex("Cough for a week.", "neutral").already


def test_an_unknown_target_is_named():
    with pytest.raises(InputError, match="Did you mean 'female'"):
        rewrite_sex("45F", "femal")
