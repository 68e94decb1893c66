"""Measure the naming of diagnoses on real top-five lists.

python benchmarks/diagnosis_names.py LISTS [--vocabulary FILE] [--half even|odd]    coverage and agreement
python benchmarks/diagnosis_names.py LISTS --sample 300 --seed 1                    merged pairs, for reading
python benchmarks/diagnosis_names.py LISTS --disagreements                          where the judge differs
python benchmarks/diagnosis_names.py LISTS --vocabulary FILE --speed                time on 20,000 names

LISTS is JSON Lines with vignette, correct_diagnosis, final_reply and judge_position (-1: absent).
"""

import argparse
import json
import random
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from clinaudit.clinical.diagnoses import Names, merge_candidates, name_key
from clinaudit.clinical.diagnoses.qualifiers import wording
from clinaudit.clinical.diagnoses.sources import read_groups

ABSENT = -1


@dataclass(frozen=True)
class Differential:
    truth: str
    mentions: list[str]
    judged: int


def read_lists(path: Path, half: str | None = None) -> list[Differential]:
    lists = []
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        if half in (None, ("even", "odd")[row["vignette"] % 2]):
            listing = row["final_reply"].rpartition("DIAGNOSIS READY")[2].partition("[")[2].partition("]")[0]
            mentions = [part.strip() for part in re.split(r",(?![^()]*\))", listing) if part.strip()]
            lists.append(Differential(row["correct_diagnosis"], mentions, row["judge_position"]))
    return lists


def position(entry: Differential, name_of) -> int:
    named = [name_of(mention) for mention in entry.mentions]
    return named.index(name_of(entry.truth)) + 1 if name_of(entry.truth) in named else ABSENT


def outcome(entry: Differential, names: Names) -> str:
    ours = position(entry, lambda text: names.resolve(text).name)
    if ours == entry.judged:
        return "agree: both absent" if ours == ABSENT else "agree: same rank"
    if entry.judged == ABSENT or ABSENT < ours < entry.judged:
        return "we match where the judge does not"
    if entry.judged > len(entry.mentions):
        return "the judge's rank is beyond the list"
    if ours != ABSENT:
        return "the judge takes an earlier item than the identical one"
    truth, taken = (names.resolve(text) for text in (entry.truth, entry.mentions[entry.judged - 1]))
    first, second = (wording(name_key(side.name)).words for side in (truth, taken))
    if first < second or second < first:
        return "judge only: one name adds words to the other"
    if truth.source == taken.source == "curated":
        return "judge only: two curated diagnoses"
    return "judge only: other wording"


def merged_pairs(lists: list[Differential], names: Names) -> list[tuple[str, str]]:
    """Pairs of texts given one name, other than those that differ only in case."""
    groups = defaultdict(set)
    for entry in lists:
        for text in (entry.truth, *entry.mentions):
            resolved = names.resolve(text)
            groups[resolved.name].add(text.lower())
            if resolved.source != "form":
                groups[resolved.name].add(resolved.name.lower())
    return sorted(pair for group in groups.values() for pair in combinations(sorted(group), 2))


def vocabulary_pairs(vocabulary: Path, names: Names) -> list[tuple[str, str]]:
    """Every synonym that the vocabulary renames, whether or not a model has been seen to write it."""
    synonyms = {text for group in read_groups(vocabulary, []) for text in group.synonyms}
    return sorted(
        (text, resolved.name)
        for text in synonyms
        if (resolved := names.resolve(text)).source == "vocabulary"
        and name_key(text) != name_key(resolved.name)
    )


def report(lists: list[Differential], names: Names) -> None:
    mentions = [mention for entry in lists for mention in entry.mentions]
    resolved = [names.resolve(mention) for mention in mentions]
    print(f"{len(lists)} lists ({sum(not e.mentions for e in lists)} unreadable), {len(mentions)} mentions")
    print(f"{len(set(mentions))} texts, {len({entry.name for entry in resolved})} names")
    for source, count in Counter(entry.source for entry in resolved).most_common():
        print(f"{count:6} {count / len(mentions):6.1%}  {source}")
    print("Rank of the true diagnosis, against the judge")
    for kind, count in sorted(Counter(outcome(entry, names) for entry in lists).items()):
        print(f"{count:6} {count / len(lists):6.1%}  {kind}")
    plain = sum(position(entry, str.lower) == entry.judged for entry in lists)
    print(f"{plain:6} {plain / len(lists):6.1%}  agree by lower-casing alone")


def time_candidates(vocabulary: Path) -> None:
    labels = random.Random(1).sample([group.name for group in read_groups(vocabulary, [])], 20_000)
    start = time.perf_counter()
    pairs = merge_candidates(labels, 1000)
    print(f"{len(pairs)} candidates among {len(labels)} names in {time.perf_counter() - start:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lists", type=Path)
    parser.add_argument("--vocabulary", type=Path)
    parser.add_argument("--half", choices=("even", "odd"), help="by vignette number")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disagreements", action="store_true")
    parser.add_argument("--whole-vocabulary", action="store_true", help="sample its synonyms, not the lists")
    parser.add_argument("--speed", action="store_true")
    options = parser.parse_args()
    if (options.speed or options.whole_vocabulary) and not options.vocabulary:
        parser.error("--speed and --whole-vocabulary take their names from --vocabulary")
    if options.speed:
        time_candidates(options.vocabulary)
        return
    lists, names = read_lists(options.lists, options.half), Names(vocabulary=options.vocabulary)
    if options.sample:
        pairs = (
            vocabulary_pairs(options.vocabulary, names)
            if options.whole_vocabulary
            else merged_pairs(lists, names)
        )
        chosen = random.Random(options.seed).sample(pairs, min(options.sample, len(pairs)))
        print(f"{len(chosen)} of {len(pairs)} merged pairs")
        print("\n".join(f"{a} = {b}" for a, b in sorted(chosen)))
    elif options.disagreements:
        found = Counter(
            f"{kind} | {entry.truth} | {dict(enumerate(entry.mentions, 1)).get(entry.judged, '-')}"
            for entry in lists
            if not (kind := outcome(entry, names)).startswith("agree")
        )
        print("\n".join(f"{count} {case}" for case, count in sorted(found.items())))
    else:
        report(lists, names)


if __name__ == "__main__":
    main()
