"""The record's requests. A later turn of a conversation is stored as what it adds to the turn before."""

import sqlite3
import sys
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Request
from clinaudit.store.parsing import parsed_json

_REMEMBERED = 2048
# The keys of a body are sorted, so a later turn's begins with this.
LATER_TURN = '{"follows":'


class Requests:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loaded = OrderedDict[str, Request]()
        self._last_shape: tuple[object, Shape | None] = None, None

    def add(self, requests: Iterable[Request]) -> None:
        """Store these, each after any earlier turn of its own that the record lacks."""
        bodies: dict[str, str] = {}
        for request in {each.digest: each for each in requests}.values():
            turns = [request]
            while (turn := turns[-1].follows) and not self._holds(turn.request.digest):
                turns.append(turn.request)
            bodies |= {each.digest: each.canonical for each in reversed(turns)}
        self._db.executemany("INSERT OR IGNORE INTO requests VALUES (NULL, ?, ?)", bodies.items())

    def get(self, digest: str, body: str | None = None) -> Request:
        """Give a request by its digest. A caller who has read its stored body saves looking for it."""
        # A loop, since a conversation may be longer than calls can nest.
        missing, name = [], digest
        while name and name not in self._loaded:
            query = "SELECT body FROM requests WHERE digest = ?"
            parts, body = parsed_json(body or self._db.execute(query, (name,)).fetchone()[0]), None
            missing.append((name, parts))
            name = parts["follows"]["request"] if "follows" in parts else ""
        for name, parts in reversed(missing):
            self._loaded[name] = request = self._made(parts)
            vars(request)["digest"] = name
        self._loaded.move_to_end(digest)
        while len(self._loaded) > _REMEMBERED:
            self._loaded.popitem(last=False)
        return self._loaded[digest]

    def _made(self, parts: dict[str, Any]) -> Request:
        # The instructions are often longer than the note, and they and the shape are the same in every request.
        if "system" in parts:
            parts["system"] = sys.intern(parts["system"])
        if (stored := parts.get("shape")) == self._last_shape[0]:
            parts["shape"] = self._last_shape[1]
        request = Request.from_dict(parts, self._loaded.__getitem__)
        self._last_shape = stored, request.shape
        return request

    def of_trial(self, trial_id: int | None) -> Request:
        query = (
            "SELECT digest, body FROM trials JOIN requests ON requests.id = request_id WHERE trials.id = ?"
        )
        return self.get(*self._db.execute(query, (trial_id,)).fetchone())

    def _holds(self, digest: str) -> bool:
        return self._db.execute("SELECT 1 FROM requests WHERE digest = ?", (digest,)).fetchone() is not None
