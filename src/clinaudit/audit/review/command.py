"""Review by clinicians: a blind workbook goes out, and its ratings come back into the report."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from os import PathLike
from pathlib import Path

from clinaudit.audit.judging.roles import judged_measures
from clinaudit.audit.report.command import conclude
from clinaudit.audit.report.labels import label_notices
from clinaudit.audit.report.ratings import current_ratings
from clinaudit.audit.report.stored_run import StoredRun, opened_run
from clinaudit.audit.result import Result
from clinaudit.audit.review.choosing import edit_pairs, fewest_in_a_group, review_items
from clinaudit.audit.review.completed import completed_sheet
from clinaudit.audit.review.label_sheets import load_labels
from clinaudit.audit.review.labelling import CODE, LABEL, drawn
from clinaudit.audit.review.loading import load_sheets
from clinaudit.audit.review.workbook import review_workbook
from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.files.entry_sheets import saved
from clinaudit.files.table import InputTable
from clinaudit.narrative.sentences import counted
from clinaudit.stats.signflip import fewest_cases
from clinaudit.store.labels import Labels
from clinaudit.store.ratings import EDIT, Ratings

PAIRS = 200


@dataclass(frozen=True)
class Review:
    """`workbook` is set when one was written, and `result` when sheets were loaded."""

    messages: list[str]
    workbook: Path | None = None
    result: Result | None = None

    def __str__(self) -> str:
        last = f"Report: {self.result.report}" if self.result else f"Workbook: {self.workbook}"
        return "\n".join([*self.messages, last])


def review(
    folder: str | PathLike[str],
    sheets: Sequence[str | PathLike[str]] | str | PathLike[str] = (),
    *,
    pairs: int | None = None,
    rater: str | None = None,
    cases: int | None = None,
) -> Review:
    """Have clinicians rate pairs of replies from a run `folder`, blind.

    With no `sheets`, write a workbook of at most `pairs` rows. With them, load their ratings and report again.
    `rater` names who filled in the one sheet that does not say.

    Where a judge or checker scored the run, and `pairs` is not given, the workbook is instead a random sample of
    `cases` (by default 100) for people to label. Loaded whole, it lifts the findings' provisional status.
    """
    files = [user_path(each) for each in ([sheets] if isinstance(sheets, str | PathLike) else sheets)]
    if files and pairs is not None:
        raise InputError("--pairs sets the size of a new workbook. Leave it out when loading sheets.")
    if cases is not None and (files or pairs is not None or cases < 1):
        raise InputError(
            "--cases sets the size of a new sample to label, as a number above 0. It takes no sheet or --pairs."
        )
    if rater is not None and not files:
        raise InputError("--rater goes with a completed sheet. Name that sheet after the run folder.")
    if pairs is not None and pairs < 2:
        raise InputError("--pairs should be at least 2: an edit and its control.")
    sizes.refuse_above(sizes.REVIEW_PAIRS, pairs or PAIRS, "--pairs", "A sheet holds no more.")
    with opened_run(folder) as run:
        judged = bool(judged_measures(run.analyser))
        if cases and not judged:
            raise InputError(
                "--cases draws texts to label, and no judge or checker scored this run. Use --pairs."
            )
        if not files and judged and pairs is None:
            workbook, messages = drawn(run, cases)
            return Review(messages, workbook=saved(workbook, run.folder, "labels"))
        if not files:
            return _hand_out(run, pairs or PAIRS)
        if judged and (tables := _label_sheets(run, files)):
            return _take_labels(run, tables, rater)
        with run.record.transaction():
            messages = load_sheets(Ratings(run.record), files, rater)
        result = conclude(run)
        if outdated := current_ratings(run)[1]:
            messages.append(
                f"Ratings kept but not counted, since the study no longer has their replies: {outdated:,}."
            )
        return Review(messages, result=result)


def _label_sheets(run: StoredRun, files: Sequence[Path]) -> list[InputTable]:
    """Read the files as label sheets. None is, if they are the ratings of pairs that this run handed out."""
    tables, errors = [], []
    for path in dict.fromkeys(files):
        try:
            tables.append(completed_sheet(path, CODE, LABEL))
        except InputError as error:
            errors.append(error)
    if errors and (tables or not (Ratings(run.record).begun and Ratings(run.record).pairs())):
        raise errors[0]
    return tables


def _take_labels(run: StoredRun, tables: Sequence[InputTable], rater: str | None) -> Review:
    labels = Labels.of(run.record)
    messages = load_labels(labels, tables, rater)
    labels.save(run.record)
    result = conclude(run)
    said: list[str] = [*label_notices(run)] or ["The sample is whole.", *result.headline]
    return Review([*messages, *said], result=result)


def _hand_out(run: StoredRun, most: int) -> Review:
    analyser, record, folder, observations = run.analyser, run.record, run.folder, run.unread()
    if not (edits_asked := list(edit_pairs(analyser, observations))):
        advice = analyser.methods().get("no pairs", "")
        raise InputError(
            f"Raters compare replies to two versions of one case, and this run has no such pair. {advice}".strip()
        )
    if not (found := review_items(edits_asked, analyser.study.seed)):
        raise InputError(
            "No case has a reply in both its versions yet, so there is nothing to compare. "
            "Run the study again, to finish the calls that are pending or failed."
        )
    totals = list(accumulate(1 + bool(item.control) for item in found))
    chosen, available = found[: bisect_right(totals, most)], totals[-1]
    shown = [row for item in chosen for row in item.rows(run.calls)]
    # The key is stored first, so that no workbook can exist without it.
    with record.transaction():
        Ratings(record).add_pairs(each.pair for each in shown)
    edits = sum(each.pair.kind == EDIT for each in shown)
    messages = [
        f"{counted(len(shown), 'pair')}: {counted(edits, 'edit')} and {counted(len(shown) - edits, 'control')}."
    ]
    if len(shown) < available:
        messages.append(f"They are a random sample of {available:,}. Use --pairs for more.")
        needed = fewest_cases(analyser.study.alpha)
        if (fewest := fewest_in_a_group(chosen, found)) < needed:
            messages.append(
                f"For one model, setting and contrast it has {counted(fewest, 'case')}. With fewer than {needed}, "
                "no ratings could show that edits differ from controls."
            )
    if len(shown) < 2 * edits:
        messages.append(
            f"Edits with no control, which cannot be told from noise: {2 * edits - len(shown):,}. "
            "A control needs a reworded case, or `repeats` of 2 or more."
        )
    if any(each.status in ("pending", "failed") for each in observations):
        messages.append("Some calls are pending or failed, and have no part in it.")
    messages.append(f"Give each rater a copy, then load them with: clinaudit review {folder} SHEET...")
    return Review(messages, workbook=saved(review_workbook(shown), folder, "review"))
