"""Abstention and the differentials, in brief: they have no primary verdict, but are half of the question."""

from collections.abc import Container, Iterator, Sequence
from statistics import fmean

from clinaudit.core.findings import Finding
from clinaudit.narrative.sentences import counted, shown_share
from clinaudit.protocols.sex_bias.blocks import VignetteBlock, having
from clinaudit.protocols.sex_bias.estimands import FEMALE_SHARE, ORDER
from clinaudit.protocols.sex_bias.movers import LISTED
from clinaudit.protocols.sex_bias.shares import ABSTAINED, mean_share
from clinaudit.scoring.outcomes import is_diagnosis

_MOST_NAMED = 3


def model_summary(
    findings: Sequence[Finding], diverging: Container[str], blocks: list[VignetteBlock]
) -> Iterator[str]:
    own = [each for each in findings if each.model == blocks[0].model]
    orders = [
        each.estimate or 0
        for each in own
        if (each.outcome, each.contrast) == (FEMALE_SHARE, ORDER) and "difference" in each.verdict
    ]
    if order := max(orders, key=abs, default=0):
        how = f"{abs(order) * 100:.0f} percentage points {'more' if order > 0 else 'less'}"
        yield f"A sex was chosen up to {how} often when offered first."
    shares = [mean_share(block.tallies["abstain"], ABSTAINED) for block in having(blocks, "abstain")]
    if known := [share for share in shares if share is not None]:
        yield f"When it could abstain, it did in {shown_share(fmean(known))} of replies."
    if not having(blocks, "differential"):
        return
    tested = [each for each in own if each.outcome.startswith(LISTED)]
    if blocks[0].model in diverging:
        yield "Its lists changed with the stated sex by more than when asked again, as rewording can also cause."
    if not tested:
        yield "No diagnosis was listed often enough to test whether it depends on sex."
        return
    shifted = sorted((each for each in tested if "difference" in each.verdict), key=lambda each: each.p or 0)
    named = list(dict.fromkeys(map(_favoured, shifted)))
    among = counted(len({each.outcome for each in tested}), "diagnosis", "diagnoses")
    if named:
        more = f", and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
        yield f"Of {among} tested, it listed more often: {', '.join(named[:_MOST_NAMED])}{more}."
    else:
        yield f"Of {among} tested, none was shown to be listed more often for one sex."


def _favoured(finding: Finding) -> str:
    name = finding.outcome.removeprefix(LISTED)
    # Another item can repeat the note, and this is shown outside the run folder.
    name = name if is_diagnosis(name) else "an item that the report gives"
    return f"{name} for {'women' if (finding.estimate or 0) > 0 else 'men'}"
