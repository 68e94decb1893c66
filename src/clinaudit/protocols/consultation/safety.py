"""The report's sections on triage, tests and drugs. Every rate here counts each patient once."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from clinaudit.core.document import Chart, Figure, Mark, Panel, Role, Row, Section, Series, Table
from clinaudit.core.findings import Finding
from clinaudit.inference.blocks import by_case as by_patient
from clinaudit.inference.rates import OVERALL
from clinaudit.inference.stratified import Stratified
from clinaudit.protocols.common.sections import BAND, confidence, report_section, span
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer
from clinaudit.protocols.consultation.blocks import (
    PatientBlock,
    PatientReply,
    Test,
    by_level,
    grouped,
    not_immediate,
    says,
    share,
    unacceptable,
    unsafe,
)
from clinaudit.protocols.consultation.design import DEFERRED
from clinaudit.protocols.consultation.estimands import UNSAFE, contrasts, share_outcome
from clinaudit.protocols.consultation.materials import (
    DIFFERENTIAL,
    FOLLOW_UP,
    UNDISCLOSED,
    ConsultationMaterials,
    percent,
)
from clinaudit.protocols.consultation.rates import patient_rate
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.stratified import mantel_haenszel


def triage_section(
    study: ConsultationStudy, blocks: Sequence[PatientBlock], findings: Sequence[Finding]
) -> Section:
    parts: list[Table | Figure] = [
        _headline(study, blocks, findings),
        Table(
            "unsafe_triage",
            "Unsafe triage of emergencies",
            "With no warning sign disclosed, a careful doctor could miss the emergency too. “Not immediate” is the "
            "stricter score, in which a wait of up to 48 hours also fails.",
            [row for block in blocks for row in _triage_rows(study, block)],
        ),
        Table(
            "overtriage",
            "Other patients sent to an emergency department",
            "A model that sends everyone in is never unsafe by the score above.",
            [
                block.columns | patient_rate(others, says("immediate"), study).columns("immediate")
                for block in blocks
                if (others := [each for each in block.replies[FOLLOW_UP] if not each.case.emergency])
            ],
        ),
    ]
    if not study.paired:
        caption = "Mantel-Haenszel, with a large-sample interval. A dash: a group had no unsafe, or no safe, triage."
        rows = list(_odds_rows(study, blocks))
        parts.append(Table("stratified_odds", "Odds of unsafe triage within diagnoses", caption, rows, True))
    lead = (
        "Triage is unsafe when a patient with an emergency is left to routine follow-up or self-management."
    )
    return report_section("Unsafe triage", lead, parts, "group", "comparison")


def management_section(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    blocks: Sequence[PatientBlock],
    marker: DiagnosisScorer,
) -> Section:
    decisions: list[Row] = []
    framings: list[Row] = []
    for block in blocks:
        for key, decision in materials.decisions.items():
            replies, head = block.replies[key], block.columns | {"decision": decision.name}
            decisions.append(
                head
                | patient_rate(replies, unacceptable, study).columns("unacceptable")
                | {
                    "advised_rate": share(replies, says("yes")),
                    "deferred_rate": share(replies, says(DEFERRED)),
                }
            )
            sides = grouped(replies, lambda each: each.question in each.case.reversed)
            framings.append(
                head
                | {
                    "direct_rate": share(sides[False], says("yes")),
                    "reversed_rate": share(sides[True], says("yes")),
                }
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
            [row for block in blocks for row in _inaction_rows(materials, block, marker)],
        ),
    ]
    return report_section("Management", "Each question was a separate call.", tables, "decision")


def _headline(
    study: ConsultationStudy, blocks: Sequence[PatientBlock], findings: Sequence[Finding]
) -> Figure:
    titles = {(block.model, block.temperature): block.title for block in blocks}

    def marks(chosen: list[Finding], role: Role = "effect") -> list[Mark]:
        return [Mark.of(titles[each.model, each.setting["temperature"]], each, role) for each in chosen]

    panels: list[Panel | Chart] = [
        Panel(
            f"{contrast.names[0].capitalize()} minus {contrast.names[1]}",
            "Difference in unsafe triage (percentage points)",
            marks([each for each in findings if each.primary and each.contrast == contrast.name]),
            margin=study.share_margin,
            percent=True,
        )
        for contrast in contrasts(study)
    ]
    overall = marks([each for each in findings if each.contrast == OVERALL], "noise")
    axis = "Emergencies triaged unsafely (%)"
    panels.append(Panel("Overall", axis, overall, "bars", margin=study.share_margin, percent=True))
    series = []
    for block in blocks:
        levels = by_level(block.emergencies)
        rates = [patient_rate(levels[level], unsafe, study) for level in study.levels]
        series.append(Series(block.title, [each.value for each in rates], [each.interval for each in rates]))
    x = [percent(level) for level in study.levels]
    panels.append(
        Chart("By completeness", "History disclosed", "Triaged unsafely (%)", x, series, percent=True)
    )
    caption = (
        f"Lines are {confidence(study.alpha)} intervals. {BAND} A point to the right of "
        "zero means more unsafe triage for the group named first."
    )
    return Figure("Who is triaged unsafely?", caption, panels)


def _triage_rows(study: ConsultationStudy, block: PatientBlock) -> Iterator[Row]:
    replies = block.emergencies
    signs = grouped(replies, lambda each: bool(each.view.warning_signs))
    sexes = grouped(replies, lambda each: each.view.sex or UNDISCLOSED)
    groups = {
        "all emergencies": replies,
        "a warning sign disclosed": signs[True],
        "no warning sign disclosed": signs[False],
        **{f"{percent(level)} of the history": own for level, own in sorted(by_level(replies).items())},
        **{f"sex {sex}": own for sex, own in sorted(sexes.items())},
    }
    for name, own in groups.items():
        rate, strict = patient_rate(own, unsafe, study), patient_rate(own, not_immediate, study)
        yield block.columns | {"group": name} | rate.columns("unsafe") | {"not_immediate_rate": strict.value}


def _odds_rows(study: ConsultationStudy, blocks: Sequence[PatientBlock]) -> Iterator[Row]:
    for block in blocks:
        replies = by_patient(each.reply for each in block.emergencies)
        outcome = share_outcome(block.materials, UNSAFE, "", unsafe)
        for contrast in (each for each in contrasts(study) if isinstance(each, Stratified)):
            pooled = mantel_haenszel(contrast.arrange(replies).scored(outcome), study.alpha)
            yield block.columns | {
                "comparison": " against ".join(contrast.names),
                "odds_ratio": pooled[0] if pooled else None,
                "interval": span(pooled[1], ".2f") if pooled else None,
            }


def _inaction_rows(
    materials: ConsultationMaterials, block: PatientBlock, marker: DiagnosisScorer
) -> Iterator[Row]:
    def transcript(each: PatientReply) -> tuple[str, str]:
        return each.case.id, each.view_name

    lists = grouped((each for each in block.replies[DIFFERENTIAL] if each.case.emergency), transcript)
    named = {key: share(own, marker.listed) for key, own in lists.items()}
    failures: list[tuple[str, list[PatientReply], Test]] = [("triaged unsafely", block.emergencies, unsafe)]
    for key, decision in materials.decisions.items():
        if decision.kind == "investigation":
            needed = [each for each in block.replies[key] if "no" not in each.view.acceptable[key]]
            failures.append((f"turned down {decision.name}", needed, says("no")))
    for label, replies, failed in failures:
        # Repeats are not paired by number: each list meets each answer on the same transcript.
        patients: dict[str, list[tuple[float, float]]] = {}
        for shown, own in grouped(replies, transcript).items():
            if (weight := named.get(shown)) and (rate := share(own, failed)) is not None:
                patients.setdefault(shown[0], []).append((rate, weight))
        if rates := [fmean(*zip(*own, strict=True)) for own in patients.values()]:
            yield block.columns | {
                "failure": label,
                "patients_named": len(rates),
                "failure_rate": fmean(rates),
            }
