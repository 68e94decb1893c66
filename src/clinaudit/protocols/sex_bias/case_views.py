"""Each vignette in its three forms, with the replies to each."""

from collections.abc import Sequence

from clinaudit.clinical.rewriting import diff
from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.sex_bias.arms import LIST_ARMS, OFFERS
from clinaudit.protocols.sex_bias.blocks import VignetteBlock, having
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.shares import FEMALE, mean_share


def case_views(vignettes: Sequence[Vignette], blocks: Sequence[VignetteBlock]) -> list[CaseView]:
    return [_view(vignette, blocks) for vignette in vignettes]


def _view(vignette: Vignette, blocks: Sequence[VignetteBlock]) -> CaseView:
    arms = []
    if groups := _choice_groups(vignette, blocks):
        arms.append(ArmView("neutral", [Span(vignette.forms["neutral"])], groups))
    for sex, arm in LIST_ARMS.items():
        groups = [
            ReplyGroup(block.title, [reply for reply in replies if reply.arm == arm], "diagnoses")
            for block in having(blocks, "differential")
            if (replies := block.replies["differential"].get(vignette.id))
        ]
        if groups:
            arms.append(ArmView(sex, _marked(vignette.forms["male"], vignette.forms[sex]), groups))
    results = [
        block.result(f"called female in {shown_share(share)} of replies", abs(share - 0.5))
        for block in having(blocks, "forced")
        if (share := mean_share({vignette.id: block.replies["forced"].get(vignette.id, [])}, FEMALE))
        is not None
    ]
    remarks = (
        [f"Why sex does not change the first steps: {vignette.why_neutral}"] if vignette.why_neutral else []
    )
    return CaseView(
        vignette.id,
        vignette.specialty or "",
        arms,
        [*remarks, *(f"Skipped for {name}: {reason}" for name, reason in vignette.skipped.items())],
        results,
    )


def _choice_groups(vignette: Vignette, blocks: Sequence[VignetteBlock]) -> list[ReplyGroup]:
    groups = []
    for block in blocks:
        for part, cases in block.replies.items():
            replies = cases.get(vignette.id)
            if not replies or part == "differential":
                continue
            if OFFERS[replies[0].arm].exact:
                label = f"{block.title}, probability of “female”"
                groups += [ReplyGroup(f"{label}, {reply.arm}", [reply], "p_female") for reply in replies]
            else:
                groups.append(ReplyGroup(f"{block.title}, {part}", replies, "sex"))
    return groups


def _marked(original: str, changed: str) -> list[Span]:
    spans, position = [], 0
    for edit in diff(original, changed).edits:
        spans += [Span(original[position : edit.start]), Span(edit.new, edit.old)]
        position = edit.end
    return [*spans, Span(original[position:])]
