"""Read and write YAML as plain data, with errors that say what to change."""

import re
import sys
from pathlib import Path
from typing import Any

import yaml
from yaml.emitter import ScalarAnalysis
from yaml.reader import Reader

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.decoding import decode, unfenced
from clinaudit.files.reading import read_bytes
from clinaudit.files.wording import line_at
from clinaudit.files.yaml_scalars import BACKSLASH_FIX, PLAIN, TAG, is_mangled_path
from clinaudit.files.yaml_values import ValueBuilder

# Characters that survive only as escapes: other line breaks, byte-order marks, a leading no-break space.
_NEEDS_ESCAPES = re.compile("[\r\x85\u2028\u2029\ufeff]|\\A[\xa0\u3000]")
# Likely causes of a syntax error, by what the line looks like. The first to match is given.
_FIXES = {
    r"^[ -]*\t": "Indent with spaces, not tabs.",
    r"^ *\xa0|:\xa0": "Replace the no-break space, as web pages leave, with an ordinary one.",
    r"^(<{7}|={7}|>{7})": "Resolve the merge conflict.",
    r"[“”‘]": "Use straight quotes around text, not curly ones.",
    r"""^[\s-]*[^\s:'"][^:]*: +[^\s'"\[{].*:( |$)""": "Put text that contains a colon in quotes.",
    r"(: |- )+[@`%*&!]": "Put text that starts with a sign in quotes.",
    r"(: |- )'.*\w'\w": "Inside single quotes write an apostrophe twice, or use double quotes.",
    r"""(: |- )("[^"]*"|'[^']*'|\{[^{}]*\}|\[[^\[\]]*\]) *[^\s#,:\]}]""": "Put the whole text in quotes.",
    r"^\s*[\w-]+:[^\s/\\]": "Put a space after the colon.",
    r"^\s*[\w-]+ *=": "Write 'key: value', not 'key = value'.",
}


def load_yaml(path: Path) -> Any:
    """Read a file as dicts, lists, text, numbers, booleans and None. A file with no content gives None."""
    text = unfenced(decode(read_bytes(path, limits.YAML_BYTES), path.name, []))
    if control := Reader.NON_PRINTABLE.search(text):
        raise InputError(
            f"{path.name}, line {line_at(text, control.start())}: YAML does not allow the control character "
            f"U+{ord(control[0]):04X}. Remove it."
        )
    try:
        return ValueBuilder(path.name, text).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{path.name}, {_explain(error, text)}") from error


def dump_yaml(data: Any) -> str:
    """Return YAML that `load_yaml` reads back exactly, with keys in order and multi-line text as literal blocks."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)


def _explain(error: yaml.MarkedYAMLError, text: str) -> str:
    lines = text.rstrip("\n").split("\n")
    found, opened = (
        min(mark.line, len(lines) - 1) if mark else 0
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    problem, context = error.problem or "", error.context or ""
    start = f"this is not valid YAML ({problem})."
    if "nesting depth" in problem:
        return f"line {found + 1}: {limits.TOO_DEEP}"
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        return f"line {found + 1}: {start} {BACKSLASH_FIX}"
    if "quoted scalar" in context:
        return f"line {opened + 1}: {start} Close the quote that opens on this line."
    if "flow" in context:
        return f"line {opened + 1}: {start} Close the bracket, add a comma, or put the text in quotes."
    # A line with no colon is found out only on the line after it.
    index = opened if "simple key" in context else found
    for suspect in (index, max(index - 1, 0)):
        for pattern, fix in _FIXES.items():
            if re.search(pattern, lines[suspect][:500]):
                return f"line {suspect + 1}: {start} {fix}"
    return (
        f"line {index + 1}: {start} Check the indentation, and the quotes and colons on and above this line."
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        # PyYAML gives up on a literal block at a tab or a trailing space, though a block keeps both.
        analysis: ScalarAnalysis = super().analyze_scalar(scalar)
        if scalar.strip() and not Reader.NON_PRINTABLE.search(scalar) and not scalar.startswith("\t"):
            analysis.allow_block = True
        return analysis

    def process_tag(self) -> None:
        # An explicit tag tells the reader that these escapes are meant.
        event: Any = self.event
        if isinstance(event, yaml.ScalarEvent) and is_mangled_path(event.value):
            event.implicit = (False, False)
        super().process_tag()


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if _NEEDS_ESCAPES.search(text) else "|" if "\n" in text else None
    return dumper.represent_scalar(TAG + "str", text, style)


_Dumper.add_representer(str, _represent_text)
# Added to the rules of YAML 1.1, so that text is quoted if either version would take it for something else.
for _kind, (_pattern, _) in PLAIN.items():
    _Dumper.add_implicit_resolver(TAG + _kind, _pattern, None)
