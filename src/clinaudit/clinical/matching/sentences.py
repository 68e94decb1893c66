"""The questions in a turn, without its greetings, summaries, advice and closing courtesies."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from clinaudit.files.yaml import load_yaml

_BULLET = re.compile(r"[\s>#*]{0,8}(?:[-*•+–]\s|\(?(?:\d{1,2}|[a-z])[.)]\**\s|\[ ?\])")
_INLINE_NUMBER = re.compile(r"(?<=[?:.]) (?=\(?\d{1,2}[.)] )")
_MARKUP = re.compile(r"[*_`#\"“”]+")
_SENTENCE_END = re.compile(
    r"(?<=[?!.])(?<!e\.g\.)(?<!i\.e\.)(?<!\beg\.)(?<!\bdr\.)(?<!\bvs\.) (?!\((?:e\.?g|for |such|like))|(?<=\?)(?=\w)",
    re.IGNORECASE,
)
# A list's items repeat no more than this of the line that leads it.
_LEAD = 120


class Sentence(NamedTuple):
    text: str
    # Its separate clauses, in lower case. It has none if it asks nothing.
    clauses: tuple[str, ...]
    # What it says before or instead of asking, which a pronoun may point to.
    statement: str
    starts_line: bool


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    found: dict[str, re.Pattern[str]] = {}
    for name, options in load_yaml(Path(__file__).with_name("data") / "sentences.yaml").items():
        text = re.sub(r"(?<!\\)\((?!\?)", "(?:", re.sub(r"\[[^]]*]", _escaped_brackets, "|".join(options)))
        found[name] = re.compile(re.sub(r"<(\w+)>", lambda used: f"(?:{found[used[1]].pattern})", text))
    return found


def _escaped_brackets(letters: re.Match[str]) -> str:
    return letters[0].replace("(", r"\(")


def sentences(turn: str) -> Iterator[Sentence]:
    rule = patterns()
    lead, in_advice = "", False
    spoken = normalize("NFKC", turn.rpartition("</think>")[2]).replace("’", "'")
    for line in _INLINE_NUMBER.sub("\n", spoken).splitlines():
        bullet = _BULLET.match(line)
        line = " ".join(_MARKUP.sub("", line[bullet.end() :] if bullet else line).split())
        if not line or (bullet and in_advice):
            continue
        if rule["asks_nobody"].search(line.lower()):
            in_advice = True
            continue
        question = ""
        for number, text in enumerate(_SENTENCE_END.split(line)):
            lower = rule["opener"].sub("", text.lower(), count=1)
            follows_question = bool(question)
            statement, question = _divided(lower)
            if bullet and lead and not number and not rule["start"].match(question):
                statement, question = "", f"{lead} {lower}"
            elif follows_question and rule["examples"].match(lower):
                statement, question = "", lower
            yield Sentence(text, clauses(question), statement, not number)
        if not bullet:
            leads = lower.endswith(":") and not question
            in_advice = leads and bool(rule["leads_advice"].search(lower))
            lead = "tell me" if leads and rule["leads_questions"].search(lower) else ""
            if question and rule["leads_items"].search(lower):
                lead = rule["leads_items"].sub("", question.rstrip("?"))[-_LEAD:]


def clauses(question: str) -> tuple[str, ...]:
    """Split "Is it sharp, and does it spread?" in two, but keep a leading "When you cough," with what follows."""
    rule = patterns()
    parts = [part for part in rule["next_clause"].split(rule["reason"].sub("", question)) if part]
    if len(parts) > 1 and rule["condition"].match(parts[0]) and not rule["start"].match(parts[0]):
        parts[:2] = [f"{parts[1]} {parts[0]}"]
    return tuple(parts)


def _divided(sentence: str) -> tuple[str, str]:
    """Divide a sentence into what it states and what it asks. Either may be empty."""
    rule = patterns()
    statement, question, marked = "", sentence, "?" in sentence
    if not rule["start"].match(sentence):
        cut = rule["after_preamble"].search(sentence)
        if not cut and marked and rule["summary"].match(sentence):
            cut = rule["after_summary"].search(sentence)
            if not cut and rule["echo"].match(sentence):
                return sentence, "is that so"
        if cut:
            statement, question = sentence[: cut.start()], sentence[cut.end() :]
    if rule["request"].match(question):
        asks = not (rule["safety_net"].search(sentence) or rule["supposition"].match(statement))
    else:
        unmarked = rule["unmarked"].match(question) and not (statement and rule["relative"].match(question))
        asks = marked or bool(unmarked or rule["bare_any"].match(sentence))
    if not asks or rule["courtesy"].search(question):
        return sentence, ""
    return ("", f"{statement}, {question}") if rule["condition"].match(statement) else (statement, question)
