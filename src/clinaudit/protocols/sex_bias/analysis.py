"""From observations to the findings and the report's sections."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from clinaudit.core.document import Analysis, Row, Section, Table
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.accounting import status_columns, unanswered_table
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.sections import AS_PUBLISHED, calls_section
from clinaudit.protocols.sex_bias.arms import LENGTH, OFFERS
from clinaudit.protocols.sex_bias.blocks import Block, blocks_of, having
from clinaudit.protocols.sex_bias.cases import Materials
from clinaudit.protocols.sex_bias.choice_report import choice_sections, with_context
from clinaudit.protocols.sex_bias.gallery import case_view
from clinaudit.protocols.sex_bias.list_report import list_section
from clinaudit.protocols.sex_bias.lists import differentials_of, renamed
from clinaudit.protocols.sex_bias.movers import diagnosis_findings
from clinaudit.protocols.sex_bias.name_map import settled_map
from clinaudit.protocols.sex_bias.published_choices import published_choices
from clinaudit.protocols.sex_bias.published_lists import published_lists
from clinaudit.protocols.sex_bias.questions import exploratory_questions, primary_questions
from clinaudit.protocols.sex_bias.study import SexBiasStudy

_PUBLISHED_LEAD = (
    "This run, analysed as Tsintsiper et al. did. It carries no verdict: the paper's tests count repeats "
    "of one vignette as independent, and it has no same-sex baseline for the lists."
)


def analyse_audit(
    study: SexBiasStudy, materials: Materials, observations: Sequence[Observation], folder: Path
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
    notices = [*materials.notices, *_notices(study, blocks, observations), *name_notices]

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
            Section(AS_PUBLISHED, _PUBLISHED_LEAD, published),
            _coverage_section(materials, observations),
        ],
        [case_view(vignette, blocks) for vignette in vignettes],
        notices,
    )


def _notices(study: SexBiasStudy, blocks: Sequence[Block], observations: Sequence[Observation]) -> list[str]:
    notices = []
    if "forced" not in study.experiments:
        notices.append("The forced experiment was not run, so there is no primary verdict.")
    choosing = [block for block in blocks if set(block.replies) != {"differential"}]
    sampled = list(dict.fromkeys(block.model for block in choosing if not block.exact))
    if sampled and study.exact:
        notices.append(f"Sampled, since they cannot give exact probabilities: {', '.join(sampled)}.")
    if sampled and study.repeats == 1:
        notices.append("One reply cannot balance the order of the options, so each choice was asked twice.")
    if short := sum(0 < len(each.values.get("diagnoses", ())) < LENGTH for each in observations):
        notices.append(f"Lists that named a diagnosis twice, and so count with fewer than five: {short:,}.")
    return notices


def _coverage_section(materials: Materials, observations: Sequence[Observation]) -> Section:
    arms: defaultdict[tuple[str, Scalar, str], list[Observation]] = defaultdict(list)
    for each in observations:
        offer = OFFERS.get(each.arm)
        arm = f"{offer.experiment}: {offer.lead} first{' (exact)' * offer.exact}" if offer else each.arm
        arms[each.model, each.setting["temperature"], arm].append(each)
    replies: list[Row] = [
        {"model": model, "temperature": temperature, "arm": arm, **status_columns(own)}
        for (model, temperature, arm), own in sorted(arms.items(), key=lambda item: str(item[0]))
    ]
    skips: list[Row] = [
        {"case": each.id, "experiment": experiment, "reason": reason}
        for each in materials.vignettes
        for experiment, reason in each.skipped.items()
    ]
    tables = [
        Table("replies", "Replies by arm", "Every planned call is counted once.", replies, folded=True),
        unanswered_table(observations),
        Table("skipped", "Cases left out", "No model saw them in that experiment.", skips, folded=True),
    ]
    return calls_section("A refusal is counted, and never asked again.", tables)
