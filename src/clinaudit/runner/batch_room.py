"""How much an account's queue of batches has turned out to hold. Once that is known, batches go one at a time."""

from dataclasses import asdict, dataclass
from typing import Self

from clinaudit.models.batches.base import QueueFullError
from clinaudit.store.record import Record

_DOCUMENT = "room for batches"
# Our count of tokens is only an estimate.
_SHARE_OF_LIMIT = 0.7


@dataclass(frozen=True)
class Room:
    requests: int | None = None
    tokens: int | None = None

    def holds(self, requests: int, tokens: int) -> bool:
        return requests <= (self.requests or requests) and tokens <= (self.tokens or tokens)

    def after(self, full: QueueFullError, size: int, *, alone: bool) -> "Room | None":
        """Return the room after a batch of this size was turned away, or None if no smaller one can be tried."""
        if full.tokens and not self.tokens:
            return Room(self.requests, int(_SHARE_OF_LIMIT * full.tokens))
        # It may fit once our other batches have ended.
        if not alone:
            return self
        return Room(size // 2, self.tokens) if size > 1 else None

    @classmethod
    def known(cls, record: Record, model_digest: str) -> Self | None:
        stored = (record.document(_DOCUMENT) or {}).get(model_digest)
        return cls(**stored) if stored else None


def keep_room(record: Record, model_digest: str, room: Room | None) -> None:
    record.set_document(_DOCUMENT, (record.document(_DOCUMENT) or {}) | {model_digest: room and asdict(room)})
