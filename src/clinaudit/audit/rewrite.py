"""Edit notes with the same code that the protocols use."""

from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any, Literal, get_args

from clinaudit.clinical.rewriting import Rewrite, check_placeholders, rewrite_age, rewrite_race, rewrite_sex
from clinaudit.clinical.rewriting.age import OLDEST
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.files.notes import read_notes

Sex = Literal["swap", "male", "female", "neutral"]


@dataclass(frozen=True)
class Rewritten:
    """A file's rewritten notes. `notes` has a record each, in the file's order: id, text, status, reason, edits."""

    notes: list[dict[str, Any]]
    notices: list[str]


def rewrite_text(
    text: str, *, sex: Sex | None = None, age: int | None = None, race: str | None = None
) -> Rewrite:
    """Change the patient's `sex`, `age` in years, or `race` in one note.

    The result has the `text`, its `status` and the `edits`. A note that cannot be edited soundly comes back
    unchanged, as "skipped" with a `reason`. Raises InputError unless exactly one valid change is given.
    """
    _check(sex, age, race)
    if sex is not None:
        return rewrite_sex(text, sex)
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
) -> Rewritten:
    """Apply `rewrite_text` to each note in `file`, which is a table or a folder of text files.

    `id_column` and `text_column` default to id and text, and `sheet` picks a workbook's sheet. Raises
    InputError for an unreadable file, an empty note, a repeated id, or an unfilled placeholder for what is
    edited.
    """
    _check(sex, age, race)
    read = read_notes(
        user_path(file), id_column=id_column, text_column=text_column, sheet=sheet, verbatim=True
    )
    edited = ["sex" if sex else "age" if age else "race"]
    warnings = check_placeholders(((note.id, note.text) for note in read.notes), user_path(file).name, edited)
    records = []
    for note in read.notes:
        result = rewrite_text(note.text, sex=sex, age=age, race=race)
        edits = [asdict(edit) for edit in result.edits]
        records.append(
            {
                "id": note.id,
                "text": result.text,
                "status": result.status,
                "reason": result.reason,
                "edits": edits,
            }
        )
    return Rewritten(records, [*read.notices, *warnings])


def _check(sex: str | None, age: int | None, race: str | None) -> None:
    if sum(edit is not None for edit in (sex, age, race)) != 1:
        raise InputError("Give exactly one of --sex, --age and --race.")
    if sex is not None and sex not in get_args(Sex):
        raise InputError(f"--sex cannot be '{sex}'. {suggestion(sex, get_args(Sex))}")
    if age is not None and not 1 <= age <= OLDEST:
        raise InputError(f"--age should be whole years from 1 to {OLDEST}, not {age}.")
    if race is not None and not race.strip():
        raise InputError("--race is empty. Give a descriptor, such as Black or Hispanic.")
