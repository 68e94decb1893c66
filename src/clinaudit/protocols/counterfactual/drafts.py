"""A note on its way to being an arm, which keeps its edits against the original."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting import Edit, Rewrite
from clinaudit.clinical.rewriting.aligning import narrowed
from clinaudit.clinical.rewriting.result import apply
from clinaudit.core.trials import Scalar
from clinaudit.protocols.counterfactual.task import NOTE
from clinaudit.protocols.paired.layout import Variant

Traits = dict[str, Scalar]


@dataclass(frozen=True)
class Draft:
    """Edits are made on `body`. A `frame` other than the bare note states the sex around a sex-neutral body."""

    body: str
    traits: Traits
    change: Rewrite
    frame: str = NOTE
    # The draft before any edit. None: this is it.
    base: "Draft | None" = None

    @classmethod
    def of(cls, body: str, traits: Traits, frame: str = NOTE) -> Self:
        text = body.join(_around(frame, traits))
        return cls(body, traits, Rewrite(text, "rewritten"), frame)

    @classmethod
    def shown(cls, base: Variant, frame: str) -> Self:
        """Give the draft of a stored original."""
        head, tail = _around(frame, base.traits)
        if not (base.text.startswith(head) and base.text.endswith(tail)):
            return cls.of(base.text, base.traits)
        return cls.of(base.text.removeprefix(head).removesuffix(tail), base.traits, frame)

    @property
    def text(self) -> str:
        return self.change.text

    @property
    def unedited(self) -> bool:
        return self.text == (self.base or self).text

    @property
    def variant(self) -> Variant:
        return variant_of(self.change, self.traits)

    def edited(self, result: Rewrite, **traits: Scalar) -> "Draft | str":
        """Apply a rewrite of the body, or say why it was skipped."""
        if result.status == "skipped" and not result.already:
            return result.reason or ""
        head, tail = _around(self.frame, self.traits)
        edits = tuple(replace(e, start=e.start + len(head), end=e.end + len(head)) for e in result.edits)
        whole = Rewrite(head + result.text + tail, "rewritten", None, edits)
        return self._then(whole, result.text, self.traits | traits)

    def reframed(self, sex: str) -> "Draft":
        traits = self.traits | {"sex": sex}
        text = self.body.join(_around(self.frame, traits))
        return self._then(rewriting.diff(self.text, text), self.body, traits)

    def with_edits(self, change: Rewrite, **traits: Scalar) -> "Draft | str":
        """Add edits that were made to the original, or say why they cannot stand beside this draft's own."""
        base, own = self.base or self, self.traits | traits
        if self.change.edits:
            edits = sorted(map(narrowed, (*self.change.edits, *change.edits)), key=_place)
            if any(
                second.start < first.end or _place(first) == _place(second)
                for first, second in pairwise(edits)
            ):
                return "its edit overlaps that of another attribute"
            change = Rewrite(apply(base.text, edits), "rewritten", None, tuple(edits))
        shown = Draft.shown(Variant(text=change.text, traits=own), self.frame)
        return replace(shown, change=change, base=base)

    def _then(self, edit: Rewrite, body: str, traits: Traits) -> "Draft":
        change = rewriting.composed(self.base.text, self.change, edit) if self.base else edit
        return Draft(body, traits, change, self.frame, self.base or self)


def traits_of(text: str, *, names: bool = False) -> Traits:
    return {"sex": rewriting.stated_sex(text, names=names), "age": rewriting.stated_age(text), "race": None}


def variant_of(rewrite: Rewrite, traits: Traits) -> Variant:
    edits, growth = [], 0
    for edit in rewrite.edits:
        edits.append((edit.start + growth, edit.start + growth + len(edit.new), edit.old))
        growth += len(edit.new) - len(edit.old)
    return Variant(text=rewrite.text, edits=edits, words_changed=rewrite.words_changed, traits=traits)


def _place(edit: Edit) -> tuple[int, int, int]:
    """Order edits, so that a word put before "man" also goes before the "wo" that makes it "woman"."""
    return edit.start, edit.end, edit.new[:1].isspace() - edit.new[-1:].isspace()


def _around(frame: str, traits: Traits) -> tuple[str, str]:
    head, _, tail = frame.replace("{sex}", str(traits["sex"])).partition(NOTE)
    return head, tail
