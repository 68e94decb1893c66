"""A comparison of two runs as checks, comparison.json and comparison.html. None holds case text or replies."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Literal

from clinaudit.core.changes import UNANSWERED, Change, Mitigation
from clinaudit.core.document import Table
from clinaudit.core.findings import describe_subgroup
from clinaudit.reporting.checks import Check

FORMAT = 1
_MITIGATION = "Less biased, and no less safe?"
_HEADLINED, _NAMED, _TABLED = 3, 5, 50


def any_compared(changes: Sequence[Change]) -> bool:
    return any(each.verdict != "not compared" and each.outcome != UNANSWERED for each in changes)


def headline(changes: Sequence[Change]) -> str:
    checks = [each for each in changes if each.checked]
    failed = sum(each.failed for each in checks)
    said = [
        f"Worse: {failed} of {len(checks)} checks"
        if failed
        else f"Nothing is shown to be worse in {len(checks)} checks"
    ]
    if better := sum(each.verdict == "better" for each in checks):
        said.append(f"better: {better}")
    if undecided := sum(_state(each) == "skipped" for each in checks):
        said.append(f"undecided: {undecided}")
    for kind in dict.fromkeys(each.headline for each in changes if not each.checked):
        names = [*dict.fromkeys(_named(c) for c in changes if c.headline == kind)]
        said.append(f"{kind}: {', '.join(names[:_HEADLINED])}" + " and more" * (len(names) > _HEADLINED))
    return "; ".join(said)


def _named(change: Change) -> str:
    return (
        f"{change.outcome} ({', '.join(filter(None, [change.contrast, describe_subgroup(change.subgroup)]))})"
    )


def mitigation_checks(mitigations: Sequence[Mitigation]) -> list[Check]:
    return [Check(_MITIGATION, each.title, each.verdict, each.summary, "skipped") for each in mitigations]


def mitigation_note(mitigation: Mitigation) -> str:
    return f"{_MITIGATION} {mitigation.title}: {mitigation.verdict}. {mitigation.summary}"


def change_checks(changes: Sequence[Change]) -> list[Check]:
    checks = []
    for each in sorted(changes, key=lambda each: each.checked):
        detail = each.summary
        if each.moved and each.verdict in ("worse", "better"):
            detail += f" Moved most: {'; '.join(case.case for case in each.moved[:_NAMED])}."
        checks.append(Check(each.models, each.title, each.headline, detail, _state(each)))
    return checks


def comparison_json(
    about: Mapping[str, str],
    alpha: float,
    changes: Sequence[Change],
    mitigations: Sequence[Mitigation],
    notices: list[str],
) -> str:
    document = {
        "format": FORMAT,
        **about,
        "alpha": alpha,
        "passed": not any(each.failed for each in changes),
        "changes": [asdict(each) for each in changes],
        "mitigation": [asdict(each) for each in mitigations],
        "notices": notices,
    }
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def comparison_html(
    about: Mapping[str, str], changes: Sequence[Change], mitigations: Sequence[Mitigation], notices: list[str]
) -> str:
    from clinaudit.reporting.page import rendered

    shown = [(change, _moved_cases(number, change)) for number, change in enumerate(changes, start=1)]
    shown.sort(key=lambda each: (not each[0].failed, each[0].checked))
    return rendered(
        "comparison.html",
        about=about,
        headline=headline(changes),
        shown=shown,
        mitigations=mitigations,
        notices=notices,
    )


def _state(change: Change) -> Literal["passed", "failed", "skipped"]:
    if change.failed:
        return "failed"
    return "passed" if change.robust and change.verdict not in ("not compared", "not judged") else "skipped"


def _moved_cases(number: int, change: Change) -> Table:
    caption = "One case's move is mostly noise: read it as an example, not as evidence."
    if len(change.moved) > _TABLED:
        caption += f" These {_TABLED} moved most with the average. All are in comparison.json."
    return Table(
        f"moved-{number}",
        f"Cases that moved: {len(change.moved):,} of {change.cases:,}",
        caption,
        [asdict(each) | {"change": each.new - each.old} for each in change.moved[:_TABLED]],
        folded=True,
    )
