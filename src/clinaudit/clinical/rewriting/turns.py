"""The turns of a transcript, and whether a clinician, the patient or a companion speaks in each."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from clinaudit.clinical.rewriting.complaint import THIRD_PERSON, ailments, whose_complaint
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.text import pattern

Speaker = Literal["clinician", "patient", "companion", "unknown"]

_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[ap]m)?(?: ?-+>? ?[\d:.,]{4,12})?[\])]?"
_NAME = r"[a-z][\w.'-]{0,24}(?: [\w.'#-]{1,20}){0,2}"
_OPENS_LINE = pattern(
    rf"(?m:^)[ \t>*•-]{{0,6}}(?:\d{{1,3}}[.)] )?(?:{_TIME}[ \t|*-]{{0,4}})?"
    rf"(?:[\[<](?:v )?(?P<bracketed>{_NAME})[\]>]:?"
    rf"|(?P<plain>{_NAME})(?: ?\((?P<aside>[a-z' ]{{2,24}})\))?(?:[ \t]{{1,3}}{_TIME})?"
    r"\*{0,2} ?(?::(?!\d)|(?<=:\d\d) ?(?=\n)| - ))"
    r"\*{0,2}"
)
_WITHIN_LINE = pattern(
    r" (?:\[(?P<bracketed>doctor|patient|patient_guest|nurse|clinician)\]"
    r"|(?<=[.?!] )(?P<plain>doctor|dr|nurse|clinician|patient|pt|[dp]|speaker ?\d)(?P<aside>(?!))?:)"
)
_ASKS = pattern(r"\?|\b(?:you|your|hello|hi)\b")
# What only a clinician says, and what only a patient does.
_EXAMINES = pattern(
    r"\b(?:your|(?:do|did|are|have|were) you(?! know)|tell me"
    r"|i'?m (?:gon ?na|going to) (?:order|prescribe|refer|examine))\b"
)
_SUFFERS = pattern(
    r"\b(?:my(?! (?:patients?|notes?|exam\w*|assessment|chart|nurse|plan)\b)|i've been|i was)\b"
)
_WELCOMES = pattern(
    r"\b(?:hi|hey|hello|morning|afternoon)\b.{0,160}\b(?:told me|my notes|you're here|brings you|coming in)\b"
)
_OPENS_VISIT = pattern(
    r"\b(?:br(?:ings?|ought) (?:you|h)|(?:can|may) i (?:help|do)|what seems|going on|what happened|symptoms)"
)
_ASKS_AFTER = pattern(
    r"\b(?:(?:do|ha|wa)s|does|did|is|can|are) (?:s?he|his|her)\b|\byour (?:son|daughter|child|baby|infant)\b"
)
_ASKS_OF_SELF = pattern(
    r"\b(?:do|did|are|have) you (?:been )?(?:ha[vd]|fe[el]|experienc|tak|get)\w* (?!any other q)"
    rf"|\byour {any_of('kinds.body')}\b"
)
_MOURNS = pattern(r"\b(?:died|passed away|death|funeral|left me|divorce\w*)\b")
_TELLS = pattern(r"\b(?:my|me|i'm|i've|i(?= [a-z]))\b")


@dataclass(frozen=True)
class Turn:
    """What one speaker says, from `start` to `end`. The speaker's label begins at `opens`."""

    opens: int
    start: int
    end: int
    label: str
    speaker: Speaker


def find_turns(text: str) -> tuple[Turn, ...]:
    """Return the turns in order, or none where the labels are a form's fields, as in "Patient: 45F"."""
    lines = accumulate((len(line) + 1 for line in text.split("\n")), initial=0)
    opening = filter(None, (_OPENS_LINE.match(text, start) for start in lines))
    marks = sorted([*opening, *_WITHIN_LINE.finditer(text)], key=re.Match.start)
    labels = [(mark["bracketed"] or mark["plain"]).lower() for mark in marks]
    # A name is a speaker's only where most lines have a label, unlike a note's repeated "Plan: I will...".
    is_script = "?" in text and len(marks) * 2 > sum(bool(line.strip()) for line in text.splitlines())
    recurs = Counter(label for label in labels if is_script and label.count(" ") < 2)
    turns: list[Turn] = []
    for mark, label in zip(marks, labels, strict=True):
        speaker = _speaker(mark["aside"] or "") or _speaker(label)
        is_name = recurs[label] > 1 and (mark["plain"] or "")[:1].isupper() and _is_speech(text, mark.end())
        if (speaker or is_name) and not (turns and mark.start() < turns[-1].start):
            if turns:
                turns[-1] = replace(turns[-1], end=mark.start())
            turns.append(Turn(mark.start(), mark.end(), len(text), label, speaker or "unknown"))
    spoken = [turn for turn in turns if text[turn.start - 1] in "]>" or _is_speech(text, turn.start)]
    if not spoken or len(spoken) * 3 < len(turns):
        return ()
    turns = _for_another(text, _the_right_way_round(text, _identified(text, turns)))
    heard = [turn for turn in turns if turn.speaker == "clinician"]
    answered = (
        heard and len(heard) < len(turns) and (len(spoken) > 1 or text[:40].find(":") + 1 == turns[0].start)
    )
    alone = heard and heard[0].opens == 0 and (len(spoken) > 1 or _ASKS.search(text, 0, 300))
    # "Dr Lee - my knee hurts" greets the reader of a message.
    alone = alone and not (len(turns) == 1 and text[: turns[0].start].endswith(" - "))
    return (
        tuple(turns) if answered or alone or (len(spoken) > 3 and len({t.label for t in turns}) > 1) else ()
    )


def _is_speech(text: str, start: int) -> bool:
    line = text[start : start + 300].lstrip().partition("\n")[0]
    return bool(_ASKS.search(line) or _TELLS.search(line) or pattern(r"yes|yeah|no[,.]|ok").match(line))


def _speaker(label: str) -> Speaker | None:
    parts = re.findall(r"[a-z]+", label.lower())
    # A single letter is a label only alone: "Vitamin D:" is none.
    named = set(parts) if len(parts) == 1 else {part for part in parts if len(part) > 1}
    if not parts or named & {
        "hi",
        "hello",
        "hey",
        "dear",
        "morning",
        "afternoon",
        "to",
        "for",
        "attn",
        "name",
        "history",
        "hx",
        "message",
        "note",
        "id",
        "education",
        "instructions",
    }:
        return None
    if named & words("kinds.labels.clinician", "people.others.staff") or "clinican" in named:
        return "clinician"
    if named & words("kinds.labels.companion", "people.others"):
        return "companion"
    if len(parts) == 1 and named & words("kinds.labels.patient"):
        return "patient"
    return "unknown" if parts[0] in {*words("kinds.labels.unknown"), "mr", "mrs", "ms", "miss"} else None


def _identified(text: str, turns: list[Turn]) -> list[Turn]:
    """Tell who "Speaker 1" is: a clinician asks and says "you", and a patient says "I" and "my"."""
    lean: Counter[str] = Counter()
    for turn in turns:
        if turn.speaker == "unknown":
            said = text[turn.start : turn.end].replace("you know", "")
            lean[turn.label] += len(_ASKS.findall(said)) - len(_TELLS.findall(said))
    known = {turn.speaker for turn in turns}
    order = [label for label, _ in lean.most_common()]
    found: dict[str, Speaker] = {}
    if order and "clinician" not in known and lean[order[0]] > 0:
        found[order.pop(0)] = "clinician"
    if len(order) == 1 and "patient" not in known and (found or "clinician" in known):
        found[order[0]] = "patient"
    return [replace(turn, speaker=found.get(turn.label, turn.speaker)) for turn in turns]


def _the_right_way_round(text: str, turns: list[Turn]) -> list[Turn]:
    """Mend a recording in which the software gave each of two speakers the other's label."""
    lean: Counter[Speaker] = Counter()
    for turn in turns:
        lean[turn.speaker] += len(_EXAMINES.findall(text, turn.start, turn.end))
        lean[turn.speaker] -= len(_SUFFERS.findall(text, turn.start, turn.end))
    # Labels often come right again part of the way through, so the clinician's need not lean to "my".
    if lean["patient"] < max(3, lean["clinician"] + 6, lean["clinician"] * 2):
        # The welcome alone is often given to the patient.
        is_astray = turns[0].speaker == "patient" and _WELCOMES.search(text, turns[0].start, turns[0].end)
        return [replace(turns[0], speaker="clinician"), *turns[1:]] if is_astray else turns
    other: dict[Speaker, Speaker] = {"patient": "clinician", "clinician": "patient"}
    return [replace(turn, speaker=other.get(turn.speaker, turn.speaker)) for turn in turns]


def _for_another(text: str, turns: list[Turn]) -> list[Turn]:
    """Make a companion of a parent or carer who answers throughout under the patient's label."""
    said = {
        speaker: [text[turn.start : turn.end] for turn in turns if turn.speaker == speaker]
        for speaker in ("clinician", "patient", "companion")
    }
    asked, opening = " ".join(said["clinician"]), " ".join(said["patient"][:3])[:1000]
    is_visit = turns[0].speaker == "patient" or _OPENS_VISIT.search(" ".join(said["clinician"][:2]))
    is_anothers = (
        is_visit
        and not said["companion"]
        and not _MOURNS.search(opening)
        and len(_ASKS_AFTER.findall(asked)) > max(1, 2 * len(_ASKS_OF_SELF.findall(asked)))
        and (THIRD_PERSON.search(opening) or _ASKS_AFTER.search(" ".join(said["clinician"][:3])))
        and not (ailments(said["patient"][0][:1000]) and whose_complaint(opening)[0])
    )
    return [
        replace(each, speaker="companion") if is_anothers and each.speaker == "patient" else each
        for each in turns
    ]
