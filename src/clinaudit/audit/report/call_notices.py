"""What a reader should know about calls that gave no readable answer."""

from collections import Counter
from collections.abc import Iterator
from statistics import mode

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.service_advice import alias_notice, context_advice, stored_services, unreadable_advice
from clinaudit.core.causes import BEGUN_AGAIN, cause, failure_kind
from clinaudit.core.findings import Calls
from clinaudit.core.notices import Notice
from clinaudit.models.cut_prompts import ORDINARY_CHARACTERS
from clinaudit.reporting.run import Usage
from clinaudit.runner.prompt_check import check_prompts, checked_models
from clinaudit.store.record import Record

_MANY_UNREADABLE = 0.1


def call_notices(run: StoredRun, calls: Calls, usage: list[Usage], *, asked: bool) -> Iterator[str]:
    """Say which calls gave no answer. `asked` is false for replies that were collected elsewhere."""
    services = stored_services(run.record.document("study"))
    if calls.pending:
        unfinished = (
            f"This run is unfinished: {calls.pending:,} of {calls.planned:,} calls are pending. Its findings are "
            "provisional, and stopping because of what they show would invalidate them."
        )
        yield Notice(unfinished, share=True)
    if calls.failed:
        failed = [each for each in run.every_call if each.status == "failed"]
        total, first = f"Failed calls: {calls.failed:,}.", f"The first: {cause(failed[0].reason)}"
        advice = "Running the study again retries them." * asked
        text = " ".join(filter(None, [total, advice, first]))
        yield Notice(f"{total} {first}", advice, share=total, text=text)
        cut = Counter(each.model for each in failed if failure_kind(each.reason) == "cut prompt")
        for model, count in cut.items():
            fact = f"The server of {model} read only part of the prompt in {count:,} calls, so they count as failed."
            yield Notice(fact, "Raise its context length, and run the study again.", share=fact)
        long = Counter(each.model for each in failed if asked and failure_kind(each.reason) == "too long")
        for model, count in long.items():
            fact = f"The prompt was too long for {model} in {count:,} calls."
            yield Notice(fact, context_advice(services.get(model)), share=fact)
    if discarded := run.record.failed_for(BEGUN_AGAIN):
        fact = (
            f"Replies discarded because an application that keeps its own state had to begin conversations again: "
            f"{discarded:,}. A long conversation is the likelier to be broken off, so many would favour short ones."
        )
        yield Notice(fact, share=True)
    if calls.truncated:
        fact = f"Replies cut off at the token limit, and not scored: {calls.truncated:,}."
        yield Notice(fact, "Raise max_tokens.", share=True)
    if usage and calls.unreadable >= _MANY_UNREADABLE * (calls.planned - calls.pending) > 0:
        commonest = mode(each.reason for each in run.every_call if each.status == "unreadable")
        fact = f"Replies that could not be read: {calls.unreadable:,}, most often with “{commonest}”."
        one = next(each for each in run.every_call if (each.status, each.reason) == ("unreadable", commonest))
        advice = unreadable_advice(services.get(one.model), run.record.request_of(one.id).shape)
        yield Notice(fact, f"Read some in the report. {advice}".strip())
    for model in dict.fromkeys(each.model for each in usage):
        versions = [each.answered_by for each in usage if each.model == model and each.answered_by]
        if len(versions) > 1:
            yield (
                f"{model} was answered by several versions, whose replies are pooled: {', '.join(versions[:5])}."
            )
        if model in services:
            sent = any(
                each.model == model and each.setting.get("temperature") is not None
                for each in run.observations
            )
            aliases = (alias_notice(services[model], each, had_temperature=sent) for each in versions[:5])
            yield from filter(None, aliases)


def mostly_failed(run: StoredRun) -> list[str]:
    """Give a sentence for each model most of whose calls failed. A run with one has not succeeded."""
    if not run.called:
        return []
    made = Counter(each.model for each in run.every_call if each.status != "pending")
    failed = Counter(each.model for each in run.every_call if each.status == "failed")
    return [
        f"{failed[name]:,} of the {made[name]:,} calls to {name} failed, so this run does not pass."
        for name in dict.fromkeys(model["name"] for model in run.called)
        if 2 * failed[name] > made[name]
    ]


def unchecked_notices(record: Record) -> Iterator[str]:
    """Give a notice for each model whose server may have cut long prompts unseen."""
    advice = "Make sure that its context length holds every prompt whole."
    for model, wanted in checked_models(record).items():
        with record.explained():
            checked = check_prompts(record, model, trust_counts=wanted)
        if checked.unchecked:
            why = "it reported no token counts" if wanted else "`check_prompt_tokens` is off"
            fact = (
                f"{model} had {checked.unchecked:,} prompts of over {ORDINARY_CHARACTERS:,} characters that could "
                "not be checked for cutting"
            )
            yield Notice(f"{fact}, because {why}.", advice, share=fact)
        if checked.doubtful:
            fact = (
                f"The most tokens that {model} read of any prompt is {checked.doubtful:,}, which is a usual context "
                "length, so its longest prompts may have been cut."
            )
            yield Notice(fact, advice)
