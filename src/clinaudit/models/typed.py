"""`typed:` a product with no API. People paste its prompts in, and its replies into a workbook."""

from collections.abc import Sequence
from typing import Any, Literal

from clinaudit.core.errors import HaltError
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Reply, Trial
from clinaudit.models.base import Model, ModelOptions


class TypedOptions(ModelOptions):
    # How a conversation goes on: in the chat that the product has kept, or pasted whole into a new one.
    history: Literal["kept", "pasted"] = "kept"
    # The user's own label. Changing it makes every trial new.
    version: str | None = None


class TypedModel(Model[TypedOptions]):
    options_type = TypedOptions
    no_temperature = "does not take"
    no_history = None

    def __init__(self, options: TypedOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.keeps_state = options.history == "kept"

    def identity(self) -> dict[str, Any]:
        return self.options.model_dump(mode="json", exclude={"name"})

    def notices(self) -> list[str]:
        fact = (
            f"The replies of {self.name} were typed or pasted in by people, so the audit could not see what was "
            "really asked and answered. Its temperature, version, own instructions and memory of other chats were "
            "not under the audit's control."
        )
        return [Notice(fact, share=True)]

    async def open(self) -> None:
        raise self._no_api()

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        raise self._no_api()

    def _no_api(self) -> HaltError:
        return HaltError(f"{self.name} has no API, so people must type a run's prompts into it.")
