"""Writes SAS transport files, for tests."""

import gzip
import math
import struct

_STAMP = "01JAN24:00:00:00"


def _cards(data):
    return data + b" " * (-len(data) % 80)


def _header(kind, digits="0" * 30):
    return f"HEADER RECORD*******{kind:8}HEADER RECORD!!!!!!!{digits}"


def _ibm_float(value):
    if value is None or math.isnan(value):
        return b"." + bytes(7)
    if value == 0:
        return bytes(8)
    exponent = -(-math.frexp(value)[1] // 4)
    fraction = int(math.ldexp(abs(value), 56 - 4 * exponent))
    return bytes([128 * (value < 0) + 64 + exponent]) + fraction.to_bytes(7, "big")


def write_transport(path, columns):
    texts = [isinstance(next(iter(values), 0), str) for values in columns.values()]
    lines = [
        _header("LIBRARY"),
        f"SAS     SAS     SASLIB  9.4     Linux   {_STAMP:>40}",
        _STAMP,
        _header("MEMBER", "000000000000000001600000000140"),
        _header("DSCRPTR"),
        f"SAS     DATA    SASDATA 9.4     Linux   {_STAMP:>40}",
        _STAMP,
        _header("NAMESTR", f"{len(columns):010}" + "0" * 20),
    ]
    names = b"".join(
        struct.pack(">hhhh8s68xl52x", 1 + text, 0, 8, index + 1, name.ljust(8).encode(), 8 * index)
        for index, (name, text) in enumerate(zip(columns, texts, strict=True))
    )
    cells = b"".join(
        cell.ljust(8).encode() if isinstance(cell, str) else _ibm_float(cell)
        for row in zip(*columns.values(), strict=True)
        for cell in row
    )
    data = b"".join(map(_cards, [*map(str.encode, lines), names, _header("OBS").encode(), cells]))
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)
    return path
