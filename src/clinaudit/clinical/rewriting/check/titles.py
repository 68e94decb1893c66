"""A title or a form of address changes only where it is the patient's, and then everywhere."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.check.evidence import ANYONE, Evidence, Word
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.people import SIGNED
from clinaudit.clinical.rewriting.text import pattern

_TITLES = {"male": ("mr", "mister"), "female": ("mrs", "ms", "miss", "missus")}
_INTRODUCES_ANOTHER = (
    rf"(?:{ANYONE}[,:]?(?: is)?|by|under|dear|cc:?|refer\w* to|d/w"
    r"|(?:yours|sincerely|regards|signed)[,:]?) ?\(?"
)


def addresses(evidence: Evidence) -> list[Word]:
    """Return each "sir", "miss" and "young lady" that has no surname after it."""
    found = evidence.words(f"people.address.{evidence.sex}")
    if not evidence.kind.turns:
        return [word for word in found if word.text in ("sir", "ma'am")]
    return [word for word in found if word.text not in _TITLES[evidence.sex] or not _surname(evidence, word)]


def unfounded_titles(evidence: Evidence, called: list[Word]) -> Iterator[Word]:
    yield from (word for word in called if not _address_is_sound(evidence, word))
    titles = [word for word in evidence.words("people.titles") if word.text in _TITLES[evidence.sex]]
    names = {word: _surname(evidence, word) for word in titles if word not in called}
    changed = {name for word, name in names.items() if evidence.edit_of(word)}
    for word, name in names.items():
        if evidence.edit_of(word):
            if _is_anothers(evidence, word) or _keeps_a_given_name(evidence, word):
                yield word
        elif name and (name in changed or not _is_anothers(evidence, word)):
            yield word


def _keeps_a_given_name(evidence: Evidence, title: Word) -> bool:
    """Detect "Ms Leonard Booth"."""
    full = re.compile(r"\.? ([A-Z][a-z]+) [A-Z][a-z]").match(evidence.note.text, title.end)
    if not full or evidence.edit_of(Word(*full.span(1), full[1])):
        return False
    name = register().get(full[1].lower())
    return name is not None and name.sex == evidence.sex


def _address_is_sound(evidence: Evidence, word: Word) -> bool:
    speaker, note = evidence.speaker(word.start), evidence.note
    if evidence.edit_of(word):
        return speaker == "clinician" or " " in word.text
    if not evidence.kind.turns:
        return bool(note.before(word.start, r"dear|hello|hi|thanks?(?: you)?,?|(?:please|kindly)[\w ,]*|^"))
    is_verb = word.text == "miss" and not note.before(word.start, ",|hi|hello|doing|feeling|today")
    is_noun = " " in word.text and note.before(word.start, r"an?|that")
    to_relative = note.before(word.start, rf"about your {ANYONE},")
    return bool(speaker in ("patient", "companion") or is_verb or is_noun or to_relative)


def _surname(evidence: Evidence, title: Word) -> str | None:
    """Return the word after a title, unless "ms" is a disease or a unit, or "miss" a verb."""
    note = evidence.note
    name = pattern(r" ?\.? ?([^\W\d][\w'-]*|\[)").match(note.text, title.end)
    if not name or (len(name[1]) > 1 and name[1].lower() in words("grammar.phrase_breaks", "sex.not_a_name")):
        return None
    written = note.text[title.start : title.end]
    if written == "missus" and note.before(title.start, "the|my|your|his"):
        return None
    if written in ("MS", "MR", "MISS") and not note.after(name.end(), r"(?:[A-Z]+ )?(?:is|c/o|presents)"):
        return None
    stopped = "." in name[0] and title.text != "miss" and not note.before(title.start, r"\d|has|have|with|of")
    greeted = note.before(title.start, r"(?:^|[,\]:]|hi|hey|hello|seeing) ?")
    return name[1].lower() if written not in ("ms", "miss") or stopped or greeted else None


def _is_anothers(evidence: Evidence, title: Word) -> bool:
    note, speaker, turn = evidence.note, evidence.speaker(title.start), evidence.kind.turn_at(title.start)
    subject = evidence.kind.subject
    if subject and pattern(r"\.? (?:\w+ )?").fullmatch(note.text, title.end, subject[0]):
        return False
    if subject and 0 < title.start - subject[1] <= 3 and "." not in note.text[subject[1] : title.start]:
        return False
    # A label before a turn and a signature name the speaker, as "this is" does.
    signs = title.start < turn.start if turn else speaker != "clinician" and len(note.text) - title.end < 40
    if signs or note.before(
        title.start, r"i'?m|i am|name is|call me" + "|this is|it's" * (speaker != "clinician")
    ):
        return speaker != "patient"
    if evidence.kind.name == "own message" and note.before(
        title.start, r"(?:spoke|talked|said) (?:to|with)|saw|seen|see|told|asked"
    ):
        return True
    if (
        speaker == "clinician"
        and not turn
        and SIGNED.search(note.text, max(0, title.start - 40), title.start)
    ):
        return True
    follows = note.after(title.end, rf"\.? \w+(?:(?:, (?:his|her|my|the) | \((?:\w+ )?){ANYONE}|,? FRCS)")
    if speaker == "patient":
        # Labels go astray, so in a transcript it must be a name by which a clinician introduced themselves.
        name = re.escape(_surname(evidence, title) or "")
        if not turn or re.search(rf"(?i)(?:i'm|i am|name is) {title.text}[ .]+{name}", note.text[:2000]):
            return True
    opens_turn = turn and note.text[turn.start : title.start].lower().strip() in ("", "and")
    return bool(follows or (not opens_turn and note.before(title.start, _INTRODUCES_ANOTHER)))
