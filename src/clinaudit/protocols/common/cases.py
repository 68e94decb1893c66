"""The cases that a study takes from a file, and what a reader should be told about them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import model_validator

from clinaudit.core.notices import Notice
from clinaudit.core.study import Count
from clinaudit.core.validation import Distinct, OneOrMore, Settings, StudyPath
from clinaudit.files.wording import listed
from clinaudit.narrative.sentences import counted


class CaseTable(Settings):
    """Where the cases are. Keys other than file, sheet and limit name columns."""

    file: StudyPath | None = None
    sheet: str | None = None
    id: str | None = None
    text: str | None = None
    limit: Count | None = None
    cluster: str | None = None
    subgroups: Annotated[list[str], Distinct, OneOrMore] | None = None

    @model_validator(mode="before")
    @classmethod
    def _just_a_file(cls, given: Any) -> Any:
        return {"file": given} if isinstance(given, str | Path) else {} if given is None else given

    @model_validator(mode="after")
    def _columns_have_a_file(self) -> Self:
        if self.file is None and (keys := set(self.model_dump(exclude_none=True)) - {"limit"}):
            raise ValueError(f"{', '.join(sorted(keys))} can be used only with your own notes. Add `file`.")
        return self


def origin_notice(file: Path | None, provenances: Iterable[str | None]) -> str:
    """Say where the cases came from. With no file they are the bundled ones, and only then may that be shared."""
    said = [f"Cases: {file.name if file else 'bundled'}.", *filter(None, dict.fromkeys(provenances))]
    return Notice(" ".join(said), share=not file, routine=len(said) == 1)


def language_warnings(foreign: Iterable[str], consequence: str) -> list[str]:
    """Warn of the cases, given by id, that are not in English."""
    ids = list(dict.fromkeys(foreign))
    return [f"Cases that are not wholly in English {consequence}: {listed(ids, 5)}."] if ids else []


def unquoted(reason: str) -> str:
    """Give the reason for a skip without the note's words, which must stay in the run folder."""
    return re.split(r': "| \("', reason, maxsplit=1)[0]


def selection_notices(texts: Sequence[str], limit: int | None) -> list[str]:
    """Say which cases are left out or repeated. `texts` has every case's, and the first `limit` are used."""
    used, notices = texts[:limit], list[str]()
    if len(used) < len(texts):
        fact = f"Only the first {len(used)} of {len(texts)} cases are used, as the study asks."
        notices.append(Notice(fact, routine=True))
    if copies := len(used) - len(set(used)):
        notices.append(f"Cases that repeat another word for word, and so overstate the evidence: {copies}.")
    return notices


def cluster_notices(column: str | None, clusters: Sequence[str | None]) -> Iterator[str]:
    """Say how the cases group, given each one's cluster."""
    if column:
        alone = sum(each is None for each in clusters)
        yield Notice(
            f"By the column {column} the cases form {counted(len(set(clusters) - {None}) + alone, 'cluster')}. Tests "
            "and intervals count clusters, not cases.",
            routine=True,
        )
        if alone:
            yield f"Cases whose {column} is empty, each taken as a cluster of its own: {alone:,}."
