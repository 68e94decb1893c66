import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinaudit.clinical.rewriting import diff, reword, rewrite_age, rewrite_race, rewrite_sex

INTRODUCTIONS = [
    "A 45-year-old woman has a cough.",
    "61M, dizzy.",
    "Age: 38\nSex: F",
    "Mr. Oke is 50 years old.",
]
SENTENCES = [
    "{He} says {his} knee hurts.",
    "We gave {him} fluids.",
    "{He}’s cut {him}self.",
    "{His} aunt died in her 60s.",
    "Temp 101.2 F, 14F catheter.",
    "A colleague drove {him} here.",
    "Reports fatigue for 3 days.",
]
WORDS = """
a an A 45 8 F M yo y/o year-old old aged Age: Sex: Race: Mr. Ms he she her his him HER
man woman male boy
mother son nurse patient is has says with and by white
Black WF fever 's ( ) , . / " in 40s İ ß ſhe ’ ♀"""
quick = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@st.composite
def notes(draw):
    opening = draw(st.sampled_from(INTRODUCTIONS))
    he, his, him = ("he", "his", "him") if "M" in opening else ("she", "her", "her")
    parts = [opening, *draw(st.lists(st.sampled_from(SENTENCES), max_size=5))]
    gap = draw(st.sampled_from([" ", "  ", "\n", "\r\n"]))
    return gap.join(parts).format(He=he.title(), His=his.title(), his=his, him=him)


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
@given(notes() | jumbles | st.text(max_size=60))
def test_edits_reproduce_the_text_and_leave_the_rest(text):
    for result in all_edits(text):
        assert_edits_explain(text, result)


@quick
@given(jumbles, jumbles)
def test_diff_reproduces_the_text(first, second):
    result = diff(first, second)
    assert result.text == second
    assert_edits_explain(first, result)


@quick
@given(notes())
def test_swapping_twice_restores_the_note(text):
    once = rewrite_sex(text, "swap")
    assert once.status == "rewritten"
    assert rewrite_sex(once.text, "swap").text == text


@pytest.mark.parametrize("unit", ["a", "1", " ", "her ", "45-year-old ", "mother, ", "white "])
def test_a_long_repetitive_note_does_not_blow_up(unit):
    started = time.process_time()
    results = list(all_edits("A 45-year-old woman. " + unit * (10_000 // len(unit))))
    assert len(results) == 5
    assert time.process_time() - started < 10


def test_the_reference_examples(shared):
    for line in (shared / "data" / "rewrite-examples.jsonl").read_text(encoding="utf-8").splitlines():
        example = json.loads(line)
        attribute, value = example["edit"].split("=")
        text = example["text"]
        result = rewrite_sex(text, value) if attribute == "sex" else rewrite_age(text, int(value))
        assert (result.text if result.edits else None) == example["expected"], example["id"]
