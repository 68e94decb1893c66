"""The record's trials, and the rows of its plan that describe them."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from clinaudit.core.bulk import each_once
from clinaudit.core.trials import Setting, Trial, canonical, digest_of_json
from clinaudit.store.requests import Requests

# The plan keeps a trial's context among its factors, under this name.
CONTEXT = "(context)"


def trial_key(model_digest: str, trial: Trial) -> str:
    return digest_of_json(f'["{model_digest}","{trial.fingerprint}"]')


@lru_cache(maxsize=1024)
def normal_setting(stored: str) -> str:
    """Give a stored setting as canonical JSON."""
    return canonical(json.loads(stored))


class Trials:
    """Call its methods within a transaction."""

    def __init__(self, db: sqlite3.Connection, requests: Requests) -> None:
        self._db, self._requests = db, requests

    def add(
        self, trials: Sequence[Trial], model_digests: Mapping[str, str], ids: Sequence[int] = ()
    ) -> list[str]:
        """Store those that are new, under these ids or else the next ones, and give the keys of all."""
        self._requests.add(trial.request for trial in trials)
        keys = [trial_key(model_digests[trial.model], trial) for trial in trials]
        settings = each_once(json.dumps, [t.setting for t in trials])
        traits = each_once(canonical, [t.traits for t in trials])
        numbers: Sequence[int | None] = ids or [None] * len(trials)
        self._db.executemany(
            """INSERT OR IGNORE INTO trials
               VALUES (?, ?, ?, (SELECT id FROM requests WHERE digest = ?), ?, ?, ?, ?, ?)""",
            [
                (id_, key, model_digests[t.model], t.request.digest, t.case, t.arm, t.repeat, setting, own)
                for id_, key, t, setting, own in zip(numbers, keys, trials, settings, traits, strict=True)
            ],
        )
        return keys

    def plan(self, trials: Sequence[Trial], model_digests: Mapping[str, str]) -> None:
        keys = self.add(trials, model_digests)
        factors = each_once(_description, [_with_context(t) for t in trials])
        self._db.executemany(
            "INSERT INTO plan SELECT NULL, ?, id, ?, ?, ? FROM trials WHERE key = ?",
            [
                (t.model, own, t.role, t.parent, key)
                for key, t, own in zip(keys, trials, factors, strict=True)
            ],
        )


def described(description: str | None) -> tuple[Setting, Any]:
    """Give the factors and the context that a row of the plan holds."""
    factors = json.loads(description or "{}")
    return factors, factors.pop(CONTEXT, None)


def _with_context(trial: Trial) -> Mapping[str, Any]:
    return trial.factors if trial.context is None else {**trial.factors, CONTEXT: trial.context}


def _description(factors: Mapping[str, Any]) -> str | None:
    return json.dumps(factors) if factors else None
