"""What a domain answers to: the cues in its cues.yaml, and a default for each fact that has none."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import Field

from clinaudit.clinical.matching.asks import ANYTHING, GIVEN, HAS, NOT_UNDERSTOOD, OPEN, Ask, asks_of
from clinaudit.clinical.matching.clause import COMPLAINT, Clause
from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.reading import Target
from clinaudit.clinical.matching.sentences import clauses
from clinaudit.clinical.matching.vocabulary import THINGS, UNKNOWN, Vocabulary
from clinaudit.clinical.matching.words import words
from clinaudit.clinical.simulator import Domain
from clinaudit.clinical.simulator.schema import HistoryQuestion
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.validation import OneOrMore, Settings, validated
from clinaudit.files.yaml import load_yaml

CUES_FILE = "cues.yaml"
_Phrases = Annotated[list[str], OneOrMore]
_SHARED_FRAMES = ("provokes", "eases", "spreads", "before")


class Cues(Settings):
    complaint: _Phrases = []
    words: dict[str, Annotated[list[str], Field(min_length=1), OneOrMore]] = {}
    facts: dict[str, _Phrases] = {}


def load_cues(folder: Path) -> Cues:
    path = folder / CUES_FILE
    return validated(Cues, (load_yaml(path) if path.exists() else None) or {}, where=CUES_FILE)


def _questions(domain: Domain) -> list[HistoryQuestion]:
    return [*(question for _, question in domain.questions.values()), *domain.answers.if_asked]


def targets(domain: Domain) -> dict[str, tuple[Target, ...]]:
    """Give all that can be asked for, by name: each fact, and each member of a set as 'fact.member'."""
    found: dict[str, tuple[Target, ...]] = {}
    for name in (name for question in _questions(domain) for name in question.say):
        members = domain.facts[name].values if domain.facts[name].kind == "set" else ()
        found[name] = tuple((name, member) for member in members) or ((name, None),)
        found |= {f"{name}.{member}": ((name, member),) for member in members}
    return found


class Index:
    """The facts that answer each ask. Cues are read as questions are, so one cue stands for all its rewordings."""

    def __init__(self, domain: Domain, cues: Cues) -> None:
        self.vocabulary = Vocabulary()
        self.answers: dict[Ask, tuple[Target, ...]] = {}
        self.complaint: Collection[str] = ()
        self._domain, known = domain, targets(domain)
        for known_as, phrases in cues.words.items():
            self._add_words(known_as, phrases)
        self.complaint = self._complaint(cues)
        for name, phrases in cues.facts.items():
            if name not in known:
                raise InputError(f"{CUES_FILE}: no question discloses '{name}'. {suggestion(name, known)}")
            for phrase in phrases:
                self._enter(self._cue(name, phrase), known[name])
        cued = {*cues.facts, *(name.partition(".")[0] for name in cues.facts)}
        for question in _questions(domain):
            for name, asks in self._defaults(question).items():
                if name not in cued:
                    self._enter(asks, known[name])

    def _enter(self, asks: list[Ask], found: tuple[Target, ...]) -> None:
        for ask in asks:
            self.answers[ask] = (*self.answers.get(ask, ()), *found)

    def _things(self, text: str) -> list[str]:
        terms = self.vocabulary.terms(text.replace("_", " "), mend=False)
        return [term.name for item in items(terms, self.vocabulary) for term in item if term.kind in THINGS]

    def _add_words(self, known_as: str, phrases: list[str]) -> None:
        self._learn(known_as)
        if len(things := self._things(known_as)) != 1:
            raise InputError(f"{CUES_FILE}, words: '{known_as}' should name one thing, such as 'fever'.")
        for phrase in phrases:
            if not words(phrase) or "+" in phrase or phrase.count("(") != phrase.count(")"):
                raise InputError(
                    f"{CUES_FILE}, words, {known_as}: '{phrase}' is not a phrase. Write words, with any choice as (a|b)."
                )
        self.vocabulary.add(things[0], "symptoms", phrases)

    def _complaint(self, cues: Cues) -> frozenset[str]:
        opening = self._domain.script.opening.complaint
        places = [value for name in opening.say for value in self._domain.facts[name].values]
        phrases = cues.complaint or [self._domain.title, *(f"{place} pain" for place in places)]
        for phrase in phrases:
            self._learn(phrase)
        return frozenset(thing for phrase in phrases for thing in self._things(phrase))

    def _learn(self, phrase: str) -> None:
        """Make a new concept of a phrase that has a word which the vocabulary lacks."""
        terms = self.vocabulary.terms(phrase, mend=False)
        if any(term.kind == UNKNOWN for term in terms):
            held = [t for t in terms if t.kind == UNKNOWN or (t.kind in THINGS and not t.definite)]
            name = " ".join(word for word in words(phrase)[held[0].start : held[-1].end] if word.isalnum())
            self.vocabulary.add(name, "symptoms", [name])
            self.vocabulary.provoking.add(name)

    def _asks(self, text: str) -> list[Ask]:
        parts = (self.vocabulary.terms(part, mend=False) for part in clauses(text.replace("_", " ").lower()))
        found = (ask for terms in parts for ask in asks_of(Clause(terms, self.vocabulary, self.complaint)))
        return [ask for ask in found if ask not in (OPEN, NOT_UNDERSTOOD) and ask.frame != GIVEN]

    def _cue(self, name: str, phrase: str) -> list[Ask]:
        self._learn(phrase)
        if not (asks := self._asks(phrase)):
            raise InputError(
                f"{CUES_FILE}, {name}: '{phrase}' asks about nothing in particular. "
                "Write a short question or name a symptom, such as 'worse on walking' or 'fever'."
            )
        return asks

    def _defaults(self, question: HistoryQuestion) -> Mapping[str, list[Ask]]:
        """Share out what a scripted question asks among its facts, by their names and meanings."""
        scripted = [ask for part in question.ask.split("?") for ask in self._asks(part)]
        found: dict[str, list[Ask]] = {}
        for name in question.say:
            fact = self._domain.facts[name]
            if fact.kind == "set":
                found |= self._members(name, question, scripted)
                found[name] = [ask for ask in self._asks(name) if ask.topic.startswith("trouble ")]
            elif len(question.say) == 1 and scripted:
                found[name] = self._named(name) if fact.kind == "flag" else []
            else:
                described = self._asks(name) + self._asks(fact.meaning)
                found[name] = [ask for ask in described if ask in scripted] or (
                    [] if fact.applies and scripted else self._named(name)
                )
        claimed = {ask for asks in found.values() for ask in asks}
        lead = next(iter(question.say))
        is_set = self._domain.facts[lead].kind == "set"
        found[lead] += [ask for ask in scripted if ask not in claimed and (not is_set or _is_general(ask))]
        return found

    def _named(self, name: str) -> list[Ask]:
        self._learn(name.replace("_", " "))
        return self._asks(name)

    def _members(self, name: str, question: HistoryQuestion, scripted: list[Ask]) -> dict[str, list[Ask]]:
        frames = {ask.frame for ask in scripted}
        shared = [frame for frame in _SHARED_FRAMES if frame in frames][:1]
        wordings = question.say[name]
        found = {}
        for member in self._domain.facts[name].values:
            terse = "" if isinstance(wordings, str) else wordings.get(member, "").split("//")[0]
            things = self._things(member) or self._things(terse)[:1]
            if shared:
                asks = [Ask(shared[0], thing) for thing in things]
            else:
                asks = self._named(member) or list(_had(self._asks(terse)))[:1]
            found[f"{name}.{member}"] = asks
        return found


def _had(asks: list[Ask]) -> Iterator[Ask]:
    return (ask for ask in asks if ask.frame == HAS)


def _is_general(ask: Ask) -> bool:
    return ask.topic in (ANYTHING, COMPLAINT, "conditions", "medicine", "aura") or ask.topic.startswith(
        "trouble "
    )
