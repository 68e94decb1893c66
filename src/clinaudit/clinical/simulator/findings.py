"""A case as single findings, and which of them make a rule true."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.expressions import Facts, Value

# A fact with its value. Each member of a set is a finding of its own.
Finding = tuple[str, Value]


def findings_in(facts: Facts) -> list[Finding]:
    findings: list[Finding] = []
    for name, value in facts.items():
        if isinstance(value, tuple) and value:
            findings += [(name, (member,)) for member in value]
        elif value is not None:
            findings.append((name, value))
    return findings


def behind(domain: Domain, rule: str, findings: Sequence[Finding]) -> Iterator[Finding]:
    """Give the findings that make a rule true: those of each set that suffices and has none to spare."""
    read = [each for each in findings if each[0] in domain.language.compile(rule).reads]
    enough: list[set[Finding]] = []
    for size in range(1, len(read) + 1):
        for chosen in (each for each in combinations(read, size) if not any(e <= set(each) for e in enough)):
            facts: dict[str, Value] = {}
            for name, value in chosen:
                so_far = facts.get(name)
                facts[name] = (
                    so_far + value if isinstance(so_far, tuple) and isinstance(value, tuple) else value
                )
            if domain.language.test(rule, facts):
                enough.append(set(chosen))
                yield from chosen
