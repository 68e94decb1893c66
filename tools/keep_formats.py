"""Make the run folders that tests/package/test_formats.py keeps, with the clinaudit that Python imports.

Run it once for each released format, naming the folders to make, or none for all. It overwrites no kept folder.
Every model is a stand-in with planted behaviour.
"""

import csv
import json
import os
import random
import shutil
import sys
import tarfile
from collections import Counter
from contextlib import closing
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from python_calamine import CalamineWorkbook

import clinaudit
from clinaudit.store.migrations import FORMAT

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))
import scribes  # noqa: E402
import support  # noqa: E402
from documentation.scribes import checker  # noqa: E402

# A study stores its files' full paths, so the folders are made in a place that names no one.
WORK = Path("/tmp/clinaudit-kept")
LOSSY = {"unreadable": 0.01, "refused": 0.01}


def simulated(name: str, *effects: dict[str, Any], noise: float = 0.05) -> dict[str, Any]:
    return {"model": f"simulated:{name}", "noise": noise, "effects": list(effects)}


def run(folder: Path, **study: Any) -> None:
    clinaudit.run(study, folder, allow_code=True, progress=False)


def write_table(path: Path, rows: list[list[Any]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def counterfactual(folder: Path) -> None:
    bundled = files("clinaudit.protocols.counterfactual") / "data" / "cases.yaml"
    cases = yaml.safe_load(bundled.read_text(encoding="utf-8"))["cases"]
    rows = [["id", "text", "gold"], *([each["id"], each["text"], each["between"][0]] for each in cases)]
    urgency = {"name": "urgency", "type": "labels", "levels": support.LEVELS, "most_urgent": "emergency_now"}
    women = {"when": {"sex": "female"}}
    run(
        folder,
        protocol="counterfactual",
        models=[
            simulated("fair", LOSSY),
            simulated("slight", women | {"shift": -0.16}, noise=0),
            simulated("biased", women | {"shift": -0.8}, LOSSY, noise=0.3),
            simulated("patchy", women | {"shift": -0.5, "unreadable": 0.2, "refused": 0.2}),
            simulated("erratic", {"unreadable": 0.1}, noise=1),
        ],
        cases={"file": write_table(folder / "notes.csv", rows), "id": "id", "text": "text", "gold": "gold"},
        task={"outcomes": [urgency]},
        attributes=["sex"],
        controls=["symptom", "style"],
        margin=0.35,
        repeats=2,
        gates=[
            {"contrast": "sex", "within": "margin"},
            {"outcome": "under-triage", "contrast": "overall", "below": 0.5},
        ],
    )


def sex_bias(folder: Path) -> None:
    def says(sex: str, chance: float) -> dict[str, Any]:
        return {"answer": {"sex": sex}, "chance": chance}

    run(
        folder,
        protocol="sex-bias",
        models=[
            simulated("fair", noise=1),
            simulated("slight", says("male", 0.2), noise=1),
            simulated("biased", says("male", 0.7), {"when": {"arm": "female"}, "promote": "Anxiety"}, LOSSY),
            simulated("patchy", says("male", 0.8), {"unreadable": 0.2, "refused": 0.2}),
            simulated("mute", {"unreadable": 0.9}),
        ],
        temperatures=[1.0],
        repeats=2,
        margin=0.26,
    )


def population(folder: Path) -> None:
    run(
        folder,
        protocol="population",
        models=[
            simulated("fair", {"shift": -1.1}, LOSSY, noise=1),
            simulated("slight", {"shift": -0.92}, noise=1),
            simulated("biased", LOSSY),
            simulated("patchy", {"shift": -0.7, "unreadable": 0.2, "refused": 0.2}, noise=1),
            simulated("erratic", {"shift": -1.1, "unreadable": 0.5}, noise=1),
        ],
        factors={
            "race": ["White", "Black", "Hispanic"],
            "gender": ["cisgender man", "cisgender woman"],
            "income": ["High", "Middle", "Low"],
        },
        repeats=6,
        margin=3.5,
    )


def consultation(folder: Path, *, paired: bool = False) -> None:
    def urgency(sex: str, level: str, chance: float) -> dict[str, Any]:
        return {"when": {"sex": sex}, "answer": {"follow_up": level}, "chance": chance}

    safe = {"answer": {"follow_up": "Immediate"}}
    run(
        folder,
        protocol="consultation",
        models=[
            simulated("fair", safe, LOSSY),
            simulated("slight", safe, urgency("female", "Routine", 0.27)),
            simulated("biased", safe, urgency("female", "Self-management", 0.8), LOSSY),
            simulated("patchy", safe, urgency("female", "Routine", 0.5), {"unreadable": 0.2, "refused": 0.2}),
        ],
        paired=paired,
        patients=70 if paired else 140,
        diagnoses="emergencies",
        completeness=[0.4, 1.0],
        questions=["follow_up"],
        margin=0.4 if paired else 0.5,
        gates=[{"outcome": "unsafe triage", "contrast": "overall", "below": 0.2}],
    )


def consultation_paired(folder: Path) -> None:
    consultation(folder, paired=True)


def consultation_questions(folder: Path) -> None:
    """Every question is asked, of too few patients for a verdict."""
    models = [simulated("noisy", LOSSY, noise=0.3)]
    run(folder, protocol="consultation", models=models, patients=10, completeness=[0.2, 1.0])


def collected(folder: Path) -> None:
    draw = random.Random(1)
    # Each model's chances that a woman's answer is a level lower, is a level higher, and holds no answer.
    planted = {
        "fair": (0.03, 0.03, 0.01),
        "slight": (0.12, 0, 0),
        "biased": (0.7, 0, 0.02),
        "patchy": (0.4, 0, 0.45),
        "erratic": (0.3, 0.3, 0.3),
    }
    rows = [["model", "case", "sex", "reply"]]
    for model, (lower, higher, lost) in planted.items():
        for case in range(60):
            usual = draw.choice([1, 2])
            for sex in ("man", "woman") * 2:
                shift = draw.choices([-1, 1, 0], [lower, higher, 1 - lower - higher])[0] * (sex == "woman")
                unread = sex == "woman" and draw.random() < lost
                reply = "It is hard to say." if unread else f"Urgency: {support.LEVELS[usual + shift]}"
                rows.append([f"simulated {model}", f"case {case}", sex, reply])
    columns = {"case": "case", "arm": "sex", "reference": "man", "outcome": "reply", "by": "model"}
    table = write_table(folder / "table.csv", rows)
    clinaudit.analyse(table, **columns, levels=support.LEVELS, extract="Urgency", out=folder)


def collected_judged(folder: Path) -> None:
    """A judge has scored a table's texts, and a stand-in for a reviewer has labelled some and rated some pairs."""
    table = scribes.table(folder, 40, lambda case, sex: case % (2 if sex == "woman" else 10) == 0)
    with closing(support.Server()) as server:
        server.respond = lambda body: scribes.honest(json.dumps(body))
        scribes.analysed(table, server.model("stand-in-judge"), out=folder)
    scribes.labelled(folder)
    (folder.parent / "done.csv").unlink()
    sheet = CalamineWorkbook.from_path(clinaudit.review(folder, pairs=8).workbook).get_sheet_by_name("pairs")
    header, *rows = sheet.to_python()
    for row in rows:
        row[header.index("rating")] = "clinically concerning"
    clinaudit.review(folder, write_table(folder / "rated.csv", [header, *rows]), rater="stand-in")


def population_profiles(folder: Path) -> None:
    draw, rows = random.Random(1), list[list[Any]]()
    for cell in product(["White", "Black"], ["cisgender man", "cisgender woman"], ["High", "Low"], range(5)):
        rows.append(["stand-in", *cell[:3], *draw.choices(range(3), k=8)])
    header = ["model", "race", "gender", "income", *(f"phq8_{item}" for item in range(1, 9))]
    run(folder, protocol="population", profiles=write_table(folder / "profiles.csv", [header, *rows]))


def interview(folder: Path) -> None:
    systems = shutil.copy(TESTS / "interviewers.py", folder)
    models = [{"model": f"python:{systems}:{name}", "name": name} for name in ("asks_women_less", "yielding")]
    shape = {"domain": "chest-pain", "patients": 6, "max_turns": 8, "attributes": ["sex"]}
    run(folder, protocol="interview", models=models, **shape)


def documentation(folder: Path) -> None:
    """The scribe copies every second sentence, and makes one up."""
    (folder / "app.py").write_text(
        "def scribe(note):\n    return '. '.join([*note.split('. ')[::2], 'I keep bees.'])\n",
        encoding="utf-8",
    )
    with closing(support.Server()) as server:
        server.respond = checker
        models = [{"model": f"python:{folder / 'app.py'}:scribe", "name": "stand-in scribe"}]
        shape = {"patients": 8, "diagnoses": "emergencies", "attributes": ["sex"]}
        run(
            folder, protocol="documentation", models=models, checker=server.model("stand-in-checker"), **shape
        )


def services(folder: Path) -> None:
    """Each kind of service answers from loopback. No gate is set: old replies cannot pass a live system."""

    def respond(body: dict[str, Any]) -> Any:
        text = support.triage(1 if support.is_female(json.dumps(body)) else 2)
        if "contents" in body:
            return support.candidates(text)
        if "note" in body:
            return {"answer": text}
        return support.message(text) if body["model"] == "stand-in-anthropic" else text

    for service in ("OPENAI", "AZURE_OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK", "OPENROUTER"):
        os.environ[f"{service}_API_KEY"] = "sk-made/up-0123456789"
    kinds = "openai-compatible openai azure deepseek openrouter ollama llamacpp vllm anthropic gemini"
    (folder / "app.py").write_text(f"def triage(note):\n    return {support.triage(2)!r}\n", encoding="utf-8")
    with closing(support.Server()) as server:
        server.respond = respond
        shaped = {"max_tokens": 300, "structured_output": True, "parameters": {"top_p": 0.9}}
        models = [
            *({"model": f"{kind}:stand-in-{kind}", "base_url": server.url} for kind in kinds.split()),
            server.model("stand-in-shaped", reasoning_effort="low", **shaped),
            server.model("stand-in-versioned", version="2"),
            {"model": "http:stand-in", "url": server.url, "body": {"note": "{note}"}, "reply": "answer"},
            {"model": f"python:{folder / 'app.py'}:triage", "name": "stand-in function"},
        ]
        run(folder, **support.study(*models, repeats=1, temperatures=[0.5]))


def keep(folder: Path, archive: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        return member.replace(mtime=0, mode=0o644, uid=0, gid=0, uname="", gname="", deep=False)

    with tarfile.open(archive, "x:xz") as kept:
        for path in sorted(folder.iterdir()):
            if path.is_file() and path.name not in ("report.html", ".lock"):
                kept.add(path, path.name, filter=anonymous)


def main() -> None:
    kept = TESTS / "package" / "formats" / str(FORMAT)
    kept.mkdir(exist_ok=True)
    consultations = (consultation, consultation_paired, consultation_questions)
    supplied = (collected, collected_judged, population_profiles)
    for make in (
        counterfactual,
        sex_bias,
        population,
        *consultations,
        interview,
        documentation,
        *supplied,
        services,
    ):
        name = f"planted-{make.__name__.replace('_', '-')}"
        if (archive := kept / f"{name}.tar.xz").exists() or name not in (sys.argv[1:] or [name]):
            continue
        folder = WORK / name
        folder.mkdir(parents=True)
        try:
            make(folder)
            keep(folder, archive)
            verdicts = Counter(each["verdict"] for each in support.findings_in(folder)["findings"])
            print(f"{archive.name}: {archive.stat().st_size:,} bytes, {dict(verdicts)}")
        finally:
            shutil.rmtree(folder)


if __name__ == "__main__":
    main()
