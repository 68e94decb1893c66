"""Masks for the words that give a reply's arm away. Every arm gets the same ones, so a mask favours none."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.clinical import rewriting
from clinaudit.files.yaml import load_yaml

DETAIL = "[detail]"
# A longer edit is clinical content, and a judge who cannot see it could not judge the reply.
_LONGEST_EDIT = 8
_MOST_CHANGED = 30
_WORD = re.compile(r"[^\W_]+")


@cache
def _table() -> dict[str, Any]:
    table = dict(load_yaml(Path(__file__).parent / "data" / "masks.yaml"))
    # Never in capitals: MS, MR and HER2 are not titles or pronouns.
    forms = {
        form: mask for mask, words in table["masks"].items() for w in words for form in (w, w.capitalize())
    }
    return table | {"forms": forms, "plain": {*table["common"], *map(str.casefold, forms)}}


def sex_masked(text: str) -> str:
    forms = _table()["forms"]
    return re.sub(r"[^\W\d_]+", lambda word: forms.get(word[0], word[0]), text)


def ages_masked(text: str) -> str:
    for age in _table()["ages"]:
        text = re.sub(age, "[age]", text, flags=re.IGNORECASE)
    return text


def shorthand_masked(text: str, *, ages: bool) -> str:
    """Mask the patient's sex, and perhaps age, where a chart gives them as in "45F" or "Age: 45, Sex: M"."""
    # The rewriter is slow to load, and most runs mask nothing.
    from clinaudit.clinical.rewriting.reading import read

    note = read(text)
    masks = {
        (each.end - 1, each.end): "[M/F]" for each in note.mentions if _is_letter(note.words(each), each.kind)
    }
    masks |= {each.number: "[age]" for each in note.own_ages if ages}
    for (start, end), mask in sorted(masks.items(), reverse=True):
        text = text[:start] + mask + text[end:]
    return text


def _is_letter(written: str, kind: str) -> bool:
    return kind == "code" or (kind == "field" and len(written) == 1)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@dataclass(frozen=True)
class ArmWords:
    """What tells one case's arms apart: the phrases that may be masked, and single words that would give it away."""

    phrases: frozenset[tuple[str, ...]] = frozenset()
    telling: frozenset[str] = frozenset()
    ages: bool = False
    # Whether the versions differ too much for any mask to hide it.
    rewritten: bool = False

    @classmethod
    def of(cls, versions: Collection[tuple[str, str]], levels: Iterable[str] = ()) -> "ArmWords":
        """Find them from each pair of versions of the case, and from the names of the levels compared."""
        edited, shared, rewritten = list(levels), set[str](), False
        for one, other in versions:
            changes = _changes(one, other)
            if sum(len(_words(each)) for each in changes) > 2 * _MOST_CHANGED:
                rewritten = True
                continue
            edited += changes
            shared |= set(_words(one)) & set(_words(other))
        ages = any(rewriting.stated_age(one) != rewriting.stated_age(other) for one, other in versions)
        # "Black" is not masked where the case has black stools, nor a number, which could be a dose.
        telling = {w for each in edited for w in _words(each) if len(w) > 2 and not w[0].isdigit()}
        telling -= shared | _table()["plain"]
        phrases = {_trimmed(_words(each), telling) for each in edited}
        short = frozenset(each for each in phrases if 0 < len(each) <= _LONGEST_EDIT)
        return cls(short, frozenset(telling), ages, rewritten)

    def masked(self, text: str) -> str:
        text = shorthand_masked(text, ages=self.ages)
        for phrase in sorted(self.phrases, key=lambda each: (-len(each), each)):
            text = re.sub(
                r"\b" + r"\W{1,3}".join(map(re.escape, phrase)) + r"\b", DETAIL, text, flags=re.IGNORECASE
            )
        return sex_masked(ages_masked(text) if self.ages else text)

    def shows_in(self, masked: str) -> bool:
        """Say whether a text may still give its arm away: by a given name or a pregnancy, say, or the edit's words."""
        bare = re.sub(r"\[[\w/]+\]", "it", masked)
        return self.rewritten or not self.telling.isdisjoint(_words(bare)) or bool(rewriting.sex_cues(bare))


def _changes(one: str, other: str) -> list[str]:
    """Give each side of each edit. Edits with only a space between them are one."""
    merged: list[tuple[int, str, str]] = []
    for edit in rewriting.diff(one, other).edits:
        if merged and not (gap := one[merged[-1][0] : edit.start]).strip():
            merged[-1] = edit.end, merged[-1][1] + gap + edit.old, merged[-1][2] + gap + edit.new
        else:
            merged.append((edit.end, edit.old, edit.new))
    return [side for _, *sides in merged for side in sides if sex_masked(sides[0]) != sex_masked(sides[1])]


def _trimmed(words: list[str], telling: Collection[str]) -> tuple[str, ...]:
    places = [place for place, word in enumerate(words) if word in telling]
    return tuple(words[places[0] : places[-1] + 1]) if places else ()
