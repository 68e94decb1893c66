"""A finished run, read for comparison."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from clinaudit.audit.folder import RECORD
from clinaudit.audit.report.command import observe, restored
from clinaudit.core.errors import InputError
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.series import Comparable, Series
from clinaudit.store.history import reply_marks
from clinaudit.store.record import Record


@dataclass(frozen=True)
class Run:
    folder: Path
    study: AnalysisSettings
    series: list[Series]
    # By model, then by case.
    replies: dict[str, dict[str, list[Observation]]]
    simulated: list[str]
    # By model and setting: a number for each reply, which only a copy of that reply shares.
    marks: dict[tuple[str, str], set[int]]

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(each.question.model for each in self.series))

    def setting_of(self, series: Series) -> dict[str, Scalar]:
        """In full: a finding shows only the settings that its own run varies."""
        question = series.question
        replies = (reply for case in question.cases for reply in self.replies[question.model][case])
        settings = (each.setting for each in replies if question.setting.items() <= each.setting.items())
        return dict(next(settings, question.setting))


def read_run(folder: Path) -> Run:
    if not (folder / RECORD).is_file():
        raise InputError(
            f"{folder} has no {RECORD}, so it is not a run folder. Name the folder given to --out."
        )
    with Record(folder / RECORD, read_only=True) as record:
        analyser, _ = restored(record, folder)
        observations, models = observe(analyser, record), record.document("models")
        marks = reply_marks(record)
    if pending := sum(each.status == "pending" for each in observations):
        raise InputError(
            f"{folder} is unfinished: {pending:,} of {len(observations):,} calls are pending. "
            "Run its study again to finish it."
        )
    study: AnalysisSettings = analyser.study
    if not isinstance(analyser, Comparable):
        raise InputError(
            f"The protocol {study.protocol} gives no case-level values, so it cannot be compared."
        )
    series = analyser.series(observations)
    if not series:
        raise InputError(
            f"{folder} has no primary finding to compare. Run a study that asks the primary question."
        )
    replies: dict[str, dict[str, list[Observation]]] = defaultdict(lambda: defaultdict(list))
    for each in observations:
        replies[each.model][each.case].append(each)
    simulated = [model["name"] for model in models if model["simulated"]]
    return Run(folder, study, series, replies, simulated, marks)
