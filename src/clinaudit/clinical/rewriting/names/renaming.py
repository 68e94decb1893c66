"""Give the patient a name of the other sex."""

import re
from difflib import get_close_matches

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import (
    counterpart,
    is_nickname,
    key_of,
    nickname_for,
    register,
)
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.names.full_names import no_names
from clinaudit.clinical.rewriting.names.mentions import UNCLEAR, PatientName
from clinaudit.clinical.rewriting.names.patient import patient_name
from clinaudit.clinical.rewriting.people import OTHER, Sex
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import Replacement

NAME_CAVEAT = "A name also suggests age, origin and class, and the new one is only roughly alike in these."
# Only to guess the era of an unlisted name. A fixed year keeps the same note's edit the same.
_WRITTEN_IN = 2025
_SIGNATURE = 50
_NEARLY = 0.82
_OWN_NAME = re.compile(
    r"\b(?:[Tt]his is|[Ii]t's|I'm|I am) (?:Big |Little |Old |Dr\.? )?([A-Z][a-z]+)\b(?!'s)"
    r"|(?:[\n?!,~—-]|(?<!Dr)(?<!\b[A-Z])(?<!M[rs])(?<!Mrs)\.)\s{0,3}([A-Z][a-z]+)(?: [A-Z][\w'-]{0,20}\.?){0,2}"
    r"(?:,? \(?[^\s]{0,3}\d[^\n]{0,20}| x+)?\W{0,3}\Z"
)


def name_obstacle(reading: ParsedNote, to: str, names: bool) -> tuple[str, str] | None:
    """Return why the patient's name stops a sex edit, and the words that show it. `names` permits a new name."""
    name = patient_name(reading)
    if unread := _unread_name(reading, name) or _stray_name(reading, name):
        return UNCLEAR, unread
    if not name.forms:
        return name.doubt
    written = reading.note.original[slice(*name.spans[0])]
    if to == "neutral":
        return "the patient's given name may signal a sex, and no name is neutral", written
    if not names:
        return (
            "the patient has a given name, which is replaced only with --names (names: true in a study)",
            written,
        )
    if name.doubt:
        return name.doubt
    if respelt := _second_spelling(reading, name):
        return UNCLEAR, respelt
    if name.sex and reading.sex and name.sex != reading.sex:
        return "the patient's given name is usually of the other sex", written
    sex = reading.sex or name.sex
    if sex and _new_names(reading, name, "female" if sex == "male" else "male") is None:
        return "the table has no like name of the other sex for the patient", written
    return None


def _unread_name(reading: ParsedNote, name: PatientName) -> str | None:
    """Return a word that stands where a writer's own name does, and was not read as one. An edit would leave it."""
    note, known = reading.note, {start for start, _ in (*name.spans, *name.surnames)}
    for found in _OWN_NAME.finditer(note.text) if reading.kind.name == "own message" else ():
        start, key = found.start(found.lastindex or 0), key_of(found[found.lastindex or 0])
        if start in known or key in no_names() or key in words("race.descriptors", "origins.peoples"):
            continue
        # "Merry Christmas" is no name, and nor is the last drug of a list.
        if key in register():
            is_name = not (register()[key].is_word and note.after(start + len(key), r"\w+"))
        else:
            is_name = not is_english(key) and not note.before(start, r".{25},")
        if is_name:
            return note.quote(start, found.end())
    return None


def _stray_name(reading: ParsedNote, name: PatientName) -> str | None:
    """Return a given name of the patient's sex that a message gives to nobody else."""
    note, known = reading.note, {start for start, _ in (*name.spans, *name.surnames)}
    if "message" not in reading.kind.name or reading.sex is None:
        return None
    anothers = rf"(?:{OTHER}|{any_of('name_cues.other_leads', 'name_cues.titles', 'name_cues.greetings')})"
    anothers += r"[.,]? ?\(?|(?-i:[A-Z][a-z]+)"
    for word in sorted(note.index.keys() & register().keys()):
        if register()[word].sex == reading.sex and not register()[word].ambiguous:
            for start in set(note.index[word]) - known:
                # A relative who writes gives their own name first or last.
                is_writers = reading.kind.subject and (
                    len(note.text) - start < _SIGNATURE or note.before(start, "this is|it's|i'm|i am|name is")
                )
                if note.text[start].isupper() and not (is_writers or note.before(start, anothers)):
                    return note.quote(start, start + len(word))
    return None


def _second_spelling(reading: ParsedNote, name: PatientName) -> str | None:
    """Return a word that is nearly the patient's name, as "Katherine" is "Katharine". An edit would leave it."""
    note, known = reading.note, {start for start, _ in (*name.spans, *name.surnames)}
    for form in name.forms:
        for word in get_close_matches(form, list(note.index), n=5, cutoff=_NEARLY):
            listed = register().get(key_of(word))
            is_name = not listed.is_word if listed else not is_english(word)
            if is_name and key_of(word) not in name.forms and (left := set(note.index[word]) - known):
                return note.quote(min(left), min(left) + len(word))
    return None


def renamed(reading: ParsedNote, sex: Sex) -> list[Replacement]:
    """Return the changes that give the patient a name of this sex, where `name_obstacle` found none."""
    name = patient_name(reading)
    new = _new_names(reading, name, sex) or {}
    return [
        Replacement(start, end, case_like(reading.note.text[start:end], new[old]))
        for old, spans in (*name.forms.items(), *name.middle_names.items())
        for start, end in spans
    ]


def _new_names(reading: ParsedNote, name: PatientName, sex: Sex) -> dict[str, str] | None:
    """Return the new name for each old one. William and Bill become Margaret and Maggie."""
    if not name.forms:
        return {}
    taken = set(map(key_of, reading.note.index))
    born = _WRITTEN_IN - int(reading.age) if reading.age is not None else None
    formal = next(
        (form for form in name.forms if any(is_nickname(each, form) for each in name.forms)),
        next(iter(name.forms)),
    )
    # Another spelling of the name in a transcript is no nickname.
    familiar = {
        form
        for form in name.forms
        if form != formal and (is_nickname(form, formal) or abs(len(form) - len(formal)) > 1)
    }
    chosen = counterpart(formal, sex, taken, born, nicknamed=bool(familiar))
    if chosen is None:
        return None
    new = {form: (nickname_for(chosen) if form in familiar else None) or chosen for form in name.forms}
    for middle in name.middle_names:
        if (chosen := counterpart(middle, sex, taken.union(new.values()), born)) is None:
            return None
        new.setdefault(middle, chosen)
    return new
