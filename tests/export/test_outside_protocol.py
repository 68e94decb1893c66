"""A protocol from another package declares what may be shared, and all that it does not declare is withheld."""

import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from support import findings_in

import clinaudit
from clinaudit import extend as x
from clinaudit.core.document import Figure, Mark, Panel
from clinaudit.protocols.common.sections import span

SECRET = "zqxv"
PLUGIN = Path(__file__).parents[1] / "package" / "plugin"


@pytest.fixture
def politeness(tmp_path, monkeypatch):
    package = tmp_path / "site" / "politeness-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: politeness\nVersion: 1\n", encoding="utf-8")
    points = "[clinaudit.protocols]\npoliteness = politeness:Politeness\n"
    points += "[clinaudit.models]\nkeyword = politeness:Keyword\n"
    (package / "entry_points.txt").write_text(points, encoding="utf-8")
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.syspath_prepend(PLUGIN)
    monkeypatch.delitem(sys.modules, "politeness", raising=False)
    return __import__("politeness")


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "clinaudit.reporting.figures.figure_files", lambda figure: {"svg": repr(figure).encode()}
    )

    def export():
        notes = [f"{SECRET}, day {day}." for day in range(12)]
        study = {"protocol": "politeness", "models": ["keyword:please"], "notes": notes, "repeats": 2}
        copy = clinaudit.export(clinaudit.run(study, tmp_path / "run", progress=False).folder, text=False)
        assert not [path.name for path in copy.files if SECRET.encode() in path.read_bytes()]
        return copy.folder, findings_in(copy.folder), (copy.folder / "methods.md").read_text(encoding="utf-8")

    return export


def test_with_no_hook_it_keeps_its_findings_and_tables_and_its_test_is_described(politeness, shared):
    _, document, methods = shared()
    assert [(each["contrast"], each["estimate"]) for each in document["findings"]] == [("politeness", 1)]
    assert [(row["arm"], row["answered"]) for row in document["tables"]["replies"]] == [
        ("polite", 24),
        ("curt", 24),
    ]
    assert all(words in methods for words in ("sign-flip permutation test", "Scores: no = 0, yes = 1."))
    assert "the test behind its primary findings" not in methods


def test_only_what_it_declares_is_shared(politeness, shared, monkeypatch, tmp_path):
    analyse, estimands = politeness.Politeness.analyse, politeness.Politeness.estimands
    kinds = {"ward": "label", "agreed": "share", "range": "interval"}
    parts = [
        x.Table(
            "wards",
            "Wards",
            "",
            [{"ward": "east", "agreed": 0.375, "range": span((-0.25, 0.5))}],
            kinds=kinds,
        ),
        x.Table("words", "Words", "", [{"ward": "east", "word": SECRET}], kinds=kinds),
        x.Table("counts", "Counts", "", [{SECRET: 3}]),
        Figure("Drawn", "", [Panel("", "", [Mark(SECRET, 1.0)])]),
    ]
    notices = [
        f"Failed calls: 3. {SECRET}",
        x.Notice(SECRET),
        x.Notice("One ward is small.", "Add notes.", share=True),
    ]

    def more_estimands(self, block):
        [first] = estimands(self, block)
        yield from (first, replace(first, contrast=x.Rate()))
        yield replace(first, outcome=replace(first.outcome, name=SECRET, quotes=True), primary=False)

    def more_sections(self, observations, folder):
        return replace(
            analyse(self, observations, folder), sections=[x.Section("More", "", parts)], notices=notices
        )

    passages = (
        "design:\n  - {when: [wards.agreed], say: Wards were compared.}\n  - {when: [beds], say: Beds too.}"
    )
    (tmp_path / "methods.yaml").write_text(passages, encoding="utf-8")
    monkeypatch.setattr(politeness.Politeness, "estimands", more_estimands)
    monkeypatch.setattr(politeness.Politeness, "analyse", more_sections)
    monkeypatch.setattr(politeness.Politeness, "methods_file", tmp_path / "methods.yaml")
    folder, document, methods = shared()

    assert [each["contrast"] for each in document["findings"]] == ["politeness", "overall"]
    assert (list(document["tables"]), document["notices"][:-1]) == (
        ["wards"],
        ["One ward is small. Add notes."],
    )
    assert "37.5%" in (folder / "report.html").read_text(encoding="utf-8")
    row = pd.read_csv(folder / "tables" / "wards.csv").iloc[0]
    assert (row.agreed, row.range_low, row.range_high) == (0.375, -0.25, 0.5)
    assert all(
        words in methods for words in ("Wards were compared.", "- One ward is small.\n", "An overall rate is")
    )
    assert "Beds too." not in methods


def test_a_stratified_test_is_described_in_its_own_terms(politeness, shared, monkeypatch):
    def estimands(self, block):
        halves = x.Stratified("half", lambda reply: len(reply.case), 6, 7, strata="manner")
        yield x.Estimand(x.Outcome.of(politeness.ADMIT), halves, noun="visit")

    monkeypatch.setattr(politeness.Politeness, "estimands", estimands)
    methods = shared()[2]
    assert all(words in methods for words in ("different visits", "risk difference within levels of manner."))
