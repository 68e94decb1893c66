"""Text as the stems of its words, with slips of spelling mended."""

import re
from collections.abc import Iterable

_TOKEN = re.compile(r"[^\W_]+|[,;:/&(]")
_SHORT_FORMS = {"n't": " not", "'ve": " have", "'re": " are", "'d": " would", "'ll": " will", "'m": " am"}
_CONTRACTION = re.compile(r"n't\b|'(?:ve|re|d|ll|m|s)\b")
_BRITISH = re.compile(r"(?<=\w)[ao](?=e\w\w)|\bo(?=e)|(?<=\w\w\wo)u(?=r)")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_ENDING = re.compile(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing)")
_WHOLE = frozenset({"evening", "does", "during", "news", "boring", "lasting", "earring", "drunk", "aids"})
_VOWELS = frozenset("aeiouy")
_LONGEST = 24


def words(text: str) -> list[str]:
    """Split text into lower-case words and the marks that separate a list's items."""
    text = text.lower().replace("’", "'").replace("can't", "can not")
    return _TOKEN.findall(_CONTRACTION.sub(lambda found: _SHORT_FORMS.get(found[0], ""), text))


def stem(word: str) -> str:
    """Remove an inflection, and British spelling. A short word keeps its e, so 'spine' is not 'spin'."""
    if not 3 < len(word) <= _LONGEST or word in _WHOLE:
        return word
    word = _BRITISH.sub("", word)
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if word not in _WHOLE and (found := _ENDING.fullmatch(word)):
        word = found[1]
        if len(word) > 3 and word[-1] == word[-2] and word[-1] not in "lszf":
            return word[:-1]
        return word + "e" if _SHORT.fullmatch(word) else word
    return word[:-1] if word.endswith("e") and len(word) > 3 and not _SHORT.fullmatch(word[:-1]) else word


class Speller:
    """Finds the one known word that is a likely slip away. A changed consonant too often makes another word."""

    def __init__(self, known: Iterable[str]) -> None:
        self._near: dict[str, set[str]] = {}
        for word in known:
            if len(word) >= 4:
                for key in _shortened(word):
                    self._near.setdefault(key, set()).add(word)

    def mended(self, word: str) -> str | None:
        if not 4 <= len(word) <= _LONGEST:
            return None
        near = {each for key in _shortened(word) for each in self._near.get(key, ())}
        found = {stem(each) for each in near if _is_slip(word, each)}
        return found.pop() if len(found) == 1 else None


def _shortened(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))]


def _is_slip(typed: str, meant: str) -> bool:
    short, long = sorted((typed, meant), key=len)
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if len(short) < len(long):
        doubled = long[at] == long[at - 1]
        return doubled or len(short) >= 6 or (len(short) == 5 and at < 5)
    if typed[at + 1 :] == meant[at + 1 :]:
        return len(typed) >= 8 or (len(typed) >= 6 and {typed[at], meant[at]} <= _VOWELS)
    return typed[at : at + 2] == meant[at : at + 2][::-1] and typed[at + 2 :] == meant[at + 2 :]
