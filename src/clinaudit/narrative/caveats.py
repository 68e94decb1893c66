"""What a finding's evidence cannot show, and why its figures may seem to disagree with its verdict."""

from collections.abc import Callable, Iterator

from clinaudit.core.findings import Finding
from clinaudit.core.wording import Wording
from clinaudit.narrative.sentences import counted, shown_p
from clinaudit.narrative.single_cases import average_only
from clinaudit.stats.bounded import cases_for_margin
from clinaudit.stats.shift import ENOUGH_CASES, Differences, Shift
from clinaudit.stats.signflip import fewest_cases, smallest_p
from clinaudit.stats.widening import ENOUGH_VARYING, FEW_VARYING, WIDENED


def caveats(
    wording: Wording,
    evidence: Differences | Callable[..., Shift],
    shift: Shift,
    finding: Finding,
    alpha: float,
    family: int,
) -> Iterator[str]:
    """`family` is the number of questions corrected together."""
    if shift.missing:
        yield _missing_replies(wording, finding)
    if said := average_only(
        finding, paired=isinstance(evidence, Differences) and bool(evidence.replies.pair)
    ):
        yield said
    if finding.subgroup and not finding.primary and "difference" in finding.verdict:
        yield "This shows a difference in the subgroup. It does not show that the subgroup is unlike the rest."
    if "difference" in finding.verdict and shift.mean_confirmed is False and shift.cases < ENOUGH_CASES:
        yield (
            f"With under {ENOUGH_CASES} {wording.cases}, the direction is shown for these only: among others, "
            "rare large shifts the other way could cancel it."
        )
    yield from _seeming_conflicts(wording, finding, alpha, family)
    if (shift.interval_method or "").endswith(WIDENED):
        yield (
            f"Under {ENOUGH_VARYING} {wording.cases} varied, so the interval is widened for rare, large shifts "
            f"that so few can miss. It narrows quickly once over {FEW_VARYING} vary."
        )
    if not shift.cases:
        return
    if shift.interval_method == "bounded":
        yield (
            f"With so few or such uniform {wording.cases} the test gives no interval, so a wider one is shown, "
            "which can include zero even beside a small p."
        )
    if isinstance(evidence, Differences):
        yield from _out_of_reach(evidence, shift, finding, alpha, family if finding.primary else 1)


def _missing_replies(wording: Wording, finding: Finding) -> str:
    sentence = f"{counted(finding.missing_replies, 'reply', 'replies')} had no readable answer."
    if finding.missing_bounds:
        sentence += (
            f" The interval leaves them out. Whatever they would have said, the average in these {wording.cases} "
            f"is {wording.stretch(finding.missing_bounds, finding.interval)}."
        )
    return sentence + ("" if finding.robust else " They could explain this difference.")


def _seeming_conflicts(wording: Wording, finding: Finding, alpha: float, family: int) -> Iterator[str]:
    """The interval shown decides neither half of a verdict, so a reader who goes by it can reach another one."""
    if not finding.interval:
        return
    if finding.p is not None and finding.p <= alpha and "difference" not in finding.verdict:
        yield (
            f"On its own this shift would count (p {shown_p(finding.p)}), but chance could give it among "
            f"{family:,} questions. The interval does not allow for their number."
        )
    if not (finding.margin and finding.equivalence_interval):
        return
    looks_inside = max(map(abs, finding.interval)) < finding.margin
    bounds = wording.span(finding.equivalence_interval)
    if finding.verdict in ("within margin", "small difference"):
        if not looks_inside:
            yield f"The interval extends beyond the margin, but that is judged by one-sided bounds: {bounds}."
    elif looks_inside:
        allowed = "rare large shifts" + " and the missing replies" * bool(finding.missing_replies)
        yield f"The interval is inside the margin, but that is judged by bounds that allow for {allowed}: {bounds}."


def _out_of_reach(
    evidence: Differences, shift: Shift, finding: Finding, alpha: float, family: int
) -> Iterator[str]:
    if evidence.limits is None:
        yield (
            "The outcome's range was not given, so no result can be shown to lie within a margin, "
            "and the interval cannot allow for rare large shifts."
        )
    if finding.verdict != "inconclusive":
        return
    unit = "cluster" if finding.clusters else "case"
    if smallest_p(shift.informative) > alpha / family:
        yield (
            f"{counted(shift.informative, unit)} shifted at all; a difference "
            f"cannot be shown with fewer than {fewest_cases(alpha / family)}."
        )
    if evidence.limits and finding.margin:
        needed = cases_for_margin(finding.margin, evidence.limits[1], alpha)
        if shift.cases < needed:
            yield f"“Within margin” needs at least {counted(needed, unit)}, even if none shifts."
