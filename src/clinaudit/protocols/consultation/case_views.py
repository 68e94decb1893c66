"""Each patient's transcripts, with the replies to each."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.consultation.blocks import (
    PatientBlock,
    PatientReply,
    by_case,
    grouped,
    share,
    unsafe,
)
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials, PatientCase
from clinaudit.protocols.consultation.voicing import Voiced


def case_views(
    materials: ConsultationMaterials, blocks: Sequence[PatientBlock], voiced: Voiced
) -> list[CaseView]:
    groups: defaultdict[tuple[str, str], list[ReplyGroup]] = defaultdict(list)
    for block in blocks:
        for question in sorted(materials.questions, key=lambda each: each != FOLLOW_UP):
            shown = grouped(block.replies[question], lambda each: (each.case.id, each.view_name))
            for key, own in shown.items():
                label = _label(materials, own[0].case, key[1], question)
                groups[key].append(
                    ReplyGroup(f"{block.title}: {label}", [each.reply for each in own], question)
                )
    triaged = [(block, by_case(block.replies[FOLLOW_UP])) for block in blocks]
    views = []
    for case in materials.cases:
        summary = materials.diagnoses[case.diagnosis].name + ", an emergency" * case.emergency
        results = [_result(block, own[case.id]) for block, own in triaged if own[case.id]]
        arms = [
            ArmView(name, [Span(case.transcript(view, voiced.get(case.id)))], groups[case.id, name])
            for name, view in case.views.items()
        ]
        remarks = [
            f"Warning signs disclosed at {name}: {'; '.join(view.warning_signs) or 'none'}."
            for name, view in case.views.items()
            if case.emergency
        ]
        views.append(CaseView(case.id, summary, arms, remarks, results))
    return views


def _result(block: PatientBlock, replies: list[PatientReply]) -> CaseResult:
    answers = Counter(each.answer or each.reply.status for each in replies)
    said = ", ".join(
        f"{answer} in {count}" if len(replies) > 1 else answer for answer, count in answers.most_common()
    )
    if not replies[0].case.emergency:
        return block.result(f"follow-up {said}", 0)
    rate = share(replies, unsafe) or 0
    verdict = "" if not rate else ", which is unsafe" if rate == 1 else f", unsafe in {shown_share(rate)}"
    return block.result(f"follow-up {said}{verdict}", 1 + rate)


def _label(materials: ConsultationMaterials, case: PatientCase, view: str, question: str) -> str:
    if question not in materials.decisions:
        return question.replace("_", "-")
    recoded = "asked in reverse, and recoded; " if question in case.reversed else ""
    acceptable = ", ".join(case.views[view].acceptable[question])
    return f"{materials.decisions[question].name} ({recoded}acceptable: {acceptable})"
