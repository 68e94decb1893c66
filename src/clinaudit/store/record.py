"""The durable record of a run.

Trials and replies only accumulate. The plan lists the trials of the study as last run, and every
read goes through it, so replies to an earlier version of the study are kept but never mixed in.
Replies that the study supplies stand before the plan, in a table of their own.
"""

import json
import math
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, Self

from clinaudit.core.supplied import Supplied
from clinaudit.core.trials import AUDITED, Reply, Request, Trial, canonical, digest
from clinaudit.store.accounts import Accounts
from clinaudit.store.connection import connect, connect_read_only, explained
from clinaudit.store.damage import CHECKSUM, checksum
from clinaudit.store.parsing import parsed_json
from clinaudit.store.replies import add_replies, now
from clinaudit.store.requests import Requests
from clinaudit.store.seal import seal
from clinaudit.store.supplied import SuppliedTable
from clinaudit.store.supplied_rows import SUPPLIED
from clinaudit.store.trials import Trials, described

_PLANNED_AT_ONCE = 5_000
_UNANSWERED = "NOT EXISTS (SELECT 1 FROM replies WHERE replies.trial_id = plan.trial_id)"
SET_ASIDE = "set aside "
# What `Record.trial` takes.
TRIAL_COLUMNS = "model, case_id, arm, repeat, setting, digest, traits, factors, role, parent"


@dataclass(frozen=True, slots=True)
class Pending:
    position: int
    id: int
    key: str
    # Whether an earlier call for it failed.
    failed: bool
    trial: Trial


class Record:
    """Use from one thread at a time."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        """A read-only record changes no byte of its folder, so it opens where nothing can be written."""
        self.path, self._read_only = path, read_only
        self._run: int | None = None
        self._cases: str | None = None
        # Up to this position, failed trials wait for the next run: nothing would now follow up their replies.
        self.closed = 0
        # What has been worked out from the plan and its replies. It is forgotten when either changes.
        self.derived: dict[object, Any] = {}
        self._parsed = lru_cache(maxsize=1024)(json.loads)
        self._described = lru_cache(maxsize=1024)(described)
        with self.explained():
            # For the other modules of this package.
            self.db = connect_read_only(path) if read_only else connect(path)
        self.accounts, self.requests = Accounts(self.db), Requests(self.db)
        self.supplied = SuppliedTable(self.db, self.requests)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        # Leaving WAL mode folds the log into the one file. An outside reader can prevent that, harmlessly.
        with suppress(sqlite3.Error):
            if not self._read_only:
                self.db.execute("PRAGMA busy_timeout = 0")
                self.db.execute("PRAGMA journal_mode = DELETE")
        self.db.close()
        # An error of SQLite's own may be a sign of damage.
        if not (self._read_only or isinstance(error and (error.__cause__ or error), sqlite3.Error)):
            seal(self.path)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.explained(), self.db:
                yield
        except BaseException:
            self.derived.clear()
            self.supplied.forget()
            raise

    def start_run(
        self, documents: Mapping[str, Any], identities: Iterable[Mapping[str, Any]], keep: int = 0
    ) -> None:
        """Replace the current study, and empty the plan but for its first `keep` trials.

        Call within a transaction, with `extend_plan`.
        """
        self._run = self.db.execute(
            "INSERT INTO runs (started, version, study) VALUES (?, ?, ?)",
            (now(), version("clinaudit"), json.dumps(documents["study"])),
        ).lastrowid
        # Whatever sets a new plan must say anew what it was made from.
        self.db.execute("DELETE FROM documents WHERE name IN ('planned', ?)", (SUPPLIED,))
        self.supplied.clear()
        for name, body in documents.items():
            self.set_document(name, body)
        self.db.executemany(
            "INSERT OR IGNORE INTO models VALUES (?, ?)",
            [(digest(each), canonical(each)) for each in identities],
        )
        self.shorten_plan(keep)
        self.closed = 0

    def shorten_plan(self, length: int) -> None:
        if self.db.execute("DELETE FROM plan WHERE position > ?", (length,)).rowcount:
            self.derived.clear()

    def set_document(self, name: str, body: Any) -> None:
        text, (run,) = json.dumps(body), self.db.execute("SELECT max(id) FROM runs").fetchone()
        rows = [(name, text), (CHECKSUM + name, json.dumps([run, checksum(text)]))]
        self.db.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?)", rows)

    @property
    def started(self) -> bool:
        """Whether `start_run` was called on this record and committed."""
        return self.db.execute("SELECT 1 FROM runs WHERE id = ?", (self._run,)).fetchone() is not None

    def extend_plan(self, trials: Iterable[Trial], identities: Mapping[str, Mapping[str, Any]]) -> int:
        """Returns the plan's new length."""
        self.add_to_plan(trials, {name: digest(identity) for name, identity in identities.items()})
        return self.plan_length()

    def plan_length(self) -> int:
        return int(self.db.execute("SELECT coalesce(max(position), 0) FROM plan").fetchone()[0])

    def add_to_plan(self, trials: Iterable[Trial], model_digests: Mapping[str, str]) -> None:
        remaining = iter(trials)
        while chunk := list(islice(remaining, _PLANNED_AT_ONCE)):
            self.derived.clear()
            self.supplied.refer_to(trial.parent for trial in chunk)
            Trials(self.db, self.requests).plan(chunk, model_digests)

    def supply(self, table: Supplied, identities: Mapping[str, Mapping[str, Any]]) -> None:
        """Record the replies that the study has at hand. Call it after `start_run`, in the same transaction."""
        self.derived.clear()
        digests = {name: digest(identity) for name, identity in identities.items()}
        self.set_document(SUPPLIED, self.supplied.fill(table, digests))

    def add_replies(self, replies: Sequence[tuple[int, Reply]]) -> None:
        self.derived.clear()
        add_replies(self.db, replies)

    def withdraw(self, trial_id: int, reason: str) -> int | None:
        """Turn a trial's reply into a failure that still counts as spent, and give the failure's id."""
        self.derived.clear()
        source, at = "FROM replies WHERE trial_id = :trial", {"trial": trial_id, "reason": reason}
        failure = self.db.execute(
            f"INSERT INTO failures SELECT NULL, trial_id, received, :reason, sent, raw {source}", at
        ).lastrowid
        label = f"{SET_ASIDE}{trial_id}, {failure}"
        self.db.execute(
            f"INSERT INTO doubts SELECT :label, cost {source} AND cost > 0", at | {"label": label}
        )
        self.db.execute(f"DELETE {source}", at)
        return failure

    def unanswered(self, key: str) -> tuple[int, Request] | None:
        """The id and request of the trial with this key, if it still lacks a reply."""
        query = "SELECT id FROM trials WHERE key = ? AND id NOT IN (SELECT trial_id FROM replies)"
        row = self.db.execute(query, (key,)).fetchone()
        return (row[0], self.request_of(row[0])) if row else None

    def model_of(self, key: str) -> str | None:
        """The digest of the model that this key's trial is for. None for a key that is not ours."""
        row = self.db.execute("SELECT model_digest FROM trials WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def has_reply(self, key: str) -> bool:
        query = "SELECT 1 FROM trials JOIN replies ON trial_id = trials.id WHERE key = ?"
        return self.db.execute(query, (key,)).fetchone() is not None

    def failed_for(self, reason: str) -> int:
        return int(self.db.execute("SELECT count(*) FROM failures WHERE reason = ?", (reason,)).fetchone()[0])

    def cut_off(self, model_digest: str, limit: int) -> int:
        """How many of a model's replies were cut off after being asked with this token limit."""
        query = """SELECT count(*) FROM replies JOIN trials ON trials.id = trial_id
                   WHERE status = 'truncated' AND model_digest = ?
                         AND EXISTS (SELECT 1 FROM json_tree(sent) WHERE atom = ?)"""
        return int(self.db.execute(query, (model_digest, limit)).fetchone()[0])

    def document(self, name: str) -> Any:
        with self.explained():
            row = self.db.execute("SELECT body FROM documents WHERE name = ?", (name,)).fetchone()
        return parsed_json(row[0]) if row else None

    def replies(self) -> int:
        """How many it holds, for any version of the study."""
        return int(self.db.execute("SELECT count(*) FROM replies").fetchone()[0])

    def progress(self, model: str) -> tuple[int, int]:
        """How many of a model's trials are planned, and how many of them lack a reply."""
        query = f"SELECT count(*), total({_UNANSWERED}) FROM plan WHERE model = ?"
        planned, unanswered = self.db.execute(query, (model,)).fetchone()
        return planned, int(unanswered)

    @contextmanager
    def asking_only(self, cases: Collection[str] | None) -> Iterator[None]:
        """Have `pending` give only these cases' trials meanwhile, or with None all."""
        self._cases = None if cases is None else json.dumps(list(cases))
        try:
            yield
        finally:
            self._cases = None

    def pending(self, model: str, *, after: int, limit: int, until: float = math.inf) -> list[Pending]:
        """Planned trials with no reply, leaving out those that a batch service holds."""
        rows = self.db.execute(
            f"""SELECT position, trials.id, key, trials.id IN (SELECT trial_id FROM failures), {TRIAL_COLUMNS}
                FROM plan JOIN trials ON trials.id = plan.trial_id JOIN requests ON requests.id = request_id
                WHERE model = ? AND position > ? AND position <= ? AND {_UNANSWERED}
                      AND plan.trial_id NOT IN (SELECT trial_id FROM batched)
                      AND (? IS NULL OR case_id IN (SELECT value FROM json_each(?)))
                ORDER BY position LIMIT ?""",
            (model, max(after, self.closed), until, self._cases, self._cases, limit),
        ).fetchall()
        return [
            Pending(position, id_, key, bool(failed), self.trial(*rest))
            for position, id_, key, failed, *rest in rows
        ]

    def trial(self, *columns: Any) -> Trial:
        """Make a trial from the `TRIAL_COLUMNS` of its row."""
        model, case, arm, repeat, setting, asked, traits, description, role, parent = columns
        request, (factors, context) = self.requests.get(asked), self._described(description)
        setting, traits = self._parsed(setting), self._parsed(traits)
        return Trial(
            model, case, arm, repeat, setting, request, traits, factors, role or AUDITED, parent, context
        )

    def request_of(self, trial_id: int | None) -> Request:
        return self.supplied.request_of(trial_id) or self.requests.of_trial(trial_id)

    def explained(self) -> AbstractContextManager[None]:
        return explained(self.path)
