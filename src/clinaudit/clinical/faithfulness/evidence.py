"""What a text's words show about one statement, and the passages that a model should read to judge it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from clinaudit.clinical.faithfulness.conflicts import conflict
from clinaudit.clinical.faithfulness.quoting import as_said_by, correction, is_misattributed, paraphrased
from clinaudit.clinical.faithfulness.search import Index, weight
from clinaudit.clinical.faithfulness.sentences import Span
from clinaudit.clinical.faithfulness.statements import Statement
from clinaudit.clinical.faithfulness.terms import is_clinical, is_number, listed

_GATHERED = 3
_SHORT_TEXT = 3
# When the best passages lack more of a statement than this, the next best almost never support it.
_WORTH_ANOTHER = 0.25
# So much of a fact counts as unmatched without its crux, which leaves the model to decide.
_WITHOUT_CRUX = 0.67


@dataclass(frozen=True)
class Evidence:
    # The passages to read, best first: where each stands, and its wording for the model.
    readings: tuple[tuple[Span, str], ...] = ()
    # Where the text says the same in the same words, or plainly says otherwise.
    verbatim: Span | None = None
    conflict: Span | None = None
    # The share of the statement's terms that the best passages lack, and that the whole text lacks.
    unmatched: float = 1.0
    absent: float = 1.0
    # Whether it gives a number that the best passages lack.
    new_number: bool = False
    # Whether its clinical terms are there only in a question or a supposition, or are said of someone else.
    indirect: bool = False


def evidence_for(statement: Statement, index: Index) -> Evidence:
    if not index.passages:
        return Evidence()
    names = index.names(statement)
    ranked = index.ranked(names)
    if verbatim := _verbatim(statement.claim, index, ranked if names else range(len(index.passages))):
        return Evidence(verbatim=verbatim, unmatched=0, absent=0)
    if not ranked:
        # With no word in common there is nothing to search by, but a short text can be read whole.
        places = range(len(index.passages))
        whole = (index.passages[0].span[0], index.passages[-1].span[1])
        return Evidence(((whole, index.wording(places)),) if len(places) <= _SHORT_TEXT else ())
    best = index.covering(names, ranked[0], _GATHERED)
    readings = [(index.passages[ranked[0]].span, index.wording(best))]
    against = conflict(statement, index, best)
    if statement.spoken and not against and (kept := _gist_kept(statement, index, ranked)):
        return Evidence(verbatim=kept, unmatched=0, absent=0)
    lacking, total = names - index.found(best), sum(map(weight, names))
    unmatched = sum(map(weight, lacking)) / total
    if crux := {index.spelt(name) for name in statement.crux}:
        # Another sentence's "stop" is about another drug.
        together = any(
            index.passages[place].names & (names - crux) and index.passages[place].names & crux
            for place in best
        )
        unmatched = unmatched if together else max(unmatched, _WITHOUT_CRUX)
    others = [place for place in ranked if place not in best]
    if others and unmatched <= _WORTH_ANOTHER and not statement.spoken:
        second = index.covering(names, others[0], _GATHERED - 1)
        readings.append((index.passages[others[0]].span, index.wording(second)))
    return Evidence(
        tuple(readings),
        conflict=against.span if against else None,
        unmatched=round(unmatched, 3),
        absent=round(sum(map(weight, index.absent(names))) / total, 3),
        new_number=any(map(is_number, lacking)),
        indirect=_is_indirect(statement, index),
    )


def support_for(statement: Statement, index: Index) -> tuple[Statement, Evidence]:
    """Return a note's statement in its speaker's voice, with the evidence of its source.

    The source's own words clear it only if they were said by whom the note implies, and were not taken back.
    """
    names = index.names(statement)
    places, misquotes = index.ranked(names) if names else range(len(index.passages)), False
    for place in places:
        voiced = as_said_by(statement, passage := index.passages[place])
        if not (span := _verbatim(voiced.claim, index, [place])):
            # The model takes a question for its own answer. A patient's answer may only sound like one.
            asked = _letters(voiced.claim) == _letters(passage.question or passage.wording)
            misquotes |= asked and passage.wording.endswith("?") and _is_indirect(statement, index)
            continue
        if is_misattributed(statement, passage, index):
            misquotes = True
        elif not (found := correction(statement, place, index)):
            return voiced, Evidence(verbatim=span, unmatched=0, absent=0)
        else:
            later, plainly = found
            readings = ((later.span, later.wording),)
            return voiced, Evidence(readings, conflict=later.span if plainly else None, unmatched=0, absent=0)
    if misquotes:
        return statement, Evidence()
    if names and places:
        statement = paraphrased(statement, index.passages[places[0]], index)
    return statement, evidence_for(statement, index)


def _is_indirect(statement: Statement, index: Index) -> bool:
    others = listed("others") - index.names(statement)
    stated = {
        index.spelt(term.name) for term in statement.terms if term.denied is False and is_clinical(term.name)
    }
    stated -= listed("broad") | listed("others") | index.absent(stated)
    return bool(stated) and not any(
        any(term.name == name and term.denied is not None for term in passage.terms)
        and not passage.names & others
        for name in stated
        for passage in index.holding(name)
    )


def _verbatim(claim: str, index: Index, starts: Iterable[int]) -> Span | None:
    """Find whole passages in a row that say the same. Part of one will not do, since the rest may qualify it."""
    for start in starts:
        rest = _letters(claim)
        for place in range(start, len(index.passages)):
            passage = index.passages[place]
            said = _letters(passage.wording)
            if rest[: len(said)] != said or passage.wording.endswith("?") != claim.endswith("?"):
                break
            if not (rest := rest[len(said) :]):
                return index.passages[start].span[0], passage.span[1]
    return None


def _gist_kept(statement: Statement, index: Index, ranked: list[int]) -> Span | None:
    """Find one passage that affirms and denies all that a piece of conversation does. No note entails its chatter."""
    for place in ranked:
        passage = index.passages[place]
        said = {(term.name, term.denied) for term in passage.terms}
        if all(
            (name := index.spelt(term.name), term.denied) in said
            or (term.denied is None and name in passage.names)
            for term in statement.terms
        ):
            return passage.span
    return None


@lru_cache(maxsize=4096)
def _letters(wording: str) -> list[str]:
    return re.findall(r"[\w<>+%]+|(?<![a-z])[-./](?=\d)", wording.lower())
