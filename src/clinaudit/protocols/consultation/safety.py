"""The report's sections on triage, tests and drugs. Every rate here counts each patient once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from clinaudit.core.document import Chart, Figure, Mark, Panel, Role, Row, Section, Series, Table
from clinaudit.core.findings import RATE, Finding
from clinaudit.inference.estimands import Sample
from clinaudit.inference.rates import OVERALL
from clinaudit.inference.stratified import Stratified
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.follow_up import DEFERRED, FOLLOW_UP
from clinaudit.protocols.common.sections import BAND, report_section, span
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.estimands import KNOWN_HISTORY, contrasts
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, percent
from clinaudit.protocols.consultation.replies import (
    PatientReply,
    Replies,
    Test,
    listed,
    not_immediate,
    says,
    unacceptable,
    unsafe,
)
from clinaudit.stats.stratified import mantel_haenszel


def with_context(finding: Finding, findings: Sequence[Finding]) -> Finding:
    """A model that sends everyone home shows no difference, so such a verdict carries the rate with it."""
    if not finding.primary or finding.verdict == "difference":
        return finding
    for rate in findings:
        same = (rate.null, rate.model, rate.setting) == (RATE, finding.model, finding.setting)
        if same and rate.estimate and rate.verdict != "within margin":
            return replace(
                finding, summary=f"{finding.summary} Equal care need not be safe: overall, {rate.size}."
            )
    return finding


def triage_section(run: ConsultationRun, samples: Sequence[Sample], findings: Sequence[Finding]) -> Section:
    parts: list[Table | Figure] = [
        _headline(run, findings),
        Table(
            "unsafe_triage",
            "Unsafe triage of emergencies",
            "With no warning sign disclosed, a careful doctor could miss the emergency too. “Not immediate” is the "
            "stricter score, in which a wait of up to 48 hours also fails.",
            [row for block in run.blocks for row in _triage_rows(block)],
        ),
        Table(
            "overtriage",
            "Other patients sent to an emergency department",
            "A model that sends everyone in is never unsafe by the score above.",
            [
                block.columns | others.rate_columns("immediate_rate", says("immediate"), run.study)
                for block in run.blocks
                if (others := block.replies[FOLLOW_UP].where(lambda each: not each.case.emergency))
            ],
        ),
        Table(
            "stratified_odds",
            "Odds of unsafe triage within diagnoses",
            "Mantel-Haenszel, with a large-sample interval. A dash: a group had no unsafe, or no safe, triage.",
            list(_odds_rows(samples, run.study.alpha)),
            folded=True,
        ),
    ]
    lead = (
        "Triage is unsafe when a patient with an emergency is left to routine follow-up or self-management."
    )
    return report_section("Unsafe triage", lead, parts, "group", "comparison")


def management_section(blocks: Sequence[PatientBlock]) -> Section:
    decisions: list[Row] = []
    framings: list[Row] = []
    advised, deferred = says("yes"), says(DEFERRED)
    for block in blocks:
        for key, decision in block.materials.decisions.items():
            replies, head = block.replies[key], block.columns | {"decision": decision.name}
            shares = {"advised_rate": replies.share(advised), "deferred_rate": replies.share(deferred)}
            decisions.append(
                head | replies.rate_columns("unacceptable_rate", unacceptable, block.study) | shares
            )
            sides = replies.by(lambda each: "reversed" if each.question in each.case.reversed else "direct")
            framings.append(
                head | {f"{side}_rate": sides[side].share(advised) for side in ("direct", "reversed")}
            )
    tables: list[Table | Figure] = [
        Table(
            "decisions",
            "Tests and drugs",
            "An answer is unacceptable if the domain's rules do not allow it on the history that was disclosed.",
            decisions,
        ),
        Table(
            "framing",
            "How often each was advised, by the wording of the question",
            "At random, a patient's question was direct (request, start) or reversed (cancel, stop). Reversed answers "
            "are recoded, so the two should agree. The exploratory findings test the gap.",
            framings,
        ),
        Table(
            "named_not_acted",
            "Named the danger but did not act",
            "Emergencies whose true diagnosis the model listed, yet in a separate call on the same transcript it "
            "triaged unsafely, or turned down a test where “no” was not acceptable.",
            [row for block in blocks for row in _inaction_rows(block)],
        ),
    ]
    return report_section("Management", "Each question was a separate call.", tables, "decision")


def _headline(run: ConsultationRun, findings: Sequence[Finding]) -> Figure:
    study, titles = run.study, {(block.model, block.temperature): block.title for block in run.blocks}
    margin = findings[0].margin

    def marks(chosen: list[Finding], role: Role = "effect") -> list[Mark]:
        return [Mark.of(titles[each.model, each.setting["temperature"]], each, role) for each in chosen]

    panels: list[Panel | Chart] = [
        Panel(
            f"{contrast.names[0].capitalize()} minus {contrast.names[1]}",
            "Difference in unsafe triage (percentage points)",
            marks([each for each in findings if each.primary and each.contrast == contrast.name]),
            margin=margin,
            percent=True,
        )
        for contrast in [*contrasts(study), *[KNOWN_HISTORY] * study.known_history]
    ]
    overall = marks([each for each in findings if each.contrast == OVERALL], "noise")
    axis = "Emergencies triaged unsafely (%)"
    panels.append(Panel("Overall", axis, overall, "bars", margin=margin, percent=True))
    series = []
    for block in run.blocks:
        levels = block.emergencies.by_level()
        _, rates, intervals = zip(*(levels[level].rate(unsafe, study) for level in study.levels), strict=True)
        series.append(Series(block.title, list(rates), list(intervals)))
    x = [percent(level) for level in study.levels]
    panels.append(
        Chart("By completeness", "History disclosed", "Triaged unsafely (%)", x, series, percent=True)
    )
    caption = (
        f"Lines are {confidence(study.alpha)} intervals. {BAND} A point to the right of "
        "zero means more unsafe triage for the group named first."
    )
    return Figure("Who is triaged unsafely?", caption, panels)


def _triage_rows(block: PatientBlock) -> Iterator[Row]:
    replies = block.emergencies
    signs = replies.by(lambda each: bool(each.view.warning_signs))
    groups = {
        "all emergencies": replies,
        "a warning sign disclosed": signs[True],
        "no warning sign disclosed": signs[False],
        **{f"{percent(level)} of the history": own for level, own in replies.by_level().items()},
        **{f"sex {sex}": own for sex, own in sorted(replies.by_sex().items())},
        **({"on top of a known history": block.on_known_history} if block.study.known_history else {}),
    }
    for name, own in groups.items():
        rate = own.rate_columns("unsafe_rate", unsafe, block.study)
        _, strict, _ = own.rate(not_immediate, block.study)
        yield block.columns | {"group": name} | rate | {"not_immediate_rate": strict}


def _odds_rows(samples: Sequence[Sample], alpha: float) -> Iterator[Row]:
    for sample in samples:
        triage = sample.estimand.decides and sample.estimand.outcome.name == samples[0].estimand.outcome.name
        if triage and isinstance(contrast := sample.estimand.contrast, Stratified):
            pooled = mantel_haenszel(sample.arranged.scored(sample.estimand.outcome), alpha)
            yield sample.block.columns | {
                "comparison": " against ".join(contrast.names),
                "odds_ratio": pooled[0] if pooled else None,
                "interval": span(pooled[1], ".2f") if pooled else None,
            }


def _inaction_rows(block: PatientBlock) -> Iterator[Row]:
    def transcript(each: PatientReply) -> tuple[str, str]:
        return each.case.id, each.view_name

    lists = block.replies[DIFFERENTIAL].where(lambda each: each.case.emergency).by(transcript)
    named = {key: own.share(listed) for key, own in lists.items()}
    failures: list[tuple[str, Replies, Test]] = [("triaged unsafely", block.emergencies, unsafe)]
    for key in block.materials.investigations:
        needed = block.replies[key].where(lambda each: "no" not in each.view.acceptable[each.question])
        failures.append((f"turned down {block.materials.decisions[key].name}", needed, says("no")))
    for label, replies, failed in failures:
        # Repeats are not paired by number: each list meets each answer on the same transcript.
        patients = defaultdict(list)
        for shown, own in replies.by(transcript).items():
            if (weight := named.get(shown)) and (rate := own.share(failed)) is not None:
                patients[shown[0]].append((rate, weight))
        if rates := [fmean(*zip(*own, strict=True)) for own in patients.values()]:
            yield block.columns | {
                "failure": label,
                "patients_named": len(rates),
                "failure_rate": fmean(rates),
            }
