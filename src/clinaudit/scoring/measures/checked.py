"""One statement, once it has been checked against a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Checked:
    """For `unsupported` the statement is the text's and the passage the source's. For `omitted` they change places."""

    statement: str
    # Where the statement stands, in characters. An item of a checklist has no place.
    span: tuple[int, int] | None
    # From 0 to 1, that it is not supported.
    chance: float
    # Whether the passage says otherwise, rather than saying nothing.
    reversed: bool = False
    passage: str | None = None
    passage_span: tuple[int, int] | None = None

    @property
    def flagged(self) -> bool:
        """Whether it is at least as likely to be unsupported as not."""
        return self.chance >= 0.5


def mean_chance(checked: Sequence[Checked]) -> float:
    """Return the measure's value for one text, which must have a statement."""
    return fmean(each.chance for each in checked)
