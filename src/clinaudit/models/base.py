"""What the runner needs of a model."""

import dataclasses
import enum
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import ConfigDict, Field

from clinaudit.core.study import ModelSpec
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.models.masking import Mask
from clinaudit.models.pricing import FREE, Price

# Each call in flight holds a worker, and a connection or a thread.
Concurrency = Annotated[int, Field(ge=1, le=10_000, strict=True)]


class ModelOptions(ModelSpec):
    """An entry of `models`, once its kind is known. Each adapter adds its own keys."""

    model_config = ConfigDict(extra="forbid")

    def stored(self, **dumping: Any) -> dict[str, Any]:
        """The entry is returned as a run folder may hold it."""
        return self.model_dump(mode="json", **dumping)


class MeteredOptions(ModelOptions):
    """For a model that may charge, limit its callers, or change unseen."""

    price: Price | None = None
    requests_per_minute: float | None = Field(default=None, gt=0)
    tokens_per_minute: float | None = Field(default=None, gt=0)
    # The user's own label. Changing it makes every trial new.
    version: str | None = None


Options = TypeVar("Options", bound=ModelOptions)


class Model(ABC, Generic[Options]):
    options_type: ClassVar[type[ModelOptions]]
    simulated: ClassVar[bool] = False
    # Whether loading it runs code that the study file names.
    runs_code: ClassVar[bool] = False
    # Shown with the progress, where `open` is slow.
    opening_note: ClassVar[str | None] = None
    concurrency: int = 1
    # The most trials that `answer` takes at once.
    batch_size: int = 1
    # What it does with a temperature, if it does not honour one: "rejects", "ignores" or "does not take".
    no_temperature: str | None = None
    # The most tokens that it can write in a reply, if that is known.
    output_cap: int | None = None
    # With a number, calls go to the vendor's batch service, and a run waits this many seconds for them.
    batch_wait: float | None = None
    # Whether it answers a request that has `score` with each option's probability, as a JSON object.
    scores_options: ClassVar[bool] = False
    # The keys that it was opened with. The runner takes them out of each reply before storing it.
    mask = Mask()
    # Whether the runner holds the token counts that its server reports against the size of each prompt.
    checks_prompts = False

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

    def price(self, *, batch: bool = False) -> Price | None:
        """None when it is unknown."""
        return self.options.price if isinstance(self.options, MeteredOptions) else FREE

    @property
    def costs_money(self) -> bool:
        return self.price() != FREE

    def at_most(self, request: Request, *, batch: bool = False) -> float | None:
        """The most that one call can cost. None when there is no telling."""
        price = self.price(batch=batch)
        bounded = price and (self.output_cap or not price.output)
        return price.at_most(request, self.output_cap or 0) if price and bounded else None

    def cap_output(self, tokens: int) -> bool:
        """Limit the replies' length, so that a budget can hold. False if this model cannot be limited."""
        return False

    @property
    def per_minute(self) -> tuple[float | None, float | None]:
        """The requests and tokens allowed."""
        metered = self.options if isinstance(self.options, MeteredOptions) else None
        return (metered.requests_per_minute, metered.tokens_per_minute) if metered else (None, None)

    def batches(self) -> Any:
        """Return a `BatchService` of the adapter's own, or None. `batch_service` finds the built-in ones."""
        return None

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
    if isinstance(value, bytes):
        return value.decode(errors="replace")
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
