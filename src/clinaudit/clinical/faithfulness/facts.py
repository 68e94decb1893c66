"""The facts that a text written from a source should hold, and what in the source is no fact."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from clinaudit.clinical.faithfulness.passages import Passage, asks, passages_of, stated
from clinaudit.clinical.faithfulness.sentences import Span, sentences_of
from clinaudit.clinical.faithfulness.statements import Statement, statements_of
from clinaudit.clinical.faithfulness.terms import SIDES, Term, is_clinical, is_number, listed, terms_of

# The rules for choosing facts and clearing quotations. A run folder keeps those that it began with.
EDITION = 2
QUESTION, COURTESY, EMPTY, REPEAT = "question", "greeting or small talk", "no word of substance", "repeat"
_SHORT = 4
_TAG = re.compile(r", ?(?:ok|okay|alright|all right|yeah)\?$", re.IGNORECASE)
_HESITATION = re.compile(r"(?:\W|\b(?:u+[hm]+|e+rm?|[ao]h+|h?m+|so|and|like|sure|right|i)\b)*", re.IGNORECASE)
_ASKING = re.compile(
    r"(?:(?:but|hello|hi|sorry|doctor)\W+)*"
    r"(?:wh(?:at|en|ere|ich|o|y)|how|is|are|am|was|do|does|did|can|could|will|would|should|shall|may|any|pardon)\b",
    re.IGNORECASE,
)


def facts_of(source: str, edition: int = EDITION) -> list[Statement]:
    """Return every statement of a source, but for those that `uncounted` gives."""
    passages = passages_of(source)
    if not any(passage.speaker for passage in passages):
        return statements_of(source)
    if edition == 1:
        facts = list(_distinct_gists(source, passages).values())
    else:
        counted = [passage for passage, why in _sorted_out(_with_vague_answers(source, passages)) if not why]
        gists = _distinct_gists(source, counted)
        facts = [_fact(source, passage, gists.get(passage)) for passage in counted]
    return sorted(facts, key=lambda fact: fact.span or (0, 0))


def uncounted(source: str) -> list[tuple[str, str]]:
    """Return each passage of a source that is no fact, with the reason."""
    passages = passages_of(source)
    if any(passage.speaker for passage in passages):
        left = [
            (passage.span, why) for passage, why in _sorted_out(_with_vague_answers(source, passages)) if why
        ]
    else:
        left = [(each.span, EMPTY) for each in passages if not each.names and any(p.terms for p in passages)]
    return [(source[slice(*span)], why) for span, why in left]


def _with_vague_answers(source: str, passages: list[Passage]) -> list[Passage]:
    """Join to its question an answer with no word to search by, such as "A lot", which is in no passage."""
    found, ends = list(passages), [passage.span[1] for passage in passages]
    for sentence in sentences_of(source):
        place = bisect_left(ends, sentence.span[1])
        held = place < len(ends) and passages[place].span[0] <= sentence.span[0]
        if held or not place or sentence.speaker == "clinician" or _HESITATION.fullmatch(sentence.text):
            continue
        if (asked := found[place - 1]).wording.endswith("?") and not asks(sentence):
            span, wording = (asked.span[0], sentence.span[1]), stated(sentence).wording
            found[place - 1] = Passage(span, wording, (), sentence.speaker, asked.wording, asked.terms)
    return found


def _sorted_out(passages: list[Passage]) -> Iterator[tuple[Passage, str | None]]:
    """Give each passage, with the reason if it is no fact."""
    told = set()
    read: dict[Span, Passage] = {}
    answered = {passage.span[0] for passage in passages if _own(passage)}
    for passage in map(_as_told, passages):
        # A yes or no has been read into its question already, and a "Yep" may only lead up to the answer.
        if earlier := read.get(passage.span):
            if not any(is_clinical(name) or is_number(name) for name in _own(passage) - earlier.names):
                continue
        elif passage.question and not _own(passage) and passage.span[0] in answered:
            continue
        read[passage.span] = passage
        why, said = _why_no_fact(passage), tuple((term.name, term.denied) for term in _whole(passage))
        # "Twice a day" of one drug does not repeat the same answer about another.
        key = passage.speaker, said, frozenset(term.name for term in _topics(passage))
        yield passage, why or (REPEAT if key in told else None)
        told.update([] if why else [key])


def _as_told(passage: Passage) -> Passage:
    """Read what only sounds like a question as a statement: "Stop it, okay?", or a patient's "Six times a day?"."""
    if _TAG.search(passage.question) and not _own(passage):
        passage = Passage(passage.span, passage.question, passage.asked, "clinician")
    wording, rising = passage.wording, passage.speaker == "patient" and not _ASKING.match(passage.wording)
    if wording.endswith("?") and (rising or _TAG.search(wording)):
        wording = _TAG.sub("", wording).rstrip("?") + "."
        return replace(passage, wording=wording, terms=terms_of(wording))
    return passage


def _own(passage: Passage) -> set[str]:
    return {term.name for term in passage.terms} - listed("courtesy") - listed("assent")


def _why_no_fact(passage: Passage) -> str | None:
    if passage.wording.endswith("?"):
        return QUESTION
    names = {term.name for term in passage.terms}
    if any(map(is_clinical, names)) or _topics(passage):
        return None
    own = _own(passage)
    introduces = passage.speaker == "clinician" and names & listed("greetings") and len(own) < _SHORT
    if introduces or passage.names & listed("small_talk") or (not own and names & listed("courtesy")):
        return COURTESY
    # "Fine" and "A lot" say something if they answer a question that does.
    asked = {term.name for term in passage.asked} - listed("courtesy") - listed("assent")
    return None if own or asked else EMPTY


def _topics(passage: Passage) -> list[Term]:
    """Return the clinical terms of the question that a passage answers, unless it names its own."""
    if any(is_clinical(term.name) for term in passage.terms):
        return []
    asked = [term for term in passage.asked if is_clinical(term.name)]
    return [term for term in asked if term.name not in listed("broad")] or ([] if passage.terms else asked)


def _whole(passage: Passage) -> tuple[Term, ...]:
    own = [term for term in passage.terms if term.name not in listed("courtesy")]
    return tuple([*own, *_topics(passage)[:1]] or passage.terms or passage.asked)


def _fact(source: str, passage: Passage, gist: Statement | None) -> Statement:
    """A note need keep only the gist. Where there is none, or another fact has the same, every word counts."""
    whole, names = _whole(passage), {term.name for term in passage.terms}
    fact = gist or Statement(source[slice(*passage.span)], passage.span, passage.wording, whole, spoken=True)
    if passage.question and not _own(passage):
        fact = replace(fact, claim=f"{passage.question} {passage.wording}")
    crux: set[str] = set()
    if len(names) <= _SHORT and any(map(is_clinical, names)):
        crux = names & listed("changes") if passage.speaker == "clinician" else set()
        if any(term.name in listed("allergies") and term.denied is False for term in passage.terms):
            crux = _own(passage) - listed("allergies") - listed("naming")
    # What is supposed, or cannot be done, is no part of a gist.
    more = [term for term in whole if term.name in crux or (term.denied is None and is_clinical(term.name))]
    return replace(fact, terms=tuple(dict.fromkeys([*fact.terms, *more])), crux=frozenset(crux))


def _distinct_gists(source: str, passages: list[Passage]) -> dict[Passage, Statement]:
    """Return the passages that have a gist which no fuller one holds. The first edition counted only these."""
    facts: dict[Passage, Statement] = {}
    told: dict[tuple[str, bool | None], set[int]] = {}
    for passage in sorted(filter(_has_gist, passages), key=lambda each: -len(_gist(each))):
        gist = {(term.name, term.denied) for term in _gist(passage)}
        if not set.intersection(*(told.get(term, set()) for term in gist)):
            for term in gist:
                told.setdefault(term, set()).add(len(facts))
            said = source[slice(*passage.span)]
            facts[passage] = Statement(said, passage.span, passage.wording, _gist(passage), spoken=True)
    return facts


def _gist(passage: Passage) -> tuple[Term, ...]:
    """Return what a note would keep of a passage: clinical terms, sides, amounts, and how a symptom behaves."""
    terms = [term for term in passage.terms if term.denied is not None]
    asked = [term for term in passage.asked if is_clinical(term.name)]
    topical = asked or any(is_clinical(term.name) for term in terms)
    counted = any(is_number(term.name) for term in terms)
    measured = counted and (topical or any(term.name in listed("units") for term in terms))
    # No list holds every drug, allergen or job, so a short answer about one is kept whole.
    naming = len(terms) <= _SHORT and any(term.name in listed("naming") for term in asked)
    gist = [
        term
        for term in terms
        if naming
        or is_clinical(term.name)
        or (measured and (is_number(term.name) or term.name in listed("units")))
        or (topical and (term.name in SIDES or term.name in listed("qualities")))
    ]
    if all(term.name in listed("broad") for term in gist):
        return ()
    return tuple(gist if any(is_clinical(term.name) for term in gist) else [*gist, *asked[:1]])


def _has_gist(passage: Passage) -> bool:
    gist = _gist(passage)
    polite = passage.names & listed("courtesy") and not any(is_clinical(term.name) for term in gist)
    return bool(gist) and not polite
