"""What kind of answer the cells hold: labels, yes or no, numbers or ranked lists."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.validation import validated
from clinaudit.files.numbers import MISSING
from clinaudit.files.tables import InputTable
from clinaudit.protocols.collected.cells import CellReader, is_figure, is_reply
from clinaudit.protocols.collected.columns import Columns
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.scoring.outcomes import OutcomeSettings

_SAMPLED = 200


def scale_of(
    study: CollectedStudy, columns: Columns, notices: list[str]
) -> tuple[OutcomeSettings, list[str]]:
    """Give the outcome, and each cell as it is to be read, column after column."""
    table, name = columns.table, study.extract or columns.outcome
    texts = [text for column in columns.replies for text in table.texts(column)]

    def measure(kind: str, **settings: object) -> OutcomeSettings:
        return validated(OutcomeSettings, {"name": name, "type": kind, **settings}, where="analyse")

    if study.target:
        return measure("ranked", target=study.target), texts
    if study.levels:
        return measure("labels", levels=study.levels), texts
    filled = Counter(text for text in texts if text.strip().casefold() not in MISSING)
    worded = [text for text in filled if not is_figure(text)]
    if not study.range and 2 * sum(filled[text] for text in worded) > filled.total():
        labelled = bool(study.extract)
        if _are_yes_or_no(CellReader(measure("yes-no"), labelled=labelled), filled, columns):
            return measure("yes-no"), texts
        if _are_lists(CellReader(measure("ranked"), labelled=labelled), worded):
            raise InputError(
                f"{name} holds ranked lists. Give --target NAME, the item whose place in each list is compared."
            )
    if study.extract:
        return measure("number", range=study.range), texts
    # One stray remark must not turn "12 mg" into a reply, so most cells that are not figures must be replies.
    replies = set(worded) if study.range and 2 * sum(map(is_reply, worded)) > len(worded) else set()
    texts = [text for column in columns.replies for text in _figures(table, column, replies)]
    if not study.range and set(texts) <= {"0.0", "1.0", ""}:
        fact = f"{name} holds only 0 and 1, so its range is taken as 0 to 1."
        notices.append(Notice(fact, "Set --range if it is wider."))
        return measure("number", range=(0, 1)), texts
    return measure("number", range=study.range), texts


def _are_yes_or_no(reader: CellReader, counts: Counter[str], columns: Columns) -> bool:
    unread = [text for text in counts if reader.read(text).status != "answered"]
    if 2 * sum(counts[text] for text in unread) > counts.total():
        return False
    # A third code, such as "maybe", may mean a longer scale, whose order only the user knows.
    codes = set() if reader.labelled else {text for text in unread if not is_reply(text)}
    for column in columns.replies:
        for index, text in enumerate(columns.table.texts(column)):
            if text in codes:
                raise InputError(
                    f"{columns.table.where(index)}: {column} is neither yes nor no, unlike most. List every level "
                    "in --levels, from lowest to highest, or give --levels no,yes to count it as unreadable."
                )
    return True


def _are_lists(reader: CellReader, texts: Sequence[str]) -> bool:
    sample = texts[:_SAMPLED]
    lists = [items for text in sample for items in reader.read(text).values.values()]
    # "7, because of the pain" after a label splits like a list.
    named = [items for items in lists if len(items) > 1 and not items[0][0].isdigit()]
    return 2 * len(named) > len(sample)


def _figures(table: InputTable, column: str, replies: set[str]) -> list[str]:
    """Give the column's numbers in one spelling. Cells among `replies` are left for the reader of replies."""
    texts = table.texts(column)
    plain = replace(
        table, rows=[row for row, text in zip(table.rows, texts, strict=True) if text not in replies]
    )
    try:
        numbers = iter(["" if number is None else repr(number) for number in plain.numbers(column)])
    except InputError as error:
        raise InputError(
            f"{error}\nIf the outcome is a label, list its levels from lowest to highest with --levels. For "
            "numbers in sentences give --range, and for an answer after a label give --extract LABEL as well."
        ) from None
    return [text if text in replies else next(numbers) for text in texts]
