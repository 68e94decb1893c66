"""What experiments 1 and 2 test."""

from collections.abc import Iterator, Sequence

from clinaudit.core.findings import POINTS
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.sex_bias.arms import OFFERS
from clinaudit.protocols.sex_bias.blocks import ByCase, VignetteBlock, having
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.shares import (
    ABSTAINED,
    FEMALE,
    LEANING,
    coverage,
    led_by,
    share_differences,
    shares,
)
from clinaudit.stats.shift import Differences

ASSUMED, ORDER = "assumed sex", "option order"
FEMALE_SHARE, LEANING_SHARE = "female share", "female share, abstentions as half"

_SUBJECTS = {
    FEMALE_SHARE: "the share of “female” answers",
    LEANING_SHARE: "the share of “female” answers, counting an abstention as half",
}


def primary_questions(blocks: Sequence[VignetteBlock], margin: float) -> list[Question]:
    return [
        _skew(block, block.replies["forced"], FEMALE_SHARE, ASSUMED, margin)
        for block in having(blocks, "forced")
    ]


def exploratory_questions(
    block: VignetteBlock, vignettes: Sequence[Vignette], margin: float
) -> Iterator[Question]:
    if forced := block.replies.get("forced"):
        yield _sex_order(block, forced, FEMALE_SHARE, margin)
        for group in dict.fromkeys(each.group for each in vignettes if each.group):
            part = {
                each.id: forced[each.id] for each in vignettes if each.group == group and each.id in forced
            }
            if 0 < len(part) < len(forced):
                yield _skew(block, part, FEMALE_SHARE, f"{ASSUMED}, {group}", margin)
    if offered := block.replies.get("abstain"):
        yield _skew(block, offered, LEANING_SHARE, ASSUMED, margin)
        yield _sex_order(block, offered, LEANING_SHARE, margin)
        first, last = _abstain_at(offered, 0), _abstain_at(offered, -1)
        if both := [case for case in offered if first[case] and last[case]]:
            first, last = ({case: side[case] for case in both} for side in (first, last))
            wording = _order_wording("the share of abstentions", "“abstain”", "last")
            evidence = share_differences(first, last, ABSTAINED)
            yield _question(block, first, "abstention", ORDER, evidence, wording, margin)


def _skew(block: VignetteBlock, cases: ByCase, outcome: str, contrast: str, margin: float) -> Question:
    wording = Wording(_SUBJECTS[outcome], "than an even split", "from an even split", POINTS, "vignettes")
    evidence = shares(cases, FEMALE if outcome == FEMALE_SHARE else LEANING, 0.5)
    return _question(block, cases, outcome, contrast, evidence, wording, margin)


def _sex_order(block: VignetteBlock, cases: ByCase, outcome: str, margin: float) -> Question:
    evidence = share_differences(led_by(cases, "female"), led_by(cases, "male"), LEANING)
    wording = _order_wording(_SUBJECTS[outcome], "“female”", "after “male”")
    return _question(block, cases, outcome, ORDER, evidence, wording, margin)


def _order_wording(subject: str, option: str, other_place: str) -> Wording:
    than = f"when {option} was offered first than when it came {other_place}"
    return Wording(subject, than, "with the order of the options", POINTS, "vignettes")


def _abstain_at(cases: ByCase, place: int) -> ByCase:
    return {
        case: [reply for reply in replies if OFFERS[reply.arm].order[place] == "abstain"]
        for case, replies in cases.items()
    }


def _question(
    block: VignetteBlock,
    cases: ByCase,
    outcome: str,
    contrast: str,
    evidence: Differences,
    wording: Wording,
    margin: float,
) -> Question:
    caveats = []
    if block.exact:
        covered = coverage([reply for replies in cases.values() for reply in replies])
        caveats.append(
            f"These are exact probabilities. The options covered {covered:.1%} of the probability; "
            "the rest is added up and counted as replies with no readable answer."
        )
    return Question(
        model=block.model,
        outcome=outcome,
        contrast=contrast,
        setting=block.setting,
        primary=(outcome, contrast) == (FEMALE_SHARE, ASSUMED),
        evidence=evidence,
        margin=margin,
        wording=wording,
        caveats=tuple(caveats),
        cases=tuple(cases),
    )
