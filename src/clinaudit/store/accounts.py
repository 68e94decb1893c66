"""The record's account of batches sent to a service, and of money spent."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

# The label of what the run's other record has spent. Unconfirmed charges are stored in the table `doubts`.
_CARRIED = "the run"


@dataclass(frozen=True)
class Batch:
    id: int
    label: str
    created: datetime
    size: int
    # The most that it can cost.
    reserved: float
    # The service's id. None while it is unknown whether the service received it.
    remote: str | None


class Accounts:
    """Reads and writes the record's batches and charges. Call its methods within a transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def spent(self) -> float:
        """Return what the folder has cost, or may yet turn out to have cost, across all runs."""
        query = """SELECT (SELECT total(cost) FROM replies) + (SELECT total(amount) FROM doubts)
                          + (SELECT total(reserved) FROM batches WHERE open)"""
        return float(self._db.execute(query).fetchone()[0])

    def spent_here(self) -> float:
        """Return what is spent, without what `carry` brought in."""
        query = "SELECT total(amount) FROM doubts WHERE label = ?"
        return self.spent() - float(self._db.execute(query, (_CARRIED,)).fetchone()[0])

    def carry(self, amount: float) -> None:
        """Count what another record has spent of the same budget."""
        self.set_unconfirmed(_CARRIED, amount)

    def cost_by_model(self) -> dict[str, float]:
        """Return the cost of each model's replies, by the model's digest."""
        query = "SELECT model_digest, total(cost) FROM replies JOIN trials ON trials.id = trial_id GROUP BY 1"
        return dict(self._db.execute(query))

    def set_unconfirmed(self, label: str, amount: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO doubts VALUES (?, ?)", (label, amount))

    def intend_batch(self, model_digest: str, label: str, trial_ids: Sequence[int], reserved: float) -> Batch:
        """Record a batch before the service is asked, so that a crash in between never pays twice."""
        now = datetime.now(UTC)
        batch_id = self._db.execute(
            "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?, ?, NULL, 1)",
            (model_digest, label, now.isoformat(), len(trial_ids), reserved),
        ).lastrowid
        assert batch_id is not None
        self._db.executemany(
            "INSERT INTO batched VALUES (?, ?)", [(trial_id, batch_id) for trial_id in trial_ids]
        )
        return Batch(batch_id, label, now, len(trial_ids), reserved, None)

    def set_remote(self, batch: Batch, remote: str | None) -> None:
        self._db.execute("UPDATE batches SET remote = ? WHERE id = ?", (remote, batch.id))
        self._db.execute("INSERT OR IGNORE INTO seen_batches SELECT ?1 WHERE ?1 IS NOT NULL", (remote,))

    def close_batch(self, batch: Batch) -> None:
        """Close a batch. Its trials that still lack a reply become pending again."""
        self._db.execute("UPDATE batches SET open = 0 WHERE id = ?", (batch.id,))
        self._db.execute("DELETE FROM batched WHERE batch_id = ?", (batch.id,))

    def open_batches(self, model_digest: str) -> list[Batch]:
        rows = self._db.execute(
            "SELECT id, label, created, size, reserved, remote FROM batches WHERE open AND model_digest = ?",
            (model_digest,),
        )
        return [
            Batch(id_, label, datetime.fromisoformat(created), *rest) for id_, label, created, *rest in rows
        ]

    def seen_batches(self) -> set[str]:
        return {remote for (remote,) in self._db.execute("SELECT remote FROM seen_batches")}

    def keys_in(self, batch: Batch) -> set[str]:
        query = "SELECT key FROM batched JOIN trials ON trials.id = trial_id WHERE batch_id = ?"
        return {key for (key,) in self._db.execute(query, (batch.id,))}
