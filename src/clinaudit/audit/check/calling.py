"""One call to one model, kept in memory with all that went out and came back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from clinaudit.audit.service_advice import alias_notice, context_advice, unreadable_advice
from clinaudit.core.causes import failure_kind, one_line
from clinaudit.core.errors import HaltError, InputError, TemperatureError, TransientError
from clinaudit.core.trials import Observation, Reply, Trial
from clinaudit.models.base import Model
from clinaudit.models.client import Sent
from clinaudit.models.faults import words_of
from clinaudit.models.remote import RemoteModel
from clinaudit.runner.intake import received
from clinaudit.runner.prompt_check import plainly_cut
from clinaudit.runner.retrying import pause
from clinaudit.runner.runner import run_interruptibly

_ATTEMPTS = 3
Read = Callable[[Observation], Observation]


@dataclass
class Call:
    """`problem` says what is wrong and how to mend it. It is None if the reply was read."""

    role: str
    trial: Trial
    sent: Sent | None = None
    reply: Reply | None = None
    read: Observation | None = None
    problem: str | None = None
    notes: list[str] = field(default_factory=list)


def make_call(model: Model[Any], call: Call, read: Read) -> Call:
    """Make the call, and fill in what became of it."""
    try:
        run_interruptibly(lambda: _opened_and_asked(model, call))
    except (InputError, HaltError) as error:
        words = one_line(model.mask(words_of(error)))
        call.problem = f"{error}" + (f" The error in full: {words}" if words else "")
    except TransientError as error:
        fix = (
            "Start the server, or correct the address."
            if error.unreachable
            else "Check the service, and try again."
        )
        call.problem = f"{one_line(model.mask(str(error))).rstrip('.')}. {fix}"
    if reply := call.reply:
        request = call.trial.request
        came = replace(
            Observation.pending(call.trial), status=reply.status, text=reply.text, reason=reply.reason
        )
        if cut := model.checks_prompts and plainly_cut(request, reply):
            came = replace(came, status="failed", reason=cut)
        call.read = read(came) if came.status == "answered" else came
        call.problem = _problem(model, call.read, call.trial)
        if alias := alias_notice(model, reply.answered_by, had_temperature=request.temperature is not None):
            call.notes.append(alias)
    return call


async def _opened_and_asked(model: Model[Any], call: Call) -> None:
    await model.open()
    try:
        if isinstance(model, RemoteModel):
            model.client.watcher = lambda sent: setattr(call, "sent", sent)
        try:
            await _ask(model, call)
        except TemperatureError:
            call.notes.append(f"{model.name} rejects a temperature, so a run will send none.")
            call.trial = replace(call.trial, request=replace(call.trial.request, temperature=None))
            await _ask(model, call)
    finally:
        await model.close()


async def _ask(model: Model[Any], call: Call) -> None:
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            (reply,) = await model.answer([call.trial])
        except TransientError as error:
            # What may have been billed is not repeated: a check is to cost one call.
            if attempt == _ATTEMPTS or error.billable:
                raise
            await pause(model.name, error, attempt)
        else:
            call.reply = received(reply, call.trial.request, model.mask, model.price(), None)
            return


def _problem(model: Model[Any], read: Observation, trial: Trial) -> str | None:
    reason = (read.reason or "no reason given").rstrip(".")
    match read.status:
        case "answered":
            return None
        case "truncated":
            return f"The reply was cut off ({reason}). Raise the model's `max_tokens`, which covers its reasoning too."
        case "refused":
            return (
                f"The model or its filter refused ({reason}). A run counts that as its reply, so if it refuses most "
                "cases, reword the prompt or have the filter changed."
            )
        case "unreadable":
            advice = unreadable_advice(model, trial.request.shape)
            return f"The reply cannot be read: {reason}. {advice or 'Make it answer in the form that is asked for.'}"
    fixes = {"too long": context_advice(model), "cut prompt": "", "other": "Mend the model's settings."}
    return f"The call failed: {reason}. {fixes[failure_kind(reason)]}".strip()
