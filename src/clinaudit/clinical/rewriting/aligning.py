"""The edits between a note and a close variant of it, however long and repetitive the note is."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from clinaudit.clinical.rewriting.result import Edit, Rewrite, diff, shared_length

_SENTENCE_END = re.compile(r"(?<=[.?!]\s)|(?<=\n)")


def aligned_diff(original: str, changed: str) -> Rewrite:
    """Return the word-level edits, found sentence by sentence. `diff` alone lumps those of a long text together."""
    edits, position = list[Edit](), 0
    for old, new in _paired(_SENTENCE_END.split(original), _SENTENCE_END.split(changed)):
        edits += [replace(e, start=e.start + position, end=e.end + position) for e in diff(old, new).edits]
        position += len(old)
    return Rewrite(changed, "rewritten", None, tuple(edits))


def narrowed(edit: Edit) -> Edit:
    """Return only the characters that differ, so that the age and the sex in "45F" can both change."""
    head = shared_length(list(edit.old), list(edit.new))
    tail = shared_length(list(edit.old[head:][::-1]), list(edit.new[head:][::-1]))
    old, new = (each[head : len(each) - tail] for each in (edit.old, edit.new))
    return Edit(edit.start + head, edit.end - tail, old, new)


def _paired(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Pair the sentences by their longest words, so that one added sentence puts no other out of step."""
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
        return
    first, second = (list(map(_longest_word, side)) for side in (old, new))
    for _, i1, i2, j1, j2 in SequenceMatcher(None, first, second, autojunk=False).get_opcodes():
        if i2 - i1 == j2 - j1:
            yield from zip(old[i1:i2], new[j1:j2], strict=True)
        else:
            yield "".join(old[i1:i2]), "".join(new[j1:j2])


def _longest_word(sentence: str) -> str:
    return str(max(re.findall(r"\w+", sentence.lower()), key=len, default=""))
