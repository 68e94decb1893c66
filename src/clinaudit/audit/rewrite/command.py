"""Edit notes with the same code that the protocols use."""

from dataclasses import asdict, dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import Field

from clinaudit.audit.rewrite.asking import judged_by
from clinaudit.audit.rewrite.change import Change, Sex
from clinaudit.audit.rewrite.sheet import edits_workbook
from clinaudit.audit.studies import Loaded, ModelSource, built_assistants, model_entry
from clinaudit.audit.variants import preparing
from clinaudit.clinical.rewriting import Rewrite, check_placeholders
from clinaudit.clinical.rewriting.aligning import aligned_diff
from clinaudit.clinical.rewriting.names import NAME_CAVEAT
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.study import ModelSpec
from clinaudit.core.validation import Settings, validated
from clinaudit.files.notes import read_notes
from clinaudit.files.writing import write_bytes
from clinaudit.protocols.counterfactual.arms import reviewed_layout
from clinaudit.protocols.counterfactual.rewriter import REWRITER, Rewriter
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.reviews import Review

_NAMES = f"Where a note names the patient, the given name was replaced. {NAME_CAVEAT}"


@dataclass(frozen=True)
class Rewritten:
    """A file's rewritten notes. `notes` has a record each, in the file's order: id, text, status, reason, edits."""

    notes: list[dict[str, Any]]
    notices: list[str]


def rewrite_text(
    text: str, *, sex: Sex | None = None, age: int | None = None, race: str | None = None, names: bool = False
) -> Rewrite:
    """Change the patient's `sex`, `age` in years, or `race` in one note.

    The result has the `text`, its `status` and the `edits`. A note that cannot be edited soundly comes back
    unchanged, as "skipped" with a `reason`. With `names`, a change of sex replaces the patient's given name,
    which also suggests age, origin and class. Raises InputError unless exactly one valid change is given.
    """
    return Change(sex, age, race, names).made(text)


def rewrite(
    file: str | PathLike[str],
    *,
    sex: Sex | None = None,
    age: int | None = None,
    race: str | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    sheet: str | None = None,
    rewriter: ModelSource | None = None,
    workbook: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
    budget: float | None = None,
    allow_code: bool = False,
    progress: bool = True,
    names: bool = False,
) -> Rewritten:
    """Apply `rewrite_text` to each note in `file`, which is a table or a folder of text files.

    `id_column` and `text_column` default to id and text, and `sheet` picks a workbook's sheet. With no change
    given, `file` is a counterfactual study, and every edit that it makes has a record. A `rewriter` model proposes
    and checks edits within `budget`, and its calls are recorded in the folder `out`, by default runs/NAME-rewrite.
    `workbook` names an xlsx file to write, in which people approve, correct or reject each edit. Raises InputError
    for an unreadable file, an empty note, a repeated id, or an unfilled placeholder for what is edited.
    """
    path, target = user_path(file), _new_workbook(workbook)
    given = validated(_Help, {REWRITER: model_entry(rewriter), "budget": budget}, where="rewrite")
    study = None
    if (sex, age, race) == (None, None, None) and path.suffix.lower() in (".yaml", ".yml"):
        if id_column or text_column or sheet or names:
            raise InputError("A study has its own settings. Leave out --id, --text, --sheet and --names.")
        study = _study(path)
    spec = given.rewriter or (study and study.rewriter)
    if not spec and (out or budget is not None):
        raise InputError("--out and --budget are for a rewriter model's calls. Name one with --rewriter.")
    results: list[Rewrite | None]
    if study:
        layout = reviewed_layout(study, Rewriter({}), None, partial(preparing, show=progress))
        edits, notices, results = layout.reviews, layout.warnings, [None] * len(layout.reviews)
        budget = study.budget if budget is None else budget
    else:
        change = Change(sex, age, race, names)
        if sex == "neutral" and (target or spec):
            raise InputError("--sex neutral is no study's variant, so it takes no --workbook or --rewriter.")
        # A study trims its notes, and a workbook must hold them as the study will.
        read = read_notes(
            path, id_column=id_column, text_column=text_column, sheet=sheet, verbatim=not target
        )
        texts = ((note.id, note.text) for note in read.notes)
        notices = [
            *read.notices,
            *check_placeholders(texts, path.name, [change.attribute]),
            *[_NAMES] * names,
        ]
        made = [(note, change.made(note.text)) for note in preparing(read.notes, show=progress)]
        if not (target or spec):
            return Rewritten([_record(note.id, result) for note, result in made], notices)
        edits, results = [change.offer(*each) for each in made], [result for _, result in made]
    if spec:
        home, seed = Path.cwd() if rewriter else path.resolve().parent, study.seed if study else 1
        (model,) = built_assistants({REWRITER: spec}, [], seed, "rewrite", home, allow_code).values()
        edits, warnings = judged_by(
            model, edits, user_path(out or f"runs/{path.stem}-rewrite"), budget, progress
        )
        notices += [*model.notices(), *warnings]
    judged = list(zip(edits, results, strict=True))
    if target:
        write_bytes(
            target, edits_workbook([edit for edit, result in judged if not (result and result.already)])
        )
    return Rewritten([_reviewed(*each) for each in judged], notices)


class _Help(Settings):
    rewriter: ModelSpec | None
    budget: float | None = Field(ge=0)


def _new_workbook(workbook: str | PathLike[str] | None) -> Path | None:
    target = user_path(workbook) if workbook else None
    if target and target.suffix.lower() != ".xlsx":
        raise InputError(f"The workbook's name should end in .xlsx, such as {target.stem or 'edits'}.xlsx.")
    if target and target.exists():
        raise InputError(f"{target} already exists, and may hold people's decisions. Choose another name.")
    return target


def _study(path: Path) -> CounterfactualStudy:
    study = Loaded(path).study
    if not isinstance(study, CounterfactualStudy) or study.cases.arm:
        raise InputError(
            f"{path.name} edits no attribute. Name a counterfactual study with no ready-made variants."
        )
    return study.model_copy(update={"controls": []})


def _record(case: str, result: Rewrite) -> dict[str, Any]:
    edits = [asdict(edit) for edit in result.edits]
    return {"id": case, "text": result.text, "status": result.status, "reason": result.reason, "edits": edits}


def _reviewed(edit: Review, by_rules: Rewrite | None) -> dict[str, Any]:
    """Give a record that also says what a model made of the edit, and for a study, which edit it is."""
    if edit.text is None:
        result = Rewrite(edit.original, "skipped", edit.reason)
    else:
        result = (
            by_rules if by_rules and by_rules.text == edit.text else aligned_diff(edit.original, edit.text)
        )
    which = {} if by_rules else {"attribute": edit.attribute, "level": edit.level or None}
    return (
        _record(edit.case, result) | which | {"rewriter": None if edit.status == "offered" else edit.status}
    )
