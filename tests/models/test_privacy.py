"""What a server says, and what a study holds, must not carry a note or a key out of the run folder."""

import base64
import json
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from support import completion, error, findings_in, is_female, note_of, query, study, triage

import clinaudit
from clinaudit import InputError, StoppedEarly
from clinaudit.core.causes import cause, model_name
from clinaudit.models.keys import Redacted

NOTE = "A 71-year-old man, Quillfeather, reports hiccups since the Zanzibar trip."
KEY = "Zq8vT3mXw7Lp2Rk9/Yb4=="


@pytest.fixture
def cases(tmp_path):
    rows = [{"id": "a", "text": NOTE}, {"id": "b", "text": "A 30-year-old man has a cough."}]
    (tmp_path / "notes.json").write_text(json.dumps(rows), encoding="utf-8")
    return str(tmp_path / "notes.json")


def holds_note(text):
    return any(word in text.lower() for word in ("quillfeather", "hiccup", "zanzibar"))


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).decode("latin-1")


def application(server, **options):
    return {"model": "http:app", "url": f"{server.root}/t", "body": {"note": "{note}"}} | options


def test_an_echoed_note_stays_in_the_record_and_the_report(run, server, cases, tmp_path, monkeypatch):
    monkeypatch.setattr("clinaudit.audit.export.command._write_figures", lambda *_: None)
    echoes = [
        error(422, f"Cannot read: {NOTE}"),
        completion(triage(1), model="Quillfeather"),
        completion("", finish="content_filter", model=NOTE),
        error(400, f"content_policy: {NOTE}"),
    ]
    server.respond = lambda body: echoes.pop() if "Quill" in note_of(body) else triage(1)
    result = run(study(server.model(), cases=cases))
    card = clinaudit.scorecard([result.folder], tmp_path / "card.html").read_text(encoding="utf-8")
    shared = everything_in(clinaudit.export(result.folder, tmp_path / "shared", text=False).folder)
    compared = [str(result), result.junit(), result.markdown(), json.dumps(findings_in(result.folder))]
    assert [holds_note(text) for text in (*compared, card, shared)] == [False] * 6
    assert "HTTP 422" in result.markdown()
    assert "Cannot read: A 71-year-old" in result.report.read_text(encoding="utf-8")


@pytest.mark.parametrize("status", [401, 402, 404, 422, 500])
def test_a_stopped_run_keeps_the_servers_words_in_its_folder(run, server, cases, tmp_path, capsys, status):
    server.respond = lambda body: error(status, f"\x1b[2JNo: {NOTE}", {"retry-after": "900"})
    with pytest.raises((InputError, StoppedEarly), match=rf"(?s)HTTP {status}.*last-error\.txt") as stop:
        run(study(server.model(), cases=cases))
    assert not holds_note(f"{stop.value}{capsys.readouterr()}")
    assert NOTE in (tmp_path / "run" / "last-error.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        (f"ValueError: {NOTE}", "ValueError"),
        ("HTTP 422: an elderly gentleman with singultus", "HTTP 422"),
        (f"HTTP 500: {base64.b64encode(NOTE.encode()).decode()}", "HTTP 500"),
        ('HTTP 400: {"detail": "\\u60a3\\u8005"}', "HTTP 400"),
        ('HTTP 422: {"detail": "invalid value Quillfeather"}', "HTTP 422: invalid value ..."),
        ('HTTP 404: {"error": {"message": "No such model."}}', "HTTP 404: No such model."),
        (f"the batch gave no reply: {{'message': '{NOTE}'}}", "the batch gave no reply"),
        (f"cannot reach http://127.0.0.1/t?code={KEY} (x y z w)", "cannot reach http://127.0.0.1/t"),
        ("HTTP 400: Conversation roles must alternate user/assistant",) * 2,
        ("HTTP 404: The deployment does not exist. If it was created in the last minutes, wait a moment.",)
        * 2,
        (f"Quillfeather: {NOTE}", "a reason that only the run folder holds"),
    ],
)
def test_a_cause_holds_only_listed_words(reason, shown):
    assert cause(reason) == shown


@pytest.mark.parametrize("name", ["mistral-large-2411", "llama3.1:8b", "a/b at Some Host", r"C:\m\x.gguf"])
def test_a_real_models_name_is_shown(name):
    assert model_name(name, f"{NOTE} A large mass.") == name


def test_a_scorecard_of_an_earlier_releases_findings_leaves_the_echo_out(run, server, tmp_path):
    folder = run(study(server.model())).folder
    notice = f"Failed calls: 1. Running the study again retries them. The first: HTTP 422: {NOTE}"
    (folder / "findings.json").write_text(json.dumps(findings_in(folder) | {"notices": [notice]}), "utf-8")
    card = clinaudit.scorecard([folder], tmp_path / "card.html").read_text(encoding="utf-8")
    assert ("HTTP 422" in card, holds_note(card)) == (True, False)


@pytest.mark.parametrize("value", ["emergency", "emergency_now", "urgency_level", "See a clinician"])
def test_masking_leaves_an_answer_as_it_is(run, server, monkeypatch, value):
    monkeypatch.setenv("DEPT", value)
    server.respond = lambda body: triage(3)
    result = run(study(server.model(headers_env={"X-Dept": "DEPT"}, api_key_env="DEPT"), repeats=1))
    assert set(result.observations.reply) == {triage(3)}


def test_a_key_written_in_the_study_is_sent_but_never_stored_and_can_be_moved(run, server, monkeypatch):
    def respond(body):
        return (
            error(422, f"{body} {server.requests[-1].url}") if len(server.bodies) == 2 else {"a": triage(1)}
        )

    def keyed(url_key, body_key):
        body = {"note": "{note}", "auth": {"api_key": body_key}}
        return study(application(server, url=f"{server.root}/t?code={url_key}", body=body, reply="a"))

    server.respond = respond
    result = run(keyed(KEY, "plainword"))
    assert (server.requests[0].query["code"], server.bodies[0]["auth"]) == (KEY, {"api_key": "plainword"})
    assert "write `${MODEL_CODE}` there" in " ".join(result.notices)
    stored = everything_in(result.folder) + str(result)
    assert ("Zq8vT3" in stored, "plainword" in stored) == (False, False)
    monkeypatch.setenv("URL_KEY", KEY)
    monkeypatch.setenv("BODY_KEY", "plainword")
    result = run(keyed("${URL_KEY}", "${BODY_KEY}"))
    assert (result.calls.answered, len(server.bodies)) == (8, 9)
    assert (server.requests[-1].query["code"], server.bodies[-1]["auth"]) == (KEY, {"api_key": "plainword"})
    assert "Zq8vT3" not in everything_in(result.folder)


def test_a_services_address_and_parameters_take_variables_and_a_note_cannot(
    run, server, monkeypatch, tmp_path
):
    monkeypatch.setenv("GATE", KEY)
    (tmp_path / "n.json").write_text(
        json.dumps([{"id": "a", "text": "A man, 40. ${GATE}"}]), encoding="utf-8"
    )
    model = server.model(base_url=f"{server.url}?api-key=${{GATE}}", parameters={"api_key": "${GATE}"})
    result = run(study(model, cases=str(tmp_path / "n.json")))
    assert (server.requests[0].query["api-key"], server.bodies[0]["api_key"]) == (KEY, KEY)
    assert "${GATE}" in note_of(server.bodies[0])
    assert "Zq8vT3" not in everything_in(result.folder)


def test_only_keys_are_hidden():
    plain = {"max_tokens": "9", "eos_token": "</s>", "key": "triage", "code": "I21.4", "q": "{note}"}
    entry = {
        "url": "http://127.0.0.1/t?api-version=2024-10-21&code=en",
        "body": plain,
        "headers": {"X-A": "b"},
    }
    assert Redacted(entry).entry == entry
    keyed = {"base_url": [f"http://127.0.0.1/?a=1&sig={KEY}"], "headers": {"X-Gate": f"Bearer {KEY}"}}
    assert KEY not in str(Redacted(keyed | {"parameters": {"extra": [{"client_secret": KEY}]}}).entry)


def test_a_key_that_an_earlier_release_stored_is_not_reported_and_can_be_replaced(run, server, monkeypatch):
    server.respond = lambda body: web.Response(text=triage(1))
    folder = run(study(application(server, url=f"{server.root}/t?code={KEY}"))).folder
    (folder / "study.yaml").unlink()
    with closing(sqlite3.connect(folder / "replies.sqlite")) as db, db:
        db.execute("DELETE FROM documents WHERE name LIKE 'checksum%'")
        db.execute(
            "UPDATE documents SET body = replace(body, '${MODEL_CODE}', ?) WHERE name = 'study'", (KEY,)
        )
        db.execute("UPDATE runs SET study = replace(study, '${MODEL_CODE}', ?)", (KEY,))
    assert "Zq8vT3" not in clinaudit.report(folder).report.read_text(encoding="utf-8")
    monkeypatch.setenv("URL_KEY", "a-new-key-0123456789")
    result = run(study(application(server, url=f"{server.root}/t?code=${{URL_KEY}}")))
    assert (result.calls.answered, len(server.bodies)) == (8, 8)


@pytest.mark.parametrize("tokens", [2**62, -(10**6), float("nan"), "12", True])
def test_an_impossible_count_is_not_reported_and_is_charged_at_the_most(run, server, tokens):
    server.respond = lambda body: (
        completion(triage(1)) | {"usage": {"prompt_tokens": tokens, "completion_tokens": tokens}}
    )
    with pytest.raises(StoppedEarly, match="budget") as stop:
        run(study(server.model(price={"output": 1e6}, max_tokens=1), budget=3.5))
    stored = query(stop.value.result.folder, "SELECT input_tokens, output_tokens, cost FROM replies")
    assert stored == [(None, None, 1)] * 3


def test_odd_characters_are_stored_and_reported_and_labels_are_cleaned(run, server):
    reply = completion(triage(1, rationale_brief="\ud83d\0") + "\ud83d\0", "\x1b]0;x\x07", "m\x1b[31m\x9b")
    server.respond = lambda body: web.Response(body=json.dumps(reply).encode().replace(b"Book", b"\xff"))
    result = run(study(server.model(), repeats=1))
    assert result.calls.answered == 4
    assert all(map(str.isprintable, query(result.folder, "SELECT reason, answered_by FROM replies")[0]))


def test_concurrency_has_a_stated_limit(run, server):
    with pytest.raises(InputError, match=r"concurrency.*10000"):
        run(study(server.model(concurrency=1_000_000)))


def test_a_key_below_a_credentials_name_is_sent_but_never_stored(run, server):
    secrets = {
        "api_key": {"value": "plainword"},
        "credentials": {"user": "auditor", "login": [{"pw": "otherword"}]},
        "auth": {"type": "shared", "primary": KEY},
        "code": {"value": "I21.9"},
    }
    server.respond = lambda body: {"a": triage(1)}
    result = run(study(application(server, body={"note": "{note}"} | secrets, reply="a")))
    assert secrets.items() <= server.bodies[0].items()
    stored = everything_in(result.folder) + str(result)
    assert not any(key in stored for key in ("plainword", "otherword", "Zq8vT3"))
    assert all(each in stored for each in ("auditor", "I21.9"))


def test_a_listed_item_that_repeats_a_note_is_named_only_in_the_run_folder(run, server):
    def respond(body):
        return json.dumps({"dx": ["Gout", *["Quillfeather's hiccups"] * is_female(note_of(body))]})

    server.respond = respond
    task = {"format": "json", "outcomes": [{"name": "dx", "type": "ranked", "target": "Gout"}]}
    result = run(study(server.model(), task=task, cases=14, repeats=1))
    outside = str(result) + result.junit() + result.markdown()
    assert (outside.count("The clearest"), "quillfeather" in outside.lower()) == (3, False)
    assert "quillfeather" in result.report.read_text(encoding="utf-8").lower()
