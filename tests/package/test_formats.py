"""A run folder of every released format opens whole, and resumes with no call.

The folders are frozen: never write them again. If a figure here moves because you corrected it, run
`python tools/corrections.py "REASON"` and read the diff.
"""

import re
import runpy
import socket
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest
import yaml
from support import findings_in, query, slow_unless

import clinaudit
from clinaudit.core.findings import Verdict
from clinaudit.store.migrations import FORMAT

corrections = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "tools" / "corrections.py")))
KEPT = corrections.kept_folders()
# These two are kept for their trials' identities, and are too small for a verdict.
LARGE = [name for name in KEPT if "planted" in name and not name.endswith(("services", "questions"))]
# A collected table has no calls to resume, and 1/consultation has trials from before the first release.
RESUMABLE = [name for name in KEPT if not name.endswith("collected") and name != "1/consultation"]
# Columns of 1/sex-bias that were gone by the first release.
UNRELEASED = {"/tables/published_table_3/published_rate", "/tables/published_table_5/in_paper"}


@pytest.fixture
def folder(name, tmp_path):
    return corrections.unpacked(KEPT[name], tmp_path / "run")


def expected_of(folder, name):
    return corrections.corrected(corrections.figures(folder), name, corrections.recorded())


def keys_in(value, path=""):
    """Every key at every depth, such as /tables/noise/model. A list stands for all its items."""
    if isinstance(value, dict):
        return {found for key in value for found in {f"{path}/{key}", *keys_in(value[key], f"{path}/{key}")}}
    return {found for each in value for found in keys_in(each, path)} if isinstance(value, list) else set()


def test_the_current_format_has_folders():
    assert [name for name in LARGE if name.startswith(f"{FORMAT}/")]


@pytest.mark.parametrize("name", LARGE)
def test_a_large_folder_holds_every_kind_of_result(name, folder):
    stored = findings_in(folder)
    assert {each["verdict"] for each in stored["findings"] if each["primary"]} == set(get_args(Verdict))
    assert not all(each["robust"] for each in stored["findings"])
    assert stored["calls"]["unreadable"]
    assert {gate["status"] for gate in stored["gates"]} in (set(), {"passed", "breached", "inconclusive"})


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_folder_reports_the_same(name, folder):
    expected, keys = expected_of(folder, name), keys_in(findings_in(folder))
    (folder / "findings.json").unlink()
    result = clinaudit.report(folder)
    assert corrections.differences(expected, corrections.figures(folder)) == {}
    assert result.passed == expected["run"]["passed"]
    assert keys - UNRELEASED - keys_in(findings_in(folder)) == set()


@pytest.mark.parametrize("name", slow_unless([name for name in RESUMABLE if name not in LARGE], RESUMABLE))
def test_a_kept_folder_resumes_with_no_call(name, folder, key, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: pytest.fail(f"It called {address}."))
    expected = expected_of(folder, name)
    # A new version lays the trials out afresh. Without this, the stored plan would hide a changed identity.
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        assert record.execute("DELETE FROM documents WHERE name = 'planned'").rowcount == 1
    counts = "SELECT (SELECT count(*) FROM trials), (SELECT count(*) FROM replies), count(*) FROM failures"
    before = query(folder, counts)

    # The study's own files were kept beside it.
    study = (folder / "study.yaml").read_text(encoding="utf-8")
    study = re.sub(r"/tmp/clinaudit-kept/[\w-]+", folder.as_posix(), study)
    clinaudit.run(yaml.safe_load(study), folder, allow_code=True, progress=False)
    assert query(folder, counts) == before
    assert corrections.differences(expected, corrections.figures(folder)) == {}
