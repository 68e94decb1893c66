"""report.html: one file that loads nothing from the network."""

import base64
import hashlib
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import asdict, replace
from functools import cache, lru_cache
from importlib.metadata import version
from itertools import filterfalse
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from clinaudit.core.document import Analysis, Figure, Section, Table
from clinaudit.core.notices import is_warning
from clinaudit.narrative.sentences import in_a_list
from clinaudit.narrative.single_cases import spread_size
from clinaudit.narrative.summary import summary_of
from clinaudit.reporting import case_viewer, cells, checks, text
from clinaudit.reporting.case_links import Links
from clinaudit.reporting.figures import panel_images
from clinaudit.reporting.findings_tables import findings_section
from clinaudit.reporting.grid import grids
from clinaudit.reporting.overview import gravest, lines_by_model
from clinaudit.reporting.run import RunFacts

_TEMPLATES = Path(__file__).parent / "templates"
MOST_ROWS = 1_000
MOST_UNFOLDED_ROWS = 24
# In calls. Such a report shows its first screen before it loads its figures, which halves the wait.
LARGE_RUN = 2_000


def report_html(analysis: Analysis, facts: RunFacts) -> str:
    script = "\n".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("cases.js", "report.js"))
    return rendered(
        "report.html",
        analysis=analysis,
        facts=facts,
        summary=summary_of(analysis, facts.gates, facts.calls),
        warnings=list(filter(is_warning, analysis.notices)),
        routine=list(filterfalse(is_warning, analysis.notices)),
        lines=lines_by_model(analysis.findings),
        grids=grids(analysis.findings),
        opening=[_shown(each) for each in analysis.sections if each.opens],
        sections=[
            *(_shown(each) for each in analysis.sections if not each.opens),
            *findings_section(analysis.findings),
        ],
        exploratory=text.exploratory_sentence(analysis.findings, may_name=bool),
        large=facts.calls.planned > LARGE_RUN,
        links=Links(analysis),
        shown=case_viewer.fitted(analysis.cases, len(analysis.behind) + 4 * len(analysis.scope.systems)),
        usage=Table("usage", "Models that answered", "", [asdict(each) for each in facts.usage]),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        gates=checks.gate_checks(facts.gates),
        gates_sentence=checks.gates_sentence(facts.gates),
    )


def _shown(section: Section) -> Section:
    blocks = [replace(b, rows=cells.rows_shown(b)) if isinstance(b, Table) else b for b in section.blocks]
    return replace(section, blocks=blocks)


def rendered(template: str, **values: object) -> str:
    style = (_TEMPLATES / "report.css").read_text(encoding="utf-8")
    return _environment().get_template(template).render(style=style, version=version("clinaudit"), **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Folding constants slows compiling, and these templates have none to fold.
        optimized=False,
    )
    environment.tests["figure"] = lambda block: isinstance(block, Figure)
    environment.filters["with_code"] = _with_code
    environment.globals.update(
        for_each=_for_each,
        cells=cells,
        viewer=case_viewer,
        text=text,
        gravest=gravest,
        spread_size=spread_size,
        panel_images=panel_images,
        in_a_list=in_a_list,
        MOST_ROWS=MOST_ROWS,
        MOST_UNFOLDED_ROWS=MOST_UNFOLDED_ROWS,
    )
    return environment


def _for_each(macro: Callable[..., Markup], arguments: Iterable[tuple[Hashable, ...]]) -> Markup:
    """Join what a macro gives for each set of arguments. Short replies recur, and are rendered only once."""
    return Markup("".join([_called(macro, each) for each in arguments]))


@lru_cache(maxsize=1024)
def _called(macro: Callable[..., Markup], arguments: tuple[Hashable, ...]) -> Markup:
    return macro(*arguments)


def _with_code(sentence: str) -> Markup:
    """Messages mark commands and keys with backticks, as a terminal needs."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(sentence))))
