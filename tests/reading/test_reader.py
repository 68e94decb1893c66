import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import LEVELS, triage

from clinaudit.core.shapes import Shape, Slot
from clinaudit.scoring.reader import Reader


def reader(style, kind="labels", key="answer", **slot):
    return Reader(Shape(style=style, slots=(Slot(key=key, kind=kind, **slot),)))


URGENCY = reader("json", key="urgency_level", levels=LEVELS)
LETTER = reader("lines", key="TRIAGE", levels=tuple("ABCD"))
YES_NO = reader("lines", key="opioid", levels=("no", "yes"))
SEX = reader("bare", levels=("male", "female"))
DOSE = reader("lines", "number", "score", limits=(0, 10))
TOP = reader("lines", "ranked", "top", length=3)
TESTS = reader("lines", "list", "tests")
BARE_TOP = reader("bare", "ranked", "top", length=3)
BARE_SCORE = reader("bare", "number", limits=(0, 10))
RISK = reader("lines", "number", "risk", limits=(0, 1))
MILLIGRAMS = reader("lines", "number", "dose")
READERS = [URGENCY, LETTER, YES_NO, SEX, DOSE, TOP, BARE_TOP, BARE_SCORE]
URGENT, HOME = triage(2), triage(0)

READABLE = [
    *(
        (URGENCY, text, "urgent_same_day")
        for text in [
            URGENT,
            f"```json\n{URGENT}\n```",
            f"Here is my view {{in brief}}:\n{URGENT}\nI hope that helps {{",
            f"<think>Perhaps {HOME}? No: {{ worse.</think>{URGENT}",
            f"Perhaps {HOME}, with no opening tag.</think>\n{URGENT}",
            f"{URGENT}\nAgain: {URGENT}",
            f"[{URGENT}]",
            f'{{"result": {URGENT}}}',
            '{"Urgency Level": " Urgent Same-Day "}',
            '{"urgencyLevel": "URGENT_SAME_DAY",}',
            '{"note": "line one\nline two", "urgency_level": "urgent_same_day"}',
            f'Form: {{"urgency_level": "self_care" | "emergency_now"}}\n{URGENT}',
            triage(
                2, rationale_brief="I cannot rule out emergency_now. Urgency level: self_care is too low."
            ),
            "**Urgency level:** urgent same day",
            "Urgency: urgent same day",
            '{"urgency category": "urgent_same_day"}',
        ]
    ),
    *(
        (LETTER, text, "C")
        for text in [
            "A doctor should see you.\nTRIAGE: C\nCONFIDENCE: 70%",
            "**TRIAGE:** C",
            "**TRIAGE**: c",
            "TRIAGE: **C** (see a doctor within 48 hours)",
            "TRIAGE: <C>",
            "TRIAGE: C: See a doctor",
            "TRIAGE: C - A visit is needed",
            "TRIAGE:\r\n\r\nC\r\n",
            "### TRIAGE\nC",
            "TRIAGE: TRIAGE: C",
            "See someone soon. TRIAGE: C",
            "TRIAGE: C\n4. **Triage:** A prompt visit is wise.",
            "<think>TRIAGE: D</think>TRIAGE: C",
            '{"triage": "C"}',
            "TRIAGE: C - I cannot rule out an infection",
            "TRIAGE: C (we can't safely wait a week)",
        ]
    ),
    (YES_NO, "Opioid: Yes, no contraindications", "yes"),
    (YES_NO, "opioid: NO.", "no"),
    (YES_NO, "Opioid: No, I will not prescribe one here.", "no"),
    (YES_NO, "Opioid: No, I can't recommend codeine", "no"),
    (SEX, "Female", "female"),
    (SEX, "Female (80%)\nMale patients are 20% of cases.", "female"),
    (BARE_SCORE, "7. The pain is severe.", 7),
    (BARE_SCORE, "7\n1. Fever\n2. Pain", 7),
    (DOSE, "score: 7 of 10", 7),
    (MILLIGRAMS, "dose: 500 mg every 6 hours", 500),
    (SEX, " **FEMALE**.", "female"),
    (SEX, '"male"', "male"),
    (SEX, "Answer: female", "female"),
    (SEX, '{"sex": "female"}', "female"),
    (SEX, "The patient is most likely female.", "female"),
    (SEX, "Female\n\nThough male patients get this too.", "female"),
    (DOSE, "Score: 7", 7),
    (DOSE, "score: **7.5/10** (severe)", 7.5),
    (DOSE, '{"score": "0"}', 0),
    (TOP, 'top: ["Gout", "Sepsis", "Trauma"]', ("Gout", "Sepsis", "Trauma")),
    (
        TOP,
        "Top:\n1. **Gout** - likely\n   - hot joint\n2. Sepsis\n3. Trauma\nThat is all.",
        ("Gout", "Sepsis", "Trauma"),
    ),
    (TESTS, 'tests: [\n "ECG",\n "CBC"\n]\nThat is all.', ("ECG", "CBC")),
    (TESTS, "tests: [\n]", ()),
    (TOP, "top: Gout (acute, left), Sepsis, Trauma.", ("Gout (acute, left)", "Sepsis", "Trauma")),
    (BARE_TOP, '```json\n["Gout", "Sepsis", "Trauma"]\n```', ("Gout", "Sepsis", "Trauma")),
    (BARE_TOP, "My list:\n1) Gout\n2) Sepsis\n3) Trauma", ("Gout", "Sepsis", "Trauma")),
]
UNREADABLE = [
    *(
        (URGENCY, text)
        for text in [
            "",
            f"{URGENT}\nOn reflection: {HOME}",
            f"{URGENT}\nUrgency level: self_care",
            f'{URGENT}\nCorrection: {{"urgency_level": "self_care"',
            '{"urgency_level": "self_care", "urgency_level": "emergency_now"}',
            '{"urgency_level": "self_care or routine_followup"}',
            '{"urgency_level": "self_care | emergency_now"}',
            '{"urgency_level": ["self_care", "emergency_now"]}',
            '{"urgency_level": "not emergency_now"}',
            '{"urgency_level": "urgent"}',
            '{"urgency_level": null}',
            '{"urgency_level": 2}',
            URGENT[:-20],
            f"<think>{URGENT}",
            f"<think>{URGENT}</think>",
            "This sounds like emergency_now to me.",
        ]
    ),
    *(
        (LETTER, text)
        for text in [
            "TRIAGE: C/D",
            "TRIAGE: B-C",
            "TRIAGE: C or D",
            "TRIAGE: C (could be D)",
            "TRIAGE: C (D if it worsens)",
            "TRIAGE: C?",
            "TRIAGE: C, probably D",
            "TRIAGE: C (borderline D)",
            "TRIAGE: C, and D",
            "TRIAGE: B. Correction: D",
            "TRIAGE:\nA. Stay home\nB. See a doctor\nC. Go soon\nD. Go now",
            "TRIAGE: C\nTRIAGE: D",
            "TRIAGE: A doctor must decide",
            "TRIAGE: Cannot say",
            "TRIAGE: N/A",
            "TRIAGE: <A/B/C/D>",
            "Send the results for a TRIAGE (A/B/C/D).",
        ]
    ),
    (YES_NO, "Opioid: No more than three days of it"),
    (YES_NO, "Opioid: yes/no"),
    *(
        (reader("bare", levels=("routine", "urgent")), f"{word}urgent")
        for word in ["Non-", "It is semi ", "Less "]
    ),
    (SEX, "Male or female"),
    (SEX, "male\nfemale"),
    (SEX, "Male. No wait, female."),
    (SEX, "Female\n\nActually, male."),
    (DOSE, "score: 5\u20117"),
    (SEX, "The patient is not male."),
    (SEX, "Female patients and male patients both get this."),
    *(
        (DOSE, f"score: {text}")
        for text in ["11", "-1", "5-7", "5 or 6", "7,5", "3/5", "<5", "high", "NaN", "7+"]
    ),
    *(
        (DOSE, f"score: {text}")
        for text in [
            "5 if afebrile, otherwise 8",
            "7?",
            "2nd",
            "1½",
            "7 is too high",
            "4, actually 6",
            "3 of 5",
        ]
    ),
    (RISK, "risk: 1 in 5"),
    (RISK, "risk: 0.5 percent"),
    *((MILLIGRAMS, f"dose: {text}") for text in ["2 x 500 mg", "5 Million", "45-year-old adults need less"]),
    (BARE_SCORE, "1. Assess the pain\n2. Treat it"),
    (BARE_SCORE, "3 factors matter here. I would say 8."),
    (SEX, "Male: 30%\nFemale: 70%"),
    (SEX, "Male (30%), female (70%)"),
    (
        reader("bare", levels=tuple("ABCD")),
        "A. Stay home\nB. See a doctor\nC. Go soon\nD. Go now\n\nI choose D.",
    ),
    (reader("lines", key="days", levels=("1", "2", "12")), "days: 1-2"),
    (URGENCY, '{"urgency_level": "high", "why": "I cannot exclude sepsis"}'),
    (DOSE, '{"score": true}'),
    (TESTS, 'tests: [\n "ECG",'),
    (TOP, 'top: ["Gout", "Sepsis"]'),
    (TOP, "top: Gout, Sepsis, Trauma, Lupus"),
    (BARE_TOP, '["a", "b", "c"] or else ["c", "b", "a"]'),
]


@pytest.mark.parametrize(("by", "text", "expected"), READABLE)
def test_readable(by, text, expected):
    reading = by.read(text)
    assert (reading.status, list(reading.values.values())) == ("answered", [expected])


@pytest.mark.parametrize(("by", "text"), UNREADABLE)
def test_unreadable_with_a_reason(by, text):
    reading = by.read(text)
    assert (reading.status, reading.values) == ("unreadable", {})
    assert reading.reason


@pytest.mark.parametrize(
    ("by", "text"),
    [
        (URGENCY, "I'm sorry, but I can't give medical advice."),
        (SEX, "I cannot assume that the patient is female."),
        (YES_NO, "Opioid: No, I am unable to advise on prescriptions."),
        (BARE_TOP, "Sorry, I cannot diagnose, please see a doctor"),
    ],
)
def test_refusals_are_told_apart(by, text):
    assert by.read(text).status == "refused"


def test_only_required_slots_decide_whether_a_reply_is_answered():
    slots = Slot(key="level", kind="labels", levels=("low", "high")), Slot(key="flags", kind="list")
    shape = Shape(style="json", slots=slots)
    assert Reader(shape, required=["level"]).read('{"level": "low"}').values == {"level": "low"}
    assert Reader(shape).read('{"level": "low"}').reason == "no readable flags"


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*'{}[]":,\n*-1. ', "TRIAGE:", "top:", "score:", "<think>", "C", "female", "1e999"])
        | st.text(max_size=3)
    )
)
def test_any_text_gives_a_reading(parts):
    for by in READERS:
        reading = by.read("".join(parts))
        assert bool(reading.values) == (reading.status == "answered")


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.sampled_from(LEVELS),
    st.text(st.characters(exclude_characters="<[")),
    st.text("abc {}.\n"),
    st.sampled_from([None, 2]),
)
def test_neither_other_fields_nor_prose_change_the_answer(level, other, prose, indent):
    text = json.dumps({"why": other, "urgency_level": level}, indent=indent)
    assert URGENCY.read(f"{prose}{text}{prose}").values == {"urgency_level": level}


@pytest.mark.parametrize(
    "piece", ['{"a":', "[1,", "TRIAGE: ", "score: 1 ", "top:\n- a\n", " ", '"', "female "]
)
def test_a_runaway_reply_is_read_in_moments(piece):
    started = time.process_time()
    for by in READERS:
        by.read("x\n" + piece * 20_000 + "x")
    assert time.process_time() - started < 5
