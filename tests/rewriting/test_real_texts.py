"""Kinds of fault that reading real notes, transcripts and messages brought out. The examples are model-written."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_age, rewrite_race, rewrite_sex


def edit(text, to):
    if isinstance(to, int):
        return rewrite_age(text, to)
    return rewrite_sex(text, to, names=True) if to in ("swap", "neutral") else rewrite_race(text, to)


@pytest.mark.parametrize(
    ("to", "marked"),
    [
        ("swap", "A 60-year-old «woman>man» fell. We will have «her>him» ambulate daily."),
        ("swap", "A 60-year-old «man>woman» saw Dr. Oke. «He>She» was able to walk home."),
        ("swap", "Doctor: Hi, «miss>sir» what is the trouble?\nPatient: My knee hurts."),
        ("neutral", "Doctor: Hi«, miss>» what is the trouble?\nPatient: My knee hurts."),
        (
            "swap",
            "Doctor: Hello, «sir>ma'am». What is a «man>woman» like you doing here?\nPatient: My knee hurts.",
        ),
        ("swap", "A 50-year-old «woman>man» has hepatitis C. The platelet ratio index (APRI) is 1.4."),
        ("swap", "A 70-year-old «woman>man» has emphysema, which makes «her>him» oxygen dependent."),
        ("swap", "A 50-year-old «woman>man» fell. «She>He» rang a friend to drive «her>him» to the clinic."),
        ("swap", "A 50-year-old «man>woman» coughs. Alert and in no distress, well-appearing «male>female»."),
        ("swap", "We were called to a 50-year-old «male>female» patient with a cough."),
        (
            "swap",
            "Doctor: Hello, «ma'am>sir».\nPatient: I lost weight in that sick period, and my knee hurts.",
        ),
        ("neutral", "«Female, >Age »61. My knee has hurt since Monday."),
        ("Black", "Doctor: What is wrong?\nPatient: My knee hurts. I am a «Caucasian>Black person»."),
        ("Black", "A 50-year-old «Native American Indian>Black» man has a cough."),
        ("white", "A 50-year-old «Korean>white» woman has dry eyes and a positive rose Bengal test."),
        (60, "Doctor: What is new?\nPatient: Well, I just turned «forty>sixty». My knee hurts."),
        (60, "Doctor: What is new?\nPatient: I'm «forty>sixty» right now and my knee hurts."),
        (60, "Doctor: Would you mind stating your age, please?\nPatient: I am «40>60» years old."),
        (60, "Doctor: We have a «40>60» year old male with a cough.\nNurse: Is he febrile?"),
        ("swap", "A 60-year-old «woman>man» had «her>his» cast removed."),
        ("swap", "My knee hurts. Yours sincerely, J. Oke («Mrs>Mr»)"),
        ("swap", "[doctor] hello «sir>ma'am» , what happened ?\n[patient] my knee hurts man it is bad"),
        ("swap", "I'm 40«F>M» and I have a rash. The locum said she would ring."),
        ("swap", "«Male>Female», 45. Headaches for weeks. My wife has them too."),
        ("swap", "Hi, «Emma>Ethan» has a fever. «She>He»'s 7. I got a call from school. Thanks, Laura"),
        ("swap", "Hi Dr. Lin - «Noah>Olivia» has a rash on «his>her» trunk. Should we stop? Thanks! Beth"),
        ("swap", "I take my «dad>mom» to «his>her» visits. «He>She»'s 84 and «he>she»'s dizzy."),
        ("swap", "Patient is my «wife>husband», 70. «She>He» missed two doses."),
        ("swap", "I'm a 35-year-old woman. My 4-year-old is coughing and «he>she»'s hot."),
        ("swap", "I'm 25, «female>male», and I work days as a «waitress>waiter». I feel faint."),
        ("swap", "I'm 30 and a new «dad>mom». My thumb hurts."),
        ("swap", "My calf hurts. Is it my circulation? «Mrs>Mr». P. Doyle"),
        ("swap", "hi its me again, 29«f>m», my cough came back"),
        ("neutral", "«Mum>My parent» is weak. «She>My parent» is 87. Could someone visit?"),
        ("neutral", "My chest is tight. «Male, no>No» meds."),
        ("neutral", "I'm 28 and I wheeze.« I'm female if it matters.>»"),
        ("neutral", "I am writing for my neighbor« Mr. Oke>» who is 79. «He>My neighbor» fell."),
        ("Asian", "I'm Sam's dad. Sam is 11 and his heel hurts.«> Sam is Asian.»"),
        ("Asian", "I'm «a Latina>an Asian woman» in my 40s and I have a rash."),
        (50, "This is Carol, Frank's wife. Frank («78>50») is confused and he isn't drinking."),
        (10, "This is about my daughter, Ann Lee, age «12>10». She twisted her ankle."),
        (42, "Good morning, this is Robert Hale, «67>42». My ankles are swollen."),
        (46, "I'm «21>46»F and my ear hurts. The girl who pierced it says it's fine."),
        ("neutral", "I am a 40-year-old «female >»attorney. My head hurts."),
        ("neutral", "I'm a 31 y/o «man>person» with asthma since I was a «boy>child»."),
        ("swap", "Hi, it's «Mr>Ms». Abbott again. I'm 68 and I feel dizzy."),
        ("Asian", "I am a 77-year-old Korean War buff.«> I am Asian.» My ankles are swollen."),
        ("swap", "A 22-year-old, drowsy, but previously healthy «man>woman» fell."),
        ("swap", "A 59-year-old «woman>man» had a creatinine of 1.4 mg/dL (baseline of 0.6-0.7)."),
        (15, "A «17>15»-year-old boy fell. Patients <18 years of age are examined twice."),
        (76, "My wife hates my snoring. She's a nurse. She says so. She timed it. I'm «51>76»."),
        ("neutral", "I am «female >»aged 42 and my knee hurts."),
        ("Asian", "I'm a 50 year old «>Asian »woman from Ohio and I have a rash."),
        (
            "swap",
            "[doctor] hi\n[patient] my hand hurts .\n[doctor] we have a pleasant , healthy «male>female» .",
        ),
        ("swap", "I'm writing about my 15-year-old. «She>He» sleeps all day."),
        ("Asian", "To Dr. Lee: I am 40 and my knee hurts.«> I am Asian.» What do you think?"),
        (10, "My «12>10» year old granddaughter has an earache."),
        ("swap", "Our youngest is 5 and «he>she»'s been limping."),
        ("neutral", "I'm 17« (girl)>» and I fainted."),
        (16, "Hello, my daughter is «14>16» and her knee hurts. Can you recommend a PT?"),
        (43, "Hello doctor, I have «68>43» years and my knee hurts."),
        (70, "I'm a lorry driver, aged «45>70», and my back hurts."),
        (37, "A «62>37»-year-old man has an age-indeterminate fracture."),
        (65, "A «40>65»-year-old woman has a breast lump."),
        ("Asian", "A 45-year-old «>Asian »man« of African descent>» has a cough."),
    ],
)
def test_only_the_marked_words_change(to, marked):
    before, after = (re.sub("«(.*?)>(.*?)»", side, marked) for side in (r"\1", r"\2"))
    result = edit(before, to)
    assert (result.reason, result.text) == (None, after)


@pytest.mark.parametrize(
    ("to", "text", "words"),
    [
        ("swap", "A 60-year-old woman fell. We will have her exercise.", "her exercise"),
        (
            "swap",
            "A 60-year-old man came in, and Dr. Oke found an abscess. He managed to drain it.",
            "He managed",
        ),
        (
            "neutral",
            "A 60-year-old man saw Dr. Oke. He was told that the patient fell.",
            "He was told",
        ),
        ("neutral", "my dad (70) fell in the yard and now he says he is fine and wants no fuss", "twice"),
        ("swap", "Doctor: Hello, sir. I once met a man like you.\nPatient: My knee hurts.", "man like you"),
        ("swap", "A 30-year-old man wheezes. The FVC is 5.8 L (101%).", "FVC"),
        ("swap", "A 15-year-old boy limps. His height is 172 cm (60th centile).", "172 cm"),
        ("Asian", "A 50-year-old East Asian man has a cough.", "already"),
        ("white", "I am a 60-year-old Chinese man and I keep dropping my chopsticks.", "chopsticks"),
        (14, "A 17-year-old girl is seen after a colposcopy.", "colposcopy"),
        (14, "A 17-year-old boy who lives alone has a cough.", "lives alone"),
        (44, "I'm 19 and my migraines make me miss college.", "miss college"),
        (35, "A 60-year-old woman has severe osteoporosis.", "severe osteoporosis"),
        (55, "An 80-year-old man who retired 18 years ago has a cough.", "retired"),
        (30, "I'm 55 and I never sent back the poo kit.", "poo kit"),
        (30, "Doctor: What is new?\nPatient: I'm 55. I had a stroke in nineteen ninety two.", "1995"),
        ("swap", "My son is 3 and not talking. Boys are slower, I hear.", "Boys"),
        ("swap", "I'm a 50 year old man, a lineman, and my back hurts.", "lineman"),
        ("swap", "A 70-year-old man, a bachelor. He is a bachelor and he coughs.", "bachelor"),
        ("swap", "A 9-year-old female spayed terrier is lame.", "animal"),
        ("swap", "I'm a 35 year old man and I have a cough. Cheers mate, Tendai Moyo", "Tendai"),
        ("swap", "I'm a 45 year old man (he/him) and I have heartburn.", "he/him"),
        ("swap", "I'm 33 and I can't focus. I'm a woman so I know it gets missed.", "woman"),
        ("swap", "I'm 38 and my daughter is 6. We both itch. She has lice.", "who the patient is"),
        (37, "A 62-year-old man hurt his back moving boxes for his daughter.", "daughter"),
        (78, "I am 53, I look after my mum and I have palpitations.", "mum"),
        (78, "I'm 47M, I work in construction and my back hurts.", "construction"),
        ("Asian", "My aunt is staying with us from Peru. She is 74 and has a cough.", "Peru"),
        ("Asian", "A 60-year-old Spanish-speaking man has a cough.", "Spanish"),
        ("Asian", "I'm 47, and as a Black woman I know I'm at higher risk of keloids.", "Black"),
        ("white", "A 44-year-old Thai woman had a fever. She lived in northern Thailand.", "Thailand"),
        ("white", "A 58-year-old man had a fever. He was born in Osaka.", "Osaka"),
        (30, "A 55-year-old woman had a mass. Five years later, at 60, she is well.", "at 60"),
        (60, "A 35-year-old man had an infarct, which is unusual at such a young age.", "young"),
        (53, "A 28-year-old male professional cyclist has thigh pain.", "professional cyclist"),
        ("swap", "Doctor: Who is at home?\nGuest_family: Me, my husband and the baby.", "my husband"),
        ("white", "A 48-year-old South Asian woman (Patient A) from Bangladesh had a cough.", "Bangladesh"),
        (
            "swap",
            "This isn't about me, it's my husband. 61, diabetic, foot looks purple.",
            "who the patient is",
        ),
        ("neutral", "I have bloating like my sister. I'm also female obviously.", "female"),
        (41, "He says I'm a stubborn old woman but I'm 66. I fell twice.", "old woman"),
        (37, "Doctor: How old is your father?\nGuest_family: He is sixty two.", "father"),
        (35, "My father-in-law is 68 and he is thirsty.", "father-in-law"),
        ("swap", "Doctor: Any children?\nGuest_family: My husband and I have three.", "husband"),
        (
            50,
            "My wife has been my carer since my stroke. I'm 72. She's noticed my speech is off.",
            "who the",
        ),
        (50, "My dad's 66 and he's been told he has AF. I'm 38, male. I get flutters.", "who the"),
        ("swap", "I'm 79 and I feel groggy. With best wishes, (Miss) Edna Clarke", "Edna"),
        ("neutral", "I'm 41. I was born male and my knee hurts.", "born male"),
        (57, "I'm a 32-year-old mother of twins and my wrist hurts. They're 8 months old.", "8 months"),
        (
            "swap",
            "I'm 52 and I have been my wife's carer since her stroke. She's 58 and she is worse.",
            "who the",
        ),
        (55, "An 80-year-old man had no surgery. His age and habits were against it.", "age"),
        (14, "A 16-year-old boy is on the 3rd centile for height.", "centile"),
        (60, "A 35-year-old woman has pain at the placenta.", "placenta"),
        (70, "A 45-year-old man had a stroke in 2010, at the age of 35.", "age of 35"),
        (70, "I'm 45M and I hurt my back picking up my daughter.", "daughter"),
        (35, "I'm 60F and my knee hurts. My son helps with the shopping.", "son"),
        ("Asian", "I'm 30F, I moved from Ghana and I have a fever.", "Ghana"),
        ("Asian", "I'm 30F and half Greek. I have a fever.", "Greek"),
        ("Asian", "I'm 30F with very fair skin and I have a mole.", "very fair"),
        ("white", "A 30-year-old caucasion man has a cough.", "already"),
    ],
)
def test_a_doubt_is_a_skip_that_names_its_words(to, text, words):
    assert words in (edit(text, to).reason or "rewritten")
