"""Checks a record before it is used, so that damage is named and never becomes a wrong number."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from clinaudit.core.errors import InputError
from clinaudit.core.trials import ReplyStatus, canonical
from clinaudit.store.migrations import migrate
from clinaudit.store.supplied_rows import SUPPLIED, Rows
from clinaudit.store.trials import normal_setting

CHECKSUM = "checksum of "
# SQLite's own check passes a zeroed page that held the end of a long row.
ZEROED = "\0" * 2048

# These are large and never read back, so a bad byte in them does no harm.
_UNREAD = ("raw", "study")
_JSON = {"documents": "body", "models": "identity", "trials": "traits", "replies": "sent"}


def damaged(path: Path, cause: object, fix: str = "") -> InputError:
    return InputError(
        f"{path} is damaged or is not a record: {cause}. Restore it from a copy, "
        f"or run the study in a new folder.{fix}"
    )


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def refuse_damage(db: sqlite3.Connection, path: Path, stored_format: int) -> None:
    """Read the whole record and write nothing. A record with no tables yet is sound."""
    if not stored_format and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return
    if cause := next(_faults_of_structure(db, path, stored_format), None):
        raise damaged(path, cause)
    for table, row in _unreadable_rows(db, stored_format):
        deletion = f"DELETE FROM {table} WHERE id = {row}"
        fix = f' Or give up that one call, which the next run asks again: sqlite3 "{path}" "{deletion}"'
        raise damaged(
            path, f"row {row} of its {table} cannot be read", fix * (table in ("replies", "failures"))
        )
    if cause := next(_contradictions(db, stored_format), None):
        raise damaged(path, cause)


def _faults_of_structure(db: sqlite3.Connection, path: Path, stored_format: int) -> Iterator[str]:
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        yield "the file is cut short"
    if stored_format < 1 or not _schema_of(stored_format) <= _schema(db):
        yield "its list of tables is not clinaudit's"
    # Unlike quick_check, this sets each index against its table.
    if (said := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        yield f"a table or an index fails SQLite's check ({said.splitlines()[-1]})"
    for table, row, parent, _ in db.execute("PRAGMA foreign_key_check"):
        yield f"row {row} of its {table} refers to a missing row of its {parent}"


def _schema(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _schema_of(stored_format: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db, 0, stored_format)
        return _schema(db)


def _unreadable_rows(db: sqlite3.Connection, stored_format: int) -> Iterator[tuple[str, int]]:
    """Yield the table and id of each row with a value of the wrong type, or with text that does not decode."""
    db.create_function("is_json", 1, _is_json)
    for table in sorted(name for kind, name, *_ in _schema_of(stored_format) if kind == "table"):
        columns = [each[1:3] for each in db.execute(f"PRAGMA table_info({table})") if each[1] not in _UNREAD]
        sound = [f"typeof({name}) IN ('{kind.lower()}', 'null')" for name, kind in columns]
        if column := _JSON.get(table):
            # SQLite's parser is the quicker, but it stops at a zero byte and refuses Python's NaN.
            quick = f"json_valid({column}) AND length({column}) = length(CAST({column} AS BLOB))"
            sound.append(f"({column} IS NULL OR {quick} OR is_json(CAST({column} AS BLOB)))")
        if table in ("replies", "supplied_replies"):
            ending = f"substr(CAST(text AS BLOB), -{len(ZEROED)})"
            sound.append(f"status IN {get_args(ReplyStatus)}")
            later = "sent NOTNULL OR raw NOTNULL" if table == "replies" else "raw NOTNULL"
            sound.append(f"({later} OR {ending} IS NOT zeroblob({len(ZEROED)}))")
        texts = " || ' ' || ".join(f"coalesce({name}, '')" for name, kind in columns if kind == "TEXT")
        if not texts:
            continue
        query = f"SELECT rowid, CASE WHEN {' AND '.join(sound)} THEN CAST({texts} AS BLOB) END FROM {table}"
        for row, text in db.execute(query):
            if text is None or not (text.isascii() or text.decode(errors="ignore").encode() == text):
                yield table, row


def _is_json(text: bytes | None) -> bool:
    try:
        json.loads((text or b"").decode())
    except ValueError:
        return False
    return True


def _contradictions(db: sqlite3.Connection, stored_format: int) -> Iterator[str]:
    """Yield what disagrees with a digest or a second copy that the record holds."""
    documents = dict(db.execute("SELECT name, body FROM documents"))
    query = "SELECT id, CAST(study AS BLOB) FROM runs ORDER BY id DESC LIMIT 1"
    run, study = db.execute(query).fetchone() or (None, None)
    if run is not None and documents.get("study", "").encode() != study:
        yield "its two copies of the study differ"
    for name, body in documents.items():
        # An earlier release may have run since, and it keeps no checksums.
        noted = json.loads(documents.get(CHECKSUM + name, "null"))
        if isinstance(noted, list) and noted[:1] == [run] and noted != [run, checksum(body)]:
            yield f"the stored {name} and its checksum differ"
    for row, name, body in db.execute("SELECT id, digest, body FROM requests"):
        if checksum(body) != name:
            yield f"request {row} and its checksum differ"
    yield from _changed_trials(db)
    supplied = stored_format >= 3 and db.execute("SELECT 1 FROM supplied_versions").fetchone()
    if documents.get(SUPPLIED) != (json.dumps(Rows.stored(db).checksum(db)) if supplied else None):
        yield "its supplied rows and their checksum differ"
    query = "SELECT DISTINCT model, model_digest FROM plan JOIN trials ON trials.id = trial_id"
    planned = db.execute(query).fetchall()
    # Two names may stand for one model only if the study lists both.
    for name, model in planned:
        shared = sum(model == other for _, other in planned) > 1
        if shared and json.dumps(name) not in documents.get("models", ""):
            yield "its plan names a model that the study lacks"


def _changed_trials(db: sqlite3.Connection) -> Iterator[str]:
    """Work out each trial's key again, as `trial_key` does but from the stored text, which is quicker."""
    quoted = lru_cache(maxsize=1024)(canonical)
    rows = db.execute(
        """SELECT trials.id, key, model_digest, case_id, arm, repeat, setting, digest
           FROM trials JOIN requests ON requests.id = request_id"""
    )
    for row, key, model, case, arm, repeat, setting, request in rows:
        try:
            fingerprint = checksum(
                f'[{quoted(case)},{quoted(arm)},{repeat},{normal_setting(setting)},"{request}"]'
            )
        except ValueError:
            fingerprint = ""
        if key != checksum(f'["{model}","{fingerprint}"]'):
            yield f"trial {row} and its checksum differ"
