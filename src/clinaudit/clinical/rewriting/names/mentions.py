"""Once the patient's name is known, tell each mention of it from a word, a place or a namesake."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from clinaudit.clinical.rewriting.given_names import listed, register
from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.names.full_names import is_nickname_at
from clinaudit.clinical.rewriting.names.sightings import Role, Sighting
from clinaudit.clinical.rewriting.names.tokens import Tokens, cues
from clinaudit.clinical.rewriting.people import Sex
from clinaudit.clinical.rewriting.questions import Span

Roles = dict[Sighting, Role]
UNCLEAR = "a name may or may not be the patient's"
_MONTHS = ("april", "may", "june", "august")
_SEXED_ENDINGS = ("ova", "eva", "ska", "skaya", "dottir")


@dataclass(frozen=True)
class PatientName:
    """Where the patient's given name stands, in each form that the text uses. The main form comes first."""

    forms: dict[str, list[Span]] = field(default_factory=dict)
    middle_names: dict[str, list[Span]] = field(default_factory=dict)
    surnames: tuple[Span, ...] = ()
    # Why the name cannot be told or replaced, and the words that show it.
    doubt: tuple[str, str] | None = None

    @property
    def spans(self) -> list[Span]:
        return sorted(
            span for each in (self.forms, self.middle_names) for spans in each.values() for span in spans
        )

    @property
    def sex(self) -> Sex | None:
        """The sex that the name gives, if nearly all its bearers have it."""
        sexes = {register()[form].sex for form in self.forms if form in register()} - {None}
        return sexes.pop() if len(sexes) == 1 else None


def mentions_of(forms: list[str], roles: Roles) -> PatientName:
    """Judge every word that is spelt like one of the name's forms."""
    main = next(each for each, role in roles.items() if each.name.name == forms[0] and role > Role.MAYBE)
    tokens, note = main.tokens, main.reading.note
    within = {index: each for each in roles for index in range(each.first, each.stop)}
    parts: dict[str, dict[str, list[Span]]] = defaultdict(lambda: defaultdict(list))
    parts["given"][forms[0]], doubts = [], []
    for index in (index for index, key in enumerate(tokens.keys) if key in forms):
        at = within.get(index)
        if at and index != at.given and at.name.name in forms:
            continue
        role = Role.BARE if at is None else roles[at] if index == at.given else Role.SURNAME
        if (verdict := _is_mention(tokens, index, at, role, main.is_capitalised)) is None:
            doubts.append((UNCLEAR, index))
        elif verdict:
            for part in range(at.first, at.stop) if at else [index]:
                if kind := _part(at, part) if at else "given":
                    parts[kind][tokens.keys[part]].append(tokens.span(part))
            if at and (sexed := _sexed_part(at)) is not None:
                doubts.append(("the rest of the patient's name gives a sex too", sexed))
    return PatientName(
        {form: spans for form, spans in parts["given"].items() if spans},
        dict(parts["middle"]),
        tuple(sorted(span for spans in parts["surname"].values() for span in spans)),
        next(((reason, note.quote(*tokens.span(index))) for reason, index in doubts), None),
    )


def is_proper(tokens: Tokens, index: int) -> bool:
    """Return whether a word has a capital that is not just its sentence's."""
    is_quoted = tokens.key(index - 1) in '"“(' and tokens.key(index + 1) in '"”).,'
    return tokens.is_capitalised(index) and (is_quoted or not tokens.opens_sentence(index))


def _is_mention(tokens: Tokens, index: int, at: Sighting | None, role: Role, is_cased: bool) -> bool | None:
    """Return None where it is unclear. `is_cased` says that the text gives the name a capital."""
    before, name = tokens.key(tokens.back_over(index, ".") - 1), register().get(tokens.keys[index])
    if role > Role.MAYBE:
        return True
    if role == Role.OTHER:
        # Only a clinician, a saint or a place is surely not meant where the name stands alone.
        is_formal = bool(
            at
            and at.is_full
            and (
                not cues("things").isdisjoint(tokens.keys[index : at.stop])
                or tokens.starting(at.stop + 1, cues("credentials"))
            )
        )
        return False if is_formal or before in cues("other_leads") | words("people.others.staff") else None
    if name and name.ambiguous and is_cased and not tokens.is_capitalised(index):
        # Such as the TIA of a patient called Tia. A header may give the name itself in capitals.
        return None if at and at.is_full and tokens.written[index].isupper() and role != Role.THING else False
    if name and name.is_word:
        return _is_word_a_name(tokens, index, is_cased)
    if role == Role.SURNAME:
        return False if at and index != at.given else None
    is_place = before in ("in", "from", "to", "at", "near") and tokens.key(index + 1) != "'s"
    return None if name and name.ambiguous and (role == Role.THING or is_place) else True


def _is_word_a_name(tokens: Tokens, index: int, is_cased: bool) -> bool | None:
    """Tell the patient Will from "will follow up", and the patient May from the month."""
    before, after = tokens.key(index - 1), tokens.key(index + 1)
    if tokens.keys[index] in _MONTHS and (
        after.isdigit() or before.isdigit() or before in cues("date_leads")
    ):
        return False
    is_led = before in cues("word_leads") and not is_cased
    if not is_led and (after == "'s" or (after in cues("verbs") and after not in cues("word_followers"))):
        return True
    if is_proper(tokens, index):
        return None if after in cues("things") else True
    asks = tokens.keys[index] in cues("verbs") and after in cues("word_leads")
    if is_led or asks or after in cues("word_followers"):
        return False
    is_prompted = before in cues("fillers", "hellos") or before == "questions"
    if is_prompted and (after in cues("speech_openers") or after in ("\n", "?", "your")):
        return True
    return True if (is_cased and after.endswith("ed")) or (before == "," and after in ",?.!") else None


def _part(at: Sighting, index: int) -> Literal["given", "middle", "surname"] | None:
    """Return which part of a full name a token is. A nickname counts as the given name, and an initial as none."""
    tokens, key = at.tokens, at.tokens.keys[index]
    if index == at.given or is_nickname_at(tokens, index):
        return "given"
    if len(key) < 2:
        return None
    name = register().get(key)
    is_inner = index < at.stop - 1 or at.given > at.first
    is_given = bool(name and name.sex and (name.sex == at.name.sex or key not in listed("surnames")))
    is_joined = index == at.given + 2 and tokens.key(index - 1) == "-"
    is_middle = is_joined or key in listed("second_names") or (is_inner and is_given)
    return "middle" if index > at.given and is_middle else "surname"


def _sexed_part(at: Sighting) -> int | None:
    for index in range(at.first, at.stop + 1):
        key, is_surname = at.tokens.key(index), index != at.given and index < at.stop
        # Many men's given names are surnames too, but few women's are.
        last = register().get(key) if is_surname and _part(at, index) == "surname" else None
        is_womans = last and last.sex == at.name.sex == "female" and not last.ambiguous
        if is_womans and key not in listed("surnames"):
            return index
        if key in listed("sexed_parts") or (is_surname and key.endswith(_SEXED_ENDINGS)):
            return index
    return None
