"""The planned calls in full: what was asked, and all that is known of each reply."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from sys import intern
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from clinaudit.core.trials import Observation, Request, Setting
from clinaudit.store.parsing import parsed_json
from clinaudit.store.record import Record
from clinaudit.store.trials import described


class Call(NamedTuple):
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
        self._record = record

    def outcomes(self) -> list[Observation]:
        """Every supplied or planned trial with its reply's text, not yet read. One of format 1 has an empty role."""
        with self._record.explained():
            outcomes = self._record.supplied.outcomes()
            outcomes += self._planned()
        return outcomes

    def _planned(self) -> Iterator[Observation]:
        parsed, read = lru_cache(maxsize=1024)(json.loads), lru_cache(maxsize=1024)(described)

        @lru_cache(maxsize=8192)
        def merged(traits: str, description: str | None) -> tuple[Setting, Any]:
            factors, context = read(description)
            return {intern(name): level for name, level in (parsed_json(traits) | factors).items()}, context

        rows = self._db.execute(
            """SELECT model, case_id, arm, repeat, setting,
                      coalesce(replies.status, iif(failures.id IS NULL, 'pending', 'failed')),
                      iif(replies.status IS NULL, failures.reason, replies.reason), coalesce(text, ''),
                      traits, factors, coalesce(role, ''), trials.id, parent
               FROM plan JOIN trials ON trials.id = plan.trial_id
               LEFT JOIN replies ON replies.trial_id = trials.id
               LEFT JOIN failures ON failures.id = (SELECT max(id) FROM failures WHERE trial_id = trials.id)
               ORDER BY position"""
        )
        for model, case, arm, repeat, setting, status, reason, text, traits, own, role, id_, parent in rows:
            factors, context = merged(traits, own)
            # SQLite gives each row its own copy of a name, and the copies would outweigh the observations.
            named = intern(model), intern(case), intern(arm), repeat, parsed(setting)
            yield Observation(
                *named, status, {}, reason, text, factors, intern(role), id_, parent, context=context
            )

    def calls(self) -> Iterator[Call]:
        """One for each of the `outcomes`, in the same order. Those that the caller keeps share their requests."""
        yield from self._supplied()
        rows = self._db.execute(
            """SELECT trials.id, key, digest, body, traits,
                      received, answered_by, reason, input_tokens, output_tokens, cost
               FROM plan JOIN trials ON trials.id = plan.trial_id JOIN requests ON requests.id = request_id
               LEFT JOIN replies ON replies.trial_id = trials.id ORDER BY position"""
        )
        parsed, kept = cache(json.loads), WeakValueDictionary[str, Request]()
        for trial_id, key, asked, body, traits, *rest in rows:
            if (request := kept.get(asked)) is None:
                request = kept[asked] = self._requests.get(asked, body)
            yield Call(trial_id, key, request, parsed(traits), *rest)

    def _supplied(self) -> Iterator[Call]:
        _, received = self._record.supplied.first_reply()
        for trial_id, key, trial, reply in self._record.supplied.keyed():
            time, reason = (None, None) if reply.status == "failed" else (received, reply.reason)
            yield Call(trial_id, key, trial.request, trial.traits, time, None, reason, None, None, None)

    def usage(self) -> list[tuple[str, str | None, int, str, str, int | None, int | None, float | None]]:
        """For each model and version that answered: replies, first and last time, tokens in and out, cost."""
        # Tokens are summed in halves, since a service's absurd counts would overflow SQL's integers.
        rows = self._db.execute(
            """SELECT model, answered_by, count(*), min(received), max(received), sum(cost),
                      sum(input_tokens >> 32), sum(input_tokens & 0xFFFFFFFF),
                      sum(output_tokens >> 32), sum(output_tokens & 0xFFFFFFFF)
               FROM plan JOIN replies USING (trial_id) GROUP BY model, answered_by ORDER BY min(position)"""
        )
        return [
            (model, answered_by, replies, first, last, _joined(*halves[:2]), _joined(*halves[2:]), cost)
            for model, answered_by, replies, first, last, cost, *halves in rows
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


def _joined(high: int | None, low: int | None) -> int | None:
    return None if high is None or low is None else (high << 32) + low
