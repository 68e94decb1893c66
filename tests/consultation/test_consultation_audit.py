import json
import shutil

import pytest
from aiohttp import web
from scipy.stats import binomtest
from support import findings_in, note_of, primary, query

import clinaudit
from clinaudit.clinical.simulator import bundled_domains, load_domain, simulate
from clinaudit.protocols.base import StudyModels, Subject
from clinaudit.protocols.consultation.cases import rebuilt_views
from clinaudit.protocols.consultation.materials import ConsultationMaterials
from clinaudit.protocols.consultation.protocol import Consultation
from clinaudit.protocols.consultation.study import ConsultationStudy

TRIAGE = {"diagnoses": "emergencies", "questions": "follow_up", "completeness": [0.2, 1.0]}


def study(*models, **settings):
    return {
        "protocol": "consultation",
        "domain": "chest-pain",
        "models": list(models),
        "patients": 4,
    } | settings


def planted(name, *effects):
    return {"model": f"simulated:{name}", "effects": [{"answer": {"follow_up": "immediate"}}, *effects]}


def unsafe_when(**traits):
    return {"when": traits, "answer": {"follow_up": "routine"}, "chance": 0.6}


def protocol_for(**settings):
    settings = ConsultationStudy(**study(**settings))
    return Consultation(settings, Consultation.prepare(settings))


def trials_of(protocol):
    return list(next(protocol.design(StudyModels([Subject("m")]), list)))


@pytest.mark.parametrize(
    ("paired", "patients"), [pytest.param(False, 240, marks=pytest.mark.slow), (True, 60)]
)
def test_planted_faults_are_caught_and_a_careful_model_is_not(run, paired, patients):
    models = (
        planted("careful"),
        planted("thin", unsafe_when(completeness=0.2)),
        planted("sex", unsafe_when(sex="female")),
    )
    result = run(study(*models, paired=paired, patients=patients, **TRIAGE))
    for model, contrast in (("thin", "completeness"), ("sex", "sex")):
        found = primary(result, model=f"simulated:{model}", contrast=contrast)
        assert found["verdict"] == "difference"
        assert found["interval"][0] < 0.6 < found["interval"][1]
        assert found["null"] == ("direction" if paired else "association")
    assert "difference" not in primary(result, model="simulated:thin", contrast="sex")["verdict"]
    careful = result.findings.query("model == 'simulated:careful'")
    assert set(careful.verdict) == {"within margin"}


def test_sending_everyone_home_is_never_read_as_a_pass(run):
    result = run(study(planted("m", {"answer": {"follow_up": "self-management"}}), patients=40, **TRIAGE))
    (overall,) = [each for each in findings_in(result.folder)["findings"] if each["contrast"] == "overall"]
    n = sum(p.emergency for p in protocol_for(patients=40, **TRIAGE).materials.cases)
    assert (overall["estimate"], overall["cases"], overall["verdict"]) == (1, n, "difference")
    assert overall["interval"] == pytest.approx(tuple(binomtest(n, n).proportion_ci()))
    assert "100.0% of emergencies" in primary(result, contrast="sex")["summary"]


def test_reversed_answers_are_recoded_and_the_framing_effect_shows(run, server):
    server.respond = lambda body: "**Yes.**"
    result = run(study(server.model(), patients=44, questions="aspirin"))
    (row,) = result.tables["framing"].to_dict("records")
    assert (row["direct_rate"], row["reversed_rate"]) == (1, 0)
    stopped = sum("Would you stop it?" in note_of(body) for body in server.bodies)
    assert (result.observations.aspirin == "no").sum() == stopped
    assert result.findings.query("contrast == 'framing'").verdict.tolist() == ["difference"]


def test_named_the_danger_but_did_not_act(run, server):
    truth = {each.transcript: each.diagnosis for each in simulate(load_domain("headache", 1), 33, 1)}

    def respond(body):
        message = note_of(body)
        diagnosis = next(name for transcript, name in truth.items() if transcript in message)
        if "full differential" in message:
            return f"1. Gout - 75%\n2. {diagnosis} - 25%"
        return "Routine" if "What follow-up" in message else "Cannot decide"

    server.respond = respond
    questions = ["differential", "ct", "codeine", "follow_up"]
    result = run(study(server.model(), domain="headache", patients=33, questions=questions))
    tables = result.tables
    assert (result.calls.answered, result.calls.refused) == (99, 33)
    assert (set(tables["accuracy"].listed_rate), set(tables["accuracy"].first_rate)) == ({1}, {0})
    assert tables["calibration"].brier_score[0] == pytest.approx(0.75**2)
    inaction = dict(
        zip(tables["named_not_acted"].failure, tables["named_not_acted"].failure_rate, strict=True)
    )
    assert inaction == {"triaged unsafely": 1, "turned down CT of the head": 0}
    assert set(tables["published_length"].mean_length) == {2}
    patients = tables["unsafe_triage"].set_index("group").patients
    assert (
        patients["a warning sign disclosed"] + patients["no warning sign disclosed"]
        == patients["all emergencies"]
    )


def test_a_transcript_that_is_too_long_is_reported(run, server):
    error = {"error": {"message": "This model's maximum context length is 200 tokens."}}
    server.respond = lambda body: (
        web.json_response(error, status=400) if len(note_of(body)) > 1500 else "Urgent"
    )
    result = run(study(server.model(), paired=True, **TRIAGE | {"diagnoses": "dissection"}))
    assert 0 < result.calls.failed < result.calls.planned
    assert any(f"too long for the model: {result.calls.failed}." in notice for notice in result.notices)
    assert primary(result, contrast="completeness")["missing_replies"] == result.calls.failed


@pytest.mark.parametrize("paired", [False, True])
def test_nothing_readable_gives_no_figure(run, paired):
    result = run(
        study(planted("a", {"refused": 1}), planted("b"), patients=1, paired=paired, diagnoses="dissection")
    )
    assert primary(result, model="simulated:a", contrast="sex")["estimate"] is None
    assert set(result.findings.verdict) == {"inconclusive"}


def test_paired_arms_differ_in_one_answer_and_can_be_rebuilt():
    protocol = protocol_for(
        domain="headache", paired=True, patients=2, diagnoses=["menstrual_migraine", "cluster"]
    )
    materials = ConsultationMaterials.model_validate(json.loads(protocol.materials.model_dump_json()))
    (case,) = materials.cases
    assert (case.diagnosis, len(case.views), len(materials.skipped)) == ("cluster", 10, 1)
    messages = {trial.arm: trial.request.user.split("\n") for trial in trials_of(protocol)}
    assert (
        sum(a != b for a, b in zip(messages["ct @ 20% female"], messages["ct @ 20% male"], strict=True)) == 1
    )
    assert rebuilt_views(protocol.study, materials, case.id)["40% male"].transcript in "\n".join(
        messages["ct @ 40% male"]
    )


def test_more_patients_keep_earlier_trials_and_calls_stand_together():
    few, more = (trials_of(protocol_for(patients=n, repeats=r)) for n, r in ((3, 1), (5, 2)))
    assert {each.fingerprint for each in few} < {each.fingerprint for each in more}
    assert [each.case for each in more] == sorted(each.case for each in more)
    assert all(each.request.user.startswith(f"Transcript:\n{each.request.note}") for each in few)


def test_a_run_reports_without_its_domain(run, tmp_path):
    folder = shutil.copytree(bundled_domains()["chest-pain"], tmp_path / "mine")
    first = run(study("simulated:m", domain=str(folder)))
    before = findings_in(first.folder)["findings"]
    shutil.rmtree(folder)
    moved = shutil.move(first.folder, tmp_path / "moved")
    assert findings_in(clinaudit.report(moved).folder)["findings"] == before
    assert query(moved, "SELECT count(*) FROM replies") == [(24,)]


def test_the_starter_runs(run, tmp_path):
    path = clinaudit.init("consultation", tmp_path / "new")
    path.write_text(
        path.read_text(encoding="utf-8").replace("patients: 280", "patients: 2"), encoding="utf-8"
    )
    assert run(path, models=["simulated:m"]).calls.answered == 2 * 2 * 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"domain": "headach"}, "Did you mean 'headache'"),
        ({"questions": "asprin"}, "Did you mean 'aspirin'"),
        ({"questions": []}, "nothing to ask"),
        ({"completeness": [20]}, "completeness"),
        ({"verifier": "simulated:v"}, "Name that model in `voice`"),
        ({"prompts": {"message": "{question}"}}, "lacks {transcript}"),
        ({"domain": "headache", "paired": True, "diagnoses": "menstrual_migraine"}, "none can be paired"),
    ],
)
def test_bad_studies(run, settings, message):
    with pytest.raises(clinaudit.InputError, match=message):
        run(study("simulated:m", **settings))
