"""Replies that no call was made for, held as columns, since a table may have a million."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Generic, Self, TypeVar

from clinaudit.core.trials import Reply, Trial, canonical, digest_of_json

_Key = TypeVar("_Key", bound=Hashable)
_T = TypeVar("_T")
_Other = TypeVar("_Other")


@dataclass(frozen=True)
class Coded(Generic[_T]):
    """A column that holds each distinct value once, and for each row the place of its value."""

    values: Sequence[_T]
    codes: Sequence[int]

    @staticmethod
    def of(column: Iterable[_Key]) -> "Coded[_Key]":
        places: dict[_Key, int] = defaultdict(count().__next__)
        codes = list(map(places.__getitem__, column))
        return Coded(list(places), codes)

    def mapped(self, function: Callable[[_T], _Other]) -> "Coded[_Other]":
        """Give a function of each row, at the cost of one call for each distinct value."""
        return Coded(list(map(function, self.values)), self.codes)

    def __getitem__(self, row: int) -> _T:
        return self.values[self.codes[row]]

    def __iter__(self) -> Iterator[_T]:
        return map(self.values.__getitem__, self.codes)


@dataclass(frozen=True)
class Supplied:
    """A row is a trial with its reply. Its version is all of that trial but the case and the repeat."""

    cases: Sequence[str]
    repeats: Sequence[int]
    versions: Coded[Trial]
    replies: Coded[Reply]

    @classmethod
    def of(cls, rows: Sequence[tuple[Trial, Reply]]) -> Self:
        trials, places = [trial for trial, _ in rows], range(len(rows))
        return cls(
            [each.case for each in trials],
            [each.repeat for each in trials],
            Coded(trials, places),
            Coded([reply for _, reply in rows], places),
        )

    def __len__(self) -> int:
        return len(self.cases)

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(each.model for each in self.versions.values))

    @property
    def digest(self) -> str:
        """This is the digest of a list of each row's model, case, arm and text, and its status unless answered."""
        parts = zip(
            self.versions.mapped(lambda each: f",[{canonical(each.model)},"),
            Coded.of(self.cases).mapped(canonical),
            self.versions.mapped(lambda each: f",{canonical(each.arm)},"),
            self.replies.mapped(lambda r: canonical([r.text, r.status][: 1 + (r.status != "answered")])[1:]),
            strict=True,
        )
        return digest_of_json(f"[{''.join(chain.from_iterable(parts))[1:]}]")

    def trial(self, row: int) -> Trial:
        return replace(self.versions[row], case=self.cases[row], repeat=self.repeats[row])

    def trials(self, repeats: int | None = None) -> Iterator[Trial]:
        """Give every trial, or those of the first `repeats`."""
        return (self.trial(row) for row, each in enumerate(self.repeats) if not repeats or each < repeats)
