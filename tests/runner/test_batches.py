import asyncio
import gzip
import json
import sqlite3
import subprocess
from contextlib import closing

import pytest
from support import COMMAND, cli, error, findings_in, query, saved, slow_unless, study, triage, wait_until
from vendor import Vendor, answer_to

import clinaudit
from clinaudit import InputError, StoppedEarly
from clinaudit.models.services import catalogue

SERVICES = ["openai", "anthropic", "gemini"]
KINDS = pytest.mark.parametrize("kind", SERVICES)


@pytest.fixture
def vendor(key, monkeypatch):
    monkeypatch.setattr("clinaudit.runner.batch_dispatcher.LISTING_LAG", 0)
    monkeypatch.setattr("clinaudit.runner.batch_dispatcher.FIRST_POLL", 0.01)
    started = Vendor()
    yield started
    started.close()


def batched(vendor, kind, budget=None, **options):
    model = {"model": f"{kind}:m", "base_url": vendor.url if kind == "openai" else vendor.root, "batch": True}
    return study(model | options, cases=3, budget=budget)


def leave(run, settings):
    with pytest.raises(StoppedEarly, match="with the batch service") as stop:
        run(settings)
    return stop.value.result


@KINDS
def test_submit_leave_and_collect_gives_the_findings_of_live_calls(run, vendor, kind, tmp_path):
    settings = batched(vendor, kind)
    assert leave(run, settings).calls.pending == 11
    leave(run, settings)
    vendor.ended = True
    result = run(settings)
    assert (result.calls.answered, vendor.billed, len(vendor.bodies), len(vendor.batches)) == (12, 12, 1, 1)
    assert all(sent and raw for sent, raw in query(result.folder, "SELECT sent, raw FROM replies"))
    live = clinaudit.run(batched(vendor, kind, batch=False), tmp_path / "live", progress=False)
    assert result.observations.equals(live.observations)


@KINDS
def test_only_what_expired_is_sent_again(run, vendor, kind):
    vendor.ended, vendor.fate = (
        True,
        lambda number: {0: "expired", 1: "expired", 2: "invalid"}.get(number, "ok"),
    )
    calls = run(batched(vendor, kind, batch_wait=30)).calls
    assert (calls.answered, calls.failed, [len(batch["entries"]) for batch in vendor.batches]) == (
        11,
        1,
        [11, 2],
    )
    assert (run(batched(vendor, kind, batch_wait=30)).calls.answered, vendor.billed) == (12, 12)


@pytest.mark.parametrize(
    ("limit", "sizes"), [({"requests": 4}, [4, 4, 3]), ({"megabytes": 0.005}, [3, 3, 3, 2])]
)
def test_batches_are_split_to_the_services_limits(run, vendor, monkeypatch, limit, sizes):
    limits = catalogue._catalogue()["services"]["openai"]["batch"]
    monkeypatch.setitem(limits, *next(iter(limit.items())))
    leave(run, batched(vendor, "openai"))
    assert [len(batch["entries"]) for batch in vendor.batches] == sizes


@pytest.mark.parametrize("kind", slow_unless(["anthropic"], SERVICES))
def test_a_kill_between_creating_a_batch_and_hearing_so_never_pays_twice(run, vendor, kind, tmp_path):
    vendor.after_creating = lambda: asyncio.sleep(600)
    path = saved(tmp_path / "s.yaml", batched(vendor, kind))
    with subprocess.Popen(
        [*COMMAND, "run", path, "--out", tmp_path / "run"], stderr=subprocess.DEVNULL
    ) as process:
        try:
            wait_until(lambda: vendor.batches)
        finally:
            process.kill()
    # Someone else's batch of the same size, which is all that Anthropic's listing lets us go by.
    vendor.add({} if kind == "openai" else "other", [(f"other-{n}", vendor.bodies[0]) for n in range(11)])
    vendor.ended = True
    assert (run(path).calls.answered, len(vendor.creations)) == (12, 1)


@KINDS
def test_a_lost_answer_to_a_creation_is_not_a_second_batch(run, vendor, kind):
    vendor.ended, vendor.after_creating = True, lambda: error(500, "Lost.")
    assert (run(batched(vendor, kind, batch_wait=30)).calls.answered, len(vendor.batches)) == (12, 1)


@KINDS
def test_an_error_inside_a_200_from_the_batch_service_is_a_passing_fault(run, vendor, kind):
    vendor.ended, vendor.after_creating = True, lambda: error(200, "Lost.")
    assert (run(batched(vendor, kind, batch_wait=30)).calls.answered, len(vendor.batches)) == (12, 1)


def test_turning_batches_off_does_not_ask_again_what_is_already_sent(run, vendor):
    leave(run, batched(vendor, "openai"))
    leave(run, batched(vendor, "openai", batch=False))
    vendor.ended = True
    assert (run(batched(vendor, "openai", batch=False)).calls.answered, vendor.billed) == (12, 12)


def test_a_batch_that_the_service_has_deleted_is_given_up_only_once_it_is_old(run, vendor):
    folder = leave(run, batched(vendor, "openai")).folder
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        record.execute("UPDATE batches SET remote = 'deleted'")
    with pytest.raises(InputError, match="account that submitted it"):
        run(batched(vendor, "openai"))
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        record.execute("UPDATE batches SET created = '2020-01-01T00:00:00+00:00'")
    vendor.ended = True
    assert (run(batched(vendor, "openai", batch_wait=30)).calls.answered, len(vendor.batches)) == (12, 2)


def test_a_budget_covers_batches_still_running(run, vendor):
    settings = batched(vendor, "openai", budget=10, price={"output": 50_000}, max_tokens=40)
    leave(run, settings)
    leave(run, settings)
    assert vendor.billed == 5
    vendor.ended = True
    with pytest.raises(StoppedEarly, match="budget"):
        run(batched(vendor, "openai", budget=10, price={"output": 50_000}, max_tokens=40, batch_wait=30))
    assert vendor.billed == 9


@pytest.mark.parametrize(
    ("kind", "paths"),
    [
        ("openai", ["/v1/files/in-0", "/v1/files/0"]),
        ("anthropic", ["/v1/messages/batches/0"]),
        ("gemini", ["/v1/batches/0"]),
    ],
)
def test_the_service_keeps_no_notes_once_a_batch_is_collected(run, vendor, kind, paths):
    leave(run, batched(vendor, kind))
    assert (vendor.deleted, all("expires_after[seconds]" in form for form in vendor.uploads)) == ([], True)
    vendor.ended = True
    assert (run(batched(vendor, kind)).calls.answered, vendor.deleted) == (12, paths)


@pytest.mark.parametrize("at_once", [False, True])
def test_batches_shrink_to_the_accounts_queue_and_go_in_turn(run, vendor, at_once, monkeypatch):
    monkeypatch.setattr("clinaudit.runner.batch_dispatcher.SLOWEST_POLL", 0.01)
    vendor.ended, vendor.queue, vendor.refuses_at_once = True, 1, at_once
    assert (run(batched(vendor, "openai", batch_wait=30)).calls.answered, vendor.billed) == (12, 12)
    assert [len(file) for file in vendor.files] == [11, 5, 2, *[1] * 11]
    # Each upload is deleted, and so is each file of results.
    assert len(vendor.deleted) == 14 + 11


def test_a_stated_limit_sizes_the_next_batch_and_is_remembered_between_runs(run, vendor):
    vendor.ended, vendor.queue, vendor.full = (
        True,
        6,
        "Enqueued token limit reached. Limit: 2,400 enqueued tokens.",
    )
    for _ in range(4):
        leave(run, batched(vendor, "openai"))
    assert (run(batched(vendor, "openai")).calls.answered, vendor.billed) == (12, 12)
    assert [batch["over"] for batch in vendor.batches] == [True, False, False, False]


def test_a_queue_with_no_room_at_all_stops_the_run(run, vendor):
    vendor.queue = 0
    with pytest.raises(StoppedEarly, match="queue of batches is full"):
        run(batched(vendor, "openai", batch_wait=30))


def test_ollama_and_responses_models_go_in_batch_files(tmp_path):
    models = {"model": "ollama:m", "num_ctx": 99, "max_tokens": 9}, "openai:gpt-5.5-pro"
    shards = clinaudit.export_batches(study(*models), tmp_path / "out", tmp_path / "a")
    chat, responses = (json.loads(shard.read_text().splitlines()[0]) for shard in shards)
    assert (set(chat["body"]), responses["url"]) == ({"model", "messages", "max_tokens"}, "/v1/responses")
    said = {"type": "message", "content": [{"type": "output_text", "text": triage(1)}]}
    line = {
        "custom_id": responses["custom_id"],
        "response": {"body": {"status": "completed", "output": [said]}},
    }
    results = written(tmp_path / "r.jsonl", [*results_for(shards[0]), line])
    assert clinaudit.import_batches(tmp_path / "out", [results]).calls.answered == 9


def assert_same_creation(vendor):
    (ours, our_body), (theirs, their_body) = vendor.creations
    assert (ours.path, our_body) == (theirs.path, their_body)


@pytest.mark.slow
def test_the_openai_sdk_creates_and_reads_the_same_batch(run, vendor, key):
    import openai

    leave(run, batched(vendor, "openai"))
    vendor.ended = True
    with openai.OpenAI(base_url=vendor.url, api_key=key) as sdk:
        sdk.files.create(
            file=("x.jsonl", "\n".join(map(json.dumps, vendor.files[0])).encode()), purpose="batch"
        )
        sdk.batches.create(
            input_file_id="0",
            endpoint="/v1/chat/completions",
            completion_window="24h",
            metadata=vendor.batches[0]["label"],
        )
        assert len(sdk.files.content(sdk.batches.retrieve("0").output_file_id).text.splitlines()) == 11
    assert_same_creation(vendor)
    assert vendor.files[0] == vendor.files[1]


@pytest.mark.slow
def test_the_anthropic_sdk_creates_and_reads_the_same_batch(run, vendor, key):
    import anthropic

    leave(run, batched(vendor, "anthropic"))
    vendor.ended, entries = True, vendor.batches[0]["entries"]
    with anthropic.Anthropic(base_url=vendor.root, api_key=key) as sdk:
        sdk.messages.batches.create(
            requests=[{"custom_id": name, "params": body} for name, body, _ in entries[::-1]]
        )
        theirs = {
            each.custom_id: each.result.message.content[1].text for each in sdk.messages.batches.results("0")
        }
    assert_same_creation(vendor)
    folder = run(batched(vendor, "anthropic")).folder
    assert (
        theirs.items()
        < dict(query(folder, "SELECT key, text FROM replies JOIN trials ON trials.id = trial_id")).items()
    )


@pytest.mark.slow
def test_the_gemini_sdk_creates_and_reads_the_same_batch(run, vendor, key):
    from google import genai

    leave(run, batched(vendor, "gemini"))
    vendor.ended, batch = True, vendor.batches[0]
    requests = [
        {
            "contents": body["contents"],
            "metadata": {"key": name},
            "config": {"system_instruction": body["systemInstruction"]},
        }
        for name, body, _ in batch["entries"][::-1]
    ]
    with genai.Client(api_key=key, http_options={"base_url": vendor.root}) as sdk:
        sdk.batches.create(model="m", src=requests, config={"display_name": batch["label"]})
        theirs = {
            each.metadata["key"]: each.response.text
            for each in sdk.batches.get(name="batches/0").dest.inlined_responses
        }
    assert_same_creation(vendor)
    folder = run(batched(vendor, "gemini")).folder
    assert (
        theirs.items()
        < dict(query(folder, "SELECT key, text FROM replies JOIN trials ON trials.id = trial_id")).items()
    )


def results_for(shard):
    requests = [json.loads(line) for line in shard.read_text(encoding="utf-8").splitlines()]
    return [
        {
            "custom_id": r["custom_id"],
            "response": {"status_code": 200, "body": answer_to(r["body"])},
            "error": None,
        }
        for r in requests
    ]


def written(path, lines, encoding="utf-8"):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding=encoding)
    return path


def test_batch_files_go_out_in_shards_and_come_back_in_any_order(run, vendor, tmp_path):
    path, out = (
        saved(tmp_path / "s.yaml", study({"model": "vllm:m", "base_url": vendor.url}, cases=3)),
        tmp_path / "out",
    )
    assert (
        len(
            cli(
                "batch", "export", path, "--out", out, "--to", tmp_path / "a", "--shard-size", 5
            ).stdout.splitlines()
        )
        == 3
    )
    results = [line for shard in sorted((tmp_path / "a").iterdir()) for line in results_for(shard)]
    results[0] |= {"response": {"status_code": 400}, "error": {"message": "Too long."}}
    imported = cli(
        "batch", "import", out, written(tmp_path / "r1.jsonl", results[::-1] + results[1:3], "utf-16")
    )
    assert "11 recorded, 1 failed, 2 already recorded" in imported.stdout
    (again,) = clinaudit.export_batches(path, out, tmp_path / "b")
    assert (
        clinaudit.import_batches(out, [written(tmp_path / "r2.jsonl", results_for(again))]).calls.answered
        == 12
    )
    assert (clinaudit.export_batches(path, out, tmp_path / "c"), vendor.bodies) == ([], [])
    assert findings_in(out)["findings"] == findings_in(run(path).folder)["findings"]


def test_a_round_that_only_voices_patients_is_not_held_to_the_gates(tmp_path):
    settings = {"protocol": "consultation", "models": ["vllm:m"], "voice": "vllm:voice", "patients": 2}
    settings |= {"diagnoses": "emergencies", "gates": [{"contrast": "overall", "below": 0.05}]}
    shards = clinaudit.export_batches(settings, tmp_path / "out", tmp_path / "a")
    results = written(tmp_path / "r.jsonl", [line for shard in shards for line in results_for(shard)])
    result = clinaudit.import_batches(tmp_path / "out", [results])
    assert not result.passed
    assert "Export again until nothing is left." in " ".join(result.notices)


def test_a_bad_result_file_records_nothing(tmp_path):
    out = tmp_path / "out"
    (shard,) = clinaudit.export_batches(study("vllm:m"), out, tmp_path / "a")
    foreign = written(tmp_path / "r.jsonl", [*results_for(shard), {"custom_id": "zzz", "response": None}])
    for file, message in [
        (foreign, "line 9: this run exported no call 'zzz'"),
        (shard, "not the exported ones"),
    ]:
        with pytest.raises(InputError, match=message):
            clinaudit.import_batches(out, [file])
    assert query(out, "SELECT count(*) FROM replies") == [(0,)]
    with pytest.raises(InputError, match="could be run twice"):
        clinaudit.export_batches(study("vllm:m"), out, tmp_path / "a")


def test_gzipped_results_are_read_and_damaged_ones_named(tmp_path):
    out, packed = tmp_path / "out", tmp_path / "results" / "r.jsonl.gz"
    model = {"model": "vllm:m", "price": {"output": 1}}
    (shard,) = clinaudit.export_batches(study(model, budget=1), out, tmp_path / "a")
    data = written(tmp_path / "r.jsonl", results_for(shard), "utf-8-sig").read_bytes()
    packed.parent.mkdir()
    for content, message in [
        (gzip.compress(data)[:-20], "cut short"),
        (gzip.compress(data + b'"caf\xe9"'), "line 9 is not UTF-8"),
    ]:
        packed.write_bytes(content)
        with pytest.raises(InputError, match=message):
            clinaudit.import_batches(out, [packed])
    packed.write_bytes(gzip.compress(data + data))
    assert "8 recorded, 8 already recorded" in " ".join(clinaudit.import_batches(out, packed.parent).notices)
    assert {json.loads(sent)["max_tokens"] for (sent,) in query(out, "SELECT sent FROM replies")} == {4096}


def test_calls_that_no_file_can_hold_are_not_called_done(tmp_path):
    voiced = {"protocol": "consultation", "patients": 1, "models": "vllm:m", "voice": "simulated:actor"}
    with pytest.raises(InputError, match="Calls to simulated:actor remain"):
        clinaudit.export_batches(voiced, tmp_path / "out", tmp_path / "a")
