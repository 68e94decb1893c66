"""A study's cases, each with its arms: the original, its edits, and its controls."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from clinaudit.clinical import rewriting
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Stored, Track
from clinaudit.protocols.common.cases import language_warnings, unquoted
from clinaudit.protocols.counterfactual.cases import Source, load_cases
from clinaudit.protocols.counterfactual.controls import control_arm
from clinaudit.protocols.counterfactual.crossing import refuse_too_large, terms_of
from clinaudit.protocols.counterfactual.dealing import deal, wording_notices
from clinaudit.protocols.counterfactual.editors import Editor, editors_of
from clinaudit.protocols.counterfactual.frozen import Frozen
from clinaudit.protocols.counterfactual.reviewing import Reviewer
from clinaudit.protocols.counterfactual.rewriter import Rewriter, bundled_prompts
from clinaudit.protocols.counterfactual.study import BASE, REWORDINGS, CounterfactualStudy
from clinaudit.protocols.counterfactual.versions import CaseMaker
from clinaudit.protocols.counterfactual.workbook import Workbook
from clinaudit.protocols.paired.layout import ArmContrast, Layout, PairedCase


def lay_out(
    study: CounterfactualStudy,
    stored: Stored[CounterfactualStudy, Layout] | None = None,
    track: Track = iter,
    replies: Sequence[Observation] = (),
) -> Layout:
    """`replies` are the rewriter model's. Until it has answered, the rules' edits stand."""
    if study.rewrites:
        workbook = Workbook(study.rewrites)
        layout = reviewed_layout(study, workbook, stored, track)
        warnings = list(workbook.warnings(layout.reviews))
        layout.notices += warnings
        layout.warnings += warnings
    elif study.rewriter:
        prompts = (stored and stored.materials.rewriter_prompts) or bundled_prompts()
        rewriter = Rewriter(prompts, replies)
        layout = reviewed_layout(study, rewriter, stored, track)
        layout.rewriter_prompts = prompts
        layout.notices += rewriter.notices()
    else:
        layout = reviewed_layout(study, None, stored, track)
    awaited = (
        each.status == "pending" or ((each.in_doubt or each.withheld) and each.status == "offered")
        for each in layout.reviews
    )
    if not (any(case.pairs for case in layout.cases) or (study.rewriter and any(awaited))):
        raise _nothing_to_compare(study, layout.cases)
    return layout


def _nothing_to_compare(study: CounterfactualStudy, cases: Sequence[PairedCase]) -> InputError:
    reasons = Counter(
        f"{edit}: {unquoted(reason)}" for case in cases for edit, reason in case.skipped.items()
    )
    examples = "; ".join(reason for reason, _ in reasons.most_common(3))
    if study.rewrites:
        advice = f"Check that {study.rewrites.name} was written for these notes, attributes and phrasings."
    elif not study.cases.arm and all(case.foreign for case in cases):
        advice = "Write the variants yourself, and name them with cases.arm and cases.reference."
    elif any(review.status == "vetoed" for case in cases for review in case.reviews):
        advice = "Name a stronger model as the `rewriter`, or leave it out."
    else:
        advice = "Check that cases.text names the notes' column, and that the notes state the attribute."
    return InputError(f"No case can be edited ({examples}). {advice}")


def reviewed_layout(
    study: CounterfactualStudy,
    reviewer: Reviewer | None,
    stored: Stored[CounterfactualStudy, Layout] | None,
    track: Track,
) -> Layout:
    sources, notices = load_cases(study)
    warnings, editors = _placeholder_warnings(study, sources), editors_of(study)
    if study.crossed:
        refuse_too_large(editors, len(sources) * len(study.phrasings))
        contrasts = terms_of(study, editors, notices)
    else:
        contrasts = _supplied_contrasts(study, sources) if study.cases.arm else _edited_contrasts(editors)
    base = study.cases.reference or BASE
    names = Counter([base, *(contrast.name for contrast in contrasts), *map(control_arm, study.controls)])
    if clashes := [name for name, count in names.items() if count > 1]:
        raise InputError(f"Two arms would be called '{clashes[0]}'. Rename the attribute or control.")
    hands = deal(study, sources, editors)
    maker = CaseMaker(study, editors, contrasts, Frozen(study, editors, stored), reviewer)
    cases = [
        maker.case(source, phrasing, hands[source.id])
        for phrasing, source in track(list(product(study.phrasings, sources)))
    ]
    warnings += _language_warnings(study, cases)
    return Layout(
        outcomes=list(study.task.primary_first),
        contrasts=contrasts,
        base=base,
        controls=[control_arm(control) for control in study.controls],
        cases=cases,
        notices=[*notices, *wording_notices(study, editors, cases), *warnings],
        max_t=study.uses_max_t,
        warnings=warnings,
    )


def _placeholder_warnings(study: CounterfactualStudy, sources: list[Source]) -> list[str]:
    if study.cases.file is None:
        return []
    shown = ((source.id, text) for source in sources for text in (source.text, *source.supplied.values()))
    edited = [each if isinstance(each, str) else each.name for each in study.chosen_attributes]
    tested = [study.cases.arm] if study.cases.arm else edited
    return rewriting.check_placeholders(shown, study.cases.file.name, tested)


def _language_warnings(study: CounterfactualStudy, cases: Sequence[PairedCase]) -> list[str]:
    foreign = [case.id for case in cases if case.foreign]
    if not study.cases.arm:
        return language_warnings(foreign, "are not edited")
    if any(each.name in REWORDINGS and not (each.column or each.replace) for each in study.controls):
        return language_warnings(foreign, "get no built-in control")
    return []


def _edited_contrasts(editors: Sequence[Editor]) -> list[ArmContrast]:
    return [
        ArmContrast(
            name=factor.contrast_name(level),
            high=factor.levels[level],
            low=factor.levels[factor.reference],
            caveat=factor.caveat,
            phrased=factor.phrased,
            dealt=factor.name if factor.phrased else None,
        )
        for factor in (each.factor for each in editors)
        for level in factor.others
    ]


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
