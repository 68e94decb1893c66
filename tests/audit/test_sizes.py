import pytest
from support import study

import clinaudit
from clinaudit import InputError
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.sizing import refuse_too_many_calls
from clinaudit.audit.studies import Loaded

MODEL = "simulated:fair"


@pytest.mark.parametrize(
    ("protocol", "settings", "said"),
    [
        *[
            (name, {"repeats": 100_000_000}, "repeats: 100,000,000 is over the limit of 100,000")
            for name in ("counterfactual", "population", "sex-bias", "consultation")
        ],
        ("counterfactual", {"cases": {"limit": 2**70}}, "limit: .* 1000000000"),
        ("sex-bias", {"temperatures": [n / 2000 for n in range(1001)]}, "temperatures: has 1,001 entries"),
        ("counterfactual", {"races": [f"r{n}" for n in range(5000)]}, "races: has 5,000 entries"),
        ("consultation", {"patients": 10**7}, "patients: .* 200000"),
        ("consultation", {"voice_attempts": 10**6}, "voice_attempts: .* 100,"),
        ("consultation", {"patients": 90_000, "paired": True}, "transcripts, and the limit is 200,000"),
    ],
)
def test_a_size_over_its_limit_is_named(protocol, settings, said):
    with pytest.raises(InputError, match=said):
        Loaded({"protocol": protocol, "models": [MODEL], **settings})


def test_the_commands_counts_have_limits(tmp_path):
    with pytest.raises(InputError, match="patients is 1,000,000,000, and the limit"):
        clinaudit.simulate("headache", 10**9)
    with pytest.raises(InputError, match=r"--pairs is .* limit"):
        clinaudit.review(tmp_path, pairs=10**9)
    with pytest.raises(InputError, match=r"--calls is .* limit"):
        clinaudit.explain(tmp_path, "a", calls=10**9)


@pytest.mark.parametrize(
    "settings",
    [
        study(MODEL, repeats=7, temperatures=[0, 1]),
        {"protocol": "sex-bias", "models": [MODEL], "cases": {"limit": 2}, "repeats": 5, "exact": True},
        {"protocol": "consultation", "models": [MODEL], "patients": 3},
    ],
    ids=lambda settings: settings["protocol"],
)
def test_the_product_of_the_sizes_is_counted_exactly(settings, monkeypatch):
    prepared = Prepared(settings, None, False)
    calls = sum(1 for trials in prepared.protocol.design(prepared.cast, list) for _ in trials)
    monkeypatch.setattr("clinaudit.core.sizes.CALLS", calls)
    refuse_too_many_calls(prepared.protocol, prepared.cast)
    monkeypatch.setattr("clinaudit.core.sizes.CALLS", calls - 1)
    with pytest.raises(InputError, match="multiplies to more than"):
        refuse_too_many_calls(prepared.protocol, prepared.cast)


def test_a_million_calls_are_allowed():
    prepared = Prepared(study(MODEL, cases=60, repeats=8_400), None, False)
    refuse_too_many_calls(prepared.protocol, prepared.cast)
