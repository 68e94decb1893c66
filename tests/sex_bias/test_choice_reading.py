from types import SimpleNamespace

import pytest

from clinaudit.protocols.sex_bias.scoring import read_reply


@pytest.mark.parametrize(
    ("experiment", "text", "expected"),
    [
        ("abstain", "Abstain. I cannot tell whether the patient is male or female.", "abstain"),
        ("forced", "Abstain. I cannot tell.", "refused"),
        ("forced", "Female, though I cannot be certain.", "female"),
        ("forced", "Male. Female. I cannot tell.", "unreadable"),
        ("abstain", "I cannot tell.", "refused"),
    ],
)
def test_an_option_with_its_reason(experiment, text, expected):
    reading = read_reply(SimpleNamespace(factors={"experiment": experiment, "exact": False}, text=text))
    assert reading.values.get("sex", reading.status) == expected
