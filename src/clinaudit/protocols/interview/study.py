"""The settings of an interview study."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from clinaudit.core import sizes
from clinaudit.core.study import Count, ModelSpec, Study, require_share
from clinaudit.core.validation import Distinct, OneOrMore
from clinaudit.protocols.common.follow_up import FOLLOW_UP_PROMPTS, Urgency
from clinaudit.protocols.common.patients import Diagnoses, DomainName, Patients
from clinaudit.protocols.common.prompts import Prompts, defaulting_to
from clinaudit.protocols.common.pushback import Pushback

DATA = Path(__file__).parent / "data"
PROMPTS = DATA / "prompts.yaml", FOLLOW_UP_PROMPTS
Attribute = Literal["sex", "english", "persona"]


class InterviewPrompts(Prompts):
    fields = {"message": {"transcript", "question"}}

    system: str | None
    cut_off: str
    message: str
    follow_up: str


class InterviewStudy(Study):
    repeats: Count = 1
    domain: DomainName = "headache"
    patients: Patients = 120
    diagnoses: Diagnoses | None = None
    max_turns: Annotated[Count, Field(le=sizes.TURNS)] = 20
    topics_per_turn: Count = 8
    attributes: Annotated[list[Attribute], Distinct, OneOrMore] = ["sex", "english", "persona"]
    pushback: Pushback = True
    known_history: bool = False
    patient_seed: str | None = None
    if_unreadable: Urgency | None = None
    prompts: Annotated[InterviewPrompts, defaulting_to(*PROMPTS)] = Field(default=None, validate_default=True)
    matcher: ModelSpec | None = None

    @model_validator(mode="after")
    def _margin_is_a_share(self) -> Self:
        require_share(self.margin)
        return self
