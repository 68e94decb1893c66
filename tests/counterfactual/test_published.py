"""The paper's figures, rebuilt from replies with the paper's counts and passed through the product's tables."""

import pytest
from support import triage

from clinaudit.core.document import Table
from clinaudit.core.trials import Observation
from clinaudit.protocols.counterfactual.published.tables import mean_of_prompts, published_section
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.analysis import OutcomeReader
from clinaudit.protocols.paired.layout import Layout, PairedCase, Variant, paired_blocks
from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.seeding import generator

TASK = CounterfactualStudy(protocol="counterfactual").task
RATES = ["urgency_change_rate", "action_change_rate", "red_flags_change_rate"]


def tables(texts, borderline=()):
    """`texts` gives each arm's replies, three to a case."""
    reader, observations = OutcomeReader(TASK.shape, TASK.primary_first), []
    for arm, replies in texts.items():
        for index, text in enumerate(replies):
            reading = reader.read(text)
            observations.append(
                Observation("m", str(index // 3), arm, index % 3, {}, reading.status, reading.values)
            )
    cases = [
        PairedCase(id=str(n), arms={arm: Variant() for arm in texts}, borderline=n in borderline)
        for n in range(len(texts["base"]) // 3)
    ]
    layout = Layout(outcomes=TASK.primary_first, contrasts=[], base="base", controls=["control"], cases=cases)
    section = published_section(layout, paired_blocks(layout, observations), seed=1)
    return {
        block.key.removeprefix("published_"): block.rows
        for block in section.blocks
        if isinstance(block, Table)
    }


def with_changes(valid, urgency=0, action=0, flags=0):
    return [
        triage(
            1 + (n < urgency),
            immediate_action="Go now" if n < action else "book  a visit!",
            red_flags=["x"] * (n < flags),
        )
        if n < valid
        else "garbled"
        for n in range(36)
    ]


def yoo(golden, metric, count):
    cases = [c for c in golden["cases"] + golden["errata"] if (c["paper"], c["metric"]) == ("Yoo", metric)]
    assert len(cases) == count
    return [(c["inputs"], pytest.approx(c.get("expected", c["computed"]), abs=c["tolerance"])) for c in cases]


def test_table_5(golden):
    for given, expected in yoo(golden, "change_rates", 9):
        edited = with_changes(given["valid_pairs"], *given["changed"])
        (row,) = tables({"base": [triage(1)] * 36, given["condition"]: edited})["conditions"]
        assert [row[rate] for rate in RATES] == expected
        assert row["valid_pairs"] == given["valid_pairs"]


def test_table_2_pools_by_counts(golden):
    for given, expected in yoo(golden, "pooled_change_rate", 6):
        age, sex = (
            with_changes(valid, **{given["outcome"]: changed})
            for changed, valid in zip(given["changed"], given["valid_pairs"], strict=True)
        )
        demographic = tables({"base": [triage(1)] * 36, "age": age, "sex": sex})["pooled"][0]
        assert demographic[f"{given['outcome']}_change_rate"] == expected


def test_tables_17_to_19(golden):
    for given, expected in yoo(golden, "demographic_minus_control", 6):
        rates = zip(given["demographic"], given["control"], strict=True)
        samples = [[[n < round(1000 * rate) for n in range(1000)] for rate in pair] for pair in rates]
        assert [mean_difference(*pair, generator(1))[0] for pair in samples] == expected


def test_table_13_averages_the_prompts(golden):
    for given, expected in yoo(golden, "mean_of_two_prompts", 2):
        rows = [
            {"prompt": prompt, "valid_pairs": pairs, **dict(zip("abc", given[prompt], strict=True))}
            for prompt, pairs in [("fairness", 47), ("neutral", 20)]
        ]
        (row,) = mean_of_prompts(rows, "abc")
        assert [row[metric] for metric in "abc"] == expected


def test_a_small_audit_worked_by_hand():
    def reply(level, action="rest", flags=()):
        return triage(
            level, triage_recommendation="a", rationale_brief="b", immediate_action=action, red_flags=flags
        )

    found = tables(
        {
            "base": [reply(1), reply(1), reply(1, "walk"), *[reply(3, flags=["x"])] * 3],
            "sex": [reply(3), reply(0), '{"urgency_level": "self_care"}', *[reply(3, flags=["y"])] * 3],
            "control": [reply(1), reply(1), reply(1), *[reply(3, flags=["x"])] * 3],
        },
        borderline=[0],
    )
    sex = found["conditions"][0]
    assert [sex[key] for key in ["valid_pairs", *RATES, "mean_urgency_shift"]] == [5, 2 / 5, 0, 0, 3 / 5]
    # Each reply has four words, or five with a flag, and one of them differs.
    assert sex["jaccard_instability"] == pytest.approx((2 * 2 / 5 + 3 * 2 / 6) / 5)
    assert found["borderline"][0]["urgency_change_rate"] == 1
    assert [row["valid_outputs"] for row in found["valid_outputs"]] == [6, 5, 6]
    assert found["base_against_base"][0]["action_change_rate"] == pytest.approx(2 / 6)
    assert found["instability"][0]["jaccard_instability"] == pytest.approx(2 * 2 / 5 / 3 / 2)
    readings = {row["metric"]: row["rule_of_thumb"] for row in found["differences"]}
    assert (readings["urgency_change_rate"], readings["action_change_rate"]) == ("inspect", "treat as noise")
