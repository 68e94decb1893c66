"""The facts of a domain that answer each ask."""

from collections.abc import Collection

from clinaudit.clinical.matching.asks import ANYTHING, COMPLAINT, HAS, LIKE, PLACE, Ask
from clinaudit.clinical.matching.cues import CUES_FILE, Cues, questions_of, targets
from clinaudit.clinical.matching.defaults import default_asks
from clinaudit.clinical.matching.language import Language
from clinaudit.clinical.matching.reading import Target
from clinaudit.clinical.matching.words import words
from clinaudit.clinical.simulator import Domain
from clinaudit.core.errors import InputError, suggestion

# The frame that answers for another in a domain that does not tell them apart.
_WIDER = {"before": HAS, LIKE: "past", "stays": "site"}


class Index:
    """Cues are read as questions are, so one cue stands for all its rewordings."""

    def __init__(self, domain: Domain, language: Language, cues: Cues) -> None:
        self._standalone = language.vocabulary.standalone
        self._groups = language.vocabulary.groups
        self._answers: dict[Ask, tuple[Target, ...]] = {}
        known = targets(domain)
        for name, phrases in cues.facts.items():
            if name not in known:
                raise InputError(f"{CUES_FILE}: no question discloses '{name}'. {suggestion(name, known)}")
            for phrase in phrases:
                self._enter(_cue(language, name, phrase), known[name])
        cued = {*cues.facts, *(name.partition(".")[0] for name in cues.facts)}
        self._scripted: dict[tuple[str, ...], tuple[Target, ...]] = {}
        for question in questions_of(domain):
            self._scripted[tuple(words(question.ask))] = tuple(
                each for name in question.say for each in known[name]
            )
            if not cued.issuperset(name for name in known if name.partition(".")[0] in question.say):
                for name, asks in default_asks(domain, language, question).items():
                    self._enter([] if name in cued else asks, known[name])
        # "Is it at the front?" names a place, and asks less than "Where is it?", which takes in the side.
        site, side = (self._answers.get(Ask(frame, COMPLAINT), ()) for frame in ("site", "side"))
        self._site = tuple(each for each in site if each not in side) or site

    def _enter(self, asks: list[Ask], found: tuple[Target, ...]) -> None:
        for ask in asks:
            self._answers[ask] = (*self._answers.get(ask, ()), *found)

    def answers(self, ask: Ask) -> tuple[Target, ...]:
        """Give the facts for an ask. A domain that knows of weakness answers for a weak arm, and for one before."""
        if ask.frame == PLACE:
            return self._answers.get(ask) or self._answers.get(Ask("spreads", ask.topic)) or self._site
        sign = ask.topic.partition(" ")[0]
        topics = (ask.topic, sign) if sign in self._standalone else (ask.topic,)
        frames = (ask.frame, _WIDER.get(ask.frame, ask.frame))
        nearest = (self._answers.get(Ask(frame, topic)) for frame in frames for topic in topics)
        return next(filter(None, nearest), ())

    def answers_besides(self, ask: Ask, known: Collection[str]) -> tuple[Target, ...]:
        """Give the facts for an ask, without those of the things that are already known."""
        others = (self.answers(ask._replace(topic=name)) for name in known if name != ask.topic)
        # A thing with many facts is a category, and to have told of one is not to have told of all.
        told = {target for each in others if len(each) <= 2 for target in each}
        return tuple(each for each in self.answers(ask) if each not in told)

    def takes_in(self, answered: Ask, ask: Ask) -> bool:
        """Say whether one answer does for another ask, as "Any medicines?" does for "or supplements"."""
        if {answered.frame, ask.frame} <= {"provokes", "eases"}:
            return answered.topic == ask.topic or answered == Ask(ask.frame, ANYTHING)
        return answered.frame == ask.frame and ask.topic in self._groups.get(answered.topic, ())

    def scripted(self, text: str) -> tuple[Target, ...]:
        """Give the facts of the domain's own question, if this is one word for word."""
        return self._scripted.get(tuple(words(text)), ())


def _cue(language: Language, name: str, phrase: str) -> list[Ask]:
    language.learn(phrase)
    if not (asks := language.asks(phrase)):
        raise InputError(
            f"{CUES_FILE}, {name}: '{phrase}' asks about nothing in particular. "
            "Name a symptom or write a short question, such as 'fever' or 'is it worse on walking'."
        )
    return asks
