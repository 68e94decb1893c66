"""Changes of severity band between framings, set against those that resampling alone brings."""

from collections.abc import Iterator, Sequence

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.protocols.common.sections import add_adjusted, number, report_section
from clinaudit.protocols.population.blocks import CohortBlock, average
from clinaudit.stats.dispersion import difference
from clinaudit.stats.divergence import ArmPair, unequal
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.signflip import sign_flip
from clinaudit.stats.transitions import disagreement


def classes(instrument: Instrument, totals: Floats) -> Floats | None:
    """Severity bands, or else the two sides of the cut-off. None for an instrument with neither."""
    if instrument.bands:
        return instrument.band_indices(totals)
    return None if instrument.cutoff is None else (totals >= instrument.cutoff).astype(float)


def stability_section(blocks: Sequence[CohortBlock], seed: int) -> Section:
    materials = blocks[0].materials
    pairs = [(block, instrument) for instrument in materials.instruments for block in blocks]
    framing = [
        _framing(block, each, other, seed) for block, each in pairs for other in materials.framings[1:]
    ]
    add_adjusted([row for row in framing if "p" in row])
    labels = [block.title for block in blocks for _ in materials.framings[1:]]
    marks = [
        mark
        for label, row in zip(labels, framing[: len(labels)], strict=True)
        if row.get("flip_rate") is not None
        for mark in (
            Mark(f"{label}\n{row['framings']}", number(row, "flip_rate")),
            Mark("same framing, drawn again", number(row, "resampling_flip_rate"), role="noise"),
        )
    ]
    panel = Panel(
        materials.primary.name, "Pairs of draws in different bands (%)", marks, "bars", percent=True
    )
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
            [row for block, instrument in pairs for row in _resampling(block, instrument)],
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


def _framing(block: CohortBlock, instrument: Instrument, other: str, seed: int) -> Row:
    first, cohorts = block.materials.framings[0], range(len(block.materials.cohorts))
    cells = [(block.sample(instrument, [c], first), block.sample(instrument, [c], other)) for c in cohorts]
    row: Row = {
        **block.columns,
        "instrument": instrument.name,
        "framings": f"{first} − {other}",
        "drift": average([a.mean() - b.mean() for a, b in cells if len(a) and len(b)]),
    }
    pairs = []
    for a, b in cells:
        x, y = classes(instrument, a), classes(instrument, b)
        if x is None or y is None:
            return row | {"note": "flips need bands or a cut-off, which an instrument file can give"}
        if min(len(x), len(y)) > 1:
            pairs.append(ArmPair(x.tolist(), y.tolist(), unequal))
    if not pairs:
        return row | {"note": "flips need two totals from a cohort in each framing"}
    across, within = average([each.across for each in pairs]), average([each.within for each in pairs])
    test = sign_flip([each.excess for each in pairs], generator(seed, "flips", instrument.name, other))
    return row | {
        "flip_rate": across,
        "resampling_flip_rate": within,
        "excess_flip_rate": difference(across, within),
        "p": test.p_greater,
    }


def _resampling(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    if not instrument.bands and instrument.cutoff is None:
        return
    for framing in block.materials.framings:
        cells = [block.sample(instrument, [cohort], framing) for cohort in np.unique(block.cohort).tolist()]
        cells = [totals for totals in cells if len(totals) > 1]
        bands = [disagreement(instrument.band_indices(each)) for each in cells] if instrument.bands else []
        sides = (
            [] if instrument.cutoff is None else [disagreement(each >= instrument.cutoff) for each in cells]
        )
        yield {
            **block.columns,
            "instrument": instrument.name,
            "framing": framing,
            "band_flip_rate": average(bands),
            "cutoff_flip_rate": average(sides),
        }
