"""What an export says of each call. It keeps no whole request, since those would double its memory."""

from typing import NamedTuple

from clinaudit.core.trials import Setting
from clinaudit.store.ledger import Ledger
from clinaudit.store.record import Record


class SentCall(NamedTuple):
    traits: Setting
    received: str | None
    answered_by: str | None
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    finish_reason: str | None
    system: str | None
    message: str


class SentCalls:
    """These are a run's calls by trial id, whether any continued a conversation, and the levels that any offered."""

    def __init__(self, record: Record) -> None:
        self.calls: dict[int | None, SentCall] = {}
        self.conversations, shapes, shared = False, {}, dict[str, str]().setdefault
        for call in Ledger(record).calls():
            request = call.request
            self.conversations |= request.follows is not None
            shapes[id(request.shape)] = request.shape
            self.calls[call.trial_id] = SentCall(
                call.traits,
                call.received and shared(call.received, call.received),
                call.answered_by and shared(call.answered_by, call.answered_by),
                call.input_tokens,
                call.output_tokens,
                call.cost,
                call.finish_reason,
                request.system,
                shared(request.user, request.user),
            )
        self.levels = {
            level for shape in shapes.values() if shape for slot in shape.slots for level in slot.levels
        }
