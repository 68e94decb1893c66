"""A column that says what each row is, such as its case, arm or model, read in one spelling."""

import re
from collections import Counter

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.files.table import InputTable
from clinaudit.files.wording import listed, named
from clinaudit.protocols.collected.columns import spelling_key

# A value with this many times fewer rows than the commonest may be a slip of the keyboard.
_RARE = 10
_MOST_NAMED = 5


def reference_among(values: list[str], column: str, given: str) -> str:
    """Give the reference as the table spells it, and make sure that something is compared with it."""
    distinct = sorted(set(values))
    reference = next((each for each in distinct if spelling_key(each) == spelling_key(given)), None)
    if reference is None:
        # A column with a gap in it is often saved as 0.0 and 1.0.
        reference = next((each for each in distinct if re.fullmatch(rf"{re.escape(given)}\.0+", each)), None)
    if reference is None:
        # The nearest spelling to "man" may be "woman", so none is suggested.
        raise InputError(f"No row has {column} '{given}'. Choose from: {listed(list(map(named, distinct)))}.")
    if len(distinct) == 1:
        raise InputError(
            f"Every row has {column} '{given}', so there is nothing to compare. Check that column."
        )
    return reference


def filled(table: InputTable, column: str) -> list[str]:
    values = list(map(str.strip, table.texts(column)))
    if not all(values):
        empty = [index for index, value in enumerate(values) if not value]
        more = f" (and {len(empty) - 1:,} more rows)" if len(empty) > 1 else ""
        raise InputError(f"{table.where(empty[0])}: {column} is empty{more}. Fill it in, or remove the row.")
    return values


def one_spelling(table: InputTable, column: str, notices: list[str], empty: str | None = None) -> list[str]:
    """Values that differ only in case, width or a final full stop are one, in its most common spelling.

    An empty cell is an error, unless `empty` names it.
    """
    values = [text.strip() or empty for text in table.texts(column)] if empty else filled(table, column)
    commonest: dict[str, str] = {}
    spelling = {}
    # Of spellings that are equally common, a plain one comes first.
    for value, _ in sorted((seen := Counter(values)).items(), key=lambda pair: (-pair[1], _is_odd(pair[0]))):
        spelling[value] = commonest.setdefault(spelling_key(value), value)
        if spelling[value] != value:
            notices.append(f"In {column}, {named(value)} is read as {named(spelling[value])}.")
    values = list(map(spelling.__getitem__, values))
    counts = (seen if len(commonest) == len(seen) else Counter(values)).most_common()
    notices += [
        Notice(
            f"{table.where(values.index(value))}: {column} {named(value)} is in only {count:,} of "
            f"{len(values):,} rows, and is analysed on its own.",
            "Correct it if it is a misspelling.",
        )
        for value, count in counts[-_MOST_NAMED:]
        if count * _RARE <= counts[0][1]
    ]
    return values


def _is_odd(value: str) -> bool:
    return spelling_key(value) != value.casefold()
