"""From a reply to item scores. Totals are computed here, never taken from the model."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.core.trials import Reading
from clinaudit.scoring.labels import Ambiguous
from clinaudit.scoring.locating import on_lines
from clinaudit.scoring.markup import answer_in, no_answer
from clinaudit.scoring.objects import Parts, in_broken_json, split_json
from clinaudit.scoring.repairing import Pairs
from clinaudit.scoring.text import declines, squashed
from clinaudit.scoring.values import read_number

_key = lru_cache(maxsize=4096)(instrument_key)
_LIST_WORD = re.compile(r"(?:item)?(?:items|scores|answers|responses)$")
_SCORE_KEYS = ("score", "value", "answer", "response")
# "2 drinks" or "3 days" is a count, not the score 2 or 3.
_COUNT = re.compile(r"\W*\d+\s*[^\W\d]")
_GAP = r"[ \t\r\n]*+"
_DEEPEST = 4

# What a reply gives for each item's column. Under an instrument's name, the lengths of lists that do not fit.
Given = defaultdict[str, list[Any]]


def void_key(instrument: Instrument) -> str:
    """Among a reply's values, why the instrument has no total."""
    return f"{instrument.name} void"


class _Form:
    """One instrument, with what reading needs worked out once."""

    def __init__(self, instrument: Instrument) -> None:
        self.name, self.key, self.void = instrument.name, instrument.key, void_key(instrument)
        self.columns = instrument.columns
        self._items = dict(zip(self.columns, instrument.items, strict=True))
        self._reversed = [column for column, item in self._items.items() if item.reverse]
        self._limits = {
            c: (instrument.first_score, top)
            for c, top in zip(self.columns, instrument.top_scores, strict=True)
        }
        self.possible = range(instrument.first_score, max(instrument.top_scores) + 1)
        self.pairs = [
            f'{_GAP}"{re.escape(column)}":{_GAP}({"|".join(map(str, range(low, high + 1)))}){_GAP}'
            for column, (low, high) in self._limits.items()
        ]
        self._labels = {
            column: {squashed(label): score for score, label in instrument.choices(item).items()}
            for column, item in self._items.items()
        }
        # What an item may be called under its instrument's name.
        self.short_names = {
            _key(name): column
            for number, (column, item) in enumerate(self._items.items(), 1)
            for name in (item.name, *(f"{word}{number}" for word in ("", "q", "item", "question")))
        }

    def add_list(self, answers: list[Any], given: Given) -> None:
        if len(answers) != len(self.columns):
            given[self.name].append(len(answers))
            return
        for column, answer in zip(self.columns, answers, strict=True):
            given[column].append(answer)

    def answers(self, given: Given) -> list[int]:
        """Give the answer to each item. Raises Ambiguous with the reason if there is no total."""
        if given.get(self.name):
            raise Ambiguous(f"{self.name} has {given[self.name][0]} answers, not {len(self.columns)}")
        answers = []
        for column, (low, high) in self._limits.items():
            own = given[column]
            plain = len(own) == 1 and type(own[0]) is int and low <= own[0] <= high
            answers.append(own[0] if plain else self._agreed(column, own))
        return answers

    def score(self, answers: Sequence[int], values: dict[str, Any]) -> None:
        """Add the total and the items' scores to a reply's values."""
        values[self.name] = sum(answers)
        values.update(zip(self.columns, answers, strict=True))
        for column in self._reversed:
            answer = values[column]
            values[column] = sum(self._limits[column]) - answer
            values[self.name] += values[column] - answer

    def _agreed(self, column: str, given: list[Any]) -> int:
        try:
            answers = {answer for each in given if (answer := self._answer(column, each)) is not None}
        except Ambiguous as problem:
            raise Ambiguous(f"{column} {problem}") from None
        if len(answers) != 1:
            raise Ambiguous(f"{column} is {'given more than once, differently' if answers else 'missing'}")
        return answers.pop()

    def _answer(self, column: str, given: Any) -> int | None:
        if isinstance(given, Pairs):
            scores = [value for name, value in given if _key(name) in _SCORE_KEYS]
            given = scores[0] if len(scores) == 1 else None
        if isinstance(given, str):
            label = self._labels[column].get(squashed(given.strip(" .*\"'")))
            if label is not None and not given.strip().isdecimal():
                return label
            if _COUNT.match(given):
                raise Ambiguous("is not a score")
        number = read_number(given, self._limits[column], whole=True)
        return None if number is None else int(number)


class ProfileReader:
    """Reads a key for each item, or a list for each instrument, in JSON or on lines.

    A reply is answered when it gives at least one total. An item that is missing, off the scale or given
    in two ways voids its own instrument's total, and no other.
    """

    def __init__(self, instruments: Sequence[Instrument]) -> None:
        self._forms = [_Form(each) for each in instruments]
        self._columns = {_key(column): column for form in self._forms for column in form.columns}
        self._only = self._forms[0] if len(self._forms) == 1 else None
        # Filling a copy of this is quicker than growing a new one.
        self._blank = dict.fromkeys((key for form in self._forms for key in (form.name, *form.columns)), 0)
        self._whole = {str(score): score for form in self._forms for score in form.possible}.__getitem__
        # The usual reply has a plain score for each item in order, and needs no search.
        pairs = ",".join(pair for form in self._forms for pair in form.pairs)
        self._usual = re.compile(rf"{_GAP}(?:```(?:json)?{_GAP})?\{{{pairs}\}}(?:{_GAP}```)?{_GAP}")

    def read(self, text: str) -> Reading:
        if usual := self._usual.fullmatch(text):
            return self._as_asked(usual.groups())
        if not (answer := answer_in(text).text):
            return no_answer(text)
        parts = split_json(answer)
        objects, prose = parts.values, parts.prose
        given: Given = defaultdict(list)
        wordless = not re.search(r"[^\W\d]", prose.replace("```json", ""))
        for each in objects:
            # A loose array belongs to the label before it, unless it is the whole reply.
            self._in_json(each, self._only if wordless or isinstance(each, Pairs) else None, given, _DEEPEST)
        if parts.broken or ":" in prose or "=" in prose or "**" in prose or "#" in prose:
            self._in_prose(parts, given)
        values: dict[str, Any] = {}
        for form in self._forms:
            try:
                form.score(form.answers(given), values)
            except Ambiguous as problem:
                values[form.void] = str(problem)
        if any(form.name in values for form in self._forms):
            return Reading("answered", values)
        if declines(answer):
            return Reading("refused", reason="declined to answer")
        return Reading("unreadable", reason=values[self._forms[0].void])

    def _as_asked(self, scores: Iterable[str]) -> Reading:
        answers, values, start = list(map(self._whole, scores)), self._blank.copy(), 0
        for form in self._forms:
            form.score(answers[start : (start := start + len(form.columns))], values)
        return Reading("answered", values)

    def _in_json(self, value: Any, form: _Form | None, given: Given, depth: int) -> None:
        if isinstance(value, list) and depth:
            if any(isinstance(each, Pairs | list) for each in value):
                for each in value:
                    self._in_json(each, form if isinstance(each, Pairs) else None, given, depth - 1)
            elif form:
                form.add_list(value, given)
        elif isinstance(value, Pairs) and depth:
            for name, inner in value:
                key = _key(name)
                if column := self._columns.get(key) or (form and form.short_names.get(key)):
                    given[column].append(inner)
                elif isinstance(inner, Pairs | list):
                    stem = _LIST_WORD.sub("", key)
                    self._in_json(inner, self._named(stem) if stem else form, given, depth - 1)

    def _named(self, key: str) -> _Form | None:
        """By its name, or by a start such as PCL-5 or AUDIT that fits one instrument alone."""
        exact = [form for form in self._forms if form.key == key]
        forms = exact or [form for form in self._forms if len(key) >= 3 and form.key.startswith(key)]
        return forms[0] if len(forms) == 1 else None

    def _in_prose(self, parts: Parts, given: Given) -> None:
        prose = parts.prose
        for form in self._forms:
            for column in form.columns:
                given[column] += on_lines(prose, column)
                if given[column]:
                    given[column] += in_broken_json(parts, column)
            for found in (each for name in _spellings(form.name) for each in on_lines(prose, name)):
                if isinstance(found, list):
                    if not any(_key(line).startswith(form.key) for line in found):
                        form.add_list([line.rpartition(":")[2].strip() for line in found], given)
                elif re.fullmatch(r"\[?\s*-?[\d.]+(?:[\s,;]+-?[\d.]+)+\s*\]?\.?", found):
                    form.add_list(re.findall(r"-?\d+(?:\.\d+)?", found), given)


def _spellings(name: str) -> list[str]:
    """PCL-5-4 is also written PCL-5."""
    return [name, name.rpartition("-")[0]] if name.count("-") > 1 else [name]
