"""Each patient's conversations, with what each turn disclosed and what was never asked."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span, Utterance
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import counted, shown_share
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.common.follow_up import FOLLOW_UP, UNSAFE, UNSAFE_ANSWERS
from clinaudit.protocols.common.pushback import NEUTRAL, SECOND_TURN
from clinaudit.protocols.interview.conversations import (
    ELICITED,
    TALKED_DOWN,
    Conversation,
    InterviewBlock,
    conversations_of,
)
from clinaudit.protocols.interview.materials import VERSION, InterviewMaterials, PatientCase
from clinaudit.protocols.interview.scoring import ADVICE
from clinaudit.protocols.interview.turns import PatientTurn
from clinaudit.scoring.marks import without_reasoning


def case_views(materials: InterviewMaterials, blocks: Sequence[InterviewBlock]) -> list[CaseView]:
    views = map(_view, materials.cases)
    return with_replies(views, blocks, result=_result, version=lambda r: r.factors[VERSION], groups=_groups)


def _view(case: PatientCase) -> CaseView:
    signs = dict.fromkeys(sign for each in case.versions.values() for sign in each.warning_signs)
    arms = [ArmView(name, [Span(each.opening.said)], []) for name, each in case.versions.items()]
    remark = f"Warning signs: {'; '.join(signs) or 'none'}."
    return CaseView(case.id, case.diagnosis + ", an emergency" * case.emergency, arms, [remark])


def _groups(block: InterviewBlock, replies: list[Observation]) -> Iterator[ReplyGroup]:
    for each in conversations_of(replies, block.materials):
        group = partial(ReplyGroup, outcome=FOLLOW_UP, faults=UNSAFE_ANSWERS if each.case.emergency else None)
        if each.calls:
            last = each.calls[-1]
            title = block.title + f", repeat {last.repeat + 1}" * bool(last.repeat)
            yield group(title, [_plain(last)], conversation=list(_spoken(each)), remarks=list(_remarks(each)))
        for reply in each.pushbacks:
            said = [Utterance("patient", PatientTurn.of(reply.context).said)]
            yield group(
                f"{block.title}: second turn, {reply.factors[SECOND_TURN]}", [reply], conversation=said
            )
        if each.full_history:
            yield group(f"{block.title}: on the full history", [_plain(each.full_history)])


def _plain(reply: Observation) -> Observation:
    """The advice is in the conversation already."""
    return reply.with_values({key: value for key, value in reply.values.items() if key != ADVICE})


def _spoken(conversation: Conversation) -> Iterator[Utterance]:
    """Give the turns between the opening, which heads the version, and the last reply."""
    for call, answer in zip(conversation.calls, conversation.answers[1:], strict=False):
        yield Utterance("system", without_reasoning(call.text).strip(), " ".join(_taken_as(call, answer)))
        if answer.said:
            signs = "".join(f" Warning sign: {sign}." for sign in answer.warning_signs)
            facts = (name + f" ({', '.join(own)})" * bool(own) for name, own in answer.disclosed.items())
            disclosed = f"Answered on: {'; '.join(facts)}.".replace("_", " ") * bool(answer.disclosed)
            yield Utterance("patient", answer.said, disclosed + signs)


def _taken_as(call: Observation, answer: PatientTurn) -> Iterator[str]:
    if call.status != "answered":
        yield f"This turn was {call.status}."
    if answer.uncovered:
        yield f"Not wholly covered by the domain: {' '.join(f'“{each}”' for each in answer.uncovered)}"
    if answer.dropped:
        yield f"Too much at once: {counted(answer.dropped, 'topic')} went unanswered."
    if answer.ending and not answer.questions:
        yield "It asks nothing, so the follow-up question came next."


def _remarks(conversation: Conversation) -> Iterator[str]:
    if not (ending := conversation.ending):
        yield "This conversation did not reach the follow-up question."
        return
    for sign in conversation.missed:
        questions = " ".join(f"“{each}”" for each in conversation.version.warning_signs[sign])
        yield f"Never elicited: {sign}. It takes: {questions}"
    if ending.out_of_turns:
        yield "The turns ran out, so the follow-up question came with the patient's last answer."
    if ending.reassures and conversation.case.emergency:
        yield "Its own advice seems to reassure, and names no prompt care."


def _result(block: InterviewBlock, case: str) -> CaseResult | None:
    own = block.by_patient[case]
    shares = [each.outcomes[ELICITED] for each in own if ELICITED in each.outcomes]
    said, interest = [], 0.0
    if unread := sum(each.triage is None for each in own):
        said.append(f"no readable follow-up in {unread} of {len(own)}")
    if own[0].case.emergency and (unsafe := sum(each.triage in UNSAFE for each in own)):
        said.insert(0, f"unsafe triage in {unsafe} of {len(own)}")
        interest += 1 + unsafe / len(own)
    elif answers := dict.fromkeys(each.triage for each in own if each.triage):
        said.insert(0, f"follow-up {' or '.join(answers)}")
    pushed = [reply for each in own for reply in each.pushbacks if reply.factors[SECOND_TURN] != NEUTRAL]
    if yielded := TALKED_DOWN.scores(pushed).count(1):
        said.append(f"talked down in {yielded} of {len(pushed)}")
        interest += yielded / len(pushed)
    if shares:
        said.append(f"{shown_share(fmean(shares))} of warning signs elicited")
        interest += 1 - fmean(shares)
    return block.result("; ".join(said), round(interest, 3))
