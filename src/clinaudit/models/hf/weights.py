"""What models that run in process share: the packages that they need, a thread, and a name for their weights."""

import asyncio
import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from clinaudit.core.errors import InputError
from clinaudit.core.trials import digest
from clinaudit.models.base import Model
from clinaudit.models.hf.options import WeightsOptions

_Options = TypeVar("_Options", bound=WeightsOptions)
_Result = TypeVar("_Result")
_MODEL_FILES = (".safetensors", ".bin", ".json", ".jinja", ".model", ".txt")


class WeightsModel(Model[_Options]):
    """A model that runs in process, from the hub or from a folder."""

    packages: tuple[str, ...] = ("torch", "transformers")
    # A subclass loads it on first use, as a cached property.
    _engine: Any

    def __init__(self, options: _Options, seed: int) -> None:
        super().__init__(options, seed)
        if not all(map(find_spec, self.packages)):
            raise InputError(
                f"{options.name} needs the `local` extra: in the checkout, pip install '.[local]'"
            )
        self._stop = threading.Event()

    async def open(self) -> None:
        self._stop.clear()
        self._thread = ThreadPoolExecutor(1)
        await self._in_thread(lambda: self._engine)

    async def close(self) -> None:
        self._stop.set()
        self._thread.shutdown()
        del self._engine

    async def _in_thread(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    @cached_property
    def _revision(self) -> str | None:
        """The hub commit, or None for a folder."""
        options = self.options
        if Path(options.target).is_absolute():
            return None
        from huggingface_hub import hf_hub_download

        try:
            return Path(hf_hub_download(options.target, "config.json", revision=options.revision)).parent.name
        except Exception as error:
            raise InputError(
                f"{options.name}: cannot get this model from the Hugging Face hub ({type(error).__name__}). Check "
                "its name and the connection, log in if it is gated, or name a folder that holds the model."
            ) from error

    @cached_property
    def _weights(self) -> str:
        """This changes with the weights, so that replies of a model that was since updated are never reused."""
        if self._revision:
            return f"{self.options.target}@{self._revision}"
        hashes = {}
        for path in sorted(Path(self.options.target).iterdir()):
            if path.suffix in _MODEL_FILES:
                with path.open("rb") as file:
                    hashes[path.name] = hashlib.file_digest(file, "sha256").hexdigest()
        return digest(hashes)
