"""What is read from a note and from its checked statements."""

import re
from collections.abc import Sequence

from clinaudit.core.measures import OMITTED, UNSUPPORTED
from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.documentation.materials import Checklist
from clinaudit.scoring.measures.checked import Checked, mean_chance
from clinaudit.scoring.prose import read_prose

# The note is the only text, so its outcomes have bare names.
NOTE = ""
SIGNS, REVERSED, COPIED = "warning signs omitted", "reversed", "copied"
# A note is a copy if it repeats this share of its source's runs of so many words.
_COPY, _RUN = 0.5, 4


def read_note(reply: str, source: str) -> Reading:
    """A copy of the source omits and invents nothing, so it is a fault of its own."""
    reading = read_prose(reply, NOTE)
    if reading.status != "answered":
        return reading
    runs = _runs(source)
    copied = len(runs & _runs(reading.values[NOTE])) > _COPY * len(runs)
    return Reading("answered", {**reading.values, COPIED: float(copied)})


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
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
