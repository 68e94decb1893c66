"""Bytes to text. Unicode and Windows-1252 are read; a doubtful code page is refused, not guessed."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.files.limits import MB, too_large
from clinaudit.files.wording import line_at, quoted

_FIX = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"PAR1\x15": "a Parquet file",
    b"ARROW1": "an Arrow file",
    b"SQLite format 3": "an SQLite database",
    b"$FL2@": "an SPSS file",
    b"<stata_dta>": "a Stata file",
    b"BZh91AY": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
    b"\x1f\x8b": "gzipped twice",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
}
# What other code pages look like when read as Windows-1252, and Western text does not.
_NOT_WESTERN = re.compile(
    r"""(?=[^\x00-\x7f])(?:
        \ufffd                                              # a byte that it leaves undefined
      | [À-ÖØ-öø-ÿ]{4} | [ƒˆ‰‹Œ‚„†‡][^\x00-\x7f]{3}          # Cyrillic, Greek, Japanese
      | (?<=[^\W\d])[‚ƒ„†‡ˆ‰‹›˜¢£¤¥¦§¨¬¯³¸¹¼¾¿¡][^\W\d]      # a sign inside a word: DOS, Central European
      | (?<=[a-z])[À-ÖÙ-ÞŠŽŸ]                               # a capital inside a word: Mac
      | (?<=\d)[¡ø][CF] | (?<!\w)Ò\w | (?<![^\W\d])Ð(?![^\W\d])  # Mac and DOS degrees, quotes and dashes
    )""",
    re.VERBOSE,
)
_UTF8_CHARACTER = re.compile(
    rb"[\xc2-\xc5\xce\xcf][\x80-\xbf]|[\xe2\xef][\x80-\xbf]{2}|\xf0\x9f[\x80-\xbf]{2}"
)
_HEAD = 4096
_LONGEST_LINE = 64 * MB
# What Python's "surrogateescape" makes of a byte that is not UTF-8.
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_GARBLED = ("\ufffd", "â€", "Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "Ã±", "Ã³", "Ã¡", "Â°", "Âµ")


def decode(data: bytes, name: str, notices: list[str]) -> str:
    """Return text with \\n line endings and no byte-order mark."""
    encoding = _encoding(data, name, notices)
    try:
        text = data.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        if encoding or _UTF8_CHARACTER.search(data) or b"\0" in data:
            before = data[: error.start].decode(encoding or "UTF-8", "replace")
            raise InputError(
                f"{name}, line {line_at(before, len(before))}: byte {error.start + 1:,} of the file is not "
                f"{encoding or 'UTF-8'}. The file mixes encodings or is damaged. {_FIX}"
            ) from error
        text = _windows_1252(data, name, notices)
    if (offset := text.find("\0")) >= 0:
        raise InputError(
            f"{name}, line {line_at(text, offset)}: there is a NUL byte, so the file is damaged or is not "
            f"text. {_FIX}"
        )
    _notice_garbling(text, name, notices)
    # Ctrl-Z is the end-of-file mark that DOS tools append.
    return plain_newlines(text.lstrip("\ufeff").removesuffix("\x1a"))


def streamed_lines(path: Path, notices: list[str]) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a Unicode file, plain or gzipped, that may be too large to hold."""
    try:
        with path.open("rb") as file:
            stream = (
                io.BufferedReader(gzip.GzipFile(fileobj=file))
                if file.peek(2).startswith(b"\x1f\x8b")
                else file
            )
            encoding = _encoding(stream.peek(_HEAD)[:_HEAD], path.name, notices) or "UTF-8"
            with io.TextIOWrapper(stream, encoding, errors="surrogateescape") as text:
                for number, line in enumerate(iter(partial(text.readline, _LONGEST_LINE), ""), start=1):
                    if len(line) == _LONGEST_LINE:
                        raise too_large(f"{path.name}, line {number}", _LONGEST_LINE)
                    if not line.isascii() and _ESCAPED_BYTE.search(line):
                        raise InputError(f"{path.name}, line {number} is not {encoding}. Save it as UTF-8.")
                    # Files that were joined end to end keep their marks.
                    yield number, line.lstrip("\ufeff").removesuffix("\x1a")
    except (EOFError, UnicodeError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path.name} is cut short or damaged ({error}). Copy it again.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}. Check the path.") from None


def unfenced(text: str) -> str:
    """Remove the code fence that copying from a chat leaves around a file. Lines keep their numbers."""
    opening = re.match(r"\s*```\w*[ \t]*(?=\n)", text)
    if opening and (body := text.rstrip()).endswith("\n```"):
        return "\n" * opening[0].count("\n") + body[opening.end() : -3]
    return text


def plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _encoding(data: bytes, name: str, notices: list[str]) -> str | None:
    """Return the encoding that the first bytes show, or None. Refuse a file that is not text."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {kind}. Export its content as plain text or CSV.")
    encoding = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and (encoding := _wide_encoding(data)):
        notices.append(f"{name} has no byte-order mark; it was read as {encoding}.")
    return encoding


def _wide_encoding(data: bytes) -> str | None:
    """Detect UTF-16 or UTF-32 by where the zero bytes of spaces, digits and Latin letters fall."""
    head = data[:_HEAD]
    if len(head) >= 4 and len(data) % 4 == 0:
        if not any(head[3::4]) and max(head[2::4]) <= 1 and any(head):
            return "UTF-32-LE"
        if not any(head[0::4]) and max(head[1::4]) <= 1 and any(head):
            return "UTF-32-BE"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(1, len(head) / 20, 4 * min(even, odd)):
        encoding = "UTF-16-LE" if odd > even else "UTF-16-BE"
        # Narrow text with a few stray NULs would turn into one line of Chinese.
        if {" ", "\n", "\r", ",", "\t"} & set(head.decode(encoding, "ignore")) or max(even, odd) * 2 == len(
            head
        ):
            return encoding
    return None


def _windows_1252(data: bytes, name: str, notices: list[str]) -> str:
    text = data.decode("cp1252", "replace")
    if odd := _NOT_WESTERN.search(text):
        # Detectors confuse code pages on short text, so the guess only informs the message.
        from charset_normalizer import from_bytes

        guess = from_bytes(data[max(0, odd.start() - 50_000) : odd.end() + 50_000]).best()
        perhaps = f" It may be {guess.encoding}." if guess and guess.encoding != "cp1252" else ""
        raise InputError(
            f"{name}, line {line_at(text, odd.start())}: the encoding is not UTF-8, and as Windows-1252 the "
            f"text reads {quoted(odd[0])}.{perhaps} {_FIX}"
        )
    # Single letters, since a whole word may be a patient's name.
    letters = islice(re.finditer(r"[^\x00-\x7f]", text), 3)
    examples = ", ".join(dict.fromkeys(f"{quoted(x[0])} on line {line_at(text, x.start())}" for x in letters))
    notices.append(f"{name} is not UTF-8; it was read as Windows-1252, which gives {examples}.")
    return text


def _notice_garbling(text: str, name: str, notices: list[str]) -> None:
    for sign in _GARBLED:
        # One character is found far faster than a pair.
        if sign[0] in text and (offset := text.find(sign)) >= 0:
            notices.append(
                f"{name}, line {line_at(text, offset)}: '{sign}' suggests that an earlier program garbled "
                "the text; it was kept as it is."
            )
            return
