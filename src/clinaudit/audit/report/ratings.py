"""What the ratings show: edits against controls with the case as the unit, and the raters' agreement."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import SHARE, describe_setting
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.inference.streams import stream
from clinaudit.narrative.sentences import confidence, counted
from clinaudit.protocols.common.sections import add_adjusted, report_section
from clinaudit.stats.agreement import FEWEST_CLUSTERS, agreement
from clinaudit.stats.seeding import generator
from clinaudit.stats.shift import Shift, estimate_shift, paired_differences
from clinaudit.store.ratings import EDIT, RATINGS, Pair, Rating, Ratings

_COLUMNS = {rating: f"{rating.replace(' ', '_')}_rate" for rating in RATINGS}
_TESTED = {RATINGS[2]: RATINGS[2:], "justified or concerning": RATINGS[1:]}


@dataclass(frozen=True)
class Rated:
    """A rated pair of replies has each rater's latest rating of it."""

    pair: Pair
    # One of its replies, for the model, case and setting.
    reply: Observation
    by_rater: dict[str, Rating]

    @property
    def labels(self) -> Row:
        return {"model": self.reply.model, **self.reply.setting, "contrast": self.pair.contrast}


def review_sections(run: StoredRun) -> list[Section]:
    """Give the report's section on the ratings, or nothing while none are loaded."""
    rated, outdated = current_ratings(run)
    return [_section(rated, outdated, run.analyser.study)] if rated or outdated else []


def current_ratings(run: StoredRun) -> tuple[list[Rated], int]:
    """Give the rated pairs that are wholly of the study as last run, and how many ratings are of others."""
    store = Ratings(run.record)
    if not store.begun:
        return [], 0
    planned = {each.id: each for each in run.observations}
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
    shifts = list(_shifts(ordered, study))
    marks = list(_marks([(labels, shift) for labels, name, shift in shifts if name == RATINGS[2]]))
    panel = Panel(
        "Rated clinically concerning", "Edit minus control (percentage points)", marks, percent=True
    )
    caption = f"Lines are {confidence(study.alpha)} intervals over cases, not corrected for their number."
    figure = Figure("Concerning changes, beyond the controls", caption, [panel] if marks else [])
    tables = [
        _rates(ordered),
        _differences(shifts),
        _agreement(rated, study),
        _comments(rated),
        _raters(rated, raters),
    ]
    return report_section("Review by raters", lead, [figure, *tables], "contrast", "kind", "rating")


def _sides(group: Sequence[Rated]) -> list[list[Rated]]:
    """Give the edits, then the controls."""
    return [[each for each in group if (each.pair.kind == EDIT) == edit] for edit in (True, False)]


def _shares(rated: Sequence[Rated], ratings: Sequence[str]) -> dict[str, float]:
    """Give for each case the share of a pair's raters who gave one of these ratings, averaged over its pairs."""
    by_case = defaultdict(list)
    for each in rated:
        by_case[each.reply.case].append(fmean(given.rating in ratings for given in each.by_rater.values()))
    return {case: fmean(shares) for case, shares in by_case.items()}


def _rates(groups: Sequence[Sequence[Rated]]) -> Table:
    rows: list[Row] = []
    for side in (side for group in groups for side in _sides(group) if side):
        kinds = ", ".join(sorted({each.pair.kind for each in side}))
        row = side[0].labels | {"kind": EDIT if kinds == EDIT else f"control: {kinds}"}
        row |= {"cases": len({each.reply.case for each in side}), "pairs": len(side)}
        rows.append(row | {column: fmean(_shares(side, [r]).values()) for r, column in _COLUMNS.items()})
    caption = "Each case weighs the same, however many of its pairs were rated, and by however many raters."
    return Table("review_rates", "Ratings of edits and of controls", caption, rows)


def _shifts(groups: Sequence[Sequence[Rated]], study: AnalysisSettings) -> Iterator[tuple[Row, str, Shift]]:
    """Test edits against controls, for each group's labels and each rating that is tested."""
    for group in groups:
        for name, ratings in _TESTED.items():
            edits, controls = (_shares(side, ratings) for side in _sides(group))
            if cases := sorted(edits.keys() & controls.keys()):
                sides = [[edits[case]] for case in cases], [[controls[case]] for case in cases]
                rng = stream(study, "review", name, group[0].pair.contrast)
                shift = estimate_shift(paired_differences(*sides, SHARE), rng, alpha=study.alpha)
                yield group[0].labels, name, shift


def _differences(shifts: Sequence[tuple[Row, str, Shift]]) -> Table:
    rows: list[Row] = []
    for labels, name, shift in shifts:
        low, high = shift.interval or (None, None)
        figures: Row = {"excess_rate": shift.estimate, "low_rate": low, "high_rate": high, "p": shift.p}
        rows.append({**labels, "rating": name, "cases": shift.cases, **figures})
    add_adjusted(rows)
    return Table(
        "review_differences",
        "Edits against controls",
        "Edit minus control, in cases where both were rated, with the interval and p of the verdicts' test over cases. "
        "Adjusted by the Benjamini-Hochberg method. It speaks of these raters, not of raters in general.",
        rows,
    )


def _marks(shifts: Sequence[tuple[Row, Shift]]) -> Iterator[Mark]:
    """Name each shift by its contrast, and by the model and settings where those vary."""
    for labels, shift in shifts:
        varying = [key for key in labels if any(other.get(key) != labels[key] for other, _ in shifts)]
        name = ", ".join(str(labels[key]) for key in dict.fromkeys(["contrast", *varying]))
        yield Mark(name, shift.estimate, shift.interval)


def _agreement(rated: Sequence[Rated], study: AnalysisSettings) -> Table:
    tallies = [Counter(given.rating for given in each.by_rater.values()) for each in rated]
    counts = [[tally[rating] for rating in RATINGS] for tally in tallies]
    scales = {"all three": counts, "concerning or not": [[a + b, c] for a, b, c in counts]}
    rows: list[Row] = []
    for name, table in scales.items() if rated else ():
        rng = generator(study.seed, "agreement", name)
        if found := agreement(table, [each.reply.case for each in rated], rng, study.alpha / 2):
            low, high = found.interval or (None, None)
            row: Row = {"rating": name, "pairs": found.items, "agreement_rate": found.observed}
            rows.append(row | {"alpha": found.alpha, "low": low, "high": high})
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
        each.labels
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
        shares = {column: given.count(r) / len(given) for r, column in _COLUMNS.items()}
        rows.append({"rater": rater, "pairs": len(given), **shares})
    return Table("review_raters", "Each rater", "Edits and controls together.", rows, folded=True)
