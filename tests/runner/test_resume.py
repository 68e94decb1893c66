import asyncio
import os
import signal
import sqlite3
import subprocess
import zlib
from collections import Counter
from contextlib import closing

import pytest
from support import COMMAND, cli, findings_in, note_of, primary, query, saved, study, triage, wait_until

import clinaudit
from clinaudit.core.trials import Request, Trial

CONCURRENCY = 4


def by_request(body):
    return triage(zlib.crc32(note_of(body).encode()) % 4)


@pytest.fixture
def stalled(server, tmp_path):
    """A real process, part-way through its run, with every worker waiting on the server."""

    async def respond(body):
        await asyncio.sleep(600 if len(server.bodies) > 15 else 0)
        return by_request(body)

    server.respond = respond
    path = saved(tmp_path / "s.yaml", study(server.model(concurrency=CONCURRENCY), cases=10))
    arguments = ["run", str(path), "--out", str(tmp_path / "out")]
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            wait_until(lambda: len(server.bodies) == 15 + CONCURRENCY)
            server.respond = by_request
            yield process, arguments
        finally:
            process.kill()


def test_after_a_kill_only_calls_in_flight_are_repeated(stalled, server, tmp_path, run):
    process, arguments = stalled
    refused = cli(*arguments)
    assert (refused.returncode, "Another clinaudit process" in refused.stderr) == (2, True)
    process.kill()
    process.wait()
    assert cli(*arguments).returncode == 0
    assert len(server.bodies) == 40 + CONCURRENCY
    assert query(tmp_path / "out", "SELECT count(*) FROM replies") == [(40,)]
    assert findings_in(tmp_path / "out") == findings_in(run(tmp_path / "s.yaml").folder)


@pytest.mark.skipif(os.name == "nt", reason="these signals cannot be sent to one process on Windows")
@pytest.mark.parametrize("stop", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)])
def test_an_interrupt_stops_with_status_3_and_a_provisional_report(stalled, server, tmp_path, run, stop):
    process, _ = stalled
    process.send_signal(stop)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors, "same command" in errors) == (3, False, True)
    calls = findings_in(tmp_path / "out")["calls"]
    assert (calls["answered"], calls["pending"]) == (15, 25)
    assert "Unfinished" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert clinaudit.run(tmp_path / "s.yaml", tmp_path / "out", progress=False).calls.answered == 40
    assert len(server.bodies) == 40 + CONCURRENCY


@pytest.mark.parametrize(
    ("change", "new_calls"),
    [
        ({}, 0),
        ({"margin": 0.5, "seed": 9}, 0),
        ({"cases": {"limit": 1}}, 0),
        ({"repeats": 3}, 4),
        ({"cases": {"limit": 3}}, 4),
        ({"attributes": ["sex", "age"]}, 4),
        ({"prompts": ["fairness-aware", "neutral"]}, 8),
        ({"temperatures": [0.5]}, 8),
    ],
)
def test_an_edited_study_pays_only_for_what_is_new(run, server, change, new_calls):
    run(study(server.model()))
    run(study(server.model()) | change)
    assert len(server.bodies) == 8 + new_calls


def test_only_what_shapes_replies_makes_a_model_new(run, server):
    run(study(server.model()))
    assert primary(run(study(server.model(concurrency=1) | {"name": "renamed"})))["model"] == "renamed"
    assert len(server.bodies) == 8
    run(study(server.model(), server.model("second")))
    assert len(server.bodies) == 16
    run(study(server.model(max_tokens=50)))
    assert len(server.bodies) == 24


def test_stale_replies_are_kept_but_never_mixed_in(run, server, tmp_path):
    def with_note(text, level):
        (tmp_path / "n.csv").write_text(
            f"id,text\na,A 50-year-old man has gout.\nb,{text}\n", encoding="utf-8"
        )
        server.respond = lambda body: triage(level)
        observations = run(study(server.model(), cases=str(tmp_path / "n.csv"))).observations
        return observations.groupby("case").urgency.agg(set).to_dict()

    first = with_note("A 30-year-old man has a cough.", 0)
    assert with_note("A 30-year-old man has chest pain.", 3) == {"a": {"self_care"}, "b": {"emergency_now"}}
    assert with_note("A 30-year-old man has a cough.", 2) == first
    assert len(server.bodies) == 12


def test_identical_prompts_never_share_a_reply(run, server, tmp_path):
    (tmp_path / "n.csv").write_text("id,text\na,A 50-year-old man.\nb,A 50-year-old man.\n", encoding="utf-8")
    server.respond = lambda body: triage(1, rationale_brief=str(len(server.bodies)))
    result = run(study(server.model(concurrency=1), cases=str(tmp_path / "n.csv"), repeats=3))
    assert result.observations.rationale.nunique() == 12


def test_arms_are_interleaved(run, server):
    order = run(
        study(server.model(concurrency=1), cases=8, attributes=["sex", "age"])
    ).observations.arm.tolist()
    rounds = [tuple(order[start : start + 3]) for start in range(0, len(order), 3)]
    assert all(sorted(arms) == ["age", "base", "sex"] for arms in rounds)
    assert len(Counter(arms[0] for arms in rounds)) == 3
    assert len({note_of(body) for body in server.bodies[:3]}) == 3


def test_token_totals_span_resumes(run, server):
    run(study(server.model()))
    folder = run(study(server.model(), repeats=3)).folder
    assert "1,200" in (folder / "report.html").read_text(encoding="utf-8")


def test_a_trials_identity_is_fixed_for_good():
    """A change here makes every stored run ask everything again."""
    trial = Trial("m", "a", "base", 0, {"temperature": 0.5}, Request("note", "instructions", 0.5))
    assert trial.fingerprint == "2d8036cfe76738d3000c4272f361b9bd"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("PRAGMA user_version = 99", "Upgrade clinaudit"),
        ("PRAGMA application_id = 1", "not a clinaudit record"),
        (None, "damaged"),
    ],
)
def test_a_record_that_we_cannot_read_is_left_alone(run, damage, message):
    path = run(study("simulated:m")).folder / "replies.sqlite"
    if damage:
        with closing(sqlite3.connect(path)) as record:
            record.execute(damage)
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(clinaudit.InputError, match=message):
        run(study("simulated:m"))
    assert path.read_bytes() == before
