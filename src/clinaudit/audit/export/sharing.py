"""What is left of a run when all case text and replies are taken out.

Text is kept only where it is declared to be a label or the program's own words. All other text is withheld.
"""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from pathlib import PureWindowsPath
from typing import Any

from clinaudit.audit.released_notices import as_notice
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.characters import throughout
from clinaudit.core.document import Analysis, Figure, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.core.notices import Notice
from clinaudit.files.spreadsheets import Columns
from clinaudit.files.yaml import dump_yaml
from clinaudit.narrative.headline import headline
from clinaudit.protocols.common.accounting import count_calls
from clinaudit.protocols.common.sections import Spanned
from clinaudit.reporting.run import RunFacts
from clinaudit.reporting.text import without_item

WITHHELD = "(withheld)"


class Sharing:
    """This makes the shareable copy of each part of one run."""

    def __init__(self, run: StoredRun) -> None:
        self._analyser, self._study = run.analyser, run.settings
        self._calls = count_calls(run.observations)
        self._cases = {each.case for each in run.observations}
        self._outcomes = {s.estimand.outcome.name for s in run.samples if not s.estimand.outcome.quotes}
        models = {each.model for each in run.observations}
        paths = map(PureWindowsPath, _texts({k: v for k, v in self._study.items() if k != "models"}))
        # A name with no suffix may be a plain word, such as "headache". It is taken out only where it stands for a
        # model, as the name of a table of replies does.
        names = {
            path.name for path in paths if path.root and path.name and (path.suffix or path.name in models)
        }
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._file_names = re.compile(rf"(?<!\w)({longest_first})(?!\w)") if names else None

    def analysis(self, whole: Analysis) -> Analysis:
        """Keep the primary findings, those on outcomes that quote no reply, and the parts that hold only labels."""
        findings, left_out = list[Finding](), list[Finding]()
        for each in whole.findings:
            if each.primary or each.outcome in self._outcomes:
                findings.append(each)
            else:
                left_out.append(replace(each, outcome=WITHHELD, doubts=()))
        sections, withheld = [], []
        for section in whole.sections:
            kept = [block for block in section.blocks if _is_plain(block, self._cases)]
            withheld += [block.title for block in section.blocks if not any(block is each for each in kept)]
            sections += [replace(section, blocks=kept)] if kept else []
        plain = [shared for notice in whole.notices if (shared := as_notice(notice).shared())]
        lead = (
            "This copy holds no case text, case ids or replies. Left out because they can quote them: "
            f"notices, in whole or in part ({sum(notice not in plain for notice in whole.notices):,}); "
            f"exploratory findings ({len(left_out):,}), which still count in the adjusted p of "
            "the rest; the study's wording, addresses and file names; and the cases."
        )
        if not (sections or self._analyser.declares_estimands):
            lead += " This protocol does not say what its tables and figures quote, so all are left out."
        elif withheld:
            lead += f" These parts too: {'; '.join(dict.fromkeys(withheld))}."
        notice = Notice(
            "This shareable copy lacks some of the full report's cautions.", "See the end of report.html."
        )
        sections.append(Section("What this copy leaves out", lead, []))
        copy = Analysis(
            whole.title, whole.question, findings, sections, [], [*plain, notice], left_out=left_out
        )
        # Only the sentence on confined words is a notice: it has a form that quotes no reply.
        words = next((each for each in whole.headline if isinstance(each, Notice)), None)
        unquoted, leads = words and words.shared(), words is not None and words is whole.headline[0]
        copy = replace(
            copy, headline=headline(findings, self._calls, without_item, unquoted, leads, copy.pointers)
        )
        # A folder may be named after a patient or a ward.
        return throughout(replace(copy, scope=replace(whole.scope, run="")), self.unnamed)

    def facts(self, whole: RunFacts) -> RunFacts:
        # Every gate stays, so that a run which failed one never reads as passed.
        named = {None, *self._outcomes} if self._analyser.declares_estimands else set()
        gates = [each if each.outcome in named else replace(each, outcome=WITHHELD) for each in whole.gates]
        study = dump_yaml(self.study())
        copy = RunFacts(whole.protocol, whole.alpha, study, whole.calls, whole.simulated, whole.usage, gates)
        return throughout(copy, self.unnamed)

    def study(self) -> dict[str, Any]:
        """Give the study's numbers, switches and labels, and the names of its models."""
        labels = ("protocol", *self._analyser.label_keys)
        shared = {
            key: value if key in labels or _is_figure(value) else WITHHELD
            for key, value in self._study.items()
            if key not in self._analyser.private_keys
        }
        return shared | {"models": [model["name"] for model in self._study.get("models", ())]}

    def tables(self, whole: dict[str, Columns], facts: RunFacts) -> dict[str, Columns]:
        # A server can give anything as its version. The names in the run's usage have been checked.
        checked, replies = {None, *(each.answered_by for each in facts.usage)}, dict(whole["replies"])
        if replies:
            replies["answered_by"] = [
                each if each in checked else WITHHELD for each in replies["answered_by"]
            ]
        return throughout(whole | {"replies": replies}, self.unnamed)

    def unnamed(self, text: str) -> str:
        """Take out the names of the study's files."""
        if isinstance(text, Notice):
            return Notice(
                self.unnamed(text.fact), text.advice, text=self.unnamed(str(text)), routine=text.routine
            )
        if self._file_names is None or isinstance(text, Spanned):
            return text
        return self._file_names.sub("a file", text)


def _is_plain(block: Table | Figure, case_ids: set[str]) -> bool:
    if isinstance(block, Figure):
        return block.kind == "label" and case_ids.isdisjoint(_texts(block.panels))
    return block.kinds is not None and all(
        not isinstance(value, str) or isinstance(value, Spanned) or block.kind(column) == "label"
        for row in block.rows
        for column, value in row.items()
    )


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
