"""A table of replies collected elsewhere, as the trials, replies and layout of a run."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Reply, Request, Scalar, Trial
from clinaudit.files.tables import InputTable
from clinaudit.files.wording import listed, named
from clinaudit.protocols.collected.columns import find_columns, refuse_if_wide, spelling_key
from clinaudit.protocols.collected.scale import scale_of
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.paired.layout import EDIT, ArmContrast, Layout, PairedCase, Variant

# A value with this many times fewer rows than the commonest may be a slip of the keyboard.
_RARE = 10
_MOST_NAMED = 5
_UNKNOWN_REQUEST = Request(user="")


class Collection:
    """This reads a study's table. `places` says where each reply stands in it, and `column` names the answers."""

    def __init__(self, study: CollectedStudy) -> None:
        columns = find_columns(study)
        table, width = columns.table, len(columns.replies)
        notices = [f"Replies were collected elsewhere and read from {study.table.name}."]
        cases = _filled(table, study.case) * width
        places = [table.where(index) for index in range(len(table.rows))]
        if columns.arms:
            arms, reference = [arm for arm in columns.arms for _ in table.rows], columns.reference
            places = [f"{place}, column {named(column)}" for column in columns.replies for place in places]
        else:
            arms, reference = _arms(study, table, notices)
        others = sorted(set(arms) - {reference})
        models = _models(study, table, arms, notices) * width
        outcome, texts = scale_of(study, columns, notices)

        seen: Counter[tuple[str, str, str]] = Counter()
        self.trials, factors = [], {arm: arm_factors(study, arm, reference) for arm in (reference, *others)}
        for cell in zip(models, cases, arms, strict=True):
            self.trials.append(Trial(*cell, seen[cell], {}, _UNKNOWN_REQUEST, factors=factors[cell[2]]))
            seen[cell] += 1
        laid_out = _cases(set(seen), list(dict.fromkeys(cases)), reference, others)
        if not any(case.pairs for case in laid_out):
            raise InputError(
                f"No case in {study.table.name} has rows for both '{study.reference}' and another arm. "
                f"The column {study.case} should hold an id that a case keeps across arms."
            )
        self.layout = Layout(
            outcomes=[outcome],
            contrasts=[
                ArmContrast(name=arm, high=f"{study.arm or ''} “{arm}”".lstrip(), low=f"“{reference}”")
                for arm in others
            ],
            base=reference,
            cases=laid_out,
            notices=[*notices, *table.notices],
        )
        cells = [cell for column in columns.replies for cell in table.texts(column)]
        self.replies = [
            replace(row.unanswered or Reply("answered"), text=text, raw=cell if cell != text else None)
            for row, text, cell in zip(table.rows * width, texts, cells, strict=True)
        ]
        self.places, self.column = places, columns.outcome


def arm_factors(study: CollectedStudy, arm: str, reference: str) -> dict[str, Scalar]:
    return {study.arm or "arm": arm, EDIT: None if arm == reference else arm}


def _arms(study: CollectedStudy, table: InputTable, notices: list[str]) -> tuple[list[str], str]:
    """Give each row's arm in a long table, and the reference as the table spells it."""
    assert study.arm
    try:
        arms = _one_spelling(table, study.arm, notices)
        reference = next((arm for arm in arms if spelling_key(arm) == spelling_key(study.reference)), None)
        if reference is None:
            # The nearest spelling to "man" may be "woman", so none is suggested.
            known = listed([named(arm) for arm in sorted(set(arms))])
            raise InputError(f"No row has {study.arm} '{study.reference}'. Choose from: {known}.")
    except InputError:
        refuse_if_wide(study, table)
        raise
    if set(arms) == {reference}:
        raise InputError(
            f"Every row has {study.arm} '{study.reference}', so there is nothing to compare. Check the arm column."
        )
    return arms, reference


def _models(study: CollectedStudy, table: InputTable, arms: list[str], notices: list[str]) -> list[str]:
    if study.by:
        return _one_spelling(table, study.by, notices)
    if table.model_column:
        # A log's models are kept apart, unless they are the arms.
        models = table.texts(table.model_column)
        if all(models) and len(set(zip(cycle(models), arms))) > len(set(models)):
            return models
    return [study.table.name] * len(table.rows)


def _cases(
    cells: set[tuple[str, str, str]], ids: list[str], reference: str, others: list[str]
) -> list[PairedCase]:
    models, cases = sorted({model for model, _, _ in cells}), []
    for case_id in ids:
        case = PairedCase(id=case_id)
        has = {arm: {m for m in models if (m, case_id, arm) in cells} for arm in (reference, *others)}
        case.arms = {arm: Variant() for arm, holders in has.items() if holders}
        for arm in others:
            if has[arm] & has[reference]:
                case.pairs[arm] = arm, reference
            if one_sided := has[arm] ^ has[reference]:
                whose = f" for {', '.join(sorted(one_sided))}" if len(models) > 1 else ""
                case.skipped[arm] = f"it has rows in only one of the two arms{whose}"
        cases.append(case)
    return cases


def _filled(table: InputTable, column: str) -> list[str]:
    values = [text.strip() for text in table.texts(column)]
    if empty := [index for index, value in enumerate(values) if not value]:
        more = f" (and {len(empty) - 1:,} more rows)" if len(empty) > 1 else ""
        raise InputError(f"{table.where(empty[0])}: {column} is empty{more}. Fill it in, or remove the row.")
    return values


def _one_spelling(table: InputTable, column: str, notices: list[str]) -> list[str]:
    """Values that differ only in case, width or a final full stop are one, in its most common spelling."""
    values = _filled(table, column)
    commonest: dict[str, str] = {}
    spelling = {}
    # Of spellings that are equally common, a plain one comes first.
    for value, _ in sorted(Counter(values).items(), key=lambda pair: (-pair[1], _is_odd(pair[0]))):
        spelling[value] = commonest.setdefault(spelling_key(value), value)
        if spelling[value] != value:
            notices.append(f"In {column}, {named(value)} is read as {named(spelling[value])}.")
    values = [spelling[value] for value in values]
    counts = Counter(values).most_common()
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
