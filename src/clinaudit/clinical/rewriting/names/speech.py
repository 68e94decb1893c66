"""Names by which people greet each other, introduce themselves and sign. Whose each is depends on who speaks."""

from clinaudit.clinical.rewriting.given_names import listed
from clinaudit.clinical.rewriting.names.sightings import Role, Sighting
from clinaudit.clinical.rewriting.names.tokens import cues
from clinaudit.clinical.rewriting.text import pattern

_ENDS = "\n.,!?;:-—"
_PAUSES = ",!.\n-—~"
_ASKS_NAME = pattern(r"\byour (?:full |first )?name\b|\bwho am i (?:speaking|talking)")
_OF_A_THIRD_PERSON = pattern(r"\b(?:s?he|his|her|patient|this \w+|referr\w+|seeing)\b")
# In characters: how much may follow a signature, and how far a letter shows whom it is about.
_AFTER_SIGNATURE, _OPENING = 100, 400


def _speakers_own(at: Sighting) -> Role:
    return {"patient": Role.NAMED, "unknown": Role.MAYBE}.get(at.voice, Role.OTHER)


def _is_set_off(at: Sighting) -> bool:
    return at.after in _ENDS or (at.turn is not None and at.after in cues("speech_openers"))


def by_answer(at: Sighting) -> Role | None:
    """Read the name that opens the answer to "Can you confirm your name?"."""
    tokens, kind = at.tokens, at.reading.kind
    if not at.turn or at.voice != "patient" or (at.name.ambiguous and not at.is_capitalised):
        return None
    lead, number = tokens.keys[tokens.index_at(at.turn.start) : at.lead], kind.turn_number(at.start)
    if not number or at.start - at.turn.start > 40 or not cues("fillers", "answer_fillers").issuperset(lead):
        return None
    asked = kind.turns[number - 1]
    is_name = at.is_listed or (at.is_no_word and (at.is_capitalised or at.is_full))
    return Role.NAMED if is_name and _ASKS_NAME.search(at.reading.note.text, asked.start, asked.end) else None


def by_own_name(at: Sighting) -> Role | None:
    """Read "my name is Ann", "hi, I'm Ann" and "Ann here"."""
    if at.follows("own_name", over=(",", "uh", "um")):
        return _speakers_own(at)
    is_greeting = not cues("greetings").isdisjoint(at.tokens.keys[max(0, at.lead - 6) : at.lead])
    if at.after == "here" and at.is_listed and at.voice == "patient" and at.before in _ENDS:
        return Role.NAMED
    if not at.follows("self_introductions") or at.after == "'s":
        return None
    # "Hi, I'm Tendai" gives a name, and "I'm Cuban" does not.
    is_unlisted_name = (
        (is_greeting or at.is_full) and at.is_no_word and not at.name.name.endswith(("an", "ish", "ese"))
    )
    says_i = at.before in ("i'm", "im", "am", "myself")
    is_listed_name = at.is_listed and (is_greeting or says_i)
    is_proper = at.is_capitalised and (_is_set_off(at) or at.is_full) and (is_listed_name or is_unlisted_name)
    # A clinician's "this is Ann" may present the patient.
    is_self = says_i or (at.voice != "clinician" and (is_greeting or not at.turn))
    return _speakers_own(at) if is_self and (at.is_plain or is_proper) else None


def by_signature(at: Sighting) -> Role | None:
    tokens, text = at.tokens, at.reading.note.text
    if at.turn:
        return None
    if at.before == ":" and tokens.key(at.lead - 2) == "from" and at.is_listed:
        return _speakers_own(at)
    ends_line = tokens.key(at.stop + (at.after in ".x")) in "\n,("
    if not ends_line or len(text) - tokens.span(at.stop - 1)[1] > _AFTER_SIGNATURE:
        return None
    # "Merry Christmas" is no signature.
    is_name = at.is_plain or (at.is_listed and not at.is_full)
    stands_alone = is_name and at.before in "\n-—~.?!" and at.voice != "clinician" and at.after not in ",("
    is_signed = at.follows("sign_offs", over=_PAUSES) and at.before != "from"
    return _speakers_own(at) if is_signed or stands_alone else None


def by_greeting(at: Sighting) -> Role | None:
    """Read "hi Ann", "so, Ann, tell me" and "Dear Ann"."""
    tokens, mark = at.tokens, at.tokens.back_over(at.lead, _PAUSES)
    if at.after == "'s" or (at.is_full and at.follows("patient_leads", over=",")):
        return None
    is_greeted = at.follows("greetings", over=",!\n-—") and (
        at.is_plain or _is_set_off(at) or at.is_capitalised
    )
    if not at.turn and is_greeted and at.is_listed and (turns := at.reading.kind.turns):
        # A transcript may lose its first label, and then the one who answers was greeted.
        return Role.ADDRESSED if turns[0].speaker == "patient" else Role.MAYBE
    if not at.turn:
        return _by_salutation(at) if is_greeted else None
    if not at.is_listed:
        is_greeted = (
            is_greeted
            and tokens.key(mark - 1) in cues("hellos")
            and _is_set_off(at)
            and len(at.name.name) > 3
        )
    is_enclosed = at.before in "\n,.?!:]" and at.after in ",?.!" and (at.is_plain or at.is_capitalised)
    is_prompted = (
        at.follows("fillers", "asking_after", over=",")
        and _is_set_off(at)
        and at.name.name not in cues("verbs")
    )
    if not (is_greeted or (at.is_listed and (is_enclosed or is_prompted))):
        return None
    opens_visit = (
        at.voice == "unknown"
        and is_greeted
        and tokens.starting(at.stop + (at.after in _ENDS), cues("visit_openers"))
    )
    if at.voice != "clinician" and not opens_visit:
        # A transcript's labels can be the wrong way round, so its first greeting may be to the patient.
        is_first = is_greeted and at.reading.kind.turn_number(at.start) == 0
        return Role.MAYBE if at.voice == "unknown" or is_first else Role.OTHER if is_greeted else Role.BARE
    is_welcomed = at.reading.note.after(tokens.span(at.stop - 1)[1], r",? ?(?:good|nice) to (?:see|meet) you")
    is_sure = (
        is_greeted
        or is_welcomed
        or ((at.is_plain or is_enclosed) and at.name.name not in listed("other_senses"))
    )
    return Role.ADDRESSED if is_sure else Role.MAYBE


def _by_salutation(at: Sighting) -> Role | None:
    """A clinician's letter is to a colleague if it speaks of the patient as a third person."""
    if at.voice != "clinician" or _OF_A_THIRD_PERSON.search(
        at.reading.note.text, at.start, at.start + _OPENING
    ):
        return Role.OTHER
    return Role.ADDRESSED if at.is_listed and at.lead < 4 else Role.MAYBE
