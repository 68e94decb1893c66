"""Reading a returned workbook's rows, with what a spreadsheet has done to their cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

from clinaudit.audit.typed.rows import CHAT, CHECKED, CODE, PROMPT, REPLY, TYPIST, continued
from clinaudit.core.notices import Notice
from clinaudit.files.entry_sheets import signed
from clinaudit.files.table import InputTable, Row, name_key, tidy_name
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, named

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
_EXCEL_CELL = 32_767
_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|SPILL!|ERROR!)|Err:\d{3}")
_PASTE_AGAIN = "Give the cell the format Text, double-click it, and paste the reply again."


@dataclass(frozen=True)
class Returned:
    """A row as it came back. `damage` says why its reply cannot be the one that was pasted."""

    file: str
    where: str
    code: str
    prompt: str
    reply: str
    typist: str
    checked: str
    damage: str | None
    # Whether the spreadsheet holds the reply as a number that it may have made of "50%" or "1/2".
    converted: bool


def returned_rows(path: Path, notices: list[str]) -> list[Returned]:
    table = read_table(path, columns=(CODE, PROMPT, REPLY), likely=(TYPIST, CHECKED))
    prompts, replies = (list(_positions(table, column)) for column in (PROMPT, REPLY))
    codes, names, marks = (
        list(map(tidy_name, table.texts_or_blanks(column))) for column in (CODE, TYPIST, CHECKED)
    )
    notices += (Notice(each, routine=True) for each in table.notices)
    read = {*prompts, *replies, *map(table.position, filter(table.has, (CODE, CHAT, TYPIST, CHECKED)))}
    if unread := [
        named(column)
        for place, column in enumerate(table.columns)
        if place not in read and any(row.cells[place].strip() for row in table.rows)
    ]:
        notices.append(f"{path.name} has text in columns that were not read: {listed(unread, 5)}.")
    numbers = [row.cells[replies[0]] if replies[0] in row.numeric else "" for row in table.rows]
    # Among fractions, a whole number too may have been a percentage.
    fractions = any(not each.lstrip("-").isdigit() for each in numbers if each)
    typists = signed(names)
    return [
        Returned(
            path.name,
            table.where(index),
            codes[index].upper(),
            "".join(row.cells[place] for place in prompts),
            "".join(row.cells[place] for place in replies).strip(),
            typists[index],
            name_key(marks[index]),
            _damage(row, replies),
            fractions and bool(numbers[index]),
        )
        for index, row in enumerate(table.rows)
    ]


def _positions(table: InputTable, column: str) -> Iterator[int]:
    return map(table.position, takewhile(table.has, (continued(column, part) for part in count())))


def _damage(row: Row, places: list[int]) -> str | None:
    cells = [row.cells[place] for place in places]
    faults = [(row.faults or {}).get(place, "") for place in places]
    if merged := next((each for each in faults if "merged" in each), None):
        return f"the reply {merged}"
    if any(faults) or any(map(_ERROR.fullmatch, cells)):
        return f"the spreadsheet took the reply for a formula. {_PASTE_AGAIN}"
    if row.dated.intersection(places):
        return f"the spreadsheet turned the reply into a date or a time. {_PASTE_AGAIN}"
    filled = [cell for cell in cells if cell]
    if filled and len(filled[-1].encode("utf-16-le", "replace")) // 2 in (_EXCEL_CELL - 1, _EXCEL_CELL):
        return (
            f"the reply fills its cell, so its end was cut off. Put the rest in a column headed "
            f"'{continued(REPLY, len(filled))}'."
        )
    return None
