"""The results that promptfoo writes as JSON or JSON Lines."""

from collections.abc import Sequence
from typing import Any

from clinaudit.core.trials import Reply
from clinaudit.files.json_syntax import refuse_repeats
from clinaudit.files.records import JsonRecord

# `failureReason` is 1 for a reply that failed an assertion, which is still a reply.
_ERROR = "2"
_FINISHES = {
    "length": Reply("truncated", reason="length"),
    "content_filter": Reply("refused", reason="content_filter"),
}


def results_in(value: Any) -> list[Any] | None:
    """Return the results of a whole output file: at `results.results`, or at `results` in a bare summary."""
    for _ in range(2):
        value = value.get("results") if isinstance(value, dict) else None
        if isinstance(value, list) and are_results(value):
            return value
    return None


def are_results(values: Sequence[Any]) -> bool:
    return bool(values) and all(
        isinstance(value, dict)
        and isinstance(value.get("provider"), dict)
        and "success" in value
        and ("vars" in value or "testCase" in value)
        for value in values
    )


def result_record(name: str, record: JsonRecord) -> JsonRecord:
    """Return the result with `model` and `vars` filled in, and marked if its call gave no reply."""
    result = record.value
    refuse_repeats(result, f"{name}, {record.place}")
    response, test = (
        part if isinstance(part := result.get(key), dict) else {} for key in ("response", "testCase")
    )
    values = {
        "model": result["provider"].get("label") or result["provider"].get("id"),
        **result,
        "vars": result.get("vars") or test.get("vars"),
    }
    no_output = result.get("error") and response.get("output") is None
    if no_output or response.get("error") or result.get("failureReason") == _ERROR:
        # promptfoo scores such a call 0, which is not the model's answer.
        values |= {"response": {"output": ""}, "score": None, "success": None}
        return JsonRecord(record.place, values, Reply("failed", reason="the log has no reply"))
    return JsonRecord(record.place, values, _FINISHES.get(str(response.get("finishReason"))))
