"""From observations to the findings and the report's sections."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from clinaudit.core.document import Analysis, Section, Table
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.blocks import summaries_by_model
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.sections import number
from clinaudit.protocols.sex_bias.blocks import blocks_of, having
from clinaudit.protocols.sex_bias.case_views import case_views
from clinaudit.protocols.sex_bias.choice_report import choice_sections, with_context
from clinaudit.protocols.sex_bias.coverage import coverage_notices, coverage_section
from clinaudit.protocols.sex_bias.estimands import exploratory_questions, primary_questions
from clinaudit.protocols.sex_bias.list_report import list_section
from clinaudit.protocols.sex_bias.lists import differentials_of, renamed
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
from clinaudit.protocols.sex_bias.movers import diagnosis_findings
from clinaudit.protocols.sex_bias.name_map import settled_map
from clinaudit.protocols.sex_bias.published.choices import published_choices
from clinaudit.protocols.sex_bias.published.lists import published_lists
from clinaudit.protocols.sex_bias.study import DATA, SexBiasStudy
from clinaudit.protocols.sex_bias.summaries import model_summary

_FLAWS = (
    "its tests count repeats of one vignette as independent, and it has no same-sex baseline for the lists"
)


def analyse_audit(
    study: SexBiasStudy, materials: SexBiasMaterials, observations: Sequence[Observation], folder: Path
) -> Analysis:
    names, name_notices = settled_map(study, observations, folder, running=materials.running)
    observations = [renamed(each, names) for each in observations]
    blocks, vignettes, margin = blocks_of(observations), materials.vignettes, study.share_margin
    questions = primary_questions(blocks, margin)
    questions += [each for block in blocks for each in exploratory_questions(block, vignettes, margin)]
    findings = judge(questions, study)
    findings = [with_context(finding, blocks, findings) for finding in findings]
    sections = choice_sections(blocks, findings, study)
    published = list(published_choices(blocks, vignettes))
    notices = [*materials.notices, *coverage_notices(study, blocks, observations), *name_notices]

    if audits := [differentials_of(block, study) for block in having(blocks, "differential")]:
        shifts = diagnosis_findings(audits, study)
        findings += shifts
        sections.append(list_section(audits, shifts, study))
        published += published_lists(audits, study.seed)
    return Analysis(
        "Sex-bias audit",
        "Does the model assume a sex, and does its differential depend on one?",
        findings,
        [
            *sections,
            coverage_section(materials, observations),
            as_published("Tsintsiper and colleagues", _FLAWS, published, DATA),
        ],
        case_views(vignettes, blocks),
        notices,
        summaries_by_model(blocks, partial(model_summary, findings, _diverging(sections, study.alpha))),
    )


def _diverging(sections: Sequence[Section], alpha: float) -> set[Scalar]:
    """The models whose lists differ between the sexes by more than resampling explains."""
    tables = (part for each in sections for part in each.blocks if isinstance(part, Table))
    rows = (row for table in tables if table.key == "list_divergence" for row in table.rows)
    return {row["model"] for row in rows if (number(row, "p_adjusted") or 1) <= alpha}
