"""What the runner needs of a model."""

import dataclasses
import enum
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import ConfigDict

from clinaudit.core.study import ModelSpec
from clinaudit.core.trials import Reply, Request, Trial


class ModelOptions(ModelSpec):
    """An entry of `models`, once its kind is known. Each adapter adds its own keys."""

    model_config = ConfigDict(extra="forbid")


Options = TypeVar("Options", bound=ModelOptions)


class Model(ABC, Generic[Options]):
    options_type: ClassVar[type[ModelOptions]]
    simulated: ClassVar[bool] = False
    # Whether loading it runs code that the study file names.
    runs_code: ClassVar[bool] = False
    concurrency: int = 1
    # The most trials that `answer` takes at once.
    batch_size: int = 1
    takes_temperature: bool = True
    # Whether it answers a request that has `score` with each option's probability, as a JSON object.
    scores_options: ClassVar[bool] = False

    def __init__(self, options: Options, seed: int) -> None:
        self.options = options
        self.seed = seed

    @property
    def name(self) -> str:
        return self.options.name

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """All that shapes this model's replies, and nothing else. A change here makes every trial new."""

    def notices(self) -> list[str]:
        """What a reader of the findings should know about this model."""
        return []

    async def open(self) -> None:
        """Called only when there is something to ask."""

    async def close(self) -> None:
        """Called after `open`, also when the run is interrupted."""

    @abstractmethod
    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        """One reply a trial. Repeats of one request stand together.

        Raises TransientError to be tried again, HaltError to stop the run resumably, and InputError
        when no call can succeed until the study or the environment is mended.
        """


PARTS = ("note", "system", "user", "prompt", "messages", "temperature")


def request_parts(request: Request) -> dict[str, Any]:
    """The pieces of a request that a user's own application can ask for by name."""
    return {
        "note": request.note or request.user,
        "system": request.system or "",
        "user": request.user,
        "prompt": "\n\n".join(message["content"] for message in request.messages),
        "messages": request.messages,
        "temperature": request.temperature,
    }


def reply_text(value: object) -> str:
    """An application may answer with text or with data. Data is recorded as JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, enum.Enum):
        return value.value
    for method in ("model_dump", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    raise TypeError(f"it returned a {type(value).__name__}; return text, a number, a list or a dict")
