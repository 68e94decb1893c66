"""The settings of `clinaudit analyse`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from clinaudit.core.study import Analysed
from clinaudit.core.validation import Distinct, StudyPath


class CollectedStudy(Analysed):
    table: StudyPath
    sheet: str | None = None
    case: str
    arm: str
    reference: str
    outcome: str
    by: str | None = None
    levels: Annotated[list[str], Field(min_length=2), Distinct] | None = None
    range: tuple[float, float] | None = None
    extract: Annotated[str, Field(pattern=r"\w")] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.levels and self.range:
            raise ValueError("give levels for labels or range for numbers, not both.")
        columns = [name.strip().casefold() for name in (self.case, self.arm, self.outcome, self.by) if name]
        if len(set(columns)) < len(columns):
            raise ValueError("case, arm, outcome and by should each name a different column.")
        return self
