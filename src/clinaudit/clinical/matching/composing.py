"""Concepts joined into what they mean together, across a list too: "pain or stiffness in the neck or hips"."""

from clinaudit.clinical.matching.vocabulary import PLACES, UNKNOWN, Term, Vocabulary

# How many concepts apart two may stand and still be joined. The limit keeps the cost linear.
_REACH = 5
_NOUNS = ("pain", "loss", "rash", "injury", "runny")
_IN_PLACE = ("events", "background", "circumstances", "unknown")
_BODILY = frozenset(
    {"pain", "hurts", "tender", "swelling", "stiff", "numb", "tingling", "weak", "injury", "rash"}
)


def items(terms: list[Term], vocabulary: Vocabulary) -> list[list[Term]]:
    """Split a clause into the items of its list, each with its concepts joined."""
    found: list[list[Term]] = [[]]
    for term in terms:
        if term.name in ("or", "and", "such_as"):
            found.append([])
        if term.name != "or":
            found[-1].append(term)
    found = [_compounded(item, vocabulary) for item in found if item]
    lent = [_borrowed(found, at, vocabulary) for at in range(len(found))]
    return [_paired(item, more, vocabulary) for item, more in zip(found, lent, strict=True)]


def _compounded(item: list[Term], vocabulary: Vocabulary) -> list[Term]:
    rules = sorted(
        (rule, at, other)
        for at, term in enumerate(item)
        for other in range(at + 1, min(len(item), at + 1 + _REACH))
        if (rule := vocabulary.compounds.get((term.name, item[other].name)))
        # A sign and its place are joined later, when the neighbours have borrowed them.
        and not _go_together(term, item[other])
    )
    if not rules:
        return item
    joined: dict[int, Term | None] = {}
    for (_, name), at, other in rules:
        if at not in joined and other not in joined:
            known = item[at].definite and item[at].name == name
            joined[at] = Term(name, vocabulary.kinds[name], known, item[at].start, item[other].end)
            joined[other] = None
    return [term for at, given in enumerate(item) if (term := joined.get(at, given))]


def _go_together(one: Term, other: Term) -> bool:
    sign, place = (one, other) if one.kind == "signs" else (other, one)
    if sign.kind != "signs" or place.kind not in PLACES or (sign.name == "symptom" and sign.definite):
        return False
    return place.kind == "parts" or sign.name not in _BODILY


def _edge(item: list[Term], first: bool) -> Term | None:
    """Give the sign or place with which an item begins or ends, if it has both."""
    both = [term for term in item if term.kind == "signs" or term.kind in PLACES]
    if len({term.kind == "signs" for term in both}) < 2 or any(term.name == "spread" for term in item):
        return None
    return both[0] if first else both[-1]


def _borrowed(found: list[list[Term]], at: int, vocabulary: Vocabulary) -> list[Term]:
    """Give the signs that a bare place takes from its neighbours, or the places that a bare sign takes."""
    bare = [term for term in found[at] if term.kind == "signs" or term.kind in PLACES]
    if (
        not bare
        or _edge(found[at], True)
        or any(term.name in ("other", "similar") or term.kind in ("symptoms", "events") for term in found[at])
    ):
        return []
    is_sign = bare[0].kind == "signs"
    for step in (1, -1) if is_sign else (-1, 1):
        for near in range(at + step, at + step * _REACH, step):
            if not 0 <= near < len(found):
                break
            if edge := _edge(found[near], step > 0):
                # "Neck stiffness or weakness" does not ask about a weak neck.
                if (edge.kind == "signs") != is_sign or (step < 0 and bare[0].name in vocabulary.standalone):
                    break
                return _run(found, near, step, not is_sign)
            # "Injuries or surgery to your chest" are both to the chest.
            if is_sign and step > 0 and _is_thing_in_place(found[near]):
                return _run(found, near, step, False) if bare[0].name == "injury" else []
            # "Lung infections or conditions" are both of the lung.
            if bare[0].name == "disease" and near == at - 1:
                places = [term for term in found[near][-2:-1] if term.kind == "parts"]
                return places if found[near][-1].end + 1 == bare[0].start else []
            if is_sign and not any(term.kind == "signs" for term in found[near]):
                break
    return []


def _is_thing_in_place(item: list[Term]) -> bool:
    return len(item) > 1 and item[0].kind in _IN_PLACE and item[1].kind == "parts"


def _run(found: list[list[Term]], start: int, step: int, signs: bool) -> list[Term]:
    """Give the signs or places of an item, and of the bare ones that follow it in this direction."""
    kinds = ("signs",) if signs else PLACES
    run: list[Term] = []
    for at in range(start, start + step * _REACH, step):
        if not 0 <= at < len(found) or (at != start and _edge(found[at], True)):
            break
        if not (more := [term for term in found[at] if term.kind in kinds][:_REACH]):
            break
        run += more
    return run


def _paired(item: list[Term], lent: list[Term], vocabulary: Vocabulary) -> list[Term]:
    found = []
    for at, term in enumerate(item):
        if term.kind != "signs" and term.kind not in PLACES:
            found.append(term)
            continue
        window = item[max(0, at - _REACH) : at + _REACH + 1]
        near = [each for each in window if _go_together(term, each) and not _stand_apart(term, each, window)]
        if near:
            partners = [min(near, key=lambda each: abs(each.start - term.start))]
        else:
            partners = [each for each in lent if _go_together(term, each)]
        found += [_pair(term, each, vocabulary) for each in partners] or [term]
    return list(dict.fromkeys(found))


def _stand_apart(one: Term, other: Term, item: list[Term]) -> bool:
    """Say whether a sign is not in a place beside it: "pain spreading to the arm", "your back after the injury"."""
    sign, place = (one, other) if one.kind == "signs" else (other, one)
    between = {term.name for term in item if place.start < term.start < sign.start}
    # "Worse symptoms when you breathe" are not symptoms of breathing.
    worsens = sign.name == "symptom" and any(term.name == "worse" for term in item)
    parting = ("spread", "link") if worsens else ("spread",)
    if any(term.name in parting and sign.start < term.start < place.start for term in item):
        return True
    # A place belongs to the noun beside it: "has the chest pain changed?", "pain at the wound on your arm".
    later = (term for term in item if sign.start < term.start < place.start - 1)
    is_taken = any(term.name == "lump" or (term.kind == UNKNOWN and term.definite) for term in later)
    if is_taken or (sign.name == "changed" and "pain" in between):
        return True
    is_earlier = sign.definite and bool(between & {"link", "alongside", "because", "before"})
    return is_earlier or "tests" in between


def _pair(one: Term, other: Term, vocabulary: Vocabulary) -> Term:
    sign, place = (one, other) if one.kind == "signs" else (other, one)
    first, last = sorted((one, other), key=lambda term: term.start)
    name = vocabulary.joined(sign.name, place.name)
    # "Is your neck stiff?" asks, but "the pain in your neck" and "the neck stiffness" are known.
    is_noun = sign.name in _NOUNS or not (first.yours or sign.name == "red")
    adjoins = first.end == last.start or (
        first is place and sign.name == "pain" and last.start - first.end == 2
    )
    definite = sign.definite or (first.definite and is_noun and adjoins)
    return Term(name, vocabulary.kinds.get(name, "symptoms"), definite, first.start, last.end)
