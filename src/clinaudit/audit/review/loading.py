"""From completed sheets to ratings in the record."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from clinaudit.audit.review.completed import check_rows_are_whole, completed_sheet
from clinaudit.audit.review.workbook import COMMENT, PAIR, RATER, RATING, REPLY_A, REPLY_B
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files import limits
from clinaudit.files.reading import read_bytes
from clinaudit.files.table import InputTable, name_key, tidy_name
from clinaudit.files.wording import listed, quoted
from clinaudit.narrative.sentences import counted
from clinaudit.store.ratings import RATINGS, Pair, Rating, Ratings


def load_sheets(store: Ratings, paths: Sequence[Path], rater: str | None) -> list[str]:
    """Load the sheets and say what was done. Call it within a transaction, so that one bad sheet loads none."""
    pairs, latest, said = store.pairs(), store.latest(), []
    spellings = {name_key(name): name for _, name in latest}
    in_this_call: dict[tuple[str, str], tuple[str, Path]] = {}
    tables = [_completed(path) for path in dict.fromkeys(paths)]
    _check_who_rated(tables, rater := tidy_name(rater or ""))
    for table in tables:
        path = table.path
        ratings, notices = _ratings(table, pairs, rater)
        digest = hashlib.sha256(read_bytes(path, limits.TABLE_BYTES)).hexdigest()
        ratings = [replace(r, rater=spellings.setdefault(name_key(r.rater), r.rater)) for r in ratings]
        for name in dict.fromkeys(each.rater for each in ratings):
            # Otherwise loading an old sheet again would undo the rater's later changes.
            if not store.note_sheet(digest, name):
                said.append(
                    f"{path.name}: {name}'s ratings were loaded from this very file before. Nothing changed."
                )
                continue
            own, fresh, changed = [each for each in ratings if each.rater == name], [], 0
            for each in own:
                rating, source = in_this_call.setdefault((each.code, name), (each.rating, path))
                if rating != each.rating:
                    raise InputError(
                        f"{name} rates {each.code} differently in {source} and {path}. If these are two people, "
                        "give each a name. If not, load the older sheet first and the newer in a second command."
                    )
                before = latest.get((each.code, name))
                if not before or before.rating != each.rating or each.comment not in ("", before.comment):
                    changed += bool(before)
                    fresh.append(each)
                    latest[each.code, name] = each
            store.add(fresh)
            said.append(
                f"{path.name}: {counted(len(own), 'rating')} by {name}: {len(fresh) - changed:,} new, "
                f"{changed:,} changed, {len(own) - len(fresh):,} as before."
            )
        said += notices
    return said


def _completed(path: Path) -> InputTable:
    table = completed_sheet(path, PAIR, RATING)
    if not any(map(name_key, table.texts(RATING))):
        raise InputError(f"{path.name} has no ratings. Check that it was saved after it was filled in.")
    return table


def _check_who_rated(tables: Sequence[InputTable], rater: str) -> None:
    """`rater` names one sheet. Given to several, it would merge two people's ratings."""
    unsigned = [table.path.name for table in tables if not _signatures(table)]
    if len(unsigned) > 1:
        raise InputError(
            f"These sheets do not say who rated them: {listed(unsigned)}. Write a name in the column '{RATER}' of "
            "each, or load each in a command of its own, with --rater."
        )
    if unsigned and not rater:
        raise InputError(
            f"{unsigned[0]} does not say who rated it. Write a name in the column '{RATER}', or give --rater."
        )
    if rater and not unsigned and not any(name_key(rater) in _signatures(table) for table in tables):
        raise InputError(f"Every sheet names its rater, and none names {quoted(rater)}. Leave out --rater.")


def _ratings(table: InputTable, pairs: Mapping[str, Pair], rater: str) -> tuple[list[Rating], list[str]]:
    codes = [tidy_name(code).upper() for code in table.texts(PAIR)]
    given, comments = [name_key(text) for text in table.texts(RATING)], table.texts_or_blanks(COMMENT)
    rated = [index for index, rating in enumerate(given) if rating]
    names, ratings = _raters(table, rated, rater), dict[tuple[str, str], Rating]()
    for index in rated:
        code, where = codes[index], table.where(index)
        if code not in pairs:
            raise InputError(
                f"{where}: this run has no pair {quoted(code)}. Load the sheet into the run folder that it came "
                "from, or put back the code."
            )
        if given[index] not in RATINGS:
            raise InputError(
                f"{where}: {quoted(given[index])} is not a rating. {suggestion(given[index], RATINGS)}"
            )
        each = Rating(code, names[index], given[index], comments[index].strip())
        if ratings.setdefault((code, name_key(each.rater)), each).rating != each.rating:
            raise InputError(
                f"{where}: {each.rater} has rated {code} differently in an earlier row. Keep one."
            )
    shown = {code: pair.fingerprint for code, pair in pairs.items()}
    check_rows_are_whole(table, codes, (REPLY_A, REPLY_B), shown, "pair's replies")
    notices = []
    if stray := [table.rows[i].place for i, text in enumerate(comments) if text.strip() and not given[i]]:
        notices.append(f"{table.path.name}: a comment with no rating is not loaded: {listed(stray, 5)}.")
    return list(ratings.values()), notices


def _signatures(table: InputTable) -> dict[str, str]:
    return {name_key(name): name for name in map(tidy_name, table.texts_or_blanks(RATER)) if name}


def _raters(table: InputTable, rated: Sequence[int], rater: str) -> list[str]:
    """Give a name for each row. One name anywhere in the column serves for all, and `rater` where there is none."""
    names = [tidy_name(name) for name in table.texts_or_blanks(RATER)]
    distinct = [*_signatures(table).values()] or [rater]
    if len(distinct) == 1:
        return distinct * len(names)
    if unnamed := [index for index in rated if not names[index]]:
        raise InputError(
            f"{table.where(unnamed[0])}: the sheet names several raters ({listed(distinct, 5)}), "
            "and none in this row. Name one in every rated row, or only one in the whole sheet."
        )
    return names
