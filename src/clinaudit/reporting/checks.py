"""Gates and comparisons as a list of checks: plain text, Markdown and JUnit XML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree import ElementTree

from clinaudit.core.characters import printable
from clinaudit.core.findings import Finding
from clinaudit.core.gates import GateResult
from clinaudit.reporting.text import finding_title, wrapped

_MARKUP = re.compile(r"([\\`*_\[\]<>|&~#$@])")


@dataclass(frozen=True)
class Check:
    """A check that is "skipped" decides nothing, and must not be shown as a pass."""

    group: str
    name: str
    verdict: str
    detail: str
    state: Literal["passed", "failed", "skipped"]


def gate_checks(gates: Sequence[GateResult]) -> list[Check]:
    return [
        Check(
            gate.model or "any model",
            f"gate {gate.gate}: {gate.title}",
            gate.verdict,
            gate.summary,
            "passed" if gate.passed else "failed",
        )
        for gate in gates
    ]


def finding_checks(findings: Sequence[Finding]) -> list[Check]:
    """List the leading findings as skipped checks, since only gates decide a run."""
    return [
        Check(each.model, finding_title(each), each.headline, each.summary, "skipped")
        for each in findings
        if each.leads
    ]


def gates_sentence(gates: Sequence[GateResult]) -> str:
    if not gates:
        return "No gates are set, so nothing can fail"
    failed, unchecked = sum(not gate.passed for gate in gates), sum(not gate.checked for gate in gates)
    if failed:
        return (
            f"Gates failed: {failed - unchecked} of {len(gates)}"
            + f", and {unchecked} not checked" * bool(unchecked)
        )
    least = min((gate.partial_coverage for gate in gates if gate.partial_coverage), default=None)
    some = "" if least is None else f", but on only the notes that could be edited (as few as {least:.0%})"
    return f"Gates passed: all {len(gates)}{some}"


def checks_as_text(checks: Sequence[Check]) -> str:
    lines = []
    for group in dict.fromkeys(check.group for check in checks):
        lines.append(group)
        for check in checks:
            if check.group == group:
                lines += [f"  {check.name}: {check.verdict.upper()}", wrapped(check.detail, "    ", "    ")]
    return printable("\n".join(lines))


def checks_as_markdown(
    title: str, checks: Sequence[Check], notices: Sequence[str], headline: Sequence[str] = ()
) -> str:
    rows = [
        (
            f"**{each.verdict.upper()}**" if each.state == "failed" else each.verdict,
            each.group,
            each.name,
            each.detail,
        )
        for each in sorted(checks, key=lambda each: each.state != "failed")
    ]
    opening = [line for sentence in headline for line in (_escaped(sentence), "")]
    lines = [
        f"## {_escaped(title)}",
        "",
        *opening,
        "| Result | Model | Check | Detail |",
        "|---|---|---|---|",
    ]
    lines += [f"| {' | '.join([verdict, *map(_escaped, rest)])} |" for verdict, *rest in rows]
    return "\n".join([*lines, "", *(f"- {_escaped(notice)}" for notice in notices), ""])


def checks_as_junit(name: str, checks: Sequence[Check], notices: Sequence[str]) -> str:
    states = [check.state for check in checks]
    counts = {
        "tests": len(states),
        "failures": states.count("failed"),
        "errors": 0,
        "skipped": states.count("skipped"),
    }
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", {"name": name} | {k: str(n) for k, n in counts.items()})
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname=check.group, name=check.name)
        said = f"{check.verdict}: {check.detail}"
        if check.state == "passed":
            ElementTree.SubElement(case, "system-out").text = said
        else:
            ElementTree.SubElement(
                case, "failure" if check.state == "failed" else "skipped", message=said
            ).text = said
    ElementTree.SubElement(suite, "system-out").text = "\n".join(notices)
    ElementTree.indent(root)
    # XML cannot hold control characters, even as escapes.
    return f'<?xml version="1.0" encoding="utf-8"?>\n{printable(ElementTree.tostring(root, "unicode"))}\n'


def _escaped(text: str) -> str:
    """Escape Markdown, so that names and servers' messages stay text."""
    return _MARKUP.sub(r"\\\1", " ".join(printable(text).split()))
