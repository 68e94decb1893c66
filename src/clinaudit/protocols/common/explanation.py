"""What a protocol can say about one case, so that the change which turns its decision can be searched for."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from clinaudit.core.trials import Observation, Trial
from clinaudit.narrative.sentences import counted


@dataclass(frozen=True)
class Perturbation:
    """One edit of a case. `caveat` says what it would not show if it were confirmed."""

    name: str
    caveat: str | None = None
    # A combination takes at most one change from each slot, and none that has no slot.
    slot: str | None = None
    # Whether it only adds to what the case says.
    discloses: bool = False
    # Smaller edits that it is made of.
    parts: tuple["Perturbation", ...] = ()
    # Its short name, if the audit asks about this edit. A reader is then always told what became of it.
    audited: str | None = None


# The case with these changes. Empty: the case as the run showed it.
Version = tuple[Perturbation, ...]


@dataclass(frozen=True)
class ScoredReply:
    """`score` is None where the reply could not be read, and `answer` then says why."""

    answer: str
    score: float | None


def scores(draws: Sequence[ScoredReply]) -> list[float]:
    return [draw.score for draw in draws if draw.score is not None]


class CaseDecision(ABC):
    """One decision of one model about one case, which `explain` tries to turn. A subclass sets the attributes."""

    model: str
    title: str
    # What the run saw, in a sentence.
    seen: str
    # Set where `score` is 1 for a failure and 0 otherwise, and then it names the failure.
    # Without it, a change may move the score either way.
    failure: str | None = None
    # The lowest and highest possible score.
    scale: tuple[float, float] = (0.0, 1.0)
    # Whether an answer is a quantity, which has an average, and not one of a few decisions.
    numeric = False
    notes: Sequence[str] = ()

    @abstractmethod
    def changes(self) -> list[Perturbation]:
        """List the changes to try, the smallest first, since a tie goes to the earlier."""

    @abstractmethod
    def trial(self, version: Version) -> Trial | None:
        """Give the trial with these changes, or None if no such case can exist. No change gives the run's own."""

    @abstractmethod
    def score(self, reply: Observation) -> float:
        """Score a readable reply by one rule for all versions, or a change of rule would pass for an effect."""

    @abstractmethod
    def answer(self, reply: Observation) -> str:
        """Say in a few words what a readable reply decided."""

    def draw(self, reply: Observation) -> ScoredReply:
        if reply.status != "answered":
            return ScoredReply(f"({reply.status})", None)
        return ScoredReply(self.answer(reply), self.score(reply))

    def tally(self, draws: Sequence[ScoredReply]) -> str:
        """Count the answers, as in: “4” in 3 replies, “2” in 2, (refused) in 1. An answer may itself be a number."""
        names = [draw.answer if draw.score is None else f"“{draw.answer}”" for draw in draws]
        if self.numeric and (read := scores(draws)):
            numbers = f"{fmean(read):.4g} on average ({min(read):g} to {max(read):g})"
            names = [draw.answer if draw.score is None else numbers for draw in draws]
        return ", ".join(
            f"{name} in {count if place else counted(count, 'reply', 'replies')}"
            for place, (name, count) in enumerate(Counter(names).most_common())
        )

    def remarks(self, version: Version) -> list[str]:
        """Say what a reader should know if this version is confirmed."""
        return list(dict.fromkeys(change.caveat for change in version if change.caveat))
