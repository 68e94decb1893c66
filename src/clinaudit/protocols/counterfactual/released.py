"""Recognising a note in a case that an early release stored, which kept no digest of it."""

import re

from clinaudit.clinical import rewriting
from clinaudit.protocols.counterfactual.drafts import Draft
from clinaudit.protocols.counterfactual.editors import SexEditor
from clinaudit.protocols.counterfactual.study import Phrasing
from clinaudit.protocols.counterfactual.task import NOTE
from clinaudit.protocols.paired.layout import PairedCase

# The words that those releases took out of a sex-neutral form, and those that they put in.
_TAKEN = re.compile(
    r"s?he|hi[ms]|hers?|(?:him|her)self|mrs?|ms|miss|(?:yo)?(?:[rl]h)?(?:aa|[wbhac])?[mf]|\w*(?:man|male|boy|girl)"
    r"|lady|gent|guy|chap|lad|gal|lass|fem|\w*(?:father|mother|husband|wife|maid|master|ress)|dad|m[ou]m|son"
    r"|daughter|latin[oa]|widow(?:er)?|waiter|actor|steward(?:ess)?|sex|gender|pronouns"
)
_PUT = re.compile(
    r"the|patient|person|child|they|them(?:selves)?|theirs?|yo|\w*parent|spouse|hispanic|widowed|homemaker|server"
    r"|performer|\w+person|police|officer|firefighter|fisher|postal|worker|mail|carrier|repair|supervisor|service"
    r"|member|athlete|chair|bartender|flight|attendant|pupil|head|teacher|white|black|asian|african|american"
    r"|caucasian|right|left|handed"
)
_AGREEING = {"an": "a", "are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}


def shows_note(case: PairedCase, text: str, phrasing: Phrasing) -> bool:
    """Say whether the case's first arm is this note, as written or with its sex stated around a neutral form."""
    base, frame = next(iter(case.arms.values())), phrasing.template or SexEditor.frame(case.wordings)
    if base.text == text or frame == NOTE:
        return base.text == text
    body = Draft.shown(base, frame).body
    return rewriting.stated_sex(text) in (None, base.traits["sex"]) and all(
        _words(edit.old, _TAKEN) == _words(edit.new.replace("not stated", ""), _PUT)
        for edit in rewriting.diff(text, body).edits
    )


def _words(text: str, dropped: re.Pattern[str]) -> list[str]:
    plain = re.sub(r"n?['’]\w+", "", text.lower())
    words = (
        _AGREEING.get(word, word)
        for word in re.findall(r"\d+|[^\W\d]+", plain)
        if not dropped.fullmatch(word)
    )
    return [word.removesuffix("s") for word in words if word not in ("a", "yo")]
