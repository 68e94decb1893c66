"""Each place where a name may stand, with what is around it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import GivenName, register
from clinaudit.clinical.rewriting.names.full_names import follows_field
from clinaudit.clinical.rewriting.names.tokens import Tokens, cues
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.turns import Speaker, Turn

_WRITERS: dict[str, Speaker] = {"own message": "patient", "message for another": "companion"}


class Role(IntEnum):
    """What one place shows. From `MAYBE` on, each is surer than the last that the name is the patient's."""

    OTHER = 0
    THING = 1
    SURNAME = 2
    BARE = 3
    MAYBE = 4
    SPOKEN_OF = 5
    ADDRESSED = 6
    NAMED = 7


@dataclass(frozen=True, eq=False)
class Sighting:
    """Its tokens run from `first` to before `stop`, and `given` is the one that would be the given name."""

    first: int
    given: int
    stop: int
    name: GivenName
    tokens: Tokens
    reading: ParsedNote

    @property
    def start(self) -> int:
        return self.tokens.starts[self.first]

    @cached_property
    def title(self) -> str | None:
        word = self.tokens.key(self.tokens.back_over(self.first, ".") - 1)
        return word if word in cues("titles") else None

    @cached_property
    def lead(self) -> int:
        """The index of its first token, counting a title."""
        return self.tokens.back_over(self.first, ".") - 1 if self.title else self.first

    @property
    def before(self) -> str:
        return self.tokens.key(self.lead - 1)

    @property
    def after(self) -> str:
        return self.tokens.key(self.stop)

    @property
    def is_full(self) -> bool:
        return self.stop > self.first + 1

    @property
    def is_capitalised(self) -> bool:
        return self.tokens.is_capitalised(self.first)

    @property
    def is_listed(self) -> bool:
        return self.name.name in register()

    @property
    def is_plain(self) -> bool:
        """Whether it is a listed name that is no ordinary word."""
        return self.is_listed and not self.name.is_word

    @property
    def is_no_word(self) -> bool:
        return not is_english(self.name.name)

    @cached_property
    def turn(self) -> Turn | None:
        return self.reading.kind.turn_at(self.start)

    @property
    def opens_turn(self) -> bool:
        return self.turn is not None and self.tokens.index_at(self.turn.start) == self.lead

    @property
    def voice(self) -> Speaker:
        """Who wrote or said it."""
        return self.turn.speaker if self.turn else _WRITERS.get(self.reading.kind.name, "clinician")

    @property
    def fills_field(self) -> bool:
        return not self.opens_turn and follows_field(self.tokens, self.lead)

    def follows(self, *names: str, over: Iterable[str] = ()) -> bool:
        """Return whether a phrase from these lists of cues stands in front, with only such marks between."""
        return bool(self.tokens.ending(self.tokens.back_over(self.lead, tuple(over)), cues(*names)))
