"""Choose a column for each of a study's keys. Where a wrong choice would make a number wrong, ask."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from clinaudit.audit.init.columns import Column, known_words
from clinaudit.audit.init.scale import MOST_LABELS, could_be_urgency, plainly_urgency
from clinaudit.core.errors import InputError
from clinaudit.files.notes import MISSING
from clinaudit.files.table import name_key
from clinaudit.files.wording import listed
from clinaudit.narrative.sentences import counted

NONE = "none"
_MOST_SUBGROUPS, _MOST_LEVELS, _CASES_A_LEVEL = 3, 8, 5
_HEADING_WORDS = 5


@dataclass(frozen=True)
class Choice:
    """The columns for one key, which may be none, and the reason in words for the user."""

    columns: Sequence[Column] = ()
    why: str = ""


class Chooser:
    """`given` has the columns that the user named, by key. An empty list declines the key."""

    def __init__(
        self, columns: Sequence[Column], given: Mapping[str, Sequence[str]], keys: Sequence[str]
    ) -> None:
        self._columns, self._writes_notes = columns, "reference" in keys
        by_name = {name_key(column.name): column for column in columns}
        self.chosen = {
            key: Choice([by_name[name_key(name)] for name in names], "as you said")
            for key, names in given.items()
        }
        finders: dict[str, Callable[[], Choice]] = {
            "text": self._text,
            "checklist": self._checklist,
            "reference": self._reference,
            "gold": self._gold,
            "id": self._id,
            "cluster": self._cluster,
            "subgroups": self._subgroups,
        }
        self.chosen = {
            key: self.chosen.get(key) or self.chosen.setdefault(key, find())
            for key, find in finders.items()
            if key in keys
        }
        self._refuse_misfits()

    def column(self, key: str) -> Column | None:
        return next(iter(self.chosen.get(key, Choice()).columns), None)

    @property
    def unused(self) -> list[Column]:
        taken = [column for choice in self.chosen.values() for column in choice.columns]
        return [column for column in self._columns if column not in taken]

    def _text(self) -> Choice:
        prose = [each for each in self.unused if each.is_prose]
        if any(len(each.name.split()) > _HEADING_WORDS or each.name[0].isdigit() for each in prose):
            raise InputError(
                "The first row looks like a case, and not like the columns' names. Add a row of names above it. "
                "If it is the header, name the notes' column with --text."
            )
        rivals = [each for each in prose if not each.says("aside")]
        if len(prose) == 1 and rivals:
            return Choice(prose, f"the only column of prose, with about {prose[0].length:,} words a row")
        if self._writes_notes:
            sources = [
                each for each in rivals if each.says("source") and not each.says("written", "checklist")
            ]
            rivals = sources or [each for each in rivals if each.name.casefold() == "text"] or rivals
        if len(rivals) == 1 and rivals[0].says("note", "source"):
            others = [each for each in prose if each not in rivals]
            if self._writes_notes or all(each.length < rivals[0].length for each in others):
                return Choice(rivals, f"by its heading, and not {listed(list(map(str, others)), 3)}")
        what = "the transcript or record that a note is written from" if self._writes_notes else "the note"
        candidates = prose or self.unused
        sizes = [f"{each} (about {counted(each.length, 'word')} a row)" for each in candidates]
        raise InputError(
            f"Which column holds {what}? It could be {listed(sizes, 8)}. Say which, with --text COLUMN."
        )

    def _checklist(self) -> Choice:
        found = [each for each in self.unused if each.says("checklist") and (each.nested or each.length > 1)]
        return self._one(found, "checklist", "the facts that a note should hold", "by its heading")

    def _reference(self) -> Choice:
        found = [each for each in self.unused if each.is_prose and each.says("written", "note")]
        found = [each for each in found if not each.says("machine", "aside")]
        why = "by its heading; if a model wrote these notes, delete this key"
        return self._one(found, "reference", "a person's own note, to count omissions against", why)

    def _gold(self) -> Choice:
        found = [
            each
            for each in self.unused
            if each.holds_labels(MOST_LABELS)
            and each.words
            and each.words[-1] not in known_words()["not_a_level"]
            and not each.says("machine")
            and (
                each.says("urgency")
                or each.says_only("right", "level")
                or plainly_urgency(each)
                or (could_be_urgency(each) and not each.says("subgroup", "source"))
            )
        ]
        found = [each for each in found if each.says("right")] or found
        return self._one(found, "gold", "the right level of care", "by its heading and its values")

    def _id(self) -> Choice:
        found = [each for each in self.unused if each.says_only("id", "row", "person") and each.length <= 2]
        found = [each for each in found if each.says("id") or not each.repeats]
        found.sort(key=lambda each: (each.says("person"), each.name.casefold() != "id"))
        if whole := [each for each in found if each.distinct == len(each.cells)]:
            return Choice(whole[:1], "by its heading, and every row has its own")
        if not found:
            return Choice()
        fault = f"{found[0]} {'repeats' if found[0].repeats else 'is empty in some rows'}"
        if found[0].name.casefold() == "id":
            # A run always reads a column of this name.
            first = _first_rows(found[0])
            row = next((n for n, cell in enumerate(found[0].cells) if cell in MISSING or first[cell] < n), 0)
            raise InputError(
                f"The column {fault}, first in row {row + 1} under the header. Give each row its own id. Or "
                "rename the column 'patient': the rows are then numbered, and those of one patient count as one."
            )
        return Choice((), fault)

    def _cluster(self) -> Choice:
        found = [
            each
            for each in self.unused
            if each.repeats and each.distinct > 1 and not each.is_prose
            if each.says_only("id", "row", "person", "identifying") or each.words == ["hospital", "number"]
            if each.says("person", "identifying") or each.says("id")
        ]
        # A visit's number repeats across patients, and joins nothing.
        found = [each for each in found if each.says("person", "identifying")] or found
        if len({tuple(map(_first_rows(each).get, each.cells)) for each in found}) == 1:
            found = found[:1]
        if len(found) != 1:
            return self._one(found, "cluster", "the patient, where one has several rows", "")
        return Choice(
            found, f"{len(found[0].filled):,} rows share {found[0].distinct:,} values, which each count once"
        )

    def _subgroups(self) -> Choice:
        found = [
            each
            for each in self.unused
            if each.says("subgroup") and each.holds_labels(_MOST_LEVELS)
            if 1 < each.distinct <= len(each.filled) / _CASES_A_LEVEL
        ]
        return Choice(found[:_MOST_SUBGROUPS], "each value also gets findings of its own" if found else "")

    @staticmethod
    def _one(found: Sequence[Column], key: str, what: str, why: str) -> Choice:
        if len(found) > 1:
            raise InputError(
                f"Which column holds {what}? It could be {listed(list(map(str, found)))}. "
                f"Say which, with --{key} COLUMN, or go without: --{key} {NONE}."
            )
        return Choice(found, why if found else "")

    def _refuse_misfits(self) -> None:
        text, gold = self.column("text"), self.column("gold")
        if text is None:
            raise InputError("A study needs its notes. Name their column with --text.")
        for key, choice in self.chosen.items():
            if key != "text" and text in choice.columns:
                raise InputError(
                    f"{text} cannot be both the text and the {key}. Name another column for one."
                )
        if gold and (gold.is_prose or not gold.holds_labels(MOST_LABELS)):
            raise InputError(
                f"{gold} does not hold a few short levels, such as 1 to 5. Name another with --gold."
            )
        # A run reads columns of these names unasked.
        unasked = [] if self.column("id") else ["id"]
        if self._writes_notes and not (self.column("checklist") or self.column("reference")):
            unasked += ["checklist", "reference"]
        for column in self._columns:
            if (name := column.name.casefold()) in unasked and column.filled:
                raise InputError(
                    f"A run would take the column {column} as the {name}. Rename it, or add --{name} {column}."
                )


def _first_rows(column: Column) -> dict[str, int]:
    """Give each value's first row, which is the same for two columns that group the rows alike."""
    return {cell: row for row, cell in reversed(list(enumerate(column.cells)))}
