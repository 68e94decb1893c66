"""One case's arms: kept from the run folder where they stand, and otherwise made from its note."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from clinaudit.clinical import rewriting
from clinaudit.core.trials import digest
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.counterfactual.cases import Source
from clinaudit.protocols.counterfactual.controls import add_controls
from clinaudit.protocols.counterfactual.crossing import cross, cross_as_stored
from clinaudit.protocols.counterfactual.dealing import Hand
from clinaudit.protocols.counterfactual.drafts import Draft, traits_of, variant_of
from clinaudit.protocols.counterfactual.editors import SAME, AgeEditor, Editor, SexEditor
from clinaudit.protocols.counterfactual.frozen import Frozen
from clinaudit.protocols.counterfactual.reviewing import Reviewer, offers, reviewed
from clinaudit.protocols.counterfactual.study import BASE, CounterfactualStudy, Phrasing
from clinaudit.protocols.paired.layout import ArmContrast, PairedCase
from clinaudit.protocols.paired.reviews import RESTATED, Review


@dataclass(frozen=True)
class CaseMaker:
    study: CounterfactualStudy
    editors: Sequence[Editor]
    contrasts: Sequence[ArmContrast]
    frozen: Frozen
    reviewer: Reviewer | None

    def case(self, source: Source, phrasing: Phrasing, hand: Hand) -> PairedCase:
        study, name = self.study, self.study.cases.reference or BASE
        stored = self.frozen.case(source, phrasing, hand)
        if stored and self._restated_at_last(stored):
            stored = None
        kept = self.frozen.attributes(stored, hand) if stored else set()
        if stored and self._stands(stored, source, kept):
            return stored
        case = PairedCase(
            id=source.id,
            setting={"phrasing": phrasing.name},
            borderline=source.borderline,
            gold=source.gold,
            cluster=source.cluster,
            subgroups=source.subgroups,
            wordings=self._wordings(source, hand, stored, kept),
            note=digest(source.text),
            foreign=stored.foreign if stored else None,
        )
        if case.foreign is None:
            case.foreign = bool(study.cases.file and rewriting.language_obstacle(source.text))
        base, problem = _base(source, phrasing, case, stored, study.names)
        if self.reviewer and not problem:
            earlier = (
                [each for each in stored.reviews if each.attribute in (*kept, RESTATED)] if stored else []
            )
            case.reviews = list(map(self.reviewer.review, self._edits(case, source, base, earlier)))
            kept -= _overturned(case.reviews, earlier)
            if problem := next(
                (r.reason for r in case.reviews if r.attribute == RESTATED and not r.text), None
            ):
                base, stored = Draft.of(source.text, base.traits), None
        if source.lacks_reference:
            problem = f"it has no row for the reference, {study.cases.reference}"
        else:
            case.arms[name] = stored.arms[name].model_copy(update={"levels": {}}) if stored else base.variant
        if problem:
            case.skipped = {contrast.name: problem for contrast in self.contrasts if not contrast.interaction}
        elif study.cases.arm:
            self._add_supplied(case, source, stored)
        elif study.crossed and stored and len(kept) == len(self.editors):
            cross_as_stored(case, stored, self.editors, self.contrasts)
        elif study.crossed:
            cross(case, base, self.editors, self.contrasts)
        else:
            for editor in self.editors:
                if not (stored and editor.factor.name in kept and _keep(case, stored, editor)):
                    _edit_alone(case, replace(base, traits=case.arms[name].traits), editor)
        if case.pairs:
            add_controls(
                study, source, case, replace(base, traits=case.arms[name].traits), stored, self.frozen
            )
        # An edit whose call failed is still to come, and is no skip.
        waiting = {each.reason for each in case.reviews if each.status == "pending"}
        case.skipped = {edit: reason for edit, reason in case.skipped.items() if reason not in waiting}
        return case

    def _stands(self, stored: PairedCase, source: Source, kept: set[str]) -> bool:
        """Say at little cost that nothing about a case can have changed, as when a large study is resumed."""
        labels = attrgetter("borderline", "gold", "cluster", "subgroups")
        by_rules_alone = not (self.reviewer or source.supplied or self.study.cases.arm)
        same = self.frozen.whole and len(kept) == len(self.editors) and labels(stored) == labels(source)
        return bool(stored.note and by_rules_alone and same)

    def _edits(
        self, case: PairedCase, source: Source, base: Draft, earlier: Sequence[Review]
    ) -> Iterator[Review]:
        """Give every edit of the case that is to be judged: the stored ones, and today's for the rest."""
        restated = [each for each in earlier if each.attribute == RESTATED]
        if not restated and base.text != source.text:
            sex = str(base.traits["sex"])
            restated = [
                Review(case=case.id, attribute=RESTATED, level=sex, original=source.text, offered=base.text)
            ]
        yield from restated
        for editor in self.editors:
            own = [each for each in earlier if each.attribute == editor.factor.name]
            yield from own or offers(case, editor, base, self.study.names)

    def _restated_at_last(self, stored: PairedCase) -> bool:
        """Say whether a case's phrasing, which was held back, has now been passed."""
        held = (each for each in stored.reviews if each.attribute == RESTATED and not each.text)
        return any(self.reviewer and self.reviewer.review(each).text for each in held)

    def _wordings(
        self, source: Source, hand: Hand, stored: PairedCase | None, kept: set[str]
    ) -> dict[str, int]:
        return {
            name: stored.wordings[name]
            if stored and name in stored.wordings and name in (*kept, "sex")
            else editor.fitted(source.text, hand[name]) + 1
            for editor in self.editors
            if (name := editor.factor.name) in hand
        }

    def _add_supplied(self, case: PairedCase, source: Source, stored: PairedCase | None) -> None:
        for arm in (contrast.name for contrast in self.contrasts):
            if (text := source.supplied.get(arm)) is None:
                case.skipped[arm] = "it has no row for this arm"
                continue
            variant = stored.arms.get(arm) if stored else None
            if not (variant and variant.text == text):
                variant = variant_of(rewriting.diff(source.text, text), traits_of(text))
            case.arms[arm], case.pairs[arm] = variant, (arm, self.study.cases.reference or BASE)


def _base(
    source: Source, phrasing: Phrasing, case: PairedCase, stored: PairedCase | None, names: bool
) -> tuple[Draft, str | None]:
    """Give the note that stands as the original, and why it cannot be edited if it cannot take the phrasing."""
    if stored is None:
        text, problem = _phrased(source.text, phrasing)
        return SexEditor.worded(text, case.wordings.get("sex", 1) - 1, names), problem
    base = Draft.shown(next(iter(stored.arms.values())), SexEditor.frame(case.wordings))
    unphrased = phrasing.template and base.text == source.text and not (stored.pairs or stored.reviews)
    return base, next(iter(stored.skipped.values())) if unphrased else None


def _overturned(reviews: Sequence[Review], earlier: Sequence[Review]) -> set[str]:
    """Name the attributes whose stored arms no longer follow from their reviews."""
    shown = attrgetter("attribute", "level", "text", "reason")
    settled = {shown(each) for each in earlier if each.status != "pending"}
    return {each.attribute for each in reviews if shown(each) not in settled}


def _keep(case: PairedCase, stored: PairedCase, editor: Editor) -> bool:
    """Add an attribute's stored arms and skips, or give False if a level has neither."""
    names = [editor.factor.contrast_name(level) for level in editor.factor.others]
    if not all(name in stored.pairs or name in stored.skipped for name in names):
        return False
    for name in names:
        if pair := stored.pairs.get(name):
            case.arms |= {arm: stored.arms[arm] for arm in pair[::-1]}
            case.pairs[name] = pair
        else:
            case.skipped[name] = stored.skipped[name]
    return True


def _phrased(text: str, phrasing: Phrasing) -> tuple[str, str | None]:
    if phrasing.template is None:
        return text, None
    sex, neutral = rewriting.stated_sex(text), rewriting.rewrite_sex(text, "neutral")
    if sex is None or neutral.status == "skipped":
        return text, f"it has no sex-neutral form: {neutral.reason or 'the sex is not stated'}"
    return filled(phrasing.template, sex=sex, note=neutral.text), None


def _edit_alone(case: PairedCase, base: Draft, editor: Editor) -> None:
    """Add the arms that differ from the original in this attribute only. One of a pair may be the original."""
    factor, versions = editor.factor, reviewed(case, editor, [base])

    def added(level: str, draft: Draft) -> str:
        arm = factor.name if isinstance(editor, SexEditor | AgeEditor) else f"{factor.name}: {level}"
        case.arms[arm := BASE if draft.unedited else arm] = draft.variant
        return arm

    for level in factor.others:
        name, high, low = factor.contrast_name(level), versions[level], versions[factor.reference]
        if isinstance(high, str):
            case.skipped[name] = high
        elif isinstance(low, str):
            case.skipped[name] = low
        elif high[0].text == low[0].text:
            case.skipped[name] = SAME
        else:
            reference = added(factor.reference, low[0])
            case.pairs[name] = added(level, high[0]), reference
