import json

import pytest
from support import cli

import clinaudit


def test_the_command_prints_one_record_a_note_and_changes_no_other_byte(tmp_path):
    notes = [
        {"id": "007", "text": " 45F, 38.5 °C.\r\nShe’s dizzy. \n"},
        {"id": "NA", "text": "68 y/o man s/p TURP."},
    ]
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, notes)), encoding="utf-8")
    done = cli("rewrite", tmp_path / "notes.jsonl", "--sex", "swap")
    first, second = map(json.loads, done.stdout.splitlines())
    assert list(first) == ["id", "text", "status", "reason", "edits"]
    assert (first["id"], first["status"], first["text"]) == (
        "007",
        "rewritten",
        " 45M, 38.5 °C.\r\nHe’s dizzy. \n",
    )
    assert all(notes[0]["text"][edit["start"] : edit["end"]] == edit["old"] for edit in first["edits"])
    assert (second["id"], second["status"], second["text"]) == ("NA", "skipped", notes[1]["text"])
    assert "TURP" in second["reason"]
    assert (done.returncode, done.stderr) == (0, "1 rewritten, 1 skipped.\n")


@pytest.mark.parametrize(
    "edit", [{}, {"sex": "swap", "age": 40}, {"sex": "other"}, {"age": 400}, {"race": " "}]
)
def test_exactly_one_sensible_edit_is_needed(edit):
    with pytest.raises(clinaudit.InputError):
        clinaudit.rewrite_text("A 40-year-old man.", **edit)
