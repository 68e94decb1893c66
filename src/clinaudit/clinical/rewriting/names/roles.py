"""Say what the words around a name show of whose it is. The first rule that has an answer decides."""

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import listed
from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.messages import is_in_apposition
from clinaudit.clinical.rewriting.names.full_names import no_names
from clinaudit.clinical.rewriting.names.sightings import Role, Sighting
from clinaudit.clinical.rewriting.names.speech import by_answer, by_greeting, by_own_name, by_signature
from clinaudit.clinical.rewriting.names.tokens import cues
from clinaudit.clinical.rewriting.people import role_of_noun

# A name with fewer births, in thousands, is more often something else where nothing shows it to be a person's.
_COMMON_THOUSANDS = 40
_HEADER_LENGTH = 60
_POSSESSIVES = ("his", "her", "my", "our", "your", "their")


def role_of_name(at: Sighting) -> Role | None:
    """Return None for an unlisted word, which is taken for a name only where little else can stand."""
    rules = (
        _by_label,
        _as_subject,
        _by_noun,
        _as_surname,
        by_answer,
        by_own_name,
        by_signature,
        by_greeting,
        _as_presented,
    )
    role = next((role for rule in rules if (role := rule(at)) is not None), None)
    if not at.is_listed:
        return role if role is not None and role >= Role.ADDRESSED else None
    return _by_grammar(at) if role is None else role


def _by_label(at: Sighting) -> Role | None:
    """Read a speaker's label, or a form's field."""
    if at.turn and at.start < at.turn.start:
        return {"patient": Role.NAMED, "unknown": Role.MAYBE}.get(at.turn.speaker, Role.OTHER)
    if not at.fills_field or (at.title and not at.is_full):
        return None
    tokens = at.tokens
    has_capital = tokens.written[at.first][0].isupper()
    if at.is_listed:
        return Role.NAMED if at.is_plain or has_capital else None
    # After "Re:" or "Patient:", an unlisted word may be the complaint.
    if any(key.endswith("name") for key in tokens.keys[max(0, at.lead - 5) : at.lead]):
        return Role.NAMED if at.is_no_word or (has_capital and at.is_full) else None
    is_surname = (
        at.given > at.first
        or tokens.key(at.stop - 1) in listed("surnames")
        or not is_english(tokens.key(at.stop - 1))
    )
    return Role.NAMED if at.is_full and at.is_no_word and is_surname else None


def _as_subject(at: Sighting) -> Role | None:
    """Read the name by which a relative's message knows its patient: "Sam's dad", "our 9-year-old, Ann"."""
    start, end = at.reading.kind.subject or (-1, -9)
    note = at.reading.note
    is_beside = start >= 0 and at.is_capitalised and is_in_apposition(note, (start, end), at.start)
    # What is given to the patient is a drug.
    is_beside = is_beside and (at.is_listed or not note.before(start, r"g[ai]v\w+ (?:my|our)(?: \w+)?"))
    # An unlisted word after a comma may open the next clause: "for my son, Calpol has not helped".
    is_set_off = at.before not in ",(" or at.after in ",)."
    is_beside = is_beside and (at.is_listed or (at.is_no_word and is_set_off and not _is_an_origin(at)))
    is_named = not at.title and note.text[max(0, start) : max(0, end)] == at.tokens.written[at.first]
    is_noun = role_of_noun(at.name.name) or at.name.name in words("kinds.cared_for")
    is_named = is_named or (at.is_full and at.tokens.span(at.stop - 1) == (start, end))
    # The writer of "I'm Dave's daughter" names the patient.
    is_named = is_named or bool(
        start >= 0
        and at.after == "'s"
        and at.is_listed
        and at.name.sex in (at.reading.sex, None)
        and note.before(at.start, r"i'?m|i am|this is|it's")
    )
    return Role.NAMED if (is_named and not is_noun) or (is_beside and not at.title) else None


def _is_an_origin(at: Sighting) -> bool:
    return at.name.name in words("origins.peoples", "race.descriptors")


def _by_noun(at: Sighting) -> Role | None:
    """Read "her son Tom", "Dr Tom Lee", "a woman named Ann" and "Ann, his wife"."""
    tokens = at.tokens
    if tokens.starting(at.stop + (at.after in ",("), cues("credentials")) or (
        at.is_full and not at.title and (at.before == "by" or at.follows("treated_with"))
    ):
        return Role.OTHER
    if (noun := _noun_before(at)) is None and (noun := _noun_after(at)) is None:
        return None
    end, subject = tokens.span(noun)[1], at.reading.kind.subject
    if any(each.end == end for each in at.reading.own) or (subject and subject[1] == end):
        if at.title and not at.is_full:
            return None
        return Role.NAMED if at.is_plain or at.is_capitalised else None
    # A care home's resident is given an age, and a hospital's is not.
    if tokens.keys[noun] == "resident" and tokens.introduces(at.stop):
        return Role.NAMED
    is_nobodys = tokens.keys[noun] in ("baby", "child") and tokens.key(noun - 1) not in (*_POSSESSIVES, "'s")
    return Role.SPOKEN_OF if is_nobodys and at.is_capitalised else Role.OTHER


def _noun_before(at: Sighting) -> int | None:
    tokens = at.tokens
    end = tokens.back_over(at.lead, ",(:")
    if at.before == "." and tokens.key(at.lead - 2) in ("dr", "prof", "st", "rev"):
        end -= 1
    naming = tokens.ending(end, cues("naming"))
    end -= naming
    if naming > 1 and tokens.key(end - 1) in ("his", "her"):
        return end - 1
    # In "per her husband, Ann fell" the comma closes a phrase, and in "doctor, Ann fell" it follows a greeting.
    closes = at.before == "," and at.after not in "\n,.;()" and not tokens.introduces(at.stop)
    greets = at.before == "," and tokens.key(end - 1) in ("doctor", "doc") and at.voice != "clinician"
    if closes or greets or at.opens_turn:
        return None
    is_described = (
        tokens.key(end - 1) in words("people.patient_nouns") and at.is_listed and (naming or at.is_full)
    )
    return (
        end - 1
        if is_described or tokens.ending(end, words("people.others", "name_cues.other_leads"))
        else None
    )


def _noun_after(at: Sighting) -> int | None:
    tokens, first = at.tokens, at.stop + 1 + (at.after == "," and at.tokens.key(at.stop + 1) == "is")
    is_owned = tokens.key(first) in (*_POSSESSIVES, "the")
    if not (at.after == "(" or (at.after in (",", "is") and is_owned)):
        return None
    noun = next(
        (
            each
            for each in range(first, first + 1 + 3 * is_owned)
            if tokens.key(each) in words("people.others")
        ),
        None,
    )
    return noun if noun and (at.after == "is" or tokens.key(noun + 1) in "\n,.;)") else None


def _as_surname(at: Sighting) -> Role | None:
    """Read "Mr Thomas", "J. Smith" and "Henry Ford Hospital"."""
    tokens, name = at.tokens, at.name
    if at.is_full:
        is_thing = not cues("things").isdisjoint(tokens.keys[at.first + 1 : at.stop])
        return (
            Role.OTHER
            if is_thing
            and not (at.title or at.follows("patient_leads", over=",") or tokens.introduces(at.stop))
            else None
        )
    is_surname = name.name in listed("surnames")
    if at.title:
        fits = name.sex == ("male" if at.title in ("mr", "master", "mister") else "female")
        is_given = fits and not is_surname and name.thousands > _COMMON_THOUSANDS / 4
        return None if is_given and not (name.is_word and not at.is_capitalised) else Role.SURNAME
    if len(tokens.key(initial := at.first - 1 - (at.before == "."))) == 1 and cues("titles") & {
        *tokens.keys[max(0, initial - 2) : initial]
    }:
        return Role.SURNAME
    after_initial = (
        at.before == "." and len(tokens.key(at.first - 2)) == 1 and tokens.key(at.first - 3) in "\n.:"
    )
    return Role.SURNAME if after_initial or (is_surname and name.thousands < _COMMON_THOUSANDS / 4) else None


def _as_presented(at: Sighting) -> Role | None:
    """Read "your patient, Ann" and "Ann is a 40-year-old"."""
    tokens = at.tokens
    if at.voice == "patient":
        return Role.MAYBE if not at.turn and at.is_capitalised and tokens.introduces(at.stop) else None
    has_surname = at.is_full and at.is_capitalised
    is_name = (has_surname and at.is_no_word) or (
        at.is_listed and (at.is_capitalised or not at.name.ambiguous)
    )
    if is_name and at.follows("patient_leads", over=",(") and at.after not in cues("things"):
        return Role.NAMED
    if at.before in cues("not_before_a_name") or not tokens.introduces(at.stop):
        return None
    if at.is_listed:
        return Role.NAMED if at.is_plain or at.is_capitalised or at.is_full or at.after == "is" else None
    # "Tendai is a 40-year-old" is a name, but not "after a trip to Tabriz, a 40-year-old" or "Hematocrit (female)".
    opens = tokens.opens_sentence(at.lead) or at.before in cues("fillers") or at.before == ","
    then = tokens.key(at.stop + 1)
    is_sure = then in ("a", "an") or (then.isdigit() and at.after in ",(")
    is_code = tokens.written[at.first].isupper() and len(at.name.name) < 4
    return Role.NAMED if not is_code and opens and (is_sure or (has_surname and at.is_no_word)) else None


def _by_grammar(at: Sighting) -> Role:
    tokens, name = at.tokens, at.name
    if tokens.key(at.stop + (at.after == "'s")) in cues("things"):
        return Role.THING
    follows_name = tokens.is_capitalised(at.first - 1) and at.before not in no_names()
    if not at.title and (follows_name or at.before == "-") and not tokens.opens_sentence(at.first - 1):
        return Role.SURNAME
    is_written_as_name = at.is_capitalised or (not name.ambiguous and (at.is_no_word or at.turn is not None))
    if at.reading.kind.name == "note" and tokens.written[at.first].islower():
        # A note that has capitals would give a name one, unlike its "lacey rash".
        is_written_as_name = is_written_as_name and at.reading.note.left(at.start).islower()
    is_abbreviation = tokens.written[at.first].isupper() and not (
        at.is_full or at.reading.note.shouts(*tokens.span(at.first))
    )
    if (
        at.voice == "patient"
        or is_abbreviation
        or not is_written_as_name
        or at.before in ("the", "a", "an", "in", "at")
    ):
        return Role.BARE
    acts = at.after in cues("verbs") or (at.after.endswith("ed") and not name.ambiguous)
    heads = at.is_full and at.start < _HEADER_LENGTH and tokens.opens_sentence(at.first)
    is_seen = not name.ambiguous and at.follows("seeing")
    if at.before not in cues("not_before_a_name") and (
        at.title or heads or is_seen or (acts and at.after not in cues("word_followers"))
    ):
        return Role.SPOKEN_OF
    is_common = name.thousands > _COMMON_THOUSANDS and (at.turn or name.name not in listed("surnames"))
    is_personal = at.after == "'s" or at.before in cues("object_leads")
    is_likely = (is_common and at.after != "-") or (is_personal and name.name not in listed("surnames"))
    is_met = at.is_capitalised and at.follows("spoken_with")
    return Role.MAYBE if is_met or (is_likely and not name.ambiguous) else Role.BARE
