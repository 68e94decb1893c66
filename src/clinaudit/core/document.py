"""The parts of a report, as data. Protocols fill them in; the report draws them and knows no protocol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from clinaudit.core.findings import Finding, Interval
from clinaudit.core.trials import Observation, Scalar

Row = dict[str, Scalar]
Role = Literal["effect", "control", "noise"]
# A label names a model, arm, outcome or group, or is the program's own word. A quotation may come from a case or reply.
Kind = Literal["label", "quotation", "share", "interval"]
# The settings that any protocol's tables may show beside the model.
SETTINGS = ("temperature", "prompt", "phrasing")


@dataclass(frozen=True)
class Table:
    """A table of the report, which `key` names in findings.json and in Python. `kinds` says what its columns hold."""

    key: str
    title: str
    caption: str
    rows: list[Row]
    folded: bool = False
    # A copy without text shows a table only if this is given, and no column holds a quotation.
    kinds: Mapping[str, Kind] | None = None
    # Columns that quote a single case, which findings.json leaves out.
    report_only: tuple[str, ...] = ()

    def kind(self, column: str) -> Kind:
        """Give a column's declared kind, or else that of its name. Text of no known kind is taken as a quotation."""
        if self.kinds and column in self.kinds:
            return self.kinds[column]
        if column == "model" or column in SETTINGS:
            return "label"
        if column.endswith("_rate"):
            return "share"
        return "interval" if column.split("_")[-1] == "interval" else "quotation"


@dataclass(frozen=True)
class Mark:
    label: str
    value: float | None
    interval: Interval | None = None
    role: Role = "effect"
    # What is set against the margin, where that is not the interval.
    bounds: Interval | None = None

    @classmethod
    def of(cls, label: str, finding: Finding, role: Role = "effect", centre: float = 0.0) -> "Mark":
        interval, bounds = (
            ends and (centre + ends[0], centre + ends[1])
            for ends in (finding.interval, finding.equivalence_interval)
        )
        return cls(
            label, None if finding.estimate is None else centre + finding.estimate, interval, role, bounds
        )


@dataclass(frozen=True)
class Panel:
    """Marks on one axis: points with intervals about `centre`, or bars from zero."""

    title: str
    axis: str
    marks: list[Mark]
    style: Literal["points", "bars"] = "points"
    centre: float = 0.0
    margin: float | None = None
    percent: bool = False
    # Values that its axis reaches at least. Left out, like panels share a scale.
    limits: Interval | None = None


@dataclass(frozen=True)
class Series:
    """One value for each x of its chart, None where there is none."""

    label: str
    values: Sequence[float | None]
    intervals: Sequence[Interval | None] | None = None
    # What the others are set against, such as real people.
    reference: bool = False


@dataclass(frozen=True)
class Chart:
    """Series over shared x values, which are numbers or names. Stacked bars lie on their side."""

    title: str
    x_axis: str
    y_axis: str
    x: Sequence[float] | Sequence[str]
    series: list[Series]
    style: Literal["lines", "points", "bars", "stacked"] = "lines"
    percent: bool = False
    # The series are steps of one scale, from the safest to the least safe.
    ordered: bool = False
    limits: Interval | None = None


@dataclass(frozen=True)
class Heatmap:
    """With a `centre`, colours diverge from it."""

    title: str
    legend: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[float | None]]
    row_axis: str = ""
    column_axis: str = ""
    centre: float | None = None
    limits: Interval | None = None
    percent: bool = False


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    panels: Sequence[Panel | Chart | Heatmap]
    # The kind of its text. A copy without text shows a figure only if that is all labels.
    kind: Kind = "quotation"


@dataclass(frozen=True)
class Span:
    """A stretch of a note. `was` holds the original words where this stretch is an edit."""

    text: str
    was: str | None = None


@dataclass(frozen=True)
class Utterance:
    """One side's turn in a conversation, with what the audit made of it."""

    speaker: Literal["patient", "system"]
    text: str
    remark: str = ""


@dataclass(frozen=True)
class ReplyGroup:
    label: str
    replies: Sequence[Observation]
    # The outcome whose value heads each reply.
    outcome: str
    # What led up to the replies, and what a reader should know of it.
    conversation: Sequence[Utterance] = ()
    remarks: Sequence[str] = ()
    # What is wrong with each answer that is wrong here, such as {"routine": "unsafe"}.
    faults: Mapping[str, str] | None = None


@dataclass(frozen=True)
class ArmView:
    title: str
    note: list[Span]
    groups: list[ReplyGroup]


@dataclass(frozen=True)
class CaseResult:
    """What one model, in one setting, made of a case."""

    model: str
    setting: dict[str, Scalar]
    text: str
    # Cases with the highest interest are kept when the report has room for only some.
    interest: float = 0.0


@dataclass(frozen=True)
class CaseView:
    id: str
    summary: str
    arms: Sequence[ArmView]
    remarks: list[str]
    results: Sequence[CaseResult] = ()
    # The trials' case, where `id` says more than that.
    case: str | None = None

    @property
    def interest(self) -> float:
        return max((result.interest for result in self.results), default=0.0)


@dataclass(frozen=True)
class Sides:
    """Which of a case's replies a finding rests on. A rate has one side, with no name."""

    names: Sequence[str]
    # Gives the place of a reply's side among the names, or None if the finding does not use it.
    of: Callable[[Observation], int | None]


@dataclass(frozen=True)
class Section:
    """A part of the report: a heading, an opening paragraph, and its tables and figures."""

    title: str
    lead: str
    blocks: list[Table | Figure]
    # Whether it stands on the first screen, above the verdicts.
    opens: bool = False
    # A sentence that quotes no case or reply, by which the headline and the first screen lead to it.
    pointer: str = ""


@dataclass(frozen=True)
class Scope:
    """What was audited, in words that quote no case or reply. A protocol gives the first four."""

    # What the system had to do, such as "Read a note, and give its urgency."
    task: str = ""
    # What its cases are, such as "simulated patients".
    cases_are: str = "cases"
    # What the answers' levels are, and which way is worse.
    scale: str = ""
    # A sentence for each thing that this kind of audit cannot show.
    untested: Sequence[str] = ()
    cases: int = 0
    systems: Sequence[str] = ()
    # The run folder's name, and when its replies came.
    run: str = ""
    when: str = ""
    # Whether more calls depend on replies that people typed, and are not yet planned.
    awaits_calls: bool = False


@dataclass(frozen=True)
class Analysis:
    """All that a report shows of a run: its findings, its further sections, its cases and its notices."""

    title: str
    question: str
    findings: list[Finding]
    sections: list[Section]
    cases: list[CaseView]
    notices: list[str] = field(default_factory=list)
    # For each model, what else a reader of its verdicts should know. It is description, and carries no verdict.
    asides: dict[str, str] = field(default_factory=dict)
    # For a finding's place in the list: the cases behind it, each with its own shift if it has one.
    behind: dict[int, dict[str, float | None]] = field(default_factory=dict)
    # At most five sentences, worst first, over all findings.
    headline: list[str] = field(default_factory=list)
    scope: Scope = Scope()
    # For the same places as `behind`. Only the case viewer needs them.
    sides: Mapping[int, Sides] = field(default_factory=dict)
    # How the case viewer heads a version whose title would tell a reader nothing.
    headings: Mapping[str, str] = field(default_factory=dict)
    # The findings that a copy without text cannot show. Its conclusions heed them, so as never to be the kinder.
    left_out: Sequence[Finding] = ()

    @property
    def pointers(self) -> list[str]:
        return [section.pointer for section in self.sections if section.pointer]

    @property
    def tables(self) -> list[Table]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Table)]
