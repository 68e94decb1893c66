"""Find the cases in a file: the sheet, and the header under any titles."""

from collections.abc import Sequence
from pathlib import Path

from clinaudit.audit.init.columns import Column, columns_of, known_words
from clinaudit.core.errors import InputError
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, named
from clinaudit.files.workbook import visible_sheets


def find_cases(path: Path, sheet: str | None, asked: Sequence[str]) -> tuple[str | None, list[Column]]:
    """Give the sheet, where one must be named, and its columns. `asked` are the columns that the user named."""
    titles = visible_sheets(path) if sheet is None else []
    if len(titles) < 2:
        return sheet, _columns(path, sheet, asked)
    read, errors = {}, []
    for title in titles:
        try:
            read[title] = _columns(path, title, asked)
        except InputError as error:
            # It may be a cover or an empty sheet, unless it is the cases with a fault.
            errors.append((title, error))
    if not read:
        raise errors[0][1]
    holding = [title for title, columns in read.items() if any(each.is_prose for each in columns)]
    headed = [title for title in holding if any(_is_headed_as_notes(each) for each in read[title])]
    # A page of instructions has prose too, but in one or two columns that are not headed as notes.
    likely = [title for title in holding if title in headed or len(read[title]) > 2 or not headed] or list(
        read
    )
    if len(likely) > 1 or (errors and not headed and not asked):
        sheets = [*likely, *(title for title, _ in errors if not headed)]
        raise InputError(
            f"The cases could be on more than one sheet of {path.name}: {listed(list(map(named, sheets)))}. "
            f'Say which, such as --sheet "{sheets[0]}". To audit several, copy them onto one sheet.'
        )
    return likely[0], read[likely[0]]


def _is_headed_as_notes(column: Column) -> bool:
    return column.is_prose and column.says("note", "source")


def _columns(path: Path, sheet: str | None, asked: Sequence[str]) -> list[Column]:
    words = known_words()
    usual = [
        *words["note"],
        *words["source"],
        *words["urgency"],
        "id",
        "case id",
        "patient id",
        "esi",
        "gold",
    ]
    return columns_of(read_table(path, columns=asked, sheet=sheet, likely=() if asked[1:] else usual))
