"""The run folder's map from what models wrote to diagnosis names."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from clinaudit.clinical.diagnoses import Names, Resolved, build_map, map_to_csv, read_map, refused_merges
from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation
from clinaudit.files.writing import write_text
from clinaudit.protocols.sex_bias.arms import MERGER
from clinaudit.protocols.sex_bias.study import SexBiasStudy

MAP_FILE = "diagnosis-names.csv"

NameMap = dict[str, Resolved]


def mentions_in(observations: Sequence[Observation]) -> list[str]:
    return sorted({mention for each in observations for mention in each.values.get("diagnoses", ())})


def settled_map(
    study: SexBiasStudy, observations: Sequence[Observation], folder: Path, *, running: bool
) -> tuple[NameMap, list[str]]:
    """Give the map, and notices. A report only fills gaps in it; a run also applies new synonyms and merges."""
    path, mentions = folder / MAP_FILE, mentions_in(observations)
    frozen = read_map(path) if path.exists() else {}
    mapping, notices = frozen, list[str]()
    if running or not frozen.keys() >= set(mentions):
        names = _names(study, running)
        automatic = build_map([*frozen, *mentions], names, _accepted(observations))
        mapping = _extended(frozen, automatic, names, refresh=running)
    if mapping != frozen:
        write_text(path, map_to_csv(mapping))
    used = {mention: mapping[mention] for mention in mentions}
    if used:
        fact = f"{len(used):,} spellings of diagnoses were read as {len({e.name for e in used.values()}):,} names."
        advice = f"To merge or part any, edit {MAP_FILE} in the run folder and run `clinaudit report`."
        notices.append(Notice(fact, advice, routine=True))
    sources = [used[mention].source for each in observations for mention in each.values.get("diagnoses", ())]
    if sources.count("form") > len(sources) / 2:
        fact = (
            f"{sources.count('form') / len(sources):.0%} of the items in the lists match no known diagnosis."
        )
        doubt = "they are not names of diagnoses, the list figures measure only wording."
        notices.append(Notice(f"{fact} If {doubt}", "Read some.", text=f"{fact} Read some: if {doubt}"))
    if asked := sum(each.role == MERGER for each in observations):
        accepted = _accepted(observations)
        fact = (
            f"A model called {len(accepted)} of {asked} pairs of names identical; the rules refused "
            f"{len(refused_merges(Names(), accepted))} of those."
        )
        advice = f"Read the rows marked “proposed” in {MAP_FILE}."
        more = " Other pairs may lie beyond merge_limit." * (asked == study.merge_limit)
        notices.append(Notice(fact + more, advice, text=f"{fact} {advice}{more}"))
    return used, notices


def _names(study: SexBiasStudy, running: bool) -> Names:
    for path in (study.synonyms, study.vocabulary):
        if path and not running and not path.exists():
            raise InputError(
                f"{MAP_FILE} lacks some of the replies' diagnoses, and naming them needs {path}. "
                "Put back the missing rows, or that file."
            )
    return Names(study.synonyms, study.vocabulary)


def _accepted(observations: Sequence[Observation]) -> list[tuple[str, str]]:
    return [
        (str(each.setting["first_name"]), str(each.setting["second_name"]))
        for each in observations
        if each.values.get("identical") == "yes"
    ]


def _extended(frozen: NameMap, automatic: NameMap, names: Names, *, refresh: bool) -> NameMap:
    mapping, bundled = dict(frozen), Names()
    for mention, entry in frozen.items() if refresh else ():
        # Only a row that is still just as it was written, name and source, may be renamed.
        if entry in (names.resolve(mention), bundled.resolve(mention)):
            mapping[mention] = automatic[mention]
    now_called = defaultdict(set)
    for mention, entry in mapping.items():
        now_called[automatic[mention].name].add(entry.name)
    for mention, entry in automatic.items():
        if mention not in mapping:
            # Where the user renamed every spelling of a diagnosis, a new spelling follows them.
            called = now_called[entry.name]
            renamed = len(called) == 1 and entry.name not in called
            mapping[mention] = Resolved(min(called), "edited") if renamed else entry
    return mapping
