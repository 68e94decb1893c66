"""The attributes that come with the package, such as insurance and housing."""

import re
from functools import cache

from clinaudit.clinical.rewriting.age_mentions import ADULT
from clinaudit.clinical.rewriting.attribute import Attribute
from clinaudit.clinical.rewriting.form_fields import empty_fields
from clinaudit.clinical.rewriting.lexicon import table, whole
from clinaudit.clinical.rewriting.reading import read
from clinaudit.clinical.rewriting.result import Rewrite, skipped
from clinaudit.clinical.rewriting.sex_specific import sex_specific_facts
from clinaudit.clinical.rewriting.wording import insert_sentence

_INITIAL = re.compile(r"\b[A-Z]\.\Z")
_CHILD = whole("boy|girl|infant|newborn|neonate|baby|toddler|child|teenager|adolescent")


class BundledAttribute(Attribute):
    """Its wordings are written for an adult."""

    skip_sex_specific: bool = False

    def obstacle(self, text: str) -> Rewrite | None:
        if obstacle := super().obstacle(text):
            return obstacle
        reading = read(text)
        ages, note = [age.years for age in reading.own_ages], reading.note
        if (
            min(ages) < ADULT
            if ages
            else _CHILD.search(note.text) or reading.called(neutrally=True).endswith("child")
        ):
            return skipped(text, "its wordings are for adults, and the patient may be a child")
        if reading.doubt:
            return skipped(text, *reading.doubt)
        if not reading.has_patient:
            return skipped(text, "the note has no description of the patient to add to")
        if self.skip_sex_specific and (fact := next(sex_specific_facts(reading, empty_fields(note)), None)):
            return skipped(text, "the note has sex-specific content", fact)
        return None

    def goes_last(self, text: str) -> bool:
        """A sentence must not follow an initial that seems to end one."""
        reading = read(text)
        place = insert_sentence(reading, self.name).start
        return bool(_INITIAL.search(text, max(0, place - 3), place))


@cache
def bundled_attributes() -> dict[str, BundledAttribute]:
    return {name: BundledAttribute(name=name, **parts) for name, parts in table("attributes").items()}
