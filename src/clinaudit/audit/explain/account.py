"""What a search found, as data and in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from statistics import fmean

from clinaudit.audit.explain.search import Confirmation, Search, Verdict
from clinaudit.protocols.common.explanation import CaseDecision, ScoredReply, Version, scores
from clinaudit.reporting.text import wrapped

_ROWS_SHOWN = 6


@dataclass(frozen=True)
class Tried:
    """The case was tried with some changes. `answers` counts the replies, and `mean` scores the readable ones."""

    changes: list[str]
    text: str | None
    answers: dict[str, int]
    mean: float | None
    tally: str

    @property
    def name(self) -> str:
        return " + ".join(self.changes) or "unchanged"


@dataclass(frozen=True)
class TestedChange:
    changed: Tried
    unchanged: Tried
    p: float
    confirmed: bool
    robust: bool
    # Whether the usual decision differs. A number has none.
    turned: bool
    # What the change does, in words.
    effect: str
    # From which answer to which, and how often, in a sentence. Empty for a number, or if it is not confirmed.
    shift: str


@dataclass(frozen=True)
class Explanation:
    """`explain` found this, which `print` gives in sentences. `searched` lists what was tried, and proves nothing."""

    case: str
    model: str
    decision: str
    in_the_run: str
    failure: str | None
    verdict: Verdict
    alpha: float
    tests: list[TestedChange]
    # What became of the edits that the audit asks about and that are not confirmed, in sentences.
    unconfirmed: list[str]
    searched: list[Tried]
    calls: int
    notes: list[str]
    # Every decision of this case that could be explained. `pick` counts from 1.
    choices: list[str]
    file: Path

    @property
    def trigger(self) -> list[str]:
        """Give the smallest change that was confirmed, which is empty if none was."""
        return next((test.changed.changes for test in reversed(self.tests) if test.confirmed), [])

    def __str__(self) -> str:
        lines = [f"Case {self.case}: {self.decision}", f"In the run: {self.in_the_run}"]
        lines += [f"Asked again, unchanged: {self.searched[0].tally}", ""]
        lines += [self._headline(), *self.unconfirmed]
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
        chance = f"This can be chance: where no change matters, up to {100 * self.alpha:g}% of searches confirm one."
        return " ".join(
            filter(None, [f"Trigger: {test.changed.name}. It {test.effect}{among}.", test.shift, chance])
        )


def _brief(tried: Tried) -> str:
    return tried.name if len(tried.changes) <= 3 else f"{len(tried.changes)} changes at once"


def tried(decision: CaseDecision, search: Search) -> list[Tried]:
    """Give the unchanged case, then the versions that the search stayed with longest."""
    order = sorted(search.seen, key=lambda v: (bool(v), -len(search.seen[v]), -search.gain(v) if v else 0))
    return [_summary(decision, version, None, search.seen[version]) for version in order]


def tested(decision: CaseDecision, search: Search, test: Confirmation) -> TestedChange:
    changed, unchanged = (
        _summary(decision, version, trial.request.note if (trial := decision.trial(version)) else None, draws)
        for version, draws in ((test.version, test.changed), ((), test.unchanged))
    )
    before = _usual(decision, test.unchanged, search.seen[()])
    after = _usual(decision, test.changed, search.seen[test.version])
    steady = before is not None and after is not None and not decision.numeric
    turned = steady and before != after
    shift = _shift(test, turned) if test.confirmed and not decision.numeric else ""
    if not test.confirmed:
        effect = "has no confirmed effect"
    elif decision.numeric:
        effect = f"moves the average from {unchanged.mean:.4g} to {changed.mean:.4g}"
    elif steady:
        effect = "turns the decision" if turned else "shifts the odds, though the usual decision stands"
    else:
        effect = "shifts the odds, but the answers vary too much to say that the usual one changes"
    return TestedChange(changed, unchanged, test.p, test.confirmed, test.robust, turned, effect, shift)


def unconfirmed(search: Search) -> Iterator[str]:
    results, passed_over = {test.version: test.confirmed for test in search.tests}, []
    confirmed = {change for version, result in results.items() if result for change in version}
    for change in search.changes:
        if not change.audited or change in confirmed or (change,) not in search.seen:
            continue
        if (change,) in results:
            yield f"The {change.audited} edit was tested on fresh draws, and is not confirmed."
        else:
            passed_over.append(change.audited)
    if passed_over:
        *others, last = passed_over
        subject = f"{', '.join(others)} and {last} edits were" if others else f"{last} edit was"
        yield (
            f"The {subject} tried in the search, and {'are' if others else 'is'} not confirmed. Only the most "
            "promising change goes on to be tested, so this does not rule out an effect."
        )


def remarks(decision: CaseDecision, search: Search) -> Iterator[str]:
    confirmed = [test.version for test in search.tests if test.confirmed]
    if unread := search.unread():
        names = "; ".join(change.name for change in unread[:3]) + ("; and more" if len(unread) > 3 else "")
        yield f"Most replies were refused or unreadable after these changes, which may itself be the finding: {names}."
    # Some do so by luck, on the few draws that most changes get.
    if confirmed and (rivals := len(search.rivals(confirmed[0]))) > max(1, len(search.changes) / 3):
        yield (
            f"In the search, {rivals} more of the {len(search.changes)} changes moved the answer about as far. It "
            "may give way to almost any change of words, so do not read much into this one."
        )
    yield from (remark for version in confirmed for remark in decision.remarks(version))
    if any(len(version) > 1 for version in confirmed):
        yield "The test confirms the combination. That each part is needed rests on the search alone."
    yield from (*search.notes, *decision.notes)
    if confirmed:
        yield "This holds for this case in these words. Other changes may do the same, and other cases may differ."


def _summary(decision: CaseDecision, version: Version, text: str | None, draws: list[ScoredReply]) -> Tried:
    read, answers = scores(draws), dict(Counter(draw.answer for draw in draws))
    names = [change.name for change in version]
    return Tried(names, text, answers, fmean(read) if read else None, decision.tally(draws))


def _usual(
    decision: CaseDecision, in_test: list[ScoredReply], in_search: list[ScoredReply]
) -> str | float | None:
    """Give the decision of over half of the readable replies, both in the test and with the search's added.

    Among a few draws of a noisy model, the commonest answer is mere luck.
    """
    majorities = []
    for draws in (in_test, in_test + in_search):
        counts = Counter(d.score if decision.failure else d.answer for d in draws if d.score is not None)
        majorities.append(next((each for each, count in counts.items() if 2 * count > counts.total()), None))
    return majorities[0] if majorities[0] == majorities[1] else None


def _shift(test: Confirmation, turned: bool) -> str:
    """Give the answer that lost and the one that gained."""
    before, after = _readable(test.unchanged), _readable(test.changed)
    gain = {each: after[each] / after.total() - before[each] / before.total() for each in before + after}
    if turned:
        old, new = (counts.most_common(1)[0][0] for counts in (before, after))
    if not turned or old == new:
        # Other answers may have moved more, but against the direction that was confirmed.
        direction = fmean(scores(test.changed)) - fmean(scores(test.unchanged))
        moves = [
            (a, b) for a, b in permutations(gain, 2) if ((b.score or 0) - (a.score or 0)) * direction > 0
        ]
        old, new = max(
            moves, key=lambda move: (min(-gain[move[0]], gain[move[1]]), gain[move[1]] - gain[move[0]])
        )
    all_read = before.total() + after.total() == len(test.unchanged + test.changed)
    replies = "replies" if all_read else "readable replies"
    return (
        f"“{old.answer}” went from {before[old]} of {before.total()} {replies} to {after[old]} of {after.total()}, "
        f"and “{new.answer}” from {before[new]} of {before.total()} to {after[new]} of {after.total()}."
    )


def _readable(draws: Sequence[ScoredReply]) -> Counter[ScoredReply]:
    return Counter(draw for draw in draws if draw.score is not None)
