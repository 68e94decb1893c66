import json

import pytest
from support import findings_in, is_female, note_of, primary, study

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
