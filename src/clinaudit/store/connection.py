"""Opening the record's file, and putting SQLite's errors in the user's terms."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from clinaudit.core.errors import HaltError, InputError
from clinaudit.files.drafts import PRIVATE_FILE
from clinaudit.store.damage import damaged, refuse_damage
from clinaudit.store.migrations import FORMAT, check_format, migrate
from clinaudit.store.seal import is_sealed


def connect(path: Path) -> sqlite3.Connection:
    # SQLite gives its log and journal the mode of this file.
    with suppress(OSError):
        path.touch(PRIVATE_FILE, exist_ok=False)
    # Before SQLite has the file: closing it again here would release SQLite's locks.
    sealed = is_sealed(path)
    try:
        return _connected(path, sealed, "NORMAL")
    except (sqlite3.OperationalError, HaltError) as error:
        if not getattr(error.__cause__ or error, "sqlite_errorname", "").startswith("SQLITE_IOERR_SHM"):
            raise
    # Some network and container disks cannot share a memory map. With the file to itself, SQLite needs none.
    return _connected(path, sealed, "EXCLUSIVE")


def _connected(path: Path, sealed: bool, locking: str) -> sqlite3.Connection:
    with ExitStack() as on_error:
        db = sqlite3.connect(path, check_same_thread=False, timeout=30)
        on_error.callback(db.close)
        db.execute(f"PRAGMA locking_mode = {locking}")
        stored_format = _checked(db, path, sealed)
        db.execute("PRAGMA journal_mode = WAL")
        # The log's shared memory is first mapped on reading.
        db.execute("PRAGMA user_version")
        db.execute("PRAGMA synchronous = FULL")
        migrate(db, stored_format)
        on_error.pop_all()
    return db


def connect_read_only(path: Path) -> sqlite3.Connection:
    log = path.with_name(f"{path.name}-wal")
    if log.exists() and log.stat().st_size:
        raise InputError(
            f"{path.parent} is unfinished: it is being written, or its run was killed. "
            "Wait for it, or run its study again."
        )
    # An empty authority keeps a Windows network path from being read as a host.
    address = path.resolve().as_uri().removeprefix("file://")
    sealed = is_sealed(path)
    with ExitStack() as on_error:
        db = sqlite3.connect(f"file://{'' if address[0] == '/' else '//'}{address}?immutable=1", uri=True)
        on_error.callback(db.close)
        if (stored_format := _checked(db, path, sealed)) < FORMAT:
            # The file must stay as it is, so a copy in memory is migrated.
            copy = sqlite3.connect(":memory:")
            db.backup(copy)
            migrate(copy, stored_format)
            return copy
        on_error.pop_all()
    return db


def _checked(db: sqlite3.Connection, path: Path, sealed: bool) -> int:
    """Returns the format of a record that is sound."""
    try:
        with explained(path):
            stored_format = check_format(db, str(path))
            if not sealed:
                refuse_damage(db, path, stored_format)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        # Their text may quote a stored note.
        raise damaged(path, "SQLite cannot read its tables") from None
    return stored_format


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY):
            raise HaltError(
                f"Cannot write to {path} ({error}). Free some disk space, or close whatever holds the file."
            ) from error
        if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise damaged(path, error) from error
        if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
            raise InputError(
                f"Cannot open {path} ({error}). Make it and its folder writable. "
                "If they are, it is damaged: restore it from a copy."
            ) from error
        raise
