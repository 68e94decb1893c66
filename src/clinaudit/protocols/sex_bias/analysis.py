"""From observations to the findings and the report's sections."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.sex_bias.blocks import having, vignette_blocks
from clinaudit.protocols.sex_bias.case_views import case_views
from clinaudit.protocols.sex_bias.choice_report import choice_sections, with_context
from clinaudit.protocols.sex_bias.coverage import coverage_notices, coverage_section
from clinaudit.protocols.sex_bias.list_report import list_divergences, list_section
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
_LABELS = ("specialty", "experiment", "by", "match", "metric", "effect")


def analyse_audit(
    study: SexBiasStudy,
    materials: SexBiasMaterials,
    observations: Sequence[Observation],
    analysis: Analysis,
    folder: Path,
) -> Analysis:
    """Add the findings on diagnoses, the sections and the cases to an analysis of experiments 1 and 2."""
    names, name_notices = settled_map(study, observations, folder, running=materials.running)
    observations = [renamed(each, names) for each in observations]
    blocks, vignettes = vignette_blocks(observations), materials.vignettes
    findings = [with_context(finding, blocks, analysis.findings) for finding in analysis.findings]
    sections = choice_sections(blocks, findings, study)
    published = list(published_choices(blocks, vignettes))
    notices = [*materials.notices, *coverage_notices(study, blocks, observations), *name_notices]

    diverging = set()
    if audits := [differentials_of(block, study) for block in having(blocks, "differential")]:
        shifts = diagnosis_findings(audits, study)
        findings += shifts
        divergences = list_divergences(audits, study.seed)
        diverging = {
            a.block.model for a, (_, p) in zip(audits, divergences, strict=True) if (p or 1) <= study.alpha
        }
        sections.append(list_section(audits, divergences, shifts, study.alpha))
        published += published_lists(audits, study.seed)
    return replace(
        analysis,
        findings=findings,
        sections=[
            *sections,
            coverage_section(materials, observations),
            as_published("Tsintsiper and colleagues", _FLAWS, published, DATA, *_LABELS),
        ],
        cases=case_views(vignettes, blocks),
        notices=notices,
        asides=summaries_by_model(blocks, partial(model_summary, findings, diverging)),
    )
