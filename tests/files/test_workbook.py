import datetime
import gzip
import zipfile

import pytest

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.tables import read_table

NOTES = [["id", "text"], ["007", "Cough"], [7.0, "Fever\r\nRash"]]


def ods(path, rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="S">'
            f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_row(text, down=1, across=1):
    return (
        f'<table:table-row table:number-rows-repeated="{down}"><table:table-cell office:value-type="string" '
        f'table:number-columns-repeated="{across}"><text:p>{text}</text:p></table:table-cell></table:table-row>'
    )


def test_cells_become_the_text_a_user_sees(workbook):
    def edit(book, sheet):
        sheet.write_row(3, 0, [True, 0.1 + 0.2])
        sheet.write(4, 0, 42, book.add_format({"num_format": "00000"}))
        sheet.write(4, 1, datetime.date(2024, 1, 31), book.add_format({"num_format": "dd/mm/yy"}))
        sheet.set_row(4, options={"hidden": True})

    table = read_table(workbook({"S": NOTES}, edit))
    assert table.texts("id") == ["007", "7", "TRUE", "00042"]
    assert table.texts("text") == ["Cough", "Fever\nRash", "0.3", "2024-01-31"]
    assert ["hidden" in table.notices[0], "dates" in table.notices[1]] == [True, True]


def test_dates_are_noticed_only_in_the_columns_used(workbook):
    def edit(book, sheet):
        sheet.write(0, 3, "arrived")
        sheet.write(2, 3, datetime.date(2024, 1, 31), book.add_format({"num_format": "dd/mm/yy"}))

    path = workbook({"S": NOTES}, edit)
    assert read_table(path, columns=["id"], likely=["text"]).notices == []
    (notice,) = read_table(path, columns=["id"], likely=["Arrived"]).notices
    assert notice.endswith("in column 'arrived' were read in the form 2024-01-31 14:30:00: row 3.")


def test_a_name_cut_short_by_a_comment_needs_quotes(workbook):
    path = workbook({"Export #2": [["MRN # (hospital)", "text"], ["1", "Cough"]]})
    with pytest.raises(InputError, match=r"Did you mean 'MRN # \(hospital\)'\? Put that name in quotes"):
        read_table(path, columns=["mrn", "text"])
    with pytest.raises(InputError, match=r"Did you mean 'Export #2'\? Put that name in quotes"):
        read_table(path, sheet="Export")
    with pytest.raises(InputError, match=r"Did you mean 'text'\?$"):
        read_table(path, columns=["tex"])


def test_columns_find_the_sheet_and_the_header(workbook):
    offset = [[], ["Ward 4", "2024"], [], *(["", *row] for row in NOTES)]
    table = read_table(workbook({"About": [["Read me"], ["first"]], "Data": offset}), columns=["text"])
    assert table.columns == ["id", "text"]
    assert table.where(0) == "notes.xlsx, sheet 'Data', row 5"
    assert "passed over 'About'" in table.notices[0]


def test_a_hidden_sheet_is_read_only_by_name(workbook):
    path = workbook({"New": [["text"], ["Rash"]], "Old": NOTES}, lambda book, sheet: sheet.hide())
    assert read_table(path, likely=["id", "text"]).texts("text") == ["Rash"]
    assert len(read_table(path, sheet=" old").rows) == 2
    with pytest.raises(InputError, match=r"no sheet 'Olde'\. Did you mean 'Old'"):
        read_table(path, sheet="Olde")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda book, sheet: sheet.write_formula("B3", "=1/0", None, "#DIV/0!"), "error #DIV/0!"),
        (lambda book, sheet: sheet.write_formula("B3", "=A3", None, ""), "no stored result"),
        (lambda book, sheet: sheet.merge_range("B2:B3", "Cough"), "merged"),
    ],
)
def test_a_cell_without_a_value_matters_only_when_its_column_is_read(workbook, edit, message):
    table = read_table(workbook({"S": NOTES}, edit))
    assert table.texts("id") == ["007", "7"]
    with pytest.raises(InputError, match=f"notes.xlsx, row 3: column 'text' .*{message}"):
        table.texts("text")


def test_not_available_is_a_missing_number(workbook):
    path = workbook(
        {"S": [["x"], [1.234]]}, lambda book, sheet: sheet.write_formula("A3", "=NA()", None, "#N/A")
    )
    assert read_table(path).numbers("x") == [1.234, None]


def test_content_decides_the_format(workbook, save):
    packed = gzip.compress(workbook({"S": NOTES}).read_bytes())
    assert "is a spreadsheet despite" in read_table(save(packed, "notes.csv")).notices[0]
    assert read_table(save("id\ttext\n1\tCough\n", "notes.xls")).texts("text") == ["Cough"]


def test_ods(tmp_path):
    table = read_table(ods(tmp_path / "n.ods", ods_row("text") + ods_row("Cough", down=2)))
    assert table.texts("text") == ["Cough", "Cough"]


@pytest.mark.parametrize(
    "row", [ods_row("x", 1_000_000, 16_000), ods_row("x" * 5000, 1000, 1000)], ids=["cells", "text"]
)
def test_ods_repeats_are_counted_before_loading(tmp_path, row):
    with pytest.raises(InputError, match="over the limit"):
        read_table(ods(tmp_path / "n.ods", row))


def test_a_far_cell_is_refused_before_loading(workbook):
    with pytest.raises(InputError, match="over the limit of 50,000,000 cells"):
        read_table(workbook({"S": NOTES}, lambda book, sheet: sheet.write("XFD1048576", "x")))


@pytest.mark.parametrize(
    "texts", [[f"{n}" + "a" * 9000 for n in range(20)], ["a" * 9000] * 20], ids=["zip", "shared"]
)
def test_the_size_limit_holds_after_unpacking(workbook, monkeypatch, texts):
    monkeypatch.setattr(limits, "TABLE_BYTES", 100_000)
    with pytest.raises(InputError, match="once unpacked, is over the limit"):
        read_table(workbook({"S": [[text] for text in texts]}))


def test_other_archives_and_damage_are_named(workbook, save, tmp_path):
    for damaged in (workbook({"S": NOTES}).read_bytes()[:-200], b"\xd0\xcf\x11\xe0" + bytes(600)):
        with pytest.raises(InputError, match=r"bad\.xlsx cannot be opened as a spreadsheet"):
            read_table(save(damaged, "bad.xlsx"))
    with zipfile.ZipFile(tmp_path / "notes.zip", "w") as archive:
        archive.writestr("notes.csv", "text\nCough")
    with pytest.raises(InputError, match="Unpack it"):
        read_table(tmp_path / "notes.zip")
    with pytest.raises(InputError, match="no data in sheet 'S'"):
        read_table(workbook({"S": []}))
