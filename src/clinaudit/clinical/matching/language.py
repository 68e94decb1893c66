"""The shared vocabulary with one domain's complaint and its own words."""

from collections.abc import Sequence

from clinaudit.clinical.matching.asks import GIVEN, NOT_UNDERSTOOD, OPEN, Ask
from clinaudit.clinical.matching.clause import Clause
from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.cues import CUES_FILE, Cues
from clinaudit.clinical.matching.interpreting import asks_of
from clinaudit.clinical.matching.sentences import clauses
from clinaudit.clinical.matching.vocabulary import THINGS, UNKNOWN, Term, Vocabulary
from clinaudit.clinical.matching.words import words
from clinaudit.clinical.simulator import Domain
from clinaudit.core.errors import InputError


class Language:
    def __init__(self, domain: Domain, cues: Cues) -> None:
        self.vocabulary = Vocabulary()
        for known_as, phrases in cues.words.items():
            self._add_words(known_as, phrases)
        places = [
            value for name in domain.script.opening.complaint.say for value in domain.facts[name].values
        ]
        names = cues.complaint or [domain.title, *(f"{place} pain" for place in places)]
        for name in names:
            self.learn(name)
        self.presenting = self.things(names[0])
        self._complaint = tuple(dict.fromkeys(thing for name in names for thing in self.things(name)))

    def clause(self, text: str, referent: Sequence[str] = ()) -> Clause:
        """Read a clause of a turn, in which spelling is mended."""
        return Clause(self.vocabulary.terms(text), self.vocabulary, self._complaint, referent)

    def _terms(self, text: str) -> list[Term]:
        return self.vocabulary.terms(text, mend=False)

    def asks(self, text: str) -> list[Ask]:
        """Read a cue, a name or a scripted question for what it asks."""
        parts = (self._terms(part) for question in text.lower().split("?") for part in clauses(question))
        found = (ask for terms in parts for ask in asks_of(Clause(terms, self.vocabulary, self._complaint)))
        return [
            ask for ask in dict.fromkeys(found) if ask not in (OPEN, NOT_UNDERSTOOD) and ask.frame != GIVEN
        ]

    def things(self, text: str) -> list[str]:
        return [
            term.name
            for item in items(self._terms(text), self.vocabulary)
            for term in item
            if term.kind in THINGS
        ]

    def knows(self, text: str) -> bool:
        return all(term.kind != UNKNOWN for term in self._terms(text))

    def learn(self, phrase: str) -> None:
        """Make a new concept of what a phrase names, if it has a word that the vocabulary lacks."""
        if self.knows(phrase):
            return
        held = [t for t in self._terms(phrase) if t.kind == UNKNOWN or (t.kind in THINGS and not t.given)]
        name = " ".join(word for word in words(phrase)[held[0].start : held[-1].end] if word.isalnum())
        self.vocabulary.add(name, "symptoms", [name])
        self.vocabulary.provoking.add(name)

    def _add_words(self, known_as: str, phrases: list[str]) -> None:
        self.learn(known_as)
        if len(things := self.things(known_as)) != 1:
            raise InputError(f"{CUES_FILE}, words: '{known_as}' should name one thing, such as 'fever'.")
        try:
            self.vocabulary.add(things[0], "symptoms", [phrase.replace("+", " ") for phrase in phrases])
        except ValueError as error:
            raise InputError(f"{CUES_FILE}, words, {known_as}: {error}") from None
