"""The written form of a name: what two spellings of the same words have in common."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from clinaudit.files.yaml import load_yaml

DATA = Path(__file__).parent / "data"

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ´′", "'"),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("*`\u00ad\u200b\u200e\u200f\u2060\ufeff", ""),
        "_": " ",
        "&": " and ",
    }
)
# A list's mark is not the 21 of "21-hydroxylase deficiency", nor the C of "C. difficile".
_LIST_MARK = re.compile(
    r"^(?:(?:[-•·▪]|#+) +|[•·▪]|\(?#?\d{1,2} ?(?:\.\)|\)|[.:](?!\d))|\(?#?(?:\d|10) ?- |#\d{1,2} |\(?[a-e]\) )\s*"
)
# Signs that carry meaning are words: HER2+ and HER2-, <5 cm, "?sepsis", "angina/reflux".
# The vowel signs of Indic scripts and Thai are letters here, though not to \w.
_WORD = re.compile(r"\d+(?:\.\d+)+|[\w\u0900-\u0eff]+|[+<>≤≥=%/?≠↑↓]|(?<=\w)-(?=$|[),;]| \w)|(?<=\()-(?=\))")
_ROMAN = re.compile(r"(x{0,1}(?:ix|iv|v?i{0,3}))([a-d]?)")
_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii"
_NUMBERS = {numeral: str(value) for value, numeral in enumerate(_NUMERALS.split(), 1)}


class _Spelling:
    def __init__(self) -> None:
        rules = load_yaml(DATA / "spelling.yaml")
        self.letters = str.maketrans(rules["letters"])
        self.words: dict[str, str] = rules["words"] | {
            f"{word}s": word for word in (*rules["eponyms"], *rules["countable"])
        }
        self.capitals = {word.lower(): word for word in rules["capitals"]}
        self.parts: dict[str, str] = rules["starts"] | rules["parts"]
        starts, parts = "|".join(rules["starts"]), "|".join(rules["parts"])
        self.part = re.compile(rf"^(?:{starts})|{parts}")
        self.prefix = re.compile(rf"\b({'|'.join(rules['prefixes'])}) (?=[a-z]{{2}})(?!(?:and|or)\b)")
        self.counted = frozenset(rules["counted"])
        self.number_words: dict[str, str] = rules["numbers"]
        self.glued = re.compile(rf"\b({'|'.join(rules['counted'])})(?=\d)")


_spelling = cache(_Spelling)


def tidy(mention: str) -> str:
    """Return the mention without list numbering, emphasis marks or odd spaces. Case and brackets stay."""
    text = " ".join(unicodedata.normalize("NFKC", mention.translate(_SIGNS)).split())
    while (mark := _LIST_MARK.match(text)) and mark.end() < len(text):
        text = text[mark.end() :]
    return text


@lru_cache(maxsize=1 << 16)
def name_key(mention: str) -> str:
    """Return lower-case words in US spelling, with arabic numerals and no possessives. No qualifier is lost."""
    spelling = _spelling()
    text = _without_accents(tidy(mention).casefold()).translate(spelling.letters)
    text = re.sub(r"(?<=\w)'s\b|'", "", text)
    text = re.sub(r"\bw/o\b", "without", text)
    text = re.sub(r"\bw/", "with ", text)
    text = re.sub(r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?", lambda dotted: dotted[0].replace(".", "") + " ", text)
    # A dash after a plain word separates; after a marker such as HER2 or Rh it means negative.
    text = re.sub(r"([a-z]{4}|\b(?:pre|non|sub|\d+))-(?!\w)", r"\1 ", text)
    words = ["negative" if word == "-" else word for word in _WORD.findall(spelling.glued.sub(r"\1 ", text))]
    spelled = [_number(word, before) or _us(word) for before, word in zip(["", *words], words, strict=False)]
    return spelling.prefix.sub(r"\1", " ".join(spelled))


def presentable(key: str) -> str:
    """Return a key as a reader expects it, with a capital first and on well-known abbreviations."""
    return capitalised(" ".join(_spelling().capitals.get(word, word) for word in key.split()))


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if text and text[0].isascii() else text


def _without_accents(text: str) -> str:
    if text.isascii():
        return text
    # Only on Latin letters: elsewhere a mark makes another letter, and it turns = into ≠.
    stripped = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", stripped)


@lru_cache(maxsize=1 << 16)
def _us(word: str) -> str:
    spelling = _spelling()
    return spelling.words.get(word) or spelling.part.sub(lambda part: spelling.parts[part[0]], word)


def _number(word: str, before: str) -> str | None:
    """Read a numeral. I, IV, V and X are numerals only after a word such as "type": not IV drug use, or fragile X."""
    spelling = _spelling()
    if before not in spelling.counted:
        return _NUMBERS[word] if word in ("ii", "iii", "vii", "viii") else None
    if (roman := _ROMAN.fullmatch(word)) and roman[1] in _NUMBERS:
        return _NUMBERS[roman[1]] + roman[2]
    return spelling.number_words.get(word)
