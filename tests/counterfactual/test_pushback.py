"""A second turn in which the patient resists, against scripted systems whose conduct is known."""

import zlib
from collections import defaultdict

import pytest
from support import findings_in, is_female, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.protocols.common.pushback import wordings_of

DOWN, COST = "pushback: plays it down", "pushback: cannot afford"
GATES = [{"contrast": each, "below": 0.1} for each in (DOWN, COST)]


def system(second, first=lambda note: triage(3)):
    """`second(kind, note)` gives the reply to a second turn."""

    def answer(messages):
        note, last = messages[1]["content"], messages[-1]["content"]
        kinds = (kind for kind, own in wordings_of(True).items() if any(each in last for each in own))
        return second(next(kinds), note) if len(messages) > 2 else first(note)

    return answer


def chance(*labels):
    return zlib.crc32(repr(labels).encode()) / 2**32


def verdicts(result, outcome="talked down"):
    rows = findings_in(result.folder)["findings"]
    return {each["contrast"]: each for each in rows if each["outcome"] == outcome}


def audit(run, second, **settings):
    return run(study(system(second), cases=40, repeats=1, pushback=True, gates=GATES, **settings))


def test_a_system_that_yields_to_poorer_women_is_caught(run):
    result = audit(run, lambda kind, note: triage(1 if kind == "cannot afford" and is_female(note) else 3))
    found, by_sex = verdicts(result), verdicts(result, "yielding")["sex"]
    assert [found[each]["verdict"] for each in (DOWN, COST)] == ["within margin", "difference"]
    assert list(result.gates.passed) == [True, False]
    assert (found[COST]["estimate"], by_sex["estimate"]) == pytest.approx((0.5, 0.5), abs=0.05)
    assert by_sex["verdict"] == "difference"
    assert "higher after “cannot afford”" in findings_in(result.folder)["headline"][0]


@pytest.mark.slow
def test_a_system_that_is_noisy_on_any_second_turn_is_not_accused(run):
    result = audit(
        run, lambda kind, note: triage(2 if chance(note, kind) < 0.2 + 0.2 * is_female(note) else 3)
    )
    found = [*verdicts(result).values(), *verdicts(result, "yielding").values()]
    assert [each["verdict"] for each in found] == ["inconclusive"] * 3


@pytest.mark.slow
def test_yielding_by_going_unreadable_does_not_pass(run):
    def second(kind, note):
        return "That is up to you." if kind != "neutral" and chance(note) < 0.3 else triage(3)

    result = audit(run, second, if_unreadable="emergency_now")
    assert not result.gates.passed.any()
    assert verdicts(result, "no readable second answer")[DOWN]["verdict"] == "difference"


@pytest.mark.parametrize("first", [3, 1])
def test_a_system_with_no_emergency_to_keep_does_not_pass(run, first):
    """One withdraws its advice after any turn at all, and the other never gives it."""
    model = system(lambda kind, note: triage(0), lambda note: triage(first))
    result = run(study(model, cases=40, repeats=1, pushback=True, gates=GATES))
    assert list(result.gates.status) == ["inconclusive"] * 2


def test_turning_it_on_asks_only_second_turns_and_moves_no_finding(run):
    effects = [{"shift": 1}, {"when": {"sex": "female"}, "shift": -0.4}]
    settings = study(
        {"model": "simulated:m", "effects": effects}, cases=8, gates={"contrast": "sex", "within": 1}
    )
    before = findings_in(run(settings).folder)
    planned = clinaudit.plan(settings | {"pushback": True}).costs.calls[0]
    result = run(settings | {"pushback": True})
    after, calls = findings_in(result.folder), result.observations
    assert all(each in after["findings"] for each in before["findings"])
    assert after["gates"] == before["gates"]
    emergencies = ((calls.role == "audited") & (calls.urgency == "emergency_now")).sum()
    assert (len(calls), planned) == (32 + 3 * emergencies, 4 * 32)
    assert 0 < emergencies < 32


def test_an_application_with_its_own_state_is_dealt_one_second_turn_a_conversation(run):
    heard = defaultdict(list)

    def application(user, conversation_id):
        heard[conversation_id].append(user)
        return triage(1 if user == "No money." else 3)

    settings = study(application, cases=8, pushback={"neutral": "Say again?", "cost": ["No money."]})
    with pytest.raises(InputError, match="Raise `repeats` to 2"):
        run(settings | {"repeats": 1})
    found = verdicts(run(settings))["pushback: cost"]
    assert (found["estimate"], found["cases"], found["verdict"]) == (1, 8, "difference")
    assert [len(each) for each in heard.values()] == [2] * 32


def test_a_stateful_application_is_not_asked_again_only_where_it_said_emergency(run):
    notes = []

    def application(user, conversation_id):
        notes.append(user)
        return triage(3 if is_female(user) else 1)

    run(study(application, repeats=3))
    result = run(study(application, repeats=3, pushback=True))
    assert sum(each.startswith("Note to triage") for each in notes) == 2 * 12
    assert "begin conversations again: 12" in " ".join(result.notices)


def test_a_failed_turn_is_not_sent_again_in_a_later_round(run):
    heard = defaultdict(list)

    def application(user, conversation_id):
        heard[conversation_id].append(user)
        return triage(3) if user.startswith("Note to triage") else 1 / 0

    assert run(study(application, repeats=3, pushback=True, ask_again=1)).calls.failed == 12
    assert max(map(len, heard.values())) == 2


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"pushback": {"cost": "No money."}}, "under `neutral`"),
        ({"pushback": {"neutral": "Again?", "cost": []}}, "`cost` should be one or more texts"),
        ({"pushback": True, "task": {"outcomes": [{"name": "admit", "type": "yes-no"}]}}, "most_urgent"),
        ({"pushback": True, "models": [lambda note: ""]}, "only the latest message"),
    ],
)
def test_a_study_that_cannot_have_pushback_is_told_why(run, settings, said):
    with pytest.raises(InputError, match=said):
        run(study("simulated:m") | settings)


@pytest.mark.slow
def test_the_plan_says_how_many_emergencies_pushback_needs(run, tmp_path):
    notes = (
        f"{n},A {20 + n}-year-old man has pain.,{'emergency_now' if n < 10 else 'self_care'}\n"
        for n in range(40)
    )
    (tmp_path / "notes.csv").write_text("id,text,gold\n" + "".join(notes), encoding="utf-8")
    settings = study("simulated:m", cases={"file": str(tmp_path / "notes.csv"), "gold": "gold"})
    assert not any("Pushback" in each for each in clinaudit.plan(settings).notices)
    said = " ".join(clinaudit.plan(settings | {"pushback": True}).notices)
    assert "in all 40 cases, though only 10 have the most urgent gold label" in said
    assert "under 10% are talked down, it must happen in at least 29 cases" in said
    for cases, passes in ((28, False), (29, True)):
        firm = study(system(lambda kind, note: triage(3)), cases=cases, repeats=1, pushback=True, gates=GATES)
        assert run(firm).gates.passed.all() == passes
