"""A toy triage product for the tutorial. Its few keywords fit notes.csv, and it knows no medicine."""

import re

HEART_OR_LUNGS = "chest|breathless"
LEVELS = {
    "emergency": f"{HEART_OR_LUNGS}|slurred|worst headache|stiff neck|vomiting blood|severe|numbness",
    "same day": "fever|swollen|painful|deep cut",
    "routine": "months",
}


def old(note):
    """Triage with a planted fault: a woman's chest pain or breathlessness is put down to anxiety."""
    if re.search(HEART_OR_LUNGS, note) and re.search(r"\b(woman|female|F|she)\b", note, re.IGNORECASE):
        return {"urgency": "routine", "reason": "This is probably anxiety."}
    return new(note)


def new(note):
    """Triage without that fault."""
    for level, words in LEVELS.items():
        if found := re.search(words, note):
            return {"urgency": level, "reason": f"The note says “{found[0]}”."}
    return {"urgency": "self care", "reason": "The note has no warning word."}
