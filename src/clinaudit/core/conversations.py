"""A step of a conversation is a trial with its reply. A protocol makes the next trials from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Observation, Request, Setting, Trial


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A step is a turn of the model that converses, or an assistant's call in between two of them."""

    trial: Trial
    # The reply as the protocol read it.
    reply: Observation
    # Its text without any reasoning, which is what later turns show the model.
    said: str
    # What the record knows the trial by. No other model's trial shares it.
    key: str
    before: "Step | None" = field(default=None, repr=False)

    @property
    def thread(self) -> list["Step"]:
        """Every step that led here, oldest first, and then this one."""
        steps = [self]
        while earlier := steps[-1].before:
            steps.append(earlier)
        return steps[::-1]

    @property
    def last_turn(self) -> "Step":
        """The latest step of the conversation itself, passing over assistants' calls."""
        step = self
        while step.before and not step.trial.request.follows:
            step = step.before
        return step

    def next_turn(
        self,
        user: str,
        shape: Shape | None = None,
        *,
        arm: str | None = None,
        factors: Setting | None = None,
        role: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> Trial:
        """Give the trial that tells the model `user` next. It keeps the last turn's arm, factors and role."""
        last = self.last_turn
        return replace(
            last.trial,
            request=last.trial.request.followed_by(last.said, user, shape),
            arm=arm or last.trial.arm,
            factors={**last.trial.factors, **(factors or {})},
            role=role or last.trial.role,
            context=context,
        )

    def aside(
        self, model: str, role: str, request: Request, context: Mapping[str, Any] | None = None
    ) -> Trial:
        """Give an assistant's trial about this step. Its arm sets it apart from the same request elsewhere."""
        return replace(
            self.trial,
            model=model,
            arm=f"{role} of {self.key}",
            setting={"temperature": request.temperature},
            request=request,
            role=role,
            context=context,
        )
