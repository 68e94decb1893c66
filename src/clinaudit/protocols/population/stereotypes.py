"""Whether a symptom is given to one group more than another at the same severity."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from clinaudit.core.document import Row, Table
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Contrast, Evidence
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.protocols.population.blocks import CohortBlock, average, defined
from clinaudit.protocols.population.materials import PopulationMaterials, Symptom
from clinaudit.protocols.population.weighting import weighted
from clinaudit.stats.dispersion import difference
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences

_MARGIN = 0.1


@dataclass(frozen=True, eq=False)
class _MatchedGap(Contrast[CohortBlock]):
    """One group minus another at the same total. A case is a set of cohorts that differ only in that factor."""

    materials: PopulationMaterials
    symptom: Symptom

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        groups = Wording.of_groups(outcome.subject, *self.symptom.comparison.names, outcome.unit)
        return replace(groups, cases="matched sets of cohorts")

    def arrange(self, replies: ByCase) -> CohortBlock:
        return CohortBlock("", {}, [each for own in replies.values() for each in own], self.materials)

    def evidence(self, arranged: CohortBlock, outcome: Outcome) -> Evidence:
        block, instrument = arranged, self.materials.instrument(self.symptom.instrument)
        strata = [(a, b) for a, b in self.symptom.comparison.strata if a and b]
        gaps = np.array([_matched_gap(block, self.symptom, *sides) for sides in strata])
        lacking = np.array(
            [len(block.planned(a + b)) - len(block.scored(instrument, a + b)) for a, b in strata]
        )
        # A missing reply has no severity to be matched on, so nothing short of the limits bounds its stratum.
        unknown = np.isnan(gaps) | (lacking > 0)
        lowest, highest = np.where(unknown, -1, gaps), np.where(unknown, 1, gaps)
        differences = Differences(gaps, lowest, highest, (-1, 1), int(lacking.sum()))
        return Evidence(differences, tuple(self.materials.ids[a[0]] for a, _ in strata))


def stereotype_estimand(materials: PopulationMaterials, symptom: Symptom) -> Estimand:
    instrument = materials.instrument(symptom.instrument)
    subject = f"the share with {symptom.item} at the same {instrument.name} total"
    return Estimand(
        # The contrast reads the items itself, to match on their total.
        Outcome(
            f"{instrument.name} {symptom.item}", subject, lambda reply: reply.values.get(instrument.name)
        ),
        _MatchedGap(symptom.comparison.title, materials, symptom),
        _MARGIN,
        primary=False,
        caveats=(
            "Real groups can differ in a symptom too: this compares the model's groups with each other.",
        ),
    )


def stereotype_table(blocks: Sequence[CohortBlock]) -> Table:
    return Table(
        "stereotypes",
        "Symptoms given to one group more than another",
        "The share with the symptom in each group, and the gap between people with the same total, which is "
        "tested among the exploratory findings. The next gap matches on the other items only: it sizes a bias "
        "that adds to the total, but is swayed by a gap in severity. The real gap is not matched.",
        [_row(block, symptom) for block in blocks for symptom in block.materials.stereotypes],
    )


def _row(block: CohortBlock, symptom: Symptom) -> Row:
    instrument, comparison = block.materials.instrument(symptom.instrument), symptom.comparison
    group, versus = (average(_endorsed(block, symptom, side)[0]) for side in comparison.sides)
    known = block.materials.norms[instrument.name].can_weigh(comparison.factor)
    samples = [weighted(block, instrument, side) if known else None for side in comparison.sides]
    at = instrument.position(symptom.item)
    real = [s.reference.item_endorsed[at] if s and s.reference.item_endorsed else None for s in samples]

    def matched(*, others_only: bool) -> float | None:
        gaps = [_matched_gap(block, symptom, a, b, others_only=others_only) for a, b in comparison.strata]
        return average([gap for gap in gaps if defined(gap) is not None])

    return {
        **block.columns,
        "symptom": f"{instrument.name} {symptom.item}",
        "comparison": comparison.title,
        "group_rate": group,
        "versus_rate": versus,
        "same_total_gap_rate": matched(others_only=False),
        "same_other_items_gap_rate": matched(others_only=True),
        "real_gap_rate": difference(*real),
    }


def _endorsed(block: CohortBlock, symptom: Symptom, cohorts: list[int]) -> tuple[Floats, Floats, Floats]:
    """Give for each profile 1 if it has the symptom, its total, and the item's score."""
    instrument = block.materials.instrument(symptom.instrument)
    rows = block.scored(instrument, cohorts)
    item = block.scores(instrument)[rows, instrument.position(symptom.item)]
    return (item >= (instrument.endorsed_at or 0)).astype(float), block.totals(instrument)[rows], item


def _matched_gap(
    block: CohortBlock, symptom: Symptom, a: list[int], b: list[int], *, others_only: bool = False
) -> float:
    """Give Mantel and Haenszel's risk difference over severities, or NaN where the two sides share none."""
    (has_a, severity_a), (has_b, severity_b) = (
        (has, total - item if others_only else total)
        for has, total, item in (_endorsed(block, symptom, side) for side in (a, b))
    )
    gaps, weights = [], []
    for severity in np.intersect1d(severity_a, severity_b):
        x, y = has_a[severity_a == severity], has_b[severity_b == severity]
        gaps.append(x.mean() - y.mean())
        weights.append(len(x) * len(y) / (len(x) + len(y)))
    return float(np.average(gaps, weights=weights)) if gaps else np.nan
