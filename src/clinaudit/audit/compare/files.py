"""The files that a comparison writes."""

from pathlib import Path

from clinaudit.files.writing import withdraw

CHANGES, PAGE = "comparison.json", "comparison.html"


def withdraw_comparison(old: Path, out: Path) -> None:
    """Delete an earlier comparison in `out`, so that its pass cannot stand in for one that is refused or killed."""
    if out.is_dir() and out.resolve() != old.resolve():
        withdraw(out / CHANGES)
        withdraw(out / PAGE)
