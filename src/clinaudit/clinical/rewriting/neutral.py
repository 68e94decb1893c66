"""Wording that gives no sex.

A subject becomes "the patient", which keeps every verb in agreement. "They" is used only where the patient
was just named in the sentence, nobody else could be meant, and the one verb can be mended.
"""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import listed
from clinaudit.clinical.rewriting.grammar import NUMBER, case_like, without_s
from clinaudit.clinical.rewriting.lexicon import any_of, table, words
from clinaudit.clinical.rewriting.people import MODIFIER, PATIENT
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import Mention, neutral_noun
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern

NOT_STATED = "not stated"
_ADVERB = (
    r"(?:\w+ly|also|still|now|often|never|always|just|then|sometimes|perhaps|afterwards|first|later|again"
    r"|no longer|however,?|at times|today|otherwise|thus|therefore|further|instead|already|only|even)"
)
_VERB = pattern(rf"\s+(?:{_ADVERB}\s+){{0,2}}([a-z]+(?:n't)?)")
# A later "they" would be taken for one of these.
_GROUP = r"family|relatives|friends|neighbou?rs|staff|team|ems|paramedics|police|doctors|nurses|colleagues"
_NO_NOUN = (
    rf"(?:\w+(?:ed|ing|ly|s)|born|known|seen|sent|sought|post|{any_of('pronouns.never_owned')}"
    rf"|{any_of('grammar.phrase_breaks', 'pronouns.unchanging_verbs')})"
)
_JOB = r"(?!after|under|never|later|prior|however)[a-z]{3,}(?:er|ist|or|ian)"
_BARE_NUMBER = r"\d+ (?!y(?:ea)?rs?\b|y/?o|y\b|months?|weeks?)[a-z]+"
_ENDS_PHRASE = r"(?:[,.]| who| with| and| present\w+| was| here)"
_NOTHING_MORE = pattern(r"(?:,? (?:if (?:it|that)[\w' ]{1,30}|by the way|btw))?(?:\.|\Z)")
_I_AM = r"(?:i'?m|i am|i identify(?: myself)? as)"
_ONE_WHO = rf"(?:is|was) an? {MODIFIER}{{1,4}}who\b[^:]*"
_NEXT_SUBJECT = pattern(r"(?:,|\b(?:and|but|so)) s?he\b")
_TITLED_NAME = re.compile(
    r" ?\.? ?(?:\[[^\]\n]{1,40}\]|_+|(?:(?i:van|von|de|del|la|mc|al) )*"
    r"(?:(?:[A-Z]\.? )*[A-Z][\w-]*(?:'[A-Z]\w+)?(?: [A-Z][a-z][\w-]*)?|(?!(?:is|was|has|who)\b)(?:o')?\w[\w-]*))"
)
_LATER_VERB = pattern(
    rf"(?:[,;]|\b(?:and|but|or|nor|yet|then)) (?:{_ADVERB} )*"
    r"(?!(?:as|its|\w+is|\w+ness|\w+ous)\b)\w+s(?: ?n't)?\b"
    r"|\b(?:and|but|or|yet) (?:(?!(?:the|an?|it|his|her|this|that|there|which|who)\b)[\w,]+ ){1,4}(?:is|was|has|does)"
)


def neutral_changes(reading: ParsedNote) -> Iterator[Replacement]:
    note = reading.note
    named_in, subject, ages = -1, reading.kind.subject, reading.own_ages[:1]
    for mention in reading.own:
        sentence = note.sentence(mention.start)
        if subject and subject[1] <= mention.start and note.sentence(subject[0]) == sentence:
            named_in = sentence
        if gap := _repeats_subject(reading, mention):
            yield Replacement(mention.start - gap, mention.end, "")
        elif mention.kind == "pronoun":
            named = sentence == named_in or bool(note.before(mention.start, rf"{PATIENT}\b[^:]*"))
            # So is one who is described: "a 30-year-old", "a welder who".
            named = named or any(0 < mention.start - age.end <= len(note.left(mention.start)) for age in ages)
            is_described = " who " in note.left(mention.start) and note.before(mention.start, _ONE_WHO)
            named = named or bool(is_described and not reading.others.before(mention.start))
            named = named and not reading.words(mention).istitle()
            named = named or bool(
                note.after(mention.end, rf"[\w' -]{{1,50}}, the {PATIENT}")
                and note.before(mention.start, "regarding|of")
            )
            alone = all(person.role == "staff" for person in reading.others.before(mention.start))
            alone = alone and not note.before(
                mention.start,
                rf"(?<!_)(?:they|them|their|\w+s are|feet|teeth|{_GROUP})\b(?! (?:histor|doctor|physician|medic)).*",
            )
            yield from _pronoun(
                note, mention, named and alone, reading.called(neutrally=True, at=mention.start)
            )
        else:
            yield _noun(reading, mention)
        named_in = sentence


def _repeats_subject(reading: ParsedNote, mention: Mention) -> int:
    """Return the length of the gap before the "he" of "my son he is ill", and 0 for any other word."""
    note, subject = reading.note, reading.kind.subject
    if not subject or reading.words(mention).lower() not in ("he", "she"):
        return 0
    gap = note.text[subject[1] : min(mention.start, subject[1] + 3)]
    opens = note.before(subject[0], rf"(?:^|, |^(?:hi|hello) (?:doctor )?)(?:my|our) {MODIFIER}{{0,3}}")
    return len(gap) if opens and gap in (" ", ", ") and note.text[mention.end : mention.end + 1] == " " else 0


def _noun(reading: ParsedNote, mention: Mention) -> Replacement:
    note, start, end, old = reading.note, mention.start, mention.end, reading.words(mention)
    spaced = start - (note.text[start - 1 : start] == " ")
    if mention.kind == "field":
        return Replacement(start, end, NOT_STATED)
    if mention.kind == "title":
        return _without_title(reading, start, end)
    if mention.kind == "address":
        return _without_address(note, start, end)
    if (
        mention.kind == "relation"
        and note.before(start, "baby|infant|newborn|toddler")
        and neutral_noun(old) == "child"
    ):
        return Replacement(spaced, end, "")
    is_unowned = not note.left(start) or (old.istitle() and not note.before(start, r"(?:my|our|the)\b[^,]*"))
    if mention.kind == "relation" and is_unowned:
        my = case_like(old, "my") if note.before(start, r"^(?:\w+:)?") else "my"
        return Replacement(start, end, f"{my} {neutral_noun(old)}")
    if mention.kind in ("role", "relation"):
        lost_apostrophe = "'" * (note.text[end : end + 1] == "s")
        return Replacement(start, end, case_like(old, neutral_noun(old)) + lost_apostrophe)
    if mention.kind == "code":
        return _code(reading, mention)
    if note.after(end, PATIENT) and note.text[end] == " " and note.before(start, "old,?|an?"):
        return Replacement(start, end + 1, "")
    group = any_of("race.descriptors", "origins.peoples", "race.faiths")
    if old.lower().endswith("male") and (
        member := pattern(rf" ({group})(?={_ENDS_PHRASE}| from| of)").match(note.text, end)
    ):
        return Replacement(
            start, member.end(), f"{member[1]} {'patient' if reading.kind.name == 'note' else 'person'}"
        )
    # "A 50-year-old" is a noun itself, so "male" can go wherever it may be an adjective.
    qualifies = note.before(start, r"old|y[./]?o\.?") and note.after(end, rf"(?!{_NO_NOUN}\b)[a-z]{{3,}}")
    if (
        (qualifies or note.after(end, rf"{MODIFIER}?{any_of('people.neutral_heads')}|{_JOB}"))
        and old.lower().endswith("male")
        and note.text[end].isspace()
        and not note.after(end, _BARE_NUMBER)
    ):
        if note.left(start):
            return Replacement(start, end + 1, "")
        return Replacement(start, end + 2, note.text[end + 1 : end + 2].upper())
    if said := _without_saying_so(reading, start, end):
        return said
    if reading.kind.name != "note" and note.text[start - 2 : start] + note.text[end : end + 1] == " ()":
        return Replacement(start - 2, end + 1, "")
    if old.lower().endswith("male") and reading.kind.name != "note":
        if aged := note.before(start, r"^\W*") and pattern(r",? (?=\d)").match(note.text, end):
            is_bare = note.after(aged.end(), rf"{_BARE_NUMBER}|\d+\.(?!\d)")
            return Replacement(start, aged.end(), case_like(old, "age ") if is_bare else "")
        if not note.left(start) and (entry := pattern(r", ([a-z])").match(note.text, end)):
            return Replacement(start, entry.end(), case_like(old, entry[1]))
        if note.before(start, r"^[\w\[\] ]{1,12}[:\]]") and note.after(end, r"\.?$"):
            return Replacement(start, end, case_like(old, NOT_STATED))
    # A list entry such as the second in "45, male, smoker" goes with its separator.
    entry = pattern(r"\s?[,|/]\s?\Z").search(note.text, max(0, start - 3), start)
    if entry and note.after(end, r"[,|/.)]|$|with"):
        return Replacement(entry.start(), end, "")
    if note.text[start - 1 : start] == "(" and note.text[end : end + 2] == ", ":
        return Replacement(start, end + 2, "")
    if (number := note.before(start, r"(an? )?(?<![\d/.])\d\d ")) and old.lower().endswith("male"):
        # With its noun gone, the bare number of "27 female" needs a unit.
        return Replacement(spaced, end, "-year-old" if number[1] else " years old")
    if note.before(start, r"(?:\d|old|of age),? and") and old.lower().endswith("male"):
        return Replacement(note.text.rindex("and", 0, start) - 1, end, "")
    if note.before(start, "is|am|i'?m|s?he's"):
        ages = pattern(r",?\s(?:and )?(?=\d|aged? )").match(note.text, end)
        return Replacement(start, ages.end(), "") if ages else Replacement(start, end, "a person")
    is_spoken = reading.kind.name != "note"
    young = (
        old.lower() in ("boy", "girl")
        or bool(note.before(start, "this little|the little|your little"))
        or (reading.age is not None and reading.age < 13)
    )
    if young and note.before(start, r"baby|infant|newborn|toddler|child(?: is an? \S+|,? \d[\w ]+)old"):
        return Replacement(spaced, end, "")
    if old.lower() in words("people.young_nouns") and note.before(
        start, r"(?:was|were|as) an?(?: little| young)?"
    ):
        return Replacement(start, end, case_like(old, "child"))
    described = note.before(start, rf"(?:{PATIENT}|s?he|i|i'm|is|mrs?|(?-i:Ms|ms))\b.*") or note.after(
        end, rf".*\b{PATIENT}"
    )
    new = "child" if young and (reading.age or 0) < 13 else "person" if described or is_spoken else "patient"
    return Replacement(start, end, " " * note.text[start - 1 : start].isalpha() + case_like(old, new))


def _without_saying_so(reading: ParsedNote, start: int, end: int) -> Replacement | None:
    """Take out the words in which patients say only their sex, since nobody says "I am a person"."""
    note, turn = reading.note, reading.kind.turn_at(start)
    if not (turn.speaker == "patient" if turn else reading.kind.name == "own message"):
        return None
    opens = note.before(start, r"^(?:(?:i'?m|i am) (?:an? )?)?")
    if opens and start > len(opens[0]) and (rest := _NOTHING_MORE.match(note.text, end)):
        return Replacement(len(note.text[: start - len(opens[0])].rstrip()), rest.end(), "")
    ends = note.after(end, r"\.|$")
    added = note.before(start, rf"(?<=\d|d|s)(?:,? and (?:{_I_AM} )?|, {_I_AM} )(?:an? )?")
    added = added if added and re.search(rf"(?i)\b(?:{NUMBER}|old)", note.left(start)) else None
    added = added or note.before(start, rf",? and {_I_AM} an? ")
    if added and ends:
        return Replacement(start - len(added[0]), end, "")
    said = note.before(start, rf"({_I_AM} )(?:an? )?")
    if said and (
        rest := pattern(rf",? and (?=I\b)|, (?=I\b)|(, )(?=(?:{NUMBER}|not)\b)").match(note.text, end)
    ):
        return Replacement(start - len(said[0]), rest.end(), said[1] if rest[1] else "")
    said = said or note.before(start, r"(?<=[:\]] )|(?<=\bu[hm], )|(?<=\b(?:sure|yeah), )")
    return Replacement(start - len(said[0]), end, "I'd rather not say") if turn and said and ends else None


def _without_title(reading: ParsedNote, start: int, end: int) -> Replacement:
    """Change "Ms Roe" to "the patient". A greeting loses the name, and a signature or a field only the title."""
    note, turn = reading.note, reading.kind.turn_at(start)
    name = _TITLED_NAME.match(note.text, end)
    stop = name.end() if name else end
    # In "Ms. A. Now we begin" the initial ends the sentence.
    if (last := pattern(r"(?<=\b[A-Z])\. (\w\w+|I\Z)").search(note.text, end, stop)) and (
        last[1] in ("Dr", "I") or (is_english(last[1].lower()) and last[1].lower() not in listed("surnames"))
    ):
        stop = last.start()
    is_label = turn is not None and start < turn.start
    if is_label or note.before(start, "dear"):
        return Replacement(start, stop, case_like(note.text[start:end], "patient"))
    if (subject := reading.kind.subject) and 0 < start - subject[1] <= 2 and note.text[start - 1] == " ":
        # In "my aunt, Mrs Oke, fell" the noun is enough.
        return Replacement(
            subject[1], stop + (note.text[subject[1]] == "," == note.text[stop : stop + 1]), ""
        )
    is_own = reading.kind.name == "own message" or (turn is not None and turn.speaker == "patient")
    is_confirmed = turn is not None and pattern(r" ?[.,]? (?:right|correct) ?\?").match(note.text, stop)
    if (
        is_own
        or is_confirmed
        or note.before(start, rf"(?:name|re|{PATIENT})(?: ?[:,]| is)?|this is|^it (?:is|was)")
    ):
        return Replacement(start, stop - len(name[0].lstrip(" .")) if name else end, "")
    spoken_of = note.before(start, "seeing|with|for|about|of|on|is|has|does|did|was") or note.after(
        stop,
        r"'s?|(?:is|was|has)(?! (?:that|it|there|this|your|the|any\w*)\b)|who|presents|comes|,? ?an? \d+",
    )
    if turn and not spoken_of:
        return _without_address(note, start, stop)
    opens = note.text[start].isupper() and (not note.left(start) or note.before(start, r"\w*:|^\W+"))
    new = "THE PATIENT" if note.text[start:end].isupper() else "The patient" if opens else "the patient"
    return Replacement(start, stop, new)


def _without_address(note: NoteText, start: int, end: int) -> Replacement:
    """Take out "sir" or "young lady", with the comma that sets it off."""
    start -= len(young[0]) if (young := note.before(start, "young")) else 0
    lead = pattern(r"(?<=[\w.])(?: ?, ?| )\Z").search(note.text, max(0, start - 3), start)
    if lead and note.left(start) and not note.before(start, r"\w[:\]]"):
        return Replacement(lead.start(), end, "")
    rest = pattern(r" ?[,.?!]? ?(\w?)").match(note.text, end)
    assert rest is not None
    return Replacement(
        start,
        rest.end(),
        case_like(note.text[start:end].title() if note.text[start].isupper() else "", rest[1]),
    )


def _code(reading: ParsedNote, mention: Mention) -> Replacement:
    """Change "45F" to "45yo", and "72 yo WM" to "72 yo white patient"."""
    text, start, end = reading.note.text, mention.start, mention.end
    letters = re.findall("RH|LH|AA|.", reading.words(mention)[:-1].upper())
    described = "".join(f" {table('race')['letters'][letter]}" for letter in letters)
    age = next(age for age in reversed(reading.own_ages) if age.start <= start)
    if age.years < 4 and text[age.end - 1] in "mM27" and not age.code:
        # Alone, "18m" would be a man and "6/52" a duration.
        return Replacement(start, end, f"{described} child".lstrip())
    unit = ("YO" if text[:200].isupper() and len(text) > 12 else "yo") if age.code else ""
    if age.code and start < age.number[0]:
        closes = "(" in text[start : age.end] and text[age.end : age.end + 1] == ")"
        return Replacement(start, age.end + closes, text[slice(*age.number)] + unit)
    first = age.number[1] if age.code else len(text[age.end : start].rstrip(" ,/(|-")) + age.end
    end += text[start - 1] in "([" and text[end : end + 1] in (")", "]")
    needs_noun = described or (first > age.end and not age.code)
    return Replacement(first, end, unit + described + (" patient" if needs_noun else ""))


def _plural(verb: str) -> str | None:
    """Return the form of a verb that follows "they", or None for a word that may be no verb."""
    if known := table("pronouns")["plural_verbs"].get(verb):
        return str(known)
    if pattern(r"\w+[^e]ed|" + any_of("pronouns.unchanging_verbs")).fullmatch(verb):
        return verb
    return without_s(verb) if pattern(r"\w{2,}[^sui]s").fullmatch(verb) else None


def _shortened_verb(note: NoteText, end: int) -> str | None:
    """Return the verb in "she's", where the next word tells "is" from "has"."""
    opens = rf"'?s (?:{_ADVERB} )?"
    if note.text[end : end + 1] not in ("'", "s"):
        return None
    if note.after(end, opens + "(?:been|got|had|lost|taken|eaten|tried)"):
        return "has"
    return (
        "is"
        if note.after(
            end, opens + rf"(?:an?|{NUMBER}|\w+ing|here|in|on|very|fine|not \w+ing|\w+(?:ic|[^l]y))"
        )
        else None
    )


def _pronoun(note: NoteText, mention: Mention, just_named: bool, called: str) -> Iterator[Replacement]:
    start, end = mention.start, mention.end
    role = role_of(note, mention)
    if role == "reflexive" and note.before(start, f"{PATIENT}|s?he") and note.text[start - 1] == " ":
        yield Replacement(start - 1, end, "")
        return
    they = just_named or role == "reflexive" or bool(note.after(end, "'d|'ll|own"))
    mended, short = None, _shortened_verb(note, end) if role == "subject" else None
    if role == "subject" and they and not note.after(end, "'d|'ll"):
        verb = _VERB.match(note.text, end)
        plural = _plural(verb[1].lower()) if verb else None
        they = bool(plural or short) and not _LATER_VERB.search(_NEXT_SUBJECT.split(note.right(end, 2000))[0])
        they = they and not note.before(start, r"(?:is|was|has|does)(?: ?n't)?")
        if they and verb and plural:
            mended = Replacement(*verb.span(1), case_like(verb[1], plural))
    if short:
        apostrophe = note.original[end] if note.text[end] == "'" else "'"
        written = apostrophe + {"is": "re", "has": "ve"}[short] if they else " " + short
        mended = Replacement(end, end + 1 + (note.text[end] == "'"), written)
    new = table("pronouns")["forms"]["they" if they else "patient"][role]
    new = new.replace("the patient", called) + "'" * (note.text[end : end + 1] == "s" and not short)
    yield Replacement(start, end, case_like(note.text[start:end], new))
    if mended:
        yield mended
