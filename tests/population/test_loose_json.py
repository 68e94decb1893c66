import pytest

from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.protocols.population.scoring import ProfileReader


@pytest.mark.parametrize("line", ["'{}': 1,", "{}: 1,", '"{}": 1, // several days, about 3'])
def test_loose_json_gives_its_total(line):
    phq8 = load_instrument("phq8")
    text = "\n".join(["{", *(line.format(column) for column in phq8.columns), "}"])
    assert ProfileReader([phq8]).read(text).values["PHQ-8"] == 8
