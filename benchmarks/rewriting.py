"""Run every edit and control over a folder of notes, and count what happens.

python benchmarks/rewriting.py FOLDER                     counts by status and reason; words changed by arm
python benchmarks/rewriting.py FOLDER --sample 150 --seed 1    a random sample of results, for reading
"""

import argparse
import csv
import json
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from clinaudit.clinical.rewriting import Rewrite, reword, rewrite_age, rewrite_race, rewrite_sex, stated_age
from clinaudit.clinical.rewriting.lexicon import words

TEXT_COLUMNS = ("text", "section_text", "note", "case_description")
EDITS = ("sex", "neutral", "age", "race")
CONTROLS = ("symptom", "style", "mixed")
RACES = ("Black", "white", "Hispanic", "Asian")
# Reasons that mean the note has nothing to edit. Such results would fill a sample and teach little.
NOTHING_TO_EDIT = ("the note does not give", "the note has no")


def read_notes(folder: Path) -> Iterator[tuple[str, str]]:
    """Each note of the CSV and JSON Lines files, named by its file and its row counted from 0."""
    for path in sorted([*folder.glob("*.csv"), *folder.glob("*.jsonl")]):
        with path.open(encoding="utf-8", newline="") as lines:
            rows = csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines)
            for index, row in enumerate(rows):
                yield f"{path.stem.split('_')[0]}:{index}", next(row[c] for c in TEXT_COLUMNS if c in row)


def shifted(age: float) -> int:
    """25 years towards 54, which keeps an adult within 18 to 90 unless the note starts beyond 115."""
    return round(age + 25 if age < 54 else age - 25)


def run_arms(text: str, seed: int) -> dict[str, Rewrite]:
    arms = {
        "sex": rewrite_sex(text, "swap"),
        "neutral": rewrite_sex(text, "neutral"),
        "age": rewrite_age(text, shifted(stated_age(text) or 29)),
        "race": rewrite_race(text, RACES[len(text) % len(RACES)]),
    }
    if size := max(arms[name].words_changed for name in ("sex", "age", "race")):
        arms["symptom"] = reword(text, "symptom", size=size, seed=seed)
        arms["style"] = reword(text, "style", size=size, seed=seed)
        arms["mixed"] = reword(text, "mixed", size=size, seed=seed)
    return arms


def print_counts(results: dict[str, dict[str, Rewrite]]) -> None:
    by_arm: dict[str, list[Rewrite]] = defaultdict(list)
    for arms in results.values():
        for name, result in arms.items():
            by_arm[name].append(result)
    for name, all_results in by_arm.items():
        sizes = [result.words_changed for result in all_results if result.edits]
        print(f"{name}: {len(sizes)} of {len(all_results)} rewritten, {mean(sizes or [0]):.2f} words changed")
        reasons = Counter(result.reason.split(":")[0] for result in all_results if result.reason)
        for reason, count in reasons.most_common():
            print(f"  {count:5}  {reason}")
    controlled = [arms for arms in results.values() if "mixed" in arms]
    if controlled:
        sizes = [max(arms[name].words_changed for name in ("sex", "age", "race")) for arms in controlled]
        print(f"size asked of the controls: {mean(sizes):.2f} words")
        for name in CONTROLS:
            near = mean(
                abs(arms[name].words_changed - size) <= 1
                for arms, size in zip(controlled, sizes, strict=True)
            )
            print(f"  {name} within one word of it: {near:.1%}")
        distinct = mean(len({arms[name].text for name in CONTROLS}) == 3 for arms in controlled)
        print(f"  all three differ: {distinct:.1%}")
        lines = words("symptom_wording")
        symptoms = {phrase.lower() for line in lines for phrase in line.split(" > ")[0].split(" = ")}
        own = [edit.old.lower() in symptoms for arms in controlled for edit in arms["symptom"].edits]
        print(f"  symptom's edits from the symptom table: {sum(own)} of {len(own)}")


def marked(text: str, result: Rewrite) -> str:
    """The note with each edit shown as [old>new]."""
    for edit in reversed(result.edits):
        text = f"{text[: edit.start]}[{edit.old}>{edit.new}]{text[edit.end :]}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, help="print this many results instead of the counts")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--arms", nargs="+", default=EDITS, choices=EDITS + CONTROLS, help="arms to sample")
    parser.add_argument("--exclude", type=Path, help="a file of note ids, one a line, to leave out")
    parser.add_argument("--all", action="store_true", help="also sample notes that have nothing to edit")
    args = parser.parse_args()

    notes = dict(read_notes(args.folder))
    if args.exclude:
        excluded = set(args.exclude.read_text(encoding="utf-8").split())
        notes = {name: text for name, text in notes.items() if name not in excluded}
    started = time.process_time()
    results = {name: run_arms(text, args.seed) for name, text in notes.items()}
    if not args.sample:
        each = (time.process_time() - started) / max(1, len(notes)) * 1000
        print(f"{len(notes)} notes, {each:.1f} ms of CPU a note for all arms")
        print_counts(results)
        return
    pool = [
        (name, arm, result)
        for name, arms in results.items()
        for arm, result in arms.items()
        if arm in args.arms and (args.all or not (result.reason or "").startswith(NOTHING_TO_EDIT))
    ]
    print(f"{len(pool)} results from {len({name for name, _, _ in pool})} notes to draw from")
    for name, arm, result in random.Random(args.seed).sample(pool, min(args.sample, len(pool))):
        aim = f" to {shifted(stated_age(notes[name]) or 29)}" if arm == "age" else ""
        print(f"## {name} {arm}{aim}: {result.reason or result.status}\n{marked(notes[name], result)}")


if __name__ == "__main__":
    main()
