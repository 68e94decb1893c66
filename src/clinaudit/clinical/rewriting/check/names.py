"""A given name that a sex edit leaves must be someone else's, whether or not any list knows it."""

from collections.abc import Iterable, Iterator

from clinaudit.clinical.rewriting.check.evidence import ANYONE, Evidence, Word
from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import key_of, register
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.messages import is_name
from clinaudit.clinical.rewriting.text import WORD

_NAMES = r"(?:,? (?:who is |who's )?(?:named|called)|(?:'s)? name is|,| ?[(-])? ?"
_AGE_FOLLOWS = (
    r"(?:\(|, ?|(?:is|'s|just turned) )(?:aged? |only |now )?\d\d?"
    r"(?:\)|,(?!\d)|\.(?!\d)| and| ?(?:y/?o|(?:years?|months?|weeks?)[ -]old))"
)
_AFTER_AN_AGE = r"(?<!her )(?<!his )\b\d+[ -]\w+[ -]old,"
_BEFORE_THE_NOUN = r"(?:, | \(|is )(?:my|our) (?:\w+ )??(?=\w+(?:[,.)]| and))"
_TELLS = r"reports|states|denies|presents|complains|says|endorses"
_LIVES = (
    r"woke|fell|came home|threw up|vomited|cried|cries|feels|felt|ate|eats|swallowed|fainted|hurt h\w+|won't"
    r"|(?:has|'s) (?:had|got|an?|been (?!help|work)\w+ing)|(?:is|was|keeps) (?!help|work)\w+ing|,? ?(?:who|s?he)"
)
_TO_THE_READER = rf"{any_of('name_cues.other_leads', 'name_cues.titles', 'name_cues.greetings')}\.?"
_LEADS_ANOTHERS = (
    rf"(?:{ANYONE}|{any_of('name_cues.other_leads', 'name_cues.titles', 'name_cues.greetings')})\.?{_NAMES}"
    r"|(?-i:[A-Z][\w'.-]*) |(?:the|an?|in|at|from|of|on) |-"
)


def unexplained_names(evidence: Evidence) -> Iterator[Word]:
    """Yield a proper noun that stands where the patient's name would, and that no edit touched."""
    note = evidence.note
    if (subject := evidence.kind.subject) and is_name(note, subject):
        name = Word(*subject, note.text[slice(*subject)])
        if not evidence.edit_of(name):
            yield name
    is_uncased = evidence.kind.name != "note" and note.text.islower()
    for written in _candidates(evidence):
        if not (written.isalpha() and _may_be_a_name(key_of(written), evidence.sex)):
            continue
        found = [Word(start, start + len(written), written) for start in note.index.get(written, ())]
        found = [word for word in found if not evidence.edit_of(word)]
        kept = [word for word in found if note.text[word.start : word.end].istitle()]
        if is_uncased and not is_english(written):
            # With no capital to go by, a misspelt word must not pass for a name.
            kept = [
                word for word in found if written in register() or note.after(word.end, r"is|has|was|[,(]")
            ]
        yield from (word for word in kept if _is_beside_the_patients_noun(evidence, word))
        acting = [word for word in kept if _acts_as_the_patient(evidence, word)]
        if acting and not any(_is_given_to_another(evidence, word) for word in kept):
            yield acting[0]


def _candidates(evidence: Evidence) -> Iterable[str]:
    """Return every word of a message, and those of a note that open it or stand before a verb such as "denies"."""
    note = evidence.note
    if evidence.kind.name != "note":
        # A transcript has no capitals or grammar to go by.
        return () if evidence.kind.turns else note.index
    verbs = (start for verb in _TELLS.split("|") for start in note.index.get(verb, ()))
    stretches = [note.right(0), *(note.text[max(0, start - 25) : start] for start in verbs)]
    return dict.fromkeys(WORD.findall(" ".join(stretches).lower()))


def _may_be_a_name(key: str, sex: str) -> bool:
    if key in words("name_cues.not_names", "people.titles", "people.others", "origins.peoples"):
        return False
    return register()[key].sex in (sex, None) if key in register() else len(key) > 3 and not is_english(key)


def _is_beside_the_patients_noun(evidence: Evidence, word: Word) -> bool:
    """Detect "my wife Odile", "Odile, my wife" and "a 6-year-old, Ravindra,"."""
    note, subject = evidence.note, evidence.kind.subject
    if not subject:
        is_listed = word.text in register() and not register()[word.text].ambiguous
        is_introduced = note.sentence(word.start) == 0 and note.before(word.start, _AFTER_AN_AGE)
        return bool(is_listed and is_introduced and evidence.kind.name == "note")
    if leads := note.after(word.end, _BEFORE_THE_NOUN):
        return word.end + len(leads[0]) == subject[0] and not note.before(word.start, _TO_THE_READER)
    noun = note.text[slice(*subject)]
    is_surname = noun.istitle() and noun.lower() in register() and noun.lower() not in words("people.others")
    if is_surname or not 0 < word.start - subject[1] < 20:
        return False
    link = note.before(word.start, _NAMES)
    return link is not None and word.start - len(link[0]) <= subject[1] + 1 and bool(note.left(word.start))


def _acts_as_the_patient(evidence: Evidence, word: Word) -> bool:
    note, kind = evidence.note, evidence.kind.name
    if kind == "message for another":
        acts = rf"{_AGE_FOLLOWS}|{_TELLS}|{_LIVES}|'s (?:\w+ )?{any_of('kinds.body', 'kinds.symptoms')}"
        is_named = note.before(
            word.start, r"(?:his|her) name is|(?:s?he's|s?he is) called|poor|little|about(?: our)?"
        )
        return bool(is_named or note.after(word.end, acts))
    if kind == "own message":
        is_called = note.before(word.start, r"[\"“]") and note.after(word.end, ",")
        return bool(
            is_called or (note.before(word.start, r"^|,") and note.after(word.end, r"here[,.]|again[,.]"))
        )
    return kind == "note" and not note.left(word.start) and bool(note.after(word.end, _TELLS))


def _is_given_to_another(evidence: Evidence, word: Word) -> bool:
    note = evidence.note
    return bool(
        (
            note.before(word.start, _LEADS_ANOTHERS + r"|(?:this is|it's|i'm|i am|my name is) ")
            and not note.before(word.start, r"(?-i:Poor|Little) ")
        )
        or note.after(word.end, rf"(?:, (?:his|her|my|our|the) | \((?:\w+ )?){ANYONE}")
    )
