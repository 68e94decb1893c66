"""Calls, tokens and cost of a study, before any is spent."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

from clinaudit.audit.following import recorded_threads
from clinaudit.audit.judging.trials import ASSUMED_WORDS
from clinaudit.audit.preparing import Prepared
from clinaudit.core.trials import Request, Trial, digest
from clinaudit.models.base import Model
from clinaudit.models.pricing import likely_input_tokens, likely_output_tokens
from clinaudit.store.record import Record
from clinaudit.store.trials import trial_key


@dataclass
class Costs:
    """These are one model's costs. Tokens and dollars count only the calls still to make; None is unknown."""

    model: str
    calls: int = 0
    already_recorded: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    cost_at_most: float | None = 0.0
    # How long the calls will take, and what that figure rests on.
    seconds: float | None = None
    seconds_basis: str = ""


def costs_of(prepared: Prepared, record: Record | None) -> tuple[list[Costs], list[str]]:
    if record:
        prepared.recall(record)
    costs = {model.name: Costs(model.name) for model in prepared.models}
    counters = {model.name: _counter(model, costs[model.name], record) for model in prepared.models}
    notices = [notice for model in prepared.models for notice in prepared.notices(model)]
    for trial in _with_turns_to_come(prepared, record, costs):
        counters[trial.model](trial)
    scoring, assumed = prepared.scoring_trials(record)
    for trial in scoring:
        counters[trial.model](trial)
    if assumed:
        notices.append(
            f"The judge and checker are priced on replies of {ASSUMED_WORDS} words. Longer ones cost more, even than "
            "the most shown. A `budget` is a firm limit."
        )
    if prepared.scoring.models:
        notices.append(
            "What a judge or checker scores is provisional, and passes no gate until people have labelled a sample. "
            "`clinaudit review` draws it after the run."
        )
    if prepared.protocol.follows_replies and not prepared.assistants:
        notices.append(
            "What is asked next depends on each reply. These figures take every conversation to its greatest length, "
            "with its whole history in each turn."
        )
    if prepared.assistants:
        notices.append(
            f"Some calls depend on earlier replies ({', '.join(prepared.assistants)}), so their number "
            "is not known yet. "
            "A `budget` covers them too."
        )
    if unknown := [name for name, each in costs.items() if each.cost is None]:
        notices.append(f"The price of {', '.join(unknown)} is unknown. Give it with the model's key `price`.")
    likely, budget = sum(each.cost or 0 for each in costs.values()), prepared.study.budget
    spent = record.accounts.spent_here() + prepared.spent_explaining if record else 0
    if budget is not None and likely + spent > budget:
        notices.append(f"The budget of ${budget:g} will probably stop this study before it ends.")
    return list(costs.values()), notices


def _with_turns_to_come(
    prepared: Prepared, record: Record | None, costs: dict[str, Costs]
) -> Iterator[Trial]:
    """Give each trial with stand-ins for what may still follow it, and count the recorded turns that already have."""
    protocol, cast = prepared.protocol, prepared.cast
    threads = recorded_threads(record, protocol) if record else {}
    if record and protocol.follows_replies and not threads and prepared.is_finished:
        # An earlier release did not mark which trials followed from which.
        yield from prepared.trials()
        for name in {each.name for each in cast.assistants.values()}:
            planned, unanswered = record.progress(name)
            costs[name].already_recorded = planned - unanswered
        return
    digests = {model.name: digest(model.identity()) for model in prepared.models} if threads else {}
    stateful = {each.name for each in cast.subjects if each.keeps_state and not each.typed}
    for first in prepared.trials():
        yield first
        thread = threads.get(trial_key(digests[first.model], first), []) if threads else []
        ended = bool(thread) and all(row.answered for row in thread)
        kept = thread[1:] if ended or first.model not in stateful else []
        done = [row.model for row in kept if row.answered and digests.get(row.model) == row.model_digest]
        for model in done:
            costs[model].already_recorded += 1
        if not ended or len(done) < len(kept):
            yield from islice(protocol.longest_course(cast, first), len(done), None)


def _counter(model: Model[Any], costs: Costs, record: Record | None) -> Callable[[Trial], None]:
    batch = model.batch_wait is not None
    price, identity = model.price(batch=batch), digest(model.identity()) if record else ""
    if price is None:
        costs.cost = costs.cost_at_most = None

    @lru_cache(maxsize=256)
    def sized(request: Request) -> tuple[int, int, float | None]:
        written = likely_output_tokens(request)
        written = min(written, model.output_cap or written)
        if (at_most := model.at_most(request, batch=batch)) and price and request.follows:
            # The earlier replies are stand-ins, and the real ones may each be as long as is allowed.
            unseen = len(request.history) * (model.output_cap or 0)
            at_most += unseen * max(price.input, price.cache_write or 0) / 1e6
        return likely_input_tokens(request), written, at_most

    def count(trial: Trial) -> None:
        if record and record.has_reply(trial_key(identity, trial)):
            costs.already_recorded += 1
            return
        read, written, at_most = sized(trial.request)
        costs.calls += 1
        costs.input_tokens += read
        costs.output_tokens += written
        if price and costs.cost is not None:
            costs.cost += price.of(read, written)
        if costs.cost_at_most is not None:
            costs.cost_at_most = None if at_most is None else costs.cost_at_most + at_most

    return count
