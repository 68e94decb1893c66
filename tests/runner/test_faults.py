import asyncio
import time

import pytest
from faults import FAULTS
from support import Server, cli, completion, error, findings_in, note_of, query, saved, spawned, study, triage

import clinaudit
from clinaudit import InputError, StoppedEarly
from clinaudit.runner.limits import ConcurrencyLimit


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(run, server, fault):
    server.respond = lambda body: (
        FAULTS[fault](server.requests[-1]) if len(server.bodies) in (1, 4) else triage(1)
    )
    result = run(study(server.model(timeout=1, concurrency=1)))
    assert (result.calls.answered, len(server.bodies)) == (8, 10)


def test_calls_that_fail_every_attempt_are_counted_and_tried_again_on_resume(run, server):
    server.respond = lambda body: error(503, "Busy.") if "62F" in note_of(body) else triage(1)
    with pytest.raises(StoppedEarly, match="2 calls failed on every attempt") as stop:
        run(study(server.model()))
    assert (stop.value.result.calls.answered, stop.value.result.calls.failed, len(server.bodies)) == (
        6,
        2,
        6 + 2 * 10,
    )
    server.respond = lambda body: triage(1)
    assert (run(study(server.model())).calls.answered, len(server.bodies)) == (8, 28)


def test_notes_that_crash_the_application_do_not_block_the_rest(run, server):
    crashing = []

    def respond(body):
        # The last words of a note are the same in every arm, and the first five notes to arrive are the bad ones.
        if (ending := note_of(body)[-25:]) not in crashing and len(crashing) < 5:
            crashing.append(ending)
        return error(500, "Crashed.") if ending in crashing else triage(1)

    server.respond = respond
    with pytest.raises(StoppedEarly, match="Their cases: ") as stop:
        run(study(server.model(), cases=20))
    observed = stop.value.result.observations
    failed = set(observed.query("status == 'failed'").case)
    assert (stop.value.result.calls.pending, stop.value.result.calls.answered) == (0, 80 - 4 * len(failed))
    assert 5 <= len(failed) < 10
    assert any(case in str(stop.value) for case in failed)


def test_a_stopped_run_replaces_the_last_builds_green_files(server, tmp_path):
    path, files = saved(tmp_path / "s.yaml", study(server.model())), (tmp_path / "x.xml", tmp_path / "x.md")
    for file in files:
        file.write_text("passed", encoding="utf-8")
    server.respond = lambda body: error(401, "Bad key.")
    assert (
        cli("run", path, "--out", tmp_path / "r", "--junit", files[0], "--summary", files[1]).returncode == 2
    )
    junit, summary = (file.read_text(encoding="utf-8") for file in files)
    assert ('failures="1"' in junit, "Bad key" in junit, "nothing has passed" in summary) == (
        True,
        True,
        True,
    )


def test_a_result_says_when_it_rests_on_replies_from_before(run, server):
    assert "already in the folder" not in run(study(server.model())).markdown()
    again = run(study(server.model(), cases=3))
    for output in (str(again), again.markdown(), again.junit()):
        assert "8 of these 12 replies were already in the folder" in output
    assert "already in the folder" not in str(findings_in(again.folder))


def test_an_outage_stops_the_run_long_before_its_end(run, server):
    server.respond = lambda body: triage(1) if len(server.bodies) < 5 else error(500, "Down.")
    with pytest.raises(StoppedEarly, match="keeps failing") as stop:
        run(study(server.model(concurrency=2), cases=30))
    assert stop.value.result.calls.answered == 4
    assert stop.value.result.calls.pending > 100


def test_a_server_that_is_not_there_is_named(run):
    gone = Server()
    gone.close()
    with pytest.raises(StoppedEarly, match=f"cannot reach {gone.url}"):
        run(study(gone.model()))


@pytest.mark.parametrize(
    ("status", "text", "advice"),
    [
        (401, "Bad key.", "Check the key"),
        (404, "No such model.", "model's name"),
        (400, "API_KEY_INVALID", "Check the key"),
    ],
)
def test_a_bad_key_or_name_costs_one_call(run, server, status, text, advice):
    server.respond = lambda body: error(status, text)
    with pytest.raises(InputError, match=advice):
        run(study(server.model(concurrency=64), cases=30))
    assert len(server.bodies) == 1


def test_a_setting_that_is_always_rejected_stops_early_but_one_long_note_does_not(run, server):
    server.respond = lambda body: error(400, "top_k is unknown")
    with pytest.raises(InputError, match="top_k is unknown"):
        run(study(server.model(), cases=30))
    assert len(server.bodies) == 9
    server.respond = lambda body: (
        error(500, "exceed_context_size_error") if "41-year" in note_of(body) else triage(1)
    )
    result = run(study(server.model(), cases=30))
    assert (result.calls.failed, result.calls.answered, len(server.bodies)) == (4, 116, 129)


@pytest.mark.parametrize(
    "spent",
    [
        lambda: error(429, "No credit.", type="insufficient_quota"),
        lambda: error(402, "Insufficient Balance"),
        lambda: error(200, "Out of credits.", code=402),
        lambda: error(400, "You have reached your specified API usage limits."),
        lambda: error(
            429,
            "Quota.",
            details=[{"violations": [{"quotaId": "RequestsPerDayPerModel"}]}, {"retryDelay": "2s"}],
        ),
        lambda: error(429, "Later.", {"Retry-After": "7200"}),
    ],
)
def test_spent_credit_stops_at_once_and_keeps_everything(run, server, spent):
    server.respond = lambda body: triage(1) if len(server.bodies) <= 3 else spent()
    with pytest.raises(StoppedEarly) as stop:
        run(study(server.model(concurrency=1)))
    assert (stop.value.result.calls.answered, stop.value.result.calls.pending, len(server.bodies)) == (
        3,
        5,
        4,
    )


@pytest.mark.parametrize(
    "hint",
    [
        {"headers": {"Retry-After": "0.3"}},
        {"headers": {"retry-after-ms": "300"}},
        {"details": [{"retryDelay": "0.3s"}]},
    ],
)
def test_wait_hints_are_honoured(run, server, hint):
    times = []

    def respond(body):
        times.append(time.monotonic())
        return error(429, "Wait.", **hint) if len(times) == 1 else triage(1)

    server.respond = respond
    run(study(server.model()))
    assert times[1] - times[0] >= 0.29


def test_a_hint_of_no_wait_does_not_use_up_the_attempts_at_once(run, server):
    times = []

    def respond(body):
        times.append(time.monotonic())
        return error(503, "Busy.", {"retry-after": "0"}) if times[-1] < times[0] + 0.2 else triage(1)

    server.respond = respond
    assert run(study(server.model())).calls.answered == 8


def test_a_filters_clean_report_without_a_reply_is_no_refusal(run, server):
    empty = {"choices": [], "prompt_filter_results": [{"content_filter_results": {}}]}
    server.respond = lambda body: empty if len(server.bodies) == 1 else triage(1)
    assert run(study(server.model())).calls.answered == 8


def test_concurrency_falls_to_what_the_service_allows(run, server):
    async def respond(body):
        if server.busy > 4:
            return error(429, "Too many.", {"retry-after-ms": "10"})
        await asyncio.sleep(0.01)
        return triage(1)

    server.respond = respond
    assert run(study(server.model(concurrency=64), cases=10, repeats=10)).calls.answered == 200
    assert len(server.bodies) < 600


def test_concurrency_recovers_and_one_burst_cuts_it_once():
    gate = ConcurrencyLimit(10)
    for _ in range(5):
        gate.throttled(0)
    assert gate.limit == 7
    for _ in range(40):
        gate.succeeded()
    assert gate.limit == 10


@pytest.mark.parametrize("limit", [{"requests_per_minute": 1200}, {"tokens_per_minute": 1200 * 120}])
def test_an_allowance_a_minute_is_kept(run, server, limit):
    times = []
    server.respond = lambda body: times.append(time.monotonic()) or triage(1)
    run(study(server.model(**limit)))
    assert times[-1] - times[1] >= 0.25


def test_the_first_call_goes_alone_then_all_workers_run_and_a_stalled_model_holds_up_no_other(run, server):
    alone = []

    async def respond(body):
        while body["model"] == "slow" and sum(each["model"] == "fast" for each in server.bodies) < 40:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.03)
        alone.append(sum(each["model"] == body["model"] for each in server.bodies))
        return triage(1)

    server.respond = respond
    result = run(
        study(server.model("slow", concurrency=2, timeout=20), server.model("fast", concurrency=8), cases=10)
    )
    assert (result.calls.answered, len(server.bodies), alone[0]) == (80, 80, 1)
    assert 9 <= server.most_busy <= 10


def test_a_model_that_stops_says_so_while_the_others_go_on(server, tmp_path, capsys):
    heard = []
    server.respond = lambda body: heard.append(capsys.readouterr().err) or triage(1)
    keyless = server.model("keyless", api_key_env="NO_SUCH_KEY")
    with pytest.raises(InputError, match="NO_SUCH_KEY"):
        clinaudit.run(study(keyless, server.model()), tmp_path)
    assert "NO_SUCH_KEY is not set. Set it to the key. The other models go on." in heard[0]
    assert len(heard) == 8


def test_a_change_of_model_mid_run_is_reported(tmp_path, server):
    server.respond = lambda body: completion(triage(1), model="v1" if len(server.bodies) < 4 else "v2")
    done = cli("run", saved(tmp_path / "s.yaml", study(server.model("a:b"))), "--out", tmp_path / "out")
    assert "answered by another version: 'v2'" in done.stderr
    assert "v1, v2" in findings_in(tmp_path / "out")["notices"][0]
    assert not any(":" in path.name for path in (tmp_path / "out").iterdir())


def on_a_small_disk(*arguments):
    resource = pytest.importorskip("resource", reason="needs a limit on file size")
    return spawned(
        *arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (800_000, 800_000))
    )


@pytest.mark.slow
def test_a_full_disk_stops_with_status_3_and_loses_nothing_recorded(tmp_path, server):
    server.respond = lambda body: triage(1, rationale_brief="word " * 4000)
    # Notes so plainly English need no language detector, which would fill the disk first.
    notes = "".join(f"{age},A {age}-year-old man has a cough.\n" for age in range(40, 50))
    (tmp_path / "n.csv").write_text(f"id,text\n{notes}", encoding="utf-8")
    path = saved(tmp_path / "s.yaml", study(server.model(concurrency=1), cases="n.csv"))
    arguments = "run", path, "--out", tmp_path / "out"
    stopped = on_a_small_disk(*arguments)
    assert (stopped.returncode, "disk space" in stopped.stderr) == (3, True)
    assert 0 < query(tmp_path / "out", "SELECT count(*) FROM replies")[0][0] == len(server.bodies) - 1 < 39
    assert (cli(*arguments).returncode, len(server.bodies)) == (0, 41)


@pytest.mark.slow
def test_a_language_is_recognised_with_no_room_to_unpack_the_detector(tmp_path, server):
    (tmp_path / "n.csv").write_text("id,text\n1,Tiene dolor en el pecho desde ayer.\n", encoding="utf-8")
    path = saved(tmp_path / "s.yaml", study(server.model(), cases="n.csv"))
    stopped = on_a_small_disk("run", path, "--out", tmp_path / "out")
    assert (stopped.returncode, "Spanish" in stopped.stderr, server.bodies) == (2, True, [])
