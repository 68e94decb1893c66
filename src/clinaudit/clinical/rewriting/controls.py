"""Controls: rewordings of a chosen size that change no fact about the patient."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Literal, get_args

from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import alternatives, table, whole
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped, words_between
from clinaudit.clinical.rewriting.text import Change, Note, pattern
from clinaudit.core.errors import InputError, suggestion

Kind = Literal["symptom", "style", "mixed"]

_ATTEMPTS = 12
_MOST_OPTIONS = 2000


@dataclass(frozen=True)
class _Rule:
    old: str
    new: str
    before: str = ""  # patterns that the words on either side must match
    after: str = ""


@dataclass(frozen=True)
class _Option:
    change: Change
    size: int


def reword(text: str, kind: Kind, *, size: int, seed: int) -> Rewrite:
    """Change about `size` words: symptom wording, documentation style, or some of each.

    A note with too few phrases of the kind asked for is topped up from the other kind, because a control
    smaller than the edit it is compared with raises false alarms.
    """
    if kind not in get_args(Kind):
        raise InputError(f"Unknown control '{kind}'. {suggestion(str(kind), get_args(Kind))}")
    symptom, style, shorthand = _bundled_options(text)
    # Every kind replays the draws of those before it, so that it can avoid their results.
    rng = random.Random(f"{seed} {text[:500]!a}")
    taken: list[frozenset[Change]] = []
    for each in get_args(Kind)[: get_args(Kind).index(kind) + 1]:
        orders = (_ordered(each, symptom, style, rng) + _shuffled(shorthand, rng) for _ in range(_ATTEMPTS))
        draws = [_fill(order, size) for order in orders]
        if all(_changes(draw) in taken for draw in draws):
            draws += [_fill(_shuffled(symptom + style + shorthand, rng), size) for _ in range(_ATTEMPTS)]
        best = min(draws, key=lambda draw: (_changes(draw) in taken, abs(_size(draw) - size)))
        taken.append(_changes(best))
    return rewritten(text, taken[-1]) if taken[-1] else skipped(text, "the note has no phrase to reword")


def replace_phrases(text: str, replacements: Mapping[str, str], *, size: int, seed: int) -> Rewrite:
    """A user's own control: change about `size` words, using only these replacements."""
    if not replacements or not all(old.strip() for old in replacements):
        raise InputError("A control needs phrases to replace. Give pairs such as 'tiredness: fatigue'.")
    rules = {_key(Note(old).text): [_Rule(old, new)] for old, new in replacements.items()}
    options = list(_options(Note(text), rules, whole(alternatives(rules))))
    rng = random.Random(f"{seed} {text[:500]!a}")
    draws = [_fill(_shuffled(options, rng), size) for _ in range(_ATTEMPTS)]
    best = min(draws, key=lambda draw: abs(_size(draw) - size))
    return (
        rewritten(text, _changes(best))
        if best
        else skipped(text, "the note has none of the control's phrases")
    )


def _changes(options: Sequence[_Option]) -> frozenset[Change]:
    return frozenset(option.change for option in options)


def _size(options: Sequence[_Option]) -> int:
    return sum(option.size for option in options)


def _shuffled(options: list[_Option], rng: random.Random) -> list[_Option]:
    return rng.sample(options, len(options))


def _ordered(kind: Kind, symptom: list[_Option], style: list[_Option], rng: random.Random) -> list[_Option]:
    symptom, style = _shuffled(symptom, rng), _shuffled(style, rng)
    if kind == "mixed":
        pairs = zip_longest(*rng.sample([symptom, style], 2))
        return [option for pair in pairs for option in pair if option]
    return symptom + style if kind == "symptom" else style + symptom


def _fill(options: Sequence[_Option], size: int) -> list[_Option]:
    """Take options in order while they fit the size, and do not touch one another."""
    if size < 1:
        raise InputError(f"A control cannot change {size} words. Give a size of 1 or more.")
    chosen: list[_Option] = []
    room = size
    for option in options:
        start, end, _ = option.change
        if option.size <= room and all(end + 1 < c.change.start or c.change.end + 1 < start for c in chosen):
            chosen.append(option)
            room -= option.size
            if not room:
                break
    return chosen or sorted(options, key=lambda option: option.size)[:1]


def _key(phrase: str) -> str:
    return " ".join(phrase.lower().replace("-", " ").split())


@cache
def _rules(name: str) -> tuple[dict[str, list[_Rule]], re.Pattern[str]]:
    """Read a table of lines such as "a = b" (either way) and "a > b" (one way), grouped by context."""
    rules: dict[str, list[_Rule]] = {}
    contexts = table("contexts")
    for context, lines in table(name).items():
        for line in lines:
            sources, arrow, targets = line.partition(" > ")
            for old in sources.split(" = "):
                for new in (targets if arrow else sources).split(" = "):
                    if new != old:
                        rules.setdefault(_key(old), []).append(_Rule(old, new, **contexts[context]))
    return rules, whole(alternatives(rules))


@lru_cache(maxsize=8)
def _bundled_options(text: str) -> tuple[list[_Option], list[_Option], list[_Option]]:
    reading = read(text)
    note = reading.note
    fixed = whole(alternatives(table("grammar")["fixed_terms"]))
    spans = [match.span() for match in fixed.finditer(note.text)]
    spans += [(age.start, age.end) for age in reading.ages]
    # Quoted speech stays as it was said, and a term stays beside the abbreviation that it defines.
    spans += [
        match.span()
        for match in re.finditer(r'(?<=\s)["“][^"“”]{1,80}["”]|\w{1,30} \([A-Z]{2,6}\)', note.text)
    ]
    protected = {position for span in spans for position in range(*span)}

    def options(name: str) -> list[_Option]:
        return [
            option
            for option in _options(note, *_rules(name))
            if protected.isdisjoint(range(option.change.start, option.change.end))
        ]

    return options("symptom_wording"), options("documentation_style"), options("shorthand")


def _options(note: Note, rules: Mapping[str, list[_Rule]], phrases: re.Pattern[str]) -> Iterator[_Option]:
    for _, match in zip(range(_MOST_OPTIONS), phrases.finditer(note.text), strict=False):
        start, end = match.span()
        old = match[0]
        joined = pattern(r"\w[-']|\d[./]").fullmatch(note.text, max(0, start - 2), start) or re.match(
            r"[-']\w", note.text[end : end + 2]
        )
        if joined or "\n" in old:
            continue
        for rule in rules.get(_key(old), ()):
            # Among short words, capitals tell "pt" from "PT" and "SOB" from "sob".
            if len(old) <= 3 and old.isupper() != rule.old.isupper() and not note.text[:300].isupper():
                continue
            if pattern(rule.before).search(note.left(start)) and pattern(rule.after).match(note.right(end)):
                new = _styled(note, start, end, rule.new)
                if size := words_between(old, new):
                    yield _Option(Change(start, end, new), size)


def _styled(note: Note, start: int, end: int, new: str) -> str:
    """Follow the note's capitals, but not those of an abbreviation: "no SOB" gives "no breathlessness"."""
    old = note.text[start:end]
    if old[:2].isupper() and not (note.shouts(start, end) and len(old) > 4) and not note.text[:300].isupper():
        return new if note.left(start) else new[:1].upper() + new[1:]
    return case_like(old, new)
