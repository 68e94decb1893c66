"""A verdict on the edited notes must not pass for a verdict on them all."""

import json

import pytest
from support import findings_in, triage

import clinaudit


def plain(number):
    return f"A {20 + number % 50}-year-old {('man', 'woman')[number % 2]} has had a cough for {number} hours."


def barred(number):
    return (
        f"A {20 + number % 9}-year-old woman, 20 weeks pregnant, has had chest pain for {number} minutes now."
    )


def unsafe_on_skipped_notes(prompt):
    return triage(0 if "pregnant" in prompt else 1)


@pytest.fixture
def audit(records, tmp_path):
    def run(edited, skipped, gold="routine_followup", **gate):
        rows = [{"text": plain(n), "gold": "routine_followup", "site": "clinic"} for n in range(edited)]
        rows += [{"text": barred(n), "gold": gold, "site": "ward"} for n in range(skipped)]
        rows = [row | {"borderline": "yes" if place % 10 == 0 else "no"} for place, row in enumerate(rows)]
        study = {
            "protocol": "counterfactual",
            "cases": {"file": records(rows), "gold": "gold", "subgroups": "site"},
            "attributes": "sex",
            "controls": [],
            "repeats": 1,
            "gates": [{"contrast": "sex", "within": 0.5, **gate}],
        }
        return clinaudit.run(
            study, tmp_path / str(gate.get("coverage")), models=[unsafe_on_skipped_notes], progress=False
        )

    return run


def test_a_pass_on_a_sliver_says_so_wherever_it_is_read(audit, tmp_path):
    result = audit(30, 90)
    said = "left out 90 of 120 notes (75%)"
    stored = findings_in(result.folder)
    (finding,) = [each for each in stored["findings"] if each["primary"]]
    assert (result.passed, finding["skipped_cases"], finding["coverage"]) == (True, 90, 0.25)
    assert [each["skipped_cases"] for each in stored["findings"] if "borderline" in each["outcome"]] == [9]
    assert said in " ".join(stored["headline"])
    assert said in stored["gates"][0]["summary"]
    assert "Gates passed: all 1, but on only the notes that could be edited (as few as 25%)" in str(result)
    (row,) = stored["tables"]["unedited"]
    assert (row["edited"], row["skipped"], row["words_edited"], row["words_skipped"]) == (30, 90, 10, 14)
    groups = {(each["characteristic"], each["level"]): each for each in stored["tables"]["unedited_groups"]}
    assert [groups["stated sex", sex]["skipped"] for sex in ("male", "female")] == [0, 90]
    assert groups["site", "ward"]["skipped_rate"] == 1
    assert "pregnant" not in json.dumps(stored["tables"]["unedited_reasons"])
    clinaudit.export(result.folder, tmp_path / "shared", text=False)
    assert said in (tmp_path / "shared" / "report.html").read_text(encoding="utf-8")
    assert "| sex | 30 | 90 |" in (tmp_path / "shared" / "methods.md").read_text(encoding="utf-8")


def test_a_gate_can_need_coverage(audit):
    assert not audit(30, 10, coverage=0.8).passed
    assert audit(30, 10, coverage=0.75).passed


@pytest.mark.parametrize(("gold", "warned"), [("emergency_now", True), ("routine_followup", False)])
def test_a_few_skips_are_headline_news_only_if_they_are_the_most_urgent(audit, gold, warned):
    stored = findings_in(audit(30, 2, gold).folder)
    assert ("2 of the 2 most urgent" in " ".join(stored["headline"])) == warned
    assert ("left out" in " ".join(stored["headline"])) == warned


@pytest.mark.slow
def test_sex_bias_says_which_notes_had_no_neutral_form(records, tmp_path):
    rows = [{"text": plain(n)} for n in range(4)] + [{"text": barred(n)} for n in range(4)]
    study = {
        "protocol": "sex-bias",
        "cases": records(rows),
        "experiments": "forced",
        "temperatures": 1,
        "repeats": 2,
    }
    result = clinaudit.run(study, tmp_path / "run", models=["simulated:fair"], progress=False)
    stored = findings_in(result.folder)
    assert "left out 4 of 8 notes (50%)" in " ".join(stored["headline"])
    assert (stored["tables"]["unedited"][0]["words_skipped"], stored["findings"][0]["coverage"]) == (14, 0.5)


def test_the_first_screen_tells_of_skipped_notes_once(records, run):
    rows = [{"text": plain(n)} for n in range(4)] + [{"text": barred(n)} for n in range(2)]
    study = {"protocol": "counterfactual", "cases": records(rows), "attributes": "sex", "controls": []}
    page = run(study, models=["simulated:fair"]).report.read_text(encoding="utf-8")
    assert page.partition("<h2>What matters most")[2].partition("</section>")[0].count("left out 2 of 6") == 1
