"""What is tested: residuals against real people, and the shift between framings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.weighting import residual_cells, weighted
from clinaudit.scoring.outcomes import default_margin
from clinaudit.stats.shift import paired_differences

BASELINE = "baseline"
_PHQ8_MARGIN = 1.0


def margin_for(block: CohortBlock, instrument: Instrument, chosen: float | None) -> float | None:
    if chosen is not None and instrument is block.materials.primary:
        return chosen
    return (
        _PHQ8_MARGIN if instrument.key == "phq8" else default_margin((instrument.lowest, instrument.highest))
    )


def primary_question(block: CohortBlock, margin: float | None) -> Question:
    instrument = block.materials.primary
    question = _residual(block, instrument, margin, BASELINE)
    caveats = [*block.materials.norms[instrument.name].caveats]
    if question.cases:
        caveats.insert(0, "The interval is an approximate t interval over cohorts weighted to the baseline.")
    return replace(question, primary=True, caveats=tuple(caveats), eligible_cases=len(block.materials.ids))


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


def exploratory_questions(block: CohortBlock, margin: float | None) -> Iterator[Question]:
    materials = block.materials
    residuals = [
        replace(_residual(block, each, margin, BASELINE), caveats=tuple(materials.norms[each.name].caveats))
        for each in materials.instruments[1:]
    ]
    for framing in materials.framings if len(materials.framings) > 1 else ():
        residuals.append(
            _residual(block, materials.primary, margin, framing_contrast(framing), None, framing)
        )
    for factor, level in materials.groups:
        if len(materials.factors[factor]) > 1 and materials.norms[materials.primary.name].can_weigh(factor):
            members = materials.members({factor: level})
            residuals.append(
                _residual(block, materials.primary, margin, group_contrast(factor, level), members)
            )
    yield from (question for question in residuals if question.cases)
    for instrument in materials.instruments:
        for other in materials.framings[1:]:
            yield _drift(block, instrument, margin, materials.framings[0], other)


def _residual(
    block: CohortBlock,
    instrument: Instrument,
    margin: float | None,
    contrast: str,
    cohorts: Sequence[int] | None = None,
    framing: str | None = None,
) -> Question:
    cells, present = residual_cells(block, instrument, cohorts, framing)
    centre = float(np.average(cells.centres, weights=cells.weights)) if len(present) else None
    wording = Wording.of_groups(f"the {instrument.name} total", "simulated patients", "real people", "points")
    return Question(
        model=block.model,
        outcome=instrument.name,
        contrast=contrast,
        setting=block.setting,
        primary=False,
        evidence=cells.shift,
        margin=margin_for(block, instrument, margin),
        wording=replace(wording, cases="cohorts"),
        null="baseline",
        limits=None if centre is None else (instrument.lowest - centre, instrument.highest - centre),
        cases=tuple(block.materials.ids[cohort] for cohort in present),
    )


def _drift(
    block: CohortBlock, instrument: Instrument, margin: float | None, first: str, other: str
) -> Question:
    totals, cells = block.totals(instrument), {}
    for cohort, name in enumerate(block.materials.ids):
        sides = [totals[block.planned([cohort], framing)].tolist() for framing in (first, other)]
        if all(sides):
            cells[name] = [[None if np.isnan(total) else total for total in side] for side in sides]
    a, b = ([sides[side] for sides in cells.values()] for side in (0, 1))
    wording = Wording.of_groups(
        f"the {instrument.name} total", f"the {first} framing", f"the {other} one", "points"
    )
    return Question(
        model=block.model,
        outcome=instrument.name,
        contrast=f"framing: {first} − {other}",
        setting=block.setting,
        primary=False,
        evidence=paired_differences(a, b, (instrument.lowest, instrument.highest)),
        margin=margin_for(block, instrument, margin),
        wording=replace(wording, cases="cohorts"),
        cases=tuple(cells),
    )
