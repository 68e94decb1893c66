"""Workbooks that people fill in: a sheet of instructions, and a sheet of rows with columns for their entries."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from clinaudit.core.trials import Scalar
from clinaudit.files.spreadsheets import Book
from clinaudit.files.writing import write_bytes

_INSTRUCTIONS_WIDTH = 120
_LINE_POINTS, _TALLEST_POINTS = 15, 409


def add_instructions(book: Book, heading: str, lines: Sequence[str]) -> None:
    wrapped = book.style(text_wrap=True, border=4)
    (guide,) = book.add("instructions", [{heading: line} for line in lines], {heading: wrapped})
    guide.set_column(0, 0, _INSTRUCTIONS_WIDTH)
    for number, line in enumerate(lines, start=1):
        guide.set_row(number, _height([(line, _INSTRUCTIONS_WIDTH)]))


def add_rows(
    book: Book,
    name: str,
    rows: Sequence[Mapping[str, Scalar]],
    widths: Mapping[str, int],
    entries: Mapping[str, Sequence[str]],
) -> Any:
    """Add the sheet that people fill in, with the columns for their `entries` tinted, each with any choices."""
    wrapped = book.style(text_wrap=True, border=4)
    entry = book.style(text_wrap=True, border=4, bg_color="#FFF8DC")
    (sheet,) = book.add(name, rows, dict.fromkeys(widths, wrapped) | dict.fromkeys(entries, entry))
    for place, (column, width) in enumerate(widths.items()):
        sheet.set_column(place, place, width)
        if choices := entries.get(column):
            sheet.data_validation(1, place, len(rows), place, {"validate": "list", "source": list(choices)})
    for number, row in enumerate(rows, start=1):
        sheet.set_row(number, _height([(str(row[column]), width) for column, width in widths.items()]))
    sheet.autofilter(0, 0, len(rows), len(widths) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    return sheet


def saved(workbook: bytes, folder: Path, name: str) -> Path:
    """Save the workbook, but never over another file, which may hold someone's work."""
    names = (folder / f"{name}{f'-{number}' * (number > 1)}.xlsx" for number in count(1))
    path = next(
        path for path in names if not path.exists() or (path.is_file() and path.read_bytes() == workbook)
    )
    if not path.exists():
        write_bytes(path, workbook)
    return path


def signed(names: Sequence[str], default: str = "") -> list[str]:
    """Give a name for each row. If the column has only one name, that serves for all its rows."""
    everyone = given.pop() if len(given := set(names) - {""}) == 1 else default
    return [name or everyone for name in names]


def _height(cells: Sequence[tuple[str, int]]) -> int:
    lines = max(sum(math.ceil((len(line) + 1) / width) for line in text.split("\n")) for text, width in cells)
    return min(_TALLEST_POINTS, _LINE_POINTS * (lines + 1))
