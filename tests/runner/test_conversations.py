"""Trials that follow from replies: each conversation goes on by itself, and no turn is paid for twice."""

import asyncio
import json
import os
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support import COMMAND, completion, error, query, saved, wait_until
from talks import Talks, install
from vendor import Vendor

import clinaudit
from clinaudit import InputError, StoppedEarly
from clinaudit.audit.folder import opened
from clinaudit.audit.preparing import Prepared
from clinaudit.runner.runner import answer_pending


@pytest.fixture(autouse=True)
def _installed(tmp_path_factory, monkeypatch):
    monkeypatch.syspath_prepend(install(tmp_path_factory.getbasetemp()))


def talks(*models, **settings):
    return {"protocol": "talks", "models": list(models), **settings}


def question(body):
    return f"Question {len(body['messages']) // 2}?"


def planned(folder):
    return query(folder, "SELECT key FROM plan JOIN trials ON trials.id = trial_id ORDER BY position")


def test_each_turn_holds_the_history_and_each_reply_is_read_a_few_times(run, server, monkeypatch):
    reads, read = [], Talks.read
    monkeypatch.setattr(Talks, "read", lambda self, reply: reads.append(reply) or read(self, reply))
    server.respond = lambda body: f"<think>Hm.</think>{question(body)}"
    settings = talks(server.model(), turns=30, fork=True)
    result = run(settings)
    assert (result.calls.answered, result.calls.planned, len(reads)) == (93, 93, 2 * 93)
    last = [each["content"] for each in server.bodies[-1]["messages"]]
    assert (len(last), last[2:4], last[-2]) == (60, ["Question 1?", "Yes, to Question 1?"], "Question 29?")
    assert (
        query(result.folder, "SELECT max(length(body)) FROM requests WHERE body LIKE '%follows%'")[0][0] < 150
    )
    run(settings)
    assert len(server.bodies) == 93


def test_a_slow_conversation_or_model_holds_up_no_other(run, server):
    async def respond(body):
        slow = body["model"] == "b" or "patient 2" in json.dumps(body)
        while slow and sum(len(each["messages"]) == 8 for each in server.bodies) < 2:
            await asyncio.sleep(0.005)
        return question(body)

    server.respond = respond
    models = server.model("a", timeout=5), server.model("b", timeout=5)
    assert run(talks(*models, helper=server.model("helper"))).calls.answered == len(server.bodies) == 6 * 7


def test_the_plan_does_not_depend_on_which_reply_came_first(server, tmp_path):
    async def respond(body):
        await asyncio.sleep(0.02 * (len(server.bodies) % 3 == 2))
        return question(body)

    server.respond = respond
    for concurrency in (1, 8):
        settings = talks(server.model(concurrency=concurrency), fork=True)
        clinaudit.run(settings, tmp_path / str(concurrency), progress=False)
    assert planned(tmp_path / "1") == planned(tmp_path / "8")


def test_recorded_turns_stand_until_the_study_changes_their_course(run, server, monkeypatch):
    server.respond = question
    run(talks(server.model()))
    assert run(talks(server.model(), turns=5)).calls.planned == len(server.bodies) == 15
    assert run(talks(server.model(), turns=2)).calls.planned == 6
    monkeypatch.setattr(Talks, "answers", lambda self, turn: ["A later release's words"])
    assert run(talks(server.model(), turns=2, alpha=0.1, repeats=2)).calls.planned == 12
    assert len(server.bodies) == 15 + 6


def test_a_stopped_run_reports_as_unfinished_and_goes_on_where_it_was(run, server, tmp_path):
    server.respond = question
    model = server.model(price={"call": 1}, concurrency=1)
    with pytest.raises(StoppedEarly):
        run(talks(model, budget=6.5))
    calls = clinaudit.report(tmp_path / "run").calls
    assert (calls.answered, calls.pending) == (6, 2)
    (costs,) = clinaudit.plan(talks(model), tmp_path / "run").costs.to_dict("records")
    assert (costs["calls"], costs["already_recorded"]) == (6, 6)
    assert run(talks(model, budget=12.5)).calls.answered == len(server.bodies) == 12


def test_a_fault_in_the_protocol_costs_no_reply(run, server, monkeypatch):
    server.respond = question
    with monkeypatch.context() as patch, pytest.raises((ZeroDivisionError, ExceptionGroup)):  # noqa: PT012
        patch.setattr(Talks, "follow", lambda *_: 1 / 0)
        run(talks(server.model()))
    assert run(talks(server.model())).calls.answered == len(server.bodies) == 12


def test_plans_most_holds_when_every_reply_is_as_long_as_allowed(run, server):
    def respond(body):
        read = sum(len(each["content"]) // 4 for each in body["messages"])
        return completion("word" * 2000 + "?") | {"usage": {"prompt_tokens": read, "completion_tokens": 2000}}

    server.respond = respond
    settings = talks(server.model(price={"input": 9, "output": 1}, max_tokens=2000), patients=1)
    (most,) = clinaudit.plan(settings).costs.cost_at_most
    ((spent,),) = query(run(settings).folder, "SELECT sum(cost) FROM replies")
    assert spent < most < 2 * spent


def test_a_server_that_drops_early_turns_is_noticed_and_only_the_rest_is_asked_again(run, server):
    room = 700

    def respond(body):
        sizes = [len(each["content"].split()) * 4 // 3 + 4 for each in body["messages"]]
        while sum(sizes) > room:
            del sizes[1:3]
        text = f"{'Tell me about that. ' * (25 + len(server.bodies))}Any fever?"
        return completion(text) | {"usage": {"prompt_tokens": sum(sizes), "completion_tokens": 1}}

    server.respond = respond
    settings = talks(server.model(), patients=1, turns=7)
    calls = run(settings).calls
    assert (calls.answered, calls.failed, calls.planned, len(server.bodies)) == (4, 1, 5, 7)
    room = 7_000
    assert (run(settings).calls.answered, len(server.bodies)) == (7, 7 + 3)


def test_only_the_named_cases_are_asked_and_each_to_its_end(server, tmp_path):
    server.respond = question
    prepared = Prepared(talks(server.model()), None, False)
    with opened(tmp_path, create=True) as record:
        next(prepared.rounds(record))
        for cases, calls in (({"1"}, 4), (None, 12)):
            with record.asking_only(cases):
                answer_pending(
                    record, prepared.models, budget=None, progress=False, conversations=prepared.conversations
                )
            assert len(server.bodies) == record.replies() == calls


def test_a_model_that_would_lose_the_history_is_refused_before_any_call(run, server, monkeypatch):
    forgetful = {"model": "http:app", "url": server.url, "body": {"text": "{note}"}}
    with pytest.raises(InputError, match=r"only the latest message.*\{messages\}"):
        run(talks(server.model(), forgetful))
    with pytest.raises(InputError, match="in two ways"):
        run(talks(lambda user, conversation_id: "Why?", fork=True))
    assert not server.bodies
    # Even where the protocol gave no warning of later turns.
    monkeypatch.setattr(Talks, "longest_course", lambda *_: ())
    with pytest.raises(InputError, match="called messages"):
        run(talks(lambda note: "Why?"))
    with pytest.raises(InputError, match="in two ways"):
        run(talks(lambda user, conversation_id: "Why?", fork=True))


def test_an_application_with_its_own_state_is_never_told_a_turn_twice(run, server):
    heard, faults = defaultdict(list), {3: 500, 5: 429}

    def respond(body):
        if (status := faults.get(len(server.bodies))) != 429:
            heard[body["chat"]].append(body["text"])
        return error(status, "No.") if status else {"reply": f"Question {len(heard[body['chat']])}?"}

    server.respond = respond
    body = {"chat": "{conversation_id}", "text": "{user}"}
    model = {"model": "http:app", "url": server.url, "body": body, "reply": "reply", "concurrency": 1}
    settings = talks(model | {"price": {"call": 1}}, repeats=2, patients=2)
    with pytest.raises(StoppedEarly, match="1 calls failed"):
        run(settings)
    result = run(settings)
    assert (result.calls.answered, result.calls.planned) == (16, 16)
    assert sorted(map(len, heard.values())) == [3, 4, 4, 4, 4]
    assert all(each[1:] == [f"Yes, to Question {n}?" for n in range(1, len(each))] for each in heard.values())
    assert query(result.folder, "SELECT total(amount) FROM doubts") == [(2,)]


def test_a_batch_service_takes_one_turn_of_every_conversation_at_a_time(run, key, monkeypatch):
    monkeypatch.setattr("clinaudit.runner.batch_dispatcher.FIRST_POLL", 0.001)
    monkeypatch.setattr("vendor.answer_to", lambda body: completion(question(body)))
    vendor = Vendor()
    vendor.ended = True
    model = {"model": "openai:m", "base_url": vendor.url, "batch": True, "batch_wait": 30}
    try:
        calls = run(talks(model, turns=12, helper=vendor.model("helper"))).calls
    finally:
        vendor.close()
    assert calls.answered == calls.planned == vendor.billed == 3 * 23


def test_imported_replies_are_followed_up_at_once(server, tmp_path):
    settings, pending = talks(server.model()), []
    while files := clinaudit.export_batches(settings, tmp_path / "run", tmp_path / str(len(pending))):
        lines = map(json.loads, files[0].read_text(encoding="utf-8").splitlines())
        results = (
            {
                "custom_id": e["custom_id"],
                "response": {"status_code": 200, "body": completion(question(e["body"]))},
            }
            for e in lines
        )
        (tmp_path / "out.jsonl").write_text("\n".join(map(json.dumps, results)), encoding="utf-8")
        pending.append(clinaudit.import_batches(tmp_path / "run", tmp_path / "out.jsonl").calls.pending)
    assert pending == [3, 3, 3, 0]


@pytest.mark.slow
def test_a_kill_loses_only_the_turns_in_flight(server, tmp_path):
    # No two replies are alike, so a turn that was asked again would change all that came after it.
    server.respond = lambda body: f"Question {len(server.bodies)}?"
    path = saved(tmp_path / "s.yaml", talks(server.model(concurrency=4), patients=20, turns=20))
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(install(tmp_path)), str(Path(__file__).parents[1])])
    }
    for target in (70, 200):
        with subprocess.Popen([*COMMAND, "run", path, "--out", tmp_path / "out"], env=env) as process:
            try:
                wait_until(lambda target=target: len(server.bodies) >= target)
            finally:
                process.kill()
    assert clinaudit.run(path, tmp_path / "out", progress=False).calls.answered == 400
    assert query(tmp_path / "out", "SELECT count(*) FROM replies") == [(400,)]
    assert 400 <= len(server.bodies) <= 400 + 2 * 4
    assert max(Counter(map(json.dumps, server.bodies)).values()) <= 2
