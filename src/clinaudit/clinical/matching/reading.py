"""What a turn was found to ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

# A fact, with the member asked about if it is a set.
Target = tuple[str, str | None]
Asked = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Question:
    """One question. It may ask for facts, invite the patient to talk, and go beyond the domain, all at once."""

    text: str
    # A set is given with the members asked about, and any other fact with none.
    facts: Asked = field(default_factory=dict)
    open: bool = False
    uncovered: bool = False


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
        return gathered(
            (fact, member)
            for question in self.questions
            for fact, members in question.facts.items()
            for member in members or (None,)
        )


def gathered(targets: Iterable[Target]) -> Asked:
    found: dict[str, tuple[str, ...]] = {}
    for fact, member in dict.fromkeys(targets):
        found[fact] = (*found.get(fact, ()), *([member] if member else []))
    return found
