"""Markdown in which a study's own names stay text."""

import re
from collections.abc import Iterable

from clinaudit.core.document import Row
from clinaudit.reporting import cells


def markdown_table(given: Iterable[Row]) -> str:
    if not (rows := list(given)):
        return "None."
    lines = [list(map(cells.heading, rows[0])), ["---"] * len(rows[0])]
    lines += [[plain(cells.cell(value, column)) for column, value in row.items()] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {plain(item)}" for item in items)


def plain(text: str) -> str:
    """Put text on one line, so that it is never a link, an image, markup or the edge of a cell."""
    return re.sub(r"[\\\[\]<>|*`]", r"\\\g<0>", " ".join(text.split()))


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}\n{text.strip()}\n{fence}"
