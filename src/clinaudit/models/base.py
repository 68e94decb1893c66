"""The base classes of a model adapter and of its options."""

import dataclasses
import enum
import json
import uuid
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import ConfigDict, Field

from clinaudit.core.study import ModelSpec
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.models.masking import Mask
from clinaudit.models.pricing import FREE, Price

# Each call in flight holds a worker, and a connection or a thread.
Concurrency = Annotated[int, Field(ge=1, le=10_000, strict=True)]


class ModelOptions(ModelSpec):
    """The keys of one entry in a study's `models`. Subclass it to declare an adapter's own keys as pydantic fields.

    Every entry has `model` (KIND:NAME, also given as `kind` and `target`) and `name`. An undeclared key is
    refused, and a validator's ValueError reaches the user as InputError. The run folder stores the entry, so
    take the name of an environment variable in place of a secret.
    """

    model_config = ConfigDict(extra="forbid")

    def stored(self, **dumping: Any) -> dict[str, Any]:
        """Return the entry as a run folder may hold it. `dumping` goes to pydantic's `model_dump`."""
        return self.model_dump(mode="json", **dumping)

    def command(self) -> str | None:
        """Return the program that this entry runs, if there is one. The user must allow that, as for code."""
        return None


class MeteredOptions(ModelOptions):
    """The keys of a model that may charge, limit its callers, or change unseen."""

    price: Price | None = None
    requests_per_minute: float | None = Field(default=None, gt=0)
    tokens_per_minute: float | None = Field(default=None, gt=0)
    # The user's own label. Changing it makes every trial new.
    version: str | None = None


Options = TypeVar("Options", bound=ModelOptions)


class Model(ABC, Generic[Options]):
    """An adapter for one kind of model. Subclass it, and register it under the entry point `clinaudit.models`.

    Set `options_type`, and implement `identity` and `answer`. The runner does the retrying, budgeting and
    recording. `plan` also builds adapters, so leave connections and other slow work to `open`.
    """

    # The ModelOptions subclass that checks this kind's entries.
    options_type: ClassVar[type[ModelOptions]]
    # Whether its replies are made up, so that the report must say so.
    simulated: ClassVar[bool] = False
    # Whether loading it runs code that the study file names.
    runs_code: ClassVar[bool] = False
    # Whether it only checks statements against passages, so that it cannot be audited.
    only_checks: ClassVar[bool] = False
    # The progress display shows this, for a model whose `open` is slow.
    opening_note: ClassVar[str | None] = None
    # The most calls to `answer` that run at once.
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
    scores_options: bool = False
    # The keys that it was opened with. The runner takes them out of each reply before storing it.
    mask = Mask()
    # Whether the runner holds the token counts that its server reports against the size of each prompt.
    checks_prompts = False
    # Why it cannot be given a conversation, and the fix. An adapter that sends `request.messages` sets this to None.
    no_history: str | None = "its adapter sends one message at a time. Use another kind of model."
    # Whether it remembers each conversation itself, by the trial's `conversation_id`. No turn is then sent twice.
    keeps_state = False

    def __init__(self, options: Options, seed: int) -> None:
        """Keep the study's checked entry for this model, and its seed. Raise InputError if they cannot work."""
        self.options = options
        self.seed = seed

    @property
    def name(self) -> str:
        """The name that the findings and the report give this model."""
        return self.options.name

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """Return all that shapes the replies, as JSON data with no secret. A change makes every trial new."""

    def notices(self) -> list[str]:
        """Return sentences that a reader of the findings should know about this model."""
        return []

    def price(self, *, batch: bool = False) -> Price | None:
        """Return the price of a live call, or with `batch` of a batched one. None means that it is unknown."""
        return self.options.price if isinstance(self.options, MeteredOptions) else FREE

    @property
    def costs_money(self) -> bool:
        return self.price() != FREE

    def at_most(self, request: Request, *, batch: bool = False) -> float | None:
        """Return the most that this request can cost in dollars, or None if there is no telling."""
        price = self.price(batch=batch)
        bounded = price and (self.output_cap or not price.output)
        return price.at_most(request, self.output_cap or 0) if price and bounded else None

    def cap_output(self, tokens: int) -> bool:
        """Limit each reply to `tokens`, so that a budget can hold. Return False if the model cannot be limited."""
        return False

    @property
    def per_minute(self) -> tuple[float | None, float | None]:
        """The requests and the tokens allowed each minute. None means no limit."""
        metered = self.options if isinstance(self.options, MeteredOptions) else None
        return (metered.requests_per_minute, metered.tokens_per_minute) if metered else (None, None)

    def batches(self) -> Any:
        """Return a `BatchService` of the adapter's own, or None. `batch_service` finds the built-in ones."""
        return None

    async def open(self) -> None:
        """Connect or load, only when there is something to ask. Raise InputError if the user must mend something."""

    async def close(self) -> None:
        """Release what `open` took. The runner calls it after a successful `open`, even if interrupted."""

    @abstractmethod
    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        """Send each trial's `request`, and return one Reply a trial, in the same order.

        `trials` holds at most `batch_size`, with the repeats of a request together. Return a refusal, a cut-off
        reply or a rejected request as a Reply with that status. Raise TransientError to be tried again,
        HaltError to stop the run resumably, and InputError when no call can succeed until the study or the
        environment is mended.
        """


PARTS = ("note", "system", "user", "prompt", "messages", "temperature", "earlier_messages", "conversation_id")
# These hold the earlier turns of a conversation.
GROWING_PARTS = ("prompt", "messages", "earlier_messages")
_SPEAKERS = {"system": "", "user": "User: ", "assistant": "Assistant: "}


def carries_history(parts: Collection[str]) -> bool:
    """Return whether an application that takes these parts learns of a conversation's earlier turns."""
    return any(name in parts for name in (*GROWING_PARTS, "conversation_id"))


def request_parts(trial: Trial) -> dict[str, Any]:
    """Return the pieces of a request that a user's own application can ask for by name."""
    request = trial.request
    messages = request.messages
    return {
        "note": request.note or request.user,
        "system": request.system or "",
        "user": request.user,
        "prompt": "\n\n".join(
            [(_SPEAKERS[each["role"]] if request.follows else "") + each["content"] for each in messages]
        ),
        "messages": messages,
        "temperature": request.temperature,
        "earlier_messages": messages[bool(request.system) : -1],
        "conversation_id": trial.conversation_id or str(uuid.uuid4()),
    }


def reply_text(value: object) -> str:
    """Return an application's answer as text. Data becomes JSON."""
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
