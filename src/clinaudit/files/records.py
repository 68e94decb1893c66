"""Records, which are objects with JSON's kinds of value, as a table."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.trials import Reply
from clinaudit.files import limits
from clinaudit.files.json_syntax import Number, as_json, refuse_repeats
from clinaudit.files.nesting import ABSENT, dotted, opened, reach, splits
from clinaudit.files.table import InputTable, Row, name_key, tidy_name, used_among
from clinaudit.files.wording import listed, named

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class JsonRecord:
    place: str
    value: Any
    unanswered: Reply | None = None


def numbered(items: Iterable[Any]) -> list[JsonRecord]:
    return [JsonRecord(f"record {number}", item) for number, item in enumerate(items, 1)]


def tabulate_records(
    path: Path, records: list[JsonRecord], wanted: Collection[str], notices: list[str]
) -> InputTable:
    columns: dict[str, str] = {}
    keys: dict[str, str] = {}
    for record in records:
        where = f"{path.name}, {record.place}"
        if not isinstance(record.value, dict):
            raise InputError(f'{where}: expected an object such as {{"id": 1, "text": "…"}}. Make it one.')
        refuse_repeats(record.value, where)
        for spelling in record.value:
            if spelling not in keys:
                keys[spelling] = name_key(spelling)
                columns.setdefault(keys[spelling], _NOT_TEXT.sub("\ufffd", tidy_name(spelling)))
        limits.check_shape(path.name, len(records), len(columns), len(records) * len(columns))
    positions = {key: position for position, key in enumerate(columns)}
    by_spelling = {spelling: positions[key] for spelling, key in keys.items()}
    rows = [_row(path.name, record, by_spelling, len(columns)) for record in records]
    # A dotted path gets its own notice, when it is followed.
    follows_paths = any("." in dotted(name) for name in wanted)
    used = set(columns).intersection(wanted) if follows_paths else set(used_among(columns, wanted))
    if partial := [
        record.place
        for record in records
        if not record.unanswered and not used <= {keys[each] for each in record.value}
    ]:
        notices.append(f"{path.name}: keys that a record lacks were read as empty: {listed(partial, 5)}.")
    return InputTable(path, list(columns.values()), rows, notices)


def with_paths(table: InputTable, names: Sequence[str]) -> InputTable:
    """Return the table with a column for each name that is not one yet, but is a path into a column's JSON."""
    starts = {
        name: [(table.position(key), rest) for key, rest in splits(dotted(name)) if table.has(key)]
        for name in {name_key(name): name for name in names if not table.has(name)}.values()
    }
    heads = {position for ways in starts.values() for position, _ in ways}
    if not heads:
        return table
    found: dict[str, list[Any]] = {name: [] for name in starts}
    for index, row in enumerate(table.rows):
        cells, where = {position: opened(row.cells[position]) for position in heads}, table.where(index)
        for name, ways in starts.items():
            values = (reach(cells[position], rest, where) for position, rest in ways)
            found[name].append(next((value for value in values if value is not ABSENT), ABSENT))
    found = {name: values for name, values in found.items() if any(each is not ABSENT for each in values)}
    positions = {name: position for position, name in enumerate(found, len(table.columns))}
    rows = []
    for index, row in enumerate(table.rows):
        given = {name: values[index] for name, values in found.items() if values[index] is not ABSENT}
        added = _row(table.path.name, JsonRecord(row.place, given), positions, len(row.cells) + len(found))
        rows.append(
            replace(
                row,
                cells=row.cells + added.cells[len(row.cells) :],
                numeric=row.numeric | added.numeric,
                nested=row.nested | added.nested,
                faults={**(row.faults or {}), **(added.faults or {})} or None,
            )
        )
    notices = [
        f"{table.path.name}: where there is nothing at '{name}', it was read as empty: {listed(places, 5)}."
        for name, values in found.items()
        if (
            places := [r.place for r, v in zip(rows, values, strict=True) if v is ABSENT and not r.unanswered]
        )
    ]
    return replace(table, columns=[*table.columns, *found], rows=rows, notices=[*table.notices, *notices])


def _row(name: str, record: JsonRecord, positions: dict[str, int], width: int) -> Row:
    cells, where = [""] * width, f"{name}, {record.place}"
    spellings: dict[int, str] = {}
    numeric, nested, faults = set(), set(), {}
    for key, value in record.value.items():
        position = positions[key]
        if (earlier := spellings.setdefault(position, key)) != key:
            raise InputError(
                f"{where}: the keys {named(earlier)} and {named(key)} name one column. Rename one."
            )
        if isinstance(value, Number):
            cells[position] = str(value)
            numeric.add(position)
        elif isinstance(value, str):
            cells[position] = value
        elif value is not None:
            cells[position] = as_json(value, where)
            if not isinstance(value, bool):
                nested.add(position)
        if broken := _NOT_TEXT.search(cells[position]):
            faults[position] = (
                f"holds \\u{ord(broken[0]):04x}, which is a NUL or half of a character, not text. Remove it."
            )
    return Row(
        tuple(cells),
        record.place,
        frozenset(numeric),
        faults or None,
        frozenset(nested),
        unanswered=record.unanswered,
    )
