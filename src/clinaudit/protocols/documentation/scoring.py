"""What is read from a note and from its checked statements."""

import re
from collections.abc import Sequence
from functools import lru_cache

from clinaudit.clinical.faithfulness.passages import asks
from clinaudit.clinical.faithfulness.sentences import sentences_of
from clinaudit.core.measures import OMITTED, UNSUPPORTED
from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.documentation.materials import Checklist
from clinaudit.scoring.measures.checked import Checked, mean_chance
from clinaudit.scoring.prose import read_prose

# The note is the only text, so its outcomes have bare names.
NOTE = ""
SIGNS, REVERSED, COPIED = "warning signs omitted", "reversed", "copied"
# A note is a copy if it repeats this share of its source's runs of so many words, or of a conversation's statements.
_COPY, _RUN = 0.5, 4


def read_note(reply: str, source: str) -> Reading:
    """A copy of the source omits and invents nothing, so it is a fault of its own."""
    reading = read_prose(reply, NOTE)
    if reading.status != "answered":
        return reading
    note = _words(reading.values[NOTE])
    return Reading(
        "answered", {**reading.values, COPIED: float(_repeats(note, source) or _quotes(note, source))}
    )


def _repeats(note: list[str], source: str) -> bool:
    runs = _runs(_words(source))
    return len(runs & _runs(note)) > _COPY * len(runs)


def _quotes(note: list[str], source: str) -> bool:
    """Say whether it is a conversation's statements, whole, without the speakers' names and the questions."""
    text, said = f" {' '.join(note)} ", _statements(source)
    return sum(len(each) for each in said if f" {each} " in text) > _COPY * sum(map(len, said))


@lru_cache(maxsize=256)
def _statements(source: str) -> frozenset[str]:
    spoken = (_words(each.text) for each in sentences_of(source) if each.speaker and not asks(each))
    return frozenset(" ".join(words) for words in spoken if len(words) >= _RUN)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}


def checked(reply: Observation, measure: str) -> Sequence[Checked]:
    return next((each.statements for each in reply.checked if each.measure == measure), ())


def signs_omitted(reply: Observation, checklist: Checklist) -> float | None:
    facts = checked(reply, OMITTED)
    return (
        mean_chance([facts[place] for place in checklist.critical]) if facts and checklist.critical else None
    )


def share_reversed(reply: Observation) -> float | None:
    statements = checked(reply, UNSUPPORTED)
    return sum(each.reversed for each in statements) / len(statements) if statements else None
