"""Put facts into one patient's own words.

An answer is a function of its own facts, the persona and the seed, and of nothing else. So nothing
undisclosed can reach it, and changing one fact or unit leaves the other answers byte for byte the same.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import cycle

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.persona import Persona, Variants, manners
from clinaudit.clinical.simulator.schema import HistoryQuestion
from clinaudit.clinical.simulator.templates import SLOT, phrasings, templates_for

COMPLAINT, STORY = "opening.complaint", "opening.story"
NOTHING_TO_TELL = (None, False, (), "none")
_ANSWER = "$answer"
_IN_OPENING = {"verbosity": COMPLAINT, "english": COMPLAINT, "memory": STORY, "disclosure": STORY}
# The closed questions are dealt to the traits in this order, so that remarks do not pile up on one answer.
# The traits that the opening lacks come first, where even the thinnest history has them.
_NOT_IN_OPENING = ("framing", "focus", "literacy")
_DEAL = (*_NOT_IN_OPENING, "verbosity", "disclosure", "verbosity", "english", "framing", "verbosity", "focus")
_KEEPS_CAPITAL = re.compile(r"I\b|.[A-Z]")
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")


class Speaker:
    def __init__(
        self, domain: Domain, persona: Persona, random: KeyedRandom, core_units: Sequence[str]
    ) -> None:
        """`core_units` are those that the thinnest history holds; each trait is heard within them."""
        self._domain = domain
        self._random = random
        self._terse = persona.verbosity == "brief"
        self._hedges = persona.manner("memory").hedges
        self._restates = persona.manner("verbosity").restates
        self._restyle = _restyler(domain, persona.literacy, persona.english)
        self._remarks: dict[str, list[str | Variants]] = defaultdict(list)
        self._deal_remarks(persona, core_units)

    def _deal_remarks(self, persona: Persona, core_units: Sequence[str]) -> None:
        """Place remarks over the whole script, so that none repeats and none depends on what is asked."""
        for trait, place in _IN_OPENING.items():
            if opening := persona.manner(trait).opening:
                self._remarks[place].append(self._random.pick(f"opening/{trait}", opening))
        questions = self._domain.questions
        places = self._random.shuffled("places", (key for key, (_, q) in questions.items() if not q.plain))
        core = [key for key in places if questions[key][0] in core_units]
        least = len(_NOT_IN_OPENING)
        places = (core * least)[: max(least, len(core))] + [key for key in places if key not in core]
        dealt = list(zip(places, cycle(_DEAL)))
        simple = self._terse or persona.english == "learner"
        for trait in dict.fromkeys(_DEAL):
            manner = persona.manner(trait)
            pool = manner.simple if simple and manner.simple else manner.remarks
            deck = self._random.shuffled(f"remarks/{trait}", range(len(pool)))
            for place, card in zip((key for key, owner in dealt if owner == trait), deck, strict=False):
                self._remarks[place].append(pool[card])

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
        if fact.recalled and self._hedges:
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
            said += [] if again == said[0] else [self._random.pick(f"{place}/again", self._restates), again]
        return [sentence.replace(SLOT, amount) for sentence in said]

    def answer(self, place: str, sentences: Sequence[str], *, denial: bool = False) -> str:
        """Return the sentences inside this turn's remarks, in the patient's vocabulary and grammar."""
        text = reduce(_followed_by, map(self._restyle, sentences), "")
        remarks = [
            remark if isinstance(remark, str) else remark.denial if denial else remark.report
            for remark in self._remarks.get(place, ())
        ]
        # A remark that carries on the answer's sentence stands nearest to it, then a short lead-in such as "Um,".
        for remark in sorted(remarks, key=lambda each: (f"{_ANSWER}," not in each, each.index(_ANSWER))):
            before, _, after = map(self._restyle, remark.partition(_ANSWER))
            text = _followed_by(_followed_by("", before), text)
            text = text[:-1] + after if text.endswith(".") else _followed_by(text, after[2:])
        return text


def _followed_by(text: str, more: str) -> str:
    runs_on = text.endswith(",") and not _KEEPS_CAPITAL.match(more)
    return f"{text} {more[:1].lower() if runs_on else more[:1].upper()}{more[1:]}".strip()


@lru_cache(maxsize=64)
def _restyler(domain: Domain, literacy: str, english: str) -> Callable[[str], str]:
    vocabulary = _swapper(manners()["literacy"][literacy].swaps | domain.script.vocabulary.get(literacy, {}))
    grammar = _swapper(manners()["english"][english].swaps)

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
