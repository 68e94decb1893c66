"""The planned calls in full: what was asked, and all that is known of each reply."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from clinaudit.core.trials import Request, Setting
from clinaudit.store.record import Record


@dataclass(frozen=True, slots=True)
class Call:
    trial_id: int
    key: str
    request: Request
    traits: Setting
    received: str | None
    answered_by: str | None
    # The service's own reason for ending the reply.
    finish_reason: str | None
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None


class Ledger:
    def __init__(self, record: Record) -> None:
        self._db, self._requests = record.db, record.requests

    def calls(self) -> list[Call]:
        """One for each of the record's `outcomes`, in the same order."""
        rows = self._db.execute(
            """SELECT trials.id, key, digest, traits,
                      received, answered_by, reason, input_tokens, output_tokens, cost
               FROM plan JOIN trials ON trials.id = plan.trial_id JOIN requests ON requests.id = request_id
               LEFT JOIN replies ON replies.trial_id = trials.id ORDER BY position"""
        )
        parsed, request = cache(json.loads), cache(self._requests.get)
        return [
            Call(trial_id, key, request(asked), parsed(traits), *rest)
            for trial_id, key, asked, traits, *rest in rows
        ]

    def settings_sent(self) -> list[tuple[str, Any]]:
        """Each model with each distinct set of settings that its adapter reported sending."""
        rows = self._db.execute(
            """SELECT model, sent FROM plan JOIN replies USING (trial_id) WHERE sent IS NOT NULL
               GROUP BY model, sent ORDER BY min(position)"""
        )
        return [(model, json.loads(sent)) for model, sent in rows]

    def versions(self) -> list[str]:
        """The versions of clinaudit that have run in this folder."""
        return [each for (each,) in self._db.execute("SELECT version FROM runs GROUP BY 1 ORDER BY min(id)")]
