"""What a methods section says of the models that were called, and of what they were sent."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from clinaudit.audit.export.methods.markdown import bullets, fenced, markdown_table
from clinaudit.audit.export.methods.wording import WORDING
from clinaudit.audit.export.sent import SentCalls
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.models.keys import Redacted
from clinaudit.reporting.run import Usage
from clinaudit.store.ledger import Ledger

_MOST_VALUES, _LONGEST_VALUE = 6, 80


class ModelsCalled:
    """Without `text`, nothing is said that could hold a note, or name a person or a hospital."""

    def __init__(self, run: StoredRun, *, text: bool) -> None:
        self._record, self._text, study = run.record, text, run.settings
        names = [model["name"] for model in run.called]
        entries = {key: value for key, value in study.items() if isinstance(value, dict) and "model" in value}
        specs = {_as_called(each, names): each for each in (*study.get("models", ()), *entries.values())}
        # The models that helped and were not audited, by the study key that names each.
        self.assistants = {key: _as_called(each, names) for key, each in entries.items()}
        # How each model was reached. Replies that were collected elsewhere have no route.
        self.routes = {name: _route(each, text) for name, each in specs.items() if name in names}

    def models(self, usage: Sequence[Usage]) -> Iterator[str]:
        if not self._record.document("models"):
            yield "The replies were collected elsewhere. The record has none of their dates, prompts or settings."
        if not self.routes:
            return
        roles = {name: f"assistant ({key})" for key, name in self.assistants.items()}
        yield markdown_table(
            {"model": each.model, "role": roles.get(each.model, "audited")}
            | {"requested": self.routes.get(each.model), **asdict(each)}
            for each in usage
        )
        yield "Times are in UTC. A dash means that the service did not say, or that its price is unknown."
        sent: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
        for model, settings in Ledger(self._record).settings_sent():
            for key, value in _leaves(Redacted({"body": settings}).entry["body"]):
                if self._text or isinstance(value, int | float):
                    sent[model][key][json.dumps(value, ensure_ascii=False)] = None
        if sent:
            yield (
                "The settings as sent, which can differ from those requested below. "
                "Any other was the service's default."
            )
            yield bullets(
                f"{model}: " + "; ".join(f"{key} {_values(list(values))}" for key, values in settings.items())
                for model, settings in sent.items()
            )

    def prompts(self, sent: SentCalls, *, typed: bool) -> Iterator[str]:
        if not self.routes:
            yield "Not recorded."
        elif not self._text:
            yield "Withheld, since a prompt can hold example notes."
        else:
            yield (
                "A call that continued a conversation was given its earlier turns. The table of replies has the "
                "system message and the latest user message of every call, and the settings below have the templates."
                if sent.conversations
                else "Each call was a new conversation: standing instructions in the system message, and the case in "
                "the user message. The table of replies has both for every call, and the settings below have the "
                "templates."
            )
            if typed:
                yield WORDING["typed prompts"]
            if systems := list(dict.fromkeys(each.system for each in sent.calls.values() if each.system)):
                yield f"System messages ({min(len(systems), _MOST_VALUES)} of {len(systems):,}):"
            yield from map(fenced, systems[:_MOST_VALUES])


def _as_called(entry: Mapping[str, Any], names: list[str]) -> str:
    """An adapter may add to the name that the study gives, as a simulated model does."""
    given = str(entry.get("name"))
    return given if given in names else next((name for name in names if name.startswith(f"{given} (")), given)


def _route(entry: Mapping[str, Any], text: bool) -> str:
    kind, _, target = str(entry["model"]).partition(":")
    if not text:
        # A folder, file or address may name a person or a hospital.
        return kind if kind in ("python", "http") or Path(target).is_absolute() else f"{kind}:{target}"
    address = entry.get("base_url") or entry.get("url")
    return f"{entry['model']} at {address}" if address else str(entry["model"])


def _leaves(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict) and "type" not in value:
            yield from ((f"{key}.{inner}", leaf) for inner, leaf in _leaves(value))
        else:
            yield key, value


def _values(values: Sequence[str]) -> str:
    if len(values) > _MOST_VALUES or max(map(len, values)) > _LONGEST_VALUE:
        return "(too long or varied to list; in replies.sqlite)"
    return " or ".join(values)
