"""A notice tells the reader of a run something that they should know, and may say what to do about it."""

from typing import Annotated, Self

from pydantic import PlainSerializer, PlainValidator


class Notice(str):
    """A notice reads as its fact and then its advice, or as `text` where the advice stands within the fact.

    A methods section gives the fact alone. A copy without text shows what `share` allows: nothing, all of the notice,
    or the words given, which must quote no case, reply or server. A `routine` notice only records how the work was
    done, and any other is a warning. A plain string is a warning that is never shared.
    """

    fact: str
    advice: str
    share: bool | str
    routine: bool

    def __new__(
        cls, fact: str, advice: str = "", *, share: bool | str = False, text: str = "", routine: bool = False
    ) -> Self:
        notice = super().__new__(cls, text or f"{fact} {advice}".strip())
        notice.fact, notice.advice, notice.share, notice.routine = fact, advice, share, routine
        return notice

    def shared(self) -> "Notice | None":
        """Give what a copy without text shows of it, if anything."""
        if isinstance(self.share, str):
            return Notice(self.share, routine=self.routine)
        return self if self.share else None


def is_warning(notice: str) -> bool:
    """Say whether a notice could change how the findings are read."""
    return not (isinstance(notice, Notice) and notice.routine)


def as_stored(notice: str) -> object:
    """Give a notice as JSON data, from which `from_stored` makes it again."""
    return {**vars(notice), "text": str(notice)} if isinstance(notice, Notice) else notice


def from_stored(stored: object) -> str:
    """Give back the notice that `as_stored` was given."""
    match stored:
        case str():
            return stored
        case {
            "fact": str(fact),
            "advice": str(advice),
            "share": bool() | str() as share,
            "text": str(text),
            **rest,
        }:
            return Notice(fact, advice, share=share, text=text, routine=rest.get("routine") is True)
    raise ValueError("this is not a notice")


# The type of a field of a protocol's materials, in which notices keep their parts when the run is stored.
Notices = list[Annotated[str, PlainValidator(from_stored), PlainSerializer(as_stored)]]
