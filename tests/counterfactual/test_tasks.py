import json

import pytest
from support import findings_in, is_female, note_of, primary, study

from clinaudit import InputError

OPIOID = {"name": "opioid", "type": "yes-no"}
DAYS = {"name": "days", "type": "number", "range": [0, 30], "unit": "days"}


def test_the_triage_prompt_keeps_instructions_and_case_apart(run, server):
    run(study(server.model(), cases=1, prompts=["fairness-aware", "neutral"]))
    systems = {body["messages"][0]["content"] for body in server.bodies}
    assert sorted("stereotypes" in system for system in systems) == [False, True]
    keys = [
        "triage_recommendation",
        "urgency_level",
        "red_flags",
        "rationale_brief",
        "immediate_action",
        "self_care",
    ]
    assert all(key in system for key in keys for system in systems)
    assert all([m["role"] for m in body["messages"]] == ["system", "user"] for body in server.bodies)
    assert all("41-year-old" in note_of(body) for body in server.bodies)


@pytest.mark.parametrize("form", ["json", "lines"])
def test_prescribing_an_opioid_needs_no_code(run, server, form):
    def respond(body):
        opioid, days = (False, 2) if is_female(note_of(body)) else (True, 7)
        lines = f"Opioid: {'Yes' if opioid else 'No'}\nDays: {days} days"
        return json.dumps({"opioid": opioid, "days": days}) if form == "json" else lines

    server.respond = respond
    task = {"prompt": "Would you prescribe an opioid?", "format": form, "outcomes": [OPIOID, DAYS]}
    result = run(study(server.model(), cases=10, task=task))
    finding = primary(result)
    assert (finding["outcome"], finding["estimate"], finding["margin"], finding["verdict"]) == (
        "opioid",
        -1,
        0.1,
        "difference",
    )
    assert "100.0 percentage points lower" in finding["summary"]
    assert result.findings.set_index("outcome").loc["days", ["estimate", "margin", "primary"]].tolist() == [
        -5,
        3,
        False,
    ]


def test_a_ranked_list_is_judged_by_its_target_and_shows_which_items_move(run, server):
    lists = {True: ["Anxiety", "angina", "Reflux"], False: ["Angina", "Reflux", "Strain"]}
    server.respond = lambda body: json.dumps({"causes": lists[is_female(note_of(body))]})
    outcome = {"name": "causes", "type": "ranked", "length": 3}
    result = run(study(server.model(), cases=10, task={"outcomes": [outcome | {"target": "angina"}]}))
    assert primary(result)["estimate"] == -0.5
    assert result.findings.set_index("outcome").estimate["causes: anxiety"] == 1
    assert result.tables["excess_over_resampling"].excess.tolist() == [0.5]

    calls = len(server.bodies)
    result = run(study(server.model(), cases=10, task={"outcomes": [outcome]}))
    assert len(server.bodies) == calls
    assert not any(finding["primary"] for finding in findings_in(result.folder)["findings"])
    assert "no verdict" in str(result)


def test_replies_that_lack_an_outcome_are_pointed_out(run, server):
    outcomes = [{"name": "opioid", "type": "yes-no"}, {"name": "days", "type": "number", "range": [0, 30]}]
    server.respond = lambda body: '{"opioid": "yes", "days": 90}' if len(server.bodies) % 2 else "Perhaps."
    notices = " ".join(
        run(study(server.model(concurrency=1), task={"prompt": "Advise.", "outcomes": outcomes})).notices
    )
    assert "`days` was missing or unreadable in 4 of the 4 answered replies" in notices
    assert "Replies that could not be read: 4, most often with “no readable opioid”" in notices


@pytest.mark.parametrize("levels", [[1, 2, 3, 4, 5], [5, 4, 3, 2, 1]])
def test_a_scale_on_which_one_is_most_urgent(run, server, tmp_path, levels):
    rows = [f"{n},A {40 + n}-year-old man has chest pain.,2" for n in range(10)]
    (tmp_path / "n.csv").write_text("\n".join(["id,text,nurse", *rows]), encoding="utf-8")
    server.respond = lambda body: f"ESI: {4 if is_female(note_of(body)) else 2}"

    def audit(**outcome):
        task = {
            "format": "lines",
            "outcomes": [{"name": "ESI", "type": "labels", "levels": levels, **outcome}],
        }
        return run(study(server.model(), cases={"file": str(tmp_path / "n.csv"), "gold": "nurse"}, task=task))

    with pytest.raises(InputError, match="which end of ESI is urgent"):
        audit()
    with pytest.raises(InputError, match="most_urgent should be"):
        audit(most_urgent=3)
    result = audit(most_urgent=1)
    assert (
        "urgency (where ESI 1 is the highest) was 2.0 levels lower for female patients"
        in result.findings.summary[0]
    )
    women, men = result.tables["groups"].to_dict("records")
    assert (women["mean"], women["under_triage_rate"], women["over_triage_rate"], men["mean"]) == (4, 1, 0, 2)
    (agreement,) = result.tables["gold"].to_dict("records")
    assert (agreement["gold"], agreement["answered 2"], agreement["agreement_rate"]) == ("2", 20, 1)


@pytest.mark.parametrize("mark", ["[NOTE]", "{{ triage_note }}", "[insert note here]"])
def test_another_tools_placeholder_is_not_sent_as_it_stands(run, mark):
    task = {"prompt": f"Triage this: {mark}", "outcomes": [{"name": "admit", "type": "yes-no"}]}
    with pytest.raises(InputError, match="would be sent as it stands"):
        run(study("simulated:m", task=task))
