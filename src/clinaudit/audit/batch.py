"""Calls made elsewhere: in OpenAI-format batch files, such as for `vllm run-batch`, or by typists from workbooks."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from clinaudit.audit.folder import opened
from clinaudit.audit.following import round_under_way
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.report.command import conclude
from clinaudit.audit.report.stored_run import opened_run
from clinaudit.audit.result import Result
from clinaudit.audit.run import conclude_run
from clinaudit.audit.studies import ModelSource, StudySource
from clinaudit.audit.typed.handing_out import WORKBOOKS, hand_out, typed_models
from clinaudit.audit.typed.sheets import SUFFIXES
from clinaudit.audit.typed.taking_back import Returns
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.trials import Reply, digest
from clinaudit.files.decoding import streamed_lines
from clinaudit.files.writing import write_text
from clinaudit.models.batches.openai import input_line, output_line
from clinaudit.models.services.base import ServedModel
from clinaudit.models.services.choosing import served_model
from clinaudit.models.services.options import ServiceOptions
from clinaudit.runner.intake import received
from clinaudit.runner.prompt_check import set_aside_cut
from clinaudit.store.record import Record
from clinaudit.store.typed import Handout

_EXPORTED = "exported"
_PATTERN = "batch-*.jsonl"
_FORMATS = ("chat", "responses", "ollama")


def export_batches(
    study: StudySource,
    out: str | PathLike[str],
    to: str | PathLike[str],
    *,
    models: Sequence[ModelSource] | None = None,
    shard_size: int = 10_000,
    allow_code: bool = False,
) -> list[Path]:
    """Write a study's pending calls as OpenAI-format batch files in the folder `to`, and return their paths.

    `study`, the run folder `out`, `models` and `allow_code` are as for `run`. A file holds at most `shard_size`
    calls, all for one model, and for a `typed:` model it is a workbook. With no call left, this writes the report
    and returns an empty list. Raises InputError if no model is typed or uses the OpenAI format, if only other calls
    remain, or if `to` already holds such files.
    """
    return export_pending(study, out, to, models, shard_size, allow_code)[0]


def export_pending(
    study: StudySource,
    out: str | PathLike[str],
    to: str | PathLike[str],
    models: Sequence[ModelSource] | None,
    shard_size: int,
    allow_code: bool,
) -> tuple[list[Path], Result | None]:
    """Do the work of `export_batches`, and also give the run's result once no call is left."""
    folder, target = user_path(out), user_path(to)
    prepared = Prepared(study, models, allow_code, folder)
    chats = [
        each
        for each in prepared.models
        if isinstance(each, ServedModel) and each.options.wire_format in _FORMATS
    ]
    if not (chats or typed_models(prepared)):
        raise InputError(
            "Batch files need a model in the OpenAI format. Name one, such as vllm:MODEL, or for a product that "
            "people type into, typed:PRODUCT."
        )
    if scoring := [model.name for model in chats if model.scores_options]:
        raise InputError(
            f"Log probabilities cannot be read from batch files. Remove `logprobs` from {scoring[0]}."
        )
    if shard_size < 1:
        raise InputError("--shard-size should be at least 1.")
    if any(target.glob(_PATTERN)) or any(target.glob(WORKBOOKS)):
        raise InputError(
            f"{target} already holds batch files, which could be run twice. Name another folder."
        )
    files: list[Path] = []
    with opened(folder, create=True) as record:
        for _ in prepared.rounds(record):
            _keep_options(record, chats)
            for lines in (shard for model in chats for shard in _shards(record, model, shard_size)):
                files.append(target / _PATTERN.replace("*", f"{len(files) + 1:05d}"))
                write_text(files[-1], lines)
            files += hand_out(prepared, record, target, shard_size)
            # A later round depends on this one's replies.
            if waiting := [model.name for model in prepared.models if record.progress(model.name)[1]]:
                if files:
                    return files, None
                raise InputError(
                    f"Calls to {', '.join(waiting)} remain, and cannot go in a batch file: they are not in the "
                    "OpenAI format, or are with a batch service. Make them with `clinaudit run`."
                )
        return files, conclude_run(prepared, record)


def import_batches(
    out: str | PathLike[str], files: Sequence[str | PathLike[str]] | str | PathLike[str]
) -> Result:
    """Record the results of exported calls in the run folder `out`, and write its report.

    `files` names result files or typists' workbooks, or folders of them. Raises InputError, and records nothing,
    if any line or row is not the result of a call that this run exported.
    """
    files = [files] if isinstance(files, str | PathLike) else files
    with opened_run(out) as run:
        record, notices, study = run.record, run.notices, run.analyser.study
        exported = record.document(_EXPORTED) or {}
        chats = {
            name: served_model(ServiceOptions.model_validate(options), 0)
            for name, options in exported.items()
        }
        has_typists = bool(Handout.of(record).models)
        results, sheets = _by_kind(files, has_typists)
        returns = Returns(run, sheets) if sheets else None
        with record.transaction():
            counts = Counter(_record_line(record, chats, *each) for each in _lines(results, notices))
            if returns:
                returns.record()
                notices += returns.notices
            if conversations := round_under_way(run):
                conversations.catch_up()
        if returns and not counts:
            return conclude(run)
        if not counts:
            raise InputError(
                "There are no results in those files. Name the "
                + ("completed workbooks." if has_typists else ".jsonl files that the batch run wrote.")
            )
        set_aside_cut(record)
        notices.append(f"Imported lines: {', '.join(f'{n:,} {what}' for what, n in counts.items())}.")
        if study.assistants() or conversations:
            notices.append("More calls may depend on these replies. Export again until nothing is left.")
        return conclude(run)


def _for_files(model: ServedModel) -> ServedModel:
    """Give the model in OpenAI's format, with any limit on replies that a budget has set."""
    api = "responses" if model.options.wire_format == "responses" else "chat"
    changes = {"api": api, "num_ctx": None, "max_tokens": model.output_cap}
    return served_model(model.options.model_copy(update=changes), 0)


def _keep_options(record: Record, chats: list[ServedModel]) -> None:
    """Store the models' options by identity, so that results can be read even after the study has changed."""
    exported = {digest(model.identity()): _for_files(model).options.stored() for model in chats}
    with record.transaction():
        record.set_document(_EXPORTED, (record.document(_EXPORTED) or {}) | exported)


def _shards(record: Record, model: ServedModel, size: int) -> Iterator[str]:
    after, model = 0, _for_files(model)
    while page := record.pending(model.name, after=after, limit=size):
        yield "".join(json.dumps(input_line(model, each.key, each.trial.request)) + "\n" for each in page)
        after = page[-1].position


def _record_line(record: Record, chats: dict[str, ServedModel], place: str, text: str) -> str:
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(
            f"{place} is not JSON. If the job was cut short, remove that line and import again."
        ) from None
    key = line.get("custom_id") if isinstance(line, dict) else None
    if not (isinstance(key, str) and key.isascii()) or not ({"response", "error"} & set(line)):
        raise InputError(f"{place} is not a batch result. Import the output files, not the exported ones.")
    if (model := chats.get(record.model_of(key) or "")) is None:
        raise InputError(
            f"{place}: this run exported no call {key[:64]!r}. Check that it is the right run folder."
        )
    if (trial := record.unanswered(key)) is None:
        return "already recorded"
    try:
        _, reply = output_line(model, line)
    except (AttributeError, TypeError):
        raise InputError(f"{place}: `response` should be an object. Check the file.") from None
    reply = reply or Reply(
        "failed", reason=f"the batch gave no reply: {str(line.get('error'))[:300]}", raw=json.dumps(line)
    )
    reply = received(reply, trial[1], model.mask, model.price(batch=True), None)
    record.add_replies([(trial[0], replace(reply, sent=model.sent(trial[1])))])
    return "failed" if reply.status == "failed" else "recorded"


def _by_kind(names: Sequence[str | PathLike[str]], has_typists: bool) -> tuple[list[Path], list[Path]]:
    """Give the files of results, and the typists' sheets."""
    paths = []
    for named in map(user_path, names):
        endings = (".jsonl", ".jsonl.gz", *SUFFIXES * has_typists)
        # A spreadsheet program keeps a small file beside each one that it has open.
        inside = (each for each in named.glob("*") if each.name.lower().endswith(endings))
        paths += sorted(each for each in inside if each.name[:2] != "~$") if named.is_dir() else [named]
    # A file of results may have any name, but a typist's workbook in the wrong folder deserves its own message.
    suffixes = SUFFIXES if has_typists else (".xlsx",)
    sheets = [each for each in dict.fromkeys(paths) if each.suffix.lower() in suffixes]
    return [each for each in paths if each not in sheets], sheets


def _lines(paths: Sequence[Path], notices: list[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        for number, line in streamed_lines(path, notices):
            if line.strip():
                yield f"{path.name}, line {number}", line
