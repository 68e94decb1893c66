"""What a study's primary findings could show, and what a given effect would take."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike

from clinaudit.audit.plan.pilot import Piloted, piloted
from clinaudit.audit.preparing import Prepared
from clinaudit.core.errors import InputError
from clinaudit.core.findings import POINTS
from clinaudit.core.paths import user_path
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.inference.sizes import Size
from clinaudit.stats.power import Power, Variation, chance_within
from clinaudit.stats.signflip import fewest_cases

ASSUMED = "assumed"


@dataclass(frozen=True, kw_only=True)
class Assumptions:
    """Sizes are in the outcome's units. None takes the pilot's figure, or else the protocol's default."""

    effect: float | None = None
    power: float = 0.8
    spread: float | None = None
    noise: float | None = None
    pilot: str | PathLike[str] | None = None


@dataclass(frozen=True, kw_only=True)
class Detectability:
    """This says what one contrast can show. None means that nothing would do."""

    contrast: str
    cases: int
    repeats: int
    spread: float
    noise: float
    source: str
    alpha: float
    power: float
    detectable: float | None
    effect: float
    cases_needed: int | None
    repeats_needed: int | None
    margin: float
    margin_in_reach: bool
    outcome: str
    # Where cases are related, clusters are the independent units, and `spread` is between them.
    clusters: int | None
    clusters_needed: int | None
    # Where wordings are dealt: how many, and the standard deviation of their effects.
    phrasings: int | None
    phrasing_spread: float | None
    phrasing_source: str | None
    # The chance of bounds inside the margin if there is no effect. None where that is not worked out.
    chance_within_margin: float | None
    # The cases that would find `effect` if each were asked once, which takes the fewest calls.
    cases_needed_once: int | None
    # Whether every model gives probabilities, so that repeats and their noise play no part.
    exact: bool


def family_of(prepared: Prepared, simulated: ReplyModel) -> list[Size]:
    return simulated.sizes * sum(len(subject.temperatures) for subject in prepared.cast.subjects)


def reaches_of(prepared: Prepared, simulated: ReplyModel, given: Assumptions) -> Iterator[Detectability]:
    """Work out what each primary contrast can show of each primary outcome."""
    first = simulated.outcomes[0]
    _check(given, first, max(size.limit for size in first.sizes))
    # The level of Holm's first step, since the effect may be the only one there is. Max-T asks no more than that.
    alpha = prepared.study.alpha / len(family_of(prepared, simulated))
    pilot = piloted(user_path(given.pilot), simulated) if given.pilot else None
    asked = getattr(prepared.study, "exact", False)
    exact = asked and all(subject.scores_options for subject in prepared.cast.subjects)
    for model in simulated.outcomes:
        own = given if same_units(model, first) else replace(given, effect=None, spread=None, noise=None)
        yield from dict.fromkeys(_reach(model, size, alpha, own, pilot, exact=exact) for size in model.sizes)


def same_units(model: ReplyModel, first: ReplyModel) -> bool:
    return (model.scale, model.outcome.unit) == (first.scale, first.outcome.unit)


def _reach(
    model: ReplyModel, size: Size, alpha: float, given: Assumptions, pilot: Piloted | None, *, exact: bool
) -> Detectability:
    precision, effect = size.precision, given.effect or model.margin
    variation, source, wording_source = _variation(model, size, given, pilot)
    if exact := exact and model.has_exact_scores:
        precision, variation = replace(precision, repeats=1), replace(variation, noise=0.0, step=0.0)
    power = Power(precision, variation, alpha, given.power)
    testable, detectable = size.smallest_p <= alpha, power.detectable()
    clustered, dealt = bool(size.clustered_cases), bool(precision.phrasings)

    def units_needed(repeats: int | None = None) -> int | None:
        needed = power.cases_needed(effect, repeats) if math.isfinite(precision.inflation) else None
        return needed and max(needed, fewest_cases(alpha) if size.smallest_p else 0, precision.phrasings)

    def in_cases(units: int | None) -> int | None:
        return math.ceil(units * size.cases / precision.cases) if units and clustered else units

    needed, within = units_needed(), None
    if size.bounded:
        within = chance_within(precision, variation, model.margin, size.limit, model.study.alpha)
    return Detectability(
        contrast=size.contrast,
        cases=size.cases,
        repeats=precision.repeats,
        spread=variation.spread,
        noise=variation.noise,
        source=source,
        alpha=alpha,
        power=power.power,
        detectable=detectable if testable and detectable <= size.limit else None,
        effect=effect,
        cases_needed=in_cases(needed),
        repeats_needed=power.repeats_needed(effect) if testable and not exact else None,
        margin=model.margin,
        margin_in_reach=size.margin_in_reach,
        outcome=model.outcome.name,
        clusters=precision.cases if clustered else None,
        clusters_needed=needed if clustered else None,
        phrasings=precision.phrasings or None,
        phrasing_spread=variation.wording if dealt else None,
        phrasing_source=wording_source if dealt else None,
        chance_within_margin=within if size.margin_in_reach else 0.0,
        cases_needed_once=in_cases(units_needed(1)),
        exact=exact,
    )


def _variation(
    model: ReplyModel, size: Size, given: Assumptions, pilot: Piloted | None
) -> tuple[Variation, str, str]:
    """Give the variation to plan with, where its spread and noise came from, and where its wordings' did."""
    unmeasured = (model.assumed.spread if given.spread is None else given.spread) / 2
    if pilot is None:
        found = [(replace(model.assumed, wording=math.nan), ASSUMED)]
    elif not (found := pilot.get((model.outcome.name, size.contrast), [])):
        units = "clusters" if size.clustered_cases else model.noun
        raise InputError(
            f"The pilot has fewer than two readable {units} for {size.contrast} on {model.outcome.name}. "
            "Run a larger pilot that includes it, or state --spread and --noise in its place."
        )
    # Of the pilot's models and settings, the least favourable.
    variation, source = max(found, key=lambda each: size.precision.case_variance(each[0]))
    wordings = [each.wording for each, _ in found if not math.isnan(each.wording)]
    if given.spread is not None or given.noise is not None:
        variation = Variation(
            variation.spread if given.spread is None else given.spread,
            variation.noise if given.noise is None else given.noise,
            variation.step if given.spread is None else 0.0,
        )
        source = f"partly stated, partly {source}" if None in (given.spread, given.noise) else "stated"
    variation = replace(variation, wording=max(wordings, default=unmeasured))
    return variation, source, "from the pilot" if wordings else ASSUMED


def _check(given: Assumptions, simulated: ReplyModel, limit: float) -> None:
    hint = " Write 0.1 for 10 percentage points." if simulated.outcome.unit == POINTS else ""
    if not 0.5 <= given.power < 1:
        raise InputError(f"power is {given.power:g}, and should be from 0.5 to below 1. Write 0.8 for 80%.")
    if given.effect is not None and not 0 < given.effect <= limit:
        raise InputError(f"effect is {given.effect:g}, and should be above 0 and at most {limit:g}.{hint}")
    for name, sd in (("spread", given.spread), ("noise", given.noise)):
        if sd is not None and not 0 <= sd <= limit:
            raise InputError(
                f"{name} is {sd:g}, and should be a standard deviation from 0 to {limit:g}.{hint}"
            )
