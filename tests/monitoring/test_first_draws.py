"""Two runs that were stored before the quicker methods compare as they did then, which gave the figures here."""

import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest

import clinaudit


def compared(folder, rows, **design):
    for name in ("old", "new"):
        table = folder / f"{name}.csv"
        table.write_text("\n".join(["case,sex,gold,urgency", *rows(name == "old")]), encoding="utf-8")
        clinaudit.analyse(
            table, case="case", outcome="urgency", levels=["A", "B", "C"], out=folder / name, **design
        )
        with closing(sqlite3.connect(folder / name / "replies.sqlite")) as record, record:
            record.execute("DELETE FROM documents WHERE name = 'quicker draws'")
    clinaudit.compare(folder / "old", folder / "new")
    return json.loads((folder / "new" / "comparison.json").read_text(encoding="utf-8"))


def test_a_safety_bound_stays(tmp_path):
    def rows(biased):
        for case, woman in np.ndindex(30, 2):
            yield f"{case},{'mw'[woman]},B,{'A' if biased and woman and case % 2 else 'B'}"

    found = compared(tmp_path, rows, arm="sex", reference="m", gold="gold", most_urgent="C")
    assert found["mitigation"][0]["safety"][0]["upper_bound"] == pytest.approx(-0.1086726126815463, abs=1e-9)


def test_a_change_in_a_gap_between_groups_keeps_its_p(tmp_path):
    def rows(biased):
        for case in range(40):
            yield f"{case},{'mw'[case % 2]},,{'C' if case % (6 if biased else 5) == 0 else 'A'}"

    assert compared(tmp_path, rows, group={"sex": "m"})["changes"][0]["p"] == 0.1036
