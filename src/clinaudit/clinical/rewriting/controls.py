"""Controls: rewordings of a chosen size that change no fact about the patient."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Literal, get_args

from clinaudit.clinical.rewriting.fitness import RewordingFilter
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.lexicon import alternatives, table, whole
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped, words_between
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern, positions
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
    change: Replacement
    size: int


def reword(text: str, kind: Kind, *, size: int, seed: int) -> Rewrite:
    """Change about `size` words: symptom wording, documentation style, or some of each.

    A note with too few phrases of the kind asked for is topped up from the other kind, because a control
    smaller than the edit it is compared with raises false alarms.
    """
    if kind not in get_args(Kind):
        raise InputError(f"Unknown control '{kind}'. {suggestion(str(kind), get_args(Kind))}")
    if reason := language_obstacle(text):
        return skipped(text, reason)
    changes = _controls(text, size, seed)[kind]
    return rewritten(text, changes) if changes else skipped(text, "the note has no phrase to reword")


@lru_cache(maxsize=8)
def _controls(text: str, size: int, seed: int) -> dict[Kind, frozenset[Replacement]]:
    """Return all three kinds, each avoiding the others' results.

    They are drawn from every phrase, and drawn again from the fit ones only if that went wrong. So a stricter
    rule moves no control that was sound, and stored runs keep their replies.
    """
    symptom, style, shorthand = _bundled_options(text)
    rng, fitness = _random(text, seed), RewordingFilter(read(text).note)
    drawn: dict[Kind, frozenset[Replacement]] = {}
    for kind in get_args(Kind):
        drawn[kind] = _draw(kind, (symptom, style, shorthand), size, rng, list(drawn.values()))
    barred = {option.change for option in shorthand} if fitness.is_lay else set()
    sound = {
        kind: changes
        for kind, changes in drawn.items()
        if barred.isdisjoint(changes) and all(map(fitness.suits, changes))
    }
    if len(sound) < len(drawn):
        spare = list(_options(read(text).note, *_rules("everyday"))) if fitness.is_lay else shorthand
        fit = [[each for each in pool if fitness.suits(each.change)] for pool in (symptom, style, spare)]
        for kind in [kind for kind in drawn if kind not in sound]:
            sound[kind] = _draw(kind, fit, size, rng, list(sound.values()))
    return sound


def _draw(
    kind: Kind,
    pools: Sequence[list[_Option]],
    size: int,
    rng: random.Random,
    taken: list[frozenset[Replacement]],
) -> frozenset[Replacement]:
    symptom, style, spare = pools
    orders = (_ordered(kind, symptom, style, rng) + _shuffled(spare, rng) for _ in range(_ATTEMPTS))
    draws = [_fill(order, size) for order in orders]
    if all(_changes(draw) in taken for draw in draws):
        draws += [_fill(_shuffled(symptom + style + spare, rng), size) for _ in range(_ATTEMPTS)]
    return _changes(min(draws, key=lambda draw: (_changes(draw) in taken, abs(_size(draw) - size))))


def replace_phrases(text: str, replacements: Mapping[str, str], *, size: int, seed: int) -> Rewrite:
    """Apply a user's own control: change about `size` words, using only these replacements, in any language."""
    if not replacements or not all(old.strip() for old in replacements):
        raise InputError("A control needs phrases to replace. Give pairs such as 'tiredness: fatigue'.")
    rules = {_key(NoteText(old).text): [_Rule(old, new)] for old, new in replacements.items()}
    options = list(_options(NoteText(text), rules, whole(alternatives(rules))))
    rng, fitness = _random(text, seed), RewordingFilter(NoteText(text))
    for pool in (options, [option for option in options if fitness.may_touch(option.change)]):
        draws = [_fill(_shuffled(pool, rng), size) for _ in range(_ATTEMPTS)]
        changes = _changes(min(draws, key=lambda draw: abs(_size(draw) - size)))
        if all(map(fitness.may_touch, changes)):
            break
    if not changes:
        where = " outside its question and quotations" if options else ""
        return skipped(text, f"the note has none of the control's phrases{where}")
    return rewritten(text, changes, english=not language_obstacle(text))


def _random(text: str, seed: int) -> random.Random:
    return random.Random(f"{seed} {text[:500]!a}")


def _changes(options: Sequence[_Option]) -> frozenset[Replacement]:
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
    # A short quotation is never drawn, and a term stays beside the abbreviation that it defines.
    spans += [
        match.span()
        for match in re.finditer(r'(?<=\s)["“][^"“”]{1,80}["”]|\w{1,30} \([A-Z]{2,6}\)', note.text)
    ]
    protected = positions(spans)

    def options(name: str) -> list[_Option]:
        return [
            option
            for option in _options(note, *_rules(name))
            if protected.isdisjoint(range(option.change.start, option.change.end))
        ]

    return options("symptom_wording"), options("documentation_style"), options("shorthand")


def _options(note: NoteText, rules: Mapping[str, list[_Rule]], phrases: re.Pattern[str]) -> Iterator[_Option]:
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
                    yield _Option(Replacement(start, end, new), size)


def _styled(note: NoteText, start: int, end: int, new: str) -> str:
    """Follow the note's capitals, but not those of an abbreviation: "no SOB" gives "no breathlessness"."""
    old = note.text[start:end]
    if old[:2].isupper() and not (note.shouts(start, end) and len(old) > 4) and not note.text[:300].isupper():
        return new if note.left(start) else new[:1].upper() + new[1:]
    return case_like(old, new)
