"""What a reader should be told about the cases that a study takes from a file."""

from collections.abc import Iterable, Sequence


def origin_notice(name: str, provenances: Iterable[str | None]) -> str:
    return " ".join([f"Cases: {name}.", *filter(None, dict.fromkeys(provenances))])


def selection_notices(texts: Sequence[str], limit: int | None) -> list[str]:
    """`texts` has every case's, and the first `limit` are used."""
    used, notices = texts[:limit], []
    if len(used) < len(texts):
        notices.append(f"Only the first {len(used)} of {len(texts)} cases are used, as the study asks.")
    if copies := len(used) - len(set(used)):
        notices.append(f"Cases that repeat another word for word, and so overstate the evidence: {copies}.")
    return notices
