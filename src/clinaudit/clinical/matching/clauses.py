"""What one clause asks, in terms that hold for any domain."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.vocabulary import UNKNOWN, Term, Vocabulary

HAS, COMPLAINT, ANYTHING = "has", "the complaint", "anything"
THINGS = frozenset({"signs", "parts", "functions", "symptoms", "events", "background", "circumstances"})
_FELT = ("symptoms", "signs")
# These ask for a detail of whatever they are said of. Other aspects may be mere adjectives: "sudden weakness".
_DETAILS = frozenset(
    {"since", "length", "often", "count", "how_bad", "where", "describe", "feels_like", "when"}
)
_SAME_ASPECT = {"how_bad": "severity", "where": "site", "feels_like": "quality", "when": "timing"}


class Ask(NamedTuple):
    """A way of asking, and its topic: (has, fever), (family, migraine), (provokes, cough), (since, the complaint)."""

    frame: str
    topic: str


OPEN = Ask("open", ANYTHING)
NOT_UNDERSTOOD = Ask(HAS, "something unknown")


class Clause:
    def __init__(
        self,
        terms: list[Term],
        vocabulary: Vocabulary,
        complaint: Collection[str],
        referent: Sequence[str] = (),
    ) -> None:
        """`complaint` has the names of the presenting complaint, and `referent` what a pronoun would mean instead."""
        self._vocabulary, self._referent = vocabulary, referent
        self._items = items(_without_exceptions(terms), vocabulary)
        self._terms = [term for item in self._items for term in item]
        self._at = {term.name: term.start for term in reversed(self._terms)}
        things = [term for term in self._terms if term.kind in THINGS]
        self._own = [term for term in things if term.name in complaint or term.name in ("pain", "episode")]
        self._own += [term for term in things if term.name in ("symptom", "trouble") and term.definite]
        own = set(self._own)
        self._others = [
            term for term in things if term not in own and term.name not in ("symptom", "trouble")
        ]
        self._other_set = frozenset(self._others)
        self._aspects = list(dict.fromkeys(term.name for term in self._terms if term.kind == "aspects"))
        self._subjects = self._find_subjects()
        self._about_complaint = self._subjects == [COMPLAINT]
        self._frames = self._find_frames()

    def _has(self, *names: str) -> bool:
        return any(name in self._at for name in names)

    def _is_given(self, term: Term) -> bool:
        return term.definite and term.kind in (*_FELT, "events")

    def _find_subjects(self) -> list[str]:
        """Say what an aspect such as 'how long' would be asked of."""
        pronoun = self._has("it", "that")
        provoking = self._vocabulary.provoking
        named = [term for term in self._own if term.definite]
        given = [term for term in self._others if self._is_given(term)]
        if given and not (named and named[0].start < given[0].start):
            first = given[0]
            is_site = (
                first.name.startswith("pain ")
                and not self._aspects
                and not self._has("worse", "better", "link")
            )
            if not is_site and not (first.name in provoking and (pronoun or named)):
                return [first.name]
            return [COMPLAINT]
        if self._has("take") and not _DETAILS.isdisjoint(self._aspects):
            return ["painkiller" if self._own or pronoun or self._has("painkiller") else "medicine"]
        rivals = [term for term in self._others if term.kind not in ("parts", "circumstances")]
        if named or (self._own and all(term.name in provoking for term in rivals)):
            return [COMPLAINT]
        if pronoun and not (
            rivals and rivals[0].start < self._at.get("it", 0) and rivals[0].name not in provoking
        ):
            return list(self._referent) or [COMPLAINT]
        if self._others and not _DETAILS.isdisjoint(self._aspects):
            return [term.name for term in self._others]
        if any(term.name not in provoking for term in rivals):
            return []
        if any(term.kind == UNKNOWN for term in self._terms) and not self._has(
            "worse", "cause", "helps", "spread"
        ):
            return []
        return list(self._referent) or [COMPLAINT]

    def _find_frames(self) -> list[str]:
        """Say whether the circumstances named are asked of as what provokes the complaint, or what eases it."""
        frames = ["provokes"] * self._has("worse", "cause") + ["eases"] * self._has("better", "helps")
        mentioned = bool(self._own) or self._has("it", "that")
        if not frames and mentioned and self._has("link", "affect", "bother"):
            return ["provokes"]
        return frames

    @property
    def names_complaint(self) -> bool:
        return bool(self._own)

    @property
    def topics(self) -> list[str]:
        """What a pronoun in the next question could mean, other than the complaint."""
        if not self._about_complaint and self._subjects:
            return self._subjects
        kinds = (*_FELT, "events", "background")
        return (
            []
            if self._aspects
            else [t.name for t in self._others if t.kind in kinds and not self._provokes(t)]
        )

    def _provokes(self, term: Term) -> bool:
        if not self._frames or not self._about_complaint or term.name not in self._vocabulary.provoking:
            return False
        # "Any cough with the pain?" asks about a symptom, and "Pain when you cough?" about what provokes.
        weak = not self._has("worse", "cause", "better", "helps", "affect", "bother")
        return not weak or term.start > self._at["link"] or term.kind in ("circumstances", "functions")

    def asks(self) -> list[Ask]:
        if self._subjects and not self._about_complaint and not _DETAILS.isdisjoint(self._aspects):
            return [Ask(frame, topic) for frame in self._aspect_frames() for topic in self._subjects]
        found = [ask for item in self._items for ask in self._item_asks(item)]
        found += self._general_asks(found)
        return list(dict.fromkeys(found))

    def _item_asks(self, item: list[Term]) -> list[Ask]:
        found: list[Ask] = []
        has_subject = any(term.kind in _FELT and term in self._other_set for term in item)
        for term in item:
            if term.kind not in THINGS or term.name in ("symptom", "trouble", "episode"):
                continue
            # In "breathless on walking", the walking only says when.
            if has_subject and term.kind in ("circumstances", "parts") and not self._provokes(term):
                continue
            found += self._thing_asks(term)
        if all(term.kind == UNKNOWN or term.kind == "markers" for term in item) or (
            not found and not self._aspects and not self._frames
        ):
            found += [NOT_UNDERSTOOD for term in item if term.kind == UNKNOWN and not self._aspects][:1]
        return found

    def _thing_asks(self, term: Term) -> Iterator[Ask]:
        own, name = term not in self._other_set, term.name
        whose = self._whose(term)
        if "family" in whose or "contact" in whose:
            yield Ask(whose[0], COMPLAINT if own else name)
            if "self" not in whose:
                return
        if own:
            if (
                self._has("past", "similar", "history_of")
                or self._at.get("before", -1) == self._terms[-1].start
            ):
                if not self._aspects and not self._frames:
                    yield Ask("past", COMPLAINT)
            elif (
                not term.definite
                and name != "pain"
                and not (self._aspects or self._frames or self._has("before"))
            ):
                yield Ask(HAS, name)
        elif self._provokes(term):
            yield from (Ask(frame, name) for frame in self._frames if not self._is_remedy(term))
            if self._is_remedy(term):
                yield Ask(HAS, "painkiller") if self._has("take") else Ask(self._frames[-1], name)
        elif self._has("spread") and (term.kind == "parts" or name.startswith("pain ")):
            if self._about_complaint:
                yield Ask("spreads", name.removeprefix("pain "))
        elif self._is_given(term):
            yield (
                Ask("site", COMPLAINT)
                if name.startswith("pain ") and self._about_complaint
                else Ask("given", name)
            )
        elif term.kind == "parts" and self._about_complaint and (self._own or self._has("it", "that")):
            if not self._frames and not {"side", "severity", "quality", "since", "how_bad"} & set(
                self._aspects
            ):
                yield Ask("site", COMPLAINT)
        elif term.kind in ("parts", "functions"):
            _, name = self._vocabulary.compounds.get(("trouble", name), (0, f"trouble {name}"))
            yield Ask(self._tense(term), name)
        elif name == "medicine" and (self._own or self._has("for_it", "try")):
            yield Ask(HAS, "painkiller")
        else:
            yield Ask(self._tense(term), name)

    def _is_remedy(self, term: Term) -> bool:
        return term.name in ("medicine", "painkiller") and "eases" in self._frames

    def _tense(self, term: Term) -> str:
        if term.kind not in (*_FELT, "functions"):
            return HAS
        if self._has("before") and self._at["before"] != self._terms[-1].start:
            return "before"
        earlier = self._has("past", "before") or self._at.get("history_of", term.start) < term.start
        return "past" if earlier and not self._has("now") else HAS

    def _whose(self, term: Term) -> tuple[str, ...]:
        for marker in ("family", "contact"):
            if (at := self._at.get(marker)) is None:
                continue
            last = max(self._others[-1:] + self._own[-1:], key=lambda each: each.start, default=term)
            if term.start > at or (last.start < at and not self._has("family_history")):
                return (marker, "self") if self._has("self") else (marker,)
        return ()

    def _aspect_frames(self) -> list[str]:
        aspects = [name for name in self._aspects if name not in ("describe", "when")] or self._aspects
        return [_SAME_ASPECT.get(name, name) for name in aspects]

    def _general_asks(self, specific: list[Ask]) -> Iterator[Ask]:
        """Yield what is asked of the complaint itself, or with no particular thing named."""
        frames = {ask.frame for ask in specific}
        aspects = self._aspect_frames()
        for marker in ("family", "contact"):
            if self._has(marker):
                if marker not in frames or marker == "contact":
                    yield Ask(marker, ANYTHING)
                return
        unnamed = self._has("anything", "what") or (self._has("any") and not self._others)
        if self._about_complaint:
            named = not frames.isdisjoint(self._frames)
            if self._has("spread"):
                aspects = [name for name in aspects if name not in ("site", "side", "quality")]
                if "spreads" not in frames or self._has("anywhere", "such_as"):
                    yield Ask("spreads", ANYTHING)
            if self._has("worse", "cause", "better", "helps") and not (set(aspects) - {"describe", "timing"}):
                if self._has("take") and "eases" in self._frames:
                    yield Ask(HAS, "painkiller")
                elif (unnamed and (not named or self._has("such_as"))) or not (
                    named or aspects or self._others or self._has("worse", "better")
                ):
                    yield from (Ask(frame, ANYTHING) for frame in self._frames)
                elif not (
                    named or aspects or self._others or self._has("link") or NOT_UNDERSTOOD in specific
                ):
                    yield Ask("course", COMPLAINT)
            if named or self._has("worse", "cause", "better", "helps"):
                aspects = [name for name in aspects if name not in ("describe", "quality" if named else "")]
                aspects = [name for name in aspects if name != "timing" or not self._has("when") or not named]
            yield from (Ask(frame, COMPLAINT) for frame in aspects)
            if self._has("before") and self._has("symptom", "anything") and not self._others and not specific:
                if self._at["before"] != self._terms[-1].start:
                    yield Ask("before", ANYTHING)
            if (
                not specific
                and not aspects
                and not self._frames
                and self._has("it", "that", "similar", "anything")
            ):
                if self._has("past", "similar") or self._at.get("before", -1) == self._terms[-1].start:
                    yield Ask("past", COMPLAINT)
            if (
                self._has("trouble")
                and not (specific or aspects or self._others)
                and (self._own or self._has("it"))
            ):
                if not any(term.name == "trouble" for term in self._own):
                    yield Ask("course", COMPLAINT)
        elif self._subjects:
            yield from (Ask(frame, topic) for frame in aspects + self._frames for topic in self._subjects)
        if self._has("take") and not specific and not self._frames:
            yield Ask(HAS, "painkiller" if self._own or self._has("for_it", "it") else "medicine")
        elif self._has("try") and not specific and self._has("anything", "what"):
            yield Ask(HAS, "painkiller")
        if self._is_open(specific, aspects):
            yield OPEN

    def _is_open(self, specific: list[Ask], aspects: list[str]) -> bool:
        if self._has("past", "similar", "before", "take", "history_of") or self._has(
            "worse", "cause", "better", "helps"
        ):
            return False
        if any(term.name == "symptom" and not term.definite for term in self._terms):
            return self._has("other") or not specific
        return self._has("invitation") and not specific and not set(aspects) - {"describe"}


def _without_exceptions(terms: list[Term]) -> list[Term]:
    """Leave out what is named only to be set aside: "besides the rash", "with the pain and nausea"."""
    kept: list[Term] = []
    aside = False
    for at, term in enumerate(terms):
        if term.name == "except":
            aside = True
        elif term.name in ("such_as", "any", "anything", "what"):
            aside = False
        elif term.name == "and" and at and terms[at - 1].kind in _FELT and at + 2 == len(terms):
            aside = aside or any(each.definite and each.kind in _FELT for each in terms[max(0, at - 2) : at])
            aside = aside and terms[-1].kind in _FELT
        if not (aside and (term.kind in THINGS or term.kind == UNKNOWN)):
            kept.append(term)
    return kept
