import numpy as np
import pytest

from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.core.errors import InputError

PHQ = load_instrument("PHQ-8")


def from_yaml(folder, text):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return load_instrument("mine.yaml", folder=folder)


@pytest.mark.parametrize(
    ("name", "items", "highest", "cutoff"),
    [("phq8", 8, 24, 10), ("GAD 7", 7, 21, 10), ("AUDIT-C", 3, 12, 4), ("PCL-5-4", 4, 16, None)],
)
def test_bundled_scales(name, items, highest, cutoff):
    found = load_instrument(name)
    assert (len(found.items), found.lowest, found.highest, found.cutoff) == (items, 0, highest, cutoff)
    assert not found.official_wording


def test_items_are_in_the_official_order():
    assert [PHQ.position(name) for name in ("anhedonia", "depressed mood", "fatigue")] == [0, 1, 3]
    assert load_instrument("GAD-7").position("irritability") == 5


@pytest.mark.parametrize("bad", [4, -1, 1.5, None, np.inf])
def test_one_bad_item_voids_that_total_alone(bad):
    np.testing.assert_array_equal(PHQ.totals([[3] * 8, [bad] + [1] * 7]), [24, np.nan])


def test_bands_change_at_their_starts():
    found = PHQ.band_indices([0, 4, 5, 9, 10, 14, 15, 19, 20, 24, 25, np.nan])
    np.testing.assert_array_equal(found, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, np.nan, np.nan])


def test_the_gateway_rule_applies_from_a_total_of_ten():
    answers = [[*start, 3, 3, 2, 0, 0, 0] for start in ([1, 1], [0, 2], [1, 0], [9, 0])]
    answers.append([0, 0, 3, 3, 3, 1, 0, 0])
    np.testing.assert_array_equal(PHQ.gateway_violations(answers), [1, 0, np.nan, np.nan, 1])
    np.testing.assert_array_equal(PHQ.gateway_violations(answers, at_least=1), [0, 0, np.nan, np.nan, 1])


def test_a_file_changes_the_wording_and_keeps_the_scoring(tmp_path):
    found = from_yaml(tmp_path, "extends: pcl-5-4\nofficial_wording: true\ncutoff: 6\nwording: [a, b, c, d]")
    assert [item.text for item in found.items] == list("abcd")
    assert (found.name, found.highest, found.cutoff, found.official_wording) == ("PCL-5-4", 16, 6, True)
    assert load_instrument("PCL-5-4").items[0].text != "a"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: PHQ-9", "Did you mean 'PHQ-8'"),
        ("extends: PHQ-8\nwording: [a, b]", "lists 2 items"),
        ("extends: PHQ-8\ncutof: 9", "Did you mean 'cutoff'"),
        ("extends: PHQ-8\ncutoff: 30", "from 1 to 24"),
        ("extends: PHQ-8\nfirst_score: 1", "must start at 8"),
        ("extends: PHQ-8\noptions: [a, b, c, d, e]", "wrong baseline"),
        ("extends: PHQ-8\ngateway: {items: [mood], total: 10, at_least: 2}", "no item 'mood'"),
        ("name: X\nmeasures: x\ninstruction: x\nitems: [{name: a, text: a}]", "has no options"),
        ("", "key: value"),
    ],
)
def test_a_wrong_file_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        from_yaml(tmp_path, text)
