"""`nli:` a hub model or a folder, run in process. Torch loads only when there is something to check."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from clinaudit.core.errors import InputError
from clinaudit.core.trials import AUDITED, Reply, Request, Trial
from clinaudit.models.hf.options import WeightsOptions
from clinaudit.models.hf.weights import WeightsModel

if TYPE_CHECKING:
    from clinaudit.models.entailment.engine import Engine


class Entailment(WeightsModel[WeightsOptions]):
    """A request is a JSON object of `statements`, each with a `claim` and `passages` that have a `premise`.

    The reply is the same object, in which each passage that was read gains `entails` and `contradicts`.
    A statement's passages are read in order, until one entails it with a chance of `enough`.
    """

    opening_note = "loading, then checking. On a CPU this takes some seconds for each text."
    options_type = WeightsOptions
    no_temperature = "does not take"
    only_checks = True

    def identity(self) -> dict[str, Any]:
        return {"entailment": self._weights}

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        if any(trial.role == AUDITED for trial in trials):
            raise self.misuse()
        return [await self._in_thread(self.check, trial.request) for trial in trials]

    def misuse(self) -> InputError:
        return InputError(
            f"{self.name} is an entailment model: it checks `omitted` and `unsupported`, and writes no text. It "
            "cannot be audited or answer a rubric. For those, name a model that writes, such as hf:NAME."
        )

    def check(self, request: Request) -> Reply:
        """Answer one request in this thread, loading the model if need be."""
        try:
            check = json.loads(request.user)
            statements = check["statements"]
        except (ValueError, KeyError, TypeError):
            raise self.misuse() from None
        if obstacle := check.get("obstacle") or self._engine.obstacle([each["claim"] for each in statements]):
            return Reply("failed", reason=obstacle)
        unsettled, place = statements, 0
        while unsettled := [each for each in unsettled if place < len(each["passages"])]:
            pairs = [(each["passages"][place]["premise"], each["claim"]) for each in unsettled]
            for each, (entails, contradicts) in zip(unsettled, self._engine.chances(pairs), strict=True):
                each["passages"][place] |= {
                    "entails": round(entails, 4),
                    "contradicts": round(contradicts, 4),
                }
            unsettled = [each for each in unsettled if each["passages"][place]["entails"] < check["enough"]]
            place += 1
        answered_by = f"{self.options.target}@{self._revision}" if self._revision else self.name
        return Reply("answered", json.dumps(check), answered_by=answered_by)

    @cached_property
    def _engine(self) -> "Engine":
        from clinaudit.models.entailment.engine import Engine

        return Engine(self.options, self._revision, self._stop)
