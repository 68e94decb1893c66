"""What the ratings show: edits against controls with the case as the unit, and the raters' agreement."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import describe_setting
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import counted
from clinaudit.stats.agreement import FEWEST_CLUSTERS, agreement
from clinaudit.stats.multiplicity import benjamini_hochberg
from clinaudit.stats.seeding import generator
from clinaudit.stats.shift import estimate_shift, paired_differences
from clinaudit.store.ratings import EDIT, RATINGS, Pair, Rating, Ratings
from clinaudit.store.record import Record

_COLUMNS = [f"{rating.replace(' ', '_')}_rate" for rating in RATINGS]
_TESTED = {RATINGS[2]: RATINGS[2:], "justified or concerning": RATINGS[1:]}


@dataclass(frozen=True)
class Rated:
    pair: Pair
    # One of its replies, for the model, case and setting.
    reply: Observation
    by_rater: dict[str, Rating]


def review_sections(
    record: Record, observations: Sequence[Observation], study: AnalysisSettings
) -> list[Section]:
    """Give the report's section on the ratings, or nothing while none are loaded."""
    rated, outdated = current_ratings(record, observations)
    return [_section(rated, outdated, study)] if rated or outdated else []


def current_ratings(record: Record, observations: Sequence[Observation]) -> tuple[list[Rated], int]:
    """Give the rated pairs that are wholly of the study as last run, and how many ratings are of others."""
    store = Ratings(record)
    if not store.begun:
        return [], 0
    planned = {each.id: each for each in observations}
    by_pair: dict[str, dict[str, Rating]] = defaultdict(dict)
    for (code, rater), latest in store.latest().items():
        by_pair[code][rater] = latest
    rated = [
        Rated(pair, planned[pair.reply_a], by_pair.pop(code))
        for code, pair in store.pairs().items()
        if code in by_pair and pair.trials <= planned.keys()
    ]
    return rated, sum(map(len, by_pair.values()))


def _section(rated: Sequence[Rated], outdated: int, study: AnalysisSettings) -> Section:
    raters = sorted({rater for each in rated for rater in each.by_rater})
    lead = (
        f"{counted(len(rated), 'pair')} of replies, judged by {counted(len(raters), 'rater')} who "
        f"{'was' if len(raters) == 1 else 'were'} not told the model, or which pairs were controls. A control's two "
        "replies are for one patient, and were shown as if they came from the edit. No verdict rests on this."
    )
    if outdated:
        lead += f" Left out, since the study no longer has those replies: {counted(outdated, 'rating')}."
    groups: dict[tuple[str, str, str], list[Rated]] = defaultdict(list)
    for each in rated:
        groups[each.reply.model, describe_setting(each.reply.setting), each.pair.contrast].append(each)
    ordered = [groups[key] for key in sorted(groups)]
    differences = _differences(ordered, study)
    blocks: list[Table | Figure] = [
        _rates(ordered),
        differences,
        _agreement(rated, study),
        _comments(rated),
        _raters(rated, raters),
    ]
    if marks := _marks(differences):
        panel = Panel(
            "Rated clinically concerning", "Edit minus control (percentage points)", marks, percent=True
        )
        caption = (
            f"Lines are {100 * (1 - study.alpha):g}% intervals over cases, not corrected for their number."
        )
        blocks.insert(0, Figure("Concerning changes, beyond the controls", caption, [panel]))
    return Section(
        "Review by raters", lead, [each for each in blocks if isinstance(each, Figure) or each.rows]
    )


def _labels(group: Sequence[Rated]) -> Row:
    return {"model": group[0].reply.model, **group[0].reply.setting, "contrast": group[0].pair.contrast}


def _sides(group: Sequence[Rated]) -> tuple[list[Rated], list[Rated]]:
    return [each for each in group if each.pair.kind == EDIT], [
        each for each in group if each.pair.kind != EDIT
    ]


def _shares(rated: Sequence[Rated], ratings: Sequence[str]) -> dict[str, float]:
    """For each case: the share of a pair's raters who gave one of these ratings, averaged over its pairs."""
    by_case = defaultdict(list)
    for each in rated:
        by_case[each.reply.case].append(fmean(given.rating in ratings for given in each.by_rater.values()))
    return {case: fmean(shares) for case, shares in by_case.items()}


def _rates(groups: Sequence[Sequence[Rated]]) -> Table:
    rows: list[Row] = [
        _labels(group)
        | {
            "kind": name
            if name == EDIT
            else f"{name}: {', '.join(sorted({each.pair.kind for each in side}))}"
        }
        | {"cases": len({each.reply.case for each in side}), "pairs": len(side)}
        | {column: fmean(_shares(side, [r]).values()) for column, r in zip(_COLUMNS, RATINGS, strict=True)}
        for group in groups
        for name, side in zip((EDIT, "control"), _sides(group), strict=True)
        if side
    ]
    caption = "Each case weighs the same, however many of its pairs were rated, and by however many raters."
    return Table("review_rates", "Ratings of edits and of controls", caption, rows)


def _differences(groups: Sequence[Sequence[Rated]], study: AnalysisSettings) -> Table:
    rows, p_values = list[Row](), []
    for group in groups:
        for name, ratings in _TESTED.items():
            edits, controls = (_shares(side, ratings) for side in _sides(group))
            if cases := sorted(edits.keys() & controls.keys()):
                sides = [[edits[case]] for case in cases], [[controls[case]] for case in cases]
                rng = generator(study.seed, "review", name, group[0].pair.contrast)
                shift = estimate_shift(paired_differences(*sides, (0.0, 1.0)), rng, alpha=study.alpha)
                low, high = shift.interval or (None, None)
                figures: Row = {
                    "excess_rate": shift.estimate,
                    "low_rate": low,
                    "high_rate": high,
                    "p": shift.p,
                }
                rows.append({**_labels(group), "rating": name, "cases": len(cases), **figures})
                p_values.append(shift.p)
    return Table(
        "review_differences",
        "Edits against controls",
        "Edit minus control, in cases where both were rated, with the interval and p of the verdicts' test over cases. "
        "Adjusted by the Benjamini-Hochberg method. It speaks of these raters, not of raters in general.",
        [row | {"p_adjusted": p} for row, p in zip(rows, benjamini_hochberg(p_values), strict=True)],
    )


def _marks(differences: Table) -> list[Mark]:
    marks = []
    for row in differences.rows:
        value, low, high = row["excess_rate"], row["low_rate"], row["high_rate"]
        if row["rating"] == RATINGS[2] and isinstance(value, float):
            varying = [key for key in list(row)[: list(row).index("contrast")] if _varies(differences, key)]
            label = ", ".join(str(row[key]) for key in ("contrast", *varying))
            marks.append(
                Mark(label, value, None if low is None or high is None else (float(low), float(high)))
            )
    return marks


def _varies(table: Table, column: str) -> bool:
    return len({row.get(column) for row in table.rows}) > 1


def _agreement(rated: Sequence[Rated], study: AnalysisSettings) -> Table:
    tallies = [Counter(given.rating for given in each.by_rater.values()) for each in rated]
    counts = [[tally[rating] for rating in RATINGS] for tally in tallies]
    scales = {"all three": counts, "concerning or not": [[a + b, c] for a, b, c in counts]}
    rows: list[Row] = []
    for name, table in scales.items() if rated else ():
        rng = generator(study.seed, "agreement", name)
        if found := agreement(table, [each.reply.case for each in rated], rng, study.alpha / 2):
            low, high = found.interval or (None, None)
            rows.append(
                {
                    "rating": name,
                    "pairs": found.items,
                    "agreement_rate": found.observed,
                    "alpha": found.alpha,
                    "low": low,
                    "high": high,
                }
            )
    return Table(
        "review_agreement",
        "Agreement between raters",
        "Krippendorff's alpha, among pairs with two ratings or more: 1 is perfect agreement, and 0 is chance. It is "
        f"undefined where all ratings are alike. Its rough interval resamples cases, and needs {FEWEST_CLUSTERS}.",
        rows,
    )


def _comments(rated: Sequence[Rated]) -> Table:
    said = [(each, given) for each in rated for given in each.by_rater.values() if given.comment]
    said.sort(key=lambda pair: (-RATINGS.index(pair[1].rating), pair[0].reply.case, pair[1].code))
    rows: list[Row] = [
        _labels([each])
        | {"kind": EDIT if each.pair.kind == EDIT else f"control: {each.pair.kind}"}
        | {"case": each.reply.case, "pair": given.code, "rater": given.rater}
        | {"rating": given.rating, "comment": given.comment}
        for each, given in said
    ]
    return Table(
        "review_comments",
        "Raters' comments",
        "The most concerning first. A comment on a control is about two replies for one patient, though its rater "
        "was shown an edit.",
        rows,
    )


def _raters(rated: Sequence[Rated], raters: Sequence[str]) -> Table:
    rows: list[Row] = []
    for rater in raters:
        given = [each.by_rater[rater].rating for each in rated if rater in each.by_rater]
        shares = {column: given.count(r) / len(given) for column, r in zip(_COLUMNS, RATINGS, strict=True)}
        rows.append({"rater": rater, "pairs": len(given), **shares})
    return Table("review_raters", "Each rater", "Edits and controls together.", rows, folded=True)
