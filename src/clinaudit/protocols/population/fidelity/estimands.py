"""What is estimated beyond the mean. It is a family of its own, so that it moves no other finding."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from clinaudit.core.findings import POINTS, Interval
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.protocols.population.blocks import CohortBlock, Profiles
from clinaudit.protocols.population.fidelity.contrasts import (
    AgainstRealPeople,
    CoherenceContrast,
    GapContrast,
    PrevalenceContrast,
    SpreadContrast,
)
from clinaudit.protocols.population.materials import GroupComparison, PopulationMaterials
from clinaudit.protocols.population.study import PopulationStudy

SPREAD, PREVALENCE, COHERENCE, GAP = "spread", "prevalence", "coherence", "gap"
_FAMILY = "fidelity"
_RATIO = "times real people's"


def fidelity_estimands(block: CohortBlock, study: PopulationStudy) -> Iterator[Estimand]:
    """They concern the primary instrument. The study's gaps are primary, and groups and other gaps exploratory."""
    materials, everybody, margins = block.materials, block.primary, study.margins
    instrument = everybody.instrument
    if not any(everybody.norms.weights):
        return
    subject = f"the standard deviation of the {instrument.name} total"
    whole = SpreadContrast(SPREAD, everybody, None)
    yield _estimand(whole, subject, margins.spread)
    if (cutoff := instrument.cutoff) is not None:
        positive = PrevalenceContrast(PREVALENCE, everybody, None, cutoff)
        yield _estimand(
            positive, f"the share who screen positive on the {instrument.name}", margins.prevalence
        )
    for gap in [*materials.gaps, *(_further_gaps(materials) if study.gaps is None else ())]:
        if has_baseline(everybody, gap):
            first, second = gap.sides
            contrast = GapContrast(f"{GAP}: {gap.title}", everybody.among(first + second), gap.factor, gap)
            if (primary := gap in materials.gaps) or not contrast.unchecked:
                between = "the gap between {} and {}".format(*gap.names)
                yield _estimand(contrast, between, margins.gap, primary=primary)
    if len(instrument.items) > 1:
        coherence = CoherenceContrast(COHERENCE, everybody, None)
        yield _estimand(coherence, "the share of patterns of answers in a 5% tail", margins.coherence)
    for factor, level in materials.groups:
        group = SpreadContrast(SPREAD, everybody.group({factor: level}), factor)
        compared = len(materials.factors[factor]) > 1 and everybody.norms.can_weigh(factor)
        if compared and group.references and not group.unchecked:
            yield _estimand(group, subject, margins.spread, primary=False, subgroup={factor: level})


def unchecked_warnings(materials: PopulationMaterials, study: PopulationStudy) -> list[str]:
    """Say before any call which findings the baseline cannot support."""
    names = defaultdict(list)
    for each in fidelity_estimands(CohortBlock("", {}, [], materials), study):
        if isinstance(each.contrast, AgainstRealPeople) and each.contrast.unchecked:
            names[each.contrast.unchecked].append(each.contrast.name)
    return [
        f"This will not be checked: {'; '.join(own)}. The reason is that {why}" for why, own in names.items()
    ]


def has_baseline(profiles: Profiles, gap: GroupComparison) -> bool:
    """Say whether some otherwise alike cohorts have real people on both sides of the gap."""
    weights = profiles.norms.weights
    alike = (all(any(weights[each] for each in side) for side in sides) for sides in gap.strata)
    return profiles.norms.can_weigh(gap.factor, *gap.among) and any(alike)


def _further_gaps(materials: PopulationMaterials) -> list[GroupComparison]:
    """The paper looks at few gaps, so each other level is set against its factor's first."""
    named = [(each.factor, {*each.group, *each.versus}) for each in materials.gaps]
    further = materials.against_first_levels
    return [each for each in further if (each.factor, {*each.group, *each.versus}) not in named]


def _estimand(contrast: AgainstRealPeople, subject: str, margin: float | Interval, **more: Any) -> Estimand:
    name, is_ratio = contrast.profiles.instrument.name, isinstance(margin, tuple)
    return Estimand(
        Outcome(name, subject, lambda reply: reply.values.get(name), None, _RATIO if is_ratio else POINTS),
        contrast,
        None if isinstance(margin, tuple) else margin,
        margin_limits=margin if isinstance(margin, tuple) else None,
        noun="cohort",
        material=contrast.baseline_of,
        # One that cannot be checked must not cost the others power.
        family=f"{_FAMILY}, not checked" if contrast.unchecked else _FAMILY,
        **more,
    )
