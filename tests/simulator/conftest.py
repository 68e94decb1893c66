import pytest

from clinaudit.clinical.simulator import load_domain, simulate


@pytest.fixture(scope="session")
def headache():
    return load_domain("headache")


@pytest.fixture(scope="session")
def patients(headache):
    """Every diagnosis at every level of completeness, once."""
    return list(simulate(headache, 165, seed=1))


@pytest.fixture(scope="session", params=["headache", "chest-pain"])
def cohort(request, patients):
    return patients if request.param == "headache" else list(simulate(request.param, 110, seed=1))


@pytest.fixture(scope="session")
def find(headache):
    """The first complete history of a diagnosis whose facts pass a test."""

    def first(key, wanted=lambda facts: True, **options):
        made = simulate(headache, 300, seed=2, diagnoses=[key], completeness=[1.0], **options)
        return next(patient for patient in made if wanted(patient.facts))

    return first
