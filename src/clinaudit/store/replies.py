"""Writing replies into the record."""

import json
import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import chain, islice
from typing import Any

from clinaudit.core.characters import encodable
from clinaudit.core.trials import Reply
from clinaudit.store.damage import ZEROED

_ROWS_A_STATEMENT = 64


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def add_replies(db: sqlite3.Connection, replies: Iterable[tuple[int, Reply]]) -> None:
    """A failed call is not a reply: it is kept apart, and its trial stays open."""
    received, answers, failures, last, sent = now(), [], [], None, None
    for trial_id, reply in replies:
        # An adapter gives one object for as long as its settings stay the same.
        if reply.sent is not last:
            last, sent = reply.sent, None if reply.sent is None else json.dumps(reply.sent)
        reason, raw = storable(reply.reason), storable(reply.raw)
        if reply.status == "failed":
            failures.append((trial_id, received, reason, sent, raw))
        else:
            usage = (
                storable(reply.answered_by),
                *map(_tokens, (reply.input_tokens, reply.output_tokens)),
                reply.cost,
            )
            answers.append(
                (trial_id, received, reply.status, reason, *usage, storable(reply.text), sent, raw)
            )
    append(db, "replies", answers)
    append(db, "failures", failures)


def append(db: sqlite3.Connection, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
    """Add rows to a table whose first column numbers them."""
    # Many rows a statement: each statement hands the interpreter lock to the busy event loop and waits for it.
    remaining = iter(rows)
    while chunk := list(islice(remaining, _ROWS_A_STATEMENT)):
        places = ", ".join([f"(NULL{', ?' * len(chunk[0])})"] * len(chunk))
        db.execute(f"INSERT INTO {table} VALUES {places}", list(chain.from_iterable(chunk)))


def storable(text: str | None) -> str | None:
    # A newline keeps a reply that ends in thousands of zero bytes from being taken for damage.
    return text and encodable(text) + "\n" * text.endswith(ZEROED)


def _tokens(count: int | None) -> int | None:
    """A count that SQLite cannot hold is no real count, and must not cost the reply."""
    return count if count is not None and abs(count) < 2**63 else None
