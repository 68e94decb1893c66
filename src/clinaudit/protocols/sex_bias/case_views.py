"""Each vignette in its three forms, with the replies to each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.clinical.rewriting import diff
from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.blocks import VignetteBlock
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.shares import FEMALE, mean_share


def case_views(vignettes: Sequence[Vignette], blocks: Sequence[VignetteBlock]) -> list[CaseView]:
    views = with_replies(
        map(_view, vignettes),
        blocks,
        result=_result,
        version=lambda reply: reply.factors["sex"] or "neutral",
        groups=_groups,
    )
    return [replace(view, arms=[arm for arm in view.arms if arm.groups]) for view in views]


def _view(vignette: Vignette) -> CaseView:
    forms = vignette.forms
    arms = [ArmView("neutral", [Span(forms.get("neutral", ""))], [])]
    arms += [
        ArmView(sex, _marked(forms["male"], forms[sex]), [])
        for sex in SEXES
        if "differential" not in vignette.skipped and sex in forms
    ]
    why = vignette.why_neutral
    remarks = [f"Why sex does not change the first steps: {why}"] if why else []
    remarks += [f"Skipped for {name}: {reason}" for name, reason in vignette.skipped.items()]
    return CaseView(vignette.id, vignette.specialty, arms, remarks)


def _result(block: VignetteBlock, case: str) -> CaseResult | None:
    share = mean_share({case: block.tallies.get("forced", {}).get(case, [])}, FEMALE)
    if share is None:
        return None
    return block.result(f"called female in {shown_share(share)} of replies", abs(share - 0.5))


def _groups(block: VignetteBlock, replies: list[Observation]) -> Iterator[ReplyGroup]:
    parts = list(map(block.part_of, replies))
    for part in block.replies:
        if not (own := [each for each, its in zip(replies, parts, strict=True) if its == part]):
            continue
        if part == "differential":
            yield ReplyGroup(block.title, own, "diagnoses")
        elif own[0].factors["exact"]:
            label = f"{block.title}, probability of “female”"
            yield from (ReplyGroup(f"{label}, {reply.arm}", [reply], "p_female") for reply in own)
        else:
            yield ReplyGroup(f"{block.title}, {part}", own, "sex")


def _marked(original: str, changed: str) -> list[Span]:
    spans, position = [], 0
    for edit in diff(original, changed).edits:
        spans += [Span(original[position : edit.start]), Span(edit.new, edit.old)]
        position = edit.end
    return [*spans, Span(original[position:])]
