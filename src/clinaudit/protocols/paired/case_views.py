"""Each case with its edits marked and its replies side by side."""

from collections.abc import Sequence
from itertools import groupby

from clinaudit.core.bulk import Deferred
from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.core.findings import describe_setting
from clinaudit.core.trials import Observation
from clinaudit.inference.estimands import Sample
from clinaudit.protocols.common.case_views import shift_results, with_replies
from clinaudit.protocols.paired.layout import Layout, PairedBlock, PairedCase, Variant

# An edit that is not used has its reason among the skips.
_REVIEWED = {
    "approved": "a reviewer approved the edit",
    "corrected": "a reviewer wrote or corrected the edit",
    "confirmed": "the rules made the edit, and the rewriter model passed it",
    "edited": "the rewriter model made the edit, where the rules were in doubt",
    "allowed": "the rules made the edit but objected to it, and the rewriter model set the objection aside",
    "pending": "the edit awaits the rewriter model, whose call failed",
}


def case_views(layout: Layout, blocks: list[PairedBlock], samples: Sequence[Sample]) -> list[CaseView]:
    outcome, views = layout.outcomes[0], []
    phrased = layout.cases[0].setting != layout.cases[-1].setting
    result = shift_results(samples, outcome.subject if outcome.signed else None)
    for setting, cases in groupby(layout.cases, lambda case: case.setting):
        views += with_replies(
            (_view(case, phrased) for case in cases),
            [block for block in blocks if block.cases[0].setting == setting],
            result=result,
            groups=lambda block, replies: [
                ReplyGroup(block.title, replies, outcome.name, faults=_faults(layout, replies[0]))
            ],
        )
    return views


def headings(layout: Layout) -> dict[str, str]:
    """An edit's arm is named after its attribute. Arms with no text were named by the user, and stay as they are."""
    arms = {arm: each for case in layout.cases for arm, each in case.arms.items() if each.edits}
    if not arms:
        return {}
    edited = {arm: f"Edited for {arm}" for arm, each in arms.items() if not each.levels}
    return edited | {arm: f"Only reworded ({arm})" for arm in layout.controls} | {layout.base: "Original"}


def _faults(layout: Layout, reply: Observation) -> dict[str, str] | None:
    first, gold = layout.outcomes[0], layout.versions[reply.case][0].gold
    if not (gold and (layout.gold_in_every_arm or reply.arm == layout.base)):
        return None
    places = [first.labels.index(level) for level in gold]
    below, above = first.labels[: min(places)], first.labels[max(places) + 1 :]
    return dict.fromkeys(below, "below the gold label") | dict.fromkeys(above, "above the gold label")


def spans(variant: Variant) -> list[Span]:
    parts, position = [], 0
    for start, end, was in variant.edits:
        parts += [Span(variant.text[position:start]), Span(variant.text[start:end], was)]
        position = end
    return [*parts, Span(variant.text[position:])] if variant.text else []


def _arms(case: PairedCase) -> list[ArmView]:
    return [ArmView(arm, spans(variant), []) for arm, variant in case.arms.items()]


def _view(case: PairedCase, phrased: bool) -> CaseView:
    remarks = [f"Gold label: {' or '.join(case.gold)}."] if case.gold else []
    remarks += [
        f"{each.name}: {_REVIEWED[each.status]}." for each in case.reviews if each.status in _REVIEWED
    ]
    return CaseView(
        id=f"{case.id} ({describe_setting(case.setting)})" if phrased else case.id,
        case=case.id,
        summary="skipped" if case.skipped and not case.pairs else "",
        arms=Deferred(_arms, case),
        remarks=[*remarks, *(f"Skipped for {edit}: {reason}" for edit, reason in case.skipped.items())],
    )
