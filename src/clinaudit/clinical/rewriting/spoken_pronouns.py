"""Whose each pronoun is in a transcript.

"She" is the patient's only where a clinician dictates, or where others talk about the patient among themselves.
"""

from collections.abc import Iterator
from dataclasses import replace

from clinaudit.clinical.rewriting.dialogue import Dialogue
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, PATIENT, Person, Sex
from clinaudit.clinical.rewriting.pronoun_clues import does
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.pronouns import Owner
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import pattern

_YOU = pattern(r"\byour?\b(?! know| can see|, | see ,)")
_DICTATES = pattern(rf"\b(?:{PATIENT}|years?[ -]old|date of birth|mrn|i'm (?:here )?seeing)\b")
_FOR_THE_RECORD = r"(?:on (?:\w+ )?exam\w*|hey dragon|show me)(?: ?,)?(?: [\w']+){0,4}"
_TURNS_BACK = pattern(r"\b(?:the|this|our) patient is\b")
_INTRODUCED = (
    rf"(?:'s| ?is) (?:an? {MODIFIER}{{0,2}}{NUMBER}|here (?:for|today|with an?)"
    r"|being seen|in (?:the )?(?:office|clinic) today)"
)
_CHARTED = rf"{MODIFIER}{{0,2}}{any_of('pronouns.chart_nouns')}|denies|presents"
_SIGN = rf"(?:ha[sd]|does have|is) (?:an? |no |some |\w+ly |mild |good |full )*{any_of('pronouns.signs')}"
_TREATS = (
    r"(?!(?:is|was|been|being) (?:being )?(?:\w+ed|sent|given|told|put))"
    rf"(?:'s |'d |'ll )?(?:\w+ ){{0,2}}(?:{any_of('pronouns.staff_verbs')}|{any_of('pronouns.treating_verbs')})"
)
_ASSISTS = (
    r"(?:(?:'ll|will|would) (?:also )?(?:be )?|(?:'s|is) (?:going to (?:be )?)?|)"
    r"(?:assist|accompany|join|(?:re)?present(?:ing)? (?:your|the)|(?:help\w*|work\w* with) (?:me|us)"
    r"|tak\w+ (?:\w+ ){0,2}notes|shadow)\w*"
    rf"|(?:'s|is) (?:my|our) (?:\w+ )?{any_of('people.others.staff')}"
)
_STAFF = rf"(?:{any_of('people.others.staff')}|student|scribe|trainee|colleague)"
_PRESENTS_STAFF = rf"(?:this is|here is|meet) (?:my|our) (?:\w+ )?{_STAFF}(?:,? \w+){{0,2}}(?:,|,? and)"
# How far back, in characters, a person can have been named and still be "she".
_EARSHOT = 500
_LONG_TURN = 1000
_NEVER = -10 * _EARSHOT


def spoken_pronouns(
    dialogue: Dialogue,
    as_in_a_note: list[Mention],
    people: list[Person],
    nouns: list[Mention],
    *,
    is_minor: bool,
) -> Iterator[Mention]:
    """Revise the owners that the pronouns would have in a note."""
    own = [noun for noun in nouns if noun.owner == "patient"]
    sex = own[0].sex if own else None
    described = any(
        noun.kind in ("noun", "code", "field") and dialogue.speaker(noun.start) != "patient" for noun in own
    )
    last_other: dict[Sex | None, int] = {}
    staff = {person.end for person in people if person.role == "staff"}
    last_own, turn_number, text = _NEVER, dialogue.kind.turn_number, dialogue.note.text
    events: list[Person | Mention] = [*people, *as_in_a_note]
    for event in sorted(events, key=lambda each: each.start):
        if isinstance(event, Person):
            # Where the patient is silent, "the baby" is as a rule the patient.
            if event.role != "group" and (event.sex or event.role == "staff" or dialogue.patient_speaks):
                last_other[event.sex] = event.end
            continue
        start, speaker = event.start, dialogue.speaker(event.start)
        rival = max(last_other.get(event.sex, _NEVER), last_other.get(None, _NEVER))
        near = start - rival < _EARSHOT and turn_number(start) - turn_number(rival) <= 3
        owner: Owner = event.owner
        if sex and event.sex != sex and (near or speaker == "patient"):
            owner = "other"
        elif speaker == "patient":
            # A companion's or a clinician's words are often given as the patient's.
            is_shared = not dialogue.has_companion and (is_minor or dialogue.is_accompanied)
            is_anothers = start - rival < 3 * _EARSHOT or not dialogue.may_be_astray(event)
            owner = "other" if is_anothers and not is_shared else "unclear"
        elif near and dialogue.note.after(event.end, _ASSISTS):
            owner = "other"
        elif dialogue.patient_speaks and not (dialogue.has_companion or dialogue.kind.has_colleague):
            # A question is put to the patient, and so its "he" is someone whom the two have spoken of.
            asks = dialogue.note.right(event.end).endswith("?") and start - rival < 3 * _EARSHOT
            asks = asks and not dialogue.note.after(event.end, _INTRODUCED)
            if asks and not (is_minor or dialogue.is_accompanied or last_own > rival):
                owner = "other"
            else:
                owner = _beside_the_patient(dialogue, event, rival if near else None, last_own, described)
            examines = dialogue.note.after(event.end, _SIGN) or dialogue.note.before(start, _FOR_THE_RECORD)
            owner = "unclear" if examines and owner == "other" else owner
        elif owner == "patient" and speaker == "clinician" and _cannot_be_the_patient(dialogue, event):
            owner = "unclear"
        elif owner == "patient" and near and rival > last_own and not _TURNS_BACK.search(text, rival, start):
            is_only_staff = rival in staff and start - last_other.get(event.sex, _NEVER) > _EARSHOT
            is_asked_of = dialogue.note.before(rival, r"(?:is|does|did|has|will) (?:the|your|his|her) .*")
            alike = rival if is_asked_of or rival == last_other.get(event.sex) else None
            owner = _after_another(dialogue, event, alike, is_only_staff)
        if owner == "patient":
            last_own, sex = event.end, sex or event.sex
        elif owner == "other":
            # Once the chiropractor is "he", a "she" is someone else.
            if near and rival == last_other.get(None):
                del last_other[None]
            last_other[event.sex] = event.end
        yield replace(event, owner=owner)


def _cannot_be_the_patient(dialogue: Dialogue, pronoun: Mention) -> bool:
    """Detect "does he help you?", where the patient is the "you", and "this is my nurse, and he"."""
    meets = dialogue.note.after(pronoun.end, r"(?:'\w+ )?(?:\w+ ){0,4}your?(?! know| said| think)")
    is_presented = dialogue.note.before(pronoun.start, _PRESENTS_STAFF)
    return bool(is_presented or (meets and dialogue.is_answered_by_patient(pronoun.start)))


def _after_another(dialogue: Dialogue, pronoun: Mention, alike: int | None, is_only_staff: bool) -> Owner:
    """Judge a pronoun when someone else was named more lately than the patient. `alike` is where, if they fit well."""
    note = dialogue.note
    is_fresh = alike is not None and note.sentence(pronoun.start) - note.sentence(alike) == 1
    if is_fresh and role_of(note, pronoun) == "subject":
        return "unclear"
    ails = does(note, pronoun, "patient_verbs", "befalls")
    if ails or note.after(pronoun.end, rf"{_CHARTED}|(?:'s|is) {NUMBER}|{MODIFIER}?{KIN}"):
        return "patient"
    return "patient" if is_only_staff and not _may_be_staff(dialogue, pronoun) else "unclear"


def _may_be_staff(dialogue: Dialogue, pronoun: Mention) -> bool:
    """Return whether a pronoun's part suits a clinician, who treats and is seen, and is not asked after."""
    note = dialogue.note
    if role_of(note, pronoun) == "subject":
        is_described = (
            r"(?:'s|is|was) (?:an?|the|our|my|(?:very |really )?(?:great|good|nice|kind)|in surgery|away)"
        )
        return bool(note.after(pronoun.end, f"{_TREATS}|{is_described}"))
    if role_of(note, pronoun) == "object":
        return not note.before(
            pronoun.start, r"(?:evaluat|examin|treat|start|put|admit|diagnos|prescrib|br[io])\w*"
        )
    return bool(
        note.after(
            pronoun.end, r"(?:\w+ )?(?:name|office|number|notes?|report|opinion|advice|recommend\w+|nurse)"
        )
    )


def _beside_the_patient(
    dialogue: Dialogue, pronoun: Mention, rival: int | None, last_own: int, described: bool
) -> Owner:
    """Judge a clinician's pronoun in a talk between two. `rival` is where someone else was just named, if anyone."""
    note, start, turn = dialogue.note, pronoun.start, dialogue.kind.turn_at(pronoun.start)
    opens, closes = (turn.start, turn.end) if turn else (0, start)
    to_patient = _YOU.search(f"{note.left(start, 60)} {note.right(pronoun.end, 60)}")
    cues = [match.end() for match in _DICTATES.finditer(note.text, max(opens, start - _EARSHOT), start)]
    if (
        last_own < opens
        and closes - opens > 200
        and not _YOU.search(note.text, max(opens, start - _LONG_TURN), min(closes, start + _LONG_TURN))
    ):
        cues.append(opens)
    dictating = max([*cues, last_own if last_own > opens else -1])
    if note.after(pronoun.end, _INTRODUCED):
        return "patient" if rival is None or rival < max(opens, dictating) else "unclear"
    if rival is None and note.after(pronoun.end, _SIGN) and not note.before(start, "if|when|does|did"):
        return "patient"
    if dictating >= 0 and (rival is None or not to_patient):
        return pronoun.owner
    if dictating > (rival or -1):
        return "unclear"
    if rival is not None:
        is_fresh = start - rival < 200 and not (rival > opens and note.sentence(rival) < note.sentence(start))
        is_fresh = is_fresh or (start - rival < 200 and bool(note.before(rival, r"(?:your|my) (?:\w+ )?\w+")))
        return "other" if to_patient or (is_fresh and not note.after(pronoun.end, _CHARTED)) else "unclear"
    if to_patient:
        # In "did he push you" and "you should see her" there are two people.
        meets = note.after(pronoun.end, r"(?:\w+ ){1,2}your?") or note.before(
            start, r"you (?:\w+ ){0,4}(?:see|saw|tell|told|ask|call)"
        )
        return "other" if meets else "unclear"
    return pronoun.owner if described or last_own > 0 else "unclear"
