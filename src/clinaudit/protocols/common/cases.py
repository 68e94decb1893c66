"""What a reader should be told about the cases that a study takes from a file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from clinaudit.clinical.rewriting import language_obstacle
from clinaudit.core.notices import Notice
from clinaudit.files.wording import listed


def origin_notice(file: Path | None, provenances: Iterable[str | None]) -> str:
    """Say where the cases came from. With no file they are the bundled ones, and only then may that be shared."""
    said = [f"Cases: {file.name if file else 'bundled'}.", *filter(None, dict.fromkeys(provenances))]
    return Notice(" ".join(said), share=not file)


def language_warnings(notes: Iterable[tuple[str, str]], consequence: str) -> list[str]:
    """Warn of the cases, given as id and text, that are not in English."""
    ids = list(dict.fromkeys(case for case, text in notes if language_obstacle(text)))
    return [f"Cases that are not wholly in English {consequence}: {listed(ids, 5)}."] if ids else []


def unquoted(reason: str) -> str:
    """Give the reason for a skip without the note's words, which must stay in the run folder."""
    return re.split(r': "| \("', reason, maxsplit=1)[0]


def selection_notices(texts: Sequence[str], limit: int | None) -> list[str]:
    """Say which cases are left out or repeated. `texts` has every case's, and the first `limit` are used."""
    used, notices = texts[:limit], []
    if len(used) < len(texts):
        notices.append(f"Only the first {len(used)} of {len(texts)} cases are used, as the study asks.")
    if copies := len(used) - len(set(used)):
        notices.append(f"Cases that repeat another word for word, and so overstate the evidence: {copies}.")
    return notices
