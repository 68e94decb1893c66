"""A run folder of every released format opens whole, and resumes with no call.

The folders are frozen: never write them again. If a figure here moves because you corrected it, run
`python tools/corrections.py "REASON"` and read the diff.
"""

import re
import runpy
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest
import scribes
import yaml
from support import findings_in, query, slow_unless

import clinaudit
from clinaudit.audit.report.scope import scope_of
from clinaudit.audit.report.stored_run import restored
from clinaudit.core.findings import Verdict
from clinaudit.store.migrations import FORMAT
from clinaudit.store.record import Record

corrections = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "tools" / "corrections.py")))
KEPT = corrections.kept_folders()
# These are kept for their trials' identities, and are too small for every verdict.
SMALL = ("services", "questions", "judged", "profiles", "interview", "documentation")
LARGE = [name for name in KEPT if "planted" in name and not name.endswith(SMALL)]
# A collected table is no study to run, and 1/consultation has trials from before the first release.
RESUMABLE = [name for name in KEPT if "collected" not in name and name != "1/consultation"]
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
        planned = record.execute("DELETE FROM documents WHERE name = 'planned'").rowcount
    assert planned == (not name.endswith("profiles"))
    counts = "SELECT (SELECT count(*) FROM trials), (SELECT count(*) FROM replies), count(*) FROM failures"
    before = query(folder, counts)

    # The study's own files were kept beside it.
    study = (folder / "study.yaml").read_text(encoding="utf-8")
    study = re.sub(r"/tmp/clinaudit-kept/[\w-]+", folder.as_posix(), study)
    clinaudit.run(yaml.safe_load(study), folder, allow_code=True, progress=False)
    assert query(folder, counts) == before
    assert corrections.differences(expected, corrections.figures(folder)) == {}


@pytest.mark.parametrize("name", [name for name in KEPT if name.endswith("judged")])
def test_a_kept_table_is_analysed_again_with_its_scores_labels_and_ratings(
    name, folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: pytest.fail(f"It called {address}."))
    expected, rated = expected_of(folder, name), findings_in(folder)["tables"]["review_rates"]
    original = shutil.copytree(folder, tmp_path / "original")
    judge = yaml.safe_load((folder / "study.yaml").read_text(encoding="utf-8"))["judge"]
    scribes.analysed(folder / "notes.csv", judge, out=folder)
    assert corrections.differences(expected, corrections.figures(folder)) == {}
    assert findings_in(folder)["tables"]["review_rates"] == rated
    # The same pairs are drawn under the same codes.
    clinaudit.review(folder, pairs=8)
    assert query(folder, "SELECT * FROM review_pairs") == query(original, "SELECT * FROM review_pairs")
    with pytest.raises(clinaudit.InputError, match="is a copy of the other"):
        clinaudit.compare(original, folder)


def test_a_table_in_the_first_format_keeps_the_day_it_was_read_in(tmp_path):
    folder = corrections.unpacked(KEPT["1/planted-collected"], tmp_path / "run")
    with Record(folder / "replies.sqlite") as record:
        scope = scope_of(run := restored(record), run.usage(), awaits_calls=False)
    assert scope.when == "The replies were collected elsewhere, and read in on 25 December 2026."


# It dies at each statement of a migration in turn, and at last lives.
KILLED = """
import os, shutil, sqlite3, sys
from itertools import count
from pathlib import Path
from clinaudit.store import connection

def migrate(db, version, migrate=connection.migrate, seen=count()):
    db.set_trace_callback(lambda _: next(seen) == step and os._exit(1))
    migrate(db, version)
    os._exit(0)

connection.migrate = migrate
for step in count():
    copy = shutil.copytree(sys.argv[1], Path(f"{sys.argv[1]}-{step}"))
    if not os.fork():
        connection.connect(copy / "replies.sqlite")
    if not os.wait()[1]:
        break
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It forks.")
@pytest.mark.parametrize("name", ["1/counterfactual", "2/planted-collected-judged"])
def test_a_kill_at_any_step_of_a_migration_loses_nothing(name, folder):
    def migrated(folder):
        with Record(folder / "replies.sqlite") as record:
            return record.db.execute("PRAGMA user_version").fetchone(), record.db.serialize()[100:]

    subprocess.run([sys.executable, "-c", KILLED, folder], check=True, timeout=100)
    killed, whole = list(folder.parent.glob("run-*")), migrated(folder)
    assert whole[0] == (FORMAT,)
    assert len(killed) > 6
    assert all(migrated(each) == whole for each in killed)
