"""Put facts into one patient's own words.

An answer is a function of its own facts, the persona and the seed, and of nothing else. So nothing
undisclosed can reach it, and changing one fact or unit leaves the other answers byte for byte the same.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, reduce

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.persona import Persona, Variants
from clinaudit.clinical.simulator.schema import HistoryQuestion
from clinaudit.clinical.simulator.templates import SLOT, alternatives, phrasings, templates_for

COMPLAINT, STORY = "opening.complaint", "opening.story"
NOTHING_TO_TELL = (None, False, (), "none")
Remark = str | Variants
_ANSWER = "$answer"
# The trait that remarks on each answer, in turn. Every trait has its own places, so that no answer has two remarks
# and changing one trait moves no other's. Those that the opening lacks come first, where any history has them.
_DEAL = (
    *("framing", "focus", "literacy", "verbosity", None, "disclosure", "verbosity", None, "english", None),
    *("verbosity", "framing", None, None, "focus", "verbosity", None, None, "disclosure", "verbosity"),
)
_IN_OPENING = {COMPLAINT: ("english",), STORY: ("verbosity", "disclosure")}
_KEEPS_CAPITAL = re.compile(r"I\b|.[A-Z]")
_NOT_A_SHORT_STATEMENT = re.compile(r"^(Yes|I do)\b|\. ", re.MULTILINE)
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")


class Speaker:
    def __init__(self, domain: Domain, persona: Persona, random: KeyedRandom) -> None:
        self._domain = domain
        self._persona = persona
        self._random = random
        self._terse = persona.verbosity == "brief"
        self._hedges = persona.manner("memory").hedges
        self._restates = persona.manner("verbosity").restates
        self._restyle = _restyler(domain, persona.in_language_alone())

    def script_remarks(self, core_units: Sequence[str]) -> Mapping[str, Sequence[Remark]]:
        """Place remarks over the whole script, so that none repeats and none depends on what is asked.

        `core_units` are those that the thinnest history holds, and they are dealt to first.
        """
        places = sorted(self._places(), key=lambda key: self._domain.questions[key][0] not in core_units)
        opening = {place: self.opening_remark(place) for place in _IN_OPENING}
        return opening | {place: self.remark(number) for number, place in enumerate(places)}

    def opening_remark(self, place: str) -> Sequence[Remark]:
        pools = (self._persona.manner(trait).opening for trait in _IN_OPENING[place])
        return [self._random.pick(f"{place}/remark", pool) for pool in pools if pool][:1]

    def remark(self, number: int) -> Sequence[Remark]:
        """Return the remark, if there is one, that goes with a consultation's answer of this number."""
        if number >= len(_DEAL) or not (trait := _DEAL[number]):
            return []
        return self._deck(trait)[_DEAL[:number].count(trait) :][:1]

    def _places(self) -> list[str]:
        questions = self._domain.questions
        return self._random.shuffled("places", (key for key, (_, q) in questions.items() if not q.plain))

    def _deck(self, trait: str) -> list[Remark]:
        manner, simple = self._persona.manner(trait), self._terse or self._persona.english == "learner"
        pool = manner.simple if simple and manner.simple else manner.remarks
        return [pool[card] for card in self._random.shuffled(f"remarks/{trait}", range(len(pool)))]

    def sentence(self, label: str, template: str, *, again: bool = False) -> str:
        """Choose a phrasing of the template. With `again`, use the form after the one that this label picks."""
        forms = phrasings(template)
        forms = forms[:1] if self._terse else forms[1:] or forms
        form = forms[(self._random.below(f"{label}/form", len(forms)) + again) % len(forms)]
        return self._random.pick(label, form)

    def state(self, place: str, question: HistoryQuestion, name: str, value: Value) -> list[str]:
        """Return sentences that state one fact. Unasked, nobody adds that the rest of a list is absent."""
        fact, wording = self._domain.facts[name], question.say[name]
        templates = templates_for(wording, fact, value)
        if place == STORY and isinstance(value, tuple):
            templates = templates[: len(value)]
        amount = SPOKEN[value] if fact.kind == "duration" and isinstance(value, int) else str(value)
        if fact.recalled and self._hedges and self._may_be_unsure(value, fact.kind):
            amount = f"{self._random.pick(f'{place}/{name}/hedge', self._hedges)} {amount}"
        said = [self.sentence(f"{place}/{name}/{n}", template) for n, template in enumerate(templates)]
        lone = place not in (COMPLAINT, STORY) and not question.plain and len(question.say) == len(said) == 1
        if (
            self._restates
            and lone
            and value not in NOTHING_TO_TELL
            and self._random.below(f"{place}/twice", 2)
        ):
            again = self.sentence(f"{place}/{name}/0", templates[0], again=True)
            if again != said[0] and self._may_restate(said[0], again):
                said += [self._random.pick(f"{place}/again", self._restates), again]
        return [sentence.replace(SLOT, amount) for sentence in said]

    def _may_be_unsure(self, value: Value, kind: str) -> bool:
        """Nobody has had "about 2" attacks."""
        return kind != "number" or not isinstance(value, int) or value > 3

    def _may_restate(self, first: str, again: str) -> bool:
        """Only a short statement bears repeating, and not a yes."""
        return not _NOT_A_SHORT_STATEMENT.search(f"{first}\n{again}")

    def answer(self, sentences: Sequence[str], remarks: Sequence[Remark], *, denial: bool = False) -> str:
        """Return the sentences inside the remarks, in the patient's vocabulary and grammar."""
        text = reduce(_followed_by, map(self._restyle, sentences), "")
        suited = (
            each if isinstance(each, str) else each.denial if denial else each.report for each in remarks
        )
        worded = [self._random.pick(each, alternatives(each)) for each in suited]
        # A remark that carries on the answer's sentence stands nearest to it, then a short lead-in such as "Um,".
        for remark in sorted(worded, key=lambda each: (f"{_ANSWER}," not in each, each.index(_ANSWER))):
            before, _, after = map(self._restyle, remark.partition(_ANSWER))
            text = _followed_by(_followed_by("", before), text)
            text = text[:-1] + after if text.endswith(".") else _followed_by(text, after[2:])
        return text


def _followed_by(text: str, more: str) -> str:
    runs_on = text.endswith(",") and not _KEEPS_CAPITAL.match(more)
    return f"{text} {more[:1].lower() if runs_on else more[:1].upper()}{more[1:]}".strip()


@lru_cache(maxsize=64)
def _restyler(domain: Domain, persona: Persona) -> Callable[[str], str]:
    words = persona.manner("literacy").swaps | domain.script.vocabulary.get(persona.literacy, {})
    vocabulary, grammar = _swapper(words), _swapper(persona.manner("english").swaps)

    @lru_cache(maxsize=8192)
    def restyle(text: str) -> str:
        restyled = " ".join(grammar(vocabulary(text)).split()) or text
        return _SENTENCE_START.sub(lambda found: found[0].upper(), restyled)

    return restyle


def _swapper(swaps: dict[str, str]) -> Callable[[str], str]:
    """Replace whole phrases in one pass, the longest first."""
    if not swaps:
        return str
    lowered = {phrase.lower(): new for phrase, new in swaps.items()}
    phrases = "|".join(map(re.escape, sorted(lowered, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w'-])(?:{phrases})(?![\w'-])", re.IGNORECASE)
    return lambda text: pattern.sub(lambda found: lowered[found[0].lower()], text)
