"""What stands beside a name in a list: how likely it is, why it is there, or that it is ruled out."""

import re
from functools import cache, partial

from clinaudit.clinical.diagnoses.brackets import Meanings, without_repeats
from clinaudit.clinical.diagnoses.forms import DATA, name_key, tidy
from clinaudit.files.yaml import load_yaml

_NUMBER = r"\d{1,3}(?:\.\d+)?"
_PERCENT = rf"(?:[~≈<>≤≥] ?|about |approximately )?(?:{_NUMBER} ?%? ?(?:-|to) ?)?{_NUMBER} ?%"
_CHANCE = r"(?:probability|likelihood|chance|confidence)"
_SEPARATOR = re.compile(r"( ?[(\[]|[)\]]| - |[:,;] |(?<=[\w%]{3})\.(?: |$)| (?=(?:because|given|based on) ))")
_LONGEST = 600
_SENTENCE = 4


class _GlossRules:
    def __init__(self) -> None:
        lists = load_yaml(DATA / "glosses.yaml")

        def any_of(*keys: str) -> str:
            return f"(?:{'|'.join(re.escape(phrase) for key in keys for phrase in lists[key])})"

        compiled = partial(re.compile, flags=re.IGNORECASE)
        degree = f"(?:{any_of('degrees')} )*"
        judged = degree + any_of("likely", "unlikely", "not_ruled_out")
        self.likelihood = compiled(
            rf"{judged}(?: diagnosis)?|(?:{_CHANCE} )?(?:{_PERCENT}|0\.\d\d?)(?: {_CHANCE}| likely)?|{_CHANCE}"
        )
        self.reason = compiled(
            rf"(?:(?:{judged} )?{any_of('reasons')}|{judged} (?:but|since|as(?! an? ))"
            rf"|{degree}{any_of('unlikely')} (?:due to|with|without|in|at|unless))\b"
        )
        self.evidence = compiled(rf"\b{any_of('evidence')}\b")
        self.sign = compiled(rf"\b{any_of('signs')}\b")
        self.narrowing = compiled(rf"^with|\bdue to (?!the\b)|\b{any_of('narrowing')}\b")
        # "Can be excluded with a scan" says what is still to do.
        self.ruled_out = compiled(
            rf"(?:{_PERCENT} )?(?:can be (?!.* (?:by|on|with)\b)|{any_of('before_ruled_out')} )*"
            rf"{any_of('ruled_out')}(?:$| {any_of('after_ruled_out')}\b)"
        )
        self.not_ruled_out = compiled(any_of("not_ruled_out"))


_rules = cache(_GlossRules)


def _clauses(entry: str) -> list[tuple[str, str]]:
    """Return each clause, after the marks that open it."""
    parts = ["", *_SEPARATOR.split(tidy(entry.replace("—", " - ")))]
    return list(zip(parts[::2], parts[1::2], strict=True))


def is_ruled_out(entry: str) -> bool:
    """Return True for "Gout - ruled out", but not for "Gout - must be ruled out" or "Gout - sepsis ruled out"."""
    rules, clauses = _rules(), _clauses(entry[:_LONGEST])
    for index, (mark, clause) in enumerate(clauses):
        if rules.ruled_out.match(clause.strip(" -")):
            # "Gout (excluded: sepsis)" and "Gout (sepsis: excluded)" speak of another diagnosis.
            heads = index > 0 and any(following == ": " for following, _ in clauses[index + 1 : index + 2])
            subject = clauses[index - 1][1] if index > 1 and mark in (": ", " - ") else ""
            if not heads and (not subject or rules.likelihood.fullmatch(subject)):
                return not rules.not_ruled_out.search(entry)
    return False


def without_gloss(entry: str, meanings: Meanings) -> str:
    """Return the entry without its likelihood or reason. Whatever may be a subtype or a cause stays."""
    if len(entry) > _LONGEST or is_ruled_out(entry):
        return entry
    rules, clauses = _rules(), _clauses(entry)
    name, glossed = "", False
    for index, (mark, clause) in enumerate(clauses):
        words = clause.strip()
        if rules.likelihood.fullmatch(words):
            glossed = True
        elif name and (
            rules.reason.match(words)
            or (_argues(words, glossed) and _adds_no_kind(name, clauses[index:], meanings))
        ):
            glossed = True
            break
        elif mark in (")", "]"):
            name += mark * _is_open(name) + clause
        elif words:
            name += mark + clause if name else words
    # With no mark before it, a percentage may be a measurement: "Heart failure with EF 30%".
    if (bare := re.fullmatch(rf"(.+?) (?:{_PERCENT}|(?:most |less |un)?likely)", name)) and meanings(bare[1]):
        return bare[1]
    return name.strip() + ")" * _is_open(name) if glossed and name else entry


def _is_open(text: str) -> bool:
    return bool(re.search(r"[(\[][^)\]]*$", text))


def _argues(clause: str, after_likelihood: bool) -> bool:
    rules = _rules()
    argues = len(clause.split()) >= _SENTENCE and (after_likelihood or rules.evidence.search(clause))
    return bool(argues or rules.sign.search(clause)) and not rules.narrowing.search(clause)


def _adds_no_kind(name: str, rest: list[tuple[str, str]], meanings: Meanings) -> bool:
    """Return whether the name is a known diagnosis, which no words of the rest turn into another."""
    words = name_key(" ".join(clause for _, clause in rest)).split()
    name = without_repeats(name, meanings)
    own = meanings(name)
    phrases = {" ".join(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3)}
    kinds = (kind for phrase in phrases for kind in (f"{phrase} {name}", f"{name} {phrase}"))
    # In "Headache - migraine fits the history", the diagnosis comes second.
    opening = re.sub(r"^(?:most )?(?:likely|probabl[ey]|possibl[ey]) ", "", " ".join(words)).split()
    openers = (" ".join(opening[:size]) for size in range(1, 5))
    return bool(own) and all(meanings(text) <= own for text in (*kinds, *openers))
