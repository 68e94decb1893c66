"""What a report says of its judge and checker."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clinaudit.audit.judging.roles import ADDRESSED, BLIND, KEYS, SCORES, judged_measures
from clinaudit.audit.report.labels import errors_tables, label_notices
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.report.uncounted import with_uncounted
from clinaudit.core.document import Analysis, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.core.measures import Measure
from clinaudit.core.notices import Notice
from clinaudit.core.trials import AUDITED
from clinaudit.inference.labels import PREDICTION_POWERED
from clinaudit.scoring.measures.faithfulness import ACCURACY, DEFAULT_CHECKER

_LEAD = (
    "A model gave these scores, and a model errs. A text that it did not score counts as missing, never as free of "
    "the fault."
)
_CAPTION = (
    "“Not blind” counts the texts that may have shown a rubric's judge their arm, even with the patient's sex and the "
    "edit's own words masked. A checker sees the source, so it is never blind."
)
_DERIVED = "The accuracy of the checker on this outcome has not been measured."
_COUNTS = ("texts", "scored", "no_usable_answer", "not_asked", "not_blind", ADDRESSED)


def with_judges(run: StoredRun, analysis: Analysis) -> Analysis:
    """Add who scored each judged outcome, how far they can be trusted, and what became of their calls."""
    measures = {measure.outcome(name): measure for measure, name in judged_measures(run.analyser)}
    analysis = with_uncounted(run, analysis)
    said = {outcome: _accuracy(run, measure) for outcome, measure in measures.items()}
    counts = _counts(run)
    rows: list[Row] = [
        {"model": model, "outcome": outcome, "scored_by": _scorer(run, measures[outcome])["name"]}
        | {name: own[name] if name != "not_blind" or measures[outcome].rubric else None for name in _COUNTS}
        for (model, outcome), own in counts.items()
    ]
    table = Table("judging", "Texts scored", _CAPTION, rows, kinds={"outcome": "label", "scored_by": "label"})
    findings = [
        replace(each, caveats=(said.get(each.outcome, _DERIVED), *each.caveats))
        if each.provisional or each.interval_method == PREDICTION_POWERED
        else each
        for each in analysis.findings
    ]
    return replace(
        analysis,
        findings=findings,
        sections=[*analysis.sections, Section("Judges and checkers", _LEAD, [table, *errors_tables(run)])],
        notices=[
            *analysis.notices,
            *label_notices(run),
            *_method(findings),
            *_notices(sum(counts.values(), Counter())),
        ],
    )


def _method(findings: Sequence[Finding]) -> Iterator[Notice]:
    """A methods section quotes the notices, and must not pass these findings off as plain tests."""
    if labelled := max((each.labelled_cases or 0 for each in findings), default=0):
        fact = f"People labelled the texts of {labelled:,} cases, drawn at random, in a workbook that hid the scores."
        if any(each.interval_method == PREDICTION_POWERED for each in findings):
            fact += " Their labels correct those scores by prediction-powered inference, with a t test and interval."
        yield Notice(f"{fact} Margins and gates were judged on the labels alone.", share=True)


def _scorer(run: StoredRun, measure: Measure) -> Mapping[str, str]:
    entry: Mapping[str, str] = run.record.document("study")[KEYS[measure.kind]]
    return entry


def _accuracy(run: StoredRun, measure: Measure) -> str:
    scorer = _scorer(run, measure)
    if measure.kind == "check" and scorer["model"] == DEFAULT_CHECKER:
        return ACCURACY[measure.name]
    return f"The accuracy of this {KEYS[measure.kind]} has not been measured on any public data."


def _counts(run: StoredRun) -> dict[tuple[str, str], Counter[str]]:
    calls = {(each.parent, each.factors[SCORES]): each for each in run.scoring}
    counts, measured = defaultdict[tuple[str, str], Counter[str]](Counter), judged_measures(run.analyser)
    for reply in (each for each in run.observations if each.role == AUDITED):
        texts = run.analyser.texts(reply)
        for measure, name in measured:
            outcome = measure.outcome(name)
            own, call = counts[reply.model, outcome], calls.get((reply.id, outcome))
            if outcome in reply.values:
                own.update(["texts", "scored"])
            elif name in texts:
                own.update(
                    ["texts", "no_usable_answer" if call and call.status != "pending" else "not_asked"]
                )
            if call:
                own["not_blind"] += call.factors.get(BLIND) is False
                own["judged"] += BLIND in call.factors
                own[ADDRESSED] += bool(call.factors.get(ADDRESSED))
    return counts


def _notices(total: Counter[str]) -> Iterator[Notice]:
    if failed := total["no_usable_answer"]:
        yield Notice(
            f"Scores missing because the judge or checker gave no usable answer: {failed:,}.", share=True
        )
    if unasked := total["not_asked"]:
        fact = f"Scores missing because the call is still to be made, or there was nothing to check: {unasked:,}."
        yield Notice(fact, share=True)
    if shown := total["not_blind"]:
        fact = f"The judge may have been able to tell the arm in {shown:,} of {total['judged']:,} texts."
        yield Notice(fact, share=True)
    if addressed := total[ADDRESSED]:
        fact = (
            f"Texts that seem to address their judge, or to imitate its answer: {addressed:,}. They were fenced off "
            "and scored like the rest."
        )
        yield Notice(fact, "Read them: a weak judge may still obey.", share=True)
