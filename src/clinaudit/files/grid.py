"""From rows of cells to a table: find the header, and set aside what is not data."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.table import InputTable, Row, name_key, tidy_name
from clinaudit.files.wording import listed, named

_ROW_COUNT = re.compile(r"\(\d+ rows?( affected)?\)", re.IGNORECASE)
_REMARK = re.compile(
    r"#\s|\*|©|-{3}|={3}|\(?\d+ (rows?|records?)\b|(sources?|notes?|total|rows|records|count|n) ?[:=]"
    r"|(exported|generated|printed|created|downloaded|confidential|copyright|end of|page \d"
    r"|total (\d|rows|records))",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|mean|average):?", re.IGNORECASE)
_UNIT = re.compile(r"\s*(\([^()]{1,20}\)|\[[^\[\]\d\"']{1,20}\]|[-–—]+)\s*")
_FIGURE = re.compile(r"[-+\d.,%\s]*")


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell and not cell.isspace()]


def find_header(rows: Sequence[Row], wanted: Collection[str]) -> tuple[int, int]:
    """Return the header's index, and how many of the wanted names (as keys) it holds."""
    top = [(index, row) for index, row in enumerate(rows[: limits.TITLE_ROWS + 1]) if filled(row)]
    if not top:
        return 0, 0
    matches = {
        index: len({name_key(c) for c in row.cells if len(c) < 500} & set(wanted)) for index, row in top
    }
    best = max(matches, key=matches.__getitem__)
    # One name alone, under a row as wide, is more likely a value: "text" in a column of formats.
    inside_data = best > 0 and len(filled(rows[best - 1])) >= len(filled(rows[best])) > 1
    if matches[best] > 1 or (matches[best] and not inside_data):
        return best, matches[best]
    return _first_below_titles(top), 0


def _first_below_titles(top: list[tuple[int, Row]]) -> int:
    """Skip the titles: a lone first cell, a comment, or a narrower block that a blank row sets apart."""
    widths = [len(filled(row)) for _, row in top]
    usual = Counter(reversed(widths)).most_common(1)[0][0]
    for order, (index, row) in enumerate(top[:-1]):
        below = top[order + 1][1]
        indented = not row.cells[0].strip() and bool(below.cells[0].strip())
        lone = widths[order] == 1 and usual > 1 and not indented
        block_end = next((n for n in range(order + 1, len(top)) if top[n][0] > top[n - 1][0] + 1), None)
        apart = block_end is not None and max(widths[order:block_end]) < min(usual, widths[block_end])
        if not (lone or (apart and not indented) or row.cells[0].startswith("# ")):
            return index
    return top[-1][0]


def tabulate(
    path: Path, rows: Sequence[Row], wanted: Collection[str], notices: list[str], delimiter: str | None = None
) -> InputTable:
    """Make a table of the rows. With a `delimiter`, refuse a row of another length, whose cells have shifted."""
    start, _ = find_header(rows, wanted)
    if not rows or not filled(rows[start]):
        raise InputError(f"{path.name} has no header in its first {limits.TITLE_ROWS} rows. Add one.")
    header = rows[start]
    titled = [position for position, cell in enumerate(header.cells) if tidy_name(cell)] or [0]
    body = list(rows[start + 1 :])
    footer = _take_footer(body, header, len(titled))
    units = [body.pop(0)] if len(titled) > 1 and body and _is_units(body[0]) else []
    data, blank, repeated = [], [], []
    first = titled[0]
    doubtful = _blank_or_named(
        header.cells[first], {row.cells[first] for row in body if len(row.cells) > first}
    )
    for row in body:
        if len(row.cells) > first and row.cells[first] not in doubtful:
            data.append(row)
        elif not filled(row):
            blank.append(row.place)
        elif len(titled) > 1 and _repeats(row, header):
            repeated.append(row.place)
        else:
            data.append(row)

    for kind, places in (
        ("the title above the header", [row.place for row in rows[:start] if filled(row)]),
        ("the units under the header", [row.place for row in units]),
        ("blank rows", blank),
        ("repeats of the header", repeated),
        ("the footer", [row.place for row in footer]),
    ):
        if places:
            notices.append(f"{path.name}: passed over {kind}: {listed(places, 5)}.")
    if delimiter:
        _check_lengths(path.name, header, data, titled[-1] + 1, delimiter)
    columns, data = _name_columns(path.name, header, data, notices)
    return InputTable(path, columns, data, notices, semicolons=delimiter == ";")


def _is_units(row: Row) -> bool:
    return bool(cells := filled(row)) and all(map(_UNIT.fullmatch, cells))


def _blank_or_named(name: str, cells: set[str]) -> set[str]:
    """Give those of a column's cells that a blank row or a second header could have."""
    key = name_key(name)
    return {
        cell for cell in cells if not cell.strip() or (len(cell) <= len(key) + 8 and _is_named(cell, key))
    }


def _repeats(row: Row, header: Row) -> bool:
    return len(row.cells) == len(header.cells) and all(map(_is_named, row.cells, map(name_key, header.cells)))


def _is_named(cell: str, key: str) -> bool:
    # Joined files carry a byte-order mark into the middle, which also hides the first cell's quotes.
    return name_key(cell).strip('"') == key


def _take_footer(body: list[Row], header: Row, width: int) -> list[Row]:
    """Remove from the end the blank rows, totals and remarks, and return the last two kinds."""
    footer: list[Row] = []
    while body:
        if filled(body[-1]):
            if len(body) == 1 or len(footer) == limits.TITLE_ROWS or not _is_footer(body, header, width):
                break
            footer.insert(0, body[-1])
        body.pop()
    return footer


def _is_footer(body: list[Row], header: Row, width: int) -> bool:
    row = body[-1]
    first, *others = filled(row)
    position = row.cells.index(first)
    first = first.strip()
    if _ROW_COUNT.fullmatch(first) and not others:
        return True
    if width == 1 or any(cell.strip() for cell in header.cells[:position]):
        return False
    above = [
        other.cells[position].strip()
        for other in body[-2000:-1]
        if len(filled(other)) > 1 and len(other.cells) > position
    ]
    if _TOTAL.fullmatch(first):
        return first not in above and all(_FIGURE.fullmatch(cell) for cell in others)
    if others:
        return False
    short = len(row.cells) < len(header.cells)
    # In a column of sentences, a lone sentence is a row with its other cells empty.
    if not short and any(len(cell.split()) > 2 for cell in above):
        return False
    if _REMARK.match(first):
        return True
    # A short row of other prose may be the rest of a note whose line break was not quoted.
    set_apart = not short and not filled(body[-2])
    return set_apart and len(first.split()) > 2 and not any(" " in cell for cell in above)


def _check_lengths(name: str, header: Row, data: list[Row], width: int, delimiter: str) -> None:
    lengths = {len(row.cells) for row in data}
    if lengths <= {width}:
        return
    # A delimiter at the end of every row, or of the header alone, shifts nothing.
    expected = next(
        (n for n in (len(header.cells), width) if n in lengths), max(width, min(lengths, default=0))
    )
    for row in data:
        if len(row.cells) < expected:
            raise InputError(
                f"{name}, {row.place}: found {len(row.cells)} of {expected} cells. "
                "Put text that has line breaks in double quotes, add the missing "
                "cells, or remove the row if it is not data."
            )
        if len(row.cells) > expected or (expected > width and any(map(str.strip, row.cells[width:]))):
            raise InputError(
                f"{name}, {row.place}: found {len(row.cells)} cells, but the header ({header.place}) names "
                f"{width}. Put text or numbers that contain {delimiter!r} in double quotes, "
                "or name every column."
            )


def _name_columns(name: str, header: Row, data: list[Row], notices: list[str]) -> tuple[list[str], list[Row]]:
    """Drop columns that are wholly empty, and name the unnamed ones by position."""
    columns: dict[int, str] = {}
    seen: dict[str, int] = {}
    lengths = {len(row.cells) for row in data}
    width = max([len(header.cells), *lengths])
    for position in range(width):
        title = tidy_name(header.cells[position]) if position < len(header.cells) else ""
        if not title:
            used = next((row for row in data if "".join(row.cells[position : position + 1]).strip()), None)
            if used is None:
                continue
            title = f"column {position + 1}"
            notices.append(f"{name}: {title} has no name, but has content in {used.place}.")
        if (earlier := seen.setdefault(name_key(title), position)) != position:
            raise InputError(
                f"{name}, {header.place}: columns {earlier + 1} and {position + 1} are both named "
                f"{named(title)}. Rename or remove one."
            )
        columns[position] = title
    if len(columns) < width or min(lengths, default=width) < width:
        moved = {old: new for new, old in enumerate(columns)}
        data = [_narrowed(row, moved) for row in data]
    return list(columns.values()), data


def _narrowed(row: Row, moved: dict[int, int]) -> Row:
    return replace(
        row,
        cells=tuple(row.cells[old] if old < len(row.cells) else "" for old in moved),
        numeric=frozenset(moved[old] for old in row.numeric if old in moved),
        dated=frozenset(moved[old] for old in row.dated if old in moved),
        faults=row.faults and {moved[old]: fault for old, fault in row.faults.items() if old in moved},
    )
