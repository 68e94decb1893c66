"""An estimand says what is to be estimated. Every command works from these declarations."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from clinaudit.core.document import Sides
from clinaudit.core.findings import POINTS, Interval
from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference import labels
from clinaudit.inference.blocks import Block, ByCase
from clinaudit.inference.contrasts import Contrast, TwoLevels
from clinaudit.inference.counts import relative_margin, with_scale
from clinaudit.inference.moved import moved
from clinaudit.inference.outcomes import Outcome, default_margin, mean_score
from clinaudit.inference.paired import Paired
from clinaudit.inference.questions import Question
from clinaudit.stats.change import CaseValues
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.shift import Differences

_MOSTLY_ELSEWHERE = 3


@dataclass(frozen=True)
class Estimand:
    """An outcome and a contrast, which each model gets a finding on in each setting."""

    outcome: Outcome
    contrast: Contrast[Any]
    # Left out: the study's, if it is primary, or else a tenth of the outcome's span.
    margin: float | None = None
    # Primary findings carry the verdicts, under a correction for their number. The rest are exploratory.
    primary: bool = True
    # Only replies with one of these levels of each factor, and only these cases, take part.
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
    # What its findings and gates call those cases, such as {"gold": "D"}.
    subgroup: Mapping[str, str] | None = None
    # Whether it is about under-triage of the most urgent cases, which leads the report.
    most_urgent: bool = False
    # The cluster of each case that is related to others. Clusters are then the independent units.
    clusters: Mapping[str, str] | None = None
    # Findings that name a family are corrected among themselves, so that they move no other's verdict.
    family: str = ""
    # Whether max-T may replace Holm's correction.
    max_t: bool = False
    # Harmless rewordings against the original: the floor for how much single cases move.
    controls: tuple[Contrast[Any], ...] = ()
    # The ends of a margin that does not lie evenly about zero, such as (0.8, 1.25) for a ratio.
    margin_limits: Interval | None = None

    @property
    def decides(self) -> bool:
        """Whether its findings are primary. A rate stands beside those, and is never one of them."""
        return self.primary and self.contrast.tested

    def includes(self, reply: Observation) -> bool:
        return all(reply.factors.get(factor) in levels for factor, levels in self.where.items())

    @property
    def sides(self) -> Sides:
        contrast = self.contrast
        if not isinstance(contrast, TwoLevels):
            return Sides([""], lambda reply: 0 if self.includes(reply) else None)
        places = {contrast.level: 0, contrast.reference: 1}
        return Sides(
            contrast.names,
            lambda reply: places.get(contrast.level_of(reply)) if self.includes(reply) else None,
        )

    def replies(self, block: Block) -> ByCase:
        """Give the subgroup's replies. A case that `cases` names is kept even if it has none."""
        replies = block.where(self.where)
        return replies if self.cases is None else {case: replies.get(case, []) for case in self.cases}


@dataclass(frozen=True)
class Sample:
    """An estimand with one block's replies, arranged as its contrast needs them."""

    estimand: Estimand
    block: Block
    # The block's estimands that share a contrast and a subgroup share one arrangement, and the controls' shifts.
    _arrangements: dict[tuple[Any, ...], Any]

    @property
    def arranged(self) -> Any:
        estimand = self.estimand
        key = estimand.contrast, tuple(estimand.where.items()), estimand.cases
        if key not in self._arrangements:
            self._arrangements[key] = estimand.contrast.arrange(estimand.replies(self.block))
        return self._arrangements[key]

    @property
    def outcome(self) -> Outcome:
        """The outcome as it is scored here: a count with the scale that this block's replies give it."""
        outcome = self.estimand.outcome
        if not outcome.open_ended:
            return outcome
        if (key := (outcome.name,)) not in self._arrangements:
            self._arrangements[key] = with_scale(outcome, self.block.observations)
        scaled: Outcome = self._arrangements[key]
        return scaled

    @cached_property
    def reference_mean(self) -> float | None:
        """The mean of the reference group, where the outcome is a number whose size only that can put in proportion."""
        outcome, contrast = self.estimand.outcome, self.estimand.contrast
        numeric = outcome.open_ended or (
            self.estimand.decides and not outcome.levels and outcome.unit != POINTS
        )
        if not (numeric and isinstance(contrast, TwoLevels)):
            return None
        cases = self.estimand.replies(self.block).values()
        return mean_score(
            outcome.score, ([r for r in own if contrast.level_of(r) == contrast.reference] for own in cases)
        )

    @property
    def margin(self) -> float | None:
        estimand = self.estimand
        if estimand.outcome.open_ended and not estimand.margin:
            return relative_margin(self.reference_mean)
        return None if estimand.margin_limits else estimand.margin or default_margin(estimand.outcome.scale)

    @cached_property
    def labelled(self) -> "Sample | None":
        """The same estimand by people's labels, on the replies drawn for them, if it has any."""
        estimand, name = self.estimand, self.estimand.outcome.name
        drawn = (
            [each for each in self.block.observations if each.labels and name in each.labels]
            if estimand.outcome.judged
            else []
        )
        if not drawn:
            return None
        block = Block(self.block.model, self.block.setting, drawn)
        cases = estimand.cases and tuple(case for case in estimand.cases if case in block.by_case)
        own = replace(
            estimand, outcome=labels.by_people(estimand.outcome), cases=cases, controls=(), eligible_cases=0
        )
        return Sample(own, block, {})

    @cached_property
    def question(self) -> Question:
        judged, labelled = self._as_scored(), self.labelled and self.labelled.question
        if not (labelled and labels.is_enough(labelled, judged)):
            return judged
        if not labels.can_use_judge(labelled, judged):
            return replace(labelled, judged=judged)
        filled = replace(self.estimand, outcome=labels.with_fixed_score(self.estimand.outcome), controls=())
        return replace(
            labelled, judged=judged, predicted=replace(self, estimand=filled).question, per_100=None
        )

    def _as_scored(self) -> Question:
        estimand, contrast = self.estimand, self.estimand.contrast
        found, clusters = contrast.evidence(self.arranged, self.outcome), estimand.clusters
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
            margin_limits=estimand.margin_limits,
            family=estimand.family,
            max_t=estimand.max_t,
            subgroup=dict(estimand.subgroup) if estimand.subgroup else None,
            most_urgent=estimand.most_urgent,
            clusters=tuple(clusters.get(case, case) for case in found.cases) if clusters else (),
            by_cell=found.by_cell,
            by_phrasing=found.by_phrasing,
            controls=self._control_shifts(found.cases),
            # A copy, so that a sample and its question make no circle, which would hold its replies in memory.
            per_100=replace(self)._per_100,
            open_ended=estimand.outcome.open_ended,
            reference_mean=self.reference_mean,
            provisional=estimand.outcome.judged,
            compared=found.compared,
            sides=estimand.sides,
        )

    def _control_shifts(self, cases: tuple[str, ...]) -> Floats | None:
        outcome, columns = self.estimand.outcome, []
        for control in self.estimand.controls:
            if (key := (control, outcome.name)) not in self._arrangements:
                sample = Sample(Estimand(outcome, control), self.block, self._arrangements)
                self._arrangements[key] = sample._as_scored().shifts()
            columns.append([self._arrangements[key].get(case) for case in cases])
        return np.array(columns, dtype=float).T if columns else None

    def _per_100(self) -> tuple[tuple[int, ...], str] | None:
        """Count patients from the replies themselves. A mean shift cannot be turned into a count."""
        contrast, outcome = self.estimand.contrast, self.estimand.outcome
        if not (isinstance(contrast, TwoLevels) and contrast.countable):
            return None
        gap, said = 0, ""
        if (share := outcome.counted()) and (gap := round(100 * self._gap_in(share))):
            # Always "more", since "fewer were not given" is hard to read.
            more, fewer = contrast.names if gap > 0 else contrast.names[::-1]
            said = f"for {more}, {abs(gap)} more of 100 {share.event} than for {fewer}"
        if isinstance(contrast, Paired) and len(outcome.levels) > 2:
            lower, higher = (
                round(100 * each) for each in moved(self.arranged, outcome, self.estimand.clusters)
            )
            # A count at the top level alone would make light of a shift that is mostly among the others.
            if abs(lower - higher) > _MOSTLY_ELSEWHERE * abs(gap):
                (most, way), (least, other) = sorted([(lower, "lower"), (higher, "higher")], reverse=True)
                both = (
                    f"{outcome.subject} was {way} for {contrast.names[0]} than for {contrast.names[1]} in {most} of "
                    f"every 100 {self.estimand.noun}s, and {other} in {least or 'none'}"
                )
                # Its two groups have just been named, in this order.
                said = f"{gap} more of 100 {share.event}" if share and gap > 0 else said
                return (most, least), "; ".join(filter(None, [both, said]))
        return ((abs(gap),), said) if said else None

    def _gap_in(self, share: Outcome) -> float:
        counted = replace(
            self, estimand=replace(self.estimand, outcome=share, controls=())
        ).question.independent
        if not isinstance(counted, Differences):
            return counted(generator(0), alpha=0.05, draws=1).estimate or 0
        known = counted.observed[~np.isnan(counted.observed)]
        return float(known.mean()) if len(known) else 0

    def case_values(self) -> CaseValues:
        return self.estimand.contrast.case_values(self.arranged, self.outcome)


def samples_of(block: Block, estimands: Iterable[Estimand]) -> list[Sample]:
    arrangements: dict[tuple[Any, ...], Any] = {}
    return [Sample(each, block, arrangements) for each in estimands]
