"""Reading a whole reply by its shape."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Reading
from clinaudit.protocols.common.reading.labels import Ambiguous, Labels
from clinaudit.protocols.common.reading.locating import (
    Pairs,
    in_broken_json,
    in_json,
    is_menu,
    lists_in,
    on_lines,
    split_json,
)
from clinaudit.protocols.common.reading.text import declines, squashed, without_reasoning
from clinaudit.protocols.common.reading.values import read_list, read_number

Aliases = Mapping[str, Mapping[str, Sequence[str]]]

_OPENS_A_SENTENCE = re.compile(r"\d+(?: [a-z]+){3}.*\.\s.*\d")
_CORRECTION = re.compile(r"^\W*(?:(?:actually|correction|wait|sorry|on reflection)\W+)+", re.IGNORECASE)
_CHANCE = re.compile(r"\d ?%|\b0\.\d")
_SCALE_WORD = re.compile(r"(?<=\w)[\s_-](?:level|category)$", re.IGNORECASE)


def _near(key: str) -> list[str]:
    """“Urgency” and “Urgency level” name the same labels. A number's "level" may be on another scale."""
    stem = _SCALE_WORD.sub("", key)
    return [stem, f"{stem} level", f"{stem} category"]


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
        answer = without_reasoning(text)
        if not answer:
            return Reading(
                "unreadable", reason="reasoning with no answer after it" if text.strip() else "empty reply"
            )
        objects, prose = split_json(answer)
        prose = prose.strip()
        values, problems = {}, {}
        for slot in self._shape.slots:
            try:
                if (value := self._read_slot(slot, objects, prose)) is not None:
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

    def _read_slot(self, slot: Slot, objects: list[Any], prose: str) -> Any:
        given = in_json(objects, slot.key)
        # Prose often repeats a text or a list in other words, which is no contradiction.
        if prose and (slot.kind in ("labels", "number") or not given):
            given = [*given, *on_lines(prose, slot.key)]
        if not given and slot.kind == "labels":
            given = [
                each
                for key in self._near_keys[slot.key]
                for each in (*in_json(objects, key), *on_lines(prose, key))
            ]
        if self._shape.style == "bare":
            given = self._unlabelled(slot, objects, prose, given)
        values = {value for each in given if (value := self._value(slot, each)) is not None}
        if values and prose and slot.kind in ("labels", "number"):
            values |= {self._value(slot, each) for each in in_broken_json(prose, slot.key)} - {None}
        if len(values) > 1:
            raise Ambiguous("is given more than once, differently")
        if not values and self._shape.style == "bare" and slot.kind == "labels":
            return self._labels[slot.key].read_sentence(prose)
        return values.pop() if values else None

    def _unlabelled(self, slot: Slot, objects: list[Any], prose: str, labelled: list[Any]) -> list[Any]:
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
        first, *later = [
            line for line in prose.split("\n") if line.strip() and not line.startswith("```")
        ] or [""]
        given = [*labelled, *only_values, *on_lines(prose, "answer")]
        if not (is_menu([first, *later]) or _OPENS_A_SENTENCE.match(first[:500])):
            given.append(first)
        later = [_CORRECTION.sub("", line) for line in later]
        # A later line is explanation, unless it is nothing but an answer, or gives a second label's chance.
        chances = slot.kind == "labels" and _CHANCE.search(first)
        return [
            *given,
            *(line for line in later if len(line.split()) == 1 or (chances and _CHANCE.search(line))),
        ]

    def _value(self, slot: Slot, given: Any) -> Any:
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
        if isinstance(given, float):
            given = f"{given:g}"
        return self._labels[slot.key].read(str(given)) if isinstance(given, str | int) else None
