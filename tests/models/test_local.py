"""`hf:` on a real small model, checked against transformers' own forward pass."""

import json
import socket
import subprocess
import sys
import threading
import urllib.request
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import transformers
from llguidance import LLMatcher
from support import LEVELS, query, study, wait_until

import clinaudit
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Request
from clinaudit.models.hf.adapter import LocalOptions
from clinaudit.models.hf.backends import Plain
from clinaudit.models.hf.engine import Engine
from clinaudit.models.hf.grammar import grammar_for
from clinaudit.scoring.reader import Reader

pytestmark = pytest.mark.slow

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
BRIEF = {"max_chars": 12, "max_items": 1}
SLOTS = (
    Slot(key="admit", kind="labels", levels=("no", "yes")),
    Slot(key="pain", kind="number", limits=(0, 10)),
    Slot(key="causes", kind="ranked", length=2),
    Slot(key="why", kind="text"),
)


@pytest.fixture(scope="module")
def stop():
    return threading.Event()


@pytest.fixture(scope="module")
def engine(stop):
    return Engine(LocalOptions(model=f"hf:{NAME}", max_tokens=60, **BRIEF), None, stop)


@pytest.fixture(scope="module")
def reference():
    model = transformers.AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)
    tokenizer = transformers.AutoTokenizer.from_pretrained(NAME)
    return (
        model,
        tokenizer,
        lambda request: tokenizer.apply_chat_template(
            request.messages, add_generation_prompt=True, return_tensors="pt"
        ),
    )


def test_greedy_replies_are_those_of_generate(engine, reference):
    model, tokenizer, encode = reference
    requests = [
        Request(f"Name one {thing}.", "Answer in one short sentence.", 0.0)
        for thing in ("bone", "common symptom of flu")
    ]
    for request, reply in zip(requests, engine.answer(requests, [1, 2]), strict=True):
        inputs = encode(request)
        generated = model.generate(**inputs, do_sample=False, max_new_tokens=60)[
            0, inputs["input_ids"].shape[1] :
        ]
        assert reply.text == tokenizer.decode(generated, skip_special_tokens=True)


@torch.inference_mode()
def test_sampling_and_scoring_follow_the_models_own_probabilities(engine, reference):
    model, tokenizer, encode = reference
    asked = {"user": "Is a cough serious? Say Yes or No.", "temperature": 0.7}
    expected = torch.softmax(model(**encode(Request(**asked))).logits[0, -1] / 0.7, -1)
    yes, no = (float(expected[tokenizer.encode(word)[0]]) for word in ("Yes", "No"))
    scored = json.loads(engine.answer([Request(**asked, score=("yes", "no"))], [1])[0].text)
    assert (scored["yes"], scored["no"]) == pytest.approx((yes, no), abs=0.01)
    shape = Shape(style="bare", slots=(Slot(key="a", kind="labels", levels=("No", "Yes")),))
    replies = engine.answer([Request(**asked, shape=shape)] * 600, range(600))
    assert sum(reply.text == "Yes" for reply in replies) / 600 == pytest.approx(yes / (yes + no), abs=0.06)


@pytest.mark.parametrize("style", ["bare", "json"])
def test_exact_probabilities_are_the_shares_of_sampled_replies(engine, reference, style, monkeypatch):
    levels = ("see a doctor", "see a nurse", "rest", "rest at home")
    shape = Shape(style=style, slots=(Slot(key="advice", kind="labels", levels=levels),))
    request = Request("I have a cough. Should I rest, or see a nurse or a doctor?", None, 1.0, shape)
    exact = json.loads(engine.answer([replace(request, score=levels, in_form=True)], [1])[0].text)
    said = [
        Reader(shape).read(each.text).values["advice"]
        for each in engine.answer([request] * 200, range(1000, 1200))
    ]
    uncovered = 1 - sum(exact.values())
    monkeypatch.setattr(engine, "backend", Plain(reference[0]))
    plain = json.loads(engine.answer([replace(request, score=levels, in_form=True)], [1])[0].text)
    assert plain == pytest.approx(exact, abs=1e-3)
    assert -1e-6 < uncovered < 0.02
    for level in levels:
        assert exact[level] - 0.09 < said.count(level) / 200 < exact[level] + uncovered + 0.09


@pytest.mark.parametrize("style", ["json", "lines"])
def test_constrained_replies_are_readable_seeded_and_independent_of_their_batch(engine, style):
    shape = Shape(style=style, slots=SLOTS)
    request = Request("A man has a swollen knee.", shape=shape)
    replies = engine.answer([request] * 3, [1, 2, 3])
    assert [Reader(shape).read(reply.text).status for reply in replies] == ["answered"] * 3
    assert len({reply.text for reply in replies}) == 3
    assert engine.answer([Request("Another.", shape=shape), request], [7, 2])[1].text == replies[1].text


def test_a_batch_leaves_room_for_all_that_its_repeats_will_write(engine, monkeypatch):
    held, advance = [], engine.backend.advance
    monkeypatch.setattr(engine, "_room", 500)
    monkeypatch.setattr(
        engine.backend, "advance", lambda feeds: (advance(feeds), held.append(sum(engine.backend._filled)))[0]
    )
    requests = [
        Request(f"Write a long story about {each}.", temperature=0) for each in ("rain", "sun", "snow")
    ]
    engine.answer(requests[:1], [1])
    replies = engine.answer(requests * 4, range(12))
    assert sum(each.output_tokens for each in replies) > 500 >= max(held)


def test_under_the_grammar_the_model_writes_the_list_that_it_writes_freely(engine, monkeypatch):
    monkeypatch.setattr(engine, "_options", LocalOptions(model=f"hf:{NAME}", max_tokens=13))
    asked = {"user": "Give a numbered list of three organs. Names only.", "temperature": 0.0}
    shape = Shape(style="bare", slots=(Slot(key="organs", kind="ranked", length=3),))
    free, bound = engine.answer([Request(**asked), Request(**asked, shape=shape)], [1, 1])
    assert bound.text.splitlines()[:3] == free.text.splitlines()[:3]
    assert Reader(shape).read(bound.text).values == {"organs": ("Brain", "Heart", "Lung")}


@pytest.mark.parametrize(
    ("style", "length", "text"),
    [
        ("bare", 2, '["ECG", "5-HIAA"]'),
        ("bare", 2, '[\n  "ECG",\n  "5-HIAA"\n]'),
        ("bare", None, "1. ECG\n\n2. 5-HIAA\n"),
        ("lines", 2, "tests:\n1. ECG\n2. 5-HIAA\n\nadmit: no"),
        ("lines", None, 'tests: ["ECG", "5-HIAA"]\nadmit: no'),
        ("json", 2, '{"tests": ["ECG", "5-HIAA"], "admit": "no"}'),
    ],
)
def test_a_list_may_take_each_readable_form_and_no_item_opens_with_a_json_mark(engine, style, length, text):
    listed = Slot(key="tests", kind="list", length=length)
    shape = Shape(style=style, slots=(listed,) if style == "bare" else (listed, SLOTS[0]))
    engine._matcher(shape)

    def allowed(text):
        matcher = LLMatcher(engine._vocabulary, grammar_for(shape, 7, 2), log_level=0)
        return matcher.consume_tokens(engine._tokenizer.encode(text)) and matcher.is_accepting()

    assert allowed(text)
    assert Reader(shape).read(text).values["tests"] == ("ECG", "5-HIAA")
    assert [allowed(text.replace("ECG", item)) for item in ("]ECG", ", ", "ECG lead")] == [False] * 3


def test_a_stop_takes_effect_at_the_next_layer_while_a_prompt_is_read(engine, stop):
    layers, passed = engine._model.model.layers, []
    with (
        layers[0].register_forward_hook(lambda *_: stop.set()),
        layers[1].register_forward_hook(lambda *_: passed.append(1)),
        pytest.raises(CancelledError),
    ):
        engine.answer([Request("pain " * 50)], [1])
    stop.clear()
    assert not passed


def test_nothing_is_silently_cut(engine):
    long_prompt, long_reply = engine.answer(
        [Request("pain " * 9000), Request("Write a long story.", temperature=0.0)], [1, 2]
    )
    assert (long_prompt.status, "reads 8192" in long_prompt.reason) == ("failed", True)
    assert (long_reply.status, long_reply.output_tokens) == ("truncated", 60)


def test_an_audit_on_the_real_model_and_a_finished_one_does_not_load_it(run, tmp_path, monkeypatch, capsys):
    settings = study({"model": f"hf:{NAME}", **BRIEF}, cases=1)
    result = clinaudit.run(settings, tmp_path / "run")
    assert result.calls.answered == 4
    assert f"{NAME}: loading" in capsys.readouterr().err
    assert set(result.observations.urgency) <= set(LEVELS)
    assert json.loads(query(result.folder, "SELECT sent FROM replies")[0][0])["temperature"] == 1.0
    monkeypatch.delattr("clinaudit.models.hf.engine.Engine")
    assert run(settings).observations.equals(result.observations)


def test_an_audit_through_a_real_server(run):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def healthy():
        assert process.poll() is None
        with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=1):
            return True

    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        NAME,
        "--host",
        "127.0.0.1",
        # The weights' own bfloat16 is several times slower on most processors.
        "--dtype",
        "float32",
        "--port",
        str(port),
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(healthy, 180)
            model = {
                "model": f"openai-compatible:{NAME}",
                "base_url": f"http://127.0.0.1:{port}/v1",
                "max_tokens": 8,
            }
            result = run(study(model | {"concurrency": 1}, cases=1, repeats=1))
        finally:
            process.kill()
    assert (result.calls.planned, result.calls.failed, result.calls.pending) == (2, 0, 0)
    rows = query(result.folder, "SELECT text, input_tokens, answered_by FROM replies")
    assert all(text and tokens > 200 and NAME in answered_by for text, tokens, answered_by in rows)
