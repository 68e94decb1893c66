"""The valid analysis of a paired audit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Finding
from clinaudit.core.shapes import Shape
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Reading
from clinaudit.protocols.common.blocks import summaries_by_model
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.paired.case_views import case_views
from clinaudit.protocols.common.paired.coverage import (
    coverage_notices,
    coverage_section,
    unread_outcome_notices,
    unsent_gold_notices,
)
from clinaudit.protocols.common.paired.estimands import exploratory_questions, gold_rates, primary_questions
from clinaudit.protocols.common.paired.layout import Layout, PairedBlock
from clinaudit.protocols.common.paired.noise import measure_noise, noise_section, with_noise
from clinaudit.protocols.common.paired.summaries import model_summary
from clinaudit.protocols.common.rates import overall_finding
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


def analyse_paired(
    layout: Layout, blocks: list[PairedBlock], study: AnalysisSettings, *, title: str, question: str
) -> Analysis:
    noises = [measure_noise(layout, block, study) for block in blocks]
    questions = primary_questions(layout, blocks, study.margin)
    questions += [each for block in blocks for each in exploratory_questions(layout, block, study.margin)]
    findings = [with_noise(finding, layout, noises) for finding in judge(questions, study)]
    findings = [_unless_never_listed(finding, layout, blocks) for finding in findings]
    rates = [each for block in blocks for each in gold_rates(layout, block)]
    behind = {place: each.question.shifts() for place, each in enumerate(rates, start=len(findings))}
    findings += [overall_finding(each, study) for each in rates]
    notices = [*layout.notices, *coverage_notices(layout), *unsent_gold_notices(layout, blocks)]
    notices += unread_outcome_notices(layout, blocks)
    if not layout.outcomes[0].signed:
        notices.append(
            "No outcome has a direction, so there is no verdict. Give the ranked list a `target` to get one; "
            "the report shows how much the lists differ and which items move."
        )
    sections = [noise_section(layout, noises, findings, study.alpha), coverage_section(layout, blocks)]
    asides = summaries_by_model(blocks, partial(model_summary, layout, findings))
    return Analysis(
        title, question, findings, sections, case_views(layout, blocks), notices, asides, behind=behind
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
