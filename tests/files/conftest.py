import pytest
import xlsxwriter


@pytest.fixture
def save(tmp_path):
    def save(content, name="notes.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
        return path

    return save


@pytest.fixture
def workbook(tmp_path):
    """Writes sheets of rows; `edit` then gets the book and its last sheet."""

    def workbook(sheets, edit=None, name="notes.xlsx"):
        with xlsxwriter.Workbook(tmp_path / name) as book:
            for title, rows in sheets.items():
                sheet = book.add_worksheet(title)
                for index, row in enumerate(rows):
                    sheet.write_row(index, 0, row)
            if edit:
                edit(book, sheet)
        return tmp_path / name

    return workbook
