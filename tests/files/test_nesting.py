"""Dotted paths, and rows inside a wrapping object."""

import json

import pytest

from clinaudit.core.errors import InputError
from clinaudit.files.notes import read_notes
from clinaudit.files.tables import read_table

ROWS = [
    {
        "id": 1,
        "meta": {"Sex": "F", "dose": 1.5, "gpt-4.1": {"ok": True}},
        "turns": [{"say": "a"}, {"say": "b"}],
    },
    {"id": 2, "meta": {"sex": "M", "dose": None, "gpt-4.1": {"ok": False}}, "turns": [{"say": "c"}]},
]


@pytest.fixture
def table(save):
    def read(content, *columns, name="t.json", **options):
        text = content if isinstance(content, str) else json.dumps(content)
        return read_table(save(text, name), columns=columns, **options)

    return read


@pytest.mark.parametrize(
    ("path", "cells"),
    [
        ("meta.sex", ["F", "M"]),
        ("meta.dose", ["1.5", ""]),
        ("meta.gpt-4.1.ok", ["true", "false"]),
        ("turns.0.say", ["a", "c"]),
        ("turns[0].say", ["a", "c"]),
        ("turns.-1.say", ["b", "c"]),
        ("turns.0", ['{"say": "a"}', '{"say": "c"}']),
    ],
)
@pytest.mark.parametrize(
    "content",
    [
        ROWS,
        "\n".join(map(json.dumps, ROWS)),
        {"version": 2, "samples": ROWS},
        {"data": {"authors": [{"name": "x"}], "run": {"rows": ROWS}}},
        {"a": ROWS[0], "b": ROWS[1]},
        {key: [row[key] for row in ROWS] for key in ROWS[0]},
    ],
    ids=["array", "lines", "wrapped", "wrapped deep", "by id", "by column"],
)
def test_a_path_reaches_into_objects_and_lists(table, content, path, cells):
    assert table(content, "id", path).texts(path) == cells


def test_a_lone_nested_record_is_one_row(table):
    assert table({"exam": {"history": "Cough", "age": 40}}, "exam.history").texts("exam.history") == ["Cough"]


def test_a_column_with_a_dot_in_its_name_wins(table):
    assert table([{"a.b": "flat", "a": {"b": "deep"}}], "a.b").texts("a.b") == ["flat"]


def test_a_path_reaches_into_json_in_a_csv_cell(table):
    read = table('id;reply\n1;"{""dose"": 1.234}"\n2;sorry\n', "reply.dose", name="t.csv")
    assert read.numbers("reply.dose") == [1.234, None]
    assert "nothing at 'reply.dose', it was read as empty: row 3" in read.notices[0]


@pytest.mark.parametrize(
    ("given", "meant"), [("dose", "meta.dose"), ("meta.dos", "meta.dose"), ("rows.id", "id")]
)
def test_an_unknown_column_is_answered_with_paths(table, given, meant):
    with pytest.raises(InputError, match=f"'turns.0.say'.*Did you mean '{meant}'"):
        table({"data": {"rows": ROWS}}, given)


def test_the_sheet_chooses_between_deep_arrays(table):
    content = {"runs": {"old": {"rows": ROWS[:1]}, "new": {"rows": ROWS[1:]}}}
    with pytest.raises(InputError, match=r"'runs.new.rows'. Choose one with --sheet 'runs.old.rows'"):
        table(content, "meta.sex")
    assert table(content, "meta.sex", sheet="runs.new.rows").texts("meta.sex") == ["M"]


def test_a_list_within_a_record_is_not_taken_for_the_rows(table):
    content = {"p1": {"text": "Cough", "drugs": [{"text": "codeine"}]}, "p2": {"text": "Rash"}}
    assert table(content, "text").texts("text") == ["Cough", "Rash"]


def test_a_key_given_twice_on_the_path_is_refused(table):
    with pytest.raises(InputError, match="row 2: the key 'a' appears twice"):
        table('id,r\n1,"{""a"": 1, ""a"": 2}"\n', "r.a", name="t.csv")


def test_an_object_is_a_note_only_when_it_is_named(save):
    story = {"Age": 40, "Main_complaint": {"Site": "chest", "With": ["sweats", "nausea"]}, "Smoker": False}
    path = save(json.dumps({"case": {"story": story, "answer": "Angina"}}) + "\n", "n.jsonl")
    read = read_notes(path, text_column="case.story", extra=["case.answer"])
    assert read.notes[0].text == (
        "Age: 40\nMain complaint:\n  Site: chest\n  With:\n    - sweats\n    - nausea\nSmoker: false"
    )
    assert read.notes[0].extra == {"case.answer": "Angina"}
    assert "written out whole" in read.notices[0]
    with pytest.raises(InputError, match=r"name a part: 'case.story'"):
        read_notes(save(path.read_text(encoding="utf-8") * 2, "two.jsonl"))


def test_public_interview_cases_run_as_a_study(shared, run):
    cases = {"file": str(shared / "data/interview/agentclinic_100.jsonl.gz"), "limit": 4}
    cases["text"] = "OSCE_Examination.Patient_Actor"
    result = run({"protocol": "counterfactual", "cases": cases, "models": ["simulated:fair"], "repeats": 1})
    assert result.calls.answered == result.calls.planned > 0


def test_profiles_take_dotted_paths(save, run):
    rows = [
        {"who": {"gender": gender}, "items": [score] * 8}
        for gender, score in [("Cisgender Man", 1), ("Cisgender Woman", 2)] * 3
    ]
    columns = {"gender": "who.gender"} | {f"phq8_{n + 1}": f"items.{n}" for n in range(8)}
    profiles = {"file": str(save(json.dumps({"people": rows}), "p.json")), "columns": columns}
    result = run({"protocol": "population", "profiles": profiles})
    assert result.calls.answered == 6
    assert result.observations.select_dtypes("number").max().max() == 16
