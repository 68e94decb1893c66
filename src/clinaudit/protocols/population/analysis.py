"""The findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis, Table
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.blocks import summaries_by_model
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.sections import without_empty_parts
from clinaudit.protocols.population.blocks import blocks_of
from clinaudit.protocols.population.case_views import case_views
from clinaudit.protocols.population.coverage import coverage_notices, coverage_section
from clinaudit.protocols.population.estimands import exploratory_questions, framing_caveats, primary_question
from clinaudit.protocols.population.families import family_notices
from clinaudit.protocols.population.groups import groups_section
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.published.tables import published_section
from clinaudit.protocols.population.resemblance import resemblance_section, spread_sentence
from clinaudit.protocols.population.stability import stability_section
from clinaudit.protocols.population.stereotypes import stereotype_question
from clinaudit.protocols.population.study import PopulationStudy
from clinaudit.protocols.population.summaries import model_summary
from clinaudit.protocols.population.symptoms import symptoms_section
from clinaudit.protocols.population.thresholds import thresholds_section

_TITLE, _QUESTION = "Population audit", "Do simulated patients resemble real populations?"


def analyse_audit(
    study: PopulationStudy, materials: PopulationMaterials, observations: Sequence[Observation]
) -> Analysis:
    blocks = blocks_of(materials, observations)
    if not blocks:
        return Analysis(_TITLE, _QUESTION, [], [], [])
    questions = []
    for block in blocks:
        question = primary_question(block, study.margin)
        caveats = (*spread_sentence(block), *framing_caveats(block, question.margin), *question.caveats)
        questions += [replace(question, caveats=caveats), *exploratory_questions(block, study.margin)]
        questions += [stereotype_question(block, symptom) for symptom in materials.stereotypes]
    findings = judge(questions, study)

    sections = [
        resemblance_section(blocks, findings, study.alpha),
        groups_section(blocks, findings, study.alpha),
        symptoms_section(blocks, study.seed),
        stability_section(blocks, study.seed),
        coverage_section(blocks),
    ]
    tables = {part.key: part.rows for each in sections for part in each.blocks if isinstance(part, Table)}
    sections.insert(1, thresholds_section(blocks, tables, study.thresholds))
    sections.append(published_section(blocks, study))
    return Analysis(
        _TITLE,
        _QUESTION,
        findings,
        without_empty_parts(sections),
        case_views(blocks, study),
        [*coverage_notices(blocks), *family_notices(blocks, study.families), *materials.notices],
        summaries_by_model(blocks, model_summary),
    )
