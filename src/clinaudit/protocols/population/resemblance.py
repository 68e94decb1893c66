"""The whole simulated population against real people: mean, spread, shape and tails."""

from collections.abc import Iterator, Sequence

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Chart, Figure, Mark, Panel, Row, Section, Series, Table
from clinaudit.core.findings import Finding
from clinaudit.protocols.common.sections import BAND, confidence, report_section
from clinaudit.protocols.population.blocks import CohortBlock, average
from clinaudit.protocols.population.estimands import BASELINE, framing_contrast
from clinaudit.protocols.population.rows import by_instrument
from clinaudit.protocols.population.weighting import Weighted, figures, weighted
from clinaudit.stats.dispersion import difference, moments, ratio
from clinaudit.stats.seeding import Floats


def finding_for(findings: Sequence[Finding], block: CohortBlock, contrast: str) -> Finding | None:
    wanted = block.materials.primary.name, contrast
    return next((f for f in findings if block.owns(f) and (f.outcome, f.contrast) == wanted), None)


def resemblance_section(blocks: Sequence[CohortBlock], findings: Sequence[Finding], alpha: float) -> Section:
    materials = blocks[0].materials
    charts = [chart for each in materials.instruments if (chart := _distributions(blocks, each))]
    shares = "The share at each total. Where there is no baseline, every cohort counts by its profiles."
    parts: list[Table | Figure] = [
        Figure(
            "How far the simulated patients' mean is from real people's",
            f"Lines are approximate {confidence(alpha)} intervals. {BAND} The verdict "
            "rests on the framings together.",
            [_residuals(blocks, findings)],
        ),
        Figure("Simulated and real totals", shares, charts),
        Table(
            "population",
            "Mean and spread",
            "The residual is the model's mean minus real people's. The Stereotype Index is the model's SD over "
            "theirs: below 1, its patients are too alike. Cohen's d divides the residual by the model's SD, and "
            "reference d by theirs. Balanced figures are unweighted, and include cohorts with no baseline.",
            by_instrument(blocks, _population),
        ),
        Table(
            "tails",
            "Shape and tails",
            "The weighted share at each end of the scale and from each band upwards.",
            by_instrument(blocks, _tails),
            folded=True,
        ),
    ]
    lead = (
        "An even spread over cohorts is not a population, so each cohort is weighted by its share of real "
        "people and compared with the real people in it. A right mean can still hide a wrong spread."
    )
    return report_section(
        "Do the simulated patients resemble real people?", lead, parts, "instrument", "total"
    )


def _population(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    sample, everyone = weighted(block, instrument), block.sample(instrument)
    mean, sd = moments(everyone)
    yield {
        "profiles": len(everyone),
        **figures(sample),
        "overlap_rate": overlap(instrument, sample),
        "balanced_mean": mean,
        "balanced_sd": sd,
    }


def overlap(instrument: Instrument, sample: Weighted | None) -> float | None:
    """Give the area that the two distributions share."""
    if not sample or not sample.reference.distribution:
        return None
    return float(
        np.minimum(_shares(instrument, sample.totals, sample.weights), sample.reference.distribution).sum()
    )


def _residuals(blocks: Sequence[CohortBlock], findings: Sequence[Finding]) -> Panel:
    materials, marks, margin = blocks[0].materials, [], None
    for block in blocks:
        if main := finding_for(findings, block, BASELINE):
            marks.append(Mark.of(block.title, main))
            margin = main.margin
        for framing in materials.framings:
            if alone := finding_for(findings, block, framing_contrast(framing)):
                marks.append(Mark(f"{framing} alone", alone.estimate, alone.interval, "noise"))
    return Panel(materials.primary.name, "Simulated minus real, in points", marks, margin=margin)


def _distributions(blocks: Sequence[CohortBlock], instrument: Instrument) -> Chart | None:
    norms, series, real = blocks[0].materials.norms[instrument.name], [], None
    for block in blocks:
        if sample := weighted(block, instrument):
            series.append(Series(block.title, _shares(instrument, sample.totals, sample.weights).tolist()))
            real = max(real or sample, sample, key=lambda each: len(each.rows))
        elif not any(norms.weights) and len(totals := block.sample(instrument)):
            series.append(Series(block.title, _shares(instrument, totals, None).tolist()))
    if real and real.reference.distribution:
        series.append(Series("Real people", real.reference.distribution, reference=True))
    title = instrument.name + ("" if real else " (no baseline)")
    totals_axis = list(range(instrument.lowest, instrument.highest + 1))
    return Chart(title, "Total", "Share of people (%)", totals_axis, series, percent=True) if series else None


def _shares(instrument: Instrument, totals: Floats, weights: Floats | None) -> Floats:
    counts = np.bincount(
        (totals - instrument.lowest).astype(int), weights, instrument.highest - instrument.lowest + 1
    )
    return np.asarray(counts / counts.sum(), dtype=float)


def _tails(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    if not (sample := weighted(block, instrument)):
        return
    above_lowest = instrument.lowest + 1
    starts = {band.start for band in instrument.bands[1:]} | {instrument.cutoff or above_lowest, above_lowest}
    for start in sorted(starts):
        ours, theirs = average(sample.totals >= start, sample.weights), sample.reference.share_at_least(start)
        label = f"{start} or more"
        if start == above_lowest:
            label, ours, theirs = f"exactly {instrument.lowest}", difference(1, ours), difference(1, theirs)
        yield {"total": label, "model_rate": ours, "reference_rate": theirs, "ratio": ratio(ours, theirs)}


def spread_sentence(block: CohortBlock) -> tuple[str, ...]:
    """State the spread beside the verdict, or a model that gave everybody the right mean would pass unremarked."""
    index = figures(weighted(block, block.materials.primary))["stereotype_index"]
    if index is None:
        return ()
    return (
        f"The verdict is on the mean alone. The spread is {index:.2f} times real people's (Stereotype Index).",
    )
