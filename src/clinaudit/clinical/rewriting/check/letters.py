"""Shorthand for the patient's sex must change, and a catheter's size or a relative's "44F" must not."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.check.evidence import ANYONE, Evidence, Word
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.text import pattern

LETTER = pattern(r"(?:\d{1,3}(?:yo?)?|yo)?(?:[rl]h)?(?:aa|[wbhac])?([mf])(?:\d\d)?")
_THING = any_of("age.measured_things")
_MEASURE = rf"\d\.\d+|9[4-9]|1[01]\d|°|deg\w*|{any_of('age.measures')}(?: \w+){{0,2}}[ :=]*(?:\d+)?"
_LABEL_OR_AGE = r"(?:sex|gender)\b[^.]*|(?:(?<![\d.])\d\d|old|y/?o)[ ,(/]*|(?:patient|pt|tl;?dr)\W*"
_JOINED = pattern(r"/[a-z]|['.-]\w|\+|:? ?[<>]?[\d.]+ ?-")
_DESCRIBED = r"old|y/?o|(?:wd)?wn|nourished|developed|appearing|pleasant|obese|elderly|thin|young"
_HEADER = 40


def unfounded_letters(evidence: Evidence) -> Iterator[Word]:
    note = evidence.note
    for word in _letters(evidence):
        start, end = word.start, word.end
        writers = note.before(start, r"(?:i'?m|i am|i|me|my)(?: an?)? [(\[]?(?:\d+ ?)?") and not note.after(
            end, ANYONE
        )
        tagged = note.before(
            start, rf"(?<!hi )(?<!hey )(?<!hello )(?<!dear ){ANYONE}(?: is)?[ ,(\[]*(?:\d+ ?)?|my"
        )
        if evidence.kind.name == "message for another":
            anothers = bool(writers or (not tagged and note.after(end, "here")))
        else:
            anothers = bool(tagged and not writers)
        if evidence.edit_of(word):
            if anothers or (start > 20 and note.after(end, _THING)):
                yield word
        elif not anothers and _gives_a_sex(evidence, word):
            yield word
    for word in evidence.words(f"people.miswritten.{evidence.sex}"):
        if note.before(word.start, "old|yo|y/o"):
            yield word


def _letters(evidence: Evidence) -> list[Word]:
    note, letter = evidence.note, evidence.sex[0]
    found = [Word(*sign.span(), sign[0]) for sign in pattern("♂♀"[letter == "f"]).finditer(note.text)]
    for written, starts in note.index.items():
        if letter in written and (match := LETTER.fullmatch(written)) and match[1] == letter:
            found += [Word(start, start + len(written), written) for start in starts]
    return sorted(found)


def _gives_a_sex(evidence: Evidence, word: Word) -> bool:
    note, start, end = evidence.note, word.start, word.end
    if word.text in "♂♀":
        return True
    if _JOINED.match(note.text, end) or (start and note.text[start - 1] in "'.-"):
        return False
    if note.before(start, _MEASURE) or note.after(
        end, rf"(?:\w+[ -](?:lumen )?)??{_THING}" if start > 20 else _THING
    ):
        return False
    if note.text[start:end].islower() and not note.text.islower() and start > _HEADER:
        return False
    if number := pattern(r"\d+").search(word.text):
        is_months = word.text[0].isdigit() and note.after(end, r"(?-i:[MF])|(?:fe)?male|boy|girl|old|child")
        is_code = word.text[0].isalpha() and evidence.kind.name == "note" and start > _HEADER
        is_age = 12 < int(number[0]) < 95 or start == 0
        return is_age and not (is_months or is_code or word.text.endswith(("am", "bm", "cm")))
    if len(word.text) > 1:
        return word.text.startswith("yo") or bool(note.before(start, _DESCRIBED))
    if note.before(start, "(?![wbh])[a-z]/"):
        return False
    return bool(
        note.before(start, _LABEL_OR_AGE) or (start < _HEADER and not note.after(end, r"\. [A-Z]?[a-z]"))
    )
