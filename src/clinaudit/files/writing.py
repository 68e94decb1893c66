"""Write a file so that a crash leaves the old content or the new, never a part."""

import errno
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from clinaudit.core.errors import HaltError, InputError
from clinaudit.files.wording import line_at


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with no newline translation, creating the folder if needed."""
    try:
        data = text.encode("utf-8")
    except UnicodeEncodeError as error:
        raise InputError(
            f"Cannot write {path}: line {line_at(text, error.start)} holds half of a Unicode character "
            f"(U+{ord(text[error.start]):04X}). Remove it from the input."
        ) from error
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device such as /dev/null must be written to, never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise HaltError(f"Cannot write {path}: {error.strerror}. Free some disk space.") from error
        raise InputError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Close any program that has it open, or choose another place."
        ) from error


def _replace(target: Path, data: bytes) -> None:
    if not target.parent.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with temporary.open("xb") as stream:
            # Before any content, so that a private file is never readable by others.
            with suppress(FileNotFoundError):
                shutil.copymode(target, temporary)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    # Makes the rename itself durable. Windows and some network drives cannot sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
