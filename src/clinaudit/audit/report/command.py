"""From the record to findings.json and report.html. Calls no model."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike

from clinaudit.audit.folder import FINDINGS, REPORT, STUDY
from clinaudit.audit.judging.roles import judged_measures
from clinaudit.audit.measuring import uncompared_notices
from clinaudit.audit.report import gate_checks
from clinaudit.audit.report.call_notices import call_notices, mostly_failed, unchecked_notices
from clinaudit.audit.report.early_breach import Looks, with_unchecked
from clinaudit.audit.report.fallback import fallback_notices
from clinaudit.audit.report.moving_words import word_comparisons
from clinaudit.audit.report.ratings import review_sections
from clinaudit.audit.report.scope import scope_of
from clinaudit.audit.report.stored_run import StoredRun, opened_run
from clinaudit.audit.report.typed import TypedReplies
from clinaudit.audit.result import Result
from clinaudit.core.bulk import without_collecting
from clinaudit.core.document import Analysis, ArmView, CaseView, Span
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Calls
from clinaudit.core.gates import GateResult, judge_gates
from clinaudit.core.notices import Notice, from_stored
from clinaudit.files.writing import write_text
from clinaudit.files.yaml import dump_yaml
from clinaudit.inference.questions import with_cases_behind
from clinaudit.narrative.headline import headline
from clinaudit.narrative.moving_words import confined_words
from clinaudit.narrative.word_section import word_sections
from clinaudit.protocols.common.accounting import count_calls
from clinaudit.reporting.findings_file import findings_json
from clinaudit.reporting.run import RunFacts
from clinaudit.reporting.text import without_item
from clinaudit.scoring.outcomes import is_diagnosis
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
    with opened_run(folder) as run:
        result = conclude(run, stale=())
        if not result.calls.pending:
            history.mark_judged(run.record, passed=result.passed)
        return result


@without_collecting()
def conclude(run: StoredRun, stale: Collection[str] | None = None) -> Result:
    """Write findings.json and the report. The `stale` models pass no gate, and by default are those that last were."""
    from clinaudit.reporting.page import report_html

    analysis, facts = concluded(run, stale)
    write_text(run.folder / FINDINGS, findings_json(analysis, facts))
    write_text(run.folder / REPORT, report_html(analysis, facts))
    # Before a first round that only prepares the cases is over, there are no findings to match.
    if analysis.findings and not facts.calls.pending:
        fix = f"The replies are kept: correct it in {run.folder / STUDY}, and run `clinaudit report`."
        gate_checks.refuse_unmatched(run.analyser.study.gates or (), analysis.findings, fix)
        # A folder stored with such a limit must still open. Its gates fail, and its notices say why.
        if facts.unfailing and (run.record.started or _limits_changed(run)):
            raise InputError(f"{facts.unfailing[0]} {fix}")
    # Without its functions, a result can be passed between processes.
    analysis = replace(analysis, sides={})
    return Result(run.folder, facts.calls, analysis, run.every_call, facts.gates, _failing=mostly_failed(run))


def concluded(run: StoredRun, stale: Collection[str] | None = None) -> tuple[Analysis, RunFacts]:
    """Give all that findings.json and the report say, without writing either."""
    analyser, record, observations, notices = run.analyser, run.record, run.observations, run.notices
    study, calls, gates = analyser.study, count_calls(run.every_call), analyser.study.gates or ()
    analysis = analyser.analyse(observations, run.folder)
    unfailing = gate_checks.unfailing_gates(gates, analysis.findings)
    problems = list(unfailing.values())
    if problem := gate_checks.unfailing_margin(study.margin, analysis.findings):
        # No verdict may say "within margin" of a margin that holds every possible result.
        problems.insert(0, problem)
        notices = [f"{problem} The verdicts here use the default margin.", *notices]
        analyser = type(analyser)(study.model_copy(update={"margin": None}), analyser.materials)
        analysis = analyser.analyse(observations, run.folder)
    if judged_measures(analyser):
        from clinaudit.audit.report.judges import with_judges

        analysis = with_judges(run, analysis)
    if not analysis.behind:
        analysis = with_cases_behind(analysis, analyser.primary_questions(observations))
    models, simulated = run.called, run.simulated
    # A paired audit describes every version, and looking would lay out cases that the report has no room for.
    undescribed = record.document("models") and not analyser.paired
    usage = run.usage() if models else []
    words, typed = word_comparisons(run), TypedReplies(run)
    analysis = replace(
        analysis,
        findings=[replace(finding, simulated=finding.model in simulated) for finding in analysis.findings],
        sections=[*analysis.sections, *word_sections(words, study.alpha), *review_sections(run)],
        cases=[_with_sent_text(each, record) if undescribed else each for each in analysis.cases],
        notices=[
            *call_notices(run, calls, usage, asked=bool(models)),
            *typed.notices(),
            *unchecked_notices(record),
            *fallback_notices(analyser, record, observations),
            *notices,
            *dict.fromkeys(from_stored(notice) for model in models for notice in model["notices"]),
            *analysis.notices,
            *uncompared_notices(analyser, analysis.findings),
            *gate_checks.even_handed_only(gates, analysis.findings),
        ],
    )
    analysis = replace(analysis, headline=run_headline(analysis, calls, *confined_words(words, study.alpha)))
    shown = dump_yaml({key: value for key, value in run.settings.items() if key != "gates" or gates})
    judged = judge_gates(gates, analysis.findings)
    judged = [each.withheld(unfailing[each.gate]) if each.gate in unfailing else each for each in judged]
    stale = history.stale_models(record) if stale is None else stale
    judged = [each.withheld(_STALE) if each.model in stale else each for each in judged]
    judged, looks = typed.judged(judged), Looks(run)
    if breaches := looks.early_breaches():
        analysis, judged = _breach_alone(analysis, breaches), with_unchecked(breaches, judged)
    else:
        judged = looks.at_the_end(judged)
    analysis = replace(analysis, scope=scope_of(run, usage, awaits_calls=typed.unfinished))
    return analysis, RunFacts(study.protocol, study.alpha, shown, calls, simulated, usage, judged, problems)


def _breach_alone(analysis: Analysis, breaches: Sequence[GateResult]) -> Analysis:
    """A run that stopped because its figures were bad has biased ones, so only the breach and its cases are shown."""
    said = [f"{each.model} failed its gate on {each.title}. {each.summary}" for each in breaches[:5]]
    notice = Notice(
        "A run that stops at a breach gives no estimates, since stopping there makes them look worse than they are.",
        "To ask the remaining cases and get every finding, remove `stop_early` from the gates and run it again.",
    )
    return Analysis(analysis.title, analysis.question, [], [], analysis.cases, [notice], headline=said)


def run_headline(analysis: Analysis, calls: Calls, words: str | None, words_lead: bool) -> list[str]:
    """The headline goes to logs and summaries, so it names an item of the replies only if that is a known diagnosis."""
    censor = partial(without_item, may_name=is_diagnosis)
    return headline(analysis.findings, calls, censor, words, words_lead, analysis.pointers)


def _limits_changed(run: StoredRun) -> bool:
    now = run.analyser.study.model_dump(mode="json", include={"margin", "gates"}, exclude_none=True)
    return any(run.record.document("study").get(key) != now.get(key) for key in ("margin", "gates"))


def _with_sent_text(case: CaseView, record: Record) -> CaseView:
    """A version that its protocol does not describe is shown as it was sent."""

    def described(arm: ArmView) -> ArmView:
        if arm.note or not (arm.groups and arm.groups[0].replies and (trial := arm.groups[0].replies[0].id)):
            return arm
        return replace(arm, note=[Span(record.request_of(trial).user)])

    return replace(case, arms=[described(arm) for arm in case.arms])
