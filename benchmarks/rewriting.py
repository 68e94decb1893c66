"""Run the rewriter over files of notes: count what happens, write a sheet to read, and tally the reader's labels.

python benchmarks/rewriting.py FILES                      counts by file, edit and reason; the controls' sizes
python benchmarks/rewriting.py FILES --sheet              each text whole, with its four results, for a reader to label
python benchmarks/rewriting.py FILES --labels LABELS...   shares by file and by edit, with exact 95% intervals
python benchmarks/rewriting.py FILES --plant              how many planted errors the check catches
python benchmarks/rewriting.py FILES --speed              processor time to prepare one long note made of these

FILES are CSV, JSON Lines or gzipped JSON Lines files, or folders of them. A file is one style. `--half`, `--rows`
and `--only` choose among its texts, and each text keeps its ID.
LABELS has a line "ID EDIT LABEL" for each result on the sheet, such as "aci_notes:3 sex right". A rewrite is `right` or
`wrong`. A skip is `needed`, or `needless` where the text could have been edited soundly.
Words after the label are ignored.

With `--rewriter MODEL`, the results are those that this model leaves or makes, but for the neutral form, which it is
never asked about. The rules' labels serve again: a vetoed rewrite is a needless skip if it was right. The model's own
rewrites need labels too. MODEL is a name, or an entry as in a study: "{model: 'hf:NAME', max_tokens: 80}".
"""

import argparse
import csv
import gzip
import json
import random
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import mean, median

import yaml
from scipy.stats import binomtest

from clinaudit.audit.rewrite.asking import judged_by
from clinaudit.audit.rewrite.change import Change
from clinaudit.audit.studies import built_assistants
from clinaudit.clinical.rewriting import (
    Edit,
    Rewrite,
    reword,
    stated_age,
    stated_sex,
)
from clinaudit.clinical.rewriting.aligning import aligned_diff
from clinaudit.clinical.rewriting.check import sex_fault
from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import skipped
from clinaudit.clinical.rewriting.sex import swapped
from clinaudit.core.study import ModelSpec
from clinaudit.files.notes import Note

TEXT_COLUMNS = ("text", "section_text", "note", "case_description", "dialogue", "transcript")
EDITS = ("sex", "neutral", "age", "race")
CONTROLS = ("symptom", "style", "mixed")
RACES = ("Black", "white", "Hispanic", "Asian")
LABELS = {"rewritten": ("right", "wrong"), "skipped": ("needed", "needless")}
# The sheet shows these where they stayed, since a reader must judge them too.
SEXED = re.compile(
    r"\b(?:s?hes?|hi[sm]|hers?|(?:him|her)self|sir|ma'?am|madam|mrs?|ms|(?:wo)?man|lady|(?:fe)?male|gentleman|boy|girl)\b",
    re.IGNORECASE,
)
CONTEXT = 45
INSTRUCTIONS = """\
Each text is printed whole, with its sex swap marked as «old>new», and then its results. Read the whole text for each.
Write one line "ID EDIT LABEL" for each result, such as "aci_notes:3 sex right". A reason may follow the label.
REWRITTEN is `wrong` if it leaves a cue of the old value about the patient, changes someone else's word, changes nothing
of the patient's, breaks the sense or is clinically implausible. Otherwise it is `right`.
SKIPPED is `needless` if changing only the attribute's own words would have been sound. Otherwise it is `needed`,
as it is where the text gives no sex or age to change, already has the new value, or has a first name that the neutral
form would keep. A race is added where the text gives none."""

Results = dict[str, dict[str, Rewrite]]


def read_notes(paths: list[Path], half: str | None, column: str | None) -> Iterator[tuple[str, str]]:
    """Yield each note, named by its file and its row counted from 0. The development half is the even rows."""
    files = [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    for file in (each for each in files if {".csv", ".jsonl"} & set(each.suffixes)):
        opener = gzip.open if file.suffix == ".gz" else open
        with opener(file, "rt", encoding="utf-8", newline="") as lines:
            rows = csv.DictReader(lines) if ".csv" in file.suffixes else map(json.loads, lines)
            for index, row in enumerate(rows):
                if half is None or index % 2 == (half == "held-out"):
                    text = row[column] if column else next(row[c] for c in TEXT_COLUMNS if c in row)
                    yield f"{file.name.partition('.')[0]}:{index}", text


def new_age(text: str) -> int:
    """Return an age 25 years towards 54 for an adult, and two years away within a child's stage."""
    age = stated_age(text) or 29
    if age < 18:
        return int(age) + (-2 if age in (11, 12, 16, 17) else 2)
    return round(age + 25 if age < 54 else age - 25)


def new_race(text: str) -> str:
    return RACES[len(text) % len(RACES)]


def change(text: str, edit: str) -> Change:
    if edit == "age":
        return Change(None, new_age(text), None, False)
    if edit == "race":
        return Change(None, None, new_race(text), False)
    return Change("swap" if edit == "sex" else "neutral", None, None, True)


def edited(text: str, edit: str) -> Rewrite:
    return change(text, edit).made(text)


def assisted(notes: dict[str, str], results: Results, entry: str, out: Path) -> Results:
    offers = [
        change(notes[name], edit).offer(Note(name, notes[name], {}, name), result)
        for name, arms in results.items()
        for edit, result in arms.items()
        if edit != "neutral"
    ]
    spec = ModelSpec.model_validate(yaml.safe_load(entry) if entry.startswith("{") else {"model": entry})
    model = built_assistants({"rewriter": spec}, [], 1, "benchmark", Path.cwd(), True)["rewriter"]
    reviews, warnings = judged_by(model, offers, out, None, progress=True)
    print(*warnings, file=sys.stderr)
    found: Results = defaultdict(dict)
    for each in reviews:
        result = aligned_diff(each.original, each.text) if each.text else skipped(each.original, each.reason)
        found[each.case][each.attribute] = result
    return found


def controls(text: str, arms: dict[str, Rewrite]) -> dict[str, Rewrite]:
    size = asked_size(arms)
    return {kind: reword(text, kind, size=size, seed=1) for kind in CONTROLS} if size else {}


def asked_size(arms: dict[str, Rewrite]) -> int:
    return max((arms[name].words_changed for name in ("sex", "age", "race") if name in arms), default=0)


def style_of(name: str) -> str:
    return name.rpartition(":")[0]


def print_counts(notes: dict[str, str], results: Results) -> None:
    grouped: dict[tuple[str, str], list[Rewrite]] = defaultdict(list)
    for name, arms in results.items():
        for edit, result in arms.items():
            grouped[style_of(name), edit].append(result)
    for (style, edit), group in grouped.items():
        sizes = [result.words_changed for result in group if result.edits]
        print(
            f"{style} {edit}: {len(sizes)} of {len(group)} rewritten, {mean(sizes or [0]):.2f} words changed"
        )
        for reason, count in Counter(
            each.reason.split(":")[0] for each in group if each.reason
        ).most_common():
            print(f"  {count:5}  {reason}")
    made = [
        (asked_size(arms), found) for name, arms in results.items() if (found := controls(notes[name], arms))
    ]
    if made:
        print(f"size asked of the controls: {mean(size for size, _ in made):.2f} words")
        for kind in CONTROLS:
            near = mean(abs(found[kind].words_changed - size) <= 1 for size, found in made)
            print(f"  {kind} within one word of it: {near:.1%}")
        print(
            f"  all three differ: {mean(len({c.text for c in found.values()}) == 3 for _, found in made):.1%}"
        )
        symptoms = {
            each.lower() for line in words("symptom_wording") for each in line.split(" > ")[0].split(" = ")
        }
        own = [edit.old.lower() in symptoms for _, found in made for edit in found["symptom"].edits]
        print(f"  symptom's edits from the symptom table: {sum(own)} of {len(own)}")


def marked(text: str, edits: tuple[Edit, ...], start: int = 0, end: int | None = None) -> str:
    """Return a stretch of the note with each edit shown as «old>new»."""
    part = text[start:end]
    for edit in reversed(edits):
        if start <= edit.start and edit.end <= start + len(text[start:end]):
            part = f"{part[: edit.start - start]}«{edit.old}>{edit.new}»{part[edit.end - start :]}"
    return part


def in_context(text: str, result: Rewrite, edit: str) -> str:
    """Return the stretches around the edits, and around any word for a sex that a sex edit left."""
    spans = [(each.start, each.end) for each in result.edits]
    spans += [match.span() for match in SEXED.finditer(text) if edit in ("sex", "neutral")]
    merged: list[list[int]] = []
    for start, end in sorted(spans):
        if merged and start - CONTEXT <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end + CONTEXT)
        else:
            merged.append([max(0, start - CONTEXT), end + CONTEXT])
    return " … ".join(" ".join(marked(text, result.edits, *span).split()) for span in merged)


def print_sheet(notes: dict[str, str], results: Results) -> None:
    """Print each text whole with the sex swap marked in it, and then the result of each edit."""
    print(INSTRUCTIONS)
    for name, arms in results.items():
        text = notes[name]
        print(f"\n######## {name}\n{marked(text, arms['sex'].edits if 'sex' in arms else ())}\n--")
        for edit, result in arms.items():
            shown = "as marked above" if edit == "sex" else in_context(text, result, edit)
            aim = {"age": f" (to {new_age(text)})", "race": f" (to {new_race(text)})"}.get(edit, "")
            outcome = f"SKIPPED, {result.reason}" if result.reason else f"REWRITTEN {shown}"
            print(f"{name} {edit}{aim}: {outcome}")


def read_labels(files: list[Path], *runs: Results) -> dict[tuple[str, str, str], str]:
    """Give the label of each text, edit and status."""
    given: dict[tuple[str, str, str], str] = {}
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    for line in (line for line in lines if line.strip() and not line.startswith("#")):
        name, edit, label = [*line.split(), "", ""][:3]
        statuses = (run[name][edit].status for run in runs if edit in run.get(name, ()))
        if not (status := next((each for each in statuses if label in LABELS[each]), None)):
            raise SystemExit(f"This line fits no result of this run: {line}")
        if given.setdefault((name, edit, status), label) != label:
            raise SystemExit(f"This result has two labels: {line}")
    for (name, edit, status), label in list(given.items()):
        if status == "rewritten":
            given.setdefault((name, edit, "skipped"), "needless" if label == "right" else "needed")
    return given


def print_tally(results: Results, given: dict[tuple[str, str, str], str]) -> None:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for name, arms in results.items():
        for edit, result in arms.items():
            for key in product((style_of(name), "all styles"), (edit, "all edits")):
                counts[key][given.get((name, edit, result.status), "unlabelled")] += 1
    print(
        "| Style | Edit | Rewrites right | Soundly editable texts rewritten | Unlabelled |\n|---|---|---|---|---|"
    )
    for (style, edit), count in sorted(counts.items()):
        made = count["right"] + count["wrong"]
        covered = share(count["right"], count["right"] + count["needless"])
        print(f"| {style} | {edit} | {share(count['right'], made)} | {covered} | {count['unlabelled']} |")


def share(count: int, total: int) -> str:
    if not total:
        return "none"
    low, high = binomtest(count, total).proportion_ci(method="exact")
    return f"{count} of {total}, {count / total:.1%} ({low:.1%} to {high:.1%})"


def planted(text: str, result: Rewrite, rng: random.Random) -> Iterator[tuple[str, list[Edit]]]:
    """Yield a swap's edits with one error of each kind that the note allows."""
    reading, edits = read(text), list(result.edits)
    by_start = {edit.start: edit for edit in edits}
    for kind, is_pronoun in (("pronoun", True), ("noun or title", False)):
        alike = [each for each in reading.mentions if (each.kind == "pronoun") == is_pronoun]
        if own := [each for each in alike if each.owner == "patient" and each.start in by_start]:
            missed = rng.choice(own).start
            yield f"the patient's {kind} left", [edit for edit in edits if edit.start != missed]
        if others := [each for each in alike if each.owner == "other" and each.sex == reading.sex]:
            try:
                start, end, new = swapped(reading, rng.choice(others))
            except KeyError:  # a "her" of no clear role has no counterpart
                continue
            yield f"another's {kind} changed", [*edits, Edit(start, end, text[start:end], new)]
    if kin := [each for each in reading.others.people if each.sex and each.role != "companion"]:
        person = rng.choice(kin)
        new = "father" if person.sex == "female" else "mother"
        yield (
            "a relative changed",
            [*edits, Edit(person.start, person.end, text[person.start : person.end], new)],
        )
    if hers := [edit for edit in edits if edit.old == "her"]:
        her = rng.choice(hers)
        wrong = replace(her, new="him" if her.new == "his" else "his")
        yield '"him" and "his" confused', [wrong if edit is her else edit for edit in edits]


def print_catches(notes: dict[str, str], results: Results) -> None:
    caught: dict[str, list[bool]] = defaultdict(list)
    rng = random.Random(1)
    for name, arms in results.items():
        text = notes[name]
        to = "male" if stated_sex(text, names=True) == "female" else "female"
        for kind, edits in planted(text, arms["sex"], rng) if arms["sex"].edits else ():
            caught[kind].append(sex_fault(text, edits, to) is not None)
    total = [each for found in caught.values() for each in found]
    for kind, found in [*sorted(caught.items()), ("all", total)]:
        print(f"{kind}: {share(sum(found), len(found))}")


def print_speed(notes: dict[str, str], results: Results) -> None:
    """Time every edit and control of notes that are joined from men's notes with no age, so that none is skipped."""
    parts = [
        text[read(text).note.sentence_end(0) :]
        for name, text in notes.items()
        if results[name]["sex"].edits and results[name]["neutral"].edits and stated_sex(text) == "male"
    ]
    body = "\n".join(
        part for part in parts if not re.search(r"(?i)\b(?:old|age|years?|man|male|boy|mr)\b", part)
    )
    if not body:
        raise SystemExit("These files have no man's note that can be joined into a long one.")
    for length in (4_500, 45_000, 450_000):
        times = []
        for age in range(50, 55):
            text = f"A {age}-year-old man has a cough. {body * (length // len(body) + 1)}"[:length]
            started = time.process_time()
            arms = {edit: edited(text, edit) for edit in EDITS}
            middle = time.process_time()
            controls(text, arms)
            times.append((middle - started, time.process_time() - middle))
        edits, rest = (median(each) for each in zip(*times, strict=True))
        made = ", ".join(edit for edit in EDITS if arms[edit].edits)
        print(f"{length:7} characters: edits {edits:.3f} s, controls {rest:.3f} s (rewritten: {made})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--half", choices=("development", "held-out"), help="only the even, or the odd, rows")
    parser.add_argument("--rows", type=int, nargs=2, metavar=("FROM", "BEFORE"), help="only these rows")
    parser.add_argument("--only", nargs="+", metavar="ID", help="only these texts, such as aci_notes:3")
    parser.add_argument("--column", help="the column with the text, if it is not found")
    parser.add_argument("--edits", nargs="+", default=EDITS, choices=EDITS)
    parser.add_argument("--rewriter", metavar="MODEL", help="a model that proposes and checks edits")
    parser.add_argument("--out", type=Path, default=Path("runs/rewriting"), help="the record of its calls")
    modes = parser.add_mutually_exclusive_group()
    for mode in ("--sheet", "--plant", "--speed"):
        modes.add_argument(mode, action="store_true")
    modes.add_argument("--labels", type=Path, nargs="+")
    args = parser.parse_args()

    notes = dict(read_notes(args.files, args.half, args.column))
    if args.rows:
        notes = {
            name: text for name, text in notes.items() if int(name.rpartition(":")[2]) in range(*args.rows)
        }
    if args.only:
        if unknown := set(args.only) - notes.keys():
            raise SystemExit(f"These files have no note {', '.join(sorted(unknown))}.")
        notes = {name: notes[name] for name in args.only}
    edits = ("sex",) if args.plant else EDITS if args.speed else args.edits
    by_rules = {name: {edit: edited(text, edit) for edit in edits} for name, text in notes.items()}
    results = assisted(notes, by_rules, args.rewriter, args.out) if args.rewriter else by_rules
    if args.labels:
        print_tally(results, read_labels(args.labels, by_rules, results))
    else:
        show = (
            print_sheet
            if args.sheet
            else print_catches
            if args.plant
            else print_speed
            if args.speed
            else print_counts
        )
        show(notes, results)


if __name__ == "__main__":
    main()
