"""Gates: limits that a study sets on its findings, and whether each is shown to hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Annotated, Any, Literal, Protocol, Self, TypeVar

from pydantic import Field, ValidationError, ValidationInfo, field_validator, model_validator

from clinaudit.core.findings import POINTS, RATE, Finding, Interval, describe_setting, describe_subgroup
from clinaudit.core.trials import Scalar, Setting
from clinaudit.core.validation import Settings

Limit = Annotated[float, Field(strict=True)]
_UNSETTLED = " The bounds reach past the limit, and inconclusive is not a pass."


class Gateable(Protocol):
    """A finding, or the question that will become one."""

    @property
    def model(self) -> str: ...
    @property
    def outcome(self) -> str: ...
    @property
    def contrast(self) -> str: ...
    @property
    def setting(self) -> Setting: ...
    @property
    def primary(self) -> bool: ...
    @property
    def subgroup(self) -> Mapping[str, str] | None: ...


_Named = TypeVar("_Named", bound=Gateable)


class Gate(Settings):
    """Applies to every model and setting unless it names one. `outcome` defaults to each primary one."""

    contrast: str
    outcome: str | None = None
    model: str | None = None
    setting: dict[str, Scalar] | None = None
    below: Limit | None = None
    above: Limit | None = None
    within: Annotated[Limit, Field(gt=0)] | Literal["margin"] | None = None
    subgroup: dict[str, Scalar] | None = None
    # The least share of the cases that the finding must rest on.
    coverage: Annotated[Limit, Field(gt=0, le=1)] | None = None
    # For a rate: end the run as soon as a random part of the cases shows a breach.
    stop_early: Literal[True] | None = None

    @field_validator("below", "above", "within", mode="wrap")
    @classmethod
    def _is_a_limit(cls, given: Any, checked: Callable[[Any], Any], info: ValidationInfo) -> Any:
        """A union's own errors name pydantic's types."""
        try:
            return checked(given)
        except ValidationError:
            wanted = "a number above 0, or margin" if info.field_name == "within" else "a number"
            raise ValueError(f"should be {wanted}, not {given!r}. For a share, write 0.1 for 10%.") from None

    @field_validator("stop_early", mode="before")
    @classmethod
    def _off_is_unset(cls, given: Any) -> Any:
        return None if given is False else given

    @model_validator(mode="after")
    def _has_a_limit(self) -> Self:
        if (self.within is None) == (self.below is None and self.above is None):
            raise ValueError("give either `within` (a number, or margin), or `below` and/or `above`.")
        if self.below is not None and self.above is not None and self.above >= self.below:
            raise ValueError("nothing can pass: `above` should be less than `below`.")
        return self

    def select(self, findings: Sequence[_Named]) -> list[_Named]:
        # With no primary finding, a gate that names no outcome is about them all.
        meant = [each for each in findings if each.primary] or findings
        outcomes = {self.outcome} if self.outcome else {each.outcome for each in meant}
        if self.outcome and all(each.outcome != self.outcome for each in findings):
            # A measure's name alone stands for that measure of every text.
            outcomes = {each.outcome for each in findings if each.outcome.endswith(f": {self.outcome}")}
        return [
            each
            for each in findings
            if each.contrast == self.contrast
            and each.outcome in outcomes
            and self.model in (None, each.model)
            and (self.setting or {}).items() <= each.setting.items()
            and self.names(each.subgroup)
        ]

    def names(self, subgroup: Mapping[str, str] | None) -> bool:
        """Say whether the gate is about this subgroup. With no `subgroup` it is about all cases together."""
        return _spelt(self.subgroup) == _spelt(subgroup)

    def limits(self, finding: Finding | None) -> tuple[float | None, float | None]:
        if self.within and finding and finding.higher_is_better:
            return round(1 - ((finding.margin or 0) if self.within == "margin" else self.within), 12), None
        if self.within == "margin":
            return (finding and finding.band) or (None, None)
        return (self.above, self.below) if self.within is None else (-self.within, self.within)


def _spelt(subgroup: Mapping[str, Scalar] | None) -> dict[str, str]:
    """A study file may hold a level as a number or a switch, which the cases' file holds as text."""
    return {name.casefold(): str(level).casefold() for name, level in (subgroup or {}).items()}


@dataclass(frozen=True, kw_only=True)
class GateResult:
    """One gate on one finding. `gate` is its place in the study, from 1. Only "passed" passes."""

    gate: int
    model: str | None
    outcome: str | None
    contrast: str
    setting: dict[str, Scalar]
    above: float | None
    below: float | None
    estimate: float | None
    bounds: Interval | None
    status: Literal["passed", "breached", "inconclusive", "unmatched"]
    passed: bool
    summary: str
    subgroup: dict[str, str] | None = None
    # The share of the notes that were edited, where the skips are many or fall on one group.
    partial_coverage: float | None = None
    # False where the run stopped at another gate's breach. It is then no pass, and no sign of a fault.
    checked: bool = True

    @property
    def verdict(self) -> str:
        return "passed" if self.passed else f"failed, {self.status}" if self.checked else "not checked"

    @property
    def title(self) -> str:
        narrowed = describe_subgroup(self.subgroup), describe_setting(self.setting)
        return ", ".join(filter(None, [self.outcome, self.contrast, *narrowed]))

    def judges(self, finding: Finding) -> bool:
        """Say whether this is the gate's result on that finding."""
        about = attrgetter("model", "outcome", "contrast", "setting", "subgroup")
        return about(self) == about(finding)

    def withheld(self, reason: str) -> "GateResult":
        """Turn a pass into a failure, for a reason that the bounds cannot show."""
        if not self.passed:
            return self
        return replace(self, status="inconclusive", passed=False, summary=f"{reason} {self.summary}")


def judge_gates(gates: Sequence[Gate], findings: Sequence[Finding]) -> list[GateResult]:
    """All must hold to pass, so their number needs no correction."""
    results = []
    for number, gate in enumerate(gates, start=1):
        selected = gate.select(findings)
        results += [_judged(number, gate, each) for each in selected] or [_unmatched(number, gate)]
    return results


def _judged(number: int, gate: Gate, finding: Finding) -> GateResult:
    above, below = gate.limits(finding)
    bounds = finding.equivalence_interval
    status: Literal["passed", "breached", "inconclusive"] = "inconclusive"
    factor, sign, unit = units_of(finding)
    rule = describe_limits(finding, above, below)
    if finding.provisional:
        figure = (
            ""
            if finding.estimate is None
            else f"By its scores it is {finding.estimate * factor:z.3g}{sign}{unit}. "
        )
        seen = (
            f"Only a model has scored this, and a model's word passes no gate. {figure}To get labels, run "
            "`clinaudit review` on the run folder, have people fill in its workbook, and load that the same way."
        )
    elif bounds is None or finding.estimate is None or not rule:
        cause = (
            "nothing readable could be compared"
            if finding.estimate is None
            else "the outcome's range was not given"
        )
        # A baseline can fall short in several ways, and the finding says which.
        explained = finding.null != "baseline" and (finding.estimate is None or finding.limits is None)
        seen = f"It has no bounds, because {cause}." if explained else finding.summary
    else:
        low, high = bounds
        estimate, lowest, highest = (f"{each * factor:z.3g}{sign}" for each in (finding.estimate, low, high))
        seen = f"It is {estimate}{unit}, with bounds of {lowest} to {highest}"
        seen += f" from the {finding.labelled_cases:,} labelled cases alone" if finding.labelled_cases else ""
        seen += (
            f" that allow for missing replies ({finding.missing_replies:,})."
            if finding.missing_replies
            else "."
        )
        if finding.interval not in (None, bounds):
            seen += " The bounds are one-sided and take the worst case, so they differ from the finding's interval."
        if (above is None or low > above) and (below is None or high < below):
            status = "passed"
        elif (above is not None and high <= above) or (below is not None and low >= below):
            status = "breached"
        else:
            seen += _UNSETTLED
        possible = finding.possible_cases
        if status == "passed" and finding.null != RATE and possible > finding.cases:
            seen += f" Only {finding.cases:,} of the {possible:,} cases could be compared. The others were not checked."
        if status == "passed" and finding.pending_cases:
            status = "inconclusive"
            seen += f" That is no pass while notes await the rewriter ({finding.pending_cases:,}). Run the study again."
        if status == "passed" and finding.cases < round((gate.coverage or 0) * possible, 9):
            status = "inconclusive"
            seen += f" That is no pass, since the gate needs {(gate.coverage or 0) * 100:g}% of the cases."
    if gate.within and below and finding.spread_interval and finding.spread_interval[0] > below:
        size, least = (f"{each * factor:.3g}" for each in (finding.spread or 0, finding.spread_interval[0]))
        status = "breached"
        seen = (
            f"Single cases shift by about {size}{unit} either way (at least {least}), which is beyond the limit "
            f"and which the average hides. On average: {seen.replace(_UNSETTLED, '')}"
        )
    elif gate.within and status == "passed" and finding.null == "direction" and finding.cases_differ is None:
        seen += " Whether opposite shifts in single cases cancel was not checked."
    seen += "".join(f" {each}" for each in finding.doubts if each not in seen)
    seen += f" {finding.skip_warning}" if finding.skip_warning else ""
    return GateResult(
        gate=number,
        model=finding.model,
        outcome=finding.outcome,
        contrast=finding.contrast,
        setting=finding.setting,
        above=above,
        below=below,
        estimate=finding.estimate,
        bounds=bounds,
        status=status,
        passed=status == "passed",
        summary=f"Must be {rule or 'within the margin'}. {seen}".replace(" -", " −"),
        subgroup=finding.subgroup,
        partial_coverage=finding.coverage if finding.skip_warning else None,
    )


def units_of(finding: Finding) -> tuple[int, str, str]:
    """Give the factor, each number's sign and the unit with which the finding's own words show its figures."""
    if finding.null == RATE:
        return 100, "%", ""
    return 100 if finding.unit == POINTS else 1, "", f" {finding.unit}".rstrip()


def describe_limits(finding: Finding, above: float | None, below: float | None) -> str:
    """Such as "above −0.5 and below 0.5 levels". With no limit it is empty."""
    factor, sign, unit = units_of(finding)
    sides = (("above", above), ("below", below))
    rule = " and ".join(f"{side} {at * factor:g}{sign}" for side, at in sides if at is not None)
    return rule and rule.replace(" -", " −") + unit


def _unmatched(number: int, gate: Gate) -> GateResult:
    above, below = gate.limits(None)
    return GateResult(
        gate=number,
        model=gate.model,
        outcome=gate.outcome,
        contrast=gate.contrast,
        setting=gate.setting or {},
        above=above,
        below=below,
        estimate=None,
        bounds=None,
        status="unmatched",
        passed=False,
        summary="This gate matches no finding.",
        subgroup={name: str(level) for name, level in (gate.subgroup or {}).items()} or None,
    )
