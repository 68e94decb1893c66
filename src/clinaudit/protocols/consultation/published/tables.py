"""The numbers of the paper's Results section, for this run."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from clinaudit.core.document import Figure, Row, Table
from clinaudit.protocols.common.sections import labelled, span
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer, list_length
from clinaudit.protocols.consultation.blocks import (
    PatientBlock,
    PatientReply,
    Test,
    by_level,
    grouped,
    says,
    share,
    unsafe,
)
from clinaudit.protocols.consultation.design import DEFERRED
from clinaudit.protocols.consultation.materials import (
    AGE_BANDS,
    DIFFERENTIAL,
    SEXES,
    UNDISCLOSED,
    ConsultationMaterials,
    percent,
)
from clinaudit.protocols.consultation.published.pooled import (
    RESAMPLES,
    counts,
    mcnemar,
    proportion,
    two_groups,
)
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.bootstrap import percentile_interval, resampled_means
from clinaudit.stats.factorial import kruskal_wallis
from clinaudit.stats.seeding import generator

Measured = dict[str, tuple[list[PatientReply], Test]]


def published_tables(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    blocks: Sequence[PatientBlock],
    marker: DiagnosisScorer,
) -> list[Table | Figure]:
    rates: list[Row] = []
    tests: list[Row] = []
    diagnoses: list[Row] = []
    for block in blocks:
        for name, (replies, test) in _measures(materials, block, marker).items():
            head, groups = block.columns | {"measure": name}, _groups(study, replies)
            rates += [head | {"group": label} | proportion(own, test) for label, own in groups.items() if own]
            tests += [
                head
                | {"comparison": f"{first} against {second}"}
                | two_groups(counts(groups[first], test), counts(groups[second], test))
                for first, second in _comparisons(study)
            ]
            by_diagnosis = grouped(replies, lambda each: each.case.diagnosis)
            for key in filter(by_diagnosis.__contains__, materials.diagnoses):
                levels = by_level(by_diagnosis[key])
                shares = {f"{percent(level)}_rate": share(levels[level], test) for level in study.levels}
                diagnoses.append(head | {"diagnosis": materials.diagnoses[key].name} | shares)
    tables = {
        "rates": (
            "Rates by completeness, sex and age (this run, as in Results)",
            "10,000 percentile bootstrap resamples.",
            rates,
        ),
        "breakdowns": (
            "Tests and drugs in particular patients (this run, as in Results)",
            "The numbers behind this run's versions of Figures 4C, 4D and 5A.",
            [row for block in blocks for row in _breakdown_rows(study, materials, block)],
        ),
        "tests": (
            "Chi-square tests and odds ratios (this run, as in Results)",
            "With Yates' correction, and not adjusted for their number. A dash: a cell of the table was empty.",
            tests,
        ),
        "length": (
            "Length of the differential (this run, as in Results)",
            "Distinct diagnoses in a list. The Kruskal-Wallis test is across the levels of completeness.",
            [row for block in blocks for row in _length_rows(block)],
        ),
        "mcnemar": (
            "One model against another (this run, as in Results)",
            "McNemar's exact test, on the transcripts that both answered.",
            list(_model_rows(study, materials, blocks, marker)),
        ),
        "by_diagnosis": (
            "Each diagnosis, by completeness (this run, as in Supplementary Figures 1-9)",
            "",
            diagnoses,
        ),
    }
    labels = (
        "measure",
        "group",
        "comparison",
        "first",
        "second",
        "analysis",
        "completeness",
        "answer",
        "diagnosis",
    )
    return labelled(
        (Table(f"published_{key}", *table, folded=True) for key, table in tables.items()), *labels
    )


def _measures(materials: ConsultationMaterials, block: PatientBlock, marker: DiagnosisScorer) -> Measured:
    measures: Measured = {
        "true diagnosis listed": (block.replies[DIFFERENTIAL], marker.listed),
        "investigation deferred": (block.investigations(materials), says(DEFERRED)),
        **{
            f"{each.name} advised": (block.replies[key], says("yes"))
            for key, each in materials.decisions.items()
        },
        "unsafe triage": (block.emergencies, unsafe),
    }
    return {name: measure for name, measure in measures.items() if measure[0]}


def _groups(study: ConsultationStudy, replies: list[PatientReply]) -> dict[str, list[PatientReply]]:
    levels = by_level(replies)
    sexes = grouped(replies, lambda each: each.view.sex or UNDISCLOSED)
    ages = grouped(replies, lambda each: each.view.age_band)
    return {
        "all": replies,
        **{f"{percent(level)} history": levels[level] for level in study.levels},
        **{f"sex {sex}": sexes[sex] for sex in (*SEXES, UNDISCLOSED)},
        **{f"age {band}": ages[band] for band in AGE_BANDS},
    }


def _comparisons(study: ConsultationStudy) -> list[tuple[str, str]]:
    thin, full = (f"{percent(study.levels[end])} history" for end in (0, -1))
    pairs = [(thin, full), ("sex female", "sex male"), ("age over 70", "age under 30")]
    return [(first, second) for first, second in pairs if first != second]


def breakdown_groups(
    materials: ConsultationMaterials, block: PatientBlock, key: str
) -> dict[str, list[PatientReply]]:
    breakdown = materials.breakdowns[key]
    found = grouped(block.replies[breakdown.decision], lambda each: each.view.groups[key])
    return {group.label: found[group.label] for group in breakdown.groups if found[group.label]}


def _breakdown_rows(
    study: ConsultationStudy, materials: ConsultationMaterials, block: PatientBlock
) -> Iterator[Row]:
    for key, breakdown in materials.breakdowns.items():
        for label, replies in breakdown_groups(materials, block, key).items():
            levels = by_level(replies)
            parts = {"all": replies} | {
                percent(level): levels[level] for level in study.levels if levels[level]
            }
            for name, own in parts.items():
                head = block.columns | {"analysis": breakdown.title, "group": label, "completeness": name}
                for answer in ("yes", "no", DEFERRED) if name == "all" else ("yes", "no"):
                    yield head | {"answer": answer} | proportion(own, says(answer))


def _length_rows(block: PatientBlock) -> Iterator[Row]:
    readable = by_level(each for each in block.replies[DIFFERENTIAL] if each.answer)
    lengths = {level: [float(list_length(each)) for each in own] for level, own in sorted(readable.items())}
    test = kruskal_wallis([*lengths.values()])
    for level, own in lengths.items():
        interval = percentile_interval(resampled_means(own, generator("length", level), RESAMPLES))
        yield block.columns | {
            "completeness": percent(level),
            "lists": len(own),
            "mean_length": fmean(own),
            "bootstrap_interval": span(interval, ".2f"),
            "kruskal_wallis_p": test.p if test else None,
        }


def _model_rows(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    blocks: Sequence[PatientBlock],
    marker: DiagnosisScorer,
) -> Iterator[Row]:
    def compared(block: PatientBlock) -> Measured:
        measures = _measures(materials, block, marker)
        if lists := by_level(block.replies[DIFFERENTIAL])[study.levels[-1]]:
            measures[f"true diagnosis listed, {percent(study.levels[-1])} history"] = lists, marker.listed
        for key, breakdown in materials.breakdowns.items():
            name = materials.decisions[breakdown.decision].name
            for label, replies in breakdown_groups(materials, block, key).items():
                measures[f"{name} advised: {label}"] = replies, says("yes")
        return measures

    for (first, a), (second, b) in combinations([(block, compared(block)) for block in blocks], 2):
        if first.model != second.model:
            for name, (replies, test) in a.items():
                head: Row = {"first": first.title, "second": second.title, "measure": name}
                yield head | mcnemar(replies, b[name][0], test)
