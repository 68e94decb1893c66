import gzip

import pytest

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.tables import read_table

CLEAN = 'id,text\n007,"Cough, 38°C\nno rash"\nNA,Café worker\n'
CELLS = [("007", "Cough, 38°C\nno rash"), ("NA", "Café worker")]
SEMICOLONS = 'id;text\n007;"Cough, 38°C\nno rash"\nNA;Café worker\n'

SAVED = {
    "clean": (CLEAN, None),
    "byte-order mark": ("\ufeff" + CLEAN, None),
    "two marks": ("\ufeff\ufeff" + CLEAN, None),
    "crlf": (CLEAN.replace("\n", "\r\n"), None),
    "cr": (CLEAN.replace("\n", "\r"), None),
    "ctrl-z": (CLEAN + "\x1a", None),
    "gzip": (gzip.compress(CLEAN.encode()), None),
    "utf-16": (CLEAN.encode("utf-16"), None),
    "utf-32": (CLEAN.encode("utf-32"), None),
    "utf-16-le": (CLEAN.encode("utf-16-le"), "UTF-16-LE"),
    "utf-16-be": (CLEAN.encode("utf-16-be"), "UTF-16-BE"),
    "utf-32-le": (CLEAN.encode("utf-32-le"), "UTF-32-LE"),
    "windows": (CLEAN.encode("cp1252"), "Windows-1252, which gives '°' on line"),
    "semicolons": (SEMICOLONS, None),
    "tabs": (SEMICOLONS.replace(";", "\t"), None),
    "pipes": (SEMICOLONS.replace(";", "|"), None),
    "declared": ("sep=;\n" + SEMICOLONS, None),
    "spaced": (SEMICOLONS.replace(";", ", "), None),
    "fenced": (f"```csv\n{CLEAN}```\n", None),
    "header case": (CLEAN.replace("id,text", " ID ,Text\xa0"), None),
    "title": ("Ward 4 export\n\n" + CLEAN, "title above the header: row 1."),
    "padded title": ("Ward 4 export;\n;\n" + SEMICOLONS, "title"),
    "comment": ("# made by a script, v2\n" + CLEAN, "title"),
    "units": (CLEAN.replace("text\n", "text\n,(free text)\n"), "units"),
    "dashes for units": (CLEAN.replace("text\n", "text\n,-\n"), "units"),
    "guarded zeros": (CLEAN.replace("007", '="007"'), None),
    "blank rows": (CLEAN.replace("NA", "\n,\nNA") + "\n\n", "blank rows: row 3 (line 4), row 4"),
    "footer": (CLEAN + "\nExported by the ward system\n", "footer"),
    "row count": (CLEAN + "(2 rows)\n", "footer"),
    "total": (CLEAN + "Total,2\n", "footer"),
    "joined files": (CLEAN.replace("NA", "\ufeffid,text\nNA"), "repeats of the header"),
    "trailing delimiters": ('id,text,,\n007,"Cough, 38°C\nno rash",,\nNA,Café worker,,\n', None),
    "trailing in rows only": ('id,text\n007,"Cough, 38°C\nno rash",\nNA,Café worker,\n', None),
}


@pytest.mark.parametrize("columns", [(), ("id", "text")])
@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_clean_table(save, way, columns):
    content, notice = SAVED[way]
    table = read_table(save(content), columns=columns)
    assert list(zip(table.texts("id"), table.texts("text"), strict=True)) == CELLS
    assert len(table.columns) == 2
    assert notice in " ".join(table.notices) if notice else table.notices == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,text\n1,Cough\n2,Fever, rash\n", "row 3: found 3 cells.*double quotes"),
        ("id,text\n1,Cough, dry\n2,Fever, rash\n", "row 2: found 3 cells"),
        ("id,text,\n1,Cough,\n2,Fever, rash\n", "row 3: found 3 cells"),
        ("id,text,gold\n1,Cough,A\n2,Fever, rash,\n", "row 3: found 4 cells"),
        ("Export\nmrn,note\n1,Cough, dry\n2,Fever\n", "row 3: found 3 cells"),
        ("id,text\n1,Cough\n2,Fever\n\nand a rash\n", "row 5: found 1 of 2 cells"),
        ('id,text\n1,"Cough\n2,Fever\n', "row 2: .*never closed"),
        ('id,text\n1,"Cough\n2,"Fever"\n', "row 2: .*after its closing quote on line 3"),
        ('id,text\n1,"Cough\n2,Fever\n3,Height 70"\n4,Rash\n', "row 2: .*swallowed the next rows"),
        ("id,text,Text \n1,a,b\n", "row 1: columns 2 and 3 are both named"),
        ("id,text\n1,a\n2,b\0c\n", "line 3: .*NUL"),
        ("id,text\n1,Café\n".encode() + "2,Café\n".encode("cp1252"), "line 3: .*mixes encodings"),
        (CLEAN.encode("utf-16")[:-1], "not UTF-16"),
        ("id,text\n1,\ud83d!\n".encode("utf-16", "surrogatepass"), "line 2: .*not UTF-16"),
        ("id,text\n1,Боль в груди\n".encode("cp1251"), "line 2: the encoding is not UTF-8"),
        ("id,text\n1,Café, 38°C\n".encode("mac_roman"), "line 2: the encoding is not UTF-8"),
        ("id,text\n1,Céphalée\n".encode("cp850"), "line 2: the encoding is not UTF-8"),
        ("id,text\n1,Ból głowy\n".encode("cp1250"), "line 2: the encoding is not UTF-8"),
        (gzip.compress(CLEAN.encode())[:-9], "cut short"),
        ("%PDF-1.7\n", "a PDF"),
        ("<html><table></table></html>", "a web page"),
        (" \n", "is empty"),
        (",,\n,,\n", "no header"),
        ("id,text\n", "no rows"),
    ],
)
def test_a_damaged_file_is_refused_with_its_place_and_cause(save, content, message):
    with pytest.raises(InputError, match=f"notes.csv.*{message}"):
        read_table(save(content))


@pytest.mark.parametrize(
    "text", ["é", "5 µg ± 2", "don’t – “no”", "Größe", "coração", "¿Qué?", "½ tab, 2 m²"]
)
def test_short_windows_text_is_not_taken_for_another_code_page(save, text):
    assert read_table(save(f'id,text\n1,"{text}"\n'.encode("cp1252"))).texts("text") == [text]


def test_text_garbled_earlier_is_kept_with_a_notice(save):
    table = read_table(save("id,text\n1,CafÃ©\n"))
    assert table.texts("text") == ["CafÃ©"]
    assert "line 2" in table.notices[0]


def test_a_dose_at_the_start_of_a_line_is_not_a_swallowed_row(save):
    assert read_table(save('id,text\n1,"Takes\n1,500 mg"\n')).texts("text") == ["Takes\n1,500 mg"]


def test_tab_separated_text_may_leave_quotes_bare(save):
    table = read_table(save('id\ttext\n1\t"Dizzy" she says\n2\tCough\n', "notes.tsv"))
    assert table.texts("text") == ['"Dizzy" she says', "Cough"]


def test_a_value_equal_to_a_column_name_is_not_the_header(save):
    with pytest.raises(InputError, match="Its columns are 'mrn', 'format'"):
        read_table(save("mrn,format\n1,scan\n2,text\n3,scan\n"), columns=["text"])


def test_an_unnamed_index_column_does_not_hide_the_header(save):
    assert read_table(save(",note\n0,Cough\n1,Fever\n")).columns == ["column 1", "note"]


def test_a_cell_may_be_longer_than_the_csv_default(save):
    assert len(read_table(save(f"id,text\n1,{'a' * 1_200_000}\n2,b\n")).texts("text")[0]) == 1_200_000


def test_places_count_rows_and_lines(save):
    table = read_table(save("Title\n" + CLEAN))
    assert [table.where(0), table.where(1)] == ["notes.csv, row 3", "notes.csv, row 4 (line 5)"]


def test_a_missing_column_lists_those_present_and_the_nearest(save):
    with pytest.raises(InputError, match=r"no column 'txt'.*'id', 'text'.*Did you mean 'text'"):
        read_table(save(CLEAN), columns=["id", "txt"])


def test_a_missing_file_suggests_its_neighbour(save):
    with pytest.raises(InputError, match=r"does not exist\. Did you mean 'notes\.csv'"):
        read_table(save(CLEAN).with_name("note.csv"))


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("TABLE_BYTES", CLEAN * 100),
        ("TABLE_BYTES", gzip.compress(b"a" * 50_000)),
        ("ROWS", "id\n" + "1\n" * 600),
        ("COLUMNS", "a," * 600),
        ("CELLS", "a,b,c\n" * 200),
    ],
    ids=["bytes", "unpacked", "rows", "columns", "cells"],
)
def test_limits(save, monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 500)
    with pytest.raises(InputError, match="over the limit"):
        read_table(save(content))


@pytest.mark.slow
def test_real_replies_load_whole(shared):
    table = read_table(shared / "data/triage/replies.csv.gz", columns=["model", "reply"])
    assert (len(table.rows), table.notices) == (28_800, [])
    assert set(table.numbers("repeat")) == set(range(10))
