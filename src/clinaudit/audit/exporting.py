"""A run's tables, figures and methods as files for other programs, with or without its text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.concluding import concluded, restored
from clinaudit.audit.export.destination import files_in, replacing
from clinaudit.audit.export.methods import Known, methods_section
from clinaudit.audit.export.sharing import Sharing
from clinaudit.audit.export.tidy import Tidy, finding_rows
from clinaudit.audit.folder import FINDINGS, REPORT, opened
from clinaudit.core.document import Analysis, Figure, Row
from clinaudit.core.paths import user_path
from clinaudit.files import spreadsheets
from clinaudit.reporting.findings_file import findings_json
from clinaudit.store.ledger import Ledger
from clinaudit.store.ratings import Ratings

WORKBOOK, METHODS = "results.xlsx", "methods.md"


@dataclass(frozen=True)
class Export:
    folder: Path
    files: list[Path]
    notices: list[str]

    def __str__(self) -> str:
        return "\n".join([*self.notices, f"Exported {len(self.files):,} files to {self.folder}"])


def export(
    folder: str | PathLike[str], out: str | PathLike[str] | None = None, *, text: bool = True
) -> Export:
    """Calls no model. With `text=False`, no file holds case text, case ids or replies."""
    from clinaudit.reporting.page import report_html

    path = user_path(folder)
    target = user_path(out) if out else path / ("export" if text else "export-no-text")
    known, tables = _gathered(path, text)
    with replacing(target) as draft:
        notices = _write_tables(draft, tables, known.analysis)
        _write_figures(draft / "figures", known.analysis)
        _write(draft / METHODS, methods_section(known))
        _write(draft / FINDINGS, findings_json(known.analysis, known.facts))
        _write(draft / REPORT, report_html(known.analysis, known.facts))
        files = [target / file for file in files_in(draft)]
    if known.facts.calls.pending:
        notices.append(f"This run is unfinished: {known.facts.calls.pending:,} calls are pending.")
    notices.append(
        "These files hold case text and replies. For a copy to share, use --no-text."
        if text
        else "Case text, case ids and replies are left out. The names of models, arms, outcomes and groups remain."
    )
    return Export(target, files, notices)


def _gathered(path: Path, text: bool) -> tuple[Known, dict[str, list[Row]]]:
    with opened(path, create=False) as record:
        analyser, notices = restored(record, path)
        analysis, facts, observations = concluded(analyser, record, path, notices)
        ledger, study = Ledger(record), record.document("study")
        study |= analyser.study.model_dump(mode="json", include=set(analyser.study.analysis_keys))
        calls, sent, versions = ledger.calls(), ledger.settings_sent(), ledger.versions()
        tidy = Tidy(analyser, observations, calls, text=text)
        tables = {"observations": tidy.observations(), "replies": tidy.replies()}
        tables["ratings"] = tidy.ratings(Ratings(record))
        names = [model["name"] for model in record.document("models")]
    entries = {key: value for key, value in study.items() if isinstance(value, dict) and "model" in value}
    specs = {_as_called(each, names): each for each in (*study.get("models", ()), *entries.values())}
    assistants = {key: _as_called(each, names) for key, each in entries.items()}
    routes = {name: _route(each, text) for name, each in specs.items() if name in names}
    if not text:
        sharing = Sharing(analyser, study, {each.model for each in observations})
        analysis, facts = (
            sharing.analysis(analysis, {each.case for each in observations}),
            sharing.facts(facts),
        )
        study, tables = sharing.study(), sharing.unnamed(tables)
    questions = analyser.primary_questions(observations)
    known = Known(
        analysis, facts, study, questions, assistants, routes, observations, calls, sent, versions, text
    )
    return known, {"findings": finding_rows(analysis.findings), **tables}


def _as_called(entry: Mapping[str, Any], names: list[str]) -> str:
    """An adapter may add to the name that the study gives, as a simulated model does."""
    given = str(entry.get("name"))
    return given if given in names else next((name for name in names if name.startswith(f"{given} (")), given)


def _route(entry: Mapping[str, Any], text: bool) -> str:
    kind, _, target = str(entry["model"]).partition(":")
    if not text:
        # A folder, file or address may name a person or a hospital.
        return kind if kind in ("python", "http") or Path(target).is_absolute() else f"{kind}:{target}"
    address = entry.get("base_url") or entry.get("url")
    return f"{entry['model']} at {address}" if address else str(entry["model"])


def _write_tables(folder: Path, tables: Mapping[str, list[Row]], analysis: Analysis) -> list[str]:
    book, notices = spreadsheets.Book(), []
    for name, rows in tables.items():
        if rows:
            spreadsheets.write_csv(folder / f"{name}.csv", rows)
            spreadsheets.write_parquet(folder / f"{name}.parquet", rows)
            if (sheets := len(book.add(name, rows))) > 1:
                notices.append(f"{WORKBOOK}: the {name} are too many for one sheet, and fill {sheets}.")
    (folder / WORKBOOK).write_bytes(book.finished())
    if book.long_cells:
        notices.append(
            f"{WORKBOOK}: texts too long for a cell, which are whole on the sheet '{spreadsheets.LONG_TEXT}': "
            f"{book.long_cells:,}."
        )
    (folder / "tables").mkdir()
    for table in analysis.tables:
        if table.rows:
            spreadsheets.write_csv(folder / "tables" / f"{_slug(table.key)}.csv", table.rows)
    return notices


def _write_figures(folder: Path, analysis: Analysis) -> None:
    from clinaudit.reporting.figures import figure_files

    figures = [
        block for section in analysis.sections for block in section.blocks if isinstance(block, Figure)
    ]
    captions = []
    for number, figure in enumerate(figures, start=1):
        folder.mkdir(exist_ok=True)
        name = f"{number:02}-{_slug(figure.title)}"
        for suffix, image in figure_files(figure).items():
            (folder / f"{name}.{suffix}").write_bytes(image)
        captions.append(f"{name}\n{figure.title}. {figure.caption}\n")
    if captions:
        _write(folder / "captions.txt", "\n".join(captions))


def _slug(title: str) -> str:
    return re.sub(r"[^a-z0-9_]+", "-", title.lower())[:60].strip("-")


def _write(path: Path, content: str) -> None:
    path.write_bytes(content.encode(errors="backslashreplace"))
