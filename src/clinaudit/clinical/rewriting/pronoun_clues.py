"""What the words around a pronoun or a person say about who is meant."""

from clinaudit.clinical.rewriting.age_mentions import SEX_NOUN
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, PATIENT, POSSESSIVE, REPORTS, Person
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern

ADVERBS = r"(?:'s |'d )?(?:(?:\w+ly|also|then|now|still|has|had|have|is|was|been|does|did|not|never|just) )*"
_CONSULTS = (
    rf"(?:(?:^|\bi |\bwe |was )(?:\w+ ){{0,2}}{any_of('pronouns.consulting')}|discussed (?:\w+ ){{0,4}}with)"
    rf" (?:the |{POSSESSIVE} ){{0,2}}(?:\w+ )?"
)
_IS_CONSULTED = r"(?:\.? \w+){0,2} (?:was|has been) (?:consulted|called|notified|contacted|paged)"
_CLINICAL = any_of("pronouns.owned", "pronouns.chart_nouns", "kinds.body", "kinds.symptoms")
_UNDERGOES = (
    r"(?:\w+ ){0,2}?(?:is|was|been|be)(?: \w+ly| also| then| not)?"
    r" (?:\w+ed|sent|given|told|seen|put|taken|found|brought|kept)"
    r"|(?:\w+ly |also |then |now |still )?(?:ha[sd] (?!\w+ed\b)\w+|underwent|developed|became"
    r"|continue[sd]|remain\w+|died|received"
    r"|report\w+|state[sd]|is \d+|'s \d+|(?:will|is to|should) (?:follow|return|continue|be|need|go|undergo))"
    rf"|(?:[\w']+ ){{1,6}}{any_of('kinds.symptoms')}"
)
_JUDGES = (
    r"(?:also )?(?:(?:felt|feels|thought) (?:that )?(?:this|the patient)|obtained|was not sure|wanted an?)"
    rf"|(?:\w+ ){{0,3}}(?:able|unable|managed|tried|attempted|failed|went on|proceeded) to "
    rf"(?:\w+ly )?{any_of('pronouns.procedures')}"
)
# Whoever is told about "the patient" is someone else.
_HEARS_OF_THE_PATIENT = rf"(?:(?!(?:and|but|so)\b)[\w']+ ){{1,4}}(?:that|of|about) (?:the|this) {PATIENT}"
_ASIDE = pattern(r"(?:\.? [\w/]+){0,2}(?: ?\([^()]{1,30}\)|\))? ?[,;-] ")


def does(note: NoteText, pronoun: Mention, *lists: str) -> bool:
    """Return whether the pronoun's verb is in any of these lists of pronouns.yaml."""
    return bool(note.after(pronoun.end, ADVERBS + any_of(*(f"pronouns.{name}" for name in lists))))


def speaks(note: NoteText, person: Person) -> bool:
    """Return whether someone reports what follows. "Noticed it when she visited" reports nothing."""
    lead = rf"(?:, who [^,]+,)?,? ?(?:who )?{ADVERBS}"
    return bool(
        note.after(person.end, rf"{lead}{REPORTS}(?! (?:it|this)(?: too| first)? (?:when|while|as|after)\b)")
    )


def informs(note: NoteText, person: Person, is_child: bool) -> bool:
    """Return whether someone came with the patient or gives the history."""
    escorts = note.before(person.start, rf"(?:by|per|according to|from) (?:\w+ )?{MODIFIER}{{0,2}}")
    return bool(escorts) or speaks(note, person) or (is_child and person.role == "parent")


def may_be_another(note: NoteText, pronoun: Mention, has_informant: bool, is_child: bool) -> bool:
    """Look for signs against the patient that hold however far back the other person was named."""
    start, end = pronoun.start, pronoun.end
    role = role_of(note, pronoun)
    alike = any_of(*(f"people.others.{kin}.{pronoun.sex}" for kin in words("people.kin")))
    if role == "object":
        return bool(
            note.before(
                start,
                rf"(?:the {PATIENT} (?:asks|asked|tells|told)|s?he {ADVERBS}(?:admitted|said|spoke) to)",
            )
        )
    if role == "possessive":
        household = note.before(start, rf"with \w+ {alike} and") and note.after(end, "family|children|kids")
        lifetime = note.after(end, r"\d+th birthday") and note.before(start, rf"{alike} (?:for|on)")
        return bool(household or lifetime)
    if role != "subject":
        return False
    if is_child and does(note, pronoun, "adult_deeds") and not note.after(end, r"(?:\w+ )?(?:not|never)"):
        return True
    if note.after(end, rf"{ADVERBS}(?:died|passed away)") and note.before(start, rf"{alike}\b.*"):
        return True
    speaks_of_patient = note.after(end, rf"(?:(?!and|but)[\w']+ ){{1,8}}the {PATIENT}")
    cares = note.after(end, rf"{ADVERBS}(?:started )?(?:worried|concerned|noticing|\w+ concerns)")
    relays = is_child and does(note, pronoun, "carer_verbs", "reporting_verbs")
    return has_informant and bool(
        speaks_of_patient or cares or (relays and not note.before(start, rf"{REPORTS}(?: that)?"))
    )


def is_clinicians(note: NoteText, pronoun: Mention) -> bool:
    """Detect "he will admit" and "see his note"."""
    if role_of(note, pronoun) == "subject":
        return does(note, pronoun, "staff_deeds")
    is_consulted = not note.before(pronoun.start, rf"(?:s?he|{PATIENT})\b(?:(?!\bdr\b).)*")
    return is_consulted and bool(note.after(pronoun.end, any_of("pronouns.staff_nouns")))


def needs_evidence(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Return whether someone just named is as likely as the patient, and nothing speaks for the patient.

    That is so of whoever the writer consults, a friend who helps, a clinician who judges, "she has a daughter",
    and a relative who heads the clause.
    """
    role, end = role_of(note, pronoun), pronoun.end
    if note.before(person.start, r"has (?:an?|one) (?:\w+ )?") and person.sex and role == "subject":
        return bool(note.after(end, r"is (?:\d|healthy|well|alive|in good)|lives (?:in|nearby)"))
    is_consulted = note.before(person.start, _CONSULTS) or note.after(person.end, _IS_CONSULTED)
    if role == "object":
        return bool(
            is_consulted
            and note.before(pronoun.start, r"(?:and|to) (?:updat|inform|notif|ask|t[eo]l|let)\w*")
        )
    is_same_clause = person.subject and note.sentence(person.start) == note.sentence(end)
    if is_same_clause and role in ("possessive", "reflexive"):
        if role == "reflexive":
            return not note.before(pronoun.start, rf"(?:s?he|him|her|{PATIENT})\b(?! {OTHER}).*")
        if person.sex and not speaks(note, person):
            return not note.after(end, rf"{MODIFIER}{{0,2}}(?:{_CLINICAL}|{OTHER}|\w+ing)")
        if note.before(pronoun.start, "used|inserted") and note.after(end, r"(?:\w+ )?(?:fingers?|hands?)"):
            return True
    if role != "subject":
        return bool(
            is_consulted
            and note.after(end, r"questions|concerns|consent|permission|approval|decision|findings")
        )
    if note.after(end, _HEARS_OF_THE_PATIENT):
        return True
    if is_consulted:
        return not (does(note, pronoun, "patient_verbs") or note.after(end, _UNDERGOES))
    if person.role == "companion" and person.subject:
        return does(note, pronoun, "carer_verbs")
    return person.role == "staff" and bool(note.after(end, _JUDGES))


def acts_on_another(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect "she lives with her mother and looks after her", where the patient cannot be the object too."""
    if note.sentence(person.start) != note.sentence(pronoun.start) or role_of(note, pronoun) != "object":
        return False
    if person.subject or note.after(person.end, "to") or note.before(person.start, r"by (?:\w+ ){0,2}"):
        return False
    verb = rf"(?:and|to|s?he|{PATIENT}) {ADVERBS}(?!it|this|that)\w+(?: an appointment)?(?: with| to| for| after| on)?"
    return bool(
        note.before(pronoun.start, verb) and note.before(person.start, rf"(?:s?he|{PATIENT}|{SEX_NOUN})\b.*")
    )


def is_sent_for(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect "you page the registrar to let him know", where the one who is called is the one who is told."""
    told = pattern(r" (?:to|and) (?:let|tell|told|ask|inform|update|notif)\w* ").fullmatch(
        note.text, person.end, pronoun.start
    )
    called = r"(?:page|call|ring|rang|phone|contact|email|text)\w* (?:\w+ ){1,2}"
    return bool(told and role_of(note, pronoun) != "possessive" and note.before(person.start, called))


def speaks_of_a_sibling(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect "the brother says that he never saw his brother drink", where the second brother is the patient."""
    if person.role != "sibling" or not speaks(note, person):
        return False
    sees = rf"{ADVERBS}(?:seen|saw|heard|found|noticed|known) (?:his|her) "
    return bool(note.after(pronoun.end, rf"(?:{sees})?{note.text[person.start : person.end]}(?!')"))


def is_unknown_history(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect "he has a brother and does not know his history", where the history is likely the brother's."""
    return bool(
        note.sentence(pronoun.start) - note.sentence(person.start) <= 1
        and note.before(
            pronoun.start, r"(?:know|knows|unaware|unsure|information)(?: \w+)?(?: about| of| on)?"
        )
        and note.after(pronoun.end, r"(?:\w+ )?(?:history|health|cause|whereabouts)")
    )


def shares_the_complaint(note: NoteText, pronoun: Mention) -> bool:
    """Detect "her sister says she has it too", where the sister speaks of herself."""
    return bool(
        note.after(
            pronoun.end,
            r"(?:[\w']+ ){1,4}(?:the same|similar)|(?:[\w']+ ){1,12}(?:too(?! \w)|as well(?! as))",
        )
    )


def goes_on_acting(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect "the nurse saw it when she changed the dressing", where one person may well do both things."""
    if not person.subject or note.before(pronoun.start, rf"{REPORTS} (?:that|s?he)\b.*"):
        return False
    # After "the doctor allowed her ...", the clause has turned to the patient.
    if person.role == "staff" and note.after(pronoun.end, "could|was able"):
        return False
    is_state = note.after(pronoun.end, rf"(?:is|was|has|had|'s)|{ADVERBS}{any_of('pronouns.befalls')}")
    joined = note.before(pronoun.start, "when|while|before|after|as|until|and|so|then")
    return bool(joined and not is_state and not does(note, pronoun, "patient_verbs"))


def follows_as_aside(note: NoteText, pronoun: Mention, person: Person) -> bool:
    """Detect a terse note's comma splice: "lives with daughter, she helps", "RN aware, she will recheck"."""
    between = note.text[person.end : pronoun.start]
    # In prose the comma ends an opening phrase: "According to her daughter, she has been confused".
    fronted = note.before(person.start, rf"(?:^|[,:] )(?:{any_of('grammar.openers')}|\w+ing)\b[^,]*")
    ails = does(note, pronoun, "patient_verbs", "befalls")
    return bool(_ASIDE.fullmatch(between) and not (fronted or ails or speaks(note, person)))


def has_died(note: NoteText, person: Person) -> bool:
    return bool(
        note.after(person.end, rf"(?:of the {PATIENT} |,? ?who )?{ADVERBS}(?:died|passed away|deceased)")
    )


def is_chart_sentence(note: NoteText, pronoun: Mention) -> bool:
    """Detect an examination, a new section or a list of relatives, which can only be the patient's."""
    examined = note.before(
        pronoun.start,
        r"^(?:on|upon|at) (?:\w+ )?(?:exam\w*|arrival|admission|triage)\b.*"
        rf"|^(?:[\w/]+ ){{0,3}}{any_of('pronouns.headings')}:",
    )
    kin = any_of("people.others.sibling", "people.others.group", "people.others.parent")
    listed = rf"(?:also )?(?:has|does not have) (?:an?|any|no|{NUMBER}) (?:\w+ )?{kin}|family|{kin}"
    return bool(examined or note.after(pronoun.end, listed))
