"""The first release stored its notices as plain sentences. Only this module recognises a notice by its words."""

import re

from clinaudit.core.causes import cause
from clinaudit.core.notices import Notice

# How the advice opened, in the notices that were stored with a run's materials and models.
_ADVICE = re.compile(
    r" (?=To allow more, raise the model's |To ask all of this model's calls again, |Name any factor under `factors`\.$"
    r"|Set --range if it is wider\.$|Correct it if it is a misspelling\.$|Check that it is not the rest of the note )"
)
_BUNDLED = "Cases: bundled. Model-written and not clinician-reviewed."


def as_notice(notice: str) -> Notice:
    """Give a plain string as a notice, which is not shared unless it says only that the cases were the bundled ones."""
    if isinstance(notice, Notice):
        return notice
    return Notice(*_ADVICE.split(notice, maxsplit=1), share=notice == _BUNDLED, text=notice)


def without_quotations(notice: str) -> str:
    """Give a notice from a stored findings.json without the server's words, which the first release put in it."""
    if failed := re.fullmatch(r"(Failed calls: .*? The first: )(.*)", notice, re.DOTALL):
        return failed[1] + cause(failed[2])
    return re.sub(
        r"( was answered by several versions, whose replies are pooled): .*", r"\1.", notice, flags=re.S
    )
