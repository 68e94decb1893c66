"""What one clause asks, in terms that hold for any domain."""

from collections.abc import Iterator
from typing import NamedTuple

from clinaudit.clinical.matching.clause import COMPLAINT, EFFECTS, VAGUE, Clause, is_placed
from clinaudit.clinical.matching.vocabulary import THINGS, UNKNOWN, Term

HAS, GIVEN, ANYTHING = "has", "given", "anything"
_SAME_ASPECT = {
    "how_bad": "severity",
    "where": "site",
    "feels_like": "quality",
    "describe": "quality",
    "when": "timing",
    "how_long": "since",
}
_CATCHING = ("unwell", "infection", "fever", "cough", "vomiting", "rash")
_REMEDIES = ("medicine", "painkiller", "treatment")
_TAKEN = ("take", "antihypertensive", *_REMEDIES)
_MEDICINES = ("medicine", "new_medicine", "antihypertensive")
_SETTINGS = ("circumstances", "parts", "functions")


class Ask(NamedTuple):
    """A way of asking, and its topic: (has, fever), (family, migraine), (provokes, cough), (since, the complaint)."""

    frame: str
    topic: str


OPEN = Ask("open", ANYTHING)
NOT_UNDERSTOOD = Ask(HAS, "something unknown")


def asks_of(clause: Clause) -> list[Ask]:
    aspects = _aspects(clause)
    if clause.asks_detail and not clause.about_complaint:
        return [Ask(frame, topic) for frame in aspects for topic in clause.subjects] or [NOT_UNDERSTOOD]
    named = list(_of_items(clause))
    found = list(named)
    if people := clause.other_people:
        found += _of_others(clause, people, named)
    else:
        if (
            clause.has("similar", "compared")
            and not aspects
            and (clause.about_complaint or not clause.subjects)
        ):
            found.append(Ask("past", COMPLAINT))
        if clause.about_complaint:
            found += _of_complaint(clause, named, aspects)
        else:
            found += [Ask(frame, topic) for frame in aspects + clause.effects for topic in clause.subjects]
        found += _unnamed(clause, found)
    return list(dict.fromkeys(found))


def _aspects(clause: Clause) -> list[str]:
    """Give the aspects asked for. "Describe" and "when" give way to anything more exact."""
    exact = [name for name in clause.aspects if name not in ("describe", "when")]
    gives_way = (clause.effects and clause.others) or (clause.has("symptom") and clause.has("describe"))
    names = exact or ([] if gives_way else clause.aspects)
    return [_SAME_ASPECT.get(name, name) for name in names]


def _of_items(clause: Clause) -> Iterator[Ask]:
    adjuncts = set(_adjuncts(clause))
    for item in clause.items:
        things = [term for term in _asked_things(clause, item) if term not in adjuncts]
        found = [ask for term in things for ask in _of_thing(clause, term)]
        yield from found
        unknown = any(term.kind == UNKNOWN and term not in adjuncts for term in item) and not clause.aspects
        if unknown and not found and not any(term.name in EFFECTS for term in item):
            yield NOT_UNDERSTOOD


def _adjuncts(clause: Clause) -> Iterator[Term]:
    """Yield what only says when or why: "dizzy since the fall", "medicines for diabetes or asthma"."""
    # "When did the pain and sickness begin?" takes the sickness for granted.
    lasting = clause.asks_detail and not clause.has("any", "describe", "such_as")
    within = False
    for item in clause.items:
        head, within = (
            None,
            within and (item[0].name == "and" or (item[0].kind in _SETTINGS and len(item) == 1)),
        )
        for term in item:
            lasting = lasting or (head in _TAKEN and term.name == "for")
            within = (
                within
                or term.name in ("because", "compared")
                or (head is not None and term.name in ("link", "for"))
            )
            if term in clause.own or clause.acts_on_complaint(term):
                head = term.name if clause.has("similar") else head
            elif (lasting and term.kind != "parts") or within:
                yield term
            elif (term.kind in THINGS and term.name not in VAGUE) or term.name == "take":
                head = term.name


def _asked_things(clause: Clause, item: list[Term]) -> Iterator[Term]:
    """Yield the things of an item, but for those that mean too little where they stand."""
    things = [term for term in item if term.kind in THINGS and (term in clause.own or term.name not in VAGUE)]
    strange = {term.end for term in item if term.kind == UNKNOWN}
    crowded = bool(strange) or any(term.kind not in _SETTINGS and term not in clause.own for term in things)
    for term in things:
        if term in clause.own or clause.acts_on_complaint(term):
            yield term
        elif term.kind in _SETTINGS and not clause.has("spread"):
            # "Breathless walking uphill" is not about walking, nor "a clot in your leg or lung" about lungs.
            if not crowded and (term.kind != "parts" or clause.names_only_places):
                yield term
        # "Pelvic disease" is not just disease.
        elif term.kind != "signs" or term.start not in strange or term.name in clause.vocabulary.standalone:
            yield term


def _of_thing(clause: Clause, term: Term) -> Iterator[Ask]:
    name, own = term.name, term in clause.own
    if clause.is_of_others(term):
        if clause.other_people == "family":
            yield Ask("family", COMPLAINT if own else "conditions" if name == "disease" else name)
        if not clause.has("self"):
            return
    if own:
        yield from _of_mention(clause, term)
    elif name in _MEDICINES and (
        clause.has("control")
        or (term.definite and clause.has("take", "link", "start") and not clause.has("what"))
    ):
        yield NOT_UNDERSTOOD
    elif name in _REMEDIES and (clause.is_for_complaint or "eases" in clause.effects):
        asks_relief = "eases" in clause.effects and not clause.has("take", "try")
        yield Ask("eases" if asks_relief else HAS, "painkiller")
    elif (
        name == "medicine"
        and clause.has("for")
        and not clause.has("disease", "conditions")
        and clause.terms[-1].name != "for"
        and clause.at["for"] > term.start
    ):
        yield NOT_UNDERSTOOD
    elif clause.acts_on_complaint(term):
        yield from (Ask(effect, name) for effect in clause.effects_of(term))
    elif clause.has("spread") and (term.kind == "parts" or name.startswith("pain ")):
        yield Ask("spreads", name.removeprefix("pain ")) if clause.about_complaint else NOT_UNDERSTOOD
    elif term.given:
        is_site = is_placed(term) and clause.about_complaint and not clause.own
        yield Ask("site", COMPLAINT) if is_site else Ask(GIVEN, name)
    elif term.kind == "parts" and clause.about_complaint and (clause.mentions_complaint or clause.aspects):
        if not clause.effects and not clause.aspects:
            yield Ask("site", COMPLAINT)
    elif term.kind == "parts" and (clause.has("affect") or (clause.subjects and clause.mentions_complaint)):
        yield NOT_UNDERSTOOD
    elif term.kind in ("parts", "functions"):
        yield Ask(clause.tense(term), clause.vocabulary.joined("trouble", name))
    elif (
        term.kind == "background"
        and clause.about_complaint
        and clause.terms[0].name == "it"
        and not clause.has("alongside", "link")
    ):
        # "Is it a migraine?" asks for a diagnosis.
        yield NOT_UNDERSTOOD
    elif name in ("disease", "conditions"):
        yield NOT_UNDERSTOOD if clause.has("affect") else Ask(HAS, "conditions")
    else:
        yield Ask(clause.tense(term), name)


def _of_mention(clause: Clause, term: Term) -> Iterator[Ask]:
    """A mention of the complaint asks something only where nothing else is asked of it."""
    if clause.aspects or clause.effects or clause.has("spread"):
        return
    if clause.looks_back or clause.has("similar", "history_of"):
        yield Ask("past", COMPLAINT)
    elif not term.definite and " " in term.name and not clause.has("before", "link"):
        yield Ask(HAS, term.name)


def _of_others(clause: Clause, people: str, named: list[Ask]) -> Iterator[Ask]:
    """Yield what is asked of other people in general."""
    theirs = [ask.topic for ask in named if ask.frame == people]
    if people == "family":
        if clause.has("similar") or (clause.has("it", "that") and not theirs):
            yield Ask(people, COMPLAINT)
        elif not theirs:
            general = (
                clause.has("hereditary", "history_of", "anything", "what", "trouble")
                and NOT_UNDERSTOOD not in named
            )
            yield Ask(people, ANYTHING) if general else NOT_UNDERSTOOD
    elif people == "contact" or (people == "somebody" and clause.has("similar", "symptom", *_CATCHING)):
        yield Ask("contact", ANYTHING)
    else:
        yield NOT_UNDERSTOOD


def _of_complaint(clause: Clause, named: list[Ask], aspects: list[str]) -> Iterator[Ask]:
    """Yield what is asked of the complaint itself."""
    frames = {ask.frame for ask in named}
    if clause.has("spread"):
        aspects = [name for name in aspects if name not in ("site", "side", "quality")]
        if "spreads" not in frames or clause.has("anywhere", "such_as"):
            yield Ask("spreads", ANYTHING)
    specific = not frames.isdisjoint(clause.effects)
    if specific:
        # "Any sharp pain when you breathe?" is about breathing.
        aspects = [name for name in aspects if name not in ("quality", "severity", "speed")]
    yield from (Ask(frame, COMPLAINT) for frame in aspects)
    if clause.effects and not clause.has("take") and not set(aspects) - {"timing", "setting"}:
        unknown = any(term.kind == UNKNOWN for term in clause.terms) and not clause.mentions_complaint
        bare = not (specific or aspects or clause.others or unknown or NOT_UNDERSTOOD in named)
        general = clause.has("anything", "what") or clause.at.get("any", 0) + 1 == clause.at.get("cause")
        if general and (not specific or clause.has("such_as", "any", "anything")):
            yield from (Ask(effect, ANYTHING) for effect in clause.effects)
        elif bare and clause.has("cause", "helps"):
            yield from (
                Ask(effect, ANYTHING) for effect in clause.effects if not clause.has("it", "that") or named
            )
        elif bare and not clause.has("link", "affect"):
            yield Ask("course", COMPLAINT)
    ahead = clause.has("beforehand") or (
        clause.has("before") and clause.mentions_complaint and not clause.looks_back
    )
    if ahead and clause.has("symptom", "anything") and (clause.has("such_as") or not named) and not aspects:
        yield Ask("before", ANYTHING) if clause.has("symptom") or not named else NOT_UNDERSTOOD
    if aspects or clause.effects or named or ahead:
        return
    if clause.looks_back and clause.has("it", "that", "anything", "symptom"):
        yield Ask("past", COMPLAINT)
    elif clause.has("changed") and clause.mentions_complaint:
        yield Ask("course", COMPLAINT)


def _unnamed(clause: Clause, found: list[Ask]) -> Iterator[Ask]:
    """Yield what is asked with no thing named: what is taken, and an invitation to talk."""
    if not found and (clause.has("take") or (clause.has("try") and clause.has("anything", "what"))):
        if clause.is_for_complaint or clause.effects:
            yield Ask(HAS, "painkiller")
        else:
            yield NOT_UNDERSTOOD if clause.has("for", "it", "that") else Ask(HAS, "medicine")
    elif clause.aspects == ["describe"] and not clause.others and not clause.effects:
        yield OPEN
    elif (
        clause.looks_back
        or clause.effects
        or clause.has("similar", "before", "beforehand", "take", "history_of")
    ):
        return
    elif any(term.name == "symptom" and not term.definite for term in clause.terms):
        yield from [OPEN] * (clause.has("other") or not found)
    elif (clause.has("invitation") or (clause.has("what") and clause.has("symptom"))) and (
        not found or (clause.own and not clause.others and not clause.aspects)
    ):
        yield OPEN
