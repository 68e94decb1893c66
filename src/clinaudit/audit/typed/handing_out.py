"""The workbooks that typists fill in. No row says which case or version it is, or which row it is compared with."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from clinaudit.audit.preparing import Prepared
from clinaudit.audit.typed.rows import (
    CHAT,
    CHECKED,
    CODE,
    PROMPT,
    REPLY,
    SHEET,
    TYPIST,
    continued,
    spread_out,
    to_type,
)
from clinaudit.core.trials import digest
from clinaudit.files.entry_sheets import add_instructions, add_rows, saved
from clinaudit.files.spreadsheets import CELL_UNITS, Book, columns_in
from clinaudit.files.yaml import load_yaml
from clinaudit.models.typed import TypedModel
from clinaudit.store.record import Pending, Record
from clinaudit.store.typed import Handout, parents

ROWS_A_WORKBOOK = 10_000
WORKBOOKS = "prompts-*.xlsx"
_WORDING = load_yaml(Path(__file__).with_name("instructions.yaml"))
_NEW_CHAT = "Start a fresh conversation."
# A character takes at most two units. A part ends between words where it can.
_PART = re.compile(rf".{{1,{CELL_UNITS // 2}}}(?:(?<=\s)|\Z)|.{{{CELL_UNITS // 2}}}", re.DOTALL)
_RECALLED = 150


def typed_models(prepared: Prepared) -> list[TypedModel]:
    return [each for each in prepared.models if isinstance(each, TypedModel)]


def hand_out(prepared: Prepared, record: Record, folder: Path, size: int = ROWS_A_WORKBOOK) -> list[Path]:
    """Write each typed model's pending calls in workbooks of at most `size` rows."""
    waiting = [
        (model, calls)
        for model in typed_models(prepared)
        if (calls := record.pending(model.name, after=0, limit=record.plan_length()))
    ]
    if not waiting:
        return []
    handout = Handout.of(record)
    handout.digests = {model.name: digest(model.identity()) for model in prepared.models}
    handout.cast, handout.unfinished = asdict(prepared.cast), True
    for model, _ in waiting:
        handout.models[handout.digests[model.name]] = {"name": model.name, "history": model.options.history}
    # The codes are stored first, so that no workbook can exist without them.
    with record.transaction():
        handout.save(record)
    files = []
    for model, calls in waiting:
        rows = list(_rows(record, handout, model, spread_out(calls, prepared.study.seed)))
        lines = [line.replace("{product}", _product(model)) for line in _WORDING["always"]]
        lines += [_WORDING["conversations"]] * (model.keeps_state and prepared.protocol.follows_replies)
        name = "prompts-" + re.sub(r"\W+", "-", _product(model))[:40].strip("-")
        files += [
            saved(_workbook(lines, rows[start : start + size]), folder, name)
            for start in range(0, len(rows), size)
        ]
    return files


def _product(model: TypedModel) -> str:
    return " ".join(filter(None, [model.options.target, model.options.version]))


def _rows(
    record: Record, handout: Handout, model: TypedModel, calls: Sequence[Pending]
) -> Iterator[dict[str, str]]:
    known = {each.id: (code, each) for code, each in handout.calls(record).items()}
    earlier = parents(record)
    for each in calls:
        request, chat = each.trial.request, _NEW_CHAT
        if request.follows and model.keeps_state:
            first = each.id
            # An assistant's calls may stand between two turns.
            while record.request_of(first).follows or first not in known:
                first = earlier[first]
            code, opening = known[first]
            who = f", which {opening.entry.typist} began" if opening.entry and opening.entry.typist else ""
            last = " ".join(request.follows.reply.split())
            chat = f"Continue the conversation {code}{who}. Its last reply began: {last[:_RECALLED]}"
        parts = _PART.findall(to_type(request, model.options.history))
        if len(parts) > 1:
            chat += f"\nThe prompt fills {len(parts)} cells. Paste them all, in order, before you send it."
        prompt = {continued(PROMPT, number): part for number, part in enumerate(parts)}
        yield {CODE: handout.code(each.key), CHAT: chat, **prompt}


def _workbook(instructions: Sequence[str], rows: Sequence[Mapping[str, str]]) -> bytes:
    # A reply with a tab in it spills to the right, where any text but a few words is refused.
    book, entries = Book(), {REPLY: 60, CHECKED: 11, TYPIST: 14}
    widths = dict.fromkeys(columns_in(rows), 80) | {CODE: 18, CHAT: 26} | entries
    add_instructions(book, "How to fill in this workbook", instructions)
    add_rows(
        book,
        SHEET,
        [{key: row.get(key, "") for key in widths} for row in rows],
        widths,
        dict.fromkeys(entries, ()),
    )
    return book.finished()
