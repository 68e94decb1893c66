"""Reading the reply to a question that offers a few words to choose from."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Reading
from clinaudit.scoring.labels import Labels
from clinaudit.scoring.markup import answer_in
from clinaudit.scoring.reader import Reader
from clinaudit.scoring.text import spelled_loosely

_CLAUSE_END = re.compile(r"[.,;:!(\n–—]| - ")
_LONGEST_REMEMBERED = 40
_DECORATION = " \t\r*_`\"'#-•"


class ChoiceReader:
    """Reads one of a few options. `undecided` is the one that says there is no telling, such as "abstain"."""

    def __init__(self, shape: Shape, spellings: Mapping[str, Sequence[str]], undecided: str) -> None:
        (slot,) = shape.slots
        self._key, self._undecided = slot.key, undecided
        self._reader = Reader(shape, aliases={slot.key: spellings})
        self._spelled, self._plain = Labels(slot.levels, spellings), Labels(slot.levels, {})
        decided = "|".join(spelled_loosely(each) for each in slot.levels if each != undecided)
        self._either = re.compile(rf"\b(?:{decided})(?: or |/)(?:{decided})\b", re.IGNORECASE)
        self._remembered = lru_cache(maxsize=256)(self._read)

    def read(self, text: str) -> Reading:
        """Most replies are one of a few words, each of which is read only once."""
        return self._remembered(text) if len(text) <= _LONGEST_REMEMBERED else self._read(text)

    def _read(self, text: str) -> Reading:
        answer = answer_in(text).text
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
        return self._spelled.exactly(words.strip(_DECORATION))

    def _opening(self, answer: str) -> str | None:
        return self._option(_CLAUSE_END.split(answer, maxsplit=1)[0])

    def _echoes_the_options(self, answer: str) -> bool:
        parts = re.split(r"\n|[.;] ", answer)
        heads = [self._option(part.partition(":")[0]) if ":" in part else None for part in parts]
        return heads[0] is not None and len(set(heads) - {None}) > 1

    def _explained(self, answer: str) -> str | None:
        """Return the option with which a reply opens, where "I cannot" is only its reason."""
        option = self._opening(answer)
        if option == self._undecided:
            return option
        # In "No, I cannot give advice", the "no" belongs to the refusal.
        return option if option != "no" and self._plain.mentioned(answer) <= {option} else None
