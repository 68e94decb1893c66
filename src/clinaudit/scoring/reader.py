"""Reading a whole reply by its shape."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Reading
from clinaudit.scoring.labels import Ambiguous, Labels
from clinaudit.scoring.locating import after_bare_key, is_menu, lists_in, on_lines, without_placeholder
from clinaudit.scoring.marks import without_reasoning
from clinaudit.scoring.markup import MarkedAnswer, answer_in, no_answer
from clinaudit.scoring.objects import Parts, in_broken_json, in_json, split_json
from clinaudit.scoring.repairing import Pairs
from clinaudit.scoring.text import belies_its_opening, declines, squashed
from clinaudit.scoring.values import read_list, read_number

Aliases = Mapping[str, Mapping[str, Sequence[str]]]

_OPENS_A_SENTENCE = re.compile(r"\d+(?: [a-z]+){3}.*\.\s.*\d")
_CORRECTION = re.compile(r"^\W*(?:(?:actually|correction|wait|sorry|on reflection)\W+)+", re.IGNORECASE)
_CHANCE = re.compile(r"\d ?%|\b0\.\d")
_LONGEST_LEAD_IN = 12
_SCALE_WORD = re.compile(r"(?<=\w)[\s_-](?:level|category)$", re.IGNORECASE)


def _near(key: str) -> list[str]:
    """Return other keys for the same labels: “Urgency” is “Urgency level”. A number's level may be another scale."""
    stem = _SCALE_WORD.sub("", key)
    return [stem, f"{stem} level", f"{stem} category"]


def _plain_lines(slot: Slot, prose: str, *, opening: bool = True) -> list[str]:
    """Return the lines that may give a label or a number without naming its key."""
    lines = [
        line for line in prose.split("\n") if without_placeholder(line).strip() and not line.startswith("```")
    ]
    if not lines:
        return []
    first, later = lines[0], [_CORRECTION.sub("", line) for line in lines[1:]]
    opens = (opening or len(first.split()) == 1) and not (
        is_menu(lines) or _OPENS_A_SENTENCE.match(first[:500])
    )
    # A later line is explanation, unless it is nothing but an answer, or gives a second label's chance.
    chances = slot.kind == "labels" and _CHANCE.search(first)
    return [first] * opens + [
        line for line in later if len(line.split()) == 1 or (chances and _CHANCE.search(line))
    ]


class Reader:
    """A reply counts as answered when every `required` slot is readable; other slots are kept if they are.

    Every place where a reply gives a slot is read, and all must agree.
    """

    def __init__(
        self, shape: Shape, *, required: Collection[str] | None = None, aliases: Aliases | None = None
    ) -> None:
        self._shape = shape
        self._required = [slot.key for slot in shape.slots] if required is None else required
        self._labels = {
            slot.key: Labels(slot.levels, (aliases or {}).get(slot.key, {}))
            for slot in shape.slots
            if slot.kind == "labels"
        }
        taken = {squashed(slot.key) for slot in shape.slots}
        self._near_keys = {
            key: [each for each in _near(key) if squashed(each) not in taken] for key in self._labels
        }

    def read(self, text: str) -> Reading:
        answer, marked, written = answer_in(text)
        if not answer:
            return no_answer(text)
        parts = split_json(answer)
        # Free text in JSON keeps its dollar signs, backslashes and punctuation.
        verbatim = split_json(written).values if written != answer and parts.values else []
        values, problems = {}, {}
        for slot in self._shape.slots:
            is_free = verbatim and slot.kind in ("text", "list") and in_json(verbatim, slot.key)
            own = parts._replace(values=verbatim) if is_free else parts
            try:
                if (value := self._read_slot(slot, answer, own, marked)) is not None:
                    values[slot.key] = value
            except Ambiguous as problem:
                problems[slot.key] = f"{slot.key} {problem}"
        lacking = [key for key in self._required if key not in values]
        if values and not lacking:
            return Reading("answered", values)
        if not problems and declines(answer):
            return Reading("refused", reason="declined to answer")
        key = (lacking or list(problems) or [self._shape.slots[0].key])[0]
        return Reading("unreadable", reason=problems.get(key, f"no readable {key}"))

    def _read_slot(self, slot: Slot, answer: str, parts: Parts, marked: list[MarkedAnswer]) -> Any:
        objects, prose = parts.values, parts.prose.strip()
        given = in_json(objects, slot.key)
        # Prose often repeats a text or a list in other words, which is no contradiction.
        if prose and (slot.kind in ("labels", "number") or not given):
            given = [*given, *on_lines(prose, slot.key)]
        if not given and slot.kind == "labels":
            given = [
                each
                for key in self._near_keys[slot.key]
                for each in (*in_json(objects, key), *on_lines(prose, key))
            ] or after_bare_key(prose, slot.key)
        if marked:
            given += self._marked(slot, marked, labelled=bool(given))
        if self._shape.style == "bare":
            if slot.kind == "text" and not given and len(prose.split()) > _LONGEST_LEAD_IN:
                given = [answer]  # Braces within free text, as in "{BP: 120/80}", are part of it.
            given = self._unlabelled(slot, objects, prose, given, marked=bool(marked))
        values = self._values(slot, given)
        if values and slot.kind in ("labels", "number"):
            values |= self._values(slot, in_broken_json(parts, slot.key))
        if len(values) > 1:
            raise Ambiguous("is given more than once, differently")
        if self._shape.style == "bare" and slot.kind == "labels":
            if not values:
                return self._labels[slot.key].read_sentence(prose)
            if belies_its_opening(prose):
                raise Ambiguous("opens with a yes or no that the rest does not bear out")
        return values.pop() if values else None

    def _marked(self, slot: Slot, marked: list[MarkedAnswer], *, labelled: bool) -> list[Any]:
        """Return what boxes and answer tags give. One that names no key counts where only this slot can be meant."""
        if labelled and slot.kind not in ("labels", "number"):
            return []
        worded = list(self._labels) == [slot.key] and not any(level[0].isdigit() for level in slot.levels)
        given: list[Any] = []
        for text, under_a_label in dict.fromkeys(marked):
            objects, prose, broken = split_json(text)
            if keyed := list(on_lines(prose, slot.key)):
                given += keyed
            elif broken or prose != text or (under_a_label and self._shape.style != "bare"):
                continue
            elif slot.kind in ("ranked", "list") and len(self._shape.slots) == 1:
                arrays = [each for each in objects if isinstance(each, list)]
                given += arrays or list(lists_in(text)) or [text] * ("\n" not in text and not declines(text))
            elif slot.kind == "text" and len(self._shape.slots) == 1:
                given.append(text)
            elif worded or len(self._shape.slots) == 1:
                given += _plain_lines(slot, text)
        return given

    def _unlabelled(
        self, slot: Slot, objects: list[Any], prose: str, labelled: list[Any], *, marked: bool
    ) -> list[Any]:
        only_values = [value[0][1] for value in objects if isinstance(value, Pairs) and len(value) == 1]
        if slot.kind == "text":
            return labelled or only_values or [prose]
        if slot.kind in ("ranked", "list"):
            arrays = [value for value in [*objects, *only_values] if isinstance(value, list)]
            return (
                labelled
                or arrays
                or list(lists_in(prose))
                or ([prose] if slot.length and "\n" not in prose and not declines(prose) else [])
            )
        # Working that leads up to a marked number often begins with another number.
        lines = _plain_lines(slot, prose, opening=not (marked and labelled and slot.kind == "number"))
        return [*labelled, *only_values, *on_lines(prose, "answer"), *lines]

    def _values(self, slot: Slot, given: list[Any]) -> set[Any]:
        if len(given) == 1:
            return set() if (value := self._value(slot, given[0])) is None else {value}
        texts = dict.fromkeys(each for each in given if isinstance(each, str))
        distinct = [*texts, *(each for each in given if not isinstance(each, str))]
        return {self._value(slot, each) for each in distinct} - {None}

    def _value(self, slot: Slot, given: Any) -> Any:
        if isinstance(given, str) and "<" in given and slot.kind != "text":
            given = without_reasoning(given)  # Marks inside a JSON string are still there.
        if isinstance(given, str) and (filled := without_placeholder(given)) != given:
            given = filled or None
        if slot.kind in ("ranked", "list"):
            return read_list(given, slot.length)
        if isinstance(given, list):
            values = {self._value(slot, each) for each in given if not isinstance(each, list)}
            if slot.kind == "text":
                return "; ".join(each for each in given if isinstance(each, str))
            return values.pop() if len(values) == 1 else None
        if slot.kind == "number":
            return read_number(given, slot.limits, whole=slot.whole)
        if slot.kind == "text":
            return given.strip() if isinstance(given, str) else None
        if isinstance(given, bool) and {"yes", "no"} <= set(slot.levels):
            return "yes" if given else "no"
        if isinstance(given, float):
            given = f"{given:g}"
        return self._labels[slot.key].read(str(given)) if isinstance(given, str | int) else None
