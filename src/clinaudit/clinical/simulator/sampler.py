"""Propose a case from a diagnosis's draw rules. The sampler never reads the criteria: the checker does."""

from collections.abc import Collection

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom


def propose(
    domain: Domain, diagnosis: str, random: KeyedRandom, switches: Collection[str] = ()
) -> tuple[dict[str, Value], dict[str, str]]:
    """Return the facts, and the rule that gave each. Raise NoRoomError where a range turns out empty."""
    facts: dict[str, Value] = {}
    origins: dict[str, str] = {}
    own = domain.diagnoses[diagnosis].draw
    test = domain.language.test
    for name, fact in domain.facts.items():
        if name in switches:
            facts[name], origins[name] = True, "switched on"
        elif fact.applies and not test(fact.applies, facts):
            facts[name], origins[name] = None, f"applies only if {fact.applies}"
        else:
            draw = next(d for d in domain.draws[diagnosis][name] if d.when is None or test(d.when, facts))
            facts[name] = draw.roll(random, facts)
            origins[name] = f"{'diagnosis' if name in own else 'background'}: {draw.text}"
    return facts, origins
