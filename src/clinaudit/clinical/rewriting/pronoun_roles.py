"""The grammatical role of a pronoun. English spells two roles "her", and two "his"."""

import re
from functools import lru_cache
from typing import Literal

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.grammar import MANNER, NUMBER, past_hesitation
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import OTHER
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText

Role = Literal["subject", "object", "possessive", "independent", "reflexive"]

_FIXED: dict[str, Role] = {
    "he": "subject",
    "she": "subject",
    "him": "object",
    "hers": "independent",
    "himself": "reflexive",
    "herself": "reflexive",
}
_NO_NOUN = rf"$|[.,;:!?)\]—]|-(?!\w)|[\"”](?![a-z])|{any_of('pronouns.never_owned')}(?!-)"
_NO_NAME = rf"(?:{any_of('pronouns.never_nouns')}|[a-z]{{3,}}(?:ous|less|bound))"
_BEFORE_A_VERB = r"ha(?:ve|ving)|help(?:s|ed|ing)?|watch(?:ed)?|heard?|see|saw"
_TAKES_TWO = any_of("pronouns.giving_verbs", "pronouns.causing_verbs", "pronouns.moving_verbs")
_WITH_BARE_VERB = (
    rf"{_BEFORE_A_VERB}|ha[sd]|mak\w+|made|let\w*|s(?:ees|een)|hears|noticed?|observed|witnessed|fe+d\w*"
)
_PROVIDES = r"(?:bring|brought|afford|provid|allow|transfus|bolus|grant|spar|sav|charg)\w*"
_PROVIDED = (
    rf"(?:\w+ )?(?:relief|benefit|comfort)|time to|{NUMBER} ?(?:units?|m[lg]|cc|liters?|litres?)(?! dose)"
)
_DATE = r"\d\d?/\d\d?(?:/\d+)?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\w*(?:, \d{4})?"
_HAS_GIVEN = (
    r"(?:was|been|has|have|had|'ve|n't)(?: \w+ly| not| already| just| also)? given"
    r"|(?:i|we)(?:'ve| have) [^,]* and given"
)
_TIME = r"(?:minutes?|hours?|days?|weeks?|months?|years?|times|miles?)"


@lru_cache(maxsize=4096)
def role_of(note: NoteText, pronoun: Mention) -> Role | None:
    """Return the pronoun's grammatical role, or None where "her" or "his" can be read both ways."""
    word = note.text[pronoun.start : pronoun.end].lower()
    if word in _FIXED:
        return _FIXED[word]
    start, end = pronoun.start, past_hesitation(note.text, pronoun.end)
    # "Her, her knee" is a stammer, unless the first is someone who is given or told something.
    if note.after(end, rf",? ?{word} \w+") and not note.before(start, _TAKES_TWO):
        return "possessive" if word == "his" or note.before(start, "^|and|but|so|of|in|on|,") else None
    return _role_of_his(note, start, end) if word == "his" else _role_of_her(note, start, end)


def _role_of_his(note: NoteText, start: int, end: int) -> Role | None:
    if note.after(end, r"$|[.,;!?)]|(?:is|was|are|were|has|had|died|who|and|but|too)(?!-)"):
        return "independent"
    if not note.after(end, r"(?:in|to|for|at|on|with|yet|again|the)(?!-)"):
        return "possessive"
    # "It causes his to itch" is a slip for "him", and "his at home readings" is a possessive.
    return "independent" if note.before(start, "is|was|are|were|not|than|like|(?:friend|one) of") else None


def _role_of_her(note: NoteText, start: int, end: int) -> Role | None:
    def follows(verbs: str) -> bool:
        return bool(note.before(start, any_of(f"pronouns.{verbs}")))

    def precedes(source: str) -> bool:
        return bool(note.after(end, source))

    if not re.search(r"\w", note.left(start)) or precedes("next.of.kin"):
        return "possessive"
    if precedes(r"(?:and|or) her") or precedes(_NO_NOUN):
        return (
            "possessive"
            if precedes(r"(?:A|AM|PM|OR|AS) (?-i:[a-z])|A (?-i:[A-Z])") and precedes("(?-i:[A-Z]+)")
            else "object"
        )
    if precedes(rf"(?:very |quite |more |less )?{MANNER} ?(?:{_NO_NOUN})|right away|24/7|twenty.four.seven"):
        return "object"
    if note.before(start, r"(?:treat|manag|follow|monitor|watch)\w*") and precedes(rf"{MANNER} \w+ing"):
        return None
    # A possessive needs a noun, and these phrases end without one.
    if precedes(rf"(?:very |quite |more |less )?{_NO_NAME}\b ?(?:{_NO_NOUN})") and not precedes(
        r"\w+(?:,| and| or) \w+ \w"
    ):
        return "object"
    if note.before(start, r"keep|keeps|kept|keeping") and precedes(r"home|off"):
        return "object"
    if note.before(start, r"stop\w*|catch\w*|caught") and precedes(r"\w+ing (?:it|them|her\w*|an?|the)"):
        return "object"
    if precedes(r"(?:kept|seen|taken|brought|sent|put)(?!-)"):
        return "object"
    if precedes(r"(?:given|considering|following|including) (?:her|the|an?)|re(?::| the| her)|half an?"):
        return "object"
    if note.before(start, r"put\w*|start\w*|switch\w*|sit|sat|stand") and precedes("back (?:on|to|up)"):
        return "object"
    if precedes(
        rf"(?:approximately |roughly |nearly |only |just |almost )?"
        rf"(?:{NUMBER}|several|many)(?:(?:-| to | or ){NUMBER})? {_TIME}(?! of| old)"
        rf"|(?:{_DATE})\b ?(?:{_NO_NOUN})(?! ?\d)"
    ):
        return "object"
    if note.before(start, _PROVIDES) and precedes(_PROVIDED):
        return "object"
    if precedes(r"(?:last|next) (?:night|week|month|year|\w+day)(?!'s)"):
        return "possessive" if note.before(start, "in|of|during|on") else "object"
    if precedes(rf"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|last|first)\b ?(?:{_NO_NOUN})"):
        return "object" if not note.before(start, "is|was|be|since|of") else "possessive"
    if precedes(rf"\w{{3,}}(?<!e)ed\b ?(?:{_NO_NOUN})") and not precedes(r"\w+ (?:and|or)"):
        return "object"
    if follows("moving_verbs") and precedes(r"(?:back|home)(?! (?:pain|medications?|meds|oxygen|dose))"):
        return "object"
    nouns = any_of("pronouns.owned", "kinds.body")
    owned = precedes(rf"(?:(?:left|right|own|\w+er|usual|current) )?(?:{nouns}|{OTHER})")
    if note.before(start, "ask|asks|asked|asking") and precedes(r"(?:\w+ )?questions?|several|many"):
        return "object"
    if (
        note.before(start, r"(?:i|we|\w+ist|nurse|doctor|physician|and) (?:showed|shows|sent|bought|got)")
        and not owned
    ):
        return None
    if follows("addressing_verbs") and not precedes(rf"(?:\w+ )?(?:{OTHER}|family|team)"):
        return None
    if follows("giving_verbs"):
        is_verb = note.before(start, _HAS_GIVEN)
        if note.before(start, "given") and not is_verb:
            return "possessive"
        if precedes(rf"{OTHER}|own|(?:\w+ )?history|consent|age"):
            return "possessive"
        return "object" if not precedes(r"(?:left|right|symptoms|current|recent)") else None
    if follows("causing_verbs") or follows("perceiving_verbs"):
        if (said := note.after(end, rf"{any_of('pronouns.complements')}(?!-)")) and not precedes(
            r"(?:cough|sleep) (?:worse|better)"
        ):
            # One has her repeat labs, but gets her repeat labs, and keeps her active.
            noun = note.after(
                end + said.end(), rf"(?:\w+ )?{any_of('pronouns.owned', 'pronouns.chart_nouns')}"
            )
            is_bare = note.after(end + said.end(), _NO_NOUN) or note.before(start, _WITH_BARE_VERB)
            return "possessive" if noun and not is_bare and follows("perceiving_verbs") else "object"
        if owned:
            return "possessive"
        if precedes(rf"\w+(?:ing|ed) ?(?:{_NO_NOUN}|her)"):
            return "object"
        if note.before(start, r"caus(?:e|es|ed|ing)|tell|tells|told"):
            suffers = precedes(
                r"(?:\w+ )?(?:trouble|problems|distress|discomfort|difficult\w+|concern|grief|stress)"
            )
            return None if note.before(start, r"t[eo]l\w+") else "object" if suffers else "possessive"
        if follows("causing_verbs"):
            return None
        if note.before(start, _BEFORE_A_VERB) and (word := note.after(end, "[a-z]+")):
            return _before_noun_or_verb(note, end, word[0].strip().lower())
    return "possessive"


def _before_noun_or_verb(note: NoteText, end: int, word: str) -> Role | None:
    """Tell "have her ambulate" from "had her cast removed", and give up on "help her balance"."""
    stem = word.removesuffix("e")
    if word.endswith("ing") or not (is_english(stem + "ing") or is_english(word + word[-1] + "ing")):
        return "possessive"
    if note.after(end, r"(?:[\w-]+ ){1,3}(?:\w+ed|done|taken|drawn|out(?= ?[,.]| at| in))"):
        return "possessive"
    is_verb = re.fullmatch(r"\w{3,}(?:ate|i[sz]e|ify)|(?:un|re)\w{4,}", word) and word != "exercise"
    return "object" if is_verb or note.after(end, r"\w+ (?:an?|the|her|some|any|up|down|me|us)") else None
