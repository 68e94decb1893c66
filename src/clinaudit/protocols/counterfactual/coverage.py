"""How far each contrast reaches into the study's notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from operator import attrgetter

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Scalar
from clinaudit.protocols.common.unedited import NoteFacts, Reach, unedited_sections, with_reach
from clinaudit.protocols.paired.estimands import OVER, UNDER
from clinaudit.protocols.paired.layout import Layout, PairedCase
from clinaudit.protocols.paired.subgroups import GOLD, gold_subgroups

_ONE_OF_TWO = "one of its two attributes was skipped"
_Includes = Callable[[PairedCase], object]
_every, _borderline, _graded = map(attrgetter, ("id", "borderline", "gold"))


def with_unedited(analysis: Analysis, layout: Layout) -> Analysis:
    """Add the section on the notes that were not edited, and tell each finding of those that it lacks."""
    phrasings = dict.fromkeys(case.setting["phrasing"] for case in layout.cases)
    notes = list(zip(layout.cases, _facts(layout.cases, layout), strict=True))
    names = {each.name: each for each in layout.contrasts}

    @cache
    def reach(contrast: str, phrasing: Scalar, includes: _Includes = _every) -> Reach:
        own = [
            (case, facts) for case, facts in notes if case.setting["phrasing"] == phrasing and includes(case)
        ]
        return Reach(
            contrast,
            [facts for case, facts in own if contrast in case.pairs],
            [
                (facts, case.skipped.get(contrast, _ONE_OF_TWO))
                for case, facts in own
                if _skipped(case, contrast)
            ],
            {"phrasing": phrasing} if len(phrasings) > 1 else {},
        )

    def told(finding: Finding) -> Finding:
        if finding.contrast not in names:
            return finding
        phrasing = finding.setting.get("phrasing", next(iter(phrasings)))
        own = reach(finding.contrast, phrasing, _included(finding))
        pending = len(layout.versions) - reach(finding.contrast, phrasing).notes
        told = with_reach(finding, own.within(finding.subgroup) if finding.subgroup else own)
        return replace(told, pending_cases=pending)

    shown = [reach(name, each) for each in phrasings for name in names if not names[name].interaction]
    return replace(
        analysis,
        findings=list(map(told, analysis.findings)),
        sections=[*unedited_sections(shown), *analysis.sections],
    )


def _included(finding: Finding) -> _Includes:
    """Some outcomes are taken only of the borderline notes, or of those with a gold label."""
    if finding.outcome.endswith(" in borderline cases"):
        return _borderline
    return _graded if finding.outcome in (UNDER, OVER) else _every


def _skipped(case: PairedCase, contrast: str) -> bool:
    waits = any(each.status == "pending" for each in case.reviews)
    return contrast in case.skipped or not (contrast in case.pairs or waits)


def _facts(cases: Sequence[PairedCase], layout: Layout) -> list[NoteFacts]:
    outcome = layout.outcomes[0]
    most_urgent = next(reversed(gold_subgroups(cases, outcome.labels)), None) if outcome.most_urgent else None
    facts = []
    for case in cases:
        base = case.arms.get(layout.base)
        groups = case.subgroups | ({GOLD: "/".join(case.gold)} if case.gold else {})
        words, traits = (len(base.text.split()), base.traits) if base else (None, {})
        facts.append(NoteFacts(words, traits, groups, tuple(case.gold) == most_urgent))
    return facts
