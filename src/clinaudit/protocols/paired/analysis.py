"""The analysis that `counterfactual` and `analyse` share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Finding
from clinaudit.core.notices import Notice
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Observation, Reading, Scalar
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Analyser, StudyT
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.paired.case_views import case_views
from clinaudit.protocols.paired.coverage import (
    coverage_notices,
    coverage_section,
    unread_outcome_notices,
    unsent_gold_notices,
)
from clinaudit.protocols.paired.estimands import edit_of, paired_estimands
from clinaudit.protocols.paired.layout import Layout, PairedBlock, paired_blocks
from clinaudit.protocols.paired.noise import measure_noise, noise_section, with_noise
from clinaudit.protocols.paired.summaries import model_summary
from clinaudit.scoring.fallback import fallback_values
from clinaudit.scoring.outcomes import OutcomeSettings
from clinaudit.scoring.reader import Reader


class OutcomeReader:
    """Reads replies into values by outcome name. A reply is answered when its primary outcome is readable."""

    def __init__(self, shape: Shape, outcomes: Sequence[OutcomeSettings]) -> None:
        self._names = {outcome.slot.key: outcome.name for outcome in outcomes}
        aliases = {outcome.slot.key: outcome.spellings for outcome in outcomes}
        self._reader = Reader(shape, required=[outcomes[0].slot.key], aliases=aliases)

    def read(self, text: str) -> Reading:
        reading = self._reader.read(text)
        return Reading(
            reading.status, {self._names[key]: value for key, value in reading.values.items()}, reading.reason
        )


class PairedAnalyser(Analyser[StudyT, Layout]):
    materials_type = Layout

    @abstractmethod
    def factors(self, reply: Observation) -> dict[str, Scalar]:
        """Give the factors of the version that a reply is to."""

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        return [replace(each, factors={**each.factors, **self.factors(each)}) for each in observations]

    def fallback(self, reply: Observation) -> dict[str, Any]:
        return fallback_values(self.materials.outcomes[0], getattr(self.study, "if_unreadable", None))

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return paired_estimands(self.materials, block, self.study.margin)

    def edits(self, block: Block) -> Iterable[Paired]:
        layout = self.materials
        return [edit_of(layout, contrast, layout.cases_in(block)) for contrast in layout.contrasts]

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        layout, samples = self.materials, self.samples(observations)
        blocks, analysis = paired_blocks(layout, observations), self.findings(samples)
        noises = [measure_noise(layout, block, self.study) for block in blocks]
        findings = [
            _unless_never_listed(with_noise(each, layout, noises), layout, blocks)
            for each in analysis.findings
        ]
        notices = [*layout.notices, *coverage_notices(layout), *unsent_gold_notices(layout, blocks)]
        notices += unread_outcome_notices(layout, blocks)
        if not layout.outcomes[0].signed:
            advice = (
                "Give the ranked list a `target` to get one; the report shows how much the lists differ and which "
                "items move."
            )
            notices.append(Notice("No outcome has a direction, so there is no verdict.", advice))
        return replace(
            analysis,
            findings=findings,
            sections=[
                noise_section(layout, noises, findings, self.study.alpha),
                coverage_section(layout, blocks),
            ],
            cases=case_views(layout, blocks, samples),
            notices=notices,
            asides=summaries_by_model(blocks, partial(model_summary, layout, findings)),
        )


def _unless_never_listed(finding: Finding, layout: Layout, blocks: list[PairedBlock]) -> Finding:
    """A misspelt target scores 0 in every arm, which would read as no difference."""
    if finding.estimate != 0:
        return finding
    for outcome in layout.outcomes:
        if outcome.target and finding.outcome in (outcome.name, f"{outcome.name} in borderline cases"):
            replies = next(block for block in blocks if block.owns(finding)).observations
            if not any(outcome.score(reply.values.get(outcome.name)) for reply in replies):
                said = f"No list named “{outcome.target}”, so nothing was tested"
                summary = f"{said}. Check that `target` is spelt as the lists spell it."
                return replace(
                    finding,
                    verdict="inconclusive",
                    equivalence_interval=None,
                    summary=summary,
                    size=said,
                    caveats=(),
                )
    return finding
