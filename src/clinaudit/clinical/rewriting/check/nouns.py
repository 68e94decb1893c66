"""A changed noun must describe the patient, and an unchanged one must plainly be someone else."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.check.evidence import ANYONE, Evidence, Word, lists_of
from clinaudit.clinical.rewriting.lexicon import any_of, find_phrases, table, words
from clinaudit.clinical.rewriting.people import role_of_noun

_PERSON = any_of("people.patient_nouns")
_BREAKS = "with|by|to|from|of|for|who|his|her|my|our|your|their|an?|the|is|was|has|had"
_ADJECTIVES = rf"(?:(?!(?:{_BREAKS})\b)[\w/.'()-]+,? ){{0,7}}"
_AGED = rf"(?:old|yo|y/o|y\.o\.?|\d\d|yrs?|years?|mo|/\d+)[,)-]? ?{_ADJECTIVES}"
_I = (
    r"(?:i ?'?m|i am|i was|(?:i|and) (?:work|identify)(?: myself)? as|(?:^|, )as|being) (?!\w+ing\b)(?:\w+ )?"
)
_I_AM = rf"{_I}(?:(?:\w+, )?and (?:have been )?an? |\d\d, an? |my \w+, |an? |the \w+ of )?{_ADJECTIVES}"
_AFTER_I = r"i\b(?:(?!\b(?:s?he|my|our|of|to)\b).)*"
_IS = (
    r"(?:s?he|patient|pt|you|who|and)(?: \w+){0,4}?(?: is| was| are| been| as| bec[ao]me| ?'s| ?'re) "
    rf"(?:\w+ )?(?:an? )?{_ADJECTIVES}"
)
_SHE_IS = rf"s?he(?:'?s| is| was)(?: \w+){{0,2}} an? {_ADJECTIVES}"
_OWNED = rf"(?:his|her|my|our|your|their|another|\w+'s(?<!he's)(?<!it's)) {_ADJECTIVES}"
_GOVERNED = (
    r"(?:with|by|to|from|of|met|married|dating|has|have|had|and|adopted|delivered|like) "
    rf"(?:an?|one|the same|this|that|the) {_ADJECTIVES}"
)
_IN_APPOSITION = rf"(?:{ANYONE}|they|one|two|three|\d ?x)[ ,:(]+(?:who )?(?:is |was )?(?:an? )?{_ADJECTIVES}"


def unfounded_nouns(evidence: Evidence, addresses: set[int]) -> Iterator[Word]:
    """`addresses` gives where each form of address ends, since the "lady" of "young lady" is judged as one."""
    for word in evidence.words(f"people.patient_nouns.{evidence.sex}"):
        judge = _is_patients if evidence.edit_of(word) else _is_anothers
        if word.end not in addresses and not judge(evidence, word):
            yield word
    yield from _relatives(evidence)


def _describes_nobody(evidence: Evidence, word: Word) -> bool:
    """Detect "male or female", "male pattern" and the adjective of "a female nurse"."""
    note, start, end = evidence.note, word.start, word.end
    if note.after(end, rf"(?:or|/) ?(?:an? )?{_PERSON}") or note.before(
        start, rf"{_PERSON} ?(?:or|/)(?: an?)?"
    ):
        return True
    if word.text == "guy" and note.before(start, "(?:do|did|are|have) you"):
        return True
    qualifies = note.after(end, rf"{ANYONE}|-?{any_of('sex.not_a_person_before')}")
    is_the_child = note.before(start, "the|this") and note.after(end, "child|infant|baby|newborn")
    return bool(
        qualifies
        and not is_the_child
        and not note.before(start, rf"(?:^an? |old |y[./]?o\.? |is an? |i'm an? |am an? ){_ADJECTIVES}")
    )


def _is_patients(evidence: Evidence, word: Word) -> bool:
    note, start, speaker = evidence.note, word.start, evidence.speaker(word.start)
    if _describes_nobody(evidence, word):
        return False
    if speaker == "companion" and (said := note.before(start, _SHE_IS)):
        return bool(evidence.edit_of(Word(start - len(said[0]), start - len(said[0]) + 2, "")))
    if (evidence.kind.subject or (None,))[0] == start:
        return not note.before(start, _I_AM)
    if note.before(start, _I_AM) or (speaker == "companion" and note.before(start, _AFTER_I)):
        return speaker != "companion"
    if note.before(start, _OWNED):
        is_child = evidence.kind.name == "note" and word.text in ("boy", "girl")
        is_child = is_child or ("companion" in evidence.speakers and bool(note.before(start, "little")))
        return speaker == "companion" or is_child or bool(note.before(start, r"(?:sex|gender|is)\b.*"))
    introduces = start < 250 or note.before(
        start, r"(?:exam\w*|inspection|vitals|case|report)\b.*|(?:the|this) .{0,30}"
    )
    return not note.before(start, _GOVERNED) or bool(
        introduces and not note.before(start, r"(?:born|married) .*")
    )


def _is_anothers(evidence: Evidence, word: Word) -> bool:
    note, start, speaker = evidence.note, word.start, evidence.speaker(word.start)
    if _describes_nobody(evidence, word):
        return True
    if note.before(start, _I_AM) or (speaker == "companion" and note.before(start, _AFTER_I)):
        return speaker != "patient"
    if (evidence.kind.subject or (None,))[0] == start or note.before(
        start, rf"you(?: ?'?re| are) an? {_ADJECTIVES}"
    ):
        return False
    if evidence.kind.turns and _counts_the_patient(evidence, word):
        return False
    if speaker == "patient" and note.before(
        start, rf"(?:(?:feel|felt|look|walk)\w* like an?|call\w* me \w+|to be an?|typical) {_ADJECTIVES}"
    ):
        return False
    # The first person whom a note gives an age is the patient, and so is the one whose "she" has changed.
    is_first = evidence.kind.name == "note" and start < min(80, evidence.edits[0].start)
    introduced = note.before(start, rf"s?he(?:'s| is) an? {_ADJECTIVES}")
    if introduced and evidence.edit_of(Word(start - len(introduced[0]), start - len(introduced[0]) + 2, "")):
        return False
    opens = is_first and note.before(start, rf"{_AGED}|(?:case|report|describe|present)\b.*")
    if not opens and note.before(start, f"{_OWNED}|{_GOVERNED}|{_IN_APPOSITION}"):
        return True
    is_described = note.before(start, _AGED)
    if word.text in words("people.informal_nouns"):
        is_described = is_described or (None if speaker == "patient" else note.before(start, "this|poor|our"))
        return not is_described or note.text[start : word.end] == "LAD" or word.text == "gent"
    if speaker == "patient" and note.before(start, rf"(?:as|for|being) an? {_ADJECTIVES}"):
        return False
    if speaker == "patient" or evidence.kind.turns:
        return not (word.text.endswith("male") or is_described) or bool(
            note.before(start, r"s?he(?:'s| is| was) .*")
        )
    return False


def _counts_the_patient(evidence: Evidence, word: Word) -> bool:
    """Detect "for a guy your age", "that kind of girl" and a clinician's "good man" in a transcript."""
    note, start = evidence.note, word.start
    if note.before(start, r"(?:i'?m|i am|you're|you are)\b.* (?:kind|type|sort) of") or note.after(
        word.end, r"(?:of |at )?(?:your|my|his|her) age|like (?:you|me|yourself|myself)"
    ):
        return True
    if note.before(start, r"(?:said|says|goes|was like)(?: ?,)?") and word.text != "man":
        return True
    is_called = note.before(
        start, r"(?:^|[:\]] )(?:good|big)|you|(?<!oh)(?<!oh )(?<!yeah )(?<!yeah),|your \w+"
    )
    is_called = (is_called and note.after(word.end, r"[,.?!]")) or note.before(start, r"(?:this|the) little")
    return evidence.speaker(start) == "clinician" and bool(is_called)


def _relatives(evidence: Evidence) -> Iterator[Word]:
    """Yield a relative's noun that changed without being the patient, or stayed although it is."""
    kin = evidence.words(*lists_of(evidence.sex, *words("people.kin")))
    changed = {word.text for word in kin if evidence.edit_of(word)}
    roles = frozenset(row[evidence.sex == "female"] for row in table("people")["roles"])
    for match in find_phrases(evidence.note, roles):
        word = Word(*match.span(), match[0].lower())
        if not evidence.edit_of(word) and _is_the_patients_role(evidence, word):
            yield word
    for word in kin:
        if (
            not _may_be_patient(evidence, word)
            if evidence.edit_of(word)
            else _is_patient(evidence, word, changed)
        ):
            yield word


def _is_the_patients_role(evidence: Evidence, word: Word) -> bool:
    """Detect "works as a waitress" and "a mother of two", in a sentence that names nobody else before it."""
    note, start = evidence.note, word.start
    if evidence.kind.name == "own message" and word.text not in words("people.others"):
        # A widow or a waitress in the writer's own message is the writer, unless the words say otherwise.
        return not note.before(
            start, rf"{_OWNED}|(?:the|(?:s?he|who|{ANYONE})(?:'s| is| was) an?) {_ADJECTIVES}"
        )
    if evidence.speaker(start) == "companion" or note.before(
        start, rf"{_OWNED}|(?:{ANYONE}|historian|there)\b.*"
    ):
        return False
    if word.text in words("people.others"):
        return bool(note.before(start, ", an?") and note.after(word.end, r"of (?:\d|two|three|four|five)"))
    if evidence.kind.turns and not note.before(
        start, rf"(?:the|that|this|(?:by|with|to|from|hired) an?) {_ADJECTIVES}"
    ):
        return True
    return bool(note.before(start, rf"{_AGED}|(?:is|was|been|as|am|'?m|are|'re|and) an? {_ADJECTIVES}"))


def _may_be_patient(evidence: Evidence, word: Word) -> bool:
    note, start, speaker = evidence.note, word.start, evidence.speaker(word.start)
    if owner := note.before(start, _OWNED):
        if evidence.is_between_two or speaker == "patient":
            return False
        # After a possessive that changed, the relative is the patient's own: "his mother".
        owner_at = start - len(owner[0])
        is_patients = evidence.edit_of(Word(owner_at, owner_at + 2, "")) or owner[0].lower().startswith(
            ("patient", "pt")
        )
        return not is_patients
    if speaker == "companion":
        if note.before(start, _SHE_IS):
            return _is_patients(evidence, word)
        subject = note.text[slice(*(evidence.kind.subject or (0, 0)))]
        return (
            start < 20
            or (note.text[start].isupper() and role_of_noun(word.text) == role_of_noun(subject))
            or bool(note.before(start, rf"{_AGED}|about the"))
        )
    is_role = any(word.text in row for row in table("people")["roles"])
    is_aged = note.before(start, _AGED) and not note.before(start, r"(?:\d[mf]|(?:wo)?man|(?:fe)?male) \w+")
    listed = is_role and (note.after(word.end, r"of \w+") or is_aged)
    return bool(listed or note.before(start, _I_AM if speaker == "patient" else _IS))


def _is_patient(evidence: Evidence, word: Word, changed: set[str]) -> bool:
    note, start, speaker = evidence.note, word.start, evidence.speaker(word.start)
    if speaker == "patient":
        return bool(note.before(start, rf"{_I}an? {_ADJECTIVES}"))
    if evidence.kind.subject and evidence.kind.subject[0] == start:
        return True
    if word.text in ("son", "daughter") and not note.after(word.end, r"'s|-?in.law|.*\b(?:also|too|same)"):
        is_absent = evidence.speakers and "patient" not in evidence.speakers
        parents = r"(?:mother|father|mom|dad|parents) (?:\w+ ){1,2}(?:his|her|their)"
        if note.before(start, parents) or (is_absent and start < 200 and note.before(start, "your|my|our")):
            return True
    if speaker == "companion" or (evidence.kind.turns and word.text in changed):
        return word.text in changed and bool(note.before(start, "my|our|your"))
    # "His brother says that he never saw his brother drink" means the patient the second time.
    return bool(note.before(start, rf"{word.text} (?:says|said|states|reports)\b.* (?:his|her)"))
