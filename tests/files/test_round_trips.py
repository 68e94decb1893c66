import csv
import gzip
import io
import json
from contextlib import suppress

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from clinaudit.core.errors import InputError
from clinaudit.files.notes import read_notes
from clinaudit.files.tables import read_table
from clinaudit.files.yaml import dump_yaml, load_yaml

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
awkward = st.sampled_from(
    [*",;\t|\"'\n\r #:-\\{}[]=\xa0\u2028\x85\ufeff", "\r\n", "007", "1e3", "no", "<<", "é"]
)
texts = st.lists(awkward | st.characters(exclude_categories=["Cs", "Cc", "Cn"]), max_size=12).map("".join)
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts | st.integers(), inner, max_size=4),
)


def as_csv(rows, delimiter):
    stream = io.StringIO(newline="")
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    return stream.getvalue()


@settings(seeded, max_examples=40)
@given(st.lists(texts, min_size=1, max_size=5), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16"]))
def test_a_note_is_the_same_from_every_format(save, workbook, middles, delimiter, encoding):
    notes = {f"n{index}": f"Seen {middle}." for index, middle in enumerate(middles)}
    rows = [("id", "text"), *notes.items()]
    records = [{"id": id_, "text": text} for id_, text in notes.items()]
    files = [save(text.encode(encoding), f"{len(notes)}/{id_}.txt") for id_, text in notes.items()]
    expected = {id_: text.replace("\r\n", "\n").replace("\r", "\n") for id_, text in notes.items()}
    for path in (
        save(as_csv(rows, delimiter).encode(encoding)),
        save(json.dumps(records), "n.json"),
        save(json.dumps(notes), "mapping.json"),
        save("\n".join(json.dumps(record, ensure_ascii=False) for record in records), "n.jsonl"),
        workbook({"S": rows}),
        files[0].parent,
    ):
        assert {note.id: note.text for note in read_notes(path).notes} == expected, path.name


# Cells that a header, a title, a footer or a number could be mistaken for.
ids = st.sampled_from(["007", "7", "NA", "1e3", "1,5", "A-1", "Case 2", "# 3", "id", "Total", "é"])
openings = st.sampled_from(
    ["45F, cough", "# NOF", "Note: fall", "Total knee", '"Dizzy"', "text", "- rash", "38,5"]
)
prose = st.tuples(openings, texts).map(lambda parts: " ".join(parts).replace("\r", "").strip())


@settings(seeded, max_examples=50)
@given(
    st.dictionaries(ids, prose, min_size=1, max_size=4),
    st.permutations(["ID", " Text", "ward"]),
    st.sampled_from([[], [["Triage audit"]], [["Triage audit, 2024"], []]]),
    st.sampled_from([[], [[]], [[], ["(4 rows)"]]]),
    st.sampled_from(",;\t|"),
    st.sampled_from(["", "B; bay 2"]),
)
@example({"7": "text", "Total": "Total knee"}, ["ID", " Text", "ward"], [], [], ",", "")
def test_a_table_as_people_save_it_loses_no_note(save, workbook, notes, header, title, end, delimiter, ward):
    records = [{"ID": id_, " Text": text, "ward": ward} for id_, text in notes.items()]
    rows = [*title, header, *([record[name] for name in header] for record in records), *end]
    for path in (save(gzip.compress(as_csv(rows, delimiter).encode("utf-8-sig"))), workbook({"S": rows})):
        assert {note.id: note.text for note in read_notes(path).notes} == notes, path.name


@seeded
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False) | st.none()), st.sampled_from(".,"))
def test_numbers_survive_either_decimal_mark(save, values, mark):
    values = [0.5, *values]
    rows = [
        ("id", "x"),
        *(("a", "" if value is None else repr(value).replace(".", mark)) for value in values),
    ]
    assert read_table(save(as_csv(rows, ";"))).numbers("x") == values


@settings(seeded, max_examples=200)
@given(documents)
@example({"path": "data\notes.csv", "tab": "data\table.csv", "<<": "\xa0", "fence": "```\na\n```"})
def test_yaml_reads_back_exactly(save, data):
    assert repr(load_yaml(save(dump_yaml(data), "data.yaml"))) == repr(data)


@settings(seeded, max_examples=300)
@given(
    st.binary(max_size=30) | st.lists(texts, max_size=5).map("\n".join), st.sampled_from(["n.csv", "n.json"])
)
def test_any_file_gives_a_rectangle_or_an_input_error(save, content, name):
    path = save(content, name)
    with suppress(InputError):
        load_yaml(path)
    with suppress(InputError):
        table = read_table(path)
        assert {len(row.cells) for row in table.rows} == {len(table.columns)}
