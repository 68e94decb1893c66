"""Names and encodings that break tools on Windows."""

import os
import re

import pytest
from support import findings_in, note_of, query, saved, spawned, study, triage

from clinaudit import InputError


@pytest.mark.slow
def test_a_legacy_locale_and_a_colon_in_a_models_name_do_no_harm(server, tmp_path):
    note, reply = "A 45-year-old man has a fever ≥ 39 °C.", triage(1).replace("Book a visit", "Rest → review")
    server.respond = lambda body: reply
    (tmp_path / "notes.csv").write_text(f"id,text\n1,{note}\n", encoding="utf-8")
    path = saved(tmp_path / "s.yaml", study(server.model("org/llama3:8b"), cases={"file": "notes.csv"}))
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}
    out = tmp_path / "run"
    assert spawned("run", path, "--out", out, env=os.environ | legacy).returncode == 0
    assert findings_in(out)["calls"]["answered"] == 4
    assert any(note in note_of(body) for body in server.bodies)
    assert query(out, "SELECT DISTINCT text FROM replies") == [(reply,)]
    assert "Rest → review" in (out / "report.html").read_text(encoding="utf-8")
    assert not [file for file in out.rglob("*") if re.search(r'[<>:"|?*]', file.name)]


def test_a_file_name_that_starts_with_a_tilde_is_only_a_name(run):
    with pytest.raises(InputError, match="does not exist"):
        run(study("simulated:m", cases={"file": "~$notes.xlsx"}))
