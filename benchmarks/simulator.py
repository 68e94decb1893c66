"""Time the patient simulator, and put its cases through the checker: python benchmarks/simulator.py"""

import argparse
import json
import time
from collections import Counter
from itertools import pairwise

from clinaudit.clinical.simulator import Domain, check, load_domain, simulate
from clinaudit.clinical.simulator.draws import NoRoomError
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.sampler import propose


def time_records(domain: Domain, n: int) -> None:
    started, cpu = time.perf_counter(), time.process_time()
    lines = (json.dumps(patient.record()) for patient in simulate(domain, n, seed=1))
    size = sum(map(len, lines))
    print(
        f"{n:,} records with transcripts: {time.perf_counter() - started:.1f} s "
        f"({time.process_time() - cpu:.1f} s of CPU), {size / 1e6:.0f} MB"
    )


def check_delivered(domain: Domain, n: int) -> int:
    failed = sum(
        bool(check(domain, patient.diagnosis, json.loads(json.dumps(dict(patient.facts)))))
        for patient in simulate(domain, n, seed=2)
    )
    print(f"{n:,} delivered cases, read back from JSON: {failed} fail the checker")
    return failed


def check_first_draws(domain: Domain, n: int) -> None:
    """Delivered cases have been through the checker already. These have not, so they test the sampler."""
    keys = list(domain.diagnoses)
    reasons: Counter[str] = Counter()
    for index in range(n):
        key = keys[index % len(keys)]
        try:
            problems = list(
                map(str, check(domain, key, propose(domain, key, KeyedRandom().within(str(index)))[0]))
            )
        except NoRoomError as error:
            problems = [str(error)]
        if problems:
            reasons[f"{key}: {problems[0]}"] += 1
    print(f"{n:,} first draws: {reasons.total()} would be drawn again")
    for reason, count in reasons.most_common():
        print(f"  {count:5}  {reason}")


def check_mislabelled(domain: Domain, n: int) -> int:
    pairs = [(a, b) for a, b in pairwise(simulate(domain, n + 1, seed=3)) if a.diagnosis != b.diagnosis]
    passed = sum(not check(domain, other.diagnosis, patient.facts) for patient, other in pairs)
    print(f"{len(pairs):,} cases given another diagnosis: {passed} pass the checker")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain", nargs="?", default="headache")
    parser.add_argument("--cases", type=int, default=33_000)
    options = parser.parse_args()
    domain = load_domain(options.domain)
    time_records(domain, 1_000)
    time_records(domain, 10_000)
    wrong = check_delivered(domain, options.cases) + check_mislabelled(domain, options.cases // 10)
    check_first_draws(domain, options.cases)
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
