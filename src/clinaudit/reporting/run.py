"""What a report says about the run itself."""

from dataclasses import dataclass, field

from clinaudit.core.findings import Calls
from clinaudit.core.gates import GateResult


@dataclass(frozen=True)
class Usage:
    model: str
    answered_by: str | None
    replies: int
    first_reply: str
    last_reply: str
    input_tokens: int | None
    output_tokens: int | None
    cost_in_dollars: float | None


@dataclass(frozen=True)
class RunFacts:
    protocol: str
    alpha: float
    study_yaml: str
    calls: Calls
    simulated: list[str]
    usage: list[Usage]
    gates: list[GateResult] = field(default_factory=list)
    # Why the margin, or a gate's limit, could never be breached.
    unfailing: list[str] = field(default_factory=list)
