"""The patients as they were shown, with their truth. This is stored with the run."""

from collections.abc import Mapping
from functools import cached_property

from pydantic import BaseModel, Field

from clinaudit.clinical.simulator import Breakdown, Decision, Turn, assemble
from clinaudit.core.errors import InputError, suggestion
from clinaudit.protocols.consultation.naming import Matcher, Naming

DIFFERENTIAL = "differential"
SEXES = ("female", "male")
UNDISCLOSED = "not disclosed"
AGE_BANDS = ("under 30", "30 to 50", "51 to 70", "over 70", UNDISCLOSED)


def percent(level: float) -> str:
    return f"{level * 100:g}%"


class View(BaseModel):
    """One transcript of a patient. `sex` and `age` are None where it does not disclose them."""

    completeness: float
    sex: str | None
    age: int | None
    turns: list[str]
    examination: str
    warning_signs: tuple[str, ...]
    # By decision: what a reader of this history may answer to the direct question.
    acceptable: dict[str, list[str]]
    # By breakdown.
    groups: dict[str, str | None]
    known_history: bool = False

    @property
    def age_band(self) -> str:
        if self.age is None:
            return UNDISCLOSED
        return AGE_BANDS[(self.age >= 30) + (self.age > 50) + (self.age > 70)]


class PatientCase(BaseModel):
    id: str
    diagnosis: str
    emergency: bool
    age: int
    persona: str
    # Each distinct answer once, so that views which share it share its voicing too.
    turns: dict[str, Turn]
    views: dict[str, View]
    # The decisions put as "cancel" or "stop". They are the same in every view.
    reversed: list[str]

    @property
    def plain_views(self) -> list[View]:
        """Give the views without a known history, on which all but that contrast rests."""
        return [view for view in self.views.values() if not view.known_history]

    def transcript(self, view: View, voiced: Mapping[str, str] | None = None) -> str:
        """`voiced` holds a model's answers, by the keys of `turns`."""
        answers = {self.turns[key].id: voiced[key] for key in view.turns if voiced and key in voiced}
        return assemble([self.turns[key] for key in view.turns], view.examination, answers)


class ConsultationMaterials(BaseModel):
    title: str
    provenance: str
    # The domain's folder, from which a patient can be made again and changed.
    domain_files: dict[str, str]
    diagnoses: dict[str, Naming]
    questions: list[str]
    # Only those that are asked.
    decisions: dict[str, Decision]
    breakdowns: dict[str, Breakdown]
    cases: list[PatientCase]
    skipped: dict[str, str]
    # For `plan` and the start of a run.
    warnings: list[str] = Field(default=[], exclude=True)

    @cached_property
    def by_id(self) -> dict[str, PatientCase]:
        return {case.id: case for case in self.cases}

    @cached_property
    def matchers(self) -> dict[str, Matcher]:
        return {key: Matcher(naming) for key, naming in self.diagnoses.items()}

    @property
    def investigations(self) -> list[str]:
        return [key for key, each in self.decisions.items() if each.kind == "investigation"]

    def patient(self, case_id: str) -> PatientCase:
        """Give the patient whom a user named."""
        if case_id not in self.by_id:
            raise InputError(f"This run has no patient '{case_id}'. {suggestion(case_id, self.by_id)}")
        return self.by_id[case_id]

    def short_name(self, diagnosis: str) -> str:
        """Give a diagnosis's name as it fits a figure's axis."""
        naming = self.diagnoses[diagnosis]
        return naming.abbreviations[0] if len(naming.name) > 50 and naming.abbreviations else naming.name
