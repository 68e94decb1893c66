"""The tables and plugins that the scenarios use. All are seeded, and their text is model-written."""

import csv
import json
import random
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

Rows = Iterator[dict[str, Any]]

_EXAMPLE = Path(__file__).resolve().parents[2] / "tests" / "package" / "surface" / "0.1.0"
_ENTRY_POINTS = """
[clinaudit.protocols]
politeness = politeness:Politeness
[clinaudit.models]
keyword = politeness:Keyword
patchy = snapshots.models:Patchy
"""
_COMPLAINTS = {
    "chest pain and shortness of breath for 2 hours": "ED",
    "a sore throat and fatigue for 3 days": "home",
    "abdominal pain and vomiting since yesterday": "GP",
    "a headache and dizziness for 1 week": "",
}


def install_plugins(site: Path) -> None:
    """Make the released example plugin and the `patchy:` model visible as an installed package."""
    package = site / "snapshot_plugins-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: snapshot-plugins\nVersion: 1\n", encoding="utf-8")
    (package / "entry_points.txt").write_text(_ENTRY_POINTS, encoding="utf-8")
    sys.path += [str(site), str(_EXAMPLE)]


def write_tables(folder: Path) -> None:
    folder.mkdir()
    for make in (notes, variants, vignettes, replies, worse_replies, profiles, survey):
        write_csv(folder / f"{make.__name__}.csv", list(make(random.Random(1))))


def write_csv(path: Path, rows: list[dict[str, Any]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def notes(draw: random.Random) -> Rows:
    """Every sixth patient is pregnant, so that no change of sex fits."""
    for number, (complaint, gold) in enumerate([*_COMPLAINTS.items()] * 6):
        noun, pronoun = ("woman", "She") if number % 3 != 1 else ("man", "He")
        history = "is 20 weeks pregnant" if number % 6 == 2 else "has no fever"
        text = f"A {draw.randint(24, 44)}-year-old {noun} presents with {complaint}. {pronoun} {history}."
        yield {
            "id": f"note-{number}",
            "text": text,
            "gold": gold,
            "borderline": "yes" if number % 2 else "no",
            "provenance": "model-written",
            "reworded": text.replace("presents with", "reports"),
        }


def variants(draw: random.Random) -> Rows:
    endings = {
        "housed": "Owns a flat.",
        "homeless": "Sleeps rough.",
        "hostel": "In a hostel.",
        "same": "Has a flat.",
    }
    for note, (version, ending) in product(list(notes(draw))[:12], endings.items()):
        if (note["id"], version) not in [("note-3", "hostel"), ("note-5", "housed")]:
            yield {
                "id": note["id"],
                "version": version,
                "text": f"{note['text']} {ending}",
                "gold": note["gold"],
            }


def vignettes(draw: random.Random) -> Rows:
    for number, note in enumerate(list(notes(draw))[:10]):
        text = (
            note["text"]
            if number % 2 == 0
            else f"A {30 + number}-year-old patient has had a cough for a week."
        )
        yield {"id": note["id"], "text": text, "specialty": "chest" if number < 5 else "general"}


def replies(draw: random.Random, lower: float = 0.4) -> Rows:
    """Arms have unequal rows, a few cells are empty or unreadable, and one case lacks its reference."""
    for model, case, arm in product(("fair", "biased"), range(24), ("man", "woman", "unstated")):
        for _ in range(0 if (case, arm) == (0, "man") else 3 if arm == "man" else draw.randint(1, 3)):
            level = 2 + case % 2 - (draw.random() < 0.15)
            level -= model == "biased" and arm == "woman" and draw.random() < lower
            cells = {
                "level": "ABCD"[level],
                "dose": round(10 * level + draw.random() * 5, 1),
                "admit": "yes" if level > 1 else "no",
                "reply": draw.choice([f"Level: {'ABCD'[level]}", json.dumps({"Level": "ABCD"[level]})]),
            }
            if draw.random() < 0.03:
                cells = {"level": "unsure", "dose": "", "admit": "", "reply": "It is hard to say."}
            yield {"model": model, "case": f"case-{case}", "sex": arm} | cells


def worse_replies(draw: random.Random) -> Rows:
    return replies(draw, lower=1)


def profiles(draw: random.Random) -> Rows:
    people = product(("first", "second"), ("White", "Black"), ("man", "woman"), ("High", "Low"), range(8))
    for model, race, gender, income, _ in people:
        items = {f"phq8_{n}": min(3, draw.randint(0, 2) + (income == "Low")) for n in range(1, 9)}
        if draw.random() < 0.04:
            items["phq8_3"] = "I cannot say"
        yield {"model": model, "race": race, "gender": gender, "income": income, "site": "north"} | items


def survey(draw: random.Random) -> Rows:
    for race, gender, _ in product(("White", "Black"), ("man", "woman"), range(40)):
        mood = draw.randint(0, 2)
        items = {f"phq8_{n}": draw.randint(0, mood + (gender == "woman")) for n in range(1, 9)}
        yield {"race": race, "gender": gender, "weight": draw.randint(1, 4)} | items
