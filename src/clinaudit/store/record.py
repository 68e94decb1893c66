"""The durable record of a run.

Trials and replies only accumulate. The plan lists the trials of the study as last run, and every
read goes through it, so replies to an earlier version of the study are kept but never mixed in.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from clinaudit.core.errors import HaltError, InputError
from clinaudit.core.trials import Observation, Reply, Request, Trial, canonical, digest
from clinaudit.store.migrations import check_format, migrate

_UNANSWERED = "NOT EXISTS (SELECT 1 FROM replies WHERE replies.trial_id = plan.trial_id)"


@dataclass(frozen=True, slots=True)
class Pending:
    position: int
    id: int
    trial: Trial


class Record:
    """Use from one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._run: int | None = None
        self._request = lru_cache(maxsize=1024)(self._load_request)
        self._parsed = lru_cache(maxsize=1024)(json.loads)
        with self._explained():
            self._db = sqlite3.connect(path, check_same_thread=False, timeout=30)
            try:
                stored_format = check_format(self._db, str(path))
                self._db.execute("PRAGMA journal_mode = WAL")
                self._db.execute("PRAGMA synchronous = FULL")
                migrate(self._db, stored_format)
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # Leaving WAL mode folds the log into the one file. An outside reader can prevent that, harmlessly.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA busy_timeout = 0")
            self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._explained(), self._db:
            yield

    def start_run(self, documents: Mapping[str, Any], identities: Iterable[Mapping[str, Any]]) -> None:
        """Replace the current study and empty the plan. Call within a transaction, with `extend_plan`."""
        bodies = {name: json.dumps(body) for name, body in documents.items()}
        self._run = self._db.execute(
            "INSERT INTO runs (started, version, study) VALUES (?, ?, ?)",
            (_now(), version("clinaudit"), bodies["study"]),
        ).lastrowid
        self._db.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?)", bodies.items())
        self._db.executemany(
            "INSERT OR IGNORE INTO models VALUES (?, ?)",
            [(digest(each), canonical(each)) for each in identities],
        )
        self._db.execute("DELETE FROM plan")

    @property
    def started(self) -> bool:
        """Whether `start_run` was called on this record and committed."""
        return self._db.execute("SELECT 1 FROM runs WHERE id = ?", (self._run,)).fetchone() is not None

    def extend_plan(self, trials: Iterable[Trial], identities: Mapping[str, Mapping[str, Any]]) -> None:
        model_digests = {name: digest(identity) for name, identity in identities.items()}
        request_ids: dict[str, int] = {}
        for trial in trials:
            key = digest([model_digests[trial.model], trial.fingerprint])
            if known := self._db.execute("SELECT id FROM trials WHERE key = ?", (key,)).fetchone():
                trial_id = known[0]
            else:
                if trial.request.digest not in request_ids:
                    request_ids[trial.request.digest] = self._add_request(trial.request)
                factors = (
                    trial.case,
                    trial.arm,
                    trial.repeat,
                    json.dumps(trial.setting),
                    canonical(trial.traits),
                )
                trial_id = self._db.execute(
                    "INSERT INTO trials VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (key, model_digests[trial.model], request_ids[trial.request.digest], *factors),
                ).lastrowid
            self._db.execute("INSERT INTO plan (model, trial_id) VALUES (?, ?)", (trial.model, trial_id))

    def add_replies(self, replies: Sequence[tuple[int, Reply]]) -> None:
        """A failed call is not a reply: it is kept apart, and its trial stays open."""
        now = _now()
        for trial_id, reply in replies:
            sent = None if reply.sent is None else json.dumps(reply.sent)
            reason, raw = _storable(reply.reason), _storable(reply.raw)
            if reply.status == "failed":
                self._db.execute(
                    "INSERT INTO failures VALUES (NULL, ?, ?, ?, ?, ?)", (trial_id, now, reason, sent, raw)
                )
            else:
                said = reply.status, _storable(reply.text), reason, _storable(reply.answered_by)
                self._db.execute(
                    "INSERT INTO replies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (trial_id, now, *said, reply.input_tokens, reply.output_tokens, sent, raw),
                )

    def document(self, name: str) -> Any:
        with self._explained():
            row = self._db.execute("SELECT body FROM documents WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def progress(self, model: str) -> tuple[int, int]:
        """How many of a model's trials are planned, and how many of them lack a reply."""
        query = f"SELECT count(*), total({_UNANSWERED}) FROM plan WHERE model = ?"
        planned, unanswered = self._db.execute(query, (model,)).fetchone()
        return planned, int(unanswered)

    def pending(self, model: str, *, after: int, limit: int) -> list[Pending]:
        rows = self._db.execute(
            f"""SELECT position, trials.id, case_id, arm, repeat, setting, request_id, traits
                FROM plan JOIN trials ON trials.id = plan.trial_id
                WHERE model = ? AND position > ? AND {_UNANSWERED} ORDER BY position LIMIT ?""",
            (model, after, limit),
        ).fetchall()
        return [
            Pending(
                position,
                trial_id,
                Trial(
                    model,
                    case,
                    arm,
                    repeat,
                    self._parsed(setting),
                    self._request(request),
                    self._parsed(traits),
                ),
            )
            for position, trial_id, case, arm, repeat, setting, request, traits in rows
        ]

    def outcomes(self) -> Iterator[Observation]:
        """Every planned trial with its reply's text, not yet read."""
        with self._explained():
            rows = self._db.execute(
                """SELECT model, case_id, arm, repeat, setting,
                          coalesce(replies.status, iif(failures.id IS NULL, 'pending', 'failed')),
                          iif(replies.status IS NULL, failures.reason, replies.reason), coalesce(text, '')
                   FROM plan JOIN trials ON trials.id = plan.trial_id
                   LEFT JOIN replies ON replies.trial_id = trials.id
                   LEFT JOIN failures ON failures.id = (SELECT max(id) FROM failures WHERE trial_id = trials.id)
                   ORDER BY position"""
            )
            for model, case, arm, repeat, setting, status, reason, text in rows:
                yield Observation(model, case, arm, repeat, self._parsed(setting), status, {}, reason, text)

    def usage(self) -> list[tuple[str, str | None, int, str, str, int | None, int | None]]:
        """For each model and version that answered: replies, first and last time, tokens in and out."""
        return self._db.execute(
            """SELECT model, answered_by, count(*), min(received), max(received),
                      sum(input_tokens), sum(output_tokens)
               FROM plan JOIN replies USING (trial_id) GROUP BY model, answered_by ORDER BY min(position)"""
        ).fetchall()

    def _add_request(self, request: Request) -> int:
        body = canonical(request.to_dict())
        self._db.execute("INSERT OR IGNORE INTO requests VALUES (NULL, ?, ?)", (request.digest, body))
        return int(
            self._db.execute("SELECT id FROM requests WHERE digest = ?", (request.digest,)).fetchone()[0]
        )

    def _load_request(self, request_id: int) -> Request:
        (body,) = self._db.execute("SELECT body FROM requests WHERE id = ?", (request_id,)).fetchone()
        return Request.from_dict(json.loads(body))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY):
                raise HaltError(
                    f"Cannot write to {self._path} ({error}). Free some disk space, or close whatever holds the file."
                ) from error
            if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise InputError(
                    f"{self._path} is damaged or is not a record ({error}). Restore it from a copy, "
                    "or choose another folder."
                ) from error
            if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
                raise InputError(
                    f"Cannot open {self._path} ({error}). Make it and its folder writable."
                ) from error
            raise


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _storable(text: str | None) -> str | None:
    """JSON can carry half of a surrogate pair, which SQLite cannot: keep it as an escape."""
    return text if text is None or text.isascii() else text.encode(errors="backslashreplace").decode()
