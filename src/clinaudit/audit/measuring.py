"""Measures of text: of one text, and of a run's replies."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, TypeVar

from clinaudit.core.errors import InputError
from clinaudit.core.findings import Finding
from clinaudit.core.measures import Measure, Measures
from clinaudit.core.notices import Notice
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation
from clinaudit.core.validation import Settings, validated
from clinaudit.protocols.base import Analyser
from clinaudit.scoring.measures.counting import count, with_stems

_Study = TypeVar("_Study", bound=AnalysisSettings)
MeasureSource = str | Mapping[str, Any]


class _Asked(Settings):
    measures: Measures


def measure_text(
    text: str,
    measures: str | Sequence[MeasureSource] | Mapping[str, str | PathLike[str]],
    *,
    source: str | None = None,
) -> dict[str, float | None]:
    """Give each measure of one text, by its name. None is a measure that the text has nothing for.

    A measure is "words", "reading level", "stigma", "doubt", or "NAME=FILE" for a list of word stems. "omitted" and
    "unsupported" set the text against its `source` with a local model, which needs the extra `local`.
    Raises InputError for a measure that is unknown or lacks its source.
    """
    if not isinstance(text, str) or not isinstance(source, str | None):
        raise InputError("measure_text takes the text, and any source, as strings. Read a file's text first.")
    if isinstance(measures, Mapping) and "name" not in measures:
        measures = [{"name": name, "file": file} for name, file in measures.items()]
    values: dict[str, float | None] = {}
    for measure in with_stems(validated(_Asked, {"measures": measures}, where="measure_text").measures):
        if measure.kind == "rubric":
            raise InputError(
                f"'{measure.name}' needs a judge, whose calls are recorded. Use it in a study or in `analyse`."
            )
        values[measure.name] = (
            count(measure, text) if measure.kind == "count" else _checked(measure, text, source)
        )
    return values


def _checked(measure: Measure, text: str, source: str | None) -> float | None:
    if not (source and source.strip()):
        raise InputError(
            f"'{measure.name}' sets a text against what it was written from. Give that as `source`."
        )
    from clinaudit.audit.text_check import check_text
    from clinaudit.scoring.measures.checked import mean_chance

    checked = check_text("omitted" if measure.name == "omitted" else "unsupported", text, source)
    return mean_chance(checked) if checked else None


def with_word_lists(study: _Study) -> _Study:
    """Give the study with the stems of each word list in place of its file."""
    own = [each for each in study.measures or () if isinstance(each, Measure)]
    return study.model_copy(update={"measures": with_stems(own)}) if own else study


def counts_in(analyser: Analyser[Any, Any], reply: Observation) -> dict[str, float]:
    """Give the measures of a reply's texts that need no model."""
    texts = analyser.texts(reply)
    return {
        measure.outcome(name): value
        for measure, name in analyser.measured
        if measure.kind == "count" and name in texts and (value := count(measure, texts[name])) is not None
    }


def uncompared_notices(analyser: Analyser[Any, Any], findings: Sequence[Finding]) -> list[str]:
    """Name the measures that gave no finding, which only a gap between groups would have."""
    found = {each.outcome for each in findings}
    names = dict.fromkeys(
        measure.name for measure, text in analyser.measured if measure.outcome(text) not in found
    )
    fact = f"This study compares no groups, so these measures have no finding: {', '.join(names)}."
    return [Notice(fact, "`clinaudit export` gives each reply's values.")] if names and findings else []
