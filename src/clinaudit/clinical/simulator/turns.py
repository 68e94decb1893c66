"""A consultation as questions and answers, each with the facts that a reader should be able to recover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.durations import SPOKEN, in_seconds
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.schema import HistoryQuestion
from clinaudit.clinical.simulator.templates import SLOT, phrasings, templates_for
from clinaudit.core.errors import InputError, suggestion

NOT_APPLICABLE = "not applicable"
_Kind = Literal["one", "many", "number"]
_KINDS: dict[str, _Kind] = {"set": "many", "number": "number"}


@dataclass(frozen=True)
class Statement:
    """One fact in an answer. It is one of `allowed`, any number of them, or a number within `limits`."""

    fact: str
    meaning: str
    kind: _Kind
    value: str | tuple[str, ...]
    allowed: tuple[str, ...]
    limits: tuple[int, int] | None
    plain: str

    def matches(self, extracted: object) -> bool:
        """Return whether a value read back is this one. Case, order and the unit of a time do not matter."""
        if isinstance(self.value, str):
            return _canonical(extracted) == _canonical(self.value)
        given = extracted.split(",") if isinstance(extracted, str) else extracted
        if not isinstance(given, list | tuple | set | frozenset):
            return False
        return set(map(_canonical, given)) - {"none"} == set(map(_canonical, self.value))


def _canonical(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = " ".join(str(value).replace("_", " ").lower().split()).removesuffix(".0")
    # The mark keeps '2 minutes' from matching a bare 120.
    return text if (seconds := in_seconds(text)) == text else f"{seconds} s"


@dataclass(frozen=True)
class Turn:
    id: str
    unit: str | None
    question: str
    answer: str
    statements: tuple[Statement, ...]

    @property
    def description(self) -> str:
        """What the answer has to say, for the prompt of a model that voices it."""
        lines = []
        for statement in self.statements:
            value = statement.value if isinstance(statement.value, str) else ", ".join(statement.value)
            lines.append(f'- {statement.meaning}: {value or "none"}. In plain words: "{statement.plain}"')
        return "\n".join(lines) or "- Nothing new: mention no symptom or detail beyond having the pain."


def statement_of(name: str, value: Value, question: HistoryQuestion, domain: Domain) -> Statement:
    fact = domain.facts[name]
    # What is allowed depends on the fact and never on its value, so that an extraction stays blind.
    options = {"flag": ("yes", "no"), "duration": tuple(SPOKEN.values())}.get(fact.kind, fact.values)
    allowed = (*(option.replace("_", " ") for option in options), *([NOT_APPLICABLE] if fact.applies else []))
    shown: str | tuple[str, ...]
    if isinstance(value, tuple):
        shown = tuple(map(_canonical, value))
    elif value is None:
        shown = NOT_APPLICABLE
    else:
        shown = SPOKEN[int(value)] if fact.kind == "duration" else _canonical(value)
    templates = (
        [question.otherwise or ""] if value is None else templates_for(question.say[name], fact, value)
    )
    plain = " ".join(phrasings(template)[:2][-1][0] for template in templates).replace(SLOT, str(shown))
    return Statement(name, fact.meaning, _KINDS.get(fact.kind, "one"), shown, allowed, fact.limits, plain)


def assemble(turns: Sequence[Turn], examination: str, answers: Mapping[str, str]) -> str:
    ids = [turn.id for turn in turns]
    for key, answer in answers.items():
        if key not in ids:
            raise InputError(f"this consultation has no turn '{key}'. {suggestion(key, ids)}")
        if not answer.strip():
            raise InputError(f"the answer for '{key}' is empty. Leave it out to keep the template's.")
    lines = [exchange(turn.question, answers.get(turn.id, turn.answer)) for turn in turns]
    return "\n".join([*lines, f"Examination: {examination}"])


@lru_cache(maxsize=4096)
def exchange(question: str, answer: str) -> str:
    # An answer stays on one line, so that none can pass for a turn of the doctor's.
    return f"Doctor: {question}\nPatient: {' '.join(answer.split())}"
