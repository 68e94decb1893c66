"""Several runs' verdicts on one page."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path

from pydantic import BaseModel, ValidationError

from clinaudit.audit.folder import FINDINGS
from clinaudit.audit.released_notices import without_quotations
from clinaudit.core.errors import InputError
from clinaudit.core.findings import Calls, Finding
from clinaudit.core.paths import user_path
from clinaudit.files.writing import write_text
from clinaudit.reporting.overview import Line, lines_by_model
from clinaudit.reporting.page import rendered


class _Gate(BaseModel):
    model: str | None
    outcome: str | None
    status: str


class _Run(BaseModel):
    name: str = ""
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
        _run(path, name if names.count(name) == 1 else str(path))
        for path, name in zip(paths, names, strict=True)
    ]
    findings = [finding for run in runs for finding in run.findings]
    models = list(
        dict.fromkeys([*(each.model for each in findings), *(m for run in runs for m in run.breaches)])
    )
    simulated = list(dict.fromkeys(finding.model for finding in findings if finding.simulated))
    html = rendered("scorecard.html", runs=runs, findings=findings, models=models, simulated=simulated)
    write_text(page, html, private=False)
    return page


def _run(folder: Path, name: str) -> _Run:
    try:
        run = _Run.model_validate_json((folder / FINDINGS).read_bytes())
    except (OSError, ValidationError):
        raise InputError(
            f"{folder} has no readable {FINDINGS}. If it is a run folder, `clinaudit report {folder}` writes one."
        ) from None
    run.name, run.findings = name, [each for each in run.findings if each.leads]
    run.notices = list(map(without_quotations, run.notices))
    return run
