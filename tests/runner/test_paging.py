"""The runner reads its plan a page at a time."""

from support import query, triage

import clinaudit


def test_a_plan_of_many_pages_is_asked_once_each(tmp_path, monkeypatch):
    monkeypatch.setattr("clinaudit.runner.trial_queue.PAGE", 3)
    asked = []

    def model(prompt):
        asked.append(prompt)
        return triage(1)

    cases = tmp_path / "notes.csv"
    cases.write_text("text\n" + "".join(f"A {20 + n}-year-old man has a cough.\n" for n in range(10)))
    study = {
        "protocol": "counterfactual",
        "cases": str(cases),
        "attributes": "sex",
        "controls": [],
        "repeats": 1,
    }
    clinaudit.run(
        study | {"models": [{"function": model, "concurrency": 4}]}, tmp_path / "run", progress=False
    )
    assert len(asked) == len(set(asked)) == 20
    assert query(tmp_path / "run", "SELECT count(*) FROM replies") == [(20,)]
