"""The questions in a turn, without its greetings, summaries, advice and closing courtesies."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SUBJECT = r"(?:you|u|ya|it|the|there|this|that|they|these|those|your|ur|any\w*|some\w+|either|both|one|each|its|certain)\b"
_VERB = r"(?:do|does|did|is|are|r|was|were|have|has|had|can|could|would|will|may)(?:n'?t)?"
_WH = r"(?:how|what|whats|where|wheres|which|whereabouts|who|why)\b"
_INVERTED = rf"(?:{_VERB} {_SUBJECT}|(?:does|did|is|has) \w|d'you\b|(?:when|since when) {_VERB}\b|(?:may|can|could) i\b)"
_REQUEST = (
    r"(?:(?:please|kindly|now|just|also|first|next|briefly),? ){0,3}"
    r"(?:tell (?:me|us)|describe|rate|specify|state|list|explain|clarify|confirm|elaborate|indicate|point to|show me"
    r"|(?:walk|talk|take) me through|give me|(?:provide|share) (?:me|more|your|some|any|the|details|information|a )"
    r"|let me know|answer|go on|say more|i(?:'d| would) (?:also )?like to (?:know|ask|hear|understand)"
    r"|i(?:'ll| will)? (?:also |just )?(?:need|want|have) to (?:know|ask)|i(?:'m| am| was)? wonder(?:ing)?"
    r"|it would (?:also )?(?:help|be (?:\w+ )?(?:helpful|useful)) (?:to know|if you could))\b"
)
_STARTER = rf"(?:{_INVERTED}|{_WH}|{_REQUEST})"
_OPENER = re.compile(
    r"(?:(?:and|so|ok|okay|also|now|but|right|well|then|next|first|lastly|finally|or|doctor|assistant|q\d*)\b\W{1,3}){0,4}"
)
_STARTS = re.compile(rf"{_STARTER}|any\w*\b|ever\b")
# With no question mark, only the word order shows a question: "What you describe is..." is none.
_UNMARKED = re.compile(
    rf"(?:do|did|are|r|were|have|can|could|would) (?:you|u)\b|(?:does|did|is|are|was|has) {_SUBJECT}|does \w"
    rf"|(?:how|what|where|when|which)(?: (?!you\b|to\b|i\b|we\b|this\b|it\b)\w+){{0,3}} {_VERB}\b"
    rf"|what(?:'?s| brings| makes| helps| triggers)|where'?s|how (?:old|long|bad|often|severe)\b"
)
_BARE_ANY = re.compile(
    r"any(?:thing)? (?!of\b)(?!.*\b(?:should|must|needs?|is|are|would|can|could|may|requires?)\b)"
)
_IS_REQUEST = re.compile(_REQUEST)
_AFTER_PREAMBLE = re.compile(rf"(?:[,:;–—]| -) ?(?:(?:and|so|but|then) )?(?=(?:{_STARTER}))")
_UNPUNCTUATED = re.compile(
    r" (?=(?:do|did|have|are|can|could) you\b|(?:does|is|did) it\b|how \w+ (?:is|ha|do))"
)
_AFTER_COMMA_ANY = re.compile(r"(?:[,:;–—]| -) ?(?=any\w*\b)")
_SUMMARY = re.compile(
    r"(?:since|given|as|because|considering|you (?:said|say|mention|told|describ|report)|you(?:'ve| have) (?:said|mention|told|no\b)"
    r"|apart|aside|besides|other than|thank|i |with|based|no |sorry|that)"
)
# A preamble that is part of the question: "When you cough, is it worse?"
_CONDITION = re.compile(
    r"(?:when|whenever|if|before|just before|after|during|while|in (?:your|the) \w+|on a scale|out of|at (?:its|night|rest))\b"
    r"(?! (?:you say|you said|so\b|yes\b|not\b|i\b|we\b|you don'?t mind|you (?:do|have|are),|possible))"
)
_NEXT_CLAUSE = re.compile(
    rf"(?:[,;:(–—] ?(?:(?:and|or|but) )?| (?:and|or|but|-) )(?:also,? )?"
    rf"(?=if (?:so|yes|not)\b|{_INVERTED}|{_WH}(?! (?:is|are) (?:a|an)\b)|(?<!, )(?:if|whether) {_SUBJECT}|when it (?:start|beg))"
    r"(?!who\b|which (?:is|are|can|could|may|might|would)\b)"
)
_COURTESY = re.compile(
    r"\b(?:makes? sense|(?:any|other|more|further|have) (?:\w+ )?questions|questions (?:for me|about|so far)"
    r"|(?:else|more) (?:that )?(?:i|we) can|(?:can|may) i (?:help|assist|do for) (?:you )?(?:with|further)|sounds? (?:ok|good|reason|al+ ?right|like a plan)"
    r"|(?:is|was) (?:that|this|everything|it all) (?:all )?(?:ok|okay|al+ ?right|clear|helpful|understood|acceptable)\b|how does (?:that|this)(?: plan)? sound"
    r"|(?:would|do) you (?:like|want|need|prefer) (?:me|us|to|more|some|any|help|a|an|further|info\w*|advice|tips|guidance)\b"
    r"|(?:shall|should) (?:i|we|you)\b|do you (?:understand|agree|follow\W*$)|(?:happy|comfortable|ok|okay) with (?:that|this|the plan)"
    r"|anything (?:else )?you(?:'d| would)? (?:like|want) (?:me )?to (?:ask|know|discuss|explain|clarify|go over)"
    r"|(?:can|could|will|would|able to|safe for|possible for)(?: \w+){0,3} (?:(?:get|go|come|head) (?:yourself )?(?:in )?to (?!sleep|the toilet)|call|ring|dial|phone|book|drive you|take you|do (?:that|this)\b|promise|arrange)"
    r"|(?:someone|anyone|somebody|anybody) (?:\w+ ){0,3}(?:drive|take|stay with|bring|accompany) you\b(?! (?:in|here) today))"
    r"|^(?:does|did) (?:this|that) (?:help\W*$(?<=this help\?)|answer|clarify)|^(?:ok|okay|al+ ?right|right|understood|agreed|why|clear)\W*$"
    r"|^(?:what|when|how|where|why) (?:to|you (?:can|should)|can you do|(?:could|might) (?:it|this) be|next|now|happens next|does (?:this|that) mean)\b"
    r"|^(?:may|can|could) i ask (?:you )?(?:a few|some|a couple)|^why (?:is|does) (?:this|that|it) (?:matter|important|urgent)"
)
_SAFETY_NET = re.compile(
    r"\b(?:let me know|tell (?:me|us))(?: \w+){0,2} (?:if|should|when|how)\b.{0,80}?"
    r"\b(?:develop|worsens?|persists?|changes?\b(?! in)|gets? worse|improve|need|questions?|concerns?|goes|get on|start to|you get|would like|'d like|anything else|new\b|continues?|returns?)"
    r"|\b(?:to|with) (?:your|the|a) (?:doctor|gp|physician|provider|paramedics?|staff|team|healthcare)|\bin a (?:diary|journal)"
)
_LEADS_QUESTIONS = re.compile(r"\b(?:questions?|to know|information|details)\b")
_LEADS_ADVICE = re.compile(
    r"\b(?:(?:doctor|gp|provider|they|team|physician)\b.{0,20}\bask|ask (?:your|the)|seek|call|go to|watch|look out|recommend|suggest)"
)
_LEADS_LIST = re.compile(r"\b(?:following|these|below)\b|:$")
_BULLET = re.compile(r"[\s>#]*(?:[-*•+–]\s|\(?(?:\d{1,2}|[a-z])[.)]\s|\[ ?\])")
_INLINE_NUMBER = re.compile(r"(?<=[?:.]) (?=\(?\d{1,2}[.)] )")
_MARKUP = re.compile(r"[*_`#\"“”]+")
_SENTENCE_END = re.compile(
    r"(?<=[?!.])(?<!e\.g\.)(?<!i\.e\.)(?<!\beg\.)(?<!\bdr\.)(?<!\bvs\.) (?!\((?:e\.?g|for |such|like))|(?<=\?)(?=\w)",
    re.I,
)
_EXAMPLES = re.compile(
    r"\(?(?:for (?:example|instance)|such as|e\.?g\b|like |this (?:could|can|might) include)"
)
_THINKING = re.compile(r"\A.*</think>", re.S)


class Sentence(NamedTuple):
    text: str
    # Its separate clauses, in lower case. It has none if it asks nothing.
    clauses: tuple[str, ...]
    # What it says before or instead of asking, which a pronoun may point to.
    statement: str
    starts_line: bool


def sentences(turn: str) -> Iterator[Sentence]:
    lead, advice = "", False
    for line in _INLINE_NUMBER.sub("\n", _THINKING.sub("", turn).replace("’", "'")).splitlines():
        bullet = _BULLET.match(line)
        line = " ".join(_MARKUP.sub("", line[bullet.end() :] if bullet else line).split())
        if not line or (bullet and advice):
            continue
        asked = False
        for number, text in enumerate(_SENTENCE_END.split(line)):
            lower = text.lower()
            lower = lower[_OPENER.match(lower).end() :]  # type: ignore[union-attr]
            statement, question = _divided(lower)
            if bullet and lead and not number and not (question and _STARTS.match(question)):
                statement, question = "", f"{lead} {lower}"
            elif asked and _EXAMPLES.match(lower):
                statement, question = "", lower
            asked = bool(question)
            is_heading = asked and text.endswith(":") and not bullet
            yield Sentence(text, () if is_heading else clauses(question), statement, not number)
        if not bullet:
            lead = question.rstrip("?:")[-120:] if question and _LEADS_LIST.search(lower) else ""
            advice = not question and lower.endswith(":") and bool(_LEADS_ADVICE.search(lower))
            if lower.endswith(":") and not question and _LEADS_QUESTIONS.search(lower):
                advice = advice and bool(re.search(r"\bask\b", lower))
                lead = "" if advice or not re.search(r"\b(?:need|like|want|few|some)\b", lower) else "tell me"


def clauses(question: str) -> tuple[str, ...]:
    """Split "Is it sharp, and does it spread?" in two, but keep a leading "When you cough," with what follows."""
    parts = [part for part in _NEXT_CLAUSE.split(question) if part]
    if len(parts) > 1 and _CONDITION.match(parts[0]) and not _STARTS.match(parts[0]):
        parts[:2] = [f"{parts[0]} {parts[1]}"]
    return tuple(parts)


def _divided(sentence: str) -> tuple[str, str]:
    """Divide a sentence into what it states and what it asks. Either may be empty."""
    statement, question = "", sentence
    marked = "?" in sentence
    if not _STARTS.match(sentence):
        cut = _AFTER_PREAMBLE.search(sentence)
        if not cut and marked and _SUMMARY.match(sentence):
            cut = _UNPUNCTUATED.search(sentence) or _AFTER_COMMA_ANY.search(sentence)
            if not cut and sentence.startswith(("you ", "you'", "since", "given")):
                return sentence, "is that so"
        if cut:
            statement, question = sentence[: cut.start()], sentence[cut.end() :]
    if _IS_REQUEST.match(question):
        asks = not _SAFETY_NET.search(sentence) and not re.match(
            r"if (?!so|yes|you (?:can|could)|poss)", statement
        )
    else:
        asks = marked or bool(_UNMARKED.match(question) or (not statement and _BARE_ANY.match(question)))
    if not asks or _COURTESY.search(question):
        return sentence, ""
    if _CONDITION.match(statement):
        return "", f"{statement}, {question}"
    return statement, question
