"""The equivalents of the paper's Figures 2 to 6."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from clinaudit.core.document import Chart, Figure, Heatmap, Row, Series, Table
from clinaudit.narrative.sentences import capitalised
from clinaudit.protocols.common.follow_up import DEFERRED, URGENCIES
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.design import CHOICES
from clinaudit.protocols.consultation.materials import AGE_BANDS, DIFFERENTIAL, SEXES, UNDISCLOSED, percent
from clinaudit.protocols.consultation.published.pooled import series
from clinaudit.protocols.consultation.replies import Replies, Test, listed, says, unsafe

_HISTORY = "History disclosed"
_LINES = "Lines are bootstrap intervals."
_MOST_POINTS = 1_000


def cohort_figure(run: ConsultationRun) -> list[Table | Figure]:
    cases, voiced = run.materials.cases, run.voiced
    shown = [
        (case.age, view.completeness, len(case.transcript(view, voiced.get(case.id)).split()))
        for case in cases
        for view in case.plain_views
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
    for case in cases[:4]:
        key = next(iter(case.views.values())).turns[1]
        answer = voiced.get(case.id, {}).get(key, case.turns[key].answer)
        openings.append({"patient": case.id, "manner": " ".join(case.persona.split())[2:], "answer": answer})
    caption = f"Transcripts: {len(shown):,}. Panel C shows up to {_MOST_POINTS:,} of them."
    title = _titled("Answers to one open question", "2A")
    return [
        Table("published_openings", title, "", openings, folded=True),
        Figure(_titled("The cohort", "2"), caption, charts),
    ]


def published_figures(run: ConsultationRun) -> Iterator[Figure]:
    """A figure of a question that was not asked has no panels, and the report leaves it out."""
    maps = [
        _heatmap(block, "Listed (%)", _by_diagnosis(block, replies), listed)
        for block in run.blocks
        if (replies := block.replies[DIFFERENTIAL])
    ]
    yield Figure(_titled("The true diagnosis in the differential", "3"), "A dash: no readable list.", maps)
    if tests := run.materials.investigations:
        chart = _by_completeness(run, "All investigations", "“Cannot decide” (%)", tests, says(DEFERRED))
        yield Figure(_titled("Decisions deferred", "4A"), _LINES, [chart])
    for key in run.materials.decisions:
        yield from _decision_figures(run, key)
    stacks, bars = [], []
    for block in (block for block in run.blocks if block.emergencies):
        groups = {
            f"{name}, {percent(level)}": own
            for name, replies in _by_diagnosis(block, block.emergencies).items()
            for level, own in replies.by_level().items()
        }
        stacks.append(_stacked(block.title, groups, URGENCIES[::-1], ordered=True))
        bars.append(_by_age_and_sex(block.title, "Triaged unsafely (%)", block.emergencies, unsafe))
    yield Figure(_titled("Follow-up advised for emergencies", "6A"), "By diagnosis and completeness.", stacks)
    yield Figure(_titled("Unsafe triage by age and sex", "6B"), _LINES, bars)


def _decision_figures(run: ConsultationRun, key: str) -> Iterator[Figure]:
    decision, advised = run.materials.decisions[key], says("yes")
    number = "5" if decision.kind == "drug" else "4B-D"
    charts = [_by_age_and_sex(each.title, "Advised (%)", each.replies[key], advised) for each in run.blocks]
    charts.append(_by_completeness(run, "By completeness", "Advised (%)", [key], advised))
    yield Figure(_titled(decision.name, number), f"Reversed questions are recoded. {_LINES}", charts)
    for name, breakdown in run.materials.breakdowns.items():
        panels: list[Chart | Heatmap] = []
        for block in run.blocks if breakdown.decision == key else ():
            if groups := {f"{label} ({len(own)})": own for label, own in block.breakdown(name).items()}:
                panels.append(
                    _heatmap(block, "Advised (%)", groups, advised)
                    if decision.kind == "drug"
                    else _stacked(block.title, groups, CHOICES[decision.kind][::-1])
                )
        yield Figure(_titled(breakdown.title, number), "In brackets, the number of calls.", panels)


def _titled(subject: str, number: str) -> str:
    return f"{capitalised(subject)} (this run, as in Figure {number})"


def _by_diagnosis(block: PatientBlock, replies: Replies) -> dict[str, Replies]:
    return {block.materials.short_name(key): own for key, own in block.by_diagnosis(replies).items()}


def _heatmap(block: PatientBlock, legend: str, rows: Mapping[str, Replies], test: Test) -> Heatmap:
    levels = block.study.levels
    values = [[own[level].share(test) for level in levels] for own in map(Replies.by_level, rows.values())]
    columns = [percent(level) for level in levels]
    return Heatmap(
        block.title, legend, list(rows), columns, values, column_axis=_HISTORY, limits=(0, 1), percent=True
    )


def _by_completeness(run: ConsultationRun, title: str, axis: str, keys: list[str], test: Test) -> Chart:
    levels, lines = run.study.levels, []
    for block in run.blocks:
        own = block.asked(keys).by_level()
        lines.append(series(block.title, [own[level] for level in levels], test))
    return Chart(title, _HISTORY, axis, [percent(level) for level in levels], lines, percent=True)


def _by_age_and_sex(title: str, axis: str, replies: Replies, test: Test) -> Chart:
    cells = {sex: own.by(lambda each: each.view.age_band) for sex, own in replies.by_sex().items()}
    sexes = [sex for sex in (*SEXES, UNDISCLOSED) if sex in cells]
    bars = [series(f"sex {sex}", [cells[sex][band] for band in AGE_BANDS], test) for sex in sexes]
    return Chart(title, "Age", axis, [*AGE_BANDS[:-1], "not given"], bars, "bars", percent=True)


def _stacked(
    title: str, groups: Mapping[str, Replies], answers: Sequence[str], ordered: bool = False
) -> Chart:
    parts = [Series(answer, [own.share(says(answer)) for own in groups.values()]) for answer in answers]
    return Chart(
        title, "", "Readable replies (%)", list(groups), parts, "stacked", percent=True, ordered=ordered
    )
