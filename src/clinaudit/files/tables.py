"""Read a user's table. Its content decides the format, because extensions often lie."""

import re
from collections.abc import Sequence
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.decoding import decode, unfenced
from clinaudit.files.delimited import read_delimited
from clinaudit.files.folder import read_folder
from clinaudit.files.reading import read_bytes
from clinaudit.files.records import read_records
from clinaudit.files.table import Row, Table, name_key, used_among
from clinaudit.files.workbook import read_workbook

__all__ = ["Row", "Table", "read_table"]

_SPREADSHEET, _JSON, _DELIMITED = "a spreadsheet", "JSON", "delimited text"
_JSON_LINES = (".jsonl", ".ndjson")
_PROMISED = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), _SPREADSHEET),
    **dict.fromkeys((".json", *_JSON_LINES), _JSON),
    **dict.fromkeys((".csv", ".tsv"), _DELIMITED),
}
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{"])')
_MARKUP_START = re.compile(r"\s*<(\?xml|!doctype|html|table|meta|head|body|div|style)", re.IGNORECASE)


def read_table(
    path: Path, *, columns: Sequence[str] = (), sheet: str | None = None, likely: Sequence[str] = ()
) -> Table:
    """Read CSV, TSV, a spreadsheet, JSON or JSON Lines, gzipped or not, or a folder of text files.

    `columns` must be present, and `likely` ones may be. Both help to find the header under title rows, and
    the sheet, and only they get notices about their cells. The table has at least one row.
    """
    try:
        is_folder = path.is_dir()
    except OSError:
        is_folder = False  # Reading it names the cause.
    wanted = {name_key(name) for name in (*columns, *likely)}
    table = read_folder(path) if is_folder else _read_file(path, wanted, sheet)
    if table.columns:
        table.require(columns)
    if not table.rows or not table.columns:
        raise InputError(
            f"{path.name} has no rows of data. Check that it is the right file, and was saved whole."
        )
    return table


def _read_file(path: Path, wanted: set[str], sheet: str | None) -> Table:
    data = read_bytes(path, limits.TABLE_BYTES)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    notices: list[str] = []
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")):
        kind, table = _SPREADSHEET, read_workbook(path, data, wanted, sheet, notices)
        table.notices.extend(table.date_notices(used_among(table.columns, wanted)))
    else:
        text = unfenced(decode(data, path.name, notices))
        del data
        if not text or text.isspace():
            raise InputError(f"{path.name} is empty. Check that it is the right file, and was saved whole.")
        if _MARKUP_START.match(text):
            raise InputError(f"{path.name} is a web page or XML, not a table. Save it as xlsx or CSV.")
        if _JSON_START.match(text) or (
            _PROMISED.get(suffix) == _JSON and re.match(r'\s*([\[{/#]|"[^\n]*"\s*(\n|$))', text)
        ):
            kind, table = _JSON, read_records(path, text, wanted, sheet, notices, lines=suffix in _JSON_LINES)
        else:
            kind, table = _DELIMITED, read_delimited(path, text, wanted, notices)
            if sheet is not None:
                table.notices.append(f"{path.name} has no sheets, so the sheet name '{sheet}' was not used.")
    if _PROMISED.get(suffix, kind) != kind:
        table.notices.append(f"{path.name} is {kind} despite its name, and was read as such.")
    return table
