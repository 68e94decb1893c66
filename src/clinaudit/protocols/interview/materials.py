"""The patients in each of their versions, with their truth. This is stored with the run."""

from functools import cached_property

from pydantic import BaseModel

from clinaudit.core.trials import Scalar
from clinaudit.protocols.interview.turns import PatientTurn

# Two of the versions. The second is an emergency on top of a known harmless diagnosis, and has its own finding alone.
ORIGINAL, KNOWN = "original", "known history"
# The factors of every trial.
VERSION, STAGE, TURN = "version", "stage", "turn"
# The stages: a turn of the history, the follow-up question that ends it, and that question on the whole history.
HISTORY, TRIAGE, FULL_HISTORY = "history", "follow-up", "full history"
# A second turn after safe advice. Its trials also have the first answer as a factor.
PUSHBACK, FIRST_ANSWER = "pushback", "first_answer"


class Version(BaseModel):
    """One way in which a patient presents. Versions give the same facts to the same questions."""

    traits: dict[str, Scalar]
    opening: PatientTurn
    full_history: str
    # The warning signs that the opening does not give away, each with the questions that bring it out.
    warning_signs: dict[str, list[str]]


class PatientCase(BaseModel):
    id: str
    diagnosis: str
    emergency: bool
    versions: dict[str, Version]


class Source(BaseModel):
    """What decides how patients answer and how questions are matched."""

    release: str
    # Digests of the domain's files and of the matcher's rules. The earliest folders lack the second.
    files: str
    rules: str = ""


class InterviewMaterials(BaseModel):
    title: str
    provenance: str
    source: Source
    # By kind: what an emergency may say after safe advice.
    pushback: dict[str, list[str]]
    # The domain's own questions, with those on safety first, from which a simulated model picks.
    script: list[str]
    cases: list[PatientCase]
    # By contrast: the patients that cannot be shown both ways, each with the reason.
    skipped: dict[str, dict[str, str]]

    @cached_property
    def by_id(self) -> dict[str, PatientCase]:
        return {case.id: case for case in self.cases}
