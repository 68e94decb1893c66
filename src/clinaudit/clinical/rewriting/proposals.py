"""Edits that a model proposes for a note which the rules doubt.

The model only chooses among changes that the code has listed: a word that gives the patient's sex may become its
counterpart, and the patient's age may become the new age. The result is built from the original, never from its reply.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from clinaudit.clinical.rewriting.age_fit import decades, misfit
from clinaudit.clinical.rewriting.age_mentions import ADULT
from clinaudit.clinical.rewriting.check import age_leftover, sex_fault
from clinaudit.clinical.rewriting.grammar import case_like, number_like
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.names import renamed
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.people import Sex, opposite
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.reading import ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.sex import firm_obstacle, swapped
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import Replacement

ARROW = "=>"
Span = tuple[int, int]
# What may stand in place of each span that may change.
Choices = Mapping[Span, Sequence[str]]


class _RefusedError(Exception):
    """Its arguments are the reason and the words that caused it."""


def sex_in_doubt(text: str, *, names: bool = False) -> Sex | None:
    """Return the patient's sex, if some words surely give it and nothing but doubt stands in the way of a swap."""
    if firm_obstacle(text, names=names):
        return None
    reading = read(text)
    stated = {each.sex for each in reading.own if each.kind != "pronoun"} or {
        each.sex for each in reading.own
    }
    # To change "my mum" for "my dad" can clash with the rest of a family, which is no doubt about one word.
    if len(stated) != 1 or any(each.kind == "relation" for each in reading.mentions):
        return None
    sex = stated.pop()
    # A boy who is called "champ" would stay so, since the word has no counterpart to choose.
    if not all(_counterparts(reading, each) for each in _changeable(reading, sex)):
        return None
    sure = [each for each in reading.own if each.sex == sex and not _is_open(reading, each)]
    # The check cannot judge the doubtful words, so it reads the rest without them. No model may overrule it there.
    letters = list(text)
    for each in (each for each in reading.mentions if _is_open(reading, each)):
        letters[each.start : each.end] = "_" * (each.end - each.start)
    changes = [swapped(reading, each) for each in sure]
    changes += renamed(reading, opposite(sex))
    return None if sex_fault("".join(letters), sorted(changes), opposite(sex)) else sex


def age_in_doubt(text: str) -> int | None:
    """Return an adult's opening age, if the note also gives lower ones, which may be past ages or someone else's."""
    if obstacle_to_editing(text, "age") or (reading := read(text)).doubt:
        return None
    ages = [each.years for each in reading.own_ages]
    if len(set(ages)) < 2 or ages[0] < max(ADULT, *ages) or ages[0] % 1:
        return None
    return None if any(present for *_, present in decades(reading)) else int(ages[0])


def age_may_become(text: str, years: int) -> bool:
    """Return whether the history of a note whose age is in doubt would fit the new age, however it is read."""
    if not (old := age_in_doubt(text)) or years == old:
        return False
    reading = read(text)
    lower = [each.years for each in reading.own_ages if each.years != old]
    return years >= ADULT and years > max(lower) and not misfit(reading, old, years)


def proposed_sex(text: str, proposals: Sequence[str], *, names: bool = False) -> Rewrite:
    """Swap the patient's sex as proposed, in lines of "old words => new words", or say why that is not allowed.

    With `names` a given name changes too, by the rules and never by the model.
    """
    if (sex := sex_in_doubt(text, names=names)) is None:
        return skipped(text, "a model may not edit this note")
    reading = read(text)
    mentions = _changeable(reading, sex)
    choices = {(each.start, each.end): _counterparts(reading, each) for each in mentions}
    sure = [(each.start, each.end) for each in mentions if each.owner == "patient"]
    return _applied(reading, text, proposals, choices, sure, renamed(reading, opposite(sex)))


def proposed_age(text: str, proposals: Sequence[str], years: int) -> Rewrite:
    """Change the patient's age as proposed, or say why that is not allowed."""
    if not age_may_become(text, years):
        return skipped(text, "a model may not edit this note")
    reading = read(text)
    old = reading.own_ages[0].years
    spans = [each.number for each in reading.own_ages if each.years == old]
    choices = {span: [number_like(text[slice(*span)], years)] for span in spans}
    result = _applied(reading, text, proposals, choices, spans)
    if result.edits and (leftover := age_leftover(text, result.edits, old)):
        return skipped(text, "the check found a leftover in the result", leftover)
    return result


def _is_open(reading: ParsedNote, mention: Mention) -> bool:
    """Return whether it is in doubt whose a word is, or whether the patient's "her" is "him" or "his"."""
    if mention.owner == "patient" and mention.kind == "pronoun":
        return role_of(reading.note, mention) is None
    return mention.owner == "unclear"


def _changeable(reading: ParsedNote, sex: Sex) -> list[Mention]:
    return [each for each in reading.mentions if each.sex == sex and each.owner != "other"]


def _counterparts(reading: ParsedNote, mention: Mention) -> list[str]:
    if mention.kind != "pronoun" or role_of(reading.note, mention):
        try:
            return [swapped(reading, mention).new]
        except KeyError:
            return []
    old, forms = reading.words(mention), table("pronouns")["forms"]
    roles = [role for role, form in forms[mention.sex].items() if form == old.lower()]
    return [case_like(old, forms[opposite(mention.sex)][role]) for role in roles]


def _applied(
    reading: ParsedNote,
    text: str,
    proposals: Sequence[str],
    choices: Choices,
    sure: Sequence[Span],
    by_rule: Sequence[Replacement] = (),
) -> Rewrite:
    chosen: dict[Span, str] = {}
    try:
        for proposal in proposals:
            for span, new in _choices_made(text, proposal, choices):
                if chosen.setdefault(span, new) != new:
                    raise _RefusedError("it changes one word in two ways", reading.note.quote(*span))
    except _RefusedError as refusal:
        return skipped(text, *refusal.args)
    if missed := next((span for span in sure if span not in chosen), None):
        return skipped(text, "it leaves a word that is surely the patient's", reading.note.quote(*missed))
    return rewritten(text, [*by_rule, *(Replacement(*span, new) for span, new in chosen.items())])


def _choices_made(text: str, proposal: str, choices: Choices) -> Iterator[tuple[Span, str]]:
    old, arrow, new = (part.strip() for part in proposal.partition(ARROW))
    if not (old and arrow and new):
        raise _RefusedError("a change is not written as old words and new words", proposal[:80])
    words = r"\s+".join(map(re.escape, old.split()))
    found = list(re.finditer(rf"(?<!\w)(?=({words})(?!\w))", text))
    if len(found) != 1:
        raise _RefusedError(f"it names words that the note {'repeats' if found else 'lacks'}", old[:80])
    position, end = found[0].span(1)
    inside, permitted = sorted(span for span in choices if position <= span[0] and span[1] <= end), ""
    for span in inside:
        options = "|".join(map(re.escape, [text[slice(*span)], *choices[span]]))
        permitted += f"{_unchanged(text[position : span[0]])}({options})"
        position = span[1]
    if not (made := re.fullmatch(permitted + _unchanged(text[position:end]), new)):
        raise _RefusedError("it changes words that may not change", old[:80])
    yield from (
        (span, now) for span, now in zip(inside, made.groups(), strict=True) if now != text[slice(*span)]
    )


def _unchanged(words: str) -> str:
    """Return a pattern for the same words. Space and "a" or "an" may differ, since the code sets those itself."""
    parts = re.findall(r"\s+|\S+", words)
    return "".join(
        r"\s+" if part.isspace() else f"{part[0]}n?" if part.lower() in ("a", "an") else re.escape(part)
        for part in parts
    )
