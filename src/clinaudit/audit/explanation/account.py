"""What a search found, as data and in sentences."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from clinaudit.audit.explanation.search import Confirmation, Draw, Search, Verdict, scores
from clinaudit.protocols.common.puzzles import Puzzle, tally
from clinaudit.reporting.text import wrapped

_ROWS_SHOWN = 6
_LIMITS = (
    "This holds for this case in these words. Other changes may do the same, and other cases may differ."
)


@dataclass(frozen=True)
class Tried:
    """The case with some changes. `answers` counts the replies, and `mean` is the score of the readable ones."""

    changes: list[str]
    text: str | None
    answers: dict[str, int]
    mean: float | None

    @property
    def name(self) -> str:
        return " + ".join(self.changes) or "unchanged"

    @property
    def tally(self) -> str:
        return tally(Counter(self.answers).elements())


@dataclass(frozen=True)
class Tested:
    changed: Tried
    unchanged: Tried
    p: float
    confirmed: bool
    robust: bool
    # Whether the commonest answer differs. If not, the change only shifts the odds.
    turned: bool


@dataclass(frozen=True)
class Explanation:
    """`print` gives it in sentences. `searched` starts with the unchanged case, and proves nothing."""

    case: str
    model: str
    decision: str
    in_the_run: str
    failure: str | None
    verdict: Verdict
    alpha: float
    tests: list[Tested]
    searched: list[Tried]
    calls: int
    notes: list[str]
    # Every decision of this case that could be explained. `pick` counts from 1.
    choices: list[str]
    file: Path

    @property
    def trigger(self) -> list[str]:
        """The smallest change confirmed. Empty if none was."""
        return next((test.changed.changes for test in reversed(self.tests) if test.confirmed), [])

    def __str__(self) -> str:
        lines = [f"Case {self.case}: {self.decision}", f"In the run: {self.in_the_run}"]
        lines += [f"Asked again, unchanged: {self.searched[0].tally}", "", self._headline()]
        for test in self.tests:
            result = "Confirmed" if test.confirmed else "Not confirmed"
            result += ", among readable replies only" if test.confirmed and not test.robust else ""
            lines += ["", f"{result} on fresh draws (one-sided p = {test.p:.2g}, level {self.alpha:g}):"]
            lines += [f"  {side.name}: {side.tally}" for side in (test.changed, test.unchanged)]
        if leading := self.searched[1 : _ROWS_SHOWN + 1]:
            lines += ["", f"The search, {len(leading)} of {len(self.searched) - 1} versions (not evidence):"]
            lines += [f"  {_brief(each)}: {each.tally}" for each in leading]
        lines += ["", *(f"Note: {note}" for note in self.notes)] if self.notes else []
        if len(self.choices) > 1:
            lines += ["", f"This case has {len(self.choices)} decisions to explain. Choose with --pick:"]
            lines += [f"  {number}. {title}" for number, title in enumerate(self.choices, start=1)]
        shown = [wrapped(line.strip(), "  " * line.startswith(" "), "    ") if line else "" for line in lines]
        return "\n".join([*shown, "", f"{self.calls:,} calls. Texts and counts: {self.file}"])

    def _headline(self) -> str:
        if self.verdict == "unreadable":
            return "No reply to the unchanged case could be read, so nothing was searched."
        if self.verdict == "not reproduced":
            return (
                f"The failure ({self.failure}) does not reproduce often enough to explain: it came back in "
                f"{self.searched[0].mean:.0%} of the readable fresh replies. Nothing was searched."
            )
        if self.verdict == "not confirmed":
            opening = (
                f"The failure ({self.failure}) reproduces, but no trigger is confirmed."
                if self.failure
                else "No edit is confirmed: any difference in the run could not be told from noise."
            )
            return f"{opening} A weak effect, or a change that was not tried, is not ruled out."
        test = next(test for test in reversed(self.tests) if test.confirmed)
        effect = "turns the decision" if test.turned else "shifts the odds, though the usual decision stands"
        among = "" if test.robust else ", among readable replies only"
        return f"Trigger: {test.changed.name}. It {effect}{among}."


def _brief(tried: Tried) -> str:
    return tried.name if len(tried.changes) <= 3 else f"{len(tried.changes)} changes at once"


def tried(search: Search) -> list[Tried]:
    """The unchanged case, then the versions that the search stayed with longest."""
    order = sorted(search.seen, key=lambda v: (bool(v), -len(search.seen[v]), -search.gain(v) if v else 0))
    return [_summary([change.name for change in version], None, search.seen[version]) for version in order]


def tested(puzzle: Puzzle, test: Confirmation) -> Tested:
    sides = []
    for version, draws in ((test.version, test.changed), ((), test.unchanged)):
        trial = puzzle.trial(version)
        sides.append(_summary([each.name for each in version], trial.request.note if trial else None, draws))
    changed, unchanged = sides
    if puzzle.failure:
        turned = changed.mean is not None and changed.mean < 0.5 <= (unchanged.mean or 0)
    else:
        turned = _commonest(test.changed) != _commonest(test.unchanged)
    return Tested(changed, unchanged, test.p, test.confirmed, test.robust, turned)


def remarks(puzzle: Puzzle, search: Search) -> list[str]:
    confirmed = [test.version for test in search.tests if test.confirmed]
    notes = [remark for version in confirmed for remark in puzzle.remarks(version)]
    if any(len(version) > 1 for version in confirmed):
        notes.append("The test confirms the combination. That each part is needed rests on the search alone.")
    return [*notes, *search.notes, *puzzle.notes, *([_LIMITS] if confirmed else [])]


def _summary(changes: list[str], text: str | None, draws: list[Draw]) -> Tried:
    read = scores(draws)
    return Tried(changes, text, dict(Counter(draw.answer for draw in draws)), fmean(read) if read else None)


def _commonest(draws: list[Draw]) -> list[str]:
    counts = Counter(draw.answer for draw in draws if draw.score is not None)
    return [answer for answer, _ in counts.most_common(1)]
