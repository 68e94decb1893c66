"""A large record that was closed in order gets a checksum beside it. Only one that differs is checked row by row."""

import hashlib
from contextlib import suppress
from pathlib import Path

from clinaudit.files.drafts import PRIVATE_FILE

# A smaller record takes about a fifth of a second to check in full.
SEALED_FROM_BYTES = 8 * 2**20


def is_sealed(path: Path) -> bool:
    """Say whether every byte is as it was when the record was last closed. A log holds changes that are not in it."""
    with suppress(OSError):
        return not _has_log(path) and _seal_of(path).read_bytes() == _checksum(path)
    return False


def seal(path: Path) -> None:
    """Note the checksum of a sound record. Without one, the next opening only takes longer."""
    with suppress(OSError):
        if path.stat().st_size >= SEALED_FROM_BYTES and not _has_log(path):
            _seal_of(path).touch(PRIVATE_FILE)
            _seal_of(path).write_bytes(_checksum(path))


def _seal_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")


def _has_log(path: Path) -> bool:
    return any(path.with_name(f"{path.name}-{kind}").exists() for kind in ("wal", "journal"))


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()
