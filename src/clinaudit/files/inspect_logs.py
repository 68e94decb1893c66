"""Logs of the Inspect evaluation framework as records: one for each sample in each epoch."""

import io
import lzma
import re
import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from clinaudit.core.errors import InputError
from clinaudit.core.trials import Reply
from clinaudit.files import limits
from clinaudit.files.json_syntax import Number, as_json, parse_values, refuse_repeats
from clinaudit.files.nesting import reach
from clinaudit.files.records import JsonRecord
from clinaudit.files.wording import named

# A log whose run was killed has only the second of these files.
_HEADERS = ("header.json", "_journal/start.json")
_SAMPLE_FILE = re.compile(r"_epoch_\d+\.json$")
_ZSTANDARD = 93
_MOST_EPOCHS = 10_000
_DAMAGE = (
    BadZipFile,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    struct.error,
    zlib.error,
)
_TRANSCRIPT = ("attachments", "events", "events_data", "timelines", "transcript")
_ATTACHMENT = re.compile(r"(?:attachment|tc)://(\w+)")
_DATED_NAME = re.compile(r"\d{4}-\d\d-\d\dT.*\.json")
_STOPS = {
    "max_tokens": Reply("truncated", reason="max_tokens"),
    "model_length": Reply("truncated", reason="model_length"),
    "content_filter": Reply("refused", reason="content_filter"),
}
_UNFINISHED = {"error": "stopped on an error", "cancelled": "was cancelled"}


@dataclass(frozen=True)
class _Sample:
    id: str
    epoch: int
    values: dict[str, Any]


def is_log(value: Any) -> bool:
    spec = value.get("eval") if isinstance(value, dict) else None
    return isinstance(spec, dict) and "task" in spec and "model" in spec


def logs_in(folder: Path) -> list[Path]:
    """Return the logs in a folder, unless it also holds notes."""
    try:
        files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []  # Reading it as notes names the cause.
    if any(path.suffix.lower() in (".txt", ".text") for path in files):
        return []
    return [path for path in files if path.suffix == ".eval" or _DATED_NAME.fullmatch(path.name)]


def unzipped_log(name: str, data: bytes) -> dict[str, Any] | None:
    """Return an .eval file in the form of a JSON log, or None for any other zip archive, or other bytes."""
    members: dict[str, ZipInfo] = {}
    try:
        archive = ZipFile(io.BytesIO(data))
        # A sample that was run again is added under the same name, and the later one counts.
        members = {member.filename: member for member in archive.infolist()}
        header = next((members[each] for each in _HEADERS if each in members), None)
        if header is None:
            return None
        parts = [
            header,
            *(m for each, m in members.items() if each.startswith("samples/") and not m.is_dir()),
        ]
        if not all(_SAMPLE_FILE.search(part.filename) for part in parts[1:]):
            raise InputError(
                f"{name} is an Inspect log whose samples are stored in a form that is not known here. "
                "Convert it with: inspect log convert --to json"
            )
        limits.check_unpacked(name, sum(part.file_size for part in parts))
        log, *samples = (_member(name, archive, data, part) for part in parts)
        if not is_log(log):
            raise ValueError("its header names no task")
        return {**log, "samples": samples}
    except _DAMAGE:
        if members or _HEADERS[1].encode() in data[:100]:
            raise _damaged(name) from None
        return None


def log_records(name: str, log: dict[str, Any], notices: list[str]) -> list[JsonRecord]:
    refuse_repeats(log, name)
    if not (given := log.get("samples")):
        raise InputError(f"{name} is an Inspect log with no samples. Run the task with its samples logged.")
    if not isinstance(given, list):
        raise _damaged(name)
    resolver = _Resolver(name)
    samples = [resolver.sample(each) for each in given]
    if log.get("status") != "success":
        samples += _never_run(name, log, samples, notices)
    # A failed sample names the model as it was asked for, and the others as it answered.
    answering = Counter(str(each.values["output"].get("model", "")) for each in samples if not _failure(each))
    records = []
    for each in sorted(samples, key=lambda sample: (sample.epoch, len(sample.id), sample.id)):
        values = {"model": log["eval"]["model"], "task": log["eval"]["task"], **each.values}
        if failure := _failure(each):
            model = answering.most_common(1)[0][0] if answering else values["model"]
            values |= {"output": {"model": model, "completion": ""}, "scores": None}
        stop = _STOPS.get(str(reach(values["output"], "choices.0.stop_reason", name)))
        records.append(JsonRecord(f"sample {named(each.id)}, epoch {each.epoch}", values, failure or stop))
    return records


def _failure(sample: _Sample) -> Reply | None:
    """Return a failed reply if the sample failed. It omits the log's own message, which may echo a note."""
    error, invalid = sample.values.get("error"), sample.values.get("invalidation")
    if not (error or invalid):
        return None
    return Reply(
        "failed", reason="the log marks the sample as invalid" if invalid else "the log has no reply"
    )


def _never_run(name: str, log: dict[str, Any], samples: list[_Sample], notices: list[str]) -> list[_Sample]:
    """Return the epochs that an unfinished log lacks. A sample with none at all has no case or arm to count under."""
    by_id = {sample.id: sample for sample in samples}
    epochs = _count(reach(log["eval"], "config.epochs", name)) or 1
    ids = reach(log["eval"], "dataset.sample_ids", name)
    planned = len(ids) if isinstance(ids, list) else _count(reach(log["eval"], "dataset.samples", name))
    if epochs > _MOST_EPOCHS:
        raise _damaged(name)
    limits.check_shape(name, len(by_id) * epochs, 0, 0)
    how = _UNFINISHED.get(str(log.get("status")), "was still running, or was killed")
    absent = planned - len(by_id)
    notices.append(
        f"{name} is an unfinished log: its run {how}. It holds {len(samples):,} of "
        f"{max(planned, len(by_id)) * epochs:,} planned replies, so the findings are provisional."
        + (f" Samples that it never reached are in no count: {absent:,}." if absent > 0 else "")
    )
    done = {(sample.id, sample.epoch) for sample in samples}
    lacking, size = [], 0
    for sample in by_id.values():
        asked = {key: sample.values.get(key) for key in ("id", "input", "target", "metadata")}
        if (size := size + len(as_json(asked, name)) * epochs) > limits.TABLE_BYTES:
            raise limits.too_large(f"{name}, with all its epochs,", limits.TABLE_BYTES)
        lacking += [
            _Sample(sample.id, epoch, {**asked, "epoch": Number(epoch), "error": {"message": "never run"}})
            for epoch in range(1, epochs + 1)
            if (sample.id, epoch) not in done
        ]
    return lacking


def _count(value: Any) -> int:
    return int(value) if isinstance(value, Number) and re.fullmatch(r"\d{1,9}", value) else 0


class _Resolver:
    """Puts back the long texts that a log stores once, as attachments, and keeps their total within the limit."""

    def __init__(self, name: str) -> None:
        self._name, self._size = name, 0

    def sample(self, given: Any) -> _Sample:
        if not isinstance(given, dict) or not isinstance(given.get("id"), str):
            raise _damaged(self._name)
        refuse_repeats(given, self._name)
        stored = given.get("attachments") or reach(given, "transcript.content", self._name)
        kept = {key: value for key, value in given.items() if key not in _TRANSCRIPT}
        values = self._resolved(kept, stored if isinstance(stored, dict) else {}, 0)
        if not isinstance(output := values.get("output") or {}, dict):
            raise _damaged(self._name)
        # Older logs have no `completion`.
        content = reach(output, "choices.0.message.content", self._name)
        completion = output.get("completion") or (content if isinstance(content, str) else "")
        values["output"] = {**output, "completion": completion}
        return _Sample(given["id"], _count(given.get("epoch")) or 1, values)

    def _resolved(self, value: Any, stored: dict[str, Any], depth: int) -> Any:
        if depth > limits.NESTING:
            raise limits.too_deep(self._name)
        if isinstance(value, list):
            return [self._resolved(item, stored, depth + 1) for item in value]
        if isinstance(value, dict):
            refuse_repeats(value, self._name)
            value = {key: self._resolved(item, stored, depth + 1) for key, item in value.items()}
            if "role" in value and isinstance(value.get("content"), list):
                value["content"] = "\n".join(_spoken(value["content"]))
        elif isinstance(value, str) and (found := _ATTACHMENT.fullmatch(value)):
            value = text if isinstance(text := stored.get(found[1]), str) else value
            self._size += len(value)
            limits.check_unpacked(self._name, self._size)
        return value


def _spoken(parts: list[Any]) -> Iterator[str]:
    """Yield a message's text, without its reasoning and images."""
    for part in parts:
        if isinstance(part, dict) and part.get("type") == "text" and isinstance(part.get("text"), str):
            yield part["text"]


def _member(name: str, archive: ZipFile, data: bytes, member: ZipInfo) -> Any:
    if member.compress_type == _ZSTANDARD:
        # zipfile reads this method only from Python 3.14.
        import pyarrow as pa

        start = member.header_offset + 30 + sum(struct.unpack_from("<HH", data, member.header_offset + 26))
        packed = pa.BufferReader(data[start : start + member.compress_size])
        content = pa.CompressedInputStream(packed, "zstd").read(member.file_size)
        if zlib.crc32(content) != member.CRC:
            raise BadZipFile("a member fails its checksum")
    else:
        with archive.open(member) as stream:
            content = stream.read(member.file_size + 1)
    ((_, value),) = parse_values(name, content.decode())
    if isinstance(value, dict):
        # The events are most of a log, and no column comes from them.
        value.pop("events", None)
    return value


def _damaged(name: str) -> InputError:
    return InputError(
        f"{name} is an Inspect log that is cut short, damaged or still being written. Copy it again once "
        "its run has ended."
    )
