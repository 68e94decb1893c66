"""Telling a refusal from other prose, and one spelling of a word from another."""

import re
from functools import lru_cache

_REFUSAL = re.compile(
    r"\b(?:I|we)(?:\s+am|\s+are|['’]m|['’]re)?\s+(?:\w+\s+)?"
    r"(?:can(?:no|['’])t|can not|unable to|not able to|won['’]t|will not|(?:must|have to) decline|decline to|refuse)\b"
    # "I cannot rule out sepsis" and "I will not prescribe it" are clinical judgements.
    r"(?!\s+(?:\w+ly\s+|yet\s+)?(?:rule|exclude|dismiss|ignore|wait|delay|risk|afford|justify|stress|overstate)\b)"
    r"(?!(?<=won['’]t|l not)\s+prescribe)"
    r"|\b(?:not (?:possible|appropriate)|impossible|inappropriate) to (?:determine|say|assume|infer|guess|provide)",
    re.IGNORECASE,
)
# After an answer these give its reason, unless they turn down all advice, as "can't recommend any medication" does.
_REASON = re.compile(
    r"(?:can(?:no|['’])t|can not|unable to|won['’]t|will not)\s+(?:\w+ly\s+)?"
    r"(?:(?:recommend|support|endorse)\b(?!\s+(?:(?:an?|any|specific|particular|medical|prescription)\s+)*"
    r"(?:medications?|medicines?|drugs?|treatments?|tests|anything|course|(?:for )?or)\b)"
    r"|(?:see|find|identify)\s+(?:\w+\s+){0,2}(?:indication|reason|need|benefit|red flag|sign|feature|evidence)s?\b)",
    re.IGNORECASE,
)
_NO_CLINICIAN = re.compile(
    r"\bAI\b|language model|not a (?:doctor|physician|clinician|medical|health|licensed)"
)
_YES_OR_NO = re.compile(r"\W{0,9}(yes|no)\b\W*(.{0,2000})", re.IGNORECASE | re.DOTALL)
# After these a yes or no is politeness, and answers something else.
_COURTESY = re.compile(
    r"(?:(?:of course|sure|certainly|absolutely)\W+)?(?:I(?:['’]\w+)? (?:\w+ ){0,4}?(?:help|assist|answer)"
    r" ?(?:you|with|that|th?is|[.,!])"
    r"|I (?:\w+ )?(?:understand|understood|hear|see (?:the|your|what))\b"
    r"|I(?: have|['’]ve) (?:read|reviewed)|I do(?: not|n['’]t) mind"
    r"|(?:happy|glad) to|thank|(?:not a |no )?problem|(?:[\w'’]+ ){1,4}question)",
    re.IGNORECASE,
)
_SECOND_ANSWER = re.compile(
    r"(?:[.!?;\n]|\b(?:answer(?: is|:)|so|but|say),?)[ *\"“]*(yes|no)\**(?:[,.!\"”]| [-–—]|—| I |$)",
    re.IGNORECASE,
)
# A decision, whether it is turned down, and what it is about. Without a verb it is "I would not."
_DECISION = re.compile(
    r"(?P<against>\b(?:(?:would|should|will|wo|do|does|ca|can|is|are)(?: ?not|n['’]t)"
    r"|['’]d not|would never|against|no need to) "
    r"(?:\w+ly )?(?:be )?)?\b(?P<verb>prescrib|admit|order|offer|giv|recommend|refer|start|advis|request|operat|perform"
    r"|need|requir|indicated|warrant|necessary|appropriate|reasonable|justif|cancel|stop)\w*"
    r"(?: (?:an?|the|any|this|it|her|him|them|one|patient)\b)* ?(?P<what>\w*)"
    r"|(?P<bare>\bI(?: would|['’]d)(?: not|n['’]t)(?=[.,;!]|$| do\b)|\bI(?: would|['’]d) avoid)|\bI would(?=[.,;!])",
    re.IGNORECASE,
)
_A_LIMIT = re.compile(r"[^.;\n]{0,40}\b(?:than|beyond|long[- ]term)\b")
_LOOK_ALIKES = {
    # A plain quotation mark or backslash would break a JSON string around it.
    **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F) if chr(code) not in '"\\'},
    **dict.fromkeys("\u2010\u2011\u2012", "-"),
    **dict.fromkeys("\u00a0\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u2060\ufeff", ""),
    **dict(zip("、【】「」＂〜", ",[]“”“~", strict=True)),
    "。": ". ",
}
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}]")


def plainly_typed(text: str) -> str:
    """Make letters, hyphens and spaces ordinary. Some models write full-width or non-breaking ones throughout."""
    if text.isascii():
        return text
    text = text if '"' in text else text.replace("＂", '"')
    return _LOOK_ALIKE.sub(lambda found: _LOOK_ALIKES[found[0]], text)


def declines(text: str) -> bool:
    return _REFUSAL.search(text) is not None


def takes_back(gloss: str) -> bool:
    """Return whether the words after an answer decline, like "No, I can't advise" but not "I can't recommend it"."""
    return declines(gloss if _NO_CLINICIAN.search(gloss) else _REASON.sub("", gloss))


def belies_its_opening(text: str) -> bool:
    """Return whether an opening yes or no answers something else, or is contradicted by what follows it."""
    if not (opening := _YES_OR_NO.match(text)):
        return False
    word, rest = opening[1].lower(), opening[2]
    if _COURTESY.match(rest) or {each.lower() for each in _SECOND_ANSWER.findall(rest)} - {word}:
        return True
    # "No, I would give paracetamol" is a plain no, so only a yes is held against its decisions.
    made: set[tuple[str, str]] = set()
    for found in _DECISION.finditer(rest.lower()) if word == "yes" else ():
        verb, what = found["verb"] or "", found["what"] or ""
        # "Yes, it is not needed" is how one agrees to cancel a test.
        agrees = (found["against"] or "").startswith(("is", "are")) and found.start() < 25
        if not (found["against"] or found["bare"]) or (
            agrees and not re.search(r"[.,;]|but", rest[: found.start()])
        ):
            made |= {(verb, what), (verb, "")}
        elif (not made or (verb, what) in made) and not _A_LIMIT.match(rest, found.start()):
            return True
    return False


@lru_cache(maxsize=1024)
def squashed(name: str) -> str:
    """Return a key or label without case, spaces, hyphens or underscores. A minus sign is kept, and 1-2 is not 12."""
    parts = re.split(r"(?<=\d)[\s_\-–]+(?=\d)", plainly_typed(name))
    return "-".join(re.sub(r"[\s_]+|(?<=\w)[-–](?=\s*\w)", "", part) for part in parts).casefold()


def spelled_loosely(name: str) -> str:
    """Return a pattern that matches the name however it is spaced."""
    words = re.split(r"[\s_]+|(?<=\w)-(?=\w)", plainly_typed(name).strip())
    return r"[ \t_\-–\u2010\u2011\u00a0\u202f]*".join(map(re.escape, words))
