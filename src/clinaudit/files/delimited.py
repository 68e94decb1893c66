"""CSV, TSV and their kin: find the delimiter, then read strictly."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.grid import filled, find_header, tabulate
from clinaudit.files.table import InputTable, Row
from clinaudit.files.wording import quoted

_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


def read_delimited(path: Path, text: str, wanted: Collection[str], notices: list[str]) -> InputTable:
    # The limit is process-wide, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), limits.TABLE_BYTES))
    if declared := _DECLARED.match(text):
        text, candidates = text[declared.end() :], declared[1]
    else:
        candidates = "\t,;|" if {".tsv", ".tab"} & set(Path(path.name.lower()).suffixes) else ",;\t|"
    sample = text[: limits.MB]
    delimiter = max(candidates, key=lambda candidate: _fit(sample, candidate, wanted))
    if text.count("\n") > limits.ROWS:
        # Counting is many times quicker than building the rows only to refuse them.
        records = csv.reader(chain.from_iterable(_lines(text)), delimiter=delimiter)
        limits.check_shape(path.name, sum(1 for _ in islice(records, limits.ROWS + 1)), 0, 0)
    header = _header(_sample_rows(sample, delimiter), wanted)
    spaced = len(header) > 1 and all(cell.startswith(" ") for cell in header[1:])
    try:
        rows = _rows(path.name, text, delimiter, spaced, first_line=2 if declared else 1)
    except _QuotingError:
        if delimiter != "\t" or not (rows := _unquoted_rows(path.name, text)):
            raise
        notices.append(f"{path.name} does not quote its cells; its quotation marks were kept as text.")
    if '="' in text:
        rows = [Row(tuple(map(_unguarded, row.cells)), row.at) for row in rows]
    table = tabulate(path, rows, wanted, notices, delimiter)
    if '"' in text:
        _refuse_swallowed_rows(table, delimiter)
    return table


class _QuotingError(InputError):
    pass


def _sample_rows(sample: str, delimiter: str) -> list[Row]:
    records = islice(csv.reader(io.StringIO(sample), delimiter=delimiter), 2 * limits.TITLE_ROWS)
    return [Row(tuple(cell[:500] for cell in cells[: limits.COLUMNS]), "") for cells in records]


def _header(rows: list[Row], wanted: Collection[str]) -> tuple[str, ...]:
    return rows[find_header(rows, wanted)[0]].cells if rows else ()


def _fit(sample: str, delimiter: str, wanted: Collection[str]) -> tuple[int, bool, float, int, int]:
    """Rank a delimiter: by the names it finds, how evenly it splits the rows, and how few it passes over."""
    rows = _sample_rows(sample, delimiter)
    if not rows:
        return 0, False, 0, 0, 0
    start, matches = find_header(rows, wanted)
    width = len(rows[start].cells)
    lengths = [len(row.cells) for row in rows[start:] if filled(row)] or [0]
    even = lengths.count(width) / len(lengths)
    # Taking the commas in a column of notes for delimiters would turn its header into a title.
    named = all(re.fullmatch(r"[^\W\d][\w.-]*", cell) for cell in rows[start].cells)
    split = width > 1 and (start == 0 or even > 0.9 or named)
    return matches, split, even, -start, width


def _lines(text: str) -> Iterator[io.StringIO]:
    # StringIO holds four bytes a character, so a large file goes through it in pieces.
    start = 0
    while start < len(text):
        end = text.find("\n", start + limits.MB) + 1 or len(text)
        yield io.StringIO(text[start:end])
        start = end


def _rows(
    name: str, text: str, delimiter: str, spaced: bool, first_line: int, quotes: bool = True
) -> list[Row]:
    reader = csv.reader(
        chain.from_iterable(_lines(text)),
        delimiter=delimiter,
        skipinitialspace=spaced,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        strict=True,
    )
    rows: list[Row] = []
    line, cell_count = first_line, 0
    # Most cells repeat, and a copy for each row would outweigh the rest of the table.
    shared = dict[str, str]().setdefault
    try:
        for number, cells in enumerate(reader, start=1):
            rows.append(
                Row(tuple(map(shared, cells, cells)), number if number == line else _place(number, line))
            )
            line = reader.line_num + first_line
            cell_count += len(cells)
            limits.check_shape(name, number, len(cells), cell_count)
    except csv.Error as error:
        last = reader.line_num + first_line - 1
        cause = (
            "is never closed"
            if "end of data" in str(error)
            else f"has text after its closing quote on line {last}"
        )
        raise _QuotingError(
            f"{name}, {_place(len(rows) + 1, line)}: a cell opens with a double quote and {cause}. "
            'End the cell with a quote and write each quote inside it twice (""), '
            "or check that the file was copied whole."
        ) from error
    return rows


def _unguarded(cell: str) -> str:
    """Turn ="007" into 007. Exporters write it so that Excel keeps the zeros."""
    guarded = re.fullmatch(r'="([\w.-]+)"', cell)
    return guarded[1] if guarded else cell


def _place(row: int, line: int) -> str:
    """Name a row, and its line too once a cell with a line break has made the two counts differ."""
    return f"row {row}" if row == line else f"row {row} (line {line})"


def _unquoted_rows(name: str, text: str) -> list[Row]:
    """Read tab-separated text as unquoted. Return no rows unless that reading is plainly the right one."""
    rows = _rows(name, text, "\t", spaced=False, first_line=1, quotes=False)
    lengths = {len(row.cells) for row in rows if row.cells}
    quoted_cell = any(cell.startswith('"') and cell.endswith('"') for row in rows for cell in row.cells)
    return rows if len(lengths) == 1 and lengths != {1} and not quoted_cell else []


def _refuse_swallowed_rows(table: InputTable, delimiter: str) -> None:
    """Refuse two stray quotes that pair up into valid CSV, with the rows between them inside one cell."""
    width = len(table.columns)
    for index, row in enumerate(table.rows):
        for position, cell in enumerate(row.cells[1:], 1):
            if "\n" not in cell:
                continue
            shape = _DIGITS.sub("0", row.cells[0])
            last_key, found, _ = cell.rpartition("\n")[2].partition(delimiter)
            if not found or "0" not in shape or _DIGITS.sub("0", last_key) != shape:
                continue
            *middle, last = [line.split(delimiter) for line in cell.split("\n")[1:] if line]
            # "1,500 mg" at the start of a line is a dose, not a row.
            if len(last) <= position or re.match(r"\d{3}\b", last[1]):
                continue
            if all(len(cells) >= width and _DIGITS.sub("0", cells[0]) == shape for cells in middle):
                raise InputError(
                    f"{table.where(index)}: the cell in column {quoted(table.columns[position])} seems to "
                    "have swallowed the next rows through a stray quote. "
                    "Mend the quotes or, if the cell is right, save the table as xlsx or JSON."
                )
