"""Refuse gates that could never be judged, or never fail."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.findings import POINTS, Finding, describe_setting
from clinaudit.core.gates import Gate
from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Cast, Protocol
from clinaudit.protocols.common.judging import Question
from clinaudit.stats.shift import Differences

_LISTED = 12


def check_planned_gates(protocol: Protocol[Any, Any], cast: Cast) -> None:
    """Before any call: the design alone says which findings there will be."""
    gates = protocol.study.gates
    if not gates or not cast.subjects:
        return
    planned = [
        Observation(trial.model, trial.case, trial.arm, trial.repeat, trial.setting, "pending")
        for trials in protocol.design(cast, list)
        for trial in trials
        # Further repeats add no finding, and a large study has too many to hold.
        if trial.repeat < 2
    ]
    questions = protocol.primary_questions(planned)
    refuse_unfailing(gates, questions)
    if not all(gate.select(questions) for gate in gates):
        with TemporaryDirectory() as scratch:
            findings = protocol.analyse(planned, Path(scratch)).findings
        refuse_unfailing(gates, questions, findings)
        refuse_unmatched(gates, findings)


def refuse_unmatched(
    gates: Sequence[Gate], findings: Sequence[Finding], fix: str = "Correct the gate."
) -> None:
    for number, gate in enumerate(gates, start=1):
        if not gate.select(findings):
            known = {
                "Contrasts": [each.contrast for each in findings],
                "Outcomes": [each.outcome for each in findings],
                "Models": [each.model for each in findings],
                "Settings": [describe_setting(each.setting) for each in findings],
            }
            choices = " ".join(f"{kind}: {_listed(names)}." for kind, names in known.items() if any(names))
            named = gate.model_dump(exclude_none=True, exclude={"below", "above", "within"})
            raise InputError(
                f"gates[{number}] matches no finding ({describe_setting(named)}). {fix} {choices}"
            )


def _listed(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return "; ".join(distinct[:_LISTED]) + ("; and more" if len(distinct) > _LISTED else "")


def refuse_unfailing(
    gates: Sequence[Gate], questions: Sequence[Question], findings: Sequence[Finding] = ()
) -> None:
    """`below: 5` on a share would always pass, as would any limit beyond the scale."""
    for number, gate in enumerate(gates, start=1):
        units = {each.wording.unit for each in gate.select(questions)} | {
            each.unit for each in gate.select(findings)
        }
        if POINTS in units and any(limit and abs(limit) >= 1 for limit in gate.limits(None)):
            raise InputError(f"gates[{number}] limits a share, which is at most 1. Write 0.05 for 5%.")
        for question in gate.select(questions):
            _refuse_unreachable(number, gate, question)


def _refuse_unreachable(number: int, gate: Gate, question: Question) -> None:
    """`below: 0.6` on the female share would always pass, since 0.5 is taken off it."""
    if isinstance(question.evidence, Differences) and question.evidence.limits:
        (lowest, highest), (above, below) = question.evidence.limits, gate.limits(None)
        if (above is not None and above <= lowest) or (below is not None and below >= highest):
            raise InputError(
                f"gates[{number}] has a limit that could never fail. It is set on how much higher "
                f"{question.wording.subject} is {question.wording.than}, which runs from {lowest:g} to {highest:g}."
            )
