"""Refuse gates that could never be judged, or never fail."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.findings import POINTS, RATE, Finding, Interval, describe_setting, describe_subgroup
from clinaudit.core.gates import Gate
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation, Trial
from clinaudit.inference.findings import assess
from clinaudit.protocols.base import Analyser

# Further repeats add no finding, and a large study has too many to hold.
PLANNED_REPEATS = 2
_LISTED = 12
_AS_A_RATIO = (
    "sets a distance from zero, but {} is a ratio. Write `within: margin`, or give `above` and `below`."
)
_HIGHER_IS_BETTER = "would also hold down {}, of which more is better. Name its `outcome`."
_AS_A_SHARE = "A share is at most 1. Write 0.05 for 5%."


def planned_findings(protocol: Analyser[Any, Any], trials: Iterable[Trial]) -> list[Finding]:
    """List the findings that the study's margin and gates are about, with `cases` as the design has them.

    A gate that matches none of them is refused, and so is a limit that no result could breach.
    """
    margin, gates = protocol.study.margin, protocol.study.gates or ()
    # Only a study with limits of its own needs these, and they take a pass over the whole design.
    if not (margin or gates):
        return []
    planned = [Observation.pending(trial) for trial in trials if trial.repeat < PLANNED_REPEATS]
    questions = protocol.primary_questions(planned)
    findings = [
        replace(
            each.finding, cases=len(each.question.cases), clusters=len(set(each.question.clusters)) or None
        )
        for each in assess(questions, protocol.study)
    ]
    if not all(gate.select(findings) and not gate.outcome for gate in gates):
        with TemporaryDirectory() as scratch:
            others = protocol.analyse(planned, Path(scratch)).findings
        findings += [replace(each, cases=each.eligible_cases or 0) for each in others if not each.primary]
    unfailing = unfailing_gates(gates, findings).values()
    if problem := unfailing_margin(margin, findings) or next(iter(unfailing), None):
        raise InputError(problem)
    refuse_unmatched(gates, findings, "Correct the gate.")
    for number, gate in enumerate(gates, start=1):
        if gate.stop_early and any(each.null != RATE for each in gate.select(findings)):
            raise InputError(
                f"gates[{number}] has `stop_early`, which is for a gate on a rate, such as `contrast: overall` "
                "with `outcome: under-triage`. Remove it from this gate."
            )
    return findings


def refuse_unmatched(gates: Sequence[Gate], findings: Sequence[Finding], fix: str) -> None:
    for number, gate in enumerate(gates, start=1):
        if not gate.select(findings):
            known = {
                "Contrasts": [each.contrast for each in findings],
                "Outcomes": [each.outcome for each in findings],
                "Models": [each.model for each in findings],
                "Settings": [describe_setting(each.setting) for each in findings],
                "Subgroups": [describe_subgroup(each.subgroup) for each in findings if each.subgroup],
            }
            choices = " ".join(f"{kind}: {_listed(names)}." for kind, names in known.items() if any(names))
            named = gate.model_dump(
                exclude_none=True, exclude={"below", "above", "within", "subgroup", "stop_early"}
            )
            named |= gate.subgroup or {}
            raise InputError(
                f"gates[{number}] matches no finding ({describe_setting(named)}). {fix} {choices}"
            )


def _listed(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return "; ".join(distinct[:_LISTED]) + ("; and more" if len(distinct) > _LISTED else "")


def unfailing_margin(margin: float | None, findings: Sequence[Finding]) -> str | None:
    """Say why no result could lie beyond the study's margin, or give None if one could."""
    for each in findings if margin else ():
        # A finding may have a margin of its own, in other units.
        applies = each.primary and each.margin == margin
        if applies and (limits := _limits(each)) and _inside(limits, -(margin or 0), margin):
            return f"margin is {margin:g}, which no result could exceed: {_scale(each, limits)}"
    return None


def unfailing_gates(gates: Sequence[Gate], findings: Sequence[Finding]) -> dict[int, str]:
    """For each gate with a limit that no result could breach, by its number, say why."""
    problems: dict[int, str] = {}
    for number, gate in enumerate(gates, start=1):
        for each in gate.select(findings):
            above, below = gate.limits(each)
            # A distance from zero needs only one side that can be reached, and a rate is never below zero.
            whole = gate.within or above == -(below or 0) or (each.null == RATE and (above or 0) <= 0)
            sides = [(above, below)] if whole else [(above, None), (None, below)]
            limits = _limits(each)
            if each.margin_limits and gate.within not in (None, "margin"):
                problems.setdefault(number, f"gates[{number}] {_AS_A_RATIO.format(each.contrast)}")
            if each.higher_is_better and above is None and not gate.outcome:
                problems.setdefault(number, f"gates[{number}] {_HIGHER_IS_BETTER.format(each.outcome)}")
            if limits and any(side != (None, None) and _inside(limits, *side) for side in sides):
                problems.setdefault(
                    number, f"gates[{number}] has a limit that could never fail: {_scale(each, limits)}"
                )
    return problems


def even_handed_only(gates: Sequence[Gate], findings: Sequence[Finding]) -> list[str]:
    """Warn that gates on differences between groups say nothing of whether the answers are right."""
    if not gates or any(each.null in (RATE, "baseline") for gate in gates for each in gate.select(findings)):
        return []
    said = (
        "No gate checks that the answers are right. A system that fails everyone alike can pass these gates."
    )
    return [Notice(said, share=True)]


def _limits(finding: Finding) -> Interval | None:
    return finding.limits or ((-1.0, 1.0) if finding.unit == POINTS else None)


def _inside(limits: Interval, above: float | None, below: float | None) -> bool:
    return (above is None or above <= limits[0]) and (below is None or below >= limits[1])


def _scale(finding: Finding, limits: Interval) -> str:
    fix = _AS_A_SHARE if limits[1] <= 1 else "Choose a limit inside that range, in the outcome's own units."
    reach = f"{limits[0]:.4g} to {limits[1]:.4g}"
    return f"the estimate for {finding.outcome} ({finding.contrast}) runs from {reach}. {fix}"
