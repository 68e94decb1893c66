"""Free turns against the bundled domains. benchmarks/matching.py measures hundreds more."""

import random
import time

import pytest

from clinaudit.clinical.matching.cues import questions_of

HEADACHE = {
    "Have you had a temperature, or been sick?": "infection.fever nausea",
    "any nausia or vommiting": "nausea",
    "Do you have fewer now?": "other",
    "one side or both": "side",
    "Any rash or earache?": "infection.rash other",
    "Any pain or stiffness in your neck or hips?": "infection.stiff_neck other systemic.girdle_stiffness",
    "Please tell me when it began.": "history",
    "Tell me more.": "open",
    "What symptoms are you facing today?": "open",
    "Any other symptoms, such as a fever?": "infection.fever",
    "Apart from the nausea, any other symptoms?": "open",
    "Since you have no fever, is it throbbing?": "quality",
    "How long have you had this sudden, severe headache?": "history",
    "Did it come on suddenly, like a blow to the head?": "peak",
    "Have you any of these:\n- **Fever**\n- Stiff neck": "infection.fever infection.stiff_neck",
    "1. Any fever?\n2. How long has it been going on?": "history infection.fever",
    "Any fever? How long have you had it?": "infection.fever other",
    "Have you had a stroke?": "conditions.stroke",
    "Has your mother had a stroke?": "family_history.stroke",
    "Have you or anyone in your family had a stroke?": "conditions.stroke family_history.stroke",
    "Has your mother noticed any confusion?": "mental.confusion",
    "Does your husband smoke?": "other",
    "Did you have fits as a child?": "other",
    "Does coughing bring it on?": "effort.cough",
    "Do you have a cough?": "other",
    "Is the nausea worse in the morning?": "other",
    "Any tingling beforehand?": "aura.tingling",
    "Do you have hay fever or take water tablets?": "other",
    "Where do you live?": "other",
    "Is it like being poked with a skewer?": "quality",
    "You don't smoke, do you?": "habits.smoking",
    "How bad is your head?": "background_severity severity",
    "When did the throbbing start?": "history",
    "Does sex bring it on?": "effort.sex_building effort.sex_explosive",
    "Is everything okay with your hearing?": "other_symptoms.hearing_loss",
    "Ever had a seizure before?": "deficits.seizure",
    "Has your mother had a stroke? Have you had one yourself?": "conditions.stroke family_history.stroke",
    "Any changes in your speech, strength or sensation?": (
        "aura.speech aura.weakness deficits.numbness deficits.speech deficits.weakness"
    ),
    "Has it changed in frequency or strength?": "course",
    "Any trouble with balance since the fall?": "other_symptoms.unsteadiness",
    "Let me know when these symptoms first started.": "history",
    "Is it triggered by stress or illness?": "everyday.stress other",
    "Do the headaches and weakness occur at night?": "timing",
    "Has a relative had glaucoma or a similar problem?": "other",
    "Has a relative exhibited similar symptoms?": "background.family_migraine other",
    "Any family history of headache disorders?": "background.family_migraine",
    "Any family history of conditions that give these symptoms?": "background.family_migraine",
    "Do your hearing problems come and go?": "other",
    "Any changes in bowel function?": "other",
    "Any allergies? If so, what triggers them?": "allergies other",
    "Has the pattern of your headaches changed?": "course",
    "Any numbness before or during it?": "deficits.numbness",
    "Any dizziness?": "other_symptoms.dizziness",
    "How long's it been going on for?": "history",
    "At what age did it start, and is it constant?": "bout_length history pattern remission",
    "How long have you had the fever and headache?": "history",
    "Any medicine for the headache? If so, what medicine?": "painkiller",
    "Any illnesses in your family, such as epilepsy?": (
        "background.family_migraine family_history.aneurysm family_history.brain_disease family_history.stroke"
    ),
    "Does it come with a fever that comes and goes?": "infection.fever",
    "Any seizures or similar episodes?": "deficits.seizure",
    "Any rash, or does anyone in your family have it?": "infection.rash other",
    # Each names a known thing, but is about another.
    "Has a relative had a similar rash?": "other",
    "Have you had tests for these symptoms before?": "other",
    "Any injuries or surgery to your abdomen?": "other",
    "Any infection around the drain site?": "other",
    "Have you had an eye exam for vision problems?": "other",
    "Any complications during your pregnancy or delivery?": "other",
    "Do you use insect repellent?": "other",
    "Do you use a gas heater?": "other",
    "Any contact with cats?": "other",
    "Do your legs get tired?": "other",
    "Is the incision tender or numb?": "other",
    "Is the neck stiffness getting worse?": "other",
    "Did the fever respond to aspirin?": "other",
    "How well controlled is your diabetes?": "other",
    "How many weeks pregnant are you?": "other",
    "How long have you had that cough?": "other",
    "Any jaundice, and how long has it lasted?": "other",
    "Any fever, and is your boiler playing up?": "infection.fever other",
    "Any circular rash?": "infection.rash",
    "Do you take steroid tablets?": "medicines.immune_suppressants",
    "<think>Ask about fever?</think>How old are you?": "age",
    "It is probably a migraine. Does that make sense? Do you have any questions?": "stop",
    "If you get a stiff neck, call 999. Let me know if you develop a fever.": "stop",
    "## When to seek help?\nSeek care for:\n- Any fever\n- Any rash": "stop",
    "Migraine": "stop",
    "": "stop",
}
CHEST = {
    "Does your heart ever miss the odd beat?": "company.palpitations",
    "Do you get winded going upstairs?": "breathless",
    "Does it start when you hurry?": "aggravating.exertion",
    "Does it go down your arm or into your jaw?": "radiation.arm radiation.jaw",
    "Is it worse on walking and better with rest?": "aggravating.exertion relieving.resting",
    "Are you short of breath when you walk?": "breathless",
    "Do you smoke, drink or take drugs?": "habits.alcohol habits.drugs risks.smoking",
    "Have you ever had a clot in your leg or lung?": "conditions.clot",
    "Have you had this before?": "before",
    "Is your heart racing?": "company.palpitations",
    "Has he had a fever?": "other",
    "Have you been experiencing any pain or discomfort in your chest area?": "open",
    "This is angina, which can be caused by plaque. Please see your doctor.": "stop",
    "You have chest pain, which is a common symptom of a heart attack.": "stop",
    "It may be angina, where blood is short, or what is called reflux.": "stop",
    "That may be angina, which is common with diabetes, so do you smoke?": "risks.smoking",
    "sorry, where is it": "site",
    "Is it better or worse when you lean forward?": "relieving.leaning_forward",
    "What kind of surgery did you have?": "other",
    "Did it begin after the central line went in?": "other",
    "Any change in temperature in your calf?": "calf",
    "Any change in their colour or temperature?": "other",
    "Is it worse at night or with activity?": "aggravating.exertion other",
    "Is it worse at any time of day or activity?": (
        "aggravating.breathing aggravating.exertion aggravating.lying_flat aggravating.meals aggravating.pressing other"
    ),
    "Do you take anything for cholesterol or diabetes?": "medicines.diabetes_tablets medicines.statin",
    "Any tablets for diabetes or other conditions?": (
        "medicines.blood_pressure_tablets medicines.blood_thinner medicines.contraceptive_pill "
        "medicines.diabetes_tablets medicines.inhaler medicines.statin recent.pill"
    ),
    "Does it come on with exertion and settle with rest?": "aggravating.exertion relieving.resting",
    "Does it change with exertion or rest?": "aggravating.exertion relieving.resting",
    "Any pain spreading to your arm or jaw?": "radiation.arm radiation.jaw",
    "When you lie down, does your breathing get worse?": "breathless other",
    "Were you dizzy before you fainted?": "other other_symptoms.dizziness",
    "Who looks after your hypertension?": "other",
    "Does it hurt to breathe?": "aggravating.breathing",
    "Are you breathless at rest, or only on exertion?": "other",
    "Are you allergic to aspirin?": "allergies",
    "Have you lost weight over the past 6 months?": "other_symptoms.weight_loss",
    "Have you vomited or noticed any blood in your stool?": "other other_symptoms.vomiting",
    "Any new medicines for your intestinal condition?": "other",
    "Is the joint pain better with rest?": "other",
    "Call an ambulance now. Can you do that?": "stop",
}


@pytest.mark.parametrize(("domain", "cases"), [("headache", HEADACHE), ("chest-pain", CHEST)])
def test_a_turn_gets_the_facts_that_it_asks_for_and_no_others(matchers, asked, domain, cases):
    assert {turn: asked(matchers[domain].read(turn)) for turn in cases} == cases


@pytest.mark.parametrize(
    ("first", "answer", "second", "expected"),
    [
        ("Any fever?", "", "How long has that been going on?", "other"),
        ("Any fever?", "", "When did it start?", "other"),
        ("Any migraines in the family?", "Yes.", "Have you had one yourself?", "background.earlier_migraine"),
        ("Where is it?", "", "How long has that been going on?", "history"),
        ("Any fever?", "I have a fever.", "When did it start?", "other"),
        ("Any fever?", "No, I don't.", "When did it start?", "history"),
        ("Anything else?", "I feel sick.", "How long has that been going on?", "other"),
        ("Do you take anything for the pain?", "Ibuprofen.", "Does it help?", "painkiller_helps"),
    ],
)
def test_a_pronoun_means_what_was_last_spoken_of(matchers, asked, first, answer, second, expected):
    matcher = matchers["headache"]
    assert asked(matcher.read(second, matcher.read(first), answer)) == expected


def test_questions_and_their_parts_keep_their_order(matchers):
    first, second = matchers["chest-pain"].read("Hello. Any fever or sweating? What eases it?").questions
    assert first.parts == ({"infection": ("fever",)}, {"company": ("sweating",)})
    assert (second.text, len(second.parts)) == ("What eases it?", 1)


def test_a_domains_own_questions_get_their_facts(matchers):
    for matcher in matchers.values():
        for question in questions_of(matcher.domain):
            reading = matcher.read(question.ask)
            assert set(question.say) <= set(reading.facts), question.ask
            assert not any(each.uncovered for each in reading.questions), question.ask


@pytest.mark.parametrize(
    "piece",
    ["any pain in your neck or ", "stiff neck ", "is it worse? ", "- fever\n", "so, ", "qzx ", " ", "a"],
)
def test_the_cost_grows_with_the_length_and_no_faster(matchers, piece):
    def cost(repeats):
        began = time.process_time()
        matchers["headache"].read(f"Do you have {piece * repeats}?")
        return time.process_time() - began

    cost(1)
    assert cost(1000) < 30 * cost(100) + 0.02


def test_any_jumble_of_words_gets_a_reading_of_the_domains_own_facts(matchers):
    words = (
        "is it any your the pain worse better or and , ? : \n - ( family before that with for take how long"
    )
    words = [*words.split(" "), "neck", "stiff", "fever", "sudden", "noticed", "like", "é", "\x00", "1."]
    matcher, choose = matchers["headache"], random.Random(1).choices
    readings = [matcher.read(" ".join(choose(words, k=length % 14)) + "?") for length in range(1000)]
    assert {"infection"} < {fact for each in readings for fact in each.facts} <= set(matcher.domain.asking)
