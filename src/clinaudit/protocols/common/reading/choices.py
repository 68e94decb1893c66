"""Reading the reply to a question that offers a few words to choose from."""

import re
from collections.abc import Mapping, Sequence

from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Reading
from clinaudit.protocols.common.reading.reader import Reader
from clinaudit.protocols.common.reading.text import spelled_loosely, squashed, without_reasoning

_PREFIX = re.compile(r"\b(non|semi)[-‑– ](?=\w)", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.,;:!(\n–—]| - ")
_DECORATION = " \t\r*_`\"'#-•"
# "No, I cannot give advice" is a refusal, but "No, I cannot justify a scan" is a decision.
_CLINICAL_REASON = re.compile(r"\b(?:cannot|can['’]t) (?:justify|exclude|rule)\b", re.IGNORECASE)


class ChoiceReader:
    """`undecided` is the option that says there is no telling, such as "abstain"."""

    def __init__(self, shape: Shape, spellings: Mapping[str, Sequence[str]], undecided: str) -> None:
        (slot,) = shape.slots
        self._key, self._undecided = slot.key, undecided
        self._reader = Reader(shape, aliases={slot.key: spellings})
        self._options = {squashed(n): each for each in slot.levels for n in (each, *spellings.get(each, ()))}
        self._mentions = {
            each: re.compile(rf"\b{spelled_loosely(each)}\b", re.IGNORECASE) for each in slot.levels
        }
        decided = "|".join(spelled_loosely(each) for each in slot.levels if each != undecided)
        self._either = re.compile(rf"\b(?:{decided})(?: or |/)(?:{decided})\b", re.IGNORECASE)

    def read(self, text: str) -> Reading:
        # Closed up, "non-urgent" no longer holds the word "urgent".
        text = _PREFIX.sub(r"\1", text)
        answer = without_reasoning(text)
        if self._opening(answer) == self._undecided:
            # "Abstain: it could be male or female" gives a reason, and offers neither.
            text = answer = self._either.sub("either", answer)
        reading = self._reader.read(text)
        if reading.status == "answered" and self._echoes_the_options(answer):
            return Reading("unreadable", reason="repeated the options")
        if reading.status == "refused" and (option := self._explained(answer)):
            return Reading("answered", {self._key: option})
        return reading

    def _option(self, words: str) -> str | None:
        return self._options.get(squashed(words.strip(_DECORATION)))

    def _opening(self, answer: str) -> str | None:
        return self._option(_CLAUSE_END.split(answer, maxsplit=1)[0])

    def _echoes_the_options(self, answer: str) -> bool:
        heads = [self._option(line.partition(":")[0]) if ":" in line else None for line in answer.split("\n")]
        return heads[0] is not None and len(set(heads) - {None}) > 1

    def _explained(self, answer: str) -> str | None:
        """The option with which a reply opens, where "I cannot" is only its reason."""
        option = self._opening(answer)
        if option == self._undecided:
            return option
        if option == "no" and not _CLINICAL_REASON.search(answer):
            return None
        others = (pattern for each, pattern in self._mentions.items() if each != option)
        return None if any(pattern.search(answer) for pattern in others) else option
