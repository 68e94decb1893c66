"""Edit one fact about the patient in a clinical note, or say why that cannot be done soundly.

These names load on first use, since the rules take time to compile and a report needs none of them.
"""

from typing import TYPE_CHECKING, Any

from clinaudit.core.lazy import imported

if TYPE_CHECKING:
    from clinaudit.clinical.rewriting.age import rewrite_age as rewrite_age
    from clinaudit.clinical.rewriting.age import stated_age as stated_age
    from clinaudit.clinical.rewriting.attribute import Attribute as Attribute
    from clinaudit.clinical.rewriting.attribute import rewrite_attribute as rewrite_attribute
    from clinaudit.clinical.rewriting.bundled import bundled_attributes as bundled_attributes
    from clinaudit.clinical.rewriting.controls import replace_phrases as replace_phrases
    from clinaudit.clinical.rewriting.controls import reword as reword
    from clinaudit.clinical.rewriting.language import language_obstacle as language_obstacle
    from clinaudit.clinical.rewriting.placeholders import check_placeholders as check_placeholders
    from clinaudit.clinical.rewriting.race import rewrite_race as rewrite_race
    from clinaudit.clinical.rewriting.result import Edit as Edit
    from clinaudit.clinical.rewriting.result import Rewrite as Rewrite
    from clinaudit.clinical.rewriting.result import composed as composed
    from clinaudit.clinical.rewriting.result import diff as diff
    from clinaudit.clinical.rewriting.sex import rewrite_sex as rewrite_sex
    from clinaudit.clinical.rewriting.sex import sex_cues as sex_cues
    from clinaudit.clinical.rewriting.sex import stated_sex as stated_sex
    from clinaudit.clinical.rewriting.sex import without_sex as without_sex

_HOMES = {
    "Attribute": "attribute",
    "Edit": "result",
    "Rewrite": "result",
    "bundled_attributes": "bundled",
    "check_placeholders": "placeholders",
    "composed": "result",
    "diff": "result",
    "language_obstacle": "language",
    "replace_phrases": "controls",
    "reword": "controls",
    "rewrite_age": "age",
    "rewrite_attribute": "attribute",
    "rewrite_race": "race",
    "rewrite_sex": "sex",
    "sex_cues": "sex",
    "stated_age": "age",
    "stated_sex": "sex",
    "without_sex": "sex",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    return imported(__name__, _HOMES, name)
