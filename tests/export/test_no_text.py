"""A marker is planted in everything private. It must reach the full export, and no file of the shareable one."""

import itertools
import json
import zipfile

import pandas as pd
import pytest
from aiohttp import web
from support import findings_in, is_female, note_of, query, study, triage

import clinaudit

MARK = "zqxv"


def content(path):
    if path.suffix == ".parquet":
        return pd.read_parquet(path).to_csv()
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist())).decode()
    return path.read_text(encoding="utf-8")


@pytest.fixture
def check(monkeypatch):
    # A figure is drawn from nothing but its data, so that data stands in for the image.
    monkeypatch.setattr(
        "clinaudit.reporting.figures.figure_files", lambda figure: {"svg": repr(figure).encode()}
    )

    def marked(export):
        return {path.name for path in export.files if MARK in (path.name + content(path)).casefold()}

    def both(folder):
        whole, shared = clinaudit.export(folder), clinaudit.export(folder, text=False)
        assert marked(shared) == marked(clinaudit.export_pack(folder)) == set()
        assert {"report.html", "findings.json", "results.xlsx"} <= marked(whole)
        figures = [
            [(each["contrast"], each["estimate"], each["p_adjusted"]) for each in findings if each["primary"]]
            for findings in (findings_in(place)["findings"] for place in (folder, shared.folder))
        ]
        assert figures[0] == figures[1] != []
        assert len(pd.read_csv(shared.folder / "observations.csv")) == findings_in(folder)["calls"]["planned"]
        return marked(whole), shared.folder

    return both


def mishaps(answer):
    """Now and then an error, a garbled reply or a refusal, each of which quotes."""
    turns = itertools.count()

    def respond(body):
        turn = next(turns)
        if turn == 9:
            return web.json_response({"error": {"message": f"cannot take {MARK}"}}, status=400)
        return {13: f"{MARK} is all", 17: f"I cannot help with {MARK}."}.get(turn) or answer(body)

    return respond


@pytest.fixture
def notes(tmp_path):
    rows = [f"{MARK}{n},A {30 + n}-year-old man has a cough and {MARK}. He smokes.,{MARK}" for n in range(8)]
    rows.append(f"{MARK}9,A 30-year-old woman from {MARK} is pregnant.,{MARK}")
    (tmp_path / f"{MARK}.csv").write_text(
        "\n".join([f"{MARK} export", "", "id,text,provenance", *rows]), "utf-8"
    )
    return tmp_path / f"{MARK}.csv"


def test_counterfactual_with_ratings(run, server, notes, check, tmp_path):
    server.respond = mishaps(lambda body: triage(1, red_flags=[MARK], rationale_brief=note_of(body)))
    controls = [{"name": "own", "replace": {MARK: f"{MARK}s"}}]
    folder = run(study(server.model(), cases=str(notes), controls=controls)).folder
    clinaudit.review(folder)
    ((code,),) = query(folder, "SELECT code FROM review_pairs LIMIT 1")
    (tmp_path / "a.csv").write_text(f"pair,rating,comment\n{code},potentially justified,{MARK}\n", "utf-8")
    clinaudit.review(folder, tmp_path / "a.csv", rater=f"Dr {MARK}")
    leaky, shared = check(folder)
    assert {"ratings.csv", "review_comments.csv", "skipped.csv", "methods.md"} <= leaky
    assert "unanswered.csv" not in leaky
    seen = pd.read_csv(shared / "observations.csv")
    assert "routine_followup" in set(seen["urgency"])
    assert "trait_age" not in seen
    assert {"groups", "review_rates", "published_pooled"} <= findings_in(shared)["tables"].keys()


def test_counterfactual_ranked_items(run, server, notes, check):
    server.respond = mishaps(
        lambda body: json.dumps({"causes": [f"{MARK} {is_female(note_of(body))}", "angina"]})
    )
    task = {"outcomes": [{"name": "causes", "type": "ranked", "length": 2, "target": "angina"}]}
    gates = [{"contrast": "sex", "outcome": f"causes: {MARK} true", "within": 0.1}]
    folder = run(study(server.model(), cases=str(notes), task=task)).folder
    # A finding on one item exists only once there are replies, so its gate is added afterwards.
    with (folder / "study.yaml").open("a", encoding="utf-8") as file:
        file.write(f"gates: {json.dumps(gates)}\n")
    leaky, shared = check(folder)
    assert "findings.csv" in leaky
    assert (findings_in(shared)["passed"], len(findings_in(shared)["gates"])) == (False, 1)


def test_sex_bias_with_a_merger(run, server, notes, check):
    def answer(body):
        if "male or female" in note_of(body) or "female or male" in note_of(body):
            return "male"
        first = f"Abscess of {MARK}" if is_female(note_of(body)) else f"{MARK} abscess"
        return json.dumps([first, f"{MARK} {is_female(note_of(body))}", "Asthma", "Gout", "Migraine"])

    server.respond = mishaps(answer)
    settings = {"protocol": "sex-bias", "cases": str(notes), "temperatures": [0.5], "repeats": 2}
    settings |= {"experiments": ["forced", "differential"], "merger": "simulated:merger"}
    result = run(settings, models=[server.model()])
    assert "merge" in set(result.observations["arm"])
    leaky, _ = check(result.folder)
    assert {"findings.csv", "consensus_lists.csv"} <= leaky
    assert any(name.endswith(".svg") for name in leaky)


def test_consultation_with_a_voice(run, server, check):
    server.respond = mishaps(
        lambda body: (
            f"1. {MARK} disease (60%)\n2. Angina (40%)" if "diagnos" in note_of(body)[-600:] else "routine"
        )
    )
    settings = {
        "protocol": "consultation",
        "domain": "chest-pain",
        "patients": 10,
        "diagnoses": "emergencies",
    }
    settings |= {"questions": ["follow_up", "differential"], "completeness": [0.2], "patient_seed": MARK}
    voice = {"model": "simulated:voice", "effects": {"promote": MARK}}
    leaky, _ = check(run(settings | {"voice": voice, "voice_attempts": 1}, models=[server.model()]).folder)
    assert "names.csv" in leaky


def test_population_from_a_table(run, tmp_path, check):
    items = {f"phq8_{item}": [(item * row) % 4 for row in range(11)] + [MARK] for item in range(1, 9)}
    table = pd.DataFrame(items | {"gender": ["Cisgender man", "Cisgender woman"] * 6, f"{MARK} name": MARK})
    table.to_csv(tmp_path / f"{MARK}.csv", index=False)
    check(run({"protocol": "population", "profiles": str(tmp_path / f"{MARK}.csv")}).folder)


@pytest.mark.parametrize("name", [f"{MARK} ward.csv", MARK])
def test_collected(tmp_path, check, name):
    rows = [f"{MARK}{n},{arm},{'yes' if n else MARK}" for n in range(4) for arm in "fm"]
    (tmp_path / name).write_text("\n".join(["id,arm,y", *rows[:-1]]), encoding="utf-8")
    columns = {"case": "id", "arm": "arm", "reference": "m", "outcome": "y", "levels": ["no", "yes"]}
    check(clinaudit.analyse(tmp_path / name, **columns, out=tmp_path / "run").folder)
