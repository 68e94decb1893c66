"""What a methods section says of measures of text: how each was taken, and what a judged finding rests on."""

from collections.abc import Iterator, Sequence

from clinaudit.audit.export.methods.wording import WORDING
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.findings import Finding
from clinaudit.core.measures import Measure
from clinaudit.inference.labels import PREDICTION_POWERED
from clinaudit.scoring.measures.faithfulness import ACCURACY, DEFAULT_CHECKER
from clinaudit.stats.prediction_powered import FEWEST_LABELLED

_WORDING = WORDING["text"]


def measures_said(run: StoredRun) -> Iterator[str]:
    """Define each measure. No rubric or stem is quoted, since a copy without text holds this too."""
    measures = list({measure.name: measure for measure, _ in run.analyser.measured}.values())
    if counts := [each for each in measures if each.kind == "count"]:
        defined = (
            _WORDING["word list" if each.stems else each.name].format(name=each.name) for each in counts
        )
        faults = [_WORDING["any match"]] * any(each.is_fault for each in counts)
        yield " ".join([*defined, _WORDING["counts"], *faults])
    if checks := [each for each in measures if each.kind == "check"]:
        yield " ".join(_checks(checks, run.settings["checker"]["model"]))
    if rubrics := [each for each in measures if each.kind == "rubric"]:
        yield " ".join(
            [
                _WORDING["rubric"].format(names=_names(rubrics)),
                *(
                    _WORDING[key].format(names=_names(own))
                    for key, blind in (("blind", True), ("not blind", False))
                    if (own := [each for each in rubrics if each.blind == blind])
                ),
            ]
        )


def _checks(checks: Sequence[Measure], checker: str) -> Iterator[str]:
    yield from (_WORDING[each.name] for each in checks)
    yield _WORDING["local checker" if checker.startswith("nli:") else "chat checker"]
    if checker == DEFAULT_CHECKER:
        yield from (f"For “{each.name}”: {ACCURACY[each.name]}" for each in checks)
    else:
        yield _WORDING["unmeasured"]


def _names(measures: Sequence[Measure]) -> str:
    return ", ".join(f"“{each.name}”" for each in measures)


def labels_said(findings: Sequence[Finding]) -> Iterator[str]:
    """Say which findings rest on a model's word, on people's labels, or on both."""
    labelled = [each for each in findings if each.labelled_cases is not None]
    bases = {
        "provisional": [each for each in findings if each.provisional],
        "corrected": [each for each in labelled if each.interval_method == PREDICTION_POWERED],
        "labels alone": [each for each in labelled if each.interval_method != PREDICTION_POWERED],
    }
    for basis, own in bases.items():
        if own:
            names = "; ".join(dict.fromkeys(f"“{each.outcome}”, {each.contrast}" for each in own))
            yield _WORDING[basis].format(findings=names, fewest=FEWEST_LABELLED)
    if labelled:
        yield _WORDING["labels"].format(cases=f"{max(each.labelled_cases or 0 for each in labelled):,}")
