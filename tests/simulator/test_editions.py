"""The second edition's patients lack the first's faults, and the first's never change."""

import hashlib
import runpy
from pathlib import Path

import pytest

from clinaudit.clinical.simulator import bundled_domains, load_domain, simulate
from clinaudit.core.errors import InputError
from clinaudit.protocols.common.patients import domain_files, stored_domain

faults = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "patient_faults.py"))["faults"]
# Taken from the code of the first release. Stored studies depend on these patients, so never change a digest:
# put what you altered into the domain's first-edition.yaml.
RELEASED = {"headache": "29f24ee38ba71b5e", "chest-pain": "7335bee11c9b687f"}
ALLOWED = {
    "not native speakers": 0.33,
    "with the commonest filler": 0.1,
    "pairs of patients who share a filler": 0.15,
}


@pytest.mark.parametrize("name", bundled_domains())
def test_the_first_edition_is_word_for_word_as_released(name):
    domain, digest = load_domain(name, 1), hashlib.sha256()
    for patient in simulate(domain, 100, 1, completeness=[0.2, 1.0], switches=domain.switches):
        told = patient.transcript, patient.persona.description, [turn.description for turn in patient.turns]
        digest.update(repr((told, patient.warning_signs, patient.emergency)).encode())
    assert digest.hexdigest()[:16] == RELEASED[name]


def test_the_first_editions_faults_are_mended(patients):
    before, after = faults(list(simulate(load_domain("headache", 1), 66, seed=1))), faults(patients)
    assert [fault for fault in before if before[fault] <= ALLOWED.get(fault, 0)] == []
    assert [fault for fault in after if after[fault] > ALLOWED.get(fault, 0)] == []


def test_a_trait_that_would_contradict_another_yields_to_it(find):
    learner = find("cluster").with_persona(english="learner", verbosity="brief")
    plain = learner.with_persona(literacy="average", focus="conversational")
    clashing = learner.with_persona(literacy="expert", focus="tangential")
    assert (clashing.transcript, clashing.persona.description) == (
        plain.transcript,
        plain.persona.description,
    )


def test_an_old_wording_that_has_no_place_is_refused():
    files = domain_files("chest-pain") | {"first-edition.yaml": "questions.yaml: {units.gone.ask: Hello}"}
    assert stored_domain(files, 2).edition == 2
    with pytest.raises(InputError, match=r"first-edition\.yaml: the domain has no 'units\.gone\.ask'"):
        stored_domain(files, 1)
