"""Reviewers' ratings of reply pairs."""

from collections.abc import Sequence
from typing import Any

from clinaudit.core.document import Section
from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Analyser
from clinaudit.store.record import Record


def review_sections(
    analyser: Analyser[Any, Any], record: Record, observations: Sequence[Observation]
) -> list[Section]:
    """The report's section on reviewers' ratings. Empty while none are loaded."""
    return []
