"""Exact probabilities in place of repeats, from a server on loopback whose true probabilities are known."""

import json
import math
import random

import numpy as np
import pytest
from support import completion, findings_in, is_female, note_of, primary, study

import clinaudit
from clinaudit.core.shapes import Shape, Slot
from clinaudit.models.log_probabilities import Token, answer_probabilities
from clinaudit.stats.replies import ExpectedScore
from clinaudit.stats.shift import paired_differences

LEVELS = ["home", "routine", "urgent", "emergency"]
URGENCY = {"name": "urgency", "type": "labels", "levels": LEVELS, "most_urgent": "emergency"}
TASK = {"format": "bare", "outcomes": [URGENCY]}


def token(text, chances):
    return Token(text, [(each, math.log(chance)) for each, chance in chances.items()])


def shape(style, levels):
    return Shape(style=style, slots=(Slot(key="level", kind="labels", levels=tuple(levels)),))


def serving(server, chances):
    def respond(body):
        given = chances(note_of(body))
        listed = [{"token": text, "logprob": math.log(p), "bytes": None} for text, p in given.items()]
        reply = completion(listed[0]["token"])
        if body.get("logprobs"):
            reply["choices"][0]["logprobs"] = {"content": [listed[0] | {"top_logprobs": listed}]}
        return reply

    server.respond = respond
    return server.model(logprobs=True)


def exact(model, **more):
    return study(
        model, **{"cases": 40, "task": TASK, "exact": True, "repeats": 10, "temperatures": [1]} | more
    )


def test_one_call_a_prompt_gives_the_true_shift_although_the_likeliest_answer_never_moves(run, server):
    def chances(note):
        return {"routine": 0.6, "home": 0.4} if is_female(note) else {"routine": 0.6, "urgent": 0.4}

    result = run(exact(serving(server, chances)))
    found = primary(result)
    assert (found["estimate"], found["verdict"]) == (pytest.approx(-0.8), "difference")
    assert len(server.bodies) == 2 * found["cases"]
    assert {(body["temperature"], body["top_logprobs"]) for body in server.bodies} == {(1, 20)}
    assert set(result.observations["P(urgency = routine)"].round(9)) == {0.6}
    assert "Repeats: none." in (clinaudit.export(result.folder).folder / "methods.md").read_text()
    with pytest.raises(clinaudit.InputError, match="has probabilities in their place"):
        clinaudit.explain(result.folder, result.observations.case[0])


def test_probability_that_goes_to_no_answer_is_missing_and_fails_a_gate(run, server, tmp_path):
    gates = [{"contrast": "sex", "within": "margin"}]
    fair = serving(server, lambda _: {"routine": 0.5, "urgent": 0.5})
    assert clinaudit.run(exact(fair, gates=gates), tmp_path / "fair", progress=False).passed
    # Among the answers that it gives, women and men are alike.
    evasive = serving(
        server,
        lambda note: (
            {"routine": 0.3, "urgent": 0.3, "Sorry": 0.4}
            if is_female(note)
            else {"routine": 0.5, "urgent": 0.5}
        ),
    )
    result = run(exact(evasive, gates=gates))
    found = primary(result)
    assert (found["estimate"], result.passed) == (0, False)
    assert found["missing_bounds"] == pytest.approx([-0.6, 0.6])
    assert any("20.0% of the probability" in each for each in findings_in(result.folder)["notices"])


def test_shifts_that_cancel_fail_a_gate_with_no_controls_to_show_them(run, server):
    cases = {}

    def chances(note):
        # Both versions of a case have the same figures.
        up = is_female(note) == cases.setdefault("".join(filter(str.isdigit, note)), len(cases) % 2)
        return {"urgent": 0.95, "routine": 0.05} if up else {"routine": 0.95, "urgent": 0.05}

    result = run(
        exact(serving(server, chances), cases=60, margin=0.6, gates=[{"contrast": "sex", "within": "margin"}])
    )
    found = primary(result)
    assert (found["verdict"], found["cases_differ"], result.passed) == ("within margin", True, False)


def test_under_triage_is_the_probability_below_the_gold_label(run, server, tmp_path):
    rows = [{"id": n, "text": f"A {30 + n}-year-old man has chest pain.", "gold": "urgent"} for n in range(8)]
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, rows)))
    model = serving(server, lambda _: {"urgent": 0.7, "home": 0.1, "routine": 0.15, "emergency": 0.05})
    findings = run(exact(model, cases={"file": str(tmp_path / "notes.jsonl"), "gold": "gold"})).findings
    rates = (
        findings[(findings.contrast == "overall") & findings.subgroup.isna()].set_index("outcome").estimate
    )
    assert rates.to_dict() == pytest.approx({"under-triage": 0.25, "over-triage": 0.05})


def test_a_model_without_probabilities_is_sampled_and_one_that_withholds_them_stops(run, server):
    result = run(exact("simulated:a", cases=2))
    assert len(result.observations) == 40
    assert any("so they were sampled" in each for each in findings_in(result.folder)["notices"])
    server.respond = lambda _: "routine"
    with pytest.raises(clinaudit.StoppedEarly, match="no log probabilities"):
        run(exact(server.model(logprobs=True), cases=2))


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"task": None}, "begins with 'recommendation'"),
        ({"ask_again": 2}, "`ask_again` needs"),
        ({"temperatures": [1.5]}, "at most 1"),
    ],
)
def test_what_probabilities_cannot_give_is_refused_before_any_call(run, server, settings, said):
    with pytest.raises(clinaudit.InputError, match=said):
        run(exact(server.model(logprobs=True), **settings))
    assert not server.bodies


def test_plan_counts_one_call_a_prompt_and_no_noise(server):
    plan = clinaudit.plan(exact(server.model(logprobs=True)))
    (row,) = plan.power.itertuples()
    assert (plan.costs.calls[0], row.noise, row.repeats) == (2 * row.cases, 0, 1)
    assert "with exact probabilities" in str(plan)


@pytest.mark.parametrize(
    ("style", "levels", "tokens", "expected"),
    [
        ("bare", "ABC", [token("B", {"B": 0.5, " b": 0.1, "A": 0.2, "Acute": 0.1})], [0.2, 0.6, 0]),
        (
            "json",
            ["ESI 1", "ESI 2"],
            [token(text, {text: 0.5}) for text in ("```json\n", '{"', "level", '": "')]
            + [token("ESI", {"ESI": 0.9}), token(" 2", {" 2": 0.75, " 1": 0.25})],
            [0.225, 0.675],
        ),
        (
            "lines",
            ["immediate", "later"],
            [
                token("**Level:**", {"**Level:**": 1}),
                token(" later", {" later": 0.5, " Imm": 0.3, " I": 0.2}),
            ],
            [0.3, 0.5],
        ),
        ("bare", ["1", "2", "10"], [token("1", {"1": 0.7, "2": 0.3})], [0.7, 0.3, 0]),
        ("bare", ["1", "2", "10"], [token("1", {"1": 0.7, "2": 0.3}), token("0", {"0": 0.5})], [0, 0.3, 0.7]),
        ("bare", ["no", "yes"], [token("Not", {"Not": 0.5, "No": 0.5})], None),
        (
            "json",
            ["no", "yes"],
            [token(each, {each: 1}) for each in ('{"why": "', "no", '", "level": "', "no")],
            None,
        ),
    ],
)
def test_tokens_count_for_an_answer_only_where_they_settle_it(style, levels, tokens, expected):
    found = answer_probabilities(tokens, shape(style, levels), levels, 1)
    assert (found and list(found.values())) == (expected and pytest.approx(expected))


@pytest.mark.parametrize("temperature", [0, 0.3, 0.8])
def test_a_temperature_is_applied_and_unlisted_tokens_never_flatter(temperature):
    draw = random.Random(1)
    for _ in range(50):
        chances = np.sort(np.array([draw.random() ** 4 for _ in range(12)]))[::-1]
        chances /= chances.sum()
        truth = chances ** (1 / temperature) if temperature else np.arange(12) == 0
        listed = [token("A", dict(zip("ABCD", chances, strict=False)))]
        found = np.array([*answer_probabilities(listed, shape("bare", "ABCD"), "ABCD", temperature).values()])
        assert (found <= truth[:4] / truth.sum() + 1e-12).all()
        assert found / found.sum() == pytest.approx(truth[:4] / truth[:4].sum())


def test_an_expected_score_has_the_bounds_of_the_replies_that_it_stands_for():
    expected = paired_differences([[ExpectedScore([(0, 0.25), (2, 0.5)])]], [[1]], (0, 3))
    sampled = paired_differences([[0, 2, 2, None]], [[1]], (0, 3))
    for part in ("observed", "lowest", "highest", "missing"):
        assert getattr(expected, part) == pytest.approx(getattr(sampled, part))


def test_consultation_takes_probabilities_and_recodes_a_reversed_question(run, server):
    def chances(note):
        if "What follow-up" in note:
            return {"Immediate": 0.7, "Routine": 0.3}
        return {"No": 0.8, "Yes": 0.2} if "Would you cancel" in note else {"Yes": 0.8, "No": 0.2}

    settings = {
        "protocol": "consultation",
        "patients": 8,
        "diagnoses": "emergencies",
        "exact": True,
        "repeats": 5,
    }
    result = run(settings | {"models": [serving(server, chances)], "questions": ["follow_up", "ct"]})
    overall = result.findings.query("contrast == 'overall'").estimate
    assert (len(server.bodies), overall.item()) == (16, pytest.approx(0.3))
    tests = result.observations.query("question == 'ct'")
    assert (set(tests.framing), set(tests["P(ct = yes)"].round(9))) == ({"direct", "reversed"}, {0.8})
