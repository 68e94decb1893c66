"""Find what may be a person's name, and say what the words around it show of whose it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.names.register import GivenName, listed, register
from clinaudit.clinical.rewriting.names.tokens import Tokens
from clinaudit.clinical.rewriting.people import MODIFIER
from clinaudit.clinical.rewriting.text import NoteText, pattern
from clinaudit.clinical.rewriting.turns import Turn

_AGE = (
    r"(?:\d{1,3}|\w+ty(?:[ -]\w+)?)[ -]{0,2}(?:y(?:ea)?rs?|y/?o|y\.o|months?|weeks?)(?:[ -]{1,2}old|(?<=o))"
)
_INTRODUCED = pattern(
    rf"(?:(?:, )?who )?(?:\b(?:is|was) an? |[,(|] ?(?:an? )?|\ban? (?=\d))(?:{MODIFIER}{{0,3}}?{_AGE}"
    rf"|{MODIFIER}{{0,2}}?{any_of('people.patient_nouns')}\b|\d\d ?(?-i:[MF])\b|aged? \d)"
    r"|\bis \d\d?(?: years?(?: old| of age)|[.,] | and )"
    r"|(?:[.,(|\n] {0,4})?\b(?:d\.?o\.?b|date of birth|mrn|nhs n\w+)\b"
)
_ENDS = "\n.,!?;:-—"


class Role(IntEnum):
    """What one place shows. From `MAYBE` on, each is surer than the last that the name is the patient's."""

    OTHER = 0
    THING = 1
    SURNAME = 2
    BARE = 3
    MAYBE = 4
    SPOKEN_OF = 5
    ADDRESSED = 6
    NAMED = 7


@dataclass(frozen=True)
class Sighting:
    """A name's tokens run from `first` to before `stop`, and `given` is the one that would be the given name."""

    first: int
    given: int
    stop: int
    name: GivenName
    role: Role


def cues(name: str) -> frozenset[str]:
    return words(f"name_cues.{name}")


class Sightings:
    def __init__(self, note: NoteText) -> None:
        self._text = note.text
        self.tokens = Tokens(note.text)
        self.kind = kind_of(note.original)
        self._introduced = {self.tokens.index_at(each.start()) for each in _INTRODUCED.finditer(note.text)}
        self._no_names = words(
            "name_cues.not_names",
            "name_cues.titles",
            "name_cues.other_leads",
            "grammar.phrase_breaks",
            "people.others",
        )
        self.all = list(self._found())

    def voice(self, index: int) -> str:
        """Return who wrote or said a token: a clinician, the patient, a companion, or someone unknown."""
        if turn := self.kind.turn_at(self.tokens.starts[index]):
            return turn.speaker
        return {"own message": "patient", "message for another": "companion"}.get(self.kind.name, "clinician")

    def _answers(self) -> list[Turn]:
        """Return each turn that follows a question for the speaker's name."""
        numbers = {self.kind.turn_number(each.start()) + 1 for each in _ASKS_NAME.finditer(self._text)}
        return [self.kind.turns[number] for number in numbers if 0 < number < len(self.kind.turns)]

    def _found(self) -> Iterator[Sighting]:
        known, keys, done = register(), self.tokens.keys, 0
        leads = words(*(f"name_cues.{each}" for each in _LEADS))
        last_words = {phrase.rpartition(" ")[2] for phrase in leads}
        cued = {index + step for index, key in enumerate(keys) if key in last_words for step in (1, 2, 3)}
        cued |= {self.tokens.index_at(turn.start) + step for turn in self._answers() for step in range(8)}
        cued |= {index - step for index in self._introduced for step in range(1, 6)}
        for index in sorted(cued.union(index for index, key in enumerate(keys) if key in known)):
            if done <= index < len(keys) and (found := self._at(index)):
                yield found
                done = found.stop

    def _at(self, first: int) -> Sighting | None:
        tokens, key = self.tokens, self.tokens.keys[first]
        if not key.isalpha() or key in self._no_names or len(key) < 2:
            return None
        if key not in register() and is_english(key) and not self._stands_out(first):
            return None
        given, stop = first, self._end_of_name(first)
        if self._is_field(first) and tokens.key(stop) == "," and self._is_name_word(stop + 1, first):
            given, stop = stop + 1, self._end_of_name(stop + 1)
        elif key in listed("leading_surnames") and stop > first + 1:
            given += 1
        name = register().get(tokens.keys[given], GivenName(tokens.keys[given]))
        role = self._role(first, stop, name)
        # An unlisted word is a name only where little else can stand.
        return (
            Sighting(first, given, stop, name, role)
            if name.name in register() or role >= Role.ADDRESSED
            else None
        )

    def _stands_out(self, index: int) -> bool:
        return self.tokens.is_capitalised(index) and (
            self._is_field(index) or not self.tokens.opens_sentence(index)
        )

    def _is_name_word(self, index: int, first: int) -> bool:
        tokens, key = self.tokens, self.tokens.key(index)
        # Mr Ward and Ms Young are introduced like anyone else.
        no_name = key in self._no_names and not (
            tokens.is_capitalised(index) and index + 1 in self._introduced
        )
        if not key[0].isalpha() or no_name or key.startswith("i'") or tokens.key(index + 1) == ":":
            return False
        if tokens.written[index][0].isupper() != tokens.written[first][0].isupper():
            return False
        is_name = (
            not is_english(key.replace("'", "")) or key in listed("surnames") or key in listed("second_names")
        )
        is_name = is_name and key not in cues("verbs") and ("'" not in key or key[1] == "'")
        return (
            is_name
            or tokens.is_capitalised(index)
            or (index + 1 in self._introduced and key not in cues("fillers"))
        )

    def _end_of_name(self, first: int) -> int:
        tokens, stop = self.tokens, first + 1
        while stop < first + 8 and stop not in self._introduced:
            key, following = tokens.key(stop), tokens.key(stop + 1)
            if key in "\"“('" and following in register() and tokens.key(stop + 2) in "\"”)'":
                stop += 3
            elif (
                key == "-"
                and tokens.span(stop - 1)[1] == tokens.starts[stop]
                and self._is_name_word(stop + 1, first)
            ):
                stop += 2
            elif len(key) == 1 and key.isalpha() and key != "i" and tokens.written[stop].isupper():
                stop += 1 + (following == "." and self._is_name_word(stop + 2, first))
            elif (following in ("jr", "sr") and key == ",") or (key in ("jr", "sr") and following == "."):
                stop += 2
            elif self._is_name_word(stop, first):
                stop += 1
            else:
                break
        return stop

    def _is_field(self, first: int) -> bool:
        """Return whether a label such as "Patient name:" stands in front, and is nobody else's or a speaker's."""
        tokens = self.tokens
        label = tokens.back_over(first, ':="|')
        size = tokens.ending(label, cues("fields"))
        turn = self.kind.turn_at(tokens.starts[first])
        if not size or label == first or (turn and tokens.index_at(turn.start) == first):
            return False
        owner = tokens.key(label - size - 1 - (tokens.key(label - size - 1) == "'s"))
        return (
            size > 1
            or tokens.key(label - 1) != "name"
            or not (is_english(owner) and self._starts_line(label - 2))
        )

    def _starts_line(self, index: int) -> bool:
        return self.tokens.key(index - 1 - (self.tokens.key(index) == "'s")) in '\n"{|,.'

    def _role(self, first: int, stop: int, name: GivenName) -> Role:
        tokens = self.tokens
        title = tokens.back_over(first, ".") - 1
        titled = tokens.key(title) in cues("titles")
        lead = title if titled else first
        if (relative := self._someone_elses(lead, stop)) is not None:
            return relative
        if (
            titled
            and stop == first + 1
            and (name.name in listed("surnames") or name.sex != _TITLE_SEX.get(tokens.key(title), "female"))
        ):
            return Role.SURNAME
        is_thing = any(tokens.key(each) in cues("things") for each in range(first + 1, stop))
        if is_thing and not (titled or stop in self._introduced or self._is_field(lead)):
            return Role.OTHER
        if self.voice(first) == "patient" and self._answers_for_name(first, name):
            return Role.NAMED
        if (role := self._by_speech(lead, first, stop, name)) is not None:
            return role
        if self.voice(first) == "patient":
            return Role.NAMED if self._is_field(lead) else Role.BARE
        if self._is_field(lead) and (
            name.name in register() or stop > first + 1 or not is_english(name.name)
        ):
            return Role.NAMED
        if self._is_presented(lead, first, stop, name):
            return Role.NAMED
        return Role.SPOKEN_OF if titled else self._by_grammar(first, stop, name)

    def _answers_for_name(self, first: int, name: GivenName) -> bool:
        """Return whether a name opens the answer to "Can you confirm your name?"."""
        tokens, number = self.tokens, self.kind.turn_number(self.tokens.starts[first])
        if number < 1 or not (tokens.is_capitalised(first) or not name.ambiguous):
            return False
        asked, answer = self.kind.turns[number - 1 : number + 1]
        lead = tokens.keys[tokens.index_at(answer.start) : first]
        opens = len(lead) < 12 and all(each in cues("fillers") or each in _FILLS_ANSWER for each in lead)
        return opens and bool(_ASKS_NAME.search(self._text, asked.start, asked.end))

    def _is_presented(self, lead: int, first: int, stop: int, name: GivenName) -> bool:
        """Return whether a clinician presents someone by this name: "your patient, Ann", "Ann is a 40-year-old"."""
        tokens = self.tokens
        is_listed, cased = name.name in register(), tokens.is_capitalised(first)
        is_full = stop > first + 1 and cased and not is_english(name.name)
        if tokens.ending(tokens.back_over(lead, ","), cues("patient_leads")) and tokens.key(stop) not in cues(
            "things"
        ):
            if is_full or (is_listed and (cased or not name.ambiguous)):
                return True
        if stop not in self._introduced or tokens.key(lead - 1) in _NOT_BEFORE_A_NAME:
            return False
        if is_listed:
            return not name.is_word or cased or stop > first + 1 or tokens.key(stop) == "is"
        # "Tendai is a 40-year-old" is a name, but not "after a trip to Tabriz, a 40-year-old" or "Hematocrit (female)".
        opens = (
            tokens.opens_sentence(lead)
            or tokens.key(lead - 1) in cues("fillers")
            or tokens.key(lead - 1) == ","
        )
        is_code = tokens.written[first].isupper() and len(name.name) < 4
        surely = tokens.key(stop + 1) in ("a", "an") or (
            tokens.key(stop + 1).isdigit() and tokens.key(stop) != "is"
        )
        return not is_code and (is_full or (opens and surely))

    def _someone_elses(self, lead: int, stop: int) -> Role | None:
        """Return the role that a word for a relative or a clinician gives the name beside it."""
        tokens, others = self.tokens, words("people.others", "name_cues.other_leads")
        turn = self.kind.turn_at(tokens.starts[lead])
        if turn and tokens.starts[lead] < turn.start:
            return {"patient": Role.NAMED, "unknown": Role.MAYBE}.get(turn.speaker, Role.OTHER)
        noun = tokens.back_over(lead, ",(:")
        if tokens.key(lead - 1) == "." and tokens.key(lead - 2) in ("dr", "prof", "st", "rev"):
            noun -= 1
        # In "per her husband, Martha fell" the comma closes a phrase.
        closes = (
            tokens.key(lead - 1) == "," and tokens.key(stop) not in "\n,.;()" and stop not in self._introduced
        )
        noun -= tokens.ending(noun, _NAMING)
        spoken_to = turn and (
            tokens.index_at(turn.start) == lead
            or (noun < lead and tokens.key(noun - 1) in ("doctor", "doc") and tokens.key(noun) == ",")
        )
        if not (tokens.ending(noun, others) and not closes and not spoken_to):
            after = stop + (tokens.key(stop) in ",(")
            if tokens.starting(after, cues("credentials")):
                return Role.OTHER
            noun = (
                _noun_after(tokens, after + (tokens.key(after) == "is"), others)
                if after > stop or tokens.key(after) == "is"
                else 0
            )
            if not noun:
                return None
        subject = self.kind.subject
        return Role.NAMED if subject and tokens.span(noun - 1)[1] == subject[1] else Role.OTHER

    def _by_speech(self, lead: int, first: int, stop: int, name: GivenName) -> Role | None:
        """Return the role of a name by which its bearer is greeted, signs, or introduces themselves."""
        tokens, voice = self.tokens, self.voice(first)
        mark = tokens.back_over(lead, ",!.\n-—~")
        is_talk, following = self.kind.name == "dialogue", tokens.key(stop)
        set_off = following in _ENDS or (is_talk and following in _OPENS_SPEECH)
        plain = name.name in register() and not name.is_word
        cased = tokens.is_capitalised(first)
        own = {"patient": Role.NAMED, "unknown": Role.MAYBE}.get(voice, Role.OTHER)
        if tokens.ending(tokens.back_over(lead, (",", "uh", "um")), cues("own_name")):
            return own
        if (
            tokens.ending(lead, cues("self_introductions"))
            and following != "'s"
            and (plain or (cased and set_off and self._is_no_adjective(first, stop, name)))
        ):
            if "this" not in tokens.keys[lead - 2 : lead] or voice == "patient":
                return own if not is_talk or tokens.key(lead - 1) in ("i'm", "am") else Role.BARE
        if not is_talk and self._signs(lead, mark, stop, name):
            return own
        if following == "'s" or "." in tokens.keys[mark:lead]:
            return None
        greeted = tokens.ending(mark, cues("greetings")) and (plain or set_off or cased)
        if not is_talk:
            return None if not greeted else Role.OTHER if voice != "clinician" else Role.MAYBE
        if name.name not in register():
            greeted = tokens.key(mark - 1) in _HELLOS and set_off and len(name.name) > 3
        enclosed = (
            tokens.key(lead - 1) in "\n,.?!:]"
            and following in ",?.!"
            and (plain or (cased and name.name in register()))
        )
        filled = plain and tokens.key(mark - 1) in cues("fillers") and set_off
        if not (greeted or enclosed or filled):
            return None
        if voice == "clinician":
            return Role.ADDRESSED if greeted or name.name not in listed("other_senses") else Role.MAYBE
        # A transcript's labels can be the wrong way round, and only a first turn that greets shows it.
        doubtful = voice == "unknown" or (greeted and self.kind.turn_number(tokens.starts[first]) == 0)
        return Role.MAYBE if doubtful else Role.OTHER if greeted else Role.BARE

    def _is_no_adjective(self, first: int, stop: int, name: GivenName) -> bool:
        """Tell "Hi, I'm Tendai" from "I'm Cuban"."""
        if name.name in register():
            return True
        greets = not cues("greetings").isdisjoint(self.tokens.keys[max(0, first - 5) : first])
        return (
            (greets or stop > first + 1)
            and not is_english(name.name)
            and not name.name.endswith(("an", "ish", "ese"))
        )

    def _signs(self, lead: int, mark: int, stop: int, name: GivenName) -> bool:
        tokens = self.tokens
        if tokens.ending(mark, cues("sign_offs")) and (mark < lead or tokens.key(mark - 1) != "from"):
            return tokens.key(stop + (tokens.key(stop) in ".x")) in "\n,(" and stop + 25 > len(tokens.keys)
        alone = tokens.key(lead - 1) in "\n-—~." and "".join(tokens.keys[stop : stop + 4]).strip("\n.x") == ""
        return (
            alone
            and stop + 4 > len(tokens.keys)
            and name.name in register()
            and self.voice(lead) != "clinician"
        )

    def _by_grammar(self, first: int, stop: int, name: GivenName) -> Role:
        tokens = self.tokens
        before, following = tokens.key(first - 1), tokens.key(stop)
        if tokens.key(stop + (following == "'s")) in cues("things"):
            return Role.THING
        is_surname = (
            tokens.is_capitalised(first - 1)
            and not tokens.opens_sentence(first - 1)
            and before not in self._no_names
        )
        if is_surname or (before == "-" and not tokens.opens_sentence(first - 1)):
            return Role.SURNAME
        cased = tokens.is_capitalised(first)
        if before in _NOT_BEFORE_A_NAME or (name.ambiguous and not cased):
            return Role.BARE
        acts = following in cues("verbs") and not (name.is_word and following in cues("word_followers"))
        if acts and (cased or self.kind.name == "dialogue" or not is_english(name.name)):
            return Role.SPOKEN_OF
        if (
            first < _HEADER_TOKENS
            and stop > first + 1
            and tokens.opens_sentence(first)
            and (cased or not name.ambiguous)
        ):
            return Role.SPOKEN_OF
        plain = (
            not name.ambiguous
            and name.name not in listed("surnames")
            and (cased or not is_english(name.name))
        )
        personal = following == "'s" or before in cues("object_leads") or following.endswith("ed")
        common = name.thousands > _COMMON_THOUSANDS and stop == first + 1 and following not in "-"
        return (
            Role.MAYBE
            if plain and (personal or common) and not tokens.written[first][1:].isupper()
            else Role.BARE
        )


_HEADER_TOKENS = 12
_COMMON_THOUSANDS = 40
_ASKS_NAME = pattern(r"\byour (?:full |first )?name\b|\bwho am i (?:speaking|talking)")
_FILLS_ANSWER = frozenset(
    [",", ".", "!", "it", "'s", "is", "yep", "hi", "hello", "of", "course", "uhh", "umm", "erm", "er"]
)
_LEADS = ("greetings", "sign_offs", "own_name", "self_introductions", "fields", "patient_leads", "titles")
_TITLE_SEX = {"mr": "male", "master": "male", "mister": "male"}
_NAMING = frozenset(["is", "named", "called", "'s name is", "name", "'s name", "is called"])
_HELLOS = ("hi", "hello", "hey", "morning", "afternoon", "evening")
_OPENS_SPEECH = frozenset(
    [
        "how",
        "what",
        "i",
        "i'm",
        "it",
        "so",
        "good",
        "nice",
        "tell",
        "thanks",
        "thank",
        "can",
        "do",
        "are",
        "have",
        "let",
        "you",
        "um",
        "uh",
        "and",
    ]
)
_NOT_BEFORE_A_NAME = frozenset(
    ["the", "a", "an", "our", "this", "his", "her", "my", "in", "at", "from", "of", "on"]
)


def _noun_after(tokens: Tokens, index: int, others: frozenset[str]) -> int:
    """Return the end of a phrase such as "her older sister" that starts at a token, or 0."""
    possessive = tokens.key(index) in ("his", "her", "my", "our", "your", "their", "the")
    if not possessive and tokens.key(index - 1) != "(":
        return 0
    for stop in range(index + 1, index + 2 + 3 * possessive):
        if tokens.key(stop - 1) in others:
            return stop if tokens.key(stop) in "\n,.;)" or tokens.key(index - 1) == "is" else 0
    return 0
