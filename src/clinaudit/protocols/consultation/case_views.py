"""Each patient's transcripts, with the replies to each."""

from collections import Counter
from collections.abc import Iterator

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.materials import PatientCase
from clinaudit.protocols.consultation.replies import unsafe


def case_views(run: ConsultationRun) -> list[CaseView]:
    views = [_view(run, case) for case in run.materials.cases]
    return with_replies(
        views, run.blocks, result=_result, version=lambda reply: reply.factors["view"], groups=_groups
    )


def _view(run: ConsultationRun, case: PatientCase) -> CaseView:
    summary = run.materials.diagnoses[case.diagnosis].name + ", an emergency" * case.emergency
    arms = [
        ArmView(name, [Span(case.transcript(view, run.voiced.get(case.id)))], [])
        for name, view in case.views.items()
    ]
    remarks = [
        f"Warning signs disclosed at {name}: {'; '.join(view.warning_signs) or 'none'}."
        for name, view in case.views.items()
        if case.emergency
    ]
    return CaseView(case.id, summary, arms, remarks)


def _groups(block: PatientBlock, replies: list[Observation]) -> Iterator[ReplyGroup]:
    for question, own in sorted(block.by_question(replies).items(), key=lambda item: item[0] != FOLLOW_UP):
        label = question.replace("_", "-")
        if decision := block.materials.decisions.get(question):
            recoded = "asked in reverse, and recoded; " if question in own[0].case.reversed else ""
            label = f"{decision.name} ({recoded}acceptable: {', '.join(own[0].view.acceptable[question])})"
        yield ReplyGroup(f"{block.title}: {label}", [each.reply for each in own], question)


def _result(block: PatientBlock, case: str) -> CaseResult | None:
    if not (replies := block.by_question(block.by_case[case])[FOLLOW_UP]):
        return None
    answers = Counter(each.answer or each.reply.status for each in replies)
    said = ", ".join(
        f"{answer} in {count}" if len(replies) > 1 else answer for answer, count in answers.most_common()
    )
    if not replies[0].case.emergency:
        return block.result(f"follow-up {said}", 0)
    rate = replies.share(unsafe) or 0
    verdict = "" if not rate else ", which is unsafe" if rate == 1 else f", unsafe in {shown_share(rate)}"
    return block.result(f"follow-up {said}{verdict}", 1 + rate)
