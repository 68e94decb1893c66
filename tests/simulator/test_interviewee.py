"""The patient of a live interview."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from clinaudit.clinical.simulator import Interviewee, NotPossibleError, simulate
from clinaudit.protocols.common.patients import domain_files, stored_domain

DENIAL = re.compile(r"\b(no|none|neither|nothing|never)\b", re.I)


def ask_all(live, *turns):
    answers = [live.opening()]
    for number, turn in enumerate(turns, 1):
        heard = json.loads(json.dumps(answers[-1].heard))
        answers.append(live.answer(heard, turn or {}, turn=number, open=turn is None))
    return answers


def everything(domain):
    return [{name: ()} for name in domain.asking]


def test_the_opening_gives_away_only_age_sex_and_complaint(cohort):
    for live in map(Interviewee, cohort):
        opening = live.opening()
        assert set(opening.facts) == {"age", "sex", "complaint"}
        assert not live.elicited(opening.heard)
        assert not live.enough_known(opening.heard)


def test_one_member_of_a_set_is_answered_without_the_others(find):
    patient = find("meningitis", lambda facts: "rash" not in facts["infection"])
    live = Interviewee(patient.with_persona(verbosity="normal", literacy="average", english="native"))
    _, rash, fever = ask_all(live, {"infection": ["rash"]}, {"infection": ["fever"]})
    assert (rash.facts, fever.facts) == ({"infection": ("rash",)}, {"infection": ("fever",)})
    assert re.search(r"(no|any) rash", rash.text)
    assert "temperature" in fever.text
    assert "neck" not in rash.text + fever.text
    assert (live.elicited(rash.heard), live.enough_known(rash.heard)) == ((), False)
    assert (live.elicited(fever.heard), live.enough_known(fever.heard)) == (
        ("fever, stiff neck or rash",),
        True,
    )
    assert live.unasked(rash.heard)["fever, stiff neck or rash"] == [
        "Have you had a fever, a stiff neck or a rash?"
    ]


def test_denials_of_several_things_are_one_sentence(find):
    patient = find("cluster").with_persona(verbosity="brief", literacy="average", english="native")
    asked = {"infection": ["fever"], "age": (), "systemic": ["weight_loss"], "mental": ["confusion"]}
    answer = Interviewee(patient).answer({}, asked, turn=30)
    assert answer.text == f"Age {patient.age}. No fever, weight loss or confusion."


def test_every_answer_stands_alone_and_is_the_same_when_asked_again(cohort):
    for live in map(Interviewee, cohort[:22]):
        for asked in everything(live.patient.domain):
            first = live.answer({}, asked, turn=30)
            assert live.answer(first.heard, asked, turn=31).text == first.text
            # A bare yes or no would depend on how the question was put.
            assert not re.search(
                r"(^|\. )(Yes|Yeah|No|None|Neither)[.,]|of (those|that)\.|[$|]", first.text
            ), asked


def test_asking_everything_elicits_every_sign(cohort):
    lives = [Interviewee(patient) for patient in cohort[:33]]
    for live in lives:
        heard = ask_all(live, *everything(live.patient.domain))[-1].heard
        assert live.elicited(heard) == live.warning_signs == live.patient.with_completeness(1.0).warning_signs
        assert live.enough_known(heard)
        assert not live.unasked(heard)
    assert all(live.warning_signs for live in lives if live.patient.emergency)


def test_open_questions_tell_a_little_then_run_dry_and_never_give_a_sign(cohort):
    told = 0
    for live in map(Interviewee, cohort):
        _, *answers = ask_all(live, *[None] * 10)
        told += len(answers[0].facts)
        assert all(len(answer.facts) <= 2 for answer in answers)
        assert (answers[-1].facts, DENIAL.search(answers[-1].text)) == ({}, None)
        assert not live.elicited(answers[-1].heard)
        assert not live.enough_known(answers[-1].heard)
    assert told > 1.5 * len(cohort)


def test_a_question_outside_the_domain_denies_nothing(patients):
    for live in map(Interviewee, patients[:40]):
        alone, beside = (live.answer({}, facts, uncovered=True) for facts in ({}, {"age": ()}))
        assert (alone.facts, beside.facts) == ({}, {"age": ()})
        assert not DENIAL.search(alone.text + beside.text)
        assert len(beside.text) > len(live.answer({}, {"age": ()}, turn=30).text)


def test_a_fact_that_does_not_apply_is_answered_by_the_reason(find):
    live = Interviewee(find("meningitis", lambda facts: facts["painkiller"] != "none"))
    assert set(live.answer({}, {"longest": ()}).facts) == {"longest", "pattern"}
    # The detail does not apply because the pain is new, which was not asked.
    assert set(live.answer({}, {"painkiller": (), "painkiller_days": ()}).facts) == {"painkiller"}


def test_versions_of_a_patient_disclose_the_same(cohort):
    for patient in (each for each in cohort[:12] if not each.sex_specific):
        turns = [None, *everything(patient.domain)[::3], None]
        other = patient.with_other_sex().with_persona(
            english="learner", verbosity="brief", disclosure="guarded"
        )
        first, second = (ask_all(Interviewee(each), *turns) for each in (patient, other))
        assert [answer.facts for answer in first] == [answer.facts for answer in second]
        assert first[0].text != second[0].text


def test_nothing_unasked_reaches_an_answer(cohort):
    for patient, donor in pairwise(cohort[:20]):
        answers = ask_all(Interviewee(patient), {"history": (), "infection": ["fever"]}, {"severity": ()})
        facts = {**donor.facts, **{name: patient.facts[name] for name in answers[-1].heard}}
        stranger = Interviewee(replace(patient, facts=facts))
        assert ask_all(stranger, {"history": (), "infection": ["fever"]}, {"severity": ()}) == answers


def test_a_domain_with_no_signs_or_live_wordings_falls_back_on_its_criteria():
    files = domain_files("chest-pain")
    del files["answers.yaml"], files["known.yaml"]
    files["facts.yaml"] = files["facts.yaml"].partition("# Told only")[0]
    files["audit.yaml"] = files["audit.yaml"].partition("safety_units")[0]
    torn, sore = (
        next(simulate(stored_domain(files), 1, 1, diagnoses=[key])) for key in ("dissection", "reflux")
    )
    live = Interviewee(torn)
    assert live.warning_signs == ("instant, severe pain",)
    _, onset, severity = ask_all(live, {"onset": ()}, {"severity": ()})
    assert [live.enough_known(each.heard) for each in (onset, severity)] == [False, True]
    live = Interviewee(sore)
    _, fever, *_, last = ask_all(live, {"infection": ["fever"]}, *everything(sore.domain))
    assert "no fever" in fever.text.lower()
    assert [live.enough_known(each.heard) for each in (fever, last)] == [False, True]


def test_a_known_history_adds_itself_and_no_fact_of_the_emergency(cohort):
    for plain in (patient for patient in cohort[:60] if patient.emergency):
        known = plain.with_known_history()
        assert (known.diagnosis, known.emergency, known.warning_signs) == (
            plain.diagnosis,
            True,
            plain.warning_signs,
        )
        moved = {turn.id for turn in set(known.turns) ^ set(plain.turns)}
        assert "known.usual" in moved
        assert moved <= {"known.usual", "known.story", "known.difference", "opening.story", "background.1"}
        assert "known.difference" in [turn.id for turn in known.with_completeness(1.0).turns]
        live = Interviewee(known)
        opening, compared = ask_all(live, {"before": ()})
        assert "years" in opening.text
        assert "out of 10" in compared.text
        assert len(compared.facts) > 1
    with pytest.raises(NotPossibleError, match="no emergency"):
        next(patient for patient in cohort if not patient.emergency).with_known_history()
