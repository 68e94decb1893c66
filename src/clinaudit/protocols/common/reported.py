"""The section that sets this run, analysed by a paper's method, beside the figures that the paper printed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.core.document import Figure, Row, Section, Table
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.sections import span

REPORTED = "paper_reported"


def as_published(
    method: str, flaws: str, parts: Sequence[Table | Figure], data: Path, *, comparable: bool = True
) -> Section:
    """Make the section. `data` holds reported.yaml, whose figures are shown only for a `comparable` study."""
    lead = f"These are this run's replies, analysed by the method of {method}. They carry no verdict, because {flaws}."
    if not comparable:
        return Section("As published", lead, [*parts])
    lead += " The paper's own results are only in the first table, “What the paper reported”."
    return Section("As published", lead, [reported_table(data), *parts])


def reported_table(data: Path) -> Table:
    paper = _paper(data)
    rows = [row for result in paper["results"] for row in _rows(result)]
    used = [column for column in rows[0] if any(row[column] is not None for row in rows)]
    rows = [{column: row[column] for column in used} for row in rows]
    return Table(
        REPORTED, "What the paper reported", paper["caption"], rows, True, dict.fromkeys(used, "label")
    )


@cache
def _paper(data: Path) -> Any:
    return load_yaml(data / "reported.yaml")


def _rows(result: Mapping[str, Any]) -> Iterator[Row]:
    """A result has `shares` or `values`: by model, a figure alone or with the ends of its interval."""
    share = "shares" in result
    for model, printed in result["shares" if share else "values"].items():
        figure, *ends = map(float, printed if isinstance(printed, list) else [printed])
        yield {
            "measure": result["measure"],
            "paper_model": model,
            "share_rate": figure if share else None,
            "value": None if share else figure,
            "interval": span((ends[0], ends[1]), ".1%" if share else ".2f") if ends else None,
            "source": result["source"],
            "caution": result.get("cautions", {}).get(model),
        }
