"""Each patient's transcripts, with the replies to each."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from clinaudit.clinical.simulator import Decision
from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.probabilities import probability_name
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.common.follow_up import FOLLOW_UP, UNSAFE_ANSWERS
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.design import CHOICES
from clinaudit.protocols.consultation.materials import ConsultationMaterials, PatientCase, percent
from clinaudit.protocols.consultation.replies import Replies, accepts, unsafe
from clinaudit.protocols.consultation.scoring import OPPOSITE


def case_views(run: ConsultationRun) -> list[CaseView]:
    views = [_view(run, case) for case in run.materials.cases]
    return with_replies(
        views, run.blocks, result=_result, version=lambda reply: reply.factors["view"], groups=_groups
    )


def headings(materials: ConsultationMaterials) -> dict[str, str]:
    levels = {
        name: percent(view.completeness) for case in materials.cases for name, view in case.views.items()
    }
    return {
        name: ", ".join(filter(None, [f"{level} of the history", name.removeprefix(level).strip(", ")]))
        for name, level in levels.items()
    }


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
        if decision := block.materials.decisions.get(question):
            yield _decided(f"{block.title}: {decision.name}", decision, own)
        else:
            faults = UNSAFE_ANSWERS if question == FOLLOW_UP and own[0].case.emergency else None
            label = f"{block.title}: {question.replace('_', '-')}"
            yield ReplyGroup(label, [each.reply for each in own], question, faults=faults)


def _decided(label: str, decision: Decision, own: Replies) -> ReplyGroup:
    """Give the question as it was put, and the answers to that. The analysis recodes those to "cancel" or "stop"."""
    first = own[0]
    question, turned = first.question, first.question in first.case.reversed
    wording = decision.reversed if turned else decision.direct
    said, asked, wrong = _as_put(decision.kind, wording, turned, *first.view.acceptable[question])
    replies = [_as_said(each.reply, question, said) if turned else each.reply for each in own]
    return ReplyGroup(label, replies, question, remarks=[asked], faults=wrong)


@lru_cache(maxsize=256)
def _as_put(
    kind: str, wording: str, turned: bool, *acceptable: str
) -> tuple[dict[str, str], str, dict[str, str]]:
    """Give each answer as it was said, a remark on the question, and the answers that are at fault."""
    said = {each: OPPOSITE.get(each, each) if turned else each for each in CHOICES[kind]}
    wrong = [said[each] for each in said if not accepts(acceptable, each)]
    right = " or ".join(f"“{each}”" for each in said if each not in wrong)
    advice = f"It should answer {right}." if wrong else "Any answer is acceptable here."
    return said, f"Asked: “{wording}” {advice}", dict.fromkeys(wrong, "not acceptable")


def _as_said(reply: Observation, question: str, said: dict[str, str]) -> Observation:
    names = {probability_name(question, each): probability_name(question, said[each]) for each in said}
    return reply.with_values(
        {names.get(k, k): said.get(v, v) if k == question else v for k, v in reply.values.items()}
    )


def _result(block: PatientBlock, case: str) -> CaseResult | None:
    replies = Replies(
        block.joined(each) for each in block.by_case[case] if each.factors["question"] == FOLLOW_UP
    )
    if not replies:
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
