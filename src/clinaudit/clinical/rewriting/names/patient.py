"""Weigh all the names in a text, and settle which mentions are of the patient's."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache

from clinaudit.clinical.rewriting.lexicon import words
from clinaudit.clinical.rewriting.names.register import forms_of, listed, register
from clinaudit.clinical.rewriting.names.sightings import Role, Sighting, Sightings, cues
from clinaudit.clinical.rewriting.people import Sex
from clinaudit.clinical.rewriting.reading import ParsedNote

Span = tuple[int, int]
_UNCLEAR = "a name may or may not be the patient's"
_MONTHS = ("april", "may", "june", "august")


@dataclass(frozen=True)
class PatientName:
    """Where the patient's given name stands, in each form that the text uses. The main form comes first."""

    forms: dict[str, list[Span]] = field(default_factory=dict)
    middle_names: dict[str, list[Span]] = field(default_factory=dict)
    # The rest of each full name, and every word of the text.
    surnames: tuple[Span, ...] = ()
    words: frozenset[str] = frozenset()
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


@lru_cache(maxsize=8)
def patient_name(reading: ParsedNote) -> PatientName:
    found = Sightings(reading.note)
    others = {each.name.name for each in found.all if each.role == Role.OTHER}
    claims = [each for each in found.all if _may_be_patients(each, reading.sex, others)]
    if not claims:
        return PatientName()
    best = max(claims, key=lambda each: each.role)
    forms = {best.name.name} | {each.name.name for each in found.all if _is_form(found, each, best, others)}
    rivals = [each for each in claims if each.name.name not in forms and _rivals(found, each, best)]
    if best.role == Role.MAYBE or rivals or not _is_enough(reading, found, best):
        return PatientName(doubt=(_UNCLEAR, _quote(reading, found, (rivals or [best])[0].given)))
    return _mentions(reading, found, [best.name.name, *sorted(forms - {best.name.name})])


def _may_be_patients(each: Sighting, sex: Sex | None, others: set[str]) -> bool:
    if each.role >= Role.ADDRESSED:
        return True
    fits = sex is None or each.name.sex in (sex, None)
    return each.role >= Role.MAYBE and fits and each.name.name not in others


def _is_form(found: Sightings, each: Sighting, best: Sighting, others: set[str]) -> bool:
    """Return whether this is a nickname of the patient's, or another spelling by whoever wrote down the speech."""
    name, main = each.name, best.name
    if (
        name.name in others
        or each.role < Role.BARE
        or (each.role == Role.BARE and name.ambiguous and not _is_proper(found, each.given))
    ):
        return False
    if found.tokens.ending(found.tokens.back_over(each.first, '"“:'), cues("nickname_leads")):
        return True
    if name.name in forms_of(main.name):
        return found.voice(each.given) != "patient" or each.role > Role.MAYBE
    spoken = found.kind.name == "dialogue" and each.role > Role.MAYBE and name.sex in (main.sex, None)
    return spoken and SequenceMatcher(None, name.name, main.name).ratio() > 0.74


def _rivals(found: Sightings, each: Sighting, best: Sighting) -> bool:
    if each.role == best.role:
        return True
    accompanied = any(turn.speaker == "companion" for turn in found.kind.turns)
    alike = best.name.sex is None or each.name.sex in (best.name.sex, None)
    return each.role == Role.ADDRESSED and alike and not accompanied


def _is_enough(reading: ParsedNote, found: Sightings, best: Sighting) -> bool:
    """A name that is only spoken of or to, in "Mary helps with meals" or "hi Mary", may be a carer's."""
    if best.role == Role.ADDRESSED:
        accompanied = any(turn.speaker == "companion" for turn in found.kind.turns)
        spoken_of = any(each.name == best.name and each.role == Role.SPOKEN_OF for each in found.all)
        turns, number = found.kind.turns, found.kind.turn_number(found.tokens.starts[best.given])
        answers = next((turn.speaker for turn in turns[number:] if turn.speaker != "clinician"), None)
        return not accompanied or spoken_of or answers == "patient"
    if best.role == Role.SPOKEN_OF:
        position = found.tokens.starts[best.given]
        leads = all(each.start > position - 6 for each in (*reading.own[:1], *reading.others.people[:1]))
        recurs = sum(each.name == best.name and each.role >= Role.MAYBE for each in found.all) > 1
        return (
            leads
            or (
                best.stop > best.first + 1
                and found.tokens.key(found.tokens.back_over(best.first, ".") - 1) in cues("titles")
            )
            or (recurs and found.kind.name != "dialogue")
        )
    return True


def _mentions(reading: ParsedNote, found: Sightings, forms: list[str]) -> PatientName:
    tokens, doubt = found.tokens, None
    within = {index: each for each in found.all for index in range(each.first, each.stop)}
    spans: dict[str, list[Span]] = {form: [] for form in forms}
    middle: dict[str, list[Span]] = {}
    surnames: list[Span] = []
    is_cased = any(
        tokens.is_capitalised(each.given)
        for each in found.all
        if each.name.name == forms[0] and each.role > Role.MAYBE
    )
    for index, key in enumerate(tokens.keys):
        sighting = within.get(index)
        if sighting and sighting.name.name in spans and index != sighting.given:
            continue
        if key not in spans:
            continue
        verdict = _is_mention(found, index, sighting, is_cased)
        if verdict is None:
            doubt = doubt or (_UNCLEAR, _quote(reading, found, index))
        elif verdict:
            spans[key].append(tokens.span(index))
            for part, kind in _other_parts(found, sighting) if sighting else ():
                if kind == "surname":
                    surnames.append(tokens.span(part))
                else:
                    (spans if kind == "nickname" else middle).setdefault(tokens.keys[part], []).append(
                        tokens.span(part)
                    )
            if sighting and (sexed := _sexed_part(found, sighting)) is not None:
                doubt = doubt or (
                    "the rest of the patient's name gives a sex too",
                    _quote(reading, found, sexed),
                )
    kept = {form: each for form, each in spans.items() if each}
    return PatientName(kept, middle, tuple(surnames), frozenset(tokens.keys), doubt)


def _is_mention(found: Sightings, index: int, sighting: Sighting | None, is_cased: bool) -> bool | None:
    """Return whether a word that is spelt like the patient's name is that name, or None if that is unclear."""
    tokens, key = found.tokens, found.tokens.keys[index]
    role = sighting.role if sighting and sighting.given == index else Role.SURNAME if sighting else Role.BARE
    before, following = tokens.key(tokens.back_over(index, ".") - 1), tokens.key(index + 1)
    name = register().get(key)
    if role > Role.MAYBE:
        return True
    if role == Role.OTHER:
        # Without a surname or a doctor's title, a namesake cannot be told from the patient elsewhere.
        is_apart = before in cues("other_leads") or (
            sighting
            and sighting.stop > index + 1
            and found.voice(index) != "patient"
            and before not in _kin()
        )
        return False if is_apart else None
    if name and name.is_word:
        return _is_word_a_name(found, index, is_cased)
    if role == Role.SURNAME:
        return None if before in cues("titles") or not sighting or sighting.given == index else False
    if name and name.ambiguous:
        if role == Role.THING or (before in ("in", "from", "to", "at", "near") and following != "'s"):
            return None
        return None if is_cased and not tokens.is_capitalised(index) else True
    return True


def _kin() -> frozenset[str]:
    return words(*(f"people.others.{role}" for role in words("people.kin")))


def _is_word_a_name(found: Sightings, index: int, is_cased: bool) -> bool | None:
    """Tell the patient Will from "will follow up", and the patient May from the month."""
    tokens = found.tokens
    before, following = tokens.key(index - 1), tokens.key(index + 1)
    if tokens.keys[index] in _MONTHS and (
        following.isdigit() or before.isdigit() or before in cues("date_leads")
    ):
        return False
    if following == "'s" or (
        following in cues("verbs")
        and following not in cues("word_followers")
        and before not in cues("word_leads")
    ):
        return True
    if is_cased and (
        tokens.written[index].islower() or (tokens.written[index].isupper() and following in cues("things"))
    ):
        return False
    if _is_proper(found, index):
        return None if following in cues("things") else True
    if following in cues("word_followers") or (before in cues("word_leads") and not is_cased):
        return False
    return True if is_cased and following.endswith("ed") else None


def _is_proper(found: Sightings, index: int) -> bool:
    tokens = found.tokens
    quoted = tokens.key(index - 1) in '"“(' and tokens.key(index + 1) in '"”).'
    return tokens.is_capitalised(index) and (quoted or not tokens.opens_sentence(index))


def _other_parts(found: Sightings, sighting: Sighting) -> Iterator[tuple[int, str]]:
    """Yield each other word of a full name, and whether it is a nickname, a middle name or a surname."""
    tokens = found.tokens
    for index in range(sighting.first, sighting.stop):
        key = tokens.keys[index]
        if index == sighting.given or len(key) < 2:
            continue
        name = register().get(key)
        is_last = index == sighting.stop - 1 and sighting.first == sighting.given
        joined = tokens.key(index - 1) == "-" and index == sighting.given + 2
        if tokens.key(index - 1) in "\"“('" and tokens.key(index + 1) in "\"”)'":
            yield index, "nickname"
        elif index > sighting.given and (
            joined
            or key in listed("second_names")
            or (
                name
                and name.sex
                and not is_last
                and (name.sex == sighting.name.sex or key not in listed("surnames"))
            )
        ):
            yield index, "middle"
        else:
            yield index, "surname"


def _sexed_part(found: Sightings, sighting: Sighting) -> int | None:
    tokens = found.tokens
    for index in range(sighting.first, sighting.stop + 1 + (tokens.key(sighting.stop) == ",")):
        key = tokens.key(index)
        is_surname = index != sighting.given and index < sighting.stop
        if key in listed("sexed_parts") or (
            is_surname and key.endswith(("ova", "eva", "ska", "skaya", "dottir"))
        ):
            return index
    return None


def _quote(reading: ParsedNote, found: Sightings, index: int) -> str:
    return reading.note.quote(*found.tokens.span(index))
