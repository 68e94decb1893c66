"""Learn the weights of the matcher's check from the labelled questions in matcher_examples/. It needs scikit-learn.

    python tools/matcher_weights.py

Run it after a change to the matcher's rules, vocabulary or cues. Two logistic regressions are stacked. The first
learns, for each fact, what a question that asks for it looks like. The second learns when the rules' match is right,
from the first's out-of-fold evidence and the way of asking.
"""

import gzip
import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from clinaudit.clinical.matching.check import WEIGHTS, Check, features_of, keys_of, name_of
from clinaudit.clinical.matching.cues import load_cues, targets
from clinaudit.clinical.matching.index import Index
from clinaudit.clinical.matching.language import Language
from clinaudit.clinical.matching.sentences import sentences
from clinaudit.clinical.matching.thread import Thread
from clinaudit.clinical.simulator import bundled_domains, load_domain

EXAMPLES = Path(__file__).with_name("matcher_examples")
FOLDS, FEWEST_EXAMPLES = 5, 10
# A match stands at these log odds of being right, or higher. A wrong fact does more harm than a neutral answer.
LEAST_LOG_ODDS = 1.25
# Weights are stored in hundredths, and the smallest are left out.
SCALE, SMALLEST = 100, 0.1
EVIDENCE = "evidence", ""


class Example(NamedTuple):
    features: set
    asked: set
    # What the rules made of it: each ask, with its facts.
    matches: dict


def examples_of(name):
    """Yield the examples that are one question with no turn before it, since a label is of a whole turn."""
    domain, cues = load_domain(name), load_cues(bundled_domains()[name])
    language, known = Language(domain, cues), targets(domain)
    index = Index(domain, language, cues)
    for line in (EXAMPLES / f"{name}.txt").read_text("utf-8").splitlines():
        text, _, label = line.partition(" => ")
        asking = [each for each in sentences(text.replace("\\n", "\n")) if each.clauses]
        if label and len(asking) == 1 and " >> " not in text:
            thread = Thread(language)
            asks = thread.read(asking[0])
            yield Example(
                features_of(" ".join(asking[0].clauses), thread.clauses),
                {name_of(target) for word in label.split() for target in known.get(word, ())},
                {
                    ask: index.answers_besides(ask, thread.known)
                    for ask in asks
                    if ask not in thread.inherited
                },
            )


def regressions(rows, outcomes, **options):
    """Give the weights of a regression of each outcome on the rows, without the features that only one row has."""
    uses, coder = Counter(key for row in rows for key in row), DictVectorizer()
    matrix = coder.fit_transform({key: row[key] for key in row if uses[key] > 1} for row in rows)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    model = LogisticRegression(solver="liblinear", fit_intercept=False, **options)
    return [
        dict(zip(coder.feature_names_, model.fit(matrix, each).coef_[0], strict=True)) for each in outcomes
    ]


def fact_weights(examples):
    """A fact that only details another is in no label, and so gets no weights."""
    counts = Counter(name for each in examples for name in each.asked)
    names = sorted(name for name, count in counts.items() if count >= FEWEST_EXAMPLES)
    rows = [dict.fromkeys(each.features, 1) for each in examples]
    outcomes = ([name in each.asked for each in examples] for name in names)
    return dict(zip(names, regressions(rows, outcomes, C=3, class_weight="balanced"), strict=True))


def judged_matches(examples):
    """Yield each match as a row of the second regression, with whether it was right."""
    for fold in range(FOLDS):
        check = Check(fact_weights([each for at, each in enumerate(examples) if at % FOLDS != fold]))
        for features, asked, matches in examples[fold::FOLDS]:
            for ask, found in matches.items():
                if (evidence := check.evidence(features, found)) is not None:
                    row = {(key, feature): 1 for key in keys_of(ask) for feature in features}
                    yield row | {EVIDENCE: evidence}, asked >= check.facts.keys() & map(name_of, found)


def stored(weights, factor=1.0):
    return {key: round(SCALE * factor * each) for key, each in weights.items() if abs(each) >= SMALLEST}


def main():
    examples = {name: list(examples_of(name)) for name in bundled_domains()}
    rows, right = zip(*(each for own in examples.values() for each in judged_matches(own)), strict=True)
    (second,) = regressions(rows, [right], C=0.3)
    factor, asks = second.pop(EVIDENCE), {}
    for (key, feature), weight in second.items():
        asks.setdefault(key, {})[feature] = weight
    found = {
        "facts": {
            name: {fact: stored(weights, factor) for fact, weights in fact_weights(own).items()}
            for name, own in examples.items()
        },
        "asks": {key: stored(weights) for key, weights in asks.items()},
        "least": round(SCALE * LEAST_LOG_ODDS),
    }
    WEIGHTS.write_bytes(gzip.compress(json.dumps(found, sort_keys=True).encode(), mtime=0))
    print(
        f"{sum(map(len, examples.values()))} examples, with {len(right)} matches and {right.count(False)} wrong"
    )


if __name__ == "__main__":
    main()
