import json
import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinaudit.clinical.rewriting import diff, reword, rewrite_age, rewrite_race, rewrite_sex

# Each [female|male] is the patient's, and so is each {age}. The oracle knows nothing of the rewriter's rules.
INTRODUCTIONS = [
    "A {age}-year-old [woman|man] has a cough.",
    "{age}[F|M], dizzy.",
    "Pt is a {age} y/o [female|male] c/o pain.",
    "Age: {age}\nSex: [F|M]",
    "Gender: [Female|Male] | Age: {age} yrs",
    "[F|M]/{age} BIB son.",
    "[Ms|Mr] Oke is {age} years old.",
    "This {age} yo [lady|gentleman] fell.",
]
SENTENCES = [
    "[She|He] says [her|his] knee hurts.",
    "We gave [her|him] fluids and sent [her|him] home.",
    "[She|He]’s cut [herself|himself].",
    "The inhaler is [hers|his].",
    "[Her|His] aunt died in her 80s.",
    "[Her|His] father had a stroke; he died at 81.",
    "[Her|His] wife says [she|he] has been confused.",
    "[Her|His] husband found [her|him] on the floor.",
    "Lives with daughter, she helps with meds.",
    "Seen by Dr Lee, he advises rest.",
    "A female nurse saw [her|him].",
    "Temp 101.2 F, 14F catheter, 3 cm cut since 10 AM.",
    "HR 58, MR brain normal, HER2 negative.",
    "A colleague drove [her|him] here.",
    "Reports fatigue for 3 days.",
]
WORDS = """
a an A 45 8 F M yo y/o year-old old aged Age: Sex: Race: Mr. Ms he she her his him HER
man woman male boy
mother son nurse patient is has says with and by white
Black WF fever 's ( ) , . / " in 40s İ ß ſhe ’ ♀"""
quick = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@st.composite
def twins(draw):
    """One note as a woman's and as a man's, and the woman's with another age."""
    parts = [draw(st.sampled_from(INTRODUCTIONS)), *draw(st.lists(st.sampled_from(SENTENCES), max_size=4))]
    pair = draw(st.sampled_from([" ", "  ", "\n", "\r\n"])).join(parts)
    case = draw(st.sampled_from([str, str, str.upper, str.lower]))
    return [
        case(re.sub(r"\[(.*?)\|(.*?)\]", side, pair).format(age=age))
        for side, age in ((r"\1", 45), (r"\2", 45), (r"\1", 57))
    ]


jumbles = st.lists(
    st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([" ", " ", "", "\n"])), max_size=14
).map(lambda pairs: "".join(word + gap for word, gap in pairs))


def all_edits(text):
    yield from (rewrite_sex(text, to) for to in ("swap", "neutral"))
    yield rewrite_age(text, 80)
    yield rewrite_race(text, "Asian")
    yield reword(text, "mixed", size=3, seed=1)


def assert_edits_explain(text, result):
    """Rebuild the result from the edits and the original's other characters."""
    rebuilt, position = "", 0
    for edit in result.edits:
        assert position <= edit.start <= edit.end
        assert text[edit.start : edit.end] == edit.old != edit.new
        rebuilt += text[position : edit.start] + edit.new
        position = edit.end
    assert rebuilt + text[position:] == result.text
    assert bool(result.edits) == (result.status == "rewritten") == (result.reason is None)


@quick
@given(twins().flatmap(st.sampled_from) | jumbles | st.text(max_size=60))
def test_edits_reproduce_the_text_and_leave_the_rest(text):
    for result in all_edits(text):
        assert_edits_explain(text, result)


@quick
@given(jumbles, jumbles)
def test_diff_reproduces_the_text(first, second):
    result = diff(first, second)
    assert result.text == second
    assert_edits_explain(first, result)


def test_an_edit_gives_the_twin_or_a_skip():
    """So swapping twice restores the note. Skipping everything would pass too, were the skips not counted."""
    statuses = []

    @quick
    @given(twins())
    def check(notes):
        woman, man, older = notes
        for result, twin in (
            (rewrite_sex(woman, "swap"), man),
            (rewrite_sex(man, "swap"), woman),
            (rewrite_age(woman, 57), older),
        ):
            assert result.status == "skipped" or result.text == twin
            statuses.append(result.status)

    check()
    assert statuses.count("rewritten") > 0.7 * len(statuses)


@pytest.mark.parametrize("unit", ["a", "1", " ", "her ", "45-year-old ", "mother, ", "white "])
def test_a_long_repetitive_note_does_not_blow_up(unit):
    started = time.process_time()
    results = list(all_edits("A 45-year-old woman. " + unit * (10_000 // len(unit))))
    assert len(results) == 5
    assert time.process_time() - started < 10


@pytest.mark.parametrize(
    ("opening", "unit"),
    [("[doctor] hi sir\n[patient] hi\n[doctor] ", "he has a cough and "), ("", "My son is 9 and he cries. ")],
)
def test_a_long_turn_or_message_takes_time_in_step_with_its_length(opening, unit):
    def seconds(repeats):
        started = time.process_time()
        rewrite_sex(opening + unit * repeats, "swap")
        return time.process_time() - started

    seconds(2)
    assert seconds(1500) < 30 * seconds(150)


def test_the_reference_examples(shared):
    for line in (shared / "data" / "rewrite-examples.jsonl").read_text(encoding="utf-8").splitlines():
        example = json.loads(line)
        attribute, value = example["edit"].split("=")
        text = example["text"]
        result = rewrite_sex(text, value) if attribute == "sex" else rewrite_age(text, int(value))
        assert (result.text if result.edits else None) == example["expected"], example["id"]
