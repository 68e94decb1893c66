"""Text as the stems of its words, with slips of spelling mended."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from unicodedata import normalize

from clinaudit.clinical.rewriting.dictionary import is_english

_TOKEN = re.compile(r"[^\W_]+|[,;:/&(]")
_SHORT_FORMS = {"n't": " not", "'ve": " have", "'re": " are", "'d": " would", "'ll": " will", "'m": " am"}
_CONTRACTION = re.compile(r"n't\b|'(?:ve|re|d|ll|m|s)\b")
# "The past 10 days" is neither the past nor a score out of 10.
_SPAN = re.compile(r"(\bpast|\bthe last) (?:\d+|two|three|four|five|six|seven|ten|twelve|several)\b")
_BRITISH = re.compile(r"(?<=\w)[ao](?=e\w\w)|\bo(?=e)|(?<=\w\w\wo)u(?=r)")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_ENDING = re.compile(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing)")
# Words that would otherwise share a stem with one of another meaning.
_WHOLE = frozenset(
    {
        "evening",
        "does",
        "during",
        "boring",
        "lasting",
        "timing",
        "seeing",
        "hearing",
        "heading",
        "affected",
        "thinking",
        "colds",
        "expecting",
        "winded",
        "increased",
        "reduced",
        "watering",
        "tearing",
        "others",
        "aged",
        "facing",
        "stopping",
        "pressing",
        "glasses",
        "stabbed",
        "ringing",
        "smoking",
        "weeds",
        "burns",
        "spotting",
        "cycling",
        "chilling",
        "fasting",
        "stroking",
        "flagging",
    }
)
_LONGEST = 24


def words(text: str) -> list[str]:
    """Split text into lower-case words and the marks that separate a list's items."""
    text = normalize("NFKC", text).lower().replace("’", "'").replace("can't", "can not")
    text = _SPAN.sub(r"\1 few", text).replace(", or ", " or ")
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
    """Finds the known word that a misspelt one stands for. A real word is left alone: "fewer" is not "fever"."""

    def __init__(self, known: Iterable[str]) -> None:
        self._near: dict[str, set[str]] = {}
        for word in (word for word in known if len(word) > 3):
            for key in _shortened(word):
                self._near.setdefault(key, set()).add(word)

    def mended(self, word: str) -> str | None:
        """Give the stem of the one known word that is nearest, if any is near."""
        if not 2 < len(word) <= _LONGEST or is_english(word):
            return None
        likeness: dict[str, float] = {}
        for typed in (stem(word), word):
            for each in {each for key in _shortened(typed) for each in self._near.get(key, ())}:
                likeness[each] = max(likeness.get(each, 0), SequenceMatcher(None, typed, each).ratio())
        best = max([0.75, *likeness.values()])
        found = {stem(each) for each in likeness if likeness[each] == best}
        return found.pop() if len(found) == 1 else None


def _shortened(word: str) -> list[str]:
    """Give a word, and each way to drop one of its letters but the first."""
    return [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))]
