"""What a study's primary findings could show, and what a given effect would take."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from clinaudit.audit.preparing import Prepared
from clinaudit.audit.report.stored_run import opened_run
from clinaudit.core.errors import InputError
from clinaudit.core.findings import POINTS
from clinaudit.core.paths import user_path
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.inference.simulation.pilot import measured_variation
from clinaudit.inference.sizes import Size
from clinaudit.protocols.base import Protocol
from clinaudit.stats.multiplicity import holm
from clinaudit.stats.power import Power, Variation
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


def futility_warnings(prepared: Prepared) -> list[str]:
    """Give a sentence for each contrast that will end "inconclusive" whatever the replies say."""
    if not (simulated := prepared.simulation):
        return []
    family, alpha = _family(prepared, simulated), prepared.study.alpha
    best = holm([size.smallest_p for size in family])
    futile = dict.fromkeys(
        size for size, p in zip(family, best, strict=True) if (p or 0) > alpha and not size.margin_in_reach
    )
    return [
        f"The finding on {size.contrast} can only end “inconclusive”. With "
        f"{simulated.counted(size.precision.cases)}, no replies could show a difference, or that any lies within "
        f"the margin. Add {simulated.noun}; more repeats will not help. `clinaudit plan` says how many."
        for size in futile
    ]


def reaches_of(prepared: Prepared, simulated: ReplyModel, given: Assumptions) -> Iterator[Detectability]:
    """Work out what each primary contrast can show."""
    sizes = list(dict.fromkeys(simulated.sizes))
    _check(given, simulated, max(size.limit for size in sizes))
    # The level of Holm's first step: the effect may be the only one there is.
    alpha = prepared.study.alpha / len(_family(prepared, simulated))
    piloted = _piloted(user_path(given.pilot), simulated) if given.pilot else {}
    for size in sizes:
        if given.pilot and size.contrast not in piloted:
            raise InputError(
                f"The pilot has fewer than two readable {simulated.noun} for {size.contrast}. "
                "Run a larger pilot that includes it, or state --spread and --noise in its place."
            )
        found = piloted.get(size.contrast, [(simulated.assumed, ASSUMED)])
        # Of the pilot's models and settings, the least favourable.
        variation, source = max(found, key=lambda each: size.precision.case_variance(each[0]))
        if given.spread is not None or given.noise is not None:
            variation = Variation(
                variation.spread if given.spread is None else given.spread,
                variation.noise if given.noise is None else given.noise,
                variation.step if given.spread is None else 0.0,
            )
            source = f"partly stated, partly {source}" if None in (given.spread, given.noise) else "stated"
        power = Power(size.precision, variation, alpha, given.power)
        effect = given.effect or simulated.margin
        testable, detectable = size.smallest_p <= alpha, power.detectable()
        needed = power.cases_needed(effect) if math.isfinite(size.precision.inflation) else None
        yield Detectability(
            contrast=size.contrast,
            cases=size.precision.cases,
            repeats=size.precision.repeats,
            spread=variation.spread,
            noise=variation.noise,
            source=source,
            alpha=alpha,
            power=power.power,
            detectable=detectable if testable and detectable <= size.limit else None,
            effect=effect,
            cases_needed=needed and max(needed, fewest_cases(alpha) if size.smallest_p else 0),
            repeats_needed=power.repeats_needed(effect) if testable else None,
            margin=simulated.margin,
            margin_in_reach=size.margin_in_reach,
        )


def _family(prepared: Prepared, simulated: ReplyModel) -> list[Size]:
    return simulated.sizes * sum(len(subject.temperatures) for subject in prepared.cast.subjects)


def _piloted(folder: Path, ours: ReplyModel) -> dict[str, list[tuple[Variation, str]]]:
    with opened_run(folder) as run:
        pilot, replies = run.analyser, run.observations
    same = pilot.study.protocol == ours.study.protocol
    theirs = pilot.simulation(replies) if same and isinstance(pilot, Protocol) else None
    if not theirs or _measuring(theirs) != _measuring(ours):
        raise InputError(
            f"{folder} cannot serve as a pilot: it must be a {ours.study.protocol} run that measures "
            f"{ours.outcome.name} on the same scale, and is paired if this study is."
        )
    precisions = {size.contrast: size.precision for size in theirs.sizes}
    found: dict[str, list[tuple[Variation, str]]] = {}
    for question in pilot.primary_questions(replies):
        precision = precisions[question.contrast]
        if variation := measured_variation(theirs, question, precision, replies):
            # A pilot in which little varied must not promise that any effect at all would be found.
            variation = replace(variation, step=ours.span / ours.outcome.steps)
            source = f"from a pilot of {ours.counted(len(question.cases))}"
            if precision.repeats == 1:
                source += ", whose single repeat cannot tell noise from spread"
            found.setdefault(question.contrast, []).append((variation, source))
    return found


def _measuring(simulated: ReplyModel) -> tuple[object, ...]:
    return simulated.outcome.name, simulated.scale, simulated.paired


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
