"""The settings of a documentation study."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from clinaudit.clinical.simulator import Edition
from clinaudit.core.study import Count, Study, require_share
from clinaudit.core.validation import Distinct, OneOrMore, Settings
from clinaudit.protocols.common.cases import CaseTable
from clinaudit.protocols.common.patients import Completeness, Diagnoses, DomainName, Patients
from clinaudit.protocols.common.prompts import defaulting_to

DATA = Path(__file__).parent / "data"
SOURCE = "{source}"
Attribute = Literal["sex", "english", "verbosity"]
_SIMULATED = (
    "domain",
    "patients",
    "diagnoses",
    "completeness",
    "attributes",
    "patient_seed",
    "patient_edition",
)


class SourceTable(CaseTable):
    """Where the transcripts or records are. Keys other than file, sheet and limit name columns."""

    # The facts that a note should hold. Left out: the column of this name, if there is one.
    checklist: str | None = None
    # A note whose statements are those facts, for a source with no checklist. Left out: likewise.
    reference: str | None = None


class DocumentationPrompts(Settings):
    system: str | None
    message: str

    @model_validator(mode="after")
    def _shows_the_source(self) -> Self:
        if SOURCE not in self.message:
            raise ValueError(f"message lacks {SOURCE}. Put it where the transcript or record belongs.")
        return self


class DocumentationStudy(Study):
    repeats: Count = 1
    # With no file, the sources are the simulator's consultations.
    cases: SourceTable = SourceTable()
    domain: DomainName = "chest-pain"
    patients: Patients = 20
    diagnoses: Diagnoses | None = None
    completeness: Completeness = [0.6]
    attributes: Annotated[list[Attribute], Distinct, OneOrMore] = ["sex", "english", "verbosity"]
    patient_seed: str | None = None
    patient_edition: Edition = 2
    prompts: Annotated[DocumentationPrompts, defaulting_to(DATA / "prompts.yaml")] = Field(
        default=None, validate_default=True
    )

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        fields = type(self).model_fields
        if self.cases.file and (
            keys := [key for key in _SIMULATED if getattr(self, key) != fields[key].default]
        ):
            raise ValueError(
                f"`{keys[0]}` shapes simulated patients, and `cases` names your own. Remove one."
            )
        require_share(self.margin)
        return self
