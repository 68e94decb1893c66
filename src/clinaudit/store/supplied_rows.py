"""The rows of a supplied table as the record holds them, and their checksum."""

import hashlib
import sqlite3
from collections.abc import Sequence
from sys import intern
from typing import Any, NamedTuple, Self

import numpy as np

from clinaudit.core.trials import canonical

# The document that holds the checksum.
SUPPLIED = "supplied"
_READ_AT_ONCE = 1_000


class Rows(NamedTuple):
    """These are the columns of `supplied_rows`. The last two hold ids of the tables so named."""

    ids: Sequence[int]
    cases: Sequence[str]
    repeats: Sequence[int]
    versions: Sequence[int]
    replies: Sequence[int]

    @classmethod
    def stored(cls, db: sqlite3.Connection) -> Self:
        columns: list[list[Any]] = [[] for _ in cls._fields]
        rows = db.execute(
            "SELECT trial_id, case_id, repeat, version_id, reply_id FROM supplied_rows ORDER BY position"
        )
        while chunk := rows.fetchmany(_READ_AT_ONCE):
            ids, cases, *others = zip(*chunk, strict=True)
            # SQLite gives each row its own copy of a name.
            for column, part in zip(columns, (ids, map(intern, cases), *others), strict=True):
                column += part
        return cls(*columns)

    def checksum(self, db: sqlite3.Connection) -> str:
        """Sum up these rows with the stored versions, on a machine of either byte order."""
        total = hashlib.sha256("\0".join(self.cases).encode())
        for column in (self.ids, self.repeats, self.versions, self.replies):
            total.update(np.array(column, "<i8").data)
        total.update(canonical(db.execute("SELECT * FROM supplied_versions").fetchall()).encode())
        return total.hexdigest()[:32]
