"""How the replies of one model in one setting are named in tables and figures."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from clinaudit.core.document import CaseResult, Row
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.core.trials import Scalar


class ModelBlock:
    """Each protocol's dataclass holds these two fields, and the replies in the form that its analysis needs."""

    model: str
    setting: dict[str, Scalar]

    @property
    def temperature(self) -> Scalar:
        return self.setting["temperature"]

    @property
    def columns(self) -> Row:
        return {"model": self.model, **self.setting}

    @property
    def title(self) -> str:
        return ", ".join(self._names)

    @property
    def label(self) -> str:
        """For the axis of a figure."""
        return "\n".join(self._names)

    def result(self, text: str, interest: float) -> CaseResult:
        return CaseResult(self.model, self.setting, text, interest)

    def owns(self, finding: Finding) -> bool:
        return (finding.model, finding.setting) == (self.model, self.setting)

    @property
    def _names(self) -> list[str]:
        return [name for name in (self.model, describe_setting(self.setting)) if name]


_Block = TypeVar("_Block", bound=ModelBlock)


def summaries_by_model(
    blocks: Sequence[_Block], sentences: Callable[[list[_Block]], Iterable[str]]
) -> dict[str, str]:
    """`sentences` is given all of one model's blocks."""
    models = dict.fromkeys(block.model for block in blocks)
    said = {model: " ".join(sentences([each for each in blocks if each.model == model])) for model in models}
    return {model: text for model, text in said.items() if text}
