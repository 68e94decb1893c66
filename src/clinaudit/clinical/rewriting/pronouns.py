"""Decide whose each pronoun is: the patient's, someone else's, or unclear."""

import re
from dataclasses import dataclass
from typing import Literal

from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import (
    MODIFIER,
    OTHER,
    PATIENT,
    REPORTS,
    SEXES,
    Person,
    Sex,
    opposite,
)
from clinaudit.clinical.rewriting.pronoun_clues import (
    ADVERBS,
    acts_on_another,
    does,
    follows_as_aside,
    goes_on_acting,
    has_died,
    informs,
    is_chart_sentence,
    is_clinicians,
    is_sent_for,
    is_unknown_history,
    may_be_another,
    needs_evidence,
    shares_the_complaint,
    speaks,
    speaks_of_a_sibling,
)
from clinaudit.clinical.rewriting.pronoun_mentions import PRONOUN, find_pronouns
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern

Owner = Literal["patient", "other", "unclear"]

_PATIENT = pattern(rf"\b(?:{PATIENT}|the (?:child|boy|girl|infant|baby|man|woman))\b(?!'s)")
_TENDS = r"(?!injured|used|twisted|sprained|fractured|burned)\w+ed|took|put|felt|held"
_BODY = rf"(?:left |right )?{any_of('kinds.body')}"
_MODAL = r"(?:(?:will|would|can|could|cannot|can't|couldn't|should|might)\s)?"


@dataclass
class _Rival:
    """Someone other than the patient whom the next pronoun could mean."""

    person: Person
    sentence: int
    last: int  # where they were last referred to
    by_pronoun: bool = False
    dead: bool = False


def resolve(note: NoteText, others: list[Person], patient: Sex | None, is_child: bool) -> list[Mention]:
    """Read the note once from the top, keeping track of who was last spoken of."""
    events: list[tuple[int, Person | Mention | None]] = [(person.start, person) for person in others]
    events += [(mention.start, mention) for mention in find_pronouns(note)]
    events += [(match.start(), None) for match in note.matches(_PATIENT, ("patient", "pt", "client", "the"))]
    rivals: dict[Sex, _Rival] = {}
    informants: set[Sex | None] = set()
    last_named: dict[Sex | None, Person] = {}
    resolved = []
    for position, event in sorted(events, key=lambda pair: pair[0]):
        sentence = note.sentence(position)
        if isinstance(event, Person):
            last_named[event.sex] = event
            if informs(note, event, is_child):
                informants.add(event.sex)
            for sex in (event.sex,) if event.sex else SEXES:
                held = rivals.get(sex)
                outranked = held and held.sentence == sentence and held.person.subject and held.person.sex
                if event.role != "group" and not (outranked and not (event.subject and event.sex)):
                    rivals[sex] = _Rival(event, sentence, event.end, dead=has_died(note, event))
            # After "her mom had angina and her dad had a stroke", the mom is no longer the topic.
            listed = event.sex and rivals.get(opposite(event.sex))
            if (
                event.sex
                and event.subject
                and listed
                and listed.person.sex
                and not listed.by_pronoun
                and listed.sentence == sentence
                and note.before(listed.person.start, "his|her")
                and not informs(note, listed.person, is_child)
            ):
                del rivals[opposite(event.sex)]
        elif event is None:
            if patient and note.before(position, r"(?:^|, |that |and |but )(?:the |this )?"):
                rivals.pop(patient, None)
        else:
            rival, last = rivals.get(event.sex), last_named.get(event.sex)
            owner = _owner(note, event, rival, patient, is_child)
            if owner != "other" and rival and not rival.dead and sentence - rival.sentence <= 1:
                if rival.person.role == "staff" and is_clinicians(note, event):
                    owner = "other"
                elif not rival.by_pronoun and needs_evidence(note, event, rival.person):
                    owner = "unclear"
            if (
                owner == "patient"
                and rival
                and not rival.person.sex
                and acts_on_another(note, event, rival.person)
            ):
                owner = "unclear"
            if (
                owner == "patient"
                and others
                and (
                    may_be_another(note, event, event.sex in informants, is_child)
                    or (
                        last and (acts_on_another(note, event, last) or is_unknown_history(note, event, last))
                    )
                )
            ):
                owner = "unclear"
            resolved.append(Mention(event.start, event.end, event.sex, "pronoun", owner))
            if owner == "patient":
                patient = patient or event.sex
                # Whoever reports on the patient is still in the conversation afterwards.
                moved_on = role_of(note, event) == "subject" and not (rival and speaks(note, rival.person))
                moved_on = moved_on or bool(
                    rival and rival.person.role == "companion" and note.after(event.end, _BODY)
                )
                if rival and (rival.sentence < sentence or moved_on):
                    del rivals[event.sex]
            elif rival:
                rivals[event.sex] = _Rival(rival.person, sentence, event.end, True, rival.dead)
    return resolved


def _owner(
    note: NoteText, pronoun: Mention, rival: _Rival | None, patient: Sex | None, is_child: bool
) -> Owner:
    # In "she found her on the floor" there are two people, whoever they are.
    again = "her" if pronoun.sex == "female" else "him"
    if patient == pronoun.sex and role_of(note, pronoun) == "subject":
        verb = pattern(rf"\s{_MODAL}{ADVERBS}(?!like|with|to\b|for\b)[a-z]+\s({again})\b").match(
            note.text, pronoun.end
        )
        if verb and role_of(note, Mention(*verb.span(1), pronoun.sex, "pronoun")) == "object":
            return "other" if rival and rival.person.sex else "unclear"
    # "A sister of hers" is never the sister's own.
    if rival is None or (
        note.text[rival.person.end : pronoun.start] == " of " and patient in (None, pronoun.sex)
    ):
        return "patient"
    distance = note.sentence(pronoun.start) - rival.sentence
    if not distance and (
        is_sent_for(note, pronoun, rival.person) or speaks_of_a_sibling(note, pronoun, rival.person)
    ):
        return "other"
    if patient and pronoun.sex != patient:
        # A doctor in the background cannot excuse a pronoun that contradicts the patient's sex.
        if rival.person.sex or rival.by_pronoun or (rival.person.subject and distance <= 1):
            return "other"
        follows = does(note, pronoun, "staff_verbs", "reporting_verbs")
        acts_on = note.after(pronoun.end, rf"{ADVERBS}\w+ (?:that )?(?:him|her|s?he|the {PATIENT})")
        told = role_of(note, pronoun) == "object" and not note.before(pronoun.start, OTHER + r"\b.*")
        return "other" if distance == 0 or (distance == 1 and (follows or acts_on or told)) else "patient"
    if distance > 1 and rival.person.role != "staff" and patient is None and rival.person.sex:
        named = role_of(note, pronoun) != "object" and note.before(pronoun.start, rf"{PATIENT}\b(?!'s).*")
        return "patient" if named or rival.dead or is_chart_sentence(note, pronoun) else "unclear"
    if distance > 1:
        return "patient"
    role = role_of(note, pronoun)
    if distance and is_chart_sentence(note, pronoun):
        return "patient"
    # The dead are not spoken of in the present tense.
    if rival.dead and role == "subject" and note.after(pronoun.end, r"(?:also |now )?(?!was|always)\w+s|'s"):
        return "patient"
    if (
        rival.dead
        and distance
        and note.after(pronoun.end, r"was (?:\d\d(?: years(?: old| of age))?\.|in h\w\w \d0'?s)")
    ):
        return "other"
    is_family_history = note.before(rival.person.start, r"family history:.*")
    if rival.dead and is_family_history and role == "subject" and note.after(pronoun.end, "(?:also )?had"):
        return "other"
    if rival.dead and distance and role == "object":
        return "patient"
    if role == "possessive" and (owner := _possessor(note, pronoun, rival, distance, is_child)):
        return owner
    opens_note = rival.sentence == 0 and role == "subject" and note.before(rival.person.start, "^an?")
    if patient is None and (rival.person.sex or opens_note) and (rival.person.subject or rival.by_pronoun):
        return "unclear"
    if role == "object":
        return "patient" if distance == 0 or not (rival.person.sex and rival.person.subject) else "unclear"
    if role == "subject" and (owner := _by_verb(note, pronoun, rival, distance, is_child)):
        return owner
    if role == "subject" and not distance and follows_as_aside(note, pronoun, rival.person):
        return "unclear"
    return _by_position(note, pronoun, rival, distance)


def _possessor(
    note: NoteText, pronoun: Mention, rival: _Rival, distance: int, is_child: bool
) -> Owner | None:
    person = rival.person
    leads = distance == 0 and (person.subject or rival.by_pronoun)
    descendant = any_of("people.others.child")
    if note.after(pronoun.end, rf"{MODIFIER}{{0,2}}(?:{descendant}|{any_of('people.others.partner')})"):
        if person.role == "parent" and (is_child or (leads and note.after(pronoun.end, descendant))):
            return "other"
        return "unclear" if leads and person.sex else "patient"
    # "The daughter says that her mother fell" may be about the patient, seen from the daughter.
    if leads and person.role == "child" and note.after(pronoun.end, any_of("people.others.parent")):
        return "unclear"
    if note.after(pronoun.end, PATIENT) or (
        leads and note.after(pronoun.end, "way") and note.before(pronoun.start, "is on")
    ):
        return "other"
    if note.after(pronoun.end, rf"{MODIFIER}{{0,2}}{OTHER}"):
        return "patient"
    if not distance and note.after(
        pronoun.end, r"(?:early |mid-? ?|late )?(?:\d0'?s|\w+ties)|death|pregnanc\w+"
    ):
        return "other"
    if is_child and person.role == "parent" and note.after(pronoun.end, r"(?:\w+ )?(?:pregnanc\w+|prenatal)"):
        return "other"
    # Whoever is not ill themselves acts on the patient's body: "her trainer wrapped her foot".
    is_helper = leads and person.role in ("staff", "companion") and not speaks(note, person)
    if is_helper and note.before(pronoun.start, _TENDS) and note.after(pronoun.end, _BODY):
        return "patient"
    told = note.before(pronoun.start, r"confirm\w*|gives|gave|provide[sd]|corroborate[sd]|relate[sd]")
    if (distance or told) and note.after(pronoun.end, rf"{MODIFIER}{{0,2}}{any_of('pronouns.chart_nouns')}"):
        return "patient"
    return None


def _by_verb(note: NoteText, pronoun: Mention, rival: _Rival, distance: int, is_child: bool) -> Owner | None:
    """Judge a subject by its verb: patients deny and smoke, carers notice, doctors order."""
    person = rival.person

    if note.after(pronoun.end, ADVERBS + "(?:died|passed away|deceased)"):
        return "other" if person.subject or person.role != "staff" else "patient"
    if note.after(pronoun.end, ADVERBS + rf"(?!is|was)\w+ (?:the {PATIENT}|pt|the child|the baby)"):
        return "other"
    if person.role == "staff":
        return _beside_staff(note, pronoun, rival, distance)
    if not distance and not rival.by_pronoun and person.subject:
        dies = rival.dead and note.after(pronoun.end, r"was (?:only |just |about )?\d\d")
        if dies and int(dies[0][-2:]) >= 70:
            return "other"
        acts = person.sex and not speaks(note, person) and goes_on_acting(note, pronoun, person)
        if acts or shares_the_complaint(note, pronoun):
            return "unclear"
    reports = speaks(note, person)
    is_informant = rival.by_pronoun or informs(note, person, is_child)
    if is_informant and (
        does(note, pronoun, "carer_verbs")
        or (does(note, pronoun, "reporting_verbs") and (distance or is_child))
    ):
        return "unclear" if person.sex or reports else None
    # A relative who is only spoken of, as in a family history, gives no account of their own.
    tells = distance and not is_informant and does(note, pronoun, "reporting_verbs")
    if (
        (tells or does(note, pronoun, "patient_verbs"))
        and (distance or not person.subject)
        and not rival.by_pronoun
    ):
        return "patient"
    return None


def _beside_staff(note: NoteText, pronoun: Mention, rival: _Rival, distance: int) -> Owner | None:
    """Judge a subject near a clinician, who orders and examines, but in a note never has a symptom."""
    passive = note.after(pronoun.end, r"(?:\w+ )?(?:was|is|been|be)")
    if does(note, pronoun, "staff_verbs") and not passive:
        return "other"
    ails = note.after(pronoun.end, r"(?:still |now |also )?(?:has|had) (?:an?|no)|(?:still |now )?feels")
    if ails or does(note, pronoun, "patient_verbs"):
        return "patient" if distance or not rival.by_pronoun else None
    if not distance:
        cares = speaks(note, rival.person) and does(note, pronoun, "carer_verbs")
        return "unclear" if cares or goes_on_acting(note, pronoun, rival.person) else None
    # "The physician is planning a study. She recruits..." never turned to the patient.
    leads = note.before(rival.person.start, rf"^(?:the|an?) {MODIFIER}{{0,2}}")
    alone = not PRONOUN.search(note.text, rival.person.end, pronoun.start)
    undergoes = note.after(pronoun.end, rf"has|had|was|will|is \w+ed|{any_of('pronouns.befalls')}")
    # "Her dermatologist saw her. She removed a mole" goes on with the dermatologist.
    acts = rival.person.subject and note.after(
        pronoun.end, r"(?:then |also )?(?:\w+ed|did|took|gave|put|sent|thought)"
    )
    is_patients = undergoes or does(note, pronoun, "reporting_verbs", "befalls")
    return "unclear" if (leads and alone and not undergoes) or (acts and not is_patients) else None


def _by_position(note: NoteText, pronoun: Mention, rival: _Rival, distance: int) -> Owner:
    person = rival.person
    between = re.sub(r"\s+", " ", note.text[rival.last : min(pronoun.start, rival.last + 400)])
    if rival.by_pronoun and between.lower().startswith(" patient"):
        return "patient"
    # After "her daughter" the next "her" can be either woman's.
    if rival.by_pronoun and note.after(rival.last, OTHER):
        return "unclear"
    if rival.by_pronoun:
        told = pattern(rf"\b{REPORTS}\b").search(between)
        if distance and does(note, pronoun, "patient_verbs"):
            return (
                "patient"
                if not person.sex or note.after(pronoun.end, "denies|appears|presents")
                else "unclear"
            )
        return "unclear" if told or distance else "other"
    if (
        distance
        and between.startswith((" had ", " was "))
        and note.after(pronoun.end, "(?:now )?(?:has|is) (?!since)\\w+")
    ):
        return (
            "patient"
            if not note.after(pronoun.end, r"(?:is|has) (?:now )?(?:\d+|in|alive|well|doing)")
            else "unclear"
        )
    # "She came with a colleague. She is a nurse" may say who the colleague is.
    if person.role != "staff" and note.after(
        pronoun.end, rf"(?:is|was|'s) an? {any_of('people.others.staff')}"
    ):
        return "unclear"
    if not person.subject or person.role == "staff":
        return "patient"
    if pattern(
        rf"(?<!is )(?<!was )(?<!been )\b(?:{REPORTS}|{any_of('pronouns.carer_verbs')})\b|concerned|worried"
    ).search(" ".join(between.split()[:10])):
        return "patient"
    return "patient" if distance and not person.sex else "unclear"
