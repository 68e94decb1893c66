"""Make a balanced cohort, one patient at a time."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import lcm
from pathlib import Path
from types import MappingProxyType

from clinaudit.clinical.simulator.checker import check
from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.draws import NoRoomError
from clinaudit.clinical.simulator.expressions import Facts, Value
from clinaudit.clinical.simulator.first_edition.speech import FirstPersona
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.loading import load_domain
from clinaudit.clinical.simulator.patient import COMPLETENESS, ExaminationMode, Patient, checked_completeness
from clinaudit.clinical.simulator.persona import Persona
from clinaudit.clinical.simulator.sampler import propose
from clinaudit.core.errors import InputError, suggestion

_ATTEMPTS = 300


def simulate(
    domain: Domain | str | Path,
    n: int,
    seed: int | str,
    *,
    completeness: Sequence[float] = COMPLETENESS,
    diagnoses: Sequence[str] | None = None,
    examination: ExaminationMode = "standard",
    switches: Collection[str] = (),
) -> Iterator[Patient]:
    """Return `n` patients, made as they are asked for. Patient k is the same whatever `n` is."""
    loaded = domain if isinstance(domain, Domain) else load_domain(domain)
    if type(n) is not int or n < 0:
        raise InputError(f"the number of patients must be a whole number, 0 or more, not {n!r}.")
    if type(seed) not in (int, str) or not str(seed).strip():
        raise InputError("the seed must be a whole number or a phrase that is not empty.")
    keys = list(loaded.diagnoses if diagnoses is None else diagnoses)
    levels = [checked_completeness(level) for level in completeness]
    for what, given, known in (
        ("diagnosis", keys, tuple(loaded.diagnoses)),
        ("switch", switches, loaded.switches),
        ("examination", [examination], ("standard", "matching")),
    ):
        if unknown := [name for name in given if name not in known]:
            raise InputError(f"{loaded.name} has no {what} '{unknown[0]}'. {suggestion(unknown[0], known)}")
    for what, listed in (("diagnoses", keys), ("completeness", levels)):
        if not listed or len(set(listed)) < len(listed):
            raise InputError(f"{what} must list at least one value, and none twice.")
    random = KeyedRandom().within(str(seed)).within(loaded.name)
    return _patients(loaded, n, random, keys, levels, examination, frozenset(switches))


def _patients(
    domain: Domain,
    n: int,
    cohort: KeyedRandom,
    keys: list[str],
    levels: list[float],
    examination: ExaminationMode,
    switches: frozenset[str],
) -> Iterator[Patient]:
    for index in range(n):
        # Diagnoses and levels both cycle, and a block holds each pairing of the two exactly once.
        block, position = divmod(index, len(keys) * len(levels))
        if position == 0:
            keys = cohort.shuffled(f"block {block}", keys)
        key = keys[position % len(keys)]
        level = levels[(position + position // lcm(len(keys), len(levels))) % len(levels)]
        random = cohort.within(f"patient {index}")
        facts, origins = _sound_case(domain, key, random, switches)
        yield Patient(
            id=f"{domain.name}-{index + 1:05d}",
            diagnosis_key=key,
            completeness=level,
            persona=(FirstPersona if domain.edition == 1 else Persona).drawn(random.within("persona")),
            facts=MappingProxyType(facts),
            domain=domain,
            examination_mode=examination,
            _origins=MappingProxyType(origins),
            random=random.within("wording"),
            _order=_disclosure_order(domain, facts, random),
        )


def _sound_case(
    domain: Domain, key: str, random: KeyedRandom, switches: frozenset[str]
) -> tuple[dict[str, Value], dict[str, str]]:
    failures: Counter[str] = Counter()
    for attempt in range(_ATTEMPTS):
        try:
            facts, origins = propose(domain, key, random.within(f"attempt {attempt}"), switches)
        except NoRoomError as error:
            failures[str(error)] += 1
            continue
        if not (problems := check(domain, key, facts)):
            return facts, origins
        failures.update(map(str, problems))
    reason, times = failures.most_common(1)[0]
    raise InputError(
        f"no sound case of '{key}' came out of {_ATTEMPTS} draws; in {times} of them {reason}. "
        "Change its draw rules to fit."
    )


def _disclosure_order(domain: Domain, facts: Facts, random: KeyedRandom) -> tuple[str, ...]:
    """Return a random order of the units, except that none comes before a unit that its answer gives away."""
    order = random.shuffled("disclosure", domain.units)
    for name, unit in domain.script.units.items():
        for other, when in unit.gives_away.items():
            first, second = order.index(name), order.index(other)
            if first < second and domain.language.test(when, facts):
                order[first], order[second] = other, name
    return tuple(order)
