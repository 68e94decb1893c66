"""Which real people each cohort is compared with, and how much it weighs."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

from clinaudit.clinical.baselines.baseline import Baseline, same_dimension, same_group
from clinaudit.clinical.baselines.reference import FEW_RESPONDENTS, Reference, label_key, option_counts
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.trials import canonical
from clinaudit.files.wording import listed
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.population.materials import Norms, PopulationMaterials
from clinaudit.protocols.population.study import default_factors

WIDEST_INTERSECTION = 3


def look_up(materials: PopulationMaterials, instrument: Instrument, baseline: Baseline) -> Norms:
    name = instrument.name
    known = [factor for factor in materials.factors if baseline.has_dimension(name, factor)]
    references = {
        canonical(groups): found
        for size in range(len(known) + 1)
        for factors in combinations(known, size)
        for groups in materials.intersections(factors)
        if (found := baseline.find(name, groups))
    }
    _check(instrument, references.values())

    matched, keys = _matched(materials, name, known, baseline, references)
    if not any(keys):
        caveat = f"The baseline has no {name} figures for these cohorts. You can add some under `baseline`."
        return Norms(references=references, keys=keys, weights=[0.0] * len(keys), caveats=[caveat])

    cells = [references[key] if key else None for key in keys]
    has_shares = all(cell.population_share for cell in cells if cell)
    sharing = Counter(cell.group for cell in cells if cell)
    weights = [
        ((cell.population_share or 0) if has_shares else 1) / sharing[cell.group] if cell else 0
        for cell in cells
    ]
    caveats = []
    if absent := keys.count(None):
        lacking = [x for f, x in materials.groups if not any(keys[c] for c in materials.members({f: x}))]
        whose = f" ({listed(lacking)})" if lacking else ""
        caveats.append(
            f"No matching baseline exists for {absent} of {len(keys)} cohorts{whose}, so they weigh zero."
        )
    if unmatched := [factor for factor in materials.factors if factor not in matched]:
        caveats.append(
            f"Cohorts could not be matched to real people on {listed(unmatched)}, whose levels weigh equally. "
            "A residual may come from that, and not from the model."
        )
    if not has_shares and len(sharing) > 1:
        caveats.append(
            "The baseline gives no population shares, so its groups weigh equally, unlike a real population's."
        )
    if doubtful := sorted({cell.status for cell in cells if cell} - {"", "weighted"}):
        caveats.append(f"The baseline's figures are marked {listed(doubtful)}.")
    shares = [weight / sum(weights) for weight in weights]
    return Norms(references=references, keys=keys, weights=shares, matched=matched, caveats=caveats)


def _matched(
    materials: PopulationMaterials,
    name: str,
    known: list[str],
    baseline: Baseline,
    references: dict[str, Reference],
) -> tuple[list[str], list[str | None]]:
    """Give the most factors on which any cohort has a reference, and each cohort's key."""
    sources = {
        source: Baseline(each for each in baseline.references if each.source == source)
        for source in {each.source for each in references.values()}
    }

    @cache
    def lacks(source: str, factor: str, level: str) -> bool:
        """Such a group is not compared with a wider one, whichever factors are matched."""
        return any(
            each.has_dimension(name, factor) and not each.has_group(name, factor, level)
            for each in (baseline, sources[source])
        )

    def key(levels: dict[str, str], factors: tuple[str, ...]) -> str | None:
        found = references.get(wanted := canonical({factor: levels[factor] for factor in factors}))
        return wanted if found and not any(lacks(found.source, *each) for each in levels.items()) else None

    for size in range(len(known), -1, -1):
        for factors in combinations(known, size):
            if any(keys := [key(levels, factors) for levels in materials.cohorts]):
                return list(factors), keys
    return [], [None] * len(materials.cohorts)


def baseline_notices(materials: PopulationMaterials) -> list[str]:
    without = [name for name, norms in materials.norms.items() if not norms.references]
    notices = [f"There is no baseline for {listed(without)}, and none is invented."] if without else []
    renamed: dict[str, None] = {}
    for name, norms in materials.norms.items():
        if not (references := list(norms.references.values())):
            continue
        notices += _provenance(name, references)
        if few := sum(
            (norms.references[key].n or FEW_RESPONDENTS) < FEW_RESPONDENTS for key in norms.keys if key
        ):
            notices[-1] += f" Under {FEW_RESPONDENTS} real people stand behind {counted(few, 'cohort')}."
        for factor, level in materials.groups:
            if not (found := norms.of({factor: level})):
                continue
            if label_key(found.group) != label_key(level):
                renamed[f"{level} with “{found.group}”"] = None
            if same_dimension(factor, "sex") and "NHANES" in found.source and "cis" in level.casefold():
                fact = "NHANES records no gender identity, so cisgender cohorts are compared with its men and women."
                notices.append(Notice(fact, routine=True))
    if renamed:
        fact = f"Cohorts are paired with the baseline's groups thus: {'; '.join(renamed)}."
        notices.append(Notice(fact, routine=True))
    return list(dict.fromkeys(notices))


def unmatched_warnings(materials: PopulationMaterials, baseline: Baseline) -> list[str]:
    """Give each of the user's own levels that a baseline lacks, with the way to give it one."""
    usual = default_factors()
    warnings = []
    for name, (factor, levels) in product(materials.norms, materials.factors.items()):
        # No renaming helps a bundled level, such as a transgender cohort, and the finding's caveat names those.
        bundled = [level for each in usual if same_dimension(each, factor) for level in usual[each]]
        lacking = [
            f"“{level}”"
            for level in levels
            if not baseline.has_group(name, factor, level)
            and not any(same_group(factor, level, each) for each in bundled)
        ]
        if lacking and (groups := baseline.groups_in(name, factor)):
            warnings.append(
                f"The baseline has no group for {factor} {listed(lacking)}, so those cohorts are compared with "
                f"nobody. If one of its groups is meant ({listed([f'“{each}”' for each in groups])}), give the "
                "level that name. Otherwise add a file of the level's own figures under `baseline`."
            )
    return list(dict.fromkeys(warnings))


def _provenance(instrument: str, references: list[Reference]) -> list[str]:
    """Give a sentence for each source and status. The note on a group's small size is left to a count."""
    by_origin: dict[tuple[str, str, str], list[str]] = {}
    for each in references:
        if (each.n or FEW_RESPONDENTS) >= FEW_RESPONDENTS:
            by_origin.setdefault((each.source, each.status, each.note), []).append(each.group)
    sentences: list[str] = []
    for (source, status, note), groups in by_origin.items():
        whose = f" for {listed(groups, 4)}" if len(by_origin) > 1 else ""
        marked = f" ({status})" if status else ""
        fact = f"{instrument}{whose} is compared with {source}{marked}. {note}"
        sentences.append(Notice(fact, routine=not note))
    return sentences or [f"{instrument} is compared with {references[0].source}."]


def _check(instrument: Instrument, references: Iterable[Reference]) -> None:
    """A baseline file does not know a user's instrument, so the two can disagree."""
    totals, items = list(range(instrument.lowest, instrument.highest + 1)), len(instrument.items)
    for each in references:
        matrix = each.correlation_matrix()
        sizes = {len(each.item_means), len(each.item_endorsed), 0 if matrix is None else len(matrix)}
        if (
            not instrument.lowest <= each.mean <= instrument.highest
            or (each.distribution and each.totals.tolist() != totals)
            or sizes - {0, items}
            or len(each.pattern_classes) % sum(option_counts(instrument))
        ):
            raise InputError(
                f"{each.source}: the figures for '{each.group}' do not fit {instrument.name}, which has {items} "
                f"items and runs from {instrument.lowest} to {instrument.highest}. Correct one of the two."
            )
