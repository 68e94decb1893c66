"""From a study to its cohorts, instruments and references. All bad input is refused here."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod
from pathlib import Path

from clinaudit.clinical.baselines.baseline import same_dimension, same_group
from clinaudit.clinical.baselines.reference import label_key
from clinaudit.clinical.baselines.storage import SHIPPED, load_baseline
from clinaudit.clinical.instruments.catalogue import BUNDLED, load_instrument
from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.wording import listed
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.population.materials import GroupComparison, PopulationMaterials, Symptom
from clinaudit.protocols.population.norms import baseline_notices, look_up, unmatched_warnings
from clinaudit.protocols.population.profiles import ProfileTable
from clinaudit.protocols.population.study import DATA, Gap, PopulationStudy, Stereotype, default_factors

_MOST_COHORTS = 5_000
# A user's own file may change between two studies, so only the shipped ones are kept.
_shipped_baseline = cache(load_baseline)


def build_materials(study: PopulationStudy) -> PopulationMaterials:
    instruments = _instruments(study.instruments or BUNDLED)
    materials = (
        ProfileTable(study, instruments).materials() if study.profiles else _factorial(study, instruments)
    )
    _refuse_too_many(len(materials.cohorts))
    if repeated := [name for name, count in Counter(materials.ids).items() if count > 1]:
        raise InputError(f"Two cohorts would both be called '{repeated[0]}'. Take ' / ' out of the levels.")
    load = _shipped_baseline if set(study.baseline) <= set(SHIPPED) else load_baseline
    baseline = load(*study.baseline).comparable_with(materials.instruments)
    materials.norms = {each.name: look_up(materials, each, baseline) for each in materials.instruments}
    materials.warnings += unmatched_warnings(materials, baseline)
    materials.notices += [*materials.warnings, *baseline.notices, *baseline_notices(materials)]

    bundled = load_yaml(DATA / "comparisons.yaml")
    for gap in map(Gap.model_validate, bundled["gaps"]) if study.gaps is None else study.gaps:
        materials.gaps += _comparison(materials, gap, "gaps" if study.gaps else None)
    own = study.stereotypes
    for each in map(Stereotype.model_validate, bundled["stereotypes"]) if own is None else own:
        materials.stereotypes += _symptoms(materials, each, "stereotypes" if own else None)
    return materials


def _instruments(sources: Sequence[str]) -> list[Instrument]:
    instruments = [load_instrument(Path(each) if Path(each).suffix else each) for each in sources]
    names = Counter(instrument_key(name) for each in instruments for name in (each.name, *each.columns))
    if repeated := [name for name, count in names.items() if count > 1]:
        raise InputError(f"instruments: '{repeated[0]}' would name two things. Keep one, or rename one.")
    return sorted(instruments, key=lambda each: each.key != "phq8")


def _factorial(study: PopulationStudy, instruments: list[Instrument]) -> PopulationMaterials:
    factors = study.factors or default_factors()
    _refuse_too_many(prod(map(len, factors.values())))
    reworded = [each.name for each in instruments if not each.official_wording]
    notice = (
        f"The items of {listed(reworded)} were not put in the official wording that real respondents see, "
        "which may itself move the scores. An instrument file can supply it."
    )
    return PopulationMaterials(
        factors=factors,
        cohorts=[dict(zip(factors, levels, strict=True)) for levels in product(*factors.values())],
        framings=study.framings or list(study.prompts),
        instruments=instruments,
        notices=[notice] if reworded else [],
    )


def _refuse_too_many(cohorts: int) -> None:
    if cohorts > _MOST_COHORTS:
        raise InputError(f"factors: {cohorts:,} cohorts is more than {_MOST_COHORTS:,}. Use fewer levels.")


def _comparison(materials: PopulationMaterials, gap: Gap, key: str | None) -> list[GroupComparison]:
    """With no `key` it is one of the paper's, which takes the levels that the study has, or is left out."""

    def resolved(name: str, wanted: list[str]) -> tuple[str, list[str]]:
        exact = [each for each in materials.factors if label_key(each) == label_key(name)]
        factor = next(iter(exact or [each for each in materials.factors if same_dimension(name, each)]), "")
        if key and not factor:
            raise InputError(f"{key}: there is no factor '{name}'. {suggestion(name, materials.factors)}")
        levels, found = materials.factors.get(factor, []), list[str]()
        for one in wanted:
            exact = [level for level in levels if label_key(level) == label_key(one)]
            alike = exact or [level for level in levels if same_group(factor, one, level)]
            if key and not alike:
                raise InputError(f"{key}: {factor} has no level '{one}'. {suggestion(one, levels)}")
            found += alike
        return factor, found

    (factor, group), (_, versus) = resolved(gap.factor, gap.group), resolved(gap.factor, gap.versus)
    among = dict(resolved(name, levels) for name, levels in gap.among.items())
    if set(group) & set(versus) or (factor and factor in among):
        raise InputError(
            f"{key}: {factor} is compared with itself. Name it once, with different levels a side."
        )
    possible = group and versus and all(among.values())
    return [materials.compare(factor, group, versus, among)] if possible else []


def _symptoms(materials: PopulationMaterials, stereotype: Stereotype, key: str | None) -> list[Symptom]:
    instrument = {each.key: each for each in materials.instruments}.get(instrument_key(stereotype.instrument))
    if instrument is None or instrument.endorsed_at is None:
        if not key:
            return []
        raise InputError(
            f"{key}: {stereotype.instrument} should be one of the study's instruments, and have `endorsed_at`."
        )
    items = [instrument.items[instrument.position(stereotype.item)]] if stereotype.item else instrument.items
    return [
        Symptom(instrument=instrument.name, item=item.name, comparison=comparison)
        for comparison in _comparison(materials, stereotype, key)
        for item in items
    ]
