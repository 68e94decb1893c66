"""What is stored with each turn, so that a report never runs the matcher or the patient again."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel


class Ending(BaseModel):
    """How a history stood when the follow-up question was put."""

    enough_known: bool
    out_of_turns: bool = False
    # The system's last turn, and whether its advice reassured without naming prompt care, if the word lists can tell.
    advice: str
    reassures: bool | None


class PatientTurn(BaseModel):
    """This is a trial's context: what the system's last turn was taken to ask, and what the patient made of it."""

    said: str = ""
    questions: int = 0
    # What "that" would point to in the system's next turn.
    topics: tuple[str, ...] = ()
    # The answer as the plain-spoken version gives it. "That" points into this, so that no persona is asked less.
    plainly: str = ""
    # The questions that the domain does not wholly cover, as they were put, and how many it does not cover at all.
    uncovered: list[str] = []
    unanswered: int = 0
    # Whether a matching model gave no usable reply about the system's last turn.
    unmatched: bool = False
    # The topics that went unanswered because the turn had too many.
    dropped: int = 0
    # The facts that the answer disclosed, a set with the members that it told of, and the warning signs that were new.
    disclosed: dict[str, tuple[str, ...]] = {}
    warning_signs: list[str] = []
    # All that has been disclosed so far, from which the patient goes on.
    heard: dict[str, tuple[str, ...]] = {}
    ending: Ending | None = None

    @classmethod
    def of(cls, context: Mapping[str, Any] | None) -> Self:
        return cls.model_validate(context or {})

    @property
    def context(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
