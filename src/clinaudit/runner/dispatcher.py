"""One model's live calls: its own workers, retries and stopping, so that it holds up no other."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from clinaudit.core.causes import cause, one_line
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Reply
from clinaudit.models.base import Model
from clinaudit.models.faults import with_words
from clinaudit.models.pricing import likely_input_tokens, likely_output_tokens
from clinaudit.runner.budget import Budget
from clinaudit.runner.conversations import Conversations, cannot_converse
from clinaudit.runner.health import Health
from clinaudit.runner.intake import received
from clinaudit.runner.limits import ConcurrencyLimit, RateLimit
from clinaudit.runner.progress import ModelProgress
from clinaudit.runner.prompt_check import plainly_cut
from clinaudit.runner.relay import Relay
from clinaudit.runner.retrying import ATTEMPTS, pause
from clinaudit.runner.trial_queue import TrialQueue
from clinaudit.runner.writer import RecordWriter
from clinaudit.store.record import Pending

# A server that has not answered yet in this run is more likely misnamed than busy.
FIRST_CONTACT_ATTEMPTS = 5
# Until a model has answered, a case that fails this often lets others go first, since the fault may be its note's.
PROBE_ATTEMPTS, MOST_PROBES = 3, 8
# Once a case has used up its attempts while others were answered, its further trials get only this many.
FAILING_CASE_ATTEMPTS = 2
# After this many attempts, a few seconds, the user is told what is being waited for.
QUIET_ATTEMPTS = 5
# Being told to slow down costs no attempt while other calls succeed, up to this many times.
MOST_THROTTLES = 50
_NEVER_TOLD = "it was never told the earlier turns. Send it `messages` in place of `conversation_id`."


@dataclass(frozen=True)
class RunResources:
    """What all dispatchers of a run share."""

    writer: RecordWriter
    budget: Budget | None
    relay: Relay
    conversations: Conversations | None
    # The plan's length when the run began. Later trials come by the relay.
    planned: int


def _has_failed(asked: tuple[Pending, Reply]) -> bool:
    return asked[1].status == "failed"


class Dispatcher:
    def __init__(
        self, model: Model[Any], resources: RunResources, has_answered: bool, progress: ModelProgress
    ) -> None:
        self._model, self._writer, self._progress = model, resources.writer, progress
        self._price = model.price()
        self._budget = resources.budget if model.costs_money else None
        self._relay, self._sessions = resources.relay, resources.conversations if model.keeps_state else None
        handed_over = self._relay.trials[model.name]
        self._queue = TrialQueue(
            resources.writer, model.name, model.batch_size, handed_over, resources.planned
        )
        self._concurrency = ConcurrencyLimit(model.concurrency)
        self._requests, self._tokens = (RateLimit(limit) for limit in model.per_minute)
        self._health = Health(model.name, model.concurrency, has_answered, progress.say)
        self._stop: HaltError | InputError | None = None
        # For each postponed case, the trial that was tried.
        self._probed: dict[str, int] = {}

    async def run(self, *, only_prove: bool = False) -> None:
        # The first trial goes alone, so that a bad key or name is found before thousands are sent.
        while not self._health.proven and await self._step():
            pass
        if not only_prove:
            async with asyncio.TaskGroup() as workers:
                for _ in range(self._model.concurrency - 1):
                    self._relay.counted(workers.create_task(self._work()))
                await self._work()
        if self._stop:
            raise self._stop
        self._health.conclude()

    async def _work(self) -> None:
        while await self._step():
            pass

    async def _step(self) -> bool:
        """Ask and record. An error stops new calls, while those already paid for finish."""
        try:
            if not self._stop and (group := await self._queue.next()):
                await self._ask(group)
                return True
        except (HaltError, InputError) as error:
            self._stop = self._stop or error
            self._relay.dismiss(self._model.name)
        return not self._stop and await self._relay.wait(self._model.name)

    async def _ask(self, group: list[Pending]) -> None:
        case, name = group[0].trial.case, self._model.name
        attempt, throttles = PROBE_ATTEMPTS if self._probed.get(case) == group[0].id else 0, 0
        most = FAILING_CASE_ATTEMPTS if case in self._health.failing_cases else ATTEMPTS
        replies_at_start = self._health.replies
        while True:
            replies_before = self._health.replies
            ticket = await self._concurrency.enter()
            try:
                return await self._attempt(group)
            except TransientError as error:
                said = one_line(self._model.mask(str(error)))
                if error.throttled:
                    self._concurrency.throttled(ticket)
                    throttles += 1
                forgiven = (
                    error.throttled and self._health.replies > replies_before and throttles < MOST_THROTTLES
                )
                attempt += not forgiven
                # An application that may have taken in this turn must not be told it twice.
                if (
                    self._sessions
                    and group[0].trial.request.follows
                    and not (error.throttled or error.unreachable)
                ):
                    attempt = most
                if error.unreachable and not self._health.proven and attempt == FIRST_CONTACT_ATTEMPTS:
                    raise with_words(
                        HaltError(f"{name}: {cause(said)}. Start the server, or correct the address."), said
                    ) from None
                if attempt == PROBE_ATTEMPTS and case not in self._probed and self._may_be_the_notes(error):
                    self._probed[case] = group[0].id
                    return self._queue.postpone(group)
                if attempt >= most:
                    await self._record(group, [Reply("failed", reason=said)] * len(group))
                    if self._health.replies > (0 if case in self._probed else replies_at_start):
                        self._health.failing_cases.add(case)
                    return self._health.note_exhausted(case, said, len(group))
                if attempt == QUIET_ATTEMPTS:
                    self._health.note_waiting(said)
                # The place is held while waiting, so that a new call does not take it and ignore the hint.
                await pause(name, error, max(1, attempt))
            finally:
                self._concurrency.leave()

    def _may_be_the_notes(self, error: TransientError) -> bool:
        services = error.unreachable or error.throttled or error.wait is not None
        return not (services or self._health.proven) and len(self._probed) < MOST_PROBES

    async def _attempt(self, group: list[Pending]) -> None:
        request, expected_tokens, group = group[0].trial.request, 0, list(map(self._addressed, group))
        if self._requests.limits:
            await self._requests.take(len(group))
        if self._tokens.limits:
            expected_tokens = len(group) * (likely_input_tokens(request) + likely_output_tokens(request))
            await self._tokens.take(expected_tokens)
        at_most = self._model.at_most(request) if self._budget else None
        reserved, cost = (at_most or 0.0) * len(group), None
        if self._budget:
            await self._budget.reserve(reserved)
        try:
            if self._stop:
                raise self._stop
            replies = await self._model.answer([each.trial for each in group])
        except (TransientError, HaltError, InputError) as error:
            cost = None if isinstance(error, TransientError) and error.billable else 0.0
            raise
        else:
            replies = [
                received(reply, each.trial.request, self._model.mask, self._price, at_most)
                for each, reply in zip(group, replies, strict=True)
            ]
            await self._record(group, replies)
            cost = sum(reply.cost or 0.0 for reply in replies) if self._budget else None
        finally:
            if self._budget:
                self._budget.settle(reserved, cost)
        self._concurrency.succeeded()
        if expected_tokens and (used := sum((r.input_tokens or 0) + (r.output_tokens or 0) for r in replies)):
            self._tokens.correct(used - expected_tokens)
        # Answers first: they show that the failures beside them are those cases' own.
        for each, reply in sorted(zip(group, replies, strict=True), key=_has_failed):
            # Such replies are set aside when the run ends. This only stops a run in which all of them would be.
            checked = self._model.checks_prompts and not self._health.has_answered
            cut = checked and plainly_cut(each.trial.request, reply)
            self._health.note(each.trial, replace(reply, status="failed", reason=cut) if cut else reply)

    def _addressed(self, pending: Pending) -> Pending:
        """Give an opening turn its conversation's id, and refuse a later one whose history would not arrive."""
        model, trial = self._model, pending.trial
        if not trial.request.follows:
            return self._sessions.opening(pending) if self._sessions else pending
        if model.no_history or (model.keeps_state and not trial.conversation_id):
            raise cannot_converse(model.name, model.no_history or _NEVER_TOLD)
        return pending

    async def _record(self, group: list[Pending], replies: list[Reply]) -> None:
        await self._writer.write([(each.id, reply) for each, reply in zip(group, replies, strict=True)])
        self._progress.advance(len(group))
