"""What a fact with no cues answers to, judging by its name, its meaning, its question and its answers."""

from clinaudit.clinical.matching.asks import ANYTHING, COMPLAINT, HAS, Ask
from clinaudit.clinical.matching.language import Language
from clinaudit.clinical.simulator import Domain
from clinaudit.clinical.simulator.schema import HistoryQuestion

# The members of a set are asked about in the way that the set is: "worse with ...", "... in the family".
_OF_WHOLE_SET = ("provokes", "eases", "spreads", "before")


def default_asks(domain: Domain, language: Language, question: HistoryQuestion) -> dict[str, list[Ask]]:
    """Give the asks of each fact in a scripted question, and of each member of its sets."""
    scripted = language.asks(question.ask)
    lead = next(iter(question.say))
    found: dict[str, list[Ask]] = {}
    for name in question.say:
        fact = domain.facts[name]
        described = [ask for ask in language.asks(f"{name}? {fact.meaning}") if ask in scripted]
        if fact.kind == "set":
            found |= _of_set(domain, language, question, name)
        elif name == lead:
            # A question's first clause may only lead up to it: "Since it began, has it got worse?"
            main = [ask.frame for ask in described or scripted][:1]
            found[name] = [ask for ask in scripted if ask.frame in main and _is_specific(ask, language)]
            found[name] = found[name] or _named(language, name)
        elif fact.applies:
            found[name] = [ask for ask in described if ask.topic == COMPLAINT] or found[lead]
        else:
            found[name] = described or _named(language, name)
    return {
        name: [*asks, *(each for ask in asks for each in _wider(ask, language))]
        for name, asks in found.items()
    }


def _of_set(domain: Domain, language: Language, question: HistoryQuestion, name: str) -> dict[str, list[Ask]]:
    fact, scripted = domain.facts[name], language.asks(question.ask)
    frames = [ask.frame for ask in language.asks(f"{name}? {fact.meaning}") if ask.frame == "family"]
    frames += [ask.frame for ask in scripted[:1] if ask.frame in _OF_WHOLE_SET]
    whole = [ask for ask in language.asks(name) if ask.topic.startswith("trouble ") or ask.topic == "aura"]
    found = {name: whole + [Ask(frame, ANYTHING) for frame in frames[:1]]}
    wordings = question.say[name]
    for member in fact.values:
        terse = "" if isinstance(wordings, str) else wordings.get(member, "").split("//")[0]
        if frames:
            topics = [
                thing for thing in language.things(member) if _is_specific(Ask(frames[0], thing), language)
            ]
            topics = topics or [ask.topic for ask in _named(language, member)]
            found[f"{name}.{member}"] = [Ask(frames[0], topic) for topic in topics]
        else:
            found[f"{name}.{member}"] = _named(language, member, terse)
    return found


def _named(language: Language, name: str, terse: str = "") -> list[Ask]:
    """Read a name, or failing that its shortest answer. A name of unknown words becomes a concept of its own."""
    known = [text for text in (name, terse) if language.knows(text)]
    for text in (*known, name):
        if asks := [
            ask for ask in language.asks(text) if _is_specific(ask, language) and ask.topic != COMPLAINT
        ]:
            return asks
    language.learn(name)
    return [ask for ask in language.asks(name) if _is_specific(ask, language)]


def _is_specific(ask: Ask, language: Language) -> bool:
    """Say whether an ask could tell one fact from another. "Any illness?" and "Any loss?" could not."""
    vocabulary = language.vocabulary
    kind = vocabulary.kinds.get(ask.topic)
    if kind == "signs":
        return ask.topic in vocabulary.standalone
    return ask.topic not in ("conditions", "medicine") and (kind != "parts" or ask.frame == "spreads")


def _wider(ask: Ask, language: Language) -> list[Ask]:
    """Give the broad questions that take in a narrow one, as "Any illnesses?" takes in diabetes."""
    if ask == Ask("side", COMPLAINT):
        return [Ask("site", COMPLAINT)]
    if ask.frame == "provokes":
        return [Ask(ask.frame, ANYTHING)]
    groups = [group for group, members in language.vocabulary.groups.items() if ask.topic in members]
    return [Ask(ask.frame, group) for group in groups if ask.frame in (HAS, "family")]
