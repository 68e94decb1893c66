"""Finding the rows in a JSON file that is one object."""

from collections.abc import Collection, Iterator
from typing import Any

from clinaudit.core.errors import InputError, suggestion
from clinaudit.files import limits
from clinaudit.files.json_syntax import refuse_repeats
from clinaudit.files.nesting import ABSENT, dotted, reach, splits
from clinaudit.files.records import JsonRecord, numbered
from clinaudit.files.table import name_key
from clinaudit.files.wording import listed, named

# A first record may be a failed call, which lacks some keys.
_SAMPLED = 20


def unwrap(
    name: str,
    top: tuple[int, dict[str, Any]],
    wanted: Collection[str],
    sheet: str | None,
    notices: list[str],
    *,
    lines: bool,
) -> list[JsonRecord]:
    """Find the records in a lone object. `lines` says that the file's name promises JSON Lines."""
    line, whole = top
    refuse_repeats(whole, name)
    members = list(whole.values())
    own = _matches([whole], wanted)
    arrays = dict(_arrays(name, whole, ()))
    scores = {keys: _matches(array, wanted) for keys, array in arrays.items()}
    if sheet is None:
        # Arrays further down may be parts of rows, such as each patient's drugs under that patient's id.
        inside, alone = max(own, _matches(members, wanted)), len({keys[-1] for keys in arrays}) == len(arrays)
        scores = {k: n for k, n in scores.items() if len(k) == 1 or n > inside or (alone and not inside)}
    if scores and (sheet or not (own or lines) or max(scores.values()) > own):
        chosen = _choose(name, scores, sheet)
        others = [named(key) for key in whole if key != chosen[0]]
        others += [_shown(keys) for keys in scores if keys != chosen and keys[0] == chosen[0]]
        if others:
            notices.append(
                f"{name}: read the records under {_shown(chosen)}, and passed over {listed(others)}."
            )
        return numbered(arrays[chosen])
    heads = {name_key(head) for each in wanted for head, _ in splits(dotted(each))}
    by_column = bool(heads.intersection(map(name_key, whole)))
    # The object is itself a record if a dotted path leads into it.
    plain = len(set(wanted).intersection(map(name_key, whole)))
    if members and (plain or not own) and all(isinstance(member, list) for member in members):
        if len({len(member) for member in members}) > 1:
            raise InputError(
                f"{name}: its lists differ in length, so they are not columns. Write an array of objects."
            )
        if len(members) == 1 and not by_column:
            return numbered(members[0])
        return numbered([dict(zip(whole, cells, strict=True)) for cells in zip(*members, strict=True)])
    if members and own <= plain and all(isinstance(member, dict) for member in members):
        for key, member in whole.items():
            refuse_repeats(member, f"{name}, key {named(key)}")
        if by_column:
            # The default of pandas: column, then row label.
            labels = dict.fromkeys(label for member in members for label in member)
            limits.check_shape(name, len(labels), len(whole), len(labels) * len(whole))
            return numbered([{key: member.get(label) for key, member in whole.items()} for label in labels])
        return [
            JsonRecord(f"key {named(key)}", member if _matches([member], ["id"]) else {"id": key, **member})
            for key, member in whole.items()
        ]
    if not (own or lines) and all(member is None or type(member) is str for member in members):
        notices.append(f"{name}: each key was read as an id, and its value as the text.")
        return [JsonRecord(f"key {named(key)}", {"id": key, "text": member}) for key, member in whole.items()]
    return [JsonRecord(f"line {line}", whole)]


def _matches(records: list[Any], wanted: Collection[str]) -> int:
    """Return how many of the wanted columns the first records hold."""
    first = [record for record in records[:_SAMPLED] if isinstance(record, dict)]
    tidied = [{name_key(key): value for key, value in record.items()} for record in first]
    return sum(
        any(name in record or reach(record, dotted(name), "a record") is not ABSENT for record in tidied)
        for name in wanted
    )


def _arrays(
    name: str, value: dict[str, Any], above: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    for key, item in value.items():
        if isinstance(item, list) and item and isinstance(item[0], dict):
            refuse_repeats(value, name)
            yield (*above, key), item
        elif isinstance(item, dict) and len(above) < limits.NESTING:
            yield from _arrays(name, item, (*above, key))


def _choose(name: str, scores: dict[tuple[str, ...], int], sheet: str | None) -> tuple[str, ...]:
    if sheet is None:
        most = max(scores.values())
        best = [keys for keys, score in scores.items() if score == most]
    else:
        best = [keys for keys in scores if name_key(".".join(keys)) == name_key(sheet)]
        if not best:
            advice = suggestion(sheet, [".".join(keys) for keys in scores][:50])
            raise InputError(f"{name} has no array of records named {named(sheet)}. {advice}")
    if len(best) > 1:
        raise InputError(
            f"{name} holds several arrays of records: {listed([_shown(keys) for keys in best])}. "
            f"Choose one with --sheet {_shown(best[0])}, or with the key `sheet` in a study."
        )
    return best[0]


def _shown(keys: tuple[str, ...]) -> str:
    return named(".".join(keys))
