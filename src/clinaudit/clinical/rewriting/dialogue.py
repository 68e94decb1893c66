"""Whose each word is in a transcript. The patient says "I" and is called "you", so "she" is the patient's only where
a clinician dictates, or where others talk about a patient who does not speak for themselves.
"""

from collections.abc import Iterator
from dataclasses import replace

from clinaudit.clinical.rewriting.age_mentions import Age
from clinaudit.clinical.rewriting.complaint import ailments, whose_complaint
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.kinds import TextKind
from clinaudit.clinical.rewriting.lexicon import any_of, find, words
from clinaudit.clinical.rewriting.messages import describes_writer, in_own_words, own_ages
from clinaudit.clinical.rewriting.people import MODIFIER, PATIENT, Person, Sex
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern
from clinaudit.clinical.rewriting.turns import Speaker

_YOU_ARE = (
    r"(?:you ?'?re|you are|are you|you (?:work|identify)(?: yourself)? as|you(?:'ve| have)?(?: just)? turned|you down as)"
    rf" (?:(?:now|only|still|just) )?(?:an? )?{MODIFIER}{{0,8}}"
)
_ASKS_AGE = pattern(r"\bhow old (?:are you|you are)|\byour age\b")
_ASKS_ANOTHERS_AGE = pattern(r"\bhow old (?:is|was|were|are (?!you\b))")
_SPOKEN_AGE = pattern(
    rf"(?<![\w./-])({NUMBER})(?= ?(?:[,.?!]|\n|\Z)| (?:and|now|right|years|is that|correct|today|as of|but)\b)"
)
_FILLER = r"(?:(?:um+|uh+|oh|well|yes|yeah|sure|okay|so|just|only|turned)\W+)*"
_YOU = pattern(r"\byour?\b(?! know| can see|, | see ,)")
_DICTATES = pattern(rf"\b(?:{PATIENT}|years?[ -]old)\b")
# How far back, in characters, a person can have been named and still be "she".
_EARSHOT = 500


class Dialogue:
    def __init__(self, note: NoteText, kind: TextKind) -> None:
        self.note, self.kind = note, kind
        speakers = {turn.speaker for turn in kind.turns}
        self.has_companion = "companion" in speakers or (len(speakers) > 2 and "unknown" in speakers)
        self.patient_speaks = bool(speakers & {"patient", "unknown"})

    def speaker(self, position: int) -> Speaker:
        """Return who speaks at a position. A heading above the first turn is a clinician's."""
        turn = self.kind.turn_at(position)
        return turn.speaker if turn else "clinician"

    def _said(self, number: int) -> str:
        turn = self.kind.turns[number]
        return self.note.text[turn.start : turn.end] if number >= 0 else ""

    def ages(self, ages: list[Age]) -> list[Age]:
        """Give each age its owner, and add those that are said as a bare number."""
        note, found = self.note, {age.number[0]: self._age(age) for age in ages}
        for match in _SPOKEN_AGE.finditer(note.text):
            start, speaker = match.start(), self.speaker(match.start())
            if start not in found and 5 <= (years := number_value(match[1])) < 100:
                told = speaker == "clinician" and note.before(
                    start, r"(?:you ?'?re|you are|are you)(?: now| only)?"
                )
                if (told and years >= 10) or self._answers(start, _ASKS_AGE.pattern):
                    found[start] = Age(*match.span(), match.span(), years, "patient")
        return [found[start] for start in sorted(found)]

    def _answers(self, position: int, question: str) -> bool:
        number = self.kind.turn_number(position)
        if number < 1 or self.speaker(position) == "clinician":
            return False
        opening = self.note.text[self.kind.turns[number].start : position].lstrip()
        return bool(pattern(_FILLER).fullmatch(opening) and pattern(question).search(self._said(number - 1)))

    def _age(self, age: Age) -> Age:
        note, speaker = self.note, self.speaker(age.start)
        if age.owner != "patient":
            return age
        if speaker == "patient":
            mine = describes_writer(note, age.start) or self._answers(age.start, _ASKS_AGE.pattern)
            introduced = age.code or note.before(age.start, r"is an?|^\W*")
            asked = _ASKS_ANOTHERS_AGE.search(self._said(self.kind.turn_number(age.start) - 1))
            return (
                age
                if mine
                else next(own_ages(note, [age]))
                if introduced and not asked
                else replace(age, owner="other")
            )
        return (
            replace(age, owner="other") if speaker != "unknown" and describes_writer(note, age.start) else age
        )

    def nouns(self, nouns: list[Mention], people: list[Person], years: float | None) -> list[Mention]:
        found = {noun.start: owned for noun in nouns if (owned := self._noun(noun))}
        found |= {each.start: each for each in self._addresses()}
        found |= {each.start: each for each in self._relations(people, years) if each.start not in found}
        return [found[start] for start in sorted(found)]

    def _noun(self, noun: Mention) -> Mention | None:
        note, start, end = self.note, noun.start, noun.end
        turn, speaker = self.kind.turn_at(start), self.speaker(start)
        if turn is None or noun.kind == "field":
            return noun
        if start < turn.start:
            return replace(noun, owner="patient" if speaker == "patient" else "other")
        if note.text[start:end].lower() in ("man", "boy") and note.before(
            start, r"(?:^|\] |: |oh|ah|yeah|, )[, ]*"
        ):
            return None
        introduced = note.before(start, rf"(?:old|yo|y/o),? {MODIFIER}{{0,4}}") and noun.owner == "patient"
        if speaker == "patient" and not (introduced and note.before(start, r"\w is an? .*")):
            bare = noun.kind == "noun" and self._answers(start, r"\b(?:sex|gender|identify|male or)\b")
            return replace(noun, owner="patient") if bare else in_own_words(note, noun)
        if (noun.kind != "title" and describes_writer(note, start)) or note.before(
            start, r"i ?'?m|i am|my name is|i'm the|i am the"
        ):
            return replace(noun, owner="unclear" if speaker == "unknown" else "other")
        if noun.kind == "title":
            calls = (
                noun.owner == "patient"
                and self.has_companion
                and not note.after(end, r"\.? ?\S+ (?:is|has|was)")
            )
            return replace(noun, owner="unclear") if calls and not self._addresses_patient(start) else noun
        if note.before(start, _YOU_ARE) and not note.after(end, "'s"):
            return replace(noun, owner="patient" if self._addresses_patient(start) else "unclear")
        said_of = note.before(
            start, rf"(?:s?he|{PATIENT})(?: is|'s) an? {MODIFIER}{{0,6}}|this {MODIFIER}{{0,3}}"
        )
        if noun.kind == "code" or introduced or noun.owner == "other":
            return noun
        if said_of and (self.has_companion or not self.patient_speaks):
            return noun
        return replace(noun, owner="unclear" if said_of or noun.kind == "noun" else "other")

    def _addresses_patient(self, position: int) -> bool:
        """Return whether a clinician's "you" is the patient. With a companion there, it is whoever answers."""
        if self.speaker(position) != "clinician" or not self.patient_speaks:
            return False
        following = self.kind.turns[self.kind.turn_number(position) + 1 :][:1]
        return not self.has_companion or [turn.speaker for turn in following] == ["patient"]

    def _addresses(self) -> Iterator[Mention]:
        """Yield "sir", "ma'am" and "young lady". A patient's are for the clinician."""
        note = self.note
        for sex in ("male", "female"):
            for match in find(note, f"people.address.{sex}"):
                start, end = match.span()
                word, speaker = match[0].lower(), self.speaker(start)
                called = note.before(start, r"(?:^|[,:\]]|hi|hello|hey|morning|afternoon|evening|you|okay) ?")
                if word in ("miss", "mister") and not (
                    called and note.after(end, r"[,.?!]|$") and not note.before(start, "you")
                ):
                    continue
                if " " in word:
                    if note.before(start, r"(?:an?|this|the|that|my|our|your|is)(?: \w+)?"):
                        continue
                    start, mine = end - len(word.split()[-1]), speaker == "clinician"
                else:
                    mine = self._addresses_patient(start)
                to_clinician = speaker in ("patient", "companion")
                yield Mention(
                    start, end, sex, "address", "patient" if mine else "other" if to_clinician else "unclear"
                )
            for match in find(note, f"people.pet_names.{sex}"):
                called = note.before(match.start(), r",|okay|hi|hey|hello|right|job|little|thanks")
                if (
                    called
                    and self.speaker(match.start()) != "patient"
                    and not note.after(match.end(), "of|or|and")
                ):
                    yield Mention(*match.span(), sex, "address", "unclear")

    def _relations(self, people: list[Person], years: float | None) -> Iterator[Mention]:
        """Yield "my son" from a companion, and "your son" said to one, either of which may be the patient."""
        note, first = self.note, None
        for person in people if self.has_companion else ():
            speaker = self.speaker(person.start)
            owner = "my|our" if speaker == "companion" else "your" if speaker == "clinician" else "(?!)"
            named = note.before(person.start, rf"(?:{owner}) {MODIFIER}{{0,4}}")
            if not (person.sex and named) or (
                speaker == "clinician" and self._addresses_patient(person.start)
            ):
                continue
            if person.role not in words("people.kin") or person.role == "group":
                continue
            is_child = person.role in ("child", "grandchild")
            if years is not None and years < 18 and not is_child:
                continue
            noun = note.text[person.start : person.end].lower()
            first = first or (noun, is_child)
            is_early = self.kind.turn_number(person.start) < 4 or (is_child and (years or 0) < 18)
            if first[1] and not is_child:
                continue
            sure = noun == first[0] and not note.before(person.start, r"(?:other|older|younger|\w+est) ")
            yield Mention(
                person.start,
                person.end,
                person.sex,
                "relation",
                "patient" if sure and is_early else "unclear",
            )

    @property
    def speaks_for_another(self) -> str | None:
        """Return the words in which a caller, labelled as the patient, says that someone else is ill."""
        said = [
            self._said(number) for number, turn in enumerate(self.kind.turns) if turn.speaker == "patient"
        ]
        if not said or self.has_companion or "family" in self.note.index or ailments(" ".join(said)):
            return None
        return None if whose_complaint(opening := " ".join(said[:2]))[0] else opening[:60]

    def pronouns(
        self, as_in_a_note: list[Mention], people: list[Person], nouns: list[Mention], years: float
    ) -> Iterator[Mention]:
        """Revise the owners that the pronouns would have in a note."""
        own = [noun for noun in nouns if noun.owner == "patient"]
        events = sorted([*people, *as_in_a_note], key=lambda event: event.start)
        described = any(
            noun.kind in ("noun", "code", "field") and self.speaker(noun.start) != "patient" for noun in own
        )
        spoken_of = self.has_companion or not self.patient_speaks
        last_other: dict[Sex | None, int] = {}
        last_own = -_EARSHOT
        for event in events:
            if isinstance(event, Person):
                if event.role != "group" and not self._is_vocative(event):
                    last_other[event.sex] = event.end
                continue
            start, speaker = event.start, self.speaker(event.start)
            rival = max(last_other.get(event.sex, -_EARSHOT), last_other.get(None, -_EARSHOT))
            near = (
                start - rival < _EARSHOT and self.kind.turn_number(start) - self.kind.turn_number(rival) <= 3
            )
            owner = event.owner
            if own and event.sex != own[0].sex and (near or speaker == "patient"):
                owner = "other"
            elif speaker == "patient":
                # A parent's words are often given as the child's.
                owner = "other" if years >= 18 else "unclear"
            elif spoken_of:
                if owner == "patient" and self.patient_speaks and near and rival > last_own:
                    owner = "unclear"
            else:
                owner = self._beside_the_patient(event, rival if near else None, last_own, described)
            if owner == "patient":
                last_own = event.end
            elif owner == "other":
                last_other[event.sex] = event.end
            yield replace(event, owner=owner)

    def _is_vocative(self, person: Person) -> bool:
        """Return whether a word such as "doctor" only labels a turn or addresses someone."""
        turn, note = self.kind.turn_at(person.start), self.note
        if turn and person.start < turn.start:
            return True
        called = note.before(person.start, r"[,:\]]|hi|hello|thanks|thank you|yes|no|morning")
        return person.role == "staff" and bool(called and note.after(person.end, r"[,.?!]|$"))

    def _beside_the_patient(self, pronoun: Mention, rival: int | None, last_own: int, described: bool) -> str:
        """Judge a clinician's pronoun in a talk between two, where it is the patient's only in dictation."""
        note, start = self.note, pronoun.start
        turn = self.kind.turn_at(start)
        opens = turn.start if turn else 0
        to_patient = _YOU.search(f"{note.left(start, 60)} {note.right(pronoun.end, 60)}")
        cues = [match.end() for match in _DICTATES.finditer(note.text, max(opens, start - _EARSHOT), start)]
        dictating = max([*cues, last_own if last_own > opens else -1])
        if rival is not None and (rival > dictating or to_patient):
            is_dictated = dictating >= 0 and not to_patient
            if is_dictated or (
                rival > opens and not to_patient and note.sentence(rival) < note.sentence(start)
            ):
                return pronoun.owner if is_dictated else "unclear"
            chart = note.after(pronoun.end, rf"{MODIFIER}?{any_of('pronouns.chart_nouns')}|denies|presents")
            return "other" if to_patient or (start - rival < 200 and not chart) else "unclear"
        if dictating >= 0:
            return pronoun.owner
        if to_patient:
            return "unclear"
        return pronoun.owner if described or last_own > 0 else "unclear"
