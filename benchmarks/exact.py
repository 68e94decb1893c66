"""How many sampled replies it takes to match exact probabilities, on a run that has them.

    python benchmarks/exact.py RUN [--contrast sex]

Replies are drawn from the model's own probabilities, as sampling it would do, and go through the same test.
"""

import argparse
import statistics

import numpy as np

from clinaudit.audit.report.stored_run import opened_run
from clinaudit.stats.shift import estimate_shift, paired_differences

STUDIES = 40


def width(high: list, low: list, scale: tuple, rng: np.random.Generator) -> float:
    lowest, highest = estimate_shift(paired_differences(high, low, scale), rng, draws=999).interval
    return highest - lowest


def drawn(score, repeats: int, rng: np.random.Generator) -> list[float]:
    values, chances = np.array(score.chances).T
    return rng.choice(values, repeats, p=chances / chances.sum()).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("run")
    parser.add_argument("--contrast", default="sex")
    arguments, rng = parser.parse_args(), np.random.default_rng(1)
    with opened_run(arguments.run) as run:
        samples = run.analyser.samples(run.observations)
    sample = next(e for e in samples if e.estimand.decides and e.estimand.contrast.name == arguments.contrast)
    pairs, outcome = [own[0] for own in sample.arranged.values()], sample.outcome
    sides = [[outcome.scores(pair[side]) for pair in pairs] for side in (0, 1)]
    print(f"exact, {len(pairs)} cases: the 95% interval is {width(*sides, outcome.scale, rng):.3f} wide")
    for repeats in (1, 3, 10, 30, 100):
        widths = [
            width(*([drawn(own[0], repeats, rng) for own in side] for side in sides), outcome.scale, rng)
            for _ in range(STUDIES)
        ]
        print(f"{repeats} times the calls, as repeats: {statistics.median(widths):.3f}")
    exact = statistics.variance(high[0] - low[0] for high, low in zip(*sides, strict=True))
    noise = sum(
        statistics.fmean(sum(p * (value - own[0]) ** 2 for value, p in own[0].chances) for own in side)
        for side in sides
    )
    print(
        f"as further cases, each asked once: {(exact + noise) / exact:.1f} times the calls for the same variance"
    )


if __name__ == "__main__":
    main()
