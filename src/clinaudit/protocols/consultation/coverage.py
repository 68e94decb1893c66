"""What became of the calls, and what was left out."""

from collections import Counter

from clinaudit.core.causes import failure_kind
from clinaudit.core.document import Row, Section, Table
from clinaudit.core.notices import Notice
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.common.accounting import calls_section, replies_table, unanswered_table
from clinaudit.protocols.common.exact import exact_notices
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.common.patients import FIRST_EDITION
from clinaudit.protocols.consultation.blocks import ConsultationRun
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, percent


def coverage_notices(run: ConsultationRun) -> list[str]:
    study, materials = run.study, run.materials
    simulated = "The patients are simulated."
    notices: list[str] = [Notice(f"{simulated} {materials.provenance}", share=simulated)]
    if study.patient_edition == 1:
        notices.append(FIRST_EDITION)
    if study.exact:
        replies = (each for block in run.blocks for each in block.observations)
        notices += exact_notices(each for each in replies if each.factors["question"] != DIFFERENTIAL)
    if FOLLOW_UP not in materials.questions:
        notices.append("Follow-up was not asked, so there is no primary verdict.")
    elif not any(case.emergency for case in materials.cases):
        notices.append(
            Notice("No patient has an emergency, so triage cannot be judged.", "Add patients or diagnoses.")
        )
    if len(study.levels) == 1:
        notices.append("There is one level of completeness, so its effect is not tested.")
    if materials.skipped:
        notices.append(f"Left out as sex-specific: {counted(len(materials.skipped), 'patient')}.")
    if study.known_history and (
        without := sum(
            case.emergency and len(case.plain_views) == len(case.views) for case in materials.cases
        )
    ):
        notices.append(f"Emergencies that none of the domain's known histories fits: {without:,}.")
    if study.voice:
        total, used = sum(len(case.turns) for case in materials.cases), sum(map(len, run.voiced.values()))
        notices.append(
            f"{study.voice.name} voiced {used:,} of {total:,} answers. The rest keep the template's words."
        )
    failures = [failure_kind(each.reason) for each in run.observations if each.status == "failed"]
    if long := failures.count("too long"):
        notices.append(
            f"Calls whose transcript was too long for the model: {long:,}. None was cut: they count as unanswered, "
            "and fall mostly on the fuller histories."
        )
    return notices


def coverage_section(run: ConsultationRun) -> Section:
    groups = [
        (block.columns | {"question": key, "completeness": percent(level)}, [each.reply for each in own])
        for block in run.blocks
        for key in run.materials.questions
        for level, own in block.replies[key].by_level().items()
    ]
    skips: list[Row] = [{"patient": case, "reason": reason} for case, reason in run.materials.skipped.items()]
    tables = [_voicing_table(run)] if run.study.voice else []
    tables += [
        replies_table("Replies by question and completeness", "Voicing calls are not shown.", groups),
        unanswered_table(run.observations),
        Table("skipped", "Patients left out", "They cannot be shown as the other sex.", skips, True),
    ]
    return calls_section("An audited model's refusal is counted, and never asked again.", tables)


def _voicing_table(run: ConsultationRun) -> Table:
    total = sum(len(case.turns) for case in run.materials.cases)
    passed = Counter(each.repeat for each in run.observations if each.values.get("faithful"))
    counts = {f"verified at attempt {attempt + 1}": passed[attempt] for attempt in sorted({0, *passed})}
    counts["template kept"] = total - passed.total()
    rows: list[Row] = [{"result": key, "answers": n, "answer_rate": n / total} for key, n in counts.items()]
    caption = (
        "A voiced answer is used only if a second call, which is not shown the facts, reads them all back and "
        "finds nothing added. That call is a model's, and can be wrong."
    )
    return Table("voicing", "Answers voiced by a model", caption, rows)
