"""The workbook that raters fill in. It names no model and says of no row what it is."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from clinaudit.audit.review.choosing import Shown
from clinaudit.audit.review.showing import WORDING
from clinaudit.core.trials import Scalar
from clinaudit.files.spreadsheets import Book
from clinaudit.files.writing import write_bytes
from clinaudit.store.ratings import EDIT, RATINGS

PAIR, CASE, REPLY_A, REPLY_B = "pair", "case", "reply A", "reply B"
RATING, COMMENT, RATER = "rating", "comment", "rater"

_WIDTHS = {PAIR: 17, CASE: 62, REPLY_A: 44, REPLY_B: 44, RATING: 22, COMMENT: 24, RATER: 14}
_INSTRUCTIONS_WIDTH = 120
_LINE_POINTS, _TALLEST_POINTS = 15, 409


def review_workbook(shown: Sequence[Shown]) -> bytes:
    book = Book()
    lines = list(WORDING["instructions"])
    if any(each.pair.kind != EDIT for each in shown):
        lines.append(WORDING["decoys"])
    tasks = sorted({each.instructions for each in shown if each.instructions})
    lines += [f"The model was told{' (in some rows)' * (len(tasks) > 1)}:\n{task}" for task in tasks]
    add_instructions(book, "How to rate", lines)
    # A code is a hash, so this order is random, and the same in every workbook that has these rows.
    rows: list[dict[str, Scalar]] = [
        dict(zip(_WIDTHS, (each.pair.code, each.case, *each.replies, "", "", ""), strict=True))
        for each in sorted(shown, key=lambda each: each.pair.code)
    ]
    sheet = add_rows(book, "pairs", rows, _WIDTHS, (RATING, COMMENT, RATER))
    place = list(_WIDTHS).index(RATING)
    sheet.data_validation(1, place, len(rows), place, {"validate": "list", "source": list(RATINGS)})
    return book.finished()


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
    entries: Sequence[str],
) -> Any:
    """Add the sheet that people fill in, with the columns for their `entries` tinted."""
    wrapped = book.style(text_wrap=True, border=4)
    entry = book.style(text_wrap=True, border=4, bg_color="#FFF8DC")
    (sheet,) = book.add(name, rows, dict.fromkeys(widths, wrapped) | dict.fromkeys(entries, entry))
    for place, width in enumerate(widths.values()):
        sheet.set_column(place, place, width)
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


def _height(cells: Sequence[tuple[str, int]]) -> int:
    lines = max(sum(math.ceil((len(line) + 1) / width) for line in text.split("\n")) for text, width in cells)
    return min(_TALLEST_POINTS, _LINE_POINTS * (lines + 1))
