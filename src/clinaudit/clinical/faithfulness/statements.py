"""The statements that a text makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from clinaudit.clinical.faithfulness.passages import stated
from clinaudit.clinical.faithfulness.sentences import Sentence, Span, sentences_of
from clinaudit.clinical.faithfulness.terms import Term, terms_of
from clinaudit.clinical.faithfulness.wording import in_one_voice

_CLAUSE = re.compile(r",? (?:and|but) (?=(?:he|she|the patient|you) )", re.IGNORECASE)


@dataclass(frozen=True)
class Statement:
    text: str
    span: Span | None
    # What it says, in the voice that the model reads.
    claim: str
    terms: tuple[Term, ...]
    heading: str = ""
    # Whether it is a piece of conversation, of which a note keeps only the gist.
    spoken: bool = False
    # The terms without which it is another fact, such as "stop" in "Stop the naproxen".
    crux: frozenset[str] = frozenset()
    # Whom its own text names as saying it, and under what heading it stands.
    speaker: str | None = None
    section: str = ""


def statements_of(text: str) -> list[Statement]:
    """Return all that a text states, sentence by sentence. Clauses with their own subject stand apart."""
    clauses = [(clause, stated(clause)) for sentence in sentences_of(text) for clause in _clauses(sentence)]
    found = [
        Statement(
            each.text,
            each.span,
            said.wording,
            said.terms,
            each.heading,
            speaker=each.speaker,
            section=each.section,
        )
        for each, said in clauses
    ]
    # "Thank you" and "That is all" state nothing, unless the text has no more to it.
    return [each for each in found if each.terms] or found


def listed_fact(fact: str) -> Statement:
    """Return an item of a checklist as one statement, however many sentences it has."""
    parts = statements_of(fact)
    terms = tuple(
        term._replace(item=term.item + 1000 * place)
        for place, part in enumerate(parts)
        for term in part.terms
    )
    claim = " ".join(part.claim for part in parts) or in_one_voice(fact, None)
    return Statement(fact, None, claim, terms or terms_of(fact))


def _clauses(sentence: Sentence) -> Iterator[Sentence]:
    start, offset = 0, sentence.span[0]
    for end, resumed in [
        *(joint.span() for joint in _CLAUSE.finditer(sentence.text)),
        (len(sentence.text), 0),
    ]:
        if not resumed or terms_of(sentence.text[start:end]):
            yield replace(sentence, text=sentence.text[start:end], span=(offset + start, offset + end))
            start = resumed
