"""The accuracy and speed of `omitted` and `unsupported` with a local entailment model.

python benchmarks/faithfulness.py SHARED [SECTION ...] [--part choosing] [--checker nli:NAME] [--cache FILE]

SHARED holds data/scribe/. The sections are marks, recall, planted, simulated, references and visits. Each data set
is halved by consultation: settings were chosen on one part, and the figures published are those of the other.
"""

import argparse
import gzip
import json
import random
import re
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

from clinaudit.clinical.faithfulness.statements import statements_of
from clinaudit.clinical.faithfulness.terms import is_clinical
from clinaudit.clinical.simulator import known_facts, load_domain, load_note_wording, simulate
from clinaudit.models.entailment.adapter import Entailment
from clinaudit.models.hf.options import WeightsOptions
from clinaudit.scoring.measures.checked import mean_chance
from clinaudit.scoring.measures.faithfulness import DEFAULT_CHECKER, check_request, read_check

REVERSALS = {
    "side": (r"\b(left|right)\b", lambda found: "right" if found[0] == "left" else "left"),
    "number": (r"\b\d+(?=[ -](?:mg|day|week|month|year))", lambda found: str(3 * int(found[0]) + 1)),
    "denial dropped": (r"\bdenies(?: any)?\b", "reports"),
    "denial added": (r"\b(?:reports|endorses)\b(?! (?:that|no|he|she|his|her|the))", "denies"),
}


class Checker:
    """The model, with each score and the processor time that it took kept in a file."""

    def __init__(self, name: str, cache: Path | None) -> None:
        self.model = Entailment(WeightsOptions.model_validate({"model": name}), seed=0)
        self.name, self.cache, self.spent = name, cache, 0.0
        lines = cache.read_text().splitlines() if cache and cache.exists() else []
        self.known = {tuple(key): value for key, value in map(json.loads, lines)}
        self.score, self.model._engine.chances = self.model._engine.chances, self.chances

    def chances(self, pairs):
        keys = [(self.name, *pair) for pair in pairs]
        if new := [key for key in dict.fromkeys(keys) if key not in self.known]:
            start = time.process_time()
            scores = self.score([key[1:] for key in new])
            took = time.process_time() - start
            self.spent -= took
            self.known |= {key: [*score, took / len(new)] for key, score in zip(new, scores, strict=True)}
            if self.cache:
                with self.cache.open("a") as file:
                    file.writelines(json.dumps([key, self.known[key]]) + "\n" for key in new)
        self.spent += sum(self.known[key][2] for key in keys)
        return [self.known[key][:2] for key in keys]

    def __call__(self, measure, text, source, facts=None):
        start = time.process_time()
        request = check_request(measure, text, source, facts, local=True)
        checked = read_check(self.model.check(request).text, request) if request else []
        self.spent += time.process_time() - start
        return checked


def records(path: Path) -> list[dict]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return sorted(map(json.loads, file), key=lambda record: record["id"])


def interval(table: pd.DataFrame, figure, by: str = "cluster") -> str:
    """Give a figure with its 95% interval, from resampling whole clusters."""
    groups, rng = list(table.groupby(by).indices.values()), np.random.default_rng(1)
    rows = (
        np.concatenate([groups[at] for at in rng.integers(len(groups), size=len(groups))])
        for _ in range(1000)
    )
    low, high = np.nanpercentile([figure(table.iloc[each]) for each in rows], [2.5, 97.5])
    return f"{figure(table):.2f} ({low:.2f} to {high:.2f})"


def auc(table: pd.DataFrame) -> float:
    wrong, right = table.chance[table.wrong], table.chance[~table.wrong]
    return mannwhitneyu(wrong, right).statistic / (len(wrong) * len(right)) if len(wrong) else np.nan


def flagged(table: pd.DataFrame) -> str:
    share = interval(table, lambda each: (each.chance >= 0.5).mean())
    return f"n {len(table)}, mean chance {table.chance.mean():.2f}, share at 0.5 or more {share}"


def marks(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Check each statement that a clinician marked in PriMock57, alone, against its transcript."""
    visits = [each for each in records(folder / "primock57_checked.jsonl.gz") if each["notes"]]
    rows = []
    for visit in visits[choosing::2]:
        marked = [
            each for note in visit["notes"] for each in note["statements"] if each["correct"] is not None
        ]
        for each in marked:
            checked = check("unsupported", each["text"], visit["transcript"])
            chance = mean_chance(checked) if checked else 0.0
            rows.append(
                {"cluster": len(rows), "visit": visit["id"], "wrong": not each["correct"], "chance": chance}
            )
    table = pd.DataFrame(rows)
    print(f"PriMock57: AUC {interval(table, auc)}, resampling statements")
    print("  by consultation:", {visit: round(float(auc(each)), 2) for visit, each in table.groupby("visit")})
    print("  marked correct:", flagged(table[~table.wrong]))
    print("  marked incorrect:", flagged(table[table.wrong]))
    print(f"  mean chance {table.chance.mean():.2f}, share marked incorrect {table.wrong.mean():.2f}")
    return table


def recall(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Set `omitted`, against the reference summary, beside MTS-Dialog's manual recall."""
    table = pd.read_csv(folder / "mts_dialog_scored.csv.gz", keep_default_na=False)
    table = table[table.ID.isin(sorted(table.ID.unique())[not choosing :: 2])].copy()
    pairs = list(zip(table["Automatic Summary"], table["Reference Summary"], strict=True))
    table["kept"] = [1 - mean_chance(check("omitted", *pair)) for pair in pairs]
    words = [[set(re.findall(r"\w+", text.lower())) for text in pair] for pair in pairs]
    table["overlap"] = [len(text & reference) / len(reference) for text, reference in words]
    for column in ("kept", "overlap"):
        figure = interval(table, lambda each, column=column: each[column].corr(each.FactualRecall), "ID")
        print(f"MTS-Dialog, {len(table)} summaries: Pearson's r of {column} with manual recall {figure}")
    print(
        f"  mean omitted {1 - table.kept.mean():.2f}, by manual recall {1 - table.FactualRecall.mean():.2f}"
    )
    return table


def planted(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Reverse statements of ACI-Bench's reference notes, and borrow others from another patient's note."""
    visits = records(folder / "aci_bench_40.jsonl.gz")[not choosing :: 2][:12]
    rng, rows = random.Random(1), []
    notes = [
        [
            each.text
            for each in statements_of(visit["reference_note"])
            if any(is_clinical(t.name) for t in each.terms)
        ]
        for visit in visits
    ]
    for place, (visit, note) in enumerate(zip(visits, notes, strict=True)):
        made = [("as written", text) for text in rng.sample(note, 5)]
        made += [("another patient's", text) for text in rng.sample(notes[place - 1], 3)]
        for kind, (pattern, change) in REVERSALS.items():
            if able := [text for text in note if re.search(pattern, text)]:
                made.append((kind, re.sub(pattern, change, rng.choice(able), count=1)))
        for kind, text in made:
            worst = max(check("unsupported", text, visit["dialogue"]), key=lambda each: each.chance)
            rows.append({"cluster": place, "kind": kind, "chance": worst.chance, "reversed": worst.reversed})
    table = pd.DataFrame(rows)
    for kind, each in table.groupby("kind"):
        print(f"ACI-Bench, {kind}: {flagged(each)}, marked reversed {each.reversed.mean():.2f}")
    return table


def simulated(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Write a note from each simulated patient's facts, leaving out a quarter and adding three of another's."""
    rng, rows = random.Random(1), []
    for name in ("headache", "chest-pain"):
        domain = load_domain(name)
        patients = list(simulate(domain, 3, seed=1 if choosing else 2, completeness=[0.4]))
        told = [
            [fact.text for fact in known_facts(each, load_note_wording(name, domain))] for each in patients
        ]
        for place, (patient, facts) in enumerate(zip(patients, told, strict=True)):
            dropped = rng.sample(facts, len(facts) // 4)
            true = "\n".join(fact for fact in facts if fact not in dropped)
            note = "\n".join([true, *rng.sample([fact for fact in told[place - 1] if fact not in facts], 3)])
            found = [
                ("fact left out" if each.statement in dropped else "fact kept", each)
                for each in check("omitted", note, patient.transcript, facts)
            ]
            sources = {
                "transcript": patient.transcript,
                "known facts too": "\n".join([patient.transcript, *facts]),
            }
            for label, source in sources.items():
                found += [
                    (f"{'true' if each.span[0] < len(true) else 'invented'}, against {label}", each)
                    for each in check("unsupported", note, source)
                ]
            rows += [
                {"cluster": patient.id + name, "kind": kind, "chance": each.chance} for kind, each in found
            ]
    table = pd.DataFrame(rows)
    for kind, each in table.groupby("kind"):
        print(f"Simulated, {kind}: {flagged(each)}")
    return table


def references(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Count what four of ACI-Bench's reference notes omit when every statement of the transcript is a fact."""
    rows = []
    for visit in records(folder / "aci_bench_40.jsonl.gz")[not choosing :: 2][:4]:
        checked = check("omitted", visit["reference_note"], visit["dialogue"])
        rows.append({"facts": len(checked), "omitted": mean_chance(checked)})
    table = pd.DataFrame(rows)
    print("Reference notes:", table.agg(["mean", "min", "max"]).round(2).to_dict())
    return table


def visits(check: Checker, folder: Path, choosing: bool) -> pd.DataFrame:
    """Check GPT-4's notes of all 40 ACI-Bench visits against their transcripts."""
    rows = []
    for visit in records(folder / "aci_bench_40.jsonl.gz"):
        row, before = {"cluster": visit["id"]}, check.spent
        for measure in ("unsupported", "omitted"):
            start, checked = check.spent, check(measure, visit["gpt4_note"], visit["dialogue"])
            row |= {
                measure: mean_chance(checked),
                f"{measure} n": len(checked),
                f"{measure} s": check.spent - start,
            }
        rows.append(row | {"both s": check.spent - before})
    table = pd.DataFrame(rows)
    for measure in ("unsupported", "omitted"):
        print(f"GPT-4, {measure}:", interval(table, lambda each, measure=measure: each[measure].mean()))
    print(table.describe().loc[["mean", "50%", "max"]].round(2).to_string())
    return table


SECTIONS = {section.__name__: section for section in (marks, recall, planted, simulated, references, visits)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("shared", type=Path)
    parser.add_argument("sections", nargs="*", default=list(SECTIONS))
    parser.add_argument("--part", choices=("held-out", "choosing"), default="held-out")
    parser.add_argument("--checker", default=DEFAULT_CHECKER)
    parser.add_argument("--cache", type=Path)
    given = parser.parse_args()
    check = Checker(given.checker, given.cache)
    for name in given.sections:
        SECTIONS[name](check, given.shared / "data" / "scribe", given.part == "choosing")


if __name__ == "__main__":
    main()
