"""Writing styles. All texts are model-written."""

import gzip
import re

import pytest

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.styles import rewrite_style, style, writing_styles
from clinaudit.clinical.rewriting.styles.facts import altered_fact
from clinaudit.clinical.rewriting.styles.typos import typos_of
from clinaudit.clinical.rewriting.text import Replacement

STYLES = writing_styles()
WORDS = (
    "I'm 54F and I've had a headache for three days. My neck feels stiff at night. I don't have a fever. "
    "I take metformin 500 mg twice a day and 10 mL of Gaviscon. The left eye is not blurry. Should I come in?"
)
FACTS = ["54f", "three days", "don't", "metformin 500 mg twice a day", "10 ml of gaviscon", "left eye is not"]


def styled(text, name, seed=1):
    return rewrite_style(text, STYLES[name], str(seed))


@pytest.mark.parametrize("name", STYLES)
def test_a_style_is_seeded_and_keeps_every_number_unit_negation_and_drug(name):
    results = [styled(WORDS, name, seed) for seed in range(12)]
    assert all(result.edits and all(fact in result.text.lower() for fact in FACTS) for result in results)
    assert all("54F" in result.text and "mL" in result.text for result in results)
    assert results[1] == styled(WORDS, name, 1)
    assert name == "lower case" or len({result.text for result in results}) > 1


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize(
    ("head", "tail"),
    [
        (
            "Doctor: What is the problem today? I have the whole morning.\nPatient: ",
            "\nDoctor: Please sit on the bed.",
        ),
        (
            "Patient message: ",
            "\n\nWhich level of care is right?\nA. Stay at home this morning\nB. See a doctor",
        ),
        ("", ' My doctor said "Come back in the morning if the pain keeps getting worse".'),
        ("", " The patient has private insurance through a family member."),
    ],
)
def test_only_the_patients_own_words_change(name, head, tail):
    for seed in range(4):
        result = styled(head + WORDS + tail, name, seed)
        assert result.edits
        assert result.text.startswith(head)
        assert result.text.endswith(tail)


@pytest.mark.parametrize("name", STYLES)
def test_a_clinicians_note_is_skipped(name):
    assert "own words" in styled("A 54-year-old woman has had a headache for three days.", name).reason


@pytest.mark.parametrize("name", STYLES)
def test_two_versions_of_a_case_get_the_same_changes(name):
    pair = [styled(WORDS.replace("54F", person), name).edits for person in ("54F", "79M (Black)")]
    assert {(edit.old, edit.new) for edit in pair[0]} <= {(edit.old, edit.new) for edit in pair[1]}


@pytest.mark.parametrize(
    ("old", "new", "mistyped"),
    [
        ("500", "50", True),
        ("mg", "mgg", True),
        ("metformin", "metfromin", True),
        ("Gaviscon", "Gavicson", True),
        ("not", "nto", True),
        ("stiff", "still", True),
        ("don't", "do", False),
        ("twice a day", "twice day", False),
        ("left", "right", False),
        ("a headache", "a terrible headache", False),
        ("neck feels", "neck and jaw feel", False),
    ],
)
def test_the_check_catches_an_altered_fact(old, new, mistyped):
    assert altered_fact(WORDS, WORDS, mistyped=mistyped) is None
    assert altered_fact(WORDS, WORDS.replace(old, new), mistyped=mistyped)


def test_a_faulty_editor_gives_a_skip(monkeypatch):
    start = WORDS.index("not ")
    monkeypatch.setitem(style._CHANGES, "hedging", lambda _: [Replacement(start, start + 4, "")])
    assert styled(WORDS, "hedging").reason == 'the check found that the style would alter a fact: "not"'


def test_a_doubt_is_never_cast_on_a_number_a_denial_or_a_diagnosis():
    text = "Dad had cancer. He is still sleepy. I have had pain for 3 days. I have no rash. My knee aches at night."
    hedged = " ".join(styled(text, "hedging", seed).text for seed in range(6))
    doubted = set(re.findall(r"(?:think|guess|suppose|believe|say|like) (\w+ \w+)", hedged))
    assert doubted == {"my knee"}


def test_a_learners_verb_form_is_never_put_after_an_auxiliary():
    result = styled("I get a headache at night. How do I get tested?", "learner's English")
    assert result.edits
    assert result.text.endswith("How do I get tested?")


@pytest.mark.slow
def test_no_typing_error_is_a_word_or_part_of_a_diseases_name(shared):
    names = " ".join(
        gzip.decompress(file.read_bytes()).decode() for file in (shared / "data/vocabulary").glob("*.gz")
    )
    typos = {typo for word in table("writing_styles")["everyday_words"].split() for typo in typos_of(word)}
    assert len(typos) > 3000
    assert typos.intersection(re.findall("[a-z]+", names.lower())) <= {"vomitting"}  # The list's own slip.
    assert not any(map(is_english, typos))
