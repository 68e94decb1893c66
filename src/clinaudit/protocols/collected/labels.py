"""What a table says of each case as a whole: its cluster, its subgroups and its gold label."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import TypeVar

from clinaudit.core.errors import InputError
from clinaudit.files.table import InputTable
from clinaudit.protocols.collected.columns import spelling_key
from clinaudit.protocols.collected.designs import Design
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.values import filled
from clinaudit.protocols.paired.layout import PairedCase
from clinaudit.protocols.paired.subgroups import subgroups_of
from clinaudit.scoring.outcomes import OutcomeSettings

_Label = TypeVar("_Label", bound=Hashable)


def label_cases(study: CollectedStudy, table: InputTable, design: Design, outcome: OutcomeSettings) -> None:
    """Give each case its labels. They may stand in all of its rows, or in only one."""
    if not (study.subgroup or study.cluster or study.gold):
        return

    def by_case(column: str, values: Sequence[_Label]) -> dict[str, _Label]:
        labels: dict[str, _Label] = {}
        for row, (case, value) in enumerate(zip(design.ids, values, strict=False)):
            if value and labels.setdefault(case, value) != value:
                raise InputError(
                    f"{table.where(row)}: {column} differs from an earlier row of the same case. Give a case one "
                    "value there, or name the column with --factor if it was varied."
                )
        return labels

    cells = {column: by_case(column, _spelt_alike(table.texts(column))) for column in study.subgroup}
    subgroups = subgroups_of(
        {column: own.get(case.id, "") for column, own in cells.items()} for case in design.cases
    )
    clusters = by_case(study.cluster, filled(table, study.cluster)) if study.cluster else {}
    golds = by_case(study.gold, _golds(table, study.gold, outcome)) if study.gold else {}
    if study.gold and not golds:
        raise InputError(f"The column {study.gold} is empty in every row. Fill it in, or leave out --gold.")
    for case, own in zip(design.cases, subgroups, strict=True):
        case.subgroups, case.cluster, case.gold = own, clusters.get(case.id), list(golds.get(case.id, ()))
    if study.group and study.cluster:
        _refuse_mixed_clusters(study, design.cases)


def _spelt_alike(texts: Sequence[str]) -> list[str]:
    spellings: dict[str, str] = {}
    return [spellings.setdefault(spelling_key(text), text.strip()) for text in texts]


def _golds(table: InputTable, column: str, outcome: OutcomeSettings) -> list[tuple[str, ...]]:
    accepted, golds = cache(outcome.levels_named), []
    for row, text in enumerate(map(str.strip, table.texts(column))):
        try:
            whole = outcome.level_named(text) or text.removesuffix(".0")
            golds.append(accepted(whole) if text else ())
        except KeyError:
            raise InputError(
                f"{table.where(row)}: the gold label in {column} is not a level of {outcome.name} "
                f"({', '.join(outcome.labels)}). Correct it, or empty the cell. Write several as C/D."
            ) from None
    return golds


def _refuse_mixed_clusters(study: CollectedStudy, cases: Sequence[PairedCase]) -> None:
    groups: dict[str | None, list[str]] = {}
    if any(groups.setdefault(case.cluster, list(case.arms)) != list(case.arms) for case in cases):
        raise InputError(
            f"Some {study.cluster} has rows in several groups, and --cluster is for rows of one patient. If it is a "
            f"site or a clinician, compare within it: --adjust {study.cluster}."
        )
