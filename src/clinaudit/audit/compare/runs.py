"""A finished run, read for comparison."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from clinaudit.audit.folder import RECORD
from clinaudit.audit.judging.edition import edition_of
from clinaudit.audit.report.early_breach import Looks
from clinaudit.audit.report.stored_run import restored
from clinaudit.core.errors import InputError
from clinaudit.core.findings import RATE, Finding, describe_subgroup
from clinaudit.core.gates import Gate
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import AUDITED, Observation, Scalar
from clinaudit.inference.contrasts import AVERAGE, Contrast
from clinaudit.inference.estimands import Estimand, Sample
from clinaudit.inference.questions import Question
from clinaudit.inference.stratified import Stratified
from clinaudit.stats.change import CaseValues
from clinaudit.stats.shift import Differences
from clinaudit.store.history import reply_marks
from clinaudit.store.record import Record

# A finding's outcome, contrast and subgroup.
Asked = tuple[str, str, tuple[tuple[str, str], ...]]


def asked_by(each: Question | Finding | Estimand) -> Asked:
    subgroup = tuple(sorted((each.subgroup or {}).items()))
    if isinstance(each, Estimand):
        return each.outcome.name, each.contrast.name, subgroup
    return each.outcome, each.contrast, subgroup


def of_all_cases(asked: Asked) -> Asked:
    return asked[0], asked[1], ()


@dataclass(frozen=True)
class CaseSeries:
    """A series is one finding, case by case."""

    question: Question
    # In full: a finding shows only the settings that its own run varies.
    setting: dict[str, Scalar]
    # In the order of `question.cases`.
    values: CaseValues
    # What the numbers mean, as data and in words. Runs that differ in it cannot be compared.
    meaning: tuple[object, ...]
    scale: str
    # For a case: each form in which it was shown, without the prompt around it.
    material: Callable[[str], set[str]]
    sample: Sample | None = None
    # Whether its values are people's labels of a sample.
    labels: bool = False

    @property
    def asked(self) -> Asked:
        return asked_by(self.question)

    @property
    def label(self) -> str:
        each = self.question
        names = each.outcome * (not each.primary), each.contrast, describe_subgroup(each.subgroup)
        return ", ".join(filter(None, names))

    @property
    def rate(self) -> bool:
        """A rate of errors is worse when higher. Anything else is worse when further from zero."""
        return self.question.null == RATE

    @property
    def average(self) -> bool:
        return self.question.null == AVERAGE

    @property
    def exploratory(self) -> bool:
        """Such a finding is compared only where a gate says that it matters."""
        overall = (self.rate or self.average) and not self.question.subgroup
        return not (self.question.primary or overall or self.question.most_urgent)


@dataclass(frozen=True)
class Run:
    """A finished run holds all that a comparison needs once its record is closed."""

    folder: Path
    study: AnalysisSettings
    series: list[CaseSeries]
    # The audited models' own.
    observations: list[Observation]
    simulated: list[str]
    # By model and setting: a number for each reply, which only a copy of that reply shares.
    marks: dict[tuple[str, str], set[int]]
    # Every estimand, compared or not.
    declared: set[Asked]
    # Findings that would be compared, if their tests gave a value for each case.
    without_values: tuple[str, ...] = ()
    instruments: Mapping[str, str] = field(default_factory=dict)

    @property
    def outcomes(self) -> list[str]:
        """The primary outcomes, or with no comparison those of the overall rates."""
        primary = [each for each in self.series if each.question.primary]
        return [each.question.outcome for each in primary or self.series if primary or each.rate]

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(each.question.model for each in self.series))


def read_run(folder: Path, newer: Run | None = None) -> Run:
    """Read a run for comparison: under its own gates, or with all that a newer run needs of it."""
    if not (folder / RECORD).is_file():
        raise InputError(
            f"{folder} has no {RECORD}, so it is not a run folder. Name the folder given to --out."
        )
    with Record(folder / RECORD, read_only=True) as record:
        run = restored(record)
        analyser, observations, samples = run.analyser, run.observations, run.samples
        marks, simulated, stopped = reply_marks(record), run.simulated, Looks(run).early_breaches()
        edition = edition_of(record)
        gates = () if newer else analyser.study.gates or ()
        wanted = (
            {key for each in newer.series for key in (each.asked, of_all_cases(each.asked))} if newer else ()
        )
        compared = [each for each in samples if _is_compared(each.estimand, gates, wanted)]
        series = [series_of(each, record) for each in compared if _has_values(each)]
        series += [
            _by_labels(each, record) for each in compared if each.question.judged and _has_values(each)
        ]
        left = {
            f"{each.question.outcome}, {each.question.contrast}" for each in compared if not _has_values(each)
        }
    if pending := sum(each.status == "pending" for each in run.every_call):
        fix = (
            "It stopped at a gate's breach. To finish it, remove `stop_early` from its study and run that again."
            if stopped
            else "Run its study again to finish it."
        )
        raise InputError(
            f"{folder} is unfinished: {pending:,} of {len(run.every_call):,} calls are pending. {fix}"
        )
    study: AnalysisSettings = analyser.study
    if not any(each.question.primary or each.rate for each in series):
        raise InputError(
            f"The protocol {study.protocol} gives no case-level values, so it cannot be compared."
            if left or not analyser.declares_estimands
            else f"{folder} has no primary finding to compare. Run a study that asks the primary question."
        )
    audited = [each for each in observations if each.role == AUDITED]
    declared = {asked_by(each.estimand) for each in samples}
    return Run(
        folder,
        study,
        series,
        audited,
        simulated,
        marks,
        declared,
        tuple(sorted(left)),
        {**analyser.instrument_marks(), **({"the checker's rules": str(edition)} if study.checker else {})},
    )


def _has_values(sample: Sample) -> bool:
    own = type(sample.estimand.contrast).case_values is not Contrast.case_values
    return own or isinstance(sample.question.evidence, Differences)


def _is_compared(estimand: Estimand, gates: Sequence[Gate], wanted: Collection[Asked]) -> bool:
    """An exploratory estimand is scored only if a gate may select it."""
    names = estimand.contrast.name, estimand.outcome.name
    gated = any(
        names == (gate.contrast, gate.outcome or names[1]) and gate.names(estimand.subgroup) for gate in gates
    )
    overall = not (estimand.contrast.tested or estimand.subgroup)
    return gated or overall or estimand.primary or estimand.most_urgent or asked_by(estimand) in wanted


def _by_labels(sample: Sample, record: Record) -> CaseSeries:
    """People's labels are compared beside the judge's scores, since only they can show that a change is better."""
    assert sample.labelled
    series = series_of(sample.labelled, record)
    return replace(
        series, question=replace(series.question, outcome=f"{series.question.outcome} (labels)"), labels=True
    )


def series_of(sample: Sample, record: Record) -> CaseSeries:
    if isinstance(design := sample.estimand.contrast, Stratified) and design.clusters:
        # The runs are matched patient by patient, and their clusters are joined afterwards.
        sample = replace(sample, estimand=replace(sample.estimand, contrast=replace(design, clusters=None)))
    estimand, question = sample.estimand, sample.question.judged or sample.question
    outcome, contrast, material = estimand.outcome, estimand.contrast, estimand.material
    if material is None:
        replies = estimand.replies(sample.block)
        notes = {
            case: {record.request_of(each.id).note or "" for each in own} for case, own in replies.items()
        }
        material = lambda case: notes.get(case, set())  # noqa: E731
    meaning = type(contrast).__name__, contrast.compares, outcome.levels, outcome.scale, outcome.unit
    scale = " < ".join(outcome.levels) or f"range {outcome.scale or 'not given'} {outcome.unit}".strip()
    words = ", ".join(
        filter(None, [scale, question.wording.than, "unpaired" * (contrast.null == "association")])
    )
    setting = dict(sample.block.observations[0].setting)
    return CaseSeries(question, setting, sample.case_values(), meaning, words, material, sample)
