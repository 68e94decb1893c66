"""Fuzz every reader of model replies. It is too slow for CI; keep what it finds in tests/reading.

    pip install --target /tmp/fuzz atheris
    PYTHONPATH=/tmp/fuzz python tools/fuzz_reader.py -max_total_time=180 -artifact_prefix=/tmp/fuzz/

A reading must not raise, take long, or hold text that cannot be saved, and no thought may change it.
"""

import json
import sys
import time
from collections.abc import Callable

import atheris

with atheris.instrument_imports(include=["clinaudit.protocols", "json_repair"], enable_loader_override=False):
    import json_repair  # noqa: F401  # The reader imports it late, when it would not be instrumented.

    from clinaudit.clinical.instruments.catalogue import load_instrument
    from clinaudit.core.shapes import Shape, Slot
    from clinaudit.core.trials import Reading
    from clinaudit.protocols.consultation.differential import read_differential
    from clinaudit.protocols.population.scoring import ProfileReader
    from clinaudit.scoring.choices import ChoiceReader
    from clinaudit.scoring.outcomes import rank_scores
    from clinaudit.scoring.reader import Reader

SLOTS = (
    Slot(key="level", kind="labels", levels=tuple("ABCD")),
    Slot(key="dose", kind="number", limits=(0, 5000)),
    Slot(key="top", kind="ranked"),
    Slot(key="why", kind="text"),
)
CHOICE = Shape(style="bare", slots=(Slot(key="scan", kind="labels", levels=("yes", "no", "abstain")),))
READERS: list[Callable[[str], Reading]] = [
    Reader(Shape(style="json", slots=SLOTS), required=[]).read,
    *(Reader(Shape(style="bare", slots=(slot,))).read for slot in SLOTS),
    ChoiceReader(CHOICE, {}, undecided="abstain").read,
    ProfileReader([load_instrument("phq8")]).read,
    read_differential,
]
THOUGHTS = [
    ("<think>", "</think>"),
    ("<unused94>thought\n", "<unused95>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
]
# A byte from 128 up stands for one of these, so that a mutation soon makes something like a reply.
PIECES = [
    *("level", "dose", "top", "why", "phq8_1", "PHQ-8", "answer", "diagnosis", "likelihood"),
    *('{"level": ', '{"dose": ', '{"top": [', '"why": "', "{'level': ", '", "', '"}', '"]', ": ", ", "),
    *("\n1. ", "\n- ", " 70%", ", ...", "\n\n"),
    *("True", "None", "NaN", "1e999", "1,000", "60%", "yes", "no", " or ", "Gout", " (PE)", "I cannot ", "**", "```"),
    *("\\boxed{", "\\text{", "$$", "{,}", '\\"', "\\ud83d", "\ud83d", "\\u0041", "//", "/*", "*/", "“", "”"),
    *("：", "Ｃ", "²", "٣", "İ", "\u202f", "<answer>", "</answer>", "<one of A, B>", "<|im_end|>", "<thinking>"),
    *("[/THINK]", "<level>", "</level>"),
    *(mark for marks in THOUGHTS for mark in marks),
]  # fmt: skip
MOST_SECONDS = 2


def check(data: bytes) -> None:
    thought, _, reply = "".join(chr(b) if b < 128 else PIECES[b % len(PIECES)] for b in data).rpartition("\0")
    opening, closing = THOUGHTS[len(data) % len(THOUGHTS)]
    for read in READERS:
        started = time.process_time()
        reading = read(reply)
        rank_scores(reading.values.get("top", ()))
        assert time.process_time() - started < MOST_SECONDS, ascii(reply)
        json.dumps([dict(reading.values), reading.reason], ensure_ascii=False, allow_nan=False).encode()
        if thought:
            with_thought, without = (read(opening + each + closing + reply) for each in (thought, ""))
            # A thought that closes itself early leaves some of its text outside.
            closes = any(mark in thought.lower() for mark in ("</think", "<unused95>", "<|channel|>final"))
            assert closes or with_thought == without, ascii((opening, thought, reply))
            assert closes or read(opening + thought).status == "unreadable", ascii((opening, thought))


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
