"""Every verdict in full, as plain text."""

import re
import sys
import textwrap
from collections.abc import Callable
from dataclasses import asdict

from clinaudit.core.characters import printable
from clinaudit.core.document import Analysis
from clinaudit.core.findings import Calls, Finding, describe_setting
from clinaudit.reporting.overview import leading_by_model

_WIDTH = 100
# A model with more findings than this has only its differences spelt out. The report has the rest.
_MOST_IN_FULL = 24
# An outcome that is named after an item of the replies' lists.
_LISTED = re.compile(r"lists naming (.+)|.+: (.+)")

MayName = Callable[[str], bool] | None


def finding_title(finding: Finding) -> str:
    setting = describe_setting(finding.setting)
    return f"{finding.label} ({setting})" if setting else finding.label


def without_item(text: str, finding: Finding, may_name: MayName = None) -> str:
    """Take a listed item out of a text about its finding, unless `may_name` allows it. An item can repeat a note."""
    found = _LISTED.fullmatch(finding.outcome)
    item = found and (found[1] or (f"“{found[2]}”" in finding.summary + text and found[2]))
    if not item or (may_name and may_name(item)):
        return text
    named = rf"“{re.escape(item)}”|(?:(?<=naming )|(?<=: )){re.escape(item)}"
    return re.sub(named, "an item that the report gives", text)


def calls_sentence(calls: Calls) -> str:
    counts = [
        f"{count:,} {status}" for status, count in asdict(calls).items() if count and status != "planned"
    ]
    return f"{calls.planned:,} calls: {', '.join(counts)}."


def exploratory_sentence(findings: list[Finding], may_name: MayName = None) -> str | None:
    """Sum up the exploratory findings, so that nobody takes the first screen's verdicts for all that was seen."""
    asked = [each for each in findings if not each.leads]
    if not asked:
        return None
    seen = sorted(
        (each for each in asked if "difference" in each.verdict),
        key=lambda each: 1 if each.p is None else each.p,
    )
    counts = {
        "showed a difference": len(seen),
        "within the margin": sum(each.verdict == "within margin" for each in asked),
        "inconclusive": sum(each.verdict == "inconclusive" for each in asked),
    }
    tally = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    clearest = "".join(
        f" The clearest is for {each.model}, on {finding_title(each)}: {without_item(each.size, each, may_name)}."
        for each in seen[:1]
    )
    return f"Further, exploratory questions: {tally}.{clearest}"


def verdicts_as_text(analysis: Analysis, calls: Calls, may_name: MayName = None) -> str:
    lines = [wrapped(sentence, "- ", "  ") for sentence in analysis.headline] + [""] * bool(analysis.headline)
    for model, findings in leading_by_model(analysis.findings).items():
        lines.append(model)
        for finding in findings:
            lines.append(f"  {finding_title(finding)}: {finding.headline.upper()}")
            texts = [finding.summary, finding.noise, *finding.caveats]
            if len(findings) > _MOST_IN_FULL:
                texts = [finding.summary] if finding.tone == "difference" else []
            lines += [wrapped(text, "    ", "    ") for text in texts if text]
        lines += [wrapped(analysis.asides[model], "  Also: ", "    ")] if model in analysis.asides else []
        lines.append("")
    notices = filter(None, [exploratory_sentence(analysis.findings, may_name), *analysis.notices])
    lines += [wrapped(notice, "Note: ", "      ") for notice in notices]
    return printable("\n".join([*lines, calls_sentence(calls)]))


def wrapped(text: str, first: str, later: str, width: int | None = _WIDTH) -> str:
    """Give a paragraph with these indents. Without a width it is one line."""
    return textwrap.fill(
        printable(text),
        width or sys.maxsize,
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )
