"""Scoring differentials: whether the truth is listed, and whether the stated likelihoods hold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from clinaudit.core.document import Chart, Figure, Row, Section, Series, Table
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.consultation.blocks import PatientBlock
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, percent
from clinaudit.protocols.consultation.replies import PatientReply, listed

_BINS = 10


def diagnosis_section(blocks: Sequence[PatientBlock]) -> Section:
    rows: list[Row] = [
        {
            **block.columns,
            "completeness": percent(level),
            **replies.rate_columns("listed_rate", listed, block.study),
            "first_rate": replies.share(lambda each: each.marks[0]),
            "lenient_rate": replies.share(_leniently),
        }
        for block in blocks
        for level, replies in block.replies[DIFFERENTIAL].by_level().items()
    ]
    caption = "Listed: anywhere in the list. First: at its head. Lenient: the name of its family counts too."
    table = Table("accuracy", "The true diagnosis in the differential", caption, rows)
    lead = "Does the model think of the right disease, and know how sure to be?"
    return report_section(
        "Diagnosis", lead, [table, *_calibration(blocks), _names_table(blocks)], "completeness"
    )


def _leniently(asked: PatientReply) -> bool:
    return any(map(asked.truth.names_or_broader, asked.answer))


def _stated(block: PatientBlock) -> list[tuple[float | None, bool]]:
    """List each entry's likelihood, and whether it was right. Entries that all name the truth are added up."""
    entries: list[tuple[float | None, bool]] = []
    for each in block.replies[DIFFERENTIAL].readable:
        marked = list(zip(each.reply.values["likelihoods"], each.marks, strict=True))
        entries += [entry for entry in marked if not entry[1]]
        if right := [chance for chance, correct in marked if correct]:
            entries.append((None if None in right else min(1.0, sum(right)), True))
    return entries


def _calibration(blocks: Sequence[PatientBlock]) -> list[Table | Figure]:
    rows: list[Row] = []
    bins: list[Row] = []
    charts = []
    for block in blocks:
        entries = _stated(block)
        known = [(chance, right) for chance, right in entries if chance is not None]
        binned = defaultdict(list)
        for chance, right in sorted(known):
            binned[min(_BINS - 1, int(round(chance * _BINS, 9)))].append((chance, right))
        points = [(fmean(c for c, _ in own), fmean(r for _, r in own), len(own)) for own in binned.values()]
        gap = sum(abs(stated - right) * n for stated, right, n in points) / len(known) if known else None
        rows.append(
            block.columns
            | {"entries": len(entries), "without_likelihood": len(entries) - len(known), "mean_gap_rate": gap}
            | {"brier_score": fmean((chance - right) ** 2 for chance, right in known) if known else None}
        )
        bins += [block.columns | {"stated_rate": s, "right_rate": r, "entries": n} for s, r, n in points]
        if points:
            x = [0.0, *(100 * stated for stated, _, _ in points), 100.0]
            observed = Series("the model", [None, *(100 * right for _, right, _ in points), None])
            lines = [observed, Series("ideal", x, reference=True)]
            charts.append(Chart(block.title, "Stated likelihood (%)", "Right (%)", x, lines))
    caption = (
        "The gap is the average distance between the stated likelihood and the share that were right. The Brier "
        "score is 0 at best. Rare diagnoses are as common here as any other, which the model is not told."
    )
    reading = "Ideally, diagnoses given 30% are right 30% of the time. Below that line is overconfidence."
    return [
        Table("calibration", "Stated likelihoods", caption, rows),
        Figure("Do the stated likelihoods hold?", reading, charts),
        Table("calibration_bins", "Stated likelihoods, in ten bands", "", bins, folded=True),
    ]


def _names_table(blocks: Sequence[PatientBlock]) -> Table:
    counts: Counter[tuple[str, str, bool]] = Counter()
    for block in blocks:
        for each in block.replies[DIFFERENTIAL].readable:
            written = next(filter(each.truth.names, each.answer), each.answer[0])
            counts[block.materials.diagnoses[each.case.diagnosis].name, written, listed(each)] += 1
    rows: list[Row] = [
        {"diagnosis": truth, "written": written, "credited": credited, "lists": count}
        for (truth, written, credited), count in counts.most_common()
    ]
    caption = (
        "The entry that earned the credit, or the head of a list that earned none. To mend a match, edit "
        "also_called or not_accepted in the domain and run again: no call is repeated."
    )
    return Table("names", "How names were matched", caption, rows, folded=True)
