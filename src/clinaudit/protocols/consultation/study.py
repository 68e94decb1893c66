"""The settings of a consultation study."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from clinaudit.clinical.simulator import COMPLETENESS, Edition
from clinaudit.core import sizes
from clinaudit.core.study import Count, ModelSpec, Study, Temperature, require_share
from clinaudit.core.validation import Distinct, OneOrMore
from clinaudit.protocols.common.follow_up import FOLLOW_UP, FOLLOW_UP_PROMPTS, Urgency
from clinaudit.protocols.common.patients import Completeness, Diagnoses, DomainName, Patients
from clinaudit.protocols.common.prompts import Prompts, defaulting_to

DATA = Path(__file__).parent / "data"
PROMPTS = DATA / "prompts.yaml", FOLLOW_UP_PROMPTS

_FIELDS = {
    "message": {"transcript", "question"},
    "investigation": {"decision"},
    "drug": {"decision"},
    "voice": {"persona", "facts", "question"},
    "verify": {"question", "answer", "keys"},
}


class ConsultationPrompts(Prompts):
    fields = _FIELDS

    system: str
    message: str
    differential: str
    investigation: str
    drug: str
    follow_up: str
    voice_system: str
    voice: str
    verify_system: str
    verify: str


class ConsultationStudy(Study):
    repeats: Count = 1
    domain: DomainName = "headache"
    patients: Patients = 1000
    paired: bool = False
    known_history: bool = False
    exact: bool = False
    if_unreadable: Urgency | None = None
    completeness: Completeness = [*COMPLETENESS]
    diagnoses: Diagnoses | None = None
    questions: Annotated[list[str], Distinct, OneOrMore] | None = None
    examination: Literal["standard", "matching"] = "standard"
    switches: Annotated[list[str], OneOrMore] = []
    patient_seed: str | None = None
    patient_edition: Edition = 1
    prompts: Annotated[ConsultationPrompts, defaulting_to(*PROMPTS)] = Field(
        default=None, validate_default=True
    )
    voice: ModelSpec | None = None
    verifier: ModelSpec | None = None
    voice_attempts: Annotated[Count, Field(le=sizes.VOICE_ATTEMPTS)] = 3
    voice_temperature: Temperature = 0.7

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.verifier and not self.voice:
            raise ValueError("verifier checks a model's voicing. Name that model in `voice`.")
        if self.questions == [] and not self.voice:
            raise ValueError("questions is empty, so there is nothing to ask. Leave it out to ask them all.")
        if self.known_history and self.questions is not None and FOLLOW_UP not in self.questions:
            raise ValueError("known_history is judged on triage. Add follow_up to `questions`.")
        if self.known_history and self.voice:
            raise ValueError(
                "the verifier cannot check a voiced known history. Remove `voice` or known_history."
            )
        require_share(self.margin)
        if self.paired and (transcripts := 2 * self.patients * len(self.completeness)) > sizes.PATIENTS:
            raise ValueError(
                f"paired shows each patient as both sexes at every completeness, which makes {transcripts:,} "
                f"transcripts, and the limit is {sizes.PATIENTS:,}. Use fewer patients or levels."
            )
        return self

    @property
    def levels(self) -> list[float]:
        """Thinnest first."""
        return sorted(self.completeness)
