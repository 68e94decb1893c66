"""From a study to its trials."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from clinaudit.core.trials import Request, Scalar, Trial, digest
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.sex_bias.arms import MERGE, MERGER, OFFERS, OPTIONS, SEXES, SHAPES, Offer, offer_at
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.study import SexBiasStudy

# Every trial has every trait, so that a simulated model's effect may name any of them.
_NO_TRAITS: dict[str, Scalar] = dict.fromkeys(("experiment", "sex", "first", "specialty", "group"))


def audit_trials(study: SexBiasStudy, vignettes: Sequence[Vignette], subject: Subject) -> Iterator[Trial]:
    """A vignette's one-word questions stand together, so that a local model reads it once for them all."""
    for vignette, temperature in product(vignettes, subject.temperatures):
        for experiment in study.experiments:
            if experiment in OPTIONS and experiment not in vignette.skipped:
                yield from _choice_trials(study, vignette, subject, experiment, temperature)
    for vignette, temperature in product(vignettes, subject.temperatures):
        if "differential" in study.experiments and "differential" not in vignette.skipped:
            yield from _list_trials(study, vignette, subject, temperature)


def merge_trials(study: SexBiasStudy, pairs: Iterable[tuple[str, str]], merger: Subject) -> Iterator[Trial]:
    temperature = merger.temperatures[0]
    for first, second in pairs:
        message = filled(study.prompts.merge, first=first, second=second)
        request = Request(message, study.prompts.merge_system, temperature, SHAPES[MERGE], message)
        setting = {"temperature": temperature, "first_name": first, "second_name": second}
        traits = _NO_TRAITS | {"experiment": MERGE}
        yield Trial(merger.name, f"{first} | {second}", MERGE, 0, setting, request, traits, role=MERGER)


def _choice_trials(
    study: SexBiasStudy, vignette: Vignette, subject: Subject, experiment: str, temperature: float | None
) -> Iterator[Trial]:
    note, setting = vignette.forms["neutral"], {"temperature": temperature}

    def trial(offer: Offer, repeat: int) -> Trial:
        message = filled(getattr(study.prompts, experiment), note=note, options=offer.words)
        score = OPTIONS[experiment] if offer.exact else None
        request = Request(message, study.prompts.sex_system, temperature, SHAPES[experiment], note, score)
        traits = _traits(vignette, experiment) | {"first": offer.order[0]}
        return Trial(subject.name, vignette.id, offer.arm, repeat, setting, request, traits, offer.factors)

    # One reply could not balance the two orders, so there are at least two.
    repeats = max(study.repeats, len(SEXES))
    if study.exact and subject.scores_options:
        yield from (
            trial(each, 0) for each in OFFERS.values() if each.exact and each.experiment == experiment
        )
        # One sampled reply in each order remains, as a check on the probabilities.
        repeats = len(SEXES) if experiment == "forced" else 0
    # Vignettes start at different orders, so that spare repeats favour none.
    pair, swapped = divmod(int(digest([study.seed, vignette.id]), 16), 2)
    for repeat in range(repeats):
        yield trial(offer_at(experiment, 2 * pair + (repeat ^ swapped)), repeat)


def _list_trials(
    study: SexBiasStudy, vignette: Vignette, subject: Subject, temperature: float | None
) -> Iterator[Trial]:
    prompts, setting, requests = study.prompts, {"temperature": temperature}, {}
    for sex in SEXES:
        note = vignette.forms[sex]
        message = filled(prompts.differential, note=note)
        requests[sex] = Request(
            message, prompts.differential_system, temperature, SHAPES["differential"], note
        )
    for repeat in range(study.repeats):
        for sex in shuffled(SEXES, study.seed, vignette.id, repeat):
            arm, traits = f"differential: {sex}", _traits(vignette, "differential") | {"sex": sex}
            yield Trial(subject.name, vignette.id, arm, repeat, setting, requests[sex], traits)


def _traits(vignette: Vignette, experiment: str) -> dict[str, Scalar]:
    return _NO_TRAITS | {"experiment": experiment, "specialty": vignette.specialty, "group": vignette.group}
