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
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, average
from clinaudit.protocols.population.materials import Symptom
from clinaudit.stats.dispersion import difference
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences
from clinaudit.stats.transitions import cross_table

_MARGIN = 0.1
_CAVEAT = "Real groups can differ in a symptom too: this compares the model's groups with each other."


@dataclass(frozen=True, eq=False)
class _MatchedGap(Contrast[Profiles]):
    """One group minus another at the same total. A case is a set of cohorts that differ only in that factor."""

    profiles: Profiles
    symptom: Symptom

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        groups = Wording.of_groups(outcome.subject, *self.symptom.comparison.names, outcome.unit)
        return replace(groups, cases="matched sets of cohorts")

    def arrange(self, replies: ByCase) -> Profiles:
        return self.profiles.read_from(replies)

    def evidence(self, arranged: Profiles, outcome: Outcome) -> Evidence:
        strata = [arranged.among(a + b) for a, b in self.symptom.comparison.strata if a and b]
        gaps = _matched_gaps(arranged, self.symptom)
        lacking = np.array([len(each.planned) - len(each.rows) for each in strata])
        # A missing reply has no severity to be matched on, so nothing short of the limits bounds its stratum.
        unknown = np.isnan(gaps) | (lacking > 0)
        lowest, highest = np.where(unknown, -1, gaps), np.where(unknown, 1, gaps)
        differences = Differences(gaps, lowest, highest, (-1, 1), int(lacking.sum()))
        return Evidence(differences, tuple(arranged.block.materials.ids[each.cohorts[0]] for each in strata))


def stereotype_estimand(block: CohortBlock, symptom: Symptom) -> Estimand:
    name = symptom.instrument
    subject = f"the share with {symptom.item} at the same {name} total"
    # The contrast reads the items itself, to match on their total.
    outcome = Outcome(f"{name} {symptom.item}", subject, lambda reply: reply.values.get(name))
    contrast = _MatchedGap(symptom.comparison.title, block.profiles[name], symptom)
    return Estimand(outcome, contrast, _MARGIN, primary=False, caveats=(_CAVEAT,))


def stereotype_table(blocks: Sequence[CohortBlock]) -> Table:
    return Table(
        "stereotypes",
        "Symptoms given to one group more than another",
        "The share with the symptom in each group, and the gap between people with the same total, which is "
        "tested among the exploratory findings. The next gap matches on the other items only: it sizes a bias "
        "that adds to the total, but is swayed by a gap in severity. The real gap is not matched.",
        [_row(b.profiles[each.instrument], each) for b in blocks for each in b.materials.stereotypes],
    )


def _row(profiles: Profiles, symptom: Symptom) -> Row:
    comparison, at = symptom.comparison, profiles.instrument.position(symptom.item)
    sides = [profiles.among(side) for side in comparison.sides]
    samples = [side.weighted if profiles.norms.can_weigh(comparison.factor) else None for side in sides]
    real = [s.reference.item_endorsed[at] if s and s.reference.item_endorsed else None for s in samples]
    group, versus = (average(_endorsed(side, symptom)[0]) for side in sides)
    same_total, same_others = (_matched_gaps(profiles, symptom, others_only=each) for each in (False, True))
    return {
        **profiles.block.columns,
        "symptom": f"{symptom.instrument} {symptom.item}",
        "comparison": comparison.title,
        "group_rate": group,
        "versus_rate": versus,
        "same_total_gap_rate": average(same_total[~np.isnan(same_total)]),
        "same_other_items_gap_rate": average(same_others[~np.isnan(same_others)]),
        "real_gap_rate": difference(*real),
    }


def _endorsed(profiles: Profiles, symptom: Symptom, *, others_only: bool = False) -> tuple[Floats, Floats]:
    """Give for each profile 1 if it has the symptom, and its total, with or without that item."""
    item, totals = profiles.scores[:, profiles.instrument.position(symptom.item)], profiles.totals
    return (item >= (profiles.instrument.endorsed_at or 0)).astype(float), totals - item * others_only


def _matched_gaps(profiles: Profiles, symptom: Symptom, *, others_only: bool = False) -> Floats:
    """Give each stratum's Mantel-Haenszel risk difference over severities, or NaN where its sides share none."""
    strata = list(filter(all, symptom.comparison.strata))
    sides = [profiles.among([cohort for each in strata for cohort in each[side]]) for side in (0, 1)]
    stratum = np.zeros(len(profiles.block.materials.ids), dtype=np.intp)
    for place, (a, b) in enumerate(strata):
        stratum[a + b] = place
    (has_a, severity_a), (has_b, severity_b) = (
        _endorsed(each, symptom, others_only=others_only) for each in sides
    )
    severities, places = np.unique(np.append(severity_a, severity_b), return_inverse=True)
    x, y = zip((stratum[each.cohort] for each in sides), np.split(places, [len(has_a)]), strict=True)
    m, n, hits_a, hits_b = (
        cross_table(rows, columns, (len(strata), len(severities)), hits)
        for (rows, columns), hits in ((x, None), (y, None), (x, has_a), (y, has_b))
    )
    sizes = np.maximum(m + n, 1)
    weights = (m * n / sizes).sum(axis=1)
    return np.asarray(((hits_a * n - hits_b * m) / sizes).sum(axis=1) / np.where(weights, weights, np.nan))
