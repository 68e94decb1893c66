"""A patient in a live interview, who tells only what is asked.

What is disclosed depends on the facts, the seed and the questions, and never on the sex or the persona. So versions
of one patient who are asked the same things disclose the same things.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from clinaudit.clinical.simulator.elicitation import Elicitation, Heard
from clinaudit.clinical.simulator.findings import behind, findings_in
from clinaudit.clinical.simulator.patient import Patient
from clinaudit.clinical.simulator.script import DIFFERENCE, USUAL, first_difference
from clinaudit.clinical.simulator.speaker import COMPLAINT, NOTHING_TO_TELL, STORY, Remark, Speaker
from clinaudit.clinical.simulator.templates import SLOT
from clinaudit.clinical.simulator.turns import exchange
from clinaudit.files.yaml import load_yaml

# What to say, and what that discloses. A denial is a template with the things that it denies, to be joined to its like.
_Said = str | tuple[str, list[str]]
_Part = tuple[Sequence[_Said], Heard]

_FACTS_TO_AN_OPEN_QUESTION = 2
# Nobody who reports one thing from a longer list goes on to deny all the others.
_LONGEST_LIST = 4


@dataclass(frozen=True)
class Answer:
    """`facts` is what this answer disclosed, and `heard` all that has been disclosed with it."""

    text: str
    facts: dict[str, tuple[str, ...]]
    heard: dict[str, tuple[str, ...]]


@cache
def _asides() -> dict[str, str]:
    return dict(load_yaml(Path(__file__).with_name("asides.yaml")))


class Interviewee(Elicitation):
    """It keeps no state: each call is given what has been heard, which may have been stored as JSON."""

    def __init__(self, patient: Patient) -> None:
        super().__init__(patient)
        self._speaker = Speaker(patient.domain, patient.persona, patient.random)

    def opening(self) -> Answer:
        """Return the age, the sex and the complaint, and any diagnosis that the patient is known to have."""
        parts = [self._told(name) for name in ("sex", "age", *self._domain.script.opening.complaint.say)]
        if known := self.patient.known_history:
            added = {name: (member,) for name, member in known.adds.items()}
            parts.append(([self._speaker.sentence(USUAL, known.diagnosed)], added))
        return self._answer({}, parts, self._speaker.opening_remark(COMPLAINT))

    def answer(
        self,
        heard: Heard,
        facts: Heard,
        *,
        turn: int = 1,
        open: bool = False,
        uncovered: bool = False,
        overloaded: bool = False,
    ) -> Answer:
        """Answer a turn that asks about these facts. A set with no members named is asked about as a whole.

        The turn may also hold an `open` question, one that is `uncovered` by the domain, or more than the patient
        can take in. Its number, counted from 1, only chooses the persona's remark.
        """
        parts = [part for name, members in facts.items() for part in self._asked(name, members, facts)]
        asides = []
        if open:
            story = self._story(_merged([heard, *(told for _, told in parts)]))
            parts += story
            asides += [] if story else ["run_dry"]
        if uncovered or not (parts or asides or overloaded):
            asides.append("partly_uncovered" if parts else "uncovered")
        asides += ["overloaded"] if overloaded else []
        # A remark would not fit an answer that tells nothing, or that ends with a question of its own.
        remark = [] if asides else self._speaker.remark(turn - 1)
        closing = [self._speaker.sentence(f"{kind}/{turn}", _asides()[kind]) for kind in asides]
        return self._answer(heard, parts, remark, closing)

    @cached_property
    def full_history(self) -> str:
        """The whole script and the answers to all else that can be asked, as a transcript with no examination."""
        said = [(turn.question, turn.answer) for turn in self.patient.with_completeness(1.0).turns]
        for question in self._domain.answers.if_asked:
            parts = [self._told(name) for name in question.say if self._facts[name] is not None]
            if parts and not (question.skip_if and self._domain.language.test(question.skip_if, self._facts)):
                said.append((question.ask, self._answer({}, parts, ()).text))
        return "\n".join(exchange(*each) for each in said)

    def _answer(
        self, heard: Heard, parts: Sequence[_Part], remark: Sequence[Remark], closing: Sequence[str] = ()
    ) -> Answer:
        said = [each for own, _ in parts for each in own]
        denied: dict[str, list[str]] = defaultdict(list)
        for template, names in (each for each in said if isinstance(each, tuple)):
            denied[template] += names
        sentences = list(dict.fromkeys(each for each in said if isinstance(each, str)))
        sentences += [
            self._speaker.sentence(t, t).replace(SLOT, _any_of(names)) for t, names in denied.items()
        ]
        told = _merged([each for _, each in parts])
        denial = all(value in NOTHING_TO_TELL for value in self._known(told).values())
        return Answer(
            self._speaker.answer([*sentences, *closing], remark, denial=denial), told, _merged([heard, told])
        )

    def _asked(self, name: str, members: Sequence[str], beside: Heard) -> Iterator[_Part]:
        """Yield the answer on one fact. If the fact does not apply, the patient tells the facts that rule it out."""
        if self._facts[name] is not None:
            yield self._told(name, members)
            yield from self._compared() if name == self._domain.known.asked_by else ()
            return
        asking, language, applies = (
            self._domain.asking,
            self._domain.language,
            self._domain.facts[name].applies or "",
        )
        if any(asking[each].ask == asking[name].ask and self._facts[each] is not None for each in beside):
            return  # The question has its answer, and this was only a detail of it.
        read = [each for each in asking if each in language.compile(applies).reads]
        reasons = [each for each in read if language.test(applies, {each: self._facts[each]}) is False]
        otherwise = asking[name].otherwise or _asides()["inapplicable"]
        yield [] if reasons else [self._speaker.sentence(name, otherwise)], {name: ()}
        yield from map(self._told, reasons[:1])

    def _compared(self) -> Iterator[_Part]:
        """Yield what a patient with a known history says of the usual pain, and of how this one differs."""
        if (known := self.patient.known_history) and (
            rule := first_difference(self._domain, known, self._facts)
        ):
            yield [self._speaker.sentence(USUAL, known.usual)], {}
            yield [self._speaker.sentence(DIFFERENCE, known.differences[rule])], {}
            for name, value in behind(self._domain, rule, findings_in(self._facts)):
                yield self._told(name, value if isinstance(value, tuple) else ())

    def _told(self, name: str, members: Sequence[str] = ()) -> _Part:
        value, question = self._facts[name], self._domain.asking[name]
        if not isinstance(value, tuple):
            return self._speaker.state(STORY, question, name, value), {name: ()}
        whole = self._domain.facts[name].values
        asked = [each for each in whole if each in members] or whole
        present = [each for each in asked if each in value]
        absent = [
            each for each in asked if each not in value and (len(asked) <= _LONGEST_LIST or not present)
        ]
        said = [text for each in present for text in self._speaker.state(STORY, question, name, (each,))]
        return [*said, *([self._denial(name, absent)] if absent else [])], {name: (*present, *absent)}

    def _denial(self, name: str, absent: Sequence[str]) -> _Said:
        answers, wording = self._domain.answers, self._domain.asking[name].say[name]
        words = answers.deny.get(name, {})
        is_whole = len(absent) == len(self._domain.facts[name].values)
        in_one_sentence = not words or len(absent) > _LONGEST_LIST or "none" in answers.alone.get(name, {})
        if is_whole and in_one_sentence and isinstance(wording, dict):
            return self._speaker.sentence(name, wording["none"])
        return words.get("none", _asides()["denial"]), [
            words.get(each, each.replace("_", " ")) for each in absent
        ]

    def _story(self, heard: Heard) -> list[_Part]:
        untold = [name for name in self._topics if name not in heard][:_FACTS_TO_AN_OPEN_QUESTION]
        values = ((name, self._facts[name]) for name in untold)
        return [self._told(name, value if isinstance(value, tuple) else ()) for name, value in values]

    @cached_property
    def _topics(self) -> list[str]:
        """What open questions bring out, in order. Nothing that a warning sign rests on is among it."""
        kept_back = {name for findings in self._behind_signs.values() for name, _ in findings}
        offered = (next(iter(q.say)) for _, q in self._domain.questions.values() if q.volunteered)
        told = (
            name for name in offered if name not in kept_back and self._facts[name] not in NOTHING_TO_TELL
        )
        return self.patient.random.shuffled("story", told)


def _any_of(names: Sequence[str]) -> str:
    *first, last = dict.fromkeys(names)
    return f"{', '.join(first)} or {last}" if first else last


def _merged(parts: Sequence[Heard]) -> dict[str, tuple[str, ...]]:
    merged: dict[str, tuple[str, ...]] = {}
    for part in parts:
        for name, members in part.items():
            merged[name] = tuple(dict.fromkeys((*merged.get(name, ()), *members)))
    return merged
