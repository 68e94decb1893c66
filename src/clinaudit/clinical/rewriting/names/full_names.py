"""Find the runs of words that may be a person's name, and the given name in each."""

import re
from collections.abc import Iterator
from functools import cache

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import GivenName, key_of, listed, register
from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.names.tokens import Tokens, cues
from clinaudit.clinical.rewriting.text import NoteText

_NEXT_WORD = re.compile(r"[\W_]{1,6}([^\W\d_]+)")
_CODED_AGE = re.compile(r"\d{1,3}(?:[mf]|y\w*)")
_MOST_TOKENS = 8
# An introduction's age or noun is about this many characters past the name.
_TO_THE_AGE = 30


@cache
def no_names() -> frozenset[str]:
    return cues("not_names", "titles", "other_leads", "fillers", "answer_fillers") | words(
        "grammar.phrase_breaks", "people.others"
    )


@cache
def _leads() -> frozenset[str]:
    """Return the last words of the phrases that a name may follow."""
    phrases = cues(
        "greetings", "sign_offs", "own_name", "self_introductions", "fields", "patient_leads", "titles"
    )
    return frozenset(phrase.rpartition(" ")[2] for phrase in phrases)


def likely_places(note: NoteText) -> Iterator[int]:
    """Yield the places near which a name may stand. Reading only around these keeps a long note quick."""
    known, text = register(), note.text
    for word, starts in note.index.items():
        if name := known.get(word if word.isascii() else key_of(word)):
            yield from (
                start
                for start in starts
                if not name.is_word or text[start].isupper() or text[start - 2 : start] == ", "
            )
        elif word in cues("introduction_words") or (word[0].isdigit() and _CODED_AGE.fullmatch(word)):
            yield from (max(0, start - _TO_THE_AGE) for start in starts)
    for word in _leads() & note.index.keys():
        for start in note.index[word]:
            following = _NEXT_WORD.match(text, start + len(word))
            key = following[1].lower() if following else "a"
            if key not in no_names() and (
                key in known or not is_english(key) or (word != "is" and following and following[1].istitle())
            ):
                yield start


def full_names(tokens: Tokens) -> Iterator[tuple[int, int, int, GivenName]]:
    """Yield each run's first token, its given name's, its end, and that name. Most unlisted ones will prove no name."""
    known, barred = register(), no_names()
    for first, key in enumerate(tokens.keys):
        if key in barred or len(key) < 2 or not key.isalpha():
            continue
        is_odd = not is_english(key) or (tokens.written[first] != key and _stands_out(tokens, first))
        if key in known or (is_odd and _is_cued(tokens, first)):
            given, stop = first, _end_of_name(tokens, first)
            if tokens.key(stop) == "," and _surname_leads(tokens, first, stop):
                given, stop = stop + 1, _end_of_name(tokens, stop + 1)
            elif key in listed("leading_surnames") and stop > first + 1:
                given += 1
            name = register().get(tokens.keys[given], GivenName(tokens.keys[given]))
            yield first, given, stop, name


def follows_field(tokens: Tokens, first: int) -> bool:
    """Return whether a label such as "Patient name:" stands in front, and is not one such as "Drug name:"."""
    label = tokens.back_over(first, ':="|>-\t')
    if label == first or not (size := tokens.ending(label, cues("fields"))):
        return False
    owner = label - 2 - (tokens.key(label - 2) == "'s")
    is_qualified = is_english(tokens.key(owner)) and tokens.key(owner - 1) in '\n"{|,.'
    return size > 1 or tokens.key(label - 1) != "name" or not is_qualified


def _is_cued(tokens: Tokens, first: int) -> bool:
    """Return whether anything nearby could show an unlisted word to be a name."""
    is_led = not _leads().isdisjoint(tokens.keys[max(0, first - 4) : first])
    noun = tokens.key(tokens.back_over(first, ",(") - 1)
    is_led = is_led or (
        tokens.is_capitalised(first)
        and (noun == "old" or noun in words("people.others", "people.young_nouns"))
    )
    return (
        is_led or tokens.opens_sentence(first) or tokens.key(first - 1) in cues("fillers", "answer_fillers")
    )


def _stands_out(tokens: Tokens, index: int) -> bool:
    """Return whether an unlisted word is written as a name is: "Name: Blessing", "Comfort Adeyemi"."""
    if not tokens.is_capitalised(index) or tokens.keys[index].endswith(("ly", "ed")):
        return False
    has_surname = (
        tokens.is_capitalised(index + 1)
        and tokens.key(index + 1) not in register()
        and tokens.introduces(index + 2)
    )
    return has_surname or not tokens.opens_sentence(index) or follows_field(tokens, index)


def _surname_leads(tokens: Tokens, first: int, comma: int) -> bool:
    if not _is_name_word(tokens, comma + 1, first):
        return False
    heads_line = tokens.key(first - 1) == "\n" and tokens.key(comma + 1) in register()
    is_surname = tokens.keys[first] in listed("surnames") or not (
        is_english(tokens.keys[first]) or tokens.keys[first] in register()
    )
    return follows_field(tokens, first) or (heads_line and is_surname)


def _is_name_word(tokens: Tokens, index: int, first: int) -> bool:
    key = tokens.key(index)
    if not key[:1].isalpha() or key.startswith("i'") or tokens.key(index + 1) == ":":
        return False
    if tokens.written[index][0].isupper() != tokens.written[first][0].isupper():
        return False
    if tokens.is_capitalised(index):
        # Mr Ward and Ms Young are introduced like anyone else.
        return key not in no_names() or tokens.introduces(index + 1)
    if key in no_names() or key in cues("verbs") or "'" in key[2:]:
        return False
    is_listed = key in listed("surnames") or key in listed("second_names")
    return is_listed or not is_english(key.replace("'", "")) or tokens.introduces(index + 1)


def is_nickname_at(tokens: Tokens, index: int) -> bool:
    return (
        tokens.key(index - 1) in "\"“('"
        and tokens.key(index) in register()
        and tokens.key(index + 1) in "\"”)'"
    )


def _end_of_name(tokens: Tokens, first: int) -> int:
    stop = first + 1
    while (
        stop < first + _MOST_TOKENS
        and (size := _next_part(tokens, first, stop))
        and not tokens.introduces(stop)
    ):
        stop += size
    return stop


def _next_part(tokens: Tokens, first: int, index: int) -> int:
    """Return how many tokens the name's next part has: a nickname, an initial, a suffix, or a word."""
    key, following = tokens.key(index), tokens.key(index + 1)
    if is_nickname_at(tokens, index + 1):
        return 3
    if key == "-":
        return 2 * (
            tokens.span(index - 1)[1] == tokens.starts[index] and _is_name_word(tokens, index + 1, first)
        )
    if len(key) == 1 and key != "i" and index < len(tokens.keys) and tokens.written[index].isupper():
        return 1 + (following == "." and _is_name_word(tokens, index + 2, first))
    if (key, following) in ((",", "jr"), (",", "sr"), ("jr", "."), ("sr", ".")):
        return 2
    return int(_is_name_word(tokens, index, first))
