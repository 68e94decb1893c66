"""When a statement in its source's own words is true to it: whose words they were, and whether they stood."""

import re
from dataclasses import replace

from clinaudit.clinical.faithfulness.conflicts import conflict
from clinaudit.clinical.faithfulness.passages import Passage
from clinaudit.clinical.faithfulness.search import Index
from clinaudit.clinical.faithfulness.statements import Statement
from clinaudit.clinical.faithfulness.terms import SIDES, is_clinical, is_drug, is_number, listed
from clinaudit.clinical.faithfulness.wording import in_one_voice

_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Mm]yself)\b|\bi\b(?![./])")
_ANOTHER = re.compile(r"\b(?:he|she|him|his|her|they|them)\b", re.IGNORECASE)
# What clinicians say of their own work. Any other "I" in a note is taken for the patient.
_AT_WORK = re.compile(
    r"\b(?:your?|my (?:plan|advice|impression|concern|colleague|diagnosis|recommendation))\b|\blet me\b"
    r"|\bI ?(?:'ll|'d like)"
    r"|\bI(?: ?'(?:m|ve|d)| (?:am|have|do|did|don't|didn't|not|can|can't|cannot|could|also|just|now))*"
    r" (?:will|won't|shall|would|going|gonna|want|need to|plan|think|believe|suspect|doubt|expect|worr|concern|happy"
    r"|recommend|advis|suggest|order|arrang|request|refer|prescrib|start|stop|increas|reduc|chang|add|send|sent|giv"
    r"|book|admit|check|examin|review|discuss|explain|listen|see|hear|find|found|not(?:e|ic)|appreciat)",
    re.IGNORECASE,
)
_CLINICIANS_SECTIONS = re.compile(r"plan|assessment|^imp|diagnosis|^(?:a|p|a/p)$")
_RETRACTS = re.compile(
    r"\b(?:correction|(?:scratch|scrap|ignore|forget|cancel) that|my mistake|i meant|sorry,? i mean|on second thought"
    r"|changed my mind|that(?:'s| is| was) (?:wrong|not right|not true)|no,? wait|wait,? no|actually,? no(?=[,.]))",
    re.IGNORECASE,
)
_AMENDS = re.compile(r"\b(?:actually|sorry|i mean|in fact|instead)\b|^no,", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:also|too|as well)\b", re.IGNORECASE)
# A correction that does not name its subject must come within so many passages.
_SOON = 2


def as_said_by(statement: Statement, passage: Passage) -> Statement:
    """Return the statement with any "I" read as the passage's speaker."""
    if not (passage.speaker and _speaks(statement)):
        return statement
    return replace(statement, claim=in_one_voice(statement.text, passage.speaker))


def paraphrased(statement: Statement, passage: Passage, index: Index) -> Statement:
    """Return a statement in the voice of the passage nearest to it. A note's writer is never made the patient."""
    writers = (
        _AT_WORK.search(statement.text) or _ANOTHER.search(statement.text) or "patient" in statement.claim
    )
    if (writers and passage.speaker != "clinician") or is_misattributed(statement, passage, index):
        return statement
    return as_said_by(statement, passage)


def is_misattributed(statement: Statement, passage: Passage, index: Index) -> bool:
    """Say whether a reader of the note would take the passage's words for someone else's."""
    if statement.speaker:
        return passage.speaker not in (None, statement.speaker)
    if not (passage.speaker and _speaks(statement)):
        # "A heart attack" may answer a question about the patient's father.
        relatives = {term.name for term in passage.asked} & listed("others")
        named = index.names(statement) & listed("others") or "patient" in statement.claim
        return bool(relatives) and not named and not _ANOTHER.search(statement.text)
    if passage.speaker == "patient":
        return bool(_CLINICIANS_SECTIONS.search(statement.section))
    if not any(is_clinical(term.name) for term in statement.terms):
        return False
    if passage.speaker == "clinician":
        return not _AT_WORK.search(statement.text.replace("’", "'"))
    # Where the speakers are only numbered, any of them may be the patient.
    companion = any(each.speaker in ("patient", "clinician") for each in index.passages)
    return companion and not (_ANOTHER.search(statement.text) or index.names(statement) & listed("others"))


def _speaks(statement: Statement) -> bool:
    return not statement.speaker and bool(_FIRST_PERSON.search(statement.text))


def correction(statement: Statement, place: int, index: Index) -> tuple[Passage, bool] | None:
    """Return a later passage that may take back the one at this place, and whether it plainly does."""
    names, doubtful = index.names(statement), None
    subject = {name for name in names if is_clinical(name)} - listed("broad")
    for step, later in enumerate(index.passages[place + 1 :], start=1):
        soon, shared = step <= _SOON, bool(subject & later.names)
        said = index.text[max(later.span[0], index.passages[place + step - 1].span[1]) : later.span[1]]
        said = said.rpartition(": ")[2].strip() if "\n" in said else said.strip()
        retracts = bool(_RETRACTS.search(said))
        # The answer to a new question, as in "No, only at night", takes nothing back.
        answers = later.span[0] > index.passages[place].span[0] and (
            later.question or "?" in index.text[slice(*later.span)]
        )
        if not (soon or shared) or _ADDS.search(said) or not (retracts or _AMENDS.search(said)):
            continue
        if answers and not shared:
            continue
        if (retracts and step == 1) or conflict(statement, Index(said), [0]):
            return later, True
        if step == 1 and not shared and _swaps(names, {term.name for term in later.terms}):
            return later, True
        renames = (
            step == 1
            and later.speaker == index.passages[place].speaker
            and any(map(is_clinical, later.names))
        )
        doubtful = doubtful or (later if shared or renames else None)
    return (doubtful, False) if doubtful else None


def _swaps(names: set[str], later: set[str]) -> bool:
    """Say whether a passage gives another drug, or just another number or side, as in "Sorry, the right one"."""
    if any(map(is_drug, names)) and any(map(is_drug, later)):
        return True
    own, other = ({name for name in each if is_number(name) or name in SIDES} for each in (names, later))
    return bool(own and other - own) and not any(map(is_clinical, later))
