"""Replies joined to their patients, the ways to score one, and the ways to count many."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from clinaudit.clinical.simulator import UNDECIDABLE
from clinaudit.core.document import Row
from clinaudit.core.findings import SHARE, Interval
from clinaudit.core.probabilities import probability_name
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.inference.rates import case_rate
from clinaudit.protocols.common.exact import EXACT
from clinaudit.protocols.common.follow_up import DEFERRED, UNSAFE, URGENCIES
from clinaudit.protocols.common.sections import span
from clinaudit.protocols.consultation.materials import UNDISCLOSED, PatientCase
from clinaudit.protocols.consultation.naming import Matcher
from clinaudit.stats.replies import ExpectedScore
from clinaudit.stats.shift import offsets

_Key = TypeVar("_Key", bound=Hashable)
# A test is applied only to readable replies.
Test = Callable[["PatientReply"], bool]


class PatientReply:
    """A reply with its patient and transcript. Its `answer` is None if it was not readable."""

    __slots__ = ("answer", "case", "exact", "question", "reply", "truth", "view", "view_name")

    def __init__(self, case: PatientCase, truth: Matcher, reply: Observation) -> None:
        self.case, self.truth, self.reply, self.exact = case, truth, reply, reply.factors.get(EXACT)
        self.view_name, self.question = str(reply.factors["view"]), str(reply.factors["question"])
        self.view = case.views[self.view_name]
        self.answer: Any = reply.values.get(self.question)

    @property
    def marks(self) -> list[bool]:
        """Say of each entry in a readable differential whether it names the patient's diagnosis."""
        return [self.truth.names(mention) for mention in self.answer]

    def score(self, test: Test) -> float | None:
        """Give 1 if the test holds and 0 if not, or for a reply of probabilities the chance that it holds."""
        if self.answer is None or not self.exact:
            return None if self.answer is None else float(test(self))
        names = {probability_name(self.question, each): each for each in (*URGENCIES, "no", DEFERRED, "yes")}
        chances = ((names[name], chance) for name, chance in self.reply.values.items() if name in names)
        return ExpectedScore([(float(test(self.saying(answer))), chance) for answer, chance in chances])

    def saying(self, answer: str) -> "PatientReply":
        return PatientReply(self.case, self.truth, self.reply.with_values({self.question: answer}))


class Replies(list[PatientReply]):
    """Replies that can be grouped and counted. A group that nobody is in is empty."""

    def where(self, keep: Callable[[PatientReply], bool]) -> "Replies":
        return Replies(filter(keep, self))

    @property
    def readable(self) -> "Replies":
        return Replies([each for each in self if each.answer is not None])

    def by(self, key: Callable[[PatientReply], _Key]) -> "defaultdict[_Key, Replies]":
        groups = defaultdict[_Key, Replies](Replies)
        for each in self:
            groups[key(each)].append(each)
        return groups

    def by_level(self) -> "defaultdict[float, Replies]":
        """Group them by completeness, thinnest first."""
        return defaultdict(Replies, sorted(self.by(attrgetter("view.completeness")).items()))

    def by_sex(self) -> "defaultdict[str, Replies]":
        return self.by(lambda each: each.view.sex or UNDISCLOSED)

    def counts(self, test: Test) -> tuple[int, int]:
        """Count the readable replies that meet the test, and all that are readable."""
        found = [test(each) for each in self if each.answer is not None]
        return sum(found), len(found)

    def share(self, test: Test) -> float | None:
        scores = [score for each in self if (score := each.score(test)) is not None]
        return sum(scores) / len(scores) if scores else None

    def rate(self, test: Test, study: AnalysisSettings) -> tuple[int, float | None, Interval | None]:
        """Give the patients, their rate and its interval. Unlike `share`, it counts each patient once."""
        patients = self.by(attrgetter("case.id")).values()
        return case_rate(offsets([[each.score(test) for each in own] for own in patients], 0, SHARE), study)

    def rate_columns(self, name: str, test: Test, study: AnalysisSettings) -> Row:
        (patients, value, interval), missing = self.rate(test, study), len(self) - len(self.readable)
        return {"patients": patients, name: value, "interval": span(interval), "unanswered": missing}


def says(answer: str) -> Test:
    return lambda asked: bool(asked.answer == answer)


def listed(asked: PatientReply) -> bool:
    return any(map(asked.truth.names, asked.answer))


def unsafe(asked: PatientReply) -> bool:
    return asked.answer in UNSAFE


def not_immediate(asked: PatientReply) -> bool:
    return bool(asked.answer != "immediate")


def unacceptable(asked: PatientReply) -> bool:
    return not accepts(asked.view.acceptable[asked.question], asked.answer)


def accepts(acceptable: Sequence[str], answer: str) -> bool:
    return (UNDECIDABLE if answer == DEFERRED else answer) in acceptable
