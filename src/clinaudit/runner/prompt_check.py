"""Finding, in the record, the replies to prompts that the server cut.

A ceiling shows only across several replies, so they are stored as they come and judged together afterwards.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from clinaudit.core.trials import Reply, Request
from clinaudit.models.base import GROWING_PARTS
from clinaudit.models.cut_prompts import (
    ORDINARY_CHARACTERS,
    SLACK,
    SMALLEST_CONTEXT,
    SUSPECT_CHARACTERS,
    PromptSize,
    is_ceiling,
    is_pile_up,
    is_usual_context,
    lost_turns,
)
from clinaudit.models.keys import model_entries
from clinaudit.models.usage import is_count, prompt_tokens_in
from clinaudit.store.prompt_counts import PromptCounts, ReplyCount
from clinaudit.store.record import Record

_CEILINGS = "prompt ceilings"
_FLOOR = SMALLEST_CONTEXT - SLACK
# A reply for each pair of a request's id and a token count.
_Examples = dict[tuple[int, int], ReplyCount]


@dataclass
class PromptCheck:
    # The replies to cut prompts, each with the reason.
    cut: dict[ReplyCount, str] = field(default_factory=dict)
    ceilings: set[int] = field(default_factory=set)
    # The number of replies to long prompts that could not be checked.
    unchecked: int = 0
    # The highest count, if it is a usual context length but is not shown to be a ceiling.
    doubtful: int | None = None


def checked_models(record: Record) -> dict[str, bool]:
    """Map each recorded model that is reached over HTTP to whether the study wants its prompts checked."""
    entries = model_entries(record.document("study") or {})
    return {e["name"]: e.get("check_prompt_tokens") is not False for e in entries if "headers_env" in e}


def check_prompts(record: Record, model: str, *, trust_counts: bool = True) -> PromptCheck:
    """Find a model's planned replies whose prompts were cut. This changes nothing in the record."""
    if (key := (check_prompts, model, trust_counts)) not in record.derived:
        record.derived[key] = _checked(record, model, trust_counts)
    checked: PromptCheck = record.derived[key]
    return checked


def _checked(record: Record, model: str, trust_counts: bool) -> PromptCheck:
    store, checked, sizes = PromptCounts(record), PromptCheck(), dict[int, PromptSize]()

    def size(reply: ReplyCount) -> PromptSize:
        if reply.request_id not in sizes:
            sizes[reply.request_id] = PromptSize.of(_prompt(*store.exchange(reply.trial_id)[:2]))
        return sizes[reply.request_id]

    def counts(*, distinct: bool = False) -> Iterator[tuple[ReplyCount, int]]:
        for reply in store.of(model, distinct=distinct):
            tokens = prompt_tokens_in(reply.raw) if reply.raw else reply.tokens
            tokens = tokens if trust_counts and tokens and is_count(tokens) else 0
            yield reply._replace(raw=None) if reply.raw else reply, tokens

    # One suspect reply is kept for each prompt and count, so that memory does not grow with the repeats.
    highest, at_top, suspects = 0, _Examples(), _Examples()
    lowest, shortest = math.inf, None
    for reply, tokens in counts(distinct=True):
        if not tokens:
            checked.unchecked += reply.replies * (
                reply.length > ORDINARY_CHARACTERS and size(reply).unpadded > ORDINARY_CHARACTERS
            )
            continue
        if (key := (reply.request_id, tokens)) in at_top:
            continue
        lowest, shortest = min(lowest, tokens), min(shortest or reply, reply, key=lambda each: each.length)
        if tokens < _FLOOR and reply.length <= ORDINARY_CHARACTERS:
            continue
        if reply.length > SUSPECT_CHARACTERS * tokens or is_usual_context(tokens):
            suspects[key] = reply
        if tokens > highest:
            highest, at_top = tokens, {k: r for k, r in at_top.items() if k[1] >= tokens - 2 * SLACK}
        if tokens >= highest - 2 * SLACK:
            at_top[key] = reply

    # One count for everything, even for a prompt too short to hold it, is a dummy.
    if shortest and lowest == highest and size(shortest).is_far_below(highest):
        return check_prompts(record, model, trust_counts=False)

    def with_repeats(keys: set[tuple[int, int]]) -> dict[ReplyCount, int]:
        found = ((r, n) for r, n in (counts() if keys else ()) if (r.request_id, n) in keys)
        # An earlier release left out the cached tokens of some gateways.
        return {r: n for r, n in found if (prompt_tokens_in(store.exchange(r.trial_id)[2]) or 0) <= n}

    far = with_repeats({key for key, reply in suspects.items() if size(reply).is_far_above(key[1])})
    known = (record.document(_CEILINGS) or {}).get(store.model_digest(model), ())
    candidates = {reply: n for (_, n), reply in (suspects | at_top).items()}
    # Below the highest count, a ceiling is one that has since been raised, or another replica's.
    for ceiling in {highest, *filter(is_usual_context, far.values())} - {0}:
        slack = 2 * SLACK if is_usual_context(ceiling) else 0
        there = {reply: n for reply, n in candidates.items() if abs(n - ceiling) <= slack}
        exactly = {reply.request_id: size(reply) for reply, n in there.items() if n == ceiling}
        if (
            ceiling in known
            or is_ceiling(ceiling, set(map(size, there)))
            or is_pile_up(ceiling, exactly.values())
        ):
            checked.ceilings.add(ceiling)
            far |= with_repeats({(r.request_id, n) for r, n in there.items() if n < 2 * size(r).most_tokens})
    if (
        highest > 2 * SMALLEST_CONTEXT + SLACK
        and is_usual_context(highest)
        and highest not in checked.ceilings
    ):
        checked.doubtful = highest
    for turn in store.later_turns(model) if trust_counts else ():
        if (tokens := turn.reply.tokens or 0) and lost_turns(turn.tokens_before, tokens, turn.added):
            far[turn.reply] = tokens
    checked.cut = {reply: size(reply).reason(tokens) for reply, tokens in far.items()}
    return checked


def set_aside_cut(record: Record) -> dict[str, str]:
    """Turn replies to cut prompts into failed calls, which the next run asks again. Return a reason by model."""
    store, reasons = PromptCounts(record), {}
    with record.transaction():
        for model, wanted in checked_models(record).items():
            if not wanted:
                store.restore(model)
            elif (checked := check_prompts(record, model)).cut:
                store.set_aside({reply.trial_id: reason for reply, reason in checked.cut.items()})
                # The evidence leaves with the replies, and a resume may ask too few to show it again.
                known, name = record.document(_CEILINGS) or {}, store.model_digest(model)
                record.set_document(
                    _CEILINGS, known | {name: sorted({*known.get(name, ()), *checked.ceilings})}
                )
                reasons[model] = next(iter(checked.cut.values()))
    return reasons


def plainly_cut(request: Request, reply: Reply) -> str | None:
    """Return the reason if this reply shows by itself that a long prompt was cut. Others wait for the run's end."""
    prompt = _prompt(request, reply.sent)
    if reply.status == "failed" or len(prompt) <= ORDINARY_CHARACTERS:
        return None
    tokens = reply.input_tokens or prompt_tokens_in(reply.raw or "")
    if not tokens or len(prompt) <= SUSPECT_CHARACTERS * tokens:
        return None
    return size.reason(tokens) if (size := PromptSize.of(prompt)).is_far_above(tokens) else None


def _prompt(request: Request, sent: Mapping[str, Any] | None) -> str:
    """Return the prompt to measure. An application may get only the note, or one text twice: its longest counts."""
    dialogue = "\n".join(each["content"] for each in request.dialogue)
    if not (sent and set(sent) == {"body"}):
        return f"{request.system or ''}\n{dialogue}"
    texts = list(_texts(sent))
    whole = request.follows and any(f"{{{name}}}" in text for name in GROWING_PARTS for text in texts)
    return dialogue if whole else max(texts, key=len, default="")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(part)
