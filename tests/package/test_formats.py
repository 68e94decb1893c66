"""A run folder of every released format opens whole. The folders are frozen: never write them again."""

import shutil
from pathlib import Path

import pytest
from support import findings_in

import clinaudit
from clinaudit.store.migrations import FORMAT

FORMATS = Path(__file__).with_name("formats")
KEPT = ("model", "outcome", "contrast", "setting", "primary", "cases")


def test_the_current_format_has_a_folder():
    assert (FORMATS / str(FORMAT)).is_dir()


@pytest.mark.parametrize(
    "stored", sorted(FORMATS.glob("*/*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_stored_folder_still_reports_the_same(stored, tmp_path, undrawn):
    then = findings_in(stored)
    now = findings_in(clinaudit.report(shutil.copytree(stored, tmp_path / "run")).folder)
    assert now["calls"] == then["calls"]
    assert now.keys() >= then.keys()
    assert now["tables"].keys() >= then["tables"].keys()
    for old, new in zip(
        *([each for each in findings["findings"] if each["primary"]] for findings in (then, now)), strict=True
    ):
        assert new.keys() >= old.keys()
        assert [new[key] for key in KEPT] == [old[key] for key in KEPT]
        assert new["estimate"] == pytest.approx(old["estimate"])
