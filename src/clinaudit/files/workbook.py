"""Spreadsheets: xlsx, xls, xlsb and ods."""

import datetime
import io
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from lzma import LZMAError
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from clinaudit.core.errors import InputError, suggestion
from clinaudit.files import limits
from clinaudit.files.decoding import plain_newlines
from clinaudit.files.grid import filled, find_header, tabulate
from clinaudit.files.ods_scan import check_ods
from clinaudit.files.reading import read_bytes
from clinaudit.files.table import InputTable, Row, lost_to_a_comment, name_key
from clinaudit.files.wording import listed, quoted
from clinaudit.files.xlsx_scan import SheetScan, XlsxScanner

_DATES = (datetime.date, datetime.time)
_DAMAGE = (
    BadZipFile,
    CalamineError,
    EOFError,
    LZMAError,
    LookupError,
    OSError,
    ParseError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def read_workbook(
    path: Path, data: bytes, wanted: Collection[str], sheet: str | None, notices: list[str]
) -> InputTable:
    with _refusing_damage(path.name):
        scanner = _open_archive(path.name, data) if data.startswith(b"PK") else None
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        candidates = _candidates(path.name, book, sheet)
        best: tuple[int, str, list[Row], list[str]] | None = None
        for title in candidates:
            remarks: list[str] = []
            rows = _rows(path.name, book, title, scanner.scan(title) if scanner else SheetScan(), remarks)
            score = find_header(rows, wanted)[1] if any(map(filled, rows)) else -1
            if best is None or score > best[0]:
                best = score, title, rows, remarks
            if score == len(wanted):
                break
    if best is None or best[0] < 0:
        raise InputError(
            f"{path.name} has no data in {listed([f'sheet {quoted(c)}' for c in candidates]) or 'view'}."
        )
    _, title, rows, remarks = best
    others = [quoted(other) for other in book.sheet_names if other != title]
    if others and sheet is None:
        notices.append(f"{path.name}: read the sheet {quoted(title)}, and passed over {listed(others)}.")
    if scanner is None:
        notices.append(
            f"{path.name}: in this format a cell with an error reads as empty; xlsx would name it."
        )
    notices.extend(remarks)
    prefix = f"sheet {quoted(title)}, " if others else ""
    return tabulate(
        path, [replace(row, at=prefix + row.place) for row in rows] if prefix else rows, wanted, notices
    )


def visible_sheets(path: Path) -> list[str]:
    """Return the names of a workbook's sheets, or none for any other file. Reading it names any fault."""
    with suppress(InputError, OSError), _refusing_damage(path.name):
        if path.is_file() and (data := read_bytes(path, limits.TABLE_BYTES)).startswith((b"PK", b"\xd0\xcf")):
            if data.startswith(b"PK"):
                _open_archive(path.name, data)
            return _candidates(path.name, CalamineWorkbook.from_filelike(io.BytesIO(data)), None)
    return []


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in calamine's Rust code is a BaseException whose class cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise InputError(
            f"{name} cannot be opened as a spreadsheet ({error}). It may be cut short, damaged or protected "
            "by a password. Save it again as xlsx or CSV, with no password."
        ) from error


def _open_archive(name: str, data: bytes) -> XlsxScanner | None:
    archive = ZipFile(io.BytesIO(data))
    limits.check_unpacked(name, sum(member.file_size for member in archive.infolist()))
    # A member that understates its size fails this check, which reads no further than the stated size.
    if broken := archive.testzip():
        raise BadZipFile(f"{broken} fails its checksum")
    parts = {part.replace("\\", "/").lower() for part in archive.namelist()}
    if not parts & {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}:
        raise InputError(
            f"{name} is a zip archive or a document, not a spreadsheet. Unpack it, or save it as text."
        )
    if "content.xml" in parts:
        check_ods(name, archive.read("content.xml"))
    return XlsxScanner(name, archive) if "xl/workbook.xml" in parts else None


def _candidates(name: str, book: CalamineWorkbook, sheet: str | None) -> list[str]:
    sheets = [entry for entry in book.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
    if sheet is None:
        return [entry.name for entry in sheets if entry.visible == SheetVisibleEnum.Visible]
    if named := [entry.name for entry in sheets if name_key(entry.name) == name_key(sheet)]:
        return named
    titles = [entry.name for entry in sheets]
    raise InputError(
        f"{name} has no sheet {quoted(sheet)}. {lost_to_a_comment(sheet, titles) or suggestion(sheet, titles)}"
    )


def _rows(name: str, book: CalamineWorkbook, title: str, scan: SheetScan, notices: list[str]) -> list[Row]:
    sheet = book.get_sheet_by_name(title)
    height, width = (last + 1 for last in sheet.end or (-1, -1))
    limits.check_shape(name, height, width, height * width)
    grid = sheet.to_python(skip_empty_area=False) if height else []
    faults: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), shown in (scan.errors | dict.fromkeys(scan.uncalculated, "=")).items():
        grid.extend([] for _ in range(row + 1 - len(grid)))
        grid[row].extend([""] * (column + 1 - len(grid[row])))
        grid[row][column] = shown
        if shown == "=":
            faults[row][column] = (
                "holds a formula with no stored result. Open the file in a spreadsheet and save it."
            )
        elif shown != "#N/A":
            faults[row][column] = f"holds the spreadsheet error {shown}. Mend the formula or empty the cell."
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        for row in range(top, min(bottom + 1, height)):
            for column in range(left + (row == top), min(right + 1, width)):
                faults[row][column] = "is merged with another cell. Unmerge them and fill in each."
    for (row, column), digits in scan.padded.items():
        value = grid[row][column] if row < height and column < width else None
        if isinstance(value, float) and value.is_integer() and value >= 0:
            grid[row][column] = f"{value:0{digits}.0f}"

    rows = []
    for index, values in enumerate(grid):
        numeric = frozenset(column for column, value in enumerate(values) if type(value) in (int, float))
        dated = frozenset(column for column, value in enumerate(values) if isinstance(value, _DATES))
        rows.append(Row(tuple(map(_text, values)), index + 1, numeric, faults.get(index), dated=dated))
    if hidden := [
        rows[index].place for index in scan.hidden_rows if index < len(rows) and filled(rows[index])
    ]:
        notices.append(f"{name}: hidden or filtered rows were read too: {listed(hidden, 5)}.")
    return rows


def _text(value: object) -> str:
    if isinstance(value, str):
        return plain_newlines(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Past 15 digits a spreadsheet has rounded the number, and should not seem exact.
        return str(int(value)) if value.is_integer() and abs(value) < 1e15 else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
