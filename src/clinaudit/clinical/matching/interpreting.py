"""All that a clause asks: of the things that it names, of the complaint, and in general."""

from collections.abc import Iterator
from itertools import pairwise

from clinaudit.clinical.matching.asks import ANYTHING, COMPLAINT, HAS, LIKE, NOT_UNDERSTOOD, OPEN, PLACE, Ask
from clinaudit.clinical.matching.clause import EFFECTS, Clause
from clinaudit.clinical.matching.named import named_asks
from clinaudit.clinical.matching.vocabulary import FELT, UNKNOWN, Term

_SAME_ASPECT = {
    "how_bad": "severity",
    "where": "site",
    "feels_like": "quality",
    "describe": "quality",
    "when": "timing",
    "how_long": "since",
}
_ATTRIBUTES = ("side", "site", PLACE, "severity", "quality")
_REMEDIES = ("painkiller", "antacid", "nitrate", "medicine")
_CATCHING = ("unwell", "infection", "fever", "cough", "vomiting", "rash")


def asks_of(clause: Clause) -> list[Ask]:
    aspects = _aspects(clause)
    if clause.asks_detail and not clause.about_complaint:
        # To describe one's drinking is to say whether one drinks.
        habits = [
            term.name
            for term in clause.others
            if term.kind == "background" and clause.aspects == ["describe"]
        ]
        found = [
            Ask(HAS if topic in habits else frame, topic) for frame in aspects for topic in clause.subjects
        ]
        return found or [NOT_UNDERSTOOD]
    named = list(named_asks(clause))
    found = list(named)
    if people := clause.other_people:
        found += _of_others(clause, people, named)
    else:
        if (
            clause.has("similar", "compared")
            and not aspects
            and not (clause.is_like_another or clause.is_purpose)
            and (clause.about_complaint or not clause.subjects)
        ):
            found.append(Ask("past", COMPLAINT))
        if clause.about_complaint:
            found += _of_complaint(clause, named, aspects)
        else:
            found += [Ask(frame, topic) for frame in aspects for topic in clause.subjects]
            # What worsens a cough is not whether coughing worsens the complaint. Only a remedy is asked of so.
            remedies = [each for each in clause.subjects if "eases" in clause.effects and each in _REMEDIES]
            found += [Ask("eases", each) for each in remedies]
            found += [NOT_UNDERSTOOD] * bool(clause.effects and clause.subjects and not remedies)
        found += _unnamed(clause, found)
    if clause.is_set_against_illness:
        found = [Ask(LIKE, COMPLAINT) if ask == Ask("past", COMPLAINT) else ask for ask in found]
    return list(dict.fromkeys(found))


def _aspects(clause: Clause) -> list[str]:
    """Give the aspects asked for. "Describe" and "when" give way to anything more exact."""
    exact = [name for name in clause.aspects if name not in ("describe", "when")]
    # "Pain in any area besides the chest" is not where this one is.
    if "site" in exact and clause.at.get("except", -1) > clause.at["site"]:
        return []
    # In "any fever or severe pain", the pain is one more symptom, and may be another pain.
    listed = any(term.kind in FELT and not term.definite for term in clause.others) and not clause.asks_detail
    if listed and not (clause.has("it", "that") or any(term.definite for term in clause.own)):
        return []
    # "Does it feel as if it is all over?" asks where.
    if len(exact) > 1 and "quality" not in exact and not clause.has("what", "describe") and clause.has("it"):
        exact = [name for name in exact if name != "feels_like"]
    if exact and clause.about_complaint and not clause.asks_detail and clause.aspects != ["course"]:
        own = {
            term.name for item in clause.items for term in item if not _describes_another(clause, term, item)
        }
        return [_SAME_ASPECT.get(name, name) for name in exact if name in own]
    gives_way = (clause.effects and clause.others) or (
        (clause.has("describe") and clause.has("symptom", "any"))
        or (clause.has("invitation") and not clause.own)
    )
    names = exact or ([] if gives_way else clause.aspects)
    return [_SAME_ASPECT.get(name, name) for name in names]


def _describes_another(clause: Clause, aspect: Term, item: list[Term]) -> bool:
    """Say whether an aspect is of something else: "with a fever that comes and goes", "burning in your stomach"."""
    things = [term for term in item if term in clause.own or term.kind in (*FELT, "parts")]
    nearest = min(things, key=lambda term: abs(term.start - aspect.start), default=None)
    if nearest is None or nearest not in clause.others or nearest.given:
        return False
    if nearest.kind == "parts":
        # In "Do your feet feel as if they are burning?", "they" are the feet.
        if nearest == clause.terms[0] and nearest.definite and not clause.own and clause.has("feels_like"):
            return f"pain {nearest.name}" not in clause.complaint
        return aspect.name == "quality" and not (
            clause.has("it") or any(term.definite for term in clause.own)
        )
    return True


def _of_others(clause: Clause, people: str, named: list[Ask]) -> Iterator[Ask]:
    """Yield what is asked of other people in general."""
    theirs = [ask.topic for ask in named if ask.frame == people]
    if people == "family":
        # What is similar to an unlisted illness, in "glaucoma or a similar condition", is not the complaint.
        unlike = any(
            after[0].name == "similar" and (item[-1].kind == UNKNOWN or item[-1].name == "other_disease")
            for item, after in pairwise(clause.items)
        )
        if clause.has("similar") and clause.has("recent", "now") and not clause.has("self"):
            # A relative with the same trouble just now is a contact, and not a family history.
            yield Ask("contact", ANYTHING)
        elif clause.has("similar") and not unlike and not clause.is_like_another:
            yield Ask(people, COMPLAINT)
            yield from [Ask("past", COMPLAINT)] * clause.has("self")
        elif clause.has("it", "that") and not theirs:
            yield from [Ask(people, subject) for subject in clause.subjects] or [NOT_UNDERSTOOD]
        elif not theirs:
            general = (
                clause.has("hereditary", "history_of", "anything", "what", "trouble")
                and NOT_UNDERSTOOD not in named
            )
            yield Ask(people, ANYTHING) if general else NOT_UNDERSTOOD
        if clause.has("contact", "unwell"):
            yield Ask("contact", ANYTHING)
    elif people == "contact" or (
        people == "somebody" and (clause.own or clause.has("similar", "symptom", *_CATCHING))
    ):
        yield Ask("contact", ANYTHING)
    else:
        yield NOT_UNDERSTOOD


def _of_complaint(clause: Clause, named: list[Ask], aspects: list[str]) -> Iterator[Ask]:
    """Yield what is asked of the complaint itself."""
    frames = {ask.frame for ask in named}
    if clause.has("spread"):
        # "Does it shoot down your arm?" is not about its quality.
        aspects = [name for name in aspects if name not in ("site", "side", PLACE, "quality")]
        # But "Is it in one spot, or spreading?" asks where it is.
        first = {term.name for term in clause.items[0]}
        aspects += ["site"] * ("site" in first and "spread" not in first)
        if "spreads" not in frames or clause.has("anywhere", "such_as"):
            yield Ask("spreads", ANYTHING)
    specific = not frames.isdisjoint(clause.effects)
    # "Any sharp pain when you breathe?" is about breathing, and so is "Is the pain on one side worse on breathing?".
    acts = clause.first(*EFFECTS, "affect")
    item = next((item for item in clause.items if any(term.start == acts for term in item)), [])
    known = {term.name for term in item if term.name in _ATTRIBUTES and term.start < acts}
    known |= {"quality", "severity", "speed"} if specific else set()
    # Nor is "Does it come more often after meals?" about its course.
    if specific and not clause.has("start") and clause.first("course") < clause.first("link"):
        known.add("course")
    aspects = [name for name in aspects if name not in known]
    yield from (Ask(frame, COMPLAINT) for frame in aspects)
    # In "its site, triggers and severity", the triggers are a question of their own.
    lone = any([term.name for term in each if term.name != "such_as"] == ["cause"] for each in clause.items)
    listed = bool(aspects) and len(clause.items) > 1 and (lone or clause.terms[-1].name == "cause")
    if clause.effects and not clause.has("take") and (listed or not set(aspects) - {"timing", "setting"}):
        unknown = clause.has_unknown and not clause.mentions_complaint
        bare = not (specific or aspects or clause.others or unknown or NOT_UNDERSTOOD in named)
        names = [term.name for term in clause.terms if term.name != "timing"]
        general = listed or clause.has("anything", "what") or ("any", "cause") in pairwise(names)
        # In "any time of day or activity", the activity is whatever one does, and not exertion.
        whatever = clause.has("activity") and clause.has("any", "affect") and "timing" in aspects
        if whatever or (general and (not specific or clause.has("such_as", "any", "anything"))):
            yield from (Ask(effect, ANYTHING) for effect in clause.effects)
        elif bare and clause.has("cause", "helps"):
            yield from (
                Ask(effect, ANYTHING) for effect in clause.effects if not clause.has("it", "that") or named
            )
        elif (
            bare
            and not clause.has_unknown
            and not clause.has("link", "affect")
            and not (clause.own and clause.terms[0].name == "it")
        ):
            yield Ask("course", COMPLAINT)
    ahead = clause.has("beforehand") or (
        clause.has("before") and clause.mentions_complaint and not clause.looks_back
    )
    if ahead and clause.has("symptom", "anything") and (clause.has("such_as") or not named) and not aspects:
        any_symptom = any(term.name == "symptom" and not term.definite for term in clause.terms)
        anything = clause.has("anything") and not (named or clause.has("take", "start"))
        yield Ask("before", ANYTHING) if any_symptom or anything else NOT_UNDERSTOOD
    if aspects or clause.effects or named or ahead:
        return
    if clause.looks_back and clause.has("it", "that", "anything", "symptom") and not clause.is_purpose:
        yield Ask("past", COMPLAINT)
    elif clause.has("changed") and clause.mentions_complaint:
        yield Ask("course", COMPLAINT)


def _unnamed(clause: Clause, found: list[Ask]) -> Iterator[Ask]:
    """Yield what is asked with no thing named: what is taken, and an invitation to talk."""
    is_general = not found or (clause.has("anything") and clause.has("such_as") and clause.is_for_complaint)
    if is_general and (clause.has("take") or (clause.has("try") and clause.has("anything", "what"))):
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
        # With examples, "any other symptoms" asks for those and no more.
        yield from [OPEN] * ((clause.has("other") and not clause.has("such_as")) or not found)
    elif (clause.has("invitation") or (clause.has("what") and clause.has("symptom"))) and (
        not found or (clause.own and not clause.others and not clause.aspects)
    ):
        yield OPEN
