"""Write tables as xlsx, CSV and Parquet. Text stays text, and nothing is cut."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any

from clinaudit.core.bulk import each_once
from clinaudit.core.characters import encodable
from clinaudit.core.trials import Scalar
from clinaudit.files.xlsx_rows import Body, with_bodies

# The rows that a sheet holds below its header.
SHEET_ROWS = 1_048_575
# Excel allows 32,767 UTF-16 units.
CELL_UNITS = 32_000
LONG_TEXT = "long text"
_ROWS_AT_ONCE, _ROW_GROUP = 2_000, 10_000
# Half of a surrogate pair is spelt out in six characters.
_SURE_TO_FIT = CELL_UNITS // 6

Rows = Sequence[Mapping[str, Scalar]]
Columns = dict[str, list[Scalar]]

_UNMARKABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[0-9A-Fa-f]{4}_")
_FORMULA_START = re.compile(r"[\t\r]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")


def columns_in(rows: Rows) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(rows)))


def by_column(rows: Iterable[Mapping[str, Scalar]]) -> Columns:
    """Give a table as its columns, which take a fraction of the memory. A cell that a row lacks is None."""
    columns: Columns = {}
    remaining, length = iter(rows), 0
    while chunk := list(islice(remaining, _ROWS_AT_ONCE)):
        columns |= {name: [None] * length for name in columns_in(chunk) if name not in columns}
        for name, cells in columns.items():
            cells += [row.get(name) for row in chunk]
        length += len(chunk)
    return columns


def _in_parts(table: Columns, rows: int) -> Iterator[list[list[Scalar]]]:
    for start in range(0, max(map(len, table.values()), default=0), rows):
        yield [cells[start : start + rows] for cells in table.values()]


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Return the rows as CSV with \\n line endings. No cell is guarded against being taken for a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_csv(path: Path, table: Columns) -> None:
    """Write CSV for Excel. Text that a spreadsheet would take for a formula gets an apostrophe in front."""

    # Without the byte-order mark Excel garbles "°C".
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as stream:
        stream.write(_csv_lines([[name] for name in table]))
        stream.writelines(map(_csv_lines, _in_parts(table, _ROWS_AT_ONCE)))


def _csv_lines(columns: Sequence[Sequence[Scalar]]) -> str:
    """Give what the csv module would, which is slow where a long prompt stands in every row."""
    lines = map(",".join, zip(*(each_once(_csv_cell, column) for column in columns), strict=True))
    # A row of one empty cell must not read as a blank line.
    return "\r\n".join([line or '""' for line in lines]) + "\r\n"


def _csv_cell(value: Scalar) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = f"'{value}" if _FORMULA_START.match(value) else value
    is_plain = not ("," in text or '"' in text or "\n" in text or "\r" in text)
    return text if is_plain else '"' + text.replace('"', '""') + '"'


def write_parquet(path: Path, table: Columns) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    # Arrow's own allocator could not use the memory that an analysis has freed.
    pool = pa.system_memory_pool()

    def kind(values: list[Scalar]) -> Any:
        kinds = set(map(type, values)) - {type(None)}
        numbers = all(issubclass(each, int | float) for each in kinds) and (
            bool not in kinds or len(kinds) == 1
        )
        return pa.infer_type(values) if kinds and numbers else pa.string()

    def array(values: list[Scalar], kind: Any) -> Any:
        return pa.array(
            each_once(_as_text, values) if kind == pa.string() else values, kind, memory_pool=pool
        )

    schema = pa.schema({name: kind(values) for name, values in table.items()})
    with pq.ParquetWriter(path, schema, memory_pool=pool) as writer:
        for part in _in_parts(table, _ROW_GROUP):
            writer.write_batch(pa.record_batch(list(map(array, part, schema.types)), schema=schema))


def _as_text(value: Scalar) -> str | None:
    return None if value is None else encodable(str(value))


class Book:
    """An xlsx workbook. The same content gives the same bytes."""

    def __init__(self) -> None:
        import xlsxwriter

        self._data = io.BytesIO()
        options = {"in_memory": True, "nan_inf_to_errors": True, "use_zip64": True}
        self._book = xlsxwriter.Workbook(self._data, options)
        self._book.set_properties({"created": datetime(2000, 1, 1)})
        # The text format keeps a cell text when someone edits it.
        self._text = self.style()
        self._heading = self.style(bold=True, bottom=1)
        self._marked = self._book.add_format({"bold": True, "font_color": "#C00000"})
        self._parts: list[dict[str, Scalar]] = []
        self._bodies: dict[int, Body] = {}
        self.long_cells = 0

    def style(self, **properties: Any) -> Any:
        return self._book.add_format({"num_format": "@", "valign": "top", **properties})

    def add(
        self, name: str, rows: Rows, styles: Mapping[str, Any] | None = None, above: Sequence[str] = ()
    ) -> list[Any]:
        """Return the table's sheets: rows beyond the limit of one go on to "NAME 2", and so on.

        The lines `above` stand over the header of each.
        """
        columns, sheets, most = columns_in(rows), list[Any](), SHEET_ROWS - len(above)
        styled = [(column, (styles or {}).get(column, self._text)) for column in columns]
        for start in range(0, len(rows), most):
            sheets.append(sheet := self._headed(name, len(sheets) + 1, columns, above))
            for line, row in enumerate(rows[start : start + most], start=len(above) + 1):
                for place, (column, style) in enumerate(styled):
                    self._write(sheet, line, place, row.get(column), style)
        return sheets

    def add_plain(self, name: str, table: Columns, above: Sequence[str] = ()) -> int:
        """Add a table that needs no styles or later changes, far more quickly, and say how many sheets it fills."""
        sheets = 0
        for sheets, cells in enumerate(_in_parts(table, SHEET_ROWS - len(above)), start=1):
            sheet = self._headed(name, sheets, list(table), above)
            long = [
                (line, place, each)
                for place, column in enumerate(cells)
                for line, each in enumerate(column)
                if isinstance(each, str) and len(each) > _SURE_TO_FIT
            ]
            for line, place, text in sorted(long):
                cells[place][line] = self._fitted(encodable(text))
            sheet.write_blank(len(above) + len(cells[0]), len(cells) - 1, None, self._text)
            self._bodies[len(self._book.worksheets())] = Body(len(above) + 2, cells)
        return sheets

    def _headed(self, name: str, number: int, columns: Sequence[str], above: Sequence[str]) -> Any:
        sheet = self._book.add_worksheet(f"{name} {number}" if number > 1 else name)
        sheet.freeze_panes(len(above) + 1, 0)
        sheet.set_column(0, len(columns) - 1, 16)
        for line, text in enumerate(above):
            self._write(sheet, line, 0, text, self._text)
        for place, column in enumerate(columns):
            self._write(sheet, len(above), place, column, self._heading)
        return sheet

    def highlight(self, sheet: Any, line: int, place: int, pieces: Sequence[str], style: Any) -> None:
        """Write a cell again with every second piece of its text in bold red, if it has such pieces and they fit."""
        parts: list[Any] = []
        for index, piece in enumerate(map(encodable, pieces)):
            parts += [self._marked] * (index % 2) + [piece] if piece else []
        # XlsxWriter takes no rich text of fewer than three parts, and leaves control characters in it unescaped.
        text = "".join(pieces)
        if len(parts) > 2 and len(text) * 2 <= CELL_UNITS and not _UNMARKABLE.search(text):
            sheet.write_rich_string(line, place, *parts, style)

    def finished(self) -> bytes:
        self.add(LONG_TEXT, self._parts, {"text": self.style(text_wrap=True)})
        self._book.close()
        data = self._data.getvalue()
        return with_bodies(data, self._bodies) if self._bodies else data

    def _write(self, sheet: Any, line: int, place: int, value: Scalar, style: Any) -> None:
        if value is None and style is self._text:
            return
        if isinstance(value, bool):
            status = sheet.write_boolean(line, place, value)
        elif isinstance(value, int | float):
            status = sheet.write_number(line, place, value)
        elif not value:
            status = sheet.write_blank(line, place, None, None if style is self._text else style)
        elif (text := self._fitted(encodable(value))).startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would copy this text into the file as its own markup. In pieces, it escapes it.
            status = sheet.write_rich_string(line, place, text[0], text[1], text[2:], style)
        else:
            status = sheet.write_string(line, place, text, style)
        if status:
            raise ValueError(f"row {line + 1}, column {place + 1} of sheet {sheet.name} does not fit in xlsx")

    def _fitted(self, text: str) -> str:
        if len(text) * 2 <= CELL_UNITS or len(text.encode("utf-16-le")) <= 2 * CELL_UNITS:
            return text
        self.long_cells += 1
        parts = list(_pieces(text))
        self._parts += [
            {"number": self.long_cells, "part": index, "text": part}
            for index, part in enumerate(parts, start=1)
        ]
        return f"[Too long for a cell. It is whole on the sheet '{LONG_TEXT}', number {self.long_cells}.] {parts[0]}…"


def _pieces(text: str) -> Iterable[str]:
    # A character takes at most two units.
    size = CELL_UNITS // 2
    return (text[start : start + size] for start in range(0, len(text), size))
