"""Putting an editor's work before people or a model, and applying what they decide."""

import typing
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting.aligning import aligned_diff
from clinaudit.clinical.rewriting.proposals import age_in_doubt, age_may_become, sex_in_doubt
from clinaudit.protocols.counterfactual.drafts import Draft
from clinaudit.protocols.counterfactual.editors import AgeEditor, Editor, Versions, all_or_reason
from clinaudit.protocols.paired.layout import PairedCase
from clinaudit.protocols.paired.reviews import SIDES, Review


class Reviewer(typing.Protocol):
    def review(self, edit: Review) -> Review:
        """Judge an edit. One that was judged before is judged anew."""


def offers(case: PairedCase, editor: Editor, base: Draft, names: bool) -> Iterator[Review]:
    """Give each edit that the editor makes to the original alone, and each that it skips."""
    name, wording = editor.factor.name, case.wordings.get(editor.factor.name, 1) - 1
    versions = editor.versions([base], wording)
    skips = {level: own for level, own in versions.items() if isinstance(own, str) and level != editor.null}
    blank = Review(case=case.id, attribute=name, level="", original=base.text, names=names)

    def at(level: str, draft: Draft, **more: object) -> Review:
        return blank.model_copy(
            update={"level": level, "years": draft.traits["age"] if name == "age" else None, **more}
        )

    yield from (at(level, draft, offered=draft.text) for level, draft in _edits(versions).items())
    heedless = editor.heedless().versions([base], wording) if skips else {}
    # Without its unedited level, an edit would have nothing to be compared with.
    withheld = {} if editor.null and isinstance(heedless.get(editor.null), str) else _edits(heedless)
    objected = {
        level: at(level, draft, skip=skips[level], withheld=draft.text)
        for level, draft in withheld.items()
        if level in skips
    }
    if name not in SIDES:
        yield from (
            objected.get(level) or blank.model_copy(update={"level": level, "skip": skip})
            for level, skip in skips.items()
        )
    elif objected:
        yield from objected.values()
    elif skips:
        targets = editor.targets if isinstance(editor, AgeEditor) else lambda _: ()
        yield skipped_side(blank, next(iter(skips.values())), targets)


def _edits(versions: Versions) -> dict[str, Draft]:
    return {
        level: own[0] for level, own in versions.items() if not isinstance(own, str) and not own[0].unedited
    }


def skipped_side(edit: Review, skip: str, targets: Callable[[int], Sequence[int]]) -> Review:
    """Say which way a skipped edit of sex or age would go, and whether a model may try it. `targets` gives new ages."""
    text, found = edit.original, dict[str, object](skip=skip)
    if edit.attribute == "sex":
        doubted = sex_in_doubt(text, names=edit.names)
        if sex := doubted or rewriting.stated_sex(text, names=edit.names):
            found |= {"level": _other("sex", sex), "in_doubt": bool(doubted)}
    elif (age := age_in_doubt(text)) and (
        fitting := [new for new in targets(age) if age_may_become(text, new)]
    ):
        years = fitting[0]
        found |= {"level": SIDES["age"][years > age], "years": years, "in_doubt": True}
    return edit.model_copy(update=found)


def reviewed(case: PairedCase, editor: Editor, drafts: Sequence[Draft]) -> Versions:
    """Give the editor's versions of the drafts, with the case's reviews of its edits applied."""
    name, base = editor.factor.name, drafts[0].base or drafts[0]
    wording, reviews = (
        case.wordings.get(name, 1) - 1,
        [each for each in case.reviews if each.attribute == name],
    )
    versions = editor.versions(drafts, wording)
    alone = editor.versions([base], wording) if reviews and list(drafts) != [base] else versions
    for review in reviews:
        level, text = review.level, review.text
        if text is None:
            versions = versions | dict.fromkeys(SIDES.get(name, [level]), review.reason)
            continue
        by_rule, made = alone[level], versions[level]
        same_way = isinstance(made, str) or made[0].text != drafts[0].text
        if not isinstance(by_rule, str) and by_rule[0].text == text and same_way:
            continue
        traits = {"age": review.years} if name == "age" else {name: level} if name in base.traits else {}
        change = aligned_diff(base.text, text)
        versions = versions | {level: all_or_reason(each.with_edits(change, **traits) for each in drafts)}
        if name == "sex":
            own = {"sex": _other(name, level)}
            versions[own["sex"]] = [replace(each, traits=each.traits | own) for each in drafts]
        elif unedited := _other(name, level) if name in SIDES else editor.null:
            versions[unedited] = list(drafts)
    return versions


def _other(attribute: str, level: str) -> str:
    return next(each for each in SIDES[attribute] if each != level)
