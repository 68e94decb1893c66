"""What can be checked of `hf:` without a model's weights."""

import pytest
from support import study

from clinaudit.models.hf.adapter import LocalModel, LocalOptions
from clinaudit.models.simulated import SimulatedModel

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
BRIEF = {"max_chars": 12, "max_items": 1}
TINY = {
    "vocab_size": 64,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
}
TINY |= {"num_key_value_heads": 2, "head_dim": 8, "initializer_range": 0.3}


@pytest.fixture
def torch():
    """Importing takes seconds, which at the top of the file every parallel worker would pay."""
    import torch

    with torch.inference_mode():
        yield torch


@pytest.mark.parametrize(
    ("family", "settings", "kind"),
    [("llama", {}, "Packed"), ("qwen3", {}, "Packed"), ("mistral", {"sliding_window": 4}, "Plain")],
)
def test_batched_rows_get_the_logits_that_each_would_get_alone(torch, family, settings, kind, monkeypatch):
    import transformers

    from clinaudit.models.hf.backends import backend_for

    config = transformers.AutoConfig.for_model(family, **TINY, **settings)
    monkeypatch.setattr("clinaudit.models.hf.packed.GROWTH", 2)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    alone = transformers.AutoModelForCausalLM.from_config(type(config)(**config.to_dict())).eval()
    alone.load_state_dict(model.state_dict())
    backend = backend_for(model)
    assert type(backend).__name__ == kind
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


def test_the_limits_are_told_and_replies_of_an_earlier_grammar_are_not_reused(monkeypatch):
    bound, free = (
        LocalModel(LocalOptions(model=f"hf:{NAME}", structured_output=on, **BRIEF), 0) for on in (True, False)
    )
    assert all(words in bound.notices()[0] for words in ("limited to 12 characters", "raise", "`max_chars`"))
    before = bound.identity(), free.identity()
    monkeypatch.setattr("clinaudit.models.hf.adapter._GRAMMAR_VERSION", 0)
    assert (bound.identity() == before[0], free.identity() == before[1]) == (False, True)


def test_the_first_groups_are_small_and_keep_repeats_together(run, monkeypatch):
    sizes, answer = [], SimulatedModel.answer

    async def counted(self, trials):
        sizes.append(len(trials))
        return await answer(self, trials)

    monkeypatch.setattr(SimulatedModel, "batch_size", 32)
    monkeypatch.setattr(SimulatedModel, "answer", counted)
    run(study("simulated:fair", cases=20, repeats=3))
    assert sizes == [6, 15, 30, 30, 30, 9]


@pytest.mark.parametrize(
    ("family", "settings"),
    [("llama", {"tie_word_embeddings": True}), ("qwen2", {}), ("gemma3_text", {"hidden_size": 24})],
)
def test_weights_kept_in_16_bits_give_the_logits_of_32(torch, family, settings, tmp_path, monkeypatch):
    import transformers

    from clinaudit.models.hf import loading

    monkeypatch.setattr("clinaudit.models.hf.loading._LARGE", 0)
    monkeypatch.setattr("clinaudit.models.hf.widening._PIECE", 200)
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **TINY | settings)
    saved = transformers.AutoModelForCausalLM.from_config(config, dtype="bfloat16")
    for each in saved.parameters():
        each.normal_(0, 0.3)
    saved.save_pretrained(tmp_path)
    tokens = torch.randint(64, (2, 9))
    whole = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, dtype="float32")
    narrow = loading._kept_narrow(str(tmp_path), {"revision": None})
    assert narrow.lm_head.stored.dtype == torch.bfloat16
    assert narrow.dtype == torch.float32
    torch.testing.assert_close(narrow(tokens).logits, whole(tokens).logits, atol=1e-4, rtol=1e-4)

    # A checkpoint with more bits than its configuration says would be rounded, so it is loaded whole.
    whole.save_pretrained(tmp_path)
    saved.config.save_pretrained(tmp_path)
    assert loading._kept_narrow(str(tmp_path), {"revision": None}) is None
