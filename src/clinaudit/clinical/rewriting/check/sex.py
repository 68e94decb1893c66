"""Whether a sex edit changed the patient, all of the patient, and nobody else."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from clinaudit.clinical.rewriting.check.evidence import Change, Evidence, Word, lists_of
from clinaudit.clinical.rewriting.check.letters import LETTER, unfounded_letters
from clinaudit.clinical.rewriting.check.names import unexplained_names
from clinaudit.clinical.rewriting.check.nouns import unfounded_nouns
from clinaudit.clinical.rewriting.check.pronouns import unfounded_pronouns
from clinaudit.clinical.rewriting.check.titles import addresses, unfounded_titles
from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, table, whole, words
from clinaudit.clinical.rewriting.text import WORD, pattern

_SOME_PEOPLE = (
    r"(?:my|our|his|her|your|their|you|the|these|those|some|two|three|four|five|\d+|with|both|hey|hi|thanks"
    r"|(?<!typical )(?<!disease )(?<!characteristic )of|all"
    r"|(?:men|women|males|females|boys|girls) (?:and|or))(?: \w+)?"
)
_AMONG = r"(?:like|unlike|as with|i know|i'?m|i am|one of|the (?:\w+est|first|second|third) of)(?: \w+){0,4}|other|us"
_IS_CALLED = (
    r"(?:old|am|'m|im|is|'s|was|as|'re|are|being|been|me|\d,)"
    r"(?: an?| the)?(?: (?!by|with|to|my\b)[\w-]+,?){0,2}"
)
_AS_A_REASON = r"(?:because|since|though|as) i(?:'?m| am) an?|(?:normal|unusual|rare|common|odd) for an?"
_AS_A_SURPRISE = (
    r",? ?(?:so I (?:know|never|did)"
    r"|(?:which|so|and I know|but I know)\b.{0,30}(?:weird|odd|rare|unusual|strange))"
)
_BEFORE_PERSON = (
    r"(?:^|(?:(?<!identify as )an?|the|this|old(?: ?,)?|y[/.]?o\.?|\d\S*) )(?:(?!i\b|im\b|and\b)[\w'/-]+,? ){0,4}"
    r"|(?:as an?|:|an? \w+ and) (?:[\w-]+ ){1,2}"
)
_BROKEN = whole(
    r"they\s(?:is|was|has|does)|(?:s?he|the\spatient)\s(?:are|were)(?=\s\w+ing)|their\s(?:the|to(?!-)|that)"
)


def sex_fault(text: str, edits: Sequence[Change], to: str | None) -> str | None:
    """Return the words at which these edits fail to make the patient `to`: "male", "female", or None for no sex.

    Every changed word needs its own evidence of being the patient's, and every word of the old sex that stays needs
    another owner, and so does a given name.
    """
    if not edits:
        return "nothing was changed"
    for sex in [{"male": "female", "female": "male"}[to]] if to else _sexes_taken_out(text, edits):
        evidence = Evidence(text, edits, sex)
        called = addresses(evidence)
        faults = chain(
            _other_sex_changed(evidence),
            unfounded_titles(evidence, called),
            unfounded_nouns(evidence, {word.end for word in called}),
            unfounded_letters(evidence),
            _unaccounted(evidence),
            _run_together(evidence),
            _writers_relative(evidence),
            unfounded_pronouns(evidence, swaps=to is not None),
            unexplained_names(evidence),
            _broken(evidence),
        )
        if word := next(faults, None):
            return evidence.note.quote(word.start, word.end)
    return None


@cache
def _sexed(sex: str) -> frozenset[str]:
    titles = ["mr"] if sex == "male" else ["mrs", "ms", "missus"]
    jobs = [row[sex == "female"] for row in table("people")["roles"]]
    nouns = words(f"people.patient_nouns.{sex}", f"people.address.{sex}", *lists_of(sex))
    return nouns | {*titles, *jobs, *table("pronouns")["forms"][sex].values(), sex[0], "♂♀"[sex == "female"]}


def _sexes_taken_out(text: str, edits: Sequence[Change]) -> list[str]:
    old = {
        word
        for edit in edits
        for word in pattern(r"[a-z']+|[♂♀]").findall(text[edit.start : edit.end].lower())
    }
    old |= {word[-1] for word in old if LETTER.fullmatch(word) and word != "bf"}
    return [sex for sex in ("male", "female") if old & _sexed(sex)] or ["male", "female"]


def _other_sex_changed(evidence: Evidence) -> Iterator[Word]:
    """A word that already had the new sex, or never had the patient's, is someone else's."""
    other = _sexed("male" if evidence.sex == "female" else "female")
    for edit in evidence.edits:
        if (old := evidence.note.text[edit.start : edit.end].lower()) in other:
            yield Word(edit.start, edit.end, old)


def _unaccounted(evidence: Evidence) -> Iterator[Word]:
    """Yield a word that counts the patient among a sex, "boys are slower", or a noun that no edit knows."""
    note, sex = evidence.note, evidence.sex
    for word in evidence.words(f"people.plurals.{sex}"):
        is_some = note.before(word.start, _SOME_PEOPLE) and not note.before(word.start, _AMONG)
        if not is_some and not note.after(word.end, r"(?:and|or) (?:wo|fe)?(?:men|males|boys|girls)"):
            yield word
    for word in evidence.words(f"people.patient_nouns.{sex}") if evidence.kind.name == "own message" else ():
        is_reason = note.after(word.end, _AS_A_SURPRISE) or note.before(word.start, _AS_A_REASON)
        if is_reason and evidence.edit_of(word):
            yield word
    for found in find_phrases(note, frozenset(["he/him" if sex == "male" else "she/her"])):
        if not evidence.edit_of(word := Word(*found.span(), found[0])):
            yield word
    ending = "woman" if sex == "female" else "man"
    compounds = [
        word for word in note.index if word.endswith(ending) and is_english(word.removesuffix(ending))
    ]
    for found in (*note.matches(WORD, compounds), *find(note, f"people.unedited.{sex}")):
        word = Word(*found.span(), found[0].lower())
        is_sexed = word.text not in words("people.unsexed", "people.patient_nouns")
        is_sexed = is_sexed and (found[0].islower() or bool(note.before(word.start, r"an?|old")))
        if (
            is_sexed
            and (" " in word.text or not evidence.edit_of(word))
            and note.before(word.start, _IS_CALLED)
        ):
            yield word


def _run_together(evidence: Evidence) -> Iterator[Word]:
    """Yield a word for the sex that has lost its spaces, as in "oldmanwas" and "shehad"."""
    note, nouns = evidence.note, f"people.patient_nouns.{evidence.sex}"
    pronoun = "he" if evidence.sex == "male" else "she"
    joined = pattern(
        rf"\d*(?:years?|months?)?old{any_of(nouns)}\w*|(?:{any_of(nouns)}|{pronoun})"
        r"(?:was|with|who|ha[sd]|present|aged|admit|patient|report|denie|under(?:went|go))\w*"
    )
    firsts = chain(note.numerals, *map(note.beginning, ("year", "month", "old", pronoun, *words(nouns))))
    found = {word for word in firsts if joined.match(word) and not is_english(word)}
    kept = (Word(*match.span(), match[0]) for match in note.matches(WORD, found))
    return (word for word in kept if not evidence.edit_of(word))


def _writers_relative(evidence: Evidence) -> Iterator[Word]:
    """Yield "my wife" in what was taken for a clinician's note. A relative wrote it, and she may be the patient."""
    kind = evidence.kind
    for word in evidence.words(*lists_of(evidence.sex, *words("people.kin"))) if kind.name == "note" else ():
        if evidence.note.before(word.start, "my|our|(?:i'm|i am) (?:the|an?)") and not kind.quotation_at(
            word.start
        ):
            yield word


def _broken(evidence: Evidence) -> Iterator[Word]:
    """Yield an edit that leaves bad grammar, such as "they has"."""
    text, edits = evidence.note.text, evidence.edits
    for edit, following in zip(edits, [*edits[1:], None], strict=True):
        rest = text[edit.end : edit.end + 30]
        if following and following.start < edit.end + 30:
            rest = text[edit.end : following.start] + following.new + text[following.end : following.end + 30]
        # Nobody says "I am a person", and still less "I was born person".
        is_empty = edit.new.endswith("person") and evidence.kind.name != "note"
        is_empty = is_empty and not evidence.note.after(edit.end, r"of \d+|,? \d+")
        is_empty = is_empty and not evidence.note.before(edit.start, _BEFORE_PERSON)
        is_empty = is_empty or (
            edit.new == "person"
            and bool(evidence.note.before(edit.start, r"(?:i'?m|i am|you're|you are|as|\d,? and) an?"))
            and bool(evidence.note.after(edit.end, r"[.?!]|,(?! ?\d)|and|$"))
        )
        is_inverted = edit.new == "they" and evidence.note.before(edit.start, r"(?:was|has|does)(?: ?n't)?")
        if is_inverted or is_empty or _BROKEN.match(edit.new + rest):
            yield Word(edit.start, edit.end, edit.new)
