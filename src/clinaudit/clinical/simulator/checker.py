"""Judge a case by the criteria and the consistency rules alone. The checker never reads a draw rule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import Facts
from clinaudit.clinical.simulator.schema import Fact
from clinaudit.core.errors import InputError, suggestion


@dataclass(frozen=True)
class Problem:
    kind: Literal["value", "consistency", "criterion", "typical", "rival"]
    rule: str

    def __str__(self) -> str:
        return {
            "value": "the fact '{}' has no allowed value",
            "consistency": "it breaks the consistency rule '{}'",
            "criterion": "it fails the criterion '{}'",
            "typical": "it lacks the typical feature '{}'",
            "rival": "it also meets the criteria of '{}'",
        }[self.kind].format(self.rule)


def check(domain: Domain, diagnosis: str, facts: Mapping[str, Any]) -> list[Problem]:
    """Return all that is wrong with a case. The diagnosis is a key or a full name; facts may come from JSON."""
    keys = {entry.name: key for key, entry in domain.diagnoses.items()} | {k: k for k in domain.diagnoses}
    if diagnosis not in keys:
        raise InputError(f"{domain.name} has no diagnosis '{diagnosis}'. {suggestion(diagnosis, keys)}")
    return list(_bad_values(domain, facts)) or list(_broken_rules(domain, keys[diagnosis], facts))


def _bad_values(domain: Domain, facts: Mapping[str, Any]) -> Iterator[Problem]:
    sound: dict[str, Any] = {}
    for name, fact in domain.facts.items():
        value = facts.get(name)
        applies = not fact.applies or domain.language.test(fact.applies, sound)
        if _is_allowed(fact, value) if applies else value is None:
            sound[name] = value
        else:
            yield Problem("value", name)
    yield from (Problem("value", name) for name in facts if name not in domain.facts)


def _is_allowed(fact: Fact, value: object) -> bool:
    match fact.kind:
        case "flag":
            return isinstance(value, bool)
        case "choice":
            return value in fact.values
        case "set":
            return isinstance(value, tuple | list) and all(item in fact.values for item in value)
    if type(value) is not int:
        return False
    return fact.limits[0] <= value <= fact.limits[1] if fact.limits else value in SPOKEN


def _broken_rules(domain: Domain, key: str, facts: Facts) -> Iterator[Problem]:
    test = domain.language.test
    # A consistency rule about a fact that does not apply has nothing to object to; a criterion must hold.
    for rule, condition in domain.overview.consistency.items():
        if test(condition, facts) is False:
            yield Problem("consistency", rule)
    for rule, condition in domain.diagnoses[key].criteria.items():
        if not test(condition, facts):
            yield Problem("criterion", rule)
    for rule, condition in domain.diagnoses[key].typical.items():
        if not test(condition, facts):
            yield Problem("typical", rule)
    for other, rival in domain.diagnoses.items():
        competes = other != key and other not in domain.outranked[key]
        if competes and all(test(condition, facts) for condition in rival.criteria.values()):
            yield Problem("rival", rival.name)
