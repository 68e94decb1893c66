"""The part of the plan that grows with the replies: the trials that follow from another's."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clinaudit.core.trials import Observation, Trial
from clinaudit.store.record import TRIAL_COLUMNS, Record
from clinaudit.store.trials import CONTEXT

_IN = "IN (SELECT value FROM json_each(?))"


class Planned(NamedTuple):
    """A row of the plan, with what the record knows of its trial."""

    model: str
    id: int
    factors: str | None
    role: str | None
    parent: int | None
    position: int
    key: str
    model_digest: str
    answered: bool


class Threads:
    """Call its methods within a transaction."""

    def __init__(self, record: Record) -> None:
        self._record, self._db = record, record.db

    def after(self, position: int) -> list[Planned]:
        return self._planned("position > ?", position)

    def followers(self) -> list[Planned]:
        """Give the planned trials that a reply led to, as against those that a round declared."""
        return self._planned("parent IS NOT NULL AND instr(factors, ?)", json.dumps(CONTEXT))

    def replace_after(self, position: int, rows: Iterable[Planned]) -> None:
        self._record.shorten_plan(position)
        self._record.derived.clear()
        self._db.executemany("INSERT INTO plan VALUES (NULL, ?, ?, ?, ?, ?)", (row[:5] for row in rows))

    def answered(self, trial_ids: Sequence[int]) -> list[tuple[Trial, Observation, str]]:
        """Give those of these trials that are planned and have a reply, each with it, unread, and with its key."""
        rows = self._db.execute(
            f"""SELECT trials.id, key, status, reason, text, {TRIAL_COLUMNS}
                FROM plan JOIN trials ON trials.id = plan.trial_id JOIN requests ON requests.id = request_id
                JOIN replies ON replies.trial_id = trials.id WHERE plan.trial_id {_IN} ORDER BY position""",
            (json.dumps(trial_ids),),
        ).fetchall()
        found = []
        for trial_id, key, status, reason, text, *columns in rows:
            t = self._record.trial(*columns)
            named, factors = (t.model, t.case, t.arm, t.repeat, t.setting), {**t.traits, **t.factors}
            reply = Observation(
                *named, status, {}, reason, text, factors, t.role, trial_id, t.parent, context=t.context
            )
            found.append((t, reply, key))
        return found

    def _planned(self, condition: str, value: object) -> list[Planned]:
        rows = self._db.execute(
            f"""SELECT model, trials.id, factors, role, parent, position, key, model_digest,
                       trials.id IN (SELECT trial_id FROM replies)
                FROM plan JOIN trials ON trials.id = plan.trial_id WHERE {condition} ORDER BY position""",
            (value,),
        )
        return list(map(Planned._make, rows))
