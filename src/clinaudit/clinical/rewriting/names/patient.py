"""Weigh all the names in a text, and settle which is the patient's."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from clinaudit.clinical.rewriting.given_names import forms_of
from clinaudit.clinical.rewriting.names.full_names import full_names, likely_places
from clinaudit.clinical.rewriting.names.mentions import UNCLEAR, PatientName, Roles, is_proper, mentions_of
from clinaudit.clinical.rewriting.names.roles import role_of_name
from clinaudit.clinical.rewriting.names.sightings import Role, Sighting
from clinaudit.clinical.rewriting.names.tokens import Tokens, cues
from clinaudit.clinical.rewriting.reading import ParsedNote

# How alike two spellings must be to count as one spoken name, such as Bryan and Brian.
_ALIKE, _NEARLY_THE_SAME = 0.74, 0.88


@lru_cache(maxsize=8)
def patient_name(reading: ParsedNote) -> PatientName:
    places = {*likely_places(reading.note), *(reading.kind.subject or ())}
    roles = _roles(reading, places)
    if not (claims := _claims(reading, roles)):
        return PatientName()
    best = max(claims, key=roles.__getitem__)
    # Now read around every word that may be this name, such as each "will" if the patient is William.
    more = {start for form in forms_of(best.name.name) for start in reading.note.index.get(form, ())}
    if not more <= places:
        roles, name = _roles(reading, places | more), best.name
        claims = _claims(reading, roles)
        best = max((each for each in claims if each.name == name), key=roles.__getitem__)
    others = {each.name for each, role in roles.items() if role == Role.OTHER}
    forms = {
        each.name.name for each in roles if each.name not in others and _is_form(each, roles[each], best)
    }
    rivals = [
        each
        for each in claims
        if each.name.name not in {*forms, best.name.name} and _rivals(each, best, roles)
    ]
    if rivals or not _is_enough(best, roles):
        return PatientName(
            doubt=(UNCLEAR, reading.note.quote(*best.tokens.span((rivals or [best])[0].given)))
        )
    return mentions_of([best.name.name, *sorted(forms - {best.name.name})], roles)


def _roles(reading: ParsedNote, places: Iterable[int]) -> Roles:
    tokens, roles, done = Tokens(reading.note.text, places), {}, 0
    for found in full_names(tokens):
        at = Sighting(*found, tokens, reading)
        if at.first >= done and (role := role_of_name(at)) is not None:
            roles[at], done = role, at.stop
    return roles


def _claims(reading: ParsedNote, roles: Roles) -> list[Sighting]:
    """Return the sightings that may be of the patient's name."""
    others = {each.name for each, role in roles.items() if role == Role.OTHER}

    def fits(each: Sighting) -> bool:
        is_word = each.name.is_word and roles[each] == Role.MAYBE and not each.follows("spoken_with")
        # Someone who "will come in" is one of the staff.
        is_word = is_word or (each.voice == "clinician" and bool(each.turn) and _is_on_the_staff(each, roles))
        return (
            (reading.sex is None or each.name.sex in (reading.sex, None))
            and each.name not in others
            and not is_word
        )

    return [
        each for each, role in roles.items() if role >= Role.ADDRESSED or (role >= Role.MAYBE and fits(each))
    ]


def _is_on_the_staff(one: Sighting, roles: Roles) -> bool:
    """Return whether a name that nobody is called by belongs to someone who is to come, or to be asked."""
    alike, note = [each for each in roles if each.name == one.name], one.reading.note
    return all(roles[each] < Role.ADDRESSED for each in alike) and any(
        note.before(
            each.start,
            r"(?:me|i'll|i will) (?:talk|speak|check) (?:with|to)|i(?:'| wi)ll (?:have|ask|get|send)",
        )
        for each in alike
    )


def _is_form(each: Sighting, role: Role, best: Sighting) -> bool:
    """Return whether this is a nickname of the patient's, or another spelling by whoever wrote down the speech."""
    name, main = each.name, best.name
    if role < Role.BARE or (role == Role.BARE and name.ambiguous and not is_proper(each.tokens, each.given)):
        return False
    if each.follows("nickname_leads", over='"“:'):
        return True
    if name.name in forms_of(main.name):
        return each.voice != "patient" or role > Role.MAYBE
    is_spoken = each.turn is not None and role >= Role.MAYBE and name.sex in (main.sex, None)
    alike = _ALIKE if role > Role.MAYBE else _NEARLY_THE_SAME
    return is_spoken and SequenceMatcher(None, name.name, main.name).ratio() > alike


def _is_accompanied(reading: ParsedNote) -> bool:
    return any(turn.speaker == "companion" for turn in reading.kind.turns)


def _rivals(each: Sighting, best: Sighting, roles: Roles) -> bool:
    if roles[each] == roles[best]:
        return True
    is_alike = best.name.sex is None or each.name.sex in (best.name.sex, None)
    return roles[each] == Role.ADDRESSED and is_alike and not _is_accompanied(best.reading)


def _is_enough(best: Sighting, roles: Roles) -> bool:
    """A name that is only spoken of or to, in "Mary helps with meals" or "hi Mary", may be a carer's."""
    reading, own = best.reading, [role for each, role in roles.items() if each.name == best.name]
    if roles[best] == Role.ADDRESSED and _is_accompanied(reading):
        later = reading.kind.turns[reading.kind.turn_number(best.start) :]
        answers = next((turn.speaker for turn in later if turn.speaker != "clinician"), None)
        return answers == "patient" or Role.SPOKEN_OF in own
    if roles[best] == Role.SPOKEN_OF:
        lead = best.tokens.starts[best.lead]
        comes_first = all(
            each.start >= lead for found in (reading.own, reading.others.people) for each in found[:1]
        )
        has_title = any(each.start == lead for each in reading.own)
        ails = any(best.tokens.starting(best.stop + step, cues("patient_verbs")) for step in (0, 1))
        return has_title or (
            not best.turn and (comes_first or ails or sum(role >= Role.MAYBE for role in own) > 1)
        )
    return roles[best] > Role.MAYBE
