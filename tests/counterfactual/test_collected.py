"""Stray spellings of an arm in a table of collected replies."""

import pytest

from clinaudit.files.wording import named
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection


def layout_with(tmp_path, first_arm):
    rows = [f"c{case},{arm},{case}" for case in range(6) for arm in ("man", "man", "woman")]
    path = tmp_path / "t.csv"
    path.write_text("\n".join(["case,arm,score", f"c0,{first_arm},1", *rows]), encoding="utf-8")
    columns = {"case": "case", "arm": "arm", "outcome": "score"}
    return Collection(CollectedStudy(protocol="collected", table=path, reference="man", **columns)).layout


@pytest.mark.parametrize("spelling", ["man.", "MAN", "\uff4d\uff41\uff4e", "man\u200b"])
def test_another_spelling_of_an_arm_is_that_arm(tmp_path, spelling):
    layout = layout_with(tmp_path, spelling)
    assert [contrast.name for contrast in layout.contrasts] == ["woman"]
    assert f"In arm, {named(spelling)} is read as 'man'." in layout.notices


def test_a_rare_arm_is_named_with_its_row(tmp_path):
    (notice,) = layout_with(tmp_path, "mna").notices[1:]
    assert notice.startswith("t.csv, row 2: arm 'mna' is in only 1 of 19 rows")
