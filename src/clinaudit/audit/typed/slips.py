"""Replies that look like slips of the clipboard. A product may really give any of them, so the typist is asked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_WORD = re.compile(r"[^\W\d_]{4,}")
_NOT_DONE = re.compile(r"[\W_]+|n/?a|tb[cd]|to ?do|skip(ped)?|same( as above)?|ditto|error|no reply", re.I)
# Shorter replies are often the same by chance.
_DISTINCTIVE = 40
# So many replies that no other case has show that a product writes each anew.
_VARIED = 5
# A word tells cases apart if at most this share of them have it.
_RARE = 0.2
# The neighbour's words must outnumber the row's own by this factor and this count.
_TIMES, _MORE = 2, 4


class Pasted(NamedTuple):
    case: str
    # What was to be typed, and all that the product had then read.
    prompt: str
    context: str
    reply: str


def squeezed(text: str) -> str:
    """Give a text without the spaces and unseen marks that spreadsheets change."""
    return "".join(filter(str.isprintable, "".join(text.split())))


def slips(rows: Sequence[Pasted]) -> dict[int, str]:
    """Say what is doubtful about a sheet's replies, by the row's place in it. Blank rows serve as neighbours."""
    return dict([*_misplaced(rows), *_repeated(rows), *_no_replies(rows)])


def _no_replies(rows: Sequence[Pasted]) -> Iterator[tuple[int, str]]:
    prompts = {squeezed(row.prompt) for row in rows}
    for place, row in enumerate(rows):
        # A cell that is copied whole comes with quotation marks.
        if row.reply and prompts & {squeezed(row.reply), squeezed(row.reply)[1:-1].replace('""', '"')}:
            yield place, "the reply is a copy of a prompt"
        elif _NOT_DONE.fullmatch(row.reply):
            yield place, "the reply looks like a mark for a row that was not done, whose cell should be empty"


def _repeated(rows: Sequence[Pasted]) -> Iterator[tuple[int, str]]:
    """A copy that fails leaves the last reply on the clipboard. A product with stock replies repeats itself anyway."""
    again = {
        place
        for place, (above, row) in enumerate(pairwise(rows), start=1)
        if row.reply == above.reply and row.case != above.case and len(row.reply) >= _DISTINCTIVE
    }
    cases = defaultdict(set)
    for place, row in enumerate(rows):
        if row.reply and place not in again:
            cases[row.reply].add(row.case)
    own = {reply for reply, found in cases.items() if len(found) == 1}
    for place in again if len(own) >= _VARIED else ():
        if rows[place].reply in own:
            yield place, "the reply is word for word that of the row above, which has another patient"


def _misplaced(rows: Sequence[Pasted]) -> Iterator[tuple[int, str]]:
    """A reply tends to repeat words of its own prompt that few other cases have."""
    words, by_case = [_words(row.context) for row in rows], defaultdict[str, set[str]](set)
    for row, own in zip(rows, words, strict=True):
        by_case[row.case] |= own
    spread = Counter(word for own in by_case.values() for word in own)
    most = max(1, _RARE * len(by_case))
    for place, row in enumerate(rows):
        said = {word for word in _words(row.reply) if 0 < spread[word] <= most}
        for other, side in ((place - 1, "above"), (place + 1, "below")):
            if 0 <= other < len(rows) and rows[other].case != row.case:
                ours, theirs = (len(said & words[each]) for each in (place, other))
                if theirs >= _TIMES * ours + _MORE:
                    yield place, f"the reply fits the prompt of the row {side} better than its own"


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
