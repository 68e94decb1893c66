"""A server that reads only part of a prompt, and honest or careless ones that must not be taken for it."""

import json
import random
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
from support import candidates, completion, findings_in, message, note_of, query, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.models.cut_prompts import PromptSize
from clinaudit.runner.prompt_check import check_prompts, checked_models
from clinaudit.store.record import Record

WORDS = [
    "pain",
    "began",
    "after",
    "walking",
    "and",
    "eased",
    "with",
    "rest",
    "while",
    "appetite",
    "sleep",
    "and",
    "mood",
    "remained",
    "unchanged",
]


def prose(characters, seed=0):
    return " ".join(random.Random(seed).choices(WORDS, k=characters // 5))[:characters]


def notes(tmp_path, *lengths, filler=prose):
    rows = [{"id": f"n{i}", "text": f"A 50-year-old man. {filler(n, i)}"} for i, n in enumerate(lengths)]
    (tmp_path / "notes.json").write_text(json.dumps(rows), encoding="utf-8")
    return str(tmp_path / "notes.json")


def counted(tokens, **more):
    return completion(triage(1)) | {"usage": {"prompt_tokens": tokens, "completion_tokens": 20, **more}}


def keeping(most):
    return lambda body: counted(min(most, len(json.dumps(body)) // 4))


@pytest.mark.parametrize(
    ("kind", "reply"),
    [
        ("openai-compatible", counted(2048)),
        ("anthropic", message(triage(1), usage={"input_tokens": 48, "cache_read_input_tokens": 2000})),
        ("gemini", candidates(triage(1)) | {"usageMetadata": {"promptTokenCount": 2048}}),
        ("http", {"answer": triage(1), "meta": {"prompt_eval_count": 2048}}),
    ],
)
def test_every_service_that_cuts_every_prompt_is_stopped_early(run, server, key, tmp_path, kind, reply):
    server.respond = lambda body: reply
    address = {"url": server.url, "body": {"q": "{note}"}, "reply": "answer"}
    model = {"model": f"{kind}:m"} | (address if kind == "http" else {"base_url": server.root})
    with pytest.raises(InputError, match=r"only part of the prompt: it counted 2,048 tokens.*context length"):
        run(study(model, cases=notes(tmp_path, *[35_000] * 8), repeats=1))
    assert len(server.bodies) < 8
    assert query(tmp_path / "run", "SELECT count(*) FROM replies") == [(0,)]


@pytest.mark.parametrize("ceiling", [2047, 3500, 4096])
def test_a_mild_cut_fails_from_the_first_reply(run, server, tmp_path, ceiling):
    server.respond = lambda body: counted(ceiling)
    with pytest.raises(InputError, match="only part of the prompt"):
        run(study(server.model(), cases=notes(tmp_path, 11_000, 14_000, 17_000, 20_000), repeats=1))
    assert query(tmp_path / "run", "SELECT count(*) FROM replies") == [(0,)]


def test_only_cut_calls_fail_and_are_asked_again_once_the_server_is_mended(run, server, tmp_path):
    settings = study(server.model(price={"call": 1}), cases=notes(tmp_path, 500, 9_000, 10_500), repeats=1)
    server.respond = keeping(2048)
    result = run(settings)
    assert set(result.observations.query("status == 'failed'").case) == {"n1", "n2"}
    assert "read only part of the prompt in 4 calls" in " ".join(result.notices)
    assert query(result.folder, "SELECT total(amount) FROM doubts") == [(4,)]
    # One note cannot show a ceiling, but the folder remembers it.
    assert run(settings | {"cases": notes(tmp_path, 500, 9_000)}).calls.failed == 2
    server.respond, asked = keeping(8192), len(server.bodies)
    result = run(settings | {"cases": notes(tmp_path, 500, 9_000, 10_500)})
    assert (result.calls.answered, len(server.bodies) - asked) == (6, 4)


def test_a_folder_that_holds_cut_replies_is_corrected_by_report(run, server, tmp_path):
    server.respond = keeping(10**6)
    folder = run(study(server.model(), cases=notes(tmp_path, 500, 11_000, 13_000), repeats=1)).folder
    with closing(sqlite3.connect(folder / "replies.sqlite")) as db, db:
        db.execute("UPDATE replies SET input_tokens = min(input_tokens, 2048), raw = '{}'")
    assert clinaudit.report(folder).calls.failed == 4
    assert query(folder, "SELECT count(*) FROM replies") == [(6,)]


def test_turning_the_check_off_takes_the_replies_back_with_no_call(run, server, tmp_path):
    cases, server.respond = notes(tmp_path, 500, 30_000), lambda body: counted(100)
    assert run(study(server.model(price={"call": 1}), cases=cases)).calls.failed == 4
    result = run(study(server.model(price={"call": 1}, check_prompt_tokens=False), cases=cases))
    assert (result.calls.answered, len(server.bodies)) == (8, 8)
    assert query(result.folder, "SELECT count(*) FROM doubts") == [(0,)]
    assert "4 prompts of over 8,000 characters that could not be checked" in " ".join(result.notices)


@pytest.mark.parametrize(
    ("lengths", "respond", "notice"),
    [
        ((300, 6_000), lambda body: counted(10), False),
        ((100, 900), lambda body: counted(5000), False),
        ((300, 30_000), lambda body: counted(0), True),
        ((300, 30_000), lambda body: counted(None), True),
        ((12_000, 12_000), lambda body: counted(3000), False),
        (
            (12_000, 30_000),
            lambda body: counted(7, prompt_tokens_details={"cached_tokens": len(note_of(body)) // 4}),
            False,
        ),
    ],
)
def test_placeholders_caches_and_notes_of_one_length_pass(run, server, tmp_path, lengths, respond, notice):
    server.respond = respond
    result = run(study(server.model(), cases=notes(tmp_path, *lengths), repeats=1))
    assert result.calls.answered == 4
    assert ("could not be checked" in " ".join(result.notices)) == notice


@pytest.mark.parametrize(
    ("text", "tokens"),
    # The fewest that any of four real tokenizers counted.
    [
        (("Pain" + " " * 200) * 200, 202),
        (("Plan\n" + "-" * 300 + "\n") * 100, 700),
        ("ผู้ป่วยมีอาการเจ็บหน้าอกมาสองชั่วโมง " * 300, 2400),
    ],
    ids=["spaces", "dashes", "thai"],
)
def test_padding_and_other_scripts_are_not_taken_for_a_cut(text, tokens):
    assert not PromptSize.of(text).is_far_above(tokens)
    assert PromptSize.of(text * 40).is_far_above(tokens + 256)


def test_imported_results_are_checked(tmp_path):
    settings = study("vllm:m", cases=notes(tmp_path, 500, 11_000, 15_000), repeats=1)
    (shard,) = clinaudit.export_batches(settings, tmp_path / "run", tmp_path / "out")
    lines = [
        {
            "custom_id": each["custom_id"],
            "response": {"status_code": 200, "body": keeping(2048)(each["body"])},
        }
        for each in map(json.loads, shard.read_text(encoding="utf-8").splitlines())
    ]
    (tmp_path / "r.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    clinaudit.import_batches(tmp_path / "run", tmp_path / "r.jsonl")
    assert findings_in(tmp_path / "run")["calls"]["failed"] == 4
    (again,) = clinaudit.export_batches(settings, tmp_path / "run", tmp_path / "again")
    assert len(again.read_text(encoding="utf-8").splitlines()) == 4


@pytest.mark.parametrize("ceiling", [2048, 2016])
def test_many_notes_of_one_length_with_one_usual_count_fail(run, server, tmp_path, ceiling):
    cases = notes(
        tmp_path, *range(8_600, 8_720, 10), filler=lambda n, i: prose(n, i).replace(" and ", " plus ")
    )
    server.respond = lambda body: counted(ceiling)
    with pytest.raises(InputError, match="only part of the prompt"):
        run(study(server.model(), cases=cases, repeats=1))


@pytest.mark.parametrize("dummy", [700, 1024, 1234])
def test_a_count_that_a_short_prompt_cannot_hold_is_a_dummy(run, server, tmp_path, dummy):
    server.respond = lambda body: counted(dummy)
    result = run(study(server.model(), cases=notes(tmp_path, 60, 3_000, 6_000, 12_000), repeats=1))
    assert result.calls.answered == 8
    assert "2 prompts of over 8,000 characters that could not be checked" in " ".join(result.notices)


def test_every_repeat_of_a_cut_prompt_is_set_aside(run, server, tmp_path):
    server.respond = lambda body: counted(3500)
    with pytest.raises(InputError, match="only part of the prompt"):
        run(study(server.model(), cases=notes(tmp_path, 11_000, 14_000, 17_000, 20_000), repeats=3))
    assert query(tmp_path / "run", "SELECT count(*) FROM replies") == [(0,)]


def test_the_check_takes_no_more_memory_for_more_repeats(run, server, tmp_path):
    server.respond = lambda body: counted(300)
    peaks = []
    for repeats in (2, 40):
        run(study(server.model(), cases=notes(tmp_path, *[300] * 4), repeats=repeats))
        with Record(tmp_path / "run" / "replies.sqlite") as record:
            (model,) = checked_models(record)
            tracemalloc.start()
            check_prompts(record, model)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]
