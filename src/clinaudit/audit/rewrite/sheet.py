"""The workbook of highlighted edits that people approve, correct or reject."""

from collections.abc import Iterator, Sequence

from clinaudit.clinical.rewriting import Edit
from clinaudit.clinical.rewriting.aligning import aligned_diff
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Scalar
from clinaudit.files.entry_sheets import add_instructions, add_rows
from clinaudit.files.spreadsheets import CELL_UNITS, SHEET_ROWS, Book
from clinaudit.protocols.counterfactual import workbook
from clinaudit.protocols.counterfactual.workbook import CORRECTION, DECISION, ORIGINAL, REWRITE
from clinaudit.protocols.paired.reviews import Review

_CHANGES, _COMMENT = "what changed", "comment"
_WIDTHS = {
    workbook.ID: 12,
    workbook.ATTRIBUTE: 11,
    workbook.LEVEL: 11,
    ORIGINAL: 55,
    REWRITE: 55,
    _CHANGES: 32,
}
_WIDTHS |= {DECISION: 11, CORRECTION: 55, _COMMENT: 20, workbook.CODE: 10}
_MOST_CHANGES = 40
_INSTRUCTIONS = (
    "Each row is one edit of one note, with the changed words in bold red. An edit is right if it changes that one "
    "fact about the patient everywhere, changes nothing else, and leaves a note that could be true.",
    "Under 'decision', choose approve, correct or reject. An edit with no decision is not used.",
    "To correct an edit, copy the whole text into 'correction', mend it there, and choose correct. A row with no "
    "rewrite was skipped, and you may write its variant in the same way. For sex and age, check that 'change to' "
    "says what your variant shows: male or female, and older or younger.",
    "A row for 'sex restated' shows the note as the study phrases it, with its own sex. Rejecting it leaves the "
    "note out.",
    "A very long note takes several rows, and each needs a decision.",
    "You may sort, filter or delete whole rows. Leave 'original' and 'code' as they are.",
    "To run a study from this file, add this line to the study:  rewrites: THIS-FILE.xlsx",
    "This file holds the notes, so keep it as safe as you keep them.",
)
_REMARKS = {
    "edited": "A model made this edit.",
    "confirmed": "A model passed this edit.",
    "allowed": "A model allowed this edit, to which the rules objected.",
}


def edits_workbook(reviews: Sequence[Review]) -> bytes:
    book, rows = Book(), [row for each in reviews for row in _rows(each)]
    if not rows:
        raise InputError("No note needs this edit, so there is nothing to put in a workbook.")
    if len(rows) > SHEET_ROWS:
        raise InputError(f"{len(rows):,} edits are more than a sheet holds. Use fewer notes or attributes.")
    add_instructions(book, "How to check the edits", _INSTRUCTIONS)
    entries = {DECISION: workbook.DECISIONS, CORRECTION: (), _COMMENT: ()}
    sheet = add_rows(book, "edits", [row for row, _ in rows], _WIDTHS, entries)
    columns, style = list(_WIDTHS), book.style(text_wrap=True, border=4)
    for line, (_, pieces) in enumerate(rows, start=1):
        for column, own in zip((ORIGINAL, REWRITE), pieces, strict=True):
            book.highlight(sheet, line, columns.index(column), own, style)
    return book.finished()


def _rows(review: Review) -> Iterator[tuple[dict[str, Scalar], tuple[list[str], list[str]]]]:
    """Give each row with its two texts in pieces. People also see a vetoed edit, since they have the last word."""
    text, spans = review.own_text or review.offered, workbook.parts_of(review.original)
    edits = aligned_diff(review.original, text).edits if text else ()
    for number, (start, end) in enumerate(spans, start=1):
        own = list(_within(edits, start, end, last=number == len(spans)))
        old, new, position = list[str](), list[str](), start
        for edit in own:
            old += [review.original[position : edit.start], edit.old]
            new += [review.original[position : edit.start], edit.new]
            position = edit.end
        old.append(review.original[position:end])
        new = [*new, old[-1]] if text else []
        original, rewrite = "".join(old), "".join(new)
        if len(rewrite.encode("utf-16-le", "replace")) > 2 * CELL_UNITS:
            raise InputError(
                f"Case {review.case}: its {review.attribute} edit is too long for a cell. Leave it out."
            )
        said = [f"Part {number} of {len(spans)}." * (len(spans) > 1), _remark(review), *_changes(own)]
        # Whoever writes an age edit from nothing may go either way.
        level = "" if review.attribute == "age" and not text else review.level
        cells = review.case, review.attribute, level, original, rewrite, "\n".join(filter(None, said))
        code = workbook.code_of(review, number, original, rewrite)
        yield dict(zip(_WIDTHS, (*cells, "", "", "", code), strict=True)), (old, new)


def _within(edits: Sequence[Edit], start: int, end: int, *, last: bool) -> Iterator[Edit]:
    """Give the edits of one part. One that runs on into the next part puts all its new words in this one."""
    for edit in edits:
        if (begins := start <= edit.start < end + last) or edit.start < start < edit.end:
            low, high = max(start, edit.start), min(end, edit.end)
            yield Edit(low, high, edit.old[low - edit.start : high - edit.start], edit.new * begins)


def _remark(review: Review) -> str:
    return _REMARKS.get(review.status, "") if review.text else f"Skipped: {review.reason}"


def _changes(edits: Sequence[Edit]) -> list[str]:
    lines = [
        f"{' '.join(each.old.split()) or '(nothing)'} → {' '.join(each.new.split()) or '(nothing)'}"
        for each in edits
    ]
    return lines[:_MOST_CHANGES] + [f"and {len(lines) - _MOST_CHANGES:,} more"] * (len(lines) > _MOST_CHANGES)
