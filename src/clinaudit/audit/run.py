"""Run a study: plan it, answer what is pending, conclude."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from shlex import quote

from clinaudit.audit.folder import opened
from clinaudit.audit.plan.command import study_warnings
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.report.command import conclude
from clinaudit.audit.report.early_breach import EARLY_SHARES, Looks
from clinaudit.audit.report.gate_checks import PLANNED_REPEATS, planned_findings
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.result import Result, StoppedEarly
from clinaudit.audit.rounds import Rounds
from clinaudit.audit.studies import ModelSource, StudySource
from clinaudit.audit.typed.handing_out import hand_out
from clinaudit.core.errors import HaltError, InputError, TemperatureError
from clinaudit.core.findings import Calls
from clinaudit.core.paths import user_path
from clinaudit.models.base import MeteredOptions
from clinaudit.runner.prompt_check import set_aside_cut
from clinaudit.runner.runner import answer_pending
from clinaudit.store import history, typed
from clinaudit.store.record import Record


def run(
    study: StudySource,
    out: str | PathLike[str] | None = None,
    *,
    models: Sequence[ModelSource] | None = None,
    allow_code: bool = False,
    progress: bool = True,
) -> Result:
    """Run or resume a study: a YAML file, a protocol's name, or a mapping with the file's keys.

    `out` defaults to runs/NAME. `models` replaces the study's own, and may hold Python functions.
    Raises InputError for bad input, and StoppedEarly when there is work left to resume.
    """
    folder = user_path(
        out or Path("runs", str(study.get("protocol")) if isinstance(study, Mapping) else Path(study).stem)
    )
    prepared = Prepared(study, models, allow_code, folder, progress=progress)
    warnings = study_warnings(prepared) if progress else []
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if prepared.supplied:
        planned_findings(prepared.protocol, prepared.supplied.trials(PLANNED_REPEATS))
    return replace(run_rounds(prepared, folder, progress), _warned=warnings)


def run_rounds(prepared: Rounds, folder: Path, progress: bool) -> Result:
    """Answer what the folder lacks, and conclude."""
    try:
        with opened(folder, create=True) as record:
            set_aside_cut(record)
            before = record.replies()
            try:
                ask(prepared, record, progress)
            except (HaltError, KeyboardInterrupt) as stop:
                reason = str(stop) if isinstance(stop, HaltError) else "Interrupted."
                if isinstance(stop, HaltError) and isinstance(prepared, Prepared) and record.started:
                    reason += _handed_out(hand_out(prepared, record, folder), folder)
                raise StoppedEarly(reason, _partial_result(prepared, record)) from None
            if prepared.supplied or not isinstance(prepared, Prepared):
                # They are read back from the record, and a large table should not be held twice.
                prepared.supplied = None
                return conclude(StoredRun(record, prepared.analyser))
            result = conclude_run(prepared, record)
            return replace(result, _warning=_reuse_warning(prepared, result.calls, record.replies() - before))
    except HaltError as stop:
        raise StoppedEarly(str(stop), None) from None


def _handed_out(workbooks: Sequence[Path], folder: Path) -> str:
    if not workbooks:
        return ""
    return (
        f"\nThe prompts that lack a reply are in {', '.join(map(str, workbooks))}. Have the replies pasted in, and "
        f"take it back, whole or in parts, with:\n  clinaudit batch import {quote(str(folder))} WORKBOOK..."
    )


def ask(prepared: Rounds, record: Record, progress: bool) -> None:
    """Get every round answered. A model found to reject the temperature is planned again without one."""
    while True:
        try:
            for _ in prepared.rounds(record):
                if not _answer_round(prepared, record, progress):
                    return
        except TemperatureError as error:
            prepared.learn_no_temperature(record, error.model)
        else:
            return


def _answer_round(prepared: Rounds, record: Record, progress: bool) -> bool:
    """Ask the round's trials, and say whether the run should go on, which after an early breach it should not."""

    def answer(cases: set[str] | None) -> None:
        with record.asking_only(cases):
            answer_pending(
                record,
                prepared.models,
                budget=prepared.budget,
                progress=progress,
                conversations=prepared.conversations,
            )

    if any(gate.stop_early for gate in prepared.analyser.study.gates or ()):
        looks = Looks(StoredRun(record, prepared.analyser))
        for cases in filter(None, map(looks.cases, EARLY_SHARES)):
            answer(cases)
            if Looks(StoredRun(record, prepared.analyser)).early_breaches():
                return False
    answer(None)
    return True


def conclude_run(prepared: Prepared, record: Record) -> Result:
    """Conclude a finished run. A live system that gave no new reply passes no gate, for it may have been swapped."""
    metered = [model for model in prepared.audited if isinstance(model.options, MeteredOptions)]
    stale = {model.name for model in metered if not model.options.version} & history.judged_models(record)
    typed.finish(record)
    result = conclude(StoredRun(record, prepared.protocol), stale)
    # A pass that was only withheld is not a failure that more calls could mend.
    history.mark_judged(record, passed=result.passed or bool(stale), stale=stale)
    return result


def _reuse_warning(prepared: Prepared, calls: Calls, new: int) -> str | None:
    """A study that grows in an old folder mixes a new release's replies with its predecessor's."""
    reused = calls.planned - calls.pending - calls.failed - new
    if reused <= 0 or not any(isinstance(model.options, MeteredOptions) for model in prepared.audited):
        return None
    return (
        f"{reused:,} of these {calls.planned:,} replies were already in the folder, and were not asked again. If the "
        "model or application has changed since, this says nothing of the new one: use an empty folder, or change "
        "the model's `version`."
    )


def _partial_result(prepared: Rounds, record: Record) -> Result | None:
    """Report so far, unless the stop came before this study was recorded, or the disk has no room for a report."""
    if not record.started:
        return None
    try:
        return conclude(StoredRun(record, prepared.analyser))
    except (HaltError, InputError):
        return None
