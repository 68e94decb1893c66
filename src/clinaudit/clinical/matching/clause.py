"""The shape of one clause: the things it names, whose they are, and what it asks them of."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from clinaudit.clinical.matching.asks import COMPLAINT
from clinaudit.clinical.matching.composing import items
from clinaudit.clinical.matching.pruning import pruned
from clinaudit.clinical.matching.vocabulary import FELT, PLACES, THINGS, UNKNOWN, Term, Vocabulary

# Words for whatever is wrong. They name the complaint when they are definite: "these symptoms".
VAGUE = ("symptom", "trouble", "changed")
EFFECTS = ("worse", "cause", "better", "helps")
_PEOPLE = ("family", "contact", "somebody", "third_person")
_THE_PAIN = ("pain", "hurts", "episode")
# These ask for a detail of whatever they are said of. Other aspects may be mere adjectives: "sudden weakness".
_DETAILS = frozenset(
    {"since", "how_long", "length", "often", "count", "how_bad", "where", "describe", "when"}
)
_MAY_CHANGE = frozenset({"often", "severity", "quality", "pattern", "length", "how_long", "course", "site"})
_DESCRIBING = frozenset({"quality", "severity", "speed", "pattern", "side"})
# "Prior to the onset of these symptoms" puts this many words before what it names.
_DATING = 7
_OF_PAIN = ("since", "how_long", "where", "how_bad", "course", "spread", "worse", "better", "take")
_OF_TAKING = frozenset({"since", "how_long", "often", "count"})


class Clause:
    def __init__(
        self,
        terms: list[Term],
        vocabulary: Vocabulary,
        complaint: Sequence[str],
        referent: Sequence[str] = (),
    ) -> None:
        """`complaint` has the complaint's names, the chief first, and `referent` what a pronoun would mean instead."""
        self.vocabulary, self.complaint = vocabulary, complaint
        self.written = terms
        self.items = items(pruned(terms), vocabulary)
        self.terms = [term for item in self.items for term in item]
        # Where each concept first stands.
        self.at = {term.name: term.start for term in reversed(self.terms)}
        things = [
            term for term in self.terms if term.kind in THINGS and (term.definite or term.name not in VAGUE)
        ]
        self.own = {term for term in things if term.name in complaint or term.name in (*_THE_PAIN, *VAGUE)}
        # In "any fever or sore throat", a lesser name of the complaint is one more symptom.
        if self.has("any") and not self.has("similar"):
            self.own -= {term for term in things if term.name in complaint[1:] and not term.definite}
        self.has_unknown = any(term.kind == UNKNOWN for term in self.terms)
        # "These changes in the mole" are the mole's.
        if any(term.kind == UNKNOWN and term.definite for term in self.terms):
            self.own -= {term for term in things if term.name == "changed"}
        # "Any tightness in your chest?" names the complaint, but not "in your neck or shoulders".
        places = {term for term in things if term.kind == "parts"}
        if self.has("quality") and all(f"pain {term.name}" in complaint for term in places):
            self.own |= places
        # In "How bad is your head?" and "anything for your chest", the place stands for its pain.
        elif self.has(*_OF_PAIN) and not self.has("it"):
            self.own |= {term for term in places if term.yours and f"pain {term.name}" == complaint[0]}
        self.others = [term for term in things if term not in self.own]
        self.names_only_places = not self.has_unknown and all(term.kind in PLACES for term in self.others)
        self._things = things
        # "Is it worse than your usual ones?" asks for a comparison, and not how bad it is.
        aspects = [] if self.has("compared") else [term for term in self.terms if term.kind == "aspects"]
        # Nor does "Any swelling, on the side where the clot was?" ask where.
        if self.others and not self.own and 0 <= self.first("any") < self.others[0].start:
            aspects = [
                term for term in aspects if term.start < self.others[0].start or term.name not in _DETAILS
            ]
        self.aspects = list(dict.fromkeys(term.name for term in aspects))
        # Nor does "Any sudden, severe headaches in the past?".
        if (
            self.own
            and self.has("similar", "past", "history_of")
            and _DESCRIBING.issuperset(self.aspects)
            and not self.has("it")
            and not any(t.definite for t in self.own)
        ):
            self.aspects = []
        changed = self.has("changed") or self.aspects[:1] == ["course"]
        changed = changed or (
            self.has("worse", "better") and self.has("often") and not self.has("what", "anything")
        )
        changed = changed or any(term.end == self.at.get("course") for term in self.own)
        if changed and self.aspects and _MAY_CHANGE.issuperset(self.aspects) and not self.others:
            self.aspects = ["course"]
        self.asks_detail = not _DETAILS.isdisjoint(self.aspects)
        self.mentions_complaint = bool(self.own) or self.has("it", "that")
        # Who else it asks about: the family, those whom the patient has met, or somebody.
        self.other_people = "family" if self.has("hereditary") else next(filter(self.has, _PEOPLE), None)
        self.subjects = self._subjects(list(referent) or [COMPLAINT])
        self.about_complaint = self.subjects == [COMPLAINT]
        self.effects = self._effects()

    def has(self, *names: str) -> bool:
        return not self.at.keys().isdisjoint(names)

    def first(self, *names: str) -> int:
        """Give the word at which the earliest of these concepts stands, or -1 if none does."""
        return min((self.at[name] for name in names if name in self.at), default=-1)

    @cached_property
    def ending(self) -> dict[int, Term]:
        """The concept that ends at each word."""
        return {term.end: term for term in self.terms}

    @property
    def known(self) -> list[str]:
        """What it sets aside or takes for granted, and so does not ask: "besides the rash", "with your fever"."""
        kept = {at for term in self.terms for at in range(term.start, term.end)}
        pruned_away = (term for term in self.written if term.start not in kept)
        aside = [term for term in pruned_away if 0 <= self.first("except") < term.start]
        beside = [term for term in self.others if term.given and 0 <= self.first("alongside") < term.start]
        return [term.name for term in (*aside, *beside) if term.kind in THINGS]

    @property
    def is_of_treatment(self) -> bool:
        return self.has("take", "try", "medicine", "painkiller", "treatment")

    @cached_property
    def is_for_complaint(self) -> bool:
        """Whether what is taken or tried is for the complaint."""
        # Medicines "that coincided with the pain" were not taken for it.
        is_suspected = (
            self.has("medicine", "treatment")
            and self.has("start", "affect", "alongside")
            and not self.has("for", "helps")
        )
        named = not is_suspected and any(not self.only_says_when(term) for term in self.own)
        return named or self.has("try") or (self.about_complaint and self.is_purpose)

    def only_says_when(self, term: Term) -> bool:
        """Say whether a known thing only dates the question: "before these symptoms began"."""
        is_this_episode = term.name == "episode" and term.definite and self.others
        dated = (
            self.first("before", "because", "past") if is_this_episode else self.first("before", "because")
        )
        return 0 <= dated < term.start <= dated + _DATING and not self.has("for", "similar")

    @cached_property
    def is_purpose(self) -> bool:
        """Whether the complaint only says what something was for: "Have you had tests for it before?"."""
        return any(
            one.name == "for" and (other in self.own or other.name in ("it", "that", "similar"))
            for one, other in pairwise(self.terms)
        )

    @property
    def looks_back(self) -> bool:
        """Whether it asks about earlier times: "in the past", or a "before" that nothing follows."""
        before = self.has("before") and (self.terms[-1].name == "before" or self.has("history_of"))
        return before or self.has("past", "compared")

    @property
    def is_like_another(self) -> bool:
        """Tell "similar episodes of vision loss" and "seizures or similar episodes" from more of the complaint."""
        if not self.has("similar") or any(term.name not in ("episode", *VAGUE) for term in self.own):
            return False
        at = next(at for at, item in enumerate(self.items) if any(term.name == "similar" for term in item))
        near = self.items[at] if self.looks_back else [*self.items[max(0, at - 1)], *self.items[at]]
        named = any(
            term.kind == "illnesses"
            or (term.kind in (UNKNOWN, "background", "functions") and term.start == self.at["similar"] + 1)
            for term in self.items[at]
        )
        return named or any(term.kind in FELT and term in self.others for term in near)

    @property
    def is_set_against_illness(self) -> bool:
        """Whether the complaint is compared with a known illness: "Is this like your usual migraine?"."""
        is_known = self.has("compared") or any(term.definite for term in self.own)
        return is_known and not self.has("any") and any(term.kind == "illnesses" for term in self.others)

    def _subjects(self, implied: list[str]) -> list[str]:
        """Say what an aspect such as "how long" would be asked of. There may be nothing known."""
        provoking = self.vocabulary.provoking
        named = min((term.start for term in self.own if term.definite), default=None)
        given = next((term for term in self.others if term.given), None)
        # "When did the fever and headache begin?" asks it of the headache too.
        if self.has("since") and any(term.name == self.complaint[0] for term in self.own):
            return [COMPLAINT]
        if (given or self.has("since")) and any(
            other in self.own and (one.name == "and" or (one == given and other.start == one.end + 1))
            for one, other in pairwise(self.terms)
        ):
            return [COMPLAINT]
        if given and (named is None or given.start < named):
            is_site = (
                is_placed(given)
                and given.name not in implied
                and not self.aspects
                and not self.has(*EFFECTS, "link", "compared", "similar")
            ) or (given.name not in implied and given.start < self.at.get("site", -1) < given.end)
            is_cause = given.name in provoking and self.mentions_complaint
            return [COMPLAINT] if is_site or is_cause else [given.name]
        if (
            self.has("take")
            and not _OF_TAKING.isdisjoint(self.aspects)
            and all(term.name in ("medicine", "painkiller") for term in self.others)
        ):
            return ["painkiller" if self.mentions_complaint or self.has("painkiller") else "medicine"]
        # In "Does your breathing get worse?", breathing is not what worsens the complaint.
        lead = [term.name for term in self.terms[:1] if term.definite and term.kind == "functions"]
        if lead and self.has(*EFFECTS) and not self.mentions_complaint:
            return [self.vocabulary.joined("trouble", lead[0])]
        rivals = [
            t for t in self.others if t.kind not in ("parts", "circumstances") and t.name not in provoking
        ]
        if any(
            one.name == "pain" and one in self.own and other.name == "link"
            for one, other in pairwise(self.terms)
        ):
            return [COMPLAINT]
        # In "Any sudden weakness with the headache?", it is not the headache that was sudden.
        if (
            named is not None
            and rivals
            and (rivals[0].kind in FELT or self.asks_detail)
            and rivals[0].start < named
        ):
            return [rivals[0].name] if self.asks_detail else []
        # Just after a question about another pain, "the pain" is that one.
        if implied[0].startswith("pain ") and {term.name for term in self.own} == {"pain"}:
            return implied
        # In "Is it on the same side as the headache?", it is not the headache.
        if named is not None and self.terms[0].name == "it" and self.terms[0].end < named and self.aspects:
            return implied
        # "Similar symptoms" are like the complaint, whatever was last spoken of.
        alike = self.has("similar") and self.has("symptom") and not self.others
        if named is not None or alike or (self.own and not rivals):
            return [COMPLAINT]
        pronoun = self.at.get("it", self.at.get("that"))
        if pronoun is not None and not (rivals and rivals[0].start < pronoun):
            return implied
        if self.others and self.asks_detail:
            return [term.name for term in self.others]
        is_named = any(term.kind == UNKNOWN and term.definite for term in self.terms)
        unknown = is_named or (self.has_unknown and not self.has(*EFFECTS, "spread"))
        # "Any tightness in your shoulders?" asks about the shoulders.
        elsewhere = self.has("quality") and not self.own
        loose = any(term.kind != "parts" or elsewhere for term in self.others) and not self.has(
            *EFFECTS, "affect"
        )
        return [] if rivals or unknown or loose else implied

    def _effects(self) -> list[str]:
        """Say whether the circumstances named are asked of as provoking the subject, or as easing it."""
        if self.has("compared"):
            return []
        effects = ["provokes"] * self.has("worse", "cause") + ["eases"] * self.has("better", "helps")
        if effects == ["eases"] and self._comes_on_before_easing():
            return ["provokes", "eases"]
        # "How long does it last after exercise?" takes the exercise for granted.
        if (
            effects
            or self.has("length", "since", "history_of")
            or not (self.mentions_complaint or self.has("affect"))
        ):
            return effects
        # In "Does it vanish when you rest?", the word that is not understood says what rest does.
        if any(one.name == "it" and other.kind == UNKNOWN for one, other in pairwise(self.terms)):
            return []
        placed = any(term.kind == "circumstances" for term in self.others)
        # "Do you take any tablets, since before the pain began?" asks what is taken.
        take, named = self.first("take"), min((each.start for each in self.own), default=0)
        linked = self.has("link", "start", "before") and any(
            t.name in self.vocabulary.provoking and not 0 <= take < t.start < named for t in self.others
        )
        linked = linked or (self.has("link") and self.at.get("anything", -1) > self.at["link"])
        return ["provokes"] if placed or linked or self.has("affect") else []

    def _comes_on_before_easing(self) -> bool:
        """Find what provokes in "Does it come on with walking and ease with rest?", where no word says so."""
        names = [{term.name for term in item} for item in self.items]
        easing = next(at for at, item in enumerate(names) if not item.isdisjoint(EFFECTS[2:]))
        return any("link" in item and item & self.vocabulary.provoking for item in names[:easing])

    def effects_of(self, term: Term) -> list[str]:
        """Give a circumstance's effects. Each has its own in "worse on walking and better with rest"."""
        # Whatever changes with rest is eased by it.
        either_way = self.has("worse") and self.has("better", "helps")
        if term.name == "resting" and (either_way or (self.has("affect") and not self.has(*EFFECTS))):
            return ["eases"]
        if len(self.effects) < 2:
            return self.effects
        worse, better = (
            min((self.at[name] for name in pair if name in self.at), default=-3)
            for pair in (EFFECTS[:2], EFFECTS[2:])
        )
        if abs(worse - better) <= 2 or term.start < min(worse, better):
            return self.effects
        return ["provokes"] if (term.start > max(worse, better)) == (worse > better) else ["eases"]

    def acts_on_complaint(self, term: Term) -> bool:
        """Tell "Pain when you cough?", where the cough provokes, from "Any cough with the pain?"."""
        if not (self.effects and self.about_complaint and term.name in self.vocabulary.provoking):
            return False
        if self.has(*EFFECTS, "affect", "before") or term.kind == "circumstances":
            return True
        return term.start > min(self.at.get(name, term.start) for name in ("link", "start"))

    def is_of_others(self, term: Term) -> bool:
        """Say whether a thing is asked of other people. A closing "in your family" covers all."""
        if not self.other_people or (
            self.other_people == "contact" and term.kind == "events" and term.name != "infection"
        ):
            return False
        people = self.first("hereditary", *_PEOPLE)
        if term.start > people or term.name in ("age", "sex"):
            return True
        closes = people in (self.at.get("family"), self.at.get("third_person"))
        examples = self.at.get("such_as", -1)
        later = [each for each in self._things if each.start > people and not people < examples < each.start]
        return closes and not later

    def tense(self, term: Term) -> str:
        """Say whether a symptom is asked of now, of earlier times, or of the time just before the complaint."""
        if term.name in ("pregnancy", "infection") and self.has("past") and not self.has("recent"):
            return "past"
        # "Any injuries before this fall?" are not the recent one.
        if term.name.startswith("injury") and self.has("past", "before") and self.terms[-1].given:
            return "has" if self.terms[-1] in self.own else "past"
        if term.kind not in (*FELT, "functions") or term.name.startswith("disease"):
            return "has"
        if self.has("before", "beforehand") and not self.looks_back:
            return "past" if self.terms[-1].given and self.terms[-1].name == "injury" else "before"
        # One who has just had a seizure would say so to "Ever had a seizure before?".
        if term.name in ("seizure", "faint") and not self.has("past", "compared", "similar"):
            return "has"
        # "A history of eye problems" is about illnesses, where "a history of vomiting" is about this one.
        vague = (
            self.has("history_of")
            and self.vocabulary.kinds.get(term.name.removeprefix("trouble ")) == "parts"
        )
        # In "any leg swelling or prior clots", only the clots are past.
        looks_back = self.looks_back and term.start > self._past_item
        return "past" if (looks_back or vague) and not self.has("now", "recent") else "has"

    @cached_property
    def _past_item(self) -> int:
        """The word at which the last phrase such as "prior clots" begins, or -1."""
        pairs = (pair for pair in pairwise(self.terms) if pair[0].name == "past" and pair[1].kind in THINGS)
        return max((past.start for past, thing in pairs if past.end == thing.start), default=-1)


def is_placed(term: Term) -> bool:
    """Tell "Is the pain in your back?", which asks where it is, from "the back pain", which is another pain."""
    return term.name.startswith("pain ") and term.end - term.start > 2
