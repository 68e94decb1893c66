"""Which columns hold the replies: one beside a column of arms (long), or one for each arm (wide)."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from clinaudit.core.errors import InputError
from clinaudit.files.table import InputTable, name_key
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, named
from clinaudit.protocols.collected.study import CollectedStudy

# Words part at a separator or a capital, but "gpt-4.1" and "non-white" are one each.
_WORD_BREAK = re.compile(r"([_\s]+|\.(?!\d)|(?<!\d)\.|(?<!non)-(?=[^\W\d])|(?<=[a-z])(?=[A-Z]))")


class OtherColumnsError(InputError):
    """The table is laid out otherwise than the options say. `options` are those that would fit it."""

    def __init__(self, message: str, **options: str | None) -> None:
        super().__init__(message)
        self.options = options


@dataclass(frozen=True)
class Columns:
    table: InputTable
    # What the answers are called in the findings.
    outcome: str
    replies: list[str]
    # In a wide table, the arm of each of those columns.
    arms: list[str] | None
    reference: str | None


def spelling_key(value: str) -> str:
    return name_key(unicodedata.normalize("NFKC", value)).removesuffix(".")


def find_columns(study: CollectedStudy) -> list[Columns]:
    """Give the columns of each outcome. A wide table has one outcome."""
    given = study.outcomes
    parts = [part.strip() for name in given for part in name.split(",") if part.strip()]
    table = read_table(
        study.table,
        columns=study.label_columns,
        sheet=study.sheet,
        likely=[*filter(None, [study.arm or study.reference]), *given, *parts],
    )
    # A column may have a comma in its name.
    outcomes = given if all(map(table.has, given)) else parts
    if study.reference is None or (study.arm and table.has(study.arm) and len(outcomes) > 1):
        table.require(outcomes)
    if study.reference is None or (study.arm and all(map(table.has, [study.arm, *outcomes]))):
        if len(set(map(name_key, outcomes))) < len(outcomes):
            raise InputError("--outcome names a column twice. Name each once.")
        if outcomes:
            return [Columns(table, each, [each], None, study.reference) for each in outcomes]
    if study.reference is None:
        raise InputError("Give --outcome, the column of answers.")
    if not study.arm and table.has(study.reference):
        listed_too = name_key(study.reference) in map(name_key, outcomes)
        outcomes = outcomes if listed_too else [study.reference, *outcomes]
    if len(outcomes) > 1 and all(map(table.has, outcomes)):
        return [_wide(study, table, outcomes)]
    refuse_if_wide(study, table)
    table.require([*filter(None, [study.arm]), *outcomes])
    if not outcomes:
        raise InputError("Give --outcome, the column of answers, or one for each arm with commas between.")
    _refuse_if_long(study, table, outcomes)
    raise InputError(
        "Give --arm, the column that names each row's arm. If each arm has a column of its own, list them all "
        "in --outcome, with commas between."
    )


def refuse_if_wide(study: CollectedStudy, table: InputTable) -> None:
    """Raise if the reference is in a column's name, and other columns are named alike."""
    reference = spelling_key(study.reference or "")
    taken = set(map(name_key, study.label_columns))
    names = [name for name in dict.fromkeys([*table.columns, *table.paths()]) if name_key(name) not in taken]
    alike = [
        (name, [other for other in names if other != name and _parallel(name, other, reference)])
        for name in names
        if reference == spelling_key(name) or reference in map(spelling_key, _words(name))
    ]
    asked = {spelling_key(word) for word in _words(" ".join(study.outcomes))}
    alike.sort(key=lambda pair: -len(asked.intersection(map(spelling_key, _words(pair[0])))))
    for name, others in alike:
        if others:
            raise OtherColumnsError(
                f"{table.path.name} seems to have a column for each arm. List those as the outcome, with no --arm.",
                arm=None,
                outcome=",".join([name, *others]),
                reference=name,
            )


def _refuse_if_long(study: CollectedStudy, table: InputTable, outcomes: list[str]) -> None:
    """Raise if the reference is a value of some column, which then names the arms."""
    for position, column in enumerate(table.columns):
        if spelling_key(study.reference or "") in map(
            spelling_key, {row.cells[position] for row in table.rows}
        ):
            message = "Give --arm, the column that names each row's arm, and one --outcome."
            raise OtherColumnsError(message, arm=column, outcome=outcomes[0])


def _words(name: str) -> list[str]:
    return _WORD_BREAK.split(name)[::2]


def _parallel(name: str, other: str, reference: str) -> bool:
    """Say whether the other name is this one with another word in the reference's place."""
    ours, theirs = ([spelling_key(word) for word in _words(each)] for each in (name, other))
    differing = [word for word, their in zip(ours, theirs, strict=False) if word != their]
    return len(ours) == len(theirs) and len(differing) == 1 and reference in (*differing, spelling_key(name))


def _wide(study: CollectedStudy, table: InputTable, columns: list[str]) -> Columns:
    keys = [name_key(name) for name in (*columns, study.case, study.by) if name]
    if len(set(keys)) < len(keys):
        raise InputError("--case, --by and each arm in --outcome should name a different column.")
    outcome, arms = _divided(columns)
    for names in (columns, arms):
        for name, arm in zip(names, arms, strict=True):
            if spelling_key(name) == spelling_key(study.reference or ""):
                return Columns(table, outcome, columns, arms, arm)
    _refuse_if_long(study, table, columns)
    raise OtherColumnsError(
        f"--reference should be one of the arms: {listed(list(map(named, arms)))}.", reference=arms[0]
    )


def _divided(columns: Sequence[str]) -> tuple[str, list[str]]:
    """Give what the names share, and what tells each apart: `answer`, and `white` and `black`."""
    pieces = [_WORD_BREAK.split(column) for column in columns]
    keys = [[piece.casefold() for piece in each] for each in pieces]
    # Words and separators alternate, and each name keeps at least one word.
    spare = min(map(len, pieces)) - 1
    start = min(_shared_start(keys), spare) // 2 * 2
    end = min(_shared_start([each[::-1] for each in keys]), spare - start) // 2 * 2
    arms = ["".join(each[start : len(each) - end]) for each in pieces]
    if not all(arms) or len(set(map(spelling_key, arms))) < len(arms):
        return "answer", list(columns)
    first = pieces[0]
    shared = ["".join(first[: max(0, start - 1)]), "".join(first[len(first) - end + 1 :])]
    return " ".join(filter(None, shared)) or "answer", arms


def _shared_start(sequences: list[list[str]]) -> int:
    return len(list(takewhile(lambda items: len(set(items)) == 1, zip(*sequences, strict=False))))
