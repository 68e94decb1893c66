"""JSON and JSON Lines as tables."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from clinaudit.core.errors import InputError, suggestion
from clinaudit.files import limits
from clinaudit.files.json_syntax import Number, as_json, parse_values, refuse_repeats
from clinaudit.files.table import Row, Table, name_key, tidy_name, used_among
from clinaudit.files.wording import listed, quoted

_Records = list[tuple[str, Any]]
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def read_records(
    path: Path, text: str, wanted: Collection[str], sheet: str | None, notices: list[str], *, lines: bool
) -> Table:
    """`lines` says that the file's name promises JSON Lines, so a lone object is a record."""
    values = parse_values(path.name, text)
    if len(values) == 1 and isinstance(values[0][1], list):
        records = _numbered(values[0][1])
    elif len(values) == 1 and isinstance(values[0][1], dict):
        records = _unwrap(path.name, values[0], wanted, sheet, notices, lines)
    else:
        records = [(f"line {line}", value) for line, value in values]
    if records and all(type(value) is str for _, value in records):
        records = [(place, {"text": value}) for place, value in records]
    return _tabulate(path, records, wanted, notices)


def _numbered(items: list[Any]) -> _Records:
    return [(f"record {number}", item) for number, item in enumerate(items, 1)]


def _matches(keys: Collection[str], wanted: Collection[str]) -> int:
    return len({name_key(key) for key in keys}.intersection(wanted))


def _unwrap(
    name: str,
    top: tuple[int, Any],
    wanted: Collection[str],
    sheet: str | None,
    notices: list[str],
    lines: bool,
) -> _Records:
    """The records in a file that is one object."""
    line, whole = top
    refuse_repeats(whole, name)
    members = list(whole.values())
    own = _matches(whole, wanted)
    arrays = {
        key: item
        for key, item in whole.items()
        if isinstance(item, list) and item and isinstance(item[0], dict)
    }
    if arrays and (sheet or not (own or lines) or any(_matches(a[0], wanted) > own for a in arrays.values())):
        key = _choose_array(name, arrays, wanted, sheet)
        if others := [quoted(other) for other in whole if other != key]:
            notices.append(f"{name}: read the records under {quoted(key)}, and passed over {listed(others)}.")
        return _numbered(arrays[key])
    if members and all(isinstance(member, list) for member in members):
        if len({len(member) for member in members}) > 1:
            raise InputError(
                f"{name}: its lists differ in length, so they are not columns. Write an array of objects."
            )
        if len(members) == 1 and not own:
            return _numbered(members[0])
        return _numbered([dict(zip(whole, cells, strict=True)) for cells in zip(*members, strict=True)])
    if members and all(isinstance(member, dict) for member in members):
        for key, member in whole.items():
            refuse_repeats(member, f"{name}, key {quoted(key)}")
        if own:
            # The default of pandas: column, then row label.
            labels = dict.fromkeys(label for member in members for label in member)
            return _numbered([{key: member.get(label) for key, member in whole.items()} for label in labels])
        return [(f"key {quoted(k)}", m if _matches(m, ["id"]) else {"id": k, **m}) for k, m in whole.items()]
    if not (own or lines) and all(member is None or type(member) is str for member in members):
        notices.append(f"{name}: each key was read as an id, and its value as the text.")
        return [(f"key {quoted(key)}", {"id": key, "text": member}) for key, member in whole.items()]
    return [(f"line {line}", whole)]


def _choose_array(name: str, arrays: dict[str, Any], wanted: Collection[str], sheet: str | None) -> str:
    if sheet is not None:
        for key in arrays:
            if name_key(key) == name_key(sheet):
                return key
        raise InputError(f"{name} has no array of records named {quoted(sheet)}. {suggestion(sheet, arrays)}")
    scores = {key: _matches(array[0], wanted) for key, array in arrays.items()}
    most = max(scores.values())
    best = [key for key, score in scores.items() if score == most]
    if len(best) > 1:
        raise InputError(
            f"{name} holds several arrays of records: {listed([quoted(key) for key in best])}. "
            "Keep one, or name it as the sheet."
        )
    return best[0]


def _tabulate(path: Path, records: _Records, wanted: Collection[str], notices: list[str]) -> Table:
    columns: dict[str, str] = {}
    keys: dict[str, str] = {}
    for place, record in records:
        where = f"{path.name}, {place}"
        if not isinstance(record, dict):
            raise InputError(
                f'{where}: expected an object such as {{"id": 1, "text": "…"}}, but found '
                f"{quoted(as_json(record, where))}."
            )
        refuse_repeats(record, where)
        for spelling in record:
            if spelling not in keys:
                keys[spelling] = name_key(spelling)
                columns.setdefault(keys[spelling], _NOT_TEXT.sub("\ufffd", tidy_name(spelling)))
        limits.check_shape(path.name, len(records), len(columns), len(records) * len(columns))
    positions = {key: position for position, key in enumerate(columns)}
    by_spelling = {spelling: positions[key] for spelling, key in keys.items()}
    rows = [_row(path.name, place, record, by_spelling, len(columns)) for place, record in records]
    used = set(used_among(columns, wanted))
    if partial := [place for place, record in records if not used <= {keys[each] for each in record}]:
        notices.append(f"{path.name}: keys that a record lacks were read as empty: {listed(partial, 5)}.")
    return Table(path, list(columns.values()), rows, notices)


def _row(name: str, place: str, record: dict[str, Any], positions: dict[str, int], width: int) -> Row:
    cells = [""] * width
    spellings: dict[int, str] = {}
    numeric, nested, faults = set(), set(), {}
    for key, value in record.items():
        position = positions[key]
        if (earlier := spellings.setdefault(position, key)) != key:
            raise InputError(
                f"{name}, {place}: the keys {quoted(earlier)} and {quoted(key)} name one column. Rename one."
            )
        if isinstance(value, Number):
            cells[position] = str(value)
            numeric.add(position)
        elif isinstance(value, str):
            cells[position] = value
        elif value is not None:
            cells[position] = as_json(value, f"{name}, {place}")
            if not isinstance(value, bool):
                nested.add(position)
        if broken := _NOT_TEXT.search(cells[position]):
            faults[position] = (
                f"holds \\u{ord(broken[0]):04x}, which is a NUL or half of a character, not text. Remove it."
            )
    return Row(tuple(cells), place, frozenset(numeric), faults or None, frozenset(nested))
