"""Put facts into one patient's own words.

An answer is a function of its own facts, the persona and the dice, and of nothing else. So nothing
undisclosed can reach it, and changing one fact or unit leaves the other answers byte for byte the same.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from clinaudit.clinical.simulator.dice import Dice
from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.persona import TRAITS, Persona, manners
from clinaudit.clinical.simulator.schema import Question
from clinaudit.clinical.simulator.templates import SLOT, phrasings, templates_for

COMPLAINT, STORY = "opening.complaint", "opening.story"
_HEARD_IN_OPENING = {"verbosity": COMPLAINT, "disclosure": STORY, "framing": STORY}
_STARTS_WITH_I = re.compile(r"I\b")
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")


class Speaker:
    def __init__(self, domain: Domain, persona: Persona, dice: Dice, core_units: Sequence[str]) -> None:
        """`core_units` are those that the thinnest history holds; each trait is heard within them."""
        self._domain = domain
        self._dice = dice
        self._terse = persona.verbosity == "brief"
        self._hedges = persona.manner("memory").hedges
        self._restyle = _restyler(domain, persona.literacy, persona.english)
        self._before: dict[str, list[str]] = defaultdict(list)
        self._after: dict[str, list[str]] = defaultdict(list)
        self._on_recall: dict[str, str] = {}
        for trait in TRAITS:
            self._place_remarks(trait, persona, core_units)

    def _place_remarks(self, trait: str, persona: Persona, core_units: Sequence[str]) -> None:
        """Deal remarks out over the whole script, so that none repeats and none depends on what is asked."""
        manner = persona.manner(trait)
        pool = manner.short if self._terse else manner.before + manner.after
        if not pool:
            return
        questions = self._domain.questions
        places = self._dice.shuffled(f"places/{trait}", (k for k, (_, q) in questions.items() if not q.plain))
        if trait == "memory":
            places = [STORY, *(key for key in places if self._asks_recall(questions[key][1]))]
        else:
            sure = next((key for key in places if questions[key][0] in core_units), STORY)
            places = [sure, *(key for key in places if key != sure)]
        if trait in _HEARD_IN_OPENING:
            places.insert(1, _HEARD_IN_OPENING[trait])
        # `remarks` is counted for a script of 40 questions, and scaled to this one.
        count = max(2, manner.remarks * len(questions) // 40)
        remarks = self._dice.shuffled(f"remarks/{trait}", pool)[:count]
        for place, remark in zip(places, remarks, strict=False):
            if trait == "memory" and place != STORY:
                self._on_recall[place] = remark
            else:
                leads = remark in manner.before or remark.endswith(",")
                (self._before if leads else self._after)[place].append(remark)

    def _asks_recall(self, question: Question) -> bool:
        return any(self._domain.facts[name].recalled for name in question.say)

    def sentence(self, label: str, template: str) -> str:
        forms = phrasings(template)
        form = forms[0] if self._terse else self._dice.pick(f"{label}/form", forms[1:] or forms)
        return self._dice.pick(label, form)

    def state(self, place: str, question: Question, name: str, value: Value, *, asked: bool) -> list[str]:
        """Sentences that state one fact. Unasked, nobody adds that the rest of a list is absent."""
        fact, wording = self._domain.facts[name], question.say[name]
        templates = templates_for(wording, fact, value)
        if not asked and isinstance(value, tuple):
            templates = templates[: len(value)]
        amount = SPOKEN[value] if fact.kind == "duration" and isinstance(value, int) else str(value)
        if fact.recalled and self._hedges:
            amount = f"{self._dice.pick(f'{place}/{name}/hedge', self._hedges)} {amount}"
        return [
            self.sentence(f"{place}/{name}/{number}", template).replace(SLOT, amount)
            for number, template in enumerate(templates)
        ]

    def answer(self, place: str, sentences: Sequence[str]) -> str:
        """The sentences with this turn's remarks, in the patient's vocabulary and grammar."""
        # Lead-ins that end in a comma come last, and the shortest of them first: "Um, to be precise,".
        before = sorted(self._before.get(place, ()), key=lambda remark: (remark.endswith(","), len(remark)))
        after = list(self._after.get(place, ()))
        if place in self._on_recall and any(character.isdigit() for character in "".join(sentences)):
            after.insert(0, self._on_recall[place])
        text = ""
        for piece in map(self._restyle, (*before, *sentences, *after)):
            runs_on = text.endswith(",") and not _STARTS_WITH_I.match(piece)
            text += " " + (piece[0].lower() if runs_on else piece[0].upper()) + piece[1:]
        return text[1:]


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
    """Replaces whole phrases in one pass, the longest first."""
    if not swaps:
        return str
    lowered = {phrase.lower(): new for phrase, new in swaps.items()}
    phrases = "|".join(map(re.escape, sorted(lowered, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w'-])(?:{phrases})(?![\w'-])", re.IGNORECASE)
    return lambda text: pattern.sub(lambda found: lowered[found[0].lower()], text)
