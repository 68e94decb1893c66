"""Each reply is put to the protocol once, and the trials that follow from it join the plan in the same commit."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from clinaudit.core.causes import BEGUN_AGAIN
from clinaudit.core.conversations import Step
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Observation, Trial
from clinaudit.scoring.marks import without_reasoning
from clinaudit.store.record import Pending, Record
from clinaudit.store.threads import Planned, Threads

_AT_ONCE = 256


class Conversations:
    """This follows up the replies of one round. Call its methods within a transaction.

    `digests` has each model's by its name, and `stateful` names the applications that keep their own state.
    """

    def __init__(
        self,
        record: Record,
        follow: Callable[[Step], Iterable[Trial]],
        read: Callable[[Observation], Observation],
        digests: Mapping[str, str],
        stateful: Collection[str],
        between: Sequence[int],
    ) -> None:
        self._record, self._threads, self._follow, self._read = record, Threads(record), follow, read
        self._digests, self._stateful = digests, stateful
        # The round's own trials lie between these positions, and those that follow from them come after.
        self._start, self._end = between
        # The step before each trial that waits for its reply, and the trials that nothing follows.
        self._before: dict[int, Step] = {}
        self._ended: set[int] = set()
        # By opening trial: the id that its application knows, and the digest of the last request sent under it.
        self._sessions: dict[int | None, tuple[str, str]] = {}

    def carry_over(self, recorded: Sequence[Planned]) -> None:
        """Put back in the plan what followed from the round's replies in an earlier run."""
        # Where a model has changed, the protocol is asked anew what follows.
        stale = {each.parent for each in recorded if self._digests.get(each.model) != each.model_digest}
        self._arrange([each for each in recorded if each.parent not in stale])

    def catch_up(self, *, restart: bool = False, changed: bool = False) -> None:
        """Follow up every reply that needs it.

        With `restart`, an application that keeps its own state begins its unfinished conversations again. Where
        the study has `changed`, it begins them all: its own answers decided which are now unfinished.
        """
        threads = self._arrange()
        rows = [row for thread in threads for row in thread]
        followed = self._ended | {row.parent for row in rows}
        if leaves := [row.id for row in rows if row.answered and row.id not in followed]:
            for start in range(0, len(leaves), _AT_ONCE):
                self.advance(leaves[start : start + _AT_ONCE], live=False)
            threads = self._arrange()
        # It may have lost them since, or have taken in a turn whose reply was lost. Neither would show in its replies.
        if restart and (broken := [each for each in threads if self._is_broken(each)]):
            models = {thread[0].model for thread in broken}
            again = [each for each in threads if each[0].model in models] if changed else broken
            self._withdraw(row for thread in again for row in thread)
            self._arrange()
        self._before.clear()

    def opening(self, pending: Pending) -> Pending:
        """Give a stateful application's first turn with an id that no other attempt, conversation or run has."""
        self._sessions[pending.id] = session = str(uuid.uuid4()), pending.trial.request.digest
        return replace(pending, trial=replace(pending.trial, conversation_id=session[0]))

    def advance(self, trial_ids: Sequence[int], *, live: bool = True) -> list[Pending]:
        """Plan what follows from these trials' replies, and give those of the new trials that are still to ask."""
        waiting = []
        while trial_ids:
            following = [(step, each) for step in self._steps(trial_ids) for each in self._next(step)]
            start = self._record.plan_length()
            self._record.add_to_plan((trial for _, trial in following), self._digests)
            trial_ids = []
            for (step, trial), row in zip(following, self._threads.after(start), strict=True):
                self._before[row.id] = step
                stateful = live and trial.model in self._stateful and trial.request.follows
                if row.answered and not stateful:
                    trial_ids.append(row.id)
                    continue
                if stateful:
                    # A reply from an earlier attempt will not do: this one has not been told the turn.
                    self._withdraw([row])
                    trial = replace(trial, conversation_id=self._session_for(step, trial))
                waiting.append(Pending(row.position, row.id, row.key, False, trial))
        return waiting

    def _next(self, step: Step) -> list[Trial]:
        # A context, even an empty one, marks a trial in the plan as having come from a reply.
        trials = [replace(t, parent=step.reply.id, context=t.context or {}) for t in self._follow(step)]
        if not trials and step.reply.id:
            self._ended.add(step.reply.id)
        return trials

    def _steps(self, trial_ids: Sequence[int]) -> list[Step]:
        """Give the steps of those trials that have a reply. Earlier steps are read only if this run has not."""
        answered = self._threads.answered(trial_ids)
        generations, steps = [answered], dict[int | None, Step]()
        while parents := {t.parent for t, r, _ in generations[-1] if self._lacks_before(t, r)}:
            generations.append(self._threads.answered(list(filter(None, parents))))
        for generation in reversed(generations):
            for trial, reply, key in (each for each in generation if each[1].id not in steps):
                before = self._before.pop(reply.id or 0, None) or steps.get(trial.parent)
                steps[reply.id] = Step(trial, self._read(reply), without_reasoning(reply.text), key, before)
        return [steps[reply.id] for _, reply, _ in answered]

    def _lacks_before(self, trial: Trial, reply: Observation) -> bool:
        return trial.parent is not None and trial.context is not None and reply.id not in self._before

    def _arrange(self, followers: Sequence[Planned] | None = None) -> list[list[Planned]]:
        """Give the round by conversation, and leave the plan in that order, whichever reply came first.

        What followed from a reply that has since been set aside leaves the plan.
        """
        rows, own = self._threads.after(self._start), self._end - self._start
        children = defaultdict[int | None, list[Planned]](list)
        for row in rows[own:] if followers is None else followers:
            children[row.parent].append(row)
        threads = [list(_descent(row, children)) for row in rows[:own]]
        ordered = [row for thread in threads for row in thread[1:]]
        if [row.id for row in ordered] != [row.id for row in rows[own:]]:
            self._threads.replace_after(self._end, ordered)
        return threads

    def _is_broken(self, thread: Sequence[Planned]) -> bool:
        return thread[0].model in self._stateful and not all(row.answered for row in thread[1:])

    def _withdraw(self, rows: Iterable[Planned]) -> None:
        for row in rows:
            if row.answered and row.model in self._stateful:
                self._record.withdraw(row.id, BEGUN_AGAIN)
                self._ended.discard(row.id)

    def _session_for(self, step: Step, trial: Trial) -> str | None:
        if (opening := step.thread[0].reply.id) not in self._sessions:
            return None
        session, last = self._sessions[opening]
        if not trial.request.follows or trial.request.follows.request.digest != last:
            raise cannot_fork(trial.model)
        self._sessions[opening] = session, trial.request.digest
        return session


def cannot_converse(model: str, reason: str) -> InputError:
    return InputError(f"This study holds conversations, and {model} cannot: {reason}")


def cannot_fork(model: str) -> InputError:
    return InputError(
        f"This study continues one conversation in two ways, and {model} remembers each conversation itself. "
        "Send it the whole conversation each time, with `messages` in place of `conversation_id`."
    )


def _descent(opening: Planned, children: Mapping[int | None, list[Planned]]) -> Iterator[Planned]:
    stack = [opening]
    while stack:
        yield (row := stack.pop())
        stack += reversed(children.get(row.id, ())) if row.answered else ()
