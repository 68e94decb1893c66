"""The settings of `clinaudit analyse`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from clinaudit.core.study import AnalysisSettings
from clinaudit.core.validation import Distinct, StudyPath
from clinaudit.scoring.fallback import Fallback


class CollectedStudy(AnalysisSettings):
    table: StudyPath
    sheet: str | None = None
    case: str
    # A wide table has no column of arms, and several of outcomes.
    arm: str | None = None
    reference: str
    outcome: str | list[str]
    by: str | None = None
    levels: Annotated[list[str], Field(min_length=2), Distinct] | None = None
    range: tuple[float, float] | None = None
    target: Annotated[str, Field(pattern=r"\w")] | None = None
    extract: Annotated[str, Field(pattern=r"\w")] | None = None
    if_unreadable: Fallback | None = None

    @property
    def outcomes(self) -> list[str]:
        return [self.outcome] if isinstance(self.outcome, str) else self.outcome

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.levels and self.range:
            raise ValueError("give levels for labels or range for numbers, not both.")
        if self.target and (self.levels or self.range):
            raise ValueError("target is for ranked lists, which have no levels or range. Give only one.")
        columns = [name.strip().casefold() for name in (self.case, self.arm, *self.outcomes, self.by) if name]
        if len(set(columns)) < len(columns):
            raise ValueError("case, arm, outcome and by should each name a different column.")
        return self
