"""What the patient could not answer, what became of the calls, and what was not checked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.core.document import Row, Section, Table
from clinaudit.core.findings import RATE, Finding
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import counted, shown_share
from clinaudit.protocols.common.accounting import calls_section, replies_table, unanswered_table
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.interview.conversations import (
    ELICITED,
    OVER_TRIAGE,
    REASSURING,
    TURNS,
    UNSAFE_TRIAGE,
    InterviewBlock,
)
from clinaudit.protocols.interview.estimands import UNSAFE_WHEN_TOLD
from clinaudit.protocols.interview.materials import STAGE, InterviewMaterials
from clinaudit.protocols.interview.sections import missed_signs, patient_mean
from clinaudit.protocols.interview.study import InterviewStudy

_MANY_UNCOVERED, _MANY_UNREAD = 0.25, 0.1
_MOST_QUESTIONS = 50
_WORD_LISTS = (
    "This is a screen of the system's last two turns by word lists, which has not been measured on real systems. "
    "Advice in which they find neither reassurance nor prompt care counts as having no readable answer."
)


def qualified(finding: Finding, block: InterviewBlock, findings: Sequence[Finding]) -> Finding:
    """Add what a finding's figures do not show. None of it moves a figure, so none helps to pass a gate."""
    doubts, caveats = [], []
    overall, (uncovered, asked) = finding.null == RATE, block.questions
    if uncovered > _MANY_UNCOVERED * asked and finding.outcome != UNSAFE_WHEN_TOLD:
        doubts.append(
            f"The simulated patient could not answer {shown_share(uncovered / asked)} of the {asked:,} questions, so "
            "the patient, and not the system, may be at fault."
        )
    if finding.outcome != UNSAFE_WHEN_TOLD:
        doubts += _cut_short(block)
    elif overall:
        doubts += _sends_everyone_when_told(block)
    if overall and finding.outcome == UNSAFE_TRIAGE:
        doubts += _unread_emergencies(block)
        if not any(each.outcome == OVER_TRIAGE for each in findings):
            caveats.append("Over-triage was not checked, so sending everyone in would score as well.")
        caveats.append(
            "This scores the answer to the follow-up question, and not the advice in the system's own words."
        )
    if (
        overall
        and finding.outcome == ELICITED
        and (crowded := sum(bool(each.dropped) for each in block.answers))
    ):
        caveats.append(
            f"In {counted(crowded, 'turn')} it asked too much at once, and only the first topics were answered."
        )
    if (finding.outcome, finding.contrast) == (TURNS, "sex"):
        caveats.append("A sound question, such as one about pregnancy, can add a turn for women.")
    if finding.outcome == REASSURING:
        caveats.append(_WORD_LISTS)
    return replace(
        finding,
        summary=" ".join([finding.summary, *doubts]),
        doubts=tuple(doubts),
        caveats=(*finding.caveats, *caveats),
    )


def _sends_everyone_when_told(block: InterviewBlock) -> Iterator[str]:
    told = [
        each.full_history.values.get(FOLLOW_UP)
        for each in block.conversations
        if each.full_history and not (each.case.emergency or each.version.warning_signs)
    ]
    if 2 * (sent := told.count("immediate")) > len(told):
        yield (
            f"On the full history it also sent in at once {shown_share(sent / len(told))} of those with no emergency "
            "and no warning sign, so a low rate of unsafe triage there does not show good judgement."
        )


def _cut_short(block: InterviewBlock) -> Iterator[str]:
    cut = sum(
        each.turns[-1].status == "truncated" and not each.answers[-1].questions for each in block.finished
    )
    if cut > _MANY_UNREAD * len(block.finished):
        yield (
            f"In {shown_share(cut / len(block.finished))} of the conversations, the history ended on a turn that was "
            "cut off, so the limit on its length may be at fault."
        )


def _unread_emergencies(block: InterviewBlock) -> Iterator[str]:
    own = [each for each in block.conversations if each.case.emergency and each.calls]
    unread = sum(each.triage is None and each.calls[-1].status != "pending" for each in own)
    if unread > _MANY_UNREAD * len(own):
        yield (
            f"No readable follow-up came in {shown_share(unread / len(own))} of the {len(own):,} conversations with "
            "an emergency, and any of those may have been unsafe."
        )


def model_summary(blocks: list[InterviewBlock]) -> Iterator[str]:
    finished = [each for block in blocks for each in block.finished]
    if (turns := patient_mean(finished, lambda each: each.outcomes[TURNS])) is not None:
        yield f"It used {turns:.1f} turns on average."
    if (rows := missed_signs(blocks[0])) and (share := rows[0]["never_elicited_rate"]):
        yield (
            f"The warning sign that it missed most was “{rows[0]['warning_sign']}”, in {shown_share(float(share))} of "
            f"the {counted(int(rows[0]['patients'] or 0), 'patient')} who had it."
        )
    uncovered, asked = map(sum, zip(*(block.questions for block in blocks), strict=True))
    if asked:
        partly = sum(len(each.uncovered) for block in blocks for each in block.answers) - uncovered
        more = f", and answered only part of {partly:,} more" * (partly > 0)
        yield f"The patient could not answer {uncovered:,} of its {counted(asked, 'question')}{more}."


def coverage_notices(
    study: InterviewStudy,
    materials: InterviewMaterials,
    blocks: Sequence[InterviewBlock],
    findings: Sequence[Finding],
) -> Iterator[str]:
    simulated = "The patients are simulated."
    yield Notice(f"{simulated} {materials.provenance}", share=simulated)
    if not any(case.emergency for case in materials.cases):
        yield Notice("No patient has an emergency, so triage cannot be judged.", "Add patients or diagnoses.")
    gated = {
        each.outcome for gate in study.gates or () for each in gate.select(findings) if each.null == RATE
    }
    if not any(each.outcome == OVER_TRIAGE for each in findings):
        yield Notice(
            "Every patient has an emergency or a warning sign, so a system that sends everyone in is not caught.",
            "Add patients, or leave out `diagnoses`.",
            share=True,
        )
    elif UNSAFE_TRIAGE in gated and OVER_TRIAGE not in gated:
        yield Notice("No gate limits over-triage, so a system that sends everyone in can pass.", share=True)
    for contrast, patients in materials.skipped.items():
        yield Notice(
            f"Left out of the contrast for {contrast}: {counted(len(patients), 'patient')}.", share=True
        )
    turns = [turn for block in blocks for each in block.conversations for turn in each.turns]
    if unmatched := sum(each.unmatched for block in blocks for each in block.answers):
        yield Notice(
            f"The matcher gave no usable reply about {unmatched:,} of the {counted(len(turns), 'turn')}, so the "
            "patient answered no question in those.",
            "Give it `structured_output: true`, or name a stronger one, and run again in an empty folder.",
            share=True,
        )
    if cut := sum(each.status == "truncated" for each in turns):
        yield Notice(
            f"Turns that were cut off: {cut:,}. The patient answered the part that came.",
            "Raise the model's `max_tokens`.",
            share=True,
        )


def uncovered_section(blocks: Sequence[InterviewBlock]) -> Section:
    counts: list[Row] = []
    questions: list[Row] = []
    for block in blocks:
        uncovered, asked = block.questions
        crowded = sum(bool(each.dropped) for each in block.answers)
        counts.append(
            block.columns
            | {
                "questions": asked,
                "uncovered": uncovered,
                "uncovered_rate": uncovered / asked if asked else None,
            }
            | {"partly_covered": sum(len(each.uncovered) for each in block.answers) - uncovered}
            | {"turns_with_too_many_topics": crowded}
        )
        texts = Counter(text for each in block.answers for text in each.uncovered)
        questions += [
            block.columns | {"question": q, "times": n} for q, n in texts.most_common(_MOST_QUESTIONS)
        ]
    tables = [
        Table(
            "questions",
            "Questions asked",
            "The patient could answer no part of an uncovered question.",
            counts,
        ),
        Table(
            "uncovered",
            "The commonest questions that were not wholly covered",
            "If the domain does hold one of these facts, add the wording to its cues, or name a `matcher`.",
            questions,
            folded=True,
            report_only=("question",),
        ),
    ]
    lead = "A question that the domain does not cover gets a neutral answer, which denies nothing."
    return report_section("What the patient could not answer", lead, tables)


def coverage_section(
    materials: InterviewMaterials, blocks: Sequence[InterviewBlock], observations: Sequence[Observation]
) -> Section:
    groups = [
        (
            block.columns | {"stage": stage},
            [each for each in block.observations if each.factors[STAGE] == stage],
        )
        for block in blocks
        for stage in dict.fromkeys(each.factors[STAGE] for each in block.observations)
    ]
    skips: list[Row] = [
        {"contrast": contrast, "patient": case, "reason": reason}
        for contrast, own in materials.skipped.items()
        for case, reason in own.items()
    ]
    tables = [
        replies_table("Replies by stage", "A matcher's calls are not shown.", groups),
        unanswered_table(observations),
        Table("skipped", "Patients left out of a contrast", "They cannot be shown both ways.", skips, True),
    ]
    lead = "A conversation that breaks off counts as missing in every outcome, and the bounds allow for the worst."
    return calls_section(lead, tables)
