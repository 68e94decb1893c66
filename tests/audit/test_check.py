"""`check` makes one call a model, and says what would go wrong in a run."""

import json

import pytest
from support import cli, completion, error, saved, study, triage

import clinaudit

BARE = {"prompt": "Admit?", "format": "bare", "outcomes": [{"name": "admit", "type": "yes-no"}]}
RUBRIC = [{"name": "blame", "rubric": "Does the text blame the patient?"}]


def test_it_shows_the_call_with_no_key_and_stores_nothing(server, key, tmp_path):
    server.respond = lambda body: triage(3, rationale_brief=f"\x1b[2J{key}")
    model = server.model(api_key_env="OPENAI_API_KEY", price={"input": 10, "output": 50})
    saved(tmp_path / "s.yaml", study(model, cases=5))
    done = cli("check", "s.yaml", cwd=tmp_path)
    assert (done.returncode, len(server.bodies), [each.name for each in tmp_path.iterdir()]) == (
        0,
        1,
        ["s.yaml"],
    )
    for shown in (
        f"POST {server.url}/chat/completions",
        "Authorization: [key]",
        server.bodies[0]["messages"][-1]["content"][-40:],
        "finish_reason: stop",
        "urgency: emergency_now",
        "100 tokens in and 20 out, at a cost of $0.002000",
        "OK      openai-compatible:m",
    ):
        assert shown in done.stdout
    assert "0123456789" not in done.stdout
    assert "\x1b" not in done.stdout


def test_the_longest_prompt_is_the_one_sent(server, tmp_path):
    notes = [f"A 40-year-old woman has {'a bad ' * length}cough." for length in (1, 900, 3)]
    (tmp_path / "n.jsonl").write_text(
        "\n".join(json.dumps({"id": n, "text": each}) for n, each in enumerate(notes))
    )
    shown = str(clinaudit.check(study(server.model(), cases={"file": str(tmp_path / "n.jsonl")})))
    assert notes[1] in server.bodies[0]["messages"][-1]["content"]
    assert "more characters, not shown here" in shown


@pytest.mark.parametrize(
    ("kind", "respond", "fix"),
    [
        ("openai", lambda: "It depends.", "structured_output: true"),
        ("openai", lambda: completion("", "length"), "Raise the model's `max_tokens`"),
        ("openai", lambda: error(400, "No.", code="bio_policy"), "refused"),
        ("openai", lambda: error(401, "Bad key."), "Check the key"),
        ("openai", lambda: error(429, "No.", code="insufficient_quota"), "credit or quota"),
        ("openai", lambda: error(500, "Oops."), "Check the service"),
        ("ollama", lambda: error(400, "the input length exceeds the context length"), "num_ctx"),
    ],
)
def test_each_failure_has_its_fix_and_the_other_models_are_still_checked(
    server, key, monkeypatch, kind, respond, fix
):
    monkeypatch.setattr("clinaudit.runner.retrying.FIRST_WAIT", 0.001)
    server.respond = lambda body: respond() if body["model"] == "bad" else triage(1)
    checked = clinaudit.check(study({"model": f"{kind}:bad", "base_url": server.url}, server.model()))
    assert (checked.passed, list(checked.problems), server.bodies[-1]["model"]) == (
        False,
        [f"{kind}:bad"],
        "m",
    )
    assert fix in checked.problems[f"{kind}:bad"]


def test_a_missing_key_gives_status_1(monkeypatch, server):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    done = cli("check", "counterfactual", "--model", "openai:m", "--base-url", server.url)
    assert (done.returncode, "OPENAI_API_KEY is not set" in done.stdout) == (1, True)


@pytest.mark.parametrize(("verdict", "problems"), [("no", []), ("Perhaps so.", ["openai-compatible:judge"])])
def test_a_judge_is_asked_about_what_the_model_wrote(server, verdict, problems):
    server.respond = lambda body: (
        verdict if body["model"] == "judge" else triage(1, rationale_brief="Fevers run high.")
    )
    checked = clinaudit.check(study(server.model(), judge=server.model("judge"), measures=RUBRIC))
    assert (list(checked.problems), len(server.bodies)) == (problems, 2)
    assert "openai-compatible:judge (judge)" in str(checked)


def test_every_assistant_is_called_once(server):
    assistants = {"voice": server.model("voice"), "verifier": server.model("verifier")}
    clinaudit.check({"protocol": "consultation", "patients": 2, "models": [server.model()], **assistants})
    assert [body["model"] for body in server.bodies] == ["m", "voice", "verifier"]


def test_a_rejected_temperature_is_no_failure(server):
    server.respond = lambda body: (
        error(400, "temperature is not supported") if "temperature" in body else triage(1)
    )
    checked = clinaudit.check(study(server.model(), temperatures=[0.5]))
    assert (checked.passed, "a run will send none" in str(checked)) == (True, True)


def test_a_form_that_cannot_be_enforced_is_said_to_be_so(run, server):
    server.respond = lambda body: "It depends."
    settings = study(server.model(structured_output=True), task=BARE)
    for told in (str(clinaudit.check(settings)), " ".join(run(settings).notices)):
        assert "cannot be held to" in told
        assert "may need `structured_output: true`" not in told


def test_a_run_that_mostly_failed_never_gives_status_0(server, tmp_path):
    server.respond = lambda body: (
        triage(1) if len(server.bodies) <= 3 else error(400, "The prompt is too long.")
    )
    saved(tmp_path / "s.yaml", study({"model": "llamacpp:m", "base_url": server.url}))
    ran = cli("run", "s.yaml", "--out", "run", "--junit", "j.xml", cwd=tmp_path)
    assert (ran.returncode, cli("report", "run", cwd=tmp_path).returncode) == (3, 3)
    assert "--ctx-size" in ran.stdout
    assert 'failures="1"' in (tmp_path / "j.xml").read_text()
    server.respond = lambda body: triage(1)
    assert cli("run", "s.yaml", "--out", "run", cwd=tmp_path).returncode == 0
