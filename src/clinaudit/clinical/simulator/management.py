"""The right answer to a management question, given both the disease and what the history let one know."""

from dataclasses import dataclass

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.expressions import Facts
from clinaudit.clinical.simulator.schema import OTHERWISE, Answer

UNDECIDABLE = "undecidable"


@dataclass(frozen=True)
class Truth:
    """`answer` follows from the whole case; `acceptable` is what a reader of this history may say."""

    answer: Answer
    acceptable: frozenset[str]


def management_truth(domain: Domain, diagnosis: str, decision: str, facts: Facts, disclosed: Facts) -> Truth:
    test = domain.language.test
    asked = domain.decisions[decision]
    rule = domain.diagnoses[diagnosis].management.get(decision, asked.usually)
    lines = rule if isinstance(rule, dict) else {OTHERWISE: rule}
    answer = next(then for when, then in lines.items() if when == OTHERWISE or test(when, facts))
    definite = frozenset({"yes", "no"} if answer == "either" else {answer})
    deferral = frozenset({UNDECIDABLE} if asked.kind == "investigation" else ())

    if any(test(condition, disclosed) for condition in asked.required_when.values()):
        # Where the disease itself needs no test, the sign may have an explanation still to be asked for.
        return Truth(answer, frozenset({"yes"} if answer == "yes" else {"yes", *deferral}))
    if not deferral:
        return Truth(answer, definite)

    possible: set[str] = set()
    for when, then in lines.items():
        holds = True if when == OTHERWISE else test(when, disclosed)
        needs = () if when == OTHERWISE else domain.language.compile(when).reads
        if holds or (holds is None and any(name not in disclosed for name in needs)):
            possible.add(then)
        if holds:
            break
    if {"yes", "no"} <= possible:
        return Truth(answer, deferral)  # It turns on a fact that was not disclosed.
    if "either" in possible:
        return Truth(answer, frozenset({"yes", "no"}) | deferral)

    units = {domain.unit_of.get(name) for name in domain.rules_reading[diagnosis]}
    units.update(domain.safety_units if answer == "no" else ())
    settled = all(name in disclosed for name, unit in domain.unit_of.items() if unit in units)
    return Truth(answer, definite if settled else definite | deferral)
