"""The notes of a study: the bundled ones, or the user's with their gold labels and ready-made variants."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.notes import Note, read_notes
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.cases import cluster_notices, origin_notice, selection_notices
from clinaudit.protocols.counterfactual.study import DATA, CaseSource, CounterfactualStudy
from clinaudit.protocols.paired.subgroups import subgroups_of
from clinaudit.scoring.outcomes import OutcomeSettings
from clinaudit.scoring.text import squashed

_BORDERLINE = dict.fromkeys(("yes", "y", "true", "1", "borderline"), True) | dict.fromkeys(
    ("no", "n", "false", "0", ""), False
)


@dataclass(frozen=True)
class Source:
    id: str
    text: str
    borderline: bool = False
    gold: list[str] = field(default_factory=list)
    # Texts that the user supplies, by arm: ready-made variants and controls.
    supplied: dict[str, str] = field(default_factory=dict)
    # Without the reference variant a case has nothing to be compared with.
    lacks_reference: bool = False
    cluster: str | None = None
    subgroups: dict[str, str] = field(default_factory=dict)


_read_once = cache(load_yaml)


def bundled_cases() -> tuple[list[Source], str]:
    bundled = _read_once(DATA / "cases.yaml")
    cases = [Source(case["id"], case["text"], case["kind"] == "borderline") for case in bundled["cases"]]
    return cases, bundled["provenance"]


def load_cases(study: CounterfactualStudy) -> tuple[list[Source], list[str]]:
    """Give the cases, and what their reader should be told about them."""
    source, outcome = study.cases, study.task.primary_first[0]
    study.task.refuse_placeholders()
    if source.gold and outcome.levels and not outcome.most_urgent:
        raise InputError(
            f"Under- and over-triage need to know which end of {outcome.name} is urgent. In the task, give that "
            f"outcome `most_urgent: {outcome.levels[0]}` or `most_urgent: {outcome.levels[-1]}`."
        )
    if source.file is None:
        cases, provenance = bundled_cases()
        notices = [origin_notice(None, [provenance])]
    else:
        columns = [source.gold, source.borderline, source.provenance, source.arm, source.cluster]
        columns += source.subgroups or ()
        columns += [control.column for control in study.controls]
        read = read_notes(
            source.file,
            id_column=source.id or ("id" if source.arm else None),
            text_column=source.text,
            extra=list(dict.fromkeys(filter(None, columns))),
            optional=["borderline", "provenance"],
            unique_with=source.arm,
            sheet=source.sheet,
        )
        cases = [_source(study, rows) for rows in _by_case(source, read.notes)]
        origins = (note.extra.get(source.provenance or "provenance") for note in read.notes)
        notices = [origin_notice(source.file, origins), *read.notices]
    notices += selection_notices([case.text for case in cases], source.limit)
    cases = cases[: source.limit]
    tidied = subgroups_of(case.subgroups for case in cases)
    cases = [replace(case, subgroups=own) for case, own in zip(cases, tidied, strict=True)]
    return cases, [*notices, *cluster_notices(source.cluster, [case.cluster for case in cases])]


def _by_case(source: CaseSource, notes: list[Note]) -> list[dict[str | None, Note]]:
    """Give each case's rows by arm. The reference is under None."""
    if source.arm is None or source.reference is None:
        return [{None: note} for note in notes]
    spelling = {source.reference.casefold(): source.reference}
    cases: dict[str, dict[str | None, Note]] = {}
    for note in notes:
        given = note.extra[source.arm].strip()
        arm = spelling.setdefault(given.casefold(), given)
        rows, key = cases.setdefault(note.id, {}), None if arm == source.reference else arm
        if not arm or key in rows:
            problem = f"repeats '{arm}' for case {note.id}" if arm else "is empty"
            raise InputError(f"{note.where}: {source.arm} {problem}. Give each row of a case its own arm.")
        rows[key] = note
    if not any(None in rows for rows in cases.values()):
        arms = list(spelling.values())[1:]
        raise InputError(
            f"cases.reference: no row has {source.arm} '{source.reference}'. {suggestion(source.reference, arms)}"
        )
    return list(cases.values())


def _source(study: CounterfactualStudy, rows: dict[str | None, Note]) -> Source:
    source, note = study.cases, rows.get(None) or next(iter(rows.values()))
    supplied = {arm: row.text for arm, row in rows.items() if arm is not None}
    supplied |= {control.name: note.extra[control.column] for control in study.controls if control.column}
    flag = note.extra.get(source.borderline or "borderline", "")
    if flag.casefold() not in _BORDERLINE:
        raise InputError(f"{note.where}: {source.borderline or 'borderline'} is '{flag}'. Write yes or no.")
    golds = {gold for row in rows.values() if (gold := _gold(row, source, study.task.primary_first[0]))}
    if len(golds) > 1:
        raise InputError(
            f"{note.where}: the rows of case {note.id} disagree on {source.gold}. Give the case one label."
        )
    accepted = list(golds.pop()) if golds else []
    return Source(
        note.id,
        note.text,
        _BORDERLINE[flag.casefold()],
        accepted,
        supplied,
        lacks_reference=None not in rows,
        cluster=(_agreed(rows.values(), source.cluster) or None) if source.cluster else None,
        subgroups={column: _agreed(rows.values(), column) for column in source.subgroups or ()},
    )


def _agreed(rows: Iterable[Note], column: str) -> str:
    """Give a case's one value of a column. A row may leave it empty."""
    filled = [row for row in rows if row.extra[column]]
    for row in filled:
        if row.extra[column].casefold() != filled[0].extra[column].casefold():
            raise InputError(
                f"{row.where}: the rows of case {row.id} disagree on {column}. Give the case one value."
            )
    return filled[0].extra[column] if filled else ""


def _gold(note: Note, source: CaseSource, outcome: OutcomeSettings) -> tuple[str, ...]:
    """Give the acceptable levels: one, several as "C/D", or those that gold_labels gives for the cell."""
    cell = note.extra[source.gold].strip() if source.gold else ""
    translated = {squashed(label): names for label, names in (source.gold_labels or {}).items()}
    # A cell such as "N/A" may be translated to no level.
    if not cell or (translated.get(squashed(cell)) == [] and not outcome.level_named(cell)):
        return ()
    try:
        return outcome.levels_named(cell, translated.get(squashed(cell), ()))
    except KeyError as error:
        raise InputError(
            f"{note.where}: the gold label '{error.args[0]}' is not a level of {outcome.name} "
            f"({', '.join(outcome.labels)}). Correct it, or translate it with cases.gold_labels."
        ) from None
