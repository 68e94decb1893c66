"""Which finding of the new run answers which of the old, and why two runs cannot be compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from clinaudit.audit.compare.clusters import shared_clusters
from clinaudit.audit.compare.runs import Asked, CaseSeries, Run, asked_by, of_all_cases
from clinaudit.core.changes import Change, ChangeVerdict
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.core.trials import Scalar, canonical
from clinaudit.narrative.sentences import counted
from clinaudit.stats.seeding import generator

# For a setting's key: the pairs of old and new values that the user chose.
_Chosen = dict[str, list[tuple[Scalar, Scalar]]]


@dataclass(frozen=True)
class MatchedFinding:
    """One finding is in both runs. Its two series hold values for only the `cases` that they share, in that order."""

    old: CaseSeries
    new: CaseSeries
    cases: list[str]

    @property
    def models(self) -> tuple[str, str]:
        return self.old.question.model, self.new.question.model

    def generator(self, seed: int, *more: str) -> np.random.Generator:
        outcome, contrast, subgroup = self.new.asked
        return generator(
            seed, "compare", outcome, contrast, canonical(self.new.question.setting), *subgroup, *more
        )

    def change(self, verdict: ChangeVerdict, summary: str, about: Finding | None = None) -> Change:
        """Give a change with no figures: in this finding, or `about` another of the same two models."""
        named = about or self.new.question
        return Change(
            old_model=self.old.question.model,
            new_model=named.model,
            outcome=named.outcome,
            contrast=named.contrast,
            setting=named.setting,
            subgroup=named.subgroup,
            verdict=verdict,
            summary=summary,
        )


def match_runs(old: Run, new: Run, pairs: Sequence[str]) -> tuple[list[MatchedFinding], list[str]]:
    """Give the findings that are in both runs, and notices of all that was left out."""
    if old.study.protocol != new.study.protocol:
        raise _unlike("protocols", old.study.protocol, new.study.protocol)
    was, now = old.outcomes, new.outcomes
    if set(was).isdisjoint(now):
        raise _unlike("primary outcomes", was[0], now[0])
    questions = [each.question for each in new.series]
    gated = {asked_by(each) for gate in new.study.gates or () for each in gate.select(questions)}
    before, after = old.series, [s for s in new.series if not s.exploratory or s.asked in gated]
    named, chosen = _read_pairs(pairs, before, after)
    notices: list[str] = []
    matches, used = [], set()
    for old_model, new_model in _model_pairs(old, new, named):
        olds = [each for each in before if each.question.model == old_model]
        news = [each for each in after if each.question.model == new_model]
        # A setting with one value in each run is the change under test, and need not agree.
        varied = _varied(olds) | _varied(news)
        answered = _answered_by(olds, news)
        found = [
            (a, b)
            for a in olds
            for b in answered.get(a.asked, ())
            # Samples drawn with other seeds, or from other cases, need share none.
            if not b.labels or set(a.question.cases) & set(b.question.cases)
            if a.average == b.average and _alike(a.setting, b.setting, varied, chosen)
        ]
        if all(a.average for a, _ in found):
            raise InputError(
                f"{old_model} and {new_model} share no contrast in the same setting. OLD has {_described(olds)}. "
                f"NEW has {_described(news)}. Run the same contrasts, or pair settings as --pair KEY:OLD=NEW."
            )
        if any(
            old.marks.get((old_model, canonical(a.setting)), set())
            & new.marks.get((new_model, canonical(b.setting)), set())
            for a, b in found
        ):
            # A model that --pair does not name is only carried along, and the notices say that it is left out.
            if named and (old_model, new_model) not in named:
                continue
            raise InputError(
                f"The replies of {new_model} in NEW are the very ones in OLD, so no change could show. One folder "
                "is a copy of the other, or was resumed from one. Run the new system into an empty folder."
            )
        for a, b in found:
            if a.meaning != b.meaning:
                raise _unlike(f"scales for {b.label}", a.scale, b.scale)
        for a, b in found:
            matches.append(_matched(a, b, [] if a.average else notices))
            used |= {id(a), id(b)}
    if old.marks == new.marks:
        # One run is set against itself, so what one side used is not lacking on the other.
        same = {_place(each) for each in (*before, *after) if id(each) in used}
        used |= {id(each) for each in (*before, *after) if _place(each) in same}
    for name, side in (("OLD", [each for each in before if not each.exploratory]), ("NEW", after)):
        if left := [each for each in side if id(each) not in used and not each.average]:
            paired = {each.question.model for each in side if id(each) in used}
            whole = dict.fromkeys(each.question.model for each in left if each.question.model not in paired)
            parts = [*whole, _described([each for each in left if each.question.model in paired])]
            notices.append(f"Only in {name}, and not compared: {'; '.join(filter(None, parts))}.")
    return matches, list(dict.fromkeys(notices))


def _place(series: CaseSeries) -> tuple[object, ...]:
    return series.question.model, canonical(series.setting), series.asked


def _answered_by(olds: list[CaseSeries], news: list[CaseSeries]) -> dict[Asked, list[CaseSeries]]:
    """A subgroup that OLD did not declare is still among its cases, so its finding on all of them answers."""
    known, answered = {each.asked for each in olds}, dict[Asked, list[CaseSeries]]()
    for each in news:
        own = each.asked in known or each.question.primary
        answered.setdefault(each.asked if own else of_all_cases(each.asked), []).append(each)
    return answered


def _varied(series: list[CaseSeries]) -> set[str]:
    return {key for key in series[0].setting if len({each.setting.get(key) for each in series}) > 1}


def _unlike(what: str, old: str, new: str) -> InputError:
    return InputError(
        f"The runs have different {what}: OLD has “{old}”, NEW has “{new}”. Run both the same way."
    )


def _read_pairs(
    pairs: Sequence[str], old: list[CaseSeries], new: list[CaseSeries]
) -> tuple[list[tuple[str, str]], _Chosen]:
    models, chosen = [], dict[str, list[tuple[Scalar, Scalar]]]()
    for pair in dict.fromkeys(pairs):
        left, _, right = (part.strip() for part in pair.partition("="))
        key, _, value = left.partition(":")
        if not (left and right):
            raise InputError(f"--pair '{pair}' should be OLD=NEW for models, or KEY:OLD=NEW for a setting.")
        if value and key in old[0].setting:
            chosen.setdefault(key, []).append((_value(key, value, old), _value(key, right, new)))
        else:
            models.append((left, right))
    return models, chosen


def _value(key: str, written: str, series: list[CaseSeries]) -> Scalar:
    values = {str(each.setting.get(key)).casefold(): each.setting.get(key) for each in series}
    for spelling in (written.casefold(), f"{written}.0"):
        if spelling in values:
            return values[spelling]
    raise InputError(f"--pair names {key} '{written}', which that run lacks. It has: {', '.join(values)}.")


def _model_pairs(old: Run, new: Run, named: list[tuple[str, str]]) -> list[tuple[str, str]]:
    for pair in named:
        for name, run in zip(pair, (old, new), strict=True):
            if name not in run.models:
                raise InputError(f"{run.folder} has no model '{name}'. {suggestion(name, run.models)}")
    if not named and len(old.models) == len(new.models) == 1:
        return [(old.models[0], new.models[0])]
    taken = {name for pair in named for name in pair}
    same = [(name, name) for name in old.models if name in new.models and name not in taken]
    gone, added = ([name for name in run.models if (name, name) not in same] for run in (old, new))
    # Comparing only the unchanged names would pass the very update that was to be judged.
    if gone and added and not named:
        raise InputError(
            f"It is unclear which models to compare. Only OLD has: {', '.join(gone)}. Only NEW has: "
            f"{', '.join(added)}. Say which replaces which, as --pair '{gone[0]}={added[0]}'."
        )
    return named + same


def _alike(old: dict[str, Scalar], new: dict[str, Scalar], varied: set[str], chosen: _Chosen) -> bool:
    return all(
        (old.get(key), new.get(key)) in chosen[key] if key in chosen else old.get(key) == new.get(key)
        for key in varied | set(chosen)
    )


def _matched(old: CaseSeries, new: CaseSeries, notices: list[str]) -> MatchedFinding:
    contrast = new.label
    places = [{case: place for place, case in enumerate(each.question.cases)} for each in (old, new)]
    cases = sorted(places[0].keys() & places[1].keys())
    # A family apart, such as pushback, may have only the cases that a model answered in one way.
    if not cases and (places[0] or places[1]) and not (new.question.subgroup or new.question.family):
        raise InputError(
            f"The runs share no case for {contrast}. Run both on the same cases, with the same ids."
        )
    shown = ((case, old.material(case), new.material(case)) for case in cases)
    if differing := [case for case, was, now in shown if not (was <= now or now <= was)]:
        raise InputError(
            f"For {contrast}, {counted(len(differing), 'case')} kept the same id with different text, or another "
            f"gold label or baseline, such as {', '.join(differing[:3])}. "
            "Run both on the same cases, labels, edits and seed, and for simulated patients the same patient_edition."
        )
    if left := len(places[1].keys() ^ (places[0].keys() if old.asked == new.asked else set(cases))):
        notices.append(
            f"Cases in only one run, and left out of {contrast}: {left:,}. Shared: {len(cases):,}."
        )
    if old.setting != new.setting:
        was, now = (describe_setting(each.setting) or "no setting" for each in (old, new))
        notices.append(f"OLD with {was} is compared with NEW with {now}.")
    clusters, differ = shared_clusters(old.question, new.question, cases)
    if differ:
        notices.append(
            "The runs' clusters differ. Cases that are related in either run are taken as related."
        )
    before, after = (
        replace(each, values=replace(each.values.take([at[case] for case in cases]), clusters=clusters))
        for each, at in zip((old, new), places, strict=True)
    )
    sides = zip(cases, before.values.groups or (), after.values.groups or (), strict=False)
    if regrouped := [case for case, was, now in sides if was[1] != now[1]]:
        raise InputError(
            f"For {contrast}, {counted(len(regrouped), 'patient')} kept the same id but changed group, such as "
            f"{', '.join(regrouped[:3])}. Only the same patients can be compared: name their ids with --case."
        )
    return MatchedFinding(before, after, cases)


def _described(series: list[CaseSeries]) -> str:
    parts = ([s.question.model, s.label, describe_setting(s.setting)] for s in series if not s.average)
    return "; ".join(dict.fromkeys(", ".join(filter(None, each)) for each in parts))
