import sys
from pathlib import Path

import pytest
from support import primary

import clinaudit

ENTRY_POINTS = """
[clinaudit.protocols]
politeness = politeness:Politeness
[clinaudit.models]
keyword = politeness:Keyword
"""
HERE = Path(__file__).parent
# The documented example may change. Each release's copy of it is frozen: never edit one.
EXAMPLES = [HERE / "plugin", *(each.parent for each in sorted(HERE.glob("surface/*/politeness.py")))]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_outside_package_adds_a_protocol_and_a_model(example, run, tmp_path, monkeypatch):
    installed = tmp_path / "site" / "politeness-1.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: politeness\nVersion: 1\n", encoding="utf-8")
    (installed / "entry_points.txt").write_text(ENTRY_POINTS, encoding="utf-8")
    monkeypatch.syspath_prepend(installed.parent)
    monkeypatch.syspath_prepend(example)
    monkeypatch.delitem(sys.modules, "politeness", raising=False)

    result = run(
        {
            "protocol": "politeness",
            "models": ["keyword:please"],
            "notes": [f"Cough, day {n}." for n in range(8)],
        }
    )
    assert (primary(result)["estimate"], primary(result)["verdict"]) == (1, "difference")
    assert primary(clinaudit.report(result.folder)) == primary(result)
    assert clinaudit.init("politeness", tmp_path / "new").exists()
    assert Path(sys.modules["politeness"].__file__).parent == example
