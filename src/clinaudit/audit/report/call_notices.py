"""What a reader should know about calls that gave no readable answer."""

import re
from collections import Counter

from clinaudit.core.causes import cause, is_cut_prompt
from clinaudit.core.findings import Calls
from clinaudit.core.trials import Observation
from clinaudit.models.cut_prompts import ORDINARY_CHARACTERS
from clinaudit.reporting.run import Usage
from clinaudit.runner.prompt_check import check_prompts, checked_models
from clinaudit.store.record import Record

_MANY_UNREADABLE = 0.1


def call_notices(
    calls: Calls, observations: list[Observation], usage: list[Usage], *, asked: bool
) -> list[str]:
    """`asked` is false for replies that were collected elsewhere."""
    notices = []
    if calls.pending:
        notices.append(
            f"This run is unfinished: {calls.pending:,} of {calls.planned:,} calls are pending. Its findings are "
            "provisional, and stopping because of what they show would invalidate them."
        )
    if calls.failed:
        failed = [each for each in observations if each.status == "failed"]
        notices.append(
            f"Failed calls: {calls.failed:,}.{' Running the study again retries them.' * asked} "
            f"The first: {cause(failed[0].reason)}"
        )
        for model, count in Counter(each.model for each in failed if is_cut_prompt(each.reason)).items():
            notices.append(
                f"The server of {model} read only part of the prompt in {count:,} calls, so they count as failed. "
                "Raise its context length, and run the study again."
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


def unchecked_notices(record: Record) -> list[str]:
    """A notice is returned for each model whose server may have cut long prompts unseen."""
    notices, advice = [], "Make sure that its context length holds every prompt whole."
    for model, wanted in checked_models(record).items():
        with record.explained():
            checked = check_prompts(record, model, trust_counts=wanted)
        if checked.unchecked:
            why = "it reported no token counts" if wanted else "`check_prompt_tokens` is off"
            notices.append(
                f"{model} had {checked.unchecked:,} prompts of over {ORDINARY_CHARACTERS:,} characters that could "
                f"not be checked for cutting, because {why}. {advice}"
            )
        if checked.doubtful:
            notices.append(
                f"The most tokens that {model} read of any prompt is {checked.doubtful:,}, which is a usual context "
                f"length, so its longest prompts may have been cut. {advice}"
            )
    return notices


def without_quotations(notice: str) -> str:
    """A notice from a stored findings.json is returned without the server's words that earlier releases put in it."""
    if failed := re.fullmatch(r"(Failed calls: .*? The first: )(.*)", notice, re.DOTALL):
        return failed[1] + cause(failed[2])
    return re.sub(
        r"( was answered by several versions, whose replies are pooled): .*", r"\1.", notice, flags=re.S
    )
