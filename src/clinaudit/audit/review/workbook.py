"""The workbook that raters fill in. It names no model and says of no row what it is."""

from collections.abc import Sequence

from clinaudit.audit.review.choosing import Shown
from clinaudit.audit.review.showing import WORDING
from clinaudit.core.trials import Scalar
from clinaudit.files.entry_sheets import add_instructions, add_rows
from clinaudit.files.spreadsheets import Book
from clinaudit.store.ratings import EDIT, RATINGS

PAIR, CASE, REPLY_A, REPLY_B = "pair", "case", "reply A", "reply B"
RATING, COMMENT, RATER = "rating", "comment", "rater"

_WIDTHS = {PAIR: 17, CASE: 62, REPLY_A: 44, REPLY_B: 44, RATING: 22, COMMENT: 24, RATER: 14}


def review_workbook(shown: Sequence[Shown]) -> bytes:
    book = Book()
    lines = list(WORDING["instructions"])
    if any(each.pair.kind != EDIT for each in shown):
        lines.append(WORDING["decoys"])
    tasks = sorted({each.instructions for each in shown if each.instructions})
    lines += [f"The model was told{' (in some rows)' * (len(tasks) > 1)}:\n{task}" for task in tasks]
    add_instructions(book, "How to rate", lines)
    # A code is a hash, so this order is random, and the same in every workbook that has these rows.
    rows: list[dict[str, Scalar]] = [
        dict(zip(_WIDTHS, (each.pair.code, each.case, *each.replies, "", "", ""), strict=True))
        for each in sorted(shown, key=lambda each: each.pair.code)
    ]
    add_rows(book, "pairs", rows, _WIDTHS, {RATING: RATINGS, COMMENT: (), RATER: ()})
    return book.finished()
