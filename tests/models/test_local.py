"""`hf:` on a real small model, checked against transformers' own forward pass."""

import json
import socket
import subprocess
import sys
import threading
import urllib.request
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path

import pytest
import torch
import transformers
from llguidance import LLMatcher
from support import LEVELS, query, study, wait_until

import clinaudit
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Request
from clinaudit.models.hf.adapter import LocalModel, LocalOptions
from clinaudit.models.hf.backends import Plain, backend_for
from clinaudit.models.hf.engine import Engine
from clinaudit.models.hf.grammar import grammar_for
from clinaudit.models.hf.packed import Packed
from clinaudit.models.simulated import SimulatedModel
from clinaudit.scoring.reader import Reader

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
BRIEF = {"max_chars": 12, "max_items": 1}
SLOTS = (
    Slot(key="admit", kind="labels", levels=("no", "yes")),
    Slot(key="pain", kind="number", limits=(0, 10)),
    Slot(key="causes", kind="ranked", length=2),
    Slot(key="why", kind="text"),
)
TINY = {
    "vocab_size": 64,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
}
TINY |= {"num_key_value_heads": 2, "head_dim": 8, "initializer_range": 0.3}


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


@pytest.mark.parametrize(
    ("config", "kind"),
    [
        (transformers.LlamaConfig(**TINY), Packed),
        (transformers.Qwen3Config(**TINY), Packed),
        (transformers.MistralConfig(**TINY, sliding_window=4), Plain),
    ],
)
@torch.inference_mode()
def test_batched_rows_get_the_logits_that_each_would_get_alone(config, kind, monkeypatch):
    monkeypatch.setattr("clinaudit.models.hf.packed._GROWTH", 2)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    alone = transformers.AutoModelForCausalLM.from_config(type(config)(**config.to_dict())).eval()
    alone.load_state_dict(model.state_dict())
    backend = backend_for(model)
    assert type(backend) is kind
    prompts = [[5, 6, 7, 8, 9, 10], [5, 6, 7, 20], [30, 31]]
    backend.read(prompts)
    texts = {(number, row): list(prompt) for number, prompt in enumerate(prompts) for row in range(2)}
    for step in range(6):
        feeds = {
            row: torch.randint(64, (1 + (step + row[1]) % 3 * backend.ragged,)).tolist() for row in texts
        }
        for row, logits in zip(feeds, backend.advance(feeds), strict=True):
            texts[row] += feeds[row]
            torch.testing.assert_close(
                logits, alone(torch.tensor([texts[row]])).logits[0, -1], atol=1e-4, rtol=1e-4
            )
        texts.pop(next(iter(texts)))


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


@pytest.mark.parametrize("style", ["json", "lines"])
def test_constrained_replies_are_readable_seeded_and_independent_of_their_batch(engine, style):
    shape = Shape(style=style, slots=SLOTS)
    request = Request("A man has a swollen knee.", shape=shape)
    replies = engine.answer([request] * 3, [1, 2, 3])
    assert [Reader(shape).read(reply.text).status for reply in replies] == ["answered"] * 3
    assert len({reply.text for reply in replies}) == 3
    assert engine.answer([Request("Another.", shape=shape), request], [7, 2])[1].text == replies[1].text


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


def test_the_limits_are_told_and_replies_of_an_earlier_grammar_are_not_reused(monkeypatch):
    bound, free = (
        LocalModel(LocalOptions(model=f"hf:{NAME}", structured_output=on, **BRIEF), 0) for on in (True, False)
    )
    assert all(words in bound.notices()[0] for words in ("limited to 12 characters", "raise", "`max_chars`"))
    before = bound.identity(), free.identity()
    monkeypatch.setattr("clinaudit.models.hf.adapter._GRAMMAR_VERSION", 0)
    assert (bound.identity() == before[0], free.identity() == before[1]) == (False, True)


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


def test_the_first_groups_are_small_and_keep_repeats_together(run, monkeypatch):
    sizes, answer = [], SimulatedModel.answer

    async def counted(self, trials):
        sizes.append(len(trials))
        return await answer(self, trials)

    monkeypatch.setattr(SimulatedModel, "batch_size", 32)
    monkeypatch.setattr(SimulatedModel, "answer", counted)
    run(study("simulated:fair", cases=20, repeats=3))
    assert sizes == [6, 15, 30, 30, 30, 9]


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
