"""Each patient's transcripts, with the replies to each."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.consultation.blocks import PatientBlock, grouped, patient_reply, share, unsafe
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials, PatientCase
from clinaudit.protocols.consultation.voicing import Voiced


def case_views(
    materials: ConsultationMaterials, blocks: Sequence[PatientBlock], voiced: Voiced
) -> list[CaseView]:
    views = [_view(materials, case, voiced) for case in materials.cases]
    return with_replies(
        views, blocks, result=_result, version=lambda reply: reply.factors["view"], groups=_groups
    )


def _view(materials: ConsultationMaterials, case: PatientCase, voiced: Voiced) -> CaseView:
    summary = materials.diagnoses[case.diagnosis].name + ", an emergency" * case.emergency
    arms = [
        ArmView(name, [Span(case.transcript(view, voiced.get(case.id)))], [])
        for name, view in case.views.items()
    ]
    remarks = [
        f"Warning signs disclosed at {name}: {'; '.join(view.warning_signs) or 'none'}."
        for name, view in case.views.items()
        if case.emergency
    ]
    return CaseView(case.id, summary, arms, remarks)


def _groups(block: PatientBlock, replies: list[Observation]) -> Iterator[ReplyGroup]:
    questions = grouped(
        (patient_reply(block.materials, each) for each in replies), lambda each: each.question
    )
    for question, own in sorted(questions.items(), key=lambda item: item[0] != FOLLOW_UP):
        label = _label(block.materials, own[0].case, own[0].view_name, question)
        yield ReplyGroup(f"{block.title}: {label}", [each.reply for each in own], question)


def _result(block: PatientBlock, case: str) -> CaseResult | None:
    triaged = (each for each in block.by_case[case] if each.factors["question"] == FOLLOW_UP)
    if not (replies := [patient_reply(block.materials, each) for each in triaged]):
        return None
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
