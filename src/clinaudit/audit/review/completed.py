"""Opening a sheet of ratings or labels that has come back, and checking that its rows are whole."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from clinaudit.audit.review.showing import fingerprint
from clinaudit.audit.review.workbook import RATER
from clinaudit.core.errors import InputError
from clinaudit.files.table import InputTable
from clinaudit.files.tables import read_table


def completed_sheet(path: Path, *columns: str) -> InputTable:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name the completed sheets in it.")
    return read_table(path, columns=columns, likely=(RATER,))


def check_rows_are_whole(
    table: InputTable, codes: Sequence[str], columns: tuple[str, str], shown: Mapping[str, str], what: str
) -> None:
    """Sorting only some columns puts a code beside other texts. `shown` has each code's fingerprint of `columns`."""
    if not all(map(table.has, columns)):
        return
    known, (first, second) = set(shown.values()), map(table.position, columns)
    for index, (code, row) in enumerate(zip(codes, table.rows, strict=True)):
        found = fingerprint(row.cells[first], row.cells[second])
        if found in known and found != shown.get(code, found):
            raise InputError(
                f"{table.where(index)}: {code} stands beside another {what}, so some columns were sorted without "
                "the rest. Undo that sort, or use an earlier copy."
            )
