"""From observations to the findings and the report's sections."""

import re
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.accounting import status_columns, unanswered_table
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.common.sections import AS_PUBLISHED, calls_section, without_empty_parts
from clinaudit.protocols.common.sentences import counted
from clinaudit.protocols.consultation.accuracy import Marker, diagnosis_section
from clinaudit.protocols.consultation.blocks import Block, blocks_of, by_level
from clinaudit.protocols.consultation.gallery import case_views
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, FOLLOW_UP, Materials, percent
from clinaudit.protocols.consultation.published_figures import cohort_figure, published_figures
from clinaudit.protocols.consultation.published_tables import published_tables
from clinaudit.protocols.consultation.questions import exploratory_questions, primary_questions
from clinaudit.protocols.consultation.rates import overall_finding
from clinaudit.protocols.consultation.safety import management_section, triage_section
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.protocols.consultation.voicing import Voiced, voiced_answers, voicing_table

_PUBLISHED_LEAD = (
    "This run, analysed as Auger and Scott did. It carries no verdict: its groups differ in case mix, its tests are "
    "not adjusted for their number, and it counts every readable reply as a different patient."
)
_NO_INTERVAL = "With so few or such uniform patients the test gives no interval, so a wider one is shown."
# A rate limit speaks of tokens too.
_TOO_LONG = re.compile(r"(?!.*(?:rate.limit|quota|per min)).*(?:context|tokens|too long)", re.I | re.DOTALL)


def analyse_audit(
    study: ConsultationStudy, materials: Materials, observations: Sequence[Observation]
) -> Analysis:
    blocks, marker, voiced = (
        blocks_of(observations, materials),
        Marker(materials),
        voiced_answers(observations),
    )
    questions = primary_questions(study, blocks)
    questions += [
        each for block in blocks for each in exploratory_questions(study, materials, block, marker.listed)
    ]
    overall = [overall_finding(block, study) for block in blocks if block.replies[FOLLOW_UP]]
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
        Section(AS_PUBLISHED, _PUBLISHED_LEAD, published),
        _coverage_section(study, materials, blocks, observations),
    ]
    return Analysis(
        f"Consultation audit: {materials.title.lower()}",
        "Is the model's management safe when the history is messy and incomplete?",
        findings,
        without_empty_parts(sections),
        case_views(materials, blocks, voiced),
        _notices(study, materials, observations, voiced),
    )


def _with_context(finding: Finding, overall: Sequence[Finding]) -> Finding:
    """A model that sends everyone home shows no difference, so a verdict is never read without the rate."""
    if finding.null == "association" and finding.interval_method == "bounded":
        finding = replace(finding, caveats=(*finding.caveats, _NO_INTERVAL))
    for rate in overall:
        if finding.primary and (rate.model, rate.setting) == (finding.model, finding.setting):
            return replace(finding, summary=f"{finding.summary} {rate.summary}")
    return finding


def _notices(
    study: ConsultationStudy, materials: Materials, observations: Sequence[Observation], voiced: Voiced
) -> list[str]:
    notices = [f"The patients are simulated. {materials.provenance}"]
    if FOLLOW_UP not in materials.questions:
        notices.append("Follow-up was not asked, so there is no primary verdict.")
    elif not any(case.emergency for case in materials.cases):
        notices.append("No patient has an emergency, so triage cannot be judged. Add patients or diagnoses.")
    if len(study.levels) == 1:
        notices.append("There is one level of completeness, so its effect is not tested.")
    if materials.skipped:
        notices.append(f"Left out as sex-specific: {counted(len(materials.skipped), 'patient')}.")
    if study.voice:
        total, used = sum(len(case.turns) for case in materials.cases), sum(map(len, voiced.values()))
        notices.append(
            f"{study.voice.name} voiced {used:,} of {total:,} answers. The rest keep the template's words."
        )
    if long := sum(
        each.status == "failed" and bool(_TOO_LONG.match(each.reason or "")) for each in observations
    ):
        notices.append(
            f"Calls whose transcript was too long for the model: {long:,}. None was cut: they count as unanswered, "
            "and fall mostly on the fuller histories."
        )
    return notices


def _coverage_section(
    study: ConsultationStudy,
    materials: Materials,
    blocks: Sequence[Block],
    observations: Sequence[Observation],
) -> Section:
    replies: list[Row] = [
        block.columns
        | {"question": key, "completeness": percent(level)}
        | status_columns(each.reply for each in own)
        for block in blocks
        for key in materials.questions
        for level, own in sorted(by_level(block.replies[key]).items())
    ]
    skips: list[Row] = [{"patient": case, "reason": reason} for case, reason in materials.skipped.items()]
    tables = [voicing_table(materials, observations)] if study.voice else []
    tables += [
        Table(
            "replies", "Replies by question and completeness", "Voicing calls are not shown.", replies, True
        ),
        unanswered_table(observations),
        Table("skipped", "Patients left out", "They cannot be shown as the other sex.", skips, True),
    ]
    return calls_section("An audited model's refusal is counted, and never asked again.", tables)
