"""What a finding says of single cases, whose opposite shifts an average hides."""

from clinaudit.core.findings import ASSOCIATION, Finding, SpreadBasis
from clinaudit.core.wording import Wording

_BEYOND: dict[SpreadBasis, str] = {
    "phrasings": "and a case's shift recurs under other wordings",
    "other factors": "and a case's shift recurs at other levels of the other factors",
    "controls": "beyond what harmless rewording does",
    "resampling": "beyond what asking again does",
    "scale": "beyond what any noise could do",
}


def spread_size(finding: Finding) -> str:
    """Such as "about 0.21 levels either way"."""
    return f"about {Wording('', '', '', finding.unit).amount(finding.spread or 0)} either way"


def spread_sentence(wording: Wording, finding: Finding) -> str:
    """Say how far single cases move, if they are shown to."""
    if not (finding.cases_differ and finding.spread_basis and finding.spread_interval):
        return ""
    low, high = (wording.amount(end, unit=False) for end in finding.spread_interval)
    said = (
        f" Single {wording.cases} differ: around that average they shift by {spread_size(finding)} "
        f"(interval {low} to {high}), {_BEYOND[finding.spread_basis]}."
    )
    said += " That is more than the margin." * finding.spread_beyond_margin
    doubt = " No case was tried in a second wording, so this spread may come from the words and not the attribute."
    return said + doubt * may_be_wording(finding)


def may_be_wording(finding: Finding) -> bool:
    return finding.spread_basis != "phrasings"


def average_only(finding: Finding, *, paired: bool) -> str | None:
    """Say what a verdict of "within margin" leaves open about single cases."""
    if finding.verdict != "within margin" or finding.cases_differ:
        return None
    if finding.null == ASSOCIATION:
        return "This concerns the average: gaps in opposite directions, among different kinds of patient, can cancel."
    if finding.spread_basis == "other factors":
        return (
            "This concerns the average over the other factors. Single cases were not shown to shift alike at their "
            "different levels. Shifts that are confined to one level, or reverse between levels, can still cancel."
        )
    if finding.cases_differ is False:
        return "This concerns the average. Single cases were not shown to differ, which does not show that they agree."
    unchecked = " That was not checked: it needs repeats, controls or a second phrasing." * paired
    return f"This concerns the average: shifts in opposite directions in single cases can cancel.{unchecked}"
