"""Apply a model's proposed merges, except those that must be wrong."""

from collections.abc import Iterable
from functools import cache, lru_cache

from clinaudit.clinical.diagnoses.brackets import is_abbreviation
from clinaudit.clinical.diagnoses.forms import name_key
from clinaudit.clinical.diagnoses.indexes import ambiguous_terms
from clinaudit.clinical.diagnoses.names import Names, Resolved
from clinaudit.clinical.diagnoses.qualifiers import difference

_bundled = cache(Names)
_PREFERRED = {"curated": 0, "vocabulary": 1}


@lru_cache(maxsize=1 << 16)
def _resolved(name: str) -> Resolved:
    return _bundled().resolve(name)


def may_merge(a: str, b: str) -> str | None:
    """Return why the two must stay apart, or None. None is no proof that they are the same."""
    first, second = _resolved(a), _resolved(b)
    if first.name == second.name:
        return None
    keys = name_key(first.name), name_key(second.name)
    for text, resolved, key in zip((a, b), (first, second), keys, strict=True):
        if not key:
            return "one is not a name"
        if resolved.source == "ambiguous":
            return f"'{resolved.name}' is ambiguous: {' or '.join(ambiguous_terms()[key].synonyms)}"
        if resolved.source == "form" and (len(key) <= 4 or (is_abbreviation(text) and len(key) <= 6)):
            return f"'{text}' may be an abbreviation with several meanings"
    reason = difference(*keys)
    if first.source == second.source == "curated":
        return reason or "the curated synonyms list them as two diagnoses"
    return reason


def build_map(
    mentions: Iterable[str], names: Names, accepted: Iterable[tuple[str, str]] = ()
) -> dict[str, Resolved]:
    """Return each mention's name. Mentions that a proposal renamed have the source "proposed"."""
    renamed, _ = _join(names, accepted)
    mapping = {}
    for mention in dict.fromkeys(mentions):
        own = names.resolve(mention)
        name = renamed.get(own.name, own.name)
        mapping[mention] = own if name == own.name else Resolved(name, "proposed")
    return mapping


def refused_merges(names: Names, accepted: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """Return the proposals that `build_map` does not apply, as resolved names, with the reason for each."""
    return _join(names, accepted)[1]


def _join(
    names: Names, accepted: Iterable[tuple[str, str]]
) -> tuple[dict[str, str], dict[tuple[str, str], str]]:
    pairs = set()
    for proposal in accepted:
        first, second = sorted(names.resolve(name).name for name in proposal)
        pairs.add((first, second))
    groups = {name: [name] for pair in pairs for name in pair}
    sources = {name: names.resolve(name).source for name in groups}
    curated = {name for name, source in sources.items() if source == "curated"}
    refused = {}
    # Sorted, so that the order in which replies arrived cannot change the map.
    for first, second in sorted(pairs):
        if groups[first] is groups[second]:
            continue
        if reason := _obstacle(groups[first], groups[second], curated):
            refused[first, second] = reason
        else:
            joined = groups[first] + groups[second]
            groups.update(dict.fromkeys(joined, joined))
    return {
        name: min(group, key=lambda member: (_PREFERRED.get(sources[member], 2), len(member), member))
        for name, group in groups.items()
    }, refused


def _obstacle(left: list[str], right: list[str], curated: set[str]) -> str | None:
    """Return why two groups must stay apart. It checks every pair of members, so a chain cannot bridge a refusal."""
    for a in left:
        for b in right:
            if reason := may_merge(a, b):
                return f"'{a}' and '{b}': {reason}"
            if a in curated and b in curated:
                return f"'{a}' and '{b}': the synonyms list them as two diagnoses"
    return None
