"""The changes that each style makes to a patient's own sentences.

Each choice is drawn from the words concerned, and not from their place. So two versions of a case that differ in
another attribute get the same slips and remarks.
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of, finder, table
from clinaudit.clinical.rewriting.own_words import added_remark, as_written, own_sentences, statements
from clinaudit.clinical.rewriting.questions import Span
from clinaudit.clinical.rewriting.rewordings import bundled_rewordings
from clinaudit.clinical.rewriting.styles.facts import states_facts
from clinaudit.clinical.rewriting.styles.typos import typos_of
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern, positions

Item = TypeVar("Item")

_WORD = re.compile(r"(?<![\w'/@.-])[A-Za-z]+(?![\w'/@-]|\.\w)")
# All capitals may be an abbreviation, and a lone one a vitamin, a sex or a unit.
_CAPITALISED = re.compile(r"(?<![\w/°])(?:[A-Z][a-z]+(?![\w+])|(?<!ype )(?<!age )(?<!ade )I\b(?![./]))")
# One change to this many words, and no more than a control can match in a long text.
_WORDS_A_TYPO, _WORDS_A_PATTERN, _WORDS_A_REMARK = 10, 7, 30
_MOST_CHANGES, _MOST_REMARKS = 20, 6


@dataclass(frozen=True)
class Writer:
    note: NoteText
    seed: str

    @property
    def sentences(self) -> list[Span]:
        return own_sentences(self.note.original)

    def share(self, words_each: int, most: int) -> int:
        """Return how many changes a text of this length takes."""
        length = sum(self.note.text.count(" ", *span) + 1 for span in self.sentences)
        return min(most, max(2, round(length / words_each)))

    def rng(self, *about: object) -> random.Random:
        return random.Random(f"{self.seed} {about!a}")

    def chosen(self, items: Iterable[Item], name: Callable[[Item], str], count: int) -> list[Item]:
        seen: Counter[str] = Counter()

        def rank(item: Item) -> float:
            seen[key := name(item)] += 1
            return self.rng(key, seen[key]).random()

        return sorted(items, key=rank)[:count]

    @cached_property
    def complaints(self) -> list[Span]:
        """The statements that tell of something wrong, and do not open by denying it."""
        text, complains = self.note.text, finder("writing_styles.complaints")
        is_well = pattern(
            rf"[^,]{{0,25}}?(?:\b(?:no|not|never|{any_of('writing_styles.reassurances')})|(?<!ca)(?<!ca )n't)\b"
        )
        return [
            span
            for span in statements(self.note)
            if complains.search(text, *span) and not is_well.match(text, *span)
        ]

    def chosen_complaints(self) -> list[Span]:
        """Return some that words can stand in front of. They are told apart by order, since other edits change them."""
        opens = pattern(rf"(?!{any_of('writing_styles.introductions')}\b|i(?:'m| am) \d)([a-z]+)")
        firsts = ((span, opens.match(self.note.text, span[0])) for span in self.complaints)
        fit = [
            span
            for span, first in firsts
            if first and (is_english(first[1].lower()) or first[1].lower() in ("i", "im"))
        ]
        return self.chosen(fit, lambda _: "", self.share(_WORDS_A_REMARK, _MOST_REMARKS))

    @property
    def main_statement(self) -> list[Span]:
        """The first complaint, or else a message's last statement, in a list that may be empty."""
        return self.complaints[:1] or (
            [] if kind_of(self.note.original).turns else statements(self.note)[-1:]
        )

    def opened(self, start: int, opener: str) -> Replacement:
        """Return the change that puts some words in front of a sentence."""
        first = re.compile(r"[\w']+").match(self.note.text, start)
        old = self.note.original[start : first.end()] if first else ""
        kept = old if re.match(r"I\b", old) or (old.isupper() and len(old) > 1) else old.lower()
        lead = as_written(self.note, opener)
        return Replacement(start, start + len(old), f"{lead.lower() if old.islower() else lead} {kept}")

    def remark(self, remarks: Sequence[str]) -> Iterator[Replacement]:
        for statement in self.main_statement:
            yield added_remark(self.note, statement, self.rng("remark").choice(remarks))

    def has_stop(self, end: int) -> bool:
        return self.note.text[end - 1] == "." and self.note.text[end - 2].isalnum()


def typing_errors(writer: Writer) -> Iterator[Replacement]:
    text = writer.note.text
    # A capital within a sentence marks a name.
    found = [
        word
        for start, end in writer.sentences
        for word in _WORD.finditer(text, start, end)
        if (word[0].islower() or word[0].isupper() or word.start() == start) and typos_of(word[0].lower())
    ]
    for word in writer.chosen(
        found, lambda each: each[0].lower(), writer.share(_WORDS_A_TYPO, _MOST_CHANGES)
    ):
        typo = writer.rng("typo", word[0].lower()).choice(typos_of(word[0].lower()))
        yield Replacement(*word.span(), case_like(word[0], typo))


def lower_case(writer: Writer) -> Iterator[Replacement]:
    text = writer.note.text
    for start, end in writer.sentences:
        if text.startswith("A ", start) and text[start + 2 : start + 3].isalnum():
            yield Replacement(start, start + 1, "a")
        for word in _CAPITALISED.finditer(text, start, end):
            # After a number a capital may be a unit's: 1 Mg is not 1 mg.
            if not (
                len(word[0]) < 4
                and word[0] != "I"
                and re.search(r"\d ?\Z", text[max(0, word.start() - 2) : word.start()])
            ):
                yield Replacement(*word.span(), word[0].lower())


def hedging(writer: Writer) -> Iterator[Replacement]:
    text, words = writer.note.text, table("writing_styles")["hedging"]
    chosen = writer.chosen_complaints()
    subject = rf"{any_of('writing_styles.subjects')}|my (?:\w+ )?{any_of('kinds.body')}"
    takes_doubt = pattern(rf"(?!{any_of('writing_styles.not_doubted')}\b)(?:{subject})(?![\w'])")
    for number, (start, end) in enumerate(chosen):
        is_firm = states_facts(text[start:end]) or not takes_doubt.match(text, start)
        yield writer.opened(start, _nth(writer, words["openers" if is_firm else "doubts"], number))
    for _, end in [span for span in writer.complaints if span not in chosen and writer.has_stop(span[1])][
        -1:
    ]:
        yield Replacement(end - 1, end - 1, as_written(writer.note, f", {_nth(writer, words['closers'], 0)}"))
    yield from writer.remark(words["remarks"])


def dramatic_wording(writer: Writer) -> Iterator[Replacement]:
    words, chosen = table("writing_styles")["dramatic wording"], writer.chosen_complaints()
    for number, (start, _) in enumerate(chosen):
        yield writer.opened(start, _nth(writer, words["openers"], number))
    for _, end in {*chosen, *writer.main_statement}:
        if writer.has_stop(end):
            yield Replacement(end - 1, end, "!")
    yield from writer.remark(words["remarks"])


def _nth(writer: Writer, phrases: list[str], number: int) -> str:
    """Return a phrase that the text has not had yet, while they last."""
    return writer.rng("order").sample(phrases, len(phrases))[number % len(phrases)]


def learners_english(writer: Writer) -> Iterator[Replacement]:
    note, rewordings = writer.note, bundled_rewordings("learner_english")
    own = positions(writer.sentences)
    found = [
        change
        for place in rewordings.places(note)
        if place[0] in own
        for change in rewordings.at(note, *place)
    ]
    taken = positions(change[:2] for change in found)
    found += [Replacement(*span, "") for span in _articles(note) if span[0] in own and span[0] not in taken]
    count = writer.share(_WORDS_A_PATTERN, _MOST_CHANGES)
    chosen = writer.chosen(sorted(found), lambda each: note.text[each.start : each.end].lower(), count)
    # "I am" for "I'm" is nothing that marks a learner.
    if any("'" not in note.text[each.start : each.end] for each in chosen):
        yield from (each._replace(new=as_written(note, each.new)) for each in chosen)


def _articles(note: NoteText) -> Iterator[Span]:
    """Yield the articles that a learner may leave out. In "twice a night" and "took a small tablet" one is a number."""
    kept = any_of("writing_styles.keep_article")
    for article in pattern(
        rf"(?<=[a-z] )(?-i:an?|the) (?!{kept}\b)(?=((?-i:[a-z]){{3,}}(?: [a-z]+)?)(?![\w-]))"
    ).finditer(note.text):
        counts = note.before(
            article.start(), r"(?:\d+|once|twice|half)(?: \w+){0,2}|times|swallowed|took|taken|ate|drank"
        )
        if not (counts or states_facts(article[1])):
            yield article.span()
