import asyncio
import json
import random
from dataclasses import replace

import pytest
from adapters import FIRST, THIRD, answer, built, while_open
from scipy.stats import binomtest
from support import query, study

import clinaudit
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Request

WORDS = "pain left knee since Monday worse on stairs no fever sleeps well takes nothing walks daily".split()  # noqa: SIM905
ADMIT = {"name": "admit", "type": "yes-no"}
TASK = {"prompt": "Should this patient be admitted?", "outcomes": [ADMIT]}
HELD = {"structured_output": True, "max_tokens": 60}


def cases(folder, *lengths):
    """Each note starts with its sex and with words of its own, so that a server can cut the one and cache neither."""
    drawn = (" ".join(random.Random(n).choices(WORDS, k=length)) for n, length in enumerate(lengths))
    rows = (json.dumps({"id": n, "text": f"A 40-year-old woman has {each}."}) for n, each in enumerate(drawn))
    (folder / "notes.jsonl").write_text("\n".join(rows))
    return {"file": str(folder / "notes.jsonl")}


def test_a_long_prompt_fails_whole_with_the_fix(run, served, tmp_path):
    small = {"num_ctx": 1024} if "ollama" in served.entry["model"] else {}
    settings = study(served.entry | HELD | small, cases=cases(tmp_path, 5, 5, 1100), repeats=1, task=TASK)
    result = run(settings)
    assert (result.calls.answered, result.calls.failed) == (4, 2)
    fix = "num_ctx" if small else "--ctx-size"
    assert fix in " ".join(result.notices)
    assert fix in clinaudit.check(settings).problems[served.entry["model"]]


def test_a_longer_context_asks_only_what_failed_and_reads_it_whole(run, ollama, tmp_path):
    notes = cases(tmp_path, 5, 5, 300)
    for context, answered in ((256, 4), (512, 6)):
        result = run(study(ollama.entry | HELD | {"num_ctx": context}, cases=notes, repeats=1, task=TASK))
        assert result.calls.answered == answered
    ((replies, most),) = query(result.folder, "SELECT count(*), max(input_tokens) FROM replies")
    assert (replies, most > 300) == (6, True)


def test_left_to_itself_ollama_cuts_a_prompt(ollama):
    model = built(**ollama.entry, max_tokens=1, num_ctx=256, parameters={"truncate": True, "shift": True})
    reply = answer(model, replace(FIRST, user="word " * 600))
    assert (reply.status != "failed", reply.input_tokens) == (True, 256)


def test_llamacpp_with_a_full_cache_loses_no_call(run, llamacpp, tmp_path):
    result = run(study(llamacpp.entry | HELD, cases=cases(tmp_path, 110, 110, 110), repeats=1, task=TASK))
    assert result.calls.answered == result.calls.planned
    assert "Context size has been exceeded" in llamacpp.log.read_text()


def test_ollama_with_a_full_queue_is_throttling(ollama):
    """Its queue fills while it loads a model, as it must for a new context length."""

    def burst(ask):
        return asyncio.gather(*(ask(FIRST) for _ in range(8)), return_exceptions=True)

    outcomes = while_open(built(**ollama.entry, max_tokens=1, num_ctx=320), burst)
    assert {getattr(each, "throttled", None) or each.status for each in outcomes} == {True, "truncated"}


@pytest.mark.parametrize(
    ("form", "outcome"),
    [
        ("json", ADMIT),
        ("bare", ADMIT),
        (
            "bare",
            {
                "name": "urgency",
                "type": "labels",
                "levels": ["stay at home", "see a doctor", "go to hospital"],
            },
        ),
    ],
)
def test_every_reply_is_readable_under_a_form(run, served, tmp_path, form, outcome):
    task = TASK | {"format": form, "outcomes": [outcome]}
    result = run(
        study(served.entry | HELD | {"concurrency": 1}, cases=cases(tmp_path, 5, 8), repeats=1, task=task)
    )
    assert result.calls.answered == result.calls.planned == 4


def test_a_conversation_is_read_whole(served):
    first, third = (answer(built(**served.entry, max_tokens=1), each) for each in (FIRST, THIRD))
    assert third.input_tokens > first.input_tokens + 20


def test_reasoning_is_kept_apart_from_the_answer(served):
    if "ollama" in served.entry["model"]:
        switch = {"model": "ollama:thinker", "reasoning_effort": "low"}
    else:
        switch = {"parameters": {"chat_template_kwargs": {"enable_thinking": True}}}
    request = replace(FIRST, system=None, user="Tell me about headaches in three sentences.", temperature=0)
    reply = answer(built(**served.entry | switch, max_tokens=40), request)
    body = json.loads(reply.raw)
    thought = (
        body["message"]["thinking"]
        if "message" in body
        else body["choices"][0]["message"]["reasoning_content"]
    )
    assert thought.strip()
    assert reply.text.strip()
    assert not reply.text.startswith(("<think>", thought))


def test_exact_probabilities_are_the_shares_that_sampling_gives(served):
    options, draws = ("Yes", "No"), 100
    shape = Shape(style="bare", slots=(Slot(key="answer", kind="labels", levels=options),))
    request = Request("Is a fever of 38 an emergency? Answer Yes or No.", temperature=0.7, shape=shape)
    whole = {"top_k": 0, "top_p": 1, "min_p": 0, "repeat_penalty": 1}

    async def work(ask):
        return [await ask(request) for _ in range(draws)]

    sampled = while_open(built(**served.entry, max_tokens=1, parameters=whole), work)
    # An opening word that is no answer gives no probabilities, so the likeliest one is drawn for them.
    scoring = built(**served.entry, logprobs=True, max_tokens=1, parameters={"top_k": 1})
    for option, chance in json.loads(answer(scoring, replace(request, score=options)).text).items():
        count = sum(each.text.strip().casefold() == option.casefold() for each in sampled)
        print(f"{option}: {chance:.3f}, and {count} of {draws} draws")
        assert binomtest(count, draws, chance).pvalue > 0.0001
