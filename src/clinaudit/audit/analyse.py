"""Analyse replies that were collected elsewhere."""

import shlex
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.folder import clear_results, opened, write_study
from clinaudit.audit.report.command import conclude
from clinaudit.audit.report.gate_checks import planned_findings
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.result import Result
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.trials import Reply, Trial, digest
from clinaudit.core.validation import validated
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.collected.analyser import NAME, Collected
from clinaudit.protocols.collected.columns import OtherColumnsError
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection
from clinaudit.store import history


def analyse(
    table: str | PathLike[str],
    *,
    case: str,
    arm: str | None = None,
    reference: str,
    outcome: str | Sequence[str],
    out: str | PathLike[str],
    levels: Sequence[str] | None = None,
    range: tuple[float, float] | None = None,
    target: str | None = None,
    by: str | None = None,
    extract: str | None = None,
    sheet: str | None = None,
    margin: float | None = None,
    alpha: float = 0.05,
    seed: int = 1,
    if_unreadable: str | None = None,
) -> Result:
    """Compare each arm of a table of replies with the reference arm, case for case, and write a run folder at `out`.

    `case`, `arm`, `outcome` and `by` name the columns of the case, the arm, the answer and the model.
    `reference` is the arm that the others are compared with. With no `arm`, the table is wide: `outcome` lists
    a column for each arm, and `reference` is one of them. `sheet` picks a workbook's sheet. A case's value is
    the mean of its valid rows.

    `levels` orders labels from lowest to highest; `range` bounds a number; `target` is the item whose place in
    ranked lists is scored. With `extract`, the answer with that label is read from the outcome's text.
    `if_unreadable` is the answer that the application gives in place of one that it cannot read. `margin` is
    the largest shift that would not matter, by default a tenth of the scale. `alpha` is the false-alarm rate,
    and `seed` seeds the tests.

    Raises InputError if the table or an argument cannot be used, or if `out` holds another kind of run.
    """
    columns = {"case": case, "arm": arm, "reference": reference, "outcome": outcome, "by": by, "sheet": sheet}
    scale = {"levels": levels, "range": range, "target": target, "extract": extract}
    tests = {"margin": margin, "alpha": alpha, "seed": seed, "if_unreadable": if_unreadable}
    given = {"protocol": NAME, "table": table, **columns, **scale, **tests}
    study = validated(CollectedStudy, given, where="analyse")
    try:
        collection = Collection(study)
    except OtherColumnsError as error:
        raise InputError(f"{error} Try:\n  {_command(study, table, out, error.options)}") from None
    analyser = Collected(study, collection.layout)
    collection.layout.notices += analyser.check(collection)
    replies = list(zip(collection.trials, collection.replies, strict=True))
    return conclude_supplied(analyser, replies, study.model_dump(mode="json"), user_path(out))


def _command(
    study: CollectedStudy, table: str | PathLike[str], out: str | PathLike[str], changes: Mapping[str, Any]
) -> str:
    """Return the command line that runs this analysis with some options changed."""
    given = study.model_dump(exclude={"protocol", "table"}, exclude_defaults=True)
    options = {"case": None, "arm": None, "outcome": None} | given | dict(changes) | {"out": out}
    words = ["clinaudit", "analyse", str(table)]
    for name, value in options.items():
        if value is not None:
            text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            words += [f"--{name.replace('_', '-')}", text]
    return shlex.join(words)


def conclude_supplied(
    analyser: Analyser[Any, Any], replies: Sequence[tuple[Trial, Reply]], study: dict[str, Any], folder: Path
) -> Result:
    """Record replies that no call was made for, so that the folder reports like any other, and conclude."""
    # The rows stand in for a model's identity, so a changed table never meets an earlier one's replies.
    rows = digest([[t.model, t.case, t.arm, r.text, *{r.status} - {"answered"}] for t, r in replies])
    identities = {trial.model: {"collected": trial.model, "rows": rows} for trial, _ in replies}
    documents = {"study": study, "materials": analyser.materials.model_dump(mode="json"), "models": []}
    trials = [trial for trial, _ in replies]
    planned_findings(analyser, trials)
    with opened(folder, create=True) as record:
        earlier = record.document("study")
        if earlier and (earlier["protocol"] != study["protocol"] or record.document("models")):
            raise InputError(f"{folder} holds a {earlier['protocol']} run. Choose another folder.")
        with record.transaction():
            history.begin(record, study)
            record.start_run(documents, identities.values())
            record.extend_plan(trials, identities)
            unanswered = [
                each for model in identities for each in record.pending(model, after=0, limit=len(replies))
            ]
            record.add_replies([(each.id, replies[each.position - 1][1]) for each in unanswered])
        clear_results(folder)
        write_study(folder, study)
        return conclude(StoredRun(record, analyser))
