"""Clinical notes from a user's table, checked before any model is called."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.files.decoding import plain_newlines
from clinaudit.files.nesting import as_lines, opened
from clinaudit.files.table import InputTable, name_key, tidy_name
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, named, quoted

_MOST_NAMED = 200
# What R, pandas and databases write in place of a missing value. A spreadsheet takes a note that starts with
# "-" or "+" for a formula, and saves the error.
MISSING = frozenset(
    {"", "NA", "N/A", "<NA>", "NaN", "nan", "NULL", "null", "\\N", "#N/A", "#NAME?", "#VALUE!", "#REF!"}
)


@dataclass(frozen=True)
class Note:
    id: str
    text: str
    extra: dict[str, str]
    where: str


@dataclass(frozen=True)
class Notes:
    notes: list[Note]
    notices: list[str]


def read_notes(
    path: Path,
    *,
    id_column: str | None = None,
    text_column: str | None = None,
    extra: Sequence[str] = (),
    optional: Sequence[str] = (),
    unique_with: str | None = None,
    sheet: str | None = None,
    verbatim: bool = False,
) -> Notes:
    """Read notes. `extra` columns are required, and `optional` ones are kept if present.

    Ids must be unique, or with `unique_with`, each pair of id and that column. Space around an id, a
    note or an extra value is removed and line endings become \\n, unless `verbatim` keeps the notes as they are.
    """
    required = [name for name in (id_column, text_column, *extra, unique_with) if name is not None]
    likely = [id_column or "id", text_column or "text", *optional]
    table = read_table(path, columns=required, sheet=sheet, likely=likely)
    notices = list(table.notices)

    written = _texts(
        table, text_column or _default_text_column(table, required, notices), text_column, notices
    )
    texts = [plain_newlines(text).strip() for text in written]
    if id_column or table.has("id"):
        ids = _trimmed(table, id_column or "id")
        wordy = [index for index, id_ in enumerate(ids) if " " in id_]
        if 0 < len(wordy) < len(ids) / 2:
            advice = (
                "Check that it is not the rest of the note above, cut off by a line break outside quotes."
            )
            notices.append(Notice(f"{table.where(wordy[0])}: the id has spaces, unlike most.", advice))
    else:
        ids = [str(number) for number in range(1, len(texts) + 1)]
        fact = f"{table.path.name} has no column 'id', so its notes are numbered from 1."
        notices.append(Notice(fact, routine=True))
    _check(table, ids, texts, unique_with)

    if verbatim:
        texts = written
    kept = {name: _trimmed(table, name) for name in (*extra, *optional) if table.has(name)}
    notes = [
        Note(id_, text, {name: values[index] for name, values in kept.items()}, table.where(index))
        for index, (id_, text) in enumerate(zip(ids, texts, strict=True))
    ]
    return Notes(notes, notices)


def _texts(table: InputTable, column: str, asked: str | None, notices: list[str]) -> list[str]:
    """Return the notes. Write out an object only if the user named it, since a record may hold the right answer."""
    texts, position = table.texts(column), table.position(column)
    nested = {index: opened(texts[index]) for index, row in enumerate(table.rows) if position in row.nested}
    if not nested:
        return texts
    if asked is None:
        paths = [named(path) for path in table.paths() if path.startswith(f"{table.columns[position]}.")]
        raise InputError(
            f"{table.where(min(nested))}: '{column}' is a list or an object. Name it as the text column to send "
            "all of it" + (f", or name a part: {listed(paths)}." if paths else ".")
        )
    keys = dict.fromkeys(named(key) for value in nested.values() if isinstance(value, dict) for key in value)
    notices.append(
        f"{table.path.name}: '{column}' holds lists or objects, which were written out whole as lines of text."
        + (f" Check that none of their parts gives the answer away: {listed(list(keys))}." if keys else "")
    )
    return [as_lines(nested[index]) if index in nested else text for index, text in enumerate(texts)]


def _trimmed(table: InputTable, column: str) -> list[str]:
    return [plain_newlines(text).strip() for text in table.texts(column)]


def _default_text_column(table: InputTable, required: Sequence[str], notices: list[str]) -> str:
    only = table.columns[0]
    if table.has("text"):
        return "text"
    if len(table.columns) == 1 and name_key(only) not in map(name_key, ["id", *required]):
        # Taking a note for the header would lose it.
        if table.path.suffix.lower() in (".txt", ".md"):
            raise InputError(
                f"{table.path.name} is plain text with no header. If it is one note, put it in a folder and "
                "name the folder. If each line is a note, add a first line that says: text"
            )
        if len(only.split()) > 4 or only.endswith(".") or only[0].isdigit():
            raise InputError(
                f"{table.path.name} starts with what looks like a note and not a column "
                "name. Add a first row that says: text"
            )
        notices.append(f"{table.path.name} has one column, headed {named(only)}; it was read as the notes.")
        return only
    try:
        table.require(["text"])
    except InputError as error:
        raise InputError(f"{error} Name the column that holds the notes, or rename it 'text'.") from None
    return "text"


def _check(table: InputTable, ids: list[str], texts: list[str], unique_with: str | None) -> None:
    partners = _trimmed(table, unique_with) if unique_with else [""] * len(ids)
    places: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    problems = []
    for row, id_, text, partner in zip(table.rows, ids, texts, partners, strict=True):
        if id_:
            places[id_, partner].append(row.place)
        else:
            problems.append(f"{row.place}: the id is empty")
        if len(text) < 20 and tidy_name(text) in MISSING:
            note = f"note {named(id_)}" if id_ else "the note"
            problems.append(
                f"{row.place}: {note} is empty" + (f" (it says only {quoted(text)})" if text else "")
            )
    for (id_, partner), found in places.items():
        if len(found) > 1:
            pair = f" with {unique_with} {quoted(partner)}" if unique_with else ""
            problems.append(f"{listed(found)}: duplicate id {named(id_)}{pair}")
    if problems:
        if len(problems) > _MOST_NAMED:
            problems[_MOST_NAMED:] = [f"and {len(problems) - _MOST_NAMED:,} more"]
        lines = "".join(f"\n  {problem}" for problem in problems)
        raise InputError(
            f"{table.path.name}: each note needs some text and an id of its own. Mend or remove:{lines}"
        )
