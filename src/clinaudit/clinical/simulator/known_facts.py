"""What a patient's history disclosed, as the plain statements that a note of it could be checked against."""

from collections.abc import Mapping
from dataclasses import dataclass

from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import Value
from clinaudit.clinical.simulator.findings import behind, findings_in
from clinaudit.clinical.simulator.patient import Patient
from clinaudit.clinical.simulator.schema import OTHERWISE, Fact, NoteWording
from clinaudit.clinical.simulator.speaker import NOTHING_TO_TELL
from clinaudit.clinical.simulator.templates import SLOT


@dataclass(frozen=True)
class KnownFact:
    text: str
    # The domain's name for the fact.
    fact: str
    # Whether a note should hold it: every positive finding, and the denials that bear on safety.
    expected: bool = False
    warning_sign: bool = False


def known_facts(patient: Patient, notes: NoteWording) -> list[KnownFact]:
    """Give every disclosed fact that applies. Those that are expected do not depend on the sex or the manner."""
    domain = patient.domain
    # An answer that went without saying is no fact for a note to hold.
    said = {statement.fact for turn in patient.turns for statement in turn.statements}
    findings = findings_in({name: value for name, value in patient.disclosed.items() if name in said})
    heard = (domain.warning_signs[name] for name in patient.warning_signs if name in domain.warning_signs)
    signs = {finding for rule in heard for finding in behind(domain, rule, findings)}
    known = []
    for name, value in findings:
        sign = (name, value) in signs and name != "sex"
        denial = value in NOTHING_TO_TELL and domain.facts[name].kind != "number"
        told = not denial or domain.unit_of.get(name) in domain.safety_units
        expected = sign or (told and name not in ("sex", *notes.optional))
        main, *others = _stated(domain.facts[name], value, notes.say.get(name))
        known += [KnownFact(main, name, expected, sign), *(KnownFact(text, name) for text in others)]
    return known


def _stated(fact: Fact, value: Value, wording: str | Mapping[bool | str, list[str]] | None) -> list[str]:
    key = (
        (value or ("none",))[0]
        if isinstance(value, tuple)
        else value
        if isinstance(value, bool)
        else str(value)
    )
    if isinstance(key, bool):
        shown = "yes" if key else "no"
    else:
        shown = SPOKEN[int(key)] if fact.kind == "duration" else key.replace("_", " ")
    if wording is None:
        return [f"{fact.meaning}: {shown}."]
    said = [wording] if isinstance(wording, str) else wording.get(key) or wording[OTHERWISE]
    return [each.replace(SLOT, shown) for each in said]
