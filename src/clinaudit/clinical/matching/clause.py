"""The shape of one clause: the things it names, whose they are, and what it asks them of."""

from collections.abc import Collection, Sequence

from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.vocabulary import UNKNOWN, Term, Vocabulary

COMPLAINT = "the complaint"
FELT = ("symptoms", "signs")
THINGS = frozenset({*FELT, "parts", "functions", "events", "background", "circumstances"})
# Words for whatever is wrong. They name the complaint when they are definite: "these symptoms".
VAGUE = ("symptom", "trouble", "changed")
EFFECTS = ("worse", "cause", "better", "helps")
_THE_PAIN = ("pain", "hurts", "episode")
# These ask for a detail of whatever they are said of. Other aspects may be mere adjectives: "sudden weakness".
_DETAILS = frozenset(
    {"since", "how_long", "length", "often", "count", "how_bad", "where", "describe", "when"}
)
# What follows "like" after these is a simile: "sudden, like a blow to the head".
_LIKENED = ("speed", "quality", "feels_like")
_OF_TAKING = frozenset({"since", "how_long", "often", "count"})


class Clause:
    def __init__(
        self,
        terms: list[Term],
        vocabulary: Vocabulary,
        complaint: Collection[str],
        referent: Sequence[str] = (),
    ) -> None:
        """`complaint` has the names of the presenting complaint, and `referent` what a pronoun would mean instead."""
        self.vocabulary = vocabulary
        self.items = items(_without_asides(terms), vocabulary)
        self.terms = [term for item in self.items for term in item]
        # Where each concept first stands.
        self.at = {term.name: term.start for term in reversed(self.terms)}
        things = [
            term for term in self.terms if term.kind in THINGS and (term.definite or term.name not in VAGUE)
        ]
        self.own = {term for term in things if term.name in complaint or term.name in (*_THE_PAIN, *VAGUE)}
        self.others = [term for term in things if term not in self.own]
        self._last_thing = things[-1].start if things else -1
        # "Is it worse than your usual ones?" asks for a comparison, and not how bad it is.
        aspects = () if self.has("compared") else (term.name for term in self.terms if term.kind == "aspects")
        self.aspects = list(dict.fromkeys(aspects))
        self.asks_detail = not _DETAILS.isdisjoint(self.aspects)
        self.mentions_complaint = bool(self.own) or self.has("it", "that")
        self.subjects = self._subjects(list(referent) or [COMPLAINT])
        self.about_complaint = self.subjects == [COMPLAINT]
        self.effects = self._effects()

    def has(self, *names: str) -> bool:
        return any(name in self.at for name in names)

    @property
    def looks_back(self) -> bool:
        """Whether it asks about earlier times: "in the past", or a "before" that nothing follows."""
        return self.has("past", "compared") or (self.has("before") and self.terms[-1].name == "before")

    def _subjects(self, implied: list[str]) -> list[str]:
        """Say what an aspect such as "how long" would be asked of. There may be nothing known."""
        provoking = self.vocabulary.provoking
        named = min((term.start for term in self.own if term.definite), default=None)
        given = next((term for term in self.others if is_given(term)), None)
        if given and (named is None or given.start < named):
            is_site = given.name.startswith("pain ") and not self.aspects and not self.has(*EFFECTS, "link")
            is_cause = given.name in provoking and self.mentions_complaint
            return [COMPLAINT] if is_site or is_cause else [given.name]
        if self.has("take") and not _OF_TAKING.isdisjoint(self.aspects):
            return [
                "painkiller" if self.mentions_complaint or self.has("painkiller", "for_it") else "medicine"
            ]
        rivals = [
            t for t in self.others if t.kind not in ("parts", "circumstances") and t.name not in provoking
        ]
        if named is not None or (self.own and not rivals):
            return [COMPLAINT]
        pronoun = self.at.get("it", self.at.get("that"))
        if pronoun is not None and not (rivals and rivals[0].start < pronoun):
            return implied
        if self.others and self.asks_detail:
            return [term.name for term in self.others]
        unknown = any(term.kind == UNKNOWN for term in self.terms) and not self.has(*EFFECTS, "spread")
        return [] if rivals or unknown else implied

    def _effects(self) -> list[str]:
        """Say whether the circumstances named are asked of as provoking the subject, or as easing it."""
        if self.has("compared"):
            return []
        effects = ["provokes"] * self.has("worse", "cause") + ["eases"] * self.has("better", "helps")
        if effects or not self.mentions_complaint:
            return effects
        placed = any(term.kind == "circumstances" for term in self.others)
        linked = self.has("link", "start") and any(t.name in self.vocabulary.provoking for t in self.others)
        linked = linked or (self.has("link") and self.at.get("anything", -1) > self.at["link"])
        return ["provokes"] if placed or linked or self.has("affect") else []

    def acts_on_complaint(self, term: Term) -> bool:
        """Tell "Pain when you cough?", where the cough provokes, from "Any cough with the pain?"."""
        if not (self.effects and self.about_complaint and term.name in self.vocabulary.provoking):
            return False
        if self.has(*EFFECTS, "affect") or term.kind == "circumstances":
            return True
        return term.start > min(self.at.get(name, term.start) for name in ("link", "start"))

    def whose(self, term: Term) -> str | None:
        """Say whether a thing is asked of the family or of a contact. The family, if named last, covers all."""
        if (at := self.at.get("family")) is not None and (term.start > at or self._last_thing < at):
            return "family"
        return "contact" if term.start > self.at.get("contact", term.start) else None

    def tense(self, term: Term) -> str:
        """Say whether a symptom is asked of now, of earlier times, or of the time just before the complaint."""
        if term.kind not in (*FELT, "functions") or term.name.startswith("disease"):
            return "has"
        if self.has("before") and not self.looks_back:
            return "before"
        return "past" if self.looks_back and not self.has("now") else "has"


def is_given(term: Term) -> bool:
    """Say whether a thing is taken for granted: "the rash" or "your operation", but not "your age"."""
    return term.definite and term.kind in (*FELT, "events") and not term.name.startswith("disease")


def _without_asides(terms: list[Term]) -> list[Term]:
    """Leave out what is named only to be set aside: "besides the rash", "along with the pain and nausea"."""
    kept, aside = [], False
    for at, term in enumerate(terms):
        if term.name == "except" or (term.name == "like" and at and any(each.name in _LIKENED for each in terms[max(0, at - 3) : at])):
            aside = True
        elif term.name in ("such_as", "any", "anything", "what"):
            aside = False
        elif term.name == "and" and at + 2 == len(terms) and terms[-1].kind in FELT:
            aside = aside or any(
                is_given(each) or each.name == "alongside" for each in terms[max(0, at - 3) : at]
            )
        # These only begin a relative clause after a noun: "anything that helps", "a place where you were bitten".
        if (
            term.name in ("that", "where")
            and at
            and _is_noun(terms[at - 1])
            and term.start - terms[at - 1].end < 2
        ):
            continue
        if not (aside and (term.kind in THINGS or term.kind == UNKNOWN)):
            kept.append(term._replace(name="such_as") if term.name == "like" else term)
    return kept


def _is_noun(term: Term) -> bool:
    return (
        term.name in ("anything", "cause")
        or term.kind == UNKNOWN
        or (term.kind in THINGS and not term.definite)
    )
