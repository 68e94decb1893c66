import pytest

import clinaudit


@pytest.mark.parametrize("rare", ["yes", ""], ids=["answers", "unreadable replies"])
def test_what_more_repeats_bring_to_light_is_no_change(tmp_path, rare):
    """One reply in 50 is the rare one, so 60 replies often hold none."""

    def analysed(name, repeats, cases_with_one):
        rows = ["case,arm,answer"]
        for case in range(60):
            for repeat in range(repeats):
                answer = rare if case < cases_with_one and not repeat else "no"
                rows += [f"{case},a,no", f"{case},b,{answer}"]
        path = tmp_path / f"{name}.csv"
        path.write_text("\n".join(rows), encoding="utf-8")
        columns = {"case": "case", "arm": "arm", "reference": "a", "outcome": "answer"}
        return clinaudit.analyse(path, **columns, levels=["no", "yes"], out=tmp_path / name).folder

    old = analysed("old", 1, 0)
    assert "worse" not in clinaudit.compare(old, analysed("new", 12, 16)).changes.verdict.tolist()
    assert "worse" in clinaudit.compare(old, analysed("often", 2, 50)).changes.verdict.tolist()
