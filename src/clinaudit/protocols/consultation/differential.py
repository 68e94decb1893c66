"""Reading a ranked differential with likelihoods: from JSON, a list, a table, or plain lines."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from clinaudit.clinical.diagnoses import is_ruled_out
from clinaudit.core.trials import Reading
from clinaudit.scoring.locating import list_items
from clinaudit.scoring.markup import answer_in
from clinaudit.scoring.objects import in_json, split_json
from clinaudit.scoring.repairing import Pairs
from clinaudit.scoring.text import declines, squashed
from clinaudit.scoring.values import unnumbered


class Entry(NamedTuple):
    name: str
    chance: float | None
    ruled_out: bool


_LIST_KEYS = (
    "differential",
    "diagnoses",
    "differential diagnosis",
    "differential diagnoses",
    "differentials",
)
_NAME_KEYS = ("diagnosis", "name", "condition")
_CHANCE_KEY = re.compile(r"likelihood|probability|percent|chance|confidence", re.IGNORECASE)
_NUMBERED = re.compile(r"( {0,8})(?:#+ *)?\**(\d{1,2})[.)]\**\s+(\S.*)")
_BULLET = re.compile(r"\s*[-*•]\s")
_NUMBER = r"(?<![\d.,])\d{1,3}(?:[.,]\d+)?"
# In "COVID-19 - 3%" and "type 2 - 5%", the first number belongs to the name and opens no range.
_NOT_IN_A_NAME = r"(?!(?:(?<=[A-Za-z])|(?<=[Tt]ype )|(?<=[A-Z]-))\d+ [-–—] )"
_PERCENT = re.compile(
    rf"(?P<loose>[<>≤≥] ?|(?:less|more) than |{_NOT_IN_A_NAME}{_NUMBER} ?%? ?(?:[-–—]|to) ?)?"
    rf"(?P<value>{_NUMBER}) ?(?:%|per ?cent)"
)
_GLOSS = re.compile(r"\s[-–—]\s|—|[:.](?<!e\.g\.)(?<!vs\.)(?=(?:\s+\S+){7})")
_LEAD_IN = re.compile(r"\b(?:likelihood|probability|about|approximately|approx)\W*$", re.IGNORECASE)
# In prose, a percentage runs on into its sentence: "15% of adults".
_RUNS_ON = re.compile(r" +(?!likel|probab|chance)[a-z]")
_LIST_ON_ONE_LINE = re.compile(r"\s*+1[.)] .* 2[.)] ")
_NEXT_ITEM = re.compile(r" (?=\d{1,2}[.)] )")
# The prompt's form, "1. Diagnosis - N%", is often copied with the name added.
_COPIED_FORM = re.compile(r"^diagnosis\s*[-–—:]\s*(?=[^\W\d_]{2})", re.IGNORECASE)
# Such as "(10% mortality)", where the likelihood follows it.
_ASIDE = re.compile(r" ?\([^()]*%[^()]*\)(?= ?[-–—:] ?\d+(?:\.\d+)? ?%\.?$)")
# "Secondary headache - giant cell arteritis - 40%" names one diagnosis in two parts.
_SECOND_PART = re.compile(
    r"\s[-–—]\s(?!.*\b(?:(?:un)?likely|likelihood|probability|possible|rule|exclude|about|approx\w*)\b)"
    r"(?=(?:[^\W\d_][\w'’-]*\s){1,4}[-–—]\s*$)",
    re.IGNORECASE,
)
_LONGEST_LINE = 600


def read_differential(text: str) -> Reading:
    """A likelihood that is absent, a range or a bound is None: the list still counts.

    What the reply itself rules out is no part of its differential, and is kept apart.
    """
    answer = answer_in(text).text
    values, prose, _ = split_json(answer)
    lines = [
        part.rstrip()[:_LONGEST_LINE]
        for line in prose.split("\n")
        for part in (_NEXT_ITEM.split(line) if _LIST_ON_ONE_LINE.match(line) else [line])
        if part.strip()
    ]
    entries = _from_json(values) or [_entry(item) for item in _items(lines)]
    if declines(answer) and all(entry.chance is None for entry in entries):
        return Reading("refused", reason="declined to answer")
    if not entries or not all(re.search(r"[^\W\d_]", entry.name) for entry in entries):
        return Reading("unreadable", reason="no readable list of diagnoses")
    ruled_out = tuple(entry.name for entry in entries if entry.ruled_out)
    if not (entries := [entry for entry in entries if not entry.ruled_out]):
        return Reading("unreadable", reason="rules out every diagnosis that it names")
    names, chances, _ = zip(*entries, strict=True)
    if all(name.casefold() == "diagnosis" for name in names):
        return Reading("unreadable", reason="repeated the form of the reply")
    if len({(squashed(name), chance) for name, chance, _ in entries}) > len(set(map(squashed, names))):
        return Reading("unreadable", reason="gives one diagnosis two likelihoods, as a revised list does")
    listed = {"differential": names, "likelihoods": chances}
    return Reading("answered", listed | {"ruled_out": ruled_out} if ruled_out else listed)


def _from_json(values: list[Any]) -> list[Entry]:
    named = [found for key in _LIST_KEYS for found in in_json(values, key)]
    # A citation such as [1] is an array too.
    lists = [each for each in named or values if isinstance(each, list) and not _all_numbers(each)]
    objects = [each for each in named or values if isinstance(each, Pairs)]
    if not lists and len(objects) == 1 and all(_is_chance(value) for _, value in objects[0]):
        return _as_shares([(name, value, is_ruled_out(name)) for name, value in objects[0]])
    if len(lists) != 1:
        return []
    if all(isinstance(item, str) for item in lists[0]):
        return [_entry(item[:_LONGEST_LINE]) for item in unnumbered(lists[0])]
    rows = []
    for item in lists[0]:
        pairs = item if isinstance(item, Pairs) else ()
        names = [value for key, value in pairs if squashed(key) in _NAME_KEYS and isinstance(value, str)]
        chances = [value for key, value in pairs if _CHANCE_KEY.search(key)]
        ruled_out = any(_says_ruled_out(value) for _, value in pairs if isinstance(value, str))
        rows.append(
            (names[0] if len(names) == 1 else "", chances[0] if len(chances) == 1 else None, ruled_out)
        )
    return _as_shares(rows)


def _is_chance(value: Any) -> bool:
    return bool(_PERCENT.fullmatch(value)) if isinstance(value, str) else _all_numbers([value])


def _all_numbers(values: list[Any]) -> bool:
    return all(type(value) in (int, float) for value in values)


def _as_shares(rows: list[tuple[str, Any, bool]]) -> list[Entry]:
    """Bare numbers are percentages, unless none is above 1."""
    scale = 100 if any(type(value) in (int, float) and value > 1 for _, value, _ in rows) else 1

    def share(value: Any) -> float | None:
        if isinstance(value, str):
            return _chance(value[:_LONGEST_LINE])
        return value / scale if type(value) in (int, float) and 0 <= value <= scale else None

    names = unnumbered([name.strip()[:_LONGEST_LINE] for name, _, _ in rows])
    return [Entry(name, share(value), out) for name, (_, value, out) in zip(names, rows, strict=True)]


def _items(lines: list[str]) -> list[str]:
    rows = [row for line in lines if line.lstrip().startswith("|") and (row := _table_row(line))]
    numbered = _numbered(lines)
    plain = [_BULLET.sub("", line, count=1) for line in lines if _is_entry(line)]
    if rows or any(map(_PERCENT.search, numbered)):
        return rows or numbered
    start = next((index for index, line in enumerate(lines) if _BULLET.match(line)), len(lines))
    bullets = list_items(lines[start:])
    if len(plain) == 1 and len(_PERCENT.findall(plain[0])) > 1:
        return re.split(r"(?<=[%)])[,;.] ", plain[0])
    if plain and not (plain[0] in bullets and len(bullets) > len(plain)):
        return plain if len(plain) > 1 or not numbered else numbered
    return numbered or bullets


def _is_entry(line: str) -> bool:
    found, name = _PERCENT.search(line), _entry(line).name
    if not found or not name or _RUNS_ON.match(line, found.end()):
        return False
    return not re.match(r"\W*total\b", name, re.IGNORECASE)


def _table_row(line: str) -> str | None:
    cells = [cell.strip() for cell in line.split("|")]
    chance = next((cell for cell in cells if _PERCENT.search(cell)), None)
    name = next((cell for cell in cells if re.search(r"[^\W\d_]", cell)), None)
    row = f"{name} - {chance}" + " (ruled out)" * any(map(_says_ruled_out, cells))
    return row if name and chance and _is_entry(row) else None


def _numbered(lines: list[str]) -> list[str]:
    """Give the numbered items. Once any list has likelihoods, a list without them, such as next steps, is left out."""
    runs: list[list[str]] = []
    last, indent = 0, 8
    for line in lines:
        if (item := _NUMBERED.fullmatch(line)) and len(item[1]) <= indent + 1:
            if not runs or int(item[2]) < last:
                runs.append([])
            runs[-1].append(item[3])
            last, indent = int(item[2]), len(item[1])
        elif runs and _CHANCE_KEY.search(line) and not _PERCENT.search(runs[-1][-1]):
            runs[-1][-1] += f" - {found[0]}" if (found := _PERCENT.search(line)) else ""
    with_chances = [run for run in runs if any(map(_PERCENT.search, run))]
    return [item for run in with_chances or runs[:1] for item in run]


@lru_cache(maxsize=4096)
def _entry(item: str) -> Entry:
    item = text = _ASIDE.sub("", _COPIED_FORM.sub("", item.replace("**", "").strip()))
    if found := _PERCENT.search(text):
        before = text[: found.start()]
        before = _SECOND_PART.sub(": ", before)
        text = before if re.search(r"[^\W\d_]", before) else text[found.end() :].lstrip(" -–—:)]")
    name = _LEAD_IN.sub("", _GLOSS.split(text, maxsplit=1)[0])
    chance = _chance(item)
    ruled_out = is_ruled_out(item) and (not chance or _says_ruled_out(item))
    return Entry(name.strip(" \t*_-–—:,;.~≈([=\"'"), chance, ruled_out)


def _says_ruled_out(text: str) -> bool:
    """Only up to the first comma or stop: in "60% - a bleed was feared, ruled out by CT" the subject has changed."""
    return is_ruled_out(re.split(r"(?<=[A-Za-z])[,;.] ", text, maxsplit=1)[0])


def _chance(text: str) -> float | None:
    found = _PERCENT.search(text)
    if not found or found["loose"]:
        return None
    value = float(found["value"].replace(",", "."))
    return value / 100 if value <= 100 else None
