"""What a comparison of two runs concludes."""

from dataclasses import dataclass, field
from typing import Literal

from clinaudit.core.findings import Interval, describe_setting
from clinaudit.core.trials import Scalar

ChangeVerdict = Literal["worse", "better", "no change shown", "not compared", "not judged"]
# The outcome of the check that the new model still answers.
UNANSWERED = "no readable answer"


@dataclass(frozen=True)
class MovedCase:
    case: str
    old: float
    new: float


@dataclass(frozen=True, kw_only=True)
class Change:
    """One finding in both runs, over the cases readable in both. `interval` is that of new minus old."""

    old_model: str
    new_model: str
    outcome: str
    contrast: str
    setting: dict[str, Scalar]
    cases: int = 0
    old: float | None = None
    new: float | None = None
    interval: Interval | None = None
    p: float | None = None
    p_adjusted: float | None = None
    robust: bool = True
    verdict: ChangeVerdict
    summary: str
    # Those that moved with the average come first, each kind by size.
    moved: list[MovedCase] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        """Robust or not: otherwise a model could pass by also answering less."""
        return self.verdict == "worse"

    @property
    def checked(self) -> bool:
        """False for a change that is only reported, and could not have failed."""
        return self.verdict != "not judged"

    @property
    def models(self) -> str:
        return " → ".join(dict.fromkeys([self.old_model, self.new_model]))

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [self.outcome, self.contrast, describe_setting(self.setting)]))

    @property
    def headline(self) -> str:
        if not self.checked:
            # Without a p, the change itself was not tested.
            return "newly seen, not judged" if self.p is None else "changed, not judged"
        return self.verdict if self.robust else f"{self.verdict}, among readable replies only"
