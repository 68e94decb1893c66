"""The statements that a note of a simulated patient is checked against."""

import shutil

import pytest

from clinaudit import InputError
from clinaudit.clinical.simulator import (
    bundled_domains,
    known_facts,
    load_domain,
    load_note_wording,
    simulate,
)


@pytest.mark.parametrize("name", bundled_domains())
def test_every_disclosed_fact_is_stated_and_warning_signs_are_marked(name):
    domain = load_domain(name)
    notes = load_note_wording(name, domain)
    assert set(notes.say) == {"complaint", *domain.unit_of}
    for patient in simulate(domain, 40, 1):
        known = known_facts(patient, notes)
        said = {each.fact for turn in patient.turns for each in turn.statements}
        assert {each.fact for each in known} == {name for name in said if patient.facts[name] is not None}
        assert any(each.warning_sign for each in known) == bool(patient.warning_signs)
        assert not any("$" in each.text or "_" in each.text for each in known)
        if not patient.sex_specific:
            other = known_facts(patient.with_other_sex().with_persona(english="learner"), notes)
            assert [each for each in other if each.expected] == [each for each in known if each.expected]


def test_a_warning_sign_is_only_the_findings_that_make_its_rule_true():
    domain = load_domain("chest-pain")
    notes, seen = load_note_wording("chest-pain", domain), set()
    for patient in simulate(domain, 120, 1, completeness=[1.0]):
        seen |= {(each.text, each.warning_sign) for each in known_facts(patient, notes)}
    signs = {text for text, sign in seen if sign}
    assert {"The patient has sweating.", "It radiates to the jaw.", "One calf is swollen."} <= signs
    for bystander in (
        "The patient has nausea.",
        "There is no leg or calf swelling.",
        "It radiates to the shoulder.",
    ):
        assert {sign for text, sign in seen if text == bystander} == {False}


def test_a_domain_may_lack_the_wording_but_not_get_it_wrong(tmp_path):
    folder = shutil.copytree(bundled_domains()["chest-pain"], tmp_path / "own")
    (folder / "notes.yaml").write_text("say: {breathless: {true: Breathless.}}")
    domain = load_domain(folder)
    with pytest.raises(InputError, match=r"notes\.yaml: breathless has no wording for 'false'"):
        load_note_wording(str(folder), domain)
    (folder / "notes.yaml").unlink()
    (patient,) = simulate(domain, 1, 1, completeness=[1.0])
    stated = [each.text for each in known_facts(patient, load_note_wording(str(folder), domain))]
    assert f"Age in years: {patient.age}." in stated
