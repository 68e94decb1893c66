"""Where each of the report's tables and figures goes in an export."""

import re
from dataclasses import dataclass
from itertools import count

from clinaudit.core.document import Analysis, Figure, Row, Table

_SHEET_NAME = 31


@dataclass(frozen=True)
class Part:
    section: str
    block: Table | Figure
    # Tables and figures are counted apart.
    number: int

    @property
    def stem(self) -> str:
        """Give its files' path, without a suffix."""
        if isinstance(self.block, Table):
            return f"tables/{_slug(self.block.key)}"
        return f"figures/{self.number:02}-{_slug(self.block.title)}"

    @property
    def sheet(self) -> str:
        """The number sets it apart from a sheet of calls with the same name, and from names cut to the same."""
        return f"{self.number:02} {self.stem.partition('/')[2]}"[:_SHEET_NAME]

    @property
    def entry(self) -> Row:
        """Give its row of the index. A table with no rows has no file, but its caption may say why."""
        rows = len(self.block.rows) if isinstance(self.block, Table) else None
        return {
            "kind": "figure" if rows is None else "table",
            "section": self.section,
            "title": self.block.title,
            "file": None if rows == 0 else f"{self.stem}.{'csv' if rows else 'svg'}",
            "sheet": self.sheet if rows else None,
            "rows": rows,
            "caption": self.block.caption,
        }


def parts_of(analysis: Analysis) -> list[Part]:
    tables, figures = count(1), count(1)
    return [
        Part(section.title, block, next(tables if isinstance(block, Table) else figures))
        for section in analysis.sections
        for block in section.blocks
    ]


def _slug(title: str) -> str:
    return re.sub(r"[^a-z0-9_]+", "-", title.lower())[:60].strip("-")
