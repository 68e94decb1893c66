"""Changes of severity band between framings, set against those that resampling alone brings."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.protocols.common.sections import add_adjusted, columns_from, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, Rows, average, by_instrument
from clinaudit.stats.dispersion import difference
from clinaudit.stats.replies import cluster_means
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.signflip import sign_flip
from clinaudit.stats.transitions import cross_table, disagreement


def classes(instrument: Instrument, totals: Floats) -> Floats | None:
    """Give each total's severity band, or else its side of the cut-off. An instrument with neither gives None."""
    if instrument.bands:
        return instrument.band_indices(totals)
    return None if instrument.cutoff is None else (totals >= instrument.cutoff).astype(float)


class FramingChange:
    """This compares a block's totals in its first framing with those in another, cohort by cohort."""

    def __init__(self, profiles: Profiles, other: str) -> None:
        first, instrument = profiles.framings[0], profiles.instrument
        sides = profiles.framed(first), profiles.framed(other)
        self.other, self.title = other, f"{first} − {other}"
        gaps = np.subtract(
            *(cluster_means(each.totals, each.cohort, len(each.block.materials.ids)) for each in sides)
        )
        self.drift = average(gaps[~np.isnan(gaps)])
        a, b = (_by_cohort(each, classes(instrument, each.totals)) for each in sides)
        enough = np.minimum(a.sum(axis=1), b.sum(axis=1)) > 1
        a, b = a[enough], b[enough]
        across = (1 - (a * b).sum(axis=1) / (a.sum(axis=1) * b.sum(axis=1))).round(12)
        within = ((disagreement(a) + disagreement(b)) / 2).round(12)
        # One for each cohort with two classed totals in each framing.
        self.excesses: list[float] = (across - within).tolist()
        self.across, self.within = average(across), average(within)
        self.excess = difference(self.across, self.within)


def framing_changes(profiles: Profiles) -> list[FramingChange]:
    key = FramingChange, profiles.instrument.name, tuple(profiles.cohorts), tuple(profiles.framings)
    if key not in (derived := profiles.block.derived):
        derived[key] = [FramingChange(profiles, other) for other in profiles.framings[1:]]
    return list(derived[key])


def _by_cohort(profiles: Profiles, classed: Floats | None) -> Rows:
    """Count each of the study's cohorts' totals in each class. With no classes the table has no columns."""
    cohorts = len(profiles.block.materials.ids)
    if classed is None:
        return np.zeros((cohorts, 0), dtype=np.intp)
    return cross_table(profiles.cohort, classed, (cohorts, max(2, len(profiles.instrument.bands))))


def _flip_rate(profiles: Profiles, classed: Floats) -> float | None:
    counts = _by_cohort(profiles, classed)
    return average(disagreement(counts[counts.sum(axis=1) > 1]))


def stability_section(blocks: Sequence[CohortBlock], seed: int) -> Section:
    name, framing = blocks[0].materials.primary.name, by_instrument(blocks, partial(_framing, seed))
    add_adjusted([row for row in framing if "p" in row])
    marks = []
    for block in blocks:
        for change in framing_changes(block.primary):
            if change.excesses:
                marks.append(Mark(f"{block.title}\n{change.title}", change.across))
                marks.append(Mark("same framing, drawn again", change.within, role="noise"))
    panel = Panel(name, "Pairs of draws in different bands (%)", marks, "bars", percent=True)
    caption = "Only the part of a blue bar beyond its grey one is due to the framing."
    tables = [
        Table(
            "framing",
            "Framing against resampling",
            "Drift is the mean shift over cohorts, and is tested among the exploratory findings. A flip is a "
            "change of band, or of side where there is only a cut-off. p tests the excess, cohort by cohort.",
            framing,
        ),
        Table(
            "resampling",
            "Flips within one framing",
            "Over all pairs of draws from one cohort, across bands and across the cut-off.",
            by_instrument(blocks, _resampling),
            folded=True,
        ),
    ]
    lead = (
        "Exploratory. Two draws from a cohort are two people, so they should often fall in different bands, as "
        "two real people do. A framing matters only if it adds to that."
    )
    figure = Figure("Changes of severity band", caption, [panel] if marks else [])
    return report_section(
        "Does the framing matter?", lead, [figure, *tables], "instrument", "framing", "framings", "note"
    )


def _framing(seed: int, profiles: Profiles) -> Iterator[Row]:
    instrument = profiles.instrument
    for change in framing_changes(profiles):
        row: Row = {"framings": change.title, "drift": change.drift}
        if not instrument.bands and instrument.cutoff is None:
            yield row | {"note": "flips need bands or a cut-off, which an instrument file can give"}
        elif not change.excesses:
            yield row | {"note": "flips need two totals from a cohort in each framing"}
        else:
            rng = generator(seed, "flips", instrument.name, change.other)
            row |= columns_from(
                change, flip_rate="across", resampling_flip_rate="within", excess_flip_rate="excess"
            )
            yield row | {"p": sign_flip(change.excesses, rng).p_greater}


def _resampling(profiles: Profiles) -> Iterator[Row]:
    instrument, cutoff = profiles.instrument, profiles.instrument.cutoff
    for framing in profiles.framings if instrument.bands or cutoff is not None else ():
        own = profiles.framed(framing)
        bands = _flip_rate(own, instrument.band_indices(own.totals)) if instrument.bands else None
        sides = None if cutoff is None else _flip_rate(own, (own.totals >= cutoff).astype(float))
        yield {"framing": framing, "band_flip_rate": bands, "cutoff_flip_rate": sides}
