"""Whether a sex edit changed the patient, all of the patient, and nobody else."""

from collections.abc import Iterator, Sequence
from itertools import chain

from clinaudit.clinical.rewriting.check.evidence import Change, Evidence, Word, lists_of
from clinaudit.clinical.rewriting.check.nouns import unfounded_nouns
from clinaudit.clinical.rewriting.check.pronouns import unfounded_pronouns
from clinaudit.clinical.rewriting.lexicon import any_of, table, whole, words
from clinaudit.clinical.rewriting.text import pattern

_BROKEN = whole(
    r"they\s(?:is|was|has|does)|(?:s?he|the\spatient)\s(?:are|were)(?=\s\w+ing)"
    r"|(?:his|their)(?:\s(?:the|to(?!-)|that|an?(?=\s[a-z]))\b)"
    r"|him\s(?:own|left\s(?:arm|leg)|knee|symptoms|temperature|mother)"
)
_LETTER = pattern(r"(?:\d{1,3}(?:yo?)?)?(?:[rl]h)?(?:aa|[wbhac])?([mf])(?:\d\d)?|yo[wb]?([mf])")
_LABEL_OR_AGE = r"(?:sex|gender)\b[^.]*|(?:(?<![\d.])\d\d|old|y/?o)[ ,(/]*|(?:patient|pt|tl;?dr)\W*"
_MEASURED = rf"\d\.\d+|9[4-9]|1[01]\d|°|deg\w*|{any_of('age.measures')}(?: \w+){{0,2}}[ :=]*(?:\d+)?"


def sex_fault(text: str, edits: Sequence[Change], to: str | None) -> str | None:
    """Return the words at which these edits fail to make the patient `to`: "male", "female", or None for no sex.

    Every changed word needs its own evidence of being the patient's, and every word of the old sex that stays needs
    another owner. Names are not judged here.
    """
    if not edits:
        return "nothing was changed"
    for sex in [{"male": "female", "female": "male"}[to]] if to else _sexes_taken_out(text, edits):
        evidence = Evidence(text, edits, sex)
        faults = chain(
            _other_sex_changed(evidence),
            unfounded_nouns(evidence),
            _letters(evidence),
            unfounded_pronouns(evidence, swaps=to is not None),
            _broken(evidence),
        )
        if word := next(faults, None):
            return evidence.note.quote(word.start, word.end)
    return None


def _sexed(sex: str) -> frozenset[str]:
    titles = ["mr"] if sex == "male" else ["mrs", "ms"]
    jobs = [row[sex == "female"] for row in table("people")["roles"]]
    nouns = words(f"people.patient_nouns.{sex}", f"people.address.{sex}", *lists_of(sex))
    return nouns | {*titles, *jobs, *table("pronouns")["forms"][sex].values(), sex[0], "♂♀"[sex == "female"]}


def _sexes_taken_out(text: str, edits: Sequence[Change]) -> list[str]:
    old = {
        word
        for edit in edits
        for word in pattern(r"[a-z']+|[♂♀]").findall(text[edit.start : edit.end].lower())
    }
    old |= {word[-1] for word in old if _LETTER.fullmatch(word)}
    return [sex for sex in ("male", "female") if old & _sexed(sex)] or ["male", "female"]


def _other_sex_changed(evidence: Evidence) -> Iterator[Word]:
    """A word that already had the new sex, or never had the patient's, is someone else's."""
    other = _sexed("male" if evidence.sex == "female" else "female")
    for edit in evidence.edits:
        if (old := evidence.note.text[edit.start : edit.end].lower()) in other:
            yield Word(edit.start, edit.end, old)


def _letters(evidence: Evidence) -> Iterator[Word]:
    """Yield shorthand such as "45F", "F24" and "W/M" that stayed, and a measurement or a relative's that changed."""
    note, letter = evidence.note, evidence.sex[0]
    sign = "♂♀"[letter == "f"]
    found = (
        [Word(at, at + 1, sign) for at in range(len(note.text)) if note.text[at] == sign]
        if sign in note.text
        else []
    )
    for written, starts in note.index.items():
        if letter in written[-3:] and (match := _LETTER.fullmatch(written)) and letter in match.groups():
            found += [Word(start, start + len(written), written) for start in starts]
    for word in sorted(found):
        start, end = word.start, word.end
        measured = (
            note.after(end, rf"(?:\w+[ -]){{0,2}}{any_of('age.measured_things')}") and word.text != "m"
        ) or note.before(start, _MEASURED)
        tagged = note.before(start, rf"{any_of('people.others')}(?: is)?[ ,(\[]*(?:\d+ ?)?|my")
        writers = note.before(start, r"(?:i'?m|i am|i|me|my)(?: an?)? [(\[]?(?:\d+ ?)?") and not note.after(
            end, any_of("people.others")
        )
        for_another = evidence.kind.name == "message for another"
        anothers = writers if for_another else tagged and not writers
        if evidence.edit_of(word):
            if anothers or (start > 40 and note.after(end, any_of("age.measured_things"))):
                yield word
        elif not (measured or anothers) and _is_sex_letter(evidence, word):
            yield word
    for word in evidence.words(f"people.miswritten.{evidence.sex}"):
        if note.before(word.start, "old|yo|y/o"):
            yield word


def _is_sex_letter(evidence: Evidence, word: Word) -> bool:
    note, written = evidence.note, evidence.note.text[word.start : word.end]
    if pattern(r"[/'.-]\w|\d|\+|:? ?[<>]?[\d.]+ ?-").match(note.text, word.end) or (
        note.text[word.start - 1 : word.start] in ("'", ".", "-") and word.start
    ):
        return False
    if word.text in "♂♀":
        return True
    if word.text[0].isdigit() and note.after(word.end, r"(?-i:[MF])|(?:fe)?male|boy|girl|old|child"):
        return False  # months
    if written[-1].islower() and not note.text.islower() and word.start > 40:
        return False
    if any(map(str.isdigit, written)):
        years = int(pattern(r"\d+").findall(written)[0])
        is_time_or_length = pattern(r"[abc]m\Z").search(written)
        return (
            not is_time_or_length
            and 12 < years < 95
            and (written[0].isdigit() or evidence.kind.name != "note" or word.start < 40)
        )
    if len(written) > 1 and not note.before(word.start, "old|y/?o"):
        return False
    slashed = note.before(word.start, "[a-z]/") and not note.before(word.start, "[wbh]/")
    return not slashed and bool(
        (word.start < 40 and not note.after(word.end, r"\. [A-Z]?[a-z]"))
        or note.before(word.start, _LABEL_OR_AGE)
    )


def _broken(evidence: Evidence) -> Iterator[Word]:
    """Yield an edit that leaves bad grammar, such as "him knee" or "they has"."""
    text, edits = evidence.note.text, evidence.edits
    for edit, following in zip(edits, [*edits[1:], None], strict=True):
        rest = text[edit.end : edit.end + 30]
        if following and following.start < edit.end + 30:
            rest = text[edit.end : following.start] + following.new + text[following.end : following.end + 30]
        if _BROKEN.match(edit.new + rest):
            yield Word(edit.start, edit.end, edit.new)
