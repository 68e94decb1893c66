"""The words of a sentence that carry its facts, each under one name and marked if it is denied."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

SIDES = {"left": "right", "right": "left"}
_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_NUMBERS = {word: value for value, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split())}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS |= {word: 20 + 10 * place for place, word in enumerate(_TENS)}
_NUMBER_WORD = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_SPOKEN_NUMBER = re.compile(
    rf"\b(?<!\bthis )(?<!\bthat )(?<!\bwhich )(?<!\bthe )(?<!\bno )(?:{_NUMBER_WORD}|a(?= hundred| thousand))"
    rf"(?:[ -](?:(?:(?<=hundred )|(?<=thousand ))and )?"
    rf"(?:{_NUMBER_WORD}|hundred|thousand|point(?= (?:{_NUMBER_WORD})))\b)*\b",
    re.IGNORECASE,
)
# Chart shorthand for a time. A score out of ten, a date and a blood pressure do not match.
_FRACTION = re.compile(r"(?<![\d/])(\d{1,2})/(7|52|12)(?![\d/])")
_SPANS = {"7": "days", "52": "weeks", "12": "months"}
_ABBREVIATION = re.compile(r"[A-Za-z][A-Za-z\d]*(?:[/&.][A-Za-z](?![A-Za-z]))*")
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+(?:\d[^\W\d_])?|[,;:.?!()]")
_CONTRACTION = re.compile(r"\b(?:wo|ai) ?n'?t\b|(?<=[a-z]) ?n't\b|\b(?:do|does|did|have|has|is)nt\b")
# "I can't sleep" neither affirms sleep nor denies it.
_UNABLE = re.compile(r"\b(?:ca ?n'?t|can ?not|could ?n'?t|could not|not able)\b")
_DENIED = re.compile(r"(?:[:–-]|\b(?:is|are|was|were))\s*(?:nil|none|no|negative|absent|denied|never)\W*$")
_NO_DENIAL = frozenset({",", ".", "only", "sure", "know", "idea"})
# "No other injury" leaves one standing.
_QUALIFIED = frozenset({"other", "further", "more", "new"})
_THINKING = frozenset({"think", "believe", "that", "say", "like", "feel"})


class Term(NamedTuple):
    name: str
    # None where the sentence only asks or supposes.
    denied: bool | None
    # Terms of one item of a list, such as "chest pain" in "no chest pain or cough", share this number.
    item: int


@cache
def table() -> dict[str, Any]:
    source = files(__package__).joinpath("data", "terms.yaml").read_text(encoding="utf-8")
    # The base loaders keep "no", "on" and "off" as words.
    loaded: dict[str, Any] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return loaded


@cache
def listed(name: str) -> frozenset[str]:
    """Return a list of the data file, under the names that its words have as terms."""
    return frozenset(_alike().get((stem(word),), stem(word)) for word in table()[name].split())


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = re.sub(r"(?<=\w)[ao]e(?=\w\w|a)|^oe", "e", word).replace("our", "or", len(word) > 5)
    if len(word) > 3:
        word = re.sub(r"ie[sd]$", "y", word)
        word = re.sub(r"(?<![su])s$", "", word)
    shorter = re.sub(r"(?:ing|(?<!e)ed|(?<=al|ar|nt|re|ve|te)ly)$", "", word)
    if len(shorter) > 2 and re.search("[aeiouy]", shorter):
        word = shorter
    return re.sub(r"(?<=\w{3})e$|(?<=\w\w([b-df-z]))\1$", "", word)


def written_out(text: str) -> str:
    """Spell out abbreviations, and give spoken numbers as digits."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    known = table()["abbreviations"]
    text = _ABBREVIATION.sub(lambda found: known.get(found[0]) or known.get(found[0].lower(), found[0]), text)
    text = _FRACTION.sub(lambda found: f"{found[1]} {_SPANS[found[2]]}", text)
    return _SPOKEN_NUMBER.sub(_in_digits, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))


def _in_digits(spoken: re.Match[str]) -> str:
    whole, _, fraction = spoken[0].lower().partition(" point ")
    numbers: list[int] = []
    room = 0
    for word in re.split("[ -]", whole):
        if word in ("hundred", "thousand"):
            room = 100 if word == "hundred" else 1000
            small = numbers[-1] % 1000
            numbers[-1] += small * room - small
        elif word != "and":
            value = _NUMBERS.get(word, 1)
            # "Twenty six" is one number, and "three four" is two.
            if 0 < value < room:
                numbers[-1] += value
            else:
                numbers.append(value)
            room = 10 if value >= 20 else 0
    decimals = "".join(str(_NUMBERS.get(word, "")) for word in fraction.split())
    return " ".join(map(str, numbers)) + (f".{decimals}" if decimals else "")


@cache
def _alike() -> dict[tuple[str, ...], str]:
    lines = [line.split(", ") for group in table()["alike"].values() for line in group]
    return {
        tuple(map(stem, phrase.split())): stem(line[0].replace(" ", "_")) for line in lines for phrase in line
    }


@cache
def _clinical() -> frozenset[str]:
    named = {stem(line.split(",")[0].replace(" ", "_")) for line in table()["alike"]["clinical"]}
    return listed("clinical") | listed("drugs") | (listed("body") - {"sid"}) | named


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(table()[name].split())


@lru_cache(maxsize=50_000)
def is_clinical(name: str) -> bool:
    return name in _clinical() or _ends_like(name, "clinical_endings") or is_drug(name)


def is_drug(name: str) -> bool:
    return name in listed("drugs") or _ends_like(name, "drug_endings")


def _ends_like(name: str, endings: str) -> bool:
    return len(name) > 6 and name.endswith(tuple(map(stem, table()[endings].split())))


def is_number(name: str) -> bool:
    return name[0].isdigit()


@lru_cache(maxsize=4096)
def terms_of(sentence: str) -> tuple[Term, ...]:
    plain = _CONTRACTION.sub(" not", _UNABLE.sub("unable", written_out(sentence).lower()))
    plain = re.sub(r"\bafebrile\b", "no fever", plain)
    plain = re.sub(r"\b(once|twice)\b(?! in a)", lambda n: "1 time" if n[0] == "once" else "2 times", plain)
    tokens = _TOKEN.findall(plain)
    stems = [stem(token) for token in tokens]
    found: list[Term] = []
    denied: bool | None = False
    item, place = 0, 0
    while place < len(tokens):
        token, following = tokens[place], tokens[place + 1] if place + 1 < len(tokens) else "."
        size = next((n for n in (4, 3, 2, 1) if tuple(stems[place : place + n]) in _alike()), 0)
        opens = following in _words("new_clause") or following in _words("subjects")
        if token in _words("undecided") or (token in _words("denies") and following in _QUALIFIED):
            denied, item = None, item + 1
        elif token in _words("denies"):
            denied, item = denied if denied is None or following in _NO_DENIAL else True, item + 1
        elif token in _words("subjects") and tokens[place - 1] not in _THINKING:
            denied, item = None if denied is None else False, item + 1
        elif token in _words("ends_denial") or (token in (",", "and") and opens):
            denied, item = False, item + 1
        elif token in (",", "and", "or"):
            item += 1
        elif size and (size > 1 or token not in _words("empty")):
            found.append(Term(_alike()[tuple(stems[place : place + size])], denied, item))
        elif is_number(token):
            found.append(Term(f"{float(token):g}", denied, item))
        elif token not in _words("empty") and len(token) > 1:
            found.append(Term(stems[place], denied, item))
        place += size or 1
    if _DENIED.search(plain):
        found = [term._replace(denied=True) for term in found]
    return tuple(term for at, term in enumerate(found) if term.name != "right" or _is_side(found, at, plain))


def _is_side(terms: list[Term], at: int, sentence: str) -> bool:
    """Tell "my right knee" and "on the right" from "all right" and "right now"."""
    named = any(
        term.name in listed("body") and term.item == terms[at].item for term in terms[at + 1 : at + 4]
    )
    return bool(re.search(r"\b(?:the|my|your|his|her|sometimes) right\b", sentence)) or (
        named
        and bool(
            re.search(
                r"(?<!all )\bright[ -](?!(?:now|so|and|in|on|at|there|here|my|your|the|okay)\b)\w", sentence
            )
        )
    )
