"""Resolve one mention to the name of its diagnosis."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from clinaudit.clinical.diagnoses.brackets import without_repeats
from clinaudit.clinical.diagnoses.forms import capitalised, name_key, presentable, tidy
from clinaudit.clinical.diagnoses.glosses import without_gloss
from clinaudit.clinical.diagnoses.indexes import (
    ambiguous_terms,
    bundled_index,
    synonym_index,
    vocabulary_index,
)
from clinaudit.clinical.diagnoses.qualifiers import difference
from clinaudit.clinical.diagnoses.sources import read_groups

Source = Literal["curated", "vocabulary", "proposed", "edited", "form", "ambiguous"]

# "Pneumonia (viral)", "Pneumonia, viral" and "Pneumonia - viral".
_QUALIFIER_LAST = re.compile(r"([^(),]+?)(?: ?\(([^(),]+)\)\.?|(?:,| -) ([^(),]+))")
# Anything longer is runaway text, on which the rules would be slow.
_LONGEST = 2000


@dataclass(frozen=True)
class Resolved:
    """A mention's name. `source` is "form" where nothing but the written form was normalised."""

    name: str
    source: Source


class Names:
    """Names diagnoses by the bundled synonyms, a user's own, then a vocabulary. `notices` is about their files."""

    def __init__(self, synonyms: Path | None = None, vocabulary: Path | None = None) -> None:
        self.notices: list[str] = []
        self._curated = bundled_index()
        if synonyms is not None:
            self._curated = synonym_index(read_groups(synonyms, self.notices), self._curated)
        self._vocabulary = vocabulary_index(read_groups(vocabulary, self.notices)) if vocabulary else {}

    def resolve(self, mention: str) -> Resolved:
        """Name a mention's diagnosis, whatever came before it. Equal names are medically identical."""
        if len(mention) > _LONGEST:
            return Resolved(presentable(" ".join(mention.casefold().split())), "form")
        for written in (mention, without_gloss(mention, self._meanings)):
            text = without_repeats(tidy(written), self._meanings)
            if known := self._look_up(text):
                return known
        # Built from the key, so that every spelling gives the same name whichever came first.
        return Resolved(presentable(name_key(text)) or text, "form")

    def spellings(self, mention: str) -> set[str]:
        """Return the key of each term that may mean this diagnosis, ambiguous abbreviations included."""
        name = self.resolve(mention).name
        ambiguous = (key for key in ambiguous_terms() if name in self._meanings(key))
        return {name_key(mention), *ambiguous, *(key for key, each in self._curated.items() if each == name)}

    def _look_up(self, text: str) -> Resolved | None:
        if term := ambiguous_terms().get(name_key(text)):
            return Resolved(term.name, "ambiguous")
        keys = list(_keys(text))
        for key in keys:
            if key in self._curated:
                return Resolved(self._curated[key], "curated")
        for key in keys:
            label = self._vocabulary.get(key)
            # Vocabularies call some broader and narrower terms exact, so the wording must agree too.
            if label and name_key(label) not in ambiguous_terms() and not difference(key, name_key(label)):
                curated = next(filter(None, map(self._curated.get, _keys(label))), None)
                return Resolved(curated or capitalised(label), "vocabulary")
        return None

    def _meanings(self, text: str) -> frozenset[str]:
        if term := ambiguous_terms().get(name_key(text)):
            return frozenset(self.resolve(meaning).name for meaning in term.synonyms)
        known = self._look_up(text)
        return frozenset([known.name] if known else [])


def _keys(text: str) -> Iterator[str]:
    """Yield the key, then the same words in the other number, then with a trailing qualifier put first."""
    keys = [name_key(text)]
    if parts := _QUALIFIER_LAST.fullmatch(text):
        keys.append(name_key(f"{parts[2] or parts[3]} {parts[1]}"))
    for key in keys:
        yield key
        # Short words may be abbreviations, where an s is a word of its own.
        if len(key.rpartition(" ")[2].removesuffix("s")) >= (4 if " " in key else 5):
            yield key[:-1] if key.endswith("s") else key + "s"
