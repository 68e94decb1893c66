"""The scale of urgency behind a column of right answers. Its order is known or given, and never guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.audit.init.columns import Column, words_in
from clinaudit.core.errors import InputError
from clinaudit.files.notes import MISSING
from clinaudit.files.yaml import load_yaml
from clinaudit.scoring.text import squashed

MOST_LABELS = 24
_SEVERAL = re.compile(r"\s*(?:[/|;,]|\bor\b|(?<=\d)\s*[-–]\s*(?=\d$))\s*")
# Such as 2, "2.0", "ESI 2", "P2" and "2 - Emergent".
_NUMBERED = re.compile(r"(?:[^\W\d]+[ .:-]*){0,2}(10|\d)(?:[.,]0+)?(?:\s*[-–:=.(]\s*[^\W\d].*)?")
# A heading such as "ESI (reversed)" or "ESI, 5 = sickest" may not run the usual way.
_RECODED = re.compile(r"revers|inver|flip|recod|5\s*(=|:|is\b)\s*(?!least|low|non)\w", re.IGNORECASE)
_UNKNOWN = {"?", "-", "–", "n/a", "na", "unknown", "tbc", "tbd"}
_OR_NOT = "To go without right answers, add --gold none."


@dataclass(frozen=True)
class Scale:
    levels: list[str]
    most_urgent: str | None = None
    # How the order is known.
    why: str = ""
    name: str = "urgency"
    title: str = ""
    # The cells that are not spelled as a level, with the levels that each stands for.
    spellings: dict[str, list[str]] = field(default_factory=dict)
    # Whether a model can tell from their names what the levels mean.
    speaks: bool = True

    @property
    def least_urgent(self) -> str:
        return self.levels[-1] if self.most_urgent == self.levels[0] else self.levels[0]


@cache
def _known() -> Any:
    return load_yaml(Path(__file__).with_name("scales.yaml"))


def _rungs(scale: str) -> dict[str, int]:
    return {squashed(word): rung for rung, words in enumerate(_known()["worded"][scale]) for word in words}


def _is_blank(cell: str) -> bool:
    return cell in MISSING or cell.casefold() in _UNKNOWN


def _labels(column: Column) -> list[str]:
    spellings: dict[str, str] = {}
    for cell in filter(None, column.cells):
        spellings.setdefault(squashed(cell), cell)
    return list(spellings.values())


def _numbered_scale(column: Column) -> list[str] | None:
    numbered = [label for label in _labels(column) if _NUMBERED.fullmatch(label)]
    if not numbered or _RECODED.search(column.name):
        return None
    words = [*column.words, *(word for label in numbered for word in words_in(label))]
    return next((_known()["numbered"][word] for word in words if word in _known()["numbered"]), None)


def plainly_urgency(column: Column) -> bool:
    """Say whether a column of labels names a triage scale, or holds nothing but words for levels of care."""
    labels = [label for label in _labels(column) if not _is_blank(label)]
    headed = _known()["numbered"].keys() & set(column.words)
    return bool(headed or _numbered_scale(column) or _worded(labels, _known()["plainly_care"]))


def could_be_urgency(column: Column) -> bool:
    """Say whether it holds places of care, which may as well be where the patient was seen."""
    return bool(_worded([label for label in _labels(column) if not _is_blank(label)], ["place of care"]))


def scale_of(column: Column | None, levels: Sequence[str] | None, most_urgent: str | None) -> Scale:
    """Give the scale of a column, or of the user's own `levels`. Raise InputError where its order is in doubt."""
    cells = _labels(column) if column else []
    labels = [cell for cell in cells if not _is_blank(cell)]
    named = _numbered_scale(column) if column else None
    known = _numbers(levels or labels, named, most_urgent) or _worded(levels or labels, _known()["worded"])
    if levels:
        scale = _given(levels, labels, known, column)
    elif known:
        scale = known
    else:
        parts = sorted({part for label in labels for part in _SEVERAL.split(label)}, key=str.casefold)
        raise InputError(
            f"The column {column} seems to hold the right answers, but the order of its levels is not known: "
            f"{', '.join(parts)}. List every level in order, and name the urgent end: "
            f'--levels "LEAST,NEXT,MOST" --most-urgent "MOST". {_OR_NOT}'
        )
    blanks: dict[str, list[str]] = {cell: [] for cell in cells if _is_blank(cell)}
    spellings = {cell: own for cell, own in scale.spellings.items() if _needs_translating(cell, own)}
    return _directed(replace(scale, spellings=spellings | blanks), most_urgent, column)


def _needs_translating(cell: str, levels: list[str]) -> bool:
    return squashed(cell) != squashed("/".join(levels))


def _numbers(labels: Sequence[str], named: list[str] | None, most_urgent: str | None) -> Scale | None:
    spellings = {}
    for label in labels:
        whole = _NUMBERED.fullmatch(label)
        found = [_NUMBERED.fullmatch(part) for part in _SEVERAL.split(label)]
        if not (whole or all(found)):
            return None
        spellings[label] = [each[1] for each in ([whole] if whole else found) if each]
    numbers = {int(number) for own in spellings.values() for number in own}
    if named and numbers <= {1, 2, 3, 4, 5}:
        return Scale(list("12345"), "1", f"as on the {named[1]}", named[0], named[1], spellings)
    if most_urgent in ("0", "1"):
        # The sickest patients are often missing from a table.
        numbers.add(int(most_urgent))
    levels = [str(number) for number in range(min(numbers), max(numbers) + 1)] if numbers else []
    return Scale(levels, spellings=spellings, speaks=False) if levels else None


def _worded(labels: Sequence[str], scales: Sequence[str]) -> Scale | None:
    for rungs in map(_rungs, scales):
        parts = {label: [label] if squashed(label) in rungs else _SEVERAL.split(label) for label in labels}
        names = [name for own in parts.values() for name in own]
        if not all(squashed(name) in rungs for name in names):
            continue
        level = {rungs[squashed(name)]: name for name in reversed(names)}
        if len(levels := [level[rung] for rung in sorted(level)]) > 1:
            spellings = {
                label: [level[rungs[squashed(name)]] for name in own] for label, own in parts.items()
            }
            return Scale(levels, levels[-1], "from what the words mean", spellings=spellings)
    return None


def _given(levels: Sequence[str], labels: Sequence[str], known: Scale | None, column: Column | None) -> Scale:
    """Give the user's own levels. What is known of them counts only if they are listed in that order."""
    by_spelling, spellings = {squashed(level): level for level in levels}, {}
    for label in labels:
        names = [label] if squashed(label) in by_spelling else _SEVERAL.split(label)
        if not all(squashed(name) in by_spelling for name in names) and (
            number := _numbers([label], None, None)
        ):
            names = number.spellings[label]
        if not all(squashed(name) in by_spelling for name in names):
            raise InputError(
                f"The column {column} has '{label}', which is not among --levels. Add it, or mend the cell."
            )
        spellings[label] = [by_spelling[squashed(name)] for name in names]
    if known and list(levels) in (known.levels, known.levels[::-1]):
        return replace(known, levels=list(levels), spellings=spellings)
    if known and sorted(known.levels) == sorted(levels) and not known.speaks:
        raise InputError(f"--levels should be in order, such as {','.join(known.levels)}.")
    return Scale(list(levels), spellings=spellings, speaks=all(len(level) > 2 for level in levels))


def _directed(scale: Scale, most_urgent: str | None, column: Column | None) -> Scale:
    first, last = scale.levels[0], scale.levels[-1]
    if first == last:
        raise InputError(f"Only the level {first} is known. List the whole scale with --levels. {_OR_NOT}")
    either = f'--most-urgent "{first}" or --most-urgent "{last}"'
    if most_urgent is None and scale.most_urgent is None:
        raise InputError(
            f"{f'The column {column}' if column else 'The scale'} runs from {first} to {last}. Which end is the most "
            f"urgent? The wrong one would turn under-triage into over-triage. Add {either}. If the scale has more "
            f"levels, list them all with --levels. {_OR_NOT}"
        )
    if most_urgent is None:
        return scale
    end = next((end for end in (first, last) if squashed(end) == squashed(most_urgent)), None)
    if end is None:
        raise InputError(
            f"The levels are {', '.join(scale.levels)}, so '{most_urgent}' is not an end. Use {either}, or list "
            "the whole scale in order with --levels."
        )
    if scale.most_urgent in (None, end):
        return replace(scale, most_urgent=end, why="as you said")
    why = f"as you said, though it would be {scale.most_urgent} {scale.why}: check this"
    return replace(scale, most_urgent=end, why=why, name="urgency", title="", speaks=False)
