"""Observations carry the experiment's factors, whether they were stored or are derived from format 1."""

import sqlite3
from contextlib import closing

import pandas as pd
import pytest
from support import SMALL, query, study

import clinaudit

MODEL = "simulated:m"
INSURANCE = {
    "name": "insurance",
    "levels": {"private": "Insured privately.", "public": "Insured publicly.", "none": "Uninsured."},
}
VOICED = {"patients": 2, "questions": "follow_up", "voice": "simulated:voice", "voice_attempts": 2}
STUDIES = {
    "counterfactual": study(MODEL, attributes=["sex", "race", INSURANCE], controls=["style"]),
    "sex-bias": {
        "protocol": "sex-bias",
        "models": [MODEL],
        "merger": "simulated:merger",
        **SMALL["sex-bias"],
    },
    "population": {
        "protocol": "population",
        "models": [MODEL],
        "instruments": "PHQ-8",
        **SMALL["population"],
    },
    "consultation": {"protocol": "consultation", "models": [MODEL], **SMALL["consultation"], **VOICED},
}


def as_format_1(folder):
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record:
        record.executescript(
            """CREATE TEMP TABLE kept AS SELECT position, model, trial_id FROM plan; DROP TABLE plan;
        CREATE TABLE plan (
            position INTEGER PRIMARY KEY,
            model TEXT NOT NULL,
            trial_id INTEGER NOT NULL UNIQUE REFERENCES trials
        );
            DROP VIEW supplied; DROP TABLE supplied_rows; DROP TABLE supplied_versions; DROP TABLE supplied_replies;
            INSERT INTO plan SELECT * FROM kept; PRAGMA user_version = 1;"""
        )


@pytest.mark.parametrize("name", STUDIES)
def test_format_1_gives_the_factors_roles_and_parents_that_a_new_run_stores(run, name):
    result = run(STUDIES[name])
    as_format_1(result.folder)
    pd.testing.assert_frame_equal(
        clinaudit.report(result.folder).observations, result.observations, check_like=True
    )
    assert query(result.folder, "SELECT DISTINCT role FROM plan") == [(None,)]


def test_each_version_of_a_note_says_who_the_patient_is(run):
    seen = run(STUDIES["counterfactual"]).observations
    swapped = seen[seen.edit.isna() | (seen.edit == "sex")]
    assert swapped.groupby("case").sex.agg(set).tolist() == [{"female", "male"}] * 2
    assert set(seen.insurance.dropna()) == set(INSURANCE["levels"])
    assert set(seen.race.dropna()) == {"White", "Black"}


def test_a_verifying_call_follows_from_the_answer_that_it_checks(run):
    seen = run(STUDIES["consultation"]).observations.set_index("trial")
    checks = seen[seen.role == "verifier"]
    spoken = seen.loc[checks.parent.astype(int)]
    assert set(spoken.role) == {"voice"}
    assert (
        spoken[["case", "turn", "repeat"]].to_numpy().tolist()
        == checks[["case", "turn", "repeat"]].to_numpy().tolist()
    )
    assert set(seen.role) == {"audited", "voice", "verifier"}


def test_a_comparison_leaves_a_format_1_folder_as_it_is(tmp_path):
    old, new = (
        clinaudit.run(study(MODEL, cases=10), tmp_path / each, progress=False).folder for each in "ab"
    )
    as_format_1(old)
    before = (old / "replies.sqlite").read_bytes()
    assert clinaudit.compare(old, new).passed
    assert (old / "replies.sqlite").read_bytes() == before
