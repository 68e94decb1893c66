"""The section that sets this run, analysed by a paper's method, beside the figures that the paper printed."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.core.document import Figure, Kind, Row, Section, Table
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.sections import report_section, span

_load_once = cache(load_yaml)


def as_published(
    method: str,
    flaws: str,
    parts: Iterable[Table | Figure],
    data: Path,
    *labels: str,
    comparable: bool = True,
) -> Section:
    """Make the section. `data` holds reported.yaml, whose figures are shown only for a `comparable` study."""
    lead = f"These are this run's replies, analysed by the method of {method}. They carry no verdict, because {flaws}."
    if comparable:
        lead += " The paper's own results are only in the first table, “What the paper reported”."
        parts = [reported_table(data), *parts]
    return report_section("As published", lead, parts, *labels)


def reported_table(data: Path) -> Table:
    paper = _load_once(data / "reported.yaml")
    rows = [row for result in paper["results"] for row in _rows(result)]
    used = [column for column in rows[0] if any(row[column] is not None for row in rows)]
    rows = [{column: row[column] for column in used} for row in rows]
    kinds: dict[str, Kind] = dict.fromkeys(("measure", "paper_model", "source", "caution"), "label")
    return Table("paper_reported", "What the paper reported", paper["caption"], rows, True, kinds)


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
