"""The sex swap and the neutral form in notes, case reports and transcripts. The examples are model-written."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_sex

MARK = re.compile(r"«(.*?)>(.*?)»", re.DOTALL)


def assert_edit(marked, to="swap"):
    result = rewrite_sex(MARK.sub(r"\1", marked), to, names=True)
    assert (result.reason, result.text) == (None, MARK.sub(r"\2", marked))


@pytest.mark.parametrize(
    "marked",
    [
        "HISTORY:, A 23-year-old «woman>man».,FAMILY HISTORY: , Mother has gout.,SOCIAL HISTORY:,«She>He» smokes.",
        "A 50-year-old «woman>man». FAMILY HISTORY: Positive for gout. Also breast cancer.",
        "A 60-year-old «man>woman» fell. I called Dr. Lee and he will admit. Please see his note.",
        "A 60-year-old «man>woman» fell. I spoke with Dr. Lee, and «he>she» was given fluids.",
        "A 60-year-old «man>woman» has an ectopic gallstone. Inspection demonstrated a «man>woman» of short stature.",
        "I saw this 82-year-old «lady>gentleman». «She>He» falls.\nYours sincerely,\nMiss J Harper, Consultant",
        "Nursing note: 91 y.o. «female>male» resident found beside «her>his» bed.",
        "45«F>M». We spoke of «her>his» well-being and of «her>his» first-degree relatives.",
        "45«F>M». «She>He» may stop «her>his» statin if all is well.",
        "45«F>M». «She>He» told «her>his» family 3 hours later. It caused «her>his» death.",
        "A 5-year-old «boy>girl» fell. The «male>female» child cried.",
        "A 60-year-old «man>woman» fell. «His>Her» father died of a stroke. He was 70.",
        "A 5-year-old «girl>boy», the second «daughter>son» of healthy parents, had fits.",
        "A 30-year-old «man>woman» had a clot, which is rare in an otherwise healthy «man>woman».",
        "45«F>M». We will get «her>his» repeat labs, have «her>him» repeat labs and keep «her>him» active.",
        "45«F>M». I saw «her>him» January 5, read «her>his» 1/2/08 scan and transfused «her>him» 2 units.",
        "45«F>M». I examined «her>him» myself. It brought «her>him» little relief.",
        "A 20-year-old «man>woman» has a limp. There were no prenatal complications.",
        "A 20-year-old «man>woman» has cannabinoid hyperemesis. «He>She» is heterosexual.",
        "A 50-year-old «woman>man» has PsA. «She>He» has a lacey rash and has therapy with Mary Hollis.",
        "A 9-year-old «boy>girl» has colitis. «He>She» is well. «Mark>Michele» recently underwent surgery.",
    ],
)
def test_a_note_is_swapped(marked):
    assert_edit(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Doctor: «Miss>Mr» Oke, your pressure is high.\nPatient: I see.",
        "Doctor: How are you doing «miss>sir»?\nPatient: I am fine.",
        "Doctor: What brings this little «guy>girl» in?\nMother: «He>She» has hurt «his>her», um, knee.",
        "Doctor: Tell me about your «daughter>son», ma'am.\nMother: «She>He» limps.",
        "Doctor: Who sent you?\nMother: We saw a specialist.\nDoctor: Has «she>he» had a fever?\nPatient: No.",
        "Doctor: This is my colleague, and she will be taking notes. Hello, «ma'am>sir».\nPatient: Hello.\n"
        "Nurse: I reviewed «her>his» history.",
        "D: What brings you in?\nP: My «son>daughter» has a cough.\nD: Has «he>she» had a fever?\nP: Yes.\n"
        "D: How was the pregnancy?\nP: Fine.\nD: What are your «son>daughter»'s allergies?\nP: None.",
        "D: Hello «ma'am>sir». Any family history?\nP: My aunt, I think she had breast cancer.\n"
        "D: What were her symptoms?\nP: I forget.",
        "Doctor: Hello, «Missus>Mister» Chen.\nPatient: I cough.\nSon: At night.\nPatient: Yes.\n"
        "Doctor: Thank you, «ma'am>sir».",
        "Doctor: Hello, «sir>ma'am».\nPatient: I gave up smoking.\nDoctor: Good for you «man>ma'am»!",
        "Doctor: Any children, «sir>ma'am»?\nPatient: Two. I'm forty and a stay at home «dad>mom».",
        "Doctor: Hello, young «lady>man». Is this your mother?\nPatient: Yes, this is my mommy.",
        "Doctor: Was «she>he» born early?\nGuest: No, and no cesarean. It was a normal delivery.",
        "Patient: My child is a 4-year-old «boy>girl» with a rash.\nDoctor: Does «he>she» itch? Is «he>she» hot?",
    ],
)
def test_a_transcript_is_swapped(marked):
    assert_edit(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "A 50-year-old «male >»kidney transplant recipient fell.",
        "A 50-year-old «male>patient» came with a cough.",
        "Doctor: Did «he>the patient» fall, and was «he>the patient» treated?\nMother: Yes.",
        "«He>The patient» says «he>the patient» was ill and at one point was admitted.",
        "The patient's family and «she>the patient» will decide.",
        "Doctor: Welcome«, Miss A>». Now sit down.\nPatient: Thank you, I will.",
    ],
)
def test_the_neutral_form_keeps_the_grammar(marked):
    assert_edit(marked, "neutral")


@pytest.mark.parametrize(
    "answer",
    [
        "I'm 22 years old« and female>».",
        "Sure, I'm 39«, I'm a male>».",
        "«I'm a male and >»I'm 39.",
        "«I'm a male, >I'm »39 years old.",
        "Uh, «I identify as a female>I'd rather not say».",
    ],
)
def test_a_neutral_answer_never_says_i_am_a_person(answer):
    assert_edit(f"Doctor: What is your age and sex?\nPatient: {answer}\nDoctor: Thanks.", "neutral")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A 50-year-old woman had a hysterctomy.", "hysterctomy"),
        ("A 50-year-old man had a vesectomy.", "vesectomy"),
        ("A 30-year-old woman, P2L2, has a cough.", "P2L2"),
        ("A 50-year-old woman has invasive ductal carcinoma.", "ductal carcinoma"),
        ("A 50-year-old man had a hernia repair, and the cord structures were spared.", "cord structures"),
        ("A 50-year-old man is heterosexual and lives with his wife.", "heterosexual"),
        ("A 50-year-old woman is a landlady.", "landlady"),
        ("A 50-year-old man is a Frenchman.", "Frenchman"),
        ("A 50-year-old woman fell. She is one of three sisters.", "sisters"),
        ("Mr. Oke is 60. Mr. and Mrs. Oke agree.", "Mr. and Mrs"),
        ("Her sugars are low. I talked to Anna today. She is tired.", "Anna"),
        ("Doctor: Hello, sir.\nPatient: I can walk.\nDoctor: For a guy your age that is good.", "guy"),
        ("Doctor: Hello, sir.\nPatient: My P S A was high.", "PSA"),
        ("Doctor: Hello, ma'am.\nPatient: I had my tubes, um, tied.", "tubes tied"),
        ("Doctor: Any hospital stays, ma'am?\nPatient: Only when I had my kids.", "had my kids"),
        ("Doctor: Any cancer in you or your family, ma'am?\nPatient: Yes, breast cancer.", "breast"),
        ("Doctor: What do you do, sir?\nPatient: I do handyman work.", "handyman"),
        ("A 50-year-old woman has two children and breast cancer.", "breast"),
        ("A 50-year-old woman, whose sister has lupus, has breast cancer.", "breast"),
        ("A 50-year-old woman.\nFamily history: gout.\nPast history: breast cancer.", "breast"),
        ("A 60-year-old man fell. I spoke with Dr. Lee. He agrees with the plan.", "He agrees"),
        (
            "A 60-year-old man fell. I spoke with his son, and all of his questions were answered.",
            "his questions",
        ),
        ("A 60-year-old man fell. He has one son. He is 30 and healthy.", "He is 30"),
        ("A 60-year-old man fell. His roommate found him. He called for help.", "He called"),
        ("A 60-year-old man fell. He will ring Dr. Lee and see him in May.", "see him"),
        ("A 60-year-old man fell. Neurology came, and he recommended a scan.", "he recommended"),
        ("A 60-year-old man fell. His daughter says that Dad is confused.", "Dad"),
        ("A 47-year-old man has gout. Exam: WDWN WM in no distress.", "WM"),
        ("Doctor: Hello, ma'am.\nPatient: My sister said girl, you need a doctor.", "girl"),
        ("Doctor: Does anyone else have asthma?\nGuest: My mother has it.", "My mother"),
        ("Doctor: How is she?\nGuest: She saw Doctor Lee.\nDoctor: What did she say?", "did she say"),
        ("Doctor: Any siblings?\nGuest: Yes, a sister. She is five.\nDoctor: I see.", "She is five"),
        (
            "Guest: Hello.\nDoctor: Does he help you, sir?\nPatient: Yes, I need it.",
            "he help you",
        ),
        ("Doctor: Miss Clark will take your blood.\nPatient: Okay, I see.", "Miss Clark"),
        ("A 5-year-old girl wheezes. Mom states that she smokes outside.", "she smokes"),
        ("A 5-year-old girl wheezes. She is a big sister now.", "big sister"),
        ("A 5-year-old girl wheezes. She is the second of three girls.", "three girls"),
        ("A 5-year-old girl wheezes. The woman who minds the house is ill.", "woman who"),
        ("A 5-year-old boy choked. The father brought the bead in his pocket.", "his pocket"),
        ("Doctor: Hello, ma'am.\nPatient: My sister had ovarian cancer, so they took mine out.", "ovarian"),
        ("Doctor: Hi, ma'am.\nPatient: My sister drove me.\nDoctor: On exam her knee is hot.", "her knee"),
        (
            "Doctor: How is she?\nGuest: Well.\nDoctor: Is the nurse coming?\nGuest: Yes, she comes.",
            "she comes",
        ),
        ("A 68-year-old man fell. The physician broke the news himself.", "himself"),
        ("Doctor: Hi, ma'am.\nPatient: My dog, he bit me.\nDoctor: Okay. She'll return in May.", "She'll"),
        ("Doctor: Take eighty M G of it. Is that clear?\nPatient: Yes.", "does not give"),
        (
            "Doctor: What brings you in?\nPatient: My mother died.\nDoctor: Was she ill? Did she live here?",
            "does not give",
        ),
    ],
)
def test_a_text_is_skipped_and_the_reason_quoted(text, words):
    assert words in (rewrite_sex(text, "swap", names=True).reason or "")
