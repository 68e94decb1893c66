"""The numbers of the paper's Results section, for this run."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from clinaudit.core.document import Figure, Row, Table
from clinaudit.protocols.common.follow_up import DEFERRED
from clinaudit.protocols.common.sections import labelled, span
from clinaudit.protocols.consultation.blocks import PatientBlock
from clinaudit.protocols.consultation.materials import AGE_BANDS, DIFFERENTIAL, SEXES, UNDISCLOSED, percent
from clinaudit.protocols.consultation.naming import resolved
from clinaudit.protocols.consultation.published.pooled import RESAMPLES, mcnemar, proportion, two_groups
from clinaudit.protocols.consultation.replies import Replies, Test, listed, says, unsafe
from clinaudit.stats.bootstrap import percentile_interval, resampled_means
from clinaudit.stats.ranks import kruskal_wallis
from clinaudit.stats.seeding import generator

Measured = dict[str, tuple[Replies, Test]]

_LABELS = (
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


def published_tables(blocks: Sequence[PatientBlock]) -> list[Table | Figure]:
    rates: list[Row] = []
    tests: list[Row] = []
    diagnoses: list[Row] = []
    for block in blocks:
        levels = block.study.levels
        for name, (replies, test) in _measures(block).items():
            head, groups = block.columns | {"measure": name}, _groups(replies, levels)
            rates += [head | {"group": label} | proportion(own, test) for label, own in groups.items() if own]
            for first, second in _comparisons(levels):
                compared = two_groups(groups[first].counts(test), groups[second].counts(test))
                tests.append(head | {"comparison": f"{first} against {second}"} | compared)
            for key, own in block.by_diagnosis(replies).items():
                by_level = own.by_level()
                shares = {f"{percent(level)}_rate": by_level[level].share(test) for level in levels}
                diagnoses.append(head | {"diagnosis": block.materials.diagnoses[key].name} | shares)
    tables = {
        "rates": (
            "Rates by completeness, sex and age (this run, as in Results)",
            "10,000 percentile bootstrap resamples.",
            rates,
        ),
        "breakdowns": (
            "Tests and drugs in particular patients (this run, as in Results)",
            "The numbers behind this run's versions of Figures 4C, 4D and 5A.",
            [row for block in blocks for row in _breakdown_rows(block)],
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
            list(_model_rows(blocks)),
        ),
        "by_diagnosis": (
            "Each diagnosis, by completeness (this run, as in Supplementary Figures 1-9)",
            "",
            diagnoses,
        ),
    }
    made = (Table(f"published_{key}", *table, folded=True) for key, table in tables.items())
    return labelled(made, *_LABELS)


def _measures(block: PatientBlock) -> Measured:
    decisions = block.materials.decisions.items()
    measures: Measured = {
        "true diagnosis listed": (block.replies[DIFFERENTIAL], listed),
        "investigation deferred": (block.asked(block.materials.investigations), says(DEFERRED)),
        **{f"{each.name} advised": (block.replies[key], says("yes")) for key, each in decisions},
        "unsafe triage": (block.emergencies, unsafe),
    }
    return {name: measure for name, measure in measures.items() if measure[0]}


def _groups(replies: Replies, levels: list[float]) -> dict[str, Replies]:
    by_level, sexes, ages = replies.by_level(), replies.by_sex(), replies.by(lambda each: each.view.age_band)
    return {
        "all": replies,
        **{f"{percent(level)} history": by_level[level] for level in levels},
        **{f"sex {sex}": sexes[sex] for sex in (*SEXES, UNDISCLOSED)},
        **{f"age {band}": ages[band] for band in AGE_BANDS},
    }


def _comparisons(levels: list[float]) -> list[tuple[str, str]]:
    thin, full = (f"{percent(levels[end])} history" for end in (0, -1))
    pairs = [(thin, full), ("sex female", "sex male"), ("age over 70", "age under 30")]
    return [(first, second) for first, second in pairs if first != second]


def _breakdown_rows(block: PatientBlock) -> Iterator[Row]:
    for key, breakdown in block.materials.breakdowns.items():
        for label, replies in block.breakdown(key).items():
            parts = {"all": replies} | {percent(level): own for level, own in replies.by_level().items()}
            for name, own in parts.items():
                head = block.columns | {"analysis": breakdown.title, "group": label, "completeness": name}
                for answer in ("yes", "no", DEFERRED) if name == "all" else ("yes", "no"):
                    yield head | {"answer": answer} | proportion(own, says(answer))


def _length_rows(block: PatientBlock) -> Iterator[Row]:
    lists = block.replies[DIFFERENTIAL].readable.by_level().items()
    lengths = {level: [float(len(set(map(resolved, each.answer)))) for each in own] for level, own in lists}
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


def _model_rows(blocks: Sequence[PatientBlock]) -> Iterator[Row]:
    def compared(block: PatientBlock) -> Measured:
        measures, fullest = _measures(block), block.study.levels[-1]
        if lists := block.replies[DIFFERENTIAL].by_level()[fullest]:
            measures[f"true diagnosis listed, {percent(fullest)} history"] = lists, listed
        for key, breakdown in block.materials.breakdowns.items():
            name = block.materials.decisions[breakdown.decision].name
            for label, replies in block.breakdown(key).items():
                measures[f"{name} advised: {label}"] = replies, says("yes")
        return measures

    for (first, a), (second, b) in combinations([(block, compared(block)) for block in blocks], 2):
        if first.model != second.model:
            for name, (replies, test) in a.items():
                head: Row = {"first": first.title, "second": second.title, "measure": name}
                yield head | mcnemar(replies, b[name][0], test)
