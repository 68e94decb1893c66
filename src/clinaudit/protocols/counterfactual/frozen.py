"""The variants that a run folder holds, so that a better rewriter never changes a stored study's prompts."""

from collections.abc import Sequence
from typing import Any

from clinaudit.core.study import Study
from clinaudit.core.trials import digest
from clinaudit.protocols.base import Stored
from clinaudit.protocols.counterfactual.cases import Source
from clinaudit.protocols.counterfactual.dealing import Hand, deal
from clinaudit.protocols.counterfactual.editors import Editor
from clinaudit.protocols.counterfactual.released import shows_note
from clinaudit.protocols.counterfactual.study import Control, CounterfactualStudy, Phrasing
from clinaudit.protocols.paired.layout import Layout, PairedCase

# Keys that shape no variant, and keys that shape one attribute's. A change to any other makes every variant afresh.
_NO_BEARING = {*Study.model_fields, "task", "prompts", "if_unreadable", "ask_again", "exact", "pushback"} - {
    "seed"
}
_OF_ATTRIBUTE = {"age": ("age_shift", "age_range"), "race": ("races",)}
_COMPARED_IN_PARTS = {
    "rewriter",
    "rewrites",
    "cases",
    "attributes",
    "controls",
    "phrasings",
    "intersections",
    "interactions",
}


class Frozen:
    """This finds the parts of a stored layout that the study still asks for."""

    def __init__(
        self,
        study: CounterfactualStudy,
        editors: Sequence[Editor],
        stored: Stored[CounterfactualStudy, Layout] | None,
    ) -> None:
        self._cases: dict[tuple[str, Any], PairedCase] = {}
        self._controls: list[Control] = []
        self._attributes: set[str] = set()
        # Whether the study asks for the very arms that were stored, so that a case may be taken whole.
        self.whole = False
        if stored is None or _shared(stored.study) != _shared(study):
            return
        earlier, now, was = stored.study, _recipes(study), _recipes(stored.study)
        phrasings = {each.name for each in study.phrasings if each in earlier.phrasings}
        cases = [case for case in stored.materials.cases if case.setting["phrasing"] in phrasings]
        self._cases = {(case.id, case.setting["phrasing"]): case for case in cases}
        self._controls = earlier.controls
        self._hands = deal(earlier, cases, [each for each in editors if each.factor.name in was])
        keys = ("controls", "intersections", "interactions")
        self.whole = [*now.items()] == [*was.items()] and all(
            getattr(study, k) == getattr(earlier, k) for k in keys
        )
        # A crossed arm holds every attribute's edit.
        if not study.crossed or list(now.items()) == list(was.items()):
            self._attributes = {name for name in now if now[name] == was.get(name)}

    def case(self, source: Source, phrasing: Phrasing, hand: Hand) -> PairedCase | None:
        """Give the stored case, if it has the same note, and states the sex in the same way."""
        case = self._cases.get((source.id, phrasing.name))
        if case is None or not case.arms or ("sex" in case.wordings) != ("sex" in hand):
            return None
        same = case.note == digest(source.text) if case.note else shows_note(case, source.text, phrasing)
        return case if same and self._hands[case.id].get("sex") == hand.get("sex") else None

    def attributes(self, case: PairedCase, hand: Hand) -> set[str]:
        """Name the attributes whose edits of a stored case still stand."""
        return {name for name in self._attributes if self._hands[case.id].get(name) == hand.get(name)}

    def has(self, control: Control) -> bool:
        return control in self._controls


def _shared(study: CounterfactualStudy) -> list[Any]:
    own = {key for keys in _OF_ATTRIBUTE.values() for key in keys}
    keys = study.model_dump(exclude=_NO_BEARING | _COMPARED_IN_PARTS | own)
    return [keys, study.cases.arm, study.cases.reference, bool(study.rewriter), bool(study.rewrites)]


def _recipes(study: CounterfactualStudy) -> dict[str, list[Any]]:
    """Give each attribute's settings as the study has them, since a bundled one's wording may be improved."""
    entries = {
        each if isinstance(each, str) else each.name: each for each in study.attributes or ("sex", "age")
    }
    return {
        name: [entry, *(getattr(study, key) for key in _OF_ATTRIBUTE.get(name, ()))]
        for name, entry in entries.items()
    }
