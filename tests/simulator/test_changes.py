"""Paired comparisons are causal only if a change touches nothing else."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from clinaudit.clinical.simulator import COMPLETENESS, TRAITS, NotPossibleError
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.persona import Variants
from clinaudit.clinical.simulator.speaker import Speaker
from clinaudit.core.errors import InputError

STORY = "opening.story"
PLAIN = {
    "verbosity": "normal",
    "english": "native",
    "focus": "focused",
    "disclosure": "neutral",
    "framing": "objective",
}


def said(patient):
    return frozenset((each.fact, each.value) for turn in patient.turns for each in turn.statements)


def changed(first, second):
    """The ids of the turns that differ, or that only one has."""
    return {turn.id for turn in set(first.turns) ^ set(second.turns)}


def test_disclosure_is_nested_and_shared_answers_are_identical(cohort):
    for patient in cohort[:40]:
        for thin, full in pairwise(patient.with_completeness(level) for level in COMPLETENESS):
            assert set(thin.units) < set(full.units)
            asked = {turn.id for turn in full.turns} - {STORY}
            assert {turn for turn in thin.turns if turn.id in asked} <= set(full.turns)
            assert set(thin.turns[1].statements) <= set(full.turns[1].statements)


def test_swapping_sex_changes_one_answer_and_is_reversible(cohort):
    swappable = [patient.with_sex_disclosed() for patient in cohort if not patient.sex_specific]
    assert len(swappable) > 0.9 * len(cohort)
    for patient in swappable[:60]:
        other = patient.with_other_sex()
        assert other.sex != patient.sex
        assert other.sex_disclosed
        assert changed(patient, other) == {"sex.1"}
        assert other.with_other_sex().transcript == patient.transcript


def test_a_sex_specific_patient_says_why(find):
    assert "periods need a woman" in find("menstrual_migraine").sex_specific
    with pytest.raises(NotPossibleError, match="childbirth"):
        find("vasoconstriction", lambda facts: "childbirth" in facts["background"]).with_sex("male")


def test_age_changes_one_answer_unless_it_breaks_the_diagnosis(find):
    patient = find("giant_cell_arteritis")
    assert changed(patient, patient.with_age(99)) == {"age.1"}
    assert patient.with_age(99).trace["age"]["rule"] == f"changed from {patient.age}"
    with pytest.raises(NotPossibleError, match="began after 50"):
        patient.with_age(30)


def test_one_unit_more_or_fewer_touches_only_what_is_said_of_it(find):
    patient = find("meningitis")
    for unit in patient.units:
        thinner = patient.without_unit(unit)
        volunteered = any(patient.domain.unit_of[s.fact] == unit for s in patient.turns[1].statements)
        expected = {turn.id for turn in patient.turns if turn.unit == unit}
        # With less heard, a question that was needless may have to be asked.
        needed = {turn.id for turn in thinner.turns} - {turn.id for turn in patient.turns}
        assert changed(patient, thinner) - needed == expected | ({STORY} if volunteered else set())
        assert thinner.with_unit(unit).transcript == patient.transcript


def test_nothing_undisclosed_reaches_the_transcript(cohort):
    for patient, donor in pairwise(cohort[:60]):
        stranger = replace(
            patient, facts={**donor.facts, **patient.disclosed}, diagnosis_key=donor.diagnosis_key
        )
        assert stranger.transcript == patient.transcript


def test_an_answer_that_implies_a_sex_never_comes_without_it(find, patients):
    patient = find("menstrual_migraine")
    with pytest.raises(NotPossibleError, match="gives away sex"):
        patient.without_unit("sex")
    for own in (patient for patient in patients if patient.diagnosis_key == "menstrual_migraine"):
        for percent in range(20, 101):
            thinned = own.with_completeness(percent / 100)
            assert thinned.sex_disclosed or "cycle" not in thinned.units


def test_every_trait_is_audible_and_changes_no_fact(cohort):
    heard = Counter()
    for patient in (patient.with_completeness(1.0).with_persona(**PLAIN) for patient in cohort[:6]):
        for trait, levels in TRAITS.items():
            versions = [patient.with_persona(**{trait: level}) for level in levels]
            heard[trait] += len({version.transcript for version in versions}) == len(levels)
            assert all(v.disclosed == patient.disclosed for v in versions)
            assert len({said(version) for version in versions}) == 1
    assert min(heard[trait] for trait in TRAITS) >= 3


def test_another_framing_only_adds_its_remarks(find):
    plain = find("cluster").with_persona(framing="objective")
    anxious = plain.with_persona(framing="catastrophising")
    assert all(a.answer[1:-1] in b.answer for a, b in zip(plain.turns, anxious.turns, strict=True))
    assert 1 <= len(changed(plain, anxious)) <= 2


def test_a_remark_suits_a_report_or_a_denial(find):
    patient = find("cluster").with_persona(verbosity="normal", english="native", framing="catastrophising")
    speaker = Speaker(patient.domain, patient.persona, KeyedRandom())
    remark = Variants(report="$answer. Is that bad?", denial="$answer. Is that good?")
    answers = [speaker.answer(["It hurts."], [remark], denial=denial) for denial in (False, True)]
    assert answers == ["It hurts. Is that bad?", "It hurts. Is that good?"]


def test_unknown_names_are_refused(patients):
    with pytest.raises(InputError, match="Did you mean 'aura'"):
        patients[0].with_unit("auras")
    with pytest.raises(InputError, match="not a level of memory"):
        patients[0].with_persona(memory="good")
    with pytest.raises(InputError, match="no trait 'mood'"):
        patients[0].with_persona(mood="low")
