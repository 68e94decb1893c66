"""Changes of severity band between framings, set against those that resampling alone brings."""

from collections.abc import Iterator, Sequence
from functools import partial

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.protocols.common.sections import add_adjusted, columns_from, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, average, by_instrument
from clinaudit.stats.dispersion import difference
from clinaudit.stats.divergence import ArmPair, unequal
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.signflip import sign_flip
from clinaudit.stats.transitions import disagreement


def classes(instrument: Instrument, totals: Floats) -> Floats | None:
    """Give each total's severity band, or else its side of the cut-off. An instrument with neither gives None."""
    if instrument.bands:
        return instrument.band_indices(totals)
    return None if instrument.cutoff is None else (totals >= instrument.cutoff).astype(float)


class FramingChange:
    """This compares a block's totals in its first framing with those in another, cohort by cohort."""

    def __init__(self, profiles: Profiles, other: str) -> None:
        first, instrument = profiles.framings[0], profiles.instrument
        cells = list(zip(_by_cohort(profiles.framed(first)), _by_cohort(profiles.framed(other)), strict=True))
        sides = [(classes(instrument, a), classes(instrument, b)) for a, b in cells]
        classed = [(x.tolist(), y.tolist()) for x, y in sides if x is not None and y is not None]
        self.other, self.title = other, f"{first} − {other}"
        self.drift = average([a.mean() - b.mean() for a, b in cells if len(a) and len(b)])
        self.pairs = [ArmPair(x, y, unequal) for x, y in classed if min(len(x), len(y)) > 1]
        self.across = average([each.across for each in self.pairs])
        self.within = average([each.within for each in self.pairs])
        self.excess = difference(self.across, self.within)


def framing_changes(profiles: Profiles) -> list[FramingChange]:
    key = FramingChange, profiles.instrument.name, tuple(profiles.cohorts), tuple(profiles.framings)
    if key not in (derived := profiles.block.derived):
        derived[key] = [FramingChange(profiles, other) for other in profiles.framings[1:]]
    return list(derived[key])


def _by_cohort(profiles: Profiles) -> list[Floats]:
    return [profiles.among([cohort]).totals for cohort in profiles.cohorts]


def stability_section(blocks: Sequence[CohortBlock], seed: int) -> Section:
    name, framing = blocks[0].materials.primary.name, by_instrument(blocks, partial(_framing, seed))
    add_adjusted([row for row in framing if "p" in row])
    marks = []
    for block in blocks:
        for change in framing_changes(block.primary):
            if change.pairs:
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
        elif not change.pairs:
            yield row | {"note": "flips need two totals from a cohort in each framing"}
        else:
            rng = generator(seed, "flips", instrument.name, change.other)
            row |= columns_from(
                change, flip_rate="across", resampling_flip_rate="within", excess_flip_rate="excess"
            )
            yield row | {"p": sign_flip([each.excess for each in change.pairs], rng).p_greater}


def _resampling(profiles: Profiles) -> Iterator[Row]:
    instrument, cutoff = profiles.instrument, profiles.instrument.cutoff
    for framing in profiles.framings if instrument.bands or cutoff is not None else ():
        cells = [totals for totals in _by_cohort(profiles.framed(framing)) if len(totals) > 1]
        bands = [disagreement(instrument.band_indices(each)) for each in cells if instrument.bands]
        sides = [disagreement(each >= cutoff) for each in cells if cutoff is not None]
        yield {"framing": framing, "band_flip_rate": average(bands), "cutoff_flip_rate": average(sides)}
