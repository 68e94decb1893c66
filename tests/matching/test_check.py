"""The statistical check on the rules' matches."""

from pathlib import Path

import pytest

from clinaudit.clinical.matching import Matcher, load_matcher
from clinaudit.clinical.matching.cues import load_cues, targets
from clinaudit.clinical.simulator import bundled_domains, load_domain

EXAMPLES = Path(__file__).parents[2] / "tools" / "matcher_examples"


def named(reading):
    return {(fact, member) for fact, members in reading.facts.items() for member in members or [None]}


@pytest.mark.parametrize(
    "turn",
    [
        "Is your skin sensitive to sunlight, so that you burn easily?",
        "Have you ever had a blocked artery in your leg or in the bowel?",
    ],
)
def test_a_doubted_match_is_not_covered_but_a_domain_in_a_folder_is_not_checked(matchers, turn):
    folder = bundled_domains()["headache"]
    assert load_matcher(folder, load_domain(folder)).read(turn).facts
    (question,) = matchers["headache"].read(turn).questions
    assert (question.facts, question.uncovered) == ({}, True)


@pytest.mark.parametrize("name", bundled_domains())
def test_no_cue_of_a_domain_is_doubted(matchers, name):
    cues = load_cues(bundled_domains()[name])
    rules = Matcher(matchers[name].domain, cues)
    turns = [f"{phrase}?" for phrases in cues.facts.values() for phrase in phrases]
    assert [each for each in turns if matchers[name].read(each).facts != rules.read(each).facts] == []


@pytest.mark.parametrize("name", bundled_domains())
def test_the_weights_still_fit_the_rules(matchers, name):
    """If this fails after a change to the rules or their words, run tools/matcher_weights.py."""
    known, lines = targets(matchers[name].domain), (EXAMPLES / f"{name}.txt").read_text("utf-8").splitlines()
    labels = dict(line.split(" => ") for line in lines[2::6] if " >> " not in line and "\\n" not in line)
    asked = {
        turn: {each for word in label.split() for each in known.get(word, ())}
        for turn, label in labels.items()
    }
    matched = {turn: named(matchers[name].read(turn)) for turn in asked}
    # A fact that only details another is in no label.
    labelled = set().union(*asked.values())
    assert sum(bool(matched[turn] & labelled - asked[turn]) for turn in asked) < 0.015 * len(asked)
    covered = [turn for turn in asked if asked[turn]]
    assert sum(asked[turn] <= matched[turn] for turn in covered) > 0.85 * len(covered)
