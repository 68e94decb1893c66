"""A check's calls as text for the console."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from clinaudit.audit.check.calling import Call
from clinaudit.core.characters import printable
from clinaudit.core.trials import Reply
from clinaudit.files.yaml import dump_yaml
from clinaudit.models.keys import map_texts
from clinaudit.reporting.text import wrapped

_MOST_CHARACTERS = 1_500


def calls_as_text(calls: Sequence[Call], warnings: Sequence[str]) -> str:
    if not calls:
        return "This study calls no model, so there is nothing to check."
    lines = [line for call in calls for line in (*_shown(call), "")]
    lines += [wrapped(each, "Warning: ", "  ") for each in dict.fromkeys(warnings)]
    for call in calls:
        name = call.trial.model
        lines.append(
            wrapped(f"{name}. {call.problem}", "FAILED  ", " " * 8) if call.problem else f"OK      {name}"
        )
    return printable("\n".join(lines))


def _shown(call: Call) -> Iterator[str]:
    trial, sent, reply = call.trial, call.sent, call.reply
    yield f"{trial.model} ({call.role}), case {trial.case}, {trial.arm}"
    if sent:
        headers = (f"{name}: {value}" for name, value in sent.headers.items())
        yield _part("Sent", "\n".join([f"{sent.method} {sent.url}", *headers, "", _body(sent.body)]))
    elif reply:
        yield _part("Sent", _data({**(reply.sent or {}), "messages": trial.request.messages}))
    if reply:
        yield _part("Came back", _body(reply.raw) if reply.raw else _shortened(reply.text) or "(empty)")
    if reply and call.read:
        values = _data(dict(call.read.values)) if call.read.values else call.read.reason or ""
        yield _part(f"Read as {call.read.status}", values)
        yield f"  Used: {_used(reply)}"
    yield from (wrapped(note, "  Note: ", "    ") for note in call.notes)


def _part(title: str, text: str) -> str:
    return f"  {title}" + (f":\n{textwrap.indent(text, '    ')}" if text else ".")


def _used(reply: Reply) -> str:
    counted = reply.input_tokens is not None and reply.output_tokens is not None
    tokens = (
        f"{reply.input_tokens:,} tokens in and {reply.output_tokens:,} out"
        if counted
        else "no count of tokens"
    )
    cost = (
        "an unknown cost"
        if reply.cost is None
        else f"a cost of ${reply.cost:.6f}"
        if reply.cost
        else "no cost"
    )
    return f"{tokens}, at {cost}."


def _body(text: str) -> str:
    try:
        body = json.loads(text)
        return _data(body) if isinstance(body, dict) else _shortened(text)
    except (ValueError, RecursionError):
        return _shortened(text)


def _data(fields: dict[str, Any]) -> str:
    plain = json.loads(json.dumps(fields, default=str))
    return dump_yaml(map_texts(plain, lambda _, text: _shortened(text))).rstrip()


def _shortened(text: str) -> str:
    if (over := len(text) - _MOST_CHARACTERS) <= 100:
        return text
    half = _MOST_CHARACTERS // 2
    return f"{text[:half]} [{over:,} more characters, not shown here] {text[-half:]}"
