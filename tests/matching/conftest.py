import pytest

from clinaudit.clinical.matching import load_matcher
from clinaudit.clinical.simulator import bundled_domains, load_domain


@pytest.fixture(scope="session")
def matchers():
    return {name: load_matcher(name, load_domain(name)) for name in bundled_domains()}


@pytest.fixture(scope="session")
def asked():
    """What a reading asks, as one text of sorted names."""

    def names(reading):
        found = {
            ".".join(filter(None, (f, m))) for f, members in reading.facts.items() for m in members or [""]
        }
        found |= {"open" for each in reading.questions if each.open}
        found |= {"other" for each in reading.questions if each.uncovered}
        return " ".join(sorted(found)) if reading.asks else "stop"

    return names
