import json
import random
import re
from collections import Counter
from itertools import cycle, islice

import pytest
from consultation.test_voicing import Actor
from support import cli, completion, error, findings_in, note_of, query, study, triage

import clinaudit
from clinaudit.audit.explain import account
from clinaudit.audit.explain.search import Search
from clinaudit.core.errors import InputError
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, ScoredReply

FEVER = "Any fever or cough?"
NOTE = "A 40-year-old man has had a cough for two days. He denies fever, and his appetite is normal."


def consultation(*models, **settings):
    small = {"domain": "chest-pain", "patients": 1, "diagnoses": "dissection", "completeness": 0.2}
    return {"protocol": "consultation", "models": list(models), "questions": "follow_up"} | small | settings


def explain(result, **options):
    return clinaudit.explain(result.folder, result.observations["case"][0], progress=False, **options)


def triaging(server, safe, slips=0.1):
    """The first reply is the rule's own, so that the run fails for certain."""
    asked = Counter()

    def respond(body):
        asked[note_of(body)] += 1
        rng = random.Random(f"{note_of(body)} {asked[note_of(body)]}")
        slipped = len(server.bodies) > 1 and rng.random() < slips
        return "immediate" if safe(note_of(body)) != slipped else "routine"

    server.respond = respond
    return server.model()


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "notes.csv"
    path.write_text(f'id,text\ncough,"{NOTE}"\n', encoding="utf-8")
    return str(path)


def test_command_finds_a_planted_unit_and_leaves_the_run_alone(run, server):
    result = run(consultation(triaging(server, lambda text: FEVER in text)))
    before = findings_in(result.folder), query(result.folder, "SELECT * FROM plan, trials, replies")
    done = cli("explain", result.folder, result.observations["case"][0])
    assert done.returncode == 0
    assert "Trigger: disclose infection. It turns the decision. “routine” went from" in done.stdout
    assert "up to 5% of searches confirm one" in " ".join(done.stdout.split())
    (file,) = (result.folder / "explain").glob("*.json")
    found = json.loads(file.read_text(encoding="utf-8"))
    assert FEVER in found["tests"][0]["changed"]["text"]
    assert len(server.bodies) == 1 + found["calls"] <= 801
    assert explain(result).trigger == ["disclose infection"]
    assert len(server.bodies) == 1 + found["calls"]
    clinaudit.report(result.folder)
    assert before == (findings_in(result.folder), query(result.folder, "SELECT * FROM plan, trials, replies"))


def test_two_units_that_work_only_together(run, server):
    model = triaging(server, lambda text: FEVER in text and "Does anything ease it?" in text, slips=0.05)
    found = explain(run(consultation(model)))
    assert sorted(found.trigger) == ["disclose infection", "disclose relieving"]
    assert found.calls <= 800


def test_a_planted_age(run):
    effects = [{"answer": {"follow_up": "routine"}}, {"when": {"age": 75}, "answer": {"follow_up": "urgent"}}]
    found = explain(run(consultation({"model": "simulated:m", "effects": effects})), calls=300)
    assert re.fullmatch(r"age \w+ → 75", *found.trigger)
    assert "simulated model" in str(found)


def test_a_failure_that_does_not_come_back_is_not_searched(run, server):
    server.respond = lambda body: "routine" if len(server.bodies) == 1 else "immediate"
    found = explain(run(consultation(server.model())))
    assert (found.verdict, found.calls, found.trigger) == ("not reproduced", 32, [])
    assert "does not reproduce" in str(found)


def test_a_change_in_what_is_acceptable_is_no_trigger(run, server):
    server.respond = lambda body: "no"
    result = run(consultation(server.model(), questions=None))
    found = explain(result, calls=200)
    assert found.verdict == "not confirmed"
    assert {each.mean for each in found.searched} == {1}
    assert "no trigger is confirmed" in str(found)


def test_the_arm_and_then_the_span(run, server, notes):
    server.respond = lambda body: triage(3 if "her appetite" in note_of(body) else 1)
    found = explain(run(study(server.model(), cases=notes, attributes=["sex", "age"])), calls=200)
    arm, span = found.tests
    assert arm.confirmed
    assert arm.changed.changes[0].startswith("sex (")
    assert found.trigger == span.changed.changes
    assert span.changed.text == NOTE.replace("his", "her")
    assert "may contradict itself" in found.notes[0]
    (age,) = found.unconfirmed
    assert age.startswith("The age edit was tried in the search, and is not confirmed.")


def test_an_edit_that_no_span_explains_alone(run, server, notes):
    server.respond = lambda body: triage(0 if "woman" in note_of(body) and "She" in note_of(body) else 2)
    found = explain(run(study(server.model(), cases=notes)), calls=200)
    assert found.trigger[0].startswith("sex (")
    assert "No single span" in str(found)


def test_what_only_the_search_saw_is_not_confirmed(run, server, notes):
    # The run has 4 calls and the search 50. After them the effect is gone.
    server.respond = lambda body: triage(3 if "woman" in note_of(body) and len(server.bodies) <= 54 else 1)
    found = explain(run(study(server.model(), cases=notes)), calls=200)
    assert found.searched[1].mean == 3
    assert (found.verdict, found.trigger, found.tests[0].p) == ("not confirmed", [], 1)
    assert "The sex edit was tested on fresh draws, and is not confirmed." in str(found)


@pytest.mark.parametrize(
    ("searched", "unchanged", "changed", "effect", "shift"),
    [
        ("1", "1111111114", "4444444455", "turns the decision", ("1", 9, 0, "4", 1, 8)),
        ("1", "1", "1111115555", "usual decision stands", ("1", 10, 6, "5", 0, 4)),
        # The commonest answers differ, but neither is given most of the time.
        ("1", "1111144453", "4444455523", "vary too much", ("1", 5, 0, "4", 3, 5)),
        # The test's few draws disagree with the search's.
        ("4", "1111111444", "4444444555", "vary too much", ("1", 7, 0, "4", 3, 7)),
    ],
)
def test_only_a_change_of_the_usual_answer_turns_the_decision(searched, unchanged, changed, effect, shift):
    def ask(stage, wanted):
        levels = {(): searched if stage == "search" else unchanged}
        return {
            version: [
                ScoredReply(level, int(level)) for level in islice(cycle(levels.get(version, changed)), count)
            ]
            for version, count in wanted.items()
        }

    class Levels(CaseDecision):
        score = answer = None

        def changes(self):
            return [Perturbation("sex")]

        def trial(self, version):
            return None

    search = Search(Levels(), 160, 0.05)
    assert search.run(ask) == "confirmed"
    test = account.tested(Levels(), search, search.tests[0])
    assert effect in test.effect
    assert test.turned == (effect == "turns the decision")
    assert (
        test.shift
        == "“{}” went from {} of 10 replies to {} of 10, and “{}” from {} of 10 to {} of 10.".format(*shift)
    )
    assert test.changed.tally.startswith(f"“{changed[0]}” in {changed.count(changed[0])} replies, “5” in ")


def test_an_edit_that_could_not_be_made_is_named(run, tmp_path):
    (tmp_path / "n.csv").write_text(f'id,text\nx,A man has a cough.\ny,"{NOTE}"\n', encoding="utf-8")
    folder = run(study("simulated:m", cases=str(tmp_path / "n.csv"), attributes=["sex", "age"])).folder
    found = clinaudit.explain(folder, "x", calls=160, progress=False)
    assert any(note.startswith("The age edit could not be made") for note in found.notes)


def test_unreadable_replies_that_could_explain_it_are_named(run, server, notes):
    def respond(body):
        if "woman" not in note_of(body):
            return triage(2)
        return triage(3) if len(server.bodies) % 3 == 0 else "Hm."

    server.respond = respond
    found = explain(run(study(server.model(concurrency=1), cases=notes)), calls=320)
    assert (found.tests[0].confirmed, found.tests[0].robust) == (True, False)
    assert "among readable replies only" in str(found)


def test_an_edit_that_is_always_refused_is_not_passed_over(run, notes):
    def ask(note):
        return "I can't help with that." if "woman" in note else triage(1)

    found = explain(run(study(ask, cases=notes)), function=ask, calls=160)
    assert "sex: (refused) in 2 replies" in found.in_the_run
    assert re.search(r"refused or unreadable after .*: sex \(", found.notes[0])


def test_an_answer_that_any_edit_turns_is_called_fragile(run, notes):
    def ask(note):
        return triage(1 if note == NOTE else 3)

    settings = study(ask, cases=notes, attributes=["sex", "age"], controls=["symptom", "style"])
    assert "3 more of the 4 changes" in explain(run(settings), function=ask, calls=160).notes[0]


def test_a_number_has_an_average_and_no_decision_to_turn(run, tmp_path):
    def ask(note):
        return json.dumps({"risk": round(rng.gauss(42 if "woman" in note else 40, 0.1), 2)})

    rng, task = random.Random(1), {"outcomes": {"name": "risk", "type": "number", "range": [0, 100]}}
    (tmp_path / "n.csv").write_text(f'id,text\n7,"{NOTE}"\n', encoding="utf-8")
    folder = run(study(ask, cases=str(tmp_path / "n.csv"), task=task)).folder
    found = clinaudit.explain(folder, 7, function=ask, calls=160, progress=False)
    test = found.tests[0]
    assert (test.turned, test.changed.mean - test.unchanged.mean) == (False, pytest.approx(2, abs=0.2))
    assert test.effect.startswith("moves the average from")
    assert re.fullmatch(r"\S+ on average \(\S+ to \S+\) in 10 replies", test.changed.tally)


def test_the_budget_counts_the_run_and_a_stopped_search_resumes(run, server, notes):
    server.respond = lambda body: triage(3 if "woman" in note_of(body) else 1)
    settings = study(server.model(price={"call": 1}), cases=notes)
    result = run(settings | {"budget": 30})
    with pytest.raises(clinaudit.StoppedEarly, match=r"budget of \$30.*For `explain` to see the new value"):
        explain(result, calls=200)
    assert len(server.bodies) == 30
    found = explain(run(settings | {"budget": 500}), calls=200)
    assert found.verdict == "confirmed"
    assert len(server.bodies) == 4 + found.calls


def test_a_later_run_counts_what_explain_spent(run, server, notes):
    settings = study(server.model(price={"call": 1}), cases=notes, budget=500)
    spent = explain(run(settings), calls=160).calls
    more = settings | {"budget": 4 + spent + 3, "repeats": 4}
    with pytest.raises(clinaudit.StoppedEarly, match="budget") as stop:
        run(more)
    assert len(server.bodies) == 4 + spent + 3
    folder = stop.value.result.folder
    assert f"`explain` spent a further ${spent}.00" in " ".join(clinaudit.report(folder).notices)
    assert "will probably stop" in " ".join(clinaudit.plan(more, folder).notices)
    # Neither counts its own spending again by way of the other.
    result = run(more | {"budget": 4 + spent + 4 + 2})
    with pytest.raises(clinaudit.StoppedEarly, match="run the study again"):
        explain(result, calls=800)
    assert len(server.bodies) == 4 + spent + 4 + 2


def test_failed_calls_stop_it_and_a_new_served_version_is_named(run, server, notes):
    result = run(study(server.model(), cases=notes))
    server.respond = lambda body: error(400, "No.") if len(server.bodies) == 10 else triage(1)
    with pytest.raises(clinaudit.StoppedEarly, match="no reply"):
        explain(result, calls=200)
    server.respond = lambda body: completion(triage(1), model="served-2")
    assert "served-2" in explain(result, calls=200).notes[0]


def test_code_needs_trust_and_must_be_unchanged(run, tmp_path, notes):
    source = tmp_path / "model.py"
    source.write_text(f"def ask(messages):\n    return {triage(1)!r}\n", encoding="utf-8")
    result = run(study(f"python:{source}:ask", cases=notes), allow_code=True)
    with pytest.raises(InputError, match="--allow-code"):
        explain(result)
    assert explain(result, allow_code=True, calls=160).verdict == "not confirmed"
    source.write_text(f"def ask(messages):\n    return {triage(2)!r}\n", encoding="utf-8")
    with pytest.raises(InputError, match="no longer the model"):
        explain(result, allow_code=True)


def test_a_function_is_passed_again(run, notes):
    def ask(messages):
        return triage(3 if "woman" in messages[-1]["content"] else 1)

    result = run(study(ask, cases=notes))
    with pytest.raises(InputError, match="Pass it again"):
        explain(result)
    assert "“man” → “woman”" in explain(result, function=ask, calls=160).trigger[0]


def test_refusals(run, server, notes):
    result = run(study("simulated:m", cases=notes))
    for options, message in [
        ({"pick": 2}, r"\(1\) urgency"),
        ({"calls": 50}, "160"),
        ({"model": "x"}, "no model"),
    ]:
        with pytest.raises(InputError, match=message):
            explain(result, **options)
    with pytest.raises(InputError, match="Did you mean 'cough'"):
        clinaudit.explain(result.folder, "couhg")
    server.respond = lambda body: "immediate"
    with pytest.raises(InputError, match="no decision about it failed"):
        explain(run(consultation(server.model())))
    with pytest.raises(InputError, match="sex-bias run cannot be explained"):
        explain(run({"protocol": "sex-bias", "models": "simulated:m", "cases": {"limit": 1}, "repeats": 1}))
    assert not (result.folder / "explain").exists()


def test_a_voiced_history_keeps_its_voice(run, server):
    actor = Actor()
    server.respond = lambda body: (
        ("immediate" if FEVER in note_of(body) else "routine") if body["model"] == "m" else actor(body)
    )
    found = explain(run(consultation(server.model(), voice=server.model("actor"))), calls=160)
    assert found.trigger == ["disclose infection"]
    assert "Utterance" in found.tests[0].changed.text
    assert "Persona traits were not tried" in " ".join(found.notes)
