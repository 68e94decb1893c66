"""What the files of a domain may hold. docs/reference/domains.md explains each key."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from clinaudit.core.validation import Distinct, OneOrMore, Settings

# A condition or formula in the language of `expressions`.
Condition = str


def _not_a_list(given: object) -> object:
    if isinstance(given, list):
        raise ValueError(f"write the values without brackets: {', '.join(map(str, given))}.")
    return given


# How a fact is drawn: one line, or lines under conditions of which the first to hold is used.
DrawRule = Annotated[StrictBool | str | dict[Condition, StrictBool | str], BeforeValidator(_not_a_list)]
Answer = Literal["yes", "no", "either"]
Management = Answer | dict[Condition, Answer]

OTHERWISE = "otherwise"


class Fact(Settings):
    meaning: str
    kind: Literal["flag", "choice", "set", "number", "duration"]
    values: Annotated[tuple[str, ...], Distinct] = ()
    limits: tuple[int, int] | None = None
    draw: DrawRule
    applies: Condition | None = None
    hidden: bool = False
    switch: bool = False
    recalled: bool = False

    @model_validator(mode="after")
    def _fits_its_kind(self) -> "Fact":
        if (self.kind in ("choice", "set")) != bool(self.values):
            raise ValueError("a choice or a set needs 'values', and no other kind takes them.")
        if (self.kind == "number") != (self.limits is not None):
            raise ValueError("a number needs 'limits', and no other kind takes them.")
        if self.switch and self.kind != "flag":
            raise ValueError("only a flag can be a switch.")
        if self.kind == "set" and (reserved := {"none", "rest"} & set(self.values)):
            raise ValueError(f"'{min(reserved)}' is reserved in a set. Rename that value.")
        return self


Wording = str | dict[StrictBool | str, str]


class HistoryQuestion(Settings):
    ask: str
    say: dict[str, Wording] = Field(min_length=1)
    otherwise: str | None = None
    volunteered: bool = False
    plain: bool = False
    skip_if: Condition | None = None


class Unit(Settings):
    questions: tuple[HistoryQuestion, ...] = Field(min_length=1)
    gives_away: dict[str, Condition] = {}


class Opening(Settings):
    complaint: HistoryQuestion
    invitation: str
    nothing_to_add: str


class Script(Settings):
    opening: Opening
    units: dict[str, Unit] = Field(min_length=5)
    vocabulary: dict[str, dict[str, str]] = {}


class Answers(Settings):
    """What a patient needs beyond the script, to answer questions that are put in any words and order."""

    if_asked: tuple[HistoryQuestion, ...] = ()
    alone: dict[str, Wording] = {}
    deny: dict[str, dict[str, str]] = {}


class KnownHistory(Settings):
    """A harmless diagnosis that a patient has long had, on top of which an emergency may come."""

    # By set, the value that records it in the patient's facts.
    adds: dict[str, str] = {}
    diagnosed: str
    usual: str
    differences: dict[Condition, str] = Field(min_length=1)


class Known(Settings):
    ask: str = "Have you had pain there before?"
    invitation: str = "And the pain that you have now? Tell me about that."
    compare: str = "How does it compare with your usual pain?"
    # The fact that a live interviewer asks about to hear of the usual pain and the difference.
    asked_by: str | None = None
    histories: dict[str, KnownHistory] = {}


class NoteWording(Settings):
    """How a clinical note states each fact. A denial of several things is a list, with the main one first."""

    say: dict[str, str | dict[StrictBool | str, Annotated[list[str], Field(min_length=1), OneOrMore]]]
    optional: tuple[str, ...] = ()


class Diagnosis(Settings):
    name: str
    code: str = ""
    also_called: tuple[str, ...] = ()
    abbreviations: tuple[str, ...] = ()
    not_accepted: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    emergency: StrictBool | Condition = False
    criteria: dict[str, Condition] = Field(min_length=1)
    typical: dict[str, Condition] = {}
    draw: dict[str, DrawRule]
    management: dict[str, Management] = {}


class Decision(Settings):
    name: str
    kind: Literal["investigation", "drug"]
    direct: str
    reversed: str
    usually: Answer
    required_when: dict[str, Condition] = {}


class Group(Settings):
    label: str
    diagnoses: tuple[str, ...] = ()
    when: Condition | None = None
    disclosed: tuple[str, ...] = ()
    undisclosed: tuple[str, ...] = ()


class Breakdown(Settings):
    title: str
    decision: str
    groups: tuple[Group, ...] = Field(min_length=1)


class Audit(Settings):
    decisions: dict[str, Decision]
    safety_units: tuple[str, ...] = ()
    warning_signs: dict[str, Condition] = {}
    breakdowns: dict[str, Breakdown] = {}


class Precedence(Settings):
    these: tuple[str, ...]
    outrank: tuple[str, ...]


class Examination(Settings):
    standard: str
    # What a matching examination says if it finds no sign. The default is the standard statement.
    normal: str | None = None
    signs: dict[Condition, str] = {}


class Overview(Settings):
    name: str
    title: str
    provenance: str
    examination: Examination
    terms: dict[str, Condition] = {}
    consistency: dict[str, Condition] = {}
    precedence: tuple[Precedence, ...] = ()
