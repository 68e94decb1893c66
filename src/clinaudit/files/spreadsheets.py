"""Write tables as xlsx, CSV and Parquet. Text stays text, and nothing is cut."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from clinaudit.core.characters import encodable
from clinaudit.core.trials import Scalar

# The rows that a sheet holds below its header.
SHEET_ROWS = 1_048_575
# Excel allows 32,767 UTF-16 units.
CELL_UNITS = 32_000
LONG_TEXT = "long text"

Rows = Sequence[Mapping[str, Scalar]]

_UNMARKABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[0-9A-Fa-f]{4}_")
_FORMULA_START = re.compile(r"[\t\r]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")


def columns_in(rows: Rows) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Return the rows as CSV with \\n line endings. No cell is guarded against being taken for a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_csv(path: Path, rows: Rows) -> None:
    """Write CSV for Excel. Text that a spreadsheet would take for a formula gets an apostrophe in front."""

    def inert(value: Scalar) -> Scalar:
        return f"'{value}" if isinstance(value, str) and _FORMULA_START.match(value) else value

    columns = columns_in(rows)
    # Without the byte-order mark Excel garbles "°C".
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(map(inert, columns))
        writer.writerows([inert(row.get(column)) for column in columns] for row in rows)


def write_parquet(path: Path, rows: Rows) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def array(values: list[Scalar]) -> Any:
        kinds = {type(value) for value in values} - {type(None)}
        if (
            kinds
            and all(issubclass(kind, int | float) for kind in kinds)
            and (bool not in kinds or len(kinds) == 1)
        ):
            return pa.array(values)
        return pa.array([None if each is None else encodable(str(each)) for each in values], pa.string())

    pq.write_table(
        pa.table({name: array([row.get(name) for row in rows]) for name in columns_in(rows)}), path
    )


class Book:
    """An xlsx workbook. The same content gives the same bytes.

    Its parts are put together in memory, or in `scratch`, a private folder. They are many times the file's size.
    """

    def __init__(self, scratch: Path | None = None) -> None:
        import xlsxwriter

        self._data = io.BytesIO()
        options = {"in_memory": not scratch, "tmpdir": scratch, "nan_inf_to_errors": True, "use_zip64": True}
        self._book = xlsxwriter.Workbook(self._data, options)
        self._book.set_properties({"created": datetime(2000, 1, 1)})
        # The text format keeps a cell text when someone edits it.
        self._text = self.style()
        self._heading = self.style(bold=True, bottom=1)
        self._marked = self._book.add_format({"bold": True, "font_color": "#C00000"})
        self._parts: list[dict[str, Scalar]] = []
        self.long_cells = 0

    def style(self, **properties: Any) -> Any:
        return self._book.add_format({"num_format": "@", "valign": "top", **properties})

    def add(
        self, name: str, rows: Rows, styles: Mapping[str, Any] | None = None, above: Sequence[str] = ()
    ) -> list[Any]:
        """Return the table's sheets: rows beyond the limit of one go on to "NAME 2", and so on.

        The lines `above` stand over the header of each.
        """
        columns, sheets, top = columns_in(rows), list[Any](), len(above)
        styled = [(column, (styles or {}).get(column, self._text)) for column in columns]
        for start in range(0, len(rows), SHEET_ROWS - top):
            sheet = self._book.add_worksheet(f"{name} {len(sheets) + 1}" if sheets else name)
            sheet.freeze_panes(top + 1, 0)
            sheet.set_column(0, len(columns) - 1, 16)
            for line, text in enumerate(above):
                self._write(sheet, line, 0, text, self._text)
            for place, column in enumerate(columns):
                self._write(sheet, top, place, column, self._heading)
            for line, row in enumerate(rows[start : start + SHEET_ROWS - top], start=top + 1):
                for place, (column, style) in enumerate(styled):
                    self._write(sheet, line, place, row.get(column), style)
            sheets.append(sheet)
        return sheets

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
        from xlsxwriter.exceptions import FileCreateError

        self.add(LONG_TEXT, self._parts, {"text": self.style(text_wrap=True)})
        try:
            self._book.close()
        except FileCreateError as error:
            # The system's own error, such as a full disk.
            raise error.args[0] from None
        return self._data.getvalue()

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
