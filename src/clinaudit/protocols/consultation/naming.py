"""Whether a listed diagnosis names the true one."""

import re
from collections.abc import Iterable
from functools import cache

from pydantic import BaseModel

from clinaudit.clinical.diagnoses import Names, name_key
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.consultation.study import DATA

_names = cache(Names)


class Naming(BaseModel):
    """What counts as naming a diagnosis."""

    name: str
    also_called: tuple[str, ...] = ()
    abbreviations: tuple[str, ...] = ()
    not_accepted: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()


@cache
def resolved(mention: str) -> str:
    return _names().resolve(mention).name


@cache
def _negations() -> tuple[tuple[str, ...], tuple[str, ...]]:
    words = load_yaml(DATA / "naming.yaml")
    return (
        tuple(f" {name_key(word)} " for word in words["not_after"]),
        tuple(f" {name_key(word)} " for word in words["not_before"]),
    )


class Matcher:
    """An entry counts if it contains one of the truth's names, such as "probable bacterial meningitis"."""

    def __init__(self, truth: Naming) -> None:
        self._own = _phrases([truth.name, *truth.also_called])
        self._parents = _phrases(truth.parents)
        self._near_misses = _phrases(truth.not_accepted)
        self._abbreviations = [re.compile(rf"\b{re.escape(each)}\b") for each in truth.abbreviations]
        self._marked: dict[str, bool] = {}

    def names(self, mention: str) -> bool:
        if mention not in self._marked:
            self._marked[mention] = self._abbreviates(mention) or self._contains(mention, self._own)
        return self._marked[mention]

    def _abbreviates(self, mention: str) -> bool:
        for pattern in self._abbreviations:
            for found in pattern.finditer(mention):
                before, after = name_key(mention[: found.start()]), name_key(mention[found.end() :])
                if not _negated(f" {before} ", f" {after} "):
                    return True
        return False

    def names_or_broader(self, mention: str) -> bool:
        """Also the bare name of its family. Another member of that family does not count."""
        bare = re.sub(r"\(.*?\)", "", mention)
        keys = {name_key(bare), name_key(resolved(bare))} if bare.strip() else set()
        missed = self._contains(mention, self._near_misses)
        return self.names(mention) or (bool(keys & self._parents) and not missed)

    def _contains(self, mention: str, phrases: set[str]) -> bool:
        for text in {f" {name_key(mention)} ", f" {name_key(resolved(mention))} "}:
            misses = _spans(text, self._near_misses - phrases)
            for start, end in _spans(text, phrases):
                # "Hemiplegic migraine with aura" holds a name, but as part of a near miss.
                crossed = any(a < end and start < b and (a < start or b > end) for a, b in misses)
                if not crossed and not _negated(text[:start], text[end:]):
                    return True
        return False


def _phrases(names: Iterable[str]) -> set[str]:
    return {name_key(form) for name in names for form in (name, resolved(name))} - {""}


def _spans(text: str, phrases: set[str]) -> list[tuple[int, int]]:
    present = (phrase for phrase in phrases if phrase in text)
    return [
        found.span() for each in present for found in re.finditer(rf"(?<= ){re.escape(each)}s?(?= )", text)
    ]


def _negated(before: str, after: str) -> bool:
    not_after, not_before = _negations()
    return before.endswith(not_after) or after.startswith(not_before)
