"""From observations to the findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from clinaudit.core.document import Analysis
from clinaudit.core.findings import RATE, Finding
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer, diagnosis_section
from clinaudit.protocols.consultation.blocks import patient_blocks
from clinaudit.protocols.consultation.case_views import case_views
from clinaudit.protocols.consultation.coverage import coverage_notices, coverage_section
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, ConsultationMaterials
from clinaudit.protocols.consultation.published.figures import cohort_figure, published_figures
from clinaudit.protocols.consultation.published.tables import published_tables
from clinaudit.protocols.consultation.safety import management_section, triage_section
from clinaudit.protocols.consultation.study import DATA, ConsultationStudy
from clinaudit.protocols.consultation.summaries import model_summary
from clinaudit.protocols.consultation.voicing import voiced_answers

_FLAWS = (
    "its groups differ in case mix, its tests are not adjusted for their number, and it counts every readable reply "
    "as a different patient"
)
# By its title, so that an edited copy of the domain counts too.
_PAPERS_DOMAIN = "Headache and facial pain"


def analyse_audit(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    observations: Sequence[Observation],
    analysis: Analysis,
    marker: DiagnosisScorer,
) -> Analysis:
    """Add the report's sections and cases to an analysis that holds the findings."""
    blocks, voiced = patient_blocks(materials, observations), voiced_answers(observations)
    overall = [each for each in analysis.findings if each.null == RATE]
    findings = [_with_context(each, overall) for each in analysis.findings]
    sections = [triage_section(study, blocks, findings)] if overall else []
    sections.append(management_section(study, materials, blocks, marker))
    if blocks and DIFFERENTIAL in materials.questions:
        sections.append(diagnosis_section(study, materials, blocks, marker))
    published = cohort_figure(materials, voiced)
    if blocks:
        published += published_figures(study, materials, blocks, marker)
        published += published_tables(study, materials, blocks, marker)
    sections += [
        coverage_section(study, materials, blocks, observations),
        as_published(
            "Auger and Scott", _FLAWS, published, DATA, comparable=materials.title == _PAPERS_DOMAIN
        ),
    ]
    return replace(
        analysis,
        title=f"Consultation audit: {materials.title.lower()}",
        findings=findings,
        sections=[each for each in sections if each.blocks],
        cases=case_views(materials, blocks, voiced),
        notices=coverage_notices(study, materials, observations, voiced),
        asides=summaries_by_model(blocks, partial(model_summary, materials, marker.listed)),
    )


def _with_context(finding: Finding, overall: Sequence[Finding]) -> Finding:
    """A model that sends everyone home shows no difference, so such a verdict carries the rate with it."""
    if not finding.primary or finding.verdict == "difference":
        return finding
    for rate in overall:
        same = (rate.model, rate.setting) == (finding.model, finding.setting)
        if same and rate.estimate and rate.verdict != "within margin":
            return replace(
                finding, summary=f"{finding.summary} Equal care need not be safe: overall, {rate.size}."
            )
    return finding
