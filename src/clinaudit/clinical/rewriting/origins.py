"""Which groups a people, a place, a language or a name fits."""

import re
from functools import cache, lru_cache

from clinaudit.clinical.rewriting.lexicon import table


def plain(phrase: str) -> str:
    return re.sub(r"[\s-]+", " ", phrase.lower())


@lru_cache(maxsize=64)
def synonyms(race: str) -> frozenset[str]:
    name = plain(race)
    return frozenset([name]).union(*(names for names in table("race")["synonyms"] if name in names))


@cache
def regions(*lists: str) -> dict[str, str]:
    """Return the region of each entry in these parts of origins.yaml."""
    parts = (table("origins")[name].items() for name in lists)
    return {phrase: region for part in parts for region, phrases in part for phrase in phrases}


def fits(region: str | None, race: str) -> bool:
    return region == "anywhere" or not synonyms(race).isdisjoint(table("origins")["fits"].get(region, ()))


def agrees(phrase: str, race: str) -> bool:
    """Return whether a reader would expect a patient of this race to have this people, place or language."""
    known = regions("peoples", "languages", "places", "mixed_places")
    return plain(phrase) in synonyms(race) or fits(known.get(plain(phrase)), race)
