"""report.html: one file that loads nothing from the network."""

import base64
import hashlib
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from clinaudit.core.document import Analysis, Figure, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.reporting import cells, checks, gallery, text
from clinaudit.reporting.figures import figure_svg, figure_text
from clinaudit.reporting.run import RunFacts

_TEMPLATES = Path(__file__).parent / "templates"
MOST_ROWS = 1_000


def report_html(analysis: Analysis, facts: RunFacts) -> str:
    script = (_TEMPLATES / "report.js").read_text(encoding="utf-8")
    return rendered(
        "report.html",
        analysis=analysis,
        facts=facts,
        sections=[*analysis.sections[:1], *_exploratory(analysis.findings), *analysis.sections[1:]],
        shown=gallery.fitted(analysis.cases),
        usage=Table("usage", "Models that answered", "", [asdict(each) for each in facts.usage]),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        gates=checks.gate_checks(facts.gates),
        gates_sentence=checks.gates_sentence(facts.gates),
    )


def rendered(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["figure"] = lambda block: isinstance(block, Figure)
    environment.globals.update(
        cells=cells, gallery=gallery, text=text, image=_image, figure_text=figure_text, MOST_ROWS=MOST_ROWS
    )
    style = (_TEMPLATES / "report.css").read_text(encoding="utf-8")
    return environment.get_template(template).render(style=style, version=version("clinaudit"), **values)


def _image(figure: Figure) -> str:
    # As an image, nothing within an SVG can run.
    return f"data:image/svg+xml;base64,{base64.b64encode(figure_svg(figure).encode()).decode()}"


def _exploratory(findings: list[Finding]) -> list[Section]:
    primary = [_row(finding) for finding in findings if finding.primary]
    others = sorted((f for f in findings if not f.primary), key=lambda f: 1.0 if f.p is None else f.p)
    tables = [
        Table(
            "primary",
            "Primary findings",
            "Adjusted by Holm's method across all of them.",
            primary,
            folded=True,
        ),
        Table(
            "exploratory",
            "Exploratory findings",
            "Subgroups and secondary outcomes, adjusted by the Benjamini-Hochberg method. They suggest questions "
            "for a further study.",
            [_row(finding) for finding in others],
            folded=True,
        ),
    ]
    filled: list[Table | Figure] = [table for table in tables if table.rows]
    lead = "The interval is that of the test. The bounds allow for missing replies and are set against the margin."
    return [Section("All findings", lead, filled)] if filled else []


def _row(finding: Finding) -> Row:
    def span(interval: tuple[float, float] | None) -> str | None:
        return interval and " to ".join(cells.cell(end, "") for end in interval)

    return {
        "model": finding.model,
        **finding.setting,
        "contrast": finding.contrast,
        "outcome": finding.outcome,
        "cases": finding.cases,
        "cases_shifted": finding.informative_cases,
        "estimate": finding.estimate,
        "interval": span(finding.interval),
        "p": finding.p,
        "p_adjusted": finding.p_adjusted,
        "bounds": span(finding.equivalence_interval),
        "margin": finding.margin,
        "verdict": finding.headline,
    }
