"""A changed pronoun needs evidence that it is the patient's, and an unchanged one needs someone else to own it."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.check.evidence import Evidence, Word, lists_of
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.text import pattern

_FORMS = {
    "male": {"he": "she", "hes": "she", "him": "her", "his": "her hers", "himself": "herself"},
    "female": {"she": "he", "shes": "he", "her": "him his", "hers": "his", "herself": "himself"},
}
_ANYONE = any_of("people.others") + r"\b"
_AUX = r"(?:'?s |'d |'ll )?(?:(?:\w+ly|also|then|now|still|has|had|is|was|been|does|did|not|never|just|will|would|\w+n ?'t) )*"
_AS_PATIENT = rf"{_AUX}(?:{any_of('pronouns.patient_verbs', 'pronouns.befalls')})"
_ONLY_PATIENT = (
    r"(?:denies|denied|present(?:s|ed)|complain(?:s|ed) of|(?:was|is) (?:admitted|discharged|alert|afebrile))"
)
_AS_ANOTHER = (
    rf"(?:'s |'d |'ll )?(?:(?:\w+ly|also|then|has|had|will|would) )*(?:{any_of('pronouns.staff_verbs')}"
    r"|died|passed away|repl(?:ies|ied)|(?!is|was)\w+ (?:the patient|him|her(?= ?[.,]| (?:on|to|in|a|an|the)\b)))"
)
_CHARTED = rf"(?:[\w-]+ ){{0,2}}{any_of('pronouns.chart_nouns')}"
_TELLS = pattern(rf"\b{any_of('pronouns.reporting_verbs', 'pronouns.carer_verbs')}\b")
_PATIENT = pattern(r"\b(?:patient|pt|years?[ -]old)\b(?!'s)")
_YOU = pattern(r"\byour?\b(?! know)")
_NO_ONE = pattern(
    r"/s?h|[emrs]/|\b(?:he|his|him) or (?:she|her)|bundle|purkinje|her.?2(?:/|\+| pos| neg)|(?:with|of|for|no|overt) (?-i:HE)\b"
)


def unfounded_pronouns(evidence: Evidence, *, swaps: bool) -> Iterator[Word]:
    forms = _FORMS[evidence.sex]
    last_changed = last_kept = -1
    for word in evidence.words("pronouns.third_person"):
        if word.text not in forms:
            continue
        reach = _reach(evidence, word)
        rivals = evidence.people_before(word.start, reach)
        if edit := evidence.edit_of(word):
            misspelt = swaps and "/" not in edit.new and edit.new.lower() not in forms[word.text].split()
            if misspelt or not _is_patients(
                evidence, word, rivals, last_changed, last_kept > max(reach, last_changed)
            ):
                yield word
            last_changed = word.end
        elif _refers(evidence, word):
            named = max([last_kept, *(rival.end for rival in rivals[:1])])
            if not _is_anothers(evidence, word, named if named > reach else None, last_changed):
                yield word
            last_kept = word.end


def _reach(evidence: Evidence, word: Word) -> int:
    """Return how far back a pronoun's owner can stand: a sentence in writing, and a few turns in speech."""
    if turns := evidence.kind.turns:
        return max(turns[max(0, evidence.kind.turn_number(word.start) - 3)].opens, word.start - 500)
    return max(evidence.note.starts[max(0, evidence.note.sentence(word.start) - 1)], word.start - 500) - 1


def _refers(evidence: Evidence, word: Word) -> bool:
    """Return False for "he/she", HER2, the bundle of His and a word in a quoted title."""
    text = evidence.note.text
    written, around = text[word.start : word.end], text[max(0, word.start - 10) : word.end + 10]
    if written.isupper() and written != "SHE" and not around.isupper():
        return False
    titled = pattern(r"(?-i:[A-Z]\w*,? [A-Z]\w+ [A-Z][a-z]+)\W?[\"”]").search(
        text, max(0, word.start - 20), word.end + 20
    )
    return not (
        titled
        or _NO_ONE.search(around)
        or text[word.start - 1 : word.start] == "-"
        or text[word.end : word.end + 1] == "-"
    )


def _is_patients(
    evidence: Evidence, word: Word, rivals: list[Word], last_changed: int, follows_kept: bool
) -> bool:
    note, start, end = evidence.note, word.start, word.end
    if evidence.speaker(start) == "patient":
        return False
    quotation = evidence.kind.quotation_at(start)
    if quotation and (not rivals or rivals[0].start > quotation[0]):
        return False
    if evidence.is_between_two:
        turn = evidence.kind.turn_at(start)
        opens = turn.start if turn else 0
        dictated = last_changed > opens or _PATIENT.search(note.text, max(opens, start - 500), start)
        if not dictated and (rivals or _YOU.search(note.left(start, 60) + " " + note.right(end, 60))):
            return False
    if not rivals:
        return (
            not follows_kept
            or bool(note.after(end, rf"{_AS_PATIENT}|{_CHARTED}|{_ANYONE}"))
            or word.text in ("him", "her", "his")
        )
    rival, is_subject = rivals[0], word.text in ("he", "she", "hes", "shes")
    between = note.text[rival.end : start]
    apart = note.sentence(rival.start) < note.sentence(start)
    if is_subject and note.after(end, _AS_ANOTHER):
        return bool(_PATIENT.search(between)) or (
            apart and rival.text in words("people.others.staff") and bool(note.after(end, "died|passed"))
        )
    if _PATIENT.search(between) or (last_changed > rival.end and not follows_kept):
        return True
    if not is_subject and note.after(end, rf"(?:[\w-]+ ){{0,2}}(?:{_ANYONE}|family)|{_CHARTED}"):
        return True
    # "You page the registrar to let him know": the one who is called is the one who is told.
    if not is_subject and not apart and pattern(r" (?:to|and) \w+(?: \w+)? \Z").match(between):
        return not note.before(
            rival.start, r"(?:page|call|ring|rang|phone|contact|see|saw|visit|email)\w* (?:\w+ ){1,2}"
        )
    is_object = note.before(
        rival.start,
        r"(?:with|by|to|from|of|for|per|at|tells|told|informs|asks|has|have|had|as|is|was|and|saw|sees|see|visit\w*|attended) (?:[\w'-]+,? ){0,4}",
    )
    has_sex = rival.text in words(*lists_of(evidence.sex))
    if (is_object and not pattern(r",? who\b").match(between)) or (not has_sex and (apart or not is_subject)):
        return True
    if _TELLS.search(between[:80]):
        return not note.after(
            end,
            rf"{_AUX}(?:\w+ ){{0,3}}(?:the same|too\b(?! \w)|as well(?! as))|{_AUX}(?:seen|noticed|found|heard) (?:his|her|him)",
        )
    if not is_subject:
        return not note.after(end, r"(?:early |mid-? ?|late )?(?:\d0'?s|\w+ties)|death|pregnanc\w+")
    return bool(
        note.after(end, _AS_PATIENT)
        or (apart and note.after(end, r"(?:now |also )?(?:has|is)|was an? "))
        or (apart and note.left(start))
    )


def _is_anothers(evidence: Evidence, word: Word, named: int | None, last_changed: int) -> bool:
    """`named` is where someone else was last referred to, if that was near enough."""
    note, start, end = evidence.note, word.start, word.end
    if evidence.speaker(start) == "patient":
        return True
    if named is None:
        return False
    apart = note.sentence(named - 1) < note.sentence(start)
    if evidence.is_between_two:
        return not (apart and note.after(end, f"{_ONLY_PATIENT}|{_CHARTED}") and last_changed > named)
    if word.text in ("he", "she") and note.after(end, _AS_ANOTHER):
        return True
    # Once the text has turned back to the patient, a pronoun needs its own sign of being someone else's.
    turned = last_changed > named and note.sentence(last_changed - 1) == note.sentence(start) and apart
    return not (turned or (apart and note.after(end, f"{_ONLY_PATIENT}|{_CHARTED}")))
