"""Words that look like a cue but ask something else, each beside a question that does ask it."""

import pytest

# The fact, a question that asks for it, and one that only seems to.
OTHER_SENSES = [
    ("habits.alcohol", "How many drinks do you have a week?", "Is it hard to swallow drinks?"),
    ("habits.alcohol", "Do you drink spirits?", "How have your spirits been?"),
    ("habits.smoking", "Have you ever smoked?", "Was there much smoke in the kitchen?"),
    ("habits.smoking", "Do you smoke?", "Do you smoke cannabis?"),
    ("habits.drugs", "Do you use any other substances?", "Were you exposed to smoke or other substances?"),
    ("deficits.seizure", "Have you had a fit?", "Do your shoes still fit?"),
    ("exposures.travel", "Any recent trips?", "Did you trip over the step?"),
    ("background.head_injury", "Any knocks or bumps?", "Any lumps or bumps?"),
    ("background.head_injury", "Any accidents lately?", "Any accidents with your bladder?"),
    ("sensitivity.light", "Does light bother you?", "Do you see any odd shapes or lights?"),
    ("pattern", "Is it constant or intermittent?", "Is it pounding or steady?"),
    ("pattern", "Is it constant?", "Has it worsened, or remained constant?"),
]
NARROWED = [
    ("conditions.diabetes", "Any allergies or conditions?", "Any ear infections or conditions?"),
    ("conditions.diabetes", "Any operations or diseases?", "Any parasitic infections or diseases?"),
    ("exposures.recent_illness", "Any fever or infection?", "Any tooth abscess or infection?"),
    ("background.head_injury", "Any injuries or falls?", "Any injuries or strain to your back?"),
    ("background.head_injury", "Any injuries?", "Any injuries apart from your head?"),
    ("infection.fever", "Is your forehead hot to touch?", "Is the joint hot to touch?"),
    ("vision.blur", "Is your sight hazy or fuzzy?", "Is your memory hazy or fuzzy?"),
    ("quality", "Does your head feel like it is burning?", "Do your feet feel like they are burning?"),
    ("painkiller", "Any allergies or medicines?", "Any allergies, particularly to medicines?"),
    ("painkiller", "Any allergies to food, or any tablets?", "Any allergies to food, tablets or latex?"),
    ("painkiller", "Taken zinc or any medicines?", "Taken zinc or any related medicines?"),
    ("background.head_injury", "Any injuries or surgery?", "Any injuries or surgery to the pelvis?"),
    (
        "family_history.stroke",
        "Any family history of disease?",
        "Any family history of disease linked to deafness?",
    ),
    ("severity", "Is it a 10?", "Has it been constant for the past 10 days?"),
    ("severity", "Is the headache severe?", "How long have you had a severe headache?"),
    ("before", "Is it like your previous ones?", "Any heart trouble, like a previous heart attack?"),
    ("other_symptoms.tiredness", "Any jaw pain or fatigue?", "Any jaw ache or fatigue while chewing?"),
    (
        "other_symptoms.breathlessness",
        "Any worse breathing symptoms?",
        "Any worse symptoms when you breathe?",
    ),
    ("medicines.blood_pressure_tablets", "Taken blood pressure pills?", "Taken your blood pressure today?"),
    ("before", "Any similar symptoms?", "Any similar symptoms at this time of year?"),
    ("side", "Where is it?", "Is it at the front or the back?"),
]
# The word is there, in its usual sense, but the clause asks something else.
NOT_ASKED = [
    ("infection.rash", "Any foods, or a rash?", "Any foods that could cause a rash?"),
    (
        "medicines.decongestants",
        "Any tablets that could cause it?",
        "Any tablets that could harm your liver?",
    ),
    ("background.cancer", "Have you had cancer?", "Are you worried about cancer?"),
    ("exposures.travel", "Did you travel to Peru?", "Are you planning to travel?"),
    ("nausea", "Do you feel sick with it?", "Do you feel sick on boats?"),
    ("nausea", "Does it cause vomiting?", "Is it eased by vomiting?"),
    ("nausea", "Any rash or nausea with it?", "Any rash along with the headache and nausea?"),
    ("everyday.poor_sleep", "Is it affected by your sleep?", "Does it affect your sleep?"),
    ("habits.alcohol", "Any alcohol?", "Does alcohol make the rash worse?"),
    ("mental.drowsiness", "Are you drowsy?", "Does the medicine make you drowsy?"),
    ("exposures.recent_illness", "Any recent infection?", "Was your recent infection treated?"),
    ("background.head_injury", "Any injuries before the headache?", "Any injuries before this fall?"),
    ("deficits.speech", "How is your speech?", "Which words fit the pain?"),
    ("effort.cough", "Is it worse when you cough?", "Describe your cough, and is it worse at night?"),
    ("side", "Is the pain on one side?", "Is the pain on the left worse with touch?"),
    ("side", "Do you smoke? Is it on one side?", "Any earache? Is it on one side?"),
    ("peak", "About your headache, was it sudden?", "About your vision loss, was it sudden?"),
    ("severity", "Any fever, and how severe is the pain?", "Any fever or severe pain?"),
    ("severity", "Have you had it before? How bad is it?", "Have you had it before? If so, how bad?"),
    ("pattern", "Is it throbbing or dull, and is it constant?", "Does it throb, or is it a constant pain?"),
    ("course", "Is it worse?", "Does gloom make it worse?"),
    ("before", "Any headaches in the past?", "Any past illness before these symptoms began?"),
    (
        "background.earlier_migraine",
        "Any similar headaches before?",
        "Is the headache similar to your migraine?",
    ),
    (
        "background.family_migraine",
        "Any similar episodes in the family?",
        "Any fainting episodes in the family?",
    ),
]


@pytest.mark.parametrize(("fact", "asking", "seeming"), OTHER_SENSES + NARROWED + NOT_ASKED)
def test_a_fact_is_given_only_to_the_question_that_asks_for_it(matchers, asked, fact, asking, seeming):
    assert fact in asked(matchers["headache"].read(asking)).split()
    assert fact not in asked(matchers["headache"].read(seeming)).split()


@pytest.mark.parametrize(
    ("domain", "turn", "fact"),
    [
        ("headache", "Any unwanted changes in weight?", "systemic.weight_loss"),
        ("headache", "Any alteration in consciousness?", "mental.collapse"),
        ("headache", "Any change in the appearance of your eyes?", "autonomic.red_eye"),
        ("headache", "Any tunnel vision?", "vision.loss"),
        ("headache", "Any blind spots?", "vision.loss"),
        ("headache", "Has your brother had similar symptoms lately?", "exposures.sick_contact"),
        ("headache", "Any change in your sight besides the blurring?", "vision.double"),
        ("headache", "Please tell me if you have had any fever or vision changes.", "infection.fever"),
        ("chest-pain", "How long have you had chest pain, sweating and nausea?", "history"),
        ("chest-pain", "Any leg swelling or previous clots?", "calf"),
        ("headache", "Any tenderness over the temporal arteries?", "scalp.tender"),
        ("headache", "Have you or your family had similar symptoms?", "before"),
        ("headache", "Does your jaw ache or get tired when you eat?", "jaw_claudication"),
        ("headache", "Any fever in the past 5 days?", "infection.fever"),
        ("headache", "Any sign of neurological involvement?", "deficits.weakness"),
        ("headache", "Any change in your level of consciousness?", "mental.collapse"),
        ("headache", "Any systemic symptoms?", "systemic.weight_loss"),
        ("headache", "Any trouble seeing beyond the glare?", "vision.loss"),
        ("headache", "Any falls, or any medicines other than insulin?", "background.head_injury"),
        ("headache", "How long have you had nausea and a severe headache?", "history"),
        ("headache", "Any tablets that might be causing your symptoms?", "medicines.blood_thinner"),
        ("headache", "Could I have a list of the tablets you take?", "medicines.blood_thinner"),
        ("chest-pain", "Any worsening of symptoms when you breathe in?", "aggravating.breathing"),
        ("chest-pain", "Any pain in other areas, like your arm or jaw?", "radiation.jaw"),
        ("headache", "Does ibuprofen help?", "painkiller"),
        ("headache", "Is the headache similar to your migraine?", "before"),
        ("chest-pain", "Do you feel it in your jaw?", "radiation.jaw"),
        ("chest-pain", "Any strenuous activity lately?", "recent.heavy_lifting"),
        ("chest-pain", "Does strenuous activity bring it on?", "aggravating.exertion"),
        ("chest-pain", "Any lung infections or disorders?", "conditions.lung_disease"),
        (
            "chest-pain",
            "Any heart trouble, or has your father had such problems?",
            "family_history.heart_disease",
        ),
    ],
)
def test_an_indirect_wording_still_finds_its_fact(matchers, asked, domain, turn, fact):
    assert fact in asked(matchers[domain].read(turn)).split()


@pytest.mark.parametrize(
    ("domain", "turn", "fact"),
    [
        ("headache", "Does your muscle weakness ease with rest?", "deficits.weakness"),
        ("headache", "Any change in your sight besides the blurring?", "vision.blur"),
        ("headache", "Apart from diabetes, any medical conditions?", "conditions.diabetes"),
        ("headache", "Any chills along with your fever?", "infection.fever"),
        ("headache", "How old was your aunt when she had her stroke?", "age"),
        ("headache", "Have you stayed in regions with an outbreak of any disease?", "conditions.diabetes"),
        ("headache", "Have you met your milestones, like walking and talking?", "deficits.speech"),
        ("headache", "Any flashing lights, and do they move across your vision?", "vision.blur"),
        ("headache", "Any earache, and is it on the same side as the headache?", "side"),
        ("headache", "Any tightness in your neck or shoulders?", "quality"),
        ("headache", "Any nausea with the headache? If so, how often?", "days_a_month"),
        ("headache", "Any neck pain, and is it worse when you bend your head forward?", "posture.bending"),
        ("headache", "Any pale fingers in response to cold or stress?", "everyday.stress"),
        ("headache", "Does vomiting relieve the headache?", "nausea"),
        ("headache", "Is it a dull, constant ache or a sharp pain?", "pattern"),
        ("headache", "Has the headache changed in character or location?", "site"),
        ("headache", "Do you smoke, as that raises the risk of a stroke?", "conditions.stroke"),
        ("headache", "Did you know that taking painkillers can cause headaches?", "painkiller"),
        ("headache", "Can you tell me more about the medical condition?", "conditions.diabetes"),
        ("chest-pain", "You mentioned a fever earlier; how high has it been?", "severity"),
        ("chest-pain", "Are you allergic to aspirin or any other medicine?", "medicines.statin"),
        ("chest-pain", "Does anything worsen your breathlessness or cough?", "infection.cough"),
        ("chest-pain", "Any medicines that coincided with your symptoms?", "painkiller"),
        ("headache", "Any symptoms of diabetes, such as thirst?", "conditions.diabetes"),
        ("headache", "Are your vision changes in both eyes?", "vision.blur"),
        ("headache", "Did you injure any other part of your body?", "background.head_injury"),
        ("headache", "Any medicines specifically for your movement disorder?", "medicines.blood_thinner"),
        ("headache", "Does your medical history include gout?", "conditions.diabetes"),
        ("headache", "How bad is the sore throat?", "severity"),
        ("headache", "I cannot say without your age, and how long you have had it.", "history"),
        ("chest-pain", "Any back pain during your period?", "radiation.back"),
        ("chest-pain", "Have you had a scan, given your smoking history?", "risks.smoking"),
        ("headache", "Any pain or tiredness in your jaw while chewing?", "other_symptoms.tiredness"),
        ("headache", "Any confusion prior to the fall?", "mental.confusion"),
        ("headache", "Is this your first pregnancy?", "before"),
        ("chest-pain", "Any painful red lumps on your legs?", "calf"),
        ("chest-pain", "Any risk factors for clots?", "risks.diabetes"),
        ("chest-pain", "Any recent infections, like flu or pneumonia?", "conditions.lung_disease"),
    ],
)
def test_what_is_known_or_said_of_something_else_is_not_asked(matchers, asked, domain, turn, fact):
    assert fact not in asked(matchers[domain].read(turn)).split()


# The fact, a question that asks for it, and one that only seems to.
LOOK_ALIKES = {
    "headache": [
        ("nausea", "Does the headache cause nausea?", "Does walking worsen the headache and nausea?"),
        ("effort.strong_emotion", "Any increase in the pain with anger?", "Any increase in anger lately?"),
        ("systemic.night_sweats", "Any increased sweating?", "Any reduced sweating?"),
        ("conditions.diabetes", "Any specific conditions?", "Does it come under certain conditions?"),
        ("activity", "Is it worse with movement?", "Is it worse with eye movement?"),
        ("effort.exercise", "Does it come on when you cycle?", "Does it follow a cycle when it comes?"),
        ("vision.blur", "Any visual symptoms?", "Do the headache and visual symptoms come with a fever?"),
        ("aura.zigzags", "Do you see anything odd?", "Do you see anything odd near the boiler?"),
        ("site", "Is it at the back of the head?", "Was it sudden, like a kick to the back of the head?"),
        ("site", "Does it ache all over?", "Do you ache all over?"),
        ("severity", "What is its severity?", "Has the nature of the pain changed in severity or site?"),
        ("age", "What is your age?", "Does it stay away for ages?"),
        ("painkiller", "Any treatment for the headache?", "Any treatment that coincided with the headache?"),
        (
            "exposures.sick_contact",
            "Has anyone else had these headaches?",
            "Seen anyone about the headaches?",
        ),
        (
            "background.immunosuppression",
            "Any illness such as HIV?",
            "Been near endemic disease, such as HIV?",
        ),
        ("effort.sex_building", "Does intimacy bring it on?", "How long have you had the intimacy problems?"),
    ],
    "chest-pain": [
        ("radiation.arm", "Is the pain referred to your arm?", "Have you been referred to anyone for it?"),
        (
            "breathless",
            "Does the pain cause breathlessness?",
            "What eases your chest pain or breathlessness?",
        ),
        (
            "family_history.clot",
            "Any diseases in the family?",
            "Any biliary disease or disorder in the family?",
        ),
        ("medicines.statin", "What medicines are you prescribed?", "Which medicine were you given?"),
        ("medicines.statin", "Any medicines or injections?", "Were medicines or fluids administered?"),
        ("medicines.contraceptive_pill", "Are you on the pill or HRT?", "Do you use HRT?"),
        ("recent.viral_illness", "Any cough or cold?", "Any cough unrelated to an infection?"),
        ("conditions.reflux", "Any sour taste or reflux?", "Any sour taste, which is typical of reflux?"),
        ("infection.fever", "Any chills?", "Does it come while you are chilling at home?"),
        ("relieving.resting", "Is it better when you are sat down?", "Is it better sat leaning forward?"),
    ],
}


@pytest.mark.parametrize(
    ("domain", "fact", "asking", "seeming"),
    [(name, *row) for name, rows in LOOK_ALIKES.items() for row in rows],
)
def test_a_look_alike_does_not_ask_for_the_fact(matchers, asked, domain, fact, asking, seeming):
    assert fact in asked(matchers[domain].read(asking)).split()
    assert fact not in asked(matchers[domain].read(seeming)).split()
