"""Whether a note, or a passage in it, is in another language than English.

Language detectors take chart shorthand and drug lists for Latin, Welsh or Portuguese. So the detector is asked
only about a passage that gives grounds for doubt, and the weaker the grounds, the surer it must be.
"""

import io
import lzma
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import alternatives, table
from clinaudit.clinical.rewriting.text import LOOK_ALIKE_LETTERS

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_ASCII_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
# Greek letters also serve as symbols, and a stray Cyrillic one may stand in for a Latin one.
_OTHER_SCRIPT = re.compile(
    r"(?<![a-zA-Z])[\u0370-\u052f\u1f00-\u1fff]{4}|[\u0530-\u1cff\u3041-\u30fa\u3400-\u9fff\uac00-\ud7af]"
)
_ACCENT = re.compile(r"[ß-öø-\u024f\u1e00-\u1eff]")
# Words such as "de la Cruz", "Sjögren" and "µg" sway the detector and say nothing of the note's language.
_NAME_OR_SYMBOL = re.compile(
    r"\b(?:(?:de[lnr]?|l[ae]|los|v[ao]n|d[aiu]|dos|el|al) ){1,3}[A-Z]\w+"
    r"|\b[A-Z][a-z]{0,20}[ß-öø-\u024f]\w*|[µ\u0370-\u03ff]"
)
# Latin terms, and text with no language such as rows of numbers, belong in English notes.
_AT_HOME = ("en", "la", "zxx")
_ENOUGH_TEXT = 600
_CLAUSE = 5
_MOSTLY = 0.6
# How many times likelier than English another language must be, by the grounds for doubt.
_ODDS = {"plain": 1, "some": 8, "slight": 20, "none": 200}


@lru_cache(maxsize=64)
def language_obstacle(text: str) -> str | None:
    """Return the reason why rules written for English cannot edit this note, or None if they can."""
    plain = unicodedata.normalize("NFC", text).replace("’", "'")
    if LOOK_ALIKE_LETTERS.search(plain):
        # Such letters stand in for Latin ones, and the edits have their own reason to skip for that.
        plain = re.sub(r"[\u0400-\u04ff]", "", plain)
    pieces = _breaks().split(plain)
    english = sum(len(found) > 1 for found in pieces[1::2])
    foreign = ""
    for passage in _passages(pieces[::2]):
        if _is_foreign(passage, alone=not english):
            foreign += f"{passage} "
            if len(foreign) > _ENOUGH_TEXT:
                break
    if not foreign:
        return None
    subject = "part of the note" if english * 20 > len(plain.split()) else "the note"
    return f"{subject} reads as {_name(foreign)}, and the rules read only English"


@cache
def _breaks() -> re.Pattern[str]:
    lists = table("languages")
    english = alternatives([*lists["english"].split(), *lists["borrowed"]])
    return re.compile(rf"([.!?\n\"“”()]|\b{english}\b)", re.IGNORECASE)


def _passages(stretches: list[str]) -> Iterator[str]:
    """Yield the stretches that hold no plainly English word and no sentence's end, each once."""
    for stretch in dict.fromkeys(stretches):
        for start in range(0, len(stretch), _ENOUGH_TEXT):
            yield stretch[start : start + _ENOUGH_TEXT]


@cache
def _sure_words() -> dict[str, list[str]]:
    """Return the languages that use each word that an English note does not."""
    languages: dict[str, list[str]] = {}
    for code, words in table("languages")["sure"].items():
        for word in words.split():
            languages.setdefault(word, []).append(code)
    return languages


@cache
def _likely_words() -> frozenset[str]:
    return frozenset(table("languages")["likely"].split())


@cache
def _hinting() -> frozenset[str]:
    return _likely_words().union(_sure_words())


def _is_foreign(passage: str, *, alone: bool) -> bool:
    """Judge one passage. `alone` says that the note has no plainly English word anywhere."""
    # Most passages are a few words, or words of an English dictionary, which give no grounds for doubt.
    if not alone and passage.isascii():
        few = _ASCII_WORD.findall(passage.lower())
        is_short = len(few) < _CLAUSE or passage.count(" ") < _CLAUSE - 1
        if _hinting().isdisjoint(few) and (is_short or sum(map(is_english, few)) > len(few) * _MOSTLY):
            return False
    if _OTHER_SCRIPT.search(passage):
        return True
    # Words in capitals are abbreviations, unless they are long and all around them is in capitals.
    shouts = passage.isupper()
    words = [word.lower() if shouts and len(word) > 3 else word for word in _WORD.findall(passage)]
    sure = {word.lower() for word in words if not word.isupper()} & _sure_words().keys()
    if not sure:
        passage = _NAME_OR_SYMBOL.sub(" ", passage)
        words = _WORD.findall(passage)
    lower = [word for word in words if word.islower()]
    likely = {word.lower() for word in words if not word.isupper()} & _likely_words()
    hints = len(likely | {word for word in lower if _ACCENT.search(word)})
    if sure and (alone or len(sure) + hints > 1):
        needed = _ODDS["plain"]
    elif sure or (hints > 1 and len(lower) > 3) or (hints and alone and len(lower) > 1):
        needed = _ODDS["some"]
    elif alone and len(lower) > max(1, passage.count(",")):
        needed = _ODDS["slight"]
    elif len(lower) >= _CLAUSE:
        needed = _ODDS["none"]
    else:
        return False
    chances = dict(_detector().rank(passage))
    home = chances["en"] if sure else max(chances[code] for code in _AT_HOME)
    return bool(max(chances[code] for code in table("languages")["names"]) > needed * home)


def _name(passages: str) -> str:
    """Name the language. On a few words the detector confuses neighbours, so listed words narrow its choice."""
    names: dict[str, str] = table("languages")["names"]
    ranking = [(code, chance) for code, chance in _detector().rank(passages) if code in names]
    listed = Counter(code for word in _WORD.findall(passages.lower()) for code in _sure_words().get(word, ()))
    return names[max(ranking, key=lambda each: (each[1] > 0.9, listed[each[0]], each[1]))[0]]


@cache
def _detector() -> Any:
    import numpy as np
    from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier

    try:
        detector = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError:
        # The library unpacks its model into a temporary file, and a read-only container has none.
        model = np.load(io.BytesIO(lzma.decompress((MODEL_DIR / MODEL_FILE).read_bytes())))
        moves, rows = memoryview(model["nextmove"]), model["nextmove_row"].tolist()
        classes, output = model["classes"].tolist(), model["out_feat"].tolist()
        detector = LanguageIdentifier(
            model["ptc"], model["pc"], classes, moves, output, norm_probs=True, tk_row=rows
        )
    detector.set_languages([*_AT_HOME, *table("languages")["names"]])
    return detector
