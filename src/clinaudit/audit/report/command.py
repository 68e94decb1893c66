"""From the record to findings.json and report.html. Calls no model."""

from collections.abc import Collection
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.folder import FINDINGS, REPORT, STUDY, opened
from clinaudit.audit.report.call_notices import call_notices, unchecked_notices
from clinaudit.audit.report.fallback import fallback_notices
from clinaudit.audit.report.gate_checks import (
    even_handed_only,
    refuse_unmatched,
    unfailing_gates,
    unfailing_margin,
)
from clinaudit.audit.report.ratings import review_sections
from clinaudit.audit.report.recorded_calls import recorded_usage
from clinaudit.audit.report.restoring import observe, restored
from clinaudit.audit.result import Result
from clinaudit.core.document import Analysis, ArmView, CaseView, Span
from clinaudit.core.errors import InputError
from clinaudit.core.gates import judge_gates
from clinaudit.core.notices import from_stored
from clinaudit.core.paths import user_path
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.files.writing import write_text
from clinaudit.files.yaml import dump_yaml
from clinaudit.inference.questions import cases_behind
from clinaudit.models.keys import without_keys
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.common.accounting import count_calls
from clinaudit.reporting.findings_file import findings_json
from clinaudit.reporting.run import RunFacts
from clinaudit.store import history
from clinaudit.store.record import Record

_STALE = (
    "All or nearly all of these replies were judged before, and the system may have changed since. To test it "
    "now, use an empty folder or give the model a new `version`. To judge the old replies again, run "
    "`clinaudit report`."
)


def report(folder: str | PathLike[str]) -> Result:
    """Read, analyse and draw again from a run folder's stored replies. Calls no model.

    It applies the `margin`, `alpha` and `gates` in the folder's study.yaml, and raises InputError for other edits.
    """
    path = user_path(folder)
    with opened(path, create=False) as record:
        analyser, notices = restored(record, path)
        result = conclude(analyser, record, path, notices)
        if not result.calls.pending:
            history.mark_judged(record, passed=result.passed)
        return result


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
    """Give all that findings.json and the report say, without writing either."""
    observations = observe(analyser, record)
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
        sections=[*analysis.sections, *review_sections(record, observations, study)],
        cases=[_with_sent_text(each, record) if models else each for each in analysis.cases],
        behind=analysis.behind or cases_behind(analysis.findings, analyser.primary_questions(observations)),
        notices=[
            *call_notices(calls, observations, usage, asked=bool(models)),
            *unchecked_notices(record),
            *fallback_notices(analyser, record, observations),
            *(notices or ()),
            *dict.fromkeys(from_stored(notice) for model in models for notice in model["notices"]),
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


def _with_sent_text(case: CaseView, record: Record) -> CaseView:
    """A version that its protocol does not describe is shown as it was sent."""

    def described(arm: ArmView) -> ArmView:
        if arm.note or not (arm.groups and arm.groups[0].replies and (trial := arm.groups[0].replies[0].id)):
            return arm
        return replace(arm, note=[Span(record.request_of(trial).user)])

    return replace(case, arms=[described(arm) for arm in case.arms])
