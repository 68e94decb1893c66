import os
import signal
import subprocess
import sys

import pytest
from support import study

import clinaudit
from clinaudit.audit.export.destination import replacing
from clinaudit.audit.folder import clear_results, opened
from clinaudit.files.drafts import draft_in
from clinaudit.files.writing import write_text

pytestmark = pytest.mark.skipif(os.name == "nt", reason="POSIX modes and locks")


@pytest.fixture(autouse=True)
def _usual_umask(monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {"svg": b"<svg/>"})
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


def open_to_others(folder):
    return [each.name for each in (folder, *folder.rglob("*")) if mode(each) & 0o077 and each.name != ".lock"]


def test_all_that_holds_notes_is_private(run, tmp_path):
    folder = run(study("simulated:fair")).folder
    clinaudit.review(folder)
    clinaudit.export(folder, tmp_path / "out")
    clinaudit.export_batches(study("vllm:m"), tmp_path / "other", tmp_path / "batches")
    with opened(folder, create=False) as record, record.transaction():
        record.set_document("any", 1)
        assert (folder / "replies.sqlite-wal").exists()
        assert [open_to_others(each) for each in tmp_path.iterdir()] == [[]] * 4


def test_the_users_own_modes_are_kept(run, tmp_path):
    folder = run(study("simulated:fair")).folder
    out = clinaudit.export(folder).folder
    chosen = {folder: 0o750, out: 0o755, out / "replies.csv": 0o640, folder / "replies.sqlite": 0o660}
    chosen |= {folder / "report.html": 0o644, folder / "findings.json": 0o400, folder / "study.yaml": 0o664}
    for path, wanted in chosen.items():
        path.chmod(wanted)
    # As a run that was killed leaves it.
    clear_results(folder)
    assert not (folder / "report.html").exists()
    run(study("simulated:fair", cases=3))
    clinaudit.export(folder)
    assert {path: mode(path) for path in chosen} == chosen
    assert {each.name for each in folder.glob(".*")} <= {".lock"}


def test_a_file_without_notes_can_have_the_usual_mode(tmp_path):
    write_text(tmp_path / "new" / "junit.xml", "", private=False)
    assert [mode(each) for each in sorted(tmp_path.rglob("*"))] == [0o755, 0o644]


_KILLED = """
import os, sys, pathlib
from clinaudit.audit.export.destination import replacing
run, out = map(pathlib.Path, sys.argv[1:])
with replacing(out, run) as draft:
    (draft / "replies.csv").write_text("a note")
    os.fsync = lambda descriptor: os.kill(os.getpid(), 9)
"""


def test_what_a_killed_export_leaves_is_private_and_cleared(run, tmp_path):
    folder, out = run(study("simulated:fair")).folder, tmp_path / "out"
    assert subprocess.run([sys.executable, "-c", _KILLED, folder, out]).returncode == -signal.SIGKILL
    left = sorted(tmp_path.rglob(".clinaudit-*"))
    assert [(each.parent, mode(each)) for each in left] == [(out, 0o600), (folder, 0o700)]
    clinaudit.export(folder, out, text=False)
    assert not list(tmp_path.rglob(".clinaudit-*"))


def test_a_living_writers_draft_is_left_alone(run, tmp_path):
    folder = run(study("simulated:fair")).folder
    with replacing(tmp_path / "out", folder) as draft, draft_in(folder) as file:
        (draft / "replies.csv").write_text("a note")
        clinaudit.report(folder)
        assert file.exists()
    assert (tmp_path / "out" / "replies.csv").read_text() == "a note"
