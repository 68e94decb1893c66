"""Bytes to text."""

import codecs

from clinaudit.core.errors import InputError


def decode(data: bytes, name: str, notices: list[str]) -> str:
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return plain_newlines(data.decode("utf-16"))
        return plain_newlines(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        notices.append(f"{name} is not UTF-8; it was read as Windows-1252.")
    try:
        return plain_newlines(data.decode("cp1252"))
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is in an unknown encoding. Save it as UTF-8.") from error


def plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
