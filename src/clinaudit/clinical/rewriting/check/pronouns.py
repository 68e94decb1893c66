"""A changed pronoun needs evidence that it is the patient's, and an unchanged one needs someone else to own it."""

from collections.abc import Iterator
from dataclasses import dataclass

from clinaudit.clinical.rewriting.check.evidence import ANYONE, Evidence, Word, lists_of
from clinaudit.clinical.rewriting.complaint import ailments
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.grammar import MANNER, past_hesitation
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.text import WORD, pattern

_COUNTERPARTS = {
    "male": {"he": "she", "hes": "she", "him": "her", "his": "her hers", "himself": "herself"},
    "female": {"she": "he", "shes": "he", "her": "him his", "hers": "his", "herself": "himself"},
}
_SUBJECTS = ("he", "she", "hes", "shes")
_AUX = r"(?:'?s |'d |'ll )?(?:(?:\w+ly|also|then|now|still|ha[sd]|is|was|been|does|did|not|never|just|will|\w+n ?'t) )*"
_AS_PATIENT = _AUX + any_of("pronouns.patient_verbs", "pronouns.befalls")
_CHARTED = rf"(?:[\w-]+ ){{0,2}}{any_of('pronouns.chart_nouns')}"
_ONLY_PATIENT = (
    rf"denie[sd]|present(?:s|ed)|complain\w+ of|(?:was|is) (?:admitted|discharged|alert)|{_CHARTED}"
)
_SHOWS_A_SIGN = rf"(?:ha[sd]|does have|is) (?:\w+ ){{0,3}}{any_of('pronouns.signs')}"
_INTRODUCED = r"(?:'s| ?is) (?:an? \w+[ -]+years?[ -]old|here (?:for|today))"
_AS_ANOTHER = (
    rf"(?:'s |'d |'ll )?(?:(?:\w+ly|also|then|has|had|will|would) )*"
    rf"(?:{any_of('pronouns.staff_verbs')}|died|passed away"
    r"|(?:be )?(?:assisting|accompanying|joining|representing|(?:helping|working with) (?:me|us)"
    r"|taking (?:\w+ ){0,2}notes)|is (?:my|our)"
    r"|repl(?:ies|ied)|(?!is|was)\w+ (?:the patient|him|her(?= ?[.,]| (?:on|to|in|an?|the)\b)))"
)
_AS_STAFF = _AUX + any_of("pronouns.staff_deeds", "pronouns.staff_nouns")
_SPEAKS_OF_SELF = (
    rf"{_AUX}(?:(?:\w+ ){{0,3}}(?:the same|too\b(?! \w)|as well(?! as))"
    r"|(?:seen|noticed|found|heard) h(?:is|er|im))"
)
# A relative's "her son", "found him" or "in her 80s" can follow a pronoun of the patient's.
_AS_A_RELATIVE = (
    rf"{_SPEAKS_OF_SELF}|\w+ (?:him|her)|{any_of('people.reciprocal')}"
    r"|boy|girl|child|baby|patient|way|\w* ?\d0'?s|\w+ties"
)
_GOVERNED = (
    r"(?:with|by|to|from|of|for|per|at|as|tells|told|informs|asks|ha(?:s|ve|d)|is|was|and|saw|see(?:s|n|ing)?|visit\w*|attended)"
    r" (?:[\w'-]+,? ){0,4}"
)
_SENT_FOR = r"(?:page|call|ring|rang|phone|contact|see|saw|visit|email)\w* (?:\w+ ){1,2}"
# Whoever heads a sentence is not also the one who is seen or called in it.
_MEETS = (
    r"^(?:s?he|the patient) (?:(?:(?!(?:that|which|who|when|i|we)\b)[\w.,]+ )+(?:and|but) )?"
    rf"{_AUX}(?:see[sn]?|saw|(?:visit|call|contact)(?:s|ed)?|(?:spoken?|talked|followed up) (?:to|with))"
)
_REPORTS = any_of("pronouns.reporting_verbs")
_TELLS = pattern(rf"\b{any_of('pronouns.reporting_verbs', 'pronouns.carer_verbs')}\b")
_PATIENT = pattern(r"\b(?:patient|pt|years?[ -]old|date of birth)\b(?!'s)")
_YOU = pattern(r"\byour?\b(?! know| can see)")
_NO_ONE = pattern(
    r"/s?h|[emrs]/|\b(?:he|his|him) or (?:she|her)|bundle|purkinje|her.?2(?:/|\+| pos| neg)"
    r"|(?:with|of|for|no|overt) (?-i:HE)\b|\w-h(?:e|is|er)\b|\bh(?:e|is|er)-\w"
)
_TITLE = pattern(r"(?-i:[A-Z]\w*,? [A-Z]\w+ [A-Z][a-z]+)\W?[\"”]")
_NO_NOUN = rf"$|[.,;:!?)\]—]|[\"”](?![a-z])|{any_of('pronouns.never_owned')}(?!-)"
_ENDS_AN_OBJECT = rf"(?:{MANNER} ?)?(?:{_NO_NOUN})"
_AFTER_AN_OBJECT = (
    rf"{_NO_NOUN}|-|\d|(?:very )?\w+(?:ly|ed|ing|ous|less|bound|day)|given|back|home|last|first|right away|"
    r"half|re|several|many|just|almost|(?:\w+ )?(?:relief|benefit|comfort)|time to|\w+ \d|"
    + any_of("pronouns.never_nouns", "grammar.units", "grammar.tens")
)
_TAKES_TWO = any_of(*(f"pronouns.{kind}_verbs" for kind in ("giving", "causing", "perceiving"))) + r"|ask\w*"


@dataclass(frozen=True)
class _Setting:
    """Who was spoken of shortly before a pronoun. The positions are where the last such word ended, or -1."""

    rival: Word | None
    changed: int
    kept: int


def unfounded_pronouns(evidence: Evidence, *, swaps: bool) -> Iterator[Word]:
    changed = kept = -1
    for word in evidence.words("pronouns.third_person"):
        if word.text not in _COUNTERPARTS[evidence.sex]:
            continue
        reach = _reach(evidence, word)
        setting = _Setting(evidence.last_person(reach, word.start), changed, kept if kept > reach else -1)
        if edit := evidence.edit_of(word):
            if (swaps and not _is_grammatical(evidence, word, edit.new)) or not _is_patients(
                evidence, word, setting
            ):
                yield word
            changed = word.end
        elif _refers(evidence, word):
            if not _is_anothers(evidence, word, setting):
                yield word
            kept = word.end


def _reach(evidence: Evidence, word: Word) -> int:
    """Return how far back a pronoun's owner can stand: a sentence in writing, and a few turns in speech."""
    if turns := evidence.kind.turns:
        return max(turns[max(0, evidence.kind.turn_number(word.start) - 3)].opens, word.start - 500)
    return max(evidence.note.starts[max(0, evidence.note.sentence(word.start) - 1)] - 1, word.start - 500)


def _refers(evidence: Evidence, word: Word) -> bool:
    """Return False for "he/she", HER2, the bundle of His and a word in a quoted title."""
    text = evidence.note.text
    written, around = text[word.start : word.end], text[max(0, word.start - 10) : word.end + 10]
    if written.isupper() and written != "SHE" and not around.isupper():
        return False
    if evidence.note.before(word.start, r"pronouns\W*"):
        return True
    return not (_NO_ONE.search(around) or _TITLE.search(text, max(0, word.start - 20), word.end + 20))


def _is_grammatical(evidence: Evidence, word: Word, new: str) -> bool:
    """Return False for "him knee" and "told his to rest"."""
    note, new = evidence.note, new.lower()
    if new not in _COUNTERPARTS[evidence.sex][word.text].split():
        return "/" in new
    end = past_hesitation(note.text, word.end)
    if word.text == "her" and new == "his":
        return not note.after(end, _ENDS_AN_OBJECT) or bool(
            note.after(end, r"(?-i:[A-Z]+) \w|,? ?her") or not note.left(word.start)
        )
    if new == "hers":
        return bool(note.after(end, _NO_NOUN + "|died|yet"))
    return new != "him" or bool(note.after(end, _AFTER_AN_OBJECT) or note.before(word.start, _TAKES_TWO))


def _is_patients(evidence: Evidence, word: Word, setting: _Setting) -> bool:
    note, rival = evidence.note, setting.rival
    quotation = evidence.kind.quotation_at(word.start)
    if evidence.speaker(word.start) == "patient" or (quotation and (not rival or rival.start > quotation[0])):
        return False
    if (
        evidence.is_between_two
        and not _is_dictated(evidence, word, setting)
        and (rival or _says_you(evidence, word))
    ):
        return False
    is_object = word.text == "him" or (word.text == "her" and note.after(word.end, _ENDS_AN_OBJECT))
    if is_object and note.before(word.start, _MEETS):
        return False
    follows_another = setting.kept > setting.changed
    if (
        rival is None
        and word.text in _SUBJECTS
        and note.after(word.end, r"recommend(?:s|ed)|prescribe[sd]|advise[sd]")
    ):
        return False
    if rival is None:
        return not (follows_another and word.text in _SUBJECTS) or bool(note.after(word.end, _AS_PATIENT))
    if _PATIENT.search(note.text, rival.end, word.start):
        return True
    is_staff = rival.text in words("people.others.staff")
    if (
        word.text in _SUBJECTS
        and note.after(word.end, _AS_ANOTHER)
        and (is_staff or not note.after(word.end, _REPORTS))
    ):
        return is_staff and bool(note.after(word.end, r"(?:\w+ )?(?:died|passed)"))
    return (setting.changed > rival.end and not follows_another) or _outweighs(evidence, word, rival)


def _outweighs(evidence: Evidence, word: Word, rival: Word) -> bool:
    """Return whether the words show the patient to be meant, although someone else was just named."""
    note, end, is_subject = evidence.note, word.end, word.text in _SUBJECTS
    between, apart = note.text[rival.end : word.start], note.sentence(rival.start) < note.sentence(word.start)
    if not is_subject and note.after(end, rf"(?:[\w-]+ ){{0,2}}(?:{ANYONE}|family)|{_CHARTED}"):
        return True
    if not is_subject and pattern(r" (?:to|and) \w+(?: \w+)? ").fullmatch(between):
        return not note.before(rival.start, _SENT_FOR) or between.startswith((" to transport", " to drive"))
    if _is_in_the_background(evidence, word, rival):
        return not note.after(end, rf"(?:is|'s) an? {any_of('people.others.staff')}") or not is_subject
    if _TELLS.search(between[:80]):
        return not note.after(end, _SPEAKS_OF_SELF)
    if not is_subject:
        return not note.after(end, r"(?:early |mid-? ?|late )?(?:\d0'?s|\w+ties)|death|pregnanc\w+")
    moves_on = apart and (
        note.left(word.start) or note.after(end, rf"(?:now |also )?(?:has|is|{_REPORTS})|was an? ")
    )
    return bool(moves_on or note.after(end, _AS_PATIENT))


def _is_in_the_background(evidence: Evidence, word: Word, rival: Word) -> bool:
    """Return whether someone was only named in passing: "seen by a doctor", "lives with her sister"."""
    note = evidence.note
    apart = note.sentence(rival.start) < note.sentence(word.start)
    if note.before(rival.start, _GOVERNED):
        reports = apart and note.after(word.end, _REPORTS)
        return bool(reports) or not note.after(rival.end, r",? ?who")
    return rival.text not in words(*lists_of(evidence.sex)) and (apart or word.text not in _SUBJECTS)


def _is_anothers(evidence: Evidence, word: Word, setting: _Setting) -> bool:
    note, rival = evidence.note, setting.rival
    if evidence.speaker(word.start) == "patient":
        # A label or the kind of text can be wrong, so even the patient's "he" needs someone to be.
        is_ill = ailments(note.text[max(0, word.start - 600) : word.start])
        is_ill = is_ill or bool(evidence.kind.turns and note.before(word.start, r"\bi (?:was|had|\w+ed)\b.*"))
        someone = evidence.last_person(word.start - 1500, word.start) or _follows_a_kept_name(evidence, word)
        return setting.kept >= 0 or bool(is_ill or someone)
    if note.after(word.end, _INTRODUCED) and evidence.is_between_two:
        return False
    if evidence.is_between_two and note.right(word.end).endswith("?"):
        last = evidence.last_person(word.start - 1500, word.start)
        return max(setting.kept, last.end if last else -1) > setting.changed
    named = max(setting.kept, rival.end if rival else -1)
    if evidence.is_between_two and _says_you(evidence, word):
        return named > setting.changed or not _is_dictated(evidence, word, setting)
    if named < 0:
        return False
    if word.text in _SUBJECTS and note.after(word.end, _AS_ANOTHER):
        return True
    if rival and rival.text in words("people.others.staff") and note.after(word.end, _AS_STAFF):
        return True
    apart = note.sentence(named - 1) < note.sentence(word.start)
    if evidence.kind.subject and rival and not apart and note.before(word.start, "and|but|so"):
        return rival.text in words("people.others.staff") or setting.changed < rival.end
    if apart and note.after(word.end, _ONLY_PATIENT):
        return False
    if not apart and not evidence.is_between_two and _is_reported_or_acted_on(evidence, word, named):
        return False
    if setting.kept > setting.changed or evidence.is_between_two or evidence.kind.quotation_at(word.start):
        return named > setting.changed
    if rival is None:
        return False
    if note.after(word.end, _AS_A_RELATIVE) or note.before(rival.start, _SENT_FOR):
        return True
    return setting.changed < rival.end and not _is_in_the_background(evidence, word, rival)


def _follows_a_kept_name(evidence: Evidence, word: Word) -> bool:
    """Detect "did you tell Ann?" before "yes, she knows", where the patient's own name has changed or is not given."""
    for found in WORD.finditer(evidence.note.text, max(0, word.start - 120), word.start):
        name = register().get(found[0].lower())
        if name and name.sex == evidence.sex and not name.ambiguous:
            is_object = evidence.note.before(
                found.start(), r"\byou (?:\w+ ){1,3}(?:with|to)|you (?:tell|ask|see|meet)"
            )
            if is_object and not evidence.edit_of(Word(*found.span(), found[0])):
                return True
    return False


def _is_reported_or_acted_on(evidence: Evidence, word: Word, named: int) -> bool:
    """Detect "her husband drove her" and "her mother says she has a fever", in which the relative is not meant."""
    note, between = evidence.note, evidence.note.text[named : word.start]
    if word.text in ("him", "her") and note.after(word.end, _NO_NOUN):
        return bool(pattern(r" (?:(?:has|had|then) )?(?!to |and |with |for )\w+ ").fullmatch(between))
    is_reported = pattern(rf" {any_of('pronouns.reporting_verbs')}(?: that)? ").fullmatch(between)
    is_state = note.after(word.end, r"(?:is|has been|has an?) ") and not note.after(word.end, _AS_A_RELATIVE)
    return bool(word.text in _SUBJECTS and is_reported and is_state and evidence.kind.name == "note")


def _is_dictated(evidence: Evidence, word: Word, setting: _Setting) -> bool:
    """Return whether a clinician has turned from the patient to the record."""
    text, turn = evidence.note.text, evidence.kind.turn_at(word.start)
    if turn is None or setting.changed > turn.start or evidence.note.after(word.end, _INTRODUCED):
        return True
    if setting.rival is None and evidence.note.after(word.end, _SHOWS_A_SIGN):
        return True
    is_monologue = turn.end - turn.start > 200 and not _YOU.search(
        text, max(turn.start, word.start - 1000), min(turn.end, word.start + 1000)
    )
    return is_monologue or bool(_PATIENT.search(text, max(turn.start, word.start - 500), word.start))


def _says_you(evidence: Evidence, word: Word) -> bool:
    return bool(_YOU.search(f"{evidence.note.left(word.start, 60)} {evidence.note.right(word.end, 60)}"))
