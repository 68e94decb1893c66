"""Controls: rewordings of a chosen size that change no fact about the patient."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Literal, get_args

from clinaudit.clinical.rewriting.fitness import RewordingFilter
from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.lexicon import find, table
from clinaudit.clinical.rewriting.own_words import added_remark, statements
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped, words_between
from clinaudit.clinical.rewriting.rewordings import Rewordings, bundled_rewordings
from clinaudit.clinical.rewriting.text import NoteText, Replacement, note_text
from clinaudit.core.errors import InputError, suggestion

Kind = Literal["symptom", "style", "mixed"]
# A change, and how many words it changes.
Option = tuple[Replacement, int]
Changes = frozenset[Replacement]

_ATTEMPTS = 12
_PLACES_FOR_REMARKS = 2
_DEFINITION = re.compile(r" \([A-Z]{2,6}\)")


class _Pool:
    """One table's places in a note. Each is judged when it is first drawn, since a long note has thousands."""

    def __init__(
        self,
        note: NoteText,
        rewordings: Rewordings,
        fitness: RewordingFilter,
        fitted: Callable[[Replacement], Replacement | None],
    ) -> None:
        self._note, self._rewordings, self._fitted = note, rewordings, fitted
        self._places = [place for place in rewordings.places(note) if fitness.may_touch(*place)]
        self._judged: dict[tuple[int, int], list[Option]] = {}

    def drawn(self, rng: random.Random) -> Iterator[Option]:
        places = list(self._places)
        while places:
            chosen = rng.randrange(len(places))
            places[chosen], places[-1] = places[-1], places[chosen]
            options = self._options(places.pop())
            yield from rng.sample(options, len(options)) if len(options) > 1 else options

    def _options(self, place: tuple[int, int]) -> list[Option]:
        if place not in self._judged:
            old = self._note.text[slice(*place)]
            changes = filter(None, map(self._fitted, self._rewordings.at(self._note, *place)))
            self._judged[place] = [(each, size) for each in changes if (size := words_between(old, each.new))]
        return self._judged[place]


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


def replace_phrases(text: str, replacements: Mapping[str, str], *, size: int, seed: int) -> Rewrite:
    """Apply a user's own control: change about `size` words, using only these replacements, in any language."""
    if not replacements or not all(old.strip() for old in replacements):
        raise InputError("A control needs phrases to replace. Give pairs such as 'tiredness: fatigue'.")
    note, rewordings, rng = note_text(text), Rewordings.of(replacements), _random(text, seed)
    pool = _Pool(note, rewordings, RewordingFilter(note), lambda change: change)
    if not (changes := _nearest((pool.drawn(rng) for _ in range(_ATTEMPTS)), size, [])):
        where = " outside its question and quotations" if rewordings.places(note) else ""
        return skipped(text, f"the note has none of the control's phrases{where}")
    return rewritten(text, changes, english=not language_obstacle(text))


@lru_cache(maxsize=8)
def _controls(text: str, size: int, seed: int) -> dict[Kind, Changes]:
    """Return all three kinds, each avoiding the others' results."""
    reading, rng = read(text), _random(text, seed)
    note, fitness = reading.note, RewordingFilter(reading.note)
    fitness.fix([match.span() for match in find(note, "grammar.fixed_terms")])
    fitness.fix([(age.start, age.end) for age in reading.ages])
    # A term stays beside the abbreviation that it defines.
    fitness.fix([(max(0, found.start() - 1), found.end()) for found in _DEFINITION.finditer(note.text)])

    @lru_cache
    def pool(name: str) -> _Pool:
        return _Pool(note, bundled_rewordings(name), fitness, fitness.fitted)

    def spare() -> Iterator[Option]:
        yield from pool("plain_wording").drawn(rng)
        if fitness.is_lay or fitness.uses_shorthand:
            yield from pool("everyday" if fitness.is_lay else "shorthand").drawn(rng)
        yield from _remarks(note, rng)

    def order(kind: Kind, attempt: int) -> Iterator[Option]:
        pools = [pool("symptom_wording").drawn(rng), pool("documentation_style").drawn(rng)]
        if attempt >= _ATTEMPTS:
            # The kinds' own phrases have given nothing that fits and is new.
            return _alternating(rng.sample([*pools, spare()], 3))
        own = (
            _alternating(rng.sample(pools, 2))
            if kind == "mixed"
            else chain(*pools[:: 1 if kind == "symptom" else -1])
        )
        return chain(own, spare())

    drawn: dict[Kind, Changes] = {}
    for kind in get_args(Kind):
        orders = (order(kind, attempt) for attempt in range(2 * _ATTEMPTS))
        drawn[kind] = _nearest(orders, size, list(drawn.values()))
    return drawn


def _remarks(note: NoteText, rng: random.Random) -> Iterator[Option]:
    """Yield remarks that say nothing, for a patient's words that are too few to reword."""
    remarks, places = table("voice")["empty_remarks"], statements(note)
    first, second = rng.sample(remarks, len(remarks)), rng.sample(remarks, len(remarks))
    pairs = [f"{one} {other}" for one, other in zip(first, second, strict=True) if one != other]
    # Each place takes the longest that still fits the size, from its own share of them.
    for number, place in enumerate(places[::-1][:_PLACES_FOR_REMARKS]):
        share = [each for listed in (pairs, first) for each in listed[number::_PLACES_FOR_REMARKS]]
        for remark in sorted(share, key=lambda each: -each.count(" ")):
            yield added_remark(note, place, remark), len(remark.split())


def _random(text: str, seed: int) -> random.Random:
    return random.Random(f"{seed} {text[:500]!a}")


def _alternating(pools: Sequence[Iterator[Option]]) -> Iterator[Option]:
    return filter(None, chain.from_iterable(zip_longest(*pools)))


def _nearest(orders: Iterable[Iterator[Option]], size: int, taken: list[Changes]) -> Changes:
    """Return the first draw that has the size and is new, or else the nearest to it."""
    if size < 1:
        raise InputError(f"A control cannot change {size} words. Give a size of 1 or more.")
    best: tuple[tuple[bool, int], Changes] | None = None
    for order in orders:
        changes, missed = _fill(order, size)
        if best is None or (changes in taken, missed) < best[0]:
            best = (changes in taken, missed), changes
        # Another order cannot help a draw that ran out of phrases far short of the size.
        if not best[0][0] and (not best[0][1] or missed > _ATTEMPTS):
            break
    return best[1] if best else frozenset()


def _fill(options: Iterator[Option], size: int) -> tuple[Changes, int]:
    """Take options in order while they fit the size and do not touch one another, and say how far off that ends."""
    chosen, touched, room, too_large = [], set[int](), size, []
    for change, words in options:
        if words > room:
            too_large.append((words, change))
        elif touched.isdisjoint(range(change.start - 1, change.end + 2)):
            chosen.append(change)
            touched.update(range(change.start, change.end + 1))
            if not (room := room - words):
                break
    if not chosen and too_large:
        words, change = min(too_large)
        return frozenset([change]), words - size
    return frozenset(chosen), room
