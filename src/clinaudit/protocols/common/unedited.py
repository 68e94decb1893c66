"""The notes that could not be edited, and how they differ. A verdict on the rest may not hold for them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from clinaudit.core.document import Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Scalar, Setting
from clinaudit.narrative.sentences import counted, shown_share
from clinaudit.protocols.common.cases import unquoted
from clinaudit.protocols.common.sections import report_section

# The reader is warned beside the verdict when this share of the notes is left out,
_MANY = 0.2
# or this share of the most urgent ones, if that is more than of the rest,
_MANY_URGENT = 0.1
# or this share of any group that has a few notes.
_MOST, _FEW = 0.5, 3
_AGES = {18: "under 18", 40: "18 to 39", 65: "40 to 64"}
_UNKNOWN = "not read"
_LEAD = (
    "A note that was not edited takes no part in that comparison, so no verdict covers it. Notes are not skipped at "
    "random, and a model may treat these differently. To cover them, write their variants yourself."
)


@dataclass(frozen=True)
class NoteFacts:
    """What is known of a note without asking any model. `groups` holds its gold label and declared subgroups."""

    words: int | None
    traits: Setting
    groups: Mapping[str, str]
    most_urgent: bool = False

    @cached_property
    def levels(self) -> dict[str, str]:
        age = self.traits.get("age")
        band = _UNKNOWN
        if isinstance(age, int | float):
            band = next((name for limit, name in _AGES.items() if age < limit), "65 and over")
        return {"stated sex": str(self.traits.get("sex") or _UNKNOWN), "stated age": band, **self.groups}


@dataclass(frozen=True)
class Reach:
    """The notes that one edit reached, and those that it skipped, each with the reason."""

    edit: str
    edited: Sequence[NoteFacts]
    skipped: Sequence[tuple[NoteFacts, str]]
    # Columns that tell it from the same edit in another setting.
    setting: Setting

    def within(self, groups: Mapping[str, str]) -> "Reach":
        edited = [note for note in self.edited if groups.items() <= note.groups.items()]
        skipped = [each for each in self.skipped if groups.items() <= each[0].groups.items()]
        return replace(self, edited=edited, skipped=skipped)

    @property
    def notes(self) -> int:
        return len(self.edited) + len(self.skipped)

    @cached_property
    def by_level(self) -> dict[tuple[str, str], tuple[int, int]]:
        """Count the edited and the skipped notes at each level of each characteristic."""
        edited = Counter(level for note in self.edited for level in note.levels.items())
        skipped = Counter(level for note, _ in self.skipped for level in note.levels.items())
        return {level: (edited[level], skipped[level]) for level in sorted(edited | skipped)}

    @cached_property
    def warning(self) -> str | None:
        """Say what the skips leave untested, if they are many or fall on the notes that matter most."""
        share, parts = len(self.skipped) / (self.notes or 1), []
        lost = sum(note.most_urgent for note, _ in self.skipped)
        urgent = lost + sum(note.most_urgent for note in self.edited)
        if lost and lost / urgent >= _MANY_URGENT and lost / urgent > share:
            parts.append(f"{lost:,} of the {urgent:,} most urgent")
        thinned = [
            (skipped, f"{skipped:,} of the {edited + skipped:,} with {name} {level}")
            for (name, level), (edited, skipped) in self.by_level.items()
            if skipped >= _FEW and skipped / (edited + skipped) >= max(_MOST, share + _MANY)
            if level != _UNKNOWN and not (parts and name == "gold")
        ]
        parts += [max(thinned)[1]] if thinned else []
        if share < _MANY and not parts:
            return None
        among = f", including {' and '.join(parts)}" if parts else ""
        return (
            f"The test of {self.edit} left out {len(self.skipped):,} of {counted(self.notes, 'note')} "
            f"({shown_share(share)}){among}, and says nothing about them."
        )


def with_reach(finding: Finding, reach: Reach) -> Finding:
    """Say on a finding how many of the notes that it is about were edited."""
    if not reach.notes:
        return finding
    warning = reach.warning
    return replace(
        finding,
        skipped_cases=len(reach.skipped),
        coverage=len(reach.edited) / reach.notes,
        skip_warning=warning,
        caveats=(warning, *finding.caveats) if warning else finding.caveats,
    )


def unedited_sections(reaches: Sequence[Reach]) -> list[Section]:
    if not (thinned := [each for each in reaches if each.skipped]):
        return []
    reasons: list[Row] = [
        _names(each) | {"reason": reason, "notes": count}
        for each in thinned
        for reason, count in Counter(unquoted(reason) for _, reason in each.skipped).most_common()
    ]
    tables = [
        Table(
            "unedited",
            "Notes edited and skipped",
            "Words and ages are medians.",
            [_summary(each) for each in reaches],
        ),
        Table(
            "unedited_groups",
            "Which notes were skipped",
            f"Sex and age are as the rules read them, and “{_UNKNOWN}” where they could not.",
            [row for each in thinned for row in _group_rows(each)],
            folded=True,
        ),
        Table(
            "unedited_reasons", "Why notes were skipped", "Each note counts once for an edit.", reasons, True
        ),
    ]
    return [report_section("Notes that were not edited", _LEAD, tables, "edit", "characteristic", "level")]


def _names(reach: Reach) -> Row:
    return {"edit": reach.edit, **reach.setting}


def _summary(reach: Reach) -> Row:
    sides = {"edited": reach.edited, "skipped": [note for note, _ in reach.skipped]}
    measured: dict[str, list[Scalar]] = {f"words_{side}": [n.words for n in sides[side]] for side in sides}
    measured |= {f"age_{side}": [n.traits.get("age") for n in sides[side]] for side in sides}
    known = {name: [each for each in own if isinstance(each, int | float)] for name, own in measured.items()}
    return {
        **_names(reach),
        **{side: len(notes) for side, notes in sides.items()},
        "skipped_rate": len(reach.skipped) / (reach.notes or 1),
        **{name: round(median(own)) if own else None for name, own in known.items()},
    }


def _group_rows(reach: Reach) -> Iterator[Row]:
    for (name, level), (edited, skipped) in reach.by_level.items():
        counts = {"edited": edited, "skipped": skipped, "skipped_rate": skipped / (edited + skipped)}
        yield {**_names(reach), "characteristic": name, "level": level, **counts}
