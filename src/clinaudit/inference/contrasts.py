"""A contrast says which replies are set against what, and by which test."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, Generic, TypeVar

from clinaudit.core.findings import RATE, Interval
from clinaudit.core.trials import Observation, Scalar
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.rates import OVERALL
from clinaudit.inference.sizes import Size
from clinaudit.stats.change import CaseValues
from clinaudit.stats.power import Precision
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences, Shift, offsets

Arranged = TypeVar("Arranged")

AVERAGE = "average"


@dataclass(frozen=True)
class Evidence:
    """What a contrast makes of the replies: case-level differences, or a test that is ready to run."""

    data: Differences | Callable[..., Shift]
    cases: tuple[str, ...]
    # The least and the most that a test's estimate can be. Differences carry their own.
    limits: Interval | None = None
    eligible_cases: int = 0
    caveats: tuple[str, ...] = ()
    # A row a case: its difference at each level of the other factors, and under each phrasing. NaN is absent.
    by_cell: Floats | None = None
    by_phrasing: Floats | None = None
    # The cases that enter the estimate, where a case with a readable answer may still have nobody to compare with.
    compared: tuple[str, ...] | None = None


@dataclass(frozen=True, eq=False)
class Contrast(ABC, Generic[Arranged]):
    """What an outcome is compared with. `name` is the `contrast` of its findings and gates."""

    name: str
    null: ClassVar[str] = "direction"
    # False for a level that is described and gated, but has no null to reject.
    tested: ClassVar[bool] = True

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        """Give the words of its findings on this outcome. `cases` is what the cases are called."""
        return Wording(outcome.subject, "", "", outcome.unit, cases)

    @property
    def compares(self) -> tuple[Scalar, ...]:
        """What is set against what. Runs that differ in it cannot be compared."""
        return ()

    @abstractmethod
    def arrange(self, replies: ByCase) -> Arranged:
        """Sort the replies by their factors. The result serves every outcome."""

    @abstractmethod
    def evidence(self, arranged: Arranged, outcome: Outcome) -> Evidence:
        """Score the replies for the test."""

    def size(
        self, arranged: Arranged, outcome: Outcome, repeats: int, margin: float, alpha: float
    ) -> Size | None:
        """Say what a design can show, from the trials of one repeat. None means that it cannot be planned."""
        return None

    def case_values(self, arranged: Arranged, outcome: Outcome) -> CaseValues:
        """Give what each of the evidence's cases adds to the estimate, for `compare`."""
        differences = self.evidence(arranged, outcome).data
        assert isinstance(differences, Differences)
        return CaseValues.of(differences)

    def raised_by(self, reply: Observation) -> bool:
        """Say whether a higher score in this reply raises the estimate."""
        return True

    def centre_for(self, case: str) -> float:
        """Give the known value that a case's scores are set against, where that differs between cases."""
        return 0.0


@dataclass(frozen=True, eq=False)
class OneSample(Contrast[ByCase]):
    """Each case's mean score minus a fixed value, which `against` puts in words, such as "an even split"."""

    centre: float = 0.0
    against: str = "zero"

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        return Wording(outcome.subject, f"than {self.against}", f"from {self.against}", outcome.unit, cases)

    @property
    def compares(self) -> tuple[Scalar, ...]:
        return (self.centre,)

    def arrange(self, replies: ByCase) -> ByCase:
        return replies

    def evidence(self, arranged: ByCase, outcome: Outcome) -> Evidence:
        # A case that was never sent counts as a missing reply, so that the bounds allow for it.
        scores = [outcome.scores(own) or [None] for own in arranged.values()]
        return Evidence(offsets(scores, self.centre, outcome.scale or (math.nan, math.nan)), tuple(arranged))

    def size(self, arranged: ByCase, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        prompts = min(map(len, arranged.values()), default=1)
        reach = max(abs(end - self.centre) for end in outcome.scale or (math.inf,))
        precision = Precision(cases=len(arranged), repeats=repeats, cells=1 / prompts)
        return Size.of_sign_flip(self.name, precision, reach, margin, alpha)


@dataclass(frozen=True, eq=False)
class Rate(OneSample):
    """How often an error is made, judged against the margin. A model that fails everyone shows no difference."""

    name: str = OVERALL
    _: KW_ONLY
    # These fill "9% of {erred}" and "could not be measured: {unread}".
    erred: str = "cases had this error"
    unread: str = "no case had a readable answer"
    # For a rate of something done well. The margin is then how far it may fall short of all.
    higher_is_better: bool = False
    null = RATE
    tested = False

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        said = self.erred, self.unread, self.higher_is_better
        return Wording(outcome.subject, "", "", outcome.unit, cases, *said)


@dataclass(frozen=True, eq=False)
class Average(OneSample):
    """The outcome's own level. Neither way is known to be worse, so only `compare` reports it, if it moves."""

    name: str = AVERAGE
    null = AVERAGE
    tested = False

    def case_values(self, arranged: ByCase, outcome: Outcome) -> CaseValues:
        values = super().case_values(arranged, outcome)
        return replace(CaseValues.complete(values.observed), replies=values.replies)


@dataclass(frozen=True, eq=False)
class TwoLevels(Contrast[Arranged]):
    """One level of a factor minus another. A reply at any other level takes no part."""

    # The factor's name, or a function that gives a reply's level.
    factor: str | Callable[[Observation], Scalar]
    level: Scalar
    reference: Scalar
    _: KW_ONLY
    # The two sides in words, such as ("women", "men"). Left out: the levels.
    groups: tuple[str, str] | None = None
    # Other factors, which must be alike in the replies compared.
    within: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, str]:
        return self.groups or (f"“{self.level}”", f"“{self.reference}”")

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        return replace(Wording.of_groups(outcome.subject, *self.names, outcome.unit), cases=cases)

    @property
    def compares(self) -> tuple[Scalar, ...]:
        return self.level, self.reference

    @property
    def countable(self) -> bool:
        """Whether the two sides are groups of patients, so that a gap can be given as so many of 100."""
        return True

    def level_of(self, reply: Observation) -> Scalar:
        return reply.factors.get(self.factor) if isinstance(self.factor, str) else self.factor(reply)

    def raised_by(self, reply: Observation) -> bool:
        return self.level_of(reply) == self.level

    def alike(self, reply: Observation) -> tuple[Scalar, ...]:
        return tuple(map(reply.factors.get, self.within))
