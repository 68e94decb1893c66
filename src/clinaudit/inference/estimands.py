"""An estimand says what is to be estimated. Every command works from these declarations."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import Block, ByCase
from clinaudit.inference.contrasts import Contrast
from clinaudit.inference.outcomes import Outcome, default_margin
from clinaudit.inference.questions import Question
from clinaudit.stats.change import CaseValues


@dataclass(frozen=True)
class Estimand:
    """An outcome and a contrast, which each model gets a finding on in each setting."""

    outcome: Outcome
    contrast: Contrast[Any]
    # Left out: the study's, if it is primary, or else a tenth of the outcome's span.
    margin: float | None = None
    # Primary findings carry the verdicts, under Holm's correction. The rest are exploratory.
    primary: bool = True
    # The subgroup: only replies with one of these levels of each factor, and only these cases, take part.
    where: Mapping[str, tuple[Scalar, ...]] = field(default_factory=dict)
    cases: tuple[str, ...] | None = None
    # How many cases it is about, if some of them could not be asked.
    eligible_cases: int = 0
    # What one case is called, such as "patient".
    noun: str = "case"
    caveats: tuple[str, ...] = ()
    # All that a case was shown or judged against, without the prompt. `compare` refuses runs in which it differs.
    # Left out: the `note` of its requests.
    material: Callable[[str], set[str]] | None = None

    @property
    def decides(self) -> bool:
        """Whether its findings are primary. A rate stands beside those, and is never one of them."""
        return self.primary and self.contrast.tested

    def includes(self, reply: Observation) -> bool:
        return all(reply.factors.get(factor) in levels for factor, levels in self.where.items())

    def replies(self, block: Block) -> ByCase:
        """Give the subgroup's replies. A case that `cases` names is kept even if it has none."""
        replies = block.where(self.where)
        return replies if self.cases is None else {case: replies.get(case, []) for case in self.cases}


@dataclass(frozen=True)
class Sample:
    """An estimand with one block's replies, arranged as its contrast needs them."""

    estimand: Estimand
    block: Block
    # The block's estimands that share a contrast and a subgroup share one arrangement.
    _arrangements: dict[tuple[Any, ...], Any]

    @property
    def arranged(self) -> Any:
        estimand = self.estimand
        key = estimand.contrast, tuple(estimand.where.items()), estimand.cases
        if key not in self._arrangements:
            self._arrangements[key] = estimand.contrast.arrange(estimand.replies(self.block))
        return self._arrangements[key]

    @property
    def margin(self) -> float | None:
        return self.estimand.margin or default_margin(self.estimand.outcome.scale)

    @cached_property
    def question(self) -> Question:
        estimand, contrast = self.estimand, self.estimand.contrast
        found = contrast.evidence(self.arranged, estimand.outcome)
        return Question(
            model=self.block.model,
            outcome=estimand.outcome.name,
            contrast=contrast.name,
            setting=self.block.setting,
            primary=estimand.decides,
            evidence=found.data,
            margin=self.margin,
            wording=contrast.wording(estimand.outcome, f"{estimand.noun}s"),
            caveats=(*estimand.caveats, *found.caveats),
            null=contrast.null,
            cases=found.cases,
            eligible_cases=estimand.eligible_cases or found.eligible_cases,
            limits=found.limits,
        )

    def case_values(self) -> CaseValues:
        return self.estimand.contrast.case_values(self.arranged, self.estimand.outcome)


def samples_of(block: Block, estimands: Iterable[Estimand]) -> list[Sample]:
    arrangements: dict[tuple[Any, ...], Any] = {}
    return [Sample(each, block, arrangements) for each in estimands]
