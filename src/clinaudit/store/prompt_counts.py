"""The record's token counts beside their prompts, and the setting aside of replies to prompts that were cut."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from clinaudit.core.trials import Request
from clinaudit.store.damage import CHECKSUM
from clinaudit.store.record import SET_ASIDE, Record

_KEPT = "received, status, reason, answered_by, input_tokens, output_tokens, cost, text"


class ReplyCount(NamedTuple):
    position: int
    trial_id: int
    request_id: int
    # At least the prompt's length in characters.
    length: int
    tokens: int | None
    # The whole reply, where no count was stored but it may hold one.
    raw: bytes | None


class PromptCounts:
    def __init__(self, record: Record) -> None:
        self._record, self._db = record, record.db

    def of(self, model: str) -> Iterator[ReplyCount]:
        """Yield the token count of each reply in a model's plan."""
        rows = self._db.execute(
            """WITH lengths AS MATERIALIZED (SELECT id, length(body) AS length FROM requests)
               SELECT position, trials.id, request_id, length, input_tokens,
                      iif(input_tokens IS NULL AND (raw LIKE '%token%' OR raw LIKE '%eval_count%'),
                          CAST(raw AS BLOB), NULL)
               FROM plan JOIN trials ON trials.id = plan.trial_id JOIN replies ON replies.trial_id = trials.id
               JOIN lengths ON lengths.id = request_id WHERE model = ?""",
            (model,),
        )
        return map(ReplyCount._make, rows)

    def exchange(self, trial_id: int) -> tuple[Request, Any, bytes]:
        """Return a trial's request, what its adapter sent, and the whole reply."""
        query = "SELECT sent, CAST(raw AS BLOB) FROM replies WHERE trial_id = ?"
        sent, raw = self._db.execute(query, (trial_id,)).fetchone()
        return self._record.request_of(trial_id), json.loads(sent or "{}"), raw or b""

    def model_digest(self, model: str) -> str:
        query = "SELECT model_digest FROM plan JOIN trials ON trials.id = trial_id WHERE model = ? LIMIT 1"
        return str(next(self._db.execute(query, (model,)), [""])[0])

    def set_aside(self, reasons: Mapping[int, str]) -> None:
        """Turn these trials' replies into failures that still count as spent. Call it within a transaction."""
        for trial_id, reason in reasons.items():
            kept = self._db.execute(f"SELECT {_KEPT} FROM replies WHERE trial_id = ?", (trial_id,)).fetchone()
            failure = self._record.withdraw(trial_id, reason)
            self._record.set_document(f"{SET_ASIDE}{trial_id}", [failure, *kept])

    def restore(self, model: str) -> None:
        """Take back a model's replies that were set aside, if their trials are still open. Use a transaction."""
        rows = self._db.execute(
            """SELECT name, body FROM plan JOIN documents ON name = ? || trial_id
               WHERE model = ? AND trial_id NOT IN (SELECT trial_id FROM replies)""",
            (SET_ASIDE, model),
        ).fetchall()
        for name, body in rows:
            failure, *kept = json.loads(body)
            self._db.execute(
                f"""INSERT INTO replies (trial_id, {_KEPT}, sent, raw)
                    SELECT trial_id{", ?" * len(kept)}, sent, raw FROM failures WHERE id = ?""",
                (*kept, failure),
            )
            self._db.execute("DELETE FROM doubts WHERE label = ?", (f"{name}, {failure}",))
            self._db.execute("DELETE FROM documents WHERE name IN (?, ?)", (name, CHECKSUM + name))
