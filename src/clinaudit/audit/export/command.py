"""A run's tables, figures and methods as files for other programs, with or without its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.export.destination import files_in, replacing
from clinaudit.audit.export.done import what_was_done
from clinaudit.audit.export.methods import Design, MethodsFacts, methods_section
from clinaudit.audit.export.parts import Part, parts_of
from clinaudit.audit.export.sharing import Sharing
from clinaudit.audit.export.tidy import TidyTables, finding_rows
from clinaudit.audit.folder import FINDINGS, REPORT, opened
from clinaudit.audit.report.command import concluded
from clinaudit.audit.report.restoring import restored
from clinaudit.core.characters import encodable, printable, throughout
from clinaudit.core.document import Figure, Row, Table
from clinaudit.core.paths import user_path
from clinaudit.files import spreadsheets
from clinaudit.files.writing import write_text
from clinaudit.models.keys import Redacted, without_keys
from clinaudit.protocols.common.sections import Spanned, with_numeric_intervals
from clinaudit.reporting.findings_file import findings_json
from clinaudit.store.ledger import Ledger
from clinaudit.store.ratings import Ratings

WORKBOOK, METHODS, INDEX = "results.xlsx", "methods.md", "index"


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
    """Write a run's tables, figures and methods section to `out`, by default within its `folder`. Calls no model.

    With `text=False`, no file holds case text, case ids or replies. Raises InputError if `out` holds other files.
    """
    from clinaudit.reporting.page import report_html

    path = user_path(folder)
    target = user_path(out) if out else path / ("export" if text else "export-no-text")
    known, tables = _gathered(path, text)
    with replacing(target, path) as draft:
        parts = throughout(parts_of(known.analysis), lambda s: s if isinstance(s, Spanned) else encodable(s))
        notices = _write_tables(draft, tables, parts)
        _write_figures(draft, parts)
        write_text(draft / METHODS, printable(methods_section(known)))
        write_text(draft / FINDINGS, findings_json(known.analysis, known.run))
        write_text(draft / REPORT, report_html(known.analysis, known.run))
        files = [target / file for file in files_in(draft)]
    if known.run.calls.pending:
        notices.append(f"This run is unfinished: {known.run.calls.pending:,} calls are pending.")
    notices.append(
        "These files hold case text and replies. For a copy to share, use --no-text."
        if text
        else "Case text, case ids and replies are left out. The names of models, arms, outcomes and groups remain."
    )
    return Export(target, files, notices)


def _gathered(path: Path, text: bool) -> tuple[MethodsFacts, dict[str, list[Row]]]:
    with opened(path, create=False) as record:
        analyser, notices = restored(record, path)
        analysis, facts, observations = concluded(analyser, record, path, notices)
        ledger, study = Ledger(record), without_keys(record.document("study"))
        study |= analyser.study.model_dump(mode="json", include=set(analyser.study.analysis_keys))
        calls, sent, versions = ledger.calls(), ledger.settings_sent(), ledger.versions()
        sent = [(model, Redacted({"body": settings}).entry["body"]) for model, settings in sent]
        samples = analyser.samples(observations)
        tidy = TidyTables(samples, observations, calls, text=text)
        tables = {"observations": tidy.observations(), "replies": tidy.replies()}
        tables["ratings"] = tidy.ratings(Ratings(record))
        names = [model["name"] for model in record.document("models")]
    done = what_was_done(analysis, study)
    entries = {key: value for key, value in study.items() if isinstance(value, dict) and "model" in value}
    specs = {_as_called(each, names): each for each in (*study.get("models", ()), *entries.values())}
    assistants = {key: _as_called(each, names) for key, each in entries.items()}
    routes = {name: _route(each, text) for name, each in specs.items() if name in names}
    estimands = [each.estimand for each in samples]
    if not text:
        sharing = Sharing(analyser, estimands, study, {each.model for each in observations})
        analysis = sharing.analysis(analysis, {each.case for each in observations})
        facts, study, tables = sharing.facts(facts), sharing.study(), sharing.unnamed(tables)
    questions = analyser.primary_questions(observations)
    design = Design(analyser.methods(), [each for each in estimands if each.decides], questions, done)
    known = MethodsFacts(
        analysis, facts, study, design, assistants, routes, observations, calls, sent, versions, text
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


def _write_tables(folder: Path, tables: Mapping[str, list[Row]], parts: Sequence[Part]) -> list[str]:
    book, notices, index = spreadsheets.Book(), [], [part.entry for part in parts]
    book.add(INDEX, index)
    spreadsheets.write_csv(folder / f"{INDEX}.csv", index)
    for name, rows in tables.items():
        if rows:
            spreadsheets.write_csv(folder / f"{name}.csv", rows)
            spreadsheets.write_parquet(folder / f"{name}.parquet", rows)
            if (sheets := len(book.add(name, rows))) > 1:
                notices.append(f"{WORKBOOK}: the {name} are too many for one sheet, and fill {sheets}.")
    (folder / "tables").mkdir()
    for part in parts:
        if isinstance(table := part.block, Table) and table.rows:
            rows = with_numeric_intervals(table)
            spreadsheets.write_csv(folder / f"{part.stem}.csv", rows)
            spreadsheets.write_parquet(folder / f"{part.stem}.parquet", rows)
            book.add(part.sheet, rows, above=[table.title, table.caption, ""])
    (folder / WORKBOOK).write_bytes(book.finished())
    if book.long_cells:
        notices.append(
            f"{WORKBOOK}: texts too long for a cell, which are whole on the sheet '{spreadsheets.LONG_TEXT}': "
            f"{book.long_cells:,}."
        )
    return notices


def _write_figures(folder: Path, parts: Sequence[Part]) -> None:
    from clinaudit.reporting.figures import figure_files

    for part in parts:
        if isinstance(part.block, Figure):
            (folder / "figures").mkdir(exist_ok=True)
            for suffix, image in figure_files(throughout(part.block, printable)).items():
                (folder / f"{part.stem}.{suffix}").write_bytes(image)
