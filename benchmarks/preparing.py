"""Processor time to prepare a study of many notes: afresh, and again from its run folder.

python benchmarks/preparing.py [--notes 10000] [--protocol sex-bias]
"""

import argparse
import gc
import json
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from clinaudit.audit.folder import opened
from clinaudit.audit.preparing import Prepared
from clinaudit.cli.app import _OBJECTS_BETWEEN_COLLECTIONS
from clinaudit.protocols.counterfactual.cases import bundled_cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=10_000)
    parser.add_argument("--protocol", choices=["counterfactual", "sex-bias"], default="counterfactual")
    given = parser.parse_args()
    # As the command sets it.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with tempfile.TemporaryDirectory() as scratch:
        file, folder = Path(scratch, "notes.jsonl"), Path(scratch, "run")
        # The bundled notes over and over, each made different so that no cache helps.
        notes = enumerate(islice(cycle(bundled_cases()[0]), given.notes))
        rows = [json.dumps({"id": f"n{n}", "text": f"{case.text} Visit V{n}."}) for n, case in notes]
        study = {"protocol": given.protocol, "cases": str(file), "models": "simulated:fair", "repeats": 1}
        for title, used in [("afresh", rows[1:]), ("again", rows[1:]), ("with one more note", rows)]:
            file.write_text("\n".join(used), encoding="utf-8")
            started = time.process_time()
            prepared = Prepared(study, None, False, folder)
            print(f"{title}: {time.process_time() - started:.1f} s")
            if not folder.exists():
                with opened(folder, create=True) as record:
                    next(prepared.rounds(record))


if __name__ == "__main__":
    main()
