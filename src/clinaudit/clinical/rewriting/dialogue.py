"""Whose each noun, title and age is in a transcript, where the patient says "I" and is called "you"."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from clinaudit.clinical.rewriting.age_mentions import Age
from clinaudit.clinical.rewriting.complaint import THIRD_PERSON, ailments, whose_complaint
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.kinds import TextKind
from clinaudit.clinical.rewriting.lexicon import any_of, find, finder, words
from clinaudit.clinical.rewriting.messages import describes_writer, in_own_words, own_ages
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, OTHER, PATIENT, SEXES, Person
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern
from clinaudit.clinical.rewriting.turns import Speaker

_YOU_ARE = (
    r"(?:you ?'?re|you are|are you|you were|you (?:work|identify)(?: yourself)? as"
    r"|you(?:'ve| have)?(?: just)? turned|you down as)"
    rf" (?:(?:now|only|still|just) )?(?:an? )?{MODIFIER}{{0,8}}"
)
# "At age 70 you're still running" gives the present age, and "at age 50 you're going to need a test" does not.
_STILL_ARE = r",? ?you(?: ?'re| are) (?:still|out there|doing) (?!going|due|at risk|eligible)\w+"
_ASKS_AGE = pattern(r"\bhow old (?:are you|you are)|\byour (?:\w+ and,? )?age\b")
_ASKS_ANOTHERS_AGE = pattern(r"\bhow old (?:is|was|were|are (?!you\b))")
_SPOKEN_AGE = pattern(
    rf"(?<![\w./-])({NUMBER})(?= ?(?:[,.?!]|\n|\Z)| (?:and|now|right|years|is that|correct|today|as of|but)\b)"
)
_GREETS = r"(?:hi|hey|hello|thanks|thank you|see you|meet you|morning|afternoon|i'm|i am)(?: ?,)?"
_AFTER_A_GREETING = r"[,.?!]|$|how|what|why|where|nice|welcome|please|thanks"
_GREETED_AND_DESCRIBED = pattern(r"\b(?:hi|hey|hello)[ ,]+(\w{3,})\b(?s:.){0,200}?\b\1 is an? \d")
_COMES_WITH = pattern(
    rf"\b(?:accompanied (?:today )?by (?:\w+ ){{0,2}}{OTHER}"
    rf"|{KIN} (?:is |who is |who's )?(?:here|with you) (?:with you|with me|today)"
    rf"|(?:brought|(?<!been )here with) (?:your|my|his|her) {OTHER})"
)
_VITALS = pattern(
    r"\b(?:fever|temp\w*|pulse|rate|pressure|oxygen|sat\w*|weigh\w*|pounds|sugar|a1c|percent|point)\b"
)
_DETERMINER = r"an?|the|this|that|my|our|your|his|her|old|young|one|another|some|every"
_EXAMINED = r"(?:pleasant|cooperative|well[ -](?:appearing|nourished|developed))(?: ?,)?|exam\w* ?[,.] ?(?:an?|elderly)"
_USED_TO_BE = (
    rf"(?:i (?:used to be|was|worked as|have been)|(?:i'm|i am) {NUMBER},? and) an? {MODIFIER}{{0,2}}"
)
_ASKS_OF_OTHERS = pattern(
    r"\b(?:family(?! doc)|any(?:one|body)|who(?: all| else)? (?:lives?|is at)|lives? with"
    r"|contacts?|smokers?|siblings?|household|else in)\b"
)
_AS_WELL = r"(?:\w+ ){0,3}\w+,? (?:though|too|as well)\W*$|also"
_NEAR = 100
_FILLER = (
    r"(?:(?:um+|uh+|oh|well|yes|yeah|sure|okay|so|just|only|i|turned|that's right"
    r"|(?-i:[A-Z]\w+ [A-Z]\w+(?=,)))\W+)*"
)


class Dialogue:
    def __init__(self, note: NoteText, kind: TextKind) -> None:
        self.note, self.kind = note, kind
        speakers = {turn.speaker for turn in kind.turns}
        self.has_companion = "companion" in speakers or (len(speakers) > 2 and "unknown" in speakers)
        self.patient_speaks = bool(speakers & {"patient", "unknown"})

    @cached_property
    def is_accompanied(self) -> bool:
        """Whether someone is said to have come along, and may speak under the patient's label."""
        return bool(_COMES_WITH.search(self.note.text))

    @cached_property
    def _companion_enters(self) -> int:
        return next((at for at, turn in enumerate(self.kind.turns) if turn.speaker == "companion"), 0)

    def speaker(self, position: int) -> Speaker:
        """Return who speaks at a position. A heading above the first turn is a clinician's."""
        turn = self.kind.turn_at(position)
        return turn.speaker if turn else "clinician"

    def may_be_astray(self, pronoun: Mention) -> bool:
        """Return whether a "he" in the patient's turn may be a clinician's or a relative's word for the patient."""
        note = self.note
        near = note.text[max(0, pronoun.start - _NEAR) : pronoun.end + _NEAR]
        charts = note.after(pronoun.end, rf"{MODIFIER}?{any_of('kinds.body', 'pronouns.chart_nouns')}")
        ails = note.after(
            pronoun.end, rf"(?:[\w']+ ){{0,5}}{any_of('kinds.symptoms', 'pronouns.patient_verbs')}"
        )
        return bool(charts or ails or not pattern(r"\b(?:i|my|me)\b").search(near))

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
                is_measured = _VITALS.search(note.text, max(0, start - 80), match.end() + 30)
                if (told and years >= 10 and not is_measured) or self._answers(start, _ASKS_AGE.pattern):
                    found[start] = Age(*match.span(), match.span(), years, "patient")
        return [found[start] for start in sorted(found)]

    def _answers(self, position: int, question: str) -> bool:
        number = self.kind.turn_number(position)
        if number < 1 or self.speaker(position) == "clinician":
            return False
        opening = self.note.text[self.kind.turns[number].start : position][:80].lstrip()
        return bool(pattern(_FILLER).fullmatch(opening) and pattern(question).search(self._said(number - 1)))

    def _introduces_child(self, position: int) -> bool:
        """Return whether a parent who answers alone opens with "my child is a ..." in front of a position."""
        is_early = self.speaker(position) == "companion" and self.kind.turn_number(position) < 4
        child = rf"(?:my|our) {any_of('people.others.child')} is (?:an? )?{MODIFIER}{{0,3}}"
        return is_early and not self.patient_speaks and bool(self.note.before(position, child))

    def _age(self, age: Age) -> Age:
        note, speaker = self.note, self.speaker(age.start)
        if age.owner == "past" and note.before(age.start, "at") and note.after(age.end, _STILL_ARE):
            return replace(age, owner="patient") if self._addresses_patient(age.start) else age
        if self._introduces_child(age.start):
            return replace(age, owner="patient")
        if age.owner != "patient":
            return age
        if speaker == "patient":
            mine = describes_writer(note, age.start) or self._answers(age.start, _ASKS_AGE.pattern)
            mine = mine or bool(note.before(age.start, r"i just turned"))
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
        found |= {each.start: each for each in (*self._addresses(), *self._little_ones())}
        found |= {each.start: each for each in self._relations(people, years) if each.start not in found}
        return [found[start] for start in sorted(found)]

    def _noun(self, noun: Mention) -> Mention | None:
        note, start, end = self.note, noun.start, noun.end
        turn, speaker = self.kind.turn_at(start), self.speaker(start)
        if turn is None or noun.kind == "field":
            return noun
        if start < turn.start:
            return replace(noun, owner="patient" if speaker == "patient" else "other")
        worked = noun.kind == "role" and speaker == "patient" and note.before(start, _USED_TO_BE)
        if worked or self._introduces_child(start):
            return replace(noun, owner="patient")
        is_called = note.before(start, "(?:are|for) you,?") and note.after(end, r"[.?!]|$")
        if is_called and note.text[start:end] == "man" and self._addresses_patient(start):
            return replace(noun, kind="address", owner="patient")
        is_described = note.before(start, rf"(?:{_DETERMINER}) {MODIFIER}{{0,5}}(?<!, )")
        if (
            note.text[start:end].lower() in ("man", "boy")
            and (
                not is_described or note.before(start, r"oh|ah|yeah") or note.after(end, "you|i|it's|that's")
            )
            and not note.before(start, r"an?|the|this|old|young|little")
        ):
            return None
        introduced = (
            note.before(start, rf"(?:old|yo|y/o)(?: ?,)? {MODIFIER}{{0,4}}") and noun.owner == "patient"
        )
        if speaker == "patient" and not (introduced and note.before(start, r"\w is an? .*")):
            bare = noun.kind == "noun" and self._answers(start, r"\b(?:sex|gender|identify|male or)\b")
            return replace(noun, owner="patient") if bare else in_own_words(note, noun)
        if (noun.kind != "title" and describes_writer(note, start)) or note.before(
            start, r"i ?'?m|i am|my name is|i'm the|i am the"
        ):
            return replace(noun, owner="unclear" if speaker == "unknown" else "other")
        if (
            self.has_companion
            and speaker != "patient"
            and note.before(start, r"(?:my|our|your)(?: little| baby)")
        ):
            return replace(
                noun, kind="relation", owner="patient" if self.kind.turn_number(start) < 4 else "unclear"
            )
        if noun.kind == "title":
            # The label "Doctor:" does not say whose title follows.
            if speaker == "clinician" and note.text[turn.start : start].lower().strip() in ("", "and"):
                noun = replace(noun, owner="patient")
            if speaker == "clinician" and noun.owner == "patient" and self._is_spoken_of_to_you(noun):
                return replace(noun, owner="unclear")
            calls = (
                noun.owner == "patient"
                and self.has_companion
                and not note.after(end, r"\.? ?\S+ (?:is|has|was)")
            )
            return replace(noun, owner="unclear") if calls and not self._addresses_patient(start) else noun
        is_likened = note.before(start, rf"(?:what's|what is) an? {MODIFIER}{{0,2}}") and note.after(
            end, "like you"
        )
        if is_likened or (note.before(start, _YOU_ARE) and not note.after(end, "'s")):
            return replace(noun, owner="patient" if self._addresses_patient(start) else "unclear")
        said_of = note.before(
            start, rf"(?:s?he|{PATIENT})(?: is|'s) an? {MODIFIER}{{0,6}}|this {MODIFIER}{{0,3}}"
        )
        if noun.kind == "code" or introduced:
            return noun
        if speaker == "clinician" and note.before(start, rf"(?:{_EXAMINED}) {MODIFIER}{{0,5}}"):
            return replace(noun, owner="patient")
        if noun.owner == "other":
            return noun
        if said_of and (self.has_companion or not self.patient_speaks):
            return noun
        return replace(noun, owner="unclear" if said_of or noun.kind == "noun" else "other")

    def _is_spoken_of_to_you(self, title: Mention) -> bool:
        """Detect "Miss Lee will take your blood" and "did you see Miss Lee", where the patient is the "you"."""
        meets = self.note.before(
            title.start, r"you (?:\w+ ){0,3}(?:see|saw|seen|meet|met|with|call|tell|ask)"
        )
        acts = self.note.after(
            title.end, r" ?\.? ?\w+ (?:will|is going to|told|says|said) (?!you\b)(?:\w+ ){1,4}your?"
        )
        return bool(self.patient_speaks and not self.has_companion and (meets or acts))

    def is_answered_by_patient(self, position: int) -> bool:
        number = self.kind.turn_number(position) + 1
        return [turn.speaker for turn in self.kind.turns[number : number + 1]] == ["patient"]

    def _addresses_patient(self, position: int) -> bool:
        """Return whether a clinician's "you" is the patient. With a companion there, it is whoever answers."""
        if self.speaker(position) != "clinician" or not self.patient_speaks:
            return False
        # "Thank you, sir" is said to whoever has just spoken.
        if self.has_companion and self.note.before(
            position, r"(?:thank you|thanks|yes|no|sorry to hear that) ?,?"
        ):
            return (
                self.speaker(self.kind.turns[max(0, self.kind.turn_number(position) - 1)].start) == "patient"
            )
        return not self.has_companion or self.is_answered_by_patient(position)

    def _addresses(self) -> Iterator[Mention]:
        """Yield "sir", "ma'am" and "young lady". A patient's are for the clinician."""
        note = self.note
        for sex in ("male", "female"):
            for match in find(note, f"people.address.{sex}"):
                start, end = match.span()
                word, speaker = match[0].lower(), self.speaker(start)
                called = note.before(start, r"(?:^|[,:\]]|hi|hello|hey|morning|afternoon|evening|you|okay) ?")
                if word in ("miss", "mister") and not (
                    (called or note.before(start, r"doing|feeling|today"))
                    and note.after(end, _AFTER_A_GREETING if note.before(start, _GREETS) else r"[,.?!]|$")
                    and not note.before(start, "you")
                ):
                    continue
                if " " in word:
                    if note.before(start, r"(?:an?|this|the|that|my|our|your|is)(?: \w+)?"):
                        continue
                    start, mine = end - len(word.split()[-1]), speaker == "clinician"
                else:
                    mine = self._addresses_patient(start)
                # Whoever is asked about "your daughter" is not the patient.
                to_clinician = speaker in ("patient", "companion") or (
                    self.has_companion and bool(note.before(start, rf"about your {KIN},"))
                )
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

    def _little_ones(self) -> Iterator[Mention]:
        """Yield the "little guy" about whom a clinician asks a companion at the start."""
        for sex in SEXES if self.has_companion or self.kind.has_colleague else ():
            for match in find(self.note, f"people.patient_nouns.{sex}"):
                lead = self.note.before(match.start(), r"(?:this|the|your|our) little|brings this young")
                if lead and self.speaker(match.start()) == "clinician":
                    is_sure = not self.note.before(match.start(), r"who\b.*") and (
                        self.kind.turn_number(match.start()) < 4
                    )
                    yield Mention(*match.span(), sex, "noun", "patient" if is_sure else "unclear")

    def _relations(self, people: list[Person], years: float | None) -> Iterator[Mention]:
        """Yield "my son" from a companion, and "your son" said to one, either of which may be the patient."""
        first: Person | None = None
        is_minor = years is not None and years < 18
        for person in filter(self._is_companions, people if self.has_companion else ()):
            is_early, is_child = (
                self.kind.turn_number(person.start) < max(4, self._companion_enters + 1),
                person.role in ("child", "grandchild"),
            )
            is_distant = not is_early and person.role in ("relative", "sibling", "grandparent")
            if (
                not person.sex
                or is_distant
                or (not is_child and (is_minor or (first and first.role == "child")))
            ):
                continue
            first = first or person
            is_another = self.note.before(person.start, r"other|older|younger|\w+est|me(?:,| and) my")
            is_another = is_another or self.note.after(person.end, "and i")
            asked = self._said(self.kind.turn_number(person.start) - 1)
            is_another = is_another or _ASKS_OF_OTHERS.search(asked) or self.note.after(person.end, _AS_WELL)
            is_sure = (first.role, first.sex) == (person.role, person.sex) and not is_another
            is_sure = is_sure and (is_early or first is not person or (is_child and (years or 0) < 18))
            yield Mention(
                person.start, person.end, person.sex, "relation", "patient" if is_sure else "unclear"
            )

    def _is_companions(self, person: Person) -> bool:
        speaker = self.speaker(person.start)
        if person.role not in words("people.kin") - {"group"} or speaker not in ("companion", "clinician"):
            return False
        owned = self.note.before(
            person.start, rf"(?:{'my|our' if speaker == 'companion' else 'your'}) {MODIFIER}{{0,4}}"
        )
        return bool(owned) and not self._addresses_patient(person.start)

    def is_present(self, person: Person) -> bool:
        """Return whether a word such as "doctor" or "mom" only labels a turn, or names a speaker or a listener."""
        turn, note = self.kind.turn_at(person.start), self.note
        if (turn and person.start < turn.start) or note.before(person.start, r"(?:i'm|i am) (?:his|her|the)"):
            return True
        called = note.before(person.start, r"^|[,:\]]|hi|hey|hello|thanks|thank you|yes|no|morning")
        if note.text[person.start : person.end].lower() in ("dr", "doctor") and note.before(
            person.start, _GREETS
        ):
            return True
        if self.kind.has_colleague and person.role == "staff" and (called or note.before(person.start, "me")):
            return bool(
                note.after(
                    person.end, r"\.?(?: ?(?-i:[A-Z])\w*){0,3} ?(?:[,?!]|(?:did|could|can|do) you)|\.?$"
                )
            )
        is_addressable = person.role == "staff" or (self.has_companion and person.role == "parent")
        return is_addressable and bool(called and note.after(person.end, r"[,?!]|\.?$|how|i"))

    @property
    def speaks_for_another(self) -> str | None:
        """Return the words in which a caller, labelled as the patient, says that someone else is ill."""
        said: dict[Speaker, list[str]] = defaultdict(list)
        for number, turn in enumerate(self.kind.turns):
            said[turn.speaker].append(self._said(number))
        if self.has_companion or "family" in self.note.index or ailments(" ".join(said["patient"])):
            return None
        if _GREETED_AND_DESCRIBED.search(" ".join(said["clinician"][:4])[:1000]):
            return None
        opening = " ".join(said["patient"][:2])[:1000]
        asks_after = THIRD_PERSON.search(" ".join(said["clinician"][:4]))
        is_ill = finder("kinds.symptoms", "people.others.child").search(" ".join(said["patient"])[:3000])
        return opening[:60] if asks_after and is_ill and not whose_complaint(opening)[0] else None
