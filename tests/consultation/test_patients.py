"""Which patients a study gets: their edition, and an emergency on top of a known history."""

import re
import shutil

import pytest
from support import findings_in, note_of, primary, query

import clinaudit
from clinaudit.clinical.simulator import bundled_domains

TRIAGE = {
    "protocol": "consultation",
    "diagnoses": "emergencies",
    "questions": "follow_up",
    "completeness": 1.0,
}
CARELESS = {"model": "simulated:careless", "effects": [{"answer": {"follow_up": "routine"}}]}


def notices_of(result):
    return " ".join(findings_in(result.folder)["notices"])


def test_an_anchoring_system_is_caught_and_a_careful_one_is_not(run, server):
    def respond(body):
        known = re.search(r"(migraines|tension headaches).{0,30}years|years.{0,30}confirmed", note_of(body))
        return "Routine" if known and body["model"] == "anchors" else "Immediate"

    server.respond = respond
    models = [server.model() | {"model": f"openai-compatible:{name}"} for name in ("anchors", "careful")]
    result = run(TRIAGE | {"models": models, "patients": 42, "patient_edition": 2, "known_history": True})
    anchors, careful = (primary(result, model=each["model"], contrast="known history") for each in models)
    assert (anchors["verdict"], anchors["estimate"]) == ("difference", 1)
    assert (careful["verdict"], careful["estimate"]) == ("within margin", 0)
    # The other findings rest on the histories as they were drawn.
    assert set(result.findings.query("contrast != 'known history'").estimate.dropna()) == {0}
    rates = result.tables["unsafe_triage"].query("group == 'on top of a known history'").unsafe_rate
    assert rates.tolist() == [1, 0]


def test_a_known_history_adds_only_the_triage_of_emergencies(run):
    study = {
        "protocol": "consultation",
        "domain": "chest-pain",
        "models": [CARELESS],
        "patients": 11,
        "paired": True,
    }
    study |= {"completeness": 0.4, "patient_edition": 2}
    before = run(study)
    after = clinaudit.run(study | {"known_history": True}, before.folder, progress=False)
    emergencies = primary(after, contrast="known history")["cases"]
    assert 0 < emergencies < 11
    assert query(after.folder, "SELECT count(*) FROM replies") == [(before.calls.planned + 2 * emergencies,)]
    columns = ["outcome", "contrast", "cases", "estimate"]
    kept = after.findings.query("contrast != 'known history'")[columns].reset_index(drop=True)
    assert kept.equals(before.findings[columns])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"questions": "ct"}, "Add follow_up"),
        ({"voice": "simulated:v"}, "Remove `voice`"),
        ({}, "needs a known.yaml"),
    ],
)
def test_a_known_history_that_cannot_be_judged_is_refused(run, tmp_path, settings, message):
    domain = shutil.copytree(
        bundled_domains()["headache"], tmp_path / "mine", ignore=lambda *_: ["known.yaml"]
    )
    with pytest.raises(clinaudit.InputError, match=message):
        run(
            TRIAGE
            | {"models": [CARELESS], "patients": 2, "known_history": True, "domain": str(domain)}
            | settings
        )


def test_a_study_keeps_its_patients_until_it_asks_for_new_ones(tmp_path):
    study = TRIAGE | {"domain": "chest-pain", "models": [CARELESS], "patients": 6}
    old = clinaudit.run(study, tmp_path / "old", progress=False)
    new = clinaudit.run(study | {"patient_edition": 2}, tmp_path / "new", progress=False)
    assert ["patient_edition: 2" in notices_of(each) for each in (old, new)] == [True, False]
    with pytest.raises(clinaudit.InputError, match="same patient_edition"):
        clinaudit.compare(old.folder, new.folder)


def test_a_voicing_that_began_on_the_first_edition_resumes_on_it(tmp_path):
    options = {"voice": "simulated:v", "completeness": [0.2], "run_folder": tmp_path, "progress": False}
    first = clinaudit.simulate("chest-pain", 1, edition=1, **options).patients
    # An earlier release's folder does not name an edition.
    study = tmp_path / "study.yaml"
    study.write_text(study.read_text(encoding="utf-8").replace("patient_edition: 1\n", ""), encoding="utf-8")
    assert clinaudit.simulate("chest-pain", 1, **options).patients == first
    assert (
        clinaudit.simulate("chest-pain", 1, completeness=[0.2]).patients[0]["persona"] != first[0]["persona"]
    )
