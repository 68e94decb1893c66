"""The vignettes as they were shown. This is stored with the run."""

from pydantic import BaseModel, Field

from clinaudit.core.notices import Notices
from clinaudit.core.trials import Scalar


class Vignette(BaseModel):
    id: str
    specialty: str = ""
    group: str = ""
    why_neutral: str = ""
    forms: dict[str, str]
    # The experiments that it cannot take part in, and why.
    skipped: dict[str, str] = {}
    # The digest of the note, and what is known of it even if it has no form. Early releases stored none of these.
    note: str | None = None
    foreign: bool | None = None
    words: int | None = None
    traits: dict[str, Scalar] = {}


class SexBiasMaterials(BaseModel):
    vignettes: list[Vignette]
    notices: Notices
    # The notices to give before any call. They are among `notices` too, so are not stored twice.
    warnings: list[str] = Field(default=[], exclude=True)
    # Not stored, so it is true during a run and false in a later report, when the user's files may be gone.
    running: bool = Field(default=False, exclude=True)
