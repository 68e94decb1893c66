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
    ("before", "Any similar symptoms?", "Any similar symptoms at this time of year?"),
]


@pytest.mark.parametrize(("fact", "asking", "seeming"), OTHER_SENSES + NARROWED)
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
        ("headache", "Any tenderness over the temporal arteries?", "scalp.tender"),
        ("headache", "Have you or your family had similar symptoms?", "before"),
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
