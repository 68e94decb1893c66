"""A run's tables, figures and methods as files for other programs, with or without its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from clinaudit.audit.export.destination import files_in, replacing
from clinaudit.audit.export.done import what_was_done
from clinaudit.audit.export.methods.draft import Methods
from clinaudit.audit.export.parts import Part, parts_of
from clinaudit.audit.export.sent import SentCalls
from clinaudit.audit.export.sharing import Sharing
from clinaudit.audit.export.tidy import TidyTables, finding_rows
from clinaudit.audit.folder import FINDINGS, REPORT
from clinaudit.audit.report.command import concluded
from clinaudit.audit.report.stored_run import opened_run
from clinaudit.core.bulk import without_collecting
from clinaudit.core.characters import encodable, printable, throughout
from clinaudit.core.document import Analysis, Figure, Table
from clinaudit.core.paths import user_path
from clinaudit.files import spreadsheets
from clinaudit.files.spreadsheets import Columns, by_column
from clinaudit.files.writing import write_text
from clinaudit.protocols.common.sections import Spanned, with_numeric_intervals
from clinaudit.reporting.findings_file import findings_json
from clinaudit.reporting.run import RunFacts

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
    with without_collecting():
        analysis, facts, tables, methods = _gathered(path, text)
        findings, report = findings_json(analysis, facts), report_html(analysis, facts)
        # The tables' writers need the memory that the cases and their replies hold.
        analysis = replace(analysis, cases=[], sides={})
    with replacing(target, path) as draft:
        write_text(draft / METHODS, printable(methods))
        write_text(draft / FINDINGS, findings)
        write_text(draft / REPORT, report)
        parts = throughout(parts_of(analysis), lambda s: s if isinstance(s, Spanned) else encodable(s))
        notices = _write_tables(
            draft, {"findings": by_column(finding_rows(analysis.findings)), **tables}, parts
        )
        tables.clear()
        _write_figures(draft, parts)
        files = [target / file for file in files_in(draft)]
    if facts.calls.pending:
        notices.append(f"This run is unfinished: {facts.calls.pending:,} calls are pending.")
    notices.append(
        "These files hold case text and replies. For a copy to share, use --no-text."
        if text
        else "Case text, case ids and replies are left out. The names of models, arms, outcomes, groups "
        "and subgroups remain."
    )
    return Export(target, files, notices)


def _gathered(folder: Path, text: bool) -> tuple[Analysis, RunFacts, dict[str, Columns], str]:
    """Give all that an export says: the analysis and its facts, the tidy tables, and the methods section."""
    with opened_run(folder) as run:
        analysis, facts = concluded(run)
        sent = SentCalls(run.record)
        tidy, done = TidyTables(run, sent, text=text), what_was_done(analysis, run.settings)
        rows = {"observations": tidy.observations(), "replies": tidy.replies(), "ratings": tidy.ratings()}
        tables = {name: by_column(each) for name, each in rows.items()}
        study = run.settings
        if not text:
            sharing = Sharing(run)
            tables, study = sharing.tables(tables, facts), sharing.study()
            analysis, facts = sharing.analysis(analysis), sharing.facts(facts)
        return analysis, facts, tables, Methods(run, sent, analysis, facts, study, done, text).markdown()


def _write_tables(folder: Path, tables: Mapping[str, Columns], parts: Sequence[Part]) -> list[str]:
    book, notices, index = spreadsheets.Book(), [], by_column(part.entry for part in parts)
    book.add_plain(INDEX, index)
    spreadsheets.write_csv(folder / f"{INDEX}.csv", index)
    files = {name: columns for name, columns in tables.items() if columns}
    for name, columns in files.items():
        if (sheets := book.add_plain(name, columns)) > 1:
            notices.append(f"{WORKBOOK}: the {name} are too many for one sheet, and fill {sheets}.")
    for part in parts:
        if isinstance(table := part.block, Table) and table.rows:
            files[part.stem] = by_column(with_numeric_intervals(table))
            book.add_plain(part.sheet, files[part.stem], above=[table.title, table.caption, ""])
    (folder / WORKBOOK).write_bytes(book.finished())
    if book.long_cells:
        notices.append(
            f"{WORKBOOK}: texts too long for a cell, which are whole on the sheet '{spreadsheets.LONG_TEXT}': "
            f"{book.long_cells:,}."
        )
    # The workbook's memory is free before Arrow takes its own.
    del book
    (folder / "tables").mkdir()
    for name, columns in files.items():
        spreadsheets.write_csv(folder / f"{name}.csv", columns)
        spreadsheets.write_parquet(folder / f"{name}.parquet", columns)
    return notices


def _write_figures(folder: Path, parts: Sequence[Part]) -> None:
    from clinaudit.reporting.figures import figure_files

    for part in parts:
        if isinstance(part.block, Figure):
            (folder / "figures").mkdir(exist_ok=True)
            for suffix, image in figure_files(throughout(part.block, printable)).items():
                (folder / f"{part.stem}.{suffix}").write_bytes(image)
