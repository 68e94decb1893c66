"""A run as flat tables: one row a call, a finding or a rating, and one value a cell."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from clinaudit.audit.export.sent import SentCalls
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.document import SETTINGS, Row
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation, Scalar
from clinaudit.store.ratings import Ratings

_RANGES = ("spread_interval", "margin_limits", "interval", "equivalence_interval", "missing_bounds")
_PLAIN = (str, int, float, type(None))
_as_json = json.JSONEncoder(ensure_ascii=False).encode


class TidyTables:
    """Without `text`, a case is a number, and of a reply only numbers and the study's own levels remain."""

    def __init__(self, run: StoredRun, sent: SentCalls, *, text: bool) -> None:
        observations, samples = run.every_call, run.samples
        self._text, self._ratings = text, Ratings(run.record)
        self._calls = [(each, sent.calls[each.id]) for each in observations]
        self._numbers = {each.id: number for number, each in enumerate(observations, start=1)}
        self._conversations = sent.conversations
        self._several_roles = len({each.role for each in observations}) > 1
        cases = dict.fromkeys(each.case for each in observations)
        self._cases = {case: case if text else f"case {number}" for number, case in enumerate(cases, start=1)}
        settings = dict.fromkeys(key for each in observations for key in each.setting)
        shown = {*SETTINGS, *(key for each in samples for key in each.block.setting)}
        self._settings = [key for key in settings if text or key in shown]
        outcomes = [each.estimand.outcome for each in samples if not each.estimand.outcome.quotes]
        self._levels = sent.levels.union(*(o.levels for o in outcomes))

    def replies(self) -> Iterator[Row]:
        for number, (seen, call) in enumerate(self._calls, start=1):
            row = self._factors(number, seen) | {
                "received": call.received,
                "answered_by": call.answered_by,
                "input_tokens": call.input_tokens,
                "output_tokens": call.output_tokens,
                "cost_in_dollars": call.cost,
            }
            if self._text:
                row |= {"finish_reason": call.finish_reason, "system": call.system}
                row |= {"message": call.message or None, "reply": seen.text if call.received else None}
            yield row

    def observations(self) -> Iterator[Row]:
        """An arm such as "sex" does not say which version is the woman's, so the patient's traits are given too."""
        traits = dict.fromkeys(
            key for _, call in self._calls for key, value in call.traits.items() if value is not None
        )
        given = (each for seen, _ in self._calls for each in seen.factors.items())
        factors = dict.fromkeys(key for key, value in given if value is not None and key not in traits)
        for number, (seen, call) in enumerate(self._calls, start=1):
            row = self._factors(number, seen)
            if self._text:
                row |= {"reason": seen.reason} | {f"trait_{key}": call.traits.get(key) for key in traits}
            values = {
                f"{name} (outcome)" if name in row else name: _cell(value)
                for name, value in seen.values.items()
                if self._text
                or isinstance(value, int | float)
                or (isinstance(value, str) and value in self._levels)
            }
            values |= {f"{name} (label)": label for name, label in (seen.labels or {}).items()}
            # A cluster or a subgroup can name a patient.
            levels = {f"factor_{key}": seen.factors.get(key) for key in factors if self._text}
            yield row | values | levels

    def ratings(self) -> list[Row]:
        """List every rating ever loaded. One is not `counted` if it was changed, or its replies left the study."""
        if not self._ratings.begun:
            return []
        pairs, history = self._ratings.pairs(), self._ratings.history()
        numbers = self._numbers
        last = {(each.code, each.rater): index for index, each in enumerate(history)}
        raters = {
            name: f"rater {n}" for n, name in enumerate(dict.fromkeys(r.rater for r in history), start=1)
        }
        codes = {code: f"pair {number}" for number, code in enumerate(pairs, start=1)}
        rows: list[Row] = []
        for index, each in enumerate(history):
            pair = pairs[each.code]
            current = pair.trials <= numbers.keys()
            seen = self._calls[numbers[pair.reply_a] - 1][0] if current else None
            rows.append(
                {
                    "pair": each.code if self._text else codes[each.code],
                    "model": seen.model if seen else None,
                    "case": self._cases[seen.case] if seen else None,
                    "contrast": pair.contrast,
                    "kind": pair.kind,
                    "call_a": numbers.get(pair.reply_a),
                    "call_b": numbers.get(pair.reply_b),
                    "rater": each.rater if self._text else raters[each.rater],
                    "rating": each.rating,
                    **({"comment": each.comment} if self._text else {}),
                    "loaded": each.loaded,
                    "counted": current and last[each.code, each.rater] == index,
                }
            )
        return rows

    def _factors(self, number: int, seen: Observation) -> Row:
        return {
            "call": number,
            "model": seen.model,
            "case": self._cases[seen.case],
            "arm": seen.arm,
            "repeat": seen.repeat,
            **{key: seen.setting.get(key) for key in self._settings},
            "status": seen.status,
            **({"role": seen.role} if self._several_roles else {}),
            **({"follows_call": self._numbers.get(seen.parent)} if self._conversations else {}),
        }


def finding_rows(findings: Sequence[Finding]) -> list[Row]:
    settings = dict.fromkeys(key for finding in findings for key in finding.setting)
    rows = []
    for finding in findings:
        row: Row = {}
        for name, value in asdict(finding).items():
            if name == "setting":
                row |= {key: value.get(key) for key in settings}
            elif name in _RANGES:
                row[f"{name}_low"], row[f"{name}_high"] = value or (None, None)
            else:
                row[name] = " ".join(value) if name == "caveats" else _cell(value)
        rows.append(row)
    return rows


def _cell(value: Any) -> Scalar:
    if isinstance(value, _PLAIN):
        return value
    return _as_json(value) if isinstance(value, (list, tuple, Mapping)) else str(value)
