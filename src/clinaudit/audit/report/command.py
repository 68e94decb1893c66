"""From the record to findings.json and report.html. Calls no model."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clinaudit.audit.folder import FINDINGS, REPORT, STUDY, opened
from clinaudit.audit.report.call_notices import call_notices, unchecked_notices
from clinaudit.audit.report.fallback import fallback_notices, with_fallback
from clinaudit.audit.report.gate_checks import (
    even_handed_only,
    refuse_unmatched,
    unfailing_gates,
    unfailing_margin,
)
from clinaudit.audit.report.recorded_calls import recorded_outcomes, recorded_usage
from clinaudit.audit.result import Result
from clinaudit.audit.review.command import review_sections
from clinaudit.core.document import Analysis
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Finding
from clinaudit.core.gates import judge_gates
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation, canonical
from clinaudit.core.validation import validated
from clinaudit.files.writing import write_text
from clinaudit.files.yaml import dump_yaml, load_yaml
from clinaudit.models.keys import without_keys
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.collected import analyser as collected
from clinaudit.protocols.common.accounting import count_calls
from clinaudit.protocols.common.judging import Question
from clinaudit.reporting.findings_file import findings_json
from clinaudit.reporting.run import RunFacts
from clinaudit.store import history
from clinaudit.store.damage import damaged
from clinaudit.store.record import Record

_STALE = (
    "No call was made: all of these replies were judged before, and the system may have changed since. To test it "
    "now, use an empty folder or give the model a new `version`. To judge the old replies again, run "
    "`clinaudit report`."
)


def report(folder: str | PathLike[str]) -> Result:
    """Read, analyse and draw again from a run folder's stored replies."""
    path = user_path(folder)
    with opened(path, create=False) as record:
        analyser, notices = restored(record, path)
        result = conclude(analyser, record, path, notices)
        if not result.calls.pending:
            history.mark_judged(record)
        return result


def restored(record: Record, folder: Path) -> tuple[Analyser[Any, Any], list[str]]:
    """The recorded study's analyser, and notices of the settings that the user has changed since."""
    stored = record.document("study")
    if stored is None:
        raise InputError(f"{folder} holds no study yet. Run the study again with this folder.")
    name = stored["protocol"]
    analyser = collected.Collected if name == collected.NAME else load_plugin("protocols", name)
    settings, notices = _with_edits(stored, folder, analyser.study_type.analysis_keys)
    study = validated(analyser.study_type, settings, where=str(folder / STUDY), folder=folder)
    try:
        materials = analyser.materials_type.model_validate(record.document("materials"))
    except ValidationError:
        raise damaged(record.path, "its stored cases cannot be read") from None
    return analyser(study, materials), notices


def observe(analyser: Analyser[Any, Any], record: Record) -> list[Observation]:
    observations = []
    for each in recorded_outcomes(record):
        if each.status == "answered":
            reading = analyser.read(each)
            each = replace(each, status=reading.status, values=reading.values, reason=reading.reason)
        observations.append(each)
    return with_fallback(analyser, observations)


def conclude(
    analyser: Analyser[Any, Any],
    record: Record,
    folder: Path,
    notices: list[str] | None = None,
    *,
    stale: Collection[str] = (),
) -> Result:
    """Write findings.json and the report. The models named in `stale` pass no gate."""
    from clinaudit.reporting.page import report_html

    analysis, facts, observations = concluded(analyser, record, folder, notices)
    facts = replace(
        facts, gates=[each.withheld(_STALE) if each.model in stale else each for each in facts.gates]
    )
    write_text(folder / FINDINGS, findings_json(analysis, facts))
    write_text(folder / REPORT, report_html(analysis, facts))
    # Before a first round that only prepares the cases is over, there are no findings to match.
    if analysis.findings and not facts.calls.pending:
        fix = f"The replies are kept: correct it in {folder / STUDY}, and run `clinaudit report`."
        refuse_unmatched(analyser.study.gates or (), analysis.findings, fix)
        # A folder stored with such a limit must still open. Its gates fail, and its notices say why.
        if facts.unfailing and (record.started or _limits_changed(analyser.study, record)):
            raise InputError(f"{facts.unfailing[0]} {fix}")
    return Result(folder, facts.calls, analysis, observations, facts.gates)


def concluded(
    analyser: Analyser[Any, Any], record: Record, folder: Path, notices: list[str] | None = None
) -> tuple[Analysis, RunFacts, list[Observation]]:
    """All that findings.json and the report say, without writing either."""
    observations = observe(analyser, record)
    questions = analyser.primary_questions(observations)
    study, calls = analyser.study, count_calls(observations)
    analysis = analyser.analyse(observations, folder)
    unfailing = unfailing_gates(study.gates or (), analysis.findings)
    problems = list(unfailing.values())
    if problem := unfailing_margin(study.margin, analysis.findings):
        # No verdict may say "within margin" of a margin that holds every possible result.
        problems.insert(0, problem)
        notices = [f"{problem} The verdicts here use the default margin.", *(notices or ())]
        analyser = type(analyser)(study.model_copy(update={"margin": None}), analyser.materials)
        analysis = analyser.analyse(observations, folder)
    models = record.document("models")
    simulated = [model["name"] for model in models if model["simulated"]]
    usage = recorded_usage(record) if models else []
    analysis = replace(
        analysis,
        findings=[replace(finding, simulated=finding.model in simulated) for finding in analysis.findings],
        sections=[*analysis.sections, *review_sections(analyser, record, observations)],
        behind=analysis.behind | _cases_behind(analysis.findings, questions),
        notices=[
            *call_notices(calls, observations, usage, asked=bool(models)),
            *unchecked_notices(record),
            *fallback_notices(analyser, record, observations),
            *(notices or ()),
            *dict.fromkeys(notice for model in models for notice in model["notices"]),
            *analysis.notices,
            *even_handed_only(study.gates or (), analysis.findings),
        ],
    )
    stored = without_keys(record.document("study")) | study.model_dump(
        mode="json", include=set(study.analysis_keys)
    )
    if not study.gates:
        del stored["gates"]
    gates = [
        each.withheld(unfailing[each.gate]) if each.gate in unfailing else each
        for each in judge_gates(study.gates or (), analysis.findings)
    ]
    facts = RunFacts(study.protocol, study.alpha, dump_yaml(stored), calls, simulated, usage, gates, problems)
    return analysis, facts, observations


def _limits_changed(study: AnalysisSettings, record: Record) -> bool:
    now = study.model_dump(mode="json", include={"margin", "gates"}, exclude_none=True)
    return any(record.document("study").get(key) != now.get(key) for key in ("margin", "gates"))


def _cases_behind(findings: list[Finding], questions: list[Question]) -> dict[int, dict[str, float | None]]:
    def name(each: Finding | Question) -> str:
        return canonical([each.model, each.outcome, each.contrast, each.setting])

    places = {name(finding): place for place, finding in enumerate(findings) if finding.primary}
    return {places[name(each)]: each.shifts() for each in questions if name(each) in places}


def _with_edits(
    stored: dict[str, Any], folder: Path, editable: Sequence[str]
) -> tuple[dict[str, Any], list[str]]:
    """The recorded study, with the analysis settings that the folder's study.yaml now gives."""
    if not (folder / STUDY).exists():
        return stored, []
    written = load_yaml(folder / STUDY)
    written = written if isinstance(written, dict) else {}
    changed = [key for key in {**stored, **written} if stored.get(key) != written.get(key)]
    if needs_calls := [str(key) for key in changed if key not in editable]:
        raise InputError(
            f"{folder / STUDY} differs from the study that was run, in: {', '.join(needs_calls)}. A report can apply "
            f"only {', '.join(editable)}. Undo the change, or run the study again."
        )
    return written, [f"`{key}` was changed after the replies were collected." for key in changed]
