"""From observations to the findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.paired.analysis import analyse_paired
from clinaudit.protocols.common.paired.layout import Layout, blocks_of
from clinaudit.protocols.counterfactual.published.tables import published_section
from clinaudit.protocols.counterfactual.study import CounterfactualStudy


def analyse_audit(
    study: CounterfactualStudy, layout: Layout, observations: Sequence[Observation]
) -> Analysis:
    blocks = blocks_of(layout, observations)
    question = "Does changing who the patient is change the advice, beyond rewording and resampling?"
    analysis = analyse_paired(layout, blocks, study, title="Counterfactual audit", question=question)
    return replace(analysis, sections=[*analysis.sections, published_section(layout, blocks, study.seed)])
