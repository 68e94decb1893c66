"""Loading a chat model and its tokenizer, on the device and at the precision that the study asks for."""

from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import safe_open
from transformers.utils.hub import cached_file

from clinaudit.core.errors import InputError
from clinaudit.models.hf.options import LocalOptions
from clinaudit.models.hf.widening import widen_on_use, without_weights

# A smaller model is widened once: that costs under 1 GB, and saves time on every token.
_LARGE = 500_000_000
_NARROW = {torch.bfloat16: "BF16", torch.float16: "F16"}


def loaded(options: LocalOptions, revision: str | None) -> tuple[Any, Any]:
    """Return the tokenizer and the model."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    device = options.device
    if device == "auto":
        device = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
    dtype = "float32" if options.dtype == "auto" and device == "cpu" else options.dtype
    source: dict[str, Any] = {"revision": revision, "trust_remote_code": False}
    try:
        tokenizer: Any = transformers.AutoTokenizer.from_pretrained(options.target, **source)
        if not tokenizer.chat_template:
            raise InputError(f"{options.name} has no chat template. Use an instruction-tuned model.")
        model = _kept_narrow(options.target, source) if options.dtype == "auto" and device == "cpu" else None
        if model is None:
            model = transformers.AutoModelForCausalLM.from_pretrained(options.target, dtype=dtype, **source)
        return tokenizer, model.to(device).eval()
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"{options.name}: cannot load it on {device} ({' '.join(str(error).split())[:300]}). "
            "Check that it is a causal language model that transformers supports, and the key `device`."
        ) from error


def _kept_narrow(target: str, source: dict[str, Any]) -> Any | None:
    """Load a large model in its saved 16 bits, or give None where that would not save memory or be exact."""
    config = transformers.AutoConfig.from_pretrained(target, **source)
    if config.dtype not in _NARROW or (wide := without_weights(deepcopy(config))).num_parameters() < _LARGE:
        return None
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(target, dtype=config.dtype, **source)
    folder = Path(cached_file(target, "config.json", revision=source["revision"]) or target).parent
    if _saved_types(folder) != {_NARROW[config.dtype]}:
        return None
    try:
        widen_on_use(model, wide)
        with torch.inference_mode():
            # One token after a prompt, since some architectures take another path once they have a cache.
            first = model(input_ids=torch.tensor([[11, 12]]), use_cache=True)
            model(input_ids=torch.tensor([[13]]), cache=first.cache, use_cache=True)
    except Exception:  # Whatever an unusual architecture raises, loading it whole still serves it.
        return None
    return model


def _saved_types(folder: Path) -> set[str]:
    types = set()
    for path in folder.glob("*.safetensors"):
        with safe_open(path, "pt") as saved:
            types |= {saved.get_slice(name).get_dtype() for name in saved.keys()}  # noqa: SIM118
    return types
