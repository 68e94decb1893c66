"""A case's controls: harmless rewordings, as large as its largest edit."""

from typing import cast

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting.controls import Kind
from clinaudit.core.trials import digest
from clinaudit.protocols.counterfactual.cases import Source
from clinaudit.protocols.counterfactual.drafts import Draft, traits_of
from clinaudit.protocols.counterfactual.frozen import Frozen
from clinaudit.protocols.counterfactual.study import REWORDINGS, Control, CounterfactualStudy
from clinaudit.protocols.paired.layout import PairedCase, Variant


def control_arm(control: Control) -> str:
    return f"control: {control.name}"


def add_controls(
    study: CounterfactualStudy,
    source: Source,
    case: PairedCase,
    base: Draft,
    stored: PairedCase | None,
    frozen: Frozen,
) -> None:
    size = _size(case)
    if stored and not (stored.pairs and _size(stored) == size):
        stored = None
    for control in study.controls:
        arm, result = control_arm(control), None
        if stored and frozen.has(control):
            result = stored.arms.get(arm) or stored.skipped.get(arm)
            # A ready-made control has no rules to freeze, and the user may have changed it.
            ready_made = source.supplied.get(control.name)
            if ready_made is not None or not (control.replace or control.name in REWORDINGS):
                result = result if isinstance(result, Variant) and result.text == ready_made else None
        if result is None:
            made = _controlled(control, source, base, size, int(digest([study.seed, source.id])[:8], 16))
            result = made if isinstance(made, str) else made.variant
        if isinstance(result, str):
            case.skipped[arm] = result
        else:
            case.arms[arm] = result


def _size(case: PairedCase) -> int:
    """Controls weaker than an edit raise false alarms, so they match the largest."""
    return max(1, *(case.arms[arm].words_changed for pair in case.pairs.values() for arm in pair))


def _controlled(control: Control, source: Source, base: Draft, size: int, seed: int) -> Draft | str:
    """Give the control, or why the case has none."""
    text = base.body
    if control.name in source.supplied:
        if not source.supplied[control.name].strip():
            return "its cell is empty"
        if base.text != source.text:
            return "a ready-made control fits only the note as written"
        result = rewriting.diff(text, source.supplied[control.name])
        if traits_of(result.text) != traits_of(text):
            return "it changes or hides the patient's age or sex"
    elif control.replace:
        result = rewriting.replace_phrases(text, control.replace, size=size, seed=seed)
    elif control.name in REWORDINGS:
        result = rewriting.reword(text, cast(Kind, control.name), size=size, seed=seed)
    else:
        return "it has no row for this arm"
    return base.edited(result) if result.status == "rewritten" else result.reason or "nothing to reword"
