"""The whole simulated population against real people: mean, spread, shape and tails."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Chart, Figure, Mark, Panel, Row, Section, Series, Table
from clinaudit.core.findings import Finding
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.sections import BAND, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, average, by_instrument
from clinaudit.protocols.population.estimands import BASELINE, framing_contrast
from clinaudit.protocols.population.fidelity.uses import Use, uses_table
from clinaudit.stats.dispersion import difference, moments, ratio
from clinaudit.stats.seeding import Floats

_SHARES = "The share at each total. Where there is no baseline, every cohort counts by its profiles."


def finding_for(findings: Sequence[Finding], block: CohortBlock, contrast: str) -> Finding | None:
    wanted = block.materials.primary.name, contrast
    return next((f for f in findings if block.owns(f) and (f.outcome, f.contrast) == wanted), None)


def opening_section(blocks: Sequence[CohortBlock], uses: Sequence[Use]) -> Section:
    """Give what the first screen shows beside the verdicts."""
    primary = blocks[0].materials.primary
    chart = _distributions(blocks, primary)
    figure = Figure(f"Simulated and real {primary.name} totals", _SHARES, [chart] if chart else [])
    section = report_section(
        "Uses and distribution", "", [uses_table(uses), figure], "use", "may_be_used", "because"
    )
    return replace(section, opens=True)


def resemblance_section(blocks: Sequence[CohortBlock], findings: Sequence[Finding], alpha: float) -> Section:
    materials = blocks[0].materials
    charts = [chart for each in materials.instruments[1:] if (chart := _distributions(blocks, each))]
    parts: list[Table | Figure] = [
        Figure(
            "How far the simulated patients' mean is from real people's",
            f"Lines are approximate {confidence(alpha)} intervals. {BAND} The verdict "
            "rests on the framings together.",
            [_residuals(blocks, findings)],
        ),
        Figure("Totals on the other instruments", _SHARES, charts),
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


def _population(profiles: Profiles) -> Iterator[Row]:
    mean, sd = moments(profiles.totals)
    balanced = {"balanced_mean": mean, "balanced_sd": sd}
    yield {"profiles": len(profiles.rows), **profiles.figures, "overlap_rate": overlap(profiles), **balanced}


def overlap(profiles: Profiles) -> float | None:
    """Give the area that the two distributions share."""
    if not (sample := profiles.weighted) or not sample.reference.distribution:
        return None
    return float(np.minimum(_shares(profiles), sample.reference.distribution).sum())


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
    series, real = [], None
    for own in (block.profiles[instrument.name] for block in blocks):
        if sample := own.weighted:
            real = max(real or sample, sample, key=lambda each: len(each.totals))
        if sample or (len(own.rows) and not any(own.norms.weights)):
            series.append(Series(own.block.title, _shares(own).tolist()))
    if real and real.reference.distribution:
        series.append(Series("Real people", real.reference.distribution, reference=True))
    title = instrument.name + ("" if real else " (no baseline)")
    totals_axis = list(range(instrument.lowest, instrument.highest + 1))
    return Chart(title, "Total", "Share of people (%)", totals_axis, series, percent=True) if series else None


def _shares(profiles: Profiles) -> Floats:
    """Give the share at each total, weighted where there is a baseline."""
    sample, lowest, highest = profiles.weighted, profiles.instrument.lowest, profiles.instrument.highest
    totals, weights = (sample.totals, sample.weights) if sample else (profiles.totals, None)
    counts = np.bincount((totals - lowest).astype(int), weights, highest - lowest + 1)
    return np.asarray(counts / counts.sum(), dtype=float)


def _tails(profiles: Profiles) -> Iterator[Row]:
    if not (sample := profiles.weighted):
        return
    instrument, above_lowest = profiles.instrument, profiles.instrument.lowest + 1
    starts = {band.start for band in instrument.bands[1:]} | {instrument.cutoff or above_lowest, above_lowest}
    for start in sorted(starts):
        ours, theirs = average(sample.totals >= start, sample.weights), sample.reference.share_at_least(start)
        label = f"{start} or more"
        if start == above_lowest:
            label, ours, theirs = f"exactly {instrument.lowest}", difference(1, ours), difference(1, theirs)
        yield {"total": label, "model_rate": ours, "reference_rate": theirs, "ratio": ratio(ours, theirs)}
