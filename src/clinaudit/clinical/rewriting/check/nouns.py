"""A changed noun or title must describe the patient, and an unchanged one must plainly be someone else."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.check.evidence import Evidence, Word, lists_of
from clinaudit.clinical.rewriting.lexicon import any_of, table, words
from clinaudit.clinical.rewriting.text import pattern

_ANYONE = any_of("people.others") + r"\b"
_PERSON = any_of("people.patient_nouns")
_ADJECTIVES = r"(?:(?!(?:with|by|to|from|of|for|who|his|her|my|our|your|their|an?|the|is|was|has|had)\b)[\w/.'()-]+,? ){0,7}"
_AGED = rf"(?:old|yo|y/o|y\.o\.?|\d\d|yrs?|years?|mo|/\d+)[,)-]? ?{_ADJECTIVES}"
_I_AM = rf"(?:i ?'?m|i am|(?:i|and) (?:work|identify)(?: myself)? as|(?:^|, )as|being) (?!\w+ing\b)(?:\w+ )?(?:an? |the \w+ of )?{_ADJECTIVES}"
_IS = rf"(?:s?he|patient|pt|you|who|and)(?: \w+){{0,4}}?(?: is| was| are| been| as| bec[ao]me| ?'s| ?'re) (?:\w+ )?(?:an? )?{_ADJECTIVES}"
_OWNED = rf"(?:his|her|my|our|your|their|another|\w+'s(?<!he's)(?<!it's)) {_ADJECTIVES}"
_GOVERNED = rf"(?:with|by|to|from|of|met|married|dating|has|have|had|and|adopted|delivered|like) (?:an?|one|the same|this|that|the) {_ADJECTIVES}"
_TITLES = {"male": ("mr", "mister"), "female": ("mrs", "ms", "miss")}


def unfounded_nouns(evidence: Evidence) -> Iterator[Word]:
    sex = evidence.sex
    addresses = evidence.words(f"people.address.{sex}") if evidence.kind.turns else []
    called = {word.end for word in addresses if word.text not in _TITLES[sex] or not _surname(evidence, word)}
    for word in addresses:
        if word.end in called and not _address_is_sound(evidence, word):
            yield word
    for word in evidence.words(f"people.patient_nouns.{sex}"):
        if word.end not in called and not _noun_is_sound(evidence, word):
            yield word
    if not evidence.kind.turns:
        yield from (
            word
            for word in evidence.words(f"people.address.{sex}")
            if word.text in ("sir", "ma'am")
            and not evidence.note.before(word.start, r"dear|hello|hi|thanks?(?: you)?,?|^")
        )
    yield from _relatives(evidence)
    yield from _titles(evidence, called)


def _address_is_sound(evidence: Evidence, word: Word) -> bool:
    speaker, note = evidence.speaker(word.start), evidence.note
    if evidence.edit_of(word):
        return speaker == "clinician" or " " in word.text
    is_verb = word.text == "miss" and not note.before(word.start, ",|hi|hello")
    is_noun = " " in word.text and note.before(word.start, r"an?|that")
    return bool(speaker in ("patient", "companion") or is_verb or is_noun)


def _noun_is_sound(evidence: Evidence, word: Word) -> bool:
    note, start, end = evidence.note, word.start, word.end
    speaker = evidence.speaker(start)
    if note.after(end, rf"(?:or|/) ?(?:an? )?{_PERSON}") or note.before(
        start, rf"{_PERSON} ?(?:or|/)(?: an?)?"
    ):
        return not evidence.edit_of(word)
    says_i = note.before(start, _I_AM)
    qualifies = note.after(end, rf"{_ANYONE}|-?{any_of('sex.not_a_person_before')}") and not note.before(
        start, rf"(?:^an? |old |is an? ){_ADJECTIVES}"
    )
    owned, governed = note.before(start, _OWNED), note.before(start, _GOVERNED)
    if evidence.edit_of(word):
        if says_i or note.before(start, r"i\b(?:(?!\b(?:s?he|my|our|of|to)\b).)*") and speaker == "companion":
            return speaker != "companion"
        if owned:
            return (
                speaker == "companion"
                or (evidence.kind.name == "note" and word.text in ("boy", "girl"))
                or bool(note.before(start, r"(?:sex|gender)\b.*|is .*"))
            )
        introduces = start < 250 or note.before(start, r"(?:exam\w*|case|report)\b.*|(?:the|this) .{0,30}")
        return not qualifies and (
            not governed or (bool(introduces) and not note.before(start, r"(?:born|married) .*"))
        )
    if says_i or (speaker == "companion" and note.before(start, r"i\b(?:(?!\b(?:s?he|my|our|of|to)\b).)*")):
        return speaker != "patient"
    if (
        qualifies
        or owned
        or governed
        or note.before(
            start,
            rf"(?:{_ANYONE}|they|one|two|three|\d ?x)[ ,:(]+(?:who )?(?:is |was )?(?:an? )?{_ADJECTIVES}",
        )
    ):
        return True
    described = note.before(start, _AGED)
    if word.text in words("people.informal_nouns"):
        return not described or note.text[start:end] == "LAD" or word.text == "gent"
    if speaker == "patient" or evidence.kind.turns:
        return (not word.text.endswith("male") and not described) or bool(
            note.before(start, r"s?he(?:'s| is| was) .*")
        )
    return False


def _relatives(evidence: Evidence) -> Iterator[Word]:
    """Yield a relative's noun that changed without being the patient, or stayed although it is."""
    note, column = evidence.note, evidence.sex == "female"
    jobs = frozenset(row[column] for row in table("people")["roles"])
    kin = evidence.words(*lists_of(evidence.sex, *words("people.kin")))
    changed = {word.text for word in kin if evidence.edit_of(word)}
    for word in kin:
        start, speaker = word.start, evidence.speaker(word.start)
        possessive = note.before(start, _OWNED)
        is_self = (
            not possessive
            and speaker == "patient"
            and note.before(start, _I_AM.replace(r"(?:an? |the \w+ of )?", "an? "))
        )
        is_said = not possessive and speaker == "clinician" and note.before(start, _IS)
        spoken_for = possessive and (
            speaker == "companion" or (evidence.kind.turns and not evidence.is_between_two)
        )
        if evidence.edit_of(word):
            listed = (
                not possessive
                and word.text in jobs
                and (note.after(word.end, r"of \w+") or note.before(start, _AGED))
            )
            heads = speaker == "companion" and start < 20
            mirrored = (
                possessive
                and speaker == "clinician"
                and not evidence.edit_of(Word(start - 3, start - 1, ""))
                and not evidence.is_between_two
            )
            if not (is_self or is_said or listed or spoken_for or heads or mirrored):
                yield word
        elif is_self or (spoken_for and word.text in changed and note.before(start, "my|our")):
            yield word
        elif (
            possessive
            and possessive[0][:3].lower() in ("his", "her")
            and note.before(start, rf"{word.text} (?:says|said|states|reports)\b.*")
        ):
            # "His brother says that he never saw his brother drink" means the patient the second time.
            yield word


def _surname(evidence: Evidence, title: Word) -> str | None:
    """Return the word after a title, unless "ms" is a disease or a unit, or "miss" a verb."""
    note = evidence.note
    name = pattern(r" ?\.? ?([^\W\d][\w'-]*|\[)").match(note.text, title.end)
    if not name or (len(name[1]) > 1 and name[1].lower() in words("grammar.phrase_breaks", "sex.not_a_name")):
        return None
    written = note.text[title.start : title.end]
    if (
        written.isupper()
        and written != "MRS"
        and not note.after(name.end(), r"(?:[A-Z]+ )?(?:is|c/o|presents)|,")
    ):
        return None
    stopped = "." in name[0] and title.text != "miss" and not note.before(title.start, r"\d|has|have|with|of")
    greeted = note.before(title.start, r"(?:^|[,\]:]|hi|hey|hello|seeing) ?")
    is_title = not written.islower() or title.text in ("mr", "mrs", "mister") or stopped or greeted
    return name[1].lower() if is_title else None


def _titles(evidence: Evidence, called: set[int]) -> Iterator[Word]:
    note = evidence.note
    titles = [
        word
        for word in evidence.words("people.titles")
        if word.text in _TITLES[evidence.sex] and word.end not in called
    ]
    changed = {_surname(evidence, word) for word in titles if evidence.edit_of(word)}
    for word in titles:
        name, speaker = _surname(evidence, word), evidence.speaker(word.start)
        turn = evidence.kind.turn_at(word.start)
        is_own = (
            note.before(word.start, r"i'?m|i am|this is|name is|call me")
            or (speaker != "clinician" and not turn and len(note.text) - word.end < 40)
            or (turn and word.start < turn.start)
        )
        introduced = note.before(
            word.start,
            rf"(?:{_ANYONE}[,:]?(?: is)?|by|under|dear|cc:?|refer\w* to|d/w|(?:yours|sincerely|regards|signed)[,:]?) ?\(?",
        )
        anothers = not is_own if speaker == "patient" else (speaker == "companion" and is_own) or introduced
        if evidence.edit_of(word):
            if anothers:
                yield word
        elif name and (
            name in changed
            or not (
                anothers
                or (is_own and speaker != "patient")
                or note.after(word.end, rf"\.? \w+(?:, | \()(?:\w+ ){{0,2}}(?:{_ANYONE}|FRCS)")
            )
        ):
            yield word
