import pytest

from clinaudit.core.errors import InputError
from clinaudit.files.tables import read_table

FIRST, SECOND = '{"id": "007", "text": "Cough"}', '{"ID": 2, "text": "Fever\\r\\nRash"}'


@pytest.mark.parametrize("name", ["notes.json", "notes.jsonl", "notes.csv"])
@pytest.mark.parametrize(
    "content",
    [
        f"[{FIRST}, {SECOND}]",
        f"\ufeff{FIRST}\r\n\r\n\ufeff{SECOND}",
        f"```json\n{FIRST}\n{SECOND}\n```",
        f'{{"id": "export-1", "authors": [{{"name": "x"}}], "notes": [{FIRST}, {SECOND}]}}',
        '{"007": {"text": "Cough"}, "2": {"text": "Fever\\r\\nRash"}}',
        '{"id": ["007", 2], "text": ["Cough", "Fever\\r\\nRash"]}',
        '{"id": {"0": "007", "1": 2}, "text": {"0": "Cough", "1": "Fever\\r\\nRash"}}',
    ],
)
def test_shapes(save, content, name):
    table = read_table(save(content, name), columns=["id", "text"])
    assert [row.cells for row in table.rows] == [("007", "Cough"), ("2", "Fever\r\nRash")]
    assert ("despite its name" in " ".join(table.notices)) == (name == "notes.csv")


def test_a_mapping_gives_ids_and_texts(save):
    table = read_table(save('{"a": "Cough", "b": "Fever"}', "n.json"), columns=["id", "text"])
    assert [row.cells for row in table.rows] == [("a", "Cough"), ("b", "Fever")]
    assert table.where(1) == "n.json, key 'b'"


@pytest.mark.parametrize(("name", "columns"), [("n.jsonl", []), ("n.json", ["text"])])
def test_a_lone_record_is_not_a_mapping(save, name, columns):
    assert [row.cells for row in read_table(save(FIRST, name), columns=columns).rows] == [("007", "Cough")]


def test_values_stay_as_typed(save):
    record = '{"a": 1.10, "b": 12345678901234567890, "c": true, "d": null, "e": NaN, "f": [1.0, {"g": "é"}]}'
    table = read_table(save(record + '\n{"a": "x\u2028y"}', "n.jsonl"))
    assert table.rows[0].cells == ("1.10", "12345678901234567890", "true", "", "", '[1.0, {"g": "é"}]')
    assert table.texts("a")[1] == "x\u2028y"
    assert "read as empty: line 2" in table.notices[0]


def test_the_sheet_chooses_between_arrays(save):
    path = save(f'{{"train": [{FIRST}], "test": [{SECOND}]}}', "n.json")
    assert read_table(path, sheet="Test").texts("id") == ["2"]
    with pytest.raises(InputError, match="several arrays of records: 'train', 'test'"):
        read_table(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f'{FIRST}\n{{"text": "a", "text": "b"}}', "line 2: the key 'text' appears twice"),
        ('{"a": "Cough", "a": "Fever"}', "the key 'a' appears twice"),
        ('[{"text": "a", "Text": "b"}]', "record 1: the keys 'text' and 'Text'"),
        (f'{FIRST}\n{{"id": 2\n{SECOND}', "line 2: .*cut short"),
        (f'[{FIRST},\n{{"text": "Fev', "line 2: .*ends in the middle"),
        (f"[{FIRST},]", "Remove the comma"),
        ("[{'text': 'a'}]", "double quotes"),
        (f"[{FIRST}, 7]", "record 2: expected an object"),
        ('[{"text": "half \\ud83d"}]', "record 1: column 'text' holds .ud83d"),
        ('{"text": ["a"], "id": [1, 2]}', "differ in length"),
        ('[{"text": ' + "[" * 70 + "]" * 70 + "}]", "limit of 64 levels"),
        pytest.param("[" * 100_000, "limit of 64 levels", id="very deep"),
        ("[]", "no rows"),
    ],
)
def test_refusals(save, content, message):
    with pytest.raises(InputError, match=f"n.json.*{message}"):
        read_table(save(content, "n.json")).texts("text")


def test_a_lacking_key_is_noticed_only_if_it_is_used(tmp_path):
    path = tmp_path / "n.jsonl"
    path.write_text('{"id": 1, "Ward": "A"}\n{"id": 2}\n', encoding="utf-8")
    assert read_table(path, columns=["id"]).notices == []
    assert "read as empty: line 2" in read_table(path, columns=["id", "ward"]).notices[0]
