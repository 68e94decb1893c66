"""A file's bytes, unpacked if gzipped, and never more of them than a limit."""

import gzip
import io
import zlib
from pathlib import Path

from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.limits import MB, too_large


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        size = path.stat().st_size
        if size > limit:
            raise too_large(path.name, limit)
        with path.open("rb") as stream:
            # A pipe reports no size, so its reading needs the limit too.
            data = stream.read() if size else _up_to(stream, limit, path.name)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. {_nearest_file(path)}") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}.") from error
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        return _up_to(gzip.GzipFile(fileobj=io.BytesIO(data)), limit, f"{path.name}, once unpacked,")
    except (EOFError, OSError, zlib.error) as error:
        raise InputError(
            f"{path.name} is a gzip file that is cut short or damaged ({error}). Copy or compress it again."
        ) from error


def _up_to(stream: io.BufferedIOBase, limit: int, name: str) -> bytes:
    gathered = io.BytesIO()
    while chunk := stream.read(MB):
        gathered.write(chunk)
        if gathered.tell() > limit:
            raise too_large(name, limit)
    return gathered.getvalue()


def _nearest_file(path: Path) -> str:
    try:
        advice = suggestion(path.name, (entry.name for entry in path.parent.iterdir()))
    except OSError:
        advice = ""
    return advice if advice.startswith("Did you mean") else "Check the path."
