"""A clause without the words that would mislead: asides, similes, witnesses, and pronouns that are none."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from clinaudit.clinical.matching.vocabulary import FELT, PLACES, SETTINGS, THINGS, UNKNOWN, Term

# What follows "like" after these is a simile: "sudden, like a blow to the head".
_LIKENED = ("speed", "quality", "feels_like")
_ENDS_ASIDE = ("such_as", "like", "any", "anything", "what")
_WITNESSES = ("family", "somebody", "third_person", "self")
_BROAD = ("conditions", "disease", "medicine")
_PRESUMING = (("that", "symptoms"), ("what", "events"))
_BLAMED = ("symptom", "pain", "episode", "it")
_LITERAL = (
    "it",
    "that",
    "any",
    "anything",
    "other",
    "past",
    "before",
    "similar",
    "spread",
    "worse",
    "better",
    "cause",
)
_LITERAL_KINDS = ("aspects", "symptoms", "illnesses", "events")
_OWN = ("pain", "episode")
_EPISODIC = ("symptoms", "illnesses", "circumstances", UNKNOWN)
_EXAMPLES = ("such_as", "like")
# A relative clause is about no more than this many concepts before it.
_NEAR = 3
_NOTHING = Term("", "")


def pruned(terms: list[Term]) -> list[Term]:
    terms = _without_simile(terms)
    terms = _without_adjectives(_without_witnesses(list(_without_sensations(terms))))
    terms = _with_known_list(_without_supposition(_without_elsewhere(terms)))
    return _presumed(_resolved(list(_without_asides(terms))))


def _without_simile(terms: list[Term]) -> list[Term]:
    """Read "Is it like a hot poker?" as "What does it feel like?", unless it is likened to something known."""
    if len(terms) < 3 or terms[0].name not in ("it", "pain") or terms[1].name not in ("like", "feels_like"):
        return terms
    rest = terms[2:]
    if any(term.name in _LITERAL or term.kind in _LITERAL_KINDS for term in rest):
        # "As if someone is drilling" asks about nobody.
        return [term for term in terms if term.name != "somebody"]
    return [terms[0], terms[1]._replace(name="feels_like", kind="aspects")]


def _without_elsewhere(terms: list[Term]) -> list[Term]:
    """Read "any pain in other areas, such as your back" as "any pain in your back"."""
    for at, (pain, term) in enumerate(pairwise(terms), 1):
        if pain.name == "pain" and term.name == "anywhere" and terms[0].name in ("any", "pain"):
            lead = list(
                takewhile(lambda each: each.name in ("or", "such_as", "like"), terms[at + 1 : at + 3])
            )
            if lead and lead[-1].name != "or":
                return terms[:at] + terms[at + 1 + len(lead) :]
    return terms


def _without_supposition(terms: list[Term]) -> list[Term]:
    """Leave out what only might be so: "any foods that could cause a rash" does not ask about a rash."""
    at = next((at for at, term in enumerate(terms) if term.name == "supposed"), None)
    if at is None:
        return terms
    plain = [term._replace(name="that") if term.name == "supposed" else term for term in terms]
    head, tail = plain[:at], list(takewhile(lambda term: term.name not in _EXAMPLES, plain[at:]))
    blames = any(term.name in _BLAMED or term.name.startswith("pain ") for term in tail)
    named = not blames and any(term.kind in (*THINGS, UNKNOWN) for term in tail)
    is_broad = any(term.name in _BROAD for term in head)
    of_others = blames and any(term.name in ("hereditary", *_WITNESSES) for term in head)
    if of_others or not any(map(_is_noun, head[-2:])) or not (named or is_broad):
        return plain
    # A patient cannot tell which medicines could cause the pain, but those that could harm a kidney are a few.
    if named:
        head[-_NEAR:] = [_restricted(term) if term.name in _BROAD else term for term in head[-_NEAR:]]
    return head + plain[at + len(tail) :]


def _restricted(term: Term) -> Term:
    return term._replace(kind=UNKNOWN, name="restricted")


def _with_known_list(terms: list[Term]) -> list[Term]:
    """Take all of a list for granted that begins "Are the headache, sweating and nausea"."""
    listed = list(takewhile(lambda term: term.kind in (*FELT, *PLACES) or term.name in ("or", "and"), terms))
    first = list(takewhile(lambda term: term.name not in ("or", "and"), listed))
    is_known = first and first[0].definite and (first[0].kind in FELT or first[-1].name == "pain")
    if not (is_known and any(term.name == "and" for term in listed)):
        return terms
    known = (term._replace(definite=True) if term.kind in FELT else term for term in listed)
    return [*known, *terms[len(listed) :]]


def _presumed(terms: Iterator[Term]) -> list[Term]:
    """Read "that cough" and "what operation" as "the cough" and "the operation"."""
    kept: list[Term] = []
    for term in terms:
        if kept and kept[-1].end == term.start and (kept[-1].name, term.kind) in _PRESUMING:
            kept[-1] = term._replace(definite=True)
        else:
            kept.append(term)
    return kept


def _without_sensations(terms: list[Term]) -> Iterator[Term]:
    """Leave out the last word of "a burning sensation". In "changes in speech or sensation", it is numbness."""
    impaired = False
    for before, term in pairwise([_NOTHING, *terms]):
        impaired = impaired or term.name in ("changed", "trouble", "loss", "weak")
        if term.name != "sensation":
            yield term
        elif impaired and before.name in ("or", "and", "trouble") and before.end == term.start:
            yield term._replace(name="numb", kind="signs")


def _without_witnesses(terms: list[Term]) -> list[Term]:
    """Leave out the people in "Has your wife noticed any confusion?", which asks about the patient."""
    kept: list[Term] = []
    for term in terms:
        if term.name != "noticed":
            kept.append(term)
            continue
        while kept and kept[-1].name in _WITNESSES:
            kept.pop()
            if len(kept) > 1 and kept[-1].name == "or" and kept[-2].name in _WITNESSES:
                kept.pop()
    return kept


def _without_adjectives(terms: list[Term]) -> list[Term]:
    """Leave out what only describes a known thing: "this sudden, severe headache" does not ask if it was sudden."""
    kept: list[Term] = []
    first = None
    for term in terms:
        if (
            first is not None
            and term.start == kept[-1].end
            and kept[-1].kind == "aspects"
            and term.kind in (*FELT, "parts")
        ):
            kept[first:], term = [], term._replace(definite=True)
        # Nor does "How long have you had a severe headache?" ask how bad it is.
        presumed = term.name == "severity" and first is None and terms[0].name == "since"
        if term.kind == "aspects" and (term.definite or presumed):
            first = len(kept)
        elif not (kept and term.start == kept[-1].end and (term.kind == "aspects" or term.name == "or")):
            first = None
        kept.append(term)
    return kept


def _without_asides(terms: list[Term]) -> Iterator[Term]:
    """Leave out what is named only to be set aside: "besides the rash". In "the pain and nausea", both are known."""
    aside = False
    for at, term in enumerate(terms):
        recent = terms[max(0, at - 3) : at]
        follows_and = bool(recent) and recent[-1].name == "and"
        if term.name == "except" or (term.name == "like" and any(each.name in _LIKENED for each in recent)):
            aside = True
        elif term.name in _ENDS_ASIDE or (
            aside and term.name == "or" and terms[0].name != "except" and recent[-1].definite
        ):
            aside = False
        elif follows_and and at > 1 and recent[-2].given and recent[-1].end == term.start:
            term = term._replace(definite=term.kind in (*FELT, *SETTINGS))
        elif at > 1 and recent[-1].name == "or" and recent[-2].given and recent[-1].end == term.start:
            # In "during your pregnancy or delivery", both are known.
            alike = term.name == recent[-2].name or term.kind == recent[-2].kind in ("events", "illnesses")
            # So they are in "your breathlessness or cough", but not in "with the pain, or cough".
            felt = term.kind == recent[-2].kind == "symptoms" and not recent[-2].name.startswith(_OWN)
            term = term._replace(definite=term.definite or alike or felt)
        if not (aside and (term.kind in (*THINGS, UNKNOWN) or term.name == "place")):
            yield term


def _resolved(terms: list[Term]) -> Iterator[Term]:
    padded = [_NOTHING, *terms, _NOTHING]
    for at, term in enumerate(terms):
        before, after = padded[at], padded[at + 2]
        # These only begin a relative clause: "anything that helps", "a place where you were bitten".
        if term.name in ("that", "where") and _is_noun(before) and term.start - before.end < 2:
            continue
        # "The central line" does not ask where it hurts.
        if term.kind == "aspects" and term.definite and after.kind == UNKNOWN and after.start == term.end:
            continue
        # "Anything cold" is not anything at all.
        if (
            term.name == "anything"
            and after.start == term.end
            and (after.kind in THINGS or after.kind == UNKNOWN)
        ):
            continue
        # Nor is an example: "such as something rich".
        if term.name == "anything" and before.name == "such_as":
            continue
        # "Fainting episodes" are not episodes of the complaint.
        if term.name == "episode" and before.end == term.start and before.kind in _EPISODIC:
            continue
        # "This" is no pronoun in "this rash".
        if (
            term.name == "it"
            and after.definite
            and after.start == term.end
            and after.kind in (*THINGS, UNKNOWN)
        ):
            continue
        linked = after.name == "affect" or (after.name == "link" and after.end - after.start > 1)
        if (
            term.name in _BROAD
            and (after.name == "that" or (term.name == "disease" and before.kind != "parts" and linked))
            and any(_is_noun(each) for each in terms[at + 2 : at + 5])
        ):
            # "Conditions that weaken the immune system" are not conditions in general.
            yield _restricted(term)
        elif (
            term.name == "tired"
            and after.name in ("link", "jaw")
            and _is_of_chewing(terms[max(0, at - 5) : at + 4])
        ):
            yield term._replace(name="jaw_claudication")
        elif term.name == "pain" and before.kind == UNKNOWN and before.end == term.start:
            yield term._replace(name=f"{before.name} pain", kind="symptoms")
        else:
            yield term._replace(name="such_as") if term.name == "like" else term


def _is_of_chewing(near: list[Term]) -> bool:
    """Say whether it is the jaw that tires: "jaw pain or fatigue when eating"."""
    return any(t.name in ("chewing", "eating") for t in near[-2:]) and any(t.name == "jaw" for t in near)


def _is_noun(term: Term) -> bool:
    return (
        term.name in ("anything", "cause")
        or term.kind == UNKNOWN
        or (term.kind in THINGS and not term.definite)
    )
