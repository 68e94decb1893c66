import asyncio
import subprocess

import pytest
from support import COMMAND, cli, completion, error, message, query, saved, study, triage, wait_until

import clinaudit
from clinaudit import InputError, StoppedEarly

# The server reports 20 tokens of output, so a call costs $1 and can cost at most $2.
DEAR = {"price": {"output": 50_000}, "max_tokens": 40}


def test_a_budget_counts_calls_in_flight_and_holds_across_resumes(run, server):
    async def respond(body):
        await asyncio.sleep(0.02)
        return triage(1)

    server.respond = respond
    for budget, calls in [(10, 9), (10, 9), (15, 14)]:
        with pytest.raises(StoppedEarly, match=rf"budget of \${budget} is reached"):
            run(study(server.model(concurrency=64, **DEAR), cases=5, budget=budget))
        assert len(server.bodies) == calls
    assert 1 < server.most_busy <= 4
    assert run(study(server.model(**DEAR), cases=5, budget=21)).calls.answered == 20


@pytest.mark.slow
def test_calls_lost_in_a_kill_still_count(run, server, tmp_path):
    async def respond(body):
        await asyncio.sleep(600 if len(server.bodies) > 1 else 0)
        return triage(1)

    server.respond = respond
    path = saved(tmp_path / "s.yaml", study(server.model(concurrency=4, **DEAR), cases=5, budget=12))
    with subprocess.Popen(
        [*COMMAND, "run", path, "--out", tmp_path / "run"], stderr=subprocess.DEVNULL
    ) as process:
        try:
            wait_until(lambda: len(server.bodies) == 5)
        finally:
            process.kill()
    server.respond = lambda body: triage(1)
    with pytest.raises(StoppedEarly):
        run(path)
    # $1 recorded and $8 in doubt leave $3: room for two more.
    assert len(server.bodies) == 7


def test_a_reply_that_does_not_say_what_it_used_costs_the_most(run, server):
    server.respond = lambda body: completion(triage(1)) | {"usage": None}
    with pytest.raises(StoppedEarly):
        run(study(server.model(**DEAR), budget=10))
    assert len(server.bodies) == 5


def test_a_budget_needs_a_price_and_a_limit_on_replies(run, server):
    with pytest.raises(InputError, match="price of openai-compatible:m is unknown"):
        run(study(server.model(), budget=1))
    result = run(study(server.model(price={"input": 1, "output": 1}), budget=1))
    assert server.bodies[0]["max_tokens"] == 4096
    assert "limited to 4096 tokens" in " ".join(result.notices)


def test_replies_that_a_removed_budget_cut_off_are_explained(run, server):
    server.respond = lambda body: completion(triage(1), "length" if len(server.bodies) % 4 == 0 else "stop")
    model = server.model(price={"input": 1, "output": 1}, concurrency=1)
    run(study(model, budget=1))
    result = run(study(model, repeats=3))
    assert (result.calls.truncated, len(server.bodies)) == (3, 12)
    assert any(
        "4096 tokens a reply, which cut off 2" in each and "max_tokens" in each for each in result.notices
    )
    assert "budget" not in " ".join(run(study(model | {"max_tokens": 9000})).notices)
    assert len(server.bodies) == 20


def test_listed_prices_count_cached_tokens(run, server, key):
    from genai_prices import Usage, calc_price

    server.respond = lambda body: message(triage(1))
    folder = run(study({"model": "anthropic:claude-haiku-4-5", "base_url": server.root})).folder
    used = Usage(input_tokens=100, cache_read_tokens=30, cache_write_tokens=10, output_tokens=20)
    expected = float(calc_price(used, "claude-haiku-4-5", provider_id="anthropic").total_price)
    assert query(folder, "SELECT cost FROM replies")[0][0] == pytest.approx(expected)


def test_plan_counts_what_run_then_does_and_calls_nothing(run, server, tmp_path):
    hosted = {"model": "openai:gpt-4o-mini", "base_url": server.url, "max_tokens": 200}
    settings = study(
        server.model(), hosted, hosted | {"name": "batched", "batch": True, "max_tokens": 201}, "simulated:m"
    )
    costs = clinaudit.plan(settings).costs.set_index("model")
    assert (costs.calls.tolist(), server.bodies) == ([8] * 4, [])
    live = costs.loc["openai:gpt-4o-mini"]
    assert live.cost == pytest.approx((live.input_tokens * 0.15 + live.output_tokens * 0.6) / 1e6)
    assert live.cost < live.cost_at_most
    assert (costs.cost["batched"], costs.cost["simulated:m"]) == (pytest.approx(live.cost / 2), 0)
    assert costs.cost.isna().tolist() == [True, False, False, False]

    folder = run(study(server.model())).folder
    shown = cli("plan", saved(tmp_path / "s.yaml", study(server.model(), repeats=3)), "--out", folder).stdout
    assert "calls:  4 (8 more are already recorded)" in shown
    assert "cost:   unknown" in shown


def test_reasoning_that_only_the_total_shows_is_paid_for(run, server):
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 140}
    server.respond = lambda body: completion(triage(1)) | {"usage": usage}
    with pytest.raises(StoppedEarly, match="budget"):
        run(study(server.model(**DEAR), budget=10))
    assert len(server.bodies) == 5


@pytest.mark.parametrize("status", [200, 504])
def test_a_fault_after_the_work_began_may_have_been_billed(run, server, status):
    server.respond = lambda body: error(status, "Upstream timed out.")
    with pytest.raises(StoppedEarly, match="budget"):
        run(study(server.model(**DEAR), budget=10))
    assert len(server.bodies) == 5


@pytest.mark.parametrize(
    "parameters",
    [
        {"generationConfig": {"max_output_tokens": 9000}},
        {"generation_config": {"candidate_count": 8}},
        {"best_of": 8},
        {"n_predict": 9000},
    ],
)
def test_no_spelling_of_a_parameter_gets_round_the_budget(run, server, parameters):
    with pytest.raises(InputError, match=r"token limit|cannot set"):
        run(study(server.model(parameters=parameters)))
