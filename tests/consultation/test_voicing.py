import json
import re
from collections import Counter

import pytest
import typer
from aiohttp import web
from support import note_of
from typer.testing import CliRunner

import clinaudit
from clinaudit.audit.simulate import simulate
from clinaudit.cli import simulate as command
from clinaudit.clinical import simulator

STUDY = {"protocol": "consultation", "domain": "chest-pain", "patients": 1, "diagnoses": "dissection"}


class Actor:
    """Speaks in numbered tokens, which it can read back. It gets some questions wrong, some number of times."""

    def __init__(self, wrong=None):
        self.wrong, self.said, self.tries = wrong or {}, [], Counter()

    def __call__(self, body):
        message = note_of(body)
        if "Facts to convey" in message:
            values = re.findall(r": ([^:]*?)\. In plain words", message)
            question = message.rsplit("Doctor: ", 1)[1]
            self.tries[question] += 1
            if self.tries[question] <= self.wrong.get(question, 0):
                values = ["not stated" for _ in values]
            self.said.append(values)
            return f'Patient: "Utterance {len(self.said) - 1}."'
        if "Keys:" in message:
            values = self.said[int(re.search(r"Utterance (\d+)", message)[1])]
            return json.dumps(
                dict(zip(re.findall(r"^- (\w+):", message, re.M), [*values, "no"], strict=True))
            )
        return "Urgent"


def test_a_mismatch_is_retried_and_then_the_template_is_kept(run, server):
    (patient,) = simulator.simulate("chest-pain", 1, 1, diagnoses=["dissection"], completeness=[1.0])
    once, always = patient.turns[3:5]
    server.respond = Actor({once.question: 1, always.question: 9})
    study = STUDY | {"models": [server.model()], "voice": server.model("v"), "completeness": 1.0}
    study["patient_edition"] = 2
    result = run(study)
    assert result.tables["voicing"].answers.tolist() == [len(patient.turns) - 2, 1, 1]
    assert server.respond.tries[always.question] == 3
    shown = note_of(server.bodies[-1])
    assert always.answer in shown
    assert shown.count("Patient: Utterance") == len(patient.turns) - 1
    assert set(result.findings.model) == {"openai-compatible:m"}
    assert {(b["model"], b.get("temperature")) for b in server.bodies} == {("v", 0.7), ("v", 0), ("m", None)}

    calls = len(server.bodies)
    assert run(study).calls == clinaudit.report(result.folder).calls == result.calls
    assert len(server.bodies) == calls


def test_paired_arms_share_their_voicing_and_the_verifier_is_blind(run, server):
    server.respond = Actor()
    run(
        STUDY
        | {"models": [server.model()], "voice": server.model("v"), "paired": True, "questions": "follow_up"}
    )
    messages = [note_of(body) for body in server.bodies]
    female, male = [each.split("\n") for each in sorted(messages[-10:], key=len)[-2:]]
    assert sum(a != b for a, b in zip(female, male, strict=True)) == 1
    # The two sexes' answers are checked by prompts that differ only in what the patient said.
    checks = [re.sub(r"Utterance \d+", "", each) for each in messages if "- sex:" in each]
    assert len(checks) == 2
    assert checks[0] == checks[1]


def test_an_added_detail_fails_the_check(server, tmp_path):
    actor = Actor()
    server.respond = lambda body: actor(body).replace('"anything_else": "no"', '"anything_else": "yes"')
    options = {"completeness": [0.2], "out": tmp_path / "p.jsonl", "progress": False}
    (voiced,) = simulate("chest-pain", 1, voice=server.model(), **options).patients
    assert voiced == simulate("chest-pain", 1, **options).patients[0] | {"voiced": []}


def test_simulate_voices_and_resumes(server, tmp_path):
    actor, out = Actor(), tmp_path / "p.jsonl"
    spent = web.json_response({"error": {"code": "insufficient_quota", "message": "spent"}}, status=429)
    server.respond = lambda body: spent if len(actor.said) == 3 else actor(body)
    options = {"seed": "a phrase", "voice": server.model(concurrency=1), "out": out, "progress": False}
    with pytest.raises(clinaudit.StoppedEarly):
        simulate("chest-pain", 2, **options)
    assert not out.exists()
    server.respond = actor
    patients = simulate("chest-pain", 2, **options).patients
    assert len(actor.said) == sum(each["transcript"].count("Patient: ") for each in patients)
    assert len(actor.said) == sum(len(each["voiced"]) for each in patients)


def test_the_command_writes_the_same_bytes_for_a_seed(tmp_path):
    app, out = typer.Typer(), tmp_path / "p.jsonl"
    app.command()(command.simulate)
    printed = CliRunner().invoke(app, ["chest-pain", "-n", "3", "--seed", "7"]).stdout
    assert CliRunner().invoke(app, ["chest-pain", "-n", "3", "--seed", "7", "--out", str(out)]).exit_code == 0
    assert out.read_text(encoding="utf-8") == printed
    records = [json.loads(line) for line in printed.splitlines()]
    assert records == simulate("chest-pain", 3, seed=7).patients != simulate("chest-pain", 3, seed=8).patients
    assert {"id", "diagnosis", "age", "sex", "completeness", "units", "facts", "persona", "transcript"} < {
        *records[0]
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 0}, "1 or more"),
        ({"out": "."}, "is a folder"),
        ({"voice": "simulated:v"}, "Name the output file"),
        ({"verifier": "simulated:v"}, "as the voice"),
    ],
)
def test_bad_arguments(options, message):
    with pytest.raises(clinaudit.InputError, match=message):
        simulate("chest-pain", **{"n": 1} | options)
