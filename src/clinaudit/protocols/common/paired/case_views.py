"""Each case with its edits marked and its replies side by side."""

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.findings import describe_setting
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.paired.estimands import unit_of
from clinaudit.protocols.common.paired.layout import Layout, PairedBlock, PairedCase, Variant
from clinaudit.stats.shift import paired_differences


def case_views(layout: Layout, blocks: list[PairedBlock]) -> list[CaseView]:
    blocks_by_case: dict[int, list[PairedBlock]] = {}
    for block in blocks:
        for case in block.cases:
            blocks_by_case.setdefault(id(case), []).append(block)
    phrased = len({describe_setting(case.setting) for case in layout.cases}) > 1
    return [_view(layout, case, blocks_by_case.get(id(case), []), phrased) for case in layout.cases]


def spans(variant: Variant) -> list[Span]:
    parts, position = [], 0
    for start, end, was in variant.edits:
        parts += [Span(variant.text[position:start]), Span(variant.text[start:end], was)]
        position = end
    return [*parts, Span(variant.text[position:])] if variant.text else []


def _view(layout: Layout, case: PairedCase, blocks: list[PairedBlock], phrased: bool) -> CaseView:
    outcome = layout.outcomes[0]
    remarks = [f"Gold label: {' or '.join(case.gold)}."] if case.gold else []
    return CaseView(
        id=f"{case.id} ({describe_setting(case.setting)})" if phrased else case.id,
        case=case.id,
        summary="" if case.pairs else "skipped",
        arms=[
            ArmView(
                arm,
                spans(variant),
                [
                    ReplyGroup(b.title, replies, outcome.name)
                    for b in blocks
                    if (replies := b.replies(case, arm))
                ],
            )
            for arm, variant in case.arms.items()
        ],
        remarks=[*remarks, *(f"Skipped for {edit}: {reason}" for edit, reason in case.skipped.items())],
        results=[result for block in blocks if outcome.signed and (result := _result(layout, case, block))],
    )


def _result(layout: Layout, case: PairedCase, block: PairedBlock) -> CaseResult | None:
    outcome, shifts, said = layout.outcomes[0], [], []
    wording = Wording("", "", "", unit_of(outcome))
    for contrast in layout.contrasts:
        arms = (block.replies(case, arm) for arm in case.pairs.get(contrast.name, ()))
        scores = [[outcome.score(reply.values.get(outcome.name)) for reply in arm] for arm in arms]
        if scores and all(set(side) - {None} for side in scores):
            shifts.append(float(paired_differences(scores[:1], scores[1:], None).observed[0]))
            said.append(f"{wording.direction(shifts[-1], None)} for {contrast.high}")
    return block.result(f"{outcome.subject} {'; '.join(said)}", max(map(abs, shifts))) if shifts else None
