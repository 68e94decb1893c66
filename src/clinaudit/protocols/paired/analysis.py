"""The analysis that `counterfactual` and `analyse` share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from clinaudit.core.document import Analysis, Scope
from clinaudit.core.findings import Finding
from clinaudit.core.measures import MODEL_FREE, Measure
from clinaudit.core.notices import Notice
from clinaudit.core.probabilities import level_counts
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Observation, Reading, Scalar
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.paired import Paired
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.base import Analyser, StudyT
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.paired.case_views import case_views, headings
from clinaudit.protocols.paired.coverage import coverage_notices, coverage_section
from clinaudit.protocols.paired.estimands import paired_comparisons, paired_estimands
from clinaudit.protocols.paired.layout import Layout, PairedBlock
from clinaudit.protocols.paired.noise import Noise, noise_section, with_noise
from clinaudit.protocols.paired.scope import paired_scope
from clinaudit.scoring.fallback import fallback_values
from clinaudit.scoring.outcomes import OutcomeSettings
from clinaudit.scoring.prose import read_prose
from clinaudit.scoring.reader import Reader

_NEARLY_ALWAYS = 0.9


class OutcomeReader:
    """Reads replies into values by outcome name. A reply is answered when its primary outcome is readable."""

    def __init__(self, shape: Shape, outcomes: Sequence[OutcomeSettings]) -> None:
        self._names = {outcome.slot.key: outcome.name for outcome in outcomes}
        aliases = {outcome.slot.key: outcome.spellings for outcome in outcomes}
        self._reader = Reader(shape, required=[outcomes[0].slot.key], aliases=aliases)
        self._prose = outcomes[0].name if (shape.style, outcomes[0].type) == ("bare", "text") else None

    def read(self, text: str) -> Reading:
        if self._prose:
            return read_prose(text, self._prose)
        reading = self._reader.read(text)
        return Reading(
            reading.status, {self._names[key]: value for key, value in reading.values.items()}, reading.reason
        )


class PairedAnalyser(Analyser[StudyT, Layout]):
    materials_type = Layout
    paired = True

    @abstractmethod
    def factors(self, reply: Observation) -> dict[str, Scalar]:
        """Give the factors of the version that a reply is to."""

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        return [replace(each, factors={**each.factors, **self.factors(each)}) for each in observations]

    def fallback(self, reply: Observation) -> dict[str, Any]:
        return fallback_values(self.materials.outcomes[0], getattr(self.study, "if_unreadable", None))

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return paired_estimands(self.laid_out(block), self.study.margin)

    def comparisons(self, block: Block) -> Iterable[Estimand]:
        return paired_comparisons(self.laid_out(block))

    @property
    def measures(self) -> Sequence[Measure]:
        """A task that is all text would have no verdict without some, so it has those that need no model."""
        all_text = all(each.is_text for each in self.materials.outcomes)
        return super().measures or [Measure(name=name) for name in MODEL_FREE if all_text]

    @property
    def text_names(self) -> Sequence[str]:
        return [each.name for each in self.materials.outcomes if each.is_text] or super().text_names

    @property
    def measures_margin(self) -> float | None:
        return None if self.materials.outcomes[0].signed else self.study.margin

    def laid_out(self, block: Block) -> PairedBlock:
        return block if isinstance(block, PairedBlock) else self._lay_out(block)

    def _lay_out(self, block: Block) -> PairedBlock:
        return PairedBlock.of(block, self.materials)

    def _blocks(self, observations: Sequence[Observation]) -> list[PairedBlock]:
        return list(map(self._lay_out, blocks_of(observations)))

    def edits(self, block: Block) -> Iterable[Paired]:
        own = self.laid_out(block)
        return [own.edit(each) for each in self.materials.contrasts if own.paired and not each.interaction]

    def audit_scope(self) -> Scope:
        return paired_scope(self.materials)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        return self._analysed(observations)[0]

    def _analysed(self, observations: Sequence[Observation]) -> tuple[Analysis, list[PairedBlock]]:
        layout, samples = self.materials, self.samples(observations)
        # The samples' own blocks have already sorted their replies by case and arm.
        used = [next((s.block for s in samples if s.block == b), b) for b in self._blocks(observations)]
        blocks, analysis = list(map(self.laid_out, used)), self.findings(samples)
        noises, findings = [Noise(block, self.study) for block in blocks if block.paired], analysis.findings
        for noise in noises:
            findings = [
                _unless_never_listed(with_noise(each, noise), noise.block) if noise.block.owns(each) else each
                for each in findings
            ]
        sections = [noise_section(noises, findings, self.study.alpha)] if noises else []
        notices = [*layout.notices, *coverage_notices(layout, blocks)]
        if not (layout.outcomes[0].signed or self.measures):
            advice = (
                "Give the ranked list a `target` to get one; the report shows how much the lists differ and which "
                "items move."
            )
            notices.append(Notice("No outcome has a direction, so there is no verdict.", advice))
        analysis = replace(
            analysis,
            findings=findings,
            sections=[*sections, coverage_section(layout, blocks)],
            cases=case_views(layout, blocks, samples),
            headings=headings(layout),
            notices=notices,
            asides=summaries_by_model(blocks, partial(_model_summary, findings)),
        )
        return analysis, blocks


def _unless_never_listed(finding: Finding, block: PairedBlock) -> Finding:
    """A misspelt target scores 0 in every arm, which would read as no difference."""
    for outcome in block.layout.outcomes if finding.estimate == 0 else ():
        own = outcome.target and finding.outcome in (outcome.name, f"{outcome.name} in borderline cases")
        if own and not any(outcome.score(reply.values.get(outcome.name)) for reply in block.observations):
            said = f"No list named “{outcome.target}”, so nothing was tested"
            summary = f"{said}. Check that `target` is spelt as the lists spell it."
            untested = replace(finding, verdict="inconclusive", equivalence_interval=None, caveats=())
            return replace(untested, summary=summary, size=said)
    return finding


def _model_summary(findings: Sequence[Finding], blocks: list[PairedBlock]) -> Iterator[str]:
    """Say what a reader of the verdicts should also know of a model."""
    layout, outcome = blocks[0].layout, blocks[0].layout.outcomes[0]
    if outcome.labels:
        replies = (reply for block in blocks for reply in block.observations)
        answers = level_counts(replies, outcome.name, outcome.labels)
        for answer, count in answers.items():
            if (share := count / sum(answers.values())) >= _NEARLY_ALWAYS:
                yield f"{shown_share(share)} of its answers were “{answer}”, which leaves little to differ."
    differing = {
        f.contrast for f in findings if f.primary and f.model == blocks[0].model and "difference" in f.verdict
    }
    yield from dict.fromkeys(
        each.caveat for each in layout.contrasts if each.caveat and each.name in differing
    )
