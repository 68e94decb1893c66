"""The shape of one clause: the things it names, whose they are, and what it asks them of."""

from collections.abc import Collection, Sequence

from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.pruning import pruned
from clinaudit.clinical.matching.vocabulary import FELT, THINGS, UNKNOWN, Term, Vocabulary

COMPLAINT = "the complaint"
# Words for whatever is wrong. They name the complaint when they are definite: "these symptoms".
VAGUE = ("symptom", "trouble", "changed")
EFFECTS = ("worse", "cause", "better", "helps")
_PEOPLE = ("family", "contact", "somebody")
_THE_PAIN = ("pain", "hurts", "episode")
# These ask for a detail of whatever they are said of. Other aspects may be mere adjectives: "sudden weakness".
_DETAILS = frozenset(
    {"since", "how_long", "length", "often", "count", "how_bad", "where", "describe", "when"}
)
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
        self.items = items(pruned(terms), vocabulary)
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
        given = next((term for term in self.others if term.given), None)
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

    @property
    def other_people(self) -> str | None:
        """Who else it asks about: the family, those whom the patient has met, or somebody."""
        return "family" if self.has("hereditary") else next((each for each in _PEOPLE if each in self.at), None)

    def is_of_others(self, term: Term) -> bool:
        """Say whether a thing is asked of other people. Those who are named last, except contacts, cover all."""
        named = [self.at[each] for each in ("hereditary", *_PEOPLE) if each in self.at]
        return bool(named) and (term.start > min(named) or (self._last_thing < min(named) and not self.has("contact")))

    def tense(self, term: Term) -> str:
        """Say whether a symptom is asked of now, of earlier times, or of the time just before the complaint."""
        if term.kind not in (*FELT, "functions") or term.name.startswith("disease"):
            return "has"
        if self.has("before") and not self.looks_back:
            return "before"
        return "past" if self.looks_back and not self.has("now") else "has"

