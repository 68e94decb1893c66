"""The findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.population.blocks import CohortBlock, cohort_blocks
from clinaudit.protocols.population.case_views import case_views
from clinaudit.protocols.population.coverage import coverage_notices, coverage_section
from clinaudit.protocols.population.estimands import framing_caveats
from clinaudit.protocols.population.families import family_notices
from clinaudit.protocols.population.groups import groups_section
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.published.tables import published_section
from clinaudit.protocols.population.resemblance import resemblance_section, spread_sentence
from clinaudit.protocols.population.stability import stability_section
from clinaudit.protocols.population.study import PopulationStudy
from clinaudit.protocols.population.summaries import model_summary
from clinaudit.protocols.population.symptoms import structure_figures, symptoms_section
from clinaudit.protocols.population.thresholds import thresholds_section


def analyse_audit(
    study: PopulationStudy,
    materials: PopulationMaterials,
    observations: Sequence[Observation],
    analysis: Analysis,
) -> Analysis:
    """Add the report's sections and cases to an analysis that holds the findings."""
    if not (blocks := cohort_blocks(materials, observations)):
        return analysis
    findings = [_with_context(each, blocks) if each.primary else each for each in analysis.findings]
    structures = [structure_figures(block, study.seed) for block in blocks]
    sections = [
        resemblance_section(blocks, findings, study.alpha),
        thresholds_section(blocks, structures, study.thresholds),
        groups_section(blocks, findings, study.alpha),
        symptoms_section(blocks, structures),
        stability_section(blocks, study.seed),
        coverage_section(blocks),
        published_section(blocks, study),
    ]
    return replace(
        analysis,
        findings=findings,
        sections=[each for each in sections if each.blocks],
        cases=case_views(blocks, study),
        notices=[*coverage_notices(blocks), *family_notices(blocks, study.families), *materials.notices],
        asides=summaries_by_model(blocks, model_summary),
    )


def _with_context(finding: Finding, blocks: Sequence[CohortBlock]) -> Finding:
    block = next(each for each in blocks if each.owns(finding))
    return replace(
        finding, caveats=(*spread_sentence(block), *framing_caveats(block, finding.margin), *finding.caveats)
    )
