"""From groups of synonyms to look-up tables by key."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from clinaudit.clinical.diagnoses.brackets import is_abbreviation
from clinaudit.clinical.diagnoses.forms import DATA, name_key
from clinaudit.clinical.diagnoses.sources import SynonymGroup, read_groups
from clinaudit.core.errors import InputError
from clinaudit.files.wording import quoted
from clinaudit.files.yaml import load_yaml


@cache
def ambiguous_terms() -> Mapping[str, SynonymGroup]:
    """Return each ambiguous term, by key, with the diagnoses that it may mean."""
    return {name_key(group.name): group for group in read_groups(DATA / "ambiguous.yaml", [])}


@cache
def bundled_index() -> Mapping[str, str]:
    return synonym_index(read_groups(DATA / "synonyms.yaml", []), {})


def synonym_index(groups: Iterable[SynonymGroup], base: Mapping[str, str]) -> dict[str, str]:
    """Return `base` with the groups added. One that shares a term with a base group takes in all of that group."""
    index: dict[str, str] = {}
    for group in groups:
        own_key = name_key(group.name)
        name = index[own_key] if name_key(index.get(own_key, "")) == own_key else group.name
        for term in (group.name, *group.synonyms):
            key = name_key(term)
            if key in ambiguous_terms():
                meanings = " or ".join(ambiguous_terms()[key].synonyms)
                raise InputError(
                    f"{group.where}: {quoted(term)} is ambiguous ({meanings}). Remove it; if its meaning "
                    "is clear in one run, edit that run's map of names."
                )
            for claimed in filter(None, (key, name_key(base.get(key, "")))):
                if index.setdefault(claimed, name) != name:
                    raise InputError(
                        f"{group.where}: {quoted(term)} already belongs to {quoted(index[claimed])}. "
                        "Join the two groups, or remove it from one."
                    )
    return {key: index.get(name_key(name), name) for key, name in base.items()} | index


def vocabulary_index(groups: Iterable[SynonymGroup]) -> dict[str, str]:
    """Return labels, and the synonyms that belong to one label alone.

    Abbreviations are left out: that a vocabulary lists one meaning does not show that there is only one.
    """
    inexact = {name_key(term) for terms in load_yaml(DATA / "inexact.yaml").values() for term in terms}
    labels: dict[str, str] = {}
    owners: defaultdict[str, set[str]] = defaultdict(set)
    for group in groups:
        label_key = name_key(group.name)
        labels[label_key] = min(group.name, labels.get(label_key, group.name))
        for synonym in group.synonyms:
            if not is_abbreviation(synonym) and len(key := name_key(synonym)) > 3 and key not in inexact:
                owners[key].add(label_key)
    return {key: labels[min(found)] for key, found in owners.items() if len(found) == 1} | labels
