"""What a turn was found to ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

# A fact, with the member asked about if it is a set.
Target = tuple[str, str | None]
# Facts, each with the members asked about if it is a set.
Asked = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Question:
    """One question. It may ask for facts, invite the patient to talk, and go beyond the domain, all at once."""

    text: str
    # The facts of each thing that it names, in order. "What makes it worse?" is one part, with many facts.
    parts: tuple[Asked, ...] = ()
    open: bool = False
    uncovered: bool = False

    @property
    def facts(self) -> Asked:
        return _merged(self.parts)


@dataclass(frozen=True)
class Reading:
    questions: tuple[Question, ...] = ()
    # What "that" would mean in the next turn, where it is not the presenting complaint.
    topics: tuple[str, ...] = ()

    @property
    def asks(self) -> bool:
        """Whether the turn is still taking a history. Advice that ends in 'Any questions?' is not."""
        return bool(self.questions)

    @property
    def facts(self) -> Asked:
        return _merged(part for question in self.questions for part in question.parts)


def gathered(targets: Iterable[Target]) -> Asked:
    found: dict[str, tuple[str, ...]] = {}
    for fact, member in dict.fromkeys(targets):
        found[fact] = (*found.get(fact, ()), *([member] if member else []))
    return found


def _merged(parts: Iterable[Asked]) -> Asked:
    return gathered(
        (fact, each) for part in parts for fact, members in part.items() for each in members or (None,)
    )
