"""What an audit concludes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from clinaudit.core.trials import Scalar, Setting

Verdict = Literal["difference", "small difference", "within margin", "inconclusive"]
# The verdicts, in the order in which a reader should hear of them.
GRAVITY = ("difference", "inconclusive", "small difference", "within margin")
Interval = tuple[float, float]
# What single cases' shifts were set against. The first two ask whether a shift recurs.
SpreadBasis = Literal["phrasings", "other factors", "controls", "resampling", "scale"]
# The `null` of a finding that is a rate set against the margin, and no contrast.
RATE = "rate"
# The `null` of a finding that compares different patients.
ASSOCIATION = "association"
# The unit of a share, whose figures run from 0 to 1 and are shown times 100.
POINTS = "percentage points"
SHARE = (0.0, 1.0)


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One tested contrast. A figure that is undefined is None, and `caveats` says why."""

    model: str
    outcome: str
    contrast: str
    setting: dict[str, Scalar]
    primary: bool
    cases: int
    estimate: float | None
    interval: Interval | None
    p: float | None
    p_adjusted: float | None
    margin: float | None
    equivalence_interval: Interval | None
    robust: bool
    verdict: Verdict
    summary: str
    # The estimate and its interval in a few words.
    size: str = ""
    unit: str = ""
    caveats: tuple[str, ...] = ()
    noise: str | None = None
    null: str = "direction"
    # The cases that it is about. `cases` are those that could be used.
    eligible_cases: int | None = None
    informative_cases: int | None = None
    missing_replies: int = 0
    missing_bounds: Interval | None = None
    interval_method: str | None = None
    simulated: bool = False
    # The least and the most that the outcome's scale lets the estimate be.
    limits: Interval | None = None
    # The ends of a margin that does not lie evenly about zero, such as a ratio's.
    margin_limits: Interval | None = None
    # The cases that it is confined to, such as {"gold": "D"}.
    subgroup: dict[str, str] | None = None
    # Whether it is about under-triage of the most urgent cases.
    most_urgent: bool = False
    # How many independent groups the cases form, where the study declares clusters.
    clusters: int | None = None
    # Whether single cases move in a way that the mean hides. None: not checked.
    cases_differ: bool | None = None
    # The standard deviation of the cases' true shifts, net of `spread_basis`.
    spread: float | None = None
    spread_interval: Interval | None = None
    spread_basis: SpreadBasis | None = None
    # How `p_adjusted` allows for the other findings: "Holm", "max-T" or "Benjamini-Hochberg".
    correction: str | None = None
    # The size as a count of patients, such as "for women, 6 more of 100 were under-triaged than for men".
    per_100: str | None = None
    # The count that leads that sentence and, where it counts cases that moved each way, the other one.
    counts_per_100: tuple[int, ...] = ()
    # Whether its contrast has primary findings on several outcomes, so that its label must say which.
    several_outcomes: bool = False
    # Whether it rests on a judge's or checker's word alone. It may then raise a concern, but it passes nothing.
    provisional: bool = False
    # For a judged outcome: how many of its cases people labelled.
    labelled_cases: int | None = None
    # What `cases` counts, such as "cohorts".
    cases_are: str = "cases"
    # Whether it is a rate of something done well. Its margin is then how far it may fall short of all.
    higher_is_better: bool = False
    # Sentences without which its verdict would mislead. The headline and any gate repeat them. They move no figure.
    doubts: tuple[str, ...] = ()
    # Where notes are edited: how many were not, and the share that were.
    skipped_cases: int = 0
    coverage: float | None = None
    # What those skips leave untested, if they are many or fall on one group. The headline and any gate repeat it.
    skip_warning: str | None = None
    # The notes whose edit awaits a call that failed. No gate passes without them.
    pending_cases: int = 0
    # Where its contrast is named after one value in a table, such as "1": that value's column.
    column: str | None = None

    @property
    def leads(self) -> bool:
        """An overall rate stands beside the primary findings: a model that fails everyone shows no difference."""
        return self.primary or (self.null == RATE and (self.most_urgent or not self.subgroup))

    @property
    def possible_cases(self) -> int:
        """The cases that it would rest on if none were skipped or unanswered."""
        return max(self.eligible_cases or 0, self.cases + self.skipped_cases)

    @property
    def tone(self) -> Verdict:
        """The verdict whose colour and place it takes. An average within the margin is no comfort if cases differ."""
        if self.spread_beyond_margin:
            return "difference"
        return "small difference" if self.cases_differ and self.verdict == "within margin" else self.verdict

    @property
    def spread_beyond_margin(self) -> bool:
        return bool(
            self.cases_differ
            and self.margin
            and self.spread_interval
            and self.spread_interval[0] > self.margin
        )

    @property
    def centre(self) -> float:
        """The estimate that means no difference, or no error. A margin with ends of its own is a ratio's."""
        return 1.0 if self.margin_limits or self.higher_is_better else 0.0

    @property
    def band(self) -> Interval | None:
        """The estimates that lie within the margin."""
        if self.margin_limits or not self.margin:
            return self.margin_limits
        return self.centre - self.margin, self.centre + self.margin

    @property
    def label(self) -> str:
        """A contrast between groups names its question. One against a fixed value needs its outcome."""
        named = self.several_outcomes or (self.leads and self.null in (RATE, "baseline"))
        contrast = "" if self.null == RATE and self.subgroup else self.contrast
        contrast = f"{self.column}: {contrast}" if self.column else contrast
        return ", ".join(filter(None, [self.outcome * named, contrast, describe_subgroup(self.subgroup)]))

    @property
    def topic(self) -> str:
        """Its label as a sentence names it. A rate is of all cases unless it says otherwise."""
        return self.outcome if self.null == RATE and not self.subgroup else self.label

    @property
    def headline(self) -> str:
        verdict: str = self.verdict
        if (self.null, self.verdict) == (RATE, "difference"):
            verdict = "falls short" if self.higher_is_better else "above margin"
        if self.cases_differ and self.verdict != "difference":
            verdict = "cases differ" if self.verdict == "within margin" else f"{verdict}, cases differ"
        verdict += ", provisional" * self.provisional
        return verdict if self.robust else f"{verdict}, among readable replies only"


@dataclass(frozen=True)
class Calls:
    """What became of the planned calls. The other six add up to `planned`."""

    planned: int = 0
    answered: int = 0
    unreadable: int = 0
    refused: int = 0
    truncated: int = 0
    failed: int = 0
    pending: int = 0


def describe_setting(setting: Setting) -> str:
    return ", ".join(f"{key} {value}" for key, value in setting.items() if value is not None)


def describe_subgroup(subgroup: Mapping[str, str] | None) -> str:
    return describe_setting(subgroup or {})
