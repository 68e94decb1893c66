"""Build plain values from YAML parser events, counting as it goes so that limits bite before the work."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import yaml

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.wording import quoted
from clinaudit.files.yaml_scalars import BACKSLASH_FIX, PLAIN, TAG, is_mangled_path

# The C parser is ten times faster, but PyYAML can be built without it.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class _Anchored:
    value: Any
    values: int
    characters: int
    height: int


class ValueBuilder:
    def __init__(self, name: str, text: str) -> None:
        self._name = name
        self._events: Iterator[Any] = yaml.parse(text, Loader=_PARSER)
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = self._deepest = 0

    def document(self) -> Any:
        """Return the file's one document. Empty ones, as a last `---` makes, do not count."""
        result = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self._events), 0)
                if value is not None and result is not None:
                    raise self._error(
                        event, "a second document starts here. Remove the '---', or split the file."
                    )
                result = result if value is None else value
        return result

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if (anchored := self._anchors.get(event.anchor or "")) is None:
                raise self._error(
                    event,
                    f"*{event.anchor} has no finished &{event.anchor} above. Quote text that starts with *.",
                )
            self._count(event, anchored.values, anchored.characters, depth + anchored.height)
            return deepcopy(anchored.value)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1, len(event.value), depth)
            value = self._scalar(event)
        else:
            self._count(event, 1, 0, depth + 1)
            if event.tag not in (None, "!", TAG + "seq", TAG + "map"):
                raise self._bad_tag(event)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._list(depth + 1) if is_list else self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                value, self._values - values, self._characters - characters, self._deepest - depth
            )
        self._deepest = max(self._deepest, deepest)
        return value

    def _list(self, depth: int) -> list[Any]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}
        lines: dict[Any, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._value(event, depth)
            if isinstance(key, list | dict):
                raise self._error(
                    event, "a key cannot be a list or a mapping. Quote text that starts with { or [."
                )
            if key in lines:
                raise self._error(
                    event,
                    f"the key {quoted(str(key))} is already on line {lines[key]}. Remove or rename one.",
                )
            lines[key] = event.start_mark.line + 1
            value = self._value(next(self._events), depth)
            if key == "<<" and not getattr(event, "style", None):
                for merged in value if isinstance(value, list) else [value]:
                    if not isinstance(merged, dict):
                        raise self._error(
                            event, "'<<' merges mappings only. Point it at one, as in <<: *defaults."
                        )
                    mapping.update({name: item for name, item in merged.items() if name not in mapping})
            else:
                mapping[key] = value
        return mapping

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        if event.tag in ("!", TAG + "str"):
            return text
        if event.tag is None and event.style:
            if event.style == '"' and is_mangled_path(text):
                raise self._error(event, f"this path would be read as {text!r}. {BACKSLASH_FIX}")
            return text
        if text.startswith(("\xa0", "\u3000")):
            raise self._error(
                event, "a no-break space, as web pages leave, stands for a space here. Type it again."
            )
        for kind, (pattern, convert) in PLAIN.items():
            if event.tag in (None, TAG + kind) and pattern.match(text):
                return convert(text)
        if event.tag is not None:
            raise self._bad_tag(event)
        return text

    def _count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise self._error(event, limits.TOO_DEEP)
        if self._values > limits.YAML_VALUES or self._characters > limits.YAML_CHARACTERS:
            raise self._error(
                event,
                f"with its aliases written out, the file is over the limit of {limits.YAML_VALUES:,} values "
                f"or {limits.YAML_CHARACTERS / limits.MB:g} MB. Use fewer aliases, or move data to a table.",
            )

    def _bad_tag(self, event: Any) -> InputError:
        tag = event.tag.replace(TAG, "!!")
        return self._error(
            event, f"the tag {tag} cannot be used here. Remove it, or quote text that starts with !."
        )

    def _error(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self._name}, line {event.start_mark.line + 1}: {problem}")
