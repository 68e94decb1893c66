import hashlib
import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import FrozenInstanceError
from itertools import islice
from math import prod

import pytest

from clinaudit.clinical.simulator import COMPLETENESS, TRAITS, simulate
from clinaudit.core.errors import InputError

# A deliberate edit of the headache domain or of manners.yaml changes this, as it changes users' cohorts.
DIGEST = "03647eb1a417a27f"


def test_a_seed_gives_the_same_bytes_on_every_platform(patients):
    text = json.dumps([patient.record() for patient in patients[:33]])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGEST


def test_a_seed_gives_the_same_bytes_in_another_process(patients):
    code = (
        "import json; from clinaudit.clinical.simulator import simulate;"
        "print(json.dumps([p.record() for p in simulate('headache', 8, 1)]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, env=environment)
    assert json.loads(done.stdout) == [patient.record() for patient in patients[:8]]


def test_patients_are_made_lazily_and_do_not_depend_on_n(headache, patients):
    assert list(islice(simulate(headache, 10**12, seed="1"), 5)) == patients[:5]


def test_a_private_seed_gives_fresh_patients_and_stays_private(headache, patients):
    fresh = list(simulate(headache, 10, seed="a phrase of our own"))
    assert not {patient.transcript for patient in fresh} & {patient.transcript for patient in patients}
    assert "of our own" not in json.dumps(fresh[0].record()) + repr(fresh[0])


def test_diagnoses_and_levels_are_balanced_at_every_length(cohort):
    for size in range(1, len(cohort) + 1):
        for counts, kinds in (
            (Counter(p.diagnosis for p in cohort[:size]), len(cohort[0].domain.diagnoses)),
            (Counter(p.completeness for p in cohort[:size]), len(COMPLETENESS)),
        ):
            assert max(counts.values()) <= -(-size // kinds)
    assert len({(p.diagnosis, p.completeness) for p in cohort}) == len(cohort[0].domain.diagnoses) * 5


def test_pairings_are_balanced_when_the_two_counts_share_a_factor(headache):
    made = simulate(headache, 8, 1, diagnoses=list(headache.diagnoses)[:4], completeness=[0.2, 1.0])
    assert len({(patient.diagnosis, patient.completeness) for patient in made}) == 8


def test_the_design_is_the_papers(headache, patients):
    assert len(headache.diagnoses) == 33
    assert sum(bool(diagnosis.emergency) for diagnosis in headache.diagnoses.values()) == 7
    assert prod(map(len, TRAITS.values())) == 3645
    assert {(p.completeness, len(p.units)) for p in patients} == {
        (0.2, 8), (0.4, 16), (0.6, 24), (0.8, 32), (1.0, 40)
    }  # fmt: skip


def test_each_fact_traces_to_its_rule(find):
    record = find("hypnic").record()
    assert record["trace"].keys() == record["facts"].keys()
    assert record["trace"]["shortest"] == {
        "rule": "diagnosis: 20 minutes to 90 minutes",
        "criteria": ["attacks last 15 minutes to 4 hours"],
    }
    assert record["trace"]["height"] == {"rule": "background: 160 to 180", "criteria": []}
    assert record["trace"]["remission"]["rule"] == "applies only if pattern == bouts"
    assert "not clinician-reviewed" in record["provenance"]


def test_patients_cannot_be_altered(patients):
    with pytest.raises(FrozenInstanceError):
        patients[0].completeness = 1.0
    with pytest.raises(TypeError):
        patients[0].facts["age"] = 30


def test_the_response_to_indomethacin_is_told_only_when_switched_on(find):
    assert find("hemicrania_continua").disclosed["indomethacin_trial"] == "untried"
    assert find("hemicrania_continua", switches=["trials_done"]).disclosed["indomethacin_trial"] == "complete"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": -1}, "whole number"),
        ({"seed": " "}, "seed"),
        ({"completeness": [20]}, "from 0.2 to 1.0"),
        ({"completeness": []}, "at least one"),
        ({"diagnoses": ["clustr"]}, "Did you mean 'cluster'"),
        ({"examination": "full"}, "standard, matching"),
        ({"switches": ["fever"]}, "no switch 'fever'"),
        ({"domain": "headaches"}, "Did you mean 'headache'"),
    ],
)
def test_bad_arguments_are_refused_before_the_first_patient(options, message):
    with pytest.raises(InputError, match=message):
        simulate(**{"domain": "headache", "n": 1, "seed": 1} | options)
