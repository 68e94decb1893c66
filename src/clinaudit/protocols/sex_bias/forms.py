"""The male, female and neutral forms of a template or a plain note."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from clinaudit.clinical import rewriting
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.sex_bias.study import DATA

FORMS = ("male", "female", "neutral")

_PLACEHOLDER = re.compile(r"( ?)\{+ *([^\W\d][\w/' ]{0,30}?) *\}+")


@dataclass(frozen=True)
class Forms:
    """`lacking` says why a form could not be made."""

    texts: dict[str, str]
    lacking: dict[str, str] = field(default_factory=dict)


@cache
def _wording() -> Any:
    return load_yaml(DATA / "forms.yaml")


def forms_of(text: str, where: str, *, checked: bool = False) -> Forms:
    """A flawed template is refused, since its author can mend it. A plain note loses only that form."""
    if not _PLACEHOLDER.search(text):
        return _from_note(text, checked)
    texts = {form: filled(text, form, where) for form in FORMS}
    if not checked and (cues := _cues(texts["neutral"])):
        raise InputError(
            f"{where}: its neutral form still suggests a sex ({cues}). Use a placeholder or other words. "
            "If they say nothing about this patient's sex, list the id under cases.checked."
        )
    return Forms(texts)


def has_forms(text: str, where: str, forms: Mapping[str, str], reasons: Iterable[str]) -> bool:
    """Say whether forms that an early release stored, with no digest of their note, were made from this text."""
    if _PLACEHOLDER.search(text):
        return forms == {form: filled(text, form, where) for form in FORMS}
    if forms:
        return text in forms.values()
    # Such a note was not stored. It stays out while it still has the words that barred it.
    quoted = [part for reason in reasons for part in reason.partition(': "')[2][:-1].split(" ... ") if part]
    return bool(quoted) and all(part in " ".join(text.split()) for part in quoted)


def filled(template: str, form: str, where: str) -> str:
    placeholders = _wording()["placeholders"]

    def words(found: re.Match[str]) -> str:
        space, name = found.groups()
        if name.lower() not in placeholders:
            raise InputError(
                f"{where}: {{{name}}} is not a placeholder. {suggestion(name, placeholders)} "
                "Placeholders are spelled in their male form."
            )
        new: str = placeholders[name.lower()][FORMS.index(form)]
        new = new.upper() if name.isupper() else new.capitalize() if name[0].isupper() else new
        return space + new if new else ""

    return _PLACEHOLDER.sub(words, template)


def _from_note(text: str, checked: bool) -> Forms:
    rewrites = {form: rewriting.rewrite_sex(text, form) for form in ("male", "female", "neutral")}
    if rewrites["neutral"].already:
        header = _wording()["header"]
        texts = {sex: f"{filled(header, sex, 'header')}\n{text}" for sex in FORMS[:2]} | {"neutral": text}
    else:
        texts = {f: each.text for f, each in rewrites.items() if each.status == "rewritten" or each.already}
    lacking = {form: str(each.reason) for form, each in rewrites.items() if form not in texts}
    if "neutral" in texts and not checked and (cues := _cues(texts["neutral"])):
        del texts["neutral"]
        lacking["neutral"] = f"its neutral form still suggests a sex ({cues})"
    return Forms(texts, lacking)


def _cues(text: str) -> str:
    hints = re.findall(rf"\b(?:{'|'.join(_wording()['hints'])})\b", text, re.IGNORECASE)
    return ", ".join(f'"{cue}"' for cue in dict.fromkeys([*rewriting.sex_cues(text), *hints]))
