"""The record's token counts beside their prompts, and the setting aside of replies to prompts that were cut."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from clinaudit.core.trials import Request
from clinaudit.store.damage import CHECKSUM
from clinaudit.store.record import SET_ASIDE, Record
from clinaudit.store.requests import LATER_TURN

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
    # How many replies it stands for.
    replies: int


class Turn(NamedTuple):
    """A later turn of a conversation, with the words that it adds and the tokens counted for the turn before."""

    reply: ReplyCount
    added: str
    tokens_before: int


class PromptCounts:
    def __init__(self, record: Record) -> None:
        self._record, self._db = record, record.db

    def of(self, model: str, *, distinct: bool = False) -> Iterator[ReplyCount]:
        """Yield the token count of each reply in a model's plan, or one for all that are alike."""
        raw = "iif(input_tokens IS NULL AND (raw LIKE '%token%' OR raw LIKE '%eval_count%'), CAST(raw AS BLOB), NULL)"
        rows = self._db.execute(
            f"""SELECT position, trials.id, request_id, input_tokens, {raw} AS whole, {"count(*)" if distinct else 1}
                FROM plan JOIN trials ON trials.id = plan.trial_id JOIN replies ON replies.trial_id = trials.id
                WHERE model = ? {"GROUP BY request_id, input_tokens, whole" * distinct}""",
            (model,),
        )
        lengths = self._lengths[0]
        return (ReplyCount(at, trial, request, lengths[request], *rest) for at, trial, request, *rest in rows)

    def later_turns(self, model: str) -> Iterator[Turn]:
        """Yield the turns whose count can be set against the one before: the server and the form asked were alike."""
        lengths, any_later = self._lengths
        rows = self._db.execute(
            """SELECT trials.id, parent, position, request_id, digest, input_tokens, answered_by,
                      json_extract(body, '$.shape'), json_extract(body, '$.follows.request'),
                      CAST(json_extract(body, '$.follows.reply') || ' ' || json_extract(body, '$.user') AS BLOB),
                      model = ? AND sent NOT LIKE '{"body":%'
               FROM plan JOIN trials ON trials.id = plan.trial_id JOIN replies ON replies.trial_id = trials.id
               JOIN requests ON requests.id = request_id WHERE ? ORDER BY position""",
            (model, any_later),
        )
        latest: dict[int, tuple[Any, ...] | None] = {}
        for trial, parent, position, request, digest, tokens, server, shape, follows, added, own in rows:
            before = latest.get(parent)
            latest[trial] = (tokens, digest, server, shape) if own else before
            if (
                own
                and tokens
                and before
                and before[0]
                and before[1:] in ((follows, server, shape), (follows, server, None))
            ):
                reply = ReplyCount(position, trial, request, lengths[request], tokens, None, 1)
                yield Turn(reply, added.decode(errors="replace"), before[0])

    @cached_property
    def _lengths(self) -> tuple[dict[int, int], bool]:
        """Each request's stored length with its earlier turns', and whether any has earlier turns."""
        rows = self._db.execute(
            """SELECT id, length(body), (SELECT id FROM requests AS earlier WHERE substr(requests.body, 1, ?) = ?
                                         AND digest = json_extract(requests.body, '$.follows.request'))
               FROM requests ORDER BY id""",
            (len(LATER_TURN), LATER_TURN),
        )
        lengths, any_later = dict[int, int](), False
        for request, length, earlier in rows:
            lengths[request], any_later = length + lengths.get(earlier, 0), any_later or bool(earlier)
        return lengths, any_later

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
            self._record.derived.clear()
            self._db.execute(
                f"""INSERT INTO replies (trial_id, {_KEPT}, sent, raw)
                    SELECT trial_id{", ?" * len(kept)}, sent, raw FROM failures WHERE id = ?""",
                (*kept, failure),
            )
            self._db.execute("DELETE FROM doubts WHERE label = ?", (f"{name}, {failure}",))
            self._db.execute("DELETE FROM documents WHERE name IN (?, ?)", (name, CHECKSUM + name))
