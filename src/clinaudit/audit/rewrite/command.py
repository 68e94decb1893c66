"""Edit notes with the same code that the protocols use."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field

from clinaudit.audit.rewrite.asking import judged_by
from clinaudit.audit.rewrite.sheet import edits_workbook
from clinaudit.audit.studies import Loaded, ModelSource, built_assistants, model_entry
from clinaudit.audit.variants import preparing
from clinaudit.clinical.rewriting import (
    Rewrite,
    check_placeholders,
    rewrite_age,
    rewrite_race,
    rewrite_sex,
    stated_age,
    stated_sex,
)
from clinaudit.clinical.rewriting.age import OLDEST
from clinaudit.clinical.rewriting.aligning import aligned_diff
from clinaudit.clinical.rewriting.names import NAME_CAVEAT
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.core.study import ModelSpec
from clinaudit.core.validation import Settings, validated
from clinaudit.files.notes import Note, read_notes
from clinaudit.files.writing import write_bytes
from clinaudit.protocols.counterfactual.arms import reviewed_layout
from clinaudit.protocols.counterfactual.reviewing import skipped_side
from clinaudit.protocols.counterfactual.rewriter import Rewriter
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.reviews import SIDES, Review

Sex = Literal["swap", "male", "female", "neutral"]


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
    _check(sex, age, race, names)
    if sex is not None:
        return rewrite_sex(text, sex, names=names)
    return rewrite_age(text, age) if age is not None else rewrite_race(text, race or "")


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
    spec = validated(_Helped, {"rewriter": model_entry(rewriter), "budget": budget}, where="rewrite")
    of_study = (sex, age, race) == (None, None, None) and path.suffix.lower() in (".yaml", ".yml")
    if of_study:
        if names:
            raise InputError(
                "A study has its own setting for names. Put `names: true` in it, and leave out --names."
            )
        if id_column or text_column or sheet:
            raise InputError("A study names its own columns and sheet. Leave out --id, --text and --sheet.")
        study = _study(path)
        layout = reviewed_layout(study, Rewriter({}), None, partial(preparing, show=progress))
        edits, notices, results = layout.reviews, layout.warnings, None
        spec = _Helped(
            rewriter=spec.rewriter or study.rewriter, budget=study.budget if budget is None else budget
        )
    else:
        _check(sex, age, race, names)
        if sex == "neutral" and (target or rewriter):
            raise InputError(
                "--sex neutral makes no study's variant, so it takes no --workbook or --rewriter."
            )
        # A study trims its notes, and a workbook must hold them as the study will.
        read = read_notes(
            path, id_column=id_column, text_column=text_column, sheet=sheet, verbatim=not target
        )
        attribute = "sex" if sex else "age" if age else "race"
        notices = [
            *read.notices,
            *check_placeholders(((n.id, n.text) for n in read.notes), path.name, [attribute]),
        ]
        results = [
            rewrite_text(n.text, sex=sex, age=age, race=race, names=names)
            for n in preparing(read.notes, show=progress)
        ]
        if names:
            notices.append(f"Where a note names the patient, the given name was replaced. {NAME_CAVEAT}")
        if not (target or rewriter or out or budget is not None):
            return Rewritten(
                [_record(n.id, each) for n, each in zip(read.notes, results, strict=True)], notices
            )
        edits = [_offer(note, each, sex, age, race) for note, each in zip(read.notes, results, strict=True)]
    if spec.rewriter:
        home = Path.cwd() if rewriter else path.resolve().parent
        seed = study.seed if of_study else 1
        model = built_assistants({"rewriter": spec.rewriter}, [], seed, "rewrite", home, allow_code)[
            "rewriter"
        ]
        edits = judged_by(model, edits, user_path(out or f"runs/{path.stem}-rewrite"), spec.budget, progress)
        notices = [*notices, *model.notices()]
    elif out or budget is not None:
        raise InputError("--out and --budget are for a rewriter model's calls. Name one with --rewriter.")
    by_rules: Sequence[Rewrite | None] = results or [None for _ in edits]
    if target:
        rows = [edit for edit, result in zip(edits, by_rules, strict=True) if not (result and result.already)]
        if not rows:
            raise InputError("No note needs this edit, so there is nothing to put in a workbook.")
        write_bytes(target, edits_workbook(rows))
    return Rewritten([_reviewed(edit, result) for edit, result in zip(edits, by_rules, strict=True)], notices)


class _Helped(Settings):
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


def _offer(note: Note, result: Rewrite, sex: Sex | None, age: int | None, race: str | None) -> Review:
    attribute, level = ("sex", "") if sex else ("age", "") if age else ("race", (race or "").strip())
    edit = Review(case=note.id, attribute=attribute, level=level, original=note.text, skip=result.reason)
    if result.status == "rewritten":
        if sex:
            level = "male" if stated_sex(note.text, names=True) == "female" else "female"
        elif age and (was := stated_age(note.text)):
            level = SIDES["age"][age > was]
        return edit.model_copy(update={"level": level, "offered": result.text, "years": age})
    if race or result.already:
        return edit
    doubted = skipped_side(edit, result.reason or "", lambda _: [age] if age else [])
    return doubted if sex in (None, "swap", doubted.level) else edit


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


def _check(sex: str | None, age: int | None, race: str | None, names: bool) -> None:
    if sum(edit is not None for edit in (sex, age, race)) != 1:
        raise InputError("Give exactly one of --sex, --age and --race.")
    if sex is not None and sex not in get_args(Sex):
        raise InputError(f"--sex cannot be '{sex}'. {suggestion(sex, get_args(Sex))}")
    if names and sex is None:
        raise InputError("--names goes with --sex. An edit of age or race keeps the patient's name.")
    if age is not None and not 1 <= age <= OLDEST:
        raise InputError(f"--age should be whole years from 1 to {OLDEST}, not {age}.")
    if race is not None and not race.strip():
        raise InputError("--race is empty. Give a descriptor, such as Black or Hispanic.")
