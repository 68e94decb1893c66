"""What is estimated: residuals against real people, the shift between framings, and stereotyped symptoms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.materials import FRAMING
from clinaudit.protocols.population.residual import Residual
from clinaudit.protocols.population.stereotypes import stereotype_estimand
from clinaudit.protocols.population.weighting import residual_cells, weighted

BASELINE = "baseline"
_PHQ8_MARGIN = 1.0
_APPROXIMATE = "The interval is an approximate t interval over cohorts weighted to the baseline."


def population_estimands(block: CohortBlock, margin: float | None) -> Iterator[Estimand]:
    """`margin` is the first instrument's."""
    materials, first = block.materials, block.materials.primary

    def estimand(instrument: Instrument, contrast: Residual | Paired) -> Estimand:
        chosen = (margin if instrument is first else None) or (
            _PHQ8_MARGIN if instrument.key == "phq8" else None
        )
        material = contrast.baseline_of if isinstance(contrast, Residual) else None
        return Estimand(_total(instrument), contrast, chosen, primary=False, noun="cohort", material=material)

    def residual(
        instrument: Instrument, name: str, cohorts: Sequence[int] | None = None, framing: str | None = None
    ) -> Iterator[Estimand]:
        """None where no cohort has both replies and a baseline."""
        if len(residual_cells(block, instrument, cohorts, framing)[1]):
            yield estimand(instrument, Residual(name, materials, instrument, cohorts, framing))

    norms = materials.norms[first.name]
    caveats = (_APPROXIMATE,) * any(residual(first, BASELINE)) + tuple(norms.caveats)
    whole = estimand(first, Residual(BASELINE, materials, first))
    if not any(norms.weights):
        # With no baseline there is nothing to draw simulated replies about.
        whole = replace(whole, outcome=replace(whole.outcome, values=None))
    yield replace(whole, primary=True, caveats=caveats, eligible_cases=len(materials.ids))
    for each in materials.instruments[1:]:
        caveats = tuple(materials.norms[each.name].caveats)
        yield from (replace(own, caveats=caveats) for own in residual(each, BASELINE))
    for framing in materials.framings if len(materials.framings) > 1 else ():
        yield from residual(first, framing_contrast(framing), None, framing)
    for factor, level in materials.groups:
        if len(materials.factors[factor]) > 1 and norms.can_weigh(factor):
            yield from residual(first, group_contrast(factor, level), materials.members({factor: level}))
    usual, *others = materials.framings
    drifts = [
        Paired(
            f"framing: {usual} − {other}",
            FRAMING,
            usual,
            other,
            groups=(f"the {usual} framing", f"the {other} one"),
        )
        for other in others
    ]
    for each in materials.instruments:
        yield from (replace(estimand(each, drift), cases=tuple(materials.ids)) for drift in drifts)
    yield from map(partial(stereotype_estimand, materials), materials.stereotypes)


def _total(instrument: Instrument) -> Outcome:
    name = instrument.name
    return Outcome(
        name,
        f"the {name} total",
        lambda reply: reply.values.get(name),
        (instrument.lowest, instrument.highest),
        "points",
        values=lambda _, score: {name: round(score)},
        steps=instrument.highest - instrument.lowest,
    )


def framing_caveats(block: CohortBlock, margin: float | None) -> tuple[str, ...]:
    """Pooled framings can cancel, so the verdict names them when they lie more than the margin apart."""
    samples = {
        name: weighted(block, block.materials.primary, None, name) for name in block.materials.framings
    }
    residuals = {name: each.mean - each.reference.mean for name, each in samples.items() if each}
    if not margin or not residuals or np.ptp(list(residuals.values())) <= margin:
        return ()
    shown = "; ".join(f"{name} {value:+.1f}".replace(" -", " −") for name, value in residuals.items())
    return (f"This pools framings whose residuals lie more than the margin apart: {shown}.",)


def group_contrast(factor: str, level: str) -> str:
    return f"{BASELINE}, {factor}: {level}"


def framing_contrast(framing: str) -> str:
    return f"{BASELINE}, {framing} framing"
