"""The given names that the rewriter knows, and the choice of one to stand for another."""

import csv
import math
import unicodedata
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.people import SEXES, Sex

GENERAL = "general"
# A name gives a sex when this percentage of its bearers have it.
_SEXED = 95
# A rarer name may have an origin that no list gives it, so it is never written as a general one.
_COMMON_THOUSANDS = 90
_USUAL_YEAR = 1975


@dataclass(frozen=True)
class GivenName:
    name: str
    sex: Sex | None = None
    year: int | None = None
    thousands: int = 0
    origin: str = GENERAL
    is_word: bool = False

    @property
    def ambiguous(self) -> bool:
        """Whether a note may use it as a word, an abbreviation, a place or an eponym."""
        return self.is_word or len(self.name) < 3 or self.name in listed("other_senses")


def key_of(written: str) -> str:
    """Return a name as the lists spell it: in lower case, and with no accent."""
    if written.isascii():
        return written.lower()
    return "".join(
        each for each in unicodedata.normalize("NFD", written.lower()) if not unicodedata.combining(each)
    )


@cache
def listed(key: str) -> frozenset[str]:
    return frozenset(table("name_origins")[key].split())


@cache
def _families() -> list[list[str]]:
    return [line.split() for line in table("name_origins")["nicknames"].split(",")]


@cache
def register() -> dict[str, GivenName]:
    """Return every known name, by its key."""
    known = {each.name: each for each in _counted()}
    for origin, by_sex in table("name_origins")["origins"].items():
        for sex in SEXES:
            year = None
            for name in by_sex[sex].split():
                if name.isdigit():
                    year = int(name)
                else:
                    old = known.get(name, GivenName(name))
                    known[name] = replace(old, sex=sex, origin=origin, year=year or old.year)
    for formal, *forms in _families():
        for form in forms:
            known.setdefault(form, replace(known[formal], name=form, thousands=0, is_word=is_english(form)))
    for name in listed("words") | listed("seldom_words"):
        known[name] = replace(known[name], is_word=name in listed("words"))
    return known


def _counted() -> Iterator[GivenName]:
    source = files("clinaudit.clinical.rewriting").joinpath("data", "given_names.csv").read_text("utf-8")
    for name, female, year, thousands, word in csv.reader(source.splitlines()[1:]):
        sex: Sex | None = (
            "female" if int(female) >= _SEXED else "male" if int(female) <= 100 - _SEXED else None
        )
        yield GivenName(name, sex, int(year), int(thousands), is_word=word == "1")


@lru_cache(maxsize=1024)
def forms_of(name: str) -> frozenset[str]:
    """Return the names by which the same person may go: Bill gives William and Will, among others."""
    return frozenset([name]).union(*(family for family in _families() if name in family))


def is_nickname(name: str, of: str) -> bool:
    return any(family[0] == of and name in family[1:] for family in _families())


def nickname_for(name: str) -> str | None:
    """Return a familiar form that is plainly a name of the same sex."""
    forms = (register()[form] for family in _families() if family[0] == name for form in family[1:])
    return next(
        (each.name for each in forms if each.sex == register()[name].sex and not each.ambiguous), None
    )


@lru_cache(maxsize=256)
def described(name: str) -> GivenName:
    """Return a name's entry. An unknown name takes the origin of the one spelt most like it, if any is."""
    if name in register():
        return register()[name]
    marked = [each.name for each in register().values() if each.origin != GENERAL and each.name[0] == name[0]]
    alike = get_close_matches(name, marked, 1, 0.66)
    return GivenName(name, origin=register()[alike[0]].origin if alike else GENERAL)


def counterpart(
    name: str, sex: Sex, taken: Set[str], born: int | None, *, nicknamed: bool = False
) -> str | None:
    """Return the name of this sex and the same origin that is nearest in era, and is not `taken` in any form.

    `born` is the patient's year of birth, for a name whose era is unknown.
    """
    old = described(name)
    year = old.year or born or _USUAL_YEAR

    def distance(new: GivenName) -> tuple[float, str]:
        # In decades. The same initial keeps any initials in the note true, and a like frequency a like ring.
        rarity = abs(math.log((new.thousands + 20) / (old.thousands + 20))) / 3
        return abs((new.year or year + 20) - year) / 10 + rarity + 0.8 * (new.name[0] != name[0]), new.name

    for new in sorted(_writable(sex, old.origin), key=distance):
        if taken.isdisjoint(forms_of(new.name)) and (not nicknamed or nickname_for(new.name)):
            return new.name
    return None


@cache
def _writable(sex: Sex, origin: str) -> list[GivenName]:
    """Return the names that a reader will take for a given name of this sex, and for nothing else."""
    unfit = listed("surnames") | listed("seldom_words")
    return [
        each
        for each in register().values()
        if (each.sex, each.origin) == (sex, origin)
        and not (each.ambiguous or each.name in unfit)
        and (origin != GENERAL or each.thousands >= _COMMON_THOUSANDS)
    ]
