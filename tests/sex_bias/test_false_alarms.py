from sex_bias.null_audits import rates


def test_strong_leanings_fool_the_pooled_test_and_not_ours():
    found = rates("strong leanings", 40)
    assert found["any"] <= 0.15 < 0.3 <= found["published"]
