"""What a table's rows compare: arms, crossed factors, or groups of different patients."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.supplied import Coded
from clinaudit.core.trials import Scalar
from clinaudit.files.table import InputTable
from clinaudit.protocols.collected.columns import Columns, refuse_if_wide
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.values import filled, one_spelling, reference_among
from clinaudit.protocols.paired.factors import Factor, crossed_contrasts, main_effects, pair_arms
from clinaudit.protocols.paired.grid import ABSENT
from clinaudit.protocols.paired.layout import EDIT, ArmContrast, PairedCase, Variant
from clinaudit.protocols.paired.subgroups import MOST_LEVELS, NOT_RECORDED

# The level of a factor's empty cells, where the reference is given as nothing.
UNLABELLED = "unlabelled"
# The factor that holds a patient's levels of the columns adjusted for.
STRATUM = "stratum"


@dataclass(frozen=True)
class Design:
    """The first four have an entry a reply. In a wide table, replies run down one column after another."""

    models: list[str]
    ids: list[str]
    arms: list[str]
    factors: Coded[dict[str, Scalar]]
    base: str
    contrasts: list[ArmContrast]
    cases: list[PairedCase]


def design_of(study: CollectedStudy, columns: Columns, notices: list[str]) -> Design:
    if study.group:
        return _groups(study, columns.table, notices)
    return _crossed(study, columns.table, notices) if study.factor else _arms(study, columns, notices)


def arm_factors(study: CollectedStudy, arm: str, reference: str) -> dict[str, Scalar]:
    return {study.arm or "arm": arm, EDIT: None if arm == reference else arm}


def _arms(study: CollectedStudy, columns: Columns, notices: list[str]) -> Design:
    table, width, reference = columns.table, len(columns.replies), columns.reference or ""
    ids = [*map(sys.intern, filled(table, study.case or ""))] * width
    if columns.arms:
        arms = [arm for arm in columns.arms for _ in table.rows]
    else:
        try:
            arms = one_spelling(table, study.arm or "", notices)
            reference = reference_among(arms, study.arm or "", reference)
        except InputError:
            refuse_if_wide(study, table)
            raise
    others, models = sorted(set(arms) - {reference}), _models(study, table, arms, notices) * width
    cases = _paired_cases(set(zip(models, ids, arms, strict=True)), dict.fromkeys(ids), reference, others)
    if not any(case.pairs for case in cases):
        raise InputError(
            f"No case in {study.table.name} has rows for both '{study.reference}' and another arm. "
            f"The column {study.case} should hold an id that a case keeps across arms."
        )
    contrasts = [
        ArmContrast(name=arm, high=f"{study.arm or ''} “{arm}”".lstrip(), low=f"“{reference}”")
        for arm in others
    ]
    factors = Coded.of(arms).mapped(lambda arm: arm_factors(study, arm, reference))
    return Design(models, ids, arms, factors, reference, contrasts, cases)


def _paired_cases(
    cells: set[tuple[str, str, str]], ids: Iterable[str], reference: str, others: list[str]
) -> list[PairedCase]:
    # Here a version has no text, so one serves for all.
    models, cases, version = sorted({model for model, _, _ in cells}), [], Variant()
    for case_id in ids:
        has = {arm: {m for m in models if (m, case_id, arm) in cells} for arm in (reference, *others)}
        case = PairedCase(id=case_id, arms={arm: version for arm, holders in has.items() if holders})
        for arm in others:
            if has[arm] & has[reference]:
                case.pairs[arm] = arm, reference
            if one_sided := has[arm] ^ has[reference]:
                whose = f" for {', '.join(sorted(one_sided))}" if len(models) > 1 else ""
                case.skipped[arm] = f"it has rows in only one of the two arms{whose}"
        cases.append(case)
    return cases


def _crossed(study: CollectedStudy, table: InputTable, notices: list[str]) -> Design:
    read = [_factor(study, table, column, given, notices) for column, given in study.factor.items()]
    factors, columns = [factor for factor, _ in read], [values for _, values in read]
    ids = [*map(sys.intern, filled(table, study.case or ""))]
    phrasings = one_spelling(table, study.phrasing, notices) if study.phrasing else [""] * len(ids)
    cells = list(zip(zip(*columns, strict=True), phrasings, strict=True))
    variants = {
        (levels, phrasing): Variant(
            levels=dict(zip(study.factor, levels, strict=True)), phrasing=phrasing or None
        )
        for levels, phrasing in sorted(set(cells), key=lambda cell: (_places(factors, cell[0]), cell[1]))
    }
    names = {cell: _arm_name(_columns_of(study, variant)) for cell, variant in variants.items()}
    arms, base, shown = (
        [names[cell] for cell in cells],
        next(iter(names.values())),
        set(zip(ids, cells, strict=True)),
    )
    contrasts = crossed_contrasts(factors, study.interaction, study.intersection, notices)
    cases = [
        PairedCase(
            id=case, arms={names[cell]: each for cell, each in variants.items() if (case, cell) in shown}
        )
        for case in dict.fromkeys(ids)
    ]
    for case in cases:
        pair_arms(case, contrasts, "it has rows on only one side")
    _check_crossing(study, cases, [each for each in contrasts if len(each.compares) == 1], notices)
    described: dict[str, dict[str, Scalar]] = {
        arm: {**_columns_of(study, variants[cell]), EDIT: None if arm == base else arm}
        for cell, arm in names.items()
    }
    models = _models(study, table, arms, notices)
    return Design(models, ids, arms, Coded.of(arms).mapped(described.__getitem__), base, contrasts, cases)


def _factor(
    study: CollectedStudy, table: InputTable, column: str, given: str, notices: list[str]
) -> tuple[Factor, list[str]]:
    """Give a factor or a grouping of patients, and each row's level of it."""
    empty = NOT_RECORDED if study.group else None if given else UNLABELLED
    values = one_spelling(table, column, notices, empty)
    reference = reference_among(values, column, given or empty or "")
    levels = [reference, *sorted(set(values) - {reference})]
    if study.group and len(levels) > MOST_LEVELS:
        raise InputError(
            f"{column} has {len(levels):,} different values, and --group takes at most {MOST_LEVELS}. Put them into a "
            "few bands, in a column of its own."
        )
    words = "patients with {} “{}”" if study.group else "{} “{}”"
    return Factor(
        column, {each: words.format(column, each) for each in levels}, phrased=bool(study.phrasing)
    ), values


def _places(factors: Sequence[Factor], levels: tuple[str, ...]) -> list[int]:
    return [list(factor.levels).index(level) for factor, level in zip(factors, levels, strict=True)]


def _columns_of(study: CollectedStudy, variant: Variant) -> dict[str, str]:
    return variant.levels | (
        {study.phrasing: variant.phrasing} if study.phrasing and variant.phrasing else {}
    )


def _arm_name(levels: Mapping[str, str]) -> str:
    return ", ".join(f"{column}: {level}" for column, level in levels.items())


def _check_crossing(
    study: CollectedStudy, cases: list[PairedCase], effects: list[ArmContrast], notices: list[str]
) -> None:
    """Refuse a table in which no case crosses the factors, and count the cases that lack a combination."""
    gaps, whole = set(), set[str]()
    for case in cases:
        for each in (each for each in effects if each.name in case.pairs):
            if any(ABSENT in pair for pair in case.grid.pairs(tuple(each.compares.items()), False)):
                gaps.add(case.id)
            else:
                whole.update(each.compares)
    for column in (column for column in study.factor if column not in whole):
        if not any(column in each.compares and each.name in case.pairs for case in cases for each in effects):
            raise InputError(
                f"No case in {study.table.name} has rows that differ in {column} alone. The column {study.case} "
                f"should hold an id that a case keeps in every version. For different patients, use --group."
            )
        raise InputError(
            f"No case in {study.table.name} has a row for every combination of {' and '.join(study.factor)}, so "
            "they are not crossed. If one thing was changed at a time, name the versions in a column and use --arm."
        )
    if gaps:
        fact = (
            f"Cases that lack a row for some combination of the factors: {len(gaps):,}. Each leaves the estimates that "
            "need it, and counts in the bounds as a missing reply."
        )
        notices.append(Notice(fact, share=True))


def _groups(study: CollectedStudy, table: InputTable, notices: list[str]) -> Design:
    read = {column: _factor(study, table, column, given, notices) for column, given in study.group.items()}
    levels = Coded.of(zip(*(values for _, values in read.values()), strict=True))
    variants = levels.mapped(lambda row: Variant(levels=dict(zip(read, row, strict=True))))
    arms = list(variants.mapped(lambda each: _arm_name(each.levels)))
    models = _models(study, table, arms, notices)
    adjusted = [one_spelling(table, column, [], NOT_RECORDED) for column in study.adjust]
    ids = filled(table, study.case) if study.case else _row_names(table, models, notices, study)

    def factors(row: tuple[Any, ...]) -> dict[str, Scalar]:
        stratum = _arm_name(dict(zip(study.adjust, row[1:], strict=True)))
        return {**variants.values[row[0]].levels, STRATUM: stratum or None, EDIT: None}

    described = Coded.of(zip(levels.codes, *adjusted, strict=True)).mapped(factors)
    shown: dict[str, dict[str, Variant]] = defaultdict(dict)
    for row, (case, arm, variant) in enumerate(zip(ids, arms, variants, strict=True)):
        shown[case][arm] = variant
        if len(shown[case]) > 1:
            raise InputError(
                f"{table.where(row)}: this patient has another {' or '.join(read)} in an earlier row. --group "
                "compares different patients. If each case was shown in several versions, use --factor in its place."
            )
    contrasts = main_effects([factor for factor, _ in read.values()])
    cases = [PairedCase(id=case, arms=own) for case, own in shown.items()]
    return Design(models, ids, arms, described, arms[0], contrasts, cases)


def _row_names(table: InputTable, models: list[str], notices: list[str], study: CollectedStudy) -> list[str]:
    if not study.cluster:
        fact = "Each row is taken to be a different patient."
        notices.append(
            Notice(fact, "If a patient can have several, name their column with --cluster.", share=True)
        )
    counts: Counter[str] = Counter()
    names = []
    for model in models:
        counts[model] += 1
        names.append(f"{model}, {counts[model]}" if study.by or table.model_column else str(counts[model]))
    return [f"entry {name}" for name in names]


def _models(study: CollectedStudy, table: InputTable, arms: list[str], notices: list[str]) -> list[str]:
    if study.by:
        return one_spelling(table, study.by, notices)
    if table.model_column:
        # A log's models are kept apart, unless they are the arms.
        models = table.texts(table.model_column)
        if all(models) and len(set(zip(cycle(models), arms))) > len(set(models)):
            return models
    return [study.table.name] * len(table.rows)
