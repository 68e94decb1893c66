"""What an entailment model is asked about a text's statements, and how its scores become chances."""

import json
import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from clinaudit.clinical.faithfulness.evidence import Evidence
from clinaudit.clinical.faithfulness.search import Index
from clinaudit.clinical.faithfulness.sentences import Span
from clinaudit.clinical.faithfulness.statements import Statement
from clinaudit.core.trials import Request
from clinaudit.scoring.measures.checked import Checked


@cache
def settings() -> dict[str, Any]:
    source = files(__package__).joinpath("data", "faithfulness.yaml").read_text(encoding="utf-8")
    loaded: dict[str, Any] = yaml.safe_load(source)
    return loaded


def entailment_request(measure: str, found: Sequence[tuple[Statement, Evidence]], index: Index) -> Request:
    """Return a request that holds its own settings, so that a change of today's moves no stored check."""
    described = [_described(statement, evidence, index) for statement, evidence in found]
    own = {key: settings()[key] for key in ("enough", "reversed", "weights")}
    return Request(json.dumps({"measure": measure, **own, "statements": described}))


def impossible_request(measure: str, obstacle: str) -> Request:
    """Return a request that fails with this reason, so that a run counts the text as not checked and goes on."""
    return Request(json.dumps({"measure": measure, "obstacle": obstacle, "statements": []}))


def _described(statement: Statement, evidence: Evidence, index: Index) -> dict[str, Any]:
    def quoted(span: Span | None) -> dict[str, Any] | None:
        return {"text": index.text[slice(*span)], "span": span} if span else None

    return {
        "text": statement.text,
        "span": statement.span,
        "claim": statement.claim,
        "spoken": statement.spoken,
        "passages": [{**(quoted(span) or {}), "premise": premise} for span, premise in evidence.readings],
        "verbatim": quoted(evidence.verbatim),
        "conflict": quoted(evidence.conflict),
        "unmatched": evidence.unmatched,
        "absent": evidence.absent,
        "new_number": evidence.new_number,
        "indirect": evidence.indirect,
    }


def read_entailment(reply_text: str) -> list[Checked] | None:
    try:
        check = json.loads(reply_text)
        return [_checked(each, check) for each in check["statements"]] or None
    except (ValueError, KeyError, TypeError):
        return None


def signs(statement: dict[str, Any]) -> dict[str, float]:
    """Return what counts against a statement, each from 0 to 1.

    Stored checks weigh these by name, so a sign that is defined anew needs a new name.
    """
    passage = _relied_on(statement) or {"entails": 0.0, "contradicts": 0.0}
    return {
        "base": 1.0,
        "not_entailed": 1 - passage["entails"],
        # A model also says "contradiction" of a passage that is merely about something else.
        "contradicted": passage["contradicts"] * (1 - statement["unmatched"]),
        "conflict": float(statement["conflict"] is not None),
        "unmatched": statement["unmatched"],
        "absent": statement["absent"],
        "new_number": float(statement["new_number"]),
        "indirect": statement["indirect"] * (1 - passage["entails"]),
    }


def _relied_on(statement: dict[str, Any]) -> dict[str, Any] | None:
    """Return the passage that supports the statement, or else the one that is most about it."""
    if not statement["passages"]:
        return None
    first, *others = statement["passages"]
    better = [each for each in others if each.get("entails", 0) > max(first["entails"], 0.5)]
    relied: dict[str, Any] = better[0] if better else first
    return relied


def _checked(statement: dict[str, Any], check: dict[str, Any]) -> Checked:
    weights = check["weights"]["spoken" if statement["spoken"] else "written"]
    against = signs(statement)
    passage = statement["verbatim"] or statement["conflict"] or _relied_on(statement)
    if statement["verbatim"] or not passage:
        chance = 0.0 if passage else 1.0
    else:
        chance = 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in against.items())))
    reverses = chance >= 0.5 and (bool(against["conflict"]) or against["contradicted"] >= check["reversed"])
    return Checked(
        statement["text"],
        _span(statement),
        round(chance, 4),
        reverses,
        passage["text"] if passage else None,
        _span(passage) if passage else None,
    )


def _span(quoted: dict[str, Any]) -> Span | None:
    return (quoted["span"][0], quoted["span"][1]) if quoted["span"] else None
