"""Several runs' verdicts on one page."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from urllib.parse import quote

from pydantic import BaseModel, ValidationError

from clinaudit.audit.folder import FINDINGS, RECORD, REPORT
from clinaudit.audit.released_notices import without_quotations
from clinaudit.audit.report.scope import when_asked
from clinaudit.core.document import Scope
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Calls, Finding
from clinaudit.core.paths import user_path
from clinaudit.files.writing import write_text
from clinaudit.narrative.standing import Conclusion
from clinaudit.reporting.overview import Line, lines_by_model
from clinaudit.reporting.page import rendered
from clinaudit.store.record import Record


class _Gate(BaseModel):
    model: str | None
    outcome: str | None
    status: str


class _Summary(BaseModel):
    """The first release's findings have no summary, and every notice of theirs is taken as a warning."""

    task: str = ""
    scale: str = ""
    cases: str = ""
    conclusions: list[Conclusion] = []
    next_steps: list[str] = []
    warnings: list[str] | None = None


class _Run(BaseModel):
    name: str = ""
    when: str = ""
    # The address of its report, as seen from the scorecard.
    link: str = ""
    summary: _Summary = _Summary()
    protocol: str
    calls: Calls
    findings: list[Finding]
    headline: list[str] = []
    asides: dict[str, str] = {}
    notices: list[str]
    passed: bool
    gates: list[_Gate] = []
    alpha: float

    @property
    def title(self) -> str:
        return self.name if self.name == self.protocol else f"{self.protocol} ({self.name})"

    @property
    def scope(self) -> Scope:
        return Scope(self.summary.task, scale=self.summary.scale, systems=self.models, when=self.when)

    @cached_property
    def conclusions(self) -> dict[str, Conclusion]:
        return {each.model: each for each in self.summary.conclusions}

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys([*self.lines, *self.breaches, *self.conclusions]))

    @property
    def warnings(self) -> list[str]:
        return self.notices if self.summary.warnings is None else self.summary.warnings

    @cached_property
    def lines(self) -> dict[str, list[Line]]:
        return lines_by_model(self.findings)

    @cached_property
    def breaches(self) -> dict[str, list[str]]:
        """A run that stopped at a breach has no findings, so its gates say which models it had, and which failed."""
        models = dict.fromkeys(each.model for each in self.gates if each.model and not self.findings)
        breached = [each for each in self.gates if each.status == "breached"]
        return {model: [str(each.outcome) for each in breached if each.model == model] for model in models}


def scorecard(folders: Sequence[str | PathLike[str]], out: str | PathLike[str]) -> Path:
    """Write one HTML page of models by audits, from each run folder's findings, and return its path."""
    paths, page = list(dict.fromkeys(user_path(folder) for folder in folders)), user_path(out)
    if not paths:
        raise InputError("Name at least one run folder.")
    resolved = [path.resolve() for path in paths]
    if page.suffix.lower() not in (".html", ".htm") or page.resolve().parent in resolved:
        raise InputError(
            f"--out should be an .html file outside the run folders, such as scorecard.html, not {page}."
        )
    names = [path.name for path in resolved]
    runs = [
        _run(path, name if names.count(name) == 1 else str(path), page)
        for path, name in zip(paths, names, strict=True)
    ]
    findings = [finding for run in runs for finding in run.findings]
    models = list(dict.fromkeys(model for run in runs for model in run.models))
    simulated = list(dict.fromkeys(finding.model for finding in findings if finding.simulated))
    html = rendered("scorecard.html", runs=runs, findings=findings, models=models, simulated=simulated)
    write_text(page, html, private=False)
    return page


def _run(folder: Path, name: str, page: Path) -> _Run:
    try:
        run = _Run.model_validate_json((folder / FINDINGS).read_bytes())
    except (OSError, ValidationError):
        raise InputError(
            f"{folder} has no readable {FINDINGS}. If it is a run folder, `clinaudit report {folder}` writes one."
        ) from None
    run.name, run.findings = name, [each for each in run.findings if each.leads]
    run.notices = list(map(without_quotations, run.notices))
    run.link = _link(folder / REPORT, page) if (folder / REPORT).is_file() else ""
    # The findings are enough for a scorecard, so a record that is absent, busy or damaged costs only the date.
    if (folder / RECORD).is_file():
        with suppress(InputError), Record(folder / RECORD, read_only=True) as record, record.explained():
            run.when = when_asked(record)
    return run


def _link(report: Path, page: Path) -> str:
    """A relative address still works when the page and the folders are moved together."""
    try:
        return quote(os.fsencode(Path(os.path.relpath(report.resolve(), page.resolve().parent)).as_posix()))
    except ValueError:
        # On Windows, they are on different drives.
        return report.resolve().as_uri()
