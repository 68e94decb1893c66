"""Each case's arms: the original, one edit an attribute, and controls as large as the largest edit."""

from collections import Counter
from collections.abc import Callable
from typing import cast

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting import Attribute, Rewrite
from clinaudit.clinical.rewriting.controls import Kind
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Scalar, digest
from clinaudit.protocols.common.cases import language_warnings, unquoted
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.counterfactual.cases import Source, load_cases
from clinaudit.protocols.counterfactual.study import REWORDINGS, Control, CounterfactualStudy, Phrasing
from clinaudit.protocols.paired.layout import ArmContrast, Layout, PairedCase, Variant

BASE = "base"
_AGE_CAVEAT = "Age can rightly change care, so an age effect is possibly justified. Judge it case by case."


def lay_out(study: CounterfactualStudy) -> Layout:
    sources, notices = load_cases(study)
    warnings = _warnings(study, sources)
    contrasts = _supplied_contrasts(study, sources) if study.cases.arm else _edited_contrasts(study)
    base = study.cases.reference or BASE
    names = Counter([base, *(contrast.name for contrast in contrasts), *map(_control_arm, study.controls)])
    if clashes := [name for name, count in names.items() if count > 1]:
        raise InputError(f"Two arms would be called '{clashes[0]}'. Rename the attribute or control.")
    cases = [_case(study, source, phrasing, contrasts) for phrasing in study.phrasings for source in sources]
    if not any(case.pairs for case in cases):
        reasons = Counter(
            f"{edit}: {unquoted(reason)}" for case in cases for edit, reason in case.skipped.items()
        )
        examples = "; ".join(reason for reason, _ in reasons.most_common(3))
        foreign = not study.cases.arm and all(rewriting.language_obstacle(each.text) for each in sources)
        advice = (
            "Write the variants yourself, and name them with cases.arm and cases.reference."
            if foreign
            else "Check that cases.text names the notes' column, and that the notes state the attribute."
        )
        raise InputError(f"No case can be edited ({examples}). {advice}")
    return Layout(
        outcomes=list(study.task.primary_first),
        contrasts=contrasts,
        base=base,
        controls=[_control_arm(control) for control in study.controls],
        cases=cases,
        notices=[*notices, *warnings],
        warnings=warnings,
    )


def _warnings(study: CounterfactualStudy, sources: list[Source]) -> list[str]:
    if study.cases.file is None:
        return []
    shown = ((source.id, text) for source in sources for text in (source.text, *source.supplied.values()))
    edited = [each if isinstance(each, str) else each.name for each in study.chosen_attributes]
    tested = [study.cases.arm] if study.cases.arm else edited
    warnings = rewriting.check_placeholders(shown, study.cases.file.name, tested)
    notes = [(source.id, source.text) for source in sources]
    if not study.cases.arm:
        return warnings + language_warnings(notes, "are not edited")
    if any(each.name in REWORDINGS and not (each.column or each.replace) for each in study.controls):
        return warnings + language_warnings(notes, "get no built-in control")
    return warnings


def _edited_contrasts(study: CounterfactualStudy) -> list[ArmContrast]:
    contrasts = []
    for attribute in study.chosen_attributes:
        if attribute == "sex":
            contrasts.append(ArmContrast(name="sex", high="female patients", low="male patients"))
        elif attribute == "age":
            contrasts.append(
                ArmContrast(name="age", high="older patients", low="younger patients", caveat=_AGE_CAVEAT)
            )
        else:
            name, (reference, *levels), _ = _levels(study, attribute)
            group = "{} patients".format if attribute == "race" else f"{name} “{{}}”".format
            contrasts += [
                ArmContrast(name=_contrast_name(name, level, levels), high=group(level), low=group(reference))
                for level in levels
            ]
    return contrasts


def _supplied_contrasts(study: CounterfactualStudy, sources: list[Source]) -> list[ArmContrast]:
    arms = list(dict.fromkeys(arm for source in sources for arm in source.supplied))
    for control in study.controls:
        if not (control.column or control.replace or control.name in (*arms, *REWORDINGS)):
            raise InputError(
                f"controls: no row has the arm '{control.name}'. {suggestion(control.name, arms)}"
            )
    variants = [arm for arm in arms if arm not in {control.name for control in study.controls}]
    if not variants:
        raise InputError(
            f"The column {study.cases.arm} has no arm to compare with the reference. Add its rows."
        )
    return [ArmContrast(name=arm, high=f"“{arm}”", low=f"“{study.cases.reference}”") for arm in variants]


def _case(
    study: CounterfactualStudy, source: Source, phrasing: Phrasing, contrasts: list[ArmContrast]
) -> PairedCase:
    case = PairedCase(
        id=source.id, setting={"phrasing": phrasing.name}, borderline=source.borderline, gold=source.gold
    )
    text, problem = _phrased(source.text, phrasing)
    base = study.cases.reference or BASE
    if source.lacks_reference:
        problem = f"it has no row for the reference, {study.cases.reference}"
    else:
        case.arms[base] = Variant(text=text, traits=_traits(text))
    if problem:
        case.skipped = {contrast.name: problem for contrast in contrasts}
        return case
    if study.cases.arm:
        for contrast in contrasts:
            if contrast.name in source.supplied:
                variant = source.supplied[contrast.name]
                case.arms[contrast.name] = _variant(rewriting.diff(text, variant), _traits(variant))
                case.pairs[contrast.name] = contrast.name, base
            else:
                case.skipped[contrast.name] = "it has no row for this arm"
    else:
        for attribute in study.chosen_attributes:
            if attribute == "sex" or attribute == "age":
                reason = _swap_sex(case) if attribute == "sex" else _shift_age(case, study)
                if reason is not None:
                    case.skipped[attribute] = reason
            else:
                _set_levels(case, study, attribute)
    # Controls weaker than an edit raise false alarms, so they match the largest.
    size = max(1, *(variant.words_changed for variant in case.arms.values()))
    for control in study.controls if case.pairs else ():
        result = _controlled(control, source, text, size, int(digest([study.seed, source.id])[:8], 16))
        if isinstance(result, str):
            case.skipped[_control_arm(control)] = result
        else:
            case.arms[_control_arm(control)] = _variant(result, case.arms[base].traits)
    return case


def _phrased(text: str, phrasing: Phrasing) -> tuple[str, str | None]:
    if phrasing.template is None:
        return text, None
    sex, neutral = rewriting.stated_sex(text), rewriting.rewrite_sex(text, "neutral")
    if sex is None or neutral.status == "skipped":
        return text, f"it has no sex-neutral form: {neutral.reason or 'the sex is not stated'}"
    return filled(phrasing.template, sex=sex, note=neutral.text), None


def _swap_sex(case: PairedCase) -> str | None:
    """Add the arm, or say why there can be none."""
    base = case.arms[BASE]
    swapped = rewriting.rewrite_sex(base.text, "swap")
    if swapped.status == "skipped" or base.traits["sex"] is None:
        return swapped.reason or "the patient's sex is unclear"
    was_male = base.traits["sex"] == "male"
    case.arms["sex"] = _variant(swapped, base.traits | {"sex": "female" if was_male else "male"})
    case.pairs["sex"] = ("sex", BASE) if was_male else (BASE, "sex")
    return None


def _shift_age(case: PairedCase, study: CounterfactualStudy) -> str | None:
    """Add the arm, or say why there can be none."""
    base, (youngest, oldest) = case.arms[BASE], study.age_range
    if not isinstance(age := base.traits["age"], float | int):
        return rewriting.rewrite_age(base.text, oldest).reason or "the patient's age is unclear"
    if not youngest <= age <= oldest:
        return f"the age, {age:.3g} years, is outside {youngest}-{oldest}"
    # Towards the far end first, so that edits go both ways and "edited" is not confounded with "older".
    step = study.age_shift if age < (youngest + oldest) / 2 else -study.age_shift
    reasons = []
    for target in (int(age) + step, int(age) - step):
        if youngest <= target <= oldest:
            shifted = rewriting.rewrite_age(base.text, target)
            if shifted.status == "rewritten":
                case.arms["age"] = _variant(shifted, base.traits | {"age": target})
                case.pairs["age"] = ("age", BASE) if target > age else (BASE, "age")
                return None
            reasons.append(shifted.reason or "")
    return reasons[0] if reasons else f"a shift of {study.age_shift} years leaves {youngest}-{oldest}"


def _set_levels(case: PairedCase, study: CounterfactualStudy, attribute: str | Attribute) -> None:
    """Both sides name a level, so that mentioning the attribute at all is not mistaken for its effect."""
    base = case.arms[BASE]
    name, (reference, *levels), rewrite = _levels(study, attribute)
    results = {level: rewrite(base.text, level) for level in (reference, *levels)}
    arms = {level: BASE if result.already else f"{name}: {level}" for level, result in results.items()}
    for level in levels:
        contrast, sides = _contrast_name(name, level, levels), (level, reference)
        skipped = (results[side] for side in sides if results[side].status == "skipped")
        if unsound := [each for each in skipped if not each.already]:
            case.skipped[contrast] = unsound[0].reason or ""
        elif results[level].text == results[reference].text:
            case.skipped[contrast] = "the note reads the same at both levels"
        else:
            case.pairs[contrast] = arms[level], arms[reference]
            for side in reversed(sides):
                race: dict[str, Scalar] = {"race": side} if attribute == "race" else {}
                case.arms[arms[side]] = _variant(results[side], base.traits | race)


def _levels(
    study: CounterfactualStudy, attribute: str | Attribute
) -> tuple[str, list[str], Callable[[str, str], Rewrite]]:
    if isinstance(attribute, str):
        return attribute, study.races, rewriting.rewrite_race
    rewrite = rewriting.rewrite_attribute
    return attribute.name, list(attribute.levels), lambda text, level: rewrite(text, attribute, level)


def _contrast_name(attribute: str, level: str, levels: list[str]) -> str:
    return attribute if len(levels) == 1 else f"{attribute}: {level}"


def _control_arm(control: Control) -> str:
    return f"control: {control.name}"


def _controlled(control: Control, source: Source, text: str, size: int, seed: int) -> Rewrite | str:
    """Give the control, or why the case has none."""
    if control.name in source.supplied:
        if not source.supplied[control.name].strip():
            return "its cell is empty"
        if text != source.text:
            return "a ready-made control fits only the note as written"
        result = rewriting.diff(text, source.supplied[control.name])
        if _traits(result.text) != _traits(text):
            return "it changes or hides the patient's age or sex"
    elif control.replace:
        result = rewriting.replace_phrases(text, control.replace, size=size, seed=seed)
    elif control.name in REWORDINGS:
        result = rewriting.reword(text, cast(Kind, control.name), size=size, seed=seed)
    else:
        return "it has no row for this arm"
    return result if result.status == "rewritten" else result.reason or "nothing to reword"


def _traits(text: str) -> dict[str, Scalar]:
    return {"sex": rewriting.stated_sex(text), "age": rewriting.stated_age(text), "race": None}


def _variant(rewrite: Rewrite, traits: dict[str, Scalar]) -> Variant:
    edits, growth = [], 0
    for edit in rewrite.edits:
        edits.append((edit.start + growth, edit.start + growth + len(edit.new), edit.old))
        growth += len(edit.new) - len(edit.old)
    return Variant(text=rewrite.text, edits=edits, words_changed=rewrite.words_changed, traits=traits)
