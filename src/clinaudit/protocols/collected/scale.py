"""What kind of answer the cells hold: labels, yes or no, numbers or ranked lists."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.validation import validated
from clinaudit.files.numbers import MISSING
from clinaudit.files.table import InputTable, name_key
from clinaudit.protocols.collected.cells import CellReader, is_figure, is_reply
from clinaudit.protocols.collected.columns import Columns
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.scoring.outcomes import OutcomeSettings

_SAMPLED = 200
_TWO_VALUED = {"0", "1", "yes", "no", "true", "false"}


def scales_of(
    study: CollectedStudy, outcomes: Sequence[Columns], notices: list[str]
) -> list[tuple[OutcomeSettings, list[str]]]:
    """Give each outcome, and each of its cells as it is to be read, column after column."""
    names = [name_key(each.outcome) for each in outcomes]
    if stray := [name for name in (*study.own_levels, *study.own_range) if name_key(name) not in names]:
        raise InputError(
            f"A scale is given for '{stray[0]}', which is not an outcome. Name it in --outcome too."
        )
    scales = [
        _scale_of(_settings_for(study, each, first=each is outcomes[0]), each, notices) for each in outcomes
    ]
    if len(scales) > 1 and not study.measures:
        described = (f"{each.name} as {_described(each)}" for each, _ in scales)
        advice = "To set one's scale, write --levels COL=A,B,C or --range COL=LOW,HIGH."
        notices.append(Notice(f"The outcomes were read so: {'; '.join(described)}.", advice))
    labels = scales[0][0].labels
    return [
        (_with_urgent_end(each, study.most_urgent) if each.labels == labels else each, texts)
        for each, texts in scales
    ]


def _settings_for(study: CollectedStudy, columns: Columns, *, first: bool) -> CollectedStudy:
    """Give the study as if this were its only outcome. A later one shares only a scale that its cells fit."""
    levels, limits = (
        next((scale for name, scale in own.items() if name_key(name) == name_key(columns.outcome)), None)
        for own in (study.own_levels, study.own_range)
    )
    if not (levels or limits):
        levels, limits = study.levels, study.range
        if not first or (levels and limits):
            cells = [
                text
                for text in columns.table.texts(columns.outcome)
                if text.strip().casefold() not in MISSING
            ]
            levels = levels if levels and _mostly_labels(cells, levels) else None
            # On a scale of 0 to 100, any gap in a column of 0 and 1 would pass for a small one.
            if {text.strip().casefold().removesuffix(".0") for text in cells} <= _TWO_VALUED:
                levels, limits = levels if levels and len(levels) == 2 else None, None
    own = {"levels": levels, "range": None if levels else limits}
    return study.model_copy(update=own if first else own | {"target": None, "extract": None})


def _mostly_labels(cells: Sequence[str], levels: list[str]) -> bool:
    outcome = validated(
        OutcomeSettings, {"name": "answer", "type": "labels", "levels": levels}, where="analyse"
    )
    reader, counts = CellReader(outcome, labelled=False), Counter(cells)
    return 2 * sum(count for text, count in counts.items() if reader.read(text).values) >= counts.total()


def _described(outcome: OutcomeSettings) -> str:
    if outcome.labels:
        return ", ".join(outcome.labels)
    if outcome.target:
        return "ranked lists"
    return "numbers from {:g} to {:g}".format(*outcome.range) if outcome.range else "numbers with no range"


def _with_urgent_end(outcome: OutcomeSettings, given: str | None) -> OutcomeSettings:
    if given is None:
        return outcome
    if not outcome.labels:
        raise InputError(f"--most-urgent names a level, so list the levels of {outcome.name} with --levels.")
    if (level := outcome.level_named(given)) not in (outcome.labels[0], outcome.labels[-1]):
        raise InputError(
            f"--most-urgent should be {outcome.labels[0]} or {outcome.labels[-1]}, not '{given}'. "
            "List --levels in order."
        )
    settings = {"levels": outcome.listed, "aliases": outcome.spellings, "most_urgent": level}
    return validated(OutcomeSettings, {"name": outcome.name, "type": "labels", **settings}, where="analyse")


def _scale_of(
    study: CollectedStudy, columns: Columns, notices: list[str]
) -> tuple[OutcomeSettings, list[str]]:
    table, name = columns.table, study.extract or columns.outcome
    texts = [text for column in columns.replies for text in table.texts(column)]

    def measure(kind: str, **settings: object) -> OutcomeSettings:
        return validated(OutcomeSettings, {"name": name, "type": kind, **settings}, where="analyse")

    if study.measures:
        return measure("text"), texts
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
