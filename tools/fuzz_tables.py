"""Fuzz the readers of tables with atheris, which is no dependency: `pip install atheris` first.

    python tools/fuzz_tables.py CORPUS_FOLDER -max_total_time=180 -timeout=5 -rss_limit_mb=2048

Any exception but InputError is a fault, as is a slow or large run. Keep each one that it finds as a test.
"""

import contextlib
import gzip
import io
import json
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import atheris

with atheris.instrument_imports(include=["clinaudit"]):
    import clinaudit.files.parquet  # noqa: F401
    from clinaudit.core.errors import InputError
    from clinaudit.files.notes import read_notes
    from clinaudit.files.tables import read_table

LOGS = Path(__file__).parents[1] / "tests/files/inspect"
NAMES = ["id", "text", "n", "meta.sex", "turns.-1.say", "output.completion", "response.output", "model"]
# Changing bytes seldom leaves JSON valid, so an input that ends in this mark has one value swapped instead.
SWAP = b"\xfe"
ODD = [None, True, 0, -1, 1e308, 10**30, "", "\ud83d", "attachment://0", "{", [], {}, [[]], [{}], {"0": {}}]


def seeds():
    import pyarrow as pa
    import pyarrow.parquet as pq
    import xlsxwriter

    rows = [
        {"id": n, "text": "Cough", "n": 1.5, "meta": {"sex": "F"}, "turns": [{"say": "a"}]} for n in (1, 2)
    ]
    log = json.loads(gzip.decompress((LOGS / "finished.json.gz").read_bytes()))
    kept = ("id", "epoch", "output", "metadata", "error", "attachments")
    samples = [{key: sample[key] for key in kept if key in sample} for sample in log["samples"][::7]]
    spec = {key: log["eval"][key] for key in ("task", "model", "dataset")} | {"config": {"epochs": 2}}
    result = {"provider": {"id": "a"}, "success": True, "vars": {"n": 1}, "response": {"output": "yes"}}
    for value in (
        rows,
        {"data": {"rows": rows}},
        {"a": rows[0], "b": rows[1]},
        {"eval": spec, "status": "error", "samples": samples},
        {"results": {"results": [result, result | {"failureReason": 2}]}},
    ):
        yield json.dumps(value).encode()
        yield json.dumps(value).encode() + b"\0\0\0" + SWAP
    yield "\n".join(map(json.dumps, rows)).encode()
    yield b'Title\n\nid;text;n;meta\n1;"a\nb";1,5;"{""sex"": 1}"\nTotal;;2;\n'
    yield (LOGS / "killed.eval").read_bytes()
    pq.write_table(
        pa.Table.from_pylist(rows), parquet := io.BytesIO(), compression="none", store_schema=False
    )
    yield parquet.getvalue()
    with xlsxwriter.Workbook(book := io.BytesIO()) as workbook:
        workbook.add_worksheet().write_column(0, 0, ["text", "Cough", 2])
    yield book.getvalue()
    with ZipFile(archive := io.BytesIO(), "w") as stored:
        stored.writestr("header.json", json.dumps({"eval": spec}))
        stored.writestr("samples/1_epoch_1.json", json.dumps(samples[0]))
    yield archive.getvalue()


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def swapped(data):
    with contextlib.suppress(ValueError, TypeError, RecursionError, ZeroDivisionError):
        places = list(slots(value := json.loads(data[:-4])))
        holder, key = places[int.from_bytes(data[-4:-2]) % len(places)]
        holder[key] = ODD[data[-2] % len(ODD)]
        return json.dumps(value).encode()
    return data


def read(path, data):
    path.write_bytes(swapped(data) if data.endswith(SWAP) else data)
    with contextlib.suppress(InputError):
        table = read_table(path, likely=NAMES)
        for name in NAMES[::2]:
            with contextlib.suppress(InputError):
                table.numbers(name)
        read_notes(path, text_column=table.columns[-1])


def main():
    corpus = Path(sys.argv[1])
    if not corpus.exists():
        corpus.mkdir()
        for number, seed in enumerate(seeds()):
            (corpus / f"seed-{number}").write_bytes(seed)
    with tempfile.TemporaryDirectory() as folder:
        atheris.Setup(sys.argv, lambda data: read(Path(folder) / "table", data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
