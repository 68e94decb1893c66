"""What can be told of a table's columns from their headings and the shape of their cells."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from statistics import median

from clinaudit.files.notes import MISSING
from clinaudit.files.records import with_paths
from clinaudit.files.table import InputTable
from clinaudit.files.wording import named
from clinaudit.files.yaml import load_yaml

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z]+")
_LIST_ITEM = re.compile(r"\.\d+(\.|$)")
_LONGEST_LABEL = 40


@cache
def known_words() -> dict[str, set[str]]:
    return {kind: set(words) for kind, words in load_yaml(Path(__file__).with_name("names.yaml")).items()}


def words_in(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: list[str]
    # Whether it holds JSON lists or objects.
    nested: bool

    def __str__(self) -> str:
        return named(self.name)

    @cached_property
    def words(self) -> list[str]:
        return words_in(self.name.replace("#", " number "))

    def says(self, *kinds: str) -> bool:
        """Say whether any word of the heading is of these kinds."""
        return any(word in known_words()[kind] for word in self.words for kind in kinds)

    def says_only(self, *kinds: str) -> bool:
        known = set().union(*(known_words()[kind] for kind in kinds))
        return bool(self.words) and known.issuperset(self.words)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell not in MISSING]

    @cached_property
    def distinct(self) -> int:
        return len({cell.casefold() for cell in self.filled})

    @property
    def repeats(self) -> int:
        return len(self.filled) - self.distinct

    @cached_property
    def length(self) -> int:
        """The words in a typical cell. A script without spaces has about one for every two characters."""
        sizes = (
            len(cell.split()) + len(re.findall("[\u0e00-\u0e7f\u3040-\u9fff]", cell)) // 2
            for cell in self.filled
        )
        return round(median(sizes)) if self.filled else 0

    @property
    def is_prose(self) -> bool:
        return not self.nested and self.length >= 4 and not (self.holds_labels(12) and self.repeats)

    def holds_labels(self, most: int) -> bool:
        """Say whether it has a few short values, which are then safe to show."""
        return 0 < self.distinct <= most and all(len(cell) <= _LONGEST_LABEL for cell in self.filled)


def columns_of(table: InputTable) -> list[Column]:
    """Give the columns, with one for each path into nested objects."""
    table = with_paths(table, [path for path in table.paths() if not _LIST_ITEM.search(path)])
    return [
        Column(
            name,
            [row.cells[position].strip() for row in table.rows],
            any(position in row.nested for row in table.rows),
        )
        for position, name in enumerate(table.columns)
    ]
