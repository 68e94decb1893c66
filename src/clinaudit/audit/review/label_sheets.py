"""From completed label sheets to labels in the record."""

import re
from collections.abc import Iterator, Sequence

from clinaudit.audit.review.completed import check_rows_are_whole
from clinaudit.audit.review.labelling import CODE, LABEL, QUESTION, TEXT
from clinaudit.audit.review.workbook import RATER
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.entry_sheets import signed
from clinaudit.files.table import InputTable, name_key, tidy_name
from clinaudit.files.wording import quoted
from clinaudit.narrative.sentences import counted
from clinaudit.store.labels import ABSENT, CONTRADICTED, SOUND, Labels


def load_labels(labels: Labels, tables: Sequence[InputTable], rater: str | None) -> list[str]:
    """Add the sheets' labels, and say what was done. Save them afterwards, so that one bad sheet loads none."""
    said, now = [], dict[tuple[str, str], str]()
    for table in tables:
        given, changed = list(_labels(table, labels, name_key(rater or ""))), 0
        if not given:
            raise InputError(
                f"{table.path.name} has no labels. Check that it was saved after it was filled in."
            )
        for where, code, who, label in given:
            if now.setdefault((code, who), label) != label:
                raise InputError(
                    f"{where}: {code} has another label in an earlier row or sheet. If two people labelled it, write "
                    f"each one's name in the column '{RATER}'. If not, keep one."
                )
            own = labels.given.setdefault(code, {})
            changed += own.get(who, label) != label
            own[who] = label
        said.append(
            f"{table.path.name}: {counted(len(given), 'label')}, of which {changed:,} changed an earlier one."
        )
    return said


def _labels(table: InputTable, labels: Labels, rater: str) -> Iterator[tuple[str, str, str, str]]:
    codes = [tidy_name(code).upper() for code in table.texts(CODE)]
    names = signed(list(map(name_key, table.texts_or_blanks(RATER))), rater)
    check_rows_are_whole(table, codes, (QUESTION, TEXT), labels.shown, "row's text")
    checks = set(labels.checks)
    for index, (code, cell) in enumerate(zip(codes, table.texts(LABEL), strict=True)):
        if not cell.strip():
            continue
        if code not in labels.rows:
            raise InputError(
                f"{table.where(index)}: {quoted(code)} is not in a sample that this run drew. Only the rows of its own "
                "workbook count, since texts chosen by hand would not show the judge's errors fairly."
            )
        read, where = _marks if code in checks else _level, table.where(index)
        yield where, code, names[index], read(cell, labels.rows[code], where)


def _marks(cell: str, statements: list[str], where: str) -> str:
    marks = [SOUND] * len(statements)
    parts = (
        []
        if name_key(cell) == "none"
        else re.split(r"(?<=[a-z])[\s,;.]*(?=\d)", cell.strip(" ,;.\n").lower())
    )
    for part in parts:
        found = re.fullmatch(rf"([0-9]{{1,6}}) ?([{ABSENT}{CONTRADICTED}])", part)
        if not (found and 1 <= int(found[1]) <= len(marks)) or marks[int(found[1]) - 1] != SOUND:
            raise InputError(
                f"{where}: {quoted(cell)} should be none, or list numbers from 1 to {len(marks)}, each once and with "
                "a for absent or c for contradicted, such as 1a 2c."
            )
        marks[int(found[1]) - 1] = found[2]
    return "".join(marks)


def _level(cell: str, answers: list[str], where: str) -> str:
    for spelling in (str.strip, name_key):
        if spelling(cell) in (known := list(map(spelling, answers))):
            return answers[known.index(spelling(cell))]
    raise InputError(f"{where}: {quoted(cell)} is not an answer to its question. {suggestion(cell, answers)}")
