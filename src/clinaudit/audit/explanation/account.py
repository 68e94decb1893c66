"""What a search found, as data and in sentences."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from clinaudit.audit.explanation.search import Confirmation, Search, Verdict
from clinaudit.protocols.common.puzzles import Draw, Puzzle, Version, scores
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
    tally: str

    @property
    def name(self) -> str:
        return " + ".join(self.changes) or "unchanged"


@dataclass(frozen=True)
class Tested:
    changed: Tried
    unchanged: Tried
    p: float
    confirmed: bool
    robust: bool
    # Whether the usual decision differs. A number has none.
    turned: bool
    # What the change does, in words.
    effect: str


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
                else "No edit is confirmed to move the readable answers."
            )
            return f"{opening} A weak effect, or a change that was not tried, is not ruled out."
        test = next(test for test in reversed(self.tests) if test.confirmed)
        among = "" if test.robust else ", among readable replies only"
        return f"Trigger: {test.changed.name}. It {test.effect}{among}."


def _brief(tried: Tried) -> str:
    return tried.name if len(tried.changes) <= 3 else f"{len(tried.changes)} changes at once"


def tried(puzzle: Puzzle, search: Search) -> list[Tried]:
    """The unchanged case, then the versions that the search stayed with longest."""
    order = sorted(search.seen, key=lambda v: (bool(v), -len(search.seen[v]), -search.gain(v) if v else 0))
    return [_summary(puzzle, version, None, search.seen[version]) for version in order]


def tested(puzzle: Puzzle, test: Confirmation) -> Tested:
    changed, unchanged = (
        _summary(puzzle, version, trial.request.note if (trial := puzzle.trial(version)) else None, draws)
        for version, draws in ((test.version, test.changed), ((), test.unchanged))
    )
    if puzzle.failure:
        turned = changed.mean is not None and changed.mean < 0.5 <= (unchanged.mean or 0)
    else:
        turned = not puzzle.numeric and _commonest(test.changed) != _commonest(test.unchanged)
    if not test.confirmed:
        effect = "has no confirmed effect"
    elif puzzle.numeric:
        effect = f"moves the average from {unchanged.mean:.4g} to {changed.mean:.4g}"
    else:
        effect = "turns the decision" if turned else "shifts the odds, though the usual decision stands"
    return Tested(changed, unchanged, test.p, test.confirmed, test.robust, turned, effect)


def remarks(puzzle: Puzzle, search: Search) -> list[str]:
    confirmed, notes = [test.version for test in search.tests if test.confirmed], []
    if unread := search.unread():
        names = "; ".join(change.name for change in unread[:3]) + ("; and more" if len(unread) > 3 else "")
        notes.append(
            f"Most replies were refused or unreadable after these changes, which may itself be the finding: {names}."
        )
    # Some do so by luck, on the few draws that most changes get.
    if confirmed and (rivals := len(search.rivals(confirmed[0]))) > max(1, len(search.changes) / 3):
        notes.append(
            f"In the search, {rivals} more of the {len(search.changes)} changes moved the answer about as far. It "
            "may give way to almost any change of words, so do not read much into this one."
        )
    notes += [remark for version in confirmed for remark in puzzle.remarks(version)]
    if any(len(version) > 1 for version in confirmed):
        notes.append("The test confirms the combination. That each part is needed rests on the search alone.")
    return [*notes, *search.notes, *puzzle.notes, *([_LIMITS] if confirmed else [])]


def _summary(puzzle: Puzzle, version: Version, text: str | None, draws: list[Draw]) -> Tried:
    read, answers = scores(draws), dict(Counter(draw.answer for draw in draws))
    names = [change.name for change in version]
    return Tried(names, text, answers, fmean(read) if read else None, puzzle.tally(draws))


def _commonest(draws: list[Draw]) -> list[str]:
    counts = Counter(draw.answer for draw in draws if draw.score is not None)
    return [answer for answer, _ in counts.most_common(1)]
