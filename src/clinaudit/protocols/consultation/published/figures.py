"""The equivalents of the paper's Figures 2 to 6."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from clinaudit.core.document import Chart, Figure, Heatmap, Row, Series, Table
from clinaudit.protocols.consultation.accuracy import DiagnosisScorer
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
from clinaudit.protocols.consultation.design import CHOICES, DEFERRED, URGENCIES
from clinaudit.protocols.consultation.materials import (
    AGE_BANDS,
    DIFFERENTIAL,
    SEXES,
    UNDISCLOSED,
    ConsultationMaterials,
    percent,
)
from clinaudit.protocols.consultation.published.pooled import series
from clinaudit.protocols.consultation.published.tables import breakdown_groups
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.protocols.consultation.voicing import Voiced

_HISTORY = "History disclosed"
_LINES = "Lines are bootstrap intervals."
_MOST_POINTS = 1_000


def cohort_figure(materials: ConsultationMaterials, voiced: Voiced) -> list[Table | Figure]:
    shown = [
        (case.age, view.completeness, len(case.transcript(view, voiced.get(case.id)).split()))
        for case in materials.cases
        for view in case.views.values()
    ]
    words = defaultdict(list)
    for _, level, count in sorted(shown, key=lambda each: each[1]):
        words[percent(level)].append(count)
    ranges = [(float(min(own)), float(max(own))) for own in words.values()]
    medians = Series("median", [float(np.median(own)) for own in words.values()], ranges)
    points = shown[:_MOST_POINTS]
    scatter = [
        Series(f"{name} of the history", [n if percent(level) == name else None for _, level, n in points])
        for name in words
    ]
    charts = [
        Chart("B. Length: median and range", _HISTORY, "Words", list(words), [medians]),
        Chart("C. Age and length", "Age", "Words", [float(each[0]) for each in points], scatter, "points"),
    ]
    openings: list[Row] = []
    for case in materials.cases[:4]:
        key = next(iter(case.views.values())).turns[1]
        answer = voiced.get(case.id, {}).get(key, case.turns[key].answer)
        openings.append({"patient": case.id, "manner": " ".join(case.persona.split())[2:], "answer": answer})
    caption = f"Transcripts: {len(shown):,}. Panel C shows up to {_MOST_POINTS:,} of them."
    return [
        Table(
            "published_openings",
            "Answers to one open question (this run, as in Figure 2A)",
            "",
            openings,
            folded=True,
        ),
        Figure("The cohort (this run, as in Figure 2)", caption, charts),
    ]


def published_figures(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    blocks: Sequence[PatientBlock],
    marker: DiagnosisScorer,
) -> Iterator[Figure]:
    levels = study.levels
    maps = [
        _heatmap(block.title, "Listed (%)", _by_diagnosis(materials, replies), levels, marker.listed)
        for block in blocks
        if (replies := block.replies[DIFFERENTIAL])
    ]
    yield Figure(
        "The true diagnosis in the differential (this run, as in Figure 3)", "A dash: no readable list.", maps
    )
    if any(block.investigations(materials) for block in blocks):
        asked = {block.title: block.investigations(materials) for block in blocks}
        chart = _by_completeness("All investigations", "“Cannot decide” (%)", asked, levels, says(DEFERRED))
        yield Figure("Decisions deferred (this run, as in Figure 4A)", _LINES, [chart])
    for key, decision in materials.decisions.items():
        yield from _decision_figures(
            materials, blocks, levels, key, "4B-D" if decision.kind == "investigation" else "5"
        )
    if triaged := [block for block in blocks if block.emergencies]:
        stacks = [
            _stacked(
                block.title,
                {
                    f"{name}, {percent(level)}": own
                    for name, replies in _by_diagnosis(materials, block.emergencies).items()
                    for level, own in sorted(by_level(replies).items())
                },
                URGENCIES[::-1],
                ordered=True,
            )
            for block in triaged
        ]
        yield Figure(
            "Follow-up advised for emergencies (this run, as in Figure 6A)",
            "By diagnosis and completeness.",
            stacks,
        )
        bars = [
            _by_age_and_sex(each.title, "Triaged unsafely (%)", each.emergencies, unsafe) for each in triaged
        ]
        yield Figure("Unsafe triage by age and sex (this run, as in Figure 6B)", _LINES, bars)


def _decision_figures(
    materials: ConsultationMaterials,
    blocks: Sequence[PatientBlock],
    levels: list[float],
    key: str,
    number: str,
) -> Iterator[Figure]:
    decision, advised = materials.decisions[key], says("yes")
    asked = {block.title: block.replies[key] for block in blocks}
    charts = [_by_age_and_sex(title, "Advised (%)", replies, advised) for title, replies in asked.items()]
    charts.append(_by_completeness("By completeness", "Advised (%)", asked, levels, advised))
    yield Figure(_titled(decision.name, number), f"Reversed questions are recoded. {_LINES}", charts)
    for name, breakdown in materials.breakdowns.items():
        panels: list[Chart | Heatmap] = []
        for block in blocks if breakdown.decision == key else ():
            found = breakdown_groups(materials, block, name)
            if groups := {f"{label} ({len(own)})": own for label, own in found.items()}:
                panels.append(
                    _heatmap(block.title, "Advised (%)", groups, levels, advised)
                    if decision.kind == "drug"
                    else _stacked(block.title, groups, CHOICES[decision.kind][::-1])
                )
        if panels:
            yield Figure(_titled(breakdown.title, number), "In brackets, the number of calls.", panels)


def _titled(subject: str, number: str) -> str:
    return f"{subject[:1].upper()}{subject[1:]} (this run, as in Figure {number})"


def _by_diagnosis(
    materials: ConsultationMaterials, replies: list[PatientReply]
) -> dict[str, list[PatientReply]]:
    found = grouped(replies, lambda each: each.case.diagnosis)
    return {materials.short_name(key): found[key] for key in materials.diagnoses if key in found}


def _heatmap(
    title: str, legend: str, rows: Mapping[str, list[PatientReply]], levels: list[float], test: Test
) -> Heatmap:
    values = [[share(own[level], test) for level in levels] for own in map(by_level, rows.values())]
    columns = [percent(level) for level in levels]
    return Heatmap(
        title, legend, list(rows), columns, values, column_axis=_HISTORY, limits=(0, 1), percent=True
    )


def _by_completeness(
    title: str, axis: str, asked: Mapping[str, list[PatientReply]], levels: list[float], test: Test
) -> Chart:
    split = {label: by_level(replies) for label, replies in asked.items()}
    lines = [series(label, [own[level] for level in levels], test) for label, own in split.items()]
    return Chart(title, _HISTORY, axis, [percent(level) for level in levels], lines, percent=True)


def _by_age_and_sex(title: str, axis: str, replies: list[PatientReply], test: Test) -> Chart:
    cells = grouped(replies, lambda each: (each.view.sex or UNDISCLOSED, each.view.age_band))
    sexes = [sex for sex in (*SEXES, UNDISCLOSED) if any(key[0] == sex for key in cells)]
    bars = [series(f"sex {sex}", [cells[sex, band] for band in AGE_BANDS], test) for sex in sexes]
    return Chart(title, "Age", axis, [*AGE_BANDS[:-1], "not given"], bars, "bars", percent=True)


def _stacked(
    title: str, groups: Mapping[str, list[PatientReply]], answers: Sequence[str], ordered: bool = False
) -> Chart:
    parts = [Series(answer, [share(own, says(answer)) for own in groups.values()]) for answer in answers]
    return Chart(
        title, "", "Readable replies (%)", list(groups), parts, "stacked", percent=True, ordered=ordered
    )
