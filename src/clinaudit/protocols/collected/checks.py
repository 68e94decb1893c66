"""Say where a table's cells cannot be read, without quoting them. If none can, the settings are wrong."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count, islice

from clinaudit.core.errors import InputError
from clinaudit.protocols.collected.cells import CellReader, is_figure
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection
from clinaudit.scoring.fallback import fallback_values

_EXAMPLES = 3


def check_cells(
    study: CollectedStudy, collection: Collection, readers: Sequence[CellReader]
) -> Iterator[str]:
    """Yield the notices on each outcome's cells."""
    try:
        fallback_values(readers[0].outcome, study.if_unreadable)
    except ValueError as error:
        raise InputError(f"analyse: {error}") from None
    whole = list(collection.supplied.replies.mapped(lambda reply: reply.status == "answered"))
    if not any(whole):
        raise InputError(
            f"{study.table.name} has no whole reply: every call failed, was refused or was cut off at the "
            "token limit. Run the evaluation again."
        )

    def where(cell: int) -> str:
        return collection.where(next(islice(compress(count(), whole), cell, None)))

    for column, texts, reader in zip(collection.columns, collection.cells, readers, strict=True):
        called = "Cells" if len(readers) == 1 else f"Cells of {column}"
        yield from _check(column, list(compress(texts, whole)), where, reader, called)


def _check(
    column: str, cells: list[str], where: Callable[[int], str], reader: CellReader, called: str
) -> Iterator[str]:
    outcome, expected = reader.outcome, _expected(reader)
    readings = {text: reader.read(text) for text in set(cells)}
    answers = {
        text: each.values[outcome.name] for text, each in readings.items() if each.status == "answered"
    }
    if not answers:
        what = f"“{outcome.name}:” followed by {expected}" if reader.labelled else expected
        raise InputError(
            f"No cell of {column} holds {what}; see {where(0)} ({readings[cells[0]].reason}). Give "
            "--levels for labels, --range for numbers or --target for ranked lists, and --extract LABEL only "
            "if the answer follows a label or a JSON key."
        )
    if outcome.target and not any(map(outcome.score, answers.values())):
        # Both arms would score 0, and so seem alike.
        raise InputError(
            f"No list in {column} names '{outcome.target}', so the arms cannot differ on it. "
            "Spell --target as the lists do."
        )
    if reader.labelled:
        return
    sentences = {text for text in answers if _is_worded(reader, text)}
    if worded := _places(cells, sentences):
        yield (
            f"{called} whose answer was read from a sentence or a model's raw text: {len(worded):,} of "
            f"{len(cells):,}, such as {where(worded[0])}. Check some in the report."
        )
    unread = {text for text, each in readings.items() if text.strip() and each.status == "unreadable"}
    if stray := _places(cells, unread):
        yield (
            f"{called} that are not {expected} count as unreadable: {len(stray):,}, such as "
            f"{'; '.join(map(where, stray[:_EXAMPLES]))}."
        )


def _places(cells: list[str], sought: set[str]) -> list[int]:
    return [place for place, text in enumerate(cells) if text in sought] if sought else []


def _is_worded(reader: CellReader, text: str) -> bool:
    if reader.outcome.labels:
        return reader.code(text) is None
    return reader.outcome.type == "number" and not is_figure(text)


def _expected(reader: CellReader) -> str:
    outcome = reader.outcome
    if outcome.labels:
        return f"one of {', '.join(outcome.labels)}"
    if outcome.type == "text":
        return "text"
    return "a ranked list" if outcome.target else "a number" + " in the range" * bool(outcome.range)
