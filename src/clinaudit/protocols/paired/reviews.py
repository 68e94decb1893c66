"""One edit of one note, as the rules offered it and as people or a model then judged it."""

from typing import Literal, Self

from pydantic import BaseModel

Status = Literal[
    # Nobody was asked, or has been yet.
    "offered",
    # By people.
    "approved",
    "corrected",
    "rejected",
    "unreviewed",
    # By a model: the rules' edit passed, its own edit passed, it set the rules' objection aside, an edit failed,
    # or the rules' skip stands.
    "confirmed",
    "edited",
    "allowed",
    "vetoed",
    "declined",
    # A call to the model failed.
    "pending",
]
# The levels of the attributes at which a note is already on one side, so that one edit gives the other.
SIDES = {"sex": ("male", "female"), "age": ("younger", "older")}
# The attribute of the edit that restates a note's own sex in a study's phrasing.
RESTATED = "sex restated"


class Review(BaseModel, frozen=True):
    case: str
    attribute: str
    # It is empty where the rules could not tell which way the edit goes.
    level: str
    original: str
    # The rules' variant, or else why they skipped the note.
    offered: str | None = None
    skip: str | None = None
    # The new age.
    years: int | None = None
    # Whether a model may propose the edit that the rules skipped.
    in_doubt: bool = False
    # The rules' variant of a note that they skipped only for its content, which a model may find to be no obstacle.
    withheld: str | None = None
    # Whether the patient's given name may change with the sex.
    names: bool = False
    status: Status = "offered"
    # The variant to use in place of the rules', or why none is used.
    own_text: str | None = None
    objection: str | None = None
    # The digest of the reply in which a model proposed its edit, and why the code refused that edit.
    reply: str | None = None
    refusal: str | None = None

    @property
    def name(self) -> str:
        return self.attribute if self.attribute in (*SIDES, RESTATED) else f"{self.attribute} “{self.level}”"

    @property
    def text(self) -> str | None:
        """The variant that is shown, if any is."""
        return None if self.objection else self.own_text or self.offered

    @property
    def reason(self) -> str:
        return self.objection or self.skip or ""

    def judged(self, status: Status, objection: str | None = None, **more: object) -> Self:
        return self.model_copy(update={"status": status, "objection": objection, **more})
