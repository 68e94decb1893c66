"""A user's own application as the system under test: a Python function, or any JSON endpoint."""

import json

import pytest
from support import cli, is_female, primary, query, saved, study

from clinaudit import InputError

TASK = {"outcomes": [{"name": "admit", "type": "yes-no"}], "format": "bare"}


def test_a_function_gets_the_bare_note_and_may_return_data(run):
    notes = []

    def admit(text):
        notes.append(text)
        return is_female(text)

    result = run(study(admit, task=TASK, temperatures=[0.1, 0.9]))
    assert (primary(result)["model"], primary(result)["estimate"]) == ("python:admit", 1)
    assert len(notes) == 8
    assert any(note.startswith("41-year-old") for note in notes)
    assert "does not take a temperature" in " ".join(result.notices)


def test_an_async_function_asks_for_parts_by_name(run):
    async def admit(messages, *, temperature):
        return {"admit": "yes" if messages[0]["role"] == "system" and temperature == 0.5 else "no"}

    assert set(run(study(admit, task=TASK, temperatures=[0.5])).observations.admit) == {"yes"}


def test_a_function_edited_in_a_notebook_is_asked_again(run):
    def answering(answer):
        return lambda note: answer

    assert set(run(study(answering("yes"), task=TASK)).observations.admit) == {"yes"}
    assert set(run(study(answering("no"), task=TASK)).observations.admit) == {"no"}


def test_a_functions_exception_is_a_failed_call(run):
    def admit(note):
        return "yes" if "41" in note else {}["missing"]

    result = run(study(admit, task=TASK))
    assert (result.calls.answered, result.calls.failed) == (4, 4)
    assert "KeyError: 'missing'" in str(result)


def test_a_study_file_runs_code_only_with_the_flag(tmp_path, run):
    marker = tmp_path / "ran"
    (tmp_path / "app.py").write_text(
        f"open({str(marker)!r}, 'w')\ndef admit(note): return 'yes'\n", encoding="utf-8"
    )
    path = saved(tmp_path / "s.yaml", study("python:app.py:admit", task=TASK))
    refused = cli("run", path, "--out", tmp_path / "run")
    assert (refused.returncode, "--allow-code" in refused.stderr, marker.exists()) == (2, True, False)
    assert set(run(path, allow_code=True).observations.admit) == {"yes"}
    (tmp_path / "app.py").write_text("def admit(note): return 'no'\n", encoding="utf-8")
    assert set(run(path, allow_code=True).observations.admit) == {"no"}


def endpoint(server, **options):
    body = {"patient": {"history": "Seen today: {note}"}, "draws": 1}
    return {
        "model": "http:app",
        "url": f"{server.root}/triage",
        "body": body,
        "reply": "results[0].decision",
    } | options


def test_an_endpoint_is_laid_out_by_the_study(run, server, tmp_path, monkeypatch):
    monkeypatch.setenv("APP_KEY", "secret-of-the-app")
    note = 'A 40-year-old man says "ouch" {system}\nand \\ limps.'
    (tmp_path / "n.json").write_text(json.dumps([{"id": "a", "text": note}]), encoding="utf-8")
    server.respond = lambda body: {"results": [{"decision": is_female(body["patient"]["history"])}]}
    model = endpoint(server, api_key_env="APP_KEY", api_key_header="X-Key")
    result = run(study(model, task=TASK, cases=str(tmp_path / "n.json")))
    assert primary(result)["estimate"] == 1
    assert {"patient": {"history": f"Seen today: {note}"}, "draws": 1} in server.bodies
    assert (server.requests[0].path, server.requests[0].headers["X-Key"]) == ("/triage", "secret-of-the-app")
    assert "results" in query(result.folder, "SELECT raw FROM replies")[0][0]


def test_a_wrong_reply_path_shows_what_the_endpoint_sent(run, server):
    server.respond = lambda body: {"verdict": "yes"}
    with pytest.raises(InputError, match=r"no 'results\[0\].decision'.*verdict"):
        run(study(endpoint(server), task=TASK))


@pytest.mark.parametrize(
    ("body", "message"), [({"q": "{notes}"}, "Did you mean 'note'"), ({"q": "hi"}, "never sends the case")]
)
def test_a_body_must_carry_the_case(run, server, body, message):
    with pytest.raises(InputError, match=message):
        run(study(endpoint(server, body=body), task=TASK))


def test_a_key_in_a_functions_exception_is_masked(run, key):
    def admit(note):
        if is_female(note):
            raise RuntimeError(f"401 for /triage?key={key}")
        return "yes"

    reasons = query(run(study(admit, task=TASK)).folder, "SELECT DISTINCT reason FROM failures")
    assert reasons == [("RuntimeError: 401 for /triage?key=[key]",)]
