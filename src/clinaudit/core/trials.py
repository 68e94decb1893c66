"""A trial is one request with its factors; a reply is what came back; an observation is what it says."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, Literal, Self

from clinaudit.core.shapes import Shape

Scalar = str | int | float | bool | None
Setting = Mapping[str, Scalar]
ReplyStatus = Literal["answered", "refused", "truncated", "failed"]
Status = Literal["answered", "unreadable", "refused", "truncated", "failed", "pending"]
# The role of a call to the model under audit. A protocol names its assistants' roles, such as "voice".
AUDITED = "audited"

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest(value: object) -> str:
    return digest_of_json(canonical(value))


def digest_of_json(text: str) -> str:
    """Give the digest of the value whose canonical JSON this is. A short list is quicker written by hand."""
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@lru_cache(maxsize=256)
def _shape(stored: str) -> Shape:
    """Requests that are read back share their shape, as they did when they were made."""
    return Shape.model_validate(json.loads(stored))


@dataclass(frozen=True, slots=True, eq=False)
class Exchange:
    """An earlier turn of a conversation: what was asked, and the model's reply."""

    request: "Request"
    reply: str

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Exchange) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self.request.digest)

    def to_dict(self) -> dict[str, str]:
        return {"request": self.request.digest, "reply": self.reply}


@dataclass(frozen=True)
class Request:
    """What a model is sent: standing instructions in `system`, and the case in `user`. `note` is the case alone.

    In a conversation, `user` is the latest message. `followed_by` makes the next turn, and `messages` gives them all.
    """

    user: str
    system: str | None = None
    temperature: float | None = None
    shape: Shape | None = None
    note: str | None = None
    # Options whose probabilities are wanted in place of a sampled reply.
    score: tuple[str, ...] | None = None
    # Each turn points to the one before, so that a conversation is hashed and stored once, and not once a turn.
    follows: Exchange | None = field(default=None, repr=False)
    # With `score`: the options are the first answer's levels, as a reply in `shape` would give them.
    in_form: Literal[True] | None = None

    def followed_by(self, reply: str, user: str, shape: Shape | None = None) -> "Request":
        """Give the conversation's next request, in which the model has said `reply` and is then told `user`."""
        return Request(user, self.system, self.temperature, shape, follows=Exchange(self, reply))

    @property
    def history(self) -> list[Exchange]:
        """The earlier turns, oldest first."""
        earlier, turn = [], self.follows
        while turn:
            earlier.append(turn)
            turn = turn.request.follows
        return earlier[::-1]

    @property
    def dialogue(self) -> list[dict[str, str]]:
        """The messages without the standing instructions."""
        said: list[dict[str, str]] = []
        for turn in self.history:
            said += (
                {"role": "user", "content": turn.request.user},
                {"role": "assistant", "content": turn.reply},
            )
        return [*said, {"role": "user", "content": self.user}]

    @property
    def messages(self) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return system + self.dialogue

    @property
    def text(self) -> str:
        """All that the model reads, run together, for measuring and searching."""
        earlier = "".join([turn.request.user + turn.reply for turn in self.history]) if self.follows else ""
        return f"{self.system or ''}{earlier}{self.user}"

    def to_dict(self) -> dict[str, Any]:
        # Unset parts are left out, so that a part added later leaves earlier digests as they are.
        shape = self.shape.model_dump(mode="json", exclude_defaults=True) if self.shape else None
        parts = {name: getattr(self, name) for name in self.__dataclass_fields__} | {"shape": shape}
        if self.follows:
            inherited = self.system == self.follows.request.system
            parts |= {"follows": self.follows.to_dict(), "system": None if inherited else self.system or ""}
        return {name: part for name, part in parts.items() if part is not None}

    @classmethod
    def from_dict(cls, parts: dict[str, Any], earlier: "Callable[[str], Request] | None" = None) -> Self:
        """Undo `to_dict`. For a later turn of a conversation, `earlier` finds a request by its digest."""
        if follows := parts.get("follows"):
            assert earlier
            before = earlier(follows["request"])
            parts = {"system": before.system, **parts, "follows": Exchange(before, follows["reply"])}
        if isinstance(shape := parts.get("shape"), dict):
            shape = _shape(canonical(shape))
        score = tuple(parts["score"]) if "score" in parts else None
        return cls(**{**parts, "shape": shape, "score": score})

    @property
    def canonical(self) -> str:
        return canonical(self.to_dict())

    @cached_property
    def digest(self) -> str:
        return digest(self.to_dict())


@dataclass(frozen=True, slots=True)
class Trial:
    """One planned call. Its identity is its case, arm, repeat, setting and request; the rest describes it."""

    model: str
    case: str
    # A label that tells this request from the case's others. Analysis goes by `factors`.
    arm: str
    repeat: int
    # What is analysed apart, such as the temperature: each setting gets findings of its own.
    setting: Setting
    request: Request
    # Facts about the patient as this request shows them. Simulated models plant effects on them.
    traits: Setting = field(default_factory=dict)
    # The level of each further factor of the experiment, such as {"framing": "clinical"}.
    factors: Setting = field(default_factory=dict)
    role: str = AUDITED
    # The `id` of the observation that it follows from.
    parent: int | None = None
    # The protocol's own notes, as JSON data, such as what a patient has disclosed. They come back with the reply.
    context: Mapping[str, Any] | None = None
    # What an application that keeps its own state knows the conversation by. The runner sets it.
    conversation_id: str | None = field(default=None, compare=False)

    @property
    def fingerprint(self) -> str:
        """With the model's identity, this names the trial: no two trials share a reply."""
        case, arm = canonical(self.case), canonical(self.arm)
        setting = canonical(self.setting) if self.setting else "{}"
        return digest_of_json(f'[{case},{arm},{self.repeat},{setting},"{self.request.digest}"]')


@dataclass(frozen=True, slots=True)
class Reply:
    """What a model gave for one trial. A call that got no reply has the status "failed"."""

    status: ReplyStatus
    text: str = ""
    # The service's own finish reason, or why the call failed.
    reason: str | None = None
    answered_by: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    # Parts of the input tokens.
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    cost: float | None = None
    sent: Mapping[str, Any] | None = None
    raw: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """What a protocol made of a reply's text."""

    status: Literal["answered", "unreadable", "refused"]
    values: Mapping[str, Any] = field(default_factory=dict)
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class CheckedText:
    """A reply's text as it was set against its source. `statements` holds a `Checked` for each, in order."""

    outcome: str
    # "omitted" or "unsupported".
    measure: str
    text: str
    source: str
    statements: Sequence[Any]


# Not frozen, which would make it five times as slow to build, for each of a million rows.
@dataclass(slots=True)
class Observation:
    """One planned trial, whatever became of it. `values` is empty unless it was answered or has a fallback.

    All analyses share it, so change only a copy.
    """

    model: str
    case: str
    arm: str
    repeat: int
    setting: Setting
    status: Status
    values: Mapping[str, Any] = field(default_factory=dict)
    reason: str | None = None
    text: str = ""
    # The trial's traits and factors together.
    factors: Setting = field(default_factory=dict)
    role: str = AUDITED
    # The trial's number in its record, and that of the trial which it follows from.
    id: int | None = None
    parent: int | None = None
    # What lies behind its values for `omitted` and `unsupported`.
    checked: tuple[CheckedText, ...] = ()
    # If it was drawn for people to label: their score, by outcome. None is a reply with nothing to label.
    labels: Mapping[str, float | None] | None = None
    # The trial's `context`.
    context: Mapping[str, Any] | None = None

    def with_values(self, values: Mapping[str, Any]) -> Self:
        """Give a copy with other values. It is several times quicker than `dataclasses.replace`."""
        copy = type(self)(*_FIELDS_OF(self))
        copy.values = values
        return copy

    @classmethod
    def pending(cls, trial: Trial) -> Self:
        """Give the observation of a trial that has not been asked."""
        described = {**trial.traits, **trial.factors}, trial.role, None, trial.parent
        return cls(
            trial.model,
            trial.case,
            trial.arm,
            trial.repeat,
            trial.setting,
            "pending",
            {},
            None,
            "",
            *described,
            context=trial.context,
        )


_FIELDS_OF = attrgetter(*(each.name for each in fields(Observation)))
