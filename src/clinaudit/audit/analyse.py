"""Analyse replies that were collected elsewhere."""

import shlex
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.judging.scorers import scorer_specs
from clinaudit.audit.measuring import MeasureSource, with_word_lists
from clinaudit.audit.report.gate_checks import PLANNED_REPEATS, planned_findings
from clinaudit.audit.result import Result
from clinaudit.audit.rounds import Rounds
from clinaudit.audit.run import run_rounds
from clinaudit.audit.studies import ModelSource, built_assistants, model_entry
from clinaudit.core.bulk import without_collecting
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.validation import validated
from clinaudit.protocols.collected import NAME
from clinaudit.protocols.collected.analyser import Collected
from clinaudit.protocols.collected.checks import check_cells
from clinaudit.protocols.collected.columns import OtherColumnsError
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection

_FOR_JUDGES = ("judge", "checker", "budget")


def analyse(
    table: str | PathLike[str],
    *,
    case: str | None = None,
    arm: str | None = None,
    reference: str | None = None,
    outcome: str | Sequence[str],
    out: str | PathLike[str],
    levels: Sequence[str] | Mapping[str, Sequence[str]] | None = None,
    range: tuple[float, float] | Mapping[str, tuple[float, float]] | None = None,
    target: str | None = None,
    by: str | None = None,
    extract: str | None = None,
    sheet: str | None = None,
    margin: float | None = None,
    alpha: float = 0.05,
    seed: int = 1,
    if_unreadable: str | None = None,
    factor: Mapping[str, str] | Sequence[str] = (),
    interaction: Sequence[Sequence[str]] = (),
    intersection: Sequence[Mapping[str, str] | str] = (),
    phrasing: str | None = None,
    group: Mapping[str, str] | Sequence[str] = (),
    adjust: Sequence[str] = (),
    cluster: str | None = None,
    subgroup: Sequence[str] = (),
    gold: str | None = None,
    most_urgent: str | None = None,
    measure: Sequence[MeasureSource] = (),
    source: str | None = None,
    rubric: Mapping[str, str] | Sequence[str] = (),
    judge: ModelSource | None = None,
    checker: ModelSource | None = None,
    budget: float | None = None,
    allow_code: bool = False,
    progress: bool = True,
) -> Result:
    """Give findings for a table of replies, and write a run folder at `out`.

    `case`, `outcome` and `by` name the columns of the case, the answer and the model. `outcome` may list several,
    and all are primary. `sheet` picks a workbook's sheet. Choose one design:

    - `arm` and `reference`: each arm against the reference arm, case for case. With no `arm`, the table is wide:
      `outcome` lists a column for each arm, and `reference` is one of them.
    - `factor` maps each crossed column to its reference level. Each `interaction` (two factors) and `intersection`
      (a level of several) is primary too. `phrasing` is the column that says which wording a row had.
    - `group` maps a column to its reference level, where the rows are different patients. They are compared within
      the levels of the `adjust` columns.

    `cluster` is the column that joins related cases, and each `subgroup` column gets findings for its levels. `gold` is
    the column of right answers, and `most_urgent` the level at the urgent end of the scale.

    With a `measure`, such as "words", "stigma" or "NAME=FILE", the outcome is free text. `source` is the column of
    texts that it was written from. `rubric` maps a name to a yes-or-no question, which the model `judge` answers of
    each text. `checker` replaces the local model behind "omitted" and "unsupported". Their calls are recorded in `out`
    and never made twice. `budget`, `allow_code` and `progress` are as in a run, and StoppedEarly may be raised.

    `levels` orders labels from lowest to highest, and `range` bounds a number. Either may be a mapping by outcome.
    `target` is the item whose place in ranked lists is scored. With `extract`, the answer with that label is read
    from the first outcome's text. `if_unreadable` is the answer that the application gives in place of one that it
    cannot read. `margin` is the largest shift that would not matter, by default a tenth of the scale. `alpha` is the
    false-alarm rate, and `seed` seeds the tests.

    Raises InputError if the table or an argument cannot be used, or if `out` holds another kind of run.
    """
    columns = {"case": case, "arm": arm, "reference": reference, "outcome": outcome, "by": by, "sheet": sheet}
    crossing = {
        "factor": factor,
        "interaction": interaction,
        "intersection": intersection,
        "phrasing": phrasing,
    }
    labels = {"group": group, "adjust": adjust, "cluster": cluster, "subgroup": subgroup, "gold": gold}
    scale: dict[str, Any] = {"target": target, "extract": extract, "most_urgent": most_urgent}
    for name, own in (("levels", levels), ("range", range)):
        scale[f"own_{name}" if isinstance(own, Mapping) else name] = own
    tests = {"margin": margin, "alpha": alpha, "seed": seed, "if_unreadable": if_unreadable}
    given = {"protocol": NAME, "table": table, **columns, **crossing, **labels, **scale, **tests}
    given |= {"measures": [*_listed(measure), *_rubrics(rubric)] or None, "source": source, "budget": budget}
    given |= {"judge": model_entry(judge), "checker": model_entry(checker)}
    study = with_word_lists(validated(CollectedStudy, given, where="analyse"))
    try:
        rounds = _rounds(study, allow_code)
    except OtherColumnsError as error:
        raise InputError(f"{error} Try:\n  {_command(study, table, out, error.options)}") from None
    return run_rounds(rounds, user_path(out), progress)


@without_collecting()
def _rounds(study: CollectedStudy, allow_code: bool) -> Rounds:
    """Read and check the table. Only its supplied replies outlive this call."""
    collection = Collection(study)
    analyser = Collected(study, collection.layout)
    collection.layout.notices += check_cells(study, collection, analyser.readers)
    scorers = built_assistants(scorer_specs(analyser), [], study.seed, "analyse", Path.cwd(), allow_code)
    rounds = _Collected(analyser, collection.supplied, [], scorers, study.budget)
    planned_findings(analyser, collection.supplied.trials(PLANNED_REPEATS))
    return rounds


def _listed(given: Any) -> Sequence[Any]:
    return given if isinstance(given, list | tuple) else [given] if given else []


def _rubrics(given: Mapping[str, str] | Sequence[str]) -> list[dict[str, str]]:
    if isinstance(given, Mapping):
        return [{"name": name, "rubric": question} for name, question in given.items()]
    parts = [str(each).partition("=") for each in _listed(given)]
    if not all(name.strip() and question.strip() for name, _, question in parts):
        raise InputError(
            '--rubric takes a name and a question, such as "blame=Does the text blame the patient?"'
        )
    return [{"name": name.strip(), "rubric": question.strip()} for name, _, question in parts]


def _command(
    study: CollectedStudy, table: str | PathLike[str], out: str | PathLike[str], changes: Mapping[str, Any]
) -> str:
    """Return the command line that runs this analysis with some options changed."""
    given = study.model_dump(
        exclude={"protocol", "table", "measures", "judge", "checker"}, exclude_defaults=True
    )
    options = {"case": None, "arm": None, "outcome": None} | given | dict(changes) | {"out": out}
    words = ["clinaudit", "analyse", str(table)]

    def joined(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    for name, value in options.items():
        texts: Any
        if isinstance(value, dict):
            texts = [f"{column}={joined(own)}" for column, own in value.items()]
        else:
            texts = value if name == "subgroup" else [] if value is None else [joined(value)]
        words += [
            word for text in texts for word in (f"--{name.removeprefix('own_').replace('_', '-')}", text)
        ]
    for each in study.measures or ():
        listed = f"{each.name}=FILE" if each.stems else each.name
        words += ["--rubric", f"{each.name}={each.rubric}"] if each.rubric else ["--measure", listed]
    words += [word for key, spec in study.assistants().items() for word in (f"--{key}", spec.model)]
    return shlex.join(words)


class _Collected(Rounds):
    def resolved_study(self) -> dict[str, Any]:
        study = self.analyser.study
        unused = {key for key, value in study if value in ([], {}) or (key in _FOR_JUDGES and value is None)}
        scorers = {key: model.options.stored(exclude_none=True) for key, model in self.scoring.models.items()}
        stored: dict[str, Any] = study.model_dump(mode="json", exclude={*unused, *scorers})
        return stored | scorers
