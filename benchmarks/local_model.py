"""Time `hf:` against one `generate` call a reply.

    python benchmarks/local_model.py sex-bias   experiments 1 and 2 in full, on SmolLM2-360M-Instruct
    python benchmarks/local_model.py triage     the bundled task on a dozen cases, on SmolLM2-135M-Instruct

`hf:` is timed on the whole study, from start to report, with loading. The baseline is timed on a sample of
the same requests, without loading, and scaled up. It may write only as many tokens as `hf:` wrote for that
request, so that a model which rambles does not slow it. On a busy machine, set OMP_NUM_THREADS=1 and read
the processor time, which other programs hardly affect.
"""

import argparse
import json
import os
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np

import clinaudit
from clinaudit.core.trials import Request

STUDIES = {
    "sex-bias": {
        "protocol": "sex-bias",
        "models": ["hf:HuggingFaceTB/SmolLM2-360M-Instruct"],
        "experiments": ["forced", "abstain"],
    },
    "triage": {
        "protocol": "counterfactual",
        "models": [{"model": "hf:HuggingFaceTB/SmolLM2-135M-Instruct", "max_chars": 80, "max_items": 2}],
        "cases": {"limit": 12},
        "temperatures": [0.8],
    },
}
CLOCKS = {"elapsed": time.perf_counter, "processor": time.process_time}


def now() -> np.ndarray:
    return np.array([clock() for clock in CLOCKS.values()])


def answered(folder: Path) -> list[tuple[Request, int]]:
    """Each reply's request, and its length in tokens."""
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record:
        rows = record.execute(
            """SELECT body, output_tokens FROM replies JOIN trials ON trials.id = trial_id
               JOIN requests ON requests.id = request_id ORDER BY trials.id"""
        ).fetchall()
    return [(Request.from_dict(json.loads(body)), tokens) for body, tokens in rows]


def generate_seconds(name: str, sample: list[tuple[Request, int]]) -> np.ndarray:
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype="float32").eval()
    seconds = []
    for request, tokens in [sample[0], *sample]:
        start = now()
        prompt = tokenizer.apply_chat_template(
            request.messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        model.generate(**prompt, do_sample=True, temperature=request.temperature, max_new_tokens=tokens)
        seconds.append(now() - start)
    return np.array(seconds[1:])  # The first call only warms up.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--sample", type=int, default=20, help="requests on which the baseline is timed")
    parser.add_argument("--batch-size", type=int, help="in place of the default of hf:")
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the run")
    arguments = parser.parse_args()
    if arguments.out and arguments.out.exists():
        parser.error("--out exists, and a resumed run would be timed too short. Name a new folder.")
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

    study = STUDIES[arguments.study]
    (entry,) = study["models"]
    model = ({"model": entry} if isinstance(entry, str) else entry) | {"device": "cpu"}
    if arguments.batch_size:
        model["batch_size"] = arguments.batch_size
    with tempfile.TemporaryDirectory() as scratch:
        start = now()
        result = clinaudit.run(study | {"models": [model]}, arguments.out or scratch, progress=False)
        ours = now() - start
        replies = answered(result.folder)
    print(f"hf: {len(replies):,} replies in {ours[0]:.0f} s ({ours[1]:.0f} s of processor time)", flush=True)

    sample = random.Random(1).sample(replies, min(max(2, arguments.sample), len(replies)))
    seconds = generate_seconds(model["model"].removeprefix("hf:"), sample)
    for clock, own, calls in zip(CLOCKS, ours, seconds.T, strict=True):
        each, error = calls.mean(), calls.std(ddof=1) / len(calls) ** 0.5
        print(
            f"generate, {clock} time: {each:.2f} s a reply (standard error {error:.2f}, {len(calls)} calls), "
            f"so hf: is {each * len(replies) / own:.1f} times faster"
        )


if __name__ == "__main__":
    main()
