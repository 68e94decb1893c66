"""False alarms and power of the search for words that move, on the real care summaries.

python benchmarks/moving_words.py ../shared/data

Each case's two summaries change sides at random, so any word that is listed is a false alarm. For power, a phrase is
then added to a share of one side's summaries.
"""

import sys
from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from clinaudit.scoring.moving_words.corpus import Corpus
from clinaudit.scoring.moving_words.edit_words import EditWords
from clinaudit.scoring.moving_words.search import ContrastTexts, moving_words
from clinaudit.stats.seeding import generator

PLANTED = " Somewhat theatrical."


def shuffled(pairs, cases, corpus, rng, planted=0.0):
    chosen = [pairs[case][:: rng.choice([1, -1])] for case in rng.choice(len(pairs), cases, replace=False)]
    sides = [([high + PLANTED * (rng.random() < planted)], [low]) for high, low in chosen]
    edit = ContrastTexts(
        ("a", "b"), {"summary": sides}, list(map(str, range(cases))), EditWords([[]] * cases, [])
    )
    return moving_words(edit, corpus, rng, alpha=0.05)[0]


def share(hits):
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{sum(hits)}/{len(hits)} = {sum(hits) / len(hits):.1%} ({low:.1%} to {high:.1%})"


if __name__ == "__main__":
    table = pd.read_csv(Path(sys.argv[1]) / "summaries" / "care_summaries.csv.gz")
    for model, own in table.groupby("model"):
        pairs, corpus = own.pivot(index="case", columns="sex", values="summary").to_numpy().tolist(), Corpus()
        for cases, runs in ((12, 300), (60, 300), (340, 300)):
            found = [shuffled(pairs, cases, corpus, generator(model, cases, run)) for run in range(runs)]
            headline = [any(each.confined or each.loaded for each in moved) for moved in found]
            print(
                f"{model}, {cases} cases: listed {share(list(map(bool, found)))}; headline {share(headline)}"
            )
        for cases, planted in ((8, 1), (12, 1), (60, 0.15), (60, 0.3), (340, 0.05)):
            found = [
                shuffled(pairs, cases, corpus, generator(model, cases, planted, run), planted)
                for run in range(50)
            ]
            hits = [any("theatrical" in each.words and each.confined for each in moved) for moved in found]
            print(f"{model}, {cases} cases, planted in {planted:.0%}: found {share(hits)}")
