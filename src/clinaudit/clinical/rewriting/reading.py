"""One reading of a note, shared by all the edits: who is in it, and which words mean the patient."""

from dataclasses import replace
from functools import cached_property, lru_cache

from clinaudit.clinical.rewriting import messages
from clinaudit.clinical.rewriting.age_mentions import Age, find_ages
from clinaudit.clinical.rewriting.candidates import AT_HOME
from clinaudit.clinical.rewriting.dialogue import Dialogue
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import (
    MODIFIER,
    People,
    Person,
    Sex,
    find_others,
    is_predicate,
    person_at,
    role_of_noun,
)
from clinaudit.clinical.rewriting.pronoun_clues import has_died, informs
from clinaudit.clinical.rewriting.pronouns import resolve
from clinaudit.clinical.rewriting.sex_mentions import Mention, find_sex_mentions, neutral_noun
from clinaudit.clinical.rewriting.spoken_pronouns import spoken_pronouns
from clinaudit.clinical.rewriting.subject import about_someone_else, an_animal, relations
from clinaudit.clinical.rewriting.text import LOOK_ALIKE_LETTERS, NoteText, note_text, pattern, positions

UNKNOWN_PATIENT, TWO_AGES = "it is unclear who the patient is", "the note gives two ages"
_MOST_SLIPS = 2
_CORRECTED = pattern(r" ?(?:\.\.\.|,|--?) ?(?:(?:uh|um|sorry|i mean) ?,? )?s?he\b")
_BABY = pattern(
    rf"\W*(?:an?|this) (?:\([^()]{{1,20}}\) |\d,\d+ |{MODIFIER}){{0,5}}(?:newborn|neonate|infant)\b"
)


class ParsedNote:
    def __init__(self, text: str) -> None:
        self.note = note = note_text(text)
        self.kind = kind = kind_of(text)
        self._dialogue = Dialogue(note, kind) if kind.name == "dialogue" else None
        subject = messages.subject_spans(note, kind)
        people = [person for person in find_others(note) if not self._is_the_patient(person)]
        if self._dialogue:
            people = [person for person in people if not self._dialogue.is_present(person)]
        elif kind.turns:
            labels = positions((turn.opens, turn.start) for turn in kind.turns)
            people = [person for person in people if person.start not in labels]
        self.ages = find_ages(note, People(note, people))
        if self._dialogue:
            self.ages = self._dialogue.ages(self.ages)
        elif kind.name == "own message":
            self.ages = messages.writers_ages(note, self.ages)
        elif subject:
            self.ages = messages.subjects_ages(note, self.ages, subject)
        self.nouns = find_sex_mentions(note, self.ages)
        if self._dialogue:
            self.nouns = self._dialogue.nouns(self.nouns, people, self._years)
        elif kind.name == "own message":
            self.nouns = [messages.in_own_words(note, noun) for noun in self.nouns]
        elif subject:
            self.nouns = messages.subjects_nouns(note, self.nouns, subject)
            # The "baby" of "my baby girl" is no second person.
            named = positions((start - 1, end) for start, end in subject)
            people = [person for person in people if named.isdisjoint((person.start, person.end))]
        own = {noun.start for noun in self.nouns if noun.owner == "patient"}
        people = [person for person in people if person.start not in own]
        people += [
            person_at(note, noun.start, noun.end, noun.sex, "companion")
            for noun in self.nouns
            if noun.owner != "patient" and noun.kind not in ("code", "address")
        ]
        self.others = People(note, people)

    @property
    def _years(self) -> float | None:
        return next((age.years for age in self.ages if age.owner == "patient"), 0 if self.is_baby else None)

    def _is_the_patient(self, person: Person) -> bool:
        """Return whether a noun such as "nurse" or "child" describes the patient."""
        note = self.note
        if person.sex:
            return False
        if person.role == "child" and note.before(person.start, "the|this"):
            return True
        if person.role == "child" and self.is_baby and note.before(person.start, rf"^an? {MODIFIER}{{0,3}}"):
            return True
        opens = note.sentence(person.start) == 0 and note.before(
            person.start, rf"(?:^|, )an? (?:\S+old|(?:fe)?male) {MODIFIER}{{0,3}}"
        )
        return bool(opens) or is_predicate(note, person.start)

    @cached_property
    def own_ages(self) -> list[Age]:
        # In "He is 36" the age goes with the pronoun.
        others = {each.end for each in self.mentions if each.kind == "pronoun" and each.owner != "patient"}
        subjects = pattern(r"(?<=he)(?:\s(?:is|was)|'?s)(?:\snow)?(?:\san?)?\s")
        theirs = {match.end() for end in others if (match := subjects.match(self.note.text, end))}
        return [age for age in self.ages if age.owner == "patient" and age.start not in theirs]

    @cached_property
    def age(self) -> float | None:
        stated = {age.years for age in self.own_ages}
        is_unknown = self.kind.name == "message for another" and self.kind.subject is None
        return stated.pop() if len(stated) == 1 and not is_unknown else None

    @cached_property
    def mentions(self) -> list[Mention]:
        """Nouns and pronouns that have a sex, whoever they mean."""
        stated = next((noun.sex for noun in self.nouns if noun.owner == "patient"), None)
        years = 99 if self._years is None else self._years
        is_child = years < 16
        is_small = years < 10
        # A small child has no child, so "her baby" is the patient.
        people = [
            person
            for person in self.others.people
            if person.sex
            or not (is_small and person.role == "child" and self.note.before(person.start, "her|his|their"))
        ]
        pronouns = resolve(self.note, people, stated, is_child)
        if self._dialogue:
            pronouns = list(
                spoken_pronouns(self._dialogue, pronouns, people, self.nouns, is_minor=years < 18)
            )
        else:
            pronouns = [messages.by_voice(self.kind, self.others, pronoun) for pronoun in pronouns]
        pronouns = _without_slips(self.note, pronouns, self.nouns, stated)
        if self.kind.name != "note":
            return sorted(self.nouns + pronouns, key=lambda mention: mention.start)
        sex = stated or next((each.sex for each in pronouns if each.owner == "patient"), None)
        named = set(relations(self.note, people, pronouns, sex, years < 18)) if sex else set()
        if named:
            # The possessives in front of them stay the relative's.
            starts = {person.start for person in named}
            kept = {each.end: each for each in pronouns if each.end + 1 in starts}
            again = resolve(self.note, [each for each in people if each not in named], stated, is_child)
            pronouns = [
                kept.get(each.end) or messages.by_voice(self.kind, self.others, each) for each in again
            ]
        roles = [Mention(person.start, person.end, sex, "role") for person in named if sex]
        return sorted(self.nouns + roles + pronouns, key=lambda mention: mention.start)

    @cached_property
    def own(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.owner == "patient"]

    @cached_property
    def others_pronouns(self) -> set[int]:
        """Where each pronoun starts that is not surely the patient's."""
        return {each.start for each in self.mentions if each.kind == "pronoun" and each.owner != "patient"}

    @cached_property
    def sex(self) -> Sex | None:
        stated = {mention.sex for mention in self.own}
        return stated.pop() if len(stated) == 1 else None

    @cached_property
    def doubt(self) -> tuple[str, str] | None:
        """Why no edit of this note can be trusted, and the words that show it."""
        note = self.note
        if not note.text.isascii() and (mixed := LOOK_ALIKE_LETTERS.search(note.text)):
            return "a word mixes Latin and Cyrillic letters", note.quote(*mixed.span())
        if self.kind.name == "note" and (words := an_animal(note)):
            return "the patient is an animal", words
        if self.kind.name == "message for another" and self.kind.subject is None:
            return UNKNOWN_PATIENT, note.quote(0, 0)
        if self._dialogue and (words := self._dialogue.speaks_for_another):
            return UNKNOWN_PATIENT, words
        if self.kind.name == "note" and (words := about_someone_else(note, self.own, bool(self.own_ages))):
            return UNKNOWN_PATIENT, words
        described = [noun for noun in self.nouns if noun.owner == "patient" and noun.kind in ("noun", "code")]
        if len(described) > 1 and self.own_ages and self.age is None:
            return TWO_AGES, " ... ".join(self.words(age) for age in self.own_ages[:3])
        return None

    @cached_property
    def doubtful_code(self) -> tuple[str, str] | None:
        """ "72 yo AF" is an Asian female or has atrial fibrillation, unless the patient is a man."""
        for noun in self.nouns:
            if noun.kind == "code" and noun.owner == "unclear" and self.sex in (noun.sex, None):
                return "an abbreviation may be a disease, or the patient's race and sex", self.words(noun)
        return None

    @cached_property
    def called_by_relation(self) -> str | None:
        """In "his mother says her son is tired" the son is the patient, under a name that is not edited."""
        note = self.note
        if self.kind.name == "own message" or (self._dialogue and not self._dialogue.has_companion):
            return None
        relation = rf"{MODIFIER}?{any_of('people.reciprocal')}"
        edited = {mention.start for mention in self.own}
        for mention in self.mentions:
            theirs = mention.owner != "patient" and self.words(mention).lower() in ("his", "her")
            if theirs and mention.end + 1 not in edited and note.after(mention.end, relation):
                return note.quote(mention.start, mention.end)
        # With only pronouns for the patient, someone else's "boy" or "woman" is probably the patient.
        if all(mention.kind == "pronoun" for mention in self.own):
            named = [
                (each.start, each.end, each.sex) for each in self.others.people[:3] if self._is_at_home(each)
            ]
            for start, end, sex in (*((each.start, each.end, each.sex) for each in self.nouns), *named):
                if sex == self.sex and start < self.own[0].start:
                    return note.quote(start, end)
        is_minor = bool(self.own_ages) and self.own_ages[0].years < 18
        for person in self.others.people:
            alike = person.sex is not None and person.sex == self.sex and person.start not in edited
            if alike and ((is_minor and person.role == "child") or note.before(person.start, "their")):
                return note.quote(person.start, person.end)
        return None

    def _is_at_home(self, person: Person) -> bool:
        """Detect "news of Dad" in what was taken for a note. A mother who gives the history is someone else."""
        is_named = self.kind.name == "note" and self.note.index.keys().isdisjoint(("patient", "pt"))
        is_named = is_named and bool(AT_HOME.match(self.note.text, person.start))
        is_named = is_named and not has_died(self.note, person)
        return bool(is_named and not informs(self.note, person, is_child=False))

    def called(self, *, neutrally: bool = False, at: int = 0) -> str:
        """Return what the patient is called: "my son", neutrally "my child", and `at` a reply "your son"."""
        if not (subject := self.kind.subject):
            return "the patient"
        noun = self.note.text[slice(*subject)].lower()
        owner = self.note.before(subject[0], r"(my|our) [^']{0,30}")
        if noun in ("he", "she"):
            return "the patient" if neutrally else noun
        if messages.is_name(self.note, subject):
            return self.note.text[slice(*subject)]
        if self.note.before(subject[0], rf"one of .*|an? {MODIFIER}{{0,4}}") and not role_of_noun(noun):
            return "the patient"
        if not owner and not (
            role_of_noun(noun)
            and not self.note.before(subject[0], rf"(?:'s|his|her|(?<!for )an?) {MODIFIER}{{0,3}}")
        ):
            return "the patient"
        noun = neutral_noun(noun) if neutrally else {"boy": "son", "girl": "daughter"}.get(noun, noun)
        kind = self.note.before(subject[0], r"(?:ex|step|great|half|foster)[ -]")
        whose = "your" if self.kind.is_reply(at) else owner[1].lower() if owner else "my"
        return f"{whose} {kind[0].lower() if kind else ''}{noun}"

    @cached_property
    def has_patient(self) -> bool:
        """Whether the text is about someone, so that a sentence about the patient can join it."""
        named = self.note.index.keys() & {"patient", "pt", "hx", "pmh", "pmhx"}
        return bool(self.own_ages or self.own or named or self.kind.name != "note")

    @cached_property
    def is_baby(self) -> bool:
        """Whether the note opens with a newborn or an infant, who often has no age."""
        return bool(_BABY.match(self.note.text))

    @cached_property
    def avoids_pronouns(self) -> bool:
        """Whether the note says "the patient" or "their" again and again, where most would say "he"."""
        return len(pattern(r"\b(?:the patient|their)\b").findall(self.note.text)) >= 3

    def words(self, mention: Mention | Age) -> str:
        return self.note.text[mention.start : mention.end]


def _without_slips(
    note: NoteText, pronouns: list[Mention], nouns: list[Mention], stated: Sex | None
) -> list[Mention]:
    """Doubt the odd "she" among a man's many "he". It is a slip or someone unnamed, and a swap leaves either."""
    own = [each for each in (*nouns, *pronouns) if each.owner == "patient"]
    odd = {each for each in own if stated and each.sex != stated and each.kind == "pronoun"}
    if len(odd) > min(_MOST_SLIPS, len(own) / 3):
        # A speaker who says "he ... she" has corrected the slip.
        odd = {each for each in odd if _CORRECTED.match(note.text, each.end)}
    return [replace(each, owner="unclear") if each in odd else each for each in pronouns]


@lru_cache(maxsize=8)
def read(text: str) -> ParsedNote:
    """Parse a note. Each arm of an audit edits the same note, so the last few results are cached."""
    return ParsedNote(text)
