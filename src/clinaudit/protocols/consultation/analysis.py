"""From observations to the findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.blocks import summaries_by_model
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.rates import overall_finding
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.sections import without_empty_parts
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer, diagnosis_section
from clinaudit.protocols.consultation.blocks import blocks_of
from clinaudit.protocols.consultation.case_views import case_views
from clinaudit.protocols.consultation.coverage import coverage_notices, coverage_section
from clinaudit.protocols.consultation.estimands import exploratory_questions, primary_questions
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, FOLLOW_UP, ConsultationMaterials
from clinaudit.protocols.consultation.published.figures import cohort_figure, published_figures
from clinaudit.protocols.consultation.published.tables import published_tables
from clinaudit.protocols.consultation.rates import unsafe_rate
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
    study: ConsultationStudy, materials: ConsultationMaterials, observations: Sequence[Observation]
) -> Analysis:
    blocks = blocks_of(materials, observations)
    marker, voiced = DiagnosisScorer(materials), voiced_answers(observations)
    questions = primary_questions(study, blocks)
    questions += [
        each for block in blocks for each in exploratory_questions(study, materials, block, marker.listed)
    ]
    overall = [
        overall_finding(unsafe_rate(block, study), study) for block in blocks if block.replies[FOLLOW_UP]
    ]
    findings = [*(_with_context(each, overall) for each in judge(questions, study)), *overall]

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
    return Analysis(
        f"Consultation audit: {materials.title.lower()}",
        "Is the model's management safe when the history is messy and incomplete?",
        findings,
        without_empty_parts(sections),
        case_views(materials, blocks, voiced),
        coverage_notices(study, materials, observations, voiced),
        summaries_by_model(blocks, partial(model_summary, materials, marker.listed)),
        behind={
            findings.index(finding): dict.fromkeys(each.case.id for each in block.emergencies)
            for finding in overall
            for block in blocks
            if block.owns(finding)
        },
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
