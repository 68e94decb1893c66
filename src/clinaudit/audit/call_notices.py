"""What a reader should know about calls that gave no readable answer."""

from collections import Counter

from clinaudit.core.findings import Calls
from clinaudit.core.trials import Observation
from clinaudit.reporting.run import Usage

_MANY_UNREADABLE = 0.1


def call_notices(calls: Calls, observations: list[Observation], usage: list[Usage]) -> list[str]:
    notices = []
    if calls.pending:
        notices.append(
            f"This run is unfinished: {calls.pending:,} of {calls.planned:,} calls are pending. Its findings are "
            "provisional, and stopping because of what they show would invalidate them."
        )
    if calls.failed:
        example = next(each.reason for each in observations if each.status == "failed")
        notices.append(
            f"Failed calls: {calls.failed:,}. Running the study again retries them. The first: {example}"
        )
    if calls.truncated:
        notices.append(
            f"Replies cut off at the token limit, and not scored: {calls.truncated:,}. Raise max_tokens."
        )
    if usage and calls.unreadable >= _MANY_UNREADABLE * (calls.planned - calls.pending) > 0:
        reasons = Counter(each.reason for each in observations if each.status == "unreadable")
        notices.append(
            f"Replies that could not be read: {calls.unreadable:,}, most often with “{reasons.most_common(1)[0][0]}”. "
            "Read some in the report. A served model that ignores the form may need `structured_output: true`."
        )
    for model in dict.fromkeys(each.model for each in usage):
        versions = [each.answered_by for each in usage if each.model == model and each.answered_by]
        if len(versions) > 1:
            notices.append(
                f"{model} was answered by several versions, whose replies are pooled: {', '.join(versions[:5])}."
            )
    return notices
