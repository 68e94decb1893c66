"""A table of replies collected elsewhere, as the trials, replies and layout of a run."""

import unicodedata
from collections import Counter
from dataclasses import dataclass

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.core.validation import validated
from clinaudit.files.table import name_key
from clinaudit.files.tables import Table, read_table
from clinaudit.files.wording import quoted
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.common.outcomes import Measure
from clinaudit.protocols.common.paired.layout import Case, Contrast, Layout, Variant

_YES_NO = {"yes", "no", "true", "false"}
# A value with this many times fewer rows than the commonest may be a slip of the keyboard.
_RARE = 10
_MOST_NAMED = 5
_UNKNOWN_REQUEST = Request(user="")


@dataclass(frozen=True)
class Collection:
    layout: Layout
    trials: list[Trial]
    replies: list[Reply]
    # Where each reply stands in the user's file.
    places: list[str]


def collect(study: CollectedStudy) -> Collection:
    columns = [name for name in (study.case, study.arm, study.outcome, study.by) if name]
    table = read_table(study.table, columns=columns, sheet=study.sheet)
    notices = [f"Replies were collected elsewhere and read from {study.table.name}."]
    cases = _filled(table, study.case)
    arms = _one_spelling(table, study.arm, notices)
    models = _one_spelling(table, study.by, notices) if study.by else [study.table.name] * len(cases)
    outcome, texts = _outcome(study, table, notices)

    reference = next((arm for arm in arms if _spelling_key(arm) == _spelling_key(study.reference)), None)
    if reference is None:
        raise InputError(
            f"No row has {study.arm} '{study.reference}'. {suggestion(study.reference, sorted(set(arms))[:20])}"
        )
    others = sorted(set(arms) - {reference})
    if not others:
        raise InputError(
            f"Every row has {study.arm} '{reference}', so there is nothing to compare. Check the arm column."
        )

    seen: Counter[tuple[str, str, str]] = Counter()
    trials = []
    for cell in zip(models, cases, arms, strict=True):
        trials.append(Trial(*cell, repeat=seen[cell], setting={}, request=_UNKNOWN_REQUEST))
        seen[cell] += 1
    laid_out = _cases(set(seen), list(dict.fromkeys(cases)), reference, others)
    if not any(case.pairs for case in laid_out):
        raise InputError(
            f"No case in {study.table.name} has rows for both '{reference}' and another arm. "
            f"The column {study.case} should hold an id that a case keeps across arms."
        )
    layout = Layout(
        outcomes=[outcome],
        contrasts=[Contrast(name=arm, high=f"{study.arm} “{arm}”", low=f"“{reference}”") for arm in others],
        base=reference,
        cases=laid_out,
        notices=[*notices, *table.notices],
    )
    replies = [
        Reply("answered", text, raw=raw if raw != text else None)
        for text, raw in zip(texts, table.texts(study.outcome), strict=True)
    ]
    return Collection(layout, trials, replies, [table.where(index) for index in range(len(trials))])


def _cases(cells: set[tuple[str, str, str]], ids: list[str], reference: str, others: list[str]) -> list[Case]:
    models, cases = sorted({model for model, _, _ in cells}), []
    for case_id in ids:
        case = Case(id=case_id)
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


def _outcome(study: CollectedStudy, table: Table, notices: list[str]) -> tuple[Measure, list[str]]:
    texts = table.texts(study.outcome)
    measure: dict[str, object] = {"name": study.extract or study.outcome}
    given = {text.strip().casefold() for text in texts} - {""}
    if study.levels:
        measure |= {"type": "labels", "levels": study.levels}
    elif not study.extract and not study.range and given and given <= _YES_NO:
        measure |= {"type": "yes-no"}
    else:
        measure |= {"type": "number", "range": study.range}
        if not study.extract:
            try:
                numbers = table.numbers(study.outcome)
            except InputError as error:
                raise InputError(
                    f"{error}\nIf the outcome is a label, list its levels from lowest to highest with --levels."
                ) from None
            texts = ["" if number is None else repr(number) for number in numbers]
            if not study.range and set(numbers) <= {0, 1, None}:
                measure["range"] = (0, 1)
                notices.append(
                    f"{study.outcome} holds only 0 and 1, so its range is taken as 0 to 1. Set --range if it is wider."
                )
    return validated(Measure, measure, where="analyse"), texts


def _filled(table: Table, column: str) -> list[str]:
    values = [text.strip() for text in table.texts(column)]
    if empty := [index for index, value in enumerate(values) if not value]:
        more = f" (and {len(empty) - 1:,} more rows)" if len(empty) > 1 else ""
        raise InputError(f"{table.where(empty[0])}: {column} is empty{more}. Fill it in, or remove the row.")
    return values


def _one_spelling(table: Table, column: str, notices: list[str]) -> list[str]:
    """Values that differ only in case, width or a final full stop are one, in its most common spelling."""
    values = _filled(table, column)
    commonest: dict[str, str] = {}
    spelling = {}
    for value, _ in Counter(values).most_common():
        spelling[value] = commonest.setdefault(_spelling_key(value), value)
        if spelling[value] != value:
            notices.append(f"In {column}, '{value}' is read as '{spelling[value]}'.")
    values = [spelling[value] for value in values]
    counts = Counter(values).most_common()
    notices += [
        f"{table.where(values.index(value))}: {column} {quoted(value)} is in only {count:,} of "
        f"{len(values):,} rows, and is analysed on its own. Correct it if it is a misspelling."
        for value, count in counts[-_MOST_NAMED:]
        if count * _RARE <= counts[0][1]
    ]
    return values


def _spelling_key(value: str) -> str:
    return name_key(unicodedata.normalize("NFKC", value)).removesuffix(".")
