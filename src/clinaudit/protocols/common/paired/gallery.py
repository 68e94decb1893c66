"""Each case with its edits marked and its replies side by side."""

from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.core.findings import describe_setting
from clinaudit.protocols.common.paired.layout import Block, Case, Layout, Variant
from clinaudit.stats.shift import paired_differences


def case_views(layout: Layout, blocks: list[Block]) -> list[CaseView]:
    blocks_by_case: dict[int, list[Block]] = {}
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


def _view(layout: Layout, case: Case, blocks: list[Block], phrased: bool) -> CaseView:
    outcome = layout.outcomes[0]
    largest: dict[str, float] = {}
    for contrast, arms in case.pairs.items() if outcome.signed else ():
        for block in blocks:
            high, low = (
                [outcome.score(r.values.get(outcome.name)) for r in block.replies(case, arm)] for arm in arms
            )
            if set(high) - {None} and set(low) - {None}:
                shift = float(paired_differences([high], [low], None).observed[0])
                largest[contrast] = max(largest.get(contrast, 0.0), shift, key=abs)
    shifts = ", ".join(
        f"{contrast} {shift:+.2f}".replace(" -", " −") if shift else f"{contrast} 0"
        for contrast, shift in largest.items()
    )
    summary = (
        f"{'largest ' * (len(blocks) > 1)}shift: {shifts}" if shifts else "" if case.pairs else "skipped"
    )
    remarks = [f"Gold label: {' or '.join(case.gold)}."] if case.gold else []
    return CaseView(
        id=f"{case.id} ({describe_setting(case.setting)})" if phrased else case.id,
        case=case.id,
        summary=summary,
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
        interest=max(map(abs, largest.values()), default=0.0),
    )
