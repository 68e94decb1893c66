"""Standard output and error, made safe for whatever any command prints."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from clinaudit.core.characters import printable
from clinaudit.core.errors import HaltError


class SafeStream:
    """A stream that passes on no control characters, and whose failure does not cut the command's work short."""

    def __init__(self, stream: TextIO | None) -> None:
        # Python gives None for a stream that was closed before it started.
        self._stream = stream or io.StringIO()
        self._failure: OSError | None = None
        # Windows pipes default to a legacy code page, which cannot hold clinical text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        # Progress bars need their escapes, and rich draws them on the stream of this name.
        self.rich_proxied_file = self._stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if getattr(sys.stderr, "rich_proxied_file", None) is self:
            # While its bars are live, rich stands in for sys.stderr, and only its drawing arrives here.
            shown = text
        elif text[:1] == "\r" and self._stream.isatty():
            # Other libraries' bars redraw their line in this way.
            shown = "\r" + printable(text[1:])
        else:
            shown = printable(text)
        self._attempt(self._stream.write, shown)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def confirm_written(self) -> None:
        """Raise HaltError if any of the output was lost."""
        self.flush()
        if self._failure:
            raise HaltError(
                f"The output was cut short ({self._failure.strerror}). "
                "Send it to a file that has room, or to a program that reads all of it."
            )

    def _attempt(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except OSError as error:
            self._failure = error
            # What is still buffered would fail again at exit, and change the status.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def safe_streams() -> Iterator[SafeStream]:
    """Wrap both standard streams, and yield the wrapped standard output."""
    output, errors = SafeStream(sys.stdout), SafeStream(sys.stderr)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield output
        output.flush()
        errors.flush()
