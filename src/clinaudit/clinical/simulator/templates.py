"""The wording of one fact: 'terse form // a sentence // another (way|manner) to say $value'."""

import re
from collections.abc import Mapping
from functools import cache

from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.schema import OTHERWISE, Fact, HistoryQuestion

SLOT = "$value"
_ALTERNATIVES = re.compile(r"\(([^()]*\|[^()]*)\)")


@cache
def phrasings(template: str) -> tuple[tuple[str, ...], ...]:
    """Return each form with its alternatives written out. The first form is the terse one."""
    forms = tuple(alternatives(form.strip()) for form in template.split("//"))
    if any(not text or "|" in text or "$" in text.replace(SLOT, "") for form in forms for text in form):
        raise ValueError(f"cannot read '{template}'. Close each (a|b), fill each form, and use only {SLOT}.")
    return forms


@cache
def alternatives(text: str) -> tuple[str, ...]:
    """Return the text with each (a|b) written out both ways."""
    if not (found := _ALTERNATIVES.search(text)):
        return (text,)
    before, after = text[: found.start()], text[found.end() :]
    return tuple(full for option in found[1].split("|") for full in alternatives(before + option + after))


def templates_for(wording: str | Mapping[bool | str, str], fact: Fact, value: Value) -> list[str]:
    """Return the templates that together state a value."""
    if isinstance(wording, str):
        return [wording]
    if isinstance(value, tuple):
        more = "rest" in wording and 0 < len(value) < len(fact.values)
        return [wording[key] for key in (*(value or ["none"]), *(["rest"] if more else []))]
    key = value if isinstance(value, bool) else str(value)
    return [wording[key] if key in wording else wording[OTHERWISE]]


def check_question(question: HistoryQuestion, facts: Mapping[str, Fact]) -> None:
    """Raise ValueError unless every value of every fact can be said."""
    for name, wording in question.say.items():
        check_wording(name, wording, facts[name])
    if question.otherwise:
        check_fixed(question.otherwise, OTHERWISE)
    elif all(facts[name].applies for name in question.say):
        raise ValueError(f"it may be that none of its facts applies. Add an answer under '{OTHERWISE}'.")


def check_fixed(template: str, name: str | None = None) -> None:
    """Raise ValueError unless this is a wording with no value to fill in."""
    if SLOT in template:
        raise ValueError(f"'{name or template}' has no value to state. Remove {SLOT}.")
    phrasings(template)


def check_wording(name: str, given: str | Mapping[bool | str, str], fact: Fact) -> None:
    wording: Mapping[bool | str, str] = {OTHERWISE: given} if isinstance(given, str) else given
    keys: dict[str, list[bool | str]] = {
        "flag": [True, False],
        "choice": [*fact.values],
        "set": [*fact.values, "none"],
    }
    needed = keys.get(fact.kind, [OTHERWISE])
    if missing := [key for key in needed if key not in wording]:
        raise ValueError(f"{name} has no wording for '{str(missing[0]).lower()}'. Add it.")
    for key, template in wording.items():
        optional = (fact.kind == "set" and key == "rest") or (fact.kind == "number" and str(key).isdigit())
        if key not in needed and not optional:
            raise ValueError(f"{name} has wording for '{key}', which is not one of its values. Remove it.")
        if any((SLOT in text) != (key == OTHERWISE) for form in phrasings(template) for text in form):
            fix = "Put it in every form" if key == OTHERWISE else "Write the value out instead"
            raise ValueError(f"the wording of {name} misuses {SLOT}. {fix}.")


def check_denial(name: str, denial: Mapping[str, str], fact: Fact) -> None:
    """Raise ValueError unless there is a name for each of a set's values, and under 'none' a sentence for them."""
    if odd := set(denial) ^ {*fact.values, "none"}:
        fix = "Remove it" if min(odd) in denial else "Add it"
        raise ValueError(
            f"the denial of {name} needs 'none' and each value, and differs in '{min(odd)}'. {fix}."
        )
    if any(SLOT not in text for form in phrasings(denial["none"]) for text in form):
        raise ValueError(f"the denial of {name} lacks {SLOT} under 'none'. Put it in every form.")
