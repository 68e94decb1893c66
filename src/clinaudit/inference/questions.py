"""A question is an estimand put to one model in one setting, with the evidence to answer it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from clinaudit.core.document import Analysis, Sides
from clinaudit.core.findings import RATE, Finding, Interval
from clinaudit.core.trials import Scalar, canonical
from clinaudit.core.wording import Wording
from clinaudit.stats.replies import Counts
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.shift import Differences, Shift


@dataclass(frozen=True, kw_only=True)
class Question:
    """One contrast to test. `evidence` is case-level differences, or a method of the protocol's own.

    A method is called as method(rng, alpha=..., draws=...).
    """

    model: str
    outcome: str
    contrast: str
    setting: dict[str, Scalar]
    primary: bool
    evidence: Differences | Callable[..., Shift]
    margin: float | None
    wording: Wording
    caveats: tuple[str, ...] = ()
    null: str = "direction"
    # The case that each of the differences belongs to.
    cases: tuple[str, ...] = ()
    # How many of the study's cases it is about, where some could not be used.
    eligible_cases: int = 0
    # The least and the most that a method's estimate can be. Differences carry their own.
    limits: Interval | None = None
    # The rest are as in `Estimand`, with `clusters` and `controls` in the order of `cases`.
    margin_limits: Interval | None = None
    family: str = ""
    max_t: bool = False
    subgroup: dict[str, str] | None = None
    most_urgent: bool = False
    clusters: tuple[str, ...] = ()
    # Tables with a row a case, as in `Evidence`. `controls` has a column for the shift under each control.
    by_cell: Floats | None = None
    by_phrasing: Floats | None = None
    controls: Floats | None = None
    # Gives the size as a count of patients. It scores the replies again, so it is called only where it is shown.
    per_100: Callable[[], tuple[tuple[int, ...], str] | None] | None = None
    # Whether the outcome is a count, and for any number the mean of the reference group.
    open_ended: bool = False
    reference_mean: float | None = None
    # Whether its evidence is a judge's word alone.
    provisional: bool = False
    # Where its evidence is people's labels: the same question by the judge's scores, and again with a score for
    # every text, if those may sharpen the test.
    judged: "Question | None" = None
    predicted: "Question | None" = None
    # For the case viewer: the cases that it lists, if not all, and which of their replies it rests on.
    compared: tuple[str, ...] | None = None
    sides: Sides | None = None

    @cached_property
    def units(self) -> tuple[NDArray[np.str_], Counts]:
        """The independent units' names in order, and the number of each case's own. With no clusters they are cases."""
        return _numbered(self.clusters or self.cases)

    @cached_property
    def independent(self) -> Differences | Callable[..., Shift]:
        """The evidence as it is tested: with clusters, a difference for each."""
        if self.clusters and isinstance(self.evidence, Differences):
            return self.evidence.by_cluster(self.units[1])
        return self.evidence

    @property
    def is_rate(self) -> bool:
        """Whether it is a rate to set against the margin, and no contrast to test."""
        return self.null == RATE and bool(self.wording.erred)

    @cached_property
    def stream(self) -> tuple[str, ...]:
        """The labels of its random stream. The model's name is left out: renaming one must not move its figures."""
        subgroup = [canonical(self.subgroup)] if self.subgroup else []
        return self.outcome, self.contrast, canonical(self.setting), *subgroup

    def generator(self, seed: int, *more: str) -> np.random.Generator:
        return generator(seed, *self.stream, *more)

    def shifts(self) -> dict[str, float | None]:
        """Give each case's own difference, where it has one."""
        if self.judged:
            return self.judged.shifts()
        observed = self.evidence.observed.tolist() if isinstance(self.evidence, Differences) else []
        known = {
            case: shift for case, shift in zip(self.cases, observed, strict=False) if not math.isnan(shift)
        }
        return dict.fromkeys(self.cases) | known


# Neighbouring questions are mostly about the same cases.
@lru_cache(maxsize=1)
def _numbered(names: tuple[str, ...]) -> tuple[NDArray[np.str_], Counts]:
    return np.unique(np.array(names, dtype=str), return_inverse=True)


def with_cases_behind(analysis: Analysis, questions: Sequence[Question]) -> Analysis:
    """For each finding that leads a report, add its cases with their own shifts, and its sides."""

    def name(each: Finding | Question) -> str:
        return canonical([each.model, each.outcome, each.contrast, each.setting, each.subgroup])

    places = {name(finding): place for place, finding in enumerate(analysis.findings) if finding.leads}
    rates_first = sorted(questions, key=lambda each: not each.is_rate)
    leading = {places[name(each)]: each for each in rates_first if name(each) in places}
    return replace(
        analysis,
        behind={at: dict.fromkeys(e.compared) if e.compared else e.shifts() for at, e in leading.items()},
        sides={at: each.sides for at, each in leading.items() if each.sides},
    )
