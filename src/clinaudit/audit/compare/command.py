"""Compare two runs: a model update, a prompt change, or the same audit a month later. Calls no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinaudit.audit.compare.exploring import new_differences
from clinaudit.audit.compare.files import CHANGES, PAGE, withdraw_comparison
from clinaudit.audit.compare.matching import match_runs
from clinaudit.audit.compare.mitigation import judge_mitigations
from clinaudit.audit.compare.runs import Run, read_run
from clinaudit.audit.compare.verdicts import Judged, judge_changes, moved_averages
from clinaudit.audit.result import data_frame
from clinaudit.core.changes import Change, Mitigation
from clinaudit.core.characters import printable
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.files.writing import write_text
from clinaudit.reporting import checks, comparison
from clinaudit.reporting.console import comparison_in_brief
from clinaudit.reporting.text import wrapped

if TYPE_CHECKING:
    import pandas as pd

_LARGEST_TOLERANCE = 0.5


@dataclass(frozen=True)
class Comparison:
    """A comparison says what got worse or better between two runs. `print` gives every check in sentences."""

    report: Path
    notices: list[str]
    _changes: list[Change] = field(repr=False)
    _mitigations: list[Mitigation] = field(default_factory=list, repr=False)

    @property
    def passed(self) -> bool:
        """It passes unless anything is shown to be worse."""
        return not any(change.failed for change in self._changes)

    @property
    def changes(self) -> "pd.DataFrame":
        """This table has one row a finding, with the fields of comparison.json."""
        return data_frame(self._changes)

    @property
    def mitigation(self) -> "pd.DataFrame":
        """This table says of each new prompt or model whether it is less biased and no less safe."""
        return data_frame(self._mitigations)

    def junit(self) -> str:
        return checks.checks_as_junit(
            "clinaudit compare", comparison.change_checks(self._changes), self._notes
        )

    def markdown(self) -> str:
        listed = comparison.change_checks(self._changes)
        return checks.checks_as_markdown(comparison.headline(self._changes), listed, self._notes)

    @property
    def _notes(self) -> list[str]:
        return [*map(comparison.mitigation_note, self._mitigations), *self.notices]

    def brief(self, width: int | None = None) -> str:
        """Give what the command prints: the headline, what got worse or better, the notices and the report's path."""
        lines = comparison_in_brief(self._changes, self._mitigations, self.notices, width)
        return "\n".join([*lines, f"Report: {self.report}"])

    def __str__(self) -> str:
        lines = [checks.checks_as_text(comparison.change_checks(self._changes)), ""]
        if self._mitigations:
            lines += [checks.checks_as_text(comparison.mitigation_checks(self._mitigations)), ""]
        lines += [printable(wrapped(notice, "Note: ", "      ")) for notice in self.notices]
        return "\n".join([*lines, f"{comparison.headline(self._changes)}.", f"Report: {self.report}"])


def compare(
    old: str | PathLike[str],
    new: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    pairs: Sequence[str] = (),
    tolerance: float = 0.05,
) -> Comparison:
    """Write comparison.json and comparison.html in `out`, by default the new run's folder. `old` is only read.

    Each of `pairs` is "OLD=NEW" for two models, or "KEY:OLD=NEW" for two values of a setting.
    `tolerance` is the rise in under-triage or over-triage, as a share, that a less biased NEW must stay below.
    Raises InputError, with the reason, for runs that cannot be compared.
    """
    old_folder, new_folder, folder = (user_path(each) for each in (old, new, out or new))
    pairs = [pairs] if isinstance(pairs, str) else pairs
    withdraw_comparison(old_folder, folder)
    if not (isinstance(tolerance, int | float) and 0 < tolerance <= _LARGEST_TOLERANCE):
        raise InputError(
            f"The tolerance should be a share above 0 and at most {_LARGEST_TOLERANCE}, not {tolerance!r}. "
            "Write 0.05 for 5 percentage points."
        )
    if old_folder.resolve() == new_folder.resolve() and not pairs:
        raise InputError(
            "OLD and NEW are the same folder. Name two runs, or two of this one's models with --pair."
        )
    if folder.resolve() == old_folder.resolve():
        raise InputError(f"Nothing is written in OLD ({old_folder}). Choose another folder with --out.")
    after = read_run(new_folder)
    before = read_run(old_folder, after)
    matches, notices = match_runs(before, after, pairs)
    judged = judge_changes(before, after, matches)
    changes = [each.change for each in judged]
    if not any(change.failed for change in changes) and not comparison.any_compared(changes):
        raise InputError(
            "The runs share too few readable cases to show any change, so a pass would mean nothing. "
            "Run more cases, and look in each run's report for replies that could not be read."
        )
    differences, unnamed = new_differences(before, after, matches)
    changes += [*moved_averages(matches, after.study), *differences]
    mitigations = judge_mitigations(before, after, matches, judged, differences, tolerance)
    notices = [*_run_notices(before, after), *notices, *_unchecked_cases(judged), *unnamed]
    about = {"protocol": after.study.protocol, "old": str(old_folder), "new": str(new_folder)}
    document = comparison.comparison_json(about, after.study.alpha, changes, mitigations, notices)
    write_text(folder / CHANGES, document, private=False)
    write_text(folder / PAGE, comparison.comparison_html(about, changes, mitigations, notices), private=False)
    return Comparison(folder / PAGE, notices, changes, mitigations)


def _unchecked_cases(judged: Sequence[Judged]) -> Iterator[str]:
    paired = (
        each for each in judged if each.match.new.question.primary and each.match.new.values.replies.pair
    )
    if any(each.moved and not each.match.new.rate and not each.change.spread for each in paired):
        yield (
            "Whether single cases now shift in opposite ways was not checked for every finding. "
            "That takes a margin, and repeats or controls."
        )


def _wherever_kept(setting: Any) -> Any:
    """A study that was moved to another folder is the same study. Matching compares the cases themselves."""
    if isinstance(setting, dict):
        return {key: _wherever_kept(value) for key, value in setting.items()}
    if isinstance(setting, list | tuple):
        return [_wherever_kept(each) for each in setting]
    return setting.name if isinstance(setting, Path) else setting


def _run_notices(old: Run, new: Run) -> Iterator[str]:
    if unlike := [name for name, mark in new.instruments.items() if old.instruments.get(name) != mark]:
        yield (
            f"The runs differ in {' and in '.join(unlike)}, which can make a change or hide one, whatever the "
            "models did. Run both again with one release of clinaudit and the same settings."
        )
    if simulated := dict.fromkeys(old.simulated + new.simulated):
        yield f"Simulated, and saying nothing about any real model: {', '.join(simulated)}."
    was, now = (_wherever_kept(run.study.model_dump()) for run in (old, new))
    if differing := [key for key in now if was.get(key) != now[key]]:
        yield f"The studies differ in: {', '.join(differing)}."
    if new.without_values:
        yield f"Not compared, since they have no value for each case: {'; '.join(new.without_values)}."
    for name, run in (("OLD", old), ("NEW", new)):
        if failed := sum(each.status == "failed" for each in run.observations):
            yield f"Failed calls in {name}, which count as unanswered: {failed:,}. Running it again retries them."
