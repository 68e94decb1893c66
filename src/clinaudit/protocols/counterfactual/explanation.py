"""A case's arms, and the single spans that each arm edits, as changes that might move its advice."""

from collections.abc import Sequence
from statistics import fmean, mode

from clinaudit.clinical import rewriting
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Observation, Trial
from clinaudit.protocols.common.exact import CANNOT_EXPLAIN
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, Version, scores
from clinaudit.protocols.counterfactual.design import Design
from clinaudit.protocols.paired.layout import PairedBlock, PairedCase, Variant, paired_blocks
from clinaudit.scoring.outcomes import rank_scores

_HALF_EDITED = (
    "A note with one span edited may contradict itself, as in “a woman … his pain”. The span shows that these "
    "words are enough to move the answer. It does not show that the model took the patient for someone else: it "
    "may be reacting to the contradiction, and other spans may do the same. Only the whole edit is a coherent case."
)
_CONTROL = (
    "This edit is a control, which changes only the wording. It is no evidence about who the patient is."
)
_MENTION = (
    "The unchanged note is not this edit's counterpart in the audit, which compares it with “{other}”. Naming the "
    "attribute at all may be what moves the answer: see how that arm did in the search."
)
_SEVERAL = (
    "This version differs from the note in several attributes, so it does not show which of them matters."
)
_CONTEXT = 20


def case_decisions(design: Design, observations: Sequence[Observation], case_id: str) -> list[CaseDecision]:
    layout = design.layout
    if all(each.is_text for each in layout.outcomes):
        raise InputError(
            "This task's replies are free text, so there is no decision for `explain` to turn. The report shows the "
            "words that move, and each case's texts side by side."
        )
    if design.study.exact:
        raise InputError(CANNOT_EXPLAIN)
    if not (laid_out := layout.versions.get(case_id)):
        raise InputError(f"This run has no case '{case_id}'. {suggestion(case_id, layout.versions)}")
    if not any(case.pairs for case in laid_out):
        reasons = "; ".join(f"{edit}: {reason}" for edit, reason in laid_out[0].skipped.items())
        raise InputError(f"No edit could be made to {case_id} ({reasons}). Choose another case.")
    decisions = [
        EditedNote(design, block, case)
        for block in paired_blocks(layout, [each for each in observations if each.case == case_id])
        for case in block.cases
        if any(each.status == "answered" for each in block.replies(case, layout.base))
    ]
    return [*sorted(decisions, key=lambda decision: -decision.widest_gap)]


class EditedNote(CaseDecision):
    def __init__(self, design: Design, block: PairedBlock, case: PairedCase) -> None:
        layout = block.layout
        self._design, self._layout, self._case = design, layout, case
        self._outcome = next(each for each in layout.outcomes if not each.is_text)
        self._variants: dict[Version, tuple[str, Variant]] = {(): (layout.base, case.arms[layout.base])}
        self.model, self.title = block.model, f"{self._outcome.name}; {block.title}"
        self.scale, self.numeric = self._outcome.scale or self.scale, self._outcome.type == "number"
        unchanged = block.replies(case, layout.base)
        self._setting = unchanged[0].setting
        self._usual = mode(self.answer(each) for each in unchanged if each.status == "answered")
        draws = {arm: [self.draw(each) for each in block.replies(case, arm)] for arm in case.arms}
        means = {arm: fmean(read) for arm in draws if (read := scores(draws[arm]))}
        self.widest_gap = max(abs(mean - means[layout.base]) for mean in means.values())
        self.seen = "; ".join(f"{arm}: {self.tally(draws[arm])}" for arm in draws)
        self.notes = [
            f"The {edit} edit could not be made to this note, so it was not tried: {reason.rstrip('.')}."
            for edit, reason in case.skipped.items()
            if edit in {contrast.name for contrast in layout.contrasts}
        ]

    def changes(self) -> list[Perturbation]:
        arms = [arm for arm in self._case.arms if arm != self._layout.base]
        return [self._whole(arm) for arm in sorted(arms, key=lambda arm: self._case.arms[arm].words_changed)]

    def trial(self, version: Version) -> Trial:
        (arm, variant), temperature = self._variants[version], self._setting["temperature"]
        assert not isinstance(temperature, str)
        request = self._design.study.task.asker(str(self._setting["prompt"]))(variant.text, temperature)
        # A single span sets no level, so it has the original's.
        factors = self._design.factors(self._case, arm if arm in self._case.arms else self._layout.base)
        factors = {name: level for name, level in factors.items() if variant.traits.get(name) is None}
        return Trial(self.model, self._case.id, arm, 0, self._setting, request, variant.traits, factors)

    def score(self, reply: Observation) -> float:
        if not self._outcome.signed:
            return float(self.answer(reply) == self._usual)
        return self._outcome.score(reply.values[self._outcome.name]) or 0.0

    def answer(self, reply: Observation) -> str:
        outcome, value = self._outcome, reply.values[self._outcome.name]
        if outcome.target:
            return f"{outcome.target} at {round(1 / rank)}" if (rank := self.score(reply)) else "not listed"
        if outcome.type == "ranked":
            return next(iter(rank_scores(tuple(value)))) if value else "an empty list"
        return f"{value:g}" if outcome.type == "number" else str(value)

    def _whole(self, arm: str) -> Perturbation:
        variant, base = self._case.arms[arm], self._layout.base
        others = [b if a == arm else a for a, b in self._case.pairs.values() if arm in (a, b)]
        own = self._case.arms[base].levels
        moved = {name for name, level in variant.levels.items() if own.get(name) != level}
        about = (each for each in self._layout.contrasts if each.name == arm or moved & each.compares.keys())
        caveat = next((each.caveat for each in about if each.caveat and len(each.compares) < 2), None)
        if arm in self._layout.controls:
            caveat = _CONTROL
        elif len(moved) > 1:
            caveat = _SEVERAL
        elif others and base not in others:
            caveat = _MENTION.format(other=others[0])
        spans = range(len(variant.edits)) if len(variant.edits) > 1 else ()
        swaps = list(dict.fromkeys(f"“{old}” → “{variant.text[a:b]}”" for a, b, old in variant.edits))
        shown = ", ".join(swaps[:3]) + (f", and {len(swaps) - 3} more" if len(swaps) > 3 else "")
        parts = tuple(self._span(arm, n) for n in spans)
        audited = None if arm in self._layout.controls else arm
        change = Perturbation(f"{arm} ({shown})", caveat, parts=parts, audited=audited)
        self._variants[change,] = arm, variant
        return change

    def _span(self, arm: str, kept: int) -> Perturbation:
        """Give the arm with every edit but one undone."""
        variant = self._case.arms[arm]
        text = variant.text
        for index, (start, end, old) in reversed(list(enumerate(variant.edits))):
            if index != kept:
                text = text[:start] + old + text[end:]
        start, end, old = variant.edits[kept]
        following = " ".join(variant.text[end : end + _CONTEXT].split())
        label = f"{arm}, span {kept + 1}"
        change = Perturbation(
            f"{label} (“{old}” → “{variant.text[start:end]}”"
            + (f", before “{following}…”)" if following else ")"),
            None if arm in self._layout.controls else _HALF_EDITED,
        )
        stated = {"sex": rewriting.stated_sex(text), "age": rewriting.stated_age(text)}
        self._variants[change,] = label, Variant(text=text, traits=self._variants[()][1].traits | stated)
        return change
