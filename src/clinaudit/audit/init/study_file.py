"""A short study for the user's own table, and the account of what was chosen."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from clinaudit.audit.init.choosing import Choice
from clinaudit.audit.init.scale import Scale
from clinaudit.files.wording import listed

STAND_IN = "simulated:rehearsal"
_PLAIN = re.compile(
    r"(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z](?:[\w&/. -]|:(?=\w))*(?<! )|[1-9]\d?|0", re.I
)
# What each key's column is, and what follows where there is none.
_ROLES = {
    "text": ("The text", ""),
    "id": ("The case's id", "the rows are numbered from 1, so keep their order"),
    "gold": ("The right level", "under- and over-triage are not measured"),
    "checklist": ("The checklist", ""),
    "reference": (
        "The reference note",
        "omissions are counted against a checklist, or else the source itself",
    ),
    "cluster": ("Related rows", "each row counts as a different patient"),
    "subgroups": ("Subgroups", ""),
}


@dataclass(frozen=True)
class Proposal:
    protocol: str
    # The protocol's entry in studies.yaml.
    form: Mapping[str, Any]
    file: str
    sheet: str | None
    chosen: Mapping[str, Choice]
    scale: Scale | None
    models: Sequence[str | Mapping[str, str]]

    def study(self) -> str:
        lines = [f"# {self.form['asks']}", f"protocol: {self.protocol}", "", "models:"]
        lines += [f"  - {_yaml(model)}" for model in self.models] or [
            _remarked(f"  - {STAND_IN}", "a stand-in that knows no medicine: put your own in its place"),
            _remarked("  # - openai:MODEL", "or anthropic:, gemini:, azure:, ollama: and others"),
            _remarked("  # - typed:PRODUCT", "no API: people paste its replies into a workbook"),
        ]
        return "\n".join([*lines, "", *self._cases(), "", *self._task(), self.form["rest"]])

    def _cases(self) -> Iterator[str]:
        yield from ("cases:", f"  file: {_yaml(self.file)}")
        if self.sheet:
            yield f"  sheet: {_yaml(self.sheet)}"
        for key, choice in self.chosen.items():
            if names := [column.name for column in choice.columns]:
                yield _remarked(f"  {key}: {_yaml(names if key == 'subgroups' else names[0])}", choice.why)
            elif _ROLES[key][1]:
                yield _remarked(f"  # {key}: COLUMN", f"without it, {_ROLES[key][1]}")
        if self.scale and self.scale.spellings:
            yield f"  gold_labels: {_yaml(self.scale.spellings)}"

    def _task(self) -> Iterator[str]:
        if not (scale := self.scale):
            return
        ends = f"{scale.most_urgent} is the most urgent and {scale.least_urgent} the least"
        yield from ("task:", "  # Put your own system's instructions here.", "  prompt: >-")
        yield from (f"    {self.form['prompt']}", "  format: lines", "  outcomes:")
        yield from (f"    - name: {scale.name}", "      type: labels", f"      levels: {_yaml(scale.levels)}")
        yield _remarked(f"      most_urgent: {_yaml(scale.most_urgent)}", scale.why)
        yield f"      description: {_yaml(f'on the {scale.title}, where {ends}' if scale.title else ends)}"
        yield from ("    - {name: reason, type: text, compare: false}", "")

    def account(self) -> Iterator[str]:
        """Say what was chosen and why, and what was not."""
        for key, choice in self.chosen.items():
            role, without = _ROLES[key]
            if choice.columns:
                yield f"{role}: {listed(list(map(str, choice.columns)))} ({choice.why})."
            elif without:
                yield f"{role}: no column{f' ({choice.why})' if choice.why else ''}; {without}."
            if key == "gold":
                yield from self._scale_account()

    def _scale_account(self) -> Iterator[str]:
        if not (scale := self.scale):
            return
        yield f"The scale: {', '.join(scale.levels)}. The most urgent is {scale.most_urgent} ({scale.why})."
        if read := [
            f"'{cell}' as {' or '.join(own) or 'no answer'}" for cell, own in scale.spellings.items()
        ]:
            yield f"Read {listed(read, 6)}."
        if not scale.speaks:
            yield "The model is told only these levels and their order. Say what each means in the study's prompt."


def _remarked(line: str, remark: str) -> str:
    return f"{line:32} # {remark}" if remark else line


def _yaml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_yaml(key)}: {_yaml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    return value if _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
