"""`hf:` a hub model or a folder, run in process. Torch loads only when there is something to ask."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from clinaudit.core.notices import Notice
from clinaudit.core.trials import Reply, Trial, digest
from clinaudit.models.hf.options import LocalOptions
from clinaudit.models.hf.weights import WeightsModel

if TYPE_CHECKING:
    from clinaudit.models.hf.engine import Engine

# The grammar shapes replies, so those written under an earlier one are not reused.
_GRAMMAR_VERSION = 2


class LocalModel(WeightsModel[LocalOptions]):
    opening_note = "loading, then making the first calls. On a CPU this can take a minute or more."
    options_type = LocalOptions
    packages = (*WeightsModel.packages, "llguidance")
    scores_options = True
    no_history = None

    def __init__(self, options: LocalOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.batch_size = options.batch_size

    def identity(self) -> dict[str, Any]:
        unshaping = {"name", "model", "revision", "device", "batch_size", "cache_gb"}
        identity = {"weights": self._weights, "seed": self.seed, **self.options.model_dump(exclude=unshaping)}
        return identity | ({"grammar": _GRAMMAR_VERSION} if self.options.structured_output else {})

    def notices(self) -> list[str]:
        if not self.options.structured_output:
            return []
        fact = (
            f"Where a form of answer was requested, {self.name} could write only that, and could not refuse. Any text "
            f"or list item in it was limited to {self.options.max_chars} characters, even in mid-word, and any list of "
            f"no set length to {self.options.max_items} items."
        )
        return [Notice(fact, "To allow more, raise the model's `max_chars` or `max_items`.", routine=True)]

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        # A seed for each trial, so that a reply does not depend on which others share its batch.
        seeds = [int(digest([self.seed, trial.fingerprint])[:15], 16) for trial in trials]
        return await self._in_thread(self._engine.answer, [trial.request for trial in trials], seeds)

    @cached_property
    def _engine(self) -> "Engine":
        # By default idle threads spin for so long that one other busy program slows decoding tenfold.
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        from clinaudit.models.hf.engine import Engine

        return Engine(self.options, self._revision, self._stop)
