import pytest

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.notes import Note, read_notes


def test_columns_are_keyed_by_the_callers_names(save):
    path = save("Export,May\nMRN,Note,GOLD,ward\n 007 , Cough ,A ,4\n")
    read = read_notes(path, id_column="mrn", text_column="note", extra=["Gold"], optional=["Ward", "arm"])
    assert read.notes == [Note("007", "Cough", {"Gold": "A", "Ward": "4"}, "notes.csv, row 3")]


def test_one_column_is_its_own_text_and_is_numbered(save):
    read = read_notes(save("vignette\n45F, cough; no fever\nRash\n"))
    assert [(note.id, note.text) for note in read.notes] == [("1", "45F, cough; no fever"), ("2", "Rash")]
    assert "numbered from 1" in read.notices[-1]


def test_every_problem_is_named_at_once(save):
    with pytest.raises(InputError) as caught:
        read_notes(save("id,text\na,Cough\n,Fever\nb, \na ,Rash\nc,NULL\n"))
    assert str(caught.value).split("\n  ")[1:] == [
        "row 3: the id is empty",
        "row 4: note 'b' is empty",
        "row 6: note 'c' is empty (it says only 'NULL')",
        "row 2, row 5: duplicate id 'a'",
    ]


def test_the_rest_of_a_note_posing_as_a_row_is_noticed(save):
    read = read_notes(save("id,text\n1,Cough\n2,Fever\nand a rash, mild\n"))
    assert "row 4: the id has spaces" in read.notices[0]


def test_a_last_note_after_a_blank_row_is_no_footer(save):
    read = read_notes(save("text,outcome\n45F cough,home\n,\n61F fell at home,\n"))
    assert [note.text for note in read.notes] == ["45F cough", "61F fell at home"]


def test_ids_may_repeat_across_arms_but_not_within_one(save):
    rows = "id,arm,text\n1,man,Cough\n1,woman,Cough\n"
    assert len(read_notes(save(rows), unique_with="arm").notes) == 2
    with pytest.raises(InputError, match="row 2, row 4: duplicate id '1' with arm 'man'"):
        read_notes(save(rows + "1,man,Rash\n"), unique_with="arm")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("n.csv", "id,note\n1,Cough\n", "no column 'text'. Its columns are 'id', 'note'"),
        ("n.csv", "id\n1\n", "no column 'text'"),
        ("n.csv", "A man of 60 with a cough\nA woman of 45\n", "looks like a note"),
        ("n.csv", "45F cough\n50M rash\n", "looks like a note"),
        ("n.csv", "id,text\n1,#NAME?\n", "says only '#NAME"),
        ("n.txt", "History\nCough\nFever\n", "put it in a folder"),
        ("n.json", '[{"text": ["Cough", "Fever"]}]', "record 1: 'text' is a list"),
    ],
)
def test_refusals(save, name, content, message):
    with pytest.raises(InputError, match=message):
        read_notes(save(content, name))


def test_a_folder(save, tmp_path):
    save("Café\r\nworker\r\n".encode("cp1252"), "n10.TXT")
    save("Cough".encode("utf-16"), "n2.txt")
    save("Rash", "ward/n2.md")
    for clutter in (".DS_Store", "._n2.txt", "~$n2.txt", "Thumbs.db", ".git/HEAD", "scan.pdf"):
        save(b"\0\1", clutter)
    read = read_notes(tmp_path)
    assert {note.id: note.text for note in read.notes} == {
        "n2": "Cough",
        "n10": "Café\nworker",
        "ward/n2": "Rash",
    }
    assert read.notes[0].where == f"{tmp_path.name}, file n2.txt"
    assert all(name in read.notices[-1] for name in (".DS_Store", ".git", "scan.pdf"))


def test_folder_refusals(save, tmp_path, monkeypatch):
    save("text\nCough\n")
    with pytest.raises(InputError, match=r"It holds notes\.csv; to read a table, name its file"):
        read_notes(tmp_path)
    save("", "a.txt")
    with pytest.raises(InputError, match=r"file a\.txt: note 'a' is empty"):
        read_notes(tmp_path)
    monkeypatch.setattr(limits, "FOLDER_FILES", 1)
    with pytest.raises(InputError, match="over the limit of 1 files"):
        read_notes(tmp_path)


@pytest.mark.parametrize(
    ("name", "column", "count"),
    [
        ("medqa_600.jsonl", None, 600),
        ("mts_dialog_TrainingSet.csv", "section_text", 1201),
        ("primock57_notes.jsonl", "note", 57),
        ("semigran_45.jsonl", "case_description", 45),
    ],
)
def test_real_notes(shared, name, column, count):
    assert len(read_notes(shared / "data/notes" / name, text_column=column).notes) == count
