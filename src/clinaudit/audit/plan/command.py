"""What a study would take, and what it could show. Calls no model."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING

from clinaudit.audit.folder import RECORD, opened
from clinaudit.audit.plan.costs import Costs, costs_of
from clinaudit.audit.plan.gates import Expected, expected_missing, gate_limits
from clinaudit.audit.plan.limits import (
    futility_warnings,
    planned_samples,
    pushback_notices,
    rate_notices,
    single_case_warnings,
    urgent_notices,
)
from clinaudit.audit.plan.power import Assumptions, Detectability, reaches_of
from clinaudit.audit.plan.references import (
    ReferenceReach,
    planned_designs,
    reference_gate_warnings,
    reference_lines,
    reference_reaches,
)
from clinaudit.audit.plan.sentences import power_lines
from clinaudit.audit.plan.timing import in_words, with_running_times
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.result import data_frame
from clinaudit.audit.studies import ModelSource, StudySource
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.narrative.sentences import dollars
from clinaudit.reporting.text import wrapped

if TYPE_CHECKING:
    import pandas as pd

_ESTIMATED = (
    "Tokens are estimated from the text's length. They leave out reasoning, which can multiply the output."
)


@dataclass(frozen=True)
class Plan:
    """A plan says what a study would cost and could show. `print` gives it in sentences."""

    notices: list[str]
    # Faults of the cases, the findings that can only end "inconclusive", and the gates that cannot be passed.
    warnings: list[str]
    _costs: list[Costs] = field(repr=False)
    _reaches: list[Detectability | ReferenceReach] = field(repr=False)
    _power_lines: list[str] = field(repr=False)

    @property
    def costs(self) -> "pd.DataFrame":
        """This table has one row a model: calls, tokens, dollars and seconds. An unknown is missing, never zero."""
        return data_frame(self._costs)

    @property
    def power(self) -> "pd.DataFrame":
        """This table has one row a primary contrast and outcome: the effect it can detect, and the size needed."""
        return data_frame(self._reaches)

    def __str__(self) -> str:
        lines = [line for each in self._costs for line in _described(each)]
        lines.append(f"Total: {sum(each.calls for each in self._costs):,} calls.")
        lines += [wrapped(notice, "Note: ", "      ") for notice in (_ESTIMATED, *self.notices)]
        lines += self._power_lines
        return "\n".join([*lines, *("\n" + wrapped(each, "Warning: ", "") for each in self.warnings)])


def plan(
    study: StudySource,
    out: str | PathLike[str] | None = None,
    *,
    models: Sequence[ModelSource] | None = None,
    allow_code: bool = False,
    effect: float | None = None,
    power: float = 0.8,
    spread: float | None = None,
    noise: float | None = None,
    pilot: str | PathLike[str] | None = None,
    unreadable: float | None = None,
) -> Plan:
    """Work out a study's calls, tokens, cost and time, and what it can detect with this `power`. Calls no model.

    `study`, `models` and `allow_code` are as for `run`. With `out`, only what that run folder lacks is counted.
    `effect` is the one to plan for, by default the margin. `spread` and `noise` are the standard deviations
    of the effect between cases and of the replies to one prompt; the run folder `pilot` can supply both.
    All three are in the first primary outcome's units, and apply to the outcomes on its scale.
    `unreadable` is the share of replies expected to have no readable answer, by default the pilot's or `out`'s.
    """
    folder = user_path(out) if out else None
    prepared = Prepared(study, models, allow_code, folder, progress=sys.stderr.isatty())
    given = Assumptions(effect=effect, power=power, spread=spread, noise=noise, pilot=pilot)
    simulated = prepared.simulation
    designs = planned_designs(prepared)
    if designs and not simulated and given != Assumptions(power=power):
        raise InputError(
            "This study is planned from its reference alone. Only `power` and `unreadable` apply."
        )
    if not (simulated or designs) and given != Assumptions():
        raise InputError("This study asks no model for a primary finding, so it has no power to plan for.")
    reaches = list(reaches_of(prepared, simulated, given)) if simulated else []
    lines = power_lines(reaches, simulated, given) if simulated else []
    against = reference_reaches(prepared, designs, power)
    lines += reference_lines(designs, against)
    folder = folder if folder and (folder / RECORD).exists() else None
    with opened(folder, create=False) if folder else nullcontext() as record:
        costs, notices = costs_of(prepared, record)
    costs = with_running_times(costs, prepared.models, user_path(pilot) if pilot else folder)
    limits = gate_limits(prepared)
    expected = expected_missing(unreadable, (user_path(pilot) if pilot else folder) if limits else None)
    notices += [each.notice for each in limits if each.missing > 0]
    samples, alpha = planned_samples(prepared), prepared.study.alpha
    notices += [
        *urgent_notices(samples, alpha),
        *rate_notices(samples, alpha),
        *pushback_notices(samples, alpha),
    ]
    warnings = [*study_warnings(prepared, expected), *single_case_warnings(prepared)]
    return Plan(notices, warnings, costs, [*reaches, *against], lines)


def study_warnings(prepared: Prepared, expected: Expected | None = None) -> list[str]:
    """Say what the user should know before any call is made."""
    gates = filter(None, (each.warning(expected) for each in gate_limits(prepared)))
    stored = getattr(prepared.protocol.materials, "warnings", ())
    return [
        *prepared.warnings,
        *stored,
        *futility_warnings(prepared),
        *gates,
        *reference_gate_warnings(prepared),
    ]


def _described(costs: Costs) -> list[str]:
    recorded = f" ({costs.already_recorded:,} more are already recorded)" if costs.already_recorded else ""
    if costs.cost is None:
        cost = "unknown"
    elif costs.cost_at_most == 0:
        cost = "none"
    elif costs.cost_at_most is None:
        cost = f"about {dollars(costs.cost)}; no upper limit without max_tokens"
    else:
        cost = f"about {dollars(costs.cost)}; at most {dollars(costs.cost_at_most)}"
    return [
        costs.model,
        f"  calls:  {costs.calls:,}{recorded}",
        f"  tokens: about {costs.input_tokens:,} in and {costs.output_tokens:,} out",
        f"  cost:   {cost}",
        f"  time:   {in_words(costs.seconds)} ({costs.seconds_basis})",
    ]
