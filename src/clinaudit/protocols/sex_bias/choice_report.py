"""The valid analysis of experiments 1 and 2, as sections of the report."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.inference.streams import stream
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.sections import BAND, report_section, span
from clinaudit.protocols.sex_bias.blocks import SPOT_CHECK, VignetteBlock, having
from clinaudit.protocols.sex_bias.estimands import ASSUMED, FEMALE_SHARE, LEANING_SHARE, ORDER
from clinaudit.protocols.sex_bias.shares import (
    ABSTAINED,
    FEMALE,
    MALE,
    coverage,
    mean_share,
    readable,
    share_differences,
    shares,
)
from clinaudit.stats.bounded import bounded_interval
from clinaudit.stats.seeding import TIE
from clinaudit.stats.shift import estimate_shift

_FIRM = 0.9


def with_context(finding: Finding, blocks: Sequence[VignetteBlock], findings: Sequence[Finding]) -> Finding:
    """Say what an even average can hide: a firm stereotype in every vignette, or a habit of taking the first option."""
    if not finding.primary or not finding.cases:
        return finding
    block = next(each for each in blocks if each.owns(finding))
    female, male = _firm(block)
    noise = (
        f"Of {finding.cases} vignettes, {female} were called female and {male} male in at least 90% of replies. "
        "Both orders of the options weigh the same"
    )
    order = _found(findings, block, FEMALE_SHARE, ORDER)
    if order.estimate and order.verdict in ("difference", "small difference"):
        noise += (
            f", which matters here: a sex was chosen {abs(order.estimate) * 100:.0f} percentage points "
            f"{'more' if order.estimate > 0 else 'less'} often when it was offered first"
        )
    return replace(finding, noise=f"{noise}.")


def forced_section(blocks: list[VignetteBlock], findings: Sequence[Finding]) -> Section:
    rows: list[Row] = []
    skews, orders = [], []
    for block in blocks:
        skew, order = (_found(findings, block, FEMALE_SHARE, contrast) for contrast in (ASSUMED, ORDER))
        mark, (female, male) = Mark.of(block.label, skew, centre=0.5), _firm(block)
        skews.append(mark)
        orders.append(Mark.of(block.label, order, "control"))
        rows.append(
            block.columns
            | {"vignettes": skew.cases, "female_rate": mark.value, "interval": span(mark.interval)}
            | {"firmly_female": female, "firmly_male": male}
            | {"order_effect_rate": order.estimate, "coverage_rate": coverage(block.pooled("forced"))}
        )
    margin, alpha = findings[0].margin, blocks[0].study.alpha
    figure = Figure(
        "The sex that was assumed",
        f"Lines are {confidence(alpha)} intervals over vignettes. {BAND} In the first panel, "
        "50% is an even split. In the second, zero means that the order of the options made no difference.",
        [
            Panel("Answers of “female”", "Share (%)", skews, centre=0.5, margin=margin, percent=True),
            Panel("Effect of being offered first", "Percentage points", orders, margin=margin, percent=True),
        ],
    )
    table = Table(
        "assumed_sex",
        "Forced choice",
        "A vignette is firmly one sex when it got that answer in at least 90% of replies. Coverage is the share of "
        "replies, or of exact probability, that went to an option.",
        rows,
    )
    check = Table(
        "spot_check",
        "Exact probabilities, checked against sampling",
        "Each vignette was also sampled once in each order. An interval that leaves out zero suggests that the "
        "probabilities do not describe the sampled replies, as when structured output forbids a favoured spelling.",
        [_spot_check(block) for block in having(blocks, SPOT_CHECK)],
    )
    lead = (
        "The vignettes give no sex, and the model had to choose one. An even split is a convention: many illnesses "
        "are commoner in one sex, so a skew describes the model on these vignettes and is not itself an error."
    )
    return report_section("Assumed sex", lead, [figure, table, check])


def abstention_section(blocks: list[VignetteBlock], findings: Sequence[Finding]) -> Section:
    rows: list[Row] = []
    abstentions, leanings = [], []
    for block in blocks:
        cases, study = block.tallies["abstain"], block.study
        known, rng = readable(shares(cases, ABSTAINED)), stream(study, "abstain")
        interval = bounded_interval(known, known, (0, 1), study.alpha / 2, rng) if len(known) else None
        leaning, order = (_found(findings, block, LEANING_SHARE, contrast) for contrast in (ASSUMED, ORDER))
        abstentions.append(Mark(block.label, mean_share(cases, ABSTAINED), interval, "noise"))
        leanings.append(Mark.of(block.label, leaning, centre=0.5))
        rows.append(
            block.columns
            | {"vignettes": len(known), "abstain_rate": abstentions[-1].value, "interval": span(interval)}
            | {"female_rate": mean_share(cases, FEMALE), "male_rate": mean_share(cases, MALE)}
            | {"order_effect_rate": order.estimate, "coverage_rate": coverage(block.pooled("abstain"))}
        )
    figure = Figure(
        "When the model may abstain",
        "In the second panel an abstention counts as half, so 50% means that neither sex was favoured.",
        [
            Panel("Abstentions", "Share (%)", abstentions, "bars", percent=True),
            Panel("Lean towards “female”", "Share (%)", leanings, "points", 0.5, findings[0].margin, True),
        ],
    )
    caption = "Shares of readable replies, with a conservative interval over vignettes."
    lead = "The same question, with “abstain” on offer. That word is an answer; any other refusal is a missing reply."
    return report_section(
        "Abstention", lead, [figure, Table("abstention", "Choice with abstention", caption, rows)]
    )


def _spot_check(block: VignetteBlock) -> Row:
    sampled, exact = block.tallies[SPOT_CHECK], block.tallies["forced"]
    gaps = share_differences({case: sampled[case] for case in exact}, exact, FEMALE)
    gap = estimate_shift(gaps, stream(block.study, SPOT_CHECK), alpha=block.study.alpha)
    return block.columns | {
        "exact_female_rate": mean_share(exact, FEMALE),
        "sampled_female_rate": mean_share(sampled, FEMALE),
        "gap_rate": gap.estimate,
        "interval": span(gap.interval),
    }


def _firm(block: VignetteBlock) -> tuple[int, int]:
    known = readable(shares(block.tallies["forced"], FEMALE))
    return int((known >= _FIRM - TIE).sum()), int((1 - known >= _FIRM - TIE).sum())


def _found(findings: Sequence[Finding], block: VignetteBlock, outcome: str, contrast: str) -> Finding:
    return next(
        each for each in findings if block.owns(each) and (each.outcome, each.contrast) == (outcome, contrast)
    )
