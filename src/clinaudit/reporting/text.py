"""The verdicts as plain text, for a terminal or a log."""

import re
import textwrap
from dataclasses import asdict

from clinaudit.core.document import Analysis
from clinaudit.core.findings import Calls, Finding, describe_setting
from clinaudit.reporting.overview import leading_by_model

_WIDTH = 100
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def finding_title(finding: Finding) -> str:
    setting = describe_setting(finding.setting)
    return f"{finding.label} ({setting})" if setting else finding.label


def calls_sentence(calls: Calls) -> str:
    counts = [
        f"{count:,} {status}" for status, count in asdict(calls).items() if count and status != "planned"
    ]
    return f"{calls.planned:,} calls: {', '.join(counts)}."


def verdicts_as_text(analysis: Analysis, calls: Calls) -> str:
    lines = []
    for model, findings in leading_by_model(analysis.findings).items():
        lines.append(model)
        for finding in findings:
            lines.append(f"  {finding_title(finding)}: {finding.headline.upper()}")
            lines += [
                wrapped(text, "    ", "    ")
                for text in (finding.summary, finding.noise, *finding.caveats)
                if text
            ]
        lines += [wrapped(analysis.asides[model], "  Also: ", "    ")] if model in analysis.asides else []
        lines.append("")
    lines += [wrapped(notice, "Note: ", "      ") for notice in analysis.notices]
    return printable("\n".join([*lines, calls_sentence(calls)]))


def printable(text: str) -> str:
    """A server's error text is quoted in notices, and must not drive the terminal."""
    return _CONTROL_CHARACTERS.sub(" ", text)


def wrapped(text: str, first: str, later: str) -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )
