"""What is left of a run when all case text and replies are taken out.

Text is kept only where it is known to be a label or the program's own words, so that a table, notice or
setting added later is withheld until it is listed here.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from pathlib import PureWindowsPath
from typing import Any, TypeVar, cast

from clinaudit.audit.released_notices import typed
from clinaudit.core.document import Analysis, Figure, Section, Table
from clinaudit.core.notices import Notice
from clinaudit.files.yaml import dump_yaml
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.common.sections import Spanned
from clinaudit.protocols.paired.comparisons import Quotes, layout_quoting_outcomes
from clinaudit.protocols.paired.layout import Layout
from clinaudit.reporting.run import RunFacts

_T = TypeVar("_T")

WITHHELD = "(withheld)"
# The labels of tables that do not yet declare their own.
_LABEL_COLUMNS = frozenset({"comparison", "aspect", "control", "contrast", "kind", "rating"})
_LABEL_SETTINGS = frozenset(
    {"protocol", "experiments", "consensus", "examination", "questions", "instruments"}
)
_PRIVATE_SETTINGS = frozenset({"patient_seed"})


class Sharing:
    def __init__(self, analyser: Analyser[Any, Any], study: Mapping[str, Any], models: set[str]) -> None:
        self._study = study
        self._versions: set[str | None] = set()
        self._quoting: tuple[str, ...] | None = None
        if isinstance(analyser, Quotes):
            self._quoting = analyser.quoting_outcomes()
        elif isinstance(analyser.materials, Layout):
            self._quoting = layout_quoting_outcomes(analyser.materials)
        paths = (PureWindowsPath(text) for text in _texts({k: v for k, v in study.items() if k != "models"}))
        # A name with no suffix may be a plain word, such as "headache". It is taken out only where it stands for a
        # model, as the name of a table of replies does.
        names = {
            path.name for path in paths if path.root and path.name and (path.suffix or path.name in models)
        }
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._file_names = re.compile(rf"(?<!\w)({longest_first})(?!\w)") if names else None

    def analysis(self, whole: Analysis, case_ids: set[str]) -> Analysis:
        """Of a protocol that does not say what it quotes, only the primary findings are kept."""
        quoting = self._quoting
        findings = [
            f for f in whole.findings if f.primary or not (quoting is None or f.outcome.startswith(quoting))
        ]
        items = {
            f.outcome.removeprefix(q)
            for f in whole.findings
            for q in quoting or ()
            if f.outcome.startswith(q)
        }
        sections, withheld = [], []
        for section in whole.sections if quoting is not None else ():
            kept = [block for block in section.blocks if _is_plain(block, items, case_ids)]
            withheld += [block.title for block in section.blocks if not any(block is each for each in kept)]
            sections += [replace(section, blocks=kept)] if kept else []
        plain = [shared for notice in whole.notices if (shared := typed(notice).shared())]
        lead = (
            "This copy holds no case text, case ids or replies. Left out because they can quote them: "
            f"notices, in whole or in part ({sum(notice not in plain for notice in whole.notices):,}); "
            f"exploratory findings ({len(whole.findings) - len(findings):,}), which still count in the adjusted p of "
            "the rest; the study's wording, addresses and file names; and the cases."
        )
        if quoting is None:
            lead += " This protocol does not say what its tables and figures quote, so all are left out."
        elif withheld:
            lead += f" These parts too: {'; '.join(dict.fromkeys(withheld))}."
        notice = Notice(
            "This shareable copy lacks some of the full report's cautions.", "See the end of report.html."
        )
        sections.append(Section("What this copy leaves out", lead, []))
        return self.unnamed(Analysis(whole.title, whole.question, findings, sections, [], [*plain, notice]))

    def facts(self, whole: RunFacts) -> RunFacts:
        # Every gate stays, so that a run which failed one never reads as passed.
        quoting = ("",) if self._quoting is None else self._quoting
        gates = [
            replace(g, outcome=WITHHELD) if (g.outcome or "").startswith(quoting) else g for g in whole.gates
        ]
        study = dump_yaml(self.study())
        self._versions = {None, *(each.answered_by for each in whole.usage)}
        return self.unnamed(
            RunFacts(whole.protocol, whole.alpha, study, whole.calls, whole.simulated, whole.usage, gates)
        )

    def study(self) -> dict[str, Any]:
        """Numbers and switches, and the names of the protocol and its models."""
        shared = {
            key: value if key in _LABEL_SETTINGS or _is_figure(value) else WITHHELD
            for key, value in self._study.items()
            if key not in _PRIVATE_SETTINGS
        }
        return shared | {"models": [model["name"] for model in self._study.get("models", ())]}

    def unnamed(self, value: _T) -> _T:
        """With the names of the study's files taken out, wherever they stand."""
        changed: Any = value
        if isinstance(value, Notice):
            changed = Notice(self.unnamed(value.fact), value.advice, text=self.unnamed(str(value)))
        elif isinstance(value, str) and not isinstance(value, Spanned):
            changed = self._file_names.sub("a file", value) if self._file_names else value
        elif isinstance(value, list | tuple):
            changed = type(value)(map(self.unnamed, value))
        elif isinstance(value, dict):
            changed = {self.unnamed(key): self.unnamed(part) for key, part in value.items()}
            # A server can put anything there. The names in the run's usage have been checked.
            if "answered_by" in value and value["answered_by"] not in self._versions:
                changed["answered_by"] = WITHHELD
        elif is_dataclass(value) and not isinstance(value, type):
            changed = replace(value, **{f.name: self.unnamed(getattr(value, f.name)) for f in fields(value)})
        return cast("_T", changed)


def _is_plain(block: Table | Figure, items: set[str], case_ids: set[str]) -> bool:
    if isinstance(block, Table):
        return all(
            not isinstance(value, str)
            or isinstance(value, Spanned)
            or block.kind(column) == "label"
            or column in _LABEL_COLUMNS
            for row in block.rows
            for column, value in row.items()
        )
    return not any(text.split("\n")[0] in items or text in case_ids for text in _texts(block.panels))


def _is_figure(value: object) -> bool:
    return all(map(_is_figure, value)) if isinstance(value, list) else isinstance(value, int | float | None)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
    elif is_dataclass(value):
        yield from _texts([getattr(value, field.name) for field in fields(value)])
