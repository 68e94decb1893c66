"""A table of replies that no call was made for. The record keeps it whole, and it stands before the plan.

Its rows are numbered as trials are, but one has an entry in `trials` only once something else refers to it.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import count, filterfalse

from clinaudit.core.supplied import Coded, Supplied
from clinaudit.core.trials import AUDITED, Observation, Reply, Request, Trial, canonical
from clinaudit.store.replies import add_replies, append, storable
from clinaudit.store.requests import Requests
from clinaudit.store.supplied_rows import Rows
from clinaudit.store.trials import Trials, normal_setting, trial_key


class SuppliedTable:
    """It is empty in a run that asks models. Write within a transaction."""

    def __init__(self, db: sqlite3.Connection, requests: Requests) -> None:
        self._db, self._requests = db, requests

    def clear(self) -> None:
        for table in ("supplied_rows", "supplied_versions", "supplied_replies"):
            self._db.execute(f"DELETE FROM {table}")
        self.forget()

    def forget(self) -> None:
        """Let go of what was read."""
        for name in ("_rows", "_table", "_places"):
            vars(self).pop(name, None)

    def fill(self, table: Supplied, model_digests: Mapping[str, str]) -> str:
        """Store a table where there is none, and give its checksum."""
        db, versions = self._db, table.versions.values
        self.forget()
        self._requests.add(each.request for each in versions)
        db.executemany(
            """INSERT INTO supplied_versions
               VALUES (?, ?, ?, (SELECT id FROM requests WHERE digest = ?), ?, ?, ?, ?)""",
            (
                (at, t.model, model_digests[t.model], t.request.digest, t.arm, *_described(t))
                for at, t in enumerate(versions)
            ),
        )
        db.executemany(
            "INSERT INTO supplied_replies VALUES (?, ?, ?, ?, ?)",
            (
                (at, r.status, *map(storable, (r.reason, "" if r.status == "failed" else r.text, r.raw)))
                for at, r in enumerate(table.replies.values)
            ),
        )
        ids = self._numbered(table, model_digests)
        self._rows = Rows(ids, table.cases, table.repeats, table.versions.codes, table.replies.codes)
        append(db, "supplied_rows", zip(*self._rows, strict=True))
        # Later trials are numbered on from the highest, and the first reply tells when the table was first seen.
        whole = next((row for row, reply in enumerate(table.replies) if reply.status != "failed"), 0)
        self._enter({whole, ids.index(max(ids))})
        return self._rows.checksum(db)

    def _numbered(self, table: Supplied, model_digests: Mapping[str, str]) -> Sequence[int]:
        """A row that is in `trials` keeps its id, and so its ratings and scores. The others take those left free."""
        versions = table.versions.mapped(
            lambda t: canonical([model_digests[t.model], t.request.digest, t.arm, canonical(t.setting)])
        )
        rows = self._db.execute(
            """SELECT trials.id, model_digest, digest, arm, setting, case_id, repeat
               FROM trials JOIN requests ON requests.id = request_id"""
        )
        known = {
            (canonical([model, request, arm, normal_setting(setting)]), case, repeat): id_
            for id_, model, request, arm, setting, case, repeat in rows
        }
        if not known:
            return range(1, len(table) + 1)
        free = filterfalse(set(known.values()).__contains__, count(1))
        return [
            id_ or next(free)
            for id_ in map(known.get, zip(versions, table.cases, table.repeats, strict=True))
        ]

    def refer_to(self, trial_ids: Iterable[int | None]) -> None:
        """Give an entry in `trials` to each of these that is one of the table's rows."""
        self._enter({self._places[each] for each in trial_ids if each and each in self._places})

    def _enter(self, rows: set[int]) -> None:
        query = (
            "SELECT 1 FROM replies WHERE trial_id = ?1 UNION ALL SELECT 1 FROM failures WHERE trial_id = ?1"
        )
        ids = self._rows.ids
        if new := [row for row in sorted(rows) if not self._db.execute(query, (ids[row],)).fetchone()]:
            trials = list(map(self._table.trial, new))
            Trials(self._db, self._requests).add(trials, self._model_digests(), [ids[row] for row in new])
            add_replies(self._db, ((ids[row], self._table.replies[row]) for row in new))

    def first_reply(self) -> tuple[int | None, str | None]:
        """Give the id and the time of the earliest reply that the record holds of this table."""
        digests = list(self._model_digests().values())
        query = """SELECT min(replies.id), received FROM replies JOIN trials ON trials.id = trial_id
                   WHERE model_digest IN (SELECT value FROM json_each(?))"""
        return self._db.execute(query, (json.dumps(digests),)).fetchone() if digests else (None, None)

    def outcomes(self) -> list[Observation]:
        """Give each row with its reply's text, not yet read."""
        table, unread = self._table, dict[str, object]()
        factors = table.versions.mapped(lambda each: {**each.traits, **each.factors})
        rows = zip(
            table.versions, table.cases, table.repeats, table.replies, factors, self._rows.ids, strict=True
        )
        # The observations take the columns' place in memory.
        self.forget()
        return [
            Observation(
                t.model, case, t.arm, repeat, t.setting, r.status, unread, r.reason, r.text, own, AUDITED, id_
            )
            for t, case, repeat, r, own, id_ in rows
        ]

    def keyed(self) -> Iterator[tuple[int, str, Trial, Reply]]:
        """Give each row's id, key, trial and reply."""
        digests, table = self._model_digests(), self._table
        for id_, trial, reply in zip(self._rows.ids, table.trials(), table.replies, strict=True):
            yield id_, trial_key(digests[trial.model], trial), trial, reply

    def request_of(self, trial_id: int | None) -> Request | None:
        row = self._places.get(trial_id)
        return None if row is None else self._table.versions[row].request

    def _model_digests(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT DISTINCT model, model_digest FROM supplied_versions"))

    @cached_property
    def _rows(self) -> Rows:
        return Rows.stored(self._db)

    @cached_property
    def _places(self) -> dict[int | None, int]:
        return dict(zip(self._rows.ids, count()))

    @cached_property
    def _table(self) -> Supplied:
        rows, parsed = self._rows, cache(json.loads)
        stored = self._db.execute(
            """SELECT model, arm, setting, digest, traits, factors
               FROM supplied_versions JOIN requests ON requests.id = request_id ORDER BY supplied_versions.id"""
        )
        versions = [
            Trial(
                model, "", arm, 0, parsed(setting), self._requests.get(asked), parsed(traits), parsed(factors)
            )
            for model, arm, setting, asked, traits, factors in stored
        ]
        stored = self._db.execute("SELECT status, text, reason FROM supplied_replies ORDER BY id")
        replies = [Reply(*each) for each in stored]
        return Supplied(
            rows.cases, rows.repeats, Coded(versions, rows.versions), Coded(replies, rows.replies)
        )


def _described(trial: Trial) -> tuple[str, str, str]:
    return json.dumps(trial.setting), canonical(trial.traits), json.dumps(trial.factors)
