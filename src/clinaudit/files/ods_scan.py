"""The cost of an ods file before loading it: one cell there can stand for billions of repeats."""

import re

from clinaudit.files import limits

_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_REPEATS = re.compile(rb"""number-(?:rows|columns)-repeated\s*=\s*["'](\d+)""")


def check_ods(name: str, xml: bytes) -> None:
    row = column = down = width = size = copies = end = 0
    for tag in _TAG.finditer(xml):
        # What lies between two tags is the content of the first.
        size += copies * (tag.start() - end)
        kind, attributes = tag.groups()
        repeats = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
        copies, end = 0, tag.end()
        if kind == b"table":
            row = width = 0
        elif kind == b"table-row":
            row, column, down = row + repeats, 0, repeats
        else:
            column += repeats
            if b"value" in attributes or not attributes.endswith(b"/"):
                copies, width = down * repeats, max(width, column)
                limits.check_shape(name, row, width, row * width)
    limits.check_unpacked(name, size + copies * (len(xml) - end))
